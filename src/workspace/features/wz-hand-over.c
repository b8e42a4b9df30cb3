/* Hands either colour to the computer, or takes it back, in the position shown. */
#include "game/players/wz-players.h"
#include "workspace/wz-feature.h"

static char *
dup_remembered (const char *key)
{
  g_autofree char *id = g_settings_get_string (wz_settings_get (NULL), key);

  return *id != '\0' ? g_steal_pointer (&id) : NULL;
}

/* The computer that holds the other colour, or else that of the last New Game, or the strongest. */
static char *
choose_computer (WzMatch *match, WzStone stone)
{
  char *id = g_strdup (wz_match_get_player_id (match, wz_stone_other (stone)));

  if (id == NULL)
    id = dup_remembered ("white-player");
  if (id == NULL)
    id = dup_remembered ("black-player");
  return id != NULL ? id : wz_player_id_for_level (WZ_MAX_LEVEL);
}

static void
hand_over (WzWorkspace *workspace, WzStone stone, GVariant *wanted)
{
  WzMatch *match = wz_workspace_get_match (workspace);
  g_autofree char *id = g_variant_get_boolean (wanted) ? choose_computer (match, stone) : NULL;

  wz_match_set_player_id (match, stone, id);
}

static void
hand_over_black (WzWorkspace *workspace, GVariant *wanted)
{
  hand_over (workspace, WZ_BLACK, wanted);
}

static void
hand_over_white (WzWorkspace *workspace, GVariant *wanted)
{
  hand_over (workspace, WZ_WHITE, wanted);
}

static gboolean
computer_has_black (WzWorkspace *workspace)
{
  return wz_match_get_player_id (wz_workspace_get_match (workspace), WZ_BLACK) != NULL;
}

static gboolean
computer_has_white (WzWorkspace *workspace)
{
  return wz_match_get_player_id (wz_workspace_get_match (workspace), WZ_WHITE) != NULL;
}

static const WzCommand commands[] = {
  { "computer-black", WZ_COMMAND_PLAYS | WZ_COMMAND_EDITS, hand_over_black, wz_workspace_may_help,
    .is_on = computer_has_black },
  { "computer-white", WZ_COMMAND_PLAYS | WZ_COMMAND_EDITS, hand_over_white, wz_workspace_may_help,
    .is_on = computer_has_white },
  { 0 },
};

const WzWorkspaceFeature wz_hand_over_feature = { .commands = commands };
