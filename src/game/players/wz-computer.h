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
  gboolean uses_clock; /* a clock for the whole game takes the place of @time_ms */
  gboolean ponders;    /* level 10 goes on thinking in the opponent's time */
} WzLimits;

#define WZ_DEFAULT_LIMITS ((WzLimits){ .time_ms = 2000, .n_threads = 1, .uses_clock = TRUE })

/* The milliseconds for this turn, or WZ_NO_TIME_LIMIT. */
gint64 wz_limits_time_for (const WzLimits *self, const WzTurn *turn);

#define WZ_TYPE_COMPUTER (wz_computer_get_type ())
G_DECLARE_FINAL_TYPE (WzComputer, wz_computer, WZ, COMPUTER, GObject)

/* With the same @seed, no time limit and one thread, it plays the same game again. */
WzComputer *wz_computer_new (int level, guint32 seed);
void wz_computer_set_limits (WzComputer *self, WzLimits limits);
