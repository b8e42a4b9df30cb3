#include "cli/wz-terminal-game.h"
#include "cli/wz-cli.h"
#include "game/wz-narrate.h"

#include <glib/gi18n.h>
#include <unistd.h>

#define STANDARD_INPUT 0

typedef struct
{
  WzDocument *document;
  WzMatch *match;
  WzGame *game;
  WzLabels labels;
  gboolean stale; /* the board has changed since it was drawn */
  gboolean readable;
  gboolean quit;
  gboolean repeated; /* the line is the same as the one before */
  char *last_line;
} Terminal;

/* Returns FALSE with the reason, after which the same player is asked again. */
typedef gboolean (*Command) (Terminal *self, const char *argument, GError **error);

static void
say (const char *text)
{
  g_autofree char *plain = wz_cli_printable (text);

  g_print ("%s\n", plain);
}

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, message);
  return FALSE;
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

static void
wait_for (GAsyncResult *const *result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static GFile *
file_for (const char *argument)
{
  g_autofree char *unquoted =
      *argument == '"' || *argument == '\'' ? g_shell_unquote (argument, NULL) : NULL;
  const char *path = unquoted != NULL ? unquoted : argument;

  return g_str_has_prefix (path, "~/")
             ? g_file_new_build_filename (g_get_home_dir (), path + 2, NULL)
             : g_file_new_for_path (path);
}

static gboolean
load (WzDocument *document, const char *path, GError **error)
{
  g_autoptr (GFile) file = file_for (path);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (WzSource) source = NULL;

  wz_source_read_async (file, &(WzReadOptions){ 0 }, on_done, &result);
  wait_for (&result);
  source = wz_source_read_finish (result, error);
  if (source == NULL)
    return FALSE;
  if (source->collection->damage != NULL)
    return refuse (error, source->collection->damage->message);
  for (guint i = 0; i < source->collection->notes->len; i++)
    say (g_ptr_array_index (source->collection->notes, i));
  wz_document_open (document, source);
  return TRUE;
}

/* A script means what it says; a person at a terminal may have forgotten. */
static gboolean
may_discard (Terminal *self, GError **error)
{
  return self->repeated || !isatty (STANDARD_INPUT) || !wz_game_is_modified (self->game) ||
         refuse (error, _("This game has not been saved. Type the same again to discard it"));
}

/* One game may take the place of one other, but not of a collection or of some other document. */
static gboolean
may_replace (Terminal *self, GFile *file, GError **error)
{
  GFile *own = wz_document_get_file (self->document);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, "standard::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autoptr (WzCollection) there = NULL;

  if (self->repeated || info == NULL ||
      g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_STANDARD_TYPE) !=
          G_FILE_TYPE_REGULAR ||
      g_file_info_get_size (info) == 0 || (own != NULL && g_file_equal (file, own)))
    return TRUE;
  there = wz_formats_read_file (file, NULL, NULL);
  if (there != NULL ? there->games->len == 1
                    : g_str_has_suffix (g_file_info_get_name (info), ".sgf"))
    return TRUE;
  return refuse (
      error,
      _("That file holds something other than one game. Type the same again to replace it"));
}

static gboolean
run_load (Terminal *self, const char *argument, GError **error)
{
  if (!may_discard (self, error))
    return FALSE;
  return *argument != '\0' ? load (self->document, argument, error)
                           : refuse (error, _("Name the file too, as in: load game.sgf"));
}

static gboolean
run_save (Terminal *self, const char *argument, GError **error)
{
  GFile *own = wz_document_get_file (self->document);
  g_autoptr (GFile) file = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  g_autofree char *name = NULL;

  if (*argument == '\0' && own == NULL)
    return refuse (error, _("Name the file too, as in: save game.sgf"));
  file = *argument != '\0' ? file_for (argument) : g_object_ref (own);
  if (!may_replace (self, file, error))
    return FALSE;
  wz_document_save_async (self->document, file, FALSE, on_done, &result);
  wait_for (&result);
  if (!wz_document_save_finish (self->document, result, error))
    {
      if ((*error)->domain == WZ_DOCUMENT_ERROR)
        say (
            _("Nothing was written. Save under a new name that ends in .sgf to keep everything."));
      return FALSE;
    }
  name = wz_document_dup_name (self->document);
  g_print (_("Saved as “%s”\n"), name);
  return TRUE;
}

