/* The socket of a guest. GIO looks the name up, since libwebsockets would block for it. */
#include "net/transport/wz-socket-private.h"

#include <glib/gi18n.h>

typedef struct
{
  GUri *url;
  GSocketAddressEnumerator *addresses;
  gboolean insecure; /* an address answered, but TLS failed */
} Attempt;

static void try_next (WzSocket *self);

static gboolean
is_secure (GUri *url)
{
  return g_str_equal (g_uri_get_scheme (url), "https");
}

/* As in a Host header. */
static char *
authority (GUri *url)
{
  g_autofree char *text = g_uri_join (G_URI_FLAGS_NONE, NULL, NULL, g_uri_get_host (url),
                                      g_uri_get_port (url), "", NULL, NULL);

  return g_strdup (text + strlen ("//"));
}

static void
finish (WzSocket *self, const GError *error)
{
  Attempt *attempt = self->origin_data;

  wz_socket_finish (self, error);
  g_uri_unref (attempt->url);
  g_object_unref (attempt->addresses);
  g_free (attempt);
}

static void
give_up (WzSocket *self)
{
  const Attempt *attempt = self->origin_data;
  g_autofree char *host = authority (attempt->url);
  g_autoptr (GError) error = g_error_new (
      G_IO_ERROR, G_IO_ERROR_HOST_UNREACHABLE,
      attempt->insecure ? _ ("The connection to %s cannot be trusted: its certificate may be wrong")
                        : _ ("No Wuzi answers at %s"),
      host);

  finish (self, error);
}

static struct lws *
connect_to (GUri *url, GInetSocketAddress *address, struct lws_vhost *vhost)
{
  g_autofree char *number = g_inet_address_to_string (g_inet_socket_address_get_address (address));
  g_autofree char *host = authority (url);
  g_autofree char *path = g_strconcat (g_uri_get_path (url), "socket", NULL);
  const struct lws_client_connect_info info = {
    .context = wz_socket_get_context (),
    .vhost = vhost,
    .address = number,
    .port = g_inet_socket_address_get_port (address),
    .ssl_connection = LCCSCF_HTTP_NO_FOLLOW_REDIRECT | (is_secure (url) ? LCCSCF_USE_SSL : 0),
    .path = path,
    .host = host,
    .alpn = "http/1.1",
    .local_protocol_name = "wuzi",
  };

  return lws_client_connect_via_info (&info);
}

static void
on_address (GObject *source, GAsyncResult *result, gpointer data)
{
  WzSocket *self = data;
  const Attempt *attempt = self->origin_data;
  g_autoptr (GSocketAddress) address =
      g_socket_address_enumerator_next_finish (attempt->addresses, result, NULL);
  g_autoptr (GError) error = NULL;
  struct lws_vhost *vhost = wz_socket_get_vhost (&error);
  struct lws *wsi;

  if (vhost == NULL)
    finish (self, error);
  else if (address == NULL || self->closing)
    give_up (self);
  else if ((wsi = connect_to (attempt->url, G_INET_SOCKET_ADDRESS (address), vhost)) != NULL)
    wz_socket_attach (self, wsi);
  else
    try_next (self);
}

static void
try_next (WzSocket *self)
{
  const Attempt *attempt = self->origin_data;

  g_socket_address_enumerator_next_async (attempt->addresses, NULL, on_address, self);
}

static int
handle (WzSocket *self, enum lws_callback_reasons reason, const char *text)
{
  Attempt *attempt = self->origin_data;

  if (reason == LWS_CALLBACK_CLIENT_CONNECTION_ERROR && text != NULL &&
      strstr (text, "SSL") != NULL)
    attempt->insecure = TRUE;
  if (reason != LWS_CALLBACK_CLIENT_ESTABLISHED)
    return 0;
  wz_socket_mark_open (self);
  if (self->handlers != NULL)
    self->handlers->opened (self, self->user_data);
  return 0;
}

static void
ended (WzSocket *self)
{
  if (self->open || self->closing)
    finish (self, NULL);
  else
    try_next (self);
}

WzSocket *
wz_socket_connect (GUri *url, const WzSocketHandlers *handlers, gpointer user_data)
{
  static const WzSocketOrigin origin = { handle, ended };
  const int usual_port = is_secure (url) ? 443 : 80;
  g_autoptr (GSocketConnectable) host = g_network_address_new (
      g_uri_get_host (url), g_uri_get_port (url) > 0 ? g_uri_get_port (url) : usual_port);
  Attempt *attempt = g_new0 (Attempt, 1);
  WzSocket *self = wz_socket_new (&origin, attempt);

  attempt->url = g_uri_ref (url);
  attempt->addresses = g_socket_connectable_enumerate (host);
  wz_socket_set_handlers (self, handlers, user_data);
  try_next (self);
  return self;
}
