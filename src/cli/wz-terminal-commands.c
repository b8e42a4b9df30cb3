/* What can be typed in the terminal game: points and commands. */
#include "cli/wz-terminal-private.h"

#include <glib/gi18n.h>
#include <unistd.h>

typedef gboolean (*Command) (WzTerminal *self, const char *argument, GError **error);

enum
{
  TAKES_TEXT = 1 << 0,
  ONLY_HERE = 1 << 1,
  ONLY_ON_HOST = 1 << 2,
  NEEDS_OPPONENT = 1 << 3,
  NEEDS_TURN = 1 << 4,
};

typedef struct
{
  const char *words[5];
  Command run;
  guint flags;
  const char *help;
} Entry;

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
    wz_terminal_say (g_ptr_array_index (source->collection->notes, i));
  wz_document_open (document, source);
  return TRUE;
}

/* A script means what it says; a person at a terminal may have forgotten. A host keeps its games.
 */
static gboolean
may_discard (WzTerminal *self, GError **error)
{
  return self->repeated || self->guest != NULL || !isatty (STDIN_FILENO) ||
         !wz_game_is_modified (self->game) ||
         refuse (error, _ ("This game has not been saved. Type the same again to discard it"));
}

/* One game may take the place of one other, but not of a collection or of some other document. */
static gboolean
may_replace (WzTerminal *self, GFile *file, GError **error)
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
      _ ("That file holds something other than one game. Type the same again to replace it"));
}

static gboolean
run_load (WzTerminal *self, const char *argument, GError **error)
{
  if (!may_discard (self, error))
    return FALSE;
  return *argument != '\0' ? load (self->document, argument, error)
                           : refuse (error, _ ("Name the file too, as in: load game.sgf"));
}

static gboolean
run_save (WzTerminal *self, const char *argument, GError **error)
{
  GFile *own = wz_document_get_file (self->document);
  g_autoptr (GFile) file = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  g_autofree char *name = NULL;

  if (*argument == '\0' && own == NULL)
    return refuse (error, _ ("Name the file too, as in: save game.sgf"));
  file = *argument != '\0' ? file_for (argument) : g_object_ref (own);
  if (!may_replace (self, file, error))
    return FALSE;
  wz_document_save_async (self->document, file, FALSE, on_done, &result);
  wait_for (&result);
  if (!wz_document_save_finish (self->document, result, error))
    {
      if ((*error)->domain == WZ_DOCUMENT_ERROR)
        wz_terminal_say (
            _ ("Nothing was written. Save under a new name that ends in .sgf to keep everything."));
      return FALSE;
    }
  name = wz_document_dup_name (self->document);
  g_print (_ ("Saved as “%s”\n"), name);
  return TRUE;
}

static gboolean
run_undo (WzTerminal *self, const char *argument, GError **error)
{
  if (self->guest != NULL)
    return wz_guest_offer (self->guest, WZ_OFFER_TAKE_BACK, error);
  if (!wz_match_can_undo (self->match))
    return refuse (error, _ ("There is nothing to undo"));
  wz_match_undo (self->match);
  return TRUE;
}

static gboolean
run_redo (WzTerminal *self, const char *argument, GError **error)
{
  if (!wz_game_can_redo (self->game))
    return refuse (error, _ ("There is nothing to redo"));
  wz_match_redo (self->match);
  return TRUE;
}

static gboolean
run_resign (WzTerminal *self, const char *argument, GError **error)
{
  return wz_match_resign (self->match, error);
}

static gboolean
run_draw (WzTerminal *self, const char *argument, GError **error)
{
  return wz_match_agree_draw (self->match, error);
}

static gboolean
run_pass (WzTerminal *self, const char *argument, GError **error)
{
  return wz_match_play (self->match, wz_action_move (WZ_PASS), error);
}

static gboolean
run_swap (WzTerminal *self, const char *argument, GError **error)
{
  return wz_match_play (self->match, (WzAction){ .kind = WZ_ACTION_SWAP }, error);
}

