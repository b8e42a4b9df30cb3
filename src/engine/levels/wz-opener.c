/* Whoever places stones before the other player picks a colour has to make the position even, and
 * whoever picks takes the better side. Where fifth moves are offered, White keeps the worst, so
 * that one is what the position is worth. */
#include "engine/levels/wz-opener.h"
#include "engine/wz-grid.h"

/* A choice takes up to this many searches, which share its limits. */
#define SEARCHES_PER_CHOICE 3

/* Below the top level, for each search. */
#define NODES_PER_LEVEL 1500

#define SHORTLIST 6
#define MOST_DECLARED 8

/* Scores this near are taken as equal, which is what varies the openings. */
#define EVEN 40

typedef struct
{
  WzEngine *engine;
  WzSearchRequest limits;
  GRand *rand;
} Opener;

typedef struct
{
  int n;
  WzPoint points[WZ_MAX_CELLS];
} Points;

/* The first step of @kind that is still to come if nobody takes a third choice, or NULL. */
static const WzStep *
step_ahead (const WzPosition *position, WzStepKind kind)
{
  for (const WzStep *step = wz_position_step (position); step->kind != WZ_STEP_PLAY; step++)
    if (step->kind == kind)
      return step;
  return NULL;
}

static int
distance_to_stones (const WzBoard *board, WzPoint point)
{
  int least = WZ_MAX_SIZE;

  for (WzPoint each = 0; each != WZ_NO_POINT; each = wz_board_next (board, each))
    if (!wz_board_is_free (board, each))
      least = MIN (least, wz_point_distance (each, point));
  return least;
}

/* The points that the step allows within @reach of a stone, or all if that leaves none, shuffled.
 * Excluded points count only beyond a reach of the whole board, as the last resort. */
static void
list_allowed (Opener *self, const WzPosition *position, int reach, Points *list)
{
  list->n = 0;
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&position->board, point))
    if (wz_position_check (position, wz_position_action_at (position, point), NULL) &&
        distance_to_stones (&position->board, point) <= reach &&
        (reach > WZ_MAX_SIZE ||
         !wz_points_contain (self->limits.excluded, self->limits.n_excluded, point)))
      {
        const int place = g_rand_int_range (self->rand, 0, list->n + 1);

        list->points[list->n] = point;
        list->points[list->n++] = list->points[place];
        list->points[place] = point;
      }
  if (list->n == 0 && reach <= WZ_MAX_SIZE)
    list_allowed (self, position, MAX (reach + 1, WZ_MAX_SIZE), list);
}

/* @moves may be NULL for all. */
static void
search (Opener *self,
        const WzPosition *position,
        const Points *moves,
        int n_lines,
        WzSearchResult *result)
{
  WzSearchRequest request = self->limits;

  request.position = *position;
  request.root_moves = moves != NULL ? moves->points : NULL;
  request.n_root_moves = moves != NULL ? moves->n : 0;
  request.n_lines = MIN (n_lines, WZ_ENGINE_MAX_LINES);
  wz_engine_search (self->engine, &request, result);
}

/* Black's best @count fifth moves, no two of them mirror images. With three stones on the board,
 * White's best fourth is played first. */
static void
rank_fifth_moves (Opener *self, WzPosition position, int count, WzSearchResult *result)
{
  Points distinct = { 0 };

  if (position.to_move == WZ_WHITE)
    {
      search (self, &position, NULL, 1, result);
      wz_position_replay (&position, WZ_WHITE, result->move);
    }
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&position.board, point))
    {
      gboolean wanted = wz_board_is_free (&position.board, point) &&
                        distance_to_stones (&position.board, point) <= 3;

      for (int i = 0; wanted && i < distinct.n; i++)
        wanted = !wz_opening_offers_mirror (&position.board, distinct.points[i], point);
      if (wanted)
        distinct.points[distinct.n++] = point;
    }
  search (self, &position, &distinct, count, result);
}

static int
value_with_offers (Opener *self, const WzPosition *position, int count)
{
  WzSearchResult result;

  rank_fifth_moves (self, *position, count, &result);
  return result.lines[result.n_lines - 1].score;
}

static int
value_for_black (Opener *self, const WzPosition *position)
{
  const WzStep *offer = step_ahead (position, WZ_STEP_OFFER);
  WzSearchResult result;

  if (offer != NULL && step_ahead (position, WZ_STEP_DECLARE) == NULL)
    return value_with_offers (self, position,
                              offer->count != 0 ? offer->count : position->n_declared);
  search (self, position, NULL, 1, &result);
  return position->to_move == WZ_BLACK ? result.score : -result.score;
}

/* The index of a line whose score is about the nearest to 0. */
static int
most_even (Opener *self, const WzSearchResult *result)
{
  int least = G_MAXINT;
  int best = 0;

  for (int i = 0; i < result->n_lines; i++)
    {
      const int distance = ABS (result->lines[i].score) + g_rand_int_range (self->rand, 0, EVEN);

      best = distance < least ? i : best;
      least = MIN (least, distance);
    }
  return best;
}

