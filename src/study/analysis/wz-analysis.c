#include "study/analysis/wz-analysis.h"

#define FIRST_ROUND_MS 60
#define N_ROUNDS 9

/* Once the best move is proved, further rounds only refine the others. */
#define N_ROUNDS_IF_PROVED 5

/* An external engine starts anew each round, so it gets a few, far apart. */
#define FIRST_EXTERNAL_MS 300
#define EXTERNAL_GROWTH_BITS 2
#define N_EXTERNAL_ROUNDS 3

/* Some 7 MB of reports. */
#define MAX_REMEMBERED 4096

struct _WzAnalysis
{
  GObject parent_instance;

  WzAnalyst *analyst;
  WzExternal *external;
  GHashTable *reports; /* by the GBytes of key_of() */
  WzPosition position;
  WzReport *report;
  GCancellable *cancellable; /* of the round that is running */
};

typedef struct
{
  WzPosition position;
  WzReport report;
} Round;

G_DEFINE_FINAL_TYPE (WzAnalysis, wz_analysis, G_TYPE_OBJECT)

static guint changed_signal;
static guint failed_signal;

static void
cancel_round (WzAnalysis *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
wz_analysis_finalize (GObject *object)
{
  WzAnalysis *self = WZ_ANALYSIS (object);

  cancel_round (self);
  g_clear_pointer (&self->analyst, wz_analyst_unref);
  g_clear_object (&self->external);
  g_hash_table_unref (self->reports);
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
  self->reports =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
}

WzAnalysis *
wz_analysis_new (void)
{
  return g_object_new (WZ_TYPE_ANALYSIS, NULL);
}

/* The quickest win comes first, and the slowest loss before other losses. */
static int
compare_outlooks (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const WzOutlook *first = a;
  const WzOutlook *second = b;

  if (first->chance != second->chance)
    return first->chance > second->chance ? -1 : 1;
  return wz_outlook_is_win (first) ? first->plies - second->plies : second->plies - first->plies;
}

static const WzOutlook *
find_proved (const WzReport *report, WzPoint move)
{
  for (int i = 0; i < report->n_lines; i++)
    if (report->lines[i].plies > 0 && wz_outlook_move (&report->lines[i]) == move)
      return &report->lines[i];
  return NULL;
}

static void
run_round (WzAnalyst *analyst, gpointer data)
{
  Round *round = data;
  WzReport *report = &round->report;
  const WzEffort effort = { .time_ms = (gint64) FIRST_ROUND_MS << report->n_rounds };
  const WzSolveLimits limits = wz_analyst_limits (analyst, effort, 0.2);
  WzOutlook lines[WZ_ANALYSIS_LINES + 1];
  WzSearchResult found;
  WzProof proof;
  int n = 0;

  if (wz_solver_find_win (analyst->solver, &round->position, &limits, &proof))
    lines[n++] = wz_outlook_from_proof (&proof, TRUE);
  wz_analyst_search (analyst, &round->position, effort, 1, WZ_ANALYSIS_LINES, NULL, 0, &found);
  for (int i = 0; i < found.n_lines; i++)
    {
      const WzOutlook *known = find_proved (report, found.lines[i].move);

      if (proof.plies > 0 && found.lines[i].move == proof.line[0])
        continue;
      lines[n] = known != NULL ? *known : wz_outlook_from_search (&found.lines[i]);
      if (known == NULL)
        wz_analyst_confirm (analyst, &round->position, effort, 0.1, &lines[n]);
      n++;
    }
  g_qsort_with_data (lines, n, sizeof *lines, compare_outlooks, NULL);
  report->n_lines = MIN (n, WZ_ANALYSIS_LINES);
  memcpy (report->lines, lines, report->n_lines * sizeof *lines);
  report->lost =
      report->lost || (n > 0 && wz_outlook_is_loss (&lines[0]) &&
                       wz_solver_prove_loss (analyst->solver, &round->position, &limits, &proof));
  report->depth = MAX (report->depth, found.depth);
  report->n_rounds++;
  report->finished =
      n == 0 || report->n_rounds >=
                    (wz_outlook_is_win (&lines[0]) || report->lost ? N_ROUNDS_IF_PROVED : N_ROUNDS);
}

static void start_round (WzAnalysis *self);

static void
end_round (WzAnalysis *self)
{
  g_clear_object (&self->cancellable);
  start_round (self);
  g_signal_emit (self, changed_signal, 0);
}

/* The task holds no reference, so that dropping the analysis cancels it. */
static void
on_round_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  const Round *round = g_task_get_task_data (G_TASK (result));
  WzAnalysis *self = user_data;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  *self->report = round->report;
  end_round (self);
}

