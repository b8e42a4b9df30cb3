/* Sharing out the nodes among the ways to look for a proof. */
#include "engine/solver/wz-solver-private.h"

/* Simpler means are tried first, for this long: their proofs are found sooner and read better. */
#define FOURS_NODES 2000
#define THREES_NODES 30000
#define ANY_NODES 500000
#define ROUND_GROWTH 6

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

/* @goal's means become those of the proof. Quiet moves multiply the choices, and can hide a win
 * that needs none, so the simpler means come back for a growing share. */
WzNumbers
wz_solver_prove (WzSolver *self, WzGoal *goal, guint64 nodes)
{
  const guint64 end = self->nodes + MIN (nodes, wz_solver_nodes_left (self));
  guint64 shares[] = { MIN (FOURS_NODES, nodes / 4), MIN (THREES_NODES, nodes / 4), ANY_NODES };
  const WzMeans most = goal->means;

  for (;;)
    for (goal->means = WZ_MEANS_FOURS;; goal->means++)
      {
        const guint64 left = end - MIN (end, self->nodes);
        const WzNumbers numbers = wz_solver_search_for (
            self, *goal,
            goal->means == most && most != WZ_MEANS_ANY ? left : MIN (shares[goal->means], left));

        shares[goal->means] *= ROUND_GROWTH;
        if (numbers.prove == 0 ||
            (goal->means == most &&
             (numbers.refute == 0 || self->nodes >= end || self->interrupted)))
          return numbers;
        if (goal->means == most)
          break;
      }
}
