#include "game/players/wz-dialogue.h"
#include "game/players/wz-engine-log.h"
#include "support/wz-test.h"

static char *
ask (WzDialogue *dialogue, const WzQuestion *question)
{
  GString *commands = g_string_new (NULL);

  g_assert_true (wz_dialogue_ask (dialogue, question, commands));
  return g_strdelimit (g_string_free (commands, FALSE), "\n", ';');
}

static char *
ask_turn (WzDialogue *dialogue, const WzTurn *turn)
{
  WzQuestion question;

  g_assert_true (wz_question_init (&question, turn, &(WzLimits){ .time_ms = 500, .n_threads = 1 }));
  return ask (dialogue, &question);
}

static void
assert_says (WzDialogue *dialogue, const WzTurn *turn, const char *expected)
{
  g_autofree char *commands = ask_turn (dialogue, turn);

  g_assert_cmpstr (commands, ==, expected);
}

/* Takes in lines that are separated by semicolons, and returns what the last one meant. */
static WzHeard
hear (WzDialogue *dialogue, const char *lines)
{
  g_auto (GStrv) each = g_strsplit (lines, ";", -1);
  WzHeard heard = WZ_HEARD_NOTHING;

  for (char **line = each; *line != NULL; line++)
    heard = wz_dialogue_hear (dialogue, *line);
  return heard;
}

/* A new engine that has answered START with @greeting, and was then told something with @ending. */
static WzDialogue
assert_first_words (const WzPosition *position, const char *greeting, const char *ending)
{
  const WzTurn turn = { .position = *position };
  g_autofree char *commands = NULL;
  WzDialogue dialogue = { 0 };

  assert_says (&dialogue, &turn, "ABOUT;START 15;");
  g_assert_cmpint (hear (&dialogue, greeting), ==, WZ_HEARD_OK);
  commands = ask_turn (&dialogue, &turn);
  g_assert_cmpstr (commands + MAX (strlen (commands), strlen (ending)) - strlen (ending), ==,
                   ending);
  return dialogue;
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

  /* Few engines take a pass in TURN, so the engine is given the board anew. */
  wz_test_play (&turn.position, "i8 pass");
  assert_says (&dialogue, &turn, "START 15;");
}

static void
test_detail (void)
{
  const WzPosition empty = wz_test_position (WZ_RULE_FREESTYLE, "");

  assert_first_words (&empty, "name=\"Other\";OK", "INFO time_left 2147483647;BEGIN;");
  assert_first_words (&empty, "name=\"Wuzi\", version=\"1\";OK", "INFO show_detail 1;BEGIN;");
}

static void
test_passes (void)
{
  static const char *const cases[][2] = {
    { "pass", ";BOARD;-1,-1,2;DONE;" },
    { "h8 a1 pass", ";BOARD;7,7,2;0,14,1;-1,-1,2;DONE;" },
    { "h8 pass", ";BOARD;7,7,1;-1,-1,2;DONE;" },
    { "h8 pass i8", ";BOARD;7,7,2;-1,-1,1;8,7,2;DONE;" },
    { "pass a1 pass b1", ";BOARD;-1,-1,1;0,14,2;-1,-1,1;1,14,2;DONE;" },
    { "h8 pass i8 a1 pass b1", ";BOARD;7,7,1;0,14,2;8,7,1;1,14,2;DONE;" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) moves = wz_test_points (cases[i][0]);
      WzPosition position = wz_test_position (WZ_RULE_RENJU, "");

      for (guint n = 0; n < moves->len; n++)
        wz_position_replay (&position, position.to_move, g_array_index (moves, WzPoint, n));
      assert_first_words (&position, "OK", cases[i][1]);
    }
}

static void
test_suggest (void)
{
  for (int knows_play = 0; knows_play < 2; knows_play++)
    {
      g_autoptr (GString) commands = g_string_new (NULL);
      WzTurn turn = { .position = wz_test_position (WZ_RULE_FREESTYLE, "") };
      WzDialogue dialogue = assert_first_words (&turn.position, "OK", "BEGIN;");

      g_assert_cmpint (hear (&dialogue, "SUGGEST 7,7"), ==, WZ_HEARD_MOVE);
      wz_dialogue_confirm (&dialogue, commands);
      g_assert_cmpstr (commands->str, ==, "PLAY 7,7\n");
      g_assert_cmpint (hear (&dialogue, knows_play ? "7,7" : "UNKNOWN"), ==, WZ_HEARD_OK);
      wz_test_play (&turn.position, "h8 a1");
      assert_says (&dialogue, &turn,
                   knows_play ? "INFO timeout_turn 500;INFO time_left 2147483647;TURN 0,14;"
                              : "START 15;");
    }
}

