/* A game of an index in a list: players and result, then length, opening, event and date. */
#pragma once

#include "study/explorer/wz-index.h"
#include "study/explorer/wz-list-item.h"

#define WZ_TYPE_GAME_ITEM (wz_game_item_get_type ())
G_DECLARE_FINAL_TYPE (WzGameItem, wz_game_item, WZ, GAME_ITEM, WzListItem)

WzGameItem *wz_game_item_new (const WzIndex *index, const WzHit *hit);
const WzHit *wz_game_item_get_hit (WzGameItem *self);
