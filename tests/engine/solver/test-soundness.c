/* The solver never claims a win that is not there. "-m slow" runs many more positions. */
#include "wz-checker.h"

#define SEARCH_NODES 20000
#define RECHECK_NODES 3000000
#define GUIDED_NODES 400000
#define ENGINE_NODES 1000

static int
rounds (int quick)
{
  return g_test_slow () ? 40 * quick : quick;
}

static WzPoint
random_move (GRand *random, const WzPosition *position, int span)
{
  const int margin = (position->board.size - span) / 2;

  return wz_point (margin + g_rand_int_range (random, 0, span),
                   margin + g_rand_int_range (random, 0, span));
}

/* Stones of either colour in the central square of @span lines, with no four among them. */
static WzPosition
random_position (GRand *random, WzRule rule, int size, int span, int n_stones)
{
  WzPosition position;

  wz_position_init (&position, size, rule, WZ_OPENING_FREE);
  for (int tries = 0; tries < 8 * n_stones && position.board.n_stones < n_stones; tries++)
    {
      const WzPoint move = random_move (random, &position, span);
      WzPosition next = position;

      if (!wz_board_is_free (&position.board, move))
        continue;
      wz_board_set (&next.board, move, position.to_move);
      if (!wz_checker_wins (&next, position.to_move, 1))
        position = next;
      position.to_move = wz_stone_other (position.to_move);
    }
  wz_position_finish_setup (&position);
  return position;
}

static void
test_exhaustive (gconstpointer data)
{
  const WzRule rule = GPOINTER_TO_INT (data);
  g_autoptr (GRand) random = g_rand_new_with_seed (rule);
  g_autoptr (WzSolver) solver = wz_solver_new (1 << 20);
  WzSolveLimits limits = wz_checker_limits (SEARCH_NODES);
  int n_long = 0;

  limits.max_plies = 9;
  for (int i = 0; i < rounds (100) || n_long < rounds (2); i++)
    {
      const int size = 6 + i % 2;
      const WzPosition position = random_position (random, rule, size, size, size * size - 13);
      WzProof proof;

      if (!wz_solver_find_win (solver, &position, &limits, &proof))
        {
          g_assert_false (wz_checker_wins (&position, position.to_move, 3));
          continue;
        }
      wz_checker_assert_line (&position, &proof, position.to_move);
      g_assert_true (wz_checker_wins (&position, position.to_move, proof.plies));
      n_long += proof.plies > 3;
    }
}

/* Each legal reply is played by the rules, and must lose in time to a solver that knows nothing of
 * the zone that ruled it out. */
static void
assert_every_reply_loses (WzSolver *solver, const WzPosition *position, int plies)
{
  WzSolveLimits limits = wz_checker_limits (RECHECK_NODES);

  limits.max_plies = plies - 1;
  limits.polish_nodes = 0;
  for (WzPoint move = 0; move != WZ_NO_POINT; move = wz_board_next (&position->board, move))
    if (wz_checker_is_legal (position, move))
      {
        WzPosition next = *position;
        WzProof proof;

        wz_position_replay (&next, next.to_move, move);
        g_assert_true (wz_solver_find_win (solver, &next, &limits, &proof));
        wz_checker_assert_line (&next, &proof, next.to_move);
      }
}

static void
test_quiet_moves (gconstpointer data)
{
  const WzRule rule = GPOINTER_TO_INT (data);
  g_autoptr (GRand) random = g_rand_new_with_seed (rule);
  g_autoptr (WzSolver) solver = wz_solver_new (0);
  g_autoptr (WzSolver) second = wz_solver_new (0);
  WzSolveLimits limits = wz_checker_limits (SEARCH_NODES);

  limits.max_plies = 14;
  for (int found = 0; found < rounds (2);)
    {
      const WzPosition position =
          random_position (random, rule, 11, 9, g_rand_int_range (random, 14, 40));
      const WzStone winner = wz_stone_other (position.to_move);
      WzProof proof;

      if (wz_solver_prove_loss (solver, &position, &limits, &proof) && proof.means == WZ_MEANS_ANY)
        {
          wz_checker_assert_line (&position, &proof, winner);
          assert_every_reply_loses (second, &position, proof.plies);
          found++;
        }
    }
}

