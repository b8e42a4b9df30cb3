/* A puzzle in a list, with how far the person has got with it.
 *
 * Properties, all to read: "label" (its number, with a tick once it is done), "description" (the
 * same in words), "done", "missed" (tried, and not done), "current". */
#pragma once

#include "study/puzzles/wz-puzzle.h"

#include <glib-object.h>

#define WZ_TYPE_PUZZLE_ITEM (wz_puzzle_item_get_type ())
G_DECLARE_FINAL_TYPE (WzPuzzleItem, wz_puzzle_item, WZ, PUZZLE_ITEM, GObject)

/* @number counts from 1. @rated tells whether the puzzle counts for the person's rating. */
WzPuzzleItem *wz_puzzle_item_new (const WzPuzzle *puzzle, guint number, gboolean rated);

const WzPuzzle *wz_puzzle_item_get_puzzle (WzPuzzleItem *self);
gboolean wz_puzzle_item_is_rated (WzPuzzleItem *self);
gboolean wz_puzzle_item_is_done (WzPuzzleItem *self);

/* The puzzle's own title, or "Puzzle 12". */
const char *wz_puzzle_item_get_title (WzPuzzleItem *self);

void
wz_puzzle_item_set_state (WzPuzzleItem *self, gboolean done, gboolean missed, gboolean current);
