#include "render/worksheet/wz-diagram.h"
#include "render/wz-paint.h"

/* The drawing's own unit is a hundredth of a cell. */
#define CELL 100.0
#define RADIUS 47.0
#define LINE 3.5

/* In cells: the room beyond the outer lines, on the two sides with coordinates and the other two.
 */
#define WIDE_MARGIN 1.35
#define NARROW_MARGIN 0.55

static void
set_ink (cairo_t *cr, gboolean black)
{
  wz_paint_colour (cr, black ? 0x000000 : 0xffffff, 1);
}

static double
x_of (WzPoint point)
{
  return wz_point_column (point) * CELL;
}

static double
y_of (WzPoint point)
{
  return -wz_point_row (point) * CELL;
}

static void
fill_disc (cairo_t *cr, WzPoint point, double radius, gboolean black)
{
  set_ink (cr, black);
  cairo_arc (cr, x_of (point), y_of (point), radius, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
draw_board (cairo_t *cr, int size)
{
  const double length = (size - 1) * CELL;

  set_ink (cr, TRUE);
  for (int i = 0; i < size; i++)
    {
      const char letter[] = { (char) ('a' + i), '\0' };

      wz_paint_text (cr, letter, i * CELL, 0.9 * CELL, 0.6 * CELL, CELL);
      wz_paint_text (cr, wz_point_name (wz_point (0, i)) + 1, -0.95 * CELL, -i * CELL, 0.5 * CELL,
                     CELL);
      cairo_rectangle (cr, i * CELL - LINE / 2, -length, LINE, length);
      cairo_rectangle (cr, 0, -i * CELL - LINE / 2, length, LINE);
      cairo_fill (cr);
    }
  cairo_set_line_width (cr, 2.5 * LINE);
  cairo_rectangle (cr, 0, -length, length, length);
  cairo_stroke (cr);
  if (size % 2 == 1)
    fill_disc (cr, wz_point_centre (size), 11, TRUE);
  for (int i = 0; i < 4 && size >= 13; i++)
    fill_disc (cr, wz_point_transform (wz_point (3, 3), size, i), 11, TRUE);
}

static void
draw_stone (cairo_t *cr, WzPoint point, WzStone stone)
{
  fill_disc (cr, point, RADIUS, TRUE);
  if (stone == WZ_WHITE)
    fill_disc (cr, point, RADIUS - 2 * LINE, FALSE);
}

static void
draw_text (cairo_t *cr, WzPoint point, WzStone under, const char *text)
{
  if (under == WZ_EMPTY)
    fill_disc (cr, point, 0.8 * RADIUS, FALSE);
  set_ink (cr, under != WZ_BLACK);
  wz_paint_text (cr, text, x_of (point), y_of (point), 0.62 * CELL, 0.7 * CELL);
}

static void
draw_markup (cairo_t *cr, const WzExercise *exercise, const WzBoard *board)
{
  static const char *const signs[] = {
    [WZ_MARK_TRIANGLE] = "△", [WZ_MARK_SQUARE] = "□", [WZ_MARK_CIRCLE] = "○", [WZ_MARK_CROSS] = "×"
  };
  g_auto (WzScene) scene;

  wz_scene_init (&scene, &exercise->position);
  wz_scene_add_markup (&scene, exercise->record, exercise->node);
  for (guint i = 0; i < scene.marks->len; i++)
    {
      const WzMark *mark = &g_array_index (scene.marks, WzMark, i);
      const char *sign = mark->kind < G_N_ELEMENTS (signs) ? signs[mark->kind] : NULL;

      draw_text (cr, mark->point, wz_board_get (board, mark->point),
                 sign != NULL ? sign : mark->text);
    }
}

static void
draw_cross (cairo_t *cr, WzPoint point)
{
  fill_disc (cr, point, 0.8 * RADIUS, FALSE);
  set_ink (cr, TRUE);
  for (int sign = -1; sign <= 1; sign += 2)
    {
      cairo_move_to (cr, x_of (point) - 28, y_of (point) - sign * 28);
      cairo_rel_line_to (cr, 56, sign * 56);
    }
  cairo_set_line_width (cr, 4 * LINE);
  cairo_stroke (cr);
}

static void
draw_answer (cairo_t *cr, const WzExercise *exercise)
{
  WzStone stone = exercise->position.to_move;

  for (guint i = 0; i < exercise->answer->len; i++, stone = wz_stone_other (stone))
    {
      const WzPoint point = g_array_index (exercise->answer, WzPoint, i);
      g_autofree char *number = g_strdup_printf ("%u", i + 1);

      if (point == WZ_PASS)
        continue;
      if (wz_task_is_pick (exercise->task))
        draw_cross (cr, point);
      else
        {
          draw_stone (cr, point, stone);
          draw_text (cr, point, stone, number);
        }
    }
}

void
wz_diagram_draw (cairo_t *cr, const WzExercise *exercise, gboolean answered, double side)
{
  const WzBoard *board = &exercise->position.board;
  const double scale = side / (board->size - 1 + WIDE_MARGIN + NARROW_MARGIN) / CELL;

  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, WIDE_MARGIN * CELL, (board->size - 1 + NARROW_MARGIN) * CELL);
  draw_board (cr, board->size);
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
    if (board->cells[point] != WZ_EMPTY)
      draw_stone (cr, point, board->cells[point]);
  draw_markup (cr, exercise, board);
  if (answered)
    draw_answer (cr, exercise);
  cairo_restore (cr);
}
