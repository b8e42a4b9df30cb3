#include "workspace/features/wz-new-game.h"

#include "game/players/wz-players.h"
#include "workspace/wz-feature.h"

static const char *const name_keys[] = { "black-name", "white-name" };
static const char *const player_keys[] = { "black-player", "white-player" };

WzSetup
wz_new_game_recall (GPtrArray *strings)
{
  GSettings *settings = wz_settings_get (NULL);
  g_autofree char *rule = g_settings_get_string (settings, "rule");
  g_autofree char *opening = g_settings_get_string (settings, "opening");
  g_autofree char *clock = g_settings_get_string (settings, "clock");
  WzSetup setup = { .size = g_settings_get_int (settings, "size") };

  wz_rule_from_id (rule, &setup.rule);
  wz_opening_from_id (opening, &setup.opening);
  wz_time_control_parse (clock, &setup.time);
  for (int seat = 0; seat < 2; seat++)
    {
      g_ptr_array_add (strings, (gpointer) (setup.names[seat] =
                                                g_settings_get_string (settings, name_keys[seat])));
      g_ptr_array_add (strings, (gpointer) (setup.players[seat] = g_settings_get_string (
                                                settings, player_keys[seat])));
    }
  return setup;
}

void
wz_new_game_start (WzWorkspace *workspace)
{
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  WzSetup setup = wz_new_game_recall (strings);

  for (int seat = 0; seat < 2; seat++)
    if (*setup.players[seat] != '\0')
      setup.names[seat] = NULL;
  wz_match_start (wz_workspace_get_match (workspace), &setup);
}

static void
start_confirmed (WzWorkspace *workspace, gpointer data)
{
  wz_new_game_start (workspace);
}

static void
start (WzWorkspace *workspace, GVariant *value)
{
  wz_workspace_confirm_discard (workspace, start_confirmed, NULL, NULL);
}

static void
stop_offering (void)
{
  if (g_settings_get_boolean (wz_settings_get ("opponent"), "offer-first-game"))
    g_settings_set_boolean (wz_settings_get ("opponent"), "offer-first-game", FALSE);
}

/* Level 0 is a friend. The person keeps the colour that New Game last gave them. */
static void
start_against (WzWorkspace *workspace, gpointer data)
{
  GSettings *settings = wz_settings_get (NULL);
  const int level = GPOINTER_TO_INT (data);
  g_autofree char *id = level > 0 ? wz_player_id_for_level (level) : g_strdup ("");
  g_autofree char *black = g_settings_get_string (settings, "black-player");
  g_autofree char *white = g_settings_get_string (settings, "white-player");
  const gboolean computer_starts = *black != '\0' && *white == '\0';

  g_settings_set_string (settings, "black-player", computer_starts ? id : "");
  g_settings_set_string (settings, "white-player", computer_starts ? "" : id);
  stop_offering ();
  wz_new_game_start (workspace);
}

static void
play_level (WzWorkspace *workspace, GVariant *number)
{
  const int level =
      g_variant_get_int32 (number) > 0 ? wz_level_from_number (g_variant_get_int32 (number)) : 0;

  wz_workspace_confirm_discard (workspace, start_against, GINT_TO_POINTER (level), NULL);
}

/* A child tries the board before reading anything, so the welcome outlasts one stone. */
static void
withdraw_welcome (WzWorkspace *workspace, WzNotice *welcome)
{
  if (wz_game_get_depth (wz_workspace_get_game (workspace)) < 2)
    return;
  g_signal_handlers_disconnect_by_func (workspace, withdraw_welcome, welcome);
  wz_workspace_remove_notice (workspace, welcome);
  stop_offering ();
}

void
wz_new_game_welcome (WzWorkspace *workspace)
{
  WzNotice *notice;

  if (!g_settings_get_boolean (wz_settings_get ("opponent"), "offer-first-game"))
    return;
  notice = wz_notice_new_about_game (_ ("Welcome! Five in a row wins. Who will you play?"));
  wz_notice_add_button (notice, _ ("The Computer (Easy)"), "play-level(2)");
  wz_notice_add_button (notice, _ ("A Friend"), "play-level(0)");
  wz_notice_add_button (notice, _ ("Learn to Play First"), "puzzles");
  g_signal_connect_object (workspace, "changed", G_CALLBACK (withdraw_welcome), notice, 0);
  wz_workspace_add_notice (workspace, notice);
}

static const WzCommand commands[] = {
  { "start-game", .run = start },
  { "play-level", 0, play_level, .parameter = "i" },
  { 0 },
};

const WzWorkspaceFeature wz_new_game_feature = { .commands = commands };
