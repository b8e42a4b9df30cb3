#include "render/wz-paint.h"

#include <math.h>

enum
{
  WHITE = 0xffffff,
  BLACK = 0x111111,
  RED = 0xc01c28,
  ORANGE = 0xff7800,
  YELLOW = 0xf8e45c,
  BLUE = 0x1a5fb4,
  PALE_BLUE = 0xc5dcf7,
  GREEN = 0x1b7a4b
};

/* Where a mark goes, and what lies under it. */
typedef struct
{
  cairo_t *cr;
  const WzPalette *palette;
  WzStone under;
  double x;
  double y;
  double cell;
} Spot;

static Spot
spot_at (cairo_t *cr, const WzGeometry *geometry, const WzScene *scene, WzPoint point)
{
  return (Spot){ cr,
                 wz_palette_get (scene->theme, scene->style),
                 wz_board_get (&scene->position.board, point),
                 wz_geometry_x (geometry, point),
                 wz_geometry_y (geometry, point),
                 geometry->cell };
}

static guint32
ink_on (WzStone stone)
{
  return stone == WZ_BLACK ? WHITE : BLACK;
}

/* Lengths from here on are in cells. */
static void
circle (const Spot *spot, double radius)
{
  cairo_new_sub_path (spot->cr);
  cairo_arc (spot->cr, spot->x, spot->y, radius * spot->cell, 0, 2 * G_PI);
}

/* With the corners alternately at two radii, so that it makes stars too. */
static void
polygon (const Spot *spot, int corners, double turn, double radius, double odd_radius)
{
  cairo_new_sub_path (spot->cr);
  for (int i = 0; i < corners; i++)
    {
      const double angle = 2 * G_PI * (i + turn) / corners;
      const double reach = (i % 2 == 0 ? radius : odd_radius) * spot->cell;

      cairo_line_to (spot->cr, spot->x + reach * sin (angle), spot->y - reach * cos (angle));
    }
  cairo_close_path (spot->cr);
}

static void
cross (const Spot *spot, double reach)
{
  for (int sign = -1; sign <= 1; sign += 2)
    {
      cairo_move_to (spot->cr, spot->x - reach * spot->cell, spot->y - sign * reach * spot->cell);
      cairo_line_to (spot->cr, spot->x + reach * spot->cell, spot->y + sign * reach * spot->cell);
    }
}

static void
corners (const Spot *spot)
{
  for (int i = 0; i < 4; i++)
    {
      const double dx = (i % 2 == 0 ? -1 : 1) * spot->cell;
      const double dy = (i < 2 ? -1 : 1) * spot->cell;

      cairo_move_to (spot->cr, spot->x + dx * 0.22, spot->y + dy * 0.47);
      cairo_line_to (spot->cr, spot->x + dx * 0.47, spot->y + dy * 0.47);
      cairo_line_to (spot->cr, spot->x + dx * 0.47, spot->y + dy * 0.22);
    }
}

static void
trace (const Spot *spot, guint32 colour, double width)
{
  wz_paint_colour (spot->cr, colour, 1);
  cairo_set_line_width (spot->cr, MAX (1, width * spot->cell));
  cairo_stroke_preserve (spot->cr);
}

static void
stroke (const Spot *spot, guint32 colour, double width)
{
  trace (spot, colour, width);
  cairo_new_path (spot->cr);
}

/* The halo keeps the line visible on wood and on either stone. */
static void
stroke_with_halo (const Spot *spot, guint32 colour, guint32 halo, double width)
{
  trace (spot, halo, width + 0.06);
  stroke (spot, colour, width);
}

static void
fill (const Spot *spot, guint32 colour, guint32 rim)
{
  wz_paint_colour (spot->cr, colour, 1);
  cairo_fill_preserve (spot->cr);
  stroke (spot, rim, 0.04);
}

static void
inscribe (const Spot *spot, const char *text, guint32 colour, double height, double width)
{
  wz_paint_colour (spot->cr, colour, 1);
  if (*text != '\0')
    wz_paint_text (spot->cr, text, spot->x, spot->y, height * spot->cell, width * spot->cell);
}

