/* A player's results with one colour in one opening, in a list. */
#pragma once

#include "study/explorer/wz-game-filter.h"
#include "study/explorer/wz-list-item.h"

#define WZ_TYPE_OPENING_ITEM (wz_opening_item_get_type ())
G_DECLARE_FINAL_TYPE (WzOpeningItem, wz_opening_item, WZ, OPENING_ITEM, WzListItem)

WzOpeningItem *wz_opening_item_new (const WzOpeningResult *result);
int wz_opening_item_get_opening (WzOpeningItem *self);
