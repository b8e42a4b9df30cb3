/* A picture of the game's tree; choosing a node shows its position. Put it in a scrolled window. */
#pragma once

#include "game/wz-game.h"

#include <gtk/gtk.h>

#define WZ_TYPE_TREE_VIEW (wz_tree_view_get_type ())
G_DECLARE_FINAL_TYPE (WzTreeView, wz_tree_view, WZ, TREE_VIEW, GtkDrawingArea)

GtkWidget *wz_tree_view_new (WzGame *game);
