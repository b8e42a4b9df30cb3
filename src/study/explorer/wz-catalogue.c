#include "study/explorer/wz-catalogue.h"

#define PROGRESS_INTERVAL_MS 200
#define PROGRESS_UNITS 1000

/* Shared with the thread, which has the index and the problems to itself until it is done. */
typedef struct
{
  WzCollection *collection;
  GFile *folder;
  WzIndex *index;
  GPtrArray *problems;
  int progress; /* atomic */
} Job;

struct _WzCatalogue
{
  GObject parent_instance;

  Job *job;
  GCancellable *cancellable; /* while it is busy */
  guint timeout;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (WzCatalogue, wz_catalogue, G_TYPE_OBJECT)

static void
job_clear (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->collection, wz_collection_unref);
  g_clear_object (&job->folder);
  wz_index_unref (job->index);
  g_ptr_array_unref (job->problems);
}

static void
job_unref (gpointer job)
{
  g_atomic_rc_box_release_full (job, job_clear);
}

static void
note_progress (double fraction, gpointer job)
{
  g_atomic_int_set (&((Job *) job)->progress, (int) (fraction * PROGRESS_UNITS));
}

static void
build_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  const WzReadOptions options = { .cancellable = cancellable,
                                  .progress = note_progress,
                                  .user_data = job };
  g_autoptr (GError) error = NULL;

  if (job->collection != NULL)
    wz_index_add (job->index, job->collection, NULL, cancellable);
  else if (!wz_index_add_folder (job->index, job->folder, &options, job->problems, &error))
    g_ptr_array_add (job->problems, g_strdup (error->message));
  g_task_return_boolean (task, TRUE);
}

static gboolean
announce (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
stop_work (WzCatalogue *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_handle_id (&self->timeout, g_source_remove);
}

static void
on_built (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (WzCatalogue) self = data;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  stop_work (self);
  announce (self);
}

static void
start (WzCatalogue *self, WzCollection *collection, GFile *folder)
{
  g_autoptr (GTask) task = NULL;
  Job *old = g_steal_pointer (&self->job);

  stop_work (self);
  if (collection != NULL || folder != NULL)
    {
      self->job = g_atomic_rc_box_new (Job);
      *self->job = (Job){ collection != NULL ? wz_collection_ref (collection) : NULL,
                          folder != NULL ? g_object_ref (folder) : NULL, wz_index_new (),
                          g_ptr_array_new_with_free_func (g_free), 0 };
      self->cancellable = g_cancellable_new ();
      self->timeout = g_timeout_add (PROGRESS_INTERVAL_MS, announce, self);
      task = g_task_new (NULL, self->cancellable, on_built, g_object_ref (self));
      g_task_set_task_data (task, g_atomic_rc_box_acquire (self->job), job_unref);
      g_task_run_in_thread (task, build_in_thread);
    }
  g_clear_pointer (&old, job_unref);
  announce (self);
}

void
wz_catalogue_set_collection (WzCatalogue *self, WzCollection *collection)
{
  if (collection != wz_catalogue_get_collection (self))
    start (self, collection, NULL);
}

void
wz_catalogue_set_folder (WzCatalogue *self, GFile *folder)
{
  start (self, NULL, folder);
}

WzCollection *
wz_catalogue_get_collection (WzCatalogue *self)
{
  return self->job != NULL ? self->job->collection : NULL;
}

GFile *
wz_catalogue_get_folder (WzCatalogue *self)
{
  return self->job != NULL ? self->job->folder : NULL;
}

gboolean
wz_catalogue_is_busy (WzCatalogue *self)
{
  return self->cancellable != NULL;
}

WzIndex *
wz_catalogue_get_index (WzCatalogue *self)
{
  return self->job != NULL && !wz_catalogue_is_busy (self) ? self->job->index : NULL;
}

double
wz_catalogue_get_progress (WzCatalogue *self)
{
  return self->job != NULL ? (double) g_atomic_int_get (&self->job->progress) / PROGRESS_UNITS : 0;
}

const GPtrArray *
wz_catalogue_get_problems (WzCatalogue *self)
{
  return wz_catalogue_get_index (self) != NULL ? self->job->problems : NULL;
}

static void
wz_catalogue_dispose (GObject *object)
{
  stop_work (WZ_CATALOGUE (object));
  g_clear_pointer (&WZ_CATALOGUE (object)->job, job_unref);
  G_OBJECT_CLASS (wz_catalogue_parent_class)->dispose (object);
}

static void
wz_catalogue_class_init (WzCatalogueClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_catalogue_dispose;
  changed_signal = g_signal_new ("changed", WZ_TYPE_CATALOGUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
wz_catalogue_init (WzCatalogue *self)
{
}

static void
follow_document (WzCatalogue *self, WzDocument *document)
{
  wz_catalogue_set_collection (self, wz_document_get_collection (document));
}

WzCatalogue *
wz_catalogue_new_for_document (WzDocument *document)
{
  WzCatalogue *self = wz_catalogue_new ();

  g_signal_connect_object (document, "changed", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  follow_document (self, document);
  return self;
}

WzCatalogue *
wz_catalogue_new (void)
{
  return g_object_new (WZ_TYPE_CATALOGUE, NULL);
}
