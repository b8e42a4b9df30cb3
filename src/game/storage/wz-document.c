#include "game/storage/wz-document.h"

struct _WzDocument
{
  GObject parent_instance;

  WzMatch *match;
  WzHome home;
  char *title;
  guint generation; /* counts the games shown, so that a late save knows it is about another */
  gboolean opening;
  gboolean edited;
};

typedef struct
{
  WzHome home;
  WzRecord *record;
  gboolean overwrite;
  guint generation;
  guint32 state;
} Save;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (WzDocument, wz_document, G_TYPE_OBJECT)

static void
on_loaded (WzDocument *self)
{
  self->generation++;
  g_clear_pointer (&self->title, g_free);
  if (!self->opening)
    wz_home_clear (&self->home);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_edited (WzDocument *self)
{
  self->edited = TRUE;
}

static void
show (WzDocument *self, WzRecord *record)
{
  self->edited = FALSE;
  self->opening = TRUE;
  wz_home_note_game (&self->home, record);
  wz_game_load (wz_match_get_game (self->match), record, self->home.file == NULL);
  self->opening = FALSE;
}

void
wz_document_open (WzDocument *self, WzSource *source)
{
  WzCollection *collection = source->collection;

  wz_home_clear (&self->home);
  self->home.n_games = collection->games->len;
  if (source->file != NULL && collection->damage == NULL)
    {
      self->home.file = g_object_ref (source->file);
      self->home.etag = g_strdup (source->etag);
      self->home.encoding = g_strdup (collection->encoding);
      self->home.format = collection->format;
      self->home.as_read = TRUE;
    }
  if (self->home.n_games == 1)
    show (self, g_ptr_array_steal_index (collection->games, 0));
  else
    {
      self->home.collection = wz_collection_ref (collection);
      wz_document_select (self, 0);
    }
}

void
wz_document_select (WzDocument *self, guint index)
{
  g_return_if_fail (self->home.collection != NULL && index < self->home.n_games);

  self->home.index = index;
  show (self, wz_record_copy (wz_collection_game (self->home.collection, index)));
}

WzMatch *
wz_document_get_match (WzDocument *self)
{
  return self->match;
}

gboolean
wz_document_is_blank (WzDocument *self)
{
  WzGame *game = wz_match_get_game (self->match);

  return self->home.file == NULL && !wz_game_is_modified (game) && !wz_game_can_redo (game) &&
         wz_game_get_line (game)->len == 1;
}

gboolean
wz_document_has_unsaved_work (WzDocument *self)
{
  WzGame *game = wz_match_get_game (self->match);
  /* The match refuses to take back a line in which no person has acted. */
  const gboolean computer_alone = wz_game_can_undo (game) && !wz_match_can_undo (self->match) &&
                                  !wz_record_has_branches (wz_game_get_record (game));

  /* A game that is only watched is nobody's work here. */
  if (!wz_match_can_edit (self->match))
    return wz_game_is_modified (game) && wz_match_count_players (self->match, WZ_PLAYER_HERE) > 0;
  return wz_game_is_modified (game) &&
         (self->home.file != NULL || !wz_game_is_only_played (game) || !computer_alone);
}

GFile *
wz_document_get_file (WzDocument *self)
{
  return self->home.file;
}

static char *
display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name);
}

char *
wz_document_dup_name (WzDocument *self)
{
  return self->home.file != NULL ? display_name (self->home.file) : g_strdup (self->title);
}

void
wz_document_set_title (WzDocument *self, const char *title)
{
  g_free (self->title);
  self->title = g_strdup (title);
  g_signal_emit (self, changed_signal, 0);
}

WzCollection *
wz_document_get_collection (WzDocument *self)
{
  return self->home.collection;
}

guint
wz_document_get_index (WzDocument *self)
{
  return self->home.index;
}

WzSource *
wz_document_dup_source (WzDocument *self)
{
  WzSource *source;

  g_return_val_if_fail (self->home.collection != NULL, NULL);

  source = g_new0 (WzSource, 1);
  g_set_object (&source->file, self->home.file);
  source->etag = g_strdup (self->home.etag);
  source->collection = wz_collection_ref (self->home.collection);
  return source;
}

static void
save_free (gpointer data)
{
  Save *save = data;

  wz_home_clear (&save->home);
  wz_record_free (save->record);
  g_free (save);
}

