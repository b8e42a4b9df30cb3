/* wuzi-cli best, bench and match. */
#include "game/players/wz-elo.h"
#include "record/formats/wz-formats.h"
#include "record/wz-replay.h"
#include "support/wz-test.h"

static JsonObject *
json_of (WzTestRun *taken)
{
  g_autoptr (WzTestRun) run = taken;

  return wz_test_run_json (run);
}

static void
assert_fails (WzTestRun *taken, int status, const char *reason)
{
  g_autoptr (WzTestRun) run = taken;

  g_assert_cmpint (run->status, ==, status);
  wz_assert_contains (run->err, reason);
}

static void
test_best (void)
{
  g_autoptr (JsonObject) win =
      json_of (WZ_TEST_CLI (NULL, "best", "--moves", "h8 g8 i8 a1 j8 a3 k8 a5", "--json"));
  g_autoptr (JsonObject) lines = json_of (WZ_TEST_CLI (
      NULL, "best", "--moves", "h8 i9 j7", "--nodes", "3000", "--lines", "3", "--json"));
  g_autoptr (JsonObject) again = json_of (WZ_TEST_CLI (
      NULL, "best", "--moves", "h8 i9 j7", "--nodes", "3000", "--lines", "3", "--json"));
  g_autoptr (JsonObject) pro = json_of (WZ_TEST_CLI (
      "(;GM[4]SZ[15]WZO[pro];B[hh];W[ii])", "best", "-", "--time", "20", "--level", "2", "--json"));
  g_autoptr (WzTestRun) text =
      WZ_TEST_CLI (NULL, "best", "--moves", "h8 a1 i8 a3 j8 a5 k8", "--depth", "5");

  g_assert_cmpstr (json_object_get_string_member (win, "move"), ==, "l8");
  g_assert_cmpint (json_object_get_int_member (win, "mate"), ==, 1);
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (lines, "lines")), ==, 3);
  g_assert_cmpint (json_object_get_int_member (lines, "nodes"), <=, 3100);
  g_assert_true (json_node_equal (json_object_get_member (lines, "lines"),
                                  json_object_get_member (again, "lines")));
  g_assert_cmpint (wz_point_distance (wz_test_point (json_object_get_string_member (pro, "move")),
                                      wz_test_point ("h8")),
                   >=, 3);
  wz_assert_contains (text->out, "Black wins in 1 move ");

  assert_fails (WZ_TEST_CLI (NULL, "best", "--moves", "h8 a1 i8 a2 j8 a3 k8 a4 l8"), 1,
                "The game is over");
  assert_fails (WZ_TEST_CLI ("(;GM[4]SZ[15]WZO[swap1];B[hh])", "best", "-"), 1, "choice");
  assert_fails (WZ_TEST_CLI (NULL, "best", "--moves", "h8", "--level", "11"), 2, "--level");
  assert_fails (WZ_TEST_CLI (NULL, "best", "--moves", "h8", "--time", "-1"), 2, "--time");
}

static void
test_best_steered (void)
{
  g_autoptr (JsonObject) only = json_of (
      WZ_TEST_CLI (NULL, "best", "--moves", "h8 h9", "--nodes", "2000", "--only", "g7，I7 a1b2",
                   "--exclude", "a1", "--lines", "20", "--distinct", "--json"));
  g_autoptr (JsonObject) grade =
      json_of (WZ_TEST_CLI (NULL, "best", "--moves", "h8 g8 i8 a1 j8 a3 k8", "--exclude", "l8",
                            "--level", "1d", "--json"));

  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (only, "lines")), ==, 2);
  g_assert_cmpint (json_object_get_int_member (grade, "mate"), ==, -1);
  assert_fails (WZ_TEST_CLI (NULL, "best", "--moves", "h8", "--only", "p1"), 2, "p1");
  assert_fails (WZ_TEST_CLI (NULL, "best", "--moves", "h8", "--only", "h8"), 1, "already");
  assert_fails (WZ_TEST_CLI (NULL, "best", "--moves", "h8", "--only", "a1", "--exclude", "a1"), 2,
                "no move");
}

static void
test_bench (void)
{
  g_autoptr (JsonObject) json = json_of (WZ_TEST_CLI (NULL, "bench", "--json"));

  g_assert_cmpint (json_object_get_int_member (json, "nodes"), >, 1000);
  g_assert_cmpint (json_object_get_int_member (json, "nps"), >, 0);
  assert_fails (WZ_TEST_CLI (NULL, "bench", "now"), 2, "now");
}

