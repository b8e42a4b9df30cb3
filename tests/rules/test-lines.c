#include "support/wz-test.h"

static WzResult
result_of (WzRule rule, const char *moves)
{
  return wz_test_position (rule, moves).outcome.result;
}

static void
assert_refused (const WzPosition *position, WzPoint point, WzRulesError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (wz_position_check (position, wz_action_move (point), &error));
  g_assert_error (error, WZ_RULES_ERROR, (int) code);
}

static void
check_five (int size, WzRule rule, WzStone stone, WzPoint first, int direction, int last)
{
  WzPosition position;

  wz_position_init (&position, size, rule, WZ_OPENING_FREE);
  for (int i = 0; i < 5; i++)
    if (i != last)
      wz_position_replay (&position, stone, wz_board_step (&position.board, first, direction, i));
  g_assert_false (wz_position_is_over (&position));
  wz_position_replay (&position, stone, wz_board_step (&position.board, first, direction, last));
  g_assert_cmpint (position.outcome.result, ==, (WzResult) stone);
  g_assert_cmpint (position.line.first, ==, first);
  g_assert_cmpint (position.line.length, ==, 5);
}

static void
test_five_everywhere (void)
{
  static const int sizes[] = { WZ_MIN_SIZE, 6, WZ_DEFAULT_SIZE, WZ_MAX_SIZE };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      const int size = sizes[i];
      int n_places = 0;
      WzBoard board;

      wz_board_init (&board, size);
      for (WzPoint first = 0; first != WZ_NO_POINT; first = wz_board_next (&board, first))
        for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
          {
            if (wz_board_step (&board, first, direction, 4) == WZ_NO_POINT)
              continue;
            n_places++;
            for (int variant = 0; variant < 2 * 5 * WZ_N_RULES; variant++)
              check_five (size, variant / 10, WZ_BLACK + variant % 2, first, direction,
                          variant / 2 % 5);
          }
      g_assert_cmpint (n_places, ==, 2 * size * (size - 4) + 2 * (size - 4) * (size - 4));
    }
}

static void
test_no_five (void)
{
  /* Across directions, around the side, around the top, and around the side on a diagonal. */
  static const char *const shapes[] = { "f8 g8 h9 h10 g7 i9 i8 h7 h8",
                                        "m8 n8 o8 a9 b9",
                                        "m8 n8 o8 a7 b7",
                                        "m8 n8 o8 a8 b8",
                                        "h13 h14 h15 i1 i2",
                                        "m5 n6 o7 a9 b10",
                                        "m5 n6 o7 a8 b9",
                                        "c5 b6 a7 o7 n8",
                                        "d8 e8 g8 h8 i8" };

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autoptr (GArray) points = wz_test_points (shapes[i]);
      WzPosition position = wz_test_position (WZ_RULE_FREESTYLE, "");

      for (guint k = 0; k < points->len; k++)
        wz_position_replay (&position, WZ_BLACK, g_array_index (points, WzPoint, k));
      g_assert_false (wz_position_is_over (&position));
    }
}

static void
test_overlines (void)
{
  const char *black = "d8 a1 e8 a3 f8 a5 h8 a7 i8 a9 g8";
  const char *white = "a1 d8 a3 e8 a5 f8 a7 h8 a9 i8 a11 g8";

  g_assert_cmpint (result_of (WZ_RULE_FREESTYLE, black), ==, WZ_RESULT_BLACK);
  g_assert_cmpint (result_of (WZ_RULE_STANDARD, black), ==, WZ_RESULT_NONE);
  g_assert_cmpint (wz_test_position (WZ_RULE_STANDARD, black).verdict, ==, WZ_LINE_TOO_LONG);
  g_assert_cmpint (result_of (WZ_RULE_RENJU, black), ==, WZ_RESULT_WHITE);
  g_assert_cmpint (wz_test_position (WZ_RULE_RENJU, black).foul, ==, WZ_FORBIDDEN_OVERLINE);
  g_assert_cmpint (result_of (WZ_RULE_RENJU, white), ==, WZ_RESULT_WHITE);
  g_assert_cmpint (result_of (WZ_RULE_STANDARD, white), ==, WZ_RESULT_NONE);
  g_assert_cmpint (result_of (WZ_RULE_CARO, black), ==, WZ_RESULT_NONE);
  g_assert_cmpint (result_of (WZ_RULE_CARO_OVERLINE, "d8 c8 e8 j8 f8 a5 h8 a7 i8 a9 g8"), ==,
                   WZ_RESULT_BLACK);
  /* Six on one line and exactly five on another. */
  for (WzRule rule = WZ_RULE_STANDARD; rule <= WZ_RULE_CARO; rule++)
    g_assert_cmpint (
        result_of (rule, "d8 a1 e8 a3 f8 a5 h8 a7 i8 a9 g9 a11 g10 a13 g11 a15 g12 c1 g8"), ==,
        WZ_RESULT_BLACK);
}

