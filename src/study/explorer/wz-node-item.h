/* A node of a record in a list, named by the moves that lead to it. */
#pragma once

#include "record/wz-record.h"
#include "study/explorer/wz-list-item.h"

#define WZ_TYPE_NODE_ITEM (wz_node_item_get_type ())
G_DECLARE_FINAL_TYPE (WzNodeItem, wz_node_item, WZ, NODE_ITEM, WzListItem)

WzNodeItem *wz_node_item_new (const WzRecord *record, WzNode node, const char *details);
WzNode wz_node_item_get_node (WzNodeItem *self);

/* Adds to a list of moves as an item writes it; WZ_NO_POINT adds nothing. */
void wz_node_item_append_move (GString *moves, WzPoint point);
