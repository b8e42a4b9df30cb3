/* Holds the engine's board equal to the rules, on random positions of every rule and size. */
#include "engine/wz-moves.h"
#include "support/wz-test.h"

#define FOR_EACH_FREE(point, board)                                                                \
  for (WzPoint point = 0; (point) != WZ_NO_POINT; (point) = wz_board_next (board, point))          \
    if (wz_board_is_free (board, point))

typedef void (*Check) (WzGrid *grid);

static gboolean
wins (const WzBoard *board, WzRule rule, WzPoint point, WzStone stone)
{
  return wz_rule_judge (rule, board, point, stone, NULL) == WZ_LINE_WINS;
}

/* Fills a corner of the board with stones that make no five, checking on the way up and down. */
static void
walk (GRand *rand, WzRule rule, int size, Check check)
{
  const int span = MIN (size, 9);
  const int offset = g_rand_boolean (rand) ? size - span : 0;
  g_autoptr (WzGrid) grid = NULL;
  WzBoard board;

  wz_board_init (&board, size);
  grid = wz_grid_new (&board, rule, WZ_BLACK);
  for (int i = 0; i < span * span; i++)
    {
      const int column = offset + g_rand_int_range (rand, 0, span);
      const WzPoint point = wz_point (column, offset + g_rand_int_range (rand, 0, span));

      if (g_rand_int_range (rand, 0, 4) == 0)
        wz_grid_play (grid, WZ_PASS);
      if (wz_board_is_free (&grid->board, point) &&
          !wins (&grid->board, rule, point, grid->to_move))
        {
          wz_grid_play (grid, point);
          check (grid);
        }
    }
  while (grid->ply > 0)
    {
      wz_grid_undo (grid);
      if (grid->ply % 8 == 0)
        check (grid);
    }
  g_assert_cmpint (grid->board.n_stones, ==, 0);
}

static void
walk_everywhere (Check check, int largest, int rounds)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < rounds; round++)
    for (WzRule rule = 0; rule < WZ_N_RULES; rule++)
      for (int size = WZ_MIN_SIZE; size <= largest; size++)
        walk (rand, rule, size, check);
}

static void
check_against_rules (WzGrid *grid)
{
  g_autoptr (WzGrid) fresh = wz_grid_new (&grid->board, grid->rule, grid->to_move);
  const WzBoard *board = &grid->board;

  g_assert_cmpuint (grid->hash, ==, fresh->hash);
  g_assert_cmpmem (grid->threats, sizeof grid->threats, fresh->threats, sizeof fresh->threats);
  g_assert_cmpmem (grid->counts, sizeof grid->counts, fresh->counts, sizeof fresh->counts);
  FOR_EACH_FREE (point, board)
  {
    g_assert_cmpmem (grid->patterns[point], sizeof grid->patterns[0], fresh->patterns[point],
                     sizeof grid->patterns[0]);
    for (WzStone stone = WZ_BLACK; stone <= WZ_WHITE; stone++)
      g_assert_cmpint (wz_grid_threat (grid, stone, point) == WZ_THREAT_FIVE, ==,
                       wins (board, grid->rule, point, stone));
    g_assert_cmpint (wz_grid_is_forbidden (grid, WZ_BLACK, point), ==,
                     grid->rule == WZ_RULE_RENJU &&
                         wz_renju_judge (board, point, NULL) != WZ_FORBIDDEN_NONE);
  }
}

static void
test_rules (void)
{
  walk_everywhere (check_against_rules, WZ_MAX_SIZE, 1);
}

/* Whether the side to move makes five within @plies, by trying every move. */
static gboolean wins_within (WzGrid *grid, int plies);

static gboolean
move_wins_within (WzGrid *grid, WzPoint move, int plies)
{
  gboolean won;

  wz_grid_play (grid, move);
  won = wz_grid_count (grid, grid->to_move, WZ_THREAT_FIVE) == 0 && wz_grid_n_empty (grid) > 0;
  FOR_EACH_FREE (reply, &grid->board)
  {
    if (won && !wz_grid_is_forbidden (grid, grid->to_move, reply))
      {
        wz_grid_play (grid, reply);
        won = wins_within (grid, plies - 2);
        wz_grid_undo (grid);
      }
  }
  wz_grid_undo (grid);
  return won;
}

static gboolean
wins_within (WzGrid *grid, int plies)
{
  WzPoint fours[WZ_MAX_CELLS];
  int n;

  if (wz_grid_count (grid, grid->to_move, WZ_THREAT_FIVE) > 0)
    return TRUE;
  n = plies >= 3 ? wz_grid_list (grid, grid->to_move, WZ_THREAT_FOUR, fours) : 0;
  for (int i = 0; i < n; i++)
    if (!wz_grid_is_forbidden (grid, grid->to_move, fours[i]) &&
        move_wins_within (grid, fours[i], plies))
      return TRUE;
  return FALSE;
}

