#include "study/analysis/wz-analysis.h"

#include "study/analysis/wz-analysis-plan.h"

#define DEFAULT_LINES 4
#define FIRST_ROUND_MS 120
#define FIRST_EXTERNAL_ROUND_MS 300

/* Rounds double in length until they take about an hour. A search that settles everything returns
 * at once, so their number needs an end too. */
#define MOST_DOUBLINGS 15
#define MOST_ROUNDS 200

/* Once the best move is proved, further rounds only refine the others. */
#define ROUNDS_IF_PROVED 5

#define REFRESH_MS 200

/* Shared with the thread, which may outlive the analysis. */
typedef struct
{
  WzBook *book;
  WzSearchJob job;
  WzEffort effort;
  atomic_int depth; /* of a result that has not been shown yet, or 0 */
} Search;

struct _WzAnalysis
{
  GObject parent_instance;

  WzBook *book;
  WzBook *shown_book; /* the same, unless an added engine has one to itself */
  WzAnalyst *analyst;
  WzExternal *external;
  gboolean has_position;
  WzPosition position;
  WzSteering steering;
  gboolean paused;

  int round;
  int job_index;
  GCancellable *cancellable; /* while it runs */
  Search *search;
  guint refresh_timer;

  WzAppraisal appraisal;
  GArray *heat;
  gboolean has_claim;
  WzEngineReport claim;
};

G_DEFINE_FINAL_TYPE (WzAnalysis, wz_analysis, G_TYPE_OBJECT)

static guint changed_signal;
static guint failed_signal;

static void
search_clear (gpointer search)
{
  wz_book_unref (((Search *) search)->book);
}

static void
search_release (gpointer search)
{
  g_atomic_rc_box_release_full (search, search_clear);
}

static void
show_claim (WzAnalysis *self)
{
  WzBookLine *line = &self->appraisal.lines[0].line;

  self->appraisal = (WzAppraisal){ .task = self->appraisal.task, .n_lines = 1, .decisive = -1 };
  line->n_moves = self->claim.line.n_pv;
  memcpy (line->moves, self->claim.line.pv, line->n_moves * sizeof (WzPoint));
}

static void
read_book (WzAnalysis *self)
{
  self->appraisal = (WzAppraisal){ .decisive = -1 };
  g_array_set_size (self->heat, 0);
  if (!self->has_position)
    return;
  wz_appraise (self->shown_book, &self->position, &self->steering, &self->appraisal);
  if (self->has_claim)
    show_claim (self);

  /* The book's values of fourth moves leave out the offers. */
  if (self->steering.heat_map && self->appraisal.task.kind != WZ_ANALYSE_FOURTHS)
    {
      g_array_unref (self->heat);
      self->heat = wz_book_list_moves (self->shown_book, &self->position);
    }
}

void
wz_analysis_refresh (WzAnalysis *self)
{
  read_book (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
store_external_lines (WzAnalysis *self)
{
  const WzSearchResult *rated = &wz_external_get_report (self->external)->rated;
  const char *name = wz_player_get_name (WZ_PLAYER (self->external));

  wz_search_job_store (&self->search->job, rated, name, self->shown_book);
  wz_search_job_store (&self->search->job, rated, name, self->book);
}

static gboolean
show_progress (gpointer data)
{
  WzAnalysis *self = data;

  if (atomic_exchange (&self->search->depth, 0) == 0)
    return G_SOURCE_CONTINUE;
  if (self->external != NULL)
    store_external_lines (self);
  wz_analysis_refresh (self);
  return G_SOURCE_CONTINUE;
}

static void
stop (WzAnalysis *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->search, search_release);
  g_clear_handle_id (&self->refresh_timer, g_source_remove);
}

static void start_search (WzAnalysis *self);

static void
go_on (WzAnalysis *self)
{
  stop (self);
  read_book (self);
  self->job_index++;
  start_search (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
run_search (WzAnalyst *analyst, gpointer data)
{
  Search *search = data;
  const WzSearchMeans means = { analyst, search->book, search->effort, wz_spare_threads (),
                                &search->depth };

  wz_search_job_run (&search->job, &means);
}

/* The task holds no reference, so that dropping the analysis cancels it. */
static void
on_search_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  if (g_task_propagate_boolean (G_TASK (result), NULL))
    go_on (user_data);
}

static void
on_reported (WzAnalysis *self)
{
  if (self->search != NULL)
    atomic_store (&self->search->depth, 1);
}

static gboolean
take_external_answer (WzAnalysis *self, GError **error)
{
  const WzEngineReport *report = wz_external_get_report (self->external);
  WzPosition position = self->search->job.position;

  if (report->rated.n_lines > 0)
    {
      store_external_lines (self);
      return TRUE;
    }
  wz_position_finish_setup (&position);
  if (!wz_position_check (&position, wz_action_move (report->line.move), error))
    {
      g_prefix_error (error, "%s: %s: ", wz_player_get_name (WZ_PLAYER (self->external)),
                      wz_point_name (report->line.move));
      return FALSE;
    }

  /* An engine that gives chances may still answer an obvious move without any. */
  if (self->appraisal.decisive < 0 && position.board.n_stones == self->position.board.n_stones)
    {
      self->has_claim = TRUE;
      self->claim = *report;
    }
  return TRUE;
}

/* A cancelled question fails as such, so @user_data is touched only while it lives. */
static void
on_external_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WzAnalysis) self = NULL;

  wz_external_analyse_finish (WZ_EXTERNAL (source), result, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  self = g_object_ref (user_data);
  if (error == NULL && take_external_answer (self, &error))
    {
      go_on (self);
      return;
    }
  stop (self);
  wz_analysis_refresh (self);
  g_signal_emit (self, failed_signal, 0, error);
}

static void
ask_external (WzAnalysis *self)
{
  WzSearchRequest request;

  wz_search_job_get_request (&self->search->job, &request);
  request.time_ms = (gint64) ((double) self->search->effort.time_ms * self->search->job.share);
  request.n_threads = wz_spare_threads ();
  wz_external_analyse (self->external, &request, self->cancellable, on_external_done, self);
}

static gboolean
plan_job (WzAnalysis *self, WzSearchJob *job)
{
  const gboolean proved = self->appraisal.task.kind == WZ_ANALYSE_BEST &&
                          wz_book_value_is_proved (self->appraisal.value);

  if (wz_analysis_plan (self->shown_book, &self->position, &self->steering, self->job_index, job))
    return TRUE;
  self->job_index = 0;
  self->round++;
  return self->round < (proved ? ROUNDS_IF_PROVED : MOST_ROUNDS) &&
         wz_analysis_plan (self->shown_book, &self->position, &self->steering, 0, job);
}

static void
start_search (WzAnalysis *self)
{
  const gint64 first_ms = self->external != NULL ? FIRST_EXTERNAL_ROUND_MS : FIRST_ROUND_MS;
  g_autoptr (GTask) task = NULL;
  WzSearchJob job;

  if (!self->has_position || self->paused || !plan_job (self, &job))
    return;
  self->search = g_atomic_rc_box_new0 (Search);
  self->search->book = wz_book_ref (self->book);
  self->search->job = job;
  self->search->effort.time_ms = first_ms << MIN (self->round, MOST_DOUBLINGS);
  self->cancellable = g_cancellable_new ();
  self->refresh_timer = g_timeout_add (REFRESH_MS, show_progress, self);
  if (self->external != NULL)
    {
      ask_external (self);
      return;
    }
  if (self->analyst == NULL)
    self->analyst = wz_analyst_new ();
  task = g_task_new (NULL, self->cancellable, on_search_done, self);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (self->search), search_release);
  wz_analyst_run (self->analyst, task, run_search);
}

