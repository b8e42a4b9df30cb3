#include "ui/files/wz-recent.h"
#include "base/wz-settings.h"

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
refill (GMenu *menu)
{
  g_auto (GStrv) uris = g_settings_get_strv (wz_settings_get (NULL), "recent-files");

  g_menu_remove_all (menu);
  for (guint i = 0; uris[i] != NULL; i++)
    append_file (menu, uris[i]);
  if (uris[0] == NULL)
    g_menu_append (menu, _ ("No Recent Games"), "win.no-such-action");
}

void
wz_recent_startup (GMenu *menu)
{
  g_signal_connect_swapped (wz_settings_get (NULL), "changed::recent-files", G_CALLBACK (refill),
                            menu);
  refill (menu);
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
