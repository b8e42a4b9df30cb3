/* The commands. Each gets exactly one answer, or none if the protocol says so. */
#include "brain/wz-brain-private.h"

WzBrain *
wz_brain_new (WzBrainOutput output, gpointer user_data)
{
  WzBrain *self = g_new0 (WzBrain, 1);

  self->output = output;
  self->user_data = user_data;
  self->engine = wz_engine_new (0);
  wz_brain_info_init (&self->info);
  wz_brain_clear_board (self, WZ_DEFAULT_SIZE);
  g_mutex_init (&self->lock);
  g_cond_init (&self->search_ended);
  return self;
}

void
wz_brain_free (WzBrain *self)
{
  wz_engine_free (self->engine);
  g_mutex_clear (&self->lock);
  g_cond_clear (&self->search_ended);
  g_free (self);
}

void
wz_brain_say (WzBrain *self, const char *format, ...)
{
  g_autofree char *line = NULL;
  va_list arguments;

  va_start (arguments, format);
  line = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  self->output (line, self->user_data);
}

void
wz_brain_say_points (WzBrain *self, const WzPoint *points, int n_points)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (int i = 0; i < n_points; i++)
    wz_gomocup_append_point (g_string_append (line, i > 0 ? " " : ""), points[i],
                             self->position.board.size);
  self->output (line->str, self->user_data);
}

static void
new_game (WzBrain *self, gint64 size)
{
  if (size < WZ_MIN_SIZE || size > WZ_MAX_SIZE)
    {
      wz_brain_say (self, "ERROR the board's size must be from %d to %d", WZ_MIN_SIZE, WZ_MAX_SIZE);
      return;
    }
  wz_brain_clear_board (self, (int) size);
  /* What was left of the last game's clock says nothing about this one. */
  if (self->started)
    self->info.time_left = WZ_INFO_UNSET;
  self->started = TRUE;
  wz_brain_warm_up (self);
  wz_brain_say (self, "OK");
}

static void
start (WzBrain *self, const char *text)
{
  gint64 size = 0;

  new_game (self, wz_gomocup_parse_numbers (text, &size, 1) == 1 ? size : 0);
}

static void
rectstart (WzBrain *self, const char *text)
{
  gint64 sides[2];

  if (wz_gomocup_parse_numbers (text, sides, 2) == 2 && sides[0] == sides[1])
    new_game (self, sides[0]);
  else
    wz_brain_say (self, "ERROR only square boards are supported");
}

static void
restart (WzBrain *self, const char *text)
{
  new_game (self, self->position.board.size);
}

static void
about (WzBrain *self, const char *text)
{
  wz_brain_say (self, "name=\"Wuzi\", version=\"%s\", author=\"The Wuzi project\"", WZ_VERSION);
}

static void
info (WzBrain *self, const char *text)
{
  wz_brain_info_set (&self->info, text);
}

static void
begin (WzBrain *self, const char *text)
{
  wz_brain_move (self, 1);
}

static void
turn (WzBrain *self, const char *text)
{
  WzPoint point;

  if (!wz_brain_read_free_point (self, text, &point))
    return;
  wz_brain_put (self, point);
  wz_brain_move (self, 1);
}

static void
play (WzBrain *self, const char *text)
{
  WzPoint point;

  if (!wz_brain_read_free_point (self, text, &point))
    return;
  wz_brain_put (self, point);
  wz_brain_say_points (self, &point, 1);
}

static void
best_lines (WzBrain *self, const char *text)
{
  gint64 count = 0;

  if (wz_gomocup_parse_numbers (text, &count, 1) == 1 && count > 0)
    wz_brain_move (self, (int) MIN (count, WZ_ENGINE_MAX_LINES));
  else
    wz_brain_say (self, "ERROR expected a number of lines");
}

static void
clear_hash (WzBrain *self, const char *text)
{
  wz_engine_clear (self->engine);
}

static void
show_info (WzBrain *self, const char *text)
{
  self->yixin = TRUE;
  self->info.show_detail = 1;
}

static void
show_forbidden (WzBrain *self, const char *text)
{
  const int size = self->position.board.size;
  g_autoptr (GString) points = g_string_new (NULL);

  self->position.rule = wz_brain_rule (self);
  for (int x = 0; x < size && self->position.to_move == WZ_BLACK; x++)
    for (int y = 0; y < size; y++)
      {
        const WzPoint point = wz_gomocup_point (x, y, size);

        if (wz_board_is_free (&self->position.board, point) &&
            wz_position_forbidden (&self->position, point) != WZ_FORBIDDEN_NONE)
          g_string_append_printf (points, "%02d%02d", x, y);
      }
  wz_brain_say (self, "FORBID %s.", points->str);
}

typedef struct
{
  const char *name;
  void (*run) (WzBrain *self, const char *text);
  gboolean needs_board;
  WzListKind list;
} Command;

static const Command commands[] = {
  { "INFO", info, FALSE, WZ_LIST_NONE },
  { "ABOUT", about, FALSE, WZ_LIST_NONE },
  { "START", start, FALSE, WZ_LIST_NONE },
  { "RECTSTART", rectstart, FALSE, WZ_LIST_NONE },
  { "RESTART", restart, TRUE, WZ_LIST_NONE },
  { "BEGIN", begin, TRUE, WZ_LIST_NONE },
  { "TURN", turn, TRUE, WZ_LIST_NONE },
  { "PLAY", play, TRUE, WZ_LIST_NONE },
  { "TAKEBACK", wz_brain_take_back, TRUE, WZ_LIST_NONE },
  { "BOARD", NULL, TRUE, WZ_LIST_BOARD },
  { "SWAP2BOARD", NULL, TRUE, WZ_LIST_SWAP2 },
  { "YXBOARD", NULL, TRUE, WZ_LIST_QUIET_BOARD },
  { "YXNBEST", best_lines, TRUE, WZ_LIST_NONE },
  { "YXHASHCLEAR", clear_hash, FALSE, WZ_LIST_NONE },
  { "YXSHOWINFO", show_info, FALSE, WZ_LIST_NONE },
  { "YXSHOWFORBID", show_forbidden, TRUE, WZ_LIST_NONE },
};

static void
run (WzBrain *self, const Command *command, const char *text)
{
  const gboolean refused = command->needs_board && !self->started;

  if (command->run != info)
    {
      if (self->list.kind != WZ_LIST_NONE && !self->list.refused)
        wz_brain_say (self, "ERROR the list of stones has no DONE");
      self->list = (WzStoneList){ .kind = command->list, .refused = refused };
    }
  if (refused)
    wz_brain_say (self, "ERROR send START first");
  else if (command->run != NULL)
    command->run (self, text);
}

gboolean
wz_brain_handle (WzBrain *self, const char *line)
{
  if (wz_gomocup_after_word (line, "END") != NULL)
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      const char *text = wz_gomocup_after_word (line, commands[i].name);

      if (text != NULL)
        {
          run (self, &commands[i], text);
          return TRUE;
        }
    }
  if (wz_brain_is_stop (line))
    wz_brain_take_stop (self);
  else if (self->list.kind == WZ_LIST_NONE)
    wz_brain_say (self, "UNKNOWN command");
  else if (wz_gomocup_after_word (line, "DONE") != NULL)
    wz_brain_list_done (self);
  else
    wz_brain_list_add (self, line);
  return TRUE;
}
