/* GIO listens and accepts, which gives proper errors and lets connections be counted before
 * libwebsockets spends anything on them. */
#include "net/transport/wz-listener.h"
#include "net/transport/wz-socket-private.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <netinet/tcp.h>

/* So many connections past a limit are told so; any more are closed unanswered. */
#define MAX_SURPLUS 16
#define BACKLOG 512
#define PAUSE_AFTER_FAILURE_MS 200

/* Counted, since each connection refers to it. */
struct WzListener
{
  WzListenerOptions options;
  GSocket *socket; /* NULL once it has stopped */
  guint16 port;
  guint source;
  guint n_connections;
  GHashTable *counts; /* of connections, by address */
};

typedef struct
{
  WzListener *listener;
  gboolean surplus;
  GBytes *body; /* of the answer, until it is written */
} Visit;

static const char *const content_types[][2] = {
  { ".html", "text/html; charset=utf-8" },
  { ".css", "text/css; charset=utf-8" },
  { ".js", "text/javascript; charset=utf-8" },
  { ".svg", "image/svg+xml" },
};

/* Older Safari does not count a WebSocket as 'self'. */
static const char *const headers[][2] = {
  { "content-security-policy:", "default-src 'self'; connect-src 'self' ws: wss:; base-uri 'none'; "
                                "form-action 'none'; frame-ancestors 'none'" },
  { "x-content-type-options:", "nosniff" },
  { "cache-control:", "no-cache" },
  { "connection:", "close" },
};

static void watch (WzListener *self);

static void
clear (gpointer data)
{
  g_hash_table_unref (((WzListener *) data)->counts);
}

static guint
count_for (WzListener *self, const char *address)
{
  return address != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (self->counts, address)) : 0;
}

static void
add_to_count (WzListener *self, const char *address, int change)
{
  const guint count = count_for (self, address) + change;

  self->n_connections += change;
  if (address != NULL && count > 0)
    g_hash_table_insert (self->counts, g_strdup (address),
                         GUINT_TO_POINTER (count)); // NOLINT(performance-no-int-to-ptr)
  else if (address != NULL)
    g_hash_table_remove (self->counts, address);
}

static const char *
content_type (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (content_types); i++)
    if (g_str_has_suffix (name, content_types[i][0]))
      return content_types[i][1];
  return "application/octet-stream";
}

/* Takes @body, which follows when the connection can be written to again. */
static int
answer (WzSocket *socket, guint status, const char *type, GBytes *body)
{
  Visit *visit = socket->origin_data;
  guint8 buffer[LWS_PRE + 1024];
  guint8 *start = buffer + LWS_PRE;
  guint8 *end = buffer + sizeof buffer;
  guint8 *next = start;
  int failed;

  g_clear_pointer (&visit->body, g_bytes_unref);
  visit->body = body;
  failed =
      lws_add_http_common_headers (socket->wsi, status, type, g_bytes_get_size (body), &next, end);
  for (gsize i = 0; i < G_N_ELEMENTS (headers); i++)
    failed |= lws_add_http_header_by_name (socket->wsi, (const guint8 *) headers[i][0],
                                           (const guint8 *) headers[i][1],
                                           (int) strlen (headers[i][1]), &next, end);
  if (failed || lws_finalize_write_http_header (socket->wsi, start, &next, end))
    return -1;
  if (lws_hdr_total_length (socket->wsi, WSI_TOKEN_HEAD_URI) > 0)
    return -1;
  lws_callback_on_writable (socket->wsi);
  return 0;
}

static int
answer_text (WzSocket *socket, guint status, const char *text)
{
  return answer (socket, status, "text/plain; charset=utf-8", g_bytes_new (text, strlen (text)));
}

static int
serve (WzSocket *socket, const char *path)
{
  const Visit *visit = socket->origin_data;
  const char *name = *path == '/' && path[1] != '\0' ? path + 1 : "index.html";
  g_autofree char *resource = g_strconcat (visit->listener->options.files, name, NULL);
  GBytes *file;

  if (lws_hdr_total_length (socket->wsi, WSI_TOKEN_GET_URI) == 0 &&
      lws_hdr_total_length (socket->wsi, WSI_TOKEN_HEAD_URI) == 0)
    {
      lws_return_http_status (socket->wsi, HTTP_STATUS_METHOD_NOT_ALLOWED, NULL);
      return -1;
    }
  if (visit->surplus)
    return answer_text (socket, HTTP_STATUS_SERVICE_UNAVAILABLE,
                        _ ("The host is full. Try again later"));
  file = strchr (name, '/') == NULL ? g_resources_lookup_data (resource, 0, NULL) : NULL;
  if (file == NULL)
    return answer_text (socket, HTTP_STATUS_NOT_FOUND, _ ("There is no such page"));
  return answer (socket, HTTP_STATUS_OK, content_type (name), file);
}

