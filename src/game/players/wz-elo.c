#include "game/players/wz-elo.h"

#include <math.h>

#define ELO_PER_DECADE 400
#define SIGMAS_95 1.959964

double
wz_totals_score (WzTotals self)
{
  return wz_totals_games (self) > 0 ? (self.wins + self.draws / 2.0) / wz_totals_games (self) : 0.5;
}

static double
variance_of (WzTotals self)
{
  const double score = wz_totals_score (self);

  return (self.wins + self.draws / 4.0) / wz_totals_games (self) - score * score;
}

/* Games that all ended alike show no spread, which is not to say that there is none. */
static double
variance_per_game (WzTotals self)
{
  if (self.wins == 0 || self.losses == 0)
    return variance_of ((WzTotals){ self.wins + 1, self.losses + 1, self.draws });
  return variance_of (self);
}

static double
elo_of (double score, guint n_games)
{
  const double least = 0.5 / (n_games + 1);

  score = CLAMP (score, least, 1 - least);
  return ELO_PER_DECADE * log10 (score / (1 - score));
}

static double
score_of (double elo)
{
  return 1 / (1 + pow (10, -elo / ELO_PER_DECADE));
}

double
wz_totals_elo (WzTotals self)
{
  return elo_of (wz_totals_score (self), wz_totals_games (self));
}

double
wz_totals_elo_error (WzTotals self)
{
  const guint n_games = MAX (wz_totals_games (self), 1);
  const double margin = SIGMAS_95 * sqrt (variance_per_game (self) / n_games);

  return (elo_of (wz_totals_score (self) + margin, n_games) -
          elo_of (wz_totals_score (self) - margin, n_games)) /
         2;
}

/* The mean score is taken as normal, with the variance that the games show. */
double
wz_totals_log_likelihood_ratio (WzTotals self, double elo0, double elo1)
{
  const double score0 = score_of (elo0);
  const double score1 = score_of (elo1);

  return wz_totals_games (self) * (score1 - score0) *
         (2 * wz_totals_score (self) - score0 - score1) / (2 * variance_per_game (self));
}
