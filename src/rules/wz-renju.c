#include "rules/wz-renju.h"

#include <glib/gi18n.h>

static WzForbidden judge (WzBoard *board, WzPoint point, WzForbiddenShapes *shapes);

static void
add_stones (WzForbiddenShapes *shapes, const WzBoard *board, const WzRun *run, WzPoint tried)
{
  for (int i = 0; shapes != NULL && i < run->length; i++)
    {
      const WzPoint point = wz_board_step (board, run->first, run->direction, i);

      if (point != tried && wz_board_get (board, point) == WZ_BLACK &&
          !wz_points_contain (shapes->stones, shapes->n_stones, point))
        shapes->stones[shapes->n_stones++] = point;
    }
}

/* The two points next to a run: the only ones where one more stone joins it. */
static WzPoint
run_end (const WzBoard *board, const WzRun *run, int side)
{
  return side == 0 ? wz_board_step (board, run->first, run->direction, -1)
                   : wz_board_step (board, run->last, run->direction, 1);
}

/* The length of the run that a stone on @point would be part of; 0 if it cannot go there. */
static int
length_with (const WzBoard *board, WzPoint point, int direction)
{
  return wz_board_is_free (board, point) ? wz_board_run (board, point, direction, WZ_BLACK).length
                                         : 0;
}

static gboolean
makes_five (const WzBoard *board, WzPoint point)
{
  for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
    if (length_with (board, point, direction) == 5)
      return TRUE;
  return FALSE;
}

/* One line can hold two fours, as in X.X*X.X; a straight four has two ends but counts once. */
static int
count_fours (const WzBoard *board, WzPoint point, int direction, WzForbiddenShapes *shapes)
{
  const WzRun run = wz_board_run (board, point, direction, WZ_BLACK);
  int fours = 0;

  for (int side = 0; side < 2; side++)
    {
      const WzPoint end = run_end (board, &run, side);

      if (length_with (board, end, direction) == 5)
        {
          const WzRun five = wz_board_run (board, end, direction, WZ_BLACK);

          add_stones (shapes, board, &five, point);
          fours++;
        }
    }
  return run.length == 4 ? MIN (fours, 1) : fours;
}

static gboolean
makes_straight_four (WzBoard *board, WzPoint point, int direction)
{
  WzRun four;
  gboolean straight;

  if (length_with (board, point, direction) != 4)
    return FALSE;
  four = wz_board_run (board, point, direction, WZ_BLACK);
  wz_board_set (board, point, WZ_BLACK);
  straight = length_with (board, run_end (board, &four, 0), direction) == 5 &&
             length_with (board, run_end (board, &four, 1), direction) == 5;
  wz_board_set (board, point, WZ_EMPTY);
  return straight;
}

/* A three counts only if the point that makes it a straight four is itself legal and makes no
 * five, so this recurses. Without @exact it looks at the shape alone. */
static gboolean
has_three (WzBoard *board, WzPoint point, int direction, gboolean exact, WzForbiddenShapes *shapes)
{
  const WzRun run = wz_board_run (board, point, direction, WZ_BLACK);

  for (int side = 0; side < 2; side++)
    {
      const WzPoint end = run_end (board, &run, side);

      if (makes_straight_four (board, end, direction) &&
          (!exact || (!makes_five (board, end) && judge (board, end, NULL) == WZ_FORBIDDEN_NONE)))
        {
          const WzRun four = wz_board_run (board, end, direction, WZ_BLACK);

          add_stones (shapes, board, &four, point);
          return TRUE;
        }
    }
  return FALSE;
}

static int
count_threes (WzBoard *board, WzPoint point, gboolean exact, WzForbiddenShapes *shapes)
{
  int threes = 0;

  for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
    threes += has_three (board, point, direction, exact, shapes);
  return threes;
}

/* The stone is on the board, and makes no five. */
static WzForbidden
judge_placed (WzBoard *board, WzPoint point, WzForbiddenShapes *shapes)
{
  int fours = 0;

  for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
    {
      const WzRun run = wz_board_run (board, point, direction, WZ_BLACK);

      if (run.length > 5)
        {
          add_stones (shapes, board, &run, point);
          return WZ_FORBIDDEN_OVERLINE;
        }
    }
  for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
    fours += count_fours (board, point, direction, shapes);
  if (fours >= 2)
    return WZ_FORBIDDEN_DOUBLE_FOUR;

  if (shapes != NULL)
    shapes->n_stones = 0;
  if (count_threes (board, point, FALSE, NULL) >= 2 &&
      count_threes (board, point, TRUE, shapes) >= 2)
    return WZ_FORBIDDEN_DOUBLE_THREE;
  return WZ_FORBIDDEN_NONE;
}

static WzForbidden
judge (WzBoard *board, WzPoint point, WzForbiddenShapes *shapes)
{
  WzForbidden kind;

  if (makes_five (board, point))
    return WZ_FORBIDDEN_NONE;
  wz_board_set (board, point, WZ_BLACK);
  kind = judge_placed (board, point, shapes);
  wz_board_set (board, point, WZ_EMPTY);
  return kind;
}

WzForbidden
wz_renju_judge (const WzBoard *board, WzPoint point, WzForbiddenShapes *shapes)
{
  WzBoard scratch = *board;
  WzForbidden kind = WZ_FORBIDDEN_NONE;

  if (shapes != NULL)
    shapes->n_stones = 0;
  if (wz_board_is_free (board, point))
    kind = judge (&scratch, point, shapes);
  if (shapes != NULL && kind == WZ_FORBIDDEN_NONE)
    shapes->n_stones = 0;
  return kind;
}

const char *
wz_forbidden_id (WzForbidden kind)
{
  static const char *const ids[] = { NULL, "33", "44", "6" };

  return ids[kind];
}

const char *
wz_forbidden_label (WzForbidden kind)
{
  static const char *const labels[] = { NULL, N_ ("Double three"), N_ ("Double four"),
                                        N_ ("Overline") };

  g_return_val_if_fail (kind != WZ_FORBIDDEN_NONE, "");
  return _ (labels[kind]);
}
