#include "wz-checker.h"

WzSolveLimits
wz_checker_limits (guint64 nodes)
{
  WzSolveLimits limits = wz_solve_limits (WZ_NO_TIME_LIMIT);

  limits.max_nodes = nodes;
  limits.polish_nodes = nodes / 10;
  return limits;
}

static void
put (WzBoard *board, const char *names, WzStone stone)
{
  g_autoptr (GArray) points = wz_test_points (names);

  for (guint i = 0; i < points->len; i++)
    wz_board_set (board, g_array_index (points, WzPoint, i), stone);
}

WzPosition
wz_checker_setup (WzRule rule, int size, const char *black, const char *white, WzStone to_move)
{
  WzPosition position;

  wz_position_init (&position, size, rule, WZ_OPENING_FREE);
  put (&position.board, black, WZ_BLACK);
  put (&position.board, white, WZ_WHITE);
  position.to_move = to_move;
  wz_position_finish_setup (&position);
  return position;
}

static gboolean
may_play (const WzBoard *board, WzRule rule, WzStone stone, WzPoint point)
{
  return wz_board_is_free (board, point) &&
         (rule != WZ_RULE_RENJU || stone == WZ_WHITE ||
          wz_renju_judge (board, point, NULL) == WZ_FORBIDDEN_NONE);
}

gboolean
wz_checker_is_legal (const WzPosition *position, WzPoint move)
{
  return may_play (&position->board, position->rule, position->to_move, move);
}

void
wz_checker_assert_line (const WzPosition *position, const WzProof *proof, WzStone winner)
{
  WzPosition played = *position;

  g_assert_cmpint (proof->n_line, >, 0);
  g_assert_cmpint (proof->n_line, <=, proof->plies);
  for (int i = 0; i < proof->n_line; i++)
    {
      g_assert_false (wz_position_is_over (&played));
      g_assert_true (proof->line[i] == WZ_PASS ? played.to_move != winner
                                               : wz_checker_is_legal (&played, proof->line[i]));
      wz_position_replay (&played, played.to_move, proof->line[i]);
    }
  g_assert_cmpint (played.outcome.result, ==, (WzResult) winner);
  g_assert_cmpint (played.outcome.end, ==, WZ_END_FIVE);
}

static gboolean
has_five (const WzBoard *board, WzRule rule, WzStone stone)
{
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
    if (wz_board_is_free (board, point) &&
        wz_rule_judge (rule, board, point, stone, NULL) == WZ_LINE_WINS)
      return TRUE;
  return FALSE;
}

static gboolean
wins (WzBoard *board, WzRule rule, WzStone to_move, WzStone winner, int plies)
{
  const gboolean attacking = to_move == winner;
  const WzStone next = wz_stone_other (to_move);

  if (plies < 1 || has_five (board, rule, to_move))
    return plies >= 1 && attacking;
  if (attacking ? plies < 3 : !wins (board, rule, next, winner, plies - 1))
    return FALSE;
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
    if (may_play (board, rule, to_move, point))
      {
        gboolean won;

        wz_board_set (board, point, to_move);
        won = wins (board, rule, next, winner, plies - 1);
        wz_board_set (board, point, WZ_EMPTY);
        if (won == attacking)
          return won;
      }
  return !attacking;
}

gboolean
wz_checker_wins (const WzPosition *position, WzStone winner, int plies)
{
  WzBoard board = position->board;

  return wins (&board, position->rule, position->to_move, winner, plies);
}

static void
assert_blocks_are_among (const WzPosition *position, const WzPoint *moves, int n_moves)
{
  const WzStone winner = wz_stone_other (position->to_move);
  const WzPosition passed = wz_position_after (position, WZ_PASS);

  if (!wz_checker_wins (&passed, winner, 1))
    return;
  for (WzPoint move = 0; move != WZ_NO_POINT; move = wz_board_next (&position->board, move))
    if (wz_checker_is_legal (position, move) && !wz_points_contain (moves, n_moves, move))
      {
        const WzPosition next = wz_position_after (position, move);

        g_assert_true (wz_checker_wins (&next, winner, 1));
      }
}

/* Checks the step at @index with all below it, and returns the index after them. */
static guint
assert_step (const WzPosition *before, const WzProofTree *tree, guint index)
{
  const WzProofStep *step = &g_array_index (tree->steps, WzProofStep, index++);
  const WzPosition position = wz_position_after (before, step->move);
  WzPoint moves[WZ_MAX_SIZE * WZ_MAX_SIZE];
  int n_moves = 0;

  g_assert_true (step->move == WZ_PASS || wz_checker_is_legal (before, step->move));
  while (index < tree->steps->len &&
         g_array_index (tree->steps, WzProofStep, index).ply > step->ply)
    {
      moves[n_moves++] = g_array_index (tree->steps, WzProofStep, index).move;
      index = assert_step (&position, tree, index);
    }
  if (step->ply % 2 == 1)
    g_assert_cmpint (n_moves, ==, 1);
  else if (n_moves > 0)
    assert_blocks_are_among (&position, moves, n_moves);
  else if (step->kind != WZ_PROOF_STEP_REPEAT)
    g_assert_cmpint (position.outcome.result, ==, (WzResult) tree->winner);
  return index;
}

void
wz_checker_assert_tree (const WzPosition *position, const WzProofTree *tree)
{
  g_assert_true (tree->complete);
  g_assert_cmpuint (assert_step (position, tree, 0), ==, tree->steps->len);
}
