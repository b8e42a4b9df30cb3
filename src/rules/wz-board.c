#include "rules/wz-board.h"

#include <glib/gi18n.h>

const char *
wz_stone_id (WzStone stone)
{
  static const char *const ids[] = { NULL, "black", "white" };

  return ids[stone];
}

const char *
wz_stone_label (WzStone stone)
{
  return stone == WZ_BLACK ? C_ ("side", "Black") : C_ ("side", "White");
}

void
wz_board_init (WzBoard *self, int size)
{
  g_assert (size >= WZ_MIN_SIZE && size <= WZ_MAX_SIZE);
  *self = (WzBoard){ .size = size };
}

void
wz_board_set (WzBoard *self, WzPoint point, WzStone stone)
{
  g_return_if_fail (wz_point_is_inside (point, self->size));

  self->n_stones += (stone != WZ_EMPTY) - (self->cells[point] != WZ_EMPTY);
  self->cells[point] = stone;
}

gboolean
wz_board_is_full (const WzBoard *self)
{
  return self->n_stones == self->size * self->size;
}

WzPoint
wz_board_step (const WzBoard *self, WzPoint point, int direction, int steps)
{
  static const int dx[WZ_N_DIRECTIONS] = { 1, 0, 1, 1 };
  static const int dy[WZ_N_DIRECTIONS] = { 0, 1, 1, -1 };

  return wz_point_checked (wz_point_column (point) + dx[direction] * steps,
                           wz_point_row (point) + dy[direction] * steps, self->size);
}

WzPoint
wz_board_next (const WzBoard *self, WzPoint point)
{
  if (wz_point_column (point) + 1 < self->size)
    return point + 1;
  return wz_point_checked (0, wz_point_row (point) + 1, self->size);
}

WzRun
wz_board_run (const WzBoard *self, WzPoint point, int direction, WzStone stone)
{
  WzRun run = { point, point, direction, 1 };
  WzPoint next;

  for (; wz_board_get (self, next = wz_board_step (self, run.first, direction, -1)) == stone;
       run.length++)
    run.first = next;
  for (; wz_board_get (self, next = wz_board_step (self, run.last, direction, 1)) == stone;
       run.length++)
    run.last = next;
  return run;
}
