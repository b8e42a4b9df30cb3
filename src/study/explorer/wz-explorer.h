/* Which games reached a position, and what was played next. It searches the games of the open file
 * or of a folder, and the other branches of the open record.
 *
 * Properties to set: "active" (someone is looking; nothing is searched otherwise), "allowed" (help
 * is permitted now), "folder" (the URI of the folder last used, or empty).
 * Properties to read: "filter" (a WzFilterForm) and "rules" (the choices for it); the lists "moves"
 * (of WzMoveItem), "games" (WzGameItem), "openings" (WzOpeningItem) and "branches" (WzNodeItem);
 * the texts "summary", "branch-summary" and "problems", of which the last two may be empty;
 * "has-games", "has-folder", "filtered", "busy" and "progress".
 * It emits "changed" when the lists have been made anew. */
#pragma once

#include "study/explorer/wz-catalogue.h"
#include "study/explorer/wz-filter-form.h"

#define WZ_TYPE_EXPLORER (wz_explorer_get_type ())
G_DECLARE_FINAL_TYPE (WzExplorer, wz_explorer, WZ, EXPLORER, GObject)

/* @file is wz_catalogue_new_for_document(). */
WzExplorer *wz_explorer_new (WzGame *game, WzCatalogue *file);

/* Searches for @position in place of the game's own; NULL goes back to that. */
void wz_explorer_set_position (WzExplorer *self, const WzPosition *position);

/* Searches this folder from now on; an empty @uri goes back to the open file. The "folder" of last
 * time serves by itself where the open file has no games to offer. */
void wz_explorer_use_folder (WzExplorer *self, const char *uri);

/* What is being searched, for wz_found_game_read_async(). */
WzCatalogue *wz_explorer_get_catalogue (WzExplorer *self);

/* Emits "game-found" (const WzRecord *, title), for whoever can open a window with that game. */
void wz_explorer_hand_over (WzExplorer *self, const WzRecord *record, const char *title);

/* NULL unless it is active and allowed, and has games. */
const WzFindings *wz_explorer_get_findings (WzExplorer *self);
