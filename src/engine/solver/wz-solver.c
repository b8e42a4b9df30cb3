/* The solver's questions, and turning a proof into a line that people can follow. */
#include "engine/solver/wz-solver-private.h"

#define DEFAULT_POLISH_NODES 100000

/* Simpler means are tried first, for this long: their proofs are found sooner and read better. */
#define FOURS_NODES 2000
#define THREES_NODES 30000
#define ANY_NODES 500000
#define ROUND_GROWTH 6

/* For proving again a step of the line that the table has dropped or a zone had covered. */
#define REPAIR_NODES 5000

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

  wz_proof_table_init (&self->table, memory > 0 ? memory : WZ_SOLVER_DEFAULT_MEMORY);
  return self;
}

void
wz_solver_free (WzSolver *self)
{
  wz_proof_table_destroy (&self->table);
  g_clear_pointer (&self->grid, wz_grid_free);
  g_free (self);
}

void
wz_solver_clear (WzSolver *self)
{
  wz_proof_table_clear (&self->table);
  memset (self->zones, 0, sizeof self->zones);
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
  self->table.age++;
  self->nodes = 0;
  self->max_nodes = limits->max_nodes > 0 ? limits->max_nodes : G_MAXUINT64 / 2;
  self->deadline = timed ? now + limits->time_ms * 1000 : G_MAXINT64;
  self->stop = limits->stop;
  self->interrupted = FALSE;
  return (WzGoal){ limits->max_plies > 0 ? MIN (limits->max_plies, WZ_PROOF_MAX_PLIES)
                                         : WZ_PROOF_MAX_PLIES,
                   limits->means };
}

static guint64
nodes_left (const WzSolver *self)
{
  return self->max_nodes - MIN (self->nodes, self->max_nodes);
}

static WzNumbers
search_for (WzSolver *self, WzGoal goal, guint64 nodes)
{
  const guint64 max_nodes = self->max_nodes;
  WzNumbers numbers;

  self->max_nodes = self->nodes + MIN (nodes, nodes_left (self));
  numbers = wz_solver_search (self, goal);
  self->max_nodes = max_nodes;
  return numbers;
}

/* @goal's means become those of the proof. Quiet moves multiply the choices, and can hide a win
 * that needs none, so the simpler means come back for a growing share. */
static WzNumbers
prove (WzSolver *self, WzGoal *goal, guint64 nodes)
{
  const guint64 end = self->nodes + MIN (nodes, nodes_left (self));
  guint64 shares[] = { MIN (FOURS_NODES, nodes / 4), MIN (THREES_NODES, nodes / 4), ANY_NODES };
  const WzMeans most = goal->means;

  for (;;)
    for (goal->means = WZ_MEANS_FOURS;; goal->means++)
      {
        const guint64 left = end - MIN (end, self->nodes);
        const WzNumbers numbers = search_for (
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

/* The first proof found often wanders. Short wins are the cheapest to look for, so this works up
 * from them, and then down from the proof with what is left. */
static WzNumbers
shorten (WzSolver *self, WzNumbers proof, WzMeans *means, WzMeans most)
{
  const guint64 share = nodes_left (self) / 4;
  int least = 2 - proof.plies % 2;
  gboolean upward = TRUE;

  while (least < proof.plies && !wz_solver_must_stop (self))
    {
      WzGoal goal = { upward ? least : proof.plies - 2, most };
      const WzNumbers shorter = prove (self, &goal, upward ? share / 4 : share);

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
static WzNumbers
recover (WzSolver *self, WzGoal goal)
{
  WzNumbers numbers = wz_solver_search (self, goal);
  const guint64 left = nodes_left (self);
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
static WzPoint
token_defence (WzSolver *self)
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
static int
list_threatened_replies (WzSolver *self, WzGoal goal, WzReplies *replies)
{
  WzNumbers pass;

  wz_solver_list_replies (self, goal, replies);
  if (replies->danger != WZ_DANGER_QUIET)
    return replies->plies;
  wz_grid_play (self->grid, WZ_PASS);
  pass = recover (self, wz_goal_after_pass (goal));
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

  list_threatened_replies (self, goal, &replies);
  if (replies.n_moves <= 1)
    return replies.n_moves == 1 ? replies.moves[0] : token_defence (self);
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
      proofs[best] = shorten (self, proofs[best], &means, goal.means);
      wz_grid_undo (self->grid);
      polished[best] = TRUE;
    }
}

/* Plays the proof out; the grid is left as it was. */
static void
write_line (WzSolver *self, WzGoal goal, WzProof *proof)
{
  const int start = self->grid->ply;

  while (goal.plies > 0)
    {
      WzPoint move;

      if (self->grid->to_move == self->attacker)
        {
          const WzNumbers step = recover (self, goal);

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

/* Answers for the grid's position. @proof may hold the moves that led there. */
static gboolean
solve (WzSolver *self, WzGoal goal, const WzSolveLimits *limits, WzProof *proof)
{
  const WzMeans most = goal.means;
  const int played = proof->n_line;
  WzNumbers numbers = prove (self, &goal, nodes_left (self));

  if (numbers.prove == 0)
    {
      self->max_nodes = self->nodes + limits->polish_nodes;
      numbers = shorten (self, numbers, &goal.means, most);
      proof->means = goal.means;

      /* Choosing the defences shortens their proofs, and with them perhaps the whole. */
      do
        {
          goal.plies = numbers.plies;
          proof->plies = played + numbers.plies;
          proof->n_line = played;
          write_line (self, goal, proof);
          if (proof->n_line == played && numbers.move != WZ_NO_POINT)
            proof->line[proof->n_line++] = numbers.move;
          goal.plies -= 2;
        }
      while (proof->n_line < proof->plies && (numbers = recover (self, goal)).prove == 0);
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
      numbers = prove (self, &next, nodes);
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
  list_threatened_replies (self, (WzGoal){ defences->threat.plies + 1, WZ_MEANS_ANY }, &replies);
  if (replies.plies == 0)
    wz_solver_list_zone (self, defences->threat.plies, &replies);
  defences->n_points = replies.n_moves;
  memcpy (defences->points, replies.moves, replies.n_moves * sizeof (WzPoint));
  while (sift_defences (self, goal, nodes, defences) && !wz_solver_must_stop (self))
    nodes *= DEFENCE_GROWTH;
  return TRUE;
}
