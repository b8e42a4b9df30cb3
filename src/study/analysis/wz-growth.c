#include "study/analysis/wz-growth.h"

#include <glib/gi18n.h>

#define POLL_MS 300

/* Shared with the thread, which may outlive the growth. */
typedef struct
{
  WzBook *book;
  WzPosition start;
  WzEffort effort;
  atomic_int n_searches;
  atomic_int longest; /* line, in moves from the start */
} Work;

struct _WzGrowth
{
  GObject parent_instance;

  Work *work;
  GCancellable *cancellable;
  guint timer; /* while it runs */
  int n_shown;
};

G_DEFINE_FINAL_TYPE (WzGrowth, wz_growth, G_TYPE_OBJECT)

static guint changed_signal;

static void
work_clear (gpointer work)
{
  wz_book_unref (((Work *) work)->book);
}

static void
work_release (gpointer work)
{
  g_atomic_rc_box_release_full (work, work_clear);
}

static gboolean
count_search (const WzPoint *line, int n_line, gpointer data)
{
  Work *work = data;

  atomic_fetch_add (&work->n_searches, 1);
  if (n_line >= atomic_load (&work->longest))
    atomic_store (&work->longest, n_line + 1);
  return TRUE;
}

static void
grow (WzAnalyst *analyst, gpointer data)
{
  Work *work = data;
  const WzSearchMeans means = { analyst, work->book, work->effort, wz_spare_threads (), NULL };

  wz_grow_book (&work->start, &means, count_search, work);
}

static gboolean
poll_progress (gpointer data)
{
  WzGrowth *self = data;
  const int n_searches = atomic_load (&self->work->n_searches);

  if (n_searches != self->n_shown)
    {
      self->n_shown = n_searches;
      g_signal_emit (self, changed_signal, 0);
    }
  return G_SOURCE_CONTINUE;
}

/* The task holds no reference, so that dropping the growth cancels it. */
static void
on_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  WzGrowth *self = user_data;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  g_clear_handle_id (&self->timer, g_source_remove);
  g_signal_emit (self, changed_signal, 0);
}

static void
wz_growth_finalize (GObject *object)
{
  WzGrowth *self = WZ_GROWTH (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_clear_handle_id (&self->timer, g_source_remove);
  work_release (self->work);
  G_OBJECT_CLASS (wz_growth_parent_class)->finalize (object);
}

static void
wz_growth_class_init (WzGrowthClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_growth_finalize;
  changed_signal = g_signal_new ("changed", WZ_TYPE_GROWTH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
wz_growth_init (WzGrowth *self)
{
  self->work = g_atomic_rc_box_new0 (Work);
  self->cancellable = g_cancellable_new ();
}

WzGrowth *
wz_growth_new (WzBook *book, const WzPosition *start, WzEffort effort)
{
  WzGrowth *self = g_object_new (WZ_TYPE_GROWTH, NULL);
  g_autoptr (WzAnalyst) analyst = wz_analyst_new ();
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, on_done, self);

  self->work->book = wz_book_ref (book);
  self->work->start = *start;
  self->work->effort = effort;
  self->timer = g_timeout_add (POLL_MS, poll_progress, self);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (self->work), work_release);
  wz_analyst_run (analyst, task, grow);
  return self;
}

gboolean
wz_growth_is_running (WzGrowth *self)
{
  return self->timer != 0;
}

char *
wz_growth_describe (WzGrowth *self)
{
  const int from = self->work->start.board.n_stones;

  return g_strdup_printf (_ ("Growing from move %d: %d searched, as far as move %d"), from,
                          self->n_shown, from + atomic_load (&self->work->longest));
}
