#include "study/explorer/wz-found-game.h"

#include <glib/gi18n.h>

typedef struct
{
  WzCollection *collection; /* or else */
  GFile *file;
  guint number;
  WzHit hit;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  g_clear_pointer (&request->collection, wz_collection_unref);
  g_clear_object (&request->file);
  g_free (request);
}

static WzRecord *
fit (const WzRecord *original, const WzHit *hit)
{
  WzRecord *record = wz_record_copy (original);
  WzNode node = WZ_ROOT;

  for (guint n_moves = 0;
       n_moves < hit->n_moves && wz_record_first_child (record, node) != WZ_NO_NODE;)
    {
      node = wz_record_first_child (record, node);
      n_moves += wz_record_stone (record, node) != WZ_EMPTY;
    }
  wz_record_transform (record, hit->symmetry);
  wz_record_set_current (record, node);
  return record;
}

static void
read_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  Request *request = data;
  GError *error = NULL;

  if (request->collection == NULL)
    request->collection = wz_formats_read_file (request->file, NULL, &error);
  if (request->collection == NULL)
    g_task_return_error (task, error);
  else if (request->number >= request->collection->games->len)
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "%s",
                             _ ("The file no longer holds that game"));
  else
    g_task_return_pointer (
        task, fit (wz_collection_game (request->collection, request->number), &request->hit),
        (GDestroyNotify) wz_record_free);
}

void
wz_found_game_read_async (WzCatalogue *catalogue,
                          const WzHit *hit,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  const WzIndexedGame *game = wz_index_get_game (wz_catalogue_get_index (catalogue), hit->game);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);
  Request *request = g_new (Request, 1);

  *request = (Request){ .number = game->number, .hit = *hit };
  if (game->file != NULL)
    request->file = g_object_ref (game->file);
  else
    request->collection = wz_collection_ref (wz_catalogue_get_collection (catalogue));
  g_task_set_task_data (task, request, request_free);
  g_task_run_in_thread (task, read_in_thread);
}

WzRecord *
wz_found_game_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
