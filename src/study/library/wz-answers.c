#include "study/library/wz-answers.h"
#include "engine/solver/wz-solver.h"
#include "study/puzzles/wz-pick-answers.h"

static void
find_win (WzSolver *solver, WzExercise *exercise, gint64 time_ms)
{
  WzSolveLimits limits = wz_solve_limits (time_ms);
  WzProof proof;

  if (exercise->task.kind == WZ_TASK_WIN_BY_FOURS)
    limits.means = WZ_MEANS_FOURS;
  if (exercise->task.kind == WZ_TASK_WIN_IN_STONES)
    limits.max_plies = 2 * exercise->task.limit - 1;
  if (wz_solver_find_win (solver, &exercise->position, &limits, &proof))
    g_array_append_vals (exercise->answer, proof.line, proof.n_line);
}

static void
find_points (WzExercise *exercise)
{
  g_array_unref (exercise->answer);
  exercise->answer = wz_pick_answers_find (&exercise->position, exercise->task.kind);
}

guint
wz_answers_find (GPtrArray *exercises, const WzAnswerOptions *options)
{
  g_autoptr (WzSolver) solver = wz_solver_new (0);
  guint n_missing = 0;

  for (guint i = 0; i < exercises->len && !g_cancellable_is_cancelled (options->cancellable); i++)
    {
      WzExercise *exercise = exercises->pdata[i];

      if (options->progress != NULL)
        options->progress (i, exercises->len, options->user_data);
      if (exercise->answer->len > 0)
        continue;
      if (wz_task_is_pick (exercise->task))
        find_points (exercise);
      else
        find_win (solver, exercise, options->time_ms);
      n_missing += exercise->answer->len == 0;
    }
  return n_missing;
}
