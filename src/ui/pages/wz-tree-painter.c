#include "ui/pages/wz-tree-painter.h"

#include <math.h>

#define RADIUS 13.5
#define TEXT_SIZE 10.5

typedef struct
{
  cairo_t *cr;
  const WzRecord *record;
  PangoLayout *text;
  GdkRGBA ink;
  GdkRGBA accent;
  graphene_rect_t sight; /* in the layout's pixels */
} Painter;

static double
x_of (guint column)
{
  return (column + 0.5) * WZ_TREE_CELL_WIDTH;
}

static double
y_of (guint row)
{
  return (row + 0.5) * WZ_TREE_CELL_HEIGHT;
}

static gboolean
is_row_in_sight (const Painter *self, guint row)
{
  return y_of (row + 1) > self->sight.origin.y &&
         y_of (row) - WZ_TREE_CELL_HEIGHT < self->sight.origin.y + self->sight.size.height;
}

static double
clamp_x (const Painter *self, double x)
{
  return CLAMP (x, self->sight.origin.x - WZ_TREE_CELL_WIDTH,
                self->sight.origin.x + self->sight.size.width + WZ_TREE_CELL_WIDTH);
}

static void
set_ink (const Painter *self, double alpha)
{
  cairo_set_source_rgba (self->cr, self->ink.red, self->ink.green, self->ink.blue, alpha);
}

static void
write_text (const Painter *self, const char *text, double x, double y)
{
  int width;
  int height;

  pango_layout_set_text (self->text, text, -1);
  pango_layout_get_pixel_size (self->text, &width, &height);
  cairo_move_to (self->cr, round (x - width / 2.0), round (y - height / 2.0));
  pango_cairo_show_layout (self->cr, self->text);
  cairo_new_path (self->cr);
}

static void
paint_links (const Painter *self, const GArray *cells, gboolean on_line)
{
  double last_to = -1;
  guint last_row = 0;

  for (guint i = 1; i < cells->len; i++)
    {
      const WzTreeCell *cell = &g_array_index (cells, WzTreeCell, i);
      const double from = clamp_x (self, x_of (cell->parent_column));
      const double to = clamp_x (self, x_of (cell->column));
      const double fork = y_of (cell->row) - WZ_TREE_CELL_HEIGHT / 2.0;

      if (cell->on_line != on_line || !is_row_in_sight (self, cell->row) ||
          (from == to && from != x_of (cell->column)))
        continue;
      /* Any number of siblings beyond the edge share one link. */
      if (cell->row == last_row && to == last_to)
        continue;
      last_row = cell->row;
      last_to = to;
      cairo_move_to (self->cr, from, y_of (cell->row - 1) + RADIUS);
      cairo_line_to (self->cr, from, fork);
      cairo_line_to (self->cr, to, fork);
      cairo_line_to (self->cr, to, y_of (cell->row) - RADIUS);
    }
  if (on_line)
    gdk_cairo_set_source_rgba (self->cr, &self->accent);
  else
    set_ink (self, 0.4);
  cairo_set_line_width (self->cr, on_line ? 4 : 2);
  cairo_stroke (self->cr);
}

static void
paint_badge (const Painter *self, const char *text, double x, double y, gboolean warning)
{
  cairo_arc (self->cr, x, y, warning ? 6.5 : 4, 0, 2 * G_PI);
  cairo_set_source_rgb (self->cr, 0.97, 0.83, 0.18);
  cairo_fill_preserve (self->cr);
  cairo_set_source_rgb (self->cr, 0, 0, 0);
  cairo_set_line_width (self->cr, 1);
  cairo_stroke (self->cr);
  write_text (self, text, x, y);
}

/* The sign of a node that is no move. */
static void
write_step (const Painter *self, WzNode node, double x, double y)
{
  static const char *const signs[] = {
    [WZ_ACTION_SWAP] = "⇄", [WZ_ACTION_KEEP] = "=", [WZ_ACTION_EXTEND] = "+"
  };
  char count[sizeof "-2147483648"];
  WzAction action;

  if (!wz_record_get_action (self->record, node, &action))
    return;
  g_snprintf (count, sizeof count, "%d", action.count);
  cairo_set_source_rgb (self->cr, 0, 0, 0);
  if (action.kind == WZ_ACTION_OFFER)
    write_text (self, wz_point_name (action.point), x, y);
  else if (action.kind == WZ_ACTION_DECLARE)
    write_text (self, count, x, y);
  else if (action.kind < G_N_ELEMENTS (signs) && signs[action.kind] != NULL)
    write_text (self, signs[action.kind], x, y);
}