static void
play_out (WzSolver *solver, WzEngine *engine, WzPosition position, WzProof proof)
{
  const WzStone winner = position.to_move;
  WzSolveLimits limits = wz_checker_limits (RECHECK_NODES);

  limits.polish_nodes = 0;
  for (;;)
    {
      WzSearchRequest request;
      WzSearchResult result;

      g_assert_true (wz_checker_is_legal (&position, proof.line[0]));
      wz_position_replay (&position, winner, proof.line[0]);
      if (wz_position_is_over (&position))
        break;
      wz_search_request_init (&request, &position);
      request.max_nodes = ENGINE_NODES;
      wz_engine_search (engine, &request, &result);
      wz_position_replay (&position, position.to_move, result.move);
      limits.max_plies = proof.plies - 2;
      g_assert_cmpint (limits.max_plies, >, 0);
      g_assert_true (wz_solver_find_win (solver, &position, &limits, &proof));
    }
  g_assert_cmpint (position.outcome.result, ==, (WzResult) winner);
}

static void
test_against_engine (gconstpointer data)
{
  const WzRule rule = GPOINTER_TO_INT (data);
  g_autoptr (GRand) random = g_rand_new_with_seed (rule);
  g_autoptr (WzSolver) solver = wz_solver_new (0);
  g_autoptr (WzEngine) engine = wz_engine_new (1 << 20);
  const WzSolveLimits limits = wz_checker_limits (SEARCH_NODES);

  for (int found = 0; found < rounds (5);)
    {
      const int size = g_rand_int_range (random, 9, WZ_MAX_SIZE + 1);
      const WzPosition position =
          random_position (random, rule, size, 9, g_rand_int_range (random, 10, 40));
      WzProof proof;

      if (wz_solver_find_win (solver, &position, &limits, &proof) && proof.plies >= 9)
        {
          g_autoptr (WzProofTree) tree = NULL;

          play_out (solver, engine, position, proof);
          if (found % 5 == 0 &&
              (tree = wz_solver_prove_tree (solver, &position, &limits, &proof)) != NULL)
            wz_checker_assert_tree (&position, tree);
          found++;
        }
    }
}

/* From a game between two levels. The solver's own search does not find this win in these nodes. */
static void
test_proposed_by_engine (void)
{
  const WzPosition position = wz_test_position (
      WZ_RULE_FREESTYLE,
      "d9 e11 b8 f10 g9 f11 f9 e9 g11 e12 e10 g10 d13 d11 c10 f12 b11 e8 b10 b9 d10 a10 h9 f13 f14 "
      "i10 h10 i11 h7 h11 g12 g14 h15 i9 i8 g8 e7 d6 g7 i7 h6 h8 i5 f8 d8 f6 c9 a11 c8 c7 j4 k3 g6 "
      "i12");
  g_autoptr (WzSolver) solver = wz_solver_new (0);
  g_autoptr (WzEngine) engine = wz_engine_new (1 << 20);
  g_autoptr (WzProofTree) tree = NULL;
  const WzSolveLimits limits = wz_checker_limits (GUIDED_NODES);
  WzProof proof;

  g_assert_true (wz_solver_find_win (solver, &position, &limits, &proof));
  g_assert_cmpint (proof.means, ==, WZ_MEANS_ANY);
  wz_checker_assert_line (&position, &proof, position.to_move);
  play_out (solver, engine, position, proof);
  tree = wz_solver_prove_tree (solver, &position, &limits, &proof);
  g_assert_nonnull (tree);
  wz_checker_assert_tree (&position, tree);
}

static void
add_for_rule (const char *name, WzRule rule, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/soundness/%s/%s", name, wz_rule_id (rule));

  g_test_add_data_func (path, GINT_TO_POINTER (rule), test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (WzRule rule = 0; rule < WZ_N_RULES; rule++)
    {
      add_for_rule ("exhaustive", rule, test_exhaustive);
      add_for_rule ("quiet-moves", rule, test_quiet_moves);
      add_for_rule ("against-engine", rule, test_against_engine);
    }
  g_test_add_func ("/soundness/proposed-by-engine", test_proposed_by_engine);
  return g_test_run ();
}
