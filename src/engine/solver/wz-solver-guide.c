/* The engine proposes, and the solver verifies. Only the attacker's moves are taken from the
 * engine: every defence is listed and beaten here, so a false hope costs time and proves nothing.
 * This is what finds wins in which a quiet move threatens only another quiet move. */
#include "engine/solver/wz-solver-private.h"

#include "engine/wz-tuning.h"

/* Most positions on the way fall to a short search of the solver's own. */
#define FOURS_NODES 100
#define THREES_NODES 1000

#define ENGINE_MEMORY ((gsize) 16 << 20)

/* The solver beats useless defences far more cheaply than the engine, so the engine tries few of
 * them, and its move is followed before it has a proof of its own. */
#define LOST_COUNT 3
#define CONVINCING_SCORE 1200

static WzNumbers follow_attack (WzSolver *self, WzGoal *goal, guint64 effort);

static WzEngine *
new_engine (void)
{
  WzEngine *engine = wz_engine_new (ENGINE_MEMORY);
  WzTuning tuning = wz_tuning_default;

  tuning.lost_count = LOST_COUNT;
  wz_engine_set_tuning (engine, &tuning);
  return engine;
}

/* The first move of a win that the engine sees within @effort nodes, or WZ_NO_POINT. */
static WzPoint
ask_engine (WzSolver *self, guint64 effort)
{
  const WzGrid *grid = self->grid;
  WzSearchRequest request;
  WzSearchResult result;
  WzPosition position;

  if (self->engine == NULL)
    self->engine = new_engine ();
  wz_position_init (&position, grid->board.size, grid->rule, WZ_OPENING_FREE);
  position.board = grid->board;
  position.to_move = grid->to_move;
  wz_search_request_init (&request, &position);
  request.max_nodes = CLAMP (wz_solver_nodes_left (self), 1, effort);
  request.enough_score = self->enough;
  request.stop = self->stop;
  if (self->deadline != G_MAXINT64)
    request.time_ms = MAX (self->deadline - g_get_monotonic_time (), 0) / G_TIME_SPAN_MILLISECOND;
  wz_engine_search (self->engine, &request, &result);
  self->nodes += result.nodes;
  wz_solver_check_clock (self);
  self->hope = MAX (self->hope, result.score);
  return result.score >= self->enough ? result.move : WZ_NO_POINT;
}

/* Beats the defender's @move, and raises @means to those that this took. */
static WzNumbers
follow_reply (WzSolver *self,
              WzPoint move,
              WzGoal goal,
              guint64 effort,
              guint64 spare,
              WzMeans *means)
{
  WzGoal next = wz_goal_next (goal);
  WzNumbers numbers;

  if (wz_solver_imitate (self, move, wz_goal (goal.plies, MAX (*means, WZ_MEANS_THREES)),
                         wz_solver_key (self), spare, &numbers))
    return numbers;
  wz_grid_play (self->grid, move);
  numbers = follow_attack (self, &next, effort);
  wz_grid_undo (self->grid);
  *means = MAX (*means, next.means);
  return numbers;
}

static WzNumbers
follow_defence (WzSolver *self, WzGoal *goal, guint64 effort)
{
  const guint64 key = wz_solver_key (self);
  WzMeans means = WZ_MEANS_THREES;
  WzNumbers numbers;
  WzReplies replies;
  guint64 spare = 0;

  wz_solver_list_replies (self, *goal, &replies);
  if (replies.danger == WZ_DANGER_NONE)
    return wz_numbers_refuted ();
  if (replies.danger == WZ_DANGER_QUIET)
    {
      numbers = follow_reply (self, WZ_PASS, *goal, effort, 0, &means);
      if (numbers.prove != 0)
        return numbers;
      means = WZ_MEANS_ANY;
      spare = key ^ wz_solver_key_change (self, WZ_PASS);
      wz_solver_list_zone (self, numbers.plies, &replies);
    }
  for (int i = 0; i < replies.n_moves; i++)
    {
      numbers = follow_reply (self, replies.moves[i], *goal, effort, spare, &means);
      if (numbers.prove != 0)
        return numbers;
      replies.plies = MAX (replies.plies, numbers.plies + 1);
      if (replies.danger != WZ_DANGER_QUIET)
        spare = key ^ wz_solver_key_change (self, replies.moves[i]);
    }
  goal->means = means;
  numbers = wz_numbers_proved (replies.plies, WZ_NO_POINT);
  wz_proof_table_put (&self->table, key, *goal, numbers, effort);
  return numbers;
}

static WzNumbers
follow_attack (WzSolver *self, WzGoal *goal, guint64 effort)
{
  WzGoal next = wz_goal_next (*goal);
  WzPoint moves[WZ_MAX_CELLS];
  WzNumbers numbers;
  WzPoint move;

  for (goal->means = WZ_MEANS_FOURS; goal->means < WZ_MEANS_ANY; goal->means++)
    {
      numbers = wz_solver_search_for (self, *goal,
                                      goal->means == WZ_MEANS_FOURS ? FOURS_NODES : THREES_NODES);
      if (numbers.prove == 0)
        return numbers;
    }
  numbers = wz_solver_search_for (self, *goal, 1);
  if (numbers.prove == 0 || wz_solver_must_stop (self) || goal->plies < 3)
    return numbers;
  move = wz_solver_list_attacks (self, *goal, moves) == 1 ? moves[0] : ask_engine (self, effort);
  if (!wz_board_is_free (&self->grid->board, move) ||
      wz_grid_is_forbidden (self->grid, self->attacker, move))
    return numbers;
  wz_grid_play (self->grid, move);
  numbers = follow_defence (self, &next, effort);
  wz_grid_undo (self->grid);
  if (numbers.prove != 0)
    return numbers;
  goal->means = next.means;
  numbers = wz_numbers_proved (numbers.plies + 1, move);
  wz_proof_table_put (&self->table, wz_solver_key (self), *goal, numbers, effort);
  return numbers;
}

void
wz_solver_trust_engine (WzSolver *self)
{
  self->enough = CONVINCING_SCORE;
}

gboolean
wz_solver_follow_engine (WzSolver *self, WzGoal *goal, guint64 effort, WzNumbers *numbers)
{
  self->hope = -WZ_SCORE_INFINITE;
  *numbers = self->grid->to_move == self->attacker ? follow_attack (self, goal, effort)
                                                   : follow_defence (self, goal, effort);

  /* After a false hope it must be surer, and in the end see a forced win. */
  if (self->hope >= self->enough)
    self->enough = MIN (2 * self->enough, WZ_SCORE_MIN_MATE / 2);
  return numbers->prove == 0;
}
