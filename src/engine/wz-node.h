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
  WzPoint excluded; /* the search asks how good the other moves are */
  WzEntry entry;
  WzMemo memo;
  gboolean is_judged;
  WzJudgement judgement; /* if so */
  int estimate;          /* the best guess at the score before any move is tried */

  int n_tried;
  int best_score;
  WzPoint best_move;
  WzPoint tried[WZ_MAX_CELLS];
} WzNode;

/* wz-survey.c: sets the node's memo, from the table if it is there. */
void wz_node_recall (WzWorker *self, WzNode *node);

/* Makes a judged memo a ranked one. */
void wz_node_choose (WzWorker *self, WzNode *node);

/* Writes the best legal ones of @moves to @choices, best first, and returns how many. */
int wz_node_rank (WzWorker *self,
                  WzNode *node,
                  const WzPoint *moves,
                  int n,
                  int most,
                  WzChoice *choices);

/* wz-node.c: tries the moves, best first, and returns the score. */
int wz_node_search_moves (WzWorker *self, WzNode *node);

static inline WzContext
wz_node_context (const WzWorker *self, const WzNode *node)
{
  return (WzContext){ (int) self->to_move - WZ_BLACK, node->memo.threatened,
                      MAX (self->plies[self->ply].last_move, 0),
                      MAX (self->plies[self->ply - 1].last_move, 0) };
}

/* 16 × the logarithm to base 2, by straight lines between the powers. */
static inline int
wz_logarithm (int value)
{
  const int whole = 31 - __builtin_clz ((guint) value | 1);

  return 16 * whole + ((value << 4) >> whole) % 16;
}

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
