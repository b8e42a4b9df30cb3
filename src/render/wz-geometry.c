#include "render/wz-geometry.h"

#include <math.h>

WzGeometry
wz_geometry (int size, int side, gboolean coordinates)
{
  const double margins = coordinates ? 2.3 : 1.4;
  const int cell = MAX (1, (int) (side / (size - 1 + margins)));
  const int line = MAX (1, (cell + 14) / 42);

  return (WzGeometry){ size, side, cell, line, (side - cell * (size - 1) - line) / 2 };
}

double
wz_geometry_x (const WzGeometry *self, WzPoint point)
{
  return self->origin + wz_point_column (point) * self->cell + self->line / 2.0;
}

double
wz_geometry_y (const WzGeometry *self, WzPoint point)
{
  return self->origin + (self->size - 1 - wz_point_row (point)) * self->cell + self->line / 2.0;
}

WzPoint
wz_geometry_point_at (const WzGeometry *self, double x, double y)
{
  const double first = self->origin + self->line / 2.0;

  return wz_point_checked (lround ((x - first) / self->cell),
                           self->size - 1 - lround ((y - first) / self->cell), self->size);
}
