#include "ui/wz-dialogs.h"
#include "ui/wz-features.h"
#include "ui/wz-new-game-dialog.h"
#include "ui/wz-settings.h"

#include <glib/gi18n.h>

static const WzPosition *
position_of (gpointer window)
{
  return wz_game_get_position (wz_window_get_game (window));
}

static gboolean
on_point_chosen (WzWindow *window, int point)
{
  wz_window_play (window, wz_position_action_at (position_of (window), (WzPoint) point));
  return GDK_EVENT_STOP;
}

static void
on_play (GSimpleAction *action, GVariant *name, gpointer window)
{
  WzPoint point = WZ_NO_POINT;
  gboolean handled;

  wz_point_parse (g_variant_get_string (name, NULL), position_of (window)->board.size, &point);
  g_signal_emit_by_name (wz_window_get_board (window), "point-chosen", point, &handled);
}

static void
on_pass (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  wz_window_play (window, wz_action_move (WZ_PASS));
}

static void
choose (WzWindow *window, WzAction action)
{
  gtk_widget_grab_focus (GTK_WIDGET (wz_window_get_board (window)));
  wz_window_play (window, action);
}

static void
on_take_colour (GSimpleAction *action, GVariant *colour, gpointer window)
{
  const gboolean held = g_str_equal (g_variant_get_string (colour, NULL),
                                     wz_stone_id (wz_position_actor (position_of (window))));

  choose (window, (WzAction){ .kind = held ? WZ_ACTION_KEEP : WZ_ACTION_SWAP });
}

static void
on_extend (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  choose (window, (WzAction){ .kind = WZ_ACTION_EXTEND });
}

static void
on_declare (GSimpleAction *action, GVariant *count, gpointer window)
{
  choose (window, (WzAction){ .kind = WZ_ACTION_DECLARE, .count = g_variant_get_int32 (count) });
}

/* While a mode has an action "mode-undo", and perhaps "mode-redo", Undo and Redo are those. */
static gboolean
mode_has_history (gpointer window)
{
  return g_action_group_has_action (window, "mode-undo");
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (mode_has_history (window))
    g_action_group_activate_action (window, "mode-undo", NULL);
  else
    wz_match_undo (wz_window_get_match (window));
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (mode_has_history (window))
    g_action_group_activate_action (window, "mode-redo", NULL);
  else
    wz_match_redo (wz_window_get_match (window));
}

static void
on_move_now (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  wz_match_move_now (wz_window_get_match (window));
}

static void
on_pause (GSimpleAction *action, GVariant *paused, gpointer window)
{
  wz_status_bar_say (wz_window_get_status_bar (window), NULL, FALSE);
  wz_match_set_paused (wz_window_get_match (window), g_variant_get_boolean (paused));
}

/* It needs no question, since Undo takes it back. */
static void
on_resign (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GError) error = NULL;

  if (!wz_match_resign (wz_window_get_match (window), &error))
    wz_window_refuse (window, error->message);
}

static void
agree_draw (WzWindow *window)
{
  g_autoptr (GError) error = NULL;

  if (!wz_match_agree_draw (wz_window_get_match (window), &error))
    wz_window_refuse (window, error->message);
}

static void
on_draw (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  WzMatch *match = wz_window_get_match (window);
  const WzStone offering = wz_match_get_person_side (match);
  const WzButton buttons[] = { { "decline", _ ("_Decline"), WZ_BUTTON_PLAIN },
                               { "accept", _ ("_Accept"), WZ_BUTTON_SUGGESTED },
                               { 0 } };

  if (wz_match_get_computer (match, wz_stone_other (offering)) != NULL)
    agree_draw (window);
  else
    g_signal_connect_object (
        wz_dialog_ask (window, _ ("Agree on a Draw?"),
                       offering == WZ_BLACK ? _ ("Black offers a draw. Does White accept?")
                                            : _ ("White offers a draw. Does Black accept?"),
                       buttons),
        "response::accept", G_CALLBACK (agree_draw), window, G_CONNECT_SWAPPED);
}

static void
start_rematch (WzWindow *window, gpointer data)
{
  wz_match_rematch (wz_window_get_match (window));
  gtk_widget_grab_focus (GTK_WIDGET (wz_window_get_board (window)));
}

static void
on_rematch (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  wz_window_confirm_discard (window, start_rematch, NULL, NULL);
}

static void
on_new_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  wz_dialog_present (wz_new_game_dialog_new (window), window);
}