/* The library sends what is still buffered before it closes. */
static int
write_body (WzSocket *socket)
{
  Visit *visit = socket->origin_data;
  g_autoptr (GBytes) body = g_steal_pointer (&visit->body);
  g_autofree guint8 *data = NULL;
  gsize size;

  if (body == NULL)
    return 0;
  size = g_bytes_get_size (body);
  data = g_malloc (LWS_PRE + size);
  memcpy (data + LWS_PRE, g_bytes_get_data (body, NULL), size);
  lws_write (socket->wsi, data + LWS_PRE, size, LWS_WRITE_HTTP_FINAL);
  return -1;
}

/* A host has many names, so a page counts as ours if it came from the name that it now calls.
 * Programs other than browsers send no Origin. */
static gboolean
origin_is_ours (struct lws *wsi)
{
  char origin[300];
  char host[300];
  const char *name;

  if (lws_hdr_total_length (wsi, WSI_TOKEN_ORIGIN) == 0)
    return TRUE;
  if (lws_hdr_copy (wsi, origin, sizeof origin, WSI_TOKEN_ORIGIN) <= 0 ||
      lws_hdr_copy (wsi, host, sizeof host, WSI_TOKEN_HOST) <= 0)
    return FALSE;
  name = strstr (origin, "://");
  return name != NULL && g_ascii_strcasecmp (name + strlen ("://"), host) == 0;
}

/* A proxy on this machine names its visitor last in this header. Nobody else is believed. */
static void
look_behind_proxy (WzSocket *socket)
{
  Visit *visit = socket->origin_data;
  WzListener *self = visit->listener;
  const int length = lws_hdr_total_length (socket->wsi, WSI_TOKEN_X_FORWARDED_FOR);
  g_autofree char *list = g_malloc0 (length + 1);
  g_autoptr (GInetAddress) address = NULL;

  if (socket->address != NULL ||
      lws_hdr_copy (socket->wsi, list, length + 1, WSI_TOKEN_X_FORWARDED_FOR) <= 0)
    return;
  address = g_inet_address_new_from_string (
      g_strstrip (strchr (list, ',') != NULL ? strrchr (list, ',') + 1 : list));
  if (address == NULL)
    return;
  socket->address = g_inet_address_to_string (address);
  visit->surplus |= count_for (self, socket->address) >= self->options.max_per_address;
  add_to_count (self, NULL, -1);
  add_to_count (self, socket->address, 1);
}

static int
handle (WzSocket *socket, enum lws_callback_reasons reason, const char *text)
{
  const Visit *visit = socket->origin_data;
  const WzListener *self = visit->listener;

  switch (reason)
    {
    case LWS_CALLBACK_HTTP:
      return self->socket != NULL ? serve (socket, text) : -1;
    case LWS_CALLBACK_HTTP_WRITEABLE:
      return write_body (socket);
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
      look_behind_proxy (socket);
      /* The library would also switch to HTTP/2, which nothing here needs. */
      if (g_ascii_strcasecmp (text, "websocket") == 0 && origin_is_ours (socket->wsi))
        return 0;
      lws_return_http_status (socket->wsi, HTTP_STATUS_FORBIDDEN, NULL);
      return -1;
    case LWS_CALLBACK_ESTABLISHED:
      if (self->socket == NULL)
        return -1;
      wz_socket_mark_open (socket);
      self->options.accept (socket, visit->surplus, self->options.user_data);
      return 0;
    default:
      return 0;
    }
}

static void
ended (WzSocket *socket)
{
  Visit *visit = socket->origin_data;

  add_to_count (visit->listener, socket->address, -1);
  wz_socket_finish (socket, NULL);
  g_rc_box_release_full (visit->listener, clear);
  g_clear_pointer (&visit->body, g_bytes_unref);
  g_free (visit);
}

