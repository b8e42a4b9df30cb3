#include "base/wz-save.h"
#include "base/wz-exit-guard.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MAX_LINKS 40

static char *
follow_links (const char *start)
{
  char *path = g_strdup (start);

  for (int depth = 0; depth < MAX_LINKS; depth++)
    {
      g_autofree char *target = g_file_read_link (path, NULL);
      g_autofree char *folder = g_path_get_dirname (path);

      if (target == NULL)
        break;
      g_free (path);
      path = g_path_is_absolute (target) ? g_steal_pointer (&target)
                                         : g_build_filename (folder, target, NULL);
    }
  return path;
}

/* GLib's own message names the temporary file; the cause is all that the person needs. */
static const char *
describe (const GError *error)
{
  switch (error->code)
    {
    case G_FILE_ERROR_NOSPC:
      return _ ("The disk is full");
    case G_FILE_ERROR_ACCES:
    case G_FILE_ERROR_PERM:
    case G_FILE_ERROR_ROFS:
      return _ ("The folder is read-only");
    case G_FILE_ERROR_NOENT:
    case G_FILE_ERROR_NOTDIR:
      return _ ("The folder does not exist");
    case G_FILE_ERROR_NAMETOOLONG:
      return _ ("The name is too long");
    default:
      return error->message;
    }
}

static char *
save_local (const char *start, const char *data, gsize length)
{
  g_autofree char *path = follow_links (start);
  g_autoptr (GError) error = NULL;
  GStatBuf status;
  const gboolean exists = g_stat (path, &status) == 0;

  if (exists && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return g_strdup (_ ("It is not an ordinary file"));
  if (exists && (status.st_mode & 0222) == 0)
    return g_strdup (_ ("The file is read-only"));
  if (!g_file_set_contents_full (path, data, (gssize) length,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 exists ? (int) (status.st_mode & 0777) : 0666, &error))
    return g_strdup (describe (error));
  if (exists)
    g_chmod (path, status.st_mode & 0777);
  return NULL;
}

gboolean
wz_save_bytes (GFile *file, GBytes *bytes, GError **error)
{
  g_autofree char *cause = NULL;
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GError) remote_error = NULL;
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);

  if (g_file_is_native (file))
    {
      wz_exit_guard_enter ();
      cause = save_local (g_file_peek_path (file), length > 0 ? data : "", length);
      wz_exit_guard_leave ();
    }
  else if (!g_file_replace_contents (file, length > 0 ? data : "", length, NULL, FALSE,
                                     G_FILE_CREATE_NONE, NULL, NULL, &remote_error))
    cause = g_strdup (remote_error->message);
  if (cause == NULL)
    return TRUE;
  /* Translators: a file's name, then the cause */
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Could not save “%s”: %s"), name, cause);
  return FALSE;
}
