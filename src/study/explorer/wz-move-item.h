/* A next move in a list, with its games and how they ended. */
#pragma once

#include "study/explorer/wz-index.h"
#include "study/explorer/wz-list-item.h"

#define WZ_TYPE_MOVE_ITEM (wz_move_item_get_type ())
G_DECLARE_FINAL_TYPE (WzMoveItem, wz_move_item, WZ, MOVE_ITEM, WzListItem)

WzMoveItem *wz_move_item_new (const WzNextMove *next, WzStone to_move);
WzPoint wz_move_item_get_point (WzMoveItem *self);