static char *
remote_address (GSocket *connection)
{
  g_autoptr (GSocketAddress) remote = g_socket_get_remote_address (connection, NULL);
  GInetAddress *address =
      remote != NULL ? g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (remote)) : NULL;

  if (address == NULL || g_inet_address_get_is_loopback (address))
    return NULL;
  return g_inet_address_to_string (address);
}

static void
admit (WzListener *self, GSocket *connection)
{
  static const WzSocketOrigin origin = { handle, ended };
  g_autofree char *address = remote_address (connection);
  const int excess = MAX ((int) self->n_connections - (int) self->options.max_connections,
                          (int) count_for (self, address) - (int) self->options.max_per_address);
  const int descriptor =
      excess < MAX_SURPLUS ? fcntl (g_socket_get_fd (connection), F_DUPFD_CLOEXEC, 0) : -1;
  struct lws *wsi =
      descriptor >= 0 ? lws_adopt_socket_vhost (wz_socket_get_vhost (NULL), descriptor) : NULL;
  Visit *visit;
  WzSocket *socket;

  if (wsi == NULL)
    return;
  g_socket_set_option (connection, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  add_to_count (self, address, 1);
  visit = g_new (Visit, 1);
  *visit = (Visit){ .listener = g_rc_box_acquire (self), .surplus = excess >= 0 };
  socket = wz_socket_new (&origin, visit);
  socket->address = g_steal_pointer (&address);
  wz_socket_attach (socket, wsi);
}

static gboolean
on_pause_over (gpointer data)
{
  watch (data);
  return G_SOURCE_REMOVE;
}

static gboolean
on_incoming (GSocket *socket, GIOCondition condition, gpointer data)
{
  WzListener *self = data;
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < BACKLOG && error == NULL; i++)
    {
      g_autoptr (GSocket) connection = g_socket_accept (socket, NULL, &error);

      if (connection != NULL)
        admit (self, connection);
    }
  if (error == NULL || error->code == G_IO_ERROR_WOULD_BLOCK)
    return G_SOURCE_CONTINUE;
  /* Out of descriptors, say. Trying again at once would spin. */
  self->source = g_timeout_add (PAUSE_AFTER_FAILURE_MS, on_pause_over, self);
  return G_SOURCE_REMOVE;
}

static void
watch (WzListener *self)
{
  g_autoptr (GSource) source = g_socket_create_source (self->socket, G_IO_IN, NULL);

  g_source_set_callback (source, G_SOURCE_FUNC (on_incoming), self, NULL);
  self->source = g_source_attach (source, NULL);
}

static GSocket *
listen_on (GSocketAddress *address, GError **error)
{
  g_autoptr (GSocket) socket = g_socket_new (g_socket_address_get_family (address),
                                             G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);

  if (socket == NULL)
    return NULL;
  g_socket_set_blocking (socket, FALSE);
  g_socket_set_listen_backlog (socket, BACKLOG);
  if (!g_socket_bind (socket, address, TRUE, error) || !g_socket_listen (socket, error))
    return NULL;
  return g_steal_pointer (&socket);
}

WzListener *
wz_listener_new (const char *address,
                 guint16 port,
                 const WzListenerOptions *options,
                 GError **error)
{
  g_autoptr (GSocketAddress) wanted = g_inet_socket_address_new_from_string (address, port);
  g_autoptr (GSocketAddress) bound = NULL;
  GSocket *socket;
  WzListener *self;

  if (wanted == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                   _ ("“%s” is not an IP address, such as 127.0.0.1 or 0.0.0.0"), address);
      return NULL;
    }
  if (wz_socket_get_vhost (error) == NULL || (socket = listen_on (wanted, error)) == NULL)
    return NULL;
  bound = g_socket_get_local_address (socket, NULL);
  self = g_rc_box_new0 (WzListener);
  self->options = *options;
  self->socket = socket;
  self->port = g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound));
  self->counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  watch (self);
  return self;
}

void
wz_listener_free (WzListener *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
  g_socket_close (self->socket, NULL);
  g_clear_object (&self->socket);
  g_rc_box_release_full (self, clear);
}

guint16
wz_listener_get_port (const WzListener *self)
{
  return self->port;
}
