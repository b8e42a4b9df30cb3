/* The solver's answers in positions whose truth is known. */
#include "wz-checker.h"

#define NODES 200000

/* Black wins only by way of threes. */
#define THREES_GAME "h8 a1 i8 a15 j9 o1 j10 o15"

static WzProof
find_win (const WzPosition *position, WzMeans means)
{
  g_autoptr (WzSolver) solver = wz_solver_new (0);
  WzSolveLimits limits = wz_checker_limits (NODES);
  WzProof proof;

  limits.means = means;
  if (wz_solver_find_win (solver, position, &limits, &proof))
    wz_checker_assert_line (position, &proof, position->to_move);
  return proof;
}

static int
plies_to_win (WzRule rule, const char *black, const char *white, WzStone to_move, WzMeans means)
{
  const WzPosition position = wz_checker_setup (rule, 15, black, white, to_move);

  return find_win (&position, means).plies;
}

static void
test_means (void)
{
  const WzPosition position = wz_test_position (WZ_RULE_FREESTYLE, THREES_GAME);
  const WzProof by_fours = find_win (&position, WZ_MEANS_FOURS);
  const WzProof by_any = find_win (&position, WZ_MEANS_ANY);

  g_assert_cmpint (by_fours.plies, ==, 0);
  g_assert_true (by_fours.exhausted);
  g_assert_cmpint (by_any.plies, ==, 5);
  g_assert_cmpint (wz_proof_moves (&by_any), ==, 3);
  g_assert_cmpint (by_any.means, ==, WZ_MEANS_THREES);
}

static void
test_counter_four (void)
{
  /* The four at k8 makes a three too, but the block at l8 can be a four of White's. */
  g_assert_cmpint (
      plies_to_win (WZ_RULE_FREESTYLE, "h8 i8 j8 k9 k10", "g8", WZ_BLACK, WZ_MEANS_FOURS), ==, 5);
  g_assert_cmpint (plies_to_win (WZ_RULE_FREESTYLE, "h8 i8 j8 k9 k10 l4", "g8 l5 l6 l7", WZ_BLACK,
                                 WZ_MEANS_FOURS),
                   ==, 0);
}

static void
test_rules (void)
{
  const char *gap = "d8 e8 f8 h8 i8";

  g_assert_cmpint (plies_to_win (WZ_RULE_FREESTYLE, gap, "c8 j8", WZ_BLACK, WZ_MEANS_FOURS), ==, 1);
  g_assert_cmpint (plies_to_win (WZ_RULE_STANDARD, gap, "c8 j8", WZ_BLACK, WZ_MEANS_FOURS), ==, 0);
  g_assert_cmpint (plies_to_win (WZ_RULE_CARO_OVERLINE, gap, "c8 j8", WZ_BLACK, WZ_MEANS_FOURS), ==,
                   1);
  g_assert_cmpint (plies_to_win (WZ_RULE_CARO, "d8 e8 f8 g8", "c8 i8", WZ_BLACK, WZ_MEANS_FOURS),
                   ==, 0);
  g_assert_cmpint (
      plies_to_win (WZ_RULE_FREESTYLE, "e8 f8 g8 h5 h6 h7", "d8 h4", WZ_BLACK, WZ_MEANS_FOURS), ==,
      3);
  g_assert_cmpint (
      plies_to_win (WZ_RULE_RENJU, "e8 f8 g8 h5 h6 h7", "d8 h4", WZ_BLACK, WZ_MEANS_FOURS), ==, 0);
}

static void
test_forbidden_block (void)
{
  /* White's four leaves only g7, a double three. */
  g_assert_cmpint (
      plies_to_win (WZ_RULE_RENJU, "h8 f6 f7 h7 g2 g8", "g6 g5 g4", WZ_WHITE, WZ_MEANS_FOURS), ==,
      3);
  g_assert_cmpint (
      plies_to_win (WZ_RULE_STANDARD, "h8 f6 f7 h7 g2 g8", "g6 g5 g4", WZ_WHITE, WZ_MEANS_FOURS),
      ==, 0);
}

