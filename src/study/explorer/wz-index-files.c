/* Filling an index from a folder. */
#include "study/explorer/wz-index.h"

#define ATTRIBUTES                                                                                 \
  G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE                                \
                                 "," G_FILE_ATTRIBUTE_STANDARD_IS_SYMLINK

/* Links to folders are not followed, since they can form a circle. */
static gboolean
list_folder (GFile *folder,
             GPtrArray *folders,
             GPtrArray *files,
             GCancellable *cancellable,
             GError **error)
{
  g_autoptr (GFileEnumerator) children =
      g_file_enumerate_children (folder, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, cancellable, error);
  GFileInfo *info;
  GFile *child;

  while (children != NULL &&
         g_file_enumerator_iterate (children, &info, &child, cancellable, error))
    {
      if (info == NULL)
        return TRUE;
      if (*g_file_info_get_name (info) == '.')
        continue;
      if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY &&
          !g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_STANDARD_IS_SYMLINK))
        g_ptr_array_add (folders, g_object_ref (child));
      else if (g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR &&
               wz_format_for_name (g_file_info_get_name (info)) != NULL)
        g_ptr_array_add (files, g_object_ref (child));
    }
  return FALSE;
}

static int
compare_files (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (g_file_peek_path (*(GFile *const *) a), g_file_peek_path (*(GFile *const *) b));
}

static void
add_file (WzIndex *self, GFile *file, const WzReadOptions *options, GPtrArray *problems)
{
  const WzReadOptions quietly = { .encoding = options->encoding,
                                  .size = options->size,
                                  .cancellable = options->cancellable };
  g_autoptr (GError) error = NULL;
  g_autoptr (WzCollection) collection = wz_formats_read_file (file, &quietly, &error);
  const GError *problem = collection != NULL ? collection->damage : error;

  if (problem != NULL)
    g_ptr_array_add (problems, g_strdup (problem->message));
  if (collection != NULL)
    wz_index_add (self, collection, file, options->cancellable);
}

gboolean
wz_index_add_folder (WzIndex *self,
                     GFile *folder,
                     const WzReadOptions *options,
                     GPtrArray *problems,
                     GError **error)
{
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  if (!list_folder (folder, folders, files, options->cancellable, error))
    return FALSE;
  for (guint i = 0; i < folders->len; i++)
    {
      g_autoptr (GError) problem = NULL;

      if (!list_folder (folders->pdata[i], folders, files, options->cancellable, &problem))
        g_ptr_array_add (problems, g_strdup (problem->message));
    }
  g_ptr_array_sort (files, compare_files);
  for (guint i = 0; i < files->len && !g_cancellable_is_cancelled (options->cancellable); i++)
    {
      if (options->progress != NULL)
        options->progress ((double) i / files->len, options->user_data);
      add_file (self, files->pdata[i], options, problems);
    }
  return !g_cancellable_set_error_if_cancelled (options->cancellable, error);
}
