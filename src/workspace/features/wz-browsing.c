/* Stepping along the line that is shown. */
#include "workspace/wz-feature.h"

static gboolean
can_step (WzWorkspace *workspace, int steps)
{
  WzMode *mode = wz_workspace_get_mode (workspace);
  WzGame *game = wz_workspace_get_game (workspace);

  if (WZ_MODE_GET_CLASS (mode)->can_step != NULL)
    return WZ_MODE_GET_CLASS (mode)->can_step (mode, steps);
  return steps < 0 ? wz_game_get_depth (game) > 0 : !wz_game_is_at_end (game);
}

static void
step (WzWorkspace *workspace, int steps)
{
  WzMode *mode = wz_workspace_get_mode (workspace);

  if (WZ_MODE_GET_CLASS (mode)->step != NULL)
    WZ_MODE_GET_CLASS (mode)->step (mode, steps);
  else
    wz_game_step (wz_workspace_get_game (workspace), steps);
}

static gboolean
has_earlier (WzWorkspace *workspace)
{
  return can_step (workspace, -1);
}

static gboolean
has_later (WzWorkspace *workspace)
{
  return can_step (workspace, 1);
}

static void
go_first (WzWorkspace *workspace, GVariant *value)
{
  step (workspace, G_MININT);
}

static void
go_back (WzWorkspace *workspace, GVariant *value)
{
  step (workspace, -1);
}

static void
go_forward (WzWorkspace *workspace, GVariant *value)
{
  step (workspace, 1);
}

static void
go_last (WzWorkspace *workspace, GVariant *value)
{
  step (workspace, G_MAXINT);
}

static void
go_to (WzWorkspace *workspace, GVariant *node)
{
  WzGame *game = wz_workspace_get_game (workspace);

  if (wz_record_is_attached (wz_game_get_record (game), g_variant_get_uint32 (node)))
    wz_game_go_to (game, g_variant_get_uint32 (node));
}

static const WzCommand commands[] = {
  { "go-back", WZ_COMMAND_BROWSES, go_back, has_earlier,
    .shortcut = { WZ_SHORTCUTS_BROWSING, "<Alt>Left Page_Up", N_ ("Back"), NULL } },
  { "go-forward", WZ_COMMAND_BROWSES, go_forward, has_later,
    .shortcut = { WZ_SHORTCUTS_BROWSING, "<Alt>Right Page_Down", N_ ("Forward"), NULL } },
  { "go-first", WZ_COMMAND_BROWSES, go_first, has_earlier,
    .shortcut = { WZ_SHORTCUTS_BROWSING, "Home", N_ ("First Move"), NULL } },
  { "go-last", WZ_COMMAND_BROWSES, go_last, has_later,
    .shortcut = { WZ_SHORTCUTS_BROWSING, "End", N_ ("Last Move"), NULL } },
  { NULL, .shortcut = { WZ_SHORTCUTS_BROWSING, "Left Right", N_ ("Step through a finished game"),
                        NULL } },
  { "go-to", WZ_COMMAND_BROWSES, go_to, .parameter = "u" },
  { 0 },
};

const WzWorkspaceFeature wz_browsing_feature = { .commands = commands };
