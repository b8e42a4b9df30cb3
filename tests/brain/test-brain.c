#include "brain/wz-brain-private.h"
#include "support/wz-test.h"

typedef struct
{
  WzBrain *brain;
  GString *output;
} Fixture;

static void
collect (const char *line, gpointer output)
{
  g_string_append_printf (output, "%s%s", ((GString *) output)->len > 0 ? "\n" : "", line);
}

/* Sends lines that are separated by semicolons, and returns all that was answered. */
static const char *
tell (Fixture *f, const char *lines)
{
  g_auto (GStrv) each = g_strsplit (lines, ";", -1);

  g_string_truncate (f->output, 0);
  for (char **line = each; *line != NULL; line++)
    g_assert_true (wz_brain_handle (f->brain, *line));
  return f->output->str;
}

static void
assert_answer (Fixture *f, const char *lines, const char *pattern)
{
  g_autofree char *whole = g_strdup_printf ("\\A(%s)\\z", pattern);
  const char *answer = tell (f, lines);

  if (!g_regex_match_simple (whole, answer, 0, 0))
    g_error ("“%s” gave “%s”, not “%s”", lines, answer, pattern);
}

#define MOVE "\\d+,\\d+"

static void
set_up (Fixture *f, gconstpointer data)
{
  f->output = g_string_new (NULL);
  f->brain = wz_brain_new (collect, f->output);
  assert_answer (f, "INFO max_node 500", "");
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  wz_brain_free (f->brain);
  g_string_free (f->output, TRUE);
}

static void
test_game (Fixture *f, gconstpointer data)
{
  assert_answer (f, "ABOUT", "name=\"Wuzi\", version=\".+");
  assert_answer (f, "start 20;BEGIN", "OK\n(9|10),(9|10)");
  assert_answer (f, "TURN 19, 19", MOVE);
  assert_answer (f, "RESTART;PLAY 3,4;TURN 3,4", "OK\n3,4\nERROR .*taken");
  assert_answer (f, "TAKEBACK 3,4;TURN 3,4", "OK\n" MOVE);
  assert_answer (f, "RECTSTART 9,9;TURN 8,8", "OK\n[0-8],[0-8]");
  assert_answer (f, "START 20 20;TURN 19,19", "OK\n" MOVE);
  g_assert_false (wz_brain_handle (f->brain, "END"));
}

static void
test_bad_lines (Fixture *f, gconstpointer data)
{
  static const char *const bad[] = { "START",
                                     "START 4",
                                     "START 23",
                                     "START x",
                                     "START 99999999999999999999",
                                     "RECTSTART 15,20",
                                     "START 15 20",
                                     "START 15 15 15",
                                     "YXBLOCK;15,0;1,1;DONE",
                                     "YXSWAP2STEP2",
                                     "YXSOOSORVSTEP2;7,7;DONE",
                                     "YXSOOSORVSTEP5 0;7,7;7,6;7,5;7,8;DONE",
                                     "YXSOOSORVSTEP5 99;7,7;7,6;7,5;7,8;DONE",
                                     "YXSOOSORVSTEP6;7,7;7,6;7,5;7,8;DONE",
                                     "TURN",
                                     "TURN 7",
                                     "TURN 7,",
                                     "TURN a,b",
                                     "TURN 1,2,3",
                                     "TURN 15,0",
                                     "TURN 0,-1",
                                     "TURN 0,-9223372036854775808",
                                     "TURN 4294967303,1",
                                     "TURN 7,7",
                                     "TAKEBACK 1,1",
                                     "PLAY 7,7",
                                     "YXNBEST 0",
                                     "BOARD;1,1;2,2,2;DONE",
                                     "BOARD;1,1,4;DONE",
                                     "BOARD;1,1,1;1,1,2;DONE",
                                     "BOARD;99,1,1;junk;DONE",
                                     "SWAP2BOARD;1,1;DONE" };

  assert_answer (f, "BEGIN", "ERROR .*START.*");
  assert_answer (f, "BOARD;1,1,1;DONE", "ERROR .*START.*");
  assert_answer (f, "START 15;BEGIN", "OK\n7,7");
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    assert_answer (f, bad[i], "ERROR .+");
  assert_answer (f, "FROB 1;DONE;ENDLESS", "(UNKNOWN .+\n?){3}");
  assert_answer (f, "INFO;INFO colour blue;INFO rule x;INFO folder /a b;YXSTOP;YXHASHCLEAR", "");
  assert_answer (f, "BOARD;1,1,1;TURN 0,0", "ERROR .*DONE\n" MOVE);
  g_assert_cmpint (f->brain->position.board.n_stones, ==, 3);
}

