/* Turning a proof into a line that people can follow. */
#include "engine/solver/wz-solver-private.h"

/* For proving again a step of the line that the table has dropped or a zone had covered. */
#define REPAIR_NODES 5000

/* The first proof found often wanders. Short wins are the cheapest to look for, so this works up
 * from them, and then down from the proof with what is left. */
WzNumbers
wz_solver_shorten (WzSolver *self, WzNumbers proof, WzMeans *means, WzMeans most)
{
  const guint64 share = wz_solver_nodes_left (self) / 4;
  int least = 2 - proof.plies % 2;
  gboolean upward = TRUE;

  while (least < proof.plies && !wz_solver_must_stop (self))
    {
      WzGoal goal = wz_goal (upward ? least : proof.plies - 2, most);
      const WzNumbers shorter = wz_solver_prove (self, &goal, upward ? share / 4 : share);

      if (shorter.prove == 0)
        {
          proof = shorter;
          *means = goal.means;
        }
      else if (!upward)
        break;
      else if (shorter.refute == 0)
        least += 2;
      else
        upward = FALSE;
    }
  return proof;
}

/* Looks for a proof that should be in the table, and a little longer than the limits allow. */
WzNumbers
wz_solver_recover (WzSolver *self, WzGoal goal)
{
  WzNumbers numbers = wz_solver_search (self, goal);
  const guint64 left = wz_solver_nodes_left (self);
  const gint64 deadline = self->deadline;
  const gboolean interrupted = self->interrupted;

  if (numbers.prove == 0 || numbers.refute == 0)
    return numbers;
  self->interrupted = self->stop != NULL && atomic_load (self->stop);
  self->deadline = G_MAXINT64;
  self->max_nodes = self->nodes + REPAIR_NODES;
  numbers = wz_solver_search (self, goal);
  self->max_nodes = self->nodes + left;
  self->deadline = deadline;
  self->interrupted |= interrupted;
  return numbers;
}

/* Where nothing helps, people still block a point that the attacker wants. */
WzPoint
wz_solver_token_defence (WzSolver *self)
{
  WzGrid *grid = self->grid;
  WzPoint best = WZ_PASS;

  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&grid->board, point))
    if (wz_board_is_free (&grid->board, point) &&
        !wz_grid_is_forbidden (grid, grid->to_move, point) &&
        (best == WZ_PASS ||
         wz_solver_guess_reply (self, point) > wz_solver_guess_reply (self, best)))
      best = point;
  return best;
}

/* Returns the length of the win after a pass, or 0 if there is no threat. */
int
wz_solver_list_threatened_replies (WzSolver *self, WzGoal goal, WzReplies *replies)
{
  WzNumbers pass;

  wz_solver_list_replies (self, goal, replies);
  if (replies->danger != WZ_DANGER_QUIET)
    return replies->plies;
  wz_grid_play (self->grid, WZ_PASS);
  pass = wz_solver_recover (self, wz_goal_after_pass (goal));
  if (pass.prove != 0)
    wz_proof_table_get (&self->table, wz_solver_key (self), wz_goal_next (goal), &pass);
  wz_grid_undo (self->grid);
  if (pass.prove == 0)
    wz_solver_list_zone (self, pass.plies, replies);
  return replies->plies;
}

/* The lengths in the table are upper bounds, so the longest is shortened until it stays longest. */
static WzPoint
stubborn_defence (WzSolver *self, WzGoal goal)
{
  WzReplies replies;
  WzNumbers proofs[WZ_MAX_CELLS];
  gboolean polished[WZ_MAX_CELLS] = { FALSE };

  wz_solver_list_threatened_replies (self, goal, &replies);
  if (replies.n_moves <= 1)
    return replies.n_moves == 1 ? replies.moves[0] : wz_solver_token_defence (self);
  for (int i = 0; i < replies.n_moves; i++)
    {
      proofs[i] = wz_numbers_refuted ();
      wz_proof_table_get (&self->table,
                          wz_solver_key (self) ^ wz_solver_key_change (self, replies.moves[i]),
                          wz_goal_next (goal), &proofs[i]);
    }
  for (;;)
    {
      WzMeans means = goal.means;
      int best = 0;

      for (int i = 1; i < replies.n_moves; i++)
        if (proofs[i].plies > proofs[best].plies ||
            (proofs[i].plies == proofs[best].plies &&
             wz_solver_guess_reply (self, replies.moves[i]) >
                 wz_solver_guess_reply (self, replies.moves[best])))
          best = i;
      if (polished[best] || proofs[best].prove != 0)
        return replies.moves[best];
      wz_grid_play (self->grid, replies.moves[best]);
      proofs[best] = wz_solver_shorten (self, proofs[best], &means, goal.means);
      wz_grid_undo (self->grid);
      polished[best] = TRUE;
    }
}

/* Plays the proof out; the grid is left as it was. */
void
wz_solver_write_line (WzSolver *self, WzGoal goal, WzProof *proof)
{
  const int start = self->grid->ply;

  while (goal.plies > 0)
    {
      WzPoint move;

      if (self->grid->to_move == self->attacker)
        {
          const WzNumbers step = wz_solver_recover (self, goal);

          if (step.prove != 0)
            break;
          goal.plies = step.plies;
          move = step.move;
        }
      else
        move = stubborn_defence (self, goal);
      proof->line[proof->n_line++] = move;
      wz_grid_play (self->grid, move);
      goal.plies--;
    }
  while (self->grid->ply > start)
    wz_grid_undo (self->grid);
}