static gboolean
take_answer (WzAnalysis *self, GAsyncResult *result, GError **error)
{
  const WzEngineReport *heard = wz_external_get_report (self->external);
  WzReport *report = self->report;
  WzPosition played = self->position;
  WzOutlook outlook = { 0 };
  WzAction action;

  if (!wz_player_ask_finish (WZ_PLAYER (self->external), result, &action, error))
    return FALSE;
  if (!wz_position_check (&played, action, error))
    {
      g_prefix_error (error, "%s: %s: ", wz_player_get_name (WZ_PLAYER (self->external)),
                      wz_point_name (action.point));
      return FALSE;
    }
  do
    {
      outlook.line[outlook.n_line++] = action.point;
      wz_position_apply (&played, action);
    }
  while (
      outlook.n_line < heard->line.n_pv &&
      wz_position_check (&played, action = wz_action_move (heard->line.pv[outlook.n_line]), NULL));
  *report = (WzReport){ .n_lines = 1,
                        .lines = { outlook },
                        .depth = heard->depth,
                        .n_rounds = report->n_rounds + 1,
                        .finished = report->n_rounds + 1 >= N_EXTERNAL_ROUNDS,
                        .external = TRUE,
                        .has_score = heard->has_score,
                        .score = heard->line.score };
  return TRUE;
}

/* Outlives the analysis if it must: a cancelled player still calls back. */
typedef struct
{
  WzAnalysis *analysis;
  GCancellable *cancellable;
} Question;

static void
on_answer (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Question *question = user_data;
  g_autoptr (GCancellable) cancellable = question->cancellable;
  g_autoptr (WzAnalysis) self =
      g_cancellable_is_cancelled (cancellable) ? NULL : g_object_ref (question->analysis);
  g_autoptr (GError) error = NULL;

  if (self == NULL)
    return;
  if (!take_answer (self, result, &error))
    self->report->finished = TRUE;
  end_round (self);
  if (error != NULL)
    g_signal_emit (self, failed_signal, 0, error);
}

static void
ask_external (WzAnalysis *self)
{
  const Question question = { self, g_object_ref (self->cancellable) };
  WzTurn turn = { .position = self->position };

  turn.position.opening = WZ_OPENING_FREE;
  turn.position.step = 0;
  self->position = turn.position;
  wz_external_set_limits (self->external,
                          (WzLimits){ .time_ms = (gint64) FIRST_EXTERNAL_MS
                                                 << (EXTERNAL_GROWTH_BITS * self->report->n_rounds),
                                      .n_threads = 1 });
  wz_player_ask (WZ_PLAYER (self->external), &turn, self->cancellable, on_answer,
                 g_memdup2 (&question, sizeof question));
}

static void
start_round (WzAnalysis *self)
{
  const Round round = { self->position, *self->report };
  g_autoptr (GTask) task = NULL;

  if (self->report->finished)
    return;
  self->cancellable = g_cancellable_new ();
  if (self->external != NULL)
    {
      ask_external (self);
      return;
    }
  if (self->analyst == NULL)
    self->analyst = wz_analyst_new ();
  task = g_task_new (NULL, self->cancellable, on_round_done, self);
  g_task_set_task_data (task, g_memdup2 (&round, sizeof round), g_free);
  wz_analyst_run (self->analyst, task, run_round);
}

static GBytes *
key_of (const WzPosition *position)
{
  const guint8 head[] = { position->board.size, position->rule, position->to_move,
                          wz_position_is_over (position) };
  GByteArray *key = g_byte_array_new ();

  g_byte_array_append (key, head, sizeof head);
  g_byte_array_append (key, position->board.cells, position->board.size * WZ_STRIDE);
  return g_byte_array_free_to_bytes (key);
}

static WzReport *
report_for (WzAnalysis *self, const WzPosition *position)
{
  g_autoptr (GBytes) key = key_of (position);
  WzReport *report = g_hash_table_lookup (self->reports, key);

  if (report != NULL)
    return report;
  if (g_hash_table_size (self->reports) >= MAX_REMEMBERED)
    g_hash_table_remove_all (self->reports);
  self->report = NULL;
  report = g_new0 (WzReport, 1);
  report->finished = wz_position_is_over (position);
  g_hash_table_insert (self->reports, g_steal_pointer (&key), report);
  return report;
}

void
wz_analysis_set_position (WzAnalysis *self, const WzPosition *position)
{
  WzReport *report = position != NULL ? report_for (self, position) : NULL;

  if (report == self->report)
    return;
  cancel_round (self);
  self->report = report;
  if (position != NULL)
    {
      self->position = *position;
      start_round (self);
    }
  g_signal_emit (self, changed_signal, 0);
}

void
wz_analysis_set_engine (WzAnalysis *self, WzExternal *engine)
{
  const WzPosition position = self->position;
  const gboolean had_position = self->report != NULL;

  if (!g_set_object (&self->external, engine))
    return;
  cancel_round (self);
  self->report = NULL;
  g_hash_table_remove_all (self->reports);
  if (had_position)
    wz_analysis_set_position (self, &position);
}

const WzReport *
wz_analysis_get_report (WzAnalysis *self)
{
  return self->report;
}

gboolean
wz_analysis_is_running (WzAnalysis *self)
{
  return self->cancellable != NULL;
}
