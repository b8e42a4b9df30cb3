#include "support/wz-test.h"

static void
assert_status (WzTestRun *taken, int status, const char *cause)
{
  g_autoptr (WzTestRun) run = taken;

  g_assert_cmpint (run->status, ==, status);
  g_assert_cmpstr (run->out, ==, "");
  wz_assert_contains (run->err, cause);
}

static void
test_json (void)
{
  g_autoptr (WzTestRun) run =
      WZ_TEST_CLI ("(;GM[4];B[aa])(;GM[4]SZ[9]PB[\"张\\]]RE[W+R];B[ee](;W[])(;W[aa]))",
                   "--language=zh_CN", "info", "-", "--game", "2", "--json");

  g_assert_cmpstr (
      run->out, ==,
      "{\"format\":\"sgf\",\"games\":2,\"nodes\":4,\"size\":9,\"rule\":\"freestyle\","
      "\"opening_rule\":\"free\",\"opening\":null,\"moves\":[\"e5\",\"pass\"],"
      "\"black\":\"\\\"张]\",\"white\":null,\"result\":\"white\",\"to_move\":\"black\","
      "\"forbidden\":{}}\n");
}

static void
test_forbidden (void)
{
  const char *position = "(;GM[4]AB[gh][ih][hg][hi]AW[aa]PL[B])";
  g_autoptr (WzTestRun) renju = WZ_TEST_CLI (position, "info", "-", "--rule", "renju", "--json");
  g_autoptr (WzTestRun) standard =
      WZ_TEST_CLI (position, "info", "-", "--rule", "standard", "--json");

  wz_assert_contains (renju->out, "\"to_move\":\"black\",\"forbidden\":{\"h8\":\"33\"}");
  wz_assert_contains (standard->out, "\"forbidden\":{}");
}

static void
test_text (void)
{
  g_autoptr (WzTestRun) run = WZ_TEST_CLI ("(;GM[4]PB[a\033[2Jb];B[hh])", "info", "-");
  g_autoptr (WzTestRun) odd = WZ_TEST_CLI ("(;GM[4]PB[a\nWhite: \xe2\x80\xae"
                                           "b]C[c\nd];B[hh])",
                                           "info", "-");

  wz_assert_contains (odd->out, "\nBlack: a White: b\nComment: c d\n");
  wz_assert_contains (run->out, "[X]");
  wz_assert_contains (run->out, "White to move");
  g_assert_null (strchr (run->out, '\033'));
}

static void
test_refusals (void)
{
  assert_status (WZ_TEST_CLI (NULL, "info", "/no/such.sgf"), 1, "such.sgf");
  assert_status (WZ_TEST_CLI (NULL, "info", "--moves", "h8 h8"), 1, "h8");
  assert_status (WZ_TEST_CLI (NULL, "info", "--moves", "h8 p1"), 1, "p1");
  assert_status (WZ_TEST_CLI (NULL, "info", "--moves", "h8 a1 i8 a2 j8 a3 k8 a4 l8 a5"), 1,
                 "The game is over");
  assert_status (WZ_TEST_CLI ("(;GM[4];B[hh];W[i", "info", "-"), 1, "Line 1");
  assert_status (WZ_TEST_CLI ("(;GM[4];B[hh])", "info", "-", "--game", "2"), 1, "no game 2");
  assert_status (WZ_TEST_CLI ("(;GM[4]SZ[15];B[hh])", "info", "-", "--size", "7"), 1, "h8");
}

static void
test_usage (void)
{
  assert_status (WZ_TEST_CLI (NULL, "info"), 2, "Name a game");
  assert_status (WZ_TEST_CLI (NULL, "info", "a", "b"), 2, "Unexpected argument");
  assert_status (WZ_TEST_CLI (NULL, "info", "--moves", "h8", "--size", "23"), 2, "--size");
  assert_status (WZ_TEST_CLI (NULL, "info", "--moves", "h8", "--rule", "go"), 2, "Unknown rule");
  assert_status (WZ_TEST_CLI (NULL, "info", "--nonsense"), 2, "--nonsense");
  assert_status (WZ_TEST_CLI (NULL, "play", "--labels", "2"), 2, "--labels");
  assert_status (WZ_TEST_CLI (NULL, "--language", "fr", "play"), 2, "Unknown language");
  assert_status (WZ_TEST_CLI (NULL, "nonsense"), 2, "no command");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/info/json", test_json);
  g_test_add_func ("/info/forbidden", test_forbidden);
  g_test_add_func ("/info/text", test_text);
  g_test_add_func ("/info/refusals", test_refusals);
  g_test_add_func ("/info/usage", test_usage);
  return g_test_run ();
}
