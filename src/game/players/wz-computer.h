/* The built-in engine as a player. It thinks in a thread. */
#pragma once

#include "engine/levels/wz-levels.h"
#include "game/match/wz-player.h"

/* What a computer may spend on a move. A clock can leave it less. */
typedef struct
{
  gint64 time_ms; /* or WZ_NO_TIME_LIMIT */
  guint64 nodes;  /* 0 for no limit */
  int n_threads;
} WzLimits;

#define WZ_DEFAULT_LIMITS ((WzLimits){ .time_ms = 2000, .n_threads = 1 })

/* The milliseconds for this turn, or WZ_NO_TIME_LIMIT. */
gint64 wz_limits_time_for (const WzLimits *self, const WzTurn *turn);

#define WZ_TYPE_COMPUTER (wz_computer_get_type ())
G_DECLARE_FINAL_TYPE (WzComputer, wz_computer, WZ, COMPUTER, GObject)

/* With the same @seed, no time limit and one thread, it plays the same game again. */
WzComputer *wz_computer_new (int level, guint32 seed);
void wz_computer_set_limits (WzComputer *self, WzLimits limits);
