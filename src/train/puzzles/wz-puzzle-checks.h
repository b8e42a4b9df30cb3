/* Whether a position makes a good puzzle, and for which set. */
#pragma once

#include "study/puzzles/wz-puzzle.h"

typedef struct
{
  WzPuzzle puzzle;
  WzPuzzleSet set;
  guint64 nodes; /* that its proof takes: a measure of how much there is to work out */
} WzFind;

/* A cheap first look for a win. The set and the length may still change. */
gboolean wz_glance_for_win (WzSolver *solver, const WzPosition *position, WzFind *find);

/* Shortens the win of @find as far as possible, and settles its set. */
gboolean wz_shorten_win (WzSolver *solver, WzFind *find);

/* Whether the win is the shortest, has few ways to begin, and is quick to prove. */
gboolean wz_check_win (WzSolver *solver, WzFind *find);

/* Whether the side to move is threatened, a few moves hold, and all others are proved to lose or
 * are fours that only delay. */
gboolean
wz_check_defence (WzSolver *solver, WzEngine *engine, const WzPosition *position, WzFind *find);
