#include "cli/wz-cli.h"
#include "cli/wz-terminal-private.h"
#include "game/wz-narrate.h"

#include <glib/gi18n.h>
#include <unistd.h>

void
wz_terminal_say (const char *text)
{
  g_autofree char *plain = wz_cli_printable (text);

  g_print ("%s\n", plain);
}

static void
print_player (WzTerminal *self, WzStone stone)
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
    wz_terminal_say (line->str);
}

void
wz_terminal_draw (WzTerminal *self)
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
    g_print (_ ("Move %d: %s\n"), position->n_moves,
             position->last_move == WZ_PASS ? C_ ("move", "Pass") : last);
  if (wz_narrate_near_win (position) != NULL)
    wz_terminal_say (wz_narrate_near_win (position));
}

void
wz_terminal_say_turn (WzTerminal *self, gboolean asking)
{
  const WzPosition *position = wz_game_get_position (self->game);
  g_autofree char *turn =
      wz_narrate_turn (position, wz_match_get_name (self->match, wz_position_actor (position)));

  wz_terminal_say (turn);
  if (wz_position_is_over (position) || !asking)
    return;
  if (wz_narrate_extension (position) != NULL)
    g_print (_ ("Type black, white, or more (%s)\n"), wz_narrate_extension (position));
  else if (wz_position_step (position)->kind == WZ_STEP_CHOOSE)
    wz_terminal_say (_ ("Type black or white"));
  if (wz_match_is_paused (self->match))
    wz_terminal_say (_ ("Paused. Type resume to go on"));
}

static void
on_changed (WzTerminal *self)
{
  self->stale = TRUE;
}

static void
on_low_time (WzTerminal *self, WzStone stone)
{
  wz_terminal_say (wz_narrate_low_time (stone));
}

static gboolean
on_readable (GIOChannel *channel, GIOCondition condition, gpointer data)
{
  ((WzTerminal *) data)->readable = TRUE;
  return G_SOURCE_REMOVE;
}

/* Keeps the clocks going while it waits. FALSE if the game changed before anything was typed. */
static gboolean
wait_for_input (WzTerminal *self, GIOChannel *input)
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

void
wz_terminal_take (WzTerminal *self, const char *line)
{
  g_autoptr (GError) error = NULL;

  self->repeated = g_strcmp0 (line, self->last_line) == 0;
  if (!wz_terminal_obey (self, line, &error))
    wz_terminal_say (error->message);
  g_free (self->last_line);
  self->last_line = g_strdup (line);
}

static void
take_line (WzTerminal *self, GIOChannel *input)
{
  g_autoptr (GString) raw = g_string_new (NULL);
  g_autofree char *line = NULL;

  if (g_io_channel_read_line_string (input, raw, NULL, NULL) != G_IO_STATUS_NORMAL)
    {
      self->quit = TRUE;
      return;
    }
  line = g_strchomp (g_utf8_make_valid (raw->str, (gssize) raw->len));
  wz_terminal_take (self, line);
}

void
wz_terminal_game_run (WzDocument *document, WzLabels labels)
{
  WzMatch *match = wz_document_get_match (document);
  WzTerminal self = { .document = document,
                      .match = match,
                      .game = wz_match_get_game (match),
                      .labels = labels,
                      .stale = TRUE };
  g_autoptr (GIOChannel) input = g_io_channel_unix_new (STDIN_FILENO);

  g_io_channel_set_encoding (input, NULL, NULL);
  g_signal_connect_swapped (self.game, "changed", G_CALLBACK (on_changed), &self);
  g_signal_connect_swapped (match, "low-time", G_CALLBACK (on_low_time), &self);
  wz_terminal_say (_ ("Type a point such as h8, or help for the commands."));
  while (!self.quit)
    {
      const gboolean redraw = self.stale;

      if (redraw)
        wz_terminal_draw (&self);
      if (redraw || !wz_position_is_over (wz_game_get_position (self.game)))
        wz_terminal_say_turn (&self, !wz_match_is_thinking (match));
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
