/* Moving among branches, promoting and deleting them, turning the board, and searching comments. */
#include "workspace/wz-feature.h"

/* The branch beside the line shown, at the nearest fork above that has one on that side. */
static WzNode
neighbour (WzGame *game, gboolean next)
{
  const WzRecord *record = wz_game_get_record (game);

  for (WzNode node = wz_game_get_current (game); node != WZ_ROOT;
       node = wz_record_parent (record, node))
    {
      const WzNode sibling =
          next ? wz_record_next_sibling (record, node) : wz_record_previous_sibling (record, node);

      if (sibling != WZ_NO_NODE)
        return sibling;
    }
  return WZ_NO_NODE;
}

static gboolean
has_previous (WzWorkspace *workspace)
{
  return neighbour (wz_workspace_get_game (workspace), FALSE) != WZ_NO_NODE;
}

static gboolean
has_next (WzWorkspace *workspace)
{
  return neighbour (wz_workspace_get_game (workspace), TRUE) != WZ_NO_NODE;
}

static void
go_to_previous (WzWorkspace *workspace, GVariant *value)
{
  wz_game_go_to (wz_workspace_get_game (workspace),
                 neighbour (wz_workspace_get_game (workspace), FALSE));
}

static void
go_to_next (WzWorkspace *workspace, GVariant *value)
{
  wz_game_go_to (wz_workspace_get_game (workspace),
                 neighbour (wz_workspace_get_game (workspace), TRUE));
}

static void
promote (WzWorkspace *workspace, GVariant *value)
{
  WzGame *game = wz_workspace_get_game (workspace);

  wz_game_promote (game, wz_game_get_current (game));
  wz_workspace_report (workspace, _ ("This is now the main line"), "undo");
}

static gboolean
is_past_root (WzWorkspace *workspace)
{
  return wz_game_get_current (wz_workspace_get_game (workspace)) != WZ_ROOT;
}

/* It needs no question, since Undo brings the branch back. */
static void
delete_branch (WzWorkspace *workspace, GVariant *value)
{
  WzGame *game = wz_workspace_get_game (workspace);
  const WzRecord *record = wz_game_get_record (game);
  const WzNode top = wz_game_get_current (game);
  g_autofree char *text = NULL;
  guint n_moves = 0;

  for (WzNode node = top; node != WZ_NO_NODE; node = wz_record_walk (record, node, top))
    n_moves += wz_record_stone (record, node) != WZ_EMPTY;
  wz_game_delete_branch (game, top);
  text = g_strdup_printf (ngettext ("Deleted %u move", "Deleted %u moves", n_moves), n_moves);
  if (n_moves > 0)
    wz_workspace_report (workspace, text, "undo");
}

static void
turn (WzWorkspace *workspace, GVariant *name)
{
  static const char *const names[WZ_N_SYMMETRIES] = {
    [WZ_SYMMETRY_CLOCKWISE] = "clockwise",
    [WZ_SYMMETRY_ANTICLOCKWISE] = "anticlockwise",
    [WZ_SYMMETRY_MIRROR_COLUMNS] = "columns",
    [WZ_SYMMETRY_MIRROR_ROWS] = "rows",
  };

  for (WzSymmetry symmetry = 0; symmetry < WZ_N_SYMMETRIES; symmetry++)
    if (g_strcmp0 (names[symmetry], g_variant_get_string (name, NULL)) == 0)
      wz_game_transform (wz_workspace_get_game (workspace), symmetry);
}

static const WzCommand commands[] = {
  { "previous-branch", WZ_COMMAND_BROWSES, go_to_previous, has_previous,
    .shortcut = { WZ_SHORTCUTS_BROWSING, "<Alt>Up", N_ ("Previous Branch"), NULL } },
  { "next-branch", WZ_COMMAND_BROWSES, go_to_next, has_next,
    .shortcut = { WZ_SHORTCUTS_BROWSING, "<Alt>Down", N_ ("Next Branch"), NULL } },
  { "promote", WZ_COMMAND_EDITS, promote, .can = has_previous },
  { "delete-branch", WZ_COMMAND_EDITS, delete_branch, .can = is_past_root },
  { "turn", WZ_COMMAND_EDITS, turn, .parameter = "s" },
  { "find-comment", WZ_COMMAND_BROWSES,
    .shortcut = { WZ_SHORTCUTS_BROWSING, "<Control><Shift>f", N_ ("Search the comments"), NULL } },
  { 0 },
};

/* A move on a taken point. */
static void
overlay (WzWorkspace *workspace, WzScene *scene)
{
  const WzPosition *position = wz_game_get_position (wz_workspace_get_game (workspace));

  if (position->broken && position->last_move >= 0 &&
      position->numbers[position->last_move] != position->n_moves)
    wz_scene_add (scene, WZ_MARK_WARNING, position->last_move, WZ_EMPTY, NULL);
}

const WzWorkspaceFeature wz_branches_feature = { .commands = commands, .overlay = overlay };
