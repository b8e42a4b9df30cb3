/* The strokes that pictures of the board are made of; for this layer only. */
#pragma once

#include "render/wz-geometry.h"
#include "render/wz-palette.h"

#include <cairo.h>

#define WZ_STONE_RADIUS 0.465 /* in cells */
#define WZ_GOLD 0xffc61a

static inline void
wz_paint_colour (cairo_t *cr, guint32 rgb, double alpha)
{
  cairo_set_source_rgba (cr, (rgb >> 16) / 255.0, ((rgb >> 8) & 0xff) / 255.0, (rgb & 0xff) / 255.0,
                         alpha);
}

void wz_paint_add_stop (cairo_pattern_t *gradient, double offset, guint32 rgb);

/* Bold text in the present source, centred on a spot and narrowed to @max_width. */
void
wz_paint_text (cairo_t *cr, const char *text, double x, double y, double height, double max_width);

/* The board, its lines, star points and coordinates. */
void wz_paint_board (cairo_t *cr, const WzGeometry *geometry, const WzScene *scene);

/* A stone and its shadow, which stay within 0.62 cells of the centre. */
void wz_paint_stone (cairo_t *cr,
                     const WzPalette *palette,
                     WzStone stone,
                     double x,
                     double y,
                     double cell);
void
wz_paint_number (cairo_t *cr, const WzGeometry *geometry, WzPoint point, WzStone stone, int number);

/* What lies on top of the stones. */
void wz_paint_marks (cairo_t *cr, const WzGeometry *geometry, const WzScene *scene);
void wz_paint_win (cairo_t *cr, const WzGeometry *geometry, const WzScene *scene);
