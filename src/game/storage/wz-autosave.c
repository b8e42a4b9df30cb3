#include "game/storage/wz-autosave.h"

#include <glib/gi18n.h>

/* Long enough to gather a held key's edits, and far inside the second that a crash may cost. */
#define DELAY_MS 100
#define TICKS_PER_SAVE 5

struct _WzAutosave
{
  GObject parent_instance;

  WzDocument *document;
  WzSlot *slot;
  guint serial;
  guint timeout;
  guint ticks;
  gboolean writing;
  gboolean dirty;
  gboolean needs_base;
  gboolean failing;
  gboolean discarded;
};

typedef struct
{
  WzSlot *slot;
  guint serial;
  GVariant *base;
  GVariant *state; /* NULL if there is nothing to keep */
} Job;

static guint failed_signal;

G_DEFINE_FINAL_TYPE (WzAutosave, wz_autosave, G_TYPE_OBJECT)

static void schedule (WzAutosave *self);

static WzGame *
get_game (WzAutosave *self)
{
  return wz_match_get_game (wz_document_get_match (self->document));
}

static void
job_free (Job *job)
{
  wz_slot_unref (job->slot);
  g_clear_pointer (&job->base, g_variant_unref);
  g_clear_pointer (&job->state, g_variant_unref);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, job_free)

static Job *
job_new (WzAutosave *self)
{
  WzGame *game = get_game (self);
  WzMatch *match = wz_document_get_match (self->document);
  g_autofree char *clocks = wz_match_dump_clocks (match);
  Job *job = g_new0 (Job, 1);
  GVariantDict state;

  job->slot = wz_slot_ref (self->slot);
  job->serial = ++self->serial;
  self->dirty = FALSE;
  if (wz_document_is_blank (self->document) && !wz_match_has_score (match))
    {
      self->needs_base = TRUE;
      return job;
    }
  if (self->needs_base)
    job->base = g_variant_ref_sink (wz_game_checkpoint (game));
  self->needs_base = FALSE;

  g_variant_dict_init (&state, NULL);
  g_variant_dict_insert_value (&state, "game", wz_game_dump_state (game));
  if (clocks != NULL)
    g_variant_dict_insert (&state, "clocks", "s", clocks);
  g_variant_dict_insert_value (&state, "score", wz_match_dump_score (match));
  wz_document_dump (self->document, &state);
  job->state = g_variant_ref_sink (g_variant_dict_end (&state));
  return job;
}

static gboolean
job_run (const Job *job, GError **error)
{
  if (job->state != NULL)
    return wz_slot_write (job->slot, job->serial, job->base, job->state, error);
  wz_slot_remove (job->slot, job->serial);
  return TRUE;
}

static void
write_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;

  if (job_run (data, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (WzAutosave) self = data;
  g_autoptr (GError) error = NULL;
  const gboolean was_failing = self->failing;

  self->writing = FALSE;
  self->failing = !g_task_propagate_boolean (G_TASK (result), &error);
  self->needs_base |= self->failing;
  if (self->dirty)
    schedule (self);
  if (self->failing && !was_failing)
    g_signal_emit (self, failed_signal, 0, error);
}

static void
on_timeout (gpointer data)
{
  WzAutosave *self = data;
  /* The task must not hold @self, or the worker could be the one to finalise it. */
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_written, g_object_ref (self));

  self->timeout = 0;
  self->writing = TRUE;
  g_task_set_task_data (task, job_new (self), (GDestroyNotify) job_free);
  g_task_run_in_thread (task, write_in_thread);
}

static void
schedule (WzAutosave *self)
{
  self->dirty = TRUE;
  if (self->timeout == 0 && !self->writing && !self->discarded)
    self->timeout = g_timeout_add_once (DELAY_MS, on_timeout, self);
}

static void
on_loaded (WzAutosave *self)
{
  self->needs_base = TRUE;
}

static void
on_tick (WzAutosave *self)
{
  if (++self->ticks % TICKS_PER_SAVE == 0)
    schedule (self);
}

gboolean
wz_autosave_flush (WzAutosave *self, GError **error)
{
  g_autoptr (Job) job = NULL;

  if (self->discarded)
    return TRUE;
  g_clear_handle_id (&self->timeout, g_source_remove);
  /* This write may overtake one that carries the base. */
  self->needs_base = TRUE;
  job = job_new (self);
  /* And it may fail, so the next one carries the base as well. */
  self->needs_base = TRUE;
  return job_run (job, error);
}

void
wz_autosave_discard (WzAutosave *self)
{
  self->discarded = TRUE;
  g_clear_handle_id (&self->timeout, g_source_remove);
  wz_slot_remove (self->slot, G_MAXUINT);
}

static gboolean
restore (WzAutosave *self, WzSlot *slot)
{
  g_autoptr (GVariant) base = NULL;
  g_autoptr (GVariant) state = NULL;
  g_autoptr (GVariant) game = NULL;
  g_autoptr (GVariantDict) entries = NULL;
  g_autofree char *clocks = NULL;
  double score[2];

  if (!wz_slot_read (slot, &base, &state))
    return FALSE;
  entries = g_variant_dict_new (state);
  game = g_variant_dict_lookup_value (entries, "game", NULL);
  if (game == NULL || !wz_game_restore (get_game (self), base, game))
    return FALSE;
  if (g_variant_dict_lookup (entries, "clocks", "s", &clocks))
    wz_match_restore_clocks (wz_document_get_match (self->document), clocks);
  if (g_variant_dict_lookup (entries, "score", "(dd)", &score[0], &score[1]))
    wz_match_restore_score (wz_document_get_match (self->document), score[0], score[1]);
  wz_document_restore (self->document, entries);
  return TRUE;
}

gboolean
wz_autosave_recover (WzAutosave *self, WzSlot *slot, GError **error)
{
  g_autofree char *aside = NULL;
  g_autofree char *name = NULL;

  if (restore (self, slot))
    {
      wz_slot_remove (self->slot, ++self->serial);
      wz_slot_unref (self->slot);
      self->slot = wz_slot_ref (slot);
      return TRUE;
    }
  aside = wz_slot_set_aside (slot, error);
  if (aside == NULL)
    return FALSE;
  name = g_filename_display_name (aside);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
               _ ("An autosaved game is damaged. It has been set aside as “%s”."), name);
  return FALSE;
}

static void
wz_autosave_finalize (GObject *object)
{
  WzAutosave *self = WZ_AUTOSAVE (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  wz_slot_unref (self->slot);
  g_object_unref (self->document);
  G_OBJECT_CLASS (wz_autosave_parent_class)->finalize (object);
}

static void
wz_autosave_class_init (WzAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_autosave_finalize;
  failed_signal = g_signal_new ("failed", WZ_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
wz_autosave_init (WzAutosave *self)
{
  self->slot = wz_slot_new ();
  self->needs_base = TRUE;
}

WzAutosave *
wz_autosave_new (WzDocument *document)
{
  WzAutosave *self = g_object_new (WZ_TYPE_AUTOSAVE, NULL);
  WzMatch *match = wz_document_get_match (document);

  self->document = g_object_ref (document);
  g_signal_connect_object (get_game (self), "loaded", G_CALLBACK (on_loaded), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "changed", G_CALLBACK (schedule), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "tick", G_CALLBACK (on_tick), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (schedule), self, G_CONNECT_SWAPPED);
  return self;
}
