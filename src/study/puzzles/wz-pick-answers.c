#include "study/puzzles/wz-pick-answers.h"

#include "engine/solver/wz-solver.h"
#include "study/wz-purpose.h"

#define SOLVER_MEMORY ((gsize) 1 << 20)
#define FOURS_NODES 20000

static gboolean
wins_by_fours (WzSolver *solver, WzPosition position, WzStone stone)
{
  const WzSolveLimits limits = { .time_ms = WZ_NO_TIME_LIMIT,
                                 .max_nodes = FOURS_NODES,
                                 .means = WZ_MEANS_FOURS };
  WzProof proof;

  position.to_move = stone;
  return wz_solver_find_win (solver, &position, &limits, &proof);
}

/* A four defends only if the win is gone once it has been blocked. */
static gboolean
stops_fours (WzSolver *solver, const WzPosition *position, WzPoint point)
{
  const WzStone other = wz_stone_other (position->to_move);
  WzPosition after = wz_position_after (position, point);
  WzFigure four;
  const WzPoint block = wz_figure_find_four (&after, position->to_move, &four);

  if (!wins_by_fours (solver, *position, other) || wins_by_fours (solver, after, other))
    return FALSE;
  if (block == WZ_NO_POINT || !wz_figure_may_play (&after, block))
    return TRUE;
  after = wz_position_after (&after, block);
  return wz_figure_find_four (&after, position->to_move, &four) != WZ_NO_POINT ||
         !wins_by_fours (solver, after, other);
}

static gboolean
is_forbidden_as_asked (const WzPosition *position, WzPoint point, WzTaskKind kind)
{
  static const WzTaskKind kinds[] = {
    [WZ_FORBIDDEN_DOUBLE_THREE] = WZ_TASK_PICK_DOUBLE_THREES,
    [WZ_FORBIDDEN_DOUBLE_FOUR] = WZ_TASK_PICK_DOUBLE_FOURS,
    [WZ_FORBIDDEN_OVERLINE] = WZ_TASK_PICK_OVERLINES,
  };
  const WzForbidden foul = wz_renju_judge (&position->board, point, NULL);

  return foul != WZ_FORBIDDEN_NONE && (kind == WZ_TASK_PICK_FORBIDDEN || kind == kinds[foul]);
}

static gboolean
is_answer (WzSolver *solver, const WzPosition *position, WzPoint point, WzTaskKind kind)
{
  const WzStone own = position->to_move;
  const WzPosition after = wz_position_after (position, point);
  WzFigure figure;
  const WzMade made = wz_figure_made (position, point, &figure);

  if (kind >= WZ_TASK_PICK_FORBIDDEN && kind <= WZ_TASK_PICK_OVERLINES)
    return is_forbidden_as_asked (position, point, kind);
  if (!wz_figure_may_play (position, point))
    return FALSE;
  switch (kind)
    {
    case WZ_TASK_PICK_OPEN_THREES:
      return made == WZ_MADE_THREE || made == WZ_MADE_DOUBLE_THREE || made == WZ_MADE_FOUR_THREE;
    case WZ_TASK_PICK_OPEN_FOURS:
      return made == WZ_MADE_OPEN_FOUR;
    case WZ_TASK_PICK_CLOSED_FOURS:
      return made == WZ_MADE_FOUR || made == WZ_MADE_FOUR_THREE;
    case WZ_TASK_PICK_FOURS_THREATS:
      return made == WZ_MADE_NOTHING && wins_by_fours (solver, after, own);
    case WZ_TASK_PICK_FOUR_THREE_THREATS:
      return made == WZ_MADE_NOTHING &&
             wz_find_point_making (&after, own, WZ_MADE_FOUR_THREE) != WZ_NO_POINT;
    case WZ_TASK_PICK_DOUBLE_FOUR_THREATS:
      return made == WZ_MADE_NOTHING &&
             wz_find_point_making (&after, own, WZ_MADE_DOUBLE_FOUR) != WZ_NO_POINT;
    case WZ_TASK_PICK_TRAP_DEFENCES:
    case WZ_TASK_PICK_FOURS_DEFENCES:
      return stops_fours (solver, position, point);
    default:
      return FALSE;
    }
}

GArray *
wz_pick_answers_find (const WzPosition *position, WzTaskKind kind)
{
  g_autoptr (WzSolver) solver = wz_solver_new (SOLVER_MEMORY);
  GArray *points = g_array_new (FALSE, FALSE, sizeof (WzPoint));

  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&position->board, point))
    if (wz_board_is_free (&position->board, point) && is_answer (solver, position, point, kind))
      g_array_append_val (points, point);
  return points;
}
