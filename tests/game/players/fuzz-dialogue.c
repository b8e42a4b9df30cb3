/* Whatever an engine writes, Wuzi says only well-formed commands and reports only legal lines. */
#include "fuzz/wz-fuzz.h"
#include "game/players/wz-dialogue.h"
#include "game/players/wz-engine-log.h"
#include "rules/wz-gomocup.h"

#define SIZE 6

static void
check_report (const WzEngineReport *report, WzBoard board)
{
  g_assert_cmpint (ABS (report->line.score), <=, WZ_SCORE_MATE);
  g_assert_cmpint (report->depth, >=, 0);
  g_assert_cmpint (report->line.pv[0], ==, report->line.move);
  for (int i = 0; report->line.n_pv > 1 && i < report->line.n_pv; i++)
    {
      g_assert_true (wz_board_is_free (&board, report->line.pv[i]));
      wz_board_set (&board, report->line.pv[i], WZ_BLACK);
    }
}

/* Plays the engine's move if it is legal, and the first free point in reply. */
static void
play_on (WzPosition *position, WzPoint move)
{
  for (int turn = 0; turn < 2 && wz_position_check (position, wz_action_move (move), NULL); turn++)
    {
      wz_position_apply (position, wz_action_move (move));
      for (move = 0; move != WZ_NO_POINT && !wz_board_is_free (&position->board, move);)
        move = wz_board_next (&position->board, move);
    }
  if (wz_position_is_over (position))
    wz_position_init (position, SIZE, (position->rule + 1) % WZ_N_RULES, WZ_OPENING_FREE);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (WzEngineLog) log = wz_engine_log_new ();
  g_autoptr (GString) commands = g_string_new (NULL);
  g_autofree char *logged = NULL;
  WzLineBuffer buffer = { 0 };
  WzDialogue dialogue = { 0 };
  WzTurn turn = { 0 };
  guint64 next = 0;

  wz_position_init (&turn.position, SIZE, WZ_RULE_RENJU, WZ_OPENING_FREE);
  for (size_t i = 0; i < size; i++)
    {
      const char *line = wz_line_buffer_add (&buffer, (char) data[i]);
      WzQuestion question;

      if (dialogue.state == WZ_DIALOGUE_IDLE &&
          wz_question_init (&question, &turn, &WZ_DEFAULT_LIMITS))
        wz_dialogue_ask (&dialogue, &question, commands);
      if (data[i] == '!' && dialogue.state == WZ_DIALOGUE_THINKING)
        wz_dialogue_stop (&dialogue, commands);
      if (line == NULL)
        continue;
      wz_engine_log_add (log, "engine", WZ_LOG_RECEIVED, line);
      if (wz_dialogue_hear (&dialogue, line) == WZ_HEARD_MOVE)
        {
          check_report (&dialogue.report, turn.position.board);
          play_on (&turn.position, dialogue.report.line.move);
        }
    }
  logged = wz_engine_log_read (log, &next);
  g_assert_true (g_utf8_validate (logged, -1, NULL));
  g_assert_true (g_str_is_ascii (commands->str));
  g_assert_false (
      g_regex_match_simple ("^(?!-1,-1,[12]$).*-", commands->str, G_REGEX_MULTILINE, 0));
  return 0;
}
