#include "support/wz-peer.h"

#include <gio/gio.h>

#define PEER_VARIABLE "WUZI_PEER"

gboolean
wz_peer_is_named (void)
{
  return g_getenv (PEER_VARIABLE) != NULL;
}

/* Sends @commands and waits for a line that begins with one of the characters in @awaited. */
static WzPeerAnswer
exchange (GSubprocess *peer, GDataInputStream *replies, const char *commands, const char *awaited)
{
  WzPeerAnswer answer = { 0 };

  g_test_timer_start ();
  g_assert_true (g_output_stream_write_all (g_subprocess_get_stdin_pipe (peer), commands,
                                            strlen (commands), NULL, NULL, NULL));
  for (gboolean done = FALSE; !done;)
    {
      g_autofree char *line = g_data_input_stream_read_line (replies, NULL, NULL, NULL);

      g_assert_nonnull (line);
      g_assert_false (g_str_has_prefix (line, "ERROR"));
      if (strstr (line, "Eval ") != NULL)
        answer.sees_win = strstr (line, "Eval +M") != NULL;
      done = strspn (line, awaited) > 0;
    }
  answer.seconds = g_test_timer_elapsed ();
  return answer;
}

static WzPoint
find_stone (const WzBoard *board, WzStone stone, WzPoint from)
{
  while (from != WZ_NO_POINT && board->cells[from] != stone)
    from = wz_board_next (board, from);
  return from;
}

/* The colours take turns, and one that has run out of stones passes. */
static void
append_stones (GString *commands, const WzPosition *position)
{
  const WzBoard *board = &position->board;
  WzPoint next[2] = { find_stone (board, WZ_BLACK, 0), find_stone (board, WZ_WHITE, 0) };

  for (WzStone stone = WZ_BLACK;
       next[0] != WZ_NO_POINT || next[1] != WZ_NO_POINT || stone != position->to_move;
       stone = wz_stone_other (stone))
    {
      WzPoint *point = &next[stone - WZ_BLACK];
      const int owner = stone == position->to_move ? 1 : 2;

      if (*point == WZ_NO_POINT)
        {
          g_string_append_printf (commands, "-1,-1,%d\n", owner);
          continue;
        }
      g_string_append_printf (commands, "%d,%d,%d\n", wz_point_column (*point),
                              wz_point_row (*point), owner);
      *point = find_stone (board, stone, wz_board_next (board, *point));
    }
}

WzPeerAnswer
wz_peer_ask (const WzPosition *position, gint64 time_ms, int nodes)
{
  g_autoptr (GSubprocess) peer =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                        g_getenv (PEER_VARIABLE), NULL);
  g_autoptr (GDataInputStream) replies = NULL;
  g_autoptr (GString) commands = g_string_new (NULL);
  WzPeerAnswer answer;

  g_assert_nonnull (peer);
  g_assert_true (position->rule == WZ_RULE_FREESTYLE || position->rule == WZ_RULE_RENJU);
  replies = g_data_input_stream_new (g_subprocess_get_stdout_pipe (peer));
  g_string_printf (commands, "START %d\n", position->board.size);
  exchange (peer, replies, commands->str, "O");
  g_string_printf (commands,
                   "INFO rule %d\nINFO timeout_match 0\nINFO timeout_turn %" G_GINT64_FORMAT
                   "\nINFO max_node %d\nBOARD\n",
                   position->rule == WZ_RULE_RENJU ? 4 : 0, time_ms, nodes);
  append_stones (commands, position);
  g_string_append (commands, "DONE\n");
  answer = exchange (peer, replies, commands->str, "-0123456789");
  g_subprocess_force_exit (peer);
  g_subprocess_wait (peer, NULL, NULL);
  return answer;
}
