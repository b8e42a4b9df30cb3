/* What a person does in a game besides choosing a point, and what the match has to tell them. */
#include "game/wz-narrate.h"
#include "workspace/wz-feature.h"

static const WzPosition *
shown (WzWorkspace *workspace)
{
  return wz_game_get_position (wz_workspace_get_game (workspace));
}

static gboolean
shows_open_game (WzWorkspace *workspace)
{
  return !wz_position_is_over (shown (workspace)) && !shown (workspace)->broken;
}

static void
play (WzWorkspace *workspace, GVariant *name)
{
  WzPoint point = WZ_NO_POINT;

  wz_point_parse (g_variant_get_string (name, NULL),
                  wz_workspace_get_position (workspace)->board.size, &point);
  wz_workspace_choose (workspace, point, TRUE);
}

static gboolean
can_pass (WzWorkspace *workspace)
{
  return shows_open_game (workspace) && shown (workspace)->rule == WZ_RULE_RENJU;
}

static void
pass (WzWorkspace *workspace, GVariant *value)
{
  wz_workspace_play (workspace, wz_action_move (WZ_PASS));
}

static void
take_colour (WzWorkspace *workspace, GVariant *colour)
{
  const gboolean held = g_str_equal (g_variant_get_string (colour, NULL),
                                     wz_stone_id (wz_position_actor (shown (workspace))));

  wz_workspace_play (workspace, (WzAction){ .kind = held ? WZ_ACTION_KEEP : WZ_ACTION_SWAP });
}

static void
extend (WzWorkspace *workspace, GVariant *value)
{
  wz_workspace_play (workspace, (WzAction){ .kind = WZ_ACTION_EXTEND });
}

static void
declare (WzWorkspace *workspace, GVariant *count)
{
  wz_workspace_play (workspace,
                     (WzAction){ .kind = WZ_ACTION_DECLARE, .count = g_variant_get_int32 (count) });
}

static gboolean
can_step (WzWorkspace *workspace, int step)
{
  WzMode *mode = wz_workspace_get_mode (workspace);

  return WZ_MODE_GET_CLASS (mode)->can_undo != NULL &&
         WZ_MODE_GET_CLASS (mode)->can_undo (mode, step);
}

static gboolean
can_undo (WzWorkspace *workspace)
{
  return can_step (workspace, -1);
}

static gboolean
can_redo (WzWorkspace *workspace)
{
  return can_step (workspace, 1);
}

static void
undo (WzWorkspace *workspace, GVariant *value)
{
  WZ_MODE_GET_CLASS (wz_workspace_get_mode (workspace))
      ->undo (wz_workspace_get_mode (workspace), -1);
}

static void
redo (WzWorkspace *workspace, GVariant *value)
{
  WZ_MODE_GET_CLASS (wz_workspace_get_mode (workspace))
      ->undo (wz_workspace_get_mode (workspace), 1);
}

static gboolean
can_leave_mode (WzWorkspace *workspace)
{
  return !wz_workspace_is_resting (workspace);
}

static void
leave_mode (WzWorkspace *workspace, GVariant *value)
{
  wz_workspace_escape (workspace);
}

static gboolean
can_move_now (WzWorkspace *workspace)
{
  WzMatch *match = wz_workspace_get_match (workspace);

  return shows_open_game (workspace) &&
         wz_match_get_computer (match, wz_position_actor (shown (workspace))) != NULL;
}

static void
move_now (WzWorkspace *workspace, GVariant *value)
{
  WzMatch *match = wz_workspace_get_match (workspace);

  (wz_match_shows_live (match) ? wz_match_move_now : wz_match_play_from_here) (match);
}

static gboolean
is_paused (WzWorkspace *workspace)
{
  return wz_match_is_paused (wz_workspace_get_match (workspace));
}

static gboolean
can_resume (WzWorkspace *workspace)
{
  return shows_open_game (workspace) && is_paused (workspace);
}

