/* The moves of the request's position, in the order in which one thread tries them. Private to the
 * engine. */
#pragma once

#include "engine/wz-worker.h"

typedef struct
{
  WzPoint point;
  int rating;
  gboolean loses; /* proved */
} WzRootMove;

typedef struct
{
  WzWorker *worker;
  int n_moves;
  int n_lines;
  int top_rating;
  gboolean whole_board; /* the threats did not narrow the list */
  WzRootMove moves[WZ_MAX_CELLS];
} WzRoot;

/* Lists the moves that the threats and the request leave, best first. @estimate is the network's
 * score. */
void wz_root_init (WzRoot *self, WzWorker *worker, int *estimate);

/* Moves one of them up the list. */
void wz_root_promote (WzRoot *self, int from, int to);

/* Puts the moves of @lines first, in their order. */
void wz_root_follow (WzRoot *self, const WzSearchLine *lines);
