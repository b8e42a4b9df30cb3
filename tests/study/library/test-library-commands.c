/* The commands merge and worksheet, and the filters of find. */
#include "wz-library-test.h"

#define GAMES                                                                                      \
  "(;PB[Ann Lee]PW[Bo]DT[2018-05-04]RE[B+]RU[Soosyrv-8];B[hh];W[hg];B[ig])"                        \
  "(;PB[Bo]PW[Ann Lee]DT[2019]RE[B+]RU[renju];B[hh];W[hg];B[gg])"                                  \
  "(;PB[Anna Sõber]PW[曹冬]DT[2020.1.2]RE[0]RU[renju]WZO[soosyrv-8];B[hh];W[ig])"               \
  "(;PB[Bob]PW[Bo];B[hh])"

static gint64
number_in (WzTestRun *finished, const char *member)
{
  g_autoptr (WzTestRun) run = finished;
  g_autoptr (JsonObject) json = wz_test_run_json (run);

  return json_object_get_int_member (json, member);
}

static void
assert_fails (WzTestRun *finished, int status, const char *message)
{
  g_autoptr (WzTestRun) run = finished;

  g_assert_cmpint (run->status, ==, status);
  wz_assert_contains (run->err, message);
}

#define FIND(...) WZ_TEST_CLI (NULL, "find", "--moves", "h8", "--in", path, "--json", __VA_ARGS__)

static void
test_filters (void)
{
  g_autofree char *path = wz_test_put ("games.sgf", GAMES);
  g_autoptr (WzTestRun) text =
      WZ_TEST_CLI (NULL, "find", "--moves", "h8", "--in", path, "--player", "lee");

  g_assert_cmpint (number_in (FIND ("--player", "bo"), "games"), ==, 3);
  g_assert_cmpint (number_in (FIND ("--player", "Ann"), "games"), ==, 2);
  g_assert_cmpint (number_in (FIND ("--player", "Lee, Ann", "--colour", "white"), "games"), ==, 1);
  g_assert_cmpint (number_in (FIND ("--player", "sober"), "draw"), ==, 1);
  g_assert_cmpint (number_in (FIND ("--player", "曹", "--colour", "black"), "games"), ==, 0);
  g_assert_cmpint (number_in (FIND ("--since", "2018-05-04"), "games"), ==, 3);
  g_assert_cmpint (number_in (FIND ("--since", "2019年6月"), "games"), ==, 2);
  g_assert_cmpint (number_in (FIND ("--since", "20180505", "--until", "2020/1/1"), "games"), ==, 1);
  g_assert_cmpint (number_in (FIND ("--opening-rule", "soosyrv-8"), "games"), ==, 2);
  wz_assert_contains (text->out, "Kagetsu · 1 game\tAs White: won 0, lost 1, drawn 0");
  assert_fails (FIND ("--since", "2019-02-30"), 2, "is no date");
  assert_fails (FIND ("--since", "04/05/2019"), 2, "is no date");
  assert_fails (FIND ("--colour", "black"), 2, "--player");
  assert_fails (FIND ("--player", "Cy"), 0, "No player is called");
}

static void
test_merge (void)
{
  g_autofree char *games = wz_test_put ("games.sgf", GAMES);
  g_autofree char *noted = wz_test_put ("noted.sgf", "(;B[hh];W[hg]C[注释]LB[aa:A])");
  g_autofree char *small = wz_test_put ("small.sgf", "(;SZ[9];B[aa])");
  g_autofree char *out = wz_test_put ("out.lib", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (out);
  g_autoptr (WzCollection) merged = NULL;

  g_assert_cmpint (
      number_in (WZ_TEST_CLI (NULL, "merge", games, "--turn", "--out", out, "--json"), "nodes"), ==,
      4);
  g_assert_cmpint (
      number_in (WZ_TEST_CLI (NULL, "merge", games, noted, "--out", out, "--json"), "nodes"), ==,
      5);
  assert_fails (WZ_TEST_CLI (NULL, "merge", games, small, "--out", out), 1, "small.sgf");
  assert_fails (WZ_TEST_CLI (NULL, "merge", games, "--out", "out.psq"), 2, ".lib");
  merged = wz_formats_read_file (file, NULL, NULL);
  g_assert_cmpstr (lines_of (wz_collection_game (merged, 0)), ==, "h8 h9 i9, h8 h9 g9, h8 i9");
  g_assert_cmpstr (wz_record_get (wz_collection_game (merged, 0), 2, "C"), ==, "注释");
  g_assert_cmpstr (wz_record_get (wz_collection_game (merged, 0), 2, "LB"), ==, "aa:A");
}

static void
test_worksheet (void)
{
  g_autofree char *path = wz_test_put (
      "problems.sgf",
      "(;AB[gh][hh][ih]AW[aa][ac][ae]PL[B])(;AB[aa]AW[bb];W[cc])(;AB[hh]WZK[pick])" GAMES);
  g_autofree char *out = wz_test_put ("out.pdf", NULL);
  g_autofree char *data = NULL;

  g_assert_cmpint (number_in (WZ_TEST_CLI (NULL, "worksheet", path, out, "--json"), "pages"), ==,
                   2);
  g_assert_cmpint (
      number_in (WZ_TEST_CLI (NULL, "worksheet", path, out, "--per-page", "7", "--json"), "pages"),
      ==, 1);
  g_assert_cmpint (number_in (WZ_TEST_CLI (NULL, "worksheet", path, out, "--answers", "--to", "3",
                                           "--time", "60000", "--json"),
                              "answers"),
                   ==, 2);
  g_assert_true (g_file_get_contents (out, &data, NULL, NULL));
  g_assert_true (g_str_has_prefix (data, "%PDF"));
  assert_fails (WZ_TEST_CLI (NULL, "worksheet", path, out, "--per-page", "13"), 2, "--per-page");
  assert_fails (WZ_TEST_CLI (NULL, "worksheet", path, path), 2, ".pdf");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/library-commands/filters", test_filters);
  g_test_add_func ("/library-commands/merge", test_merge);
  g_test_add_func ("/library-commands/worksheet", test_worksheet);
  return g_test_run ();
}
