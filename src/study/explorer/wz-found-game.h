/* Fetching a game that a search of a catalogue has found. */
#pragma once

#include "study/explorer/wz-catalogue.h"

/* Gives a copy of the game, turned to fit the position that was searched for and with that as its
 * current node. A game from a folder is read from its file again. */
void wz_found_game_read_async (WzCatalogue *catalogue,
                               const WzHit *hit,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
WzRecord *wz_found_game_read_finish (GAsyncResult *result, GError **error);
