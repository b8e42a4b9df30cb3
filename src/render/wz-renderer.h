/* Draws a scene with Cairo, in the square from the origin to (side, side). */
#pragma once

#include "render/wz-geometry.h"
#include "render/wz-scene.h"

#include <cairo.h>

/* As paths and text, for pictures and paper. Lines are crisp if a unit is a pixel. */
void wz_render_scene (cairo_t *cr, const WzScene *scene, int side);

/* One stone that fills such a square, as a player's token. */
void wz_render_stone (cairo_t *cr, WzTheme theme, WzBoardStyle style, WzStone stone, double side);

/* For a window. It keeps the board with its stones as an image and repaints only the points that
 * have changed, so that a redraw costs one copy and the marks. A unit must be a device pixel. */
typedef struct WzRenderer WzRenderer;

WzRenderer *wz_renderer_new (void);
void wz_renderer_free (WzRenderer *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzRenderer, wz_renderer_free)

void wz_renderer_draw (WzRenderer *self, cairo_t *cr, const WzScene *scene, int side);
