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

static void
assert_hint (WzRule rule, WzStone side, const char *own, const char *other, const char *expected)
{
  const WzPosition position = wz_checker_setup (rule, 15, side == WZ_BLACK ? own : other,
                                                side == WZ_BLACK ? other : own, side);
  g_autofree char *text = wz_hint_explain (&position, wz_test_point ("h8"));

  wz_assert_contains (text, expected);
}

static void
test_hints (void)
{
  static const char *const cases[][3] = {
    { "d8 e8 f8 g8", "h4 h5 h6 h7", "h8 makes five" },
    { "h3", "h4 h5 h6 h7", "h8 stops the opponent from making five" },
    { "e8 f8 g8 h9 h10", "d8", "h8 makes a four and an open three" },
    { "e8 f8 g8 h9 h10 i6 j6 k6", "d8 h11 l6", "h8 starts a win by one four after another" },
    { "a1", "e8 f8 g8", "h8 blocks the open three." },
    { "h9 h10", "e8 f8 g8", "h8 blocks the open three and attacks" },
    { "c8", "d8 e8 f8 g9 g10", "h8 stops the four-three at g8" },
    { "a1", "f8 g8 h9 h10", "h8 takes the point where the opponent would make a double three" },
    { "f8 g8", "a1", "h8 makes an open three" },
    { "f8 g8 i9 i10", "e8", "h8 threatens a four-three at i8" },
    { "g8 h9", "a1", "more than one direction" },
    { "a1", "f8 g8", "would make an open three" },
    { "g8", "a1", "h8 lines up two stones" },
    { "f8 g8", "e8", "h8 lines up three stones" },
    { "", "", "h8 takes the centre" },
    { "", "h9", "h8 stays close" },
    { "a1", "o15", "h8 makes no threat yet" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_hint (WZ_RULE_FREESTYLE, WZ_BLACK, cases[i][0], cases[i][1], cases[i][2]);
  assert_hint (WZ_RULE_RENJU, WZ_WHITE, "e8 f8 g8", "d8 i9 i10 j9 k10",
               "Black may not block it at i8");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/figure/made", test_made);
  g_test_add_func ("/figure/false-three", test_false_three);
  g_test_add_func ("/figure/blocks", test_blocks);
  g_test_add_func ("/figure/agrees-with-engine", test_agrees_with_engine);
  g_test_add_func ("/figure/hints", test_hints);
  return g_test_run ();
}
