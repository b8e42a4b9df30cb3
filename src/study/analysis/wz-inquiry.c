#include "study/analysis/wz-inquiry.h"

/* Keeps that the side to move wins, or loses, by @moves. */
static void
keep (const WzInquiry *self,
      const WzPosition *position,
      int plies,
      const WzPoint *moves,
      int n_moves)
{
  const gboolean wins = position->to_move == self->position.to_move;
  WzBookLine line = { { wins ? WZ_BOOK_WIN : WZ_BOOK_LOSS, 0, plies, MAX (plies, 1) },
                      MIN (n_moves, WZ_BOOK_MAX_LINE),
                      { 0 } };

  memcpy (line.moves, moves, line.n_moves * sizeof *moves);
  wz_book_add_value (self->book, position, &line, WZ_ENGINE_NAME);
}

static void
keep_line (const WzInquiry *self)
{
  WzPosition position = self->position;

  for (int i = 0; i < self->win.n_line; i++)
    {
      keep (self, &position, self->win.plies - i, self->win.line + i, self->win.n_line - i);
      wz_position_replay (&position, position.to_move, self->win.line[i]);
    }
}

/* The tree leaves out delays and repetitions, so it does not tell how long each win takes. */
static void
keep_tree (const WzInquiry *self, const WzAnalyst *analyst)
{
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (WzPosition));

  g_array_append_val (path, self->position);
  for (guint i = 0; i < self->tree->steps->len && !atomic_load (&analyst->stop); i++)
    {
      const WzProofStep *step = &g_array_index (self->tree->steps, WzProofStep, i);
      const WzPosition *before = &g_array_index (path, WzPosition, step->ply);
      const WzPosition after = wz_position_after (before, step->move);

      if (step->kind != WZ_PROOF_STEP_DEFENCE)
        keep (self, before, 0, &step->move, 1);
      g_array_append_val (g_array_set_size (path, step->ply + 1), after);
    }
}

static void
find_win (WzInquiry *self, WzAnalyst *analyst, WzSolveLimits limits)
{
  if (self->time_ms == WZ_NO_TIME_LIMIT && self->max_plies == 0)
    {
      /* A search without end needs a table to match. */
      wz_solver_free (analyst->solver);
      analyst->solver = wz_solver_new (wz_solver_memory_for (self->time_ms));
    }
  limits.means = self->means;
  limits.max_plies = self->max_plies;
  if (self->kind == WZ_INQUIRY_TREE)
    self->tree = wz_solver_prove_tree (analyst->solver, &self->position, &limits, &self->win);
  else
    wz_solver_find_win (analyst->solver, &self->position, &limits, &self->win);
  keep_line (self);
  if (self->tree != NULL)
    keep_tree (self, analyst);
}

static void
value_defences (const WzInquiry *self, WzAnalyst *analyst)
{
  const WzSearchMeans means = {
    analyst, self->book, { self->time_ms, 0 }, wz_spare_threads (), NULL
  };
  WzSearchJob job;

  wz_search_job_init (&job, &self->position, self->defences.n_points);
  job.of_all_moves = job.distinct = FALSE;
  job.only.n = self->defences.n_points;
  memcpy (job.only.points, self->defences.points, job.only.n * sizeof (WzPoint));
  wz_search_job_run (&job, &means);
}

static void
answer (WzAnalyst *analyst, gpointer data)
{
  WzInquiry *self = data;
  const WzSolveLimits limits = wz_analyst_limits (analyst, (WzEffort){ self->time_ms, 0 }, 1);

  if (self->kind == WZ_INQUIRY_VALUES)
    value_defences (self, analyst);
  else if (self->kind == WZ_INQUIRY_DEFENCES)
    wz_solver_find_defences (analyst->solver, &self->position, &limits, &self->defences);
  else
    find_win (self, analyst, limits);
}

static void
inquiry_free (gpointer data)
{
  WzInquiry *self = data;

  wz_book_unref (self->book);
  g_clear_pointer (&self->tree, wz_proof_tree_free);
  g_free (self);
}

void
wz_inquiry_start (const WzInquiry *question,
                  WzAnalyst *analyst,
                  GCancellable *cancellable,
                  GAsyncReadyCallback callback,
                  gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  wz_book_ref (question->book);
  g_task_set_task_data (task, g_memdup2 (question, sizeof *question), inquiry_free);
  wz_analyst_run (analyst, task, answer);
}

WzInquiry *
wz_inquiry_finish (GAsyncResult *result)
{
  return g_task_propagate_boolean (G_TASK (result), NULL) ? g_task_get_task_data (G_TASK (result))
                                                          : NULL;
}
