#include "game/players/wz-dialogue.h"
#include "game/players/wz-engine-log.h"
#include "support/wz-test.h"

static void
assert_says (WzDialogue *dialogue, const WzTurn *turn, const char *expected)
{
  g_autoptr (GString) commands = g_string_new (NULL);

  wz_dialogue_ask (dialogue, turn, &(WzLimits){ 500, 0, 1 }, commands);
  g_assert_cmpstr (g_strdelimit (commands->str, "\n", ';'), ==, expected);
}

static void
test_commands (void)
{
  WzTurn turn = { wz_test_position (WZ_RULE_RENJU, "h8 o15 a1"),
                  { WZ_CLOCK_SUDDEN_DEATH, 60000, 0 },
                  9000 };
  WzDialogue dialogue = { 0 };

  assert_says (&dialogue, &turn, "ABOUT;START 15;");
  g_assert_cmpint (wz_dialogue_hear (&dialogue, "MESSAGE OK"), ==, WZ_HEARD_NOTHING);
  g_assert_cmpint (wz_dialogue_hear (&dialogue, "OK"), ==, WZ_HEARD_OK);
  assert_says (
      &dialogue, &turn,
      "INFO rule 4;INFO timeout_match 60000;INFO thread_num 1;INFO timeout_turn 500;INFO time_left 9000;BOARD;7,7,2;14,0,1;0,14,2;DONE;");
  g_assert_cmpint (wz_dialogue_hear (&dialogue, "DEBUG 1,1"), ==, WZ_HEARD_NOTHING);
  g_assert_cmpint (wz_dialogue_hear (&dialogue, "8, 6"), ==, WZ_HEARD_MOVE);
  g_assert_cmpint (dialogue.report.line.move, ==, wz_test_point ("i9"));
  g_assert_cmpint (wz_dialogue_hear (&dialogue, "3,3"), ==, WZ_HEARD_NOTHING);

  wz_test_play (&turn.position, "i9 b1");
  assert_says (&dialogue, &turn, "INFO timeout_turn 500;INFO time_left 9000;TURN 1,14;");
  g_assert_cmpint (wz_dialogue_hear (&dialogue, "8,7"), ==, WZ_HEARD_MOVE);

  /* The protocol has no pass, so the engine is given the board anew. */
  wz_test_play (&turn.position, "i8 pass");
  assert_says (&dialogue, &turn, "START 15;");
}

static void
test_detail (void)
{
  static const char *const names[] = { "name=\"Other\"", "name=\"Wuzi\", version=\"1\"" };
  const WzTurn turn = { .position = wz_test_position (WZ_RULE_FREESTYLE, "") };

  for (int own = 0; own < 2; own++)
    {
      g_autoptr (GString) commands = g_string_new (NULL);
      WzDialogue dialogue = { 0 };

      assert_says (&dialogue, &turn, "ABOUT;START 15;");
      wz_dialogue_hear (&dialogue, names[own]);
      wz_dialogue_hear (&dialogue, "OK");
      wz_dialogue_ask (&dialogue, &turn, &(WzLimits){ 500, 0, 1 }, commands);
      g_assert_cmpint (strstr (commands->str, "INFO show_detail 1\n") != NULL, ==, own);
    }
}

static void
test_unknown_stop (void)
{
  g_autoptr (GString) commands = g_string_new (NULL);
  WzDialogue dialogue = { .state = WZ_DIALOGUE_THINKING,
                          .position = wz_test_position (WZ_RULE_FREESTYLE, "") };

  wz_dialogue_stop (&dialogue, commands);
  g_assert_cmpint (wz_dialogue_hear (&dialogue, "ERROR unknown command"), ==, WZ_HEARD_NOTHING);
  g_assert_cmpint (wz_dialogue_hear (&dialogue, "ERROR out of memory"), ==, WZ_HEARD_ERROR);
}

static void
assert_report (const char *message, int depth, int score, const char *line)
{
  const WzPosition position = wz_test_position (WZ_RULE_FREESTYLE, "h8");
  g_autoptr (GArray) points = wz_test_points (line);
  WzEngineReport report = { 0 };

  wz_engine_report_hear (&report, message, WZ_DEFAULT_SIZE);
  wz_engine_report_finish (&report, &position, g_array_index (points, WzPoint, 0));
  g_assert_cmpint (report.depth, ==, depth);
  g_assert_cmpint (report.line.score, ==, score);
  g_assert_cmpmem (report.line.pv, report.line.n_pv * sizeof (WzPoint), points->data,
                   points->len * sizeof (WzPoint));
}

static void
test_reports (void)
{
  assert_report ("Depth 9-12 | Eval -79 | Time 12ms | G12 H12 F11", 9, -79, "g4 h4 f5");
  assert_report ("depth 4 line 1 eval +M7 nodes 20 time 0 pv g4 h4", 4, wz_score_win_in (7),
                 "g4 h4");
  assert_report ("dep 20-31 ev -M12 nd 37k", 20, wz_score_loss_in (12), "g4");
  assert_report ("DEPTH:3 VAL:99999999999 G8 G9", 3, WZ_SCORE_MAX_ESTIMATE, "g8");
  assert_report ("good luck", 0, 0, "g4");
}

static void
test_log (void)
{
  g_autoptr (WzEngineLog) log = wz_engine_log_new ();
  g_autofree char *all = NULL;
  g_autofree char *rest = NULL;
  guint64 next = 0;

  for (int i = 0; i <= WZ_ENGINE_LOG_LINES; i++)
    wz_engine_log_add (log, "E", WZ_LOG_SENT, i == 0 ? "oldest" : "newer");
  all = wz_engine_log_read (log, &next);
  g_assert_null (strstr (all, "oldest"));
  wz_engine_log_add (log, "E", WZ_LOG_RECEIVED, "\xc9\xee\xb6\xc8\033[0m");
  rest = wz_engine_log_read (log, &next);
  g_assert_true (g_regex_match_simple ("\\A[0-9:.]+ E → 深度 \\[0m\n\\z", rest, 0, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dialogue/commands", test_commands);
  g_test_add_func ("/dialogue/unknown-stop", test_unknown_stop);
  g_test_add_func ("/dialogue/reports", test_reports);
  g_test_add_func ("/dialogue/log", test_log);
  g_test_add_func ("/dialogue/detail", test_detail);
  return g_test_run ();
}