static void
paint_faint_stone (const Spot *spot, WzStone stone, double scale, double alpha)
{
  cairo_save (spot->cr);
  cairo_rectangle (spot->cr, floor (spot->x - spot->cell), floor (spot->y - spot->cell),
                   2 * spot->cell, 2 * spot->cell);
  cairo_clip (spot->cr);
  cairo_push_group (spot->cr);
  wz_paint_stone (spot->cr, spot->palette, stone, spot->x, spot->y, spot->cell * scale);
  cairo_pop_group_to_source (spot->cr);
  cairo_paint_with_alpha (spot->cr, alpha);
  cairo_restore (spot->cr);
}

static void
paint_ghost (const Spot *spot, const WzMark *mark)
{
  paint_faint_stone (spot, mark->stone, 1, mark->text[0] != '\0' ? 0.7 : 0.5);
  inscribe (spot, mark->text, ink_on (mark->stone), 0.42, 0.66);
}

static void
paint_offer (const Spot *spot, const WzMark *mark)
{
  const double dash = spot->cell * G_PI / 24;

  paint_ghost (spot, mark);
  cairo_set_dash (spot->cr, &dash, 1, 0);
  circle (spot, 0.5);
  stroke (spot, BLUE, 0.06);
  cairo_set_dash (spot->cr, NULL, 0, 0);
}

static void
paint_label (const Spot *spot, const WzMark *mark)
{
  if (spot->under == WZ_EMPTY)
    {
      circle (spot, 0.36);
      wz_paint_colour (spot->cr, spot->palette->middle, 1);
      cairo_fill (spot->cr);
    }
  inscribe (spot, mark->text, ink_on (spot->under), 0.5, 0.8);
}

static void
paint_best (const Spot *spot, const WzMark *mark)
{
  circle (spot, 0.46);
  fill (spot, BLUE, BLACK);
  circle (spot, 0.39);
  stroke (spot, WHITE, 0.05);
  inscribe (spot, mark->text, WHITE, 0.34, 0.6);
  if (mark->text[0] != '\0')
    return;
  polygon (spot, 10, 0, 0.27, 0.11);
  fill (spot, WHITE, WHITE);
}

static void
paint_heat (const Spot *spot, const WzMark *mark)
{
  const double radius = 0.5 + 0.2 * mark->heat;

  polygon (spot, 4, 0.5, radius, radius);
  wz_paint_colour (spot->cr, PALE_BLUE, 1);
  cairo_fill_preserve (spot->cr);
  wz_paint_colour (spot->cr, ORANGE, mark->heat);
  cairo_fill (spot->cr);
  inscribe (spot, mark->text, BLACK, 0.28, 0.62);
}

static void
paint_tag (const Spot *spot, const WzMark *mark)
{
  const double width = g_utf8_strlen (mark->text, -1) > 1 ? 0.8 : 0.4;
  Spot corner = *spot;

  corner.x += 0.2 * spot->cell;
  corner.y -= 0.38 * spot->cell;
  cairo_rectangle (spot->cr, corner.x - width / 2 * spot->cell, corner.y - 0.18 * spot->cell,
                   width * spot->cell, 0.36 * spot->cell);
  fill (spot, YELLOW, BLACK);
  inscribe (&corner, mark->text, BLACK, 0.28, width - 0.08);
}

static void
paint_defence (const Spot *spot, const WzMark *mark)
{
  const double radius = mark->text[0] != '\0' ? 0.52 : 0.32;

  polygon (spot, 4, 0, radius, radius);
  fill (spot, GREEN, WHITE);
  inscribe (spot, mark->text, WHITE, 0.3, 0.62);
}

