/* A WebSocket that carries text messages, on the default main context. libwebsockets does the
 * framing; the limits on size, queue and silence are kept here, since it has none. */
#pragma once

#include <gio/gio.h>

/* A socket that has received nothing for this many seconds is closed. */
#define WZ_SOCKET_SILENCE 30

typedef struct WzSocket WzSocket;

typedef struct
{
  void (*opened) (WzSocket *socket, gpointer user_data); /* only for wz_socket_connect() */

  /* @text is not checked in any way. If @length is past the limit, this is the start of a message
   * that is too long, and no more will be delivered. */
  void (*received) (WzSocket *socket, const char *text, gsize length, gpointer user_data);

  /* The last call: the socket is freed after it. @error says why it never opened, or is NULL. */
  void (*closed) (WzSocket *socket, const GError *error, gpointer user_data);

  gsize max_length;
} WzSocketHandlers;

/* @url is that of the page, with http or https. No handler is called before this returns. */
WzSocket *wz_socket_connect (GUri *url, const WzSocketHandlers *handlers, gpointer user_data);

void wz_socket_set_handlers (WzSocket *self, const WzSocketHandlers *handlers, gpointer user_data);

/* The address of whoever connected to a listener, or to a proxy before it; NULL for this machine.
 */
const char *wz_socket_get_address (const WzSocket *self);

/* Queues a message. A peer that leaves too much unread is cut off. */
void wz_socket_send (WzSocket *self, const char *text);

/* Sends what is queued and then closes. No handler is called again, and @self must not be used. */
void wz_socket_close (WzSocket *self);
