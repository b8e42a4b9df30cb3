/* An attack that has won in one branch is likely to win in the next, and one that has often failed
 * to fail again. */
#include "engine/solver/wz-solver-private.h"

#include <math.h>

/* A point that wins once in so many tries keeps its cost. Each starts with that record. */
#define USUAL_TRIES 10.0F

void
wz_solver_note_attack (WzSolver *self, WzPoint move, gboolean won)
{
  self->history[move].tries++;
  self->history[move].wins += won;
}

guint64
wz_solver_weigh_by_history (const WzSolver *self, WzPoint move, guint32 cost)
{
  const WzAttackHistory *history = &self->history[move];
  const float tries_per_win = ((float) history->tries + USUAL_TRIES) / ((float) history->wins + 1);

  return 1 + (guint64) ((float) cost * sqrtf (tries_per_win / USUAL_TRIES));
}
