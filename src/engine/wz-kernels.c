#include "engine/wz-kernels.h"

static inline gint16
positive (gint16 value)
{
  return MAX (value, 0);
}

static void
apply (WzPointChannels *points,
       const WzGridChange *changes,
       int first,
       int end,
       WzPoint move,
       const WzChannels *old_sum,
       WzChannels *sum)
{
  WzChannels total = *old_sum;

  if (move != WZ_PASS)
    for (int i = 0; i < WZ_WIDTH; i++)
      total.at[i] -= positive (points->slots[points->slot_of[move]].at[i]);
  for (int index = first; index < end; index++)
    {
      const WzChannelUpdate update = wz_point_channels_advance (points, &changes[index], index);
      WzChannels next;

      for (int i = 0; i < WZ_WIDTH; i++)
        {
          next.at[i] = update.from->at[i] + update.added[0]->at[i] + update.added[1]->at[i] -
                       update.removed[0]->at[i] - update.removed[1]->at[i];
          total.at[i] += positive (next.at[i]) - positive (update.from->at[i]);
        }
      *update.to = next;
    }
  *sum = total;
}

static void
multiply (const WzInputPair *weights, const gint16 *inputs, int n_inputs, gint32 *outputs)
{
  for (int i = 0; i < n_inputs; i += 2)
    for (int out = 0; out < WZ_N_HIDDEN; out++)
      outputs[out] =
          (gint32) ((guint32) outputs[out] + (guint32) (inputs[i] * weights[i / 2].to[out][0]) +
                    (guint32) (inputs[i + 1] * weights[i / 2].to[out][1]));
}

static void
rate (const WzPointChannels *points,
      const WzChannels *query,
      const WzPoint *moves,
      int n,
      gint32 *products)
{
  for (int move = 0; move < n; move++)
    {
      const WzChannels *channels = &points->slots[points->slot_of[moves[move]]];
      guint32 total = 0;

      for (int i = 0; i < WZ_WIDTH; i++)
        total += (guint32) (positive (channels->at[i]) * query->at[i]);
      products[move] = (gint32) total;
    }
}

const WzKernels wz_kernels_portable = { apply, multiply, rate };