static gboolean
run_undo (Terminal *self, const char *argument, GError **error)
{
  if (!wz_match_can_undo (self->match))
    return refuse (error, _("There is nothing to undo"));
  wz_match_undo (self->match);
  return TRUE;
}

static gboolean
run_redo (Terminal *self, const char *argument, GError **error)
{
  if (!wz_game_can_redo (self->game))
    return refuse (error, _("There is nothing to redo"));
  wz_match_redo (self->match);
  return TRUE;
}

static gboolean
run_resign (Terminal *self, const char *argument, GError **error)
{
  return wz_match_resign (self->match, error);
}

static gboolean
run_draw (Terminal *self, const char *argument, GError **error)
{
  return wz_match_agree_draw (self->match, error);
}

static gboolean
run_pass (Terminal *self, const char *argument, GError **error)
{
  return wz_match_play (self->match, wz_action_move (WZ_PASS), error);
}

static gboolean
run_swap (Terminal *self, const char *argument, GError **error)
{
  return wz_match_play (self->match, (WzAction){ .kind = WZ_ACTION_SWAP }, error);
}

static gboolean
run_keep (Terminal *self, const char *argument, GError **error)
{
  return wz_match_play (self->match, (WzAction){ .kind = WZ_ACTION_KEEP }, error);
}

static gboolean
run_more (Terminal *self, const char *argument, GError **error)
{
  return wz_match_play (self->match, (WzAction){ .kind = WZ_ACTION_EXTEND }, error);
}

static gboolean
take_colour (Terminal *self, WzStone stone, GError **error)
{
  return wz_position_actor (wz_game_get_position (self->game)) == stone
             ? run_keep (self, "", error)
             : run_swap (self, "", error);
}

static gboolean
run_black (Terminal *self, const char *argument, GError **error)
{
  return take_colour (self, WZ_BLACK, error);
}

static gboolean
run_white (Terminal *self, const char *argument, GError **error)
{
  return take_colour (self, WZ_WHITE, error);
}

static gboolean
run_pause (Terminal *self, const char *argument, GError **error)
{
  wz_match_set_paused (self->match, TRUE);
  return TRUE;
}

static gboolean
run_resume (Terminal *self, const char *argument, GError **error)
{
  wz_match_move_now (self->match);
  return TRUE;
}

static gboolean
run_rematch (Terminal *self, const char *argument, GError **error)
{
  if (!wz_position_is_over (wz_game_get_position (self->game)))
    return refuse (error, _("The game is not over yet"));
  wz_match_rematch (self->match);
  return TRUE;
}

static gboolean
run_quit (Terminal *self, const char *argument, GError **error)
{
  self->quit = may_discard (self, error);
  return self->quit;
}

static gboolean run_help (Terminal *self, const char *argument, GError **error);

/* The Chinese words are understood in every language. */
static const struct
{
  const char *words[5];
  Command run;
  gboolean takes_file;
  const char *help;
} commands[] = {
  { { "undo", "悔棋" }, run_undo, FALSE, N_("take back the last move") },
    { { "redo", "重做", "撤销悔棋", "取消悔棋" }, run_redo, FALSE, N_("play it again") },
      { { "save", "保存", "儲存" }, run_save, TRUE, N_("save the game, as in: save game.sgf") },
        { { "load", "打开", "開啟" }, run_load, TRUE, N_("open a game, as in: load game.sgf") },
          { { "resign", "认输", "認輸" }, run_resign, FALSE, N_("give up the game") },
            { { "draw", "和棋" }, run_draw, FALSE, N_("agree on a draw") },
              { { "pass", "停一手", "虛手" }, run_pass, FALSE, N_("pass, under Renju rules") },
                { { "black", "执黑", "持黑" }, run_black, FALSE, N_("in an opening: take Black") },
                  { { "white", "执白", "持白" },
                    run_white,
                    FALSE,
                    N_("in an opening: take White") },
                    { { "swap", "交换", "交換" },
                      run_swap,
                      FALSE,
                      N_("in an opening: exchange colours") },
                      { { "keep", "不交换", "不交換" },
                        run_keep,
                        FALSE,
                        N_("in an opening: keep your colour") },
                        { { "more" },
                          run_more,
                          FALSE,
                          N_("in an opening: add two stones, or offer ten moves") },
                          { { "pause", "暂停", "暫停" }, run_pause, FALSE, N_("stop the clocks") },
                            { { "resume", "继续", "繼續" },
                              run_resume,
                              FALSE,
                              N_("go on after a pause") },
                              { { "rematch", "再来一局", "再來一局" },
                                run_rematch,
                                FALSE,
                                N_("play again, with colours exchanged") },
                                { { "help", "?", "帮助", "求助" },
                                  run_help,
                                  FALSE,
                                  N_("show this list") },
                                  { { "quit", "exit", "退出", "結束" },
                                    run_quit,
                                    FALSE,
                                    N_("leave the game") },
                                };

