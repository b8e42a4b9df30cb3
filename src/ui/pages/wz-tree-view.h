/* A picture of a game's tree. Set its "game" once, and put it in a scrolled window. A click emits
 * "node-chosen" (WzNode). */
#pragma once

#include "game/wz-game.h"

#include <gtk/gtk.h>

#define WZ_TYPE_TREE_VIEW (wz_tree_view_get_type ())
G_DECLARE_FINAL_TYPE (WzTreeView, wz_tree_view, WZ, TREE_VIEW, GtkDrawingArea)
