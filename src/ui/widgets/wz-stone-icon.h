/* A "stone" (a WzStone) as the board draws it. It is decoration, which screen readers pass over. */
#pragma once

#include <gtk/gtk.h>

#define WZ_TYPE_STONE_ICON (wz_stone_icon_get_type ())
G_DECLARE_FINAL_TYPE (WzStoneIcon, wz_stone_icon, WZ, STONE_ICON, GtkDrawingArea)
