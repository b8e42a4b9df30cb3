/* What a number of wins, losses and draws says about the difference in strength. */
#pragma once

#include <glib.h>

typedef struct
{
  guint wins;
  guint losses;
  guint draws;
} WzTotals;

static inline guint
wz_totals_games (WzTotals self)
{
  return self.wins + self.losses + self.draws;
}

/* From 0 to 1, a draw being half; 0.5 with no games. */
double wz_totals_score (WzTotals self);

/* The difference, and half the width of its 95% interval. Both are finite: a clean sweep counts as
 * if one more game had been drawn. */
double wz_totals_elo (WzTotals self);
double wz_totals_elo_error (WzTotals self);

/* A sequential probability ratio test of "@elo1 stronger" against "@elo0 stronger", which errs
 * either way once in twenty. It is decided when the ratio leaves ±WZ_SPRT_BOUND. */
#define WZ_SPRT_BOUND 2.9444389791664403 /* ln (0.95 / 0.05) */
double wz_totals_log_likelihood_ratio (WzTotals self, double elo0, double elo1);
