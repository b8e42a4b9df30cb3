/* The line that a game shows, as a list model of WzMoveRow. */
#pragma once

#include "game/wz-game.h"

#include <gio/gio.h>

/* Properties: "number" and "text", "stone" (a WzStone) and "remarks". */
#define WZ_TYPE_MOVE_ROW (wz_move_row_get_type ())
G_DECLARE_FINAL_TYPE (WzMoveRow, wz_move_row, WZ, MOVE_ROW, GObject)

WzNode wz_move_row_get_node (WzMoveRow *self);

/* Makes @store hold a row for each node of that line, replacing only those from the first that
 * differs. */
void wz_move_list_fill (GListStore *store, WzGame *game);
