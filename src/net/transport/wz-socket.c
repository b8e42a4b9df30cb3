#include "net/transport/wz-socket-private.h"

#include <glib/gi18n.h>

#define MAX_QUEUED ((gsize) 256 * 1024)
#define CLOSING_SECONDS 2
#define MAX_HEADER_BYTES 8192

static struct lws_context *context;
static struct lws_vhost *vhost;
static GQueue all = G_QUEUE_INIT;
static guint sweeper;

static gint64
now (void)
{
  return g_get_monotonic_time () / G_USEC_PER_SEC;
}

/* One timer for all, since each source costs GLib time on every turn of the loop. */
static gboolean
sweep (gpointer data)
{
  const gint64 time = now ();

  /* Ending one socket frees no other: wz_socket_close() only marks them. */
  for (GList *link = all.head, *next; link != NULL; link = next)
    {
      const WzSocket *self = link->data;

      next = link->next;
      if (self->wsi != NULL && time >= self->deadline)
        lws_set_timeout (self->wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC);
    }
  if (all.length > 0)
    return G_SOURCE_CONTINUE;
  sweeper = 0;
  return G_SOURCE_REMOVE;
}

WzSocket *
wz_socket_new (const WzSocketOrigin *origin, gpointer origin_data)
{
  WzSocket *self = g_new0 (WzSocket, 1);

  self->origin = origin;
  self->origin_data = origin_data;
  self->link.data = self;
  g_queue_push_tail_link (&all, &self->link);
  if (sweeper == 0)
    sweeper = g_timeout_add_seconds (1, sweep, NULL);
  return self;
}

void
wz_socket_attach (WzSocket *self, struct lws *wsi)
{
  self->wsi = wsi;
  self->deadline = now () + WZ_SOCKET_HANDSHAKE;
  lws_set_opaque_user_data (wsi, self);
}

void
wz_socket_mark_open (WzSocket *self)
{
  self->open = TRUE;
  self->deadline = now () + WZ_SOCKET_SILENCE;
  if (self->closing)
    lws_callback_on_writable (self->wsi);
}

void
wz_socket_finish (WzSocket *self, const GError *error)
{
  if (self->handlers != NULL)
    self->handlers->closed (self, error, self->user_data);
  g_queue_unlink (&all, &self->link);
  g_queue_clear_full (&self->outgoing, (GDestroyNotify) g_bytes_unref);
  g_clear_pointer (&self->incoming, g_byte_array_unref);
  g_free (self->address);
  g_free (self);
}

/* The limit is on the whole message, however many frames it comes in. */
static void
receive (WzSocket *self, const guint8 *data, gsize length)
{
  g_autoptr (GByteArray) message = NULL;

  if (self->handlers == NULL || self->deaf)
    return;
  if (self->incoming == NULL)
    self->incoming = g_byte_array_new ();
  g_byte_array_append (self->incoming, data, length);
  self->deaf = self->incoming->len > self->handlers->max_length;
  if (!self->deaf && !lws_is_final_fragment (self->wsi))
    return;
  self->deadline = now () + WZ_SOCKET_SILENCE;
  message = g_byte_array_append (g_steal_pointer (&self->incoming), (const guint8 *) "", 1);
  self->handlers->received (self, (const char *) message->data, message->len - 1, self->user_data);
}

static int
write_queued (WzSocket *self)
{
  while (self->outgoing.length > 0 && !lws_partial_buffered (self->wsi))
    {
      gsize size;
      g_autofree guint8 *data = g_bytes_unref_to_data (g_queue_pop_head (&self->outgoing), &size);

      self->n_queued -= size;
      if (lws_write (self->wsi, data + LWS_PRE, size - LWS_PRE, LWS_WRITE_TEXT) < 0)
        return -1;
    }
  if (self->outgoing.length > 0)
    lws_callback_on_writable (self->wsi);
  else if (self->closing)
    {
      lws_close_reason (self->wsi, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
      return -1;
    }
  return 0;
}

static int
on_event (struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in, size_t length)
{
  WzSocket *self = wsi != NULL ? lws_get_opaque_user_data (wsi) : NULL;

  if (self == NULL)
    return 0;
  switch (reason)
    {
    case LWS_CALLBACK_RECEIVE:
    case LWS_CALLBACK_CLIENT_RECEIVE:
      receive (self, in, length);
      return 0;
    case LWS_CALLBACK_SERVER_WRITEABLE:
    case LWS_CALLBACK_CLIENT_WRITEABLE:
      return write_queued (self);
    case LWS_CALLBACK_WSI_DESTROY:
      lws_set_opaque_user_data (wsi, NULL);
      self->wsi = NULL;
      self->origin->ended (self);
      return 0;
    default:
      return self->origin->handle (self, reason, in);
    }
}

static void
create_context (void)
{
  static const struct lws_protocols protocols[] = {
    { .name = "wuzi", .callback = on_event, .rx_buffer_size = 1024, .tx_packet_size = 65536 },
    { 0 },
  };
  static void *loops[1];
  /* No extensions are named, so there is no compression. The empty proxy keeps the library from
   * sending a game on the home network to $http_proxy. */
  static const struct lws_context_creation_info info = {
    .options = LWS_SERVER_OPTION_GLIB | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
               LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT,
    .port = CONTEXT_PORT_NO_LISTEN_SERVER,
    .protocols = protocols,
    .foreign_loops = loops,
    .max_http_header_data = MAX_HEADER_BYTES,
    .timeout_secs = WZ_SOCKET_HANDSHAKE,
    .http_proxy_address = "",
    .alpn = "http/1.1",
    .gid = -1,
    .uid = -1,
  };

  lws_set_log_level (0, NULL);
  loops[0] = g_main_loop_new (NULL, FALSE);
  context = lws_create_context (&info);
  vhost = context != NULL ? lws_create_vhost (context, &info) : NULL;
}

struct lws_vhost *
wz_socket_get_vhost (GError **error)
{
  if (context == NULL)
    create_context ();
  if (vhost == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("Playing over a network needs libwebsockets with its GLib plug-in"));
  return vhost;
}

struct lws_context *
wz_socket_get_context (void)
{
  return context;
}

void
wz_socket_set_handlers (WzSocket *self, const WzSocketHandlers *handlers, gpointer user_data)
{
  self->handlers = handlers;
  self->user_data = user_data;
}

const char *
wz_socket_get_address (const WzSocket *self)
{
  return self->address;
}

void
wz_socket_send (WzSocket *self, const char *text)
{
  const gsize length = strlen (text);
  guint8 *data;

  if (self->wsi == NULL || !self->open)
    return;
  if (self->n_queued > MAX_QUEUED)
    {
      self->deaf = TRUE;
      self->deadline = 0;
      return;
    }
  data = g_malloc (LWS_PRE + length + 1);
  memcpy (data + LWS_PRE, text, length + 1);
  g_queue_push_tail (&self->outgoing, g_bytes_new_take (data, LWS_PRE + length));
  self->n_queued += LWS_PRE + length;
  lws_callback_on_writable (self->wsi);
}

void
wz_socket_close (WzSocket *self)
{
  self->handlers = NULL;
  self->closing = TRUE;
  self->deadline = MIN (self->deadline, now () + CLOSING_SECONDS);
  if (self->wsi != NULL && self->open)
    lws_callback_on_writable (self->wsi);
}
