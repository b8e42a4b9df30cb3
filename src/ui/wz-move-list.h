/* The moves of the line shown; choosing one shows that position. */
#pragma once

#include "game/wz-game.h"

#include <adwaita.h>

#define WZ_TYPE_MOVE_LIST (wz_move_list_get_type ())
G_DECLARE_FINAL_TYPE (WzMoveList, wz_move_list, WZ, MOVE_LIST, AdwBin)

GtkWidget *wz_move_list_new (WzGame *game);
