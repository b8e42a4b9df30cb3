#define G_SETTINGS_ENABLE_BACKEND

#include "base/wz-settings.h"
#include "base/wz-paths.h"

#include <gio/gsettingsbackend.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MAIN_GROUP "general"

static GSettingsBackend *backend;
static GSettingsSchemaSource *source;
static GHashTable *instances;
static gboolean kept;
static gboolean damaged;
static char *set_aside_as;

static gboolean
is_damaged (const char *path)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *text = NULL;
  gsize length;

  return g_file_get_contents (path, &text, &length, NULL) &&
         (!g_utf8_validate_len (text, length, NULL) ||
          !g_key_file_load_from_data (keys, text, length, G_KEY_FILE_NONE, NULL) ||
          (length > 0 && text[length - 1] != '\n'));
}

static char *
dup_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "wuzi", "settings.ini", NULL);
}

char *
wz_settings_peek_language (void)
{
  g_autofree char *path = dup_path ();
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *text = NULL;
  g_autoptr (GVariant) value = NULL;

  if (g_getenv ("GSETTINGS_BACKEND") == NULL && !is_damaged (path) &&
      g_key_file_load_from_file (keys, path, G_KEY_FILE_NONE, NULL))
    text = g_key_file_get_value (keys, MAIN_GROUP, "language", NULL);
  if (text != NULL)
    value = g_variant_parse (G_VARIANT_TYPE_STRING, text, NULL, NULL, NULL);
  return value != NULL ? g_variant_dup_string (value, NULL) : g_strdup ("");
}

static GSettingsBackend *
open_backend (void)
{
  g_autofree char *path = dup_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  const char *named = g_getenv ("GSETTINGS_BACKEND");

  kept = named != NULL && !g_str_equal (named, "memory");
  if (named != NULL)
    return g_settings_backend_get_default ();
  damaged = is_damaged (path);
  if (damaged)
    set_aside_as = wz_paths_set_aside (path, NULL);
  /* Where nothing can be written, changes should still hold until Wuzi ends. */
  if ((damaged && set_aside_as == NULL) || g_mkdir_with_parents (folder, 0700) != 0 ||
      g_access (folder, W_OK) != 0)
    return g_memory_settings_backend_new ();
  kept = TRUE;
  return g_keyfile_settings_backend_new (path, "/org/wuzi/Wuzi/", MAIN_GROUP);
}

static void
start (void)
{
  g_autofree char *folder = wz_paths_shipped ("data", "glib-2.0/schemas");
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();

  source = g_settings_schema_source_new_from_directory (folder, system, TRUE, NULL);
  if (source == NULL)
    source = system;
  backend = open_backend ();
  instances = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}

GSettings *
wz_settings_get (const char *child)
{
  g_autofree char *id = g_strjoin (".", WZ_APP_ID, child, NULL);
  g_autoptr (GSettingsSchema) schema = NULL;
  GSettings *settings;

  if (instances == NULL)
    start ();
  settings = g_hash_table_lookup (instances, id);
  if (settings != NULL || source == NULL)
    return settings;
  schema = g_settings_schema_source_lookup (source, id, TRUE);
  if (schema == NULL)
    return NULL;
  settings = g_settings_new_full (schema, backend, NULL);
  g_hash_table_insert (instances, g_steal_pointer (&id), settings);
  return settings;
}

gboolean
wz_settings_are_kept (void)
{
  return wz_settings_get (NULL) != NULL && kept;
}

char *
wz_settings_take_complaint (void)
{
  g_autofree char *path = g_steal_pointer (&set_aside_as);
  g_autofree char *name = path != NULL ? g_filename_display_name (path) : NULL;

  if (!damaged)
    return NULL;
  damaged = FALSE;
  if (name == NULL)
    return g_strdup (_ ("The settings file is damaged, so the usual settings are used."));
  return g_strdup_printf (_ ("The settings file is damaged. It has been set aside as “%s”."), name);
}
