/* A proof's attacks with the defences that matter, as a graph in which move orders meet. */
#pragma once

#include "engine/solver/wz-solver-private.h"

typedef struct WzAttack WzAttack;

typedef struct
{
  WzPoint move;
  gboolean elsewhere; /* it stands for all that lose to the attack's threat */
  WzAttack *answer;   /* NULL if it could not be worked out */
} WzDefence;

struct WzAttack
{
  guint64 key; /* of the position before it */
  WzPoint move;
  int plies;        /* of its longest line */
  guint64 n_steps;  /* as a tree; at most G_MAXUINT32 */
  WzAttack *threat; /* of a quiet move: what follows a pass */
  GArray *defences; /* of WzDefence, the longest first */
};

/* The attacker is to move on the solver's grid, and wins within @goal by @move. The attacks belong
 * to @owner, whose free function it sets; the first of the game is returned. */
WzAttack *wz_solver_build_strategy (WzSolver *solver, WzGoal goal, WzPoint move, GPtrArray *owner);
