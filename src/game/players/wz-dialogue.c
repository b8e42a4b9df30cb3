#include "game/players/wz-dialogue.h"
#include "rules/wz-gomocup.h"

/* "No limit" for an engine that needs a number, and may add to it. */
#define ENDLESS_TURN 1000000000

/* The value of show_detail that asks for INFO lines and none for animating a board. */
#define DETAIL_INFO 2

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

/* Many engines ignore the field and take the stones as Black's and White's in turn, so a side
 * that has run out of stones passes. That never makes two passes in a row, which Rapfi refuses. */
static void
append_stones (GString *commands, const char *command, const WzPosition *position, gboolean fields)
{
  g_autoptr (GArray) black = list_stones (position, WZ_BLACK);
  g_autoptr (GArray) white = list_stones (position, WZ_WHITE);
  const guint n_turns = position->to_move == WZ_BLACK ? 2 * MAX (black->len, white->len)
                                                      : 2 * MAX (black->len, white->len + 1) - 1;

  g_string_append_printf (commands, "%s\n", command);
  for (guint turn = 0; turn < n_turns; turn++)
    {
      const GArray *points = turn % 2 == 0 ? black : white;

      wz_gomocup_append_point (
          commands, turn / 2 < points->len ? g_array_index (points, WzPoint, turn / 2) : WZ_PASS,
          position->board.size);
      if (fields)
        g_string_append (commands, turn % 2 == n_turns % 2 ? ",1" : ",2");
      g_string_append_c (commands, '\n');
    }
  g_string_append (commands, "DONE\n");
}

static void
append_point_command (GString *commands, const char *command, WzPoint point, int size)
{
  wz_gomocup_append_point (g_string_append (commands, command), point, size);
  g_string_append_c (commands, '\n');
}

static void
append_info (GString *commands, const char *key, gint64 value)
{
  g_string_append_printf (commands, "INFO %s %" G_GINT64_FORMAT "\n", key, value);
}

/* After START, which makes some engines forget the rule, and before the stones, which others
 * forget with a new rule. */
static void
append_settings (WzDialogue *self, const WzQuestion *question, gboolean new_game, GString *commands)
{
  const WzTurn *turn = &question->turn;
  const WzLimits *limits = &question->limits;
  const gboolean game_clock =
      turn->time.kind == WZ_CLOCK_SUDDEN_DEATH || turn->time.kind == WZ_CLOCK_INCREMENT;

  if (new_game)
    {
      append_info (commands, "rule", wz_rule_to_gomocup (turn->position.rule));
      append_info (commands, "timeout_match", game_clock ? turn->time.base : 0);
      if (turn->time.kind == WZ_CLOCK_INCREMENT)
        append_info (commands, "time_increment", turn->time.increment);
      append_info (commands, "thread_num", limits->n_threads);
      if (question->hash_mb > 0)
        append_info (commands, "hash_size", (gint64) question->hash_mb * 1024);
      if (limits->nodes > 0 || self->max_nodes > 0)
        append_info (commands, "max_node", (gint64) limits->nodes);
      self->max_nodes = limits->nodes;
    }
  append_info (commands, "timeout_turn",
               limits->time_ms != WZ_NO_TIME_LIMIT ? limits->time_ms : ENDLESS_TURN);
  append_info (commands, "time_left", game_clock ? turn->time_left : WZ_GOMOCUP_UNLIMITED);

  /* The key is no part of the protocol, and means other things in other engines. */
  if (new_game && (self->knows_yixin || self->is_wuzi))
    append_info (commands, "show_detail", self->knows_yixin ? DETAIL_INFO : 1);
}

static void
append_blocks (WzDialogue *self, const WzQuestion *question, GString *commands)
{
  const WzBoard *board = &self->position.board;

  if (self->has_blocks)
    g_string_append (commands, "YXBLOCKRESET\n");
  self->has_blocks =
      self->knows_yixin && memchr (question->blocked, TRUE, sizeof question->blocked) != NULL;
  if (!self->has_blocks)
    return;
  g_string_append (commands, "YXBLOCK\n");
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
    if (question->blocked[point])
      append_point_command (commands, "", point, board->size);
  g_string_append (commands, "DONE\n");
}

