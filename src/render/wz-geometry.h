/* Where the board's points fall in a square picture. All lengths are whole device pixels, which
 * is what keeps the lines crisp. */
#pragma once

#include "rules/wz-point.h"

typedef struct
{
  int size;
  int side;   /* of the picture */
  int cell;   /* from one line to the next */
  int line;   /* the width of a line */
  int origin; /* from the picture's edge to the near edge of the first line */
} WzGeometry;

WzGeometry wz_geometry (int size, int side, gboolean coordinates);

double wz_geometry_x (const WzGeometry *self, WzPoint point);
double wz_geometry_y (const WzGeometry *self, WzPoint point);

/* WZ_NO_POINT in the margin. */
WzPoint wz_geometry_point_at (const WzGeometry *self, double x, double y);
