#include "render/wz-paint.h"

#include <math.h>
#include <pango/pangocairo.h>

#define GRAIN_SEED 5
#define GRAIN_LINES 70

void
wz_paint_text (cairo_t *cr, const char *text, double x, double y, double height, double max_width)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  PangoFontDescription *font = pango_font_description_from_string ("Sans Bold");
  PangoRectangle ink;

  /* Whole sizes only: Pango and Cairo keep a font and its glyphs for each size they have seen. */
  pango_font_description_set_absolute_size (font, MAX (round (height), 1) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  if (ink.width > max_width)
    {
      pango_font_description_set_absolute_size (
          font, MAX (floor (round (height) * max_width / ink.width), 1) * PANGO_SCALE);
      pango_layout_set_font_description (layout, font);
      pango_layout_get_pixel_extents (layout, &ink, NULL);
    }

  /* Small letters share a baseline, whatever reaches above or below it. */
  if (g_ascii_islower (text[0]) && text[1] == '\0')
    y += height * 0.3 - pango_units_to_double (pango_layout_get_baseline (layout));
  else
    y -= ink.y + ink.height / 2.0;
  cairo_move_to (cr, round (x - ink.x - ink.width / 2.0), round (y));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  pango_font_description_free (font);
  g_object_unref (layout);
}

void
wz_paint_add_stop (cairo_pattern_t *gradient, double offset, guint32 rgb)
{
  cairo_pattern_add_color_stop_rgb (gradient, offset, (rgb >> 16) / 255.0,
                                    ((rgb >> 8) & 0xff) / 255.0, (rgb & 0xff) / 255.0);
}

/* Straight-grained wood: lines that sway together, as growth rings do. */
static void
paint_grain (cairo_t *cr, const WzPalette *palette, double side)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (GRAIN_SEED);

  /* The lines are faint, so rough edges do not show. */
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  cairo_set_tolerance (cr, 0.5);

  for (int i = 0; i < GRAIN_LINES; i++)
    {
      const double x = side * (i + g_rand_double_range (random, -0.5, 0.5)) / (GRAIN_LINES - 1);
      const double sway = side * 0.014 * sin (i * 0.13 + 1);
      const double lean = side * g_rand_double_range (random, -0.004, 0.004);
      const gboolean broad = i % 6 == 0;

      wz_paint_colour (cr, palette->grain, broad ? 0.035 : g_rand_double_range (random, 0.03, 0.1));
      cairo_set_line_width (cr, side * (broad ? g_rand_double_range (random, 0.008, 0.02)
                                              : g_rand_double_range (random, 0.001, 0.003)));
      cairo_move_to (cr, x, 0);
      cairo_curve_to (cr, x + 2 * sway, side * 0.35, x - sway + lean, side * 0.7, x + 2 * lean,
                      side);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}

static void
paint_surface (cairo_t *cr, const WzPalette *palette, double side)
{
  cairo_pattern_t *gradient = cairo_pattern_create_linear (0, 0, 0, side);
  const double rim = ceil (side / 300);

  wz_paint_add_stop (gradient, 0, palette->top);
  wz_paint_add_stop (gradient, 0.5, palette->middle);
  wz_paint_add_stop (gradient, 1, palette->bottom);
  cairo_set_source (cr, gradient);
  cairo_rectangle (cr, 0, 0, side, side);
  cairo_fill (cr);
  cairo_pattern_destroy (gradient);
  if (palette->grain != 0)
    paint_grain (cr, palette, side);

  wz_paint_colour (cr, palette->ink, palette->rim_alpha);
  cairo_set_line_width (cr, rim);
  cairo_rectangle (cr, rim / 2, rim / 2, side - rim, side - rim);
  cairo_stroke (cr);
}

static void
paint_lines (cairo_t *cr, const WzGeometry *geometry)
{
  const int length = geometry->cell * (geometry->size - 1) + geometry->line;

  for (int i = 0; i < geometry->size; i++)
    {
      const int extra = i == 0 || i == geometry->size - 1 ? geometry->line : 0;
      const int at = geometry->origin + i * geometry->cell - (i == 0 ? extra : 0);

      cairo_rectangle (cr, at, geometry->origin - extra, geometry->line + extra,
                       length + 2 * extra);
      cairo_rectangle (cr, geometry->origin - extra, at, length + 2 * extra,
                       geometry->line + extra);
    }
  cairo_fill (cr);
}

static void
paint_stars (cairo_t *cr, const WzGeometry *geometry)
{
  const int near = geometry->size >= 13 ? 3 : 2;
  const int far = geometry->size - 1 - near;
  const WzPoint stars[] = { wz_point_centre (geometry->size), wz_point (near, near),
                            wz_point (near, far), wz_point (far, near), wz_point (far, far) };

  for (int i = geometry->size % 2 == 0; i < (geometry->size >= 9 ? 5 : 1); i++)
    {
      cairo_arc (cr, wz_geometry_x (geometry, stars[i]), wz_geometry_y (geometry, stars[i]),
                 geometry->cell * 0.08 + geometry->line * 0.6, 0, 2 * G_PI);
      cairo_fill (cr);
    }
}

static void
paint_coordinates (cairo_t *cr, const WzGeometry *geometry)
{
  const double height = MAX (geometry->cell * 0.33, MIN (geometry->cell * 0.5, 11));
  const double near = (geometry->origin - geometry->cell * 0.42) / 2;
  const double far = geometry->side - near;

  for (int i = 0; i < geometry->size; i++)
    {
      const char letter[] = { wz_point_name (wz_point (i, 0))[0], '\0' };
      const char *number = wz_point_name (wz_point (0, i)) + 1;
      const double x = wz_geometry_x (geometry, wz_point (i, i));
      const double y = wz_geometry_y (geometry, wz_point (i, i));

      wz_paint_text (cr, letter, x, near, height, geometry->cell);
      wz_paint_text (cr, letter, x, far, height, geometry->cell);
      wz_paint_text (cr, number, near, y, height, near * 1.7);
      wz_paint_text (cr, number, far, y, height, near * 1.7);
    }
}

void
wz_paint_board (cairo_t *cr, const WzGeometry *geometry, const WzScene *scene)
{
  const WzPalette *palette = wz_palette_get (scene->theme, scene->style);

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, geometry->side, geometry->side);
  cairo_clip (cr);
  paint_surface (cr, palette, geometry->side);
  wz_paint_colour (cr, palette->ink, 1);
  paint_lines (cr, geometry);
  paint_stars (cr, geometry);
  wz_paint_colour (cr, palette->ink, palette->coordinates_alpha);
  if (scene->coordinates)
    paint_coordinates (cr, geometry);
  cairo_restore (cr);
}
