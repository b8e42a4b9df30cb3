#include "engine/wz-history.h"

#define MAX_MERIT 8192
#define MAX_ERROR 256

static inline void
set_merit (WzHistory *self,
           const WzTuning *tuning,
           int side,
           gboolean threatened,
           int point,
           int merit)
{
  const int weight = threatened ? tuning->defence_weight : tuning->history_weight;
  const guint jitter = (guint) (point + 1) * self->thread * 2654435761U >> 27;

  self->merits[side][threatened][point] = (gint16) merit;
  self->bonuses[side][threatened][point] = (gint16) (merit * weight / MAX_MERIT + (int) jitter);
}

void
wz_history_begin (WzHistory *self, const WzTuning *tuning, guint thread)
{
  self->thread = thread;
  for (int side = 0; side < 2; side++)
    for (int threatened = 0; threatened < 2; threatened++)
      for (int point = 0; point < WZ_N_POINTS; point++)
        set_merit (self, tuning, side, threatened, point,
                   self->merits[side][threatened][point] / 2);
  memset (self->replies, WZ_NO_POINT, sizeof self->replies);
  memset (self->sequels, WZ_NO_POINT, sizeof self->sequels);
  memset (self->errors, 0, sizeof self->errors);
  memset (self->own_errors, 0, sizeof self->own_errors);
}

void
wz_history_reward (WzHistory *self,
                   const WzTuning *tuning,
                   WzContext context,
                   const WzPoint *tried,
                   int n,
                   int depth)
{
  const int side = context.side;
  const gboolean threatened = context.threatened;
  const int step = CLAMP (12 * depth, 0, MAX_MERIT / 8);

  self->replies[side][threatened][context.last_move] = tried[n - 1];
  self->sequels[side][threatened][context.own_move] = tried[n - 1];
  for (int i = 0; i < n; i++)
    {
      const int merit = self->merits[side][threatened][tried[i]];

      set_merit (self, tuning, side, threatened, tried[i],
                 merit + (i == n - 1 ? step : -step) - merit * step / MAX_MERIT);
    }
}

static inline void
add_to_mean (gint16 *mean, int error, int depth)
{
  const int target = WZ_ERROR_UNIT * CLAMP (error, -MAX_ERROR, MAX_ERROR);
  const int share = MIN (depth + WZ_PLY, 8 * WZ_PLY);

  *mean = (gint16) (*mean + (target - *mean) * share / 256);
}

void
wz_history_note_error (WzHistory *self, WzContext context, int error, int depth)
{
  add_to_mean (&self->errors[context.side][context.last_move], error, depth);
  add_to_mean (&self->own_errors[context.side][context.own_move], error, depth);
}
