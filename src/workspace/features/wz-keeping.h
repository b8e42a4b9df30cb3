/* My Games in a workspace. All workspaces share the games and the people. */
#pragma once

#include "game/my-games/wz-keeper.h"
#include "workspace/wz-workspace.h"

WzKeeper *wz_workspace_get_keeper (WzWorkspace *workspace);
WzMyGames *wz_workspace_get_my_games (WzWorkspace *workspace);
WzPeople *wz_workspace_get_people (WzWorkspace *workspace);

/* Shows the game that the last run ended with, if there is one. */
void wz_workspace_resume (WzWorkspace *workspace);