static gboolean
run_keep (WzTerminal *self, const char *argument, GError **error)
{
  return wz_match_play (self->match, (WzAction){ .kind = WZ_ACTION_KEEP }, error);
}

static gboolean
run_more (WzTerminal *self, const char *argument, GError **error)
{
  return wz_match_play (self->match, (WzAction){ .kind = WZ_ACTION_EXTEND }, error);
}

static gboolean
take_colour (WzTerminal *self, WzStone stone, GError **error)
{
  return wz_position_actor (wz_game_get_position (self->game)) == stone
             ? run_keep (self, "", error)
             : run_swap (self, "", error);
}

static gboolean
run_black (WzTerminal *self, const char *argument, GError **error)
{
  return take_colour (self, WZ_BLACK, error);
}

static gboolean
run_white (WzTerminal *self, const char *argument, GError **error)
{
  return take_colour (self, WZ_WHITE, error);
}

static gboolean
run_pause (WzTerminal *self, const char *argument, GError **error)
{
  wz_match_set_paused (self->match, TRUE);
  return TRUE;
}

static gboolean
run_resume (WzTerminal *self, const char *argument, GError **error)
{
  wz_match_move_now (self->match);
  return TRUE;
}

static gboolean
run_rematch (WzTerminal *self, const char *argument, GError **error)
{
  if (!wz_position_is_over (wz_game_get_position (self->game)))
    return refuse (error, _ ("The game is not over yet"));
  if (self->guest != NULL)
    return wz_guest_offer (self->guest, WZ_OFFER_REMATCH, error);
  wz_match_rematch (self->match);
  return TRUE;
}

static gboolean
run_accept (WzTerminal *self, const char *argument, GError **error)
{
  return wz_guest_answer (self->guest, TRUE, error);
}

static gboolean
run_decline (WzTerminal *self, const char *argument, GError **error)
{
  return wz_guest_answer (self->guest, FALSE, error);
}

static gboolean
run_say (WzTerminal *self, const char *argument, GError **error)
{
  return *argument != '\0' ? wz_guest_say (self->guest, 0, argument, error)
                           : refuse (error, _ ("Add the message, as in: say hello"));
}

static gboolean
run_free (WzTerminal *self, const char *argument, GError **error)
{
  return wz_guest_free_seat (self->guest, error);
}

static gboolean
run_quit (WzTerminal *self, const char *argument, GError **error)
{
  self->quit = may_discard (self, error);
  return self->quit;
}

static gboolean run_help (WzTerminal *self, const char *argument, GError **error);

