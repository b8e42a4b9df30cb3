/* The games of a document's file, searched and sorted in a thread.
 *
 * Properties: "text", "order" (a WzOrder) and "descending" ask; "games" (a WzGameList), "summary"
 * and "available" (the file holds several games) answer.
 * Signals: "rearranged" when the list has changed because something else was asked; "opened" when
 * the games are those of another file. */
#pragma once

#include "study/explorer/wz-catalogue.h"
#include "study/explorer/wz-game-list.h"

#define WZ_TYPE_GAME_SEARCH (wz_game_search_get_type ())
G_DECLARE_FINAL_TYPE (WzGameSearch, wz_game_search, WZ, GAME_SEARCH, GObject)

/* @catalogue is wz_catalogue_new_for_document(), and is disposed of with the search. */
WzGameSearch *wz_game_search_new (WzDocument *document, WzCatalogue *catalogue);
WzCatalogue *wz_game_search_get_catalogue (WzGameSearch *self);
gboolean wz_game_search_is_available (WzGameSearch *self);

/* Opening takes two steps, since the game shown may have to be saved between them, even to a file
 * of its own. Choosing gives FALSE if the game is shown already; opening drops unsaved changes. */
gboolean wz_game_search_choose (WzGameSearch *self, WzGameItem *item);
void wz_game_search_open_chosen (WzGameSearch *self);