static void
test_check_move (void)
{
  const WzPosition position = wz_test_position (WZ_RULE_FREESTYLE, "h8 c3 i8 c4 j8 c5");
  const WzSolveLimits limits = wz_checker_limits (NODES);
  g_autoptr (WzSolver) solver = wz_solver_new (0);
  WzProof proof;

  g_assert_true (wz_solver_check_move (solver, &position, wz_test_point ("g8"), &limits, &proof));
  g_assert_cmpint (proof.plies, ==, 3);
  g_assert_cmpint (proof.line[0], ==, wz_test_point ("g8"));
  wz_checker_assert_line (&position, &proof, WZ_BLACK);
  g_assert_false (wz_solver_check_move (solver, &position, wz_test_point ("h8"), &limits, &proof));
  g_assert_false (wz_solver_check_move (solver, &position, WZ_PASS, &limits, &proof));
  g_assert_false (wz_solver_check_move (solver, &position, wz_test_point ("o15"), &limits, &proof));
}

static void
test_stubborn_defence (void)
{
  /* White cannot stop both threes, but has a four to play first. */
  const WzPosition position =
      wz_checker_setup (WZ_RULE_FREESTYLE, 15, "h8 i8 j8 j9 j10", "a1 b1 c1", WZ_WHITE);
  const WzSolveLimits limits = wz_checker_limits (NODES);
  g_autoptr (WzSolver) solver = wz_solver_new (0);
  WzProof proof;

  g_assert_true (wz_solver_prove_loss (solver, &position, &limits, &proof));
  g_assert_cmpint (proof.plies, ==, 6);
  g_assert_cmpint (proof.n_line, ==, 6);
  wz_checker_assert_line (&position, &proof, WZ_BLACK);
}

static void
test_defences (void)
{
  const WzPosition three = wz_test_position (WZ_RULE_FREESTYLE, "h8 i9 i8 i7 j8");
  const WzPosition calm = wz_test_position (WZ_RULE_FREESTYLE, "h8");
  const WzSolveLimits limits = wz_checker_limits (NODES / 10);
  g_autoptr (WzSolver) solver = wz_solver_new (0);
  WzDefences defences;

  g_assert_true (wz_solver_find_defences (solver, &three, &limits, &defences));
  g_assert_cmpint (defences.threat.plies, ==, 3);
  g_assert_cmpint (defences.n_points, ==, 2);
  g_assert_cmpint (MIN (defences.points[0], defences.points[1]), ==, wz_test_point ("g8"));
  g_assert_cmpint (MAX (defences.points[0], defences.points[1]), ==, wz_test_point ("k8"));
  g_assert_false (wz_solver_find_defences (solver, &calm, &limits, &defences));
}

static void
test_limits (void)
{
  const WzPosition open = wz_test_position (WZ_RULE_FREESTYLE, "h8 h9 i9 g7 j8 i8 g10 j7");
  const WzPosition won = wz_test_position (WZ_RULE_FREESTYLE, THREES_GAME);
  const WzPosition over = wz_test_position (WZ_RULE_FREESTYLE, "h8 a1 i8 a2 j8 a3 k8 a4 l8");
  g_autoptr (WzSolver) solver = wz_solver_new (0);
  WzSolveLimits limits = wz_checker_limits (0);
  const atomic_bool stop = TRUE;
  WzProof proof;

  g_assert_false (wz_solver_find_win (solver, &over, &limits, &proof));
  limits.max_plies = 3;
  g_assert_false (wz_solver_find_win (solver, &won, &limits, &proof));
  limits.max_plies = 0;
  limits.stop = &stop;
  g_assert_false (wz_solver_find_win (solver, &open, &limits, &proof));
  g_assert_false (proof.exhausted);
  g_assert_cmpuint (proof.nodes, <, 1000);
  limits = wz_solve_limits (0);
  g_assert_false (wz_solver_find_win (solver, &open, &limits, &proof));
  g_assert_cmpuint (proof.nodes, <, 1000);
}

static void
test_tiny_table (void)
{
  const WzPosition position = wz_test_position (WZ_RULE_FREESTYLE, THREES_GAME);
  const WzSolveLimits limits = wz_checker_limits (NODES);
  g_autoptr (WzSolver) solver = wz_solver_new (1024);
  WzProof proof;

  g_assert_true (wz_solver_find_win (solver, &position, &limits, &proof));
  wz_checker_assert_line (&position, &proof, WZ_BLACK);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/means", test_means);
  g_test_add_func ("/solver/counter-four", test_counter_four);
  g_test_add_func ("/solver/rules", test_rules);
  g_test_add_func ("/solver/forbidden-block", test_forbidden_block);
  g_test_add_func ("/solver/check-move", test_check_move);
  g_test_add_func ("/solver/stubborn-defence", test_stubborn_defence);
  g_test_add_func ("/solver/defences", test_defences);
  g_test_add_func ("/solver/limits", test_limits);
  g_test_add_func ("/solver/tiny-table", test_tiny_table);
  return g_test_run ();
}