static void
check_tactics (WzGrid *grid)
{
  const gboolean must_block =
      wz_grid_count (grid, wz_stone_other (grid->to_move), WZ_THREAT_FIVE) > 0;
  WzPoint moves[WZ_MAX_CELLS];
  const int plies = wz_moves_quick_win (grid, &moves[0]);
  int n;

  if (plies > 1)
    g_assert_true (move_wins_within (grid, moves[0], plies));
  if (plies > 0)
    return;
  n = must_block ? wz_moves_stop_five (grid, moves) : wz_moves_stop_open_four (grid, moves);
  FOR_EACH_FREE (point, &grid->board)
  {
    if (n < 0 || wz_grid_is_forbidden (grid, grid->to_move, point))
      continue;
    wz_grid_play (grid, point);
    if (must_block)
      g_assert_cmpint (wz_points_contain (moves, n, point), ==, !wins_within (grid, 1));
    else if (!wz_points_contain (moves, n, point))
      g_assert_true (wins_within (grid, 3));
    wz_grid_undo (grid);
  }
}

static void
test_tactics (void)
{
  walk_everywhere (check_tactics, 10, 6);
}

static void
place (WzBoard *board, const char *names, WzStone stone)
{
  g_autoptr (GArray) points = wz_test_points (names);

  for (guint i = 0; i < points->len; i++)
    wz_board_set (board, g_array_index (points, WzPoint, i), stone);
}

static void
test_forbidden_file (void)
{
  g_autofree char *path = wz_test_shared_data ("forbidden.tsv");
  g_autofree char *text = NULL;
  g_auto (GStrv) rows = NULL;

  if (path == NULL)
    return;
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  rows = g_strsplit (g_strchomp (text), "\n", -1);
  for (char **row = rows + 1; *row != NULL; row++)
    {
      g_auto (GStrv) fields = g_strsplit (*row, "\t", 3);
      g_autoptr (WzGrid) grid = NULL;
      WzBoard board;

      wz_board_init (&board, WZ_DEFAULT_SIZE);
      place (&board, fields[0], WZ_BLACK);
      place (&board, fields[1], WZ_WHITE);
      grid = wz_grid_new (&board, WZ_RULE_RENJU, WZ_BLACK);
      FOR_EACH_FREE (point, &board)
      {
        g_autofree char *label = g_strconcat (wz_point_name (point), ":", NULL);

        g_assert_cmpint (wz_grid_is_foul (grid, point), ==, strstr (fields[2], label) != NULL);
      }
    }
}

static void
assert_threat (WzRule rule, const char *moves, const char *point, WzThreat threat)
{
  const WzPosition position = wz_test_position (rule, moves);
  g_autoptr (WzGrid) grid = wz_grid_new (&position.board, rule, position.to_move);

  g_assert_cmpint (wz_grid_threat (grid, WZ_BLACK, wz_test_point (point)), ==, threat);
}

static void
test_threats (void)
{
  assert_threat (WZ_RULE_FREESTYLE, "h8", "i8", WZ_THREAT_TWO);
  assert_threat (WZ_RULE_FREESTYLE, "h8 a1 i8", "k8", WZ_THREAT_THREE);
  assert_threat (WZ_RULE_FREESTYLE, "g8 a1 i8 a3 h7 a5 h9", "h8", WZ_THREAT_DOUBLE_THREE);
  assert_threat (WZ_RULE_FREESTYLE, "h8 g8 i8 a1 j8 a3 k9 a5 k10", "k8", WZ_THREAT_FOUR_THREE);
  assert_threat (WZ_RULE_FREESTYLE, "h8 f8 i8 a1 j8", "k8", WZ_THREAT_OPEN_FOUR);
  assert_threat (WZ_RULE_CARO, "h8 f8 i8 a1 j8", "k8", WZ_THREAT_FOUR);
  assert_threat (WZ_RULE_STANDARD, "h8 a1 i8 a3 j8 a5 f8", "k8", WZ_THREAT_FOUR);
  assert_threat (WZ_RULE_RENJU, "e8 a1 g8 a3 i8 a5 k8", "h8", WZ_THREAT_FOUL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grid/threats", test_threats);
  g_test_add_func ("/grid/rules", test_rules);
  g_test_add_func ("/grid/tactics", test_tactics);
  g_test_add_func ("/grid/forbidden-file", test_forbidden_file);
  return g_test_run ();
}
