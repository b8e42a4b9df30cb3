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
wz_brain_say_points (WzBrain *self, const char *prefix, const WzPoint *points, int n_points)
{
  g_autoptr (GString) line = g_string_new (prefix);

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
  if (!self->info.time_left_is_news)
    self->info.time_left = WZ_INFO_UNSET;
  /* Yixin-Board sends START before every position, and YXHASHCLEAR when it means that. */
  if (!self->started || !self->yixin)
    wz_brain_warm_up (self);
  self->started = TRUE;
  wz_brain_say (self, "OK");
}

/* "15", Gomocup's "15,15" or Yixin-Board's "15 15". */
static void
start (WzBrain *self, const char *text)
{
  char *rest = NULL;
  const gint64 width = g_ascii_strtoll (text, &rest, 10);
  gint64 height = width;

  rest += strspn (rest, " \t");
  if (*rest != '\0' && wz_gomocup_parse_numbers (rest + (*rest == ','), &height, 1) != 1)
    wz_brain_say (self, "ERROR expected the board's size");
  else if (width != height)
    wz_brain_say (self, "ERROR only square boards are supported");
  else
    new_game (self, width);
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
  wz_brain_say_points (self, "", &point, 1);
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
all_lines (WzBrain *self, const char *text)
{
  wz_brain_move (self, WZ_ENGINE_MAX_LINES);
}

static void
answer_board (WzBrain *self)
{
  wz_brain_set_board (self);
  wz_brain_move (self, 1);
}

static void
unblock_all (WzBrain *self, const char *text)
{
  memset (self->blocked, 0, sizeof self->blocked);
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
  self->info.show_detail = MAX (self->info.show_detail, 1);
  wz_brain_say (self, "MESSAGE Wuzi %s", WZ_VERSION);
  wz_brain_say (self, "MESSAGE INFO MAX_THREAD_NUM %d", WZ_ENGINE_MAX_THREADS);
  wz_brain_say (self, "MESSAGE INFO MAX_HASH_SIZE %d", WZ_MAX_HASH_BITS);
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

/* A command is carried out at once, or at the end of its list, or else passed over. */
typedef struct
{
  const char *name;
  gboolean needs_board;
  WzListKind list;
  void (*run) (WzBrain *self, const char *text);
  void (*done) (WzBrain *self);
} Command;

static const Command commands[] = {
  { "INFO", .run = info },
  { "ABOUT", .run = about },
  { "START", .run = start },
  { "RECTSTART", .run = start },
  { "RESTART", TRUE, .run = restart },
  { "BEGIN", TRUE, .run = begin },
  { "TURN", TRUE, .run = turn },
  { "PLAY", TRUE, .run = play },
  { "TAKEBACK", TRUE, .run = wz_brain_take_back },
  { "BOARD", TRUE, WZ_LIST_STONES, .done = answer_board },
  { "SWAP2BOARD", TRUE, WZ_LIST_POINTS, .done = wz_brain_swap2_board },
  { "YXBOARD", TRUE, WZ_LIST_STONES, .done = wz_brain_set_board },
  { "YXNBEST", TRUE, .run = best_lines },
  { "YXSEARCHDEFEND", TRUE, .run = all_lines },
  { "YXBLOCK", TRUE, WZ_LIST_POINTS, .done = wz_brain_block },
  { "YXBLOCKUNDO", TRUE, WZ_LIST_POINTS, .done = wz_brain_unblock },
  { "YXBLOCKRESET", .run = unblock_all },
  { "YXHASHCLEAR", .run = clear_hash },
  { "YXSHOWINFO", .run = show_info },
  { "YXSHOWFORBID", TRUE, .run = show_forbidden },
  { "YXSWAP2STEP1", TRUE, .run = wz_brain_swap2_open },
  { "YXSWAP2STEP2", TRUE, .run = wz_brain_swap2_choose },
  { "YXSWAP2STEP3", TRUE, .run = wz_brain_swap2_choose },
  { "YXSOOSORVSTEP1", TRUE, .run = wz_brain_soosyrv_open },
  { "YXSOOSORVSTEP2", TRUE, WZ_LIST_POINTS, .done = wz_brain_soosyrv_first_swap },
  { "YXSOOSORVSTEP3", TRUE, WZ_LIST_POINTS, .done = wz_brain_soosyrv_fourth },
  { "YXSOOSORVSTEP4", TRUE, WZ_LIST_POINTS, .done = wz_brain_soosyrv_second_swap },
  { "YXSOOSORVSTEP5", TRUE, WZ_LIST_POINTS, .done = wz_brain_soosyrv_offer },
  { "YXSOOSORVSTEP6", TRUE, WZ_LIST_POINTS, .done = wz_brain_soosyrv_pick },

  /* Yixin-Board sends these unasked. There is no database, and no path is ever blocked. */
  { "YXQUERYDATABASEALL", .list = WZ_LIST_POINTS },
  { "YXQUERYDATABASEALLT", .list = WZ_LIST_POINTS },
  { "YXBLOCKPATHRESET", .list = WZ_LIST_NONE },
};

static void
run (WzBrain *self, const Command *command, const char *text)
{
  const gboolean refused = command->needs_board && !self->started;

  if (command->run != info)
    {
      if (self->list.done != NULL)
        wz_brain_say (self, "ERROR the list of stones has no DONE");
      self->list = (WzStoneList){ .kind = command->list,
                                  .done = refused ? NULL : command->done,
                                  .argument = g_ascii_strtoll (text, NULL, 10) };
    }
  if (refused)
    wz_brain_say (self, "ERROR send START first");
  else if (command->run != NULL)
    command->run (self, text);
}

static void
end_list (WzBrain *self)
{
  void (*done) (WzBrain * self) = self->list.done;

  self->list.kind = WZ_LIST_NONE;
  self->list.done = NULL;
  if (done != NULL)
    done (self);
}

/* Many of Yixin's commands bring a list, which must not get an answer for each of its lines. */
static void
take_other_line (WzBrain *self, const char *line)
{
  const gboolean is_extension = g_ascii_strncasecmp (line, "YX", 2) == 0;

  if (self->list.kind != WZ_LIST_NONE && wz_gomocup_after_word (line, "DONE") != NULL)
    end_list (self);
  else if (self->list.done != NULL)
    wz_brain_list_add (self, line);
  else if (self->list.kind == WZ_LIST_NONE || is_extension)
    {
      wz_brain_say (self, "UNKNOWN command");
      self->list.kind = is_extension ? WZ_LIST_POINTS : WZ_LIST_NONE;
    }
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
  else
    take_other_line (self, line);
  return TRUE;
}
