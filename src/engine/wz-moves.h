/* The moves that are worth trying on a grid, and the results that need no search. Each list needs
 * room for WZ_MAX_CELLS points, and its length is returned. */
#pragma once

#include "engine/wz-grid.h"

/* Below the root, the search tries further points only to prove a loss. */
#define WZ_SEARCH_RADIUS 2

/* The opponent has a WZ_THREAT_FIVE point: lists every legal move that leaves it none. There is at
 * most one, except in Caro, where shutting the far end also stops a five. */
int wz_moves_stop_five (WzGrid *grid, WzPoint *moves);

/* If the opponent threatens an open or double four, lists the moves that may stop that, and the
 * side to move's own fours: every other move loses. Forbidden points are among them. Returns -1
 * if there is no such threat. Neither side may have a WZ_THREAT_FIVE point. */
int wz_moves_stop_open_four (const WzGrid *grid, WzPoint *moves);

/* The free points, forbidden or not, within @radius of a stone, or one further along a line. */
int wz_moves_near (const WzGrid *grid, int radius, WzPoint *moves);

/* All the free points. */
int wz_moves_anywhere (const WzGrid *grid, WzPoint *moves);

/* The plies (1, 3 or 5) in which the side to move surely makes five, or 0 if that takes a search
 * to tell. @move receives the first move. */
int wz_moves_quick_win (WzGrid *grid, WzPoint *move);