static gboolean
run_help (Terminal *self, const char *argument, GError **error)
{
  say (
      _("Type a point such as h8, or its row and column such as 8 8. X is Black and O is White."));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_print ("  %-9s%s\n", commands[i].words[0], _(commands[i].help));
  return TRUE;
}

static gboolean
play_text (Terminal *self, const char *text, GError **error)
{
  const WzPosition *position = wz_game_get_position (self->game);
  WzPoint point;
  gint64 count;

  if (wz_position_step (position)->kind == WZ_STEP_DECLARE &&
      g_ascii_string_to_signed (text, 10, G_MININT, G_MAXINT, &count, NULL))
    return wz_match_play (self->match,
                          (WzAction){ .kind = WZ_ACTION_DECLARE, .count = (int) count }, error);
  if (wz_text_board_parse (text, position->board.size, self->labels, &point))
    return wz_match_play (self->match, wz_position_action_at (position, point), error);
  return refuse (error, _("That is neither a point nor a command. Type h8, 8 8 or help"));
}

/* Lower case, and with full-width forms made plain. */
static char *
fold (const char *text, gssize length)
{
  g_autofree char *plain = g_utf8_normalize (text, length, G_NORMALIZE_NFKC);

  return g_strstrip (g_ascii_strdown (plain, -1));
}

static const char *
skip_while (const char *text, gboolean space)
{
  while (*text != '\0' &&
         (g_unichar_isspace (g_utf8_get_char (text)) || g_utf8_get_char (text) == 0xfeff) == space)
    text = g_utf8_next_char (text);
  return text;
}

static gboolean
obey (Terminal *self, const char *line, GError **error)
{
  const char *start = skip_while (line, TRUE);
  const char *end = skip_while (start, FALSE);
  const char *argument = skip_while (end, TRUE);
  g_autofree char *word = fold (start, end - start);
  g_autofree char *whole = fold (start, -1);

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_strv_contains (commands[i].words, commands[i].takes_file ? word : whole))
      return commands[i].run (self, argument, error);
  return *whole == '\0' || play_text (self, whole, error);
}

static void
print_player (Terminal *self, WzStone stone)
{
  const char *name = wz_match_get_name (self->match, stone);
  g_autofree char *time = wz_time_display (wz_match_get_time_left (self->match, stone));
  g_autoptr (GString) line = g_string_new (NULL);

  g_string_printf (line, "%c %s", stone == WZ_BLACK ? 'X' : 'O', wz_stone_label (stone));
  if (name != NULL)
    g_string_append_printf (line, " · %s", name);
  if (wz_match_get_time_control (self->match).kind != WZ_CLOCK_NONE)
    g_string_append_printf (line, " · %s", time);
  if (wz_match_has_score (self->match))
    g_string_append_printf (line, " · %g", wz_match_get_score (self->match, stone));
  if (strstr (line->str, "·") != NULL)
    say (line->str);
}

