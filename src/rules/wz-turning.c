#include "rules/wz-turning.h"

/* The eight symmetries take a2 to eight different points, which tells them apart. */
WzSymmetry
wz_symmetry_compose (WzSymmetry first, WzSymmetry second)
{
  const WzPoint probe = wz_point (0, 1);
  const WzPoint image =
      wz_point_transform (wz_point_transform (probe, WZ_MAX_SIZE, first), WZ_MAX_SIZE, second);
  WzSymmetry both = WZ_SYMMETRY_NONE;

  while (wz_point_transform (probe, WZ_MAX_SIZE, both) != image)
    both++;
  return both;
}

gboolean
wz_board_is_symmetric (const WzBoard *board, WzSymmetry symmetry)
{
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
    if (board->cells[point] != board->cells[wz_point_transform (point, board->size, symmetry)])
      return FALSE;
  return TRUE;
}

static WzRun
turn_run (const WzBoard *board, WzRun run, WzSymmetry symmetry)
{
  const WzPoint ends[] = { wz_point_transform (run.first, board->size, symmetry),
                           wz_point_transform (run.last, board->size, symmetry) };

  for (int direction = 0; direction < WZ_N_DIRECTIONS && run.length > 0; direction++)
    for (int i = 0; i < 2; i++)
      if (wz_board_step (board, ends[i], direction, run.length - 1) == ends[1 - i])
        return (WzRun){ ends[i], ends[1 - i], direction, run.length };
  return run;
}

WzPosition
wz_position_turned (const WzPosition *self, WzSymmetry symmetry)
{
  const int size = self->board.size;
  WzPosition turned = *self;

  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&self->board, point))
    {
      const WzPoint image = wz_point_transform (point, size, symmetry);

      turned.board.cells[image] = self->board.cells[point];
      turned.numbers[image] = self->numbers[point];
    }
  for (int i = 0; i < self->n_offers; i++)
    turned.offers[i] = wz_point_transform (self->offers[i], size, symmetry);
  turned.last_move = wz_point_transform (self->last_move, size, symmetry);
  turned.line = turn_run (&self->board, self->line, symmetry);
  return turned;
}