/* Not every engine clears its board on BOARD, or knows RESTART or TAKEBACK. */
static void
append_start (WzDialogue *self, GString *commands)
{
  if (!self->greeted)
    {
      self->greeted = TRUE;
      self->n_complaints++;
      g_string_append (commands, "ABOUT\n");
    }
  if (!self->probed && self->kind == WZ_QUESTION_ANALYSIS)
    {
      self->probed = TRUE;
      self->n_complaints++;
      g_string_append (commands, "YXSHOWINFO\n");
    }
  g_string_append_printf (commands, "START %d\n", self->position.board.size);
}

static void
append_position (WzDialogue *self,
                 const WzQuestion *question,
                 gboolean next_move,
                 GString *commands)
{
  const WzPosition *position = &self->position;

  /* Against the protocol, Rapfi wants fields on the stones of SWAP2BOARD. */
  if (self->kind == WZ_QUESTION_SWAP2)
    append_stones (commands, "SWAP2BOARD", position, self->is_rapfi);
  else if (self->kind == WZ_QUESTION_ANALYSIS && self->knows_yixin)
    {
      append_stones (commands, "YXBOARD", position, TRUE);
      g_string_append_printf (commands, "YXNBEST %d\n", question->n_lines);
    }
  else if (next_move)
    append_point_command (commands, "TURN ", position->last_move, position->board.size);
  else if (position->board.n_stones == 0 && position->to_move == WZ_BLACK)
    g_string_append (commands, "BEGIN\n");
  else
    append_stones (commands, "BOARD", position, TRUE);
}

gboolean
wz_dialogue_ask (WzDialogue *self, const WzQuestion *question, GString *commands)
{
  const WzPosition *position = &question->turn.position;
  const gboolean fresh = self->fresh && self->position.board.size == position->board.size &&
                         (self->probed || question->kind != WZ_QUESTION_ANALYSIS);
  const gboolean next_move = question->kind == WZ_QUESTION_MOVE && follows (self, position);

  g_return_val_if_fail (self->state == WZ_DIALOGUE_IDLE, FALSE);

  if (fresh && question->steered && !self->knows_yixin)
    return FALSE;
  self->state = fresh || next_move ? WZ_DIALOGUE_THINKING : WZ_DIALOGUE_STARTING;
  self->fresh = self->in_step = self->unsettled = self->owes_echo = FALSE;
  self->kind = question->kind;
  self->position = *position;
  self->info = (WzEngineInfo){ 0 };
  self->report = (WzEngineReport){ 0 };
  self->swap2 = (WzSwap2Answer){ 0 };
  if (self->state == WZ_DIALOGUE_STARTING)
    {
      append_start (self, commands);
      return TRUE;
    }
  append_settings (self, question, fresh, commands);
  append_blocks (self, question, commands);
  append_position (self, question, next_move, commands);
  return TRUE;
}

void
wz_dialogue_confirm (WzDialogue *self, GString *commands)
{
  self->n_complaints++;
  append_point_command (commands, "PLAY ", self->report.line.move, self->position.board.size);
}

void
wz_dialogue_stop (WzDialogue *self, GString *commands)
{
  self->n_complaints = MAX (self->n_complaints, 1);
  g_string_append (commands, "YXSTOP\n");
}

static gboolean
read_move (const WzDialogue *self, const char *text, WzPoint *move)
{
  gint64 numbers[2];

  if (wz_gomocup_parse_numbers (text, numbers, 2) != 2)
    return FALSE;
  *move = wz_gomocup_point (numbers[0], numbers[1], self->position.board.size);
  return TRUE;
}

static void
end_search (WzDialogue *self)
{
  self->state = WZ_DIALOGUE_IDLE;
  self->unsettled = self->has_name;
}

