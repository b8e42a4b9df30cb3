/* What wz-socket.c shares with wz-connect.c and wz-listener.c, which make sockets. */
#pragma once

#include "net/transport/wz-socket.h"

#include <libwebsockets.h>

/* The seconds for a request and its answer, or for a handshake. */
#define WZ_SOCKET_HANDSHAKE 10

/* How a socket was made decides what happens before it is open, and when it has gone. */
typedef struct
{
  /* Gets the events that are not a WebSocket's; returns as a callback of libwebsockets does. */
  int (*handle) (WzSocket *socket, enum lws_callback_reasons reason, const char *text);

  /* The connection has gone. Must call wz_socket_finish(), now or after further attempts. */
  void (*ended) (WzSocket *socket);
} WzSocketOrigin;

struct WzSocket
{
  GList link; /* in the list of all sockets */
  struct lws *wsi;
  const WzSocketOrigin *origin;
  gpointer origin_data;
  const WzSocketHandlers *handlers;
  gpointer user_data;
  char *address;

  GByteArray *incoming;
  GQueue outgoing; /* GBytes, each with LWS_PRE spare bytes in front */
  gsize n_queued;
  gint64 deadline; /* monotonic seconds */
  gboolean open;
  gboolean deaf;
  gboolean closing;
};

/* The one virtual host, which lasts as long as the program. It does not listen by itself. */
struct lws_vhost *wz_socket_get_vhost (GError **error);
struct lws_context *wz_socket_get_context (void);

WzSocket *wz_socket_new (const WzSocketOrigin *origin, gpointer origin_data);
void wz_socket_attach (WzSocket *self, struct lws *wsi);
void wz_socket_mark_open (WzSocket *self);

/* Calls the "closed" handler, and frees @self. */
void wz_socket_finish (WzSocket *self, const GError *error);
