/* Shows a game that the explorer found in a window of its own, turned to fit the position and at
 * the move where it reached it. It is a copy, so the search and the file stay as they are. */
#pragma once

#include "study/explorer/wz-catalogue.h"
#include "ui/wz-window.h"

void wz_found_game_open (WzWindow *parent, WzCatalogue *catalogue, const WzHit *hit);
