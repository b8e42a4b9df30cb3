/* The winning line: its stones light up in gold one after another, and sparks fly off them. */
#include "render/wz-paint.h"

#include <math.h>

#define PALE_GOLD 0xfff3b0
#define BRONZE 0x8a5200
#define N_SPARKS 7

/* The share of the celebration that one stone takes. */
#define STONE_SHARE 0.55

typedef struct
{
  double x;
  double y;
  double cell;
  double progress;
} Winner;

static void
star (cairo_t *cr, double x, double y, double radius, int points, double turn)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 2 * points; i++)
    {
      const double angle = G_PI * i / points + turn;
      const double reach = radius * (i % 2 == 0 ? 1 : 0.45);

      cairo_line_to (cr, x + reach * sin (angle), y - reach * cos (angle));
    }
  cairo_close_path (cr);
}

/* Bronze round the gold keeps it visible on a pale board, and without colour. */
static void
gild (cairo_t *cr, double cell, double alpha)
{
  wz_paint_colour (cr, BRONZE, alpha);
  cairo_set_line_width (cr, MAX (1, cell * 0.05));
  cairo_stroke_preserve (cr);
  wz_paint_colour (cr, WZ_GOLD, alpha);
  cairo_fill (cr);
}

static void
paint_glow (cairo_t *cr, const Winner *stone)
{
  const double inner = stone->cell * WZ_STONE_RADIUS;
  const double outer = stone->cell * (0.8 + 0.3 * sin (G_PI * stone->progress));
  cairo_pattern_t *glow =
      cairo_pattern_create_radial (stone->x, stone->y, inner, stone->x, stone->y, outer);

  cairo_pattern_add_color_stop_rgba (glow, 0, 1, 0.93, 0.45, 0);
  cairo_pattern_add_color_stop_rgba (glow, 0.02, 1, 0.93, 0.45, 0.7 * stone->progress);
  cairo_pattern_add_color_stop_rgba (glow, 1, 1, 0.93, 0.45, 0);
  cairo_set_source (cr, glow);
  cairo_arc (cr, stone->x, stone->y, outer, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_pattern_destroy (glow);
}

static void
paint_crown (cairo_t *cr, const Winner *stone, gboolean numbered)
{
  const double alpha = MIN (1, 3 * stone->progress);

  cairo_arc (cr, stone->x, stone->y, stone->cell * 0.49, 0, 2 * G_PI);
  cairo_new_sub_path (cr);
  cairo_arc_negative (cr, stone->x, stone->y, stone->cell * 0.42, 2 * G_PI, 0);
  gild (cr, stone->cell * 0.7, alpha);
  if (numbered)
    return;
  star (cr, stone->x, stone->y, stone->cell * (0.27 * alpha + 0.22 * sin (G_PI * stone->progress)),
        5, stone->progress - 1);
  gild (cr, stone->cell, alpha);
}

static void
paint_sparks (cairo_t *cr, const Winner *stone, int index)
{
  for (int i = 0; i < N_SPARKS && stone->progress < 1; i++)
    {
      const double angle = 2 * G_PI * i / N_SPARKS + index;
      const double reach = stone->cell * (0.5 + (1 + 0.4 * (i % 3)) * sqrt (stone->progress));

      star (cr, stone->x + reach * sin (angle), stone->y + reach * cos (angle),
            stone->cell * 0.2 * sin (G_PI * stone->progress), 4, angle);
      wz_paint_colour (cr, i % 2 == 0 ? PALE_GOLD : 0xffffff, 1);
      cairo_fill (cr);
    }
}

void
wz_paint_win (cairo_t *cr, const WzGeometry *geometry, const WzScene *scene)
{
  const WzRun *line = &scene->position.line;
  Winner stones[WZ_MAX_SIZE];

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, geometry->side, geometry->side);
  cairo_clip (cr);
  for (int i = 0; i < line->length; i++)
    {
      const WzPoint point = wz_board_step (&scene->position.board, line->first, line->direction, i);
      const double start = (1 - STONE_SHARE) * i / (line->length - 1);

      stones[i] = (Winner){
        wz_geometry_x (geometry, point), wz_geometry_y (geometry, point), geometry->cell,
        scene->celebration < 1 ? CLAMP ((scene->celebration - start) / STONE_SHARE, 0, 1) : 1
      };
      if (scene->theme != WZ_THEME_CONTRAST)
        paint_glow (cr, &stones[i]);
    }
  for (int i = 0; i < line->length; i++)
    {
      paint_crown (cr, &stones[i], scene->numbers);
      paint_sparks (cr, &stones[i], i);
    }
  cairo_restore (cr);
}
