#include "study/analysis/wz-opening-task.h"

#include "study/wz-figure.h"

/* Yamaguchi allows more, but a table of more is of no use. */
#define MOST_ADVISED_OFFERS 8

/* No opening stone worth trying lies further from all the others. */
#define REACH 4

static void
count_offers (const WzPosition *position, WzOpeningTask *task)
{
  const WzStep *steps = wz_opening_steps (position->opening);
  const WzStep *step = wz_position_step (position);

  if (step->kind == WZ_STEP_PICK)
    task->least_offers = task->most_offers = position->n_offers;
  for (; step->kind != WZ_STEP_PLAY && task->most_offers == 0; step++)
    if (step->kind == WZ_STEP_OFFER)
      task->least_offers = task->most_offers =
          step->count != 0 ? step->count : position->n_declared;
    else if (step->kind == WZ_STEP_DECLARE)
      *task = (WzOpeningTask){ .least_offers = 1,
                               .most_offers = MIN (step->count, MOST_ADVISED_OFFERS) };
    else if (step->extend != 0 && steps[step->extend].kind == WZ_STEP_OFFER)
      *task = (WzOpeningTask){ .least_offers = 1, .most_offers = steps[step->extend].count };
}

WzOpeningTask
wz_opening_task (const WzPosition *position)
{
  const WzStep *step = wz_position_step (position);
  WzOpeningTask task = { WZ_ANALYSE_BEST, 0, 0 };

  count_offers (position, &task);
  if (task.most_offers > 0 && position->board.n_stones >= 3)
    task.kind = position->to_move == WZ_WHITE ? WZ_ANALYSE_FOURTHS : WZ_ANALYSE_FIFTHS;
  else if (task.most_offers == 0 && step->kind == WZ_STEP_PLACE && step[1].kind == WZ_STEP_CHOOSE)
    task.kind = WZ_ANALYSE_EVEN;
  return task;
}

static WzPosition
pass_choices (const WzPosition *position)
{
  WzPosition after = *position;

  for (;;)
    {
      const WzStep *step = wz_position_step (&after);

      if (step->kind == WZ_STEP_CHOOSE)
        wz_position_apply (&after, (WzAction){ .kind = WZ_ACTION_KEEP });
      else if (step->kind == WZ_STEP_DECLARE)
        wz_position_apply (&after, (WzAction){ .kind = WZ_ACTION_DECLARE,
                                               .count = MIN (step->count, MOST_ADVISED_OFFERS) });
      else
        return after;
    }
}

WzPosition
wz_opening_position_after (const WzPosition *position, WzPoint point)
{
  const WzPosition ready = pass_choices (position);

  return wz_position_after (&ready, point);
}

gboolean
wz_opening_allows (const WzPosition *position, WzPoint point)
{
  const WzStep *step = wz_position_step (position);

  if (step->kind == WZ_STEP_PICK)
    return wz_points_contain (position->offers, position->n_offers, point);

  /* Where a third choice leads to offers, these may go anywhere. */
  while ((step->kind == WZ_STEP_CHOOSE && step->extend == 0) || step->kind == WZ_STEP_DECLARE)
    step++;
  return wz_figure_may_play (position, point) && wz_step_allows (step, position->board.size, point);
}

static gboolean
is_near_a_stone (const WzBoard *board, WzPoint point)
{
  for (WzPoint each = 0; each != WZ_NO_POINT; each = wz_board_next (board, each))
    if (!wz_board_is_free (board, each) && wz_point_distance (each, point) <= REACH)
      return TRUE;
  return FALSE;
}

/* On an empty board every point makes the same shape, but the edge tells them apart. */
static gboolean
is_repeated (const WzBoard *board, const WzPoint *points, int n_points, WzPoint point)
{
  for (int i = 0; i < n_points; i++)
    if (points[i] == point ||
        (board->n_stones > 0 && wz_opening_offers_mirror (board, points[i], point)))
      return TRUE;
  return FALSE;
}

int
wz_opening_list_distinct (const WzPosition *position, WzPoint *points)
{
  const WzBoard *board = &position->board;
  const WzPoint centre = wz_point_centre (board->size);
  int n = position->n_offers;

  memcpy (points, position->offers, n * sizeof *points);
  for (int distance = 0; distance < board->size; distance++)
    for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
      if (wz_point_distance (point, centre) == distance && wz_opening_allows (position, point) &&
          (board->n_stones > 0 ? is_near_a_stone (board, point)
                               : wz_point_row (point) <= wz_point_column (point) &&
                                     wz_point_column (point) <= wz_point_column (centre)) &&
          !is_repeated (board, points, n, point))
        points[n++] = point;
  return n;
}

gboolean
wz_opening_is_same (const WzPosition *a, const WzPosition *b)
{
  return a->rule == b->rule && a->to_move == b->to_move && a->outcome.result == b->outcome.result &&
         wz_position_step (a) == wz_position_step (b) && a->n_declared == b->n_declared &&
         a->n_offers == b->n_offers &&
         memcmp (a->offers, b->offers, a->n_offers * sizeof (WzPoint)) == 0 &&
         memcmp (&a->board, &b->board, sizeof a->board) == 0;
}

static WzPoint
find_move (const WzPosition *position, int number)
{
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&position->board, point))
    if (!wz_board_is_free (&position->board, point) && position->numbers[point] == number)
      return point;
  return WZ_NO_POINT;
}

gboolean
wz_opening_assume (WzPosition *position, WzOpening opening)
{
  WzPosition replayed;

  wz_position_init (&replayed, position->board.size, position->rule, opening);
  while (wz_position_step (&replayed)->kind != WZ_STEP_PLAY)
    {
      const WzPoint move = find_move (position, replayed.n_moves + 1);

      if (replayed.board.n_stones == position->board.n_stones &&
          replayed.to_move == position->to_move)
        {
          *position = replayed;
          return TRUE;
        }
      if (wz_board_get (&position->board, move) != replayed.to_move ||
          !wz_opening_allows (&replayed, move))
        break;
      replayed = wz_opening_position_after (&replayed, move);
    }
  return FALSE;
}

void
wz_opening_assume_offers (WzPosition *position, int count)
{
  position->opening = WZ_OPENING_YAMAGUCHI;
  position->n_declared = count;
  position->n_offers = 0;
  for (position->step = 0; wz_position_step (position)->kind != WZ_STEP_OFFER;)
    position->step++;
}