static void
test_elo (void)
{
  g_assert_cmpfloat_with_epsilon (wz_totals_elo ((WzTotals){ 75, 25, 0 }), 190.85, 0.01);
  g_assert_cmpfloat_with_epsilon (wz_totals_elo ((WzTotals){ 0, 50, 50 }), -190.85, 0.01);
  g_assert_cmpfloat_with_epsilon (wz_totals_elo_error ((WzTotals){ 500, 500, 0 }), 21.56, 0.01);
  g_assert_cmpfloat_with_epsilon (wz_totals_elo_error ((WzTotals){ 250, 250, 500 }), 15.24, 0.01);
  g_assert_cmpfloat_with_epsilon (wz_totals_elo ((WzTotals){ 10, 0, 0 }), 528.89, 0.01);
  g_assert_cmpfloat (wz_totals_elo_error ((WzTotals){ 0, 0, 4 }), >, 50);

  /* Without draws the exact ratio is 550 ln (2p) + 450 ln (2 - 2p), with p the score at 10 Elo. */
  g_assert_cmpfloat_with_epsilon (wz_totals_log_likelihood_ratio ((WzTotals){ 550, 450, 0 }, 0, 10),
                                  2.464, 0.03);
}

static WzCollection *
read_games (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  WzCollection *games = wz_formats_read_file (file, NULL, NULL);

  g_assert_nonnull (games);
  return games;
}

static void
test_match (void)
{
  g_autofree char *openings = wz_test_put ("openings.txt", "# even\r\nc3d4e3\r\n\r\nf6 g7\r\n");
  g_autofree char *saved = wz_test_put ("games.sgf", NULL);
  g_autoptr (JsonObject) json = json_of (WZ_TEST_CLI (
      NULL, "match", "1", "level:7", "--games", "6", "--jobs", "3", "--rule", "renju", "--size",
      "11", "--openings", openings, "--save", saved, "--seed", "1", "--json"));
  g_autoptr (WzCollection) games = read_games (saved);
  int n_won = 0;

  g_assert_cmpuint (games->games->len, ==, 6);
  for (guint i = 0; i < 6; i++)
    {
      const WzRecord *record = wz_collection_game (games, i);
      const WzStone strong = i % 2 == 0 ? WZ_WHITE : WZ_BLACK;
      WzPosition position;

      wz_record_position (record, wz_record_line_end (record, WZ_ROOT), &position);
      g_assert_cmpstr (wz_record_get_player (record, strong), ==, "Wuzi 7");
      g_assert_cmpint (position.numbers[wz_test_point (i / 2 == 1 ? "f6" : "c3")], ==, 1);
      g_assert_cmpint (position.rule, ==, WZ_RULE_RENJU);
      g_assert_cmpint (position.board.size, ==, 11);
      n_won += position.outcome.result == (WzResult) strong;
    }
  g_assert_cmpint (json_object_get_int_member (json, "losses"), ==, n_won);
  g_assert_cmpfloat (json_object_get_double_member (json, "elo"), <, -100);
  g_assert_cmpfloat (json_object_get_double_member (json, "error"), >, 0);
}

static void
test_set_up_opening (void)
{
  g_autofree char *even = wz_test_put ("even.sgf", "(;GM[4]AB[aa][ca]AW[ba];W[da])");
  g_autofree char *odd = wz_test_put ("odd.sgf", "(;GM[4]AB[aa][ca])");
  g_autofree char *saved = wz_test_put ("set-up.sgf", NULL);
  g_autofree char *text = NULL;

  json_object_unref (json_of (WZ_TEST_CLI (NULL, "match", "1", "1", "--games", "1", "--openings",
                                           even, "--save", saved, "--json")));
  g_assert_true (g_file_get_contents (saved, &text, NULL, NULL));
  g_assert_true (g_regex_match_simple (";B\\[aa]\\s*;W\\[ba]\\s*;B\\[ca]\\s*;W\\[da]", text, 0, 0));
  assert_fails (WZ_TEST_CLI (NULL, "match", "1", "1", "--openings", odd), 1, "opening 1");
}

static void
test_sprt (void)
{
  g_autoptr (JsonObject) better = json_of (WZ_TEST_CLI (NULL, "match", "5", "1", "--sprt", "0,100",
                                                        "--seed", "1", "--jobs", "1", "--json"));
  g_autoptr (JsonObject) worse = json_of (WZ_TEST_CLI (NULL, "match", "1", "5", "--sprt", "0,100",
                                                       "--seed", "1", "--jobs", "1", "--json"));

  g_assert_cmpstr (json_object_get_string_member (better, "sprt"), ==, "H1");
  g_assert_cmpstr (json_object_get_string_member (worse, "sprt"), ==, "H0");
  g_assert_cmpint (json_object_get_int_member (better, "games"), <, 200);
}

