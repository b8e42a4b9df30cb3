#include "support/wz-test.h"

#define BLACK_WINS "h8\na1\ni8\na2\nj8\na3\nk8\na4\nl8\n"

static guint
count (const char *text, const char *part)
{
  g_auto (GStrv) pieces = g_strsplit (text, part, -1);

  return g_strv_length (pieces) - 1;
}

static void
test_whole_game (void)
{
  g_autoptr (WzTestRun) run = WZ_TEST_CLI (BLACK_WINS "c3\nundo\nredo\n", "play");

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpstr (run->err, ==, "");
  wz_assert_contains (run->out, " 8  .  .  .  .  .  .  .  X  X  X  X [X] .  .  .  8\n");
  wz_assert_contains (run->out, "The game is over");
  g_assert_cmpuint (count (run->out, "Black wins"), ==, 2);
  g_assert_cmpuint (count (run->out, "White to move"), ==, 4);
}

static void
test_draw (void)
{
  g_autofree char *moves = g_strdelimit (
      g_strdup ("a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5"), " ",
      '\n');
  g_autoptr (WzTestRun) run = WZ_TEST_CLI (moves, "play", "--size", "5");

  wz_assert_contains (run->out, "Draw. The board is full");
}

static void
test_ways_to_type (void)
{
  g_autoptr (WzTestRun) run =
      WZ_TEST_CLI ("\xef\xbb\xbf H8 \r\n\n2 3\r\n4,5\n６，７\n９　１０\nｋ１１\n", "play");
  g_autoptr (WzTestRun) from_1 = WZ_TEST_CLI ("1 2\n0 0\n15 15\n", "play", "--labels", "1");
  g_autoptr (WzTestRun) from_0 = WZ_TEST_CLI ("0 1\n15 0\n-1 0\n", "play", "--labels", "0");

  for (const char *const *move =
           (const char *const[]){ "1: h8", "2: c2", "3: e4", "4: g6", "5: j9", "6: k11", NULL };
       *move != NULL; move++)
    wz_assert_contains (run->out, *move);
  wz_assert_contains (from_1->out, " 1  . [X] . ");
  wz_assert_contains (from_1->out, "[O]15\n");
  g_assert_cmpuint (count (from_1->out, "outside the board"), ==, 1);
  wz_assert_contains (from_0->out, " 0  . [X] . ");
  g_assert_cmpuint (count (from_0->out, "outside the board"), ==, 2);
}

static void
test_bad_input (void)
{
  g_autoptr (WzTestRun) run = WZ_TEST_CLI (
      "h8\nh8\nz1\n99999999999999999999 1\nhello\n\xff\xfe\n1 2 3\nredo\nload /no/such/file\nsave\nquit\ni9\n",
      "play");

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpuint (count (run->out, "already a stone"), ==, 1);
  g_assert_cmpuint (count (run->out, "outside the board"), ==, 2);
  g_assert_cmpuint (count (run->out, "neither a point nor a command"), ==, 3);
  g_assert_cmpuint (count (run->out, "White to move"), ==, 10);
  g_assert_null (strstr (run->out, "Move 2"));
}

static void
test_save_and_load (void)
{
  g_autofree char *path = wz_test_put ("我的 对局.sgf", NULL);
  g_autofree char *saving = g_strdup_printf ("h8\ni9\nresign\nsave %s\n", path);
  g_autofree char *loading = g_strdup_printf ("load \"%s\"\nundo\nundo\nhelp\n", path);
  g_autoptr (WzTestRun) first = NULL;
  g_autoptr (WzTestRun) second = NULL;

  first = WZ_TEST_CLI (saving, "play", "--black", "张三");
  second = WZ_TEST_CLI (loading, "play");
  wz_assert_contains (first->out, "Saved as “我的 对局.sgf”");
  wz_assert_contains (second->out, "White wins. Black resigned");
  wz_assert_contains (second->out, "张三");
  wz_assert_contains (second->out, "Move 1: h8");
  wz_assert_contains (second->out, "take back the last move");
}

