/* The evaluation: a small network that follows a grid. The patterns of a free point's four lines
 * add up to its channels. The sum of their positive parts over the board feeds two hidden layers,
 * which give the score, and a query that rates each point's channels as a move. The likely moves
 * get a second look, which relates them to the points along the lines that they build or block. */
#pragma once

#include "engine/wz-kernels.h"

/* The net follows a grid to this ply at most. */
#define WZ_NET_MAX_PLY 128

/* Weights arranged for one rule; threads share it. */
typedef struct WzModel WzModel;

/* Setting WUZI_PORTABLE in the environment keeps the model to the plain kernels. */
WzModel *wz_model_new (const WzWeights *weights, WzRule rule);
void wz_model_free (WzModel *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzModel, wz_model_free)

/* Makes a new *@model of @weights, unless there is one for @rule already. */
void wz_model_ensure (WzModel **model, const WzWeights *weights, WzRule rule);

const WzKernels *wz_model_get_kernels (const WzModel *self);
void wz_model_set_kernels (WzModel *self, const WzKernels *kernels);

typedef struct WzNet WzNet;

WzNet *wz_net_new (void);
void wz_net_free (WzNet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzNet, wz_net_free)

/* Starts to follow @grid from its present ply, which must not be taken back meanwhile. */
void wz_net_attach (WzNet *self, const WzModel *model, const WzGrid *grid);

/* Forgets the moves from @ply on. Moves are caught up with only when needed, but those that are
 * taken back must be forgotten before the grid plays others. */
void wz_net_rewind (WzNet *self, int ply);

void wz_net_judge (WzNet *self, WzJudgement *judgement);

/* Rates free points as moves, in the position that @judgement is about. */
void wz_net_rate (const WzNet *self,
                  const WzJudgement *judgement,
                  const WzPoint *moves,
                  int n,
                  gint32 *ratings);

/* The same as keys, in room for WZ_MAX_KEYS. */
void wz_net_rank (const WzNet *self,
                  const WzJudgement *judgement,
                  const WzPoint *moves,
                  int n,
                  gint32 *keys);

/* Where @point lies from an @earlier move, as one of WZ_N_OFFSETS. */
static inline int
wz_net_offset (WzPoint point, WzPoint earlier)
{
  const int dx = ABS (wz_point_column (point) - wz_point_column (earlier));
  const int dy = ABS (wz_point_row (point) - wz_point_row (earlier));

  if (earlier < 0 || MAX (dx, dy) > WZ_REACH)
    return 0;
  return MAX (dx, dy) * (WZ_REACH + 1) + MIN (dx, dy);
}
