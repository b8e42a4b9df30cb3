#include "render/wz-paint.h"

static void
fill_disc (cairo_t *cr, cairo_pattern_t *pattern, double x, double y, double radius)
{
  cairo_set_source (cr, pattern);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_pattern_destroy (pattern);
}

static void
paint_shadow (cairo_t *cr, double x, double y, double radius)
{
  cairo_pattern_t *shadow = cairo_pattern_create_radial (x, y, radius * 0.75, x, y, radius * 1.14);

  cairo_pattern_add_color_stop_rgba (shadow, 0, 0.12, 0.06, 0, 0.5);
  cairo_pattern_add_color_stop_rgba (shadow, 1, 0.12, 0.06, 0, 0);
  fill_disc (cr, shadow, x, y, radius * 1.14);
}

static void
paint_body (cairo_t *cr,
            const WzStoneColours *colours,
            WzStone stone,
            double x,
            double y,
            double radius)
{
  cairo_pattern_t *body =
      cairo_pattern_create_radial (x - radius * 0.36, y - radius * 0.42, radius * 0.04,
                                   x - radius * 0.1, y - radius * 0.12, radius * 1.16);

  wz_paint_add_stop (body, 0, colours->shine);
  wz_paint_add_stop (body, stone == WZ_BLACK ? 0.35 : 0.55, colours->body);
  wz_paint_add_stop (body, 1, colours->edge);
  fill_disc (cr, body, x, y, radius);
}

void
wz_paint_stone (cairo_t *cr,
                const WzPalette *palette,
                WzStone stone,
                double x,
                double y,
                double cell)
{
  const WzStoneColours *colours = stone == WZ_BLACK ? &palette->black : &palette->white;
  const double radius = cell * WZ_STONE_RADIUS;
  const double rim = MAX (1, cell / 18);

  cairo_new_path (cr);
  if (!palette->flat)
    {
      paint_shadow (cr, x + radius * 0.08, y + radius * 0.13, radius);
      paint_body (cr, colours, stone, x, y, radius);
      return;
    }
  cairo_arc (cr, x, y, radius - rim / 2, 0, 2 * G_PI);
  wz_paint_colour (cr, colours->body, 1);
  cairo_fill_preserve (cr);
  wz_paint_colour (cr, colours->edge, 1);
  cairo_set_line_width (cr, rim);
  cairo_stroke (cr);
}

void
wz_paint_number (cairo_t *cr, const WzGeometry *geometry, WzPoint point, WzStone stone, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  wz_paint_colour (cr, stone == WZ_BLACK ? 0xffffff : 0x111111, 1);
  wz_paint_text (cr, text, wz_geometry_x (geometry, point), wz_geometry_y (geometry, point),
                 geometry->cell * 0.4, geometry->cell * 0.62);
}
