/* Shows an "explorer", which is active while the page is in sight.
 *
 * Signals:
 *   "move-chosen" (int point)
 *   "opening-chosen" (int)           a named opening
 *   "node-chosen" (WzNode)           another branch of the record
 *   "game-found" (WzRecord *, title) a game to open; copy it to keep it
 *   "folder-wanted"                  ask for a folder, and activate win.explore-folder with its URI
 *   "failed" (message) */
#pragma once

#include "study/explorer/wz-explorer.h"

#include <adwaita.h>

#define WZ_TYPE_EXPLORER_PAGE (wz_explorer_page_get_type ())
G_DECLARE_FINAL_TYPE (WzExplorerPage, wz_explorer_page, WZ, EXPLORER_PAGE, GtkBox)

GtkWidget *wz_explorer_page_new (WzExplorer *explorer);
