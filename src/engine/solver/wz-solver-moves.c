/* Which moves the solver tries. It may leave out any attack, but only defences that surely lose. */
#include "engine/solver/wz-solver-private.h"

/* The plies to the five, from the defender's turn, if a threat goes unanswered. */
#define FOUR_PLIES 2
#define THREE_PLIES 4

static int
keep_legal (WzGrid *grid, WzPoint *moves, int n)
{
  int kept = 0;

  if (!wz_grid_has_fouls (grid, grid->to_move))
    return n;
  for (int i = 0; i < n; i++)
    if (!wz_grid_is_foul (grid, moves[i]))
      moves[kept++] = moves[i];
  return kept;
}

gboolean
wz_solver_settle (WzSolver *self, WzGoal goal, WzNumbers *numbers)
{
  WzGrid *grid = self->grid;
  const gboolean in_check =
      wz_grid_count (grid, wz_stone_other (self->attacker), WZ_THREAT_FIVE) > 0;
  WzPoint move;

  *numbers = wz_numbers_refuted ();
  if (goal.plies < 1)
    return TRUE;
  if ((move = wz_grid_find (grid, self->attacker, WZ_THREAT_FIVE)) != WZ_NO_POINT)
    *numbers = wz_numbers_proved (1, move);
  else if (goal.plies > FOUR_PLIES && !in_check &&
           (move = wz_grid_find (grid, self->attacker, WZ_THREAT_OPEN_FOUR)) != WZ_NO_POINT)
    *numbers = wz_numbers_proved (FOUR_PLIES + 1, move);
  return numbers->prove == 0 || goal.plies <= FOUR_PLIES;
}

int
wz_solver_list_attacks (WzSolver *self, WzGoal goal, WzPoint *moves)
{
  static const WzThreat least[] = { WZ_THREAT_FOUR, WZ_THREAT_THREE, WZ_THREAT_TWO };
  WzGrid *grid = self->grid;
  const WzMeans means = goal.plies > THREE_PLIES ? goal.means : WZ_MEANS_FOURS;
  int n = -1;

  if (wz_grid_count (grid, wz_stone_other (self->attacker), WZ_THREAT_FIVE) > 0)
    return wz_moves_stop_five (grid, moves);
  if (means != WZ_MEANS_FOURS)
    n = wz_moves_stop_open_four (grid, moves);
  if (n < 0)
    n = wz_grid_list (grid, self->attacker, least[means], moves);
  return keep_legal (grid, moves, n);
}

void
wz_solver_list_replies (WzSolver *self, WzGoal goal, WzReplies *replies)
{
  WzGrid *grid = self->grid;
  int n;

  replies->danger = WZ_DANGER_NONE;
  replies->n_moves = 0;
  replies->plies = 0;
  if (goal.plies < FOUR_PLIES || wz_grid_count (grid, grid->to_move, WZ_THREAT_FIVE) > 0)
    return;
  if (wz_grid_count (grid, self->attacker, WZ_THREAT_FIVE) > 0)
    {
      replies->danger = WZ_DANGER_FOUR;
      replies->plies = FOUR_PLIES;
      replies->n_moves = wz_moves_stop_five (grid, replies->moves);
    }
  else if (goal.means == WZ_MEANS_FOURS || goal.plies < THREE_PLIES)
    return;
  else if ((n = wz_moves_stop_open_four (grid, replies->moves)) >= 0)
    {
      replies->danger = WZ_DANGER_THREE;
      replies->plies = THREE_PLIES;
      replies->n_moves = keep_legal (grid, replies->moves, n);
    }
  else if (goal.means == WZ_MEANS_ANY)
    replies->danger = WZ_DANGER_QUIET;
}

/* Whether a stone on @point would work together with the attacker's stone on @earlier. */
static gboolean
builds_on (const WzSolver *self, WzPoint point, WzPoint earlier)
{
  const int dx = wz_point_column (point) - wz_point_column (earlier);
  const int dy = wz_point_row (point) - wz_point_row (earlier);
  int direction = dx == dy ? 2 : 3;

  if (earlier < 0 || MAX (ABS (dx), ABS (dy)) >= WZ_REACH)
    return FALSE;
  if (dx == 0 || dy == 0)
    direction = dx == 0;
  else if (ABS (dx) != ABS (dy))
    return FALSE;
  return wz_grid_shape (self->grid, self->attacker, point, direction) >= WZ_SHAPE_OPEN_TWO;
}

guint32
wz_solver_guess_attack (const WzSolver *self, WzPoint move)
{
  static const guint16 costs[WZ_N_THREATS] = {
    [WZ_THREAT_NONE] = 300,       [WZ_THREAT_FOUL] = 300,    [WZ_THREAT_TWO] = 300,
    [WZ_THREAT_TWO_PLUS] = 72,    [WZ_THREAT_THREE] = 16,    [WZ_THREAT_THREE_PLUS] = 8,
    [WZ_THREAT_DOUBLE_THREE] = 3, [WZ_THREAT_FOUR] = 24,     [WZ_THREAT_FOUR_PLUS] = 6,
    [WZ_THREAT_FOUR_THREE] = 1,   [WZ_THREAT_OPEN_FOUR] = 1, [WZ_THREAT_FIVE] = 1,
  };
  const WzGrid *grid = self->grid;
  const WzThreat threat = wz_grid_threat (grid, self->attacker, move);
  guint32 cost = costs[threat];

  /* A quiet move that prepares a four is far likelier to threaten something. */
  if (threat < WZ_THREAT_THREE &&
      wz_grid_count_shapes (grid, self->attacker, move, WZ_SHAPE_CLOSED_THREE) > 0)
    cost /= 6;

  /* An attack mostly goes on from its latest stones. */
  if (grid->ply < 2 || builds_on (self, move, wz_grid_recent_move (grid, 2)))
    return cost;
  return cost * (builds_on (self, move, wz_grid_recent_move (grid, 4)) ? 2 : 4);
}

int
wz_solver_guess_reply (const WzSolver *self, WzPoint move)
{
  const WzThreat own = wz_grid_threat (self->grid, self->grid->to_move, move);

  return 2 * (int) wz_grid_threat (self->grid, self->attacker, move) +
         (own >= WZ_THREAT_FOUR ? 0 : (int) own);
}