static void
test_fields (Fixture *f, gconstpointer data)
{
  assert_answer (f, "START 15", "OK");
  assert_answer (f, "BOARD;0,0,2;0,1,2;0,2,2;0,3,2;0,9,1;1,9,1;2,9,1;3,9,1;DONE", "4,9");
  assert_answer (f, "BOARD;0,9,1;1,9,1;5,5,1;0,0,2;0,1,2;0,2,2;0,3,2;DONE", "0,4");

  /* A point that a continuous game has used up is not played, although it would win. */
  g_assert_cmpstr (tell (f, "INFO rule 2;BOARD;0,9,1;1,9,1;2,9,1;3,9,1;4,9,3;DONE"), !=, "4,9");
  assert_answer (f, "TURN 4,9", "ERROR .*taken");
}

static void
test_rules (Fixture *f, gconstpointer data)
{
  /* 3,0 makes six, and 0,9 stops the opponent's five. */
  const char *six =
      "BOARD;0,0,1;1,0,1;2,0,1;4,0,1;5,0,1;0,10,2;0,11,2;0,12,2;0,13,2;9,9,2;0,14,1;12,9,2";
  g_autofree char *as_black = g_strconcat (six, ";DONE", NULL);
  g_autofree char *as_white = g_strconcat (six, ";12,3,2;DONE", NULL);

  assert_answer (f, "INFO rule 1;START 15", "OK");
  assert_answer (f, as_black, "0,9");
  tell (f, "INFO rule 0");
  assert_answer (f, as_black, "3,0");
  tell (f, "INFO rule 4");
  assert_answer (f, as_black, "0,9");
  assert_answer (f, as_white, "3,0");

  /* Under Caro, a five that is shut at both ends does not win. */
  assert_answer (
      f,
      "INFO rule 9;BOARD;0,0,2;1,0,1;2,0,1;3,0,1;4,0,1;6,0,2;0,10,2;0,11,2;0,12,2;0,13,2;0,14,1;DONE",
      "0,[89]");
}

static void
test_forbidden (Fixture *f, gconstpointer data)
{
  assert_answer (
      f,
      "START 15;INFO rule 4;YXBOARD;6,7,1;0,0,2;8,7,1;0,2,2;7,6,1;0,4,2;7,8,1;0,6,2;DONE;YXSHOWFORBID",
      "OK\nFORBID 0707\\.");
  assert_answer (f, "INFO rule 2;YXSHOWFORBID", "FORBID \\.");
  assert_answer (f, "YXSHOWINFO;YXSHOWFORBID", "(MESSAGE .+\n)+FORBID 0707\\.");
  assert_answer (f, "YXNBEST 2",
                 "(MESSAGE (depth \\d+ line [12] eval|REALTIME) .+\n)+(?!7,7)" MOVE);
}

/* White, who has as many stones as Black, wins with an overline that is forbidden to Black. */
static void
test_passes (Fixture *f, gconstpointer data)
{
  assert_answer (f, "START 15;INFO rule 4", "OK");
  assert_answer (
      f, "BOARD;7,7,2;0,0,1;9,9,2;1,0,1;7,11,2;2,0,1;11,7,2;4,0,1;13,13,2;5,0,1;-1,-1,2;DONE",
      "3,0");
  tell (f, "YXBOARD;-1,-1,2;DONE");
  g_assert_cmpint (f->brain->position.to_move, ==, WZ_WHITE);
  tell (f, "YXBOARD;7,7,1;-1,-1,2;DONE");
  g_assert_cmpint (wz_board_get (&f->brain->position.board, wz_test_point ("h8")), ==, WZ_BLACK);
  tell (f, "YXBOARD;-1,-1,2;7,7,1;8,8,1;9,9,2;DONE");
  g_assert_cmpint (f->brain->position.to_move, ==, WZ_WHITE);
}

#define OPEN_FOUR "BOARD;1,2,1;9,9,2;2,2,1;9,11,2;3,2,1;11,9,2;4,2,1;11,12,2;DONE"

static void
test_block (Fixture *f, gconstpointer data)
{
  assert_answer (f, "START 15;YXBLOCK;0,2;DONE;START 15;" OPEN_FOUR, "OK\nOK\n5,2");
  assert_answer (f, "YXBLOCK;5,2;DONE;" OPEN_FOUR, "(?![05],2$)" MOVE);
  assert_answer (f, "YXBLOCKUNDO;0,2;DONE;" OPEN_FOUR, "0,2");
  assert_answer (f, "YXBLOCKRESET;YXBLOCK;0,2;DONE;" OPEN_FOUR, "5,2");
}