static void
paint_stone (const Painter *self, WzNode node, double x, double y)
{
  const WzPoint point = wz_record_point (self->record, node);
  const double shade = wz_record_stone (self->record, node) == WZ_BLACK ? 0.1 : 0.98;
  cairo_t *cr = self->cr;

  if (point == WZ_NO_POINT)
    {
      cairo_rectangle (cr, x - RADIUS + 1, y - RADIUS + 1, 2 * RADIUS - 2, 2 * RADIUS - 2);
      cairo_set_source_rgb (cr, 0.89, 0.73, 0.45);
    }
  else
    {
      cairo_arc (cr, x, y, RADIUS, 0, 2 * G_PI);
      cairo_set_source_rgb (cr, shade, shade, shade);
    }
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 0.5, 0.5, 0.5);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  cairo_set_source_rgb (cr, 1 - shade, 1 - shade, 1 - shade);
  if (point != WZ_NO_POINT)
    write_text (self, point == WZ_PASS ? "—" : wz_point_name (point), x, y);
  else
    write_step (self, node, x, y);
}

static void
paint_cell (const Painter *self, const WzTreeCell *cell, gboolean current)
{
  const double x = x_of (cell->column);
  const double y = y_of (cell->row);
  WzPosition position;

  if (current)
    {
      cairo_rectangle (self->cr, x - WZ_TREE_CELL_WIDTH / 2.0, y - WZ_TREE_CELL_WIDTH / 2.0,
                       WZ_TREE_CELL_WIDTH, WZ_TREE_CELL_WIDTH);
      gdk_cairo_set_source_rgba (self->cr, &self->accent);
      cairo_fill (self->cr);
    }
  if (cell->folded)
    {
      cairo_move_to (self->cr, x - 4, y + RADIUS + 1);
      cairo_line_to (self->cr, x + 4, y + RADIUS + 1);
      cairo_line_to (self->cr, x, y + RADIUS + 5);
      set_ink (self, 0.7);
      cairo_fill (self->cr);
    }
  paint_stone (self, cell->node, x, y);
  if (wz_record_get (self->record, cell->node, "C") != NULL)
    paint_badge (self, "", x + RADIUS - 2, y - RADIUS + 3, FALSE);
  wz_record_position (self->record, cell->node, &position);
  if (position.broken)
    paint_badge (self, "!", x + RADIUS - 3, y + RADIUS - 3, TRUE);
}

static void
paint_numbers (const Painter *self, const GArray *line)
{
  guint number = 0;

  set_ink (self, 0.65);
  for (guint row = 0; row < line->len; row++)
    {
      char text[sizeof "4294967295"];

      if (wz_record_stone (self->record, g_array_index (line, WzNode, row)) == WZ_EMPTY)
        continue;
      g_snprintf (text, sizeof text, "%u", ++number);
      if (is_row_in_sight (self, row))
        write_text (self, text, WZ_TREE_GUTTER / 2.0, y_of (row));
    }
}

void
wz_tree_paint (GtkWidget *widget,
               cairo_t *cr,
               WzGame *game,
               const WzTreeLayout *layout,
               double left,
               double top)
{
  g_autoptr (PangoLayout) text = gtk_widget_create_pango_layout (widget, NULL);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  const int width = gtk_widget_get_width (widget) - WZ_TREE_GUTTER;
  const int height = gtk_widget_get_height (widget);
  Painter painter = { cr, wz_game_get_record (game), text,
                      .sight = GRAPHENE_RECT_INIT ((float) left, (float) top, (float) width,
                                                   (float) height) };

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &painter.ink);
  if (!gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), "accent_bg_color",
                                       &painter.accent))
    painter.accent = painter.ink;
  pango_font_description_set_absolute_size (font, TEXT_SIZE * PANGO_SCALE);
  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_layout_set_font_description (text, font);

  cairo_translate (cr, 0, -round (top));
  paint_numbers (&painter, wz_game_get_line (game));
  cairo_translate (cr, WZ_TREE_GUTTER - round (left), 0);
  cairo_rectangle (cr, round (left), round (top), width, height);
  cairo_clip (cr);
  paint_links (&painter, layout->cells, FALSE);
  paint_links (&painter, layout->cells, TRUE);
  for (guint i = 0; i < layout->cells->len; i++)
    {
      const WzTreeCell *cell = &g_array_index (layout->cells, WzTreeCell, i);

      if (is_row_in_sight (&painter, cell->row) &&
          clamp_x (&painter, x_of (cell->column)) == x_of (cell->column))
        paint_cell (&painter, cell, cell->node == wz_game_get_current (game));
    }
}