static WzHeard
hear_move (WzDialogue *self, const char *line)
{
  const char *suggested = wz_gomocup_after_word (line, "SUGGEST");
  gboolean playable;
  WzPoint move;

  if (!read_move (self, suggested != NULL ? suggested : line, &move))
    return WZ_HEARD_NOTHING;
  wz_engine_report_finish (&self->report, &self->position, move);

  /* A move that is only suggested is not on the engine's board before it has answered PLAY. */
  playable = self->kind == WZ_QUESTION_MOVE && wz_board_is_free (&self->position.board, move);
  self->in_step = playable && suggested == NULL;
  self->owes_echo = playable && suggested != NULL;
  if (playable)
    wz_position_replay (&self->position, self->position.to_move, move);
  end_search (self);
  return WZ_HEARD_MOVE;
}

static WzHeard
hear_echo (WzDialogue *self, const char *line)
{
  WzPoint move;

  if (!self->owes_echo || !read_move (self, line, &move))
    return WZ_HEARD_NOTHING;
  self->in_step = move == self->report.line.move;
  self->owes_echo = FALSE;
  self->n_complaints = 0;
  return WZ_HEARD_OK;
}

static WzHeard
hear_swap2 (WzDialogue *self, const char *line)
{
  if (wz_gomocup_after_word (line, "UNKNOWN") == NULL &&
      !wz_swap2_answer_parse (&self->swap2, line, &self->position))
    return WZ_HEARD_NOTHING;
  end_search (self);
  return self->swap2.n_actions > 0 ? WZ_HEARD_SWAP2 : WZ_HEARD_ERROR;
}

static WzHeard
hear_name (WzDialogue *self, const char *line)
{
  const gboolean awaited = self->unsettled;

  if (!self->has_name && self->n_complaints > 0)
    self->n_complaints--;
  self->has_name = TRUE;
  self->is_wuzi = strstr (line, "\"Wuzi\"") != NULL;
  self->is_rapfi = strstr (line, "\"Rapfi\"") != NULL;
  self->unsettled = FALSE;
  return awaited ? WZ_HEARD_OK : WZ_HEARD_NOTHING;
}

static WzHeard
hear_complaint (WzDialogue *self)
{
  const gboolean awaited = self->owes_echo;

  self->n_complaints--;
  self->owes_echo = FALSE;
  return awaited ? WZ_HEARD_OK : WZ_HEARD_NOTHING;
}

static WzHeard
hear_start (WzDialogue *self, const char *line)
{
  if (self->probed && !self->knows_yixin && g_str_has_prefix (line, "MESSAGE INFO MAX_THREAD_NUM"))
    {
      self->knows_yixin = TRUE;
      self->n_complaints = 0;
    }
  if (wz_gomocup_after_word (line, "OK") == NULL)
    return WZ_HEARD_NOTHING;
  self->state = WZ_DIALOGUE_IDLE;
  self->fresh = TRUE;
  self->n_complaints = 0;
  return WZ_HEARD_OK;
}

static WzHeard
hear_thought (WzDialogue *self, const char *line)
{
  const char *message = wz_gomocup_after_word (line, "MESSAGE");
  const char *info = wz_gomocup_after_word (line, "INFO");

  if (message != NULL)
    wz_engine_report_hear (&self->report, message, self->position.board.size);
  if (info != NULL && wz_engine_info_hear (&self->info, info, &self->position, &self->report.rated))
    return WZ_HEARD_LINES;
  return hear_move (self, line);
}

WzHeard
wz_dialogue_hear (WzDialogue *self, const char *line)
{
  const gboolean error = wz_gomocup_after_word (line, "ERROR") != NULL;

  if (wz_gomocup_after_word (line, "name") != NULL)
    return hear_name (self, line);
  if (self->n_complaints > 0 && (error || wz_gomocup_after_word (line, "UNKNOWN") != NULL))
    return hear_complaint (self);
  if (self->state == WZ_DIALOGUE_IDLE)
    return hear_echo (self, line);
  if (error)
    {
      self->state = WZ_DIALOGUE_IDLE;
      return WZ_HEARD_ERROR;
    }
  if (self->state == WZ_DIALOGUE_STARTING)
    return hear_start (self, line);
  return self->kind == WZ_QUESTION_SWAP2 ? hear_swap2 (self, line) : hear_thought (self, line);
}