static gboolean
can_pause (WzWorkspace *workspace)
{
  WzMatch *match = wz_workspace_get_match (workspace);

  return wz_match_is_going (match) && wz_match_can_edit (match) &&
         (is_paused (workspace) || wz_match_count_players (match, WZ_PLAYER_COMPUTER) == 2 ||
          wz_match_is_on_the_clock (match));
}

static void
set_paused (WzWorkspace *workspace, GVariant *paused)
{
  wz_workspace_show_message (workspace, NULL, FALSE);
  wz_match_set_paused (wz_workspace_get_match (workspace), g_variant_get_boolean (paused));
}

static gboolean
can_resign (WzWorkspace *workspace)
{
  WzMatch *match = wz_workspace_get_match (workspace);

  return wz_match_is_going (match) && wz_match_count_players (match, WZ_PLAYER_HERE) > 0;
}

static gboolean
can_ask_to_resign (WzWorkspace *workspace)
{
  return can_resign (workspace) &&
         wz_match_get_live_position (wz_workspace_get_match (workspace))->board.n_stones > 0;
}

static void
resign (WzWorkspace *workspace, GVariant *value)
{
  wz_match_resign (wz_workspace_get_match (workspace), NULL);
}

static void
offer (WzWorkspace *workspace, WzOffer kind)
{
  WzMatch *match = wz_workspace_get_match (workspace);
  g_autoptr (GError) error = NULL;

  wz_match_show_live (match);
  wz_workspace_show_message (workspace, NULL, FALSE);
  if (wz_match_offer (match, wz_match_get_person (match), kind, &error))
    wz_workspace_announce (workspace, wz_workspace_get_prompt (workspace)->text);
  else
    wz_workspace_refuse (workspace, error->message);
}

static gboolean
can_offer_draw (WzWorkspace *workspace)
{
  WzMatch *match = wz_workspace_get_match (workspace);

  return can_ask_to_resign (workspace) &&
         wz_match_can_offer (match, wz_match_get_person (match), WZ_OFFER_DRAW);
}

static void
offer_draw (WzWorkspace *workspace, GVariant *value)
{
  offer (workspace, WZ_OFFER_DRAW);
}

/* The person here who has an offer to answer, or NULL. */
static WzPlayer *
find_answerer (WzMatch *match)
{
  WzPlayer *maker;
  WzPlayer *other = wz_match_get_offer (match, &maker) != WZ_OFFER_NONE
                        ? wz_match_get_opponent (match, maker)
                        : NULL;

  return other != NULL && wz_player_get_kind (other) == WZ_PLAYER_HERE ? other : NULL;
}

static gboolean
can_answer (WzWorkspace *workspace)
{
  return find_answerer (wz_workspace_get_match (workspace)) != NULL;
}

static void
answer (WzWorkspace *workspace, GVariant *accept)
{
  WzMatch *match = wz_workspace_get_match (workspace);

  wz_match_answer (match, find_answerer (match), g_variant_get_boolean (accept), NULL);
}

static gboolean
can_rematch (WzWorkspace *workspace)
{
  WzMatch *match = wz_workspace_get_match (workspace);

  if (!wz_match_can_edit (match))
    return wz_match_count_players (match, WZ_PLAYER_HERE) > 0 &&
           wz_match_can_offer (match, wz_match_get_person (match), WZ_OFFER_REMATCH);
  return wz_position_is_over (shown (workspace)) ||
         wz_game_get_main_outcome (wz_match_get_game (match)).result != WZ_RESULT_NONE;
}

static void
start_rematch (WzWorkspace *workspace, gpointer data)
{
  wz_match_rematch (wz_workspace_get_match (workspace));
}

static void
rematch (WzWorkspace *workspace, GVariant *value)
{
  if (wz_match_can_edit (wz_workspace_get_match (workspace)))
    wz_workspace_confirm_discard (workspace, start_rematch, NULL, NULL);
  else
    offer (workspace, WZ_OFFER_REMATCH);
}