static void
test_yixin_board (Fixture *f, gconstpointer data)
{
  const char *answer;

  assert_answer (
      f, "info show_detail 3;yxshowinfo;START 15 15",
      "MESSAGE Wuzi .+\nMESSAGE INFO MAX_THREAD_NUM 64\nMESSAGE INFO MAX_HASH_SIZE 26\nOK");
  assert_answer (f, "yxquerydatabaseallt;7,7;done;yxblockpathreset", "");
  assert_answer (f, "yxblockpath;7,7;8,8;done;yxdraw;yxdbfix", "(UNKNOWN .+\n?){3}");

  /* On its board, 5,2 is in the sixth row from the top and the third column. */
  answer = tell (f, "yxblock;0,2;done;" OPEN_FOUR);
  wz_assert_contains (answer, "INFO PV 0\nINFO NUMPV 1\n");
  wz_assert_contains (answer,
                      "INFO EVAL +M1\nINFO WINRATE 1.00000\nINFO BESTLINE 5,2\nINFO PV DONE\n");
  wz_assert_contains (answer, "MESSAGE REALTIME BEST 5,2\n");
  wz_assert_contains (answer, "MESSAGE REALTIME PV c10\n");
}

#define POINT "\\d+ \\d+"

static void
test_yixin_swap2 (Fixture *f, gconstpointer data)
{
  assert_answer (f, "START 15;yxswap2step1",
                 "OK\nMESSAGE SWAP2 MOVE1 " POINT "\nMESSAGE SWAP2 MOVE2 " POINT
                 "\nMESSAGE SWAP2 MOVE3 " POINT);
  assert_answer (f, "yxboard;7,7,2;0,0,1;8,7,2;done;yxswap2step2", "MESSAGE SWAP2 SWAP1 YES");
  assert_answer (f, "yxboard;0,0,2;7,7,1;14,14,2;done;yxswap2step2", "MESSAGE SWAP2 SWAP1 NO");
  assert_answer (f, "yxboard;7,7,2;0,0,1;8,7,2;0,14,1;8,8,2;done;yxswap2step3",
                 "MESSAGE SWAP2 SWAP2 YES");
  assert_answer (f, "yxboard;0,0,2;7,7,1;14,14,2;8,7,1;0,14,2;done;yxswap2step3",
                 "MESSAGE SWAP2 SWAP2 NO");
}

static void
test_yixin_soosyrv (Fixture *f, gconstpointer data)
{
  assert_answer (
      f, "INFO rule 4;START 15;yxsoosorvstep1",
      "OK\nMESSAGE SOOSORV MOVE1 7 7\nMESSAGE SOOSORV MOVE2 [6-8] [6-8]\nMESSAGE SOOSORV MOVE3 [5-9] [5-9]");
  assert_answer (f, "yxsoosorvstep2;7,7;6,7;6,8;done", "MESSAGE SOOSORV SWAP1 (YES|NO)");
  assert_answer (f, "yxsoosorvstep3;7,7;6,7;6,8;done", "MESSAGE SOOSORV MOVE4 " POINT " [1-8]");

  /* With White's fourth stone in a corner, Black keeps the colour. */
  assert_answer (f, "yxsoosorvstep4 1;7,7;6,7;6,8;0,0;done", "MESSAGE SOOSORV SWAP2 NO");
  assert_answer (f, "yxsoosorvstep5 3;7,7;6,7;6,8;8,6;done",
                 "MESSAGE SOOSORV MOVE5 REFRESH\n(MESSAGE SOOSORV MOVE5 " POINT
                 "\n){3}MESSAGE SOOSORV MOVE5 DONE");
  assert_answer (f, "yxsoosorvstep6;7,7;6,7;6,8;8,6;7,8;14,14;7,9;done",
                 "MESSAGE SOOSORV MOVE5C 14 14");
  assert_answer (f, "yxsoosorvstep6;7,7;6,7;6,8;8,6;7,8;done", "MESSAGE SOOSORV MOVE5C 7 8");
  assert_answer (f, "START 9;yxsoosorvstep1", "OK\nERROR .*too small.*");
}

static void
test_full_board (Fixture *f, gconstpointer data)
{
  g_autoptr (GString) board = g_string_new ("START 5;BOARD");

  for (int i = 0; i < 24; i++)
    g_string_append_printf (board, ";%d,%d,%d", i % 5, i / 5, (i % 5 + i / 5 * 2) % 4 / 2 + 1);
  assert_answer (f, g_string_append (board, ";DONE")->str, "OK\n4,4");
  assert_answer (f, "BEGIN", "ERROR .*full");
}

