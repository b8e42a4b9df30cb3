/* A proof for people to go through: one winning move in each position, and every defence that
 * matters. A defence is left out if it loses to the same moves as no defence at all, as most
 * replies to a quiet move do, and fours that only delay. */
#pragma once

#include "engine/solver/wz-solver.h"

typedef enum
{
  WZ_PROOF_STEP_ATTACK,
  WZ_PROOF_STEP_DEFENCE,
  WZ_PROOF_STEP_ELSEWHERE, /* a far move that stands for all the replies that are left out */
  WZ_PROOF_STEP_REPEAT,    /* an attack that an earlier branch plays out */
  WZ_PROOF_STEP_CUT,       /* a defence that loses, but whose answer was not written out */
} WzProofStepKind;

typedef struct
{
  WzPoint move;
  WzProofStepKind kind;
  int ply; /* from 0: it follows the latest step of the ply before */
} WzProofStep;

typedef struct
{
  WzStone winner;
  GArray *steps;     /* of WzProofStep, in pre-order, the longest defence first */
  gboolean complete; /* there is no WZ_PROOF_STEP_CUT */
} WzProofTree;

/* wz_solver_find_win(), and then the tree; NULL without a win. The limits of time and nodes are for
 * finding the win. A stop, or a tree of great size, leaves it incomplete. */
WzProofTree *wz_solver_prove_tree (WzSolver *solver,
                                   const WzPosition *position,
                                   const WzSolveLimits *limits,
                                   WzProof *proof);
void wz_proof_tree_free (WzProofTree *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzProofTree, wz_proof_tree_free)
