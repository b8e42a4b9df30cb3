#include "workspace/features/wz-new-game.h"

#include "game/my-games/wz-standing.h"
#include "game/players/wz-players.h"
#include "workspace/features/wz-keeping.h"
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
  g_settings_get (settings, "handicap", "(ibbi)", &setup.handicap.seat, &setup.handicap.warnings,
                  &setup.handicap.hints, &setup.handicap.stones);
  setup.handicap.seat = setup.handicap.seat != 0;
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
wz_new_game_remember (const WzSetup *setup)
{
  GSettings *settings = wz_settings_get (NULL);
  g_autofree char *clock = wz_time_control_format (setup->time);

  for (int seat = 0; seat < 2; seat++)
    {
      g_settings_set_string (settings, name_keys[seat],
                             setup->names[seat] != NULL ? setup->names[seat] : "");
      g_settings_set_string (settings, player_keys[seat],
                             setup->players[seat] != NULL ? setup->players[seat] : "");
    }
  g_settings_set_string (settings, "rule", wz_rule_id (setup->rule));
  g_settings_set_string (settings, "opening", wz_opening_id (setup->opening));
  g_settings_set_int (settings, "size", setup->size);
  g_settings_set_string (settings, "clock", clock);
  g_settings_set (settings, "handicap", "(ibbi)", setup->handicap.seat, setup->handicap.warnings,
                  setup->handicap.hints, setup->handicap.stones);
}

char *
wz_new_game_dup_matched_id (WzWorkspace *workspace)
{
  WzStanding standing;

  wz_standing_load (&standing, wz_my_games_get_database (wz_workspace_get_my_games (workspace)),
                    wz_people_get_current_id (wz_workspace_get_people (workspace)), NULL);
  return wz_player_id_for_level (wz_standing_get_matched_level (&standing));
}

static gboolean
is_computer (const WzSetup *setup, int seat)
{
  return setup->players[seat] != NULL && *setup->players[seat] != '\0';
}

/* The seat of a computer that plays a person, or WZ_NO_SEAT. */
static int
find_opponent (const WzSetup *setup)
{
  return is_computer (setup, 0) != is_computer (setup, 1) ? is_computer (setup, 1) : WZ_NO_SEAT;
}

/* Version 1.0 had no players, only a name in the settings. It goes to the first person. */
static const char *
name_current_person (WzWorkspace *workspace, const char *remembered)
{
  WzPeople *people = wz_workspace_get_people (workspace);

  if (*remembered != '\0' && g_list_model_get_n_items (G_LIST_MODEL (people)) == 1 &&
      wz_profile_get_name (wz_people_get_current (people)) == NULL &&
      !wz_people_rename (people, wz_people_get_current_id (people), remembered, NULL))
    return remembered;
  return wz_profile_get_name (wz_people_get_current (people));
}

static void
tell_lot (WzWorkspace *workspace, const WzSetup *setup)
{
  const char *name = wz_match_get_name (wz_workspace_get_match (workspace), WZ_BLACK);
  const int opponent = find_opponent (setup);
  g_autofree char *text = NULL;

  if (opponent != WZ_NO_SEAT)
    text = g_strdup (opponent == 1 ? _ ("You drew Black, and start") : _ ("You drew White"));
  else if (name != NULL)
    text = g_strdup_printf (_ ("%s drew Black, and starts"), name);
  wz_workspace_say (workspace, text);
}

void
wz_new_game_start (WzWorkspace *workspace)
{
  GSettings *settings = wz_settings_get (NULL);
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *colour = g_settings_get_string (settings, "colour");
  g_autofree char *matched = wz_new_game_dup_matched_id (workspace);
  WzSetup setup = wz_new_game_recall (strings);
  const int opponent = find_opponent (&setup);
  const gboolean by_lot = g_str_equal (colour, "lot");

  if (opponent != WZ_NO_SEAT)
    setup.names[1 - opponent] = name_current_person (workspace, setup.names[1 - opponent]);
  if (opponent != WZ_NO_SEAT && g_settings_get_boolean (settings, "matched"))
    setup.players[opponent] = matched;
  for (int seat = 0; seat < 2; seat++)
    if (is_computer (&setup, seat))
      setup.names[seat] = NULL;

  /* Two people without names need to be told which of them the lot has picked. */
  if (by_lot && !is_computer (&setup, 0) && !is_computer (&setup, 1))
    {
      setup.names[0] = *setup.names[0] != '\0' ? setup.names[0] : _ ("Me");
      setup.names[1] = *setup.names[1] != '\0' ? setup.names[1] : _ ("Friend");
    }
  if (by_lot && g_random_boolean ())
    wz_setup_change_sides (&setup);
  wz_match_start (wz_workspace_get_match (workspace), &setup);
  if (by_lot)
    tell_lot (workspace, &setup);
}

