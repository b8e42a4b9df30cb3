/* Temporary folders. */
#include "support/wz-test.h"

#include <glib/gstdio.h>

static char *test_folder;
static char *own_folder;

void
wz_test_remove_tree (const char *path)
{
  g_autoptr (GDir) folder =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      wz_test_remove_tree (child);
    }
  g_remove (path);
}

static char *
make_folder (void)
{
  g_autoptr (GError) error = NULL;
  char *folder = g_dir_make_tmp ("wuzi-test-XXXXXX", &error);

  g_assert_no_error (error);
  return folder;
}

static void
remove_test_folder (gpointer folder)
{
  wz_test_remove_tree (folder);
  g_clear_pointer (&test_folder, g_free);
}

const char *
wz_test_folder (void)
{
  if (test_folder == NULL)
    {
      test_folder = make_folder ();
      g_test_queue_destroy (remove_test_folder, test_folder);
    }
  return test_folder;
}

char *
wz_test_put (const char *name, const char *text)
{
  char *path = g_build_filename (wz_test_folder (), name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);

  if (text != NULL)
    {
      g_assert_cmpint (g_mkdir_with_parents (parent, 0700), ==, 0);
      g_assert_true (g_file_set_contents (path, text, -1, NULL));
    }
  return path;
}

static void
remove_own_folder (void)
{
  wz_test_remove_tree (own_folder);
}

void
wz_test_use_own_folders (void)
{
  if (own_folder != NULL)
    return;
  own_folder = make_folder ();
  g_assert_cmpint (atexit (remove_own_folder), ==, 0);
  g_setenv ("XDG_DATA_HOME", own_folder, TRUE);
  g_setenv ("XDG_STATE_HOME", own_folder, TRUE);
  g_setenv ("XDG_CACHE_HOME", own_folder, TRUE);
  g_assert_cmpstr (g_get_user_data_dir (), ==, own_folder);
}

int
wz_test_run_with_data_folder (void)
{
  wz_test_use_own_folders ();
  return g_test_run ();
}
