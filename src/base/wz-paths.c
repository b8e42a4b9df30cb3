#include "base/wz-paths.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

static const char *build_dir;

void
wz_paths_set_build_dir (const char *path)
{
  build_dir = path;
}

char *
wz_paths_program_dir (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  if (program == NULL && g_get_prgname () != NULL)
    program = g_find_program_in_path (g_get_prgname ());
  return program != NULL ? g_path_get_dirname (program) : NULL;
}

char *
wz_paths_shipped (const char *built, const char *installed)
{
  g_autofree char *dir = build_dir != NULL ? g_strdup (build_dir) : wz_paths_program_dir ();

  if (dir != NULL)
    {
      g_autofree char *marker = g_build_filename (dir, "meson-info", NULL);
      g_autofree char *beside = g_build_filename (dir, "..", "share", installed, NULL);

      if (g_file_test (marker, G_FILE_TEST_IS_DIR))
        return g_build_filename (dir, built, NULL);
      if (g_file_test (beside, G_FILE_TEST_EXISTS))
        return g_canonicalize_filename (beside, NULL);
    }
  return g_build_filename (WZ_DATADIR, installed, NULL);
}

char *
wz_paths_user_state (const char *name)
{
  return g_build_filename (g_get_user_state_dir (), "wuzi", name, NULL);
}

char *
wz_paths_user_data (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "wuzi", name, NULL);
}

char *
wz_paths_name_aside (const char *path)
{
  g_autofree char *aside = g_strconcat (path, ".damaged", NULL);

  for (guint n = 2; g_file_test (aside, G_FILE_TEST_EXISTS); n++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.damaged-%u", path, n);
    }
  return g_steal_pointer (&aside);
}

char *
wz_paths_set_aside (const char *path, GError **error)
{
  g_autofree char *aside = wz_paths_name_aside (path);

  if (g_rename (path, aside) != 0)
    {
      const int code = errno;
      g_autofree char *name = g_filename_display_name (path);

      g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code),
                   _ ("Could not set “%s” aside: %s"), name, g_strerror (code));
      return NULL;
    }
  return g_steal_pointer (&aside);
}
