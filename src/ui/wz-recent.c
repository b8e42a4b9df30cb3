#include "ui/wz-recent.h"
#include "ui/wz-menus.h"
#include "ui/wz-settings.h"

#include <glib/gi18n.h>

#define MAX_RECENT 10

static void
append_file (GMenu *menu, const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base != NULL ? base : uri);
  g_autoptr (GString) label = g_string_new (name);
  g_autoptr (GMenuItem) item = NULL;

  /* An underscore in a file's name is no mnemonic. */
  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "win.open-uri", "s", uri);
  g_menu_append_item (menu, item);
}

static void
refill (void)
{
  g_auto (GStrv) uris = g_settings_get_strv (wz_settings_get (NULL), "recent-files");
  GMenu *menu = wz_menus_get ("recent");

  g_menu_remove_all (menu);
  for (guint i = 0; uris[i] != NULL; i++)
    append_file (menu, uris[i]);
  if (uris[0] == NULL)
    g_menu_append (menu, _ ("No Recent Games"), "win.no-such-action");
}

void
wz_recent_startup (void)
{
  g_signal_connect (wz_settings_get (NULL), "changed::recent-files", refill, NULL);
  refill ();
}

static void
rewrite (GFile *file, gboolean keep)
{
  g_auto (GStrv) old = g_settings_get_strv (wz_settings_get (NULL), "recent-files");
  g_autofree char *uri = g_file_get_uri (file);
  const char *uris[MAX_RECENT + 1] = { uri };
  guint length = keep ? 1 : 0;

  for (guint i = 0; old[i] != NULL && length < MAX_RECENT; i++)
    if (!g_str_equal (old[i], uri))
      uris[length++] = old[i];
  uris[length] = NULL;
  g_settings_set_strv (wz_settings_get (NULL), "recent-files", uris);
}

void
wz_recent_add (GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *uri = folder != NULL ? g_file_get_uri (folder) : g_strdup ("");

  g_settings_set_string (wz_settings_get (NULL), "last-folder", uri);
  rewrite (file, TRUE);
}

void
wz_recent_remove (GFile *file)
{
  rewrite (file, FALSE);
}

GFile *
wz_recent_dup_folder (void)
{
  g_autofree char *uri = g_settings_get_string (wz_settings_get (NULL), "last-folder");
  g_autoptr (GFile) folder = g_file_new_for_uri (uri);

  return g_file_is_native (folder) && g_file_query_exists (folder, NULL) ? g_steal_pointer (&folder)
                                                                         : NULL;
}