static const WzCommand commands[] = {
  { "play", 0, play, .parameter = "s" },
  { "pass", WZ_COMMAND_PLAYS, pass, .can = can_pass },
  { "take-colour", WZ_COMMAND_PLAYS, take_colour, .parameter = "s" },
  { "extend", WZ_COMMAND_PLAYS, .run = extend },
  { "declare", WZ_COMMAND_PLAYS, declare, .parameter = "i" },
  { "undo", 0, undo, can_undo,
    .shortcut = { WZ_SHORTCUTS_GAME, "<Control>z", N_ ("Undo Move"), NULL } },
  { "redo", 0, redo, can_redo,
    .shortcut = { WZ_SHORTCUTS_GAME, "<Control><Shift>z <Control>y", N_ ("Redo Move"), NULL } },
  { "leave-mode", 0, leave_mode, .can = can_leave_mode },
  { "move-now", WZ_COMMAND_PLAYS, move_now, can_move_now,
    .shortcut = { WZ_SHORTCUTS_GAME, "<Control>m", N_ ("Make the computer move now"), NULL } },
  { "resume", WZ_COMMAND_PLAYS, move_now, .can = can_resume },
  { "pause", WZ_COMMAND_PLAYS, set_paused, can_pause, .is_on = is_paused,
    .shortcut = { WZ_SHORTCUTS_GAME, "<Control>period Pause", N_ ("Pause or resume"), NULL } },
  { "ask-resign", WZ_COMMAND_PLAYS, .can = can_ask_to_resign },
  { "resign", WZ_COMMAND_PLAYS, resign, .can = can_resign },
  { "draw", WZ_COMMAND_PLAYS, offer_draw, .can = can_offer_draw },
  { "answer", WZ_COMMAND_PLAYS, answer, can_answer, .parameter = "b" },
  { "rematch", WZ_COMMAND_PLAYS, rematch, .can = can_rematch },

  /* Older names, which scripts may use. */
  { "mode-undo", 0, undo, .can = can_undo },
  { "mode-redo", 0, redo, .can = can_redo },
  { "end-detour", 0, leave_mode, .can = can_leave_mode },
  { 0 },
};

static void
on_low_time (WzWorkspace *workspace, WzStone stone)
{
  if (wz_player_get_kind (wz_match_get_player (wz_workspace_get_match (workspace), stone)) ==
      WZ_PLAYER_HERE)
    wz_workspace_refuse (workspace, wz_narrate_low_time (stone));
}

static void
on_declined (WzWorkspace *workspace, WzOffer kind)
{
  wz_workspace_say (workspace, kind == WZ_OFFER_DRAW ? _ ("No draw: the game goes on")
                                                     : _ ("The request was declined"));
}

static void
on_failed (WzWorkspace *workspace, const GError *error)
{
  WzNotice *notice = wz_notice_new_about_game (error->message);

  wz_notice_add_button (notice, _ ("Show the Engine Log"), "engine-log");
  wz_workspace_add_notice (workspace, notice);
}

static void
apply_fouls_setting (WzMatch *match)
{
  wz_match_set_fouls_lose (match, g_settings_get_boolean (wz_settings_get (NULL), "fouls-lose"));
}

static gpointer
attach (WzWorkspace *workspace)
{
  WzMatch *match = wz_workspace_get_match (workspace);

  g_signal_connect_object (match, "low-time", G_CALLBACK (on_low_time), workspace,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "declined", G_CALLBACK (on_declined), workspace,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "failed", G_CALLBACK (on_failed), workspace, G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_settings_get (NULL), "changed::fouls-lose",
                           G_CALLBACK (apply_fouls_setting), match, G_CONNECT_SWAPPED);
  apply_fouls_setting (match);
  return NULL;
}

const WzWorkspaceFeature wz_game_commands_feature = { .commands = commands, .attach = attach };