static char *
fake_engine_with (const char *fault)
{
  g_autofree char *quoted = g_shell_quote (
      g_test_get_filename (G_TEST_BUILT, "tests", "game", "players", "fake-engine", NULL));

  return g_strconcat (quoted, " ", fault, NULL);
}

static void
test_engine_dies (void)
{
  g_autofree char *dying = fake_engine_with ("crash 3");
  g_autofree char *saved = wz_test_put ("games.sgf", NULL);
  g_autoptr (WzTestRun) run = WZ_TEST_CLI (
      NULL, "match", g_test_get_filename (G_TEST_BUILT, "pbrain-wuzi", NULL), dying, "--games",
      "10", "--nodes", "200", "--jobs", "1", "--seed", "1", "--save", saved);
  g_autoptr (WzCollection) games = read_games (saved);
  const WzRecord *third = wz_collection_game (games, 2);

  g_assert_cmpint (run->status, ==, 0);
  wz_assert_contains (run->out, "Won 10, lost 0, drawn 0");
  wz_assert_contains (run->err, "Game 3 was forfeited: fake-engine crashed");
  g_assert_null (strstr (run->err, "Game 4"));
  g_assert_cmpuint (games->games->len, ==, 10);
  g_assert_cmpstr (wz_record_get (third, WZ_ROOT, "RE"), ==, "B+F");
  wz_assert_contains (wz_record_get (third, wz_record_line_end (third, WZ_ROOT), "C"), "crashed");
}

static WzPosition
last_position (const WzRecord *record)
{
  WzPosition position;

  wz_record_position (record, wz_record_line_end (record, WZ_ROOT), &position);
  return position;
}

/* The result counts for the player, whatever colours were swapped. */
static void
test_opening_rule (void)
{
  g_autofree char *stones = wz_test_put ("stones.txt", "f6 a1 g6\n");
  g_autofree char *saved = wz_test_put ("games.sgf", NULL);
  g_autoptr (JsonObject) json = json_of (WZ_TEST_CLI (
      NULL, "match", "7", "1", "--games", "4", "--size", "11", "--opening", "swap", "--openings",
      stones, "--clock", "600+1", "--save", saved, "--seed", "1", "--json"));
  g_autoptr (WzCollection) games = read_games (saved);
  int n_won = 0;

  for (guint i = 0; i < 4; i++)
    {
      const WzRecord *record = wz_collection_game (games, i);
      const WzPosition position = last_position (record);

      g_assert_true (position.swapped);
      g_assert_cmpstr (wz_record_get_player (record, WZ_BLACK), ==,
                       i % 2 == 0 ? "Wuzi 1" : "Wuzi 7");
      n_won += position.outcome.result == (i % 2 == 0 ? WZ_RESULT_WHITE : WZ_RESULT_BLACK);
    }
  g_assert_cmpint (json_object_get_int_member (json, "wins"), ==, n_won);
  assert_fails (WZ_TEST_CLI (NULL, "match", "1", "1", "--opening", "rif", "--openings", stones), 1,
                "opening 1");
  assert_fails (WZ_TEST_CLI (NULL, "match", "1", "1", "--opening", "x"), 2, "soosyrv-8");
  assert_fails (WZ_TEST_CLI (NULL, "match", "1", "1", "--clock", "soon"), 2, "300+5");
}

static void
test_renju_starts (void)
{
  static const char *const rules[] = { "free", "soosyrv-8" };
  g_autofree char *saved = wz_test_put ("games.sgf", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (JsonObject) json =
          json_of (WZ_TEST_CLI (NULL, "match", "1", "1", "--games", "3", "--rule", "renju",
                                "--opening", rules[i], "--save", saved, "--json"));
      g_autoptr (WzCollection) games = read_games (saved);

      g_assert_cmpint (json_object_get_int_member (json, "games"), ==, 3);
      for (guint game = 0; game < 3; game++)
        {
          const WzPosition position = last_position (wz_collection_game (games, game));

          g_assert_cmpint (position.numbers[wz_test_point ("h8")], ==, 1);
          g_assert_cmpstr (wz_opening_id (position.opening), ==, rules[i]);
        }
    }
}

