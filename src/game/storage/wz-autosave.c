#include "game/storage/wz-autosave.h"
#include "record/wz-record-dump.h"

/* Long enough to gather a held key's edits, and far inside the second that a crash may cost. */
#define DELAY_MS 100
#define TICKS_PER_SAVE 5
#define RETRY_SECONDS 5

/* A copy of a record this small costs nothing, and comes back even if its file has gone. */
#define ALWAYS_COPIED ((gsize) 64 * 1000)

struct _WzAutosave
{
  GObject parent_instance;

  WzDocument *document;
  WzSlot *slot;
  guint serial;
  guint timeout;
  guint retry;
  guint ticks;
  gboolean writing;
  gboolean dirty;
  gboolean needs_base;
  GError *error;
  gboolean discarded;
};

typedef struct
{
  WzSlot *slot;
  WzSlotWrite write; /* without a state if there is nothing to keep */
} Job;

static GParamSpec *error_property;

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
  g_clear_pointer (&job->write.base, g_variant_unref);
  g_clear_pointer (&job->write.state, g_variant_unref);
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
  job->write.serial = ++self->serial;
  self->dirty = FALSE;
  if (wz_document_is_blank (self->document) && !wz_match_has_score (match))
    {
      self->needs_base = TRUE;
      return job;
    }
  job->write.alone = wz_document_is_as_read (self->document) &&
                     wz_record_get_footprint (wz_game_get_record (game)) > ALWAYS_COPIED;
  if (self->needs_base && !job->write.alone)
    job->write.base = g_variant_ref_sink (wz_game_checkpoint (game));
  self->needs_base = job->write.alone;

  g_variant_dict_init (&state, NULL);
  if (job->write.alone)
    g_variant_dict_insert (&state, "node", "u", wz_game_get_current (game));
  else
    g_variant_dict_insert_value (&state, "game", wz_game_dump_state (game));
  if (clocks != NULL)
    g_variant_dict_insert (&state, "clocks", "s", clocks);
  g_variant_dict_insert_value (&state, "score", wz_match_dump_score (match));
  wz_document_dump (self->document, &state);
  job->write.state = g_variant_ref_sink (g_variant_dict_end (&state));
  return job;
}

static gboolean
job_run (const Job *job, GError **error)
{
  if (job->write.state != NULL)
    return wz_slot_write (job->slot, &job->write, error);
  wz_slot_remove (job->slot, job->write.serial);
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
on_retry (gpointer data)
{
  WzAutosave *self = data;

  self->retry = 0;
  schedule (self);
}

static void
set_error (WzAutosave *self, const GError *error)
{
  const gboolean was_failing = self->error != NULL;

  g_clear_handle_id (&self->retry, g_source_remove);
  if (error != NULL)
    self->retry = g_timeout_add_once (RETRY_SECONDS * 1000, on_retry, self);
  if (was_failing == (error != NULL))
    return;
  g_clear_error (&self->error);
  self->error = error != NULL ? g_error_copy (error) : NULL;
  g_object_notify_by_pspec (G_OBJECT (self), error_property);
}

static void
on_written (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (WzAutosave) self = data;
  g_autoptr (GError) error = NULL;
  gboolean base_gone;

  self->writing = FALSE;
  self->needs_base |= !g_task_propagate_boolean (G_TASK (result), &error);
  base_gone = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  if (self->dirty || base_gone)
    schedule (self);
  if (!base_gone)
    set_error (self, error);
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

static void
restore_match (WzAutosave *self, GVariantDict *state)
{
  WzMatch *match = wz_document_get_match (self->document);
  const char *clocks;
  double score[2];

  if (g_variant_dict_lookup (state, "clocks", "&s", &clocks))
    wz_match_restore_clocks (match, clocks);
  if (g_variant_dict_lookup (state, "score", "(dd)", &score[0], &score[1]))
    wz_match_restore_score (match, score[0], score[1]);
}

static gboolean
restore_copy (WzAutosave *self, WzRecovery *recovery)
{
  g_autoptr (GVariant) game = g_variant_dict_lookup_value (recovery->state, "game", NULL);

  if (game == NULL || !wz_game_restore (get_game (self), g_steal_pointer (&recovery->record), game))
    return FALSE;
  restore_match (self, recovery->state);
  wz_document_restore (self->document, recovery->state);
  return TRUE;
}

static void
restore_reference (WzAutosave *self, WzRecovery *recovery)
{
  WzNode node;

  if (!wz_document_reopen (self->document, recovery->source, recovery->state))
    return;
  if (g_variant_dict_lookup (recovery->state, "node", "u", &node) &&
      wz_record_is_attached (wz_game_get_record (get_game (self)), node))
    wz_game_go_to (get_game (self), node);
  restore_match (self, recovery->state);
}

gboolean
wz_autosave_adopt (WzAutosave *self, WzRecovery *recovery, GError **error)
{
  if (recovery->source != NULL)
    restore_reference (self, recovery);
  else if (!restore_copy (self, recovery))
    {
      wz_slot_set_aside (recovery->slot, error);
      return FALSE;
    }
  wz_slot_remove (self->slot, ++self->serial);
  wz_slot_unref (self->slot);
  self->slot = wz_slot_ref (recovery->slot);
  return TRUE;
}

gboolean
wz_autosave_recover (WzAutosave *self, WzSlot *slot, GError **error)
{
  g_autoptr (WzRecovery) recovery = wz_recovery_read (slot, error);

  return recovery != NULL && wz_autosave_adopt (self, recovery, error);
}

const GError *
wz_autosave_get_error (WzAutosave *self)
{
  return self->error;
}

static void
wz_autosave_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boxed (value, WZ_AUTOSAVE (object)->error);
}

static void
wz_autosave_finalize (GObject *object)
{
  WzAutosave *self = WZ_AUTOSAVE (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_handle_id (&self->retry, g_source_remove);
  g_clear_error (&self->error);
  wz_slot_unref (self->slot);
  g_object_unref (self->document);
  G_OBJECT_CLASS (wz_autosave_parent_class)->finalize (object);
}

static void
wz_autosave_class_init (WzAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_autosave_finalize;
  G_OBJECT_CLASS (klass)->get_property = wz_autosave_get_property;
  error_property = g_param_spec_boxed ("error", NULL, NULL, G_TYPE_ERROR,
                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, error_property);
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
