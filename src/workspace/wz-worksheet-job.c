#include "workspace/wz-worksheet-job.h"

#include "base/wz-save.h"
#include "game/wz-narrate.h"
#include "study/library/wz-answers.h"

#include <glib/gi18n.h>

#define PROGRESS_INTERVAL_MS 150

/* The thread has the sheet to itself until it is done. */
struct _WzWorksheetJob
{
  GObject parent_instance;

  WzWorksheet *sheet;
  GFile *file;
  guint n_missing;
  int n_done; /* atomic */
  GCancellable *cancellable;
  guint timeout;
};

static GParamSpec *progress_property;
static guint done_signal;

G_DEFINE_FINAL_TYPE (WzWorksheetJob, wz_worksheet_job, G_TYPE_OBJECT)

WzCollection *
wz_worksheet_gather_games (WzDocument *document)
{
  WzCollection *games = wz_document_get_collection (document);

  if (games != NULL)
    return wz_collection_ref (games);
  games = wz_collection_new ();
  g_ptr_array_add (games->games, wz_match_snapshot (wz_document_get_match (document)));
  return games;
}

const WzWorksheet *
wz_worksheet_job_get_sheet (WzWorksheetJob *self)
{
  return self->sheet;
}

char *
wz_worksheet_job_describe (WzWorksheetJob *self)
{
  g_autofree char *name = self->file != NULL ? g_file_get_parse_name (self->file) : NULL;
  g_autofree char *saved = name != NULL ? g_strdup_printf (_ ("Exported to “%s”"), name) : NULL;
  g_autofree char *missing = g_strdup_printf (
      ngettext ("%u diagram has no answer", "%u diagrams have no answer", self->n_missing),
      self->n_missing);

  return self->n_missing > 0 ? wz_narrate_join (missing, saved) : g_steal_pointer (&saved);
}

static void
note_progress (guint n_done, guint n_exercises, gpointer self)
{
  g_atomic_int_set (&((WzWorksheetJob *) self)->n_done, (int) n_done);
}

static gboolean
make (WzWorksheetJob *self, GError **error)
{
  const WzAnswerOptions options = { WZ_ANSWERS_DEFAULT_TIME_MS, self->cancellable, note_progress,
                                    self };
  g_autoptr (GBytes) bytes = NULL;

  if (self->sheet->answers)
    self->n_missing = wz_answers_find (self->sheet->exercises, &options);
  if (self->file == NULL)
    return TRUE;
  bytes = wz_worksheet_export_pdf (self->sheet, error);
  return bytes != NULL && !g_cancellable_set_error_if_cancelled (self->cancellable, error) &&
         wz_save_bytes (self->file, bytes, error);
}

static void
make_in_thread (GTask *task, gpointer object, gpointer self, GCancellable *cancellable)
{
  GError *error = NULL;

  if (make (self, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_made (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (WzWorksheetJob) self = data;
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->timeout, g_source_remove);
  g_task_propagate_boolean (G_TASK (result), &error);
  g_signal_emit (self, done_signal, 0, error);
}

static gboolean
notify_progress (gpointer self)
{
  g_object_notify_by_pspec (self, progress_property);
  return G_SOURCE_CONTINUE;
}

static void
wz_worksheet_job_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  WzWorksheetJob *self = WZ_WORKSHEET_JOB (object);

  g_value_set_double (value,
                      (double) g_atomic_int_get (&self->n_done) / self->sheet->exercises->len);
}

static void
wz_worksheet_job_dispose (GObject *object)
{
  g_cancellable_cancel (WZ_WORKSHEET_JOB (object)->cancellable);
  g_clear_handle_id (&WZ_WORKSHEET_JOB (object)->timeout, g_source_remove);
  G_OBJECT_CLASS (wz_worksheet_job_parent_class)->dispose (object);
}

static void
wz_worksheet_job_finalize (GObject *object)
{
  WzWorksheetJob *self = WZ_WORKSHEET_JOB (object);

  wz_worksheet_free (self->sheet);
  g_clear_object (&self->file);
  g_object_unref (self->cancellable);
  G_OBJECT_CLASS (wz_worksheet_job_parent_class)->finalize (object);
}

static void
wz_worksheet_job_class_init (WzWorksheetJobClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = wz_worksheet_job_get_property;
  object_class->dispose = wz_worksheet_job_dispose;
  object_class->finalize = wz_worksheet_job_finalize;
  progress_property = g_param_spec_double ("progress", NULL, NULL, 0, 1, 0,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, progress_property);
  done_signal = g_signal_new ("done", WZ_TYPE_WORKSHEET_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
wz_worksheet_job_init (WzWorksheetJob *self)
{
  self->cancellable = g_cancellable_new ();
}

WzWorksheetJob *
wz_worksheet_job_new (WzWorksheet *sheet, GFile *file)
{
  WzWorksheetJob *self = g_object_new (WZ_TYPE_WORKSHEET_JOB, NULL);
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, on_made, g_object_ref (self));

  self->sheet = sheet;
  g_set_object (&self->file, file);
  self->timeout = g_timeout_add (PROGRESS_INTERVAL_MS, notify_progress, self);
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, make_in_thread);
  return self;
}
