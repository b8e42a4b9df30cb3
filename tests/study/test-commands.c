/* wuzi-cli solve and wuzi-cli review. */
#include "study/wz-study-test.h"

static void
test_solve (void)
{
  g_autoptr (WzTestRun) won =
      WZ_TEST_CLI (NULL, "solve", "--json", "--moves", "h8 g8 i8 a1 j8 o1 k9 a15 k10 o15");
  g_autoptr (WzTestRun) open =
      WZ_TEST_CLI (NULL, "solve", "--json", "--time", "20", "--moves", "h8 i9");
  g_autoptr (WzTestRun) over = WZ_TEST_CLI (NULL, "solve", "--moves", WZ_BLUNDER_GAME);
  g_autoptr (WzTestRun) trap =
      WZ_TEST_CLI (NULL, "solve", "--rule", "renju", "--moves", "h8 g6 f6 g5 f7 g4 h7 a1 g2 a3 g8");
  g_autoptr (JsonObject) win = wz_test_run_json (won);
  g_autoptr (JsonObject) unknown = wz_test_run_json (open);

  g_assert_cmpstr (json_object_get_string_member (win, "verdict"), ==, "win");
  g_assert_cmpstr (json_object_get_string_member (win, "move"), ==, "k8");
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (win, "line")), ==, 5);
  g_assert_cmpstr (json_object_get_string_member (unknown, "verdict"), ==, "unknown");
  g_assert_true (json_object_get_null_member (unknown, "move"));
  wz_assert_contains (over->out, "Black wins");
  wz_assert_contains (trap->out, "Black cannot block at g7: double three.");
}

static void
test_review (void)
{
  g_autoptr (WzTestRun) run =
      WZ_TEST_CLI (NULL, "review", "--json", "--time", "20", "--moves", WZ_BLUNDER_GAME);
  g_autoptr (WzTestRun) text =
      WZ_TEST_CLI (NULL, "review", "--time", "20", "--moves", WZ_BLUNDER_GAME);
  g_autoptr (JsonObject) review = wz_test_run_json (run);
  JsonArray *moves = json_object_get_array_member (review, "moves");
  JsonObject *blunder = json_array_get_object_element (moves, 5);

  g_assert_cmpuint (json_array_get_length (moves), ==, 9);
  g_assert_cmpstr (json_object_get_string_member (blunder, "move"), ==, "a1");
  g_assert_cmpstr (json_object_get_string_member (blunder, "verdict"), ==, "blunder");
  g_assert_true (g_str_has_suffix (json_object_get_string_member (blunder, "best"), "8"));
  g_assert_cmpfloat (json_object_get_double_member (blunder, "win_chance"), ==, 0);
  wz_assert_contains (text->out, "This leaves the open three h8–j8 unanswered");
}

static void
test_collection (void)
{
  const char *two = "(;GM[4]SZ[15];B[hh])(;GM[4]SZ[15];B[hh];W[ii])";
  g_autoptr (WzTestRun) run = WZ_TEST_CLI (two, "review", "--json", "--time", "1", "-");
  g_autoptr (WzTestRun) picked =
      WZ_TEST_CLI (two, "review", "--json", "--time", "0", "--game", "2", "-");
  g_autoptr (JsonObject) all = wz_test_run_json (run);
  g_autoptr (JsonObject) second = wz_test_run_json (picked);

  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (all, "games")), ==, 2);
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (all, "moves")), ==, 1);
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (second, "moves")), ==, 2);
}

static void
test_refusals (void)
{
  g_autoptr (WzTestRun) time = WZ_TEST_CLI (NULL, "solve", "--time", "-1", "--moves", "h8");
  g_autoptr (WzTestRun) no_game = WZ_TEST_CLI (NULL, "review");
  g_autoptr (WzTestRun) no_file = WZ_TEST_CLI (NULL, "review", "missing.sgf");

  g_assert_cmpint (time->status, ==, 2);
  g_assert_cmpint (no_game->status, ==, 2);
  g_assert_cmpint (no_file->status, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/commands/solve", test_solve);
  g_test_add_func ("/commands/review", test_review);
  g_test_add_func ("/commands/collection", test_collection);
  g_test_add_func ("/commands/refusals", test_refusals);
  return g_test_run ();
}