static void
save_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  Save *save = data;
  GError *error = NULL;

  if (wz_home_write (&save->home, g_steal_pointer (&save->record), save->overwrite, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *object, GAsyncResult *writing, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;

  if (g_task_propagate_boolean (G_TASK (writing), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
wz_document_save_async (WzDocument *self,
                        GFile *file,
                        gboolean overwrite,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  GTask *task = g_task_new (self, NULL, callback, user_data);
  /* A worker can be the last to let go of its task, so that task must not hold the document. */
  g_autoptr (GTask) writing = g_task_new (NULL, NULL, on_written, task);
  g_autofree char *name = g_file_get_basename (file);
  const WzFormat *format = wz_format_for_name (name);
  const WzHome elsewhere = { .file = file,
                             .format = format != NULL ? format : wz_format_by_id ("sgf"),
                             .n_games = 1 };
  const gboolean own = self->home.file != NULL && g_file_equal (file, self->home.file);
  Save *save = g_new (Save, 1);

  *save =
      (Save){ wz_home_copy (own ? &self->home : &elsewhere), wz_match_snapshot (self->match),
              overwrite, self->generation, wz_game_get_state (wz_match_get_game (self->match)) };
  /* A file that is named as SGF becomes SGF, whatever it held. */
  if (format == wz_format_by_id ("sgf"))
    save->home.format = format;
  g_task_set_task_data (task, save, save_free);
  g_task_set_task_data (writing, save, NULL);
  g_task_run_in_thread (writing, save_in_thread);
}

gboolean
wz_document_save_finish (WzDocument *self, GAsyncResult *result, GError **error)
{
  const Save *save = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;
  if (save->generation == self->generation)
    {
      wz_home_clear (&self->home);
      self->home = wz_home_copy (&save->home);
      wz_game_mark_saved (wz_match_get_game (self->match), save->state);
      g_signal_emit (self, changed_signal, 0);
    }
  return TRUE;
}

gboolean
wz_document_is_one_of_many (WzDocument *self)
{
  return self->home.n_games > 1;
}

void
wz_document_note_export (WzDocument *self, GFile *file, const WzFormat *format)
{
  if (self->home.file == NULL || !g_file_equal (file, self->home.file))
    return;
  g_free (self->home.etag);
  self->home.etag = wz_source_query_etag (file);
  self->home.format = format;
  self->home.as_read = FALSE;
  wz_game_mark_unsaved (wz_match_get_game (self->match));
  g_signal_emit (self, changed_signal, 0);
}

gboolean
wz_document_is_as_read (WzDocument *self)
{
  return self->home.as_read && !self->edited &&
         !wz_game_is_modified (wz_match_get_game (self->match));
}

gboolean
wz_document_reopen (WzDocument *self, WzSource *source, GVariantDict *state)
{
  WzHome old = wz_home_restore (state);
  const gboolean same =
      g_strcmp0 (old.etag, source->etag) == 0 && old.n_games == source->collection->games->len;

  wz_document_open (self, source);
  if (same && old.index > 0)
    wz_document_select (self, old.index);
  wz_home_clear (&old);
  return same;
}

void
wz_document_dump (WzDocument *self, GVariantDict *state)
{
  if (self->title != NULL)
    g_variant_dict_insert (state, "title", "s", self->title);
  wz_home_dump (&self->home, state);
}

static void
on_collection_read (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (WzDocument) self = data;
  g_autoptr (WzSource) source = wz_source_read_finish (result, NULL);
  WzHome *home = &self->home;

  if (source == NULL || home->file == NULL || home->collection != NULL ||
      !g_file_equal (source->file, home->file) || g_strcmp0 (source->etag, home->etag) != 0 ||
      source->collection->games->len != home->n_games)
    return;
  home->collection = wz_collection_ref (source->collection);
  g_signal_emit (self, changed_signal, 0);
}

void
wz_document_restore (WzDocument *self, GVariantDict *state)
{
  const WzHome home = wz_home_restore (state);
  const char *title;

  if (g_variant_dict_lookup (state, "title", "&s", &title))
    wz_document_set_title (self, title);
  wz_home_clear (&self->home);
  self->home = home;
  if (home.n_games > 1)
    wz_source_read_async (home.file, &(WzReadOptions){ .encoding = home.encoding },
                          on_collection_read, g_object_ref (self));
  g_signal_emit (self, changed_signal, 0);
}

static void
wz_document_finalize (GObject *object)
{
  WzDocument *self = WZ_DOCUMENT (object);

  wz_home_clear (&self->home);
  g_free (self->title);
  g_object_unref (self->match);
  G_OBJECT_CLASS (wz_document_parent_class)->finalize (object);
}

static void
wz_document_class_init (WzDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_document_finalize;
  changed_signal = g_signal_new ("changed", WZ_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
wz_document_init (WzDocument *self)
{
}

WzDocument *
wz_document_new (WzMatch *match)
{
  WzDocument *self = g_object_new (WZ_TYPE_DOCUMENT, NULL);

  self->match = g_object_ref (match);
  g_signal_connect_object (wz_match_get_game (match), "loaded", G_CALLBACK (on_loaded), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_match_get_game (match), "edited", G_CALLBACK (on_edited), self,
                           G_CONNECT_SWAPPED);
  return self;
}
