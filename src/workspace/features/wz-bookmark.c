/* Opens a library where it was left, or else at its root. */
#include "record/library/wz-library.h"
#include "study/library/wz-library-store.h"
#include "workspace/wz-feature.h"

#define SAVE_DELAY_S 2

#define WZ_TYPE_BOOKMARK (wz_bookmark_get_type ())
G_DECLARE_FINAL_TYPE (WzBookmark, wz_bookmark, WZ, BOOKMARK, GObject)

struct _WzBookmark
{
  GObject parent_instance;

  WzDocument *document;
  WzGame *game;

  /* What is still to be stored. */
  GFile *file;
  char *place;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (WzBookmark, wz_bookmark, G_TYPE_OBJECT)

/* NULL if it cannot be opened. A library then opens at its root, which needs no message. */
static WzLibraryStore *
open_store (void)
{
  g_autofree char *path = wz_library_store_default_path ();

  return wz_library_store_open (path, NULL);
}

static void
store_place (WzBookmark *self)
{
  g_autoptr (GFile) file = g_steal_pointer (&self->file);
  g_autofree char *place = g_steal_pointer (&self->place);
  g_autoptr (WzLibraryStore) store = file != NULL ? open_store () : NULL;

  g_clear_handle_id (&self->timeout, g_source_remove);
  if (store != NULL)
    wz_library_store_set_place (store, file, place, NULL);
}

static gboolean
on_timeout (gpointer self)
{
  store_place (self);
  return G_SOURCE_REMOVE;
}

/* The document's file if it is one library; else NULL. */
static GFile *
get_library (WzBookmark *self)
{
  GFile *file = wz_document_get_file (self->document);
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : NULL;

  return file != NULL && !wz_document_is_one_of_many (self->document) &&
                 wz_record_is_library (wz_game_get_record (self->game), wz_format_for_name (name))
             ? file
             : NULL;
}

static void
note_place (WzBookmark *self)
{
  GFile *file = get_library (self);

  if (file == NULL)
    return;
  g_set_object (&self->file, file);
  g_free (self->place);
  self->place =
      wz_library_place_format (wz_game_get_record (self->game), wz_game_get_current (self->game));
  if (self->timeout == 0)
    self->timeout = g_timeout_add_seconds (SAVE_DELAY_S, on_timeout, self);
}

static void
on_loaded (WzBookmark *self)
{
  const WzRecord *record = wz_game_get_record (self->game);
  GFile *file = get_library (self);
  g_autoptr (WzLibraryStore) store = NULL;
  WzNode node = WZ_NO_NODE;

  store_place (self);
  /* A record with a history has been recovered, with the node that it showed. */
  if (file == NULL || wz_game_is_modified (self->game))
    return;
  store = open_store ();
  if (store != NULL)
    node = wz_library_store_get_place (store, file, record);
  if (node == WZ_NO_NODE &&
      wz_game_get_current (self->game) == wz_record_line_end (record, WZ_ROOT))
    node = WZ_ROOT;
  if (node != WZ_NO_NODE)
    wz_game_go_to (self->game, node);
}

static void
wz_bookmark_dispose (GObject *object)
{
  store_place (WZ_BOOKMARK (object));
  G_OBJECT_CLASS (wz_bookmark_parent_class)->dispose (object);
}

static void
wz_bookmark_class_init (WzBookmarkClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_bookmark_dispose;
}

static void
wz_bookmark_init (WzBookmark *self)
{
}

static gpointer
attach (WzWorkspace *workspace)
{
  WzBookmark *self = g_object_new (WZ_TYPE_BOOKMARK, NULL);

  self->document = wz_workspace_get_document (workspace);
  self->game = wz_workspace_get_game (workspace);
  g_signal_connect_object (self->game, "loaded", G_CALLBACK (on_loaded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "changed", G_CALLBACK (note_place), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "notify::modified", G_CALLBACK (note_place), self,
                           G_CONNECT_SWAPPED);
  return self;
}

const WzWorkspaceFeature wz_bookmark_feature = { .attach = attach };