static void
test_caro (void)
{
  g_assert_cmpint (wz_test_position (WZ_RULE_CARO, "d8 c8 e8 i8 f8 a1 g8 a3 h8").verdict, ==,
                   WZ_LINE_BLOCKED);
  g_assert_cmpint (result_of (WZ_RULE_CARO, "d8 c8 e8 i8 f8 a1 g8 a3 h8"), ==, WZ_RESULT_NONE);
  g_assert_cmpint (result_of (WZ_RULE_CARO, "d8 c8 e8 j8 f8 a1 g8 a3 h8"), ==, WZ_RESULT_BLACK);
  g_assert_cmpint (result_of (WZ_RULE_CARO, "a8 f8 b8 o1 c8 o3 d8 o5 e8"), ==, WZ_RESULT_BLACK);
}

static void
test_full_board (void)
{
  WzPosition position;

  wz_position_init (&position, 5, WZ_RULE_FREESTYLE, WZ_OPENING_FREE);
  wz_test_play (&position,
                "a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5");
  g_assert_false (wz_position_is_over (&position));
  wz_test_play (&position, "e5");
  g_assert_cmpint (position.outcome.result, ==, WZ_RESULT_DRAW);
}

static void
test_refusals (void)
{
  WzPosition position = wz_test_position (WZ_RULE_FREESTYLE, "h8 a1 i8 a2 j8 a3 k8 a4");

  assert_refused (&position, wz_test_point ("h8"), WZ_RULES_ERROR_OCCUPIED);
  assert_refused (&position, wz_test_point ("p1"), WZ_RULES_ERROR_OUTSIDE);
  assert_refused (&position, wz_test_point ("a16"), WZ_RULES_ERROR_OUTSIDE);
  assert_refused (&position, WZ_PASS, WZ_RULES_ERROR_NO_PASS);
  wz_test_play (&position, "l8");
  assert_refused (&position, wz_test_point ("a5"), WZ_RULES_ERROR_GAME_OVER);

  position = wz_test_position (WZ_RULE_FREESTYLE, "h8");
  wz_position_replay (&position, WZ_WHITE, wz_test_point ("h8"));
  g_assert_cmpint (wz_board_get (&position.board, wz_test_point ("h8")), ==, WZ_BLACK);
  assert_refused (&position, wz_test_point ("a1"), WZ_RULES_ERROR_BROKEN);
}

static void
test_passing (void)
{
  WzPosition position = wz_test_position (WZ_RULE_RENJU, "h8 h9");

  assert_refused (&position, WZ_PASS, WZ_RULES_ERROR_NO_PASS);
  wz_test_play (&position, "i9 pass a1 pass");
  g_assert_false (wz_position_is_over (&position));
  wz_test_play (&position, "pass");
  g_assert_cmpint (position.outcome.end, ==, WZ_END_PASSES);
}

static void
test_notation (void)
{
  WzPoint point;

  g_assert_true (wz_point_parse ("Ｉ１２", 15, &point));
  g_assert_cmpstr (wz_point_name (point), ==, "i12");
  g_assert_true (wz_point_parse ("a99999999999999999999", 15, &point));
  g_assert_cmpint (point, ==, WZ_NO_POINT);
  g_assert_false (wz_point_parse ("h8x", 15, &point));
  g_assert_false (wz_point_parse ("\xff"
                                  "8",
                                  15, &point));
  g_assert_cmpstr (
      wz_point_name (wz_point_transform (wz_test_point ("a6"), 6, WZ_SYMMETRY_CLOCKWISE)), ==,
      "f6");
  for (WzSymmetry symmetry = 0; symmetry < WZ_N_SYMMETRIES; symmetry++)
    g_assert_cmpint (wz_point_transform (wz_point_transform (wz_point (1, 4), 15, symmetry), 15,
                                         wz_symmetry_inverse (symmetry)),
                     ==, wz_point (1, 4));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lines/five-everywhere", test_five_everywhere);
  g_test_add_func ("/lines/no-five", test_no_five);
  g_test_add_func ("/lines/overlines", test_overlines);
  g_test_add_func ("/lines/caro", test_caro);
  g_test_add_func ("/lines/full-board", test_full_board);
  g_test_add_func ("/lines/refusals", test_refusals);
  g_test_add_func ("/lines/passing", test_passing);
  g_test_add_func ("/lines/notation", test_notation);
  return g_test_run ();
}
