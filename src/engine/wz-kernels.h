/* The network's inner loops, in portable C and for AVX2. Both give the same integers. */
#pragma once

#include "engine/wz-grid.h"
#include "engine/wz-weights.h"

#include <stdalign.h>

#define WZ_CACHE_LINE 64

/* Black's channels, then White's. Sums wrap round. */
typedef struct
{
  alignas (WZ_CACHE_LINE) gint16 at[WZ_WIDTH];
} WzChannels;

/* The weights from two neighbouring inputs to WZ_N_HIDDEN outputs. */
typedef struct
{
  alignas (WZ_CACHE_LINE) gint16 to[WZ_N_HIDDEN][2];
} WzInputPair;

/* A point's channels are never overwritten: change number n of the grid writes them to a slot of
 * its own, so taking a move back only restores slot numbers. */
typedef struct
{
  const WzChannels *rows[2]; /* by colour and feature */
  WzChannels *slots;
  guint16 slot_of[WZ_N_POINTS];
  guint16 *replaced; /* by change */
} WzPointChannels;

#define WZ_FIRST_CHANGE_SLOT WZ_N_POINTS

typedef struct
{
  /* Applies changes @first to @end, which @move (WZ_PASS for none) made. @sum becomes @old_sum
   * with the positive parts of the changed points brought up to date. */
  void (*apply) (WzPointChannels *points,
                 const WzGridChange *changes,
                 int first,
                 int end,
                 WzPoint move,
                 const WzChannels *old_sum,
                 WzChannels *sum);

  /* Adds the weighted @inputs to WZ_N_HIDDEN @outputs. */
  void (*multiply) (const WzInputPair *weights,
                    const gint16 *inputs,
                    int n_inputs,
                    gint32 *outputs);

  /* The product of each move's positive channels with @query. */
  void (*rate) (const WzPointChannels *points,
                const WzChannels *query,
                const WzPoint *moves,
                int n,
                gint32 *products);
} WzKernels;

extern const WzKernels wz_kernels_portable;

/* NULL if the processor has no AVX2. */
const WzKernels *wz_kernels_avx2 (void);

/* The four rows that a change takes from, and adds to, its point. */
typedef struct
{
  const WzChannels *removed[2];
  const WzChannels *added[2];
  const WzChannels *from;
  WzChannels *to;
} WzChannelUpdate;

/* Gives the point of change number @index its new slot. */
static inline WzChannelUpdate
wz_point_channels_advance (WzPointChannels *self, const WzGridChange *change, int index)
{
  const guint16 old_slot = self->slot_of[change->point];

  self->replaced[index] = old_slot;
  self->slot_of[change->point] = WZ_FIRST_CHANGE_SLOT + index;
  return (WzChannelUpdate){
    { &self->rows[0][(change->old_patterns & G_MAXUINT16) >> WZ_SHAPE_BITS],
      &self->rows[1][change->old_patterns >> (16 + WZ_SHAPE_BITS)] },
    { &self->rows[0][(change->new_patterns & G_MAXUINT16) >> WZ_SHAPE_BITS],
      &self->rows[1][change->new_patterns >> (16 + WZ_SHAPE_BITS)] },
    &self->slots[old_slot],
    &self->slots[WZ_FIRST_CHANGE_SLOT + index],
  };
}