static void
stop_offering (void)
{
  if (g_settings_get_boolean (wz_settings_get ("opponent"), "offer-first-game"))
    g_settings_set_boolean (wz_settings_get ("opponent"), "offer-first-game", FALSE);
}

static void
start_confirmed (WzWorkspace *workspace, gpointer data)
{
  stop_offering ();
  wz_new_game_start (workspace);
}

static void
start (WzWorkspace *workspace, GVariant *value)
{
  wz_workspace_confirm_discard (workspace, start_confirmed, NULL, NULL);
}

/* Level 0 is a friend. The person keeps the colour that New Game last gave them. */
static void
start_against (WzWorkspace *workspace, gpointer data)
{
  const int level = GPOINTER_TO_INT (data);
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *id = level > 0 ? wz_player_id_for_level (level) : NULL;
  WzSetup setup = wz_new_game_recall (strings);
  const int seat = find_opponent (&setup) != 0;

  setup.players[seat] = id;
  setup.players[1 - seat] = NULL;
  setup.handicap = (WzHandicap){ 0 };
  if (level > 0)
    setup.names[0] = setup.names[1] = NULL;
  wz_new_game_remember (&setup);
  g_settings_set_boolean (wz_settings_get (NULL), "matched", FALSE);
  start_confirmed (workspace, NULL);
}

static void
play_level (WzWorkspace *workspace, GVariant *number)
{
  const int level =
      g_variant_get_int32 (number) > 0 ? wz_level_from_number (g_variant_get_int32 (number)) : 0;

  wz_workspace_confirm_discard (workspace, start_against, GINT_TO_POINTER (level), NULL);
}

/* The level that the person here is playing, or 0. */
static int
present_level (WzWorkspace *workspace)
{
  const WzSetup setup = wz_match_get_setup (wz_workspace_get_match (workspace));
  const int opponent = find_opponent (&setup);

  return opponent != WZ_NO_SEAT ? wz_player_id_get_level (setup.players[opponent]) : 0;
}

/* The same game against another level, which New Game then offers too. */
static void
change_level (WzWorkspace *workspace, gpointer level)
{
  WzSetup setup = wz_match_get_setup (wz_workspace_get_match (workspace));
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *id = wz_player_id_for_level (GPOINTER_TO_INT (level));
  const WzSetup remembered = wz_new_game_recall (strings);
  const int opponent = find_opponent (&setup);

  if (opponent == WZ_NO_SEAT)
    return;
  setup.players[opponent] = id;
  setup.names[opponent] = NULL;
  wz_match_start (wz_workspace_get_match (workspace), &setup);
  if (find_opponent (&remembered) != WZ_NO_SEAT)
    g_settings_set_string (wz_settings_get (NULL), player_keys[find_opponent (&remembered)], id);
}

static gboolean
has_next_level (WzWorkspace *workspace)
{
  return present_level (workspace) > 0 && present_level (workspace) < WZ_MAX_LEVEL;
}

static gboolean
has_easier_level (WzWorkspace *workspace)
{
  return present_level (workspace) > WZ_MIN_LEVEL;
}

static void
next_level (WzWorkspace *workspace, GVariant *value)
{
  wz_workspace_confirm_discard (workspace, change_level,
                                GINT_TO_POINTER (present_level (workspace) + 1), NULL);
}

static void
easier_level (WzWorkspace *workspace, GVariant *value)
{
  wz_workspace_confirm_discard (workspace, change_level,
                                GINT_TO_POINTER (present_level (workspace) - 1), NULL);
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
  { "next-level", 0, next_level, .can = has_next_level },
  { "easier-level", 0, easier_level, .can = has_easier_level },
  { 0 },
};

const WzWorkspaceFeature wz_new_game_feature = { .commands = commands };
