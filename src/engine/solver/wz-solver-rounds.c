/* Sharing out the nodes among the ways to look for a proof. */
#include "engine/solver/wz-solver-private.h"

/* The shares of the first round. Simpler means come first: their proofs are found sooner and read
 * better. */
#define FOURS_NODES 2000
#define THREES_NODES 4000
#define SHARP_NODES 40000
#define ANY_NODES 3000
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

/* The quiet moves that threaten a win by fours are few and soon checked, so they get a search of
 * their own. What it does not use goes to the search of all quiet moves. */
static WzNumbers
search_quiet_moves (WzSolver *self, WzGoal goal, guint64 scale)
{
  const guint64 share = MIN (SHARP_NODES * scale, wz_solver_nodes_left (self) / 2);
  const guint64 end = self->nodes + share;
  const WzNumbers numbers =
      wz_solver_search_for (self, (WzGoal){ goal.plies, goal.means, TRUE }, share);

  if (numbers.prove == 0)
    return numbers;
  return wz_solver_search_for (self, goal, ANY_NODES * scale + end - MIN (self->nodes, end));
}

/* Quiet moves multiply the choices, and can hide a win that needs none, so the simpler means come
 * back in every round. */
static WzNumbers
search_round (WzSolver *self, WzGoal *goal, WzMeans most, guint64 scale)
{
  const guint64 left = wz_solver_nodes_left (self);
  const guint64 shares[] = { FOURS_NODES * scale, THREES_NODES * scale };

  for (goal->means = WZ_MEANS_FOURS; goal->means < WZ_MEANS_ANY; goal->means++)
    {
      const gboolean last = goal->means == most;
      const WzNumbers numbers =
          wz_solver_search_for (self, *goal, last ? left : MIN (shares[goal->means], left / 4));

      if (numbers.prove == 0 || last)
        return numbers;
    }
  return search_quiet_moves (self, *goal, scale);
}

WzNumbers
wz_solver_prove (WzSolver *self, WzGoal *goal, guint64 nodes)
{
  const guint64 max_nodes = self->max_nodes;
  const WzMeans most = goal->means;
  const gboolean guided = most == WZ_MEANS_ANY && self->guided;
  WzNumbers numbers;

  self->max_nodes = self->nodes + MIN (nodes, wz_solver_nodes_left (self));
  wz_solver_trust_engine (self);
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
