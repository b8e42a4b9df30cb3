/* How many of the shared forced wins the solver proves in a second each, and how soon it stops. */
#include "wz-checker.h"

#define TIME_MS 1000
#define WANTED_PERCENT 95
#define STOP_US 20000

enum
{
  COLUMN_ID,
  COLUMN_RULE,
  COLUMN_MOVES,
  N_COLUMNS
};

static gboolean
solve_row (WzSolver *solver, const char *row)
{
  g_auto (GStrv) columns = g_strsplit (row, "\t", 0);
  const WzSolveLimits limits = wz_solve_limits (TIME_MS);
  WzPosition position;
  WzProof proof;
  WzRule rule;

  g_assert_cmpuint (g_strv_length (columns), >=, N_COLUMNS);
  g_assert_true (wz_rule_from_id (columns[COLUMN_RULE], &rule));
  position = wz_test_position (rule, columns[COLUMN_MOVES]);
  wz_solver_clear (solver);
  if (wz_solver_find_win (solver, &position, &limits, &proof))
    wz_checker_assert_line (&position, &proof, position.to_move);
  else
    g_test_message ("%s is not proved", columns[COLUMN_ID]);
  return proof.plies > 0;
}

static void
bench_forced_wins (void)
{
  g_autofree char *path = wz_test_shared_data ("forced-wins.tsv");
  g_autoptr (WzSolver) solver = wz_solver_new (0);
  g_autofree char *text = NULL;
  g_auto (GStrv) rows = NULL;
  int n_proved = 0;
  int n = 0;

  if (path == NULL)
    return;
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  rows = g_strsplit (g_strstrip (text), "\n", 0);
  g_test_timer_start ();
  for (char **row = rows + 1; *row != NULL; row++, n++)
    n_proved += solve_row (solver, *row);
  g_test_message ("%d of %d proved, in %.1f s together", n_proved, n, g_test_timer_elapsed ());
  g_assert_cmpint (100 * n_proved / MAX (n, 1), >=, WANTED_PERCENT);
}

/* The clock and the stop flag are looked at together. */
static void
bench_stop (void)
{
  const WzPosition position = wz_test_position (WZ_RULE_RENJU, "h8 h9 i9 g7 j8 i8 g10 j7");
  g_autoptr (WzSolver) solver = wz_solver_new (0);
  gint64 worst = 0;

  for (gint64 ms = 10; ms <= 100; ms += 10)
    {
      const WzSolveLimits limits = wz_solve_limits (ms);
      gint64 start;
      WzProof proof;

      wz_solver_clear (solver);
      start = g_get_monotonic_time ();
      g_assert_false (wz_solver_find_win (solver, &position, &limits, &proof) || proof.exhausted);
      worst = MAX (worst, g_get_monotonic_time () - start - ms * 1000);
    }
  g_test_message ("stopped at most %.1f ms late", (double) worst / 1000);
  g_assert_cmpint (worst, <, STOP_US);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solve/forced-wins", bench_forced_wins);
  g_test_add_func ("/solve/stop", bench_stop);
  return g_test_run ();
}
