/* A position that the search has opened. wz-search.c decides whether its moves are needed, and
 * wz-node.c tries them. Private to the engine. */
#pragma once

#include "engine/wz-worker.h"

typedef struct
{
  int alpha;
  int beta;
  int depth;
  gboolean pv;
  gboolean cut;
  gboolean threatened; /* by an open four */
  WzPoint excluded;    /* the search asks how good the other moves are */
  WzEntry entry;
  WzJudgement judgement;
  int estimate; /* the best guess at the score before any move is tried */

  int n_tried;
  int best_score;
  WzPoint best_move;
  WzPoint tried[WZ_MAX_CELLS];
} WzNode;

/* Tries the moves, best first, and returns the score. */
int wz_node_search_moves (WzWorker *self, WzNode *node);

/* In the table, wins and losses count from the position and not from the root. */
static inline int
wz_shift_mate (int score, int plies)
{
  if (!wz_score_is_mate (score))
    return score;
  return score > 0 ? score + plies : score - plies;
}

static inline gboolean
wz_entry_settles (const WzEntry *entry, int beta)
{
  return (entry->bound & (entry->score >= beta ? WZ_BOUND_LOWER : WZ_BOUND_UPPER)) != 0;
}