static void
test_swap2 (Fixture *f, gconstpointer data)
{
  assert_answer (f, "START 15;SWAP2BOARD;DONE", "OK\n" MOVE " " MOVE " " MOVE);
  assert_answer (f, "SWAP2BOARD;7,7;0,0;8,7;DONE", "SWAP");
  assert_answer (f, "SWAP2BOARD;0,0;7,7;14,14;DONE", MOVE);
  assert_answer (f, "SWAP2BOARD;7,7;0,0;8,7;0,14;8,8;DONE", "SWAP");
  assert_answer (f, "SWAP2BOARD;0,0;7,7;14,14;8,7;0,14;DONE", MOVE);
}

static WzSearchRequest
request_after (Fixture *f, const char *lines)
{
  WzSearchRequest request;

  tell (f, lines);
  wz_brain_request (f->brain, &request);
  return request;
}

static void
test_limits (Fixture *f, gconstpointer data)
{
  g_assert_cmpint (request_after (f, "START 15").time_ms, ==, WZ_NO_TIME_LIMIT);
  g_assert_cmpint (request_after (f, "INFO max_node 0").time_ms, ==, 1000);
  g_assert_cmpint (request_after (f, "INFO timeout_turn 0").time_ms, ==, 0);
  g_assert_cmpint (
      request_after (f, "INFO timeout_turn 5000;INFO timeout_match 0;INFO time_left 2147483647")
          .time_ms,
      ==, 4900);
  g_assert_cmpint (request_after (f, "INFO timeout_match 60000;INFO time_left 10000").target_ms, <,
                   1000);
  g_assert_cmpint (request_after (f, "").time_ms, >, 200);
  g_assert_cmpint (request_after (f, "INFO time_left -20").time_ms, ==, 0);

  /* A new game keeps the clock that was just sent, and forgets that of the last game. */
  g_assert_cmpint (request_after (f, "INFO time_left 500;RESTART").time_ms, <, 500);
  g_assert_cmpint (request_after (f, "INFO time_left 500;START 15").time_ms, <, 500);
  g_assert_cmpint (request_after (f, "BEGIN;RESTART;YXBOARD;7,7,2;7,8,1;8,8,2;DONE").target_ms, >,
                   2000);
  g_assert_cmpint (request_after (f, "INFO thread_num 8").n_threads, ==, 8);
  g_assert_cmpint (request_after (f, "INFO max_memory 16000000").n_threads, ==, 1);
  g_assert_cmpint (request_after (f, "INFO max_depth 7").max_depth, ==, 7);
}

/* Each of these searches would take a day. */
static void
test_program (void)
{
  static const char *const endings[] = { "YXSTOP\nEND\nABOUT\n", "END\n", "" };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autofree char *junk = g_strnfill (100000, '\xff');
      g_autofree char *input =
          g_strconcat ("\r\n", junk, "\r\nSTART 15\r\nINFO timeout_turn 86400000\r\nTURN 0,0\r\n",
                       endings[i], NULL);
      g_autoptr (WzTestRun) run =
          wz_test_run ((const char *const[]){ "pbrain-wuzi", NULL }, NULL, input);

      g_assert_cmpint (run->status, ==, 0);
      g_assert_true (g_regex_match_simple ("\\AUNKNOWN .+\nOK\n" MOVE "\n\\z", run->out, 0, 0));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_random_set_seed (1);
  g_test_add ("/brain/game", Fixture, NULL, set_up, test_game, tear_down);
  g_test_add ("/brain/bad-lines", Fixture, NULL, set_up, test_bad_lines, tear_down);
  g_test_add ("/brain/fields", Fixture, NULL, set_up, test_fields, tear_down);
  g_test_add ("/brain/rules", Fixture, NULL, set_up, test_rules, tear_down);
  g_test_add ("/brain/forbidden", Fixture, NULL, set_up, test_forbidden, tear_down);
  g_test_add ("/brain/passes", Fixture, NULL, set_up, test_passes, tear_down);
  g_test_add ("/brain/block", Fixture, NULL, set_up, test_block, tear_down);
  g_test_add ("/brain/yixin-board", Fixture, NULL, set_up, test_yixin_board, tear_down);
  g_test_add ("/brain/yixin-swap2", Fixture, NULL, set_up, test_yixin_swap2, tear_down);
  g_test_add ("/brain/yixin-soosyrv", Fixture, NULL, set_up, test_yixin_soosyrv, tear_down);
  g_test_add ("/brain/full-board", Fixture, NULL, set_up, test_full_board, tear_down);
  g_test_add ("/brain/swap2", Fixture, NULL, set_up, test_swap2, tear_down);
  g_test_add ("/brain/limits", Fixture, NULL, set_up, test_limits, tear_down);
  g_test_add_func ("/brain/program", test_program);
  return g_test_run ();
}
