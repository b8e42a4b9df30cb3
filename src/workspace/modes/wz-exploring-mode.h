/* Moves that are on the board but not in the record, so that browsing in the explorer edits
 * nothing. */
#pragma once

#include "workspace/wz-mode.h"

#define WZ_TYPE_EXPLORING_MODE (wz_exploring_mode_get_type ())
G_DECLARE_FINAL_TYPE (WzExploringMode, wz_exploring_mode, WZ, EXPLORING_MODE, WzMode)

/* Shows the position after @point: in the record if it has that move, and else in this mode. */
void wz_workspace_explore (WzWorkspace *workspace, WzPoint point);

/* The same for a named opening, from the start. */
void wz_workspace_explore_opening (WzWorkspace *workspace, int opening);

/* Marks the moves that were played most, with their numbers of games. */
void wz_workspace_mark_explored (WzWorkspace *workspace, WzScene *scene);
