#include "game/storage/wz-source.h"

typedef struct
{
  GFile *file;
  char *encoding;
  WzReadOptions options;
} Read;

char *
wz_source_query_etag (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, NULL, NULL);

  /* In a folder that cannot be searched, the answer comes without either. */
  if (info == NULL || !g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_STANDARD_SIZE))
    return NULL;
  return g_strdup_printf ("%s/%" G_GOFFSET_FORMAT,
                          g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE),
                          g_file_info_get_size (info));
}

WzSource *
wz_source_new (GFile *file, WzCollection *collection)
{
  const WzSource source = { g_object_ref (file), wz_source_query_etag (file),
                            wz_collection_ref (collection), FALSE };

  return g_memdup2 (&source, sizeof source);
}

void
wz_source_free (WzSource *source)
{
  g_clear_object (&source->file);
  g_free (source->etag);
  g_clear_pointer (&source->collection, wz_collection_unref);
  g_free (source);
}

static void
read_free (gpointer data)
{
  Read *read = data;

  g_object_unref (read->file);
  g_free (read->encoding);
  g_free (read);
}

WzSource *
wz_source_read (GFile *file, const WzReadOptions *options, GError **error)
{
  g_autoptr (WzSource) source = g_new0 (WzSource, 1);

  source->file = g_object_ref (file);
  source->etag = wz_source_query_etag (file);
  source->encoding_picked = options->encoding != NULL;
  source->collection = wz_formats_read_file (file, options, error);
  return source->collection != NULL ? g_steal_pointer (&source) : NULL;
}

static void
read_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  const Read *read = data;
  GError *error = NULL;
  WzSource *source = wz_source_read (read->file, &read->options, &error);

  if (source == NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, source, (GDestroyNotify) wz_source_free);
}

void
wz_source_read_async (GFile *file,
                      const WzReadOptions *options,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, options->cancellable, callback, user_data);
  Read *read = g_new (Read, 1);

  *read = (Read){ g_object_ref (file), g_strdup (options->encoding), *options };
  read->options.encoding = read->encoding;
  read->options.name = NULL;
  g_task_set_task_data (task, read, read_free);
  g_task_run_in_thread (task, read_in_thread);
}

WzSource *
wz_source_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
