/* The network's view of the attacks: how promising the position is, and which moves stand out. */
#include "engine/solver/wz-solver-private.h"

#include <math.h>

/* An attack's cost grows by the factor e as the score falls this far, or its rating below the best.
 */
#define SCORE_PER_FACTOR 1000.0F
#define RATING_PER_FACTOR (2.5F * WZ_RATING_UNIT)

/* Problems are composed to surprise, so the network is believed only so far. */
#define MOST_SCORE 800
#define MOST_GAP (10 * WZ_RATING_UNIT)

void
wz_solver_attach_net (WzSolver *self)
{
  wz_model_ensure (&self->model, wz_weights_get_default (), self->grid->rule);
  wz_net_attach (self->net, self->model, self->grid);
}

void
wz_solver_weigh_attacks (WzSolver *self, const WzPoint *moves, int n, guint32 *costs)
{
  gint32 ratings[WZ_MAX_CELLS];
  WzJudgement judgement;
  gint32 top = G_MININT32;
  float exponent;

  wz_net_judge (self->net, &judgement);
  wz_net_rate (self->net, &judgement, moves, n, ratings);
  exponent =
      (float) (MOST_SCORE - CLAMP (judgement.score, -MOST_SCORE, MOST_SCORE)) / SCORE_PER_FACTOR;
  for (int i = 0; i < n; i++)
    top = MAX (top, ratings[i]);
  for (int i = 0; i < n; i++)
    costs[i] =
        1 +
        (guint32) (sqrtf ((float) costs[i]) *
                   expf (exponent + (float) MIN (top - ratings[i], MOST_GAP) / RATING_PER_FACTOR));
}
