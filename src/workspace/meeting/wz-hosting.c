#include "workspace/meeting/wz-hosting.h"

#include "base/wz-paths.h"
#include "base/wz-settings.h"
#include "net/transport/wz-addresses.h"

struct _WzHosting
{
  GObject parent_instance;

  WzHost *host;
  GUri *url;
};

static WzHosting *shared;

G_DEFINE_FINAL_TYPE (WzHosting, wz_hosting, G_TYPE_OBJECT)

guint
wz_hosting_choose_address (const char *const *addresses)
{
  g_autofree char *wanted = g_settings_get_string (wz_settings_get ("network"), "address");

  for (guint i = 0; addresses[i] != NULL; i++)
    if (g_str_equal (addresses[i], wanted))
      return i;
  return 0;
}

/* The port is remembered, so that links outlive the program and a firewall needs one rule. */
static gboolean
listen_as_set (WzHosting *self, GError **error)
{
  GSettings *settings = wz_settings_get ("network");
  g_auto (GStrv) addresses = wz_addresses_list ();
  const char *address = addresses[wz_hosting_choose_address ((const char *const *) addresses)];
  guint16 port;

  if (self->url != NULL && g_str_equal (g_uri_get_host (self->url), address))
    return TRUE;
  port = wz_host_listen (self->host, address, g_settings_get_int (settings, "port"), NULL);
  if (port == 0 && (port = wz_host_listen (self->host, address, 0, error)) == 0)
    return FALSE;
  if (port != g_settings_get_int (settings, "port"))
    g_settings_set_int (settings, "port", port);
  g_clear_pointer (&self->url, g_uri_unref);
  self->url = wz_link_url_for (address, port);
  g_signal_emit_by_name (self, "moved");
  return TRUE;
}

/* If it cannot listen there it stays where it is, and the link shows that. */
static void
on_address (WzHosting *self)
{
  listen_as_set (self, NULL);
}

WzHosting *
wz_hosting_acquire (GError **error)
{
  g_autofree char *folder = wz_paths_user_state ("hosted");
  g_autoptr (WzHosting) self = NULL;

  if (shared != NULL)
    return g_object_ref (shared);
  self = g_object_new (WZ_TYPE_HOSTING, NULL);
  self->host = wz_host_new (folder, WZ_WINDOW_OPTIONS, error);
  if (self->host == NULL || !listen_as_set (self, error))
    return NULL;
  g_signal_connect_object (wz_settings_get ("network"), "changed::address", G_CALLBACK (on_address),
                           self, G_CONNECT_SWAPPED);
  g_set_weak_pointer (&shared, self);
  return g_steal_pointer (&self);
}

WzHost *
wz_hosting_get_host (WzHosting *self)
{
  return self->host;
}

GUri *
wz_hosting_get_url (WzHosting *self)
{
  return self->url;
}

static void
wz_hosting_finalize (GObject *object)
{
  WzHosting *self = WZ_HOSTING (object);

  g_clear_object (&self->host);
  g_clear_pointer (&self->url, g_uri_unref);
  G_OBJECT_CLASS (wz_hosting_parent_class)->finalize (object);
}

static void
wz_hosting_class_init (WzHostingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_hosting_finalize;

  g_signal_new ("moved", WZ_TYPE_HOSTING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
wz_hosting_init (WzHosting *self)
{
}