static void
test_flag_falls (void)
{
  g_autofree char *engine = fake_engine_with ("hang");
  g_autoptr (WzTestRun) run = WZ_TEST_CLI (NULL, "match", "1", engine, "--games", "1", "--clock",
                                           "1", "--overrun", "600000");

  wz_assert_contains (run->err, "Game 1 was forfeited: fake-engine ran out of time");
  wz_assert_contains (run->out, "Won 1, lost 0");
}

static void
test_full_log (void)
{
  g_autofree char *engine = fake_engine_with ("none");
  g_autoptr (WzTestRun) run =
      WZ_TEST_CLI (NULL, "match", "3", engine, "--games", "1", "--log", "/dev/full");

  g_assert_cmpint (run->status, ==, 1);
  wz_assert_contains (run->err, "Could not write “/dev/full”");
  wz_assert_contains (run->out, "Won ");
}

/* The first game is saved at once, and the second only when the match ends. */
static void
test_hang_up (void)
{
  g_autofree char *engine = fake_engine_with ("hang 3");
  g_autofree char *saved = wz_test_put ("games.sgf", NULL);
  g_autoptr (GSubprocess) wuzi = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, g_test_get_filename (G_TEST_BUILT, "wuzi-cli", NULL),
      "match", "3", engine, "--jobs", "1", "--time", "3600000", "--log", "/dev/stdout", "--save",
      saved, NULL);
  g_autoptr (GDataInputStream) log = g_data_input_stream_new (g_subprocess_get_stdout_pipe (wuzi));
  g_autoptr (WzCollection) games = NULL;

  for (int n_starts = 0; n_starts < 3;)
    {
      g_autofree char *line = g_data_input_stream_read_line (log, NULL, NULL, NULL);

      g_assert_nonnull (line);
      n_starts += strstr (line, "START") != NULL;
    }
  g_subprocess_send_signal (wuzi, SIGHUP);
  g_assert_true (g_subprocess_wait_check (wuzi, NULL, NULL));
  games = read_games (saved);
  g_assert_cmpuint (games->games->len, ==, 2);
}

static void
test_match_refusals (void)
{
  g_autofree char *taken = wz_test_put ("taken.txt", "h8i9\nh8h8\n");
  g_autofree char *empty = wz_test_put ("empty.txt", "");
  g_autofree char *won =
      wz_test_put ("won.sgf", "(;GM[4];B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd];B[ae])");

  assert_fails (WZ_TEST_CLI (NULL, "match", "1"), 2, "two engines");
  assert_fails (WZ_TEST_CLI (NULL, "match", "1", "11"), 2, "from 1 to 10");
  assert_fails (WZ_TEST_CLI (NULL, "match", "1", "2", "--time", "5,x"), 2, "--time");
  assert_fails (WZ_TEST_CLI (NULL, "match", "1", "2", "--sprt", "5"), 2, "--sprt");
  assert_fails (WZ_TEST_CLI (NULL, "match", "1", "/no/such"), 1, "/no/such");
  assert_fails (WZ_TEST_CLI (NULL, "match", "1", "2", "--openings", taken), 1, "opening 2");
  assert_fails (WZ_TEST_CLI (NULL, "match", "1", "2", "--openings", empty), 1, "no openings");
  assert_fails (WZ_TEST_CLI (NULL, "match", "1", "2", "--openings", won), 1, "The game is over");
  assert_fails (WZ_TEST_CLI (NULL, "match", "1", "2", "--games", "1000000", "--jobs", "2", "--save",
                             "/no/such/games.sgf"),
                1, "games.sgf");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/commands/best-steered", test_best_steered);
  g_test_add_func ("/commands/best", test_best);
  g_test_add_func ("/commands/bench", test_bench);
  g_test_add_func ("/commands/elo", test_elo);
  g_test_add_func ("/commands/match", test_match);
  g_test_add_func ("/commands/set-up-opening", test_set_up_opening);
  g_test_add_func ("/commands/sprt", test_sprt);
  g_test_add_func ("/commands/engine-dies", test_engine_dies);
  g_test_add_func ("/commands/opening-rule", test_opening_rule);
  g_test_add_func ("/commands/renju-starts", test_renju_starts);
  g_test_add_func ("/commands/flag-falls", test_flag_falls);
  g_test_add_func ("/commands/full-log", test_full_log);
  g_test_add_func ("/commands/hang-up", test_hang_up);
  g_test_add_func ("/commands/match-refusals", test_match_refusals);
  return wz_test_run_with_data_folder ();
}
