#include "engine/solver/wz-proof-tree.h"
#include "engine/solver/wz-solver-strategy.h"

/* A tree that would be larger plays a position out only once, in whatever order it is reached. */
#define MOST_STEPS_WITH_REPEATS 50000

/* An ending this short is written again rather than referred to. */
#define SHORT_ENDING 5

static void
add_step (WzProofTree *self, WzPoint move, WzProofStepKind kind, int ply)
{
  g_array_append_val (self->steps, ((WzProofStep){ move, kind, ply }));
  self->complete &= kind != WZ_PROOF_STEP_CUT;
}

/* @written is NULL if repeats are played out. */
static void
add_attack (WzProofTree *self, WzAttack *attack, int ply, GHashTable *written)
{
  if (written != NULL && attack->n_steps > SHORT_ENDING && !g_hash_table_add (written, attack))
    {
      add_step (self, attack->move, WZ_PROOF_STEP_REPEAT, ply);
      return;
    }
  add_step (self, attack->move, WZ_PROOF_STEP_ATTACK, ply);
  for (guint i = 0; i < attack->defences->len; i++)
    {
      const WzDefence *defence = &g_array_index (attack->defences, WzDefence, i);
      const WzProofStepKind kind =
          defence->elsewhere ? WZ_PROOF_STEP_ELSEWHERE : WZ_PROOF_STEP_DEFENCE;

      add_step (self, defence->move, defence->answer != NULL ? kind : WZ_PROOF_STEP_CUT, ply + 1);
      if (defence->answer != NULL)
        add_attack (self, defence->answer, ply + 2, written);
    }
}

WzProofTree *
wz_solver_prove_tree (WzSolver *solver,
                      const WzPosition *position,
                      const WzSolveLimits *limits,
                      WzProof *proof)
{
  g_autoptr (GPtrArray) attacks = g_ptr_array_new ();
  g_autoptr (GHashTable) written = g_hash_table_new (NULL, NULL);
  WzProofTree *self;
  WzAttack *first;

  if (!wz_solver_find_win (solver, position, limits, proof))
    return NULL;
  first = wz_solver_build_strategy (solver, wz_goal (proof->plies, proof->means), proof->line[0],
                                    attacks);
  self = g_new (WzProofTree, 1);
  *self =
      (WzProofTree){ position->to_move, g_array_new (FALSE, FALSE, sizeof (WzProofStep)), TRUE };
  add_attack (self, first, 0, first->n_steps > MOST_STEPS_WITH_REPEATS ? written : NULL);
  return self;
}

void
wz_proof_tree_free (WzProofTree *self)
{
  g_array_unref (self->steps);
  g_free (self);
}
