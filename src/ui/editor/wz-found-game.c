#include "ui/editor/wz-found-game.h"
#include "ui/editor/wz-row-list.h"

#include <glib/gi18n.h>

typedef struct
{
  GWeakRef parent;
  WzHit hit;
  guint number;
  char *title;
} Request;

static void
show (const WzRecord *original, const WzHit *hit, const char *title)
{
  WzWindow *window = wz_window_new (WZ_APPLICATION_DEFAULT);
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
  wz_game_load (wz_window_get_game (window), record, FALSE);
  wz_document_set_title (wz_window_get_document (window), title);
  gtk_window_present (GTK_WINDOW (window));
}

static void
on_read (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autofree Request *request = data;
  g_autofree char *title = request->title;
  g_autoptr (WzWindow) parent = g_weak_ref_get (&request->parent);
  g_autoptr (GError) error = NULL;
  g_autoptr (WzSource) source = wz_source_read_finish (result, &error);

  g_weak_ref_clear (&request->parent);
  if (parent == NULL || gtk_window_get_application (GTK_WINDOW (parent)) == NULL)
    return;
  wz_status_bar_say (wz_window_get_status_bar (parent), NULL, FALSE);
  if (source == NULL)
    wz_window_refuse (parent, error->message);
  else if (request->number >= source->collection->games->len)
    wz_window_refuse (parent, _ ("The file no longer holds that game"));
  else
    show (wz_collection_game (source->collection, request->number), &request->hit, title);
}

void
wz_found_game_open (WzWindow *parent, WzCatalogue *catalogue, const WzHit *hit)
{
  const WzIndexedGame *game = wz_index_get_game (wz_catalogue_get_index (catalogue), hit->game);
  g_autofree char *title = wz_row_title_for_game (game);
  Request *request;

  if (game->file == NULL)
    {
      show (wz_collection_game (wz_catalogue_get_collection (catalogue), game->number), hit, title);
      return;
    }
  request = g_new (Request, 1);
  *request = (Request){ .hit = *hit, .number = game->number, .title = g_steal_pointer (&title) };
  g_weak_ref_init (&request->parent, parent);
  wz_window_say (parent, _ ("Opening…"));
  wz_source_read_async (game->file, &(WzReadOptions){ 0 }, on_read, request);
}
