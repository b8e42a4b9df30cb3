/* The network's arithmetic. wz-kernels.c is compiled once for each instruction set, and all the
 * copies give the same integers. */
#pragma once

#include "engine/wz-grid.h"
#include "engine/wz-weights.h"

#include <stdalign.h>

#define WZ_CACHE_LINE 64

/* Ratings that differ by this much are moves whose chances of being best differ by a factor e. */
#define WZ_RATING_UNIT 64

/* The network is trained to give a second look to the moves that are rated this near the best. */
#define WZ_CLOSE_GAP (5 * WZ_RATING_UNIT / 2)

/* A key is a move's rating above its point, so keys are distinct and sort as ratings do. Lists of
 * keys are padded to whole blocks. */
#define WZ_KEY_POINT_BITS 10
#define WZ_KEY_BLOCK 16
#define WZ_MAX_KEYS (WZ_MAX_CELLS + WZ_KEY_BLOCK)

/* Gates are stored times this, so that scaling by one leaves WZ_RELATION_UNIT for 1.0. */
#define WZ_GATE_FACTOR 4
#define WZ_RELATION_UNIT (WZ_POINT_UNIT * WZ_HEAD_UNIT * WZ_GATE_FACTOR / 32768)

#define WZ_N_QUERY_BLOCKS (WZ_WIDTH / WZ_N_HIDDEN)

/* Black's channels, then White's. */
typedef struct
{
  alignas (WZ_CACHE_LINE) gint16 at[WZ_WIDTH];
} WzChannels;

/* The weights from two neighbouring inputs to WZ_N_HIDDEN outputs. */
typedef struct
{
  alignas (WZ_CACHE_LINE) gint16 to[WZ_N_HIDDEN][2];
} WzInputPair;

/* Sums for a hidden layer, or for half a query. */
typedef struct
{
  alignas (WZ_CACHE_LINE) gint32 at[WZ_N_HIDDEN];
} WzSums;

/* The weights above the points, arranged for one side to move. */
typedef struct
{
  WzInputPair inputs[WZ_N_INPUTS / 2];
  WzInputPair second[WZ_N_HIDDEN / 2];
  WzInputPair queries[2][WZ_N_QUERY_BLOCKS][WZ_N_HIDDEN / 2];
  WzSums hidden_bias;
  WzSums second_bias;
  WzSums query_bias[2][WZ_N_QUERY_BLOCKS];
  WzChannels value;
  WzChannels doubt;
  WzChannels line_gates[2][WZ_N_RELATING_SHAPES]; /* by colour */
  WzChannels point_gates[2];
  WzChannels relation_bias;
  gint32 value_bias;
  gint32 doubt_bias;
  gint16 threat_bias[WZ_SHAPE_MASK + 1][WZ_SHAPE_MASK + 1]; /* by Black's threat and White's */
  gint16 offset_bias[2][2 * WZ_N_POINTS]; /* by WZ_N_POINTS + the point − the earlier move */
} WzHead;

/* A point's channels are never overwritten: change number n of the grid writes them to a slot of
 * its own, so taking a move back only restores slot numbers. */
typedef struct
{
  const WzGrid *grid;
  const WzChannels *rows[2]; /* by colour and feature */
  WzChannels *slots;
  guint16 slot_of[WZ_N_POINTS];
  guint16 *replaced; /* by change */
} WzPointChannels;

#define WZ_FIRST_CHANGE_SLOT WZ_N_POINTS

#define WZ_MAX_DOUBT 500

/* What the net makes of one position. */
typedef struct
{
  int score;
  int doubt; /* how far from @score a search is expected to end */
  gint16 hidden[WZ_N_HIDDEN];
} WzJudgement;

typedef struct
{
  const char *name;

  /* Applies the grid's changes @first to @end, which @move (WZ_PASS for none) made. @sums[1]
   * becomes @sums[0] with the positive parts of the changed points brought up to date. */
  void (*apply) (WzPointChannels *points, int first, int end, WzPoint move, WzChannels *sums);

  void (*judge) (const WzHead *head,
                 const WzGrid *grid,
                 const WzChannels *sum,
                 WzJudgement *judgement);

  void (*rank) (const WzHead *head,
                const WzPointChannels *points,
                const WzJudgement *judgement,
                const WzPoint *moves,
                int n,
                gint32 *keys);

  /* The largest of @n keys below @limit. Few moves are tried as a rule, so this beats sorting. */
  gint32 (*next_key) (const gint32 *keys, int n, gint32 limit);
} WzKernels;

extern const WzKernels wz_kernels_plain;
extern const WzKernels wz_kernels_avx2;
extern const WzKernels wz_kernels_avx512;
extern const WzKernels wz_kernels_neon;

#define WZ_MAX_KERNELS 3

/* Lists those that this processor can run, the fastest last, and returns how many. */
int wz_kernels_list (const WzKernels *kernels[WZ_MAX_KERNELS]);

static inline WzPoint
wz_key_point (gint32 key)
{
  return (WzPoint) (key & ((1 << WZ_KEY_POINT_BITS) - 1));
}

static inline int
wz_key_rating (gint32 key)
{
  return key >> WZ_KEY_POINT_BITS;
}

/* The inputs that tell which threats each side can make, each 0 or @one. */
static inline void
wz_threat_inputs (const WzGrid *grid, gint16 one, gint16 *inputs)
{
  const int mover = (int) grid->to_move - WZ_BLACK;
  const WzThreatCounts flags[] = {
    (WzThreatCounts) (grid->counts[mover] > 0) & (guint16) one,
    (WzThreatCounts) (grid->counts[mover] > 2) & (guint16) one,
    (WzThreatCounts) (grid->counts[!mover] > 0) & (guint16) one,
    (WzThreatCounts) (grid->counts[!mover] > 2) & (guint16) one,
  };

  G_STATIC_ASSERT (sizeof flags == WZ_N_THREAT_INPUTS * sizeof *inputs);
  memcpy (inputs, flags, sizeof flags);
}
