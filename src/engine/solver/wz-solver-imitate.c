/* Most defences change nothing: the win against one beats the next as well. Replaying a known
 * proof, the model, tries one attack a position instead of searching. Every defence is still
 * listed and beaten on the real board, so the result is a proof like any other. */
#include "engine/solver/wz-solver-private.h"

static gboolean imitate_defence (WzSolver *self, WzGoal goal, guint64 model, WzNumbers *numbers);

static gboolean
recall (const WzSolver *self, guint64 key, WzGoal goal, WzNumbers *numbers)
{
  return wz_proof_table_get (&self->table, key, goal, numbers) && numbers->prove == 0;
}

/* The attacker plays @move; @model is the key of the defender's position to follow after it. */
static gboolean
try_attack (WzSolver *self, WzPoint move, WzGoal goal, guint64 model, WzNumbers *numbers)
{
  WzGrid *grid = self->grid;
  gboolean proved;

  if (!wz_board_is_free (&grid->board, move) || wz_grid_is_forbidden (grid, self->attacker, move))
    return FALSE;
  wz_grid_play (grid, move);
  proved = imitate_defence (self, wz_goal_next (goal), model, numbers);
  wz_grid_undo (grid);
  if (proved)
    {
      *numbers = wz_numbers_proved (numbers->plies + 1, move);
      wz_proof_table_put (&self->table, wz_solver_key (self), goal, *numbers, 1);
    }
  return proved;
}

/* @before is the model as it was before the defender's move, which may have been a four that only
 * delays: then the attacker blocks, and the model goes on from where it was. */
static gboolean
imitate_attack (WzSolver *self,
                WzGoal goal,
                guint64 model,
                guint64 before,
                guint64 spare,
                WzNumbers *numbers)
{
  const WzPoint block = wz_grid_find (self->grid, wz_stone_other (self->attacker), WZ_THREAT_FIVE);
  WzNumbers known;

  wz_solver_count_node (self);
  if (wz_solver_settle (self, goal, numbers) || recall (self, wz_solver_key (self), goal, numbers))
    return numbers->prove == 0;
  if (wz_solver_must_stop (self))
    return FALSE;
  if (!recall (self, model, goal, &known))
    {
      if (block != WZ_NO_POINT)
        return try_attack (self, block, goal, before, numbers);
      model = spare;
      if (!recall (self, model, goal, &known))
        return FALSE;
    }
  return try_attack (self, known.move, goal, model ^ wz_solver_key_change (self, known.move),
                     numbers);
}

gboolean
wz_solver_imitate (WzSolver *self,
                   WzPoint move,
                   WzGoal goal,
                   guint64 model,
                   guint64 spare,
                   WzNumbers *numbers)
{
  const guint64 change = wz_solver_key_change (self, move);
  gboolean proved;

  wz_grid_play (self->grid, move);
  proved = imitate_attack (self, wz_goal_next (goal), model ^ change, model, spare, numbers);
  wz_grid_undo (self->grid);
  return proved;
}

static gboolean
imitate_defence (WzSolver *self, WzGoal goal, guint64 model, WzNumbers *numbers)
{
  const guint64 key = wz_solver_key (self);
  guint64 spare = 0;
  WzReplies replies;

  if (recall (self, key, goal, numbers))
    return TRUE;
  wz_solver_list_replies (self, goal, &replies);
  if (replies.danger == WZ_DANGER_NONE)
    return FALSE;
  if (replies.danger == WZ_DANGER_QUIET)
    {
      if (!wz_solver_imitate (self, WZ_PASS, goal, model, 0, numbers))
        return FALSE;
      spare = key ^ wz_solver_key_change (self, WZ_PASS);
      wz_solver_list_zone (self, numbers->plies, &replies);
    }
  for (int i = 0; i < replies.n_moves; i++)
    {
      if (!wz_solver_imitate (self, replies.moves[i], goal, model, spare, numbers))
        return FALSE;
      replies.plies = MAX (replies.plies, numbers->plies + 1);
    }
  *numbers = wz_numbers_proved (replies.plies, WZ_NO_POINT);
  wz_proof_table_put (&self->table, key, goal, *numbers, 1);
  return TRUE;
}