static void
restart (WzAnalysis *self)
{
  self->round = 0;
  self->job_index = -1;
  self->has_claim = FALSE;
  go_on (self);
}

static void
drop_external (WzAnalysis *self)
{
  if (self->external != NULL)
    g_signal_handlers_disconnect_by_data (self->external, self);
  g_clear_object (&self->external);
  g_clear_pointer (&self->shown_book, wz_book_unref);
}

static void
wz_analysis_finalize (GObject *object)
{
  WzAnalysis *self = WZ_ANALYSIS (object);

  stop (self);
  drop_external (self);
  g_clear_pointer (&self->analyst, wz_analyst_unref);
  wz_book_unref (self->book);
  g_array_unref (self->heat);
  G_OBJECT_CLASS (wz_analysis_parent_class)->finalize (object);
}

static void
wz_analysis_class_init (WzAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_analysis_finalize;
  changed_signal = g_signal_new ("changed", WZ_TYPE_ANALYSIS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", WZ_TYPE_ANALYSIS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
wz_analysis_init (WzAnalysis *self)
{
  self->steering.n_lines = DEFAULT_LINES;
  self->appraisal.decisive = -1;
  self->heat = g_array_new (FALSE, FALSE, sizeof (WzBookMove));
}

WzAnalysis *
wz_analysis_new (WzBook *book)
{
  WzAnalysis *self = g_object_new (WZ_TYPE_ANALYSIS, NULL);

  self->book = wz_book_ref (book);
  self->shown_book = wz_book_ref (book);
  return self;
}

void
wz_analysis_set_engine (WzAnalysis *self, WzExternal *engine)
{
  if (engine == self->external)
    return;
  stop (self);
  drop_external (self);
  self->shown_book = engine != NULL ? wz_book_new_in_memory () : wz_book_ref (self->book);
  if (g_set_object (&self->external, engine))
    g_signal_connect_swapped (engine, "reported", G_CALLBACK (on_reported), self);
  restart (self);
}

void
wz_analysis_set_position (WzAnalysis *self, const WzPosition *position)
{
  if (position == NULL ? !self->has_position
                       : self->has_position && wz_opening_is_same (position, &self->position))
    return;
  self->has_position = position != NULL;
  if (position != NULL && !wz_opening_is_same (position, &self->position))
    {
      self->position = *position;
      self->steering.forced.n = self->steering.excluded.n = 0;
    }
  restart (self);
}

const WzPosition *
wz_analysis_get_position (WzAnalysis *self)
{
  return self->has_position ? &self->position : NULL;
}

void
wz_analysis_set_steering (WzAnalysis *self, const WzSteering *steering)
{
  self->steering = *steering;
  restart (self);
}

const WzSteering *
wz_analysis_get_steering (WzAnalysis *self)
{
  return &self->steering;
}

void
wz_analysis_set_paused (WzAnalysis *self, gboolean paused)
{
  if (paused == self->paused)
    return;
  self->paused = paused;
  self->job_index--;
  go_on (self);
}

gboolean
wz_analysis_is_running (WzAnalysis *self)
{
  return self->cancellable != NULL;
}

const WzAppraisal *
wz_analysis_get_appraisal (WzAnalysis *self)
{
  return &self->appraisal;
}

const GArray *
wz_analysis_get_heat (WzAnalysis *self)
{
  return self->heat;
}

const WzEngineReport *
wz_analysis_get_claim (WzAnalysis *self)
{
  return self->has_claim ? &self->claim : NULL;
}
