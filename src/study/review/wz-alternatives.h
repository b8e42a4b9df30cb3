/* What could have been played instead of an error. Every move that the review suggests has been
 * through this check, which gives the solver time to refute it. */
#pragma once

#include "study/analysis/wz-analyst.h"
#include "study/review/wz-reason.h"

/* A move that leaves less than this is not said to hold. */
#define WZ_HOLDING_CHANCE 0.05

#define WZ_MAX_KNOWN_MOVES 16

/* Moves of one position, each with what follows from it. */
typedef struct
{
  int n_moves;
  WzOutlook moves[WZ_MAX_KNOWN_MOVES];
} WzMoveOutlooks;

/* The entry for @move, or NULL. */
const WzOutlook *wz_move_outlooks_find (const WzMoveOutlooks *self, WzPoint move);

/* Replaces the entry for the same move, or adds one. Returns FALSE if there is no room. */
gboolean wz_move_outlooks_put (WzMoveOutlooks *self, const WzOutlook *outlook);

/* The outlook of playing @move in @position, given @after, the opponent's outlook then. */
WzOutlook wz_outlook_before (const WzPosition *position, WzPoint move, const WzOutlook *after);

/* The opponent's outlook after the first move of @self. */
WzOutlook wz_outlook_after (const WzOutlook *self);

typedef struct
{
  WzEffort effort;
  gboolean defending;   /* the move that was played loses, or as good as */
  gboolean decisive;    /* and the game was never saved, so the answer deserves the most time */
  WzMoveOutlooks known; /* these are taken as they are, and not searched again */
} WzAlternativesQuestion;

/* Finds at least one and at most WZ_MAX_ANSWERS moves, best first and all nearly as good. The first
 * is a proved loss only if every move is. Blocks. */
void wz_alternatives_find (WzAnalyst *analyst,
                           const WzPosition *position,
                           const WzAlternativesQuestion *question,
                           WzMoveOutlooks *found);
