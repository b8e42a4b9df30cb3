#include "render/wz-thumbnail.h"
#include "render/wz-paint.h"

#define LEAST_LINES 7

/* A square of points, counted from the top left. */
typedef struct
{
  int left;
  int top;
  int lines;
} Crop;

static Crop
find_crop (const WzBoard *board)
{
  int least[2] = { board->size, board->size };
  int most[2] = { -1, -1 };
  int lines;

  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
    for (int axis = 0; axis < 2 && wz_board_get (board, point) != WZ_EMPTY; axis++)
      {
        const int at = axis == 0 ? wz_point_column (point) : board->size - 1 - wz_point_row (point);

        least[axis] = MIN (least[axis], at);
        most[axis] = MAX (most[axis], at);
      }
  lines = MIN (board->size, MAX (LEAST_LINES, MAX (most[0] - least[0], most[1] - least[1]) + 2));
  return (Crop){ CLAMP ((least[0] + most[0] + 1 - lines) / 2, 0, board->size - lines),
                 CLAMP ((least[1] + most[1] + 1 - lines) / 2, 0, board->size - lines), lines };
}

static void
add_disc (cairo_t *cr, const WzBoard *board, WzPoint point, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, wz_point_column (point), board->size - 1 - wz_point_row (point), radius, 0,
             2 * G_PI);
}

void
wz_render_thumbnail (cairo_t *cr,
                     const WzPosition *position,
                     WzTheme theme,
                     WzBoardStyle style,
                     double side)
{
  const WzPalette *palette = wz_palette_get (theme, style);
  const WzBoard *board = &position->board;
  const Crop crop = find_crop (board);

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, side, side);
  cairo_clip (cr);
  wz_paint_colour (cr, palette->middle, 1);
  cairo_paint (cr);
  cairo_scale (cr, side / crop.lines, side / crop.lines);
  cairo_translate (cr, 0.5 - crop.left, 0.5 - crop.top);
  for (int i = 0; i < board->size; i++)
    {
      cairo_move_to (cr, i, 0);
      cairo_line_to (cr, i, board->size - 1);
      cairo_move_to (cr, 0, i);
      cairo_line_to (cr, board->size - 1, i);
    }
  cairo_set_line_width (cr, 0.06);
  wz_paint_colour (cr, palette->ink, 0.6);
  cairo_stroke (cr);
  for (WzStone stone = WZ_BLACK; stone <= WZ_WHITE; stone++)
    {
      for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
        if (wz_board_get (board, point) == stone)
          add_disc (cr, board, point, WZ_STONE_RADIUS);
      wz_paint_colour (cr, stone == WZ_BLACK ? palette->black.body : palette->white.shine, 1);
      cairo_fill_preserve (cr);
      wz_paint_colour (cr, palette->ink, 0.6);
      cairo_stroke (cr);
    }
  for (int i = 0; position->outcome.end == WZ_END_FIVE && i < position->line.length; i++)
    add_disc (cr, board, wz_board_step (board, position->line.first, position->line.direction, i),
              0.24);
  wz_paint_colour (cr, WZ_GOLD, 1);
  cairo_fill (cr);
  cairo_restore (cr);
}
