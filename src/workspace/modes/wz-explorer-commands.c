/* The explorer's page, its commands and its marks on the board. */
#include "rules/wz-named-openings.h"
#include "study/explorer/wz-explorer.h"
#include "study/explorer/wz-game-search.h"
#include "workspace/modes/wz-exploring-mode.h"
#include "workspace/wz-feature.h"

#define PAGE "explorer"

static gboolean
is_shown (WzWorkspace *workspace)
{
  return wz_workspace_shows_page (workspace, PAGE);
}

static void
toggle (WzWorkspace *workspace, GVariant *shown)
{
  if (WZ_MODE_GET_CLASS (wz_workspace_get_mode (workspace))->panel != NULL)
    wz_workspace_leave_mode (workspace);
  (g_variant_get_boolean (shown) ? wz_workspace_show_page : wz_workspace_hide_page) (workspace,
                                                                                     PAGE);
}

/* The tab takes no room until there is something to explore, or it is asked for. */
static gboolean
is_offered (WzWorkspace *workspace)
{
  g_autofree char *folder = NULL;

  g_object_get (wz_workspace_get_state (workspace, WZ_TYPE_EXPLORER), "folder", &folder, NULL);
  return *folder != '\0' || g_str_equal (wz_workspace_get_page (workspace), PAGE) ||
         wz_document_get_collection (wz_workspace_get_document (workspace)) != NULL;
}

static void
use_folder (WzWorkspace *workspace, GVariant *uri)
{
  wz_explorer_use_folder (wz_workspace_get_state (workspace, WZ_TYPE_EXPLORER),
                          g_variant_get_string (uri, NULL));
}

static gboolean
can_explore (WzWorkspace *workspace)
{
  return wz_workspace_may_help (workspace) &&
         (wz_workspace_is_resting (workspace) ||
          WZ_IS_EXPLORING_MODE (wz_workspace_get_mode (workspace)));
}

static void
explore_move (WzWorkspace *workspace, GVariant *value)
{
  const char *name = g_variant_get_string (value, NULL);
  WzPoint point = WZ_PASS;

  if (g_str_equal (name, wz_point_name (WZ_PASS)) ||
      (wz_point_parse (name, wz_workspace_get_position (workspace)->board.size, &point) &&
       point != WZ_NO_POINT))
    wz_workspace_explore (workspace, point);
}

static void
explore_opening (WzWorkspace *workspace, GVariant *code)
{
  for (int opening = 0; opening < WZ_N_NAMED_OPENINGS; opening++)
    if (g_str_equal (g_variant_get_string (code, NULL), wz_named_opening_code (opening)))
      wz_workspace_explore_opening (workspace, opening);
}

static const WzCommand commands[] = {
  { "explorer", 0, toggle, .is_on = is_shown,
    .shortcut = { WZ_SHORTCUTS_STUDY, "<Control>e", N_ ("Explorer"), NULL } },
  { "explore-folder", 0, use_folder, .parameter = "s" },
  { "choose-explorer-folder", .kind = 0 },
  { "explore-move", WZ_COMMAND_BROWSES, explore_move, can_explore, .parameter = "s" },
  { "explore-opening", WZ_COMMAND_BROWSES, explore_opening, can_explore, .parameter = "s" },
  { 0 },
};

static void
follow_workspace (WzExplorer *explorer, WzWorkspace *workspace)
{
  g_object_set (explorer, "allowed", wz_workspace_may_help (workspace), "active",
                is_shown (workspace), NULL);
}

static gpointer
attach (WzWorkspace *workspace)
{
  WzGameSearch *search = wz_workspace_get_state (workspace, WZ_TYPE_GAME_SEARCH);
  WzExplorer *explorer =
      wz_explorer_new (wz_workspace_get_game (workspace), wz_game_search_get_catalogue (search));

  g_settings_bind (wz_settings_get ("editor"), "explorer-folder", explorer, "folder",
                   G_SETTINGS_BIND_NO_SENSITIVITY);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (follow_workspace), explorer,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (explorer, "changed", G_CALLBACK (wz_workspace_redraw), workspace,
                           G_CONNECT_SWAPPED);
  return explorer;
}

const WzWorkspaceFeature wz_explorer_feature = { .commands = commands,
                                                 .attach = attach,
                                                 .overlay = wz_workspace_mark_explored,
                                                 .page = { PAGE, NC_ ("page", "Explorer"),
                                                           is_offered, NULL } };
