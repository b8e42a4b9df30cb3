#include "engine/wz-history.h"

#define MAX_MERIT 8192

/* Errors are running means in sixteenths of a point. */
#define ERROR_UNIT 16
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
  memset (self->errors_by_threats, 0, sizeof self->errors_by_threats);
  memset (self->errors_by_move, 0, sizeof self->errors_by_move);
}

static inline int
last_move (const WzGrid *grid)
{
  return MAX (wz_grid_recent_move (grid, 1), 0);
}

void
wz_history_reward (WzHistory *self,
                   const WzTuning *tuning,
                   const WzGrid *grid,
                   gboolean threatened,
                   const WzPoint *tried,
                   int n,
                   int depth)
{
  const int side = (int) grid->to_move - WZ_BLACK;
  const int step = CLAMP (12 * depth, 0, MAX_MERIT / 8);

  self->replies[side][threatened][last_move (grid)] = tried[n - 1];
  for (int i = 0; i < n; i++)
    {
      const int merit = self->merits[side][threatened][tried[i]];

      set_merit (self, tuning, side, threatened, tried[i],
                 merit + (i == n - 1 ? step : -step) - merit * step / MAX_MERIT);
    }
}

static inline guint
threat_key (const WzGrid *grid)
{
  guint64 words[4];

  G_STATIC_ASSERT (sizeof words == sizeof grid->counts && WZ_N_THREAT_KEYS == 1 << 10);
  memcpy (words, grid->counts, sizeof words);
  return (words[0] + (words[1] << 4) + (words[2] << 8) + (words[3] << 12)) *
             G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >>
         54;
}

void
wz_history_note_error (WzHistory *self, const WzGrid *grid, int error, int depth)
{
  const int side = (int) grid->to_move - WZ_BLACK;
  const int target = ERROR_UNIT * CLAMP (error, -MAX_ERROR, MAX_ERROR);
  const int share = MIN (depth + WZ_PLY, 8 * WZ_PLY);
  gint16 *means[] = { &self->errors_by_threats[side][threat_key (grid)],
                      &self->errors_by_move[side][last_move (grid)] };

  for (gsize i = 0; i < G_N_ELEMENTS (means); i++)
    *means[i] = (gint16) (*means[i] + (target - *means[i]) * share / 256);
}

int
wz_history_correction (const WzHistory *self, const WzTuning *tuning, const WzGrid *grid)
{
  const int side = (int) grid->to_move - WZ_BLACK;

  return (self->errors_by_threats[side][threat_key (grid)] * tuning->correct_threats +
          self->errors_by_move[side][last_move (grid)] * tuning->correct_move) /
         (64 * ERROR_UNIT);
}