static void
paint_mark (const Spot *spot, const WzMark *mark)
{
  switch (mark->kind)
    {
    case WZ_MARK_FORBIDDEN:
      cross (spot, 0.19);
      stroke_with_halo (spot, RED, WHITE, 0.1);
      return;
    case WZ_MARK_GHOST:
      paint_ghost (spot, mark);
      return;
    case WZ_MARK_OFFER:
      paint_offer (spot, mark);
      return;
    case WZ_MARK_NEXT:
      circle (spot, mark->text[0] != '\0' ? 0.3 : 0.16);
      fill (spot, mark->stone == WZ_BLACK ? BLACK : WHITE, ink_on (mark->stone));
      inscribe (spot, mark->text, ink_on (mark->stone), 0.36, 0.48);
      return;
    case WZ_MARK_HIGHLIGHT:
      circle (spot, 0.46);
      stroke_with_halo (spot, YELLOW, BLACK, 0.08);
      return;
    case WZ_MARK_BEST:
      paint_best (spot, mark);
      return;
    case WZ_MARK_CANDIDATE:
      circle (spot, 0.4);
      fill (spot, PALE_BLUE, BLUE);
      inscribe (spot, mark->text, BLACK, 0.32, 0.66);
      return;
    case WZ_MARK_DEFENCE:
      paint_defence (spot, mark);
      return;
    case WZ_MARK_HEAT:
      paint_heat (spot, mark);
      return;
    case WZ_MARK_TAG:
      paint_tag (spot, mark);
      return;
    case WZ_MARK_WARNING:
      polygon (spot, 3, 0, 0.36, 0.36);
      fill (spot, YELLOW, BLACK);
      inscribe (spot, mark->text[0] != '\0' ? mark->text : "!", BLACK, 0.32, 0.28);
      return;
    case WZ_MARK_CURSOR:
      corners (spot);
      stroke_with_halo (spot, BLUE, WHITE, 0.07);
      return;
    case WZ_MARK_LABEL:
      paint_label (spot, mark);
      return;
    case WZ_MARK_TRIANGLE:
      polygon (spot, 3, 0, 0.32, 0.32);
      break;
    case WZ_MARK_SQUARE:
      polygon (spot, 4, 0.5, 0.33, 0.33);
      break;
    case WZ_MARK_CIRCLE:
      circle (spot, 0.25);
      break;
    case WZ_MARK_CROSS:
      cross (spot, 0.23);
      break;
    }
  stroke (spot, ink_on (spot->under), 0.06);
}

/* Dims where the opening allows no stone, and frames the central square. */
static void
paint_area (cairo_t *cr, const WzGeometry *geometry, const WzScene *scene)
{
  const WzStep *step = wz_position_step (&scene->position);
  const Spot centre = spot_at (cr, geometry, scene, wz_point_centre (geometry->size));
  const double side = MAX (step->within, step->outside) * centre.cell;

  if (side == 0 || wz_position_is_over (&scene->position))
    return;
  if (step->within > 0)
    cairo_rectangle (cr, 0, 0, geometry->side, geometry->side);
  cairo_rectangle (cr, centre.x - side / 2, centre.y - side / 2, side, side);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  wz_paint_colour (cr, BLACK, 0.28);
  cairo_fill (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
  cairo_rectangle (cr, centre.x - side / 2, centre.y - side / 2, side, side);
  stroke (&centre, BLUE, 0.06);
}

static void
paint_last_move (cairo_t *cr, const WzGeometry *geometry, const WzScene *scene)
{
  const Spot spot = spot_at (cr, geometry, scene, scene->position.last_move);
  const guint32 colour = spot.under == WZ_BLACK ? ORANGE : RED;

  if (scene->landing < 1)
    paint_faint_stone (&spot, spot.under, 1 + 0.35 * (1 - scene->landing),
                       0.5 + 0.5 * scene->landing);
  else if (scene->position.outcome.end == WZ_END_FORBIDDEN)
    paint_mark (&spot, &(WzMark){ .kind = WZ_MARK_FORBIDDEN });
  else if (scene->numbers)
    {
      polygon (&spot, 4, 0.5, 0.66, 0.66);
      stroke_with_halo (&spot, RED, WHITE, 0.07);
    }
  else
    {
      circle (&spot, 0.14);
      fill (&spot, colour, spot.under == WZ_BLACK ? WHITE : colour);
    }
}

void
wz_paint_marks (cairo_t *cr, const WzGeometry *geometry, const WzScene *scene)
{
  const WzPosition *position = &scene->position;

  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paint_area (cr, geometry, scene);
  for (int i = 0; i < position->n_offers; i++)
    {
      const Spot spot = spot_at (cr, geometry, scene, position->offers[i]);

      paint_offer (&spot, &(WzMark){ .stone = WZ_BLACK, .text = { (char) ('A' + i) } });
    }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  if (position->outcome.end == WZ_END_FIVE && scene->landing >= 1)
    wz_paint_win (cr, geometry, scene);
  else if (position->last_move >= 0)
    paint_last_move (cr, geometry, scene);
  for (guint i = 0; i < scene->marks->len; i++)
    {
      const WzMark *mark = &g_array_index (scene->marks, WzMark, i);
      const Spot spot = spot_at (cr, geometry, scene, mark->point);

      paint_mark (&spot, mark);
    }
  cairo_restore (cr);
}
