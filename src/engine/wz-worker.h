/* One thread of a search, and what the threads share. Private to the engine. */
#pragma once

#include "engine/wz-history.h"
#include "engine/wz-lead.h"
#include "engine/wz-moves.h"
#include "engine/wz-net.h"
#include "engine/wz-table.h"
#include "engine/wz-tuning.h"

#define WZ_MAX_PLY (WZ_NET_MAX_PLY - 1)

typedef struct
{
  const WzSearchRequest *request;
  const WzTuning *tuning;
  const WzModel *model;
  WzTable *table;
  gint64 start_us;
  atomic_bool stop;
  _Atomic guint64 nodes;
  WzLead lead;
} WzSearch;

typedef struct
{
  guint64 hash;
  WzPoint last_move; /* that led here */
  int judged;        /* the score before any move is tried */
  int n_pv;
  WzPoint pv[WZ_ENGINE_MAX_PV];
} WzPlyState;

typedef struct
{
  WzSearch *search;
  WzTuning tuning;
  int index; /* 0 is the caller's own thread */
  guint64 noise_key;
  int noise_step; /* scores are off by up to 8 steps */
  int ply;
  WzStone to_move;
  WzGrid *grid; /* may lag behind: see wz_worker_grid() */
  WzNet *net;
  const WzKernels *kernels;

  guint64 nodes;
  guint64 reported_nodes;
  guint64 next_poll;
  gboolean stopped; /* scores mean nothing from then on */
  int root_depth;

  WzPlyState plies[WZ_MAX_PLY + 2];
  WzHistory history;
  WzSearchResult result;
} WzWorker;

WzWorker *wz_worker_new (int index);
void wz_worker_free (WzWorker *self);

/* Sets up the request's position. */
void wz_worker_begin (WzWorker *self, WzSearch *search);

/* Adds this thread's nodes to the total, and sets @stopped if a limit is reached or another thread
 * has finished @root_depth. */
void wz_worker_poll (WzWorker *self);

static inline guint64
wz_worker_hash (const WzWorker *self)
{
  return self->plies[self->ply].hash;
}

static inline guint64
wz_worker_hash_after (const WzWorker *self, WzPoint move)
{
  return wz_worker_hash (self) ^ wz_hash_of_move (move, self->to_move);
}

/* Only notes the move; the grid plays it if it is needed. */
static inline void
wz_worker_play (WzWorker *self, WzPoint move)
{
  if (++self->nodes >= self->next_poll)
    wz_worker_poll (self);
  self->plies[self->ply + 1].hash = wz_worker_hash_after (self, move);
  self->plies[++self->ply].last_move = move;
  self->to_move = wz_stone_other (self->to_move);
}

static inline void
wz_worker_undo (WzWorker *self)
{
  self->to_move = wz_stone_other (self->to_move);
  if (self->grid->ply > --self->ply)
    {
      wz_grid_undo (self->grid);
      wz_net_rewind (self->net, self->ply);
    }
}

/* The grid, brought up to the present position. */
static inline WzGrid *
wz_worker_grid (WzWorker *self)
{
  while (self->grid->ply < self->ply)
    wz_grid_play (self->grid, self->plies[self->grid->ply + 1].last_move);
  return self->grid;
}

/* Makes the line of the present ply @move, followed by the next ply's line. */
void wz_worker_extend_pv (WzWorker *self, WzPoint move);

/* wz-deepen.c: deepens until a limit, keeping @result up to date. */
void wz_worker_run (WzWorker *self);

/* wz-search.c: the score of the present position. @cut says that it is expected to reach @beta. */
int wz_worker_search (WzWorker *self, int alpha, int beta, int depth, gboolean cut);

/* wz-node.c: the depth to take from move @number (from 0), whose rating is @gap below the best. */
int wz_worker_reduction (const WzWorker *self, int depth, int number, int gap);

/* wz-fours.c: the score of a win by fours alone for the side to move, or 0 if it finds none. */
int wz_worker_search_fours (WzWorker *self);
