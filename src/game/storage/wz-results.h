/* The person's results against each level, kept on disk. All calls block on a small file. */
#pragma once

#include "engine/levels/wz-levels.h"

typedef enum
{
  WZ_GAME_LOST = -1,
  WZ_GAME_DRAWN,
  WZ_GAME_WON
} WzGameResult;

typedef struct
{
  int wins;
  int losses;
  int draws;
  int streak; /* the latest wins in a row, or losses as a negative number */
} WzLevelResults;

typedef struct
{
  WzLevelResults levels[WZ_MAX_LEVEL + 1];
} WzResults;

/* @self is filled in either way: what cannot be read counts as no games. */
gboolean wz_results_load (WzResults *self, GError **error);
gboolean wz_results_save (const WzResults *self, GError **error);

void wz_results_add (WzResults *self, int level, WzGameResult result);

/* The level to play next: one up or down after a run of wins or losses, or else @level. */
int wz_results_suggest (const WzResults *self, int level);