static void
assert_swap2 (const WzPosition *position, const char *line, const char *expected)
{
  static const char *const kinds[] = { "move", "swap", "keep", "extend" };
  g_autoptr (GString) text = g_string_new (NULL);
  WzDialogue dialogue = assert_first_words (position, "OK", "DONE;");

  g_assert_cmpint (hear (&dialogue, line), ==, *expected != '\0' ? WZ_HEARD_SWAP2 : WZ_HEARD_ERROR);
  for (int i = 0; i < dialogue.swap2.n_actions; i++)
    {
      const WzAction action = dialogue.swap2.actions[i];

      g_string_append_printf (text, "%s ",
                              action.kind == WZ_ACTION_MOVE ? wz_point_name (action.point)
                                                            : kinds[action.kind]);
    }
  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
test_swap2 (void)
{
  WzPosition position;

  wz_position_init (&position, WZ_DEFAULT_SIZE, WZ_RULE_STANDARD, WZ_OPENING_SWAP2);
  assert_swap2 (&position, "MESSAGE 1,1;7,7 8,7 0,0", "h8 i8 a15");
  assert_swap2 (&position, "7,7", "");
  assert_swap2 (&position, "7,7 8,7 15,0", "");
  assert_swap2 (&position, "UNKNOWN command", "");
  wz_test_play (&position, "h8 i8 a15");
  assert_first_words (&position, "OK", ";SWAP2BOARD;7,7;8,7;0,0;DONE;");
  assert_first_words (&position, "name=\"Rapfi\";OK", ";SWAP2BOARD;7,7,2;8,7,1;0,0,2;DONE;");
  assert_swap2 (&position, "SWAP", "swap");
  assert_swap2 (&position, "1,0", "keep b15");
  assert_swap2 (&position, "1,0 2,0", "extend b15 c15");
  wz_position_apply (&position, (WzAction){ .kind = WZ_ACTION_EXTEND });
  wz_test_play (&position, "b15 c15");
  assert_swap2 (&position, "SWAP", "keep");
  assert_swap2 (&position, "3,0", "swap d15");
  assert_swap2 (&position, "3,0 4,0", "");
}

#define BLOCK(index, depth, eval, chance, line)                                                    \
  "INFO PV " index ";INFO NUMPV 2;INFO DEPTH " depth                                               \
  ";INFO NODES 5;INFO TOTALNODES 900;INFO EVAL " eval ";INFO WINRATE " chance                      \
  ";INFO BESTLINE " line ";INFO PV DONE"

static void
test_analysis (void)
{
  const WzPosition position = wz_test_position (WZ_RULE_RENJU, "h8 i9");
  const WzPoint excluded = wz_test_point ("a15");
  g_autofree char *commands = NULL;
  WzDialogue dialogue = { 0 };
  const WzSearchResult *rated = &dialogue.report.rated;
  WzSearchRequest request;
  WzQuestion question;

  wz_search_request_init (&request, &position);
  request.n_lines = 2;
  request.excluded = &excluded;
  request.n_excluded = 1;
  wz_question_init_analysis (&question, &request);
  question.hash_mb = 2;
  g_free (ask (&dialogue, &question));
  hear (&dialogue, "MESSAGE INFO MAX_THREAD_NUM 256;OK");
  commands = ask (&dialogue, &question);
  wz_assert_contains (commands, "INFO hash_size 2048;");
  wz_assert_contains (commands,
                      "INFO show_detail 2;YXBLOCK;0,0;DONE;YXBOARD;7,7,1;8,6,2;DONE;YXNBEST 2;");

  g_assert_cmpint (hear (&dialogue, BLOCK ("0", "4", "-20", "0.25", "1,1 2,2 7,7 3,3")), ==,
                   WZ_HEARD_NOTHING);
  g_assert_cmpint (hear (&dialogue, BLOCK ("1", "4", "-M6", "0", "4,4")), ==, WZ_HEARD_LINES);
  g_assert_cmpfloat_with_epsilon (wz_score_win_chance (rated->score), 0.25, 0.005);
  g_assert_cmpint (rated->lines[0].n_pv, ==, 2);
  g_assert_cmpint (rated->lines[1].score, ==, wz_score_loss_in (6));
  g_assert_cmpuint (rated->nodes, ==, 900);

  hear (&dialogue, BLOCK ("0", "5", "9", "0.6", "1,1") ";" BLOCK ("1", "5", "9", "0.6", "1,1"));
  g_assert_cmpint (rated->depth, ==, 5);
  g_assert_cmpint (rated->n_lines, ==, 2);
  g_assert_cmpint (rated->lines[1].move, ==, wz_test_point ("e11"));
  g_assert_cmpint (hear (&dialogue, "1,1"), ==, WZ_HEARD_MOVE);

  /* The block is lifted before the engine plays again. */
  g_free (ask_turn (&dialogue, &question.turn));
  hear (&dialogue, "OK");
  g_free (commands);
  commands = ask_turn (&dialogue, &question.turn);
  wz_assert_contains (commands, "YXBLOCKRESET;BOARD;");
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
  assert_report ("depth 4 line 2 eval 50 pv g4 h4", 0, 0, "g4");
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
  g_test_add_func ("/dialogue/passes", test_passes);
  g_test_add_func ("/dialogue/suggest", test_suggest);
  g_test_add_func ("/dialogue/swap2", test_swap2);
  g_test_add_func ("/dialogue/analysis", test_analysis);
  return g_test_run ();
}
