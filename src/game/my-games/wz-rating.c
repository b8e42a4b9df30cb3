/* The names follow Glickman's "Example of the Glicko-2 system". */
#include "game/my-games/wz-rating.h"

#include <math.h>

#define SCALE 173.7178
#define TAU 0.5
#define EPSILON 1e-6
#define NEW_DEVIATION 350.0
#define FIXED_DEVIATION 50.0
#define PROVISIONAL_DEVIATION 150.0
#define NEW_VOLATILITY 0.06
#define DAYS_PER_PERIOD 2.0

typedef struct
{
  double phi;
  double sigma;
  double variance;
  double delta;
} Period;

WzRating
wz_rating_new (double value)
{
  return (WzRating){ value, NEW_DEVIATION, NEW_VOLATILITY };
}

WzRating
wz_rating_fixed (double value)
{
  return (WzRating){ value, FIXED_DEVIATION, NEW_VOLATILITY };
}

/* Zero where @x is the logarithm of the new volatility's square. */
static double
misfit (const Period *period, double x)
{
  const double spread = period->phi * period->phi + period->variance + exp (x);

  return exp (x) * (period->delta * period->delta - spread) / (2 * spread * spread) -
         (x - 2 * log (period->sigma)) / (TAU * TAU);
}

/* Finds that zero by the Illinois method. */
static double
next_volatility (const Period *period)
{
  const double surprise =
      period->delta * period->delta - period->phi * period->phi - period->variance;
  double a = 2 * log (period->sigma);
  double b = surprise > 0 ? log (surprise) : a - TAU;
  double at_a = misfit (period, a);
  double at_b;

  while (surprise <= 0 && misfit (period, b) < 0)
    b -= TAU;
  at_b = misfit (period, b);
  while (fabs (b - a) > EPSILON)
    {
      const double c = a + (a - b) * at_a / (at_b - at_a);
      const double at_c = misfit (period, c);

      if (at_c * at_b <= 0)
        {
          a = b;
          at_a = at_b;
        }
      else
        at_a /= 2;
      b = c;
      at_b = at_c;
    }
  return exp (a / 2);
}

WzRating
wz_rating_update (WzRating self, const WzRatedGame *games, guint n_games)
{
  Period period = { .phi = self.deviation / SCALE, .sigma = self.volatility };
  double information = 0;
  double gain = 0;
  double sigma;
  double phi;

  if (n_games == 0)
    return wz_rating_age (self, DAYS_PER_PERIOD);
  for (guint i = 0; i < n_games; i++)
    {
      const double other_phi = games[i].opponent.deviation / SCALE;
      const double g = 1 / sqrt (1 + 3 * other_phi * other_phi / (G_PI * G_PI));
      const double expected = 1 / (1 + exp (-g * (self.value - games[i].opponent.value) / SCALE));

      information += g * g * expected * (1 - expected);
      gain += g * (games[i].score - expected);
    }
  period.variance = 1 / information;
  period.delta = period.variance * gain;
  sigma = next_volatility (&period);
  phi = 1 / sqrt (1 / (period.phi * period.phi + sigma * sigma) + information);
  return (WzRating){ self.value + SCALE * phi * phi * gain, MIN (SCALE * phi, NEW_DEVIATION),
                     sigma };
}

WzRating
wz_rating_age (WzRating self, double days)
{
  const double drift = SCALE * self.volatility * sqrt (MAX (days, 0) / DAYS_PER_PERIOD);

  self.deviation = MIN (hypot (self.deviation, drift), NEW_DEVIATION);
  return self;
}

gboolean
wz_rating_is_provisional (WzRating self)
{
  return self.deviation > PROVISIONAL_DEVIATION;
}
