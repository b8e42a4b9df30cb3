/* The page that lists the games of the open file. */
#include "study/explorer/wz-game-search.h"
#include "workspace/wz-feature.h"

#define PAGE "games"

static gboolean
has_games (WzWorkspace *workspace)
{
  return wz_game_search_is_available (wz_workspace_get_state (workspace, WZ_TYPE_GAME_SEARCH));
}

static void
show_games (WzWorkspace *workspace, GVariant *value)
{
  wz_workspace_focus_page (workspace, PAGE);
}

static const WzCommand commands[] = {
  { "games", WZ_COMMAND_BROWSES, show_games, has_games,
    .shortcut = { WZ_SHORTCUTS_BROWSING, "<Control>g", N_ ("Games in this file"), NULL } },
  { 0 },
};

static void
on_opened (WzWorkspace *workspace)
{
  wz_workspace_show_page (workspace, PAGE);
}

static void
on_available (WzWorkspace *workspace)
{
  if (!has_games (workspace))
    wz_workspace_hide_page (workspace, PAGE);
  wz_workspace_update (workspace);
}

static gpointer
attach (WzWorkspace *workspace)
{
  WzDocument *document = wz_workspace_get_document (workspace);
  g_autoptr (WzCatalogue) catalogue = wz_catalogue_new_for_document (document);
  WzGameSearch *search = wz_game_search_new (document, catalogue);

  g_signal_connect_object (search, "opened", G_CALLBACK (on_opened), workspace, G_CONNECT_SWAPPED);
  g_signal_connect_object (search, "notify::available", G_CALLBACK (on_available), workspace,
                           G_CONNECT_SWAPPED);
  return search;
}

const WzWorkspaceFeature wz_games_feature = { .commands = commands,
                                              .attach = attach,
                                              .page = { PAGE, NC_ ("page", "Games"), has_games,
                                                        NULL } };