static WzPoint
place_evenly (Opener *self, const WzPosition *position)
{
  WzSearchResult result;
  Points list;

  list_allowed (self, position, 4, &list);
  list.n = MIN (list.n, WZ_ENGINE_MAX_LINES);
  search (self, position, &list, list.n, &result);
  for (list.n = 0; list.n < SHORTLIST && result.n_lines > 0; list.n++)
    {
      const int index = most_even (self, &result);

      list.points[list.n] = result.lines[index].move;
      result.lines[index] = result.lines[--result.n_lines];
    }
  search (self, position, &list, list.n, &result);
  return result.lines[most_even (self, &result)].move;
}

/* Any stone will do that a later one, or a declared number, can still balance. */
static WzPoint
place_freely (Opener *self, const WzPosition *position)
{
  const int size = position->board.size;
  WzSearchResult result;
  Points list = { 0 };

  list_allowed (self, position, position->board.n_stones == 1 ? 2 : 3, &list);
  if (position->board.n_stones >= 3)
    {
      search (self, position, &list, SHORTLIST, &result);
      return result.lines[g_rand_int_range (self->rand, 0, result.n_lines)].move;
    }
  for (int i = 0; position->board.n_stones == 0 && i < list.n; i++)
    if (wz_point_distance (list.points[i], wz_point_centre (size)) <= size / 3)
      return list.points[i];
  return list.points[0];
}

static WzPoint
place (Opener *self, int level, const WzSearchRequest *request)
{
  const WzPosition *position = &request->position;
  const WzStep *choice = step_ahead (position, WZ_STEP_CHOOSE);
  WzSearchRequest confined = *request;
  WzSearchResult result;
  Points list;

  if (choice != NULL)
    return choice == wz_position_step (position) + 1 ? place_evenly (self, position)
                                                     : place_freely (self, position);
  list_allowed (self, position, 4, &list);
  confined.root_moves = list.points;
  confined.n_root_moves = list.n;
  wz_level_search (level, self->engine, &confined, &result);
  return result.move;
}

static WzActionKind
choose_colour (Opener *self, const WzPosition *position)
{
  const WzStep *step = wz_position_step (position);
  const WzStep *third =
      step->extend != 0 ? &wz_opening_steps (position->opening)[step->extend] : NULL;
  int value;

  /* The other ways lead to an even game, so the offers must promise more than that. */
  if (third != NULL && third->kind == WZ_STEP_OFFER &&
      value_with_offers (self, position, third->count) > 0)
    return WZ_ACTION_EXTEND;
  value = value_for_black (self, position) + g_rand_int_range (self->rand, -EVEN / 2, EVEN / 2 + 1);
  if (third != NULL && third->kind == WZ_STEP_PLACE && ABS (value) < EVEN &&
      g_rand_boolean (self->rand))
    return WZ_ACTION_EXTEND;
  return (value > 0) == (step->actor == WZ_BLACK) ? WZ_ACTION_KEEP : WZ_ACTION_SWAP;
}

static int
declare (Opener *self, const WzPosition *position)
{
  WzSearchResult result;

  rank_fifth_moves (self, *position, MIN (wz_position_step (position)->count, MOST_DECLARED),
                    &result);
  return most_even (self, &result) + 1;
}

static WzPoint
offer (Opener *self, const WzPosition *position)
{
  WzSearchResult result;
  Points list;

  list_allowed (self, position, 3, &list);
  search (self, position, &list, 1, &result);
  return result.move;
}

static WzPoint
pick (Opener *self, const WzPosition *position)
{
  WzSearchResult result;
  Points list;

  list_allowed (self, position, WZ_MAX_SIZE, &list);
  search (self, position, &list, list.n, &result);
  return result.lines[result.n_lines - 1].move;
}

WzAction
wz_opener_choose (int level, WzEngine *engine, const WzSearchRequest *request)
{
  const WzPosition *position = &request->position;
  g_autoptr (GRand) rand = g_rand_new_with_seed (request->seed);
  Opener self = { engine, *request, rand };
  WzSearchResult result;

  if (request->time_ms > 0)
    self.limits.time_ms /= SEARCHES_PER_CHOICE;
  self.limits.target_ms /= SEARCHES_PER_CHOICE;
  if (request->max_nodes > 0)
    self.limits.max_nodes = request->max_nodes / SEARCHES_PER_CHOICE + 1;
  else if (level < WZ_MAX_LEVEL)
    self.limits.max_nodes = (guint64) level * NODES_PER_LEVEL;

  switch (wz_position_step (position)->kind)
    {
    case WZ_STEP_PLACE:
      return wz_action_move (place (&self, level, request));
    case WZ_STEP_CHOOSE:
      return (WzAction){ .kind = choose_colour (&self, position) };
    case WZ_STEP_DECLARE:
      return (WzAction){ .kind = WZ_ACTION_DECLARE, .count = declare (&self, position) };
    case WZ_STEP_OFFER:
      return wz_position_action_at (position, offer (&self, position));
    case WZ_STEP_PICK:
      return wz_action_move (pick (&self, position));
    default:
      wz_level_search (level, engine, request, &result);
      return wz_action_move (result.move);
    }
}