static void
test_saving_loses_nothing (void)
{
  g_autofree char *path = wz_test_put ("games.sgf", "(;GM[4];B[aa])(;GM[4];B[bb])");
  g_autofree char *input = g_strdup_printf ("j9\nsave %s\n", path);
  g_autoptr (WzTestRun) own = NULL;
  g_autoptr (WzTestRun) other = NULL;
  g_autofree char *text = NULL;

  own = WZ_TEST_CLI (input, "play", path, "--game", "2");
  other = WZ_TEST_CLI (input, "play");
  wz_assert_contains (own->out, "Saved as");
  wz_assert_contains (other->out, "Type the same again to replace it");
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  wz_assert_contains (text, "B[aa]");
  wz_assert_contains (text, "B[bb];W[jg]");
}

static void
test_rules_and_openings (void)
{
  g_autoptr (WzTestRun) renju =
      WZ_TEST_CLI ("h8\n", "play", "--rule", "renju", "--moves", "g8 a1 i8 a3 h7 a5 h9 a7");
  g_autoptr (WzTestRun) standard = WZ_TEST_CLI ("g8\n", "play", "--rule", "standard", "--moves",
                                                "d8 a1 e8 a3 f8 a5 h8 a7 i8 a9");
  g_autoptr (WzTestRun) opening =
      WZ_TEST_CLI ("h8\nh9\ni9\n2\nblack\ng7\nj8\nj10\nj8\na1\n", "play", "--rule", "renju",
                   "--opening", "yamaguchi", "--clock", "600");

  wz_assert_contains (renju->out, "X  #  X");
  wz_assert_contains (renju->out, "That move is forbidden: Double three");
  wz_assert_contains (standard->out, "it must be exactly five");
  wz_assert_contains (opening->out, "Kagetsu");
  wz_assert_contains (opening->out, "Move 6: a1");
}

static void
test_computer (void)
{
  g_autoptr (WzTestRun) against = WZ_TEST_CLI ("h8\nundo\n", "play", "--level", "1");
  g_autoptr (WzTestRun) both =
      WZ_TEST_CLI (NULL, "play", "--computer", "both", "--level", "1", "--size", "5");

  g_assert_cmpuint (count (against->out, "Move 2: "), ==, 1);
  g_assert_cmpuint (count (against->out, "Move 1: "), ==, 1);
  wz_assert_contains (both->out, "Move 9: ");
}

static void
test_languages (void)
{
  static const char *const environments[][3] = { { "LC_ALL=C", "LANGUAGE=zh_CN" },
                                                 { "LC_ALL=C.UTF-8", "LANGUAGE=zh_CN" },
                                                 { "LC_ALL=zh_CN.UTF-8", "LANGUAGE" },
                                                 { "LC_ALL=zh_SG.UTF-8", "LANGUAGE" } };
  g_autoptr (WzTestRun) traditional = WZ_TEST_CLI ("h8\nh8\n悔棋\n", "--language", "zh_TW", "play");

  for (gsize i = 0; i < G_N_ELEMENTS (environments); i++)
    {
      g_autoptr (WzTestRun) run = wz_test_run ((const char *const[]){ "wuzi-cli", "play", NULL },
                                               environments[i], "h8\nh8\n16 1\n");

      wz_assert_contains (run->out, "该位置已有棋子");
      wz_assert_contains (run->out, "落子位置超出棋盘范围");
    }
  wz_assert_contains (traditional->out, "該位置已有棋子");
  g_assert_cmpuint (count (traditional->out, "輪到黑方"), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/play/whole-game", test_whole_game);
  g_test_add_func ("/play/draw", test_draw);
  g_test_add_func ("/play/ways-to-type", test_ways_to_type);
  g_test_add_func ("/play/bad-input", test_bad_input);
  g_test_add_func ("/play/save-and-load", test_save_and_load);
  g_test_add_func ("/play/rules-and-openings", test_rules_and_openings);
  g_test_add_func ("/play/saving-loses-nothing", test_saving_loses_nothing);
  g_test_add_func ("/play/computer", test_computer);
  g_test_add_func ("/play/languages", test_languages);
  return g_test_run ();
}
