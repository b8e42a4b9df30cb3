/* Finds puzzles in the engine's games against itself. All limits are nodes, so a seed gives the
 * same puzzles for as long as the engine and the solver stay the same. */
#pragma once

#include "study/puzzles/wz-puzzle.h"

typedef struct WzMiner WzMiner;

/* It starts with the puzzles that the program has, and fills each set up to @quota Gomoku puzzles
 * and @quota Renju puzzles. */
WzMiner *wz_miner_new (guint32 seed, guint quota);
void wz_miner_free (WzMiner *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzMiner, wz_miner_free)

/* Plays one game, and takes at most one win and one defence from it. The miner must not be full. */
void wz_miner_play (WzMiner *self);

guint wz_miner_count (const WzMiner *self, WzPuzzleSet set, gboolean renju);
gboolean wz_miner_is_full (const WzMiner *self);

/* The file of puzzles, each set in rising order of length. */
char *wz_miner_to_text (WzMiner *self);
