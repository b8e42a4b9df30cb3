/* The threes and fours that sentences name. */
#include "engine/wz-moves.h"
#include "study/review/wz-reason.h"
#include "wz-checker.h"

static void
assert_made (WzRule rule, const char *black, const char *white, WzMade expected)
{
  const WzPosition position = wz_checker_setup (rule, 15, black, white, WZ_BLACK);
  WzFigure figure;

  g_assert_cmpint (wz_figure_made (&position, wz_test_point ("h8"), &figure), ==, expected);
}

static void
test_made (void)
{
  assert_made (WZ_RULE_FREESTYLE, "f8 g8", "", WZ_MADE_THREE);
  assert_made (WZ_RULE_FREESTYLE, "e8 f8", "", WZ_MADE_THREE);
  assert_made (WZ_RULE_FREESTYLE, "f8 g8", "d8 j8", WZ_MADE_NOTHING);
  assert_made (WZ_RULE_FREESTYLE, "f8 g8 h9 h10", "", WZ_MADE_DOUBLE_THREE);
  assert_made (WZ_RULE_FREESTYLE, "e8 f8 g8", "d8", WZ_MADE_FOUR);
  assert_made (WZ_RULE_FREESTYLE, "e8 f8 g8 h9 h10", "d8", WZ_MADE_FOUR_THREE);
  assert_made (WZ_RULE_FREESTYLE, "e8 g8 i8 k8", "", WZ_MADE_DOUBLE_FOUR);
  assert_made (WZ_RULE_FREESTYLE, "e8 f8 g8", "", WZ_MADE_OPEN_FOUR);
  assert_made (WZ_RULE_FREESTYLE, "e8 f8 g8 i8 j8", "", WZ_MADE_FIVE);
  assert_made (WZ_RULE_STANDARD, "e8 f8 g8 i8 j8", "", WZ_MADE_NOTHING);
  assert_made (WZ_RULE_STANDARD, "c8 e8 f8 g8", "", WZ_MADE_FOUR);
  assert_made (WZ_RULE_CARO, "e8 f8 g8", "c8", WZ_MADE_FOUR);
}

static void
test_false_three (void)
{
  /* Only i8 would make the three an open four, and there it is an overline. */
  assert_made (WZ_RULE_FREESTYLE, "f8 g8 i5 i6 i7 i9 i10", "d8", WZ_MADE_THREE);
  assert_made (WZ_RULE_RENJU, "f8 g8 i5 i6 i7 i9 i10", "d8", WZ_MADE_NOTHING);
}

static void
assert_blocks (WzRule rule, const char *black, const char *white, const char *expected)
{
  const WzPosition position = wz_checker_setup (rule, 15, black, white, WZ_WHITE);
  WzPoint blocks[2 * WZ_MAX_SIZE];
  const int n = wz_figure_list_blocks (&position, blocks);
  g_autofree char *names = n >= 0 ? wz_line_to_text (blocks, n) : NULL;

  g_assert_cmpstr (names, ==, expected);
}

static void
test_blocks (void)
{
  assert_blocks (WZ_RULE_FREESTYLE, "h8 i8", "", NULL);
  assert_blocks (WZ_RULE_FREESTYLE, "h8 i9 j10", "", "g7 k11");
  assert_blocks (WZ_RULE_FREESTYLE, "h8 i7 k5", "", "g9 j6 l4");
  assert_blocks (WZ_RULE_FREESTYLE, "h8 h9 h10", "h6", "h7 h11 h12");
  assert_blocks (WZ_RULE_FREESTYLE, "h8 i8 j8 j9 j10", "", "");
  assert_blocks (WZ_RULE_FREESTYLE, "h8 i8 j8 k8", "g8", "l8");
  assert_blocks (WZ_RULE_CARO, "h8 i8 j8 k8", "g8", "l8 m8");
}

/* The engine's tables were written apart from this code, and must see the same fours. */
static void
test_agrees_with_engine (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 200; round++)
    {
      WzPosition position;
      g_autoptr (WzGrid) grid = NULL;
      WzFigure figure;

      wz_position_init (&position, 9, round % WZ_N_RULES, WZ_OPENING_FREE);
      for (int i = 0; i < 36; i++)
        wz_board_set (&position.board,
                      wz_point (g_rand_int_range (random, 0, 9), g_rand_int_range (random, 0, 9)),
                      i % 3 == 0 ? WZ_WHITE : WZ_BLACK);
      grid = wz_grid_new (&position.board, position.rule, WZ_BLACK);
      for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&position.board, point))
        if (wz_figure_may_play (&position, point))
          g_assert_cmpint (wz_figure_made (&position, point, &figure) >= WZ_MADE_FOUR, ==,
                           wz_grid_threat (grid, WZ_BLACK, point) >= WZ_THREAT_FOUR);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/figure/made", test_made);
  g_test_add_func ("/figure/false-three", test_false_three);
  g_test_add_func ("/figure/blocks", test_blocks);
  g_test_add_func ("/figure/agrees-with-engine", test_agrees_with_engine);
  return g_test_run ();
}
