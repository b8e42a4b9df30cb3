/* Stands in for libFuzzer: gives the target each file of a folder, and every start of each. */
#include "wz-fuzz.h"

int
main (int argc, char **argv)
{
  g_autoptr (GDir) folder = g_dir_open (argv[1], 0, NULL);
  guint n_files = 0;

  for (const char *name; (name = g_dir_read_name (folder)) != NULL; n_files++)
    {
      g_autofree char *path = g_build_filename (argv[1], name, NULL);
      g_autofree char *data = NULL;
      gsize length;

      g_assert_true (g_file_get_contents (path, &data, &length, NULL));
      for (gsize cut = 0; cut <= length; cut++)
        {
          g_autofree guint8 *start = g_memdup2 (data, cut);

          LLVMFuzzerTestOneInput (start, cut);
        }
    }
  return n_files > 0 ? 0 : 1;
}
