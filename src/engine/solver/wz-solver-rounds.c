/* Sharing out the nodes among the ways to look for a proof. */
#include "engine/solver/wz-solver-private.h"

/* The shares of the first round. Simpler means come first: their proofs are found sooner and read
 * better. */
#define FOURS_NODES 2000
#define THREES_NODES 10000
#define ANY_NODES 20000
#define ENGINE_NODES 50000
#define ROUND_GROWTH 3

/* Once the solver's own means are exhausted, the engine is asked again only while its score is
 * this good, and for a few rounds. */
#define LEAST_HOPE 400
#define MOST_SCALE 20

WzNumbers
wz_solver_search_for (WzSolver *self, WzGoal goal, guint64 nodes)
{
  const guint64 max_nodes = self->max_nodes;
  WzNumbers numbers;

  self->max_nodes = self->nodes + MIN (nodes, wz_solver_nodes_left (self));
  numbers = wz_solver_search (self, goal);
  self->max_nodes = max_nodes;
  return numbers;
}

/* Quiet moves multiply the choices, and can hide a win that needs none, so the simpler means come
 * back in every round. */
static WzNumbers
search_round (WzSolver *self, WzGoal *goal, WzMeans most, guint64 scale)
{
  const guint64 left = wz_solver_nodes_left (self);
  const guint64 shares[] = { MIN (FOURS_NODES * scale, left / 4),
                             MIN (THREES_NODES * scale, left / 4), ANY_NODES * scale };

  for (goal->means = WZ_MEANS_FOURS;; goal->means++)
    {
      const gboolean last = goal->means == most;
      const WzNumbers numbers = wz_solver_search_for (
          self, *goal, last && most != WZ_MEANS_ANY ? left : shares[goal->means]);

      if (numbers.prove == 0 || last)
        return numbers;
    }
}

WzNumbers
wz_solver_prove (WzSolver *self, WzGoal *goal, guint64 nodes)
{
  const guint64 max_nodes = self->max_nodes;
  const WzMeans most = goal->means;
  const gboolean guided = most == WZ_MEANS_ANY && self->guided;
  WzNumbers numbers;

  self->max_nodes = self->nodes + MIN (nodes, wz_solver_nodes_left (self));
  for (guint64 scale = 1;; scale = MIN (scale * ROUND_GROWTH, G_MAXUINT32))
    {
      WzNumbers followed;

      numbers = search_round (self, goal, most, scale);
      if (numbers.prove == 0 || wz_solver_must_stop (self))
        break;
      if (guided && wz_solver_follow_engine (self, goal, ENGINE_NODES * scale, &followed))
        {
          numbers = followed;
          break;
        }
      if (numbers.refute == 0 && (!guided || self->hope < LEAST_HOPE || scale > MOST_SCALE))
        break;
    }
  self->max_nodes = max_nodes;
  return numbers;
}
