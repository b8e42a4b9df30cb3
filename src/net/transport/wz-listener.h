/* Listens on one address: answers GET with files from a GResource, and hands on WebSockets. */
#pragma once

#include "net/transport/wz-socket.h"

typedef struct WzListener WzListener;

/* Must set the socket's handlers or close it. With @surplus it is past a limit on connections, and
 * has been let in only to be told so. */
typedef void (*WzListenerAccept) (WzSocket *socket, gboolean surplus, gpointer user_data);

typedef struct
{
  const char *files; /* a resource path that ends in a slash, with index.html in it */
  guint max_connections;
  guint max_per_address; /* not for this machine's own */
  WzListenerAccept accept;
  gpointer user_data;
} WzListenerOptions;

/* @address is an IP address. @port 0 picks a free one. */
WzListener *wz_listener_new (const char *address,
                             guint16 port,
                             const WzListenerOptions *options,
                             GError **error);

/* Stops listening. The sockets that it has handed on stay open. */
void wz_listener_free (WzListener *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzListener, wz_listener_free)

guint16 wz_listener_get_port (const WzListener *self);
