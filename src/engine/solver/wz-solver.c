/* The solver's questions. */
#include "engine/solver/wz-solver-private.h"

#define DEFAULT_POLISH_NODES 100000

/* A limit of so few plies prunes better than the engine, which knows of none. */
#define LONGEST_UNGUIDED 11

#define MEMORY_PER_SECOND ((gint64) 4 << 20)
#define MOST_MEMORY ((gint64) 512 << 20)

/* The first round of looking for defences gives each move this much, and each next one more. */
#define DEFENCE_NODES 500
#define DEFENCE_GROWTH 4

WzSolveLimits
wz_solve_limits (gint64 time_ms)
{
  return (WzSolveLimits){ .time_ms = time_ms,
                          .means = WZ_MEANS_ANY,
                          .polish_nodes = DEFAULT_POLISH_NODES };
}

WzSolver *
wz_solver_new (gsize memory)
{
  WzSolver *self = g_new0 (WzSolver, 1);

  self->net = wz_net_new ();
  wz_proof_table_init (&self->table, memory > 0 ? memory : WZ_SOLVER_DEFAULT_MEMORY);
  return self;
}

gsize
wz_solver_memory_for (gint64 time_ms)
{
  const gint64 seconds = time_ms < 0 ? G_MAXINT32 : MIN (time_ms / 1000, G_MAXINT32);

  return (gsize) CLAMP (seconds * MEMORY_PER_SECOND, (gint64) WZ_SOLVER_DEFAULT_MEMORY,
                        MOST_MEMORY);
}

void
wz_solver_free (WzSolver *self)
{
  wz_proof_table_destroy (&self->table);
  g_clear_pointer (&self->grid, wz_grid_free);
  g_clear_pointer (&self->engine, wz_engine_free);
  wz_model_free (self->model);
  wz_net_free (self->net);
  g_free (self);
}

void
wz_solver_clear (WzSolver *self)
{
  wz_proof_table_clear (&self->table);
  memset (self->zones, 0, sizeof self->zones);
  if (self->engine != NULL)
    wz_engine_clear (self->engine);
}

static WzGoal
begin (WzSolver *self, const WzPosition *position, WzStone attacker, const WzSolveLimits *limits)
{
  const gint64 now = g_get_monotonic_time ();
  const gboolean timed = limits->time_ms >= 0 && limits->time_ms < (G_MAXINT64 - now) / 1000;

  if (self->grid == NULL)
    self->grid = wz_grid_new (&position->board, position->rule, position->to_move);
  else
    wz_grid_set (self->grid, &position->board, position->rule, position->to_move);
  self->attacker = attacker;
  memset (self->history, 0, sizeof self->history);
  self->guided = limits->max_plies == 0 || limits->max_plies > LONGEST_UNGUIDED;
  self->table.age++;
  self->nodes = 0;
  self->max_nodes = limits->max_nodes > 0 ? limits->max_nodes : G_MAXUINT64 / 2;
  self->deadline = timed ? now + limits->time_ms * 1000 : G_MAXINT64;
  self->stop = limits->stop;
  self->interrupted = FALSE;
  return wz_goal (limits->max_plies > 0 ? MIN (limits->max_plies, WZ_PROOF_MAX_PLIES)
                                        : WZ_PROOF_MAX_PLIES,
                  limits->means);
}

/* Answers for the grid's position. @proof may hold the moves that led there. */
static gboolean
solve (WzSolver *self, WzGoal goal, const WzSolveLimits *limits, WzProof *proof)
{
  const WzMeans most = goal.means;
  const int played = proof->n_line;
  WzNumbers numbers = wz_solver_prove (self, &goal, wz_solver_nodes_left (self));

  if (numbers.prove == 0)
    {
      self->guided = FALSE;
      self->max_nodes = self->nodes + limits->polish_nodes;
      numbers = wz_solver_shorten (self, numbers, &goal.means, most);
      proof->means = goal.means;

      /* Choosing the defences shortens their proofs, and with them perhaps the whole. */
      do
        {
          goal.plies = numbers.plies;
          proof->plies = played + numbers.plies;
          proof->n_line = played;
          wz_solver_write_line (self, goal, proof);
          if (proof->n_line == played && numbers.move != WZ_NO_POINT)
            proof->line[proof->n_line++] = numbers.move;
          goal.plies -= 2;
        }
      while (proof->n_line < proof->plies && (numbers = wz_solver_recover (self, goal)).prove == 0);
    }
  else
    *proof = (WzProof){ .exhausted = numbers.refute == 0 };
  proof->nodes = self->nodes;
  return proof->plies > 0;
}

