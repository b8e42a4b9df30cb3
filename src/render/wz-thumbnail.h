/* A position at the size of an icon. */
#pragma once

#include "render/wz-scene.h"

#include <cairo.h>

/* Draws the part of the board that has stones, in plain discs, from the origin to (side, side). */
void wz_render_thumbnail (cairo_t *cr,
                          const WzPosition *position,
                          WzTheme theme,
                          WzBoardStyle style,
                          double side);
