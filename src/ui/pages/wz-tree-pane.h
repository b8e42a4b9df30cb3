/* The tree of a "game", the buttons for its branches, and the search of its comments.
 * It emits "node-chosen" (WzNode) for a node to be shown. */
#pragma once

#include "game/wz-game.h"

#include <adwaita.h>

#define WZ_TYPE_TREE_PANE (wz_tree_pane_get_type ())
G_DECLARE_FINAL_TYPE (WzTreePane, wz_tree_pane, WZ, TREE_PANE, GtkBox)

GtkWidget *wz_tree_pane_new (WzGame *game);

/* Puts the search in the tree's place, with the focus in its entry. */
void wz_tree_pane_search (WzTreePane *self);
