#include "base/wz-store.h"
#include "base/wz-paths.h"
#include "base/wz-save.h"

#include <glib/gi18n.h>

#define GROUP "Wuzi"
#define VERSION 1

/* Returns FALSE if the file is there and must be left alone. A damaged file gives TRUE, as it is
 * out of the way, with @error set. */
static gboolean
read_file (const char *path, GKeyFile **file, gboolean (*is_valid) (GKeyFile *file), GError **error)
{
  g_autoptr (GKeyFile) read = g_key_file_new ();
  g_autoptr (GError) failure = NULL;
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *aside = NULL;
  g_autofree char *aside_name = NULL;
  const int version = g_key_file_load_from_file (read, path, G_KEY_FILE_NONE, &failure)
                          ? g_key_file_get_integer (read, GROUP, "version", NULL)
                          : 0;

  if (version == VERSION && is_valid (read))
    {
      *file = g_steal_pointer (&read);
      return TRUE;
    }
  *file = g_key_file_new ();
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;
  if (version > VERSION)
    g_set_error (error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_INVALID_VALUE,
                 _ ("“%s” is from a newer version of Wuzi, and is left as it is"), name);
  else if (failure != NULL && failure->domain == G_FILE_ERROR)
    g_set_error (error, failure->domain, failure->code, _ ("Could not read “%s”: %s"), name,
                 failure->message);
  else
    aside = wz_paths_set_aside (path, error);
  if (aside == NULL)
    return FALSE;
  aside_name = g_filename_display_name (aside);
  g_set_error (error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_PARSE,
               _ ("A damaged file was set aside as “%s”"), aside_name);
  return TRUE;
}

gboolean
wz_store_load (const char *name,
               GKeyFile **file,
               gboolean (*is_valid) (GKeyFile *file),
               GError **error)
{
  g_autofree char *path = wz_paths_user_data (name);
  GError *failure = NULL;

  read_file (path, file, is_valid, &failure);
  if (failure != NULL)
    g_propagate_error (error, failure);
  return failure == NULL;
}

gboolean
wz_store_save (const char *name,
               GKeyFile *file,
               gboolean (*is_valid) (GKeyFile *file),
               GError **error)
{
  g_autofree char *path = wz_paths_user_data (name);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GFile) target = g_file_new_for_path (path);
  g_autoptr (GKeyFile) old = NULL;
  g_autoptr (GError) obstacle = NULL;
  g_autoptr (GBytes) bytes = NULL;
  gsize length;
  char *data;

  if (!read_file (path, &old, is_valid, &obstacle))
    {
      g_propagate_error (error, g_steal_pointer (&obstacle));
      return FALSE;
    }
  g_key_file_set_integer (file, GROUP, "version", VERSION);
  data = g_key_file_to_data (file, &length, NULL);
  bytes = g_bytes_new_take (data, length);

  /* If this fails, so does the saving, with the better message. */
  g_mkdir_with_parents (folder, 0700);
  return wz_save_bytes (target, bytes, error);
}