gboolean
wz_solver_find_win (WzSolver *self,
                    const WzPosition *position,
                    const WzSolveLimits *limits,
                    WzProof *proof)
{
  *proof = (WzProof){ .exhausted = wz_position_is_over (position) };
  return !proof->exhausted &&
         solve (self, begin (self, position, position->to_move, limits), limits, proof);
}

gboolean
wz_solver_prove_loss (WzSolver *self,
                      const WzPosition *position,
                      const WzSolveLimits *limits,
                      WzProof *proof)
{
  *proof = (WzProof){ .exhausted = wz_position_is_over (position) };
  return !proof->exhausted &&
         solve (self, begin (self, position, wz_stone_other (position->to_move), limits), limits,
                proof);
}

gboolean
wz_solver_check_move (WzSolver *self,
                      const WzPosition *position,
                      WzPoint move,
                      const WzSolveLimits *limits,
                      WzProof *proof)
{
  const WzGoal goal = begin (self, position, position->to_move, limits);

  if (wz_position_is_over (position) || !wz_board_is_free (&position->board, move) ||
      wz_grid_is_forbidden (self->grid, self->attacker, move))
    {
      *proof = (WzProof){ .exhausted = TRUE };
      return FALSE;
    }
  *proof = (WzProof){ .plies = 1, .n_line = 1, .line = { move } };
  if (wz_grid_threat (self->grid, self->attacker, move) == WZ_THREAT_FIVE)
    return TRUE;
  wz_grid_play (self->grid, move);
  return solve (self, wz_goal_next (goal), limits, proof);
}

/* Drops the moves that are proved to lose within @nodes each. Returns whether any is undecided. */
static gboolean
sift_defences (WzSolver *self, WzGoal goal, guint64 nodes, WzDefences *defences)
{
  const guint64 key = wz_solver_key (self);
  const guint64 pass = key ^ wz_solver_key_change (self, WZ_PASS);
  gboolean undecided = FALSE;
  int kept = 0;

  for (int i = 0; i < defences->n_points; i++)
    {
      const WzPoint move = defences->points[i];
      WzGoal next = wz_goal_next (goal);
      WzNumbers numbers;

      if (wz_solver_imitate (self, move, goal, key, pass, &numbers))
        continue;
      wz_grid_play (self->grid, move);
      numbers = wz_solver_prove (self, &next, nodes);
      wz_grid_undo (self->grid);
      if (numbers.prove != 0)
        defences->points[kept++] = move;
      undecided |= numbers.prove != 0 && numbers.refute != 0;
    }
  defences->n_points = kept;
  return undecided;
}

gboolean
wz_solver_find_defences (WzSolver *self,
                         const WzPosition *position,
                         const WzSolveLimits *limits,
                         WzDefences *defences)
{
  const WzGoal goal = begin (self, position, wz_stone_other (position->to_move), limits);
  const guint64 max_nodes = self->max_nodes;
  WzReplies replies;
  guint64 nodes = DEFENCE_NODES;

  *defences = (WzDefences){ .threat.exhausted = wz_position_is_over (position) };
  if (defences->threat.exhausted)
    return FALSE;
  wz_grid_play (self->grid, WZ_PASS);
  if (!solve (self, wz_goal_after_pass (goal), limits, &defences->threat))
    return FALSE;
  wz_grid_undo (self->grid);
  self->max_nodes = self->nodes + max_nodes;

  /* With a five in hand the defender wins by making it, and no zone knows of that. */
  defences->n_points =
      wz_grid_list (self->grid, position->to_move, WZ_THREAT_FIVE, defences->points);
  if (defences->n_points > 0)
    return TRUE;
  wz_solver_list_threatened_replies (self, wz_goal (defences->threat.plies + 1, WZ_MEANS_ANY),
                                     &replies);
  if (replies.plies == 0)
    wz_solver_list_zone (self, defences->threat.plies, &replies);
  defences->n_points = replies.n_moves;
  memcpy (defences->points, replies.moves, replies.n_moves * sizeof (WzPoint));
  while (sift_defences (self, goal, nodes, defences) && !wz_solver_must_stop (self))
    nodes *= DEFENCE_GROWTH;
  return TRUE;
}
