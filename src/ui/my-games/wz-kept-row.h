/* A row of My Games, for the WzKeptGame in its property "game". Its buttons use the actions of the
 * page round it. */
#pragma once

#include <gtk/gtk.h>

#define WZ_TYPE_KEPT_ROW (wz_kept_row_get_type ())
G_DECLARE_FINAL_TYPE (WzKeptRow, wz_kept_row, WZ, KEPT_ROW, GtkBox)