static void
on_go_first (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  wz_game_step (wz_window_get_game (window), G_MININT);
}

static void
on_go_back (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  wz_game_step (wz_window_get_game (window), -1);
}

static void
on_go_forward (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  wz_game_step (wz_window_get_game (window), 1);
}

static void
on_go_last (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  wz_game_step (wz_window_get_game (window), G_MAXINT);
}

static void
update (WzWindow *window)
{
  WzMatch *match = wz_window_get_match (window);
  WzGame *game = wz_window_get_game (window);
  const WzPosition *position = wz_game_get_position (game);
  const gboolean going = !wz_position_is_over (position) && !position->broken;
  const int n_computers = (wz_match_get_computer (match, WZ_BLACK) != NULL) +
                          (wz_match_get_computer (match, WZ_WHITE) != NULL);
  const gboolean at_start = wz_game_get_depth (game) == 0;
  const gboolean at_end = wz_game_is_at_end (game);
  const gboolean paused = wz_match_is_paused (match);
  GActionGroup *actions = G_ACTION_GROUP (window);
  const gboolean in_mode = mode_has_history (window);
  const struct
  {
    const char *name;
    gboolean enabled;
  } states[] = {
    { "undo", in_mode ? g_action_group_get_action_enabled (actions, "mode-undo")
                      : wz_match_can_undo (match) },
    { "redo", in_mode ? g_action_group_get_action_enabled (actions, "mode-redo")
                      : wz_game_can_redo (game) },
    { "pass", going && position->rule == WZ_RULE_RENJU },
    { "resign", going && n_computers < 2 },
    { "draw", going && n_computers < 2 && position->board.n_stones > 0 },
    { "rematch", wz_position_is_over (position) },
    { "move-now", going && (wz_match_is_thinking (match) ||
                            wz_match_get_computer (match, wz_position_actor (position)) != NULL) },
    { "resume", going && paused },
    { "pause", going && (paused || n_computers == 2 || wz_match_is_on_the_clock (match)) },
    { "go-first", !at_start },
    { "go-back", !at_start },
    { "go-forward", !at_end },
    { "go-last", !at_end },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (states); i++)
    wz_window_set_action_enabled (window, states[i].name, states[i].enabled);
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), "pause")),
      g_variant_new_boolean (paused));
}

static void
apply_fouls_setting (WzMatch *match)
{
  wz_match_set_fouls_lose (match, g_settings_get_boolean (wz_settings_get (NULL), "fouls-lose"));
}

void
wz_play_actions_attach (WzWindow *window)
{
  static const GActionEntry actions[] = {
    { .name = "new-game", .activate = on_new_game },
    { .name = "rematch", .activate = on_rematch },
    { .name = "play", .activate = on_play, .parameter_type = "s" },
    { .name = "pass", .activate = on_pass },
    { .name = "take-colour", .activate = on_take_colour, .parameter_type = "s" },
    { .name = "extend", .activate = on_extend },
    { .name = "declare", .activate = on_declare, .parameter_type = "i" },
    { .name = "undo", .activate = on_undo },
    { .name = "redo", .activate = on_redo },
    { .name = "move-now", .activate = on_move_now },
    { .name = "resume", .activate = on_move_now },
    { .name = "pause", .state = "false", .change_state = on_pause },
    { .name = "resign", .activate = on_resign },
    { .name = "draw", .activate = on_draw },
    { .name = "go-first", .activate = on_go_first },
    { .name = "go-back", .activate = on_go_back },
    { .name = "go-forward", .activate = on_go_forward },
    { .name = "go-last", .activate = on_go_last },
  };
  WzMatch *match = wz_window_get_match (window);

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect_object (wz_window_get_board (window), "point-chosen",
                           G_CALLBACK (on_point_chosen), window,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (match, "changed", G_CALLBACK (update), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_window_get_status_bar (window), "mode-changed", G_CALLBACK (update),
                           window, G_CONNECT_SWAPPED);
  g_signal_connect (window, "action-enabled-changed::mode-undo", G_CALLBACK (update), NULL);
  g_signal_connect (window, "action-enabled-changed::mode-redo", G_CALLBACK (update), NULL);
  g_signal_connect_object (wz_settings_get (NULL), "changed::fouls-lose",
                           G_CALLBACK (apply_fouls_setting), match, G_CONNECT_SWAPPED);
  apply_fouls_setting (match);
  update (window);
}