static void
draw (Terminal *self)
{
  const WzPosition *position = wz_game_get_position (self->game);
  g_autofree char *board = wz_text_board_draw (position, self->labels);
  g_autofree char *rules = wz_narrate_rules (position);
  g_autofree char *last =
      wz_text_board_name (position->last_move, position->board.size, self->labels);

  self->stale = FALSE;
  g_print ("\n%s%s\n", board, rules);
  print_player (self, WZ_BLACK);
  print_player (self, WZ_WHITE);
  if (position->last_move != WZ_NO_POINT)
    g_print (_("Move %d: %s\n"), position->n_moves,
                position->last_move == WZ_PASS ? C_("move", "Pass") : last);
  if (wz_narrate_near_win (position) != NULL)
    say (wz_narrate_near_win (position));
}

static void
say_turn (Terminal *self)
{
  const WzPosition *position = wz_game_get_position (self->game);
  g_autofree char *turn =
      wz_narrate_turn (position, wz_match_get_name (self->match, wz_position_actor (position)));

  say (turn);
  if (wz_position_is_over (position) || wz_match_is_thinking (self->match))
    return;
  if (wz_narrate_extension (position) != NULL)
    g_print (_("Type black, white, or more (%s)\n"), wz_narrate_extension (position));
  else if (wz_position_step (position)->kind == WZ_STEP_CHOOSE)
    say (_("Type black or white"));
  if (wz_match_is_paused (self->match))
    say (_("Paused. Type resume to go on"));
}

static void
on_changed (Terminal *self)
{
  self->stale = TRUE;
}

static void
on_low_time (Terminal *self, WzStone stone)
{
  say (wz_narrate_low_time (stone));
}

static gboolean
on_readable (GIOChannel *channel, GIOCondition condition, gpointer data)
{
  ((Terminal *) data)->readable = TRUE;
  return G_SOURCE_REMOVE;
}

/* Keeps the clocks going while it waits. FALSE if the game changed before anything was typed. */
static gboolean
wait_for_input (Terminal *self, GIOChannel *input)
{
  const guint watch =
      g_io_add_watch (input, G_IO_IN | G_IO_HUP | G_IO_ERR | G_IO_NVAL, on_readable, self);

  self->readable = FALSE;
  while (!self->readable && !self->stale)
    g_main_context_iteration (NULL, TRUE);
  if (!self->readable)
    g_source_remove (watch);
  return !self->stale;
}

static void
take_line (Terminal *self, GIOChannel *input)
{
  g_autoptr (GString) raw = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *line = NULL;

  if (g_io_channel_read_line_string (input, raw, NULL, NULL) != G_IO_STATUS_NORMAL)
    {
      self->quit = TRUE;
      return;
    }
  line = g_strchomp (g_utf8_make_valid (raw->str, (gssize) raw->len));
  self->repeated = g_strcmp0 (line, self->last_line) == 0;
  if (!obey (self, line, &error))
    say (error->message);
  g_free (self->last_line);
  self->last_line = g_steal_pointer (&line);
}

void
wz_terminal_game_run (WzDocument *document, WzLabels labels)
{
  WzMatch *match = wz_document_get_match (document);
  Terminal self = { document, match, wz_match_get_game (match), labels, TRUE, FALSE, FALSE,
                    FALSE,    NULL };
  g_autoptr (GIOChannel) input = g_io_channel_unix_new (STANDARD_INPUT);

  g_io_channel_set_encoding (input, NULL, NULL);
  g_signal_connect_swapped (self.game, "changed", G_CALLBACK (on_changed), &self);

  g_signal_connect_swapped (match, "low-time", G_CALLBACK (on_low_time), &self);
  say (_("Type a point such as h8, or help for the commands."));
  while (!self.quit)
    {
      const gboolean redraw = self.stale;

      if (redraw)
        draw (&self);
      if (redraw || !wz_position_is_over (wz_game_get_position (self.game)))
        say_turn (&self);
      if (!wz_match_is_thinking (match))
        {
          if (wait_for_input (&self, input))
            take_line (&self, input);
        }
      else
        while (wz_match_is_thinking (match) && !self.stale)
          g_main_context_iteration (NULL, TRUE);
    }
  g_signal_handlers_disconnect_by_data (self.game, &self);
  g_signal_handlers_disconnect_by_data (match, &self);
  g_free (self.last_line);
}
