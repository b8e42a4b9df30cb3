/* Draws the part of a tree's layout that is in sight. */
#pragma once

#include "game/wz-game.h"
#include "study/library/wz-tree-layout.h"

#include <gtk/gtk.h>

/* In pixels. The gutter at the left holds the move numbers, and does not scroll. */
#define WZ_TREE_CELL_WIDTH 34
#define WZ_TREE_CELL_HEIGHT 42
#define WZ_TREE_GUTTER 26

void wz_tree_paint (GtkWidget *widget,
                    cairo_t *cr,
                    WzGame *game,
                    const WzTreeLayout *layout,
                    double left,
                    double top);