/* The Chinese words are understood in every language. */
static const Entry commands[] = {
  { { "undo", "悔棋" }, run_undo, NEEDS_OPPONENT, N_ ("take back the last move") },
  { { "redo", "重做", "撤销悔棋", "取消悔棋" }, run_redo, ONLY_HERE, N_ ("play it again") },
  { { "save", "保存", "儲存" }, run_save, TAKES_TEXT, N_ ("save the game, as in: save game.sgf") },
  { { "load", "打开", "開啟" },
    run_load,
    TAKES_TEXT | ONLY_HERE,
    N_ ("open a game, as in: load game.sgf") },
  { { "resign", "认输", "認輸" }, run_resign, NEEDS_OPPONENT, N_ ("give up the game") },
  { { "draw", "和棋" }, run_draw, NEEDS_OPPONENT, N_ ("agree on a draw") },
  { { "pass", "停一手", "虛手" }, run_pass, NEEDS_TURN, N_ ("pass, under Renju rules") },
  { { "black", "执黑", "持黑" }, run_black, NEEDS_TURN, N_ ("in an opening: take Black") },
  { { "white", "执白", "持白" }, run_white, NEEDS_TURN, N_ ("in an opening: take White") },
  { { "swap", "交换", "交換" }, run_swap, NEEDS_TURN, N_ ("in an opening: exchange colours") },
  { { "keep", "不交换", "不交換" }, run_keep, NEEDS_TURN, N_ ("in an opening: keep your colour") },
  { { "more" }, run_more, NEEDS_TURN, N_ ("in an opening: add two stones, or offer ten moves") },
  { { "pause", "暂停", "暫停" }, run_pause, ONLY_HERE, N_ ("stop the clocks") },
  { { "resume", "继续", "繼續" }, run_resume, ONLY_HERE, N_ ("go on after a pause") },
  { { "rematch", "再来一局", "再來一局" },
    run_rematch,
    0,
    N_ ("play again, with colours exchanged") },
  { { "accept", "yes", "同意" },
    run_accept,
    ONLY_ON_HOST,
    N_ ("agree to what the other player asks") },
  { { "decline", "no", "拒绝", "拒絕" }, run_decline, ONLY_ON_HOST, N_ ("refuse it") },
  { { "say", "说", "說" },
    run_say,
    TAKES_TEXT | ONLY_ON_HOST,
    N_ ("send a message, as in: say hello") },
  { { "free" }, run_free, ONLY_ON_HOST, N_ ("free your friend’s seat, and make a new invitation") },
  { { "help", "?", "帮助", "求助" }, run_help, 0, N_ ("show this list") },
  { { "quit", "exit", "退出", "結束" }, run_quit, 0, N_ ("leave the game") },
};

static gboolean
applies (const WzTerminal *self, const Entry *entry)
{
  return (entry->flags & (self->guest != NULL ? ONLY_HERE : ONLY_ON_HOST)) == 0;
}

static gboolean
run_help (WzTerminal *self, const char *argument, GError **error)
{
  wz_terminal_say (
      _ ("Type a point such as h8, or its row and column such as 8 8. X is Black and O is White."));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (applies (self, &commands[i]))
      g_print ("  %-9s%s\n", commands[i].words[0], _ (commands[i].help));
  return TRUE;
}

static gboolean
play_text (WzTerminal *self, const char *text, GError **error)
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
  return refuse (error, _ ("That is neither a point nor a command. Type h8, 8 8 or help"));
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

/* The command that @line names, with its @argument; or NULL. */
static const Entry *
find_command (const WzTerminal *self, const char *line, const char **argument)
{
  const char *start = skip_while (line, TRUE);
  const char *end = skip_while (start, FALSE);
  g_autofree char *word = fold (start, end - start);
  g_autofree char *whole = fold (start, -1);

  *argument = skip_while (end, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (applies (self, &commands[i]) &&
        g_strv_contains (commands[i].words, (commands[i].flags & TAKES_TEXT) != 0 ? word : whole))
      return &commands[i];
  return NULL;
}

gboolean
wz_terminal_obey (WzTerminal *self, const char *line, GError **error)
{
  const char *argument;
  const Entry *entry = find_command (self, line, &argument);
  g_autofree char *whole = fold (skip_while (line, TRUE), -1);

  if (entry != NULL)
    return entry->run (self, argument, error);
  return *whole == '\0' || play_text (self, whole, error);
}

WzLineNeed
wz_terminal_line_needs (const WzTerminal *self, const char *line)
{
  const char *argument;
  const Entry *entry = find_command (self, line, &argument);
  g_autofree char *whole = fold (skip_while (line, TRUE), -1);
  WzPoint point;

  if (entry != NULL && (entry->flags & NEEDS_OPPONENT) != 0)
    return WZ_LINE_NEEDS_OPPONENT;
  if (entry != NULL ? (entry->flags & NEEDS_TURN) != 0
                    : g_ascii_isdigit (*whole) ||
                          wz_text_board_parse (whole, WZ_MAX_SIZE, self->labels, &point))
    return WZ_LINE_NEEDS_TURN;
  return WZ_LINE_NEEDS_NOTHING;
}
