#include "game/players/wz-dialogue.h"
#include "rules/wz-gomocup.h"

/* "No limit" for an engine that needs a number, and may add to it. */
#define ENDLESS_TURN 1000000000

/* Whether @position is the engine's own with one more move by the opponent. */
static gboolean
follows (const WzDialogue *self, const WzPosition *position)
{
  WzBoard board = self->position.board;

  if (!self->in_step || position->rule != self->position.rule ||
      position->to_move == self->position.to_move ||
      !wz_board_is_free (&board, position->last_move))
    return FALSE;
  wz_board_set (&board, position->last_move, self->position.to_move);
  return memcmp (&board, &position->board, sizeof board) == 0;
}

static int
compare_numbers (gconstpointer a, gconstpointer b, gpointer data)
{
  const WzPosition *position = data;

  return position->numbers[*(const WzPoint *) a] - position->numbers[*(const WzPoint *) b];
}

static GArray *
list_stones (const WzPosition *position, WzStone stone)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (WzPoint));

  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&position->board, point))
    if (wz_board_get (&position->board, point) == stone)
      g_array_append_val (points, point);
  g_array_sort_with_data (points, compare_numbers, (gpointer) position);
  return points;
}

/* Many engines ignore the field and take the stones as Black's and White's in turn. */
static void
append_board (GString *commands, const WzPosition *position)
{
  g_autoptr (GArray) black = list_stones (position, WZ_BLACK);
  g_autoptr (GArray) white = list_stones (position, WZ_WHITE);

  g_string_append (commands, "BOARD\n");
  for (guint i = 0; i < MAX (black->len, white->len); i++)
    for (WzStone stone = WZ_BLACK; stone <= WZ_WHITE; stone++)
      {
        const GArray *points = stone == WZ_BLACK ? black : white;

        if (i >= points->len)
          continue;
        wz_gomocup_append_point (commands, g_array_index (points, WzPoint, i),
                                 position->board.size);
        g_string_append (commands, stone == position->to_move ? ",1\n" : ",2\n");
      }
  g_string_append (commands, "DONE\n");
}

static void
append_info (GString *commands, const char *key, gint64 value)
{
  g_string_append_printf (commands, "INFO %s %" G_GINT64_FORMAT "\n", key, value);
}

/* After START, which makes some engines forget the rule, and before the stones, which others
 * forget with a new rule. */
static void
append_settings (GString *commands, const WzTurn *turn, const WzLimits *limits, gboolean new_game)
{
  const gboolean game_clock =
      turn->time.kind == WZ_CLOCK_SUDDEN_DEATH || turn->time.kind == WZ_CLOCK_INCREMENT;

  if (new_game)
    {
      append_info (commands, "rule", wz_rule_to_gomocup (turn->position.rule));
      append_info (commands, "timeout_match", game_clock ? turn->time.base : 0);
      append_info (commands, "thread_num", limits->n_threads);
      if (limits->nodes > 0)
        append_info (commands, "max_node", (gint64) limits->nodes);
    }
  append_info (commands, "timeout_turn",
               limits->time_ms != WZ_NO_TIME_LIMIT ? limits->time_ms : ENDLESS_TURN);
  append_info (commands, "time_left", game_clock ? turn->time_left : WZ_GOMOCUP_UNLIMITED);
}

void
wz_dialogue_ask (WzDialogue *self, const WzTurn *turn, const WzLimits *limits, GString *commands)
{
  const WzPosition *position = &turn->position;
  const gboolean fresh = self->fresh && self->position.board.size == position->board.size;
  const gboolean next_move = follows (self, position);

  g_return_if_fail (self->state == WZ_DIALOGUE_IDLE);

  self->state = fresh || next_move ? WZ_DIALOGUE_THINKING : WZ_DIALOGUE_STARTING;
  self->fresh = self->in_step = self->unsettled = FALSE;
  self->position = *position;
  self->report = (WzEngineReport){ 0 };

  if (!self->greeted)
    {
      self->greeted = self->may_complain = TRUE;
      g_string_append (commands, "ABOUT\n");
    }

  /* Not every engine clears its board on BOARD, or knows RESTART or TAKEBACK. */
  if (self->state == WZ_DIALOGUE_STARTING)
    {
      g_string_append_printf (commands, "START %d\n", position->board.size);
      return;
    }
  append_settings (commands, turn, limits, fresh);
  /* The key is no part of the protocol, and means other things elsewhere: Rapfi, which reports its
   * scores unasked, would add only REALTIME lines for animating a board. */
  if (fresh && self->is_wuzi)
    append_info (commands, "show_detail", 1);
  if (next_move)
    {
      wz_gomocup_append_point (g_string_append (commands, "TURN "), position->last_move,
                               position->board.size);
      g_string_append_c (commands, '\n');
    }
  else if (position->board.n_stones == 0)
    g_string_append (commands, "BEGIN\n");
  else
    append_board (commands, position);
}

void
wz_dialogue_stop (WzDialogue *self, GString *commands)
{
  self->may_complain = TRUE;
  g_string_append (commands, "YXSTOP\n");
}

static WzHeard
hear_move (WzDialogue *self, const char *line)
{
  const char *suggested = wz_gomocup_after_word (line, "SUGGEST");
  gint64 numbers[2];
  WzPoint move;

  if (wz_gomocup_parse_numbers (suggested != NULL ? suggested : line, numbers, 2) != 2)
    return WZ_HEARD_NOTHING;
  move = wz_gomocup_point (numbers[0], numbers[1], self->position.board.size);
  wz_engine_report_finish (&self->report, &self->position, move);

  /* A move that is only suggested is not on the engine's board. */
  self->in_step = suggested == NULL && wz_board_is_free (&self->position.board, move);
  if (self->in_step)
    wz_position_replay (&self->position, self->position.to_move, move);
  self->state = WZ_DIALOGUE_IDLE;
  self->unsettled = self->has_name;
  return WZ_HEARD_MOVE;
}

static WzHeard
hear_name (WzDialogue *self, const char *line)
{
  const gboolean awaited = self->unsettled;

  self->has_name = TRUE;
  self->is_wuzi = strstr (line, "\"Wuzi\"") != NULL;
  self->unsettled = FALSE;
  self->may_complain = self->may_complain && self->state != WZ_DIALOGUE_STARTING;
  return awaited ? WZ_HEARD_OK : WZ_HEARD_NOTHING;
}

WzHeard
wz_dialogue_hear (WzDialogue *self, const char *line)
{
  const char *message = wz_gomocup_after_word (line, "MESSAGE");
  const gboolean error = wz_gomocup_after_word (line, "ERROR") != NULL;

  if (wz_gomocup_after_word (line, "name") != NULL)
    return hear_name (self, line);
  if (self->may_complain && (error || wz_gomocup_after_word (line, "UNKNOWN") != NULL))
    {
      self->may_complain = FALSE;
      return WZ_HEARD_NOTHING;
    }
  if (self->state == WZ_DIALOGUE_IDLE)
    return WZ_HEARD_NOTHING;
  if (error)
    {
      self->state = WZ_DIALOGUE_IDLE;
      return WZ_HEARD_ERROR;
    }
  if (self->state == WZ_DIALOGUE_STARTING)
    {
      if (wz_gomocup_after_word (line, "OK") == NULL)
        return WZ_HEARD_NOTHING;
      self->state = WZ_DIALOGUE_IDLE;
      self->fresh = TRUE;
      self->may_complain = FALSE;
      return WZ_HEARD_OK;
    }
  if (message != NULL)
    wz_engine_report_hear (&self->report, message, self->position.board.size);
  return hear_move (self, line);
}
