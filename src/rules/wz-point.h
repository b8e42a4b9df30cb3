/* Points, their notation and the board's eight symmetries. */
#pragma once

#include <glib.h>

#define WZ_MIN_SIZE 5
#define WZ_MAX_SIZE 22
#define WZ_DEFAULT_SIZE 15

/* A point is row * WZ_STRIDE + column, both from 0, with a1 at the bottom left. It is the same
 * number on every board size, and an index into an array of WZ_N_POINTS. */
typedef gint16 WzPoint;

#define WZ_STRIDE 32
#define WZ_N_POINTS (WZ_MAX_SIZE * WZ_STRIDE)
#define WZ_NO_POINT ((WzPoint) -1)
#define WZ_PASS ((WzPoint) -2)

static inline WzPoint
wz_point (int column, int row)
{
  return (WzPoint) (row * WZ_STRIDE + column);
}

static inline int
wz_point_column (WzPoint point)
{
  return point % WZ_STRIDE;
}

static inline int
wz_point_row (WzPoint point)
{
  return point / WZ_STRIDE;
}

static inline gboolean
wz_point_is_inside (WzPoint point, int size)
{
  return point >= 0 && wz_point_column (point) < size && wz_point_row (point) < size;
}

/* WZ_NO_POINT if @column or @row lies off the board. */
WzPoint wz_point_checked (gint64 column, gint64 row, int size);

WzPoint wz_point_centre (int size);

/* How many lines apart two points are: the larger of the two differences. */
int wz_point_distance (WzPoint a, WzPoint b);

gboolean wz_points_contain (const WzPoint *points, int n_points, WzPoint point);

/* "h8", "pass", or "-" for no point. The string is static and never translated. */
const char *wz_point_name (WzPoint point);

/* Reads a whole string such as "h8", "H8" or "ｈ８". Returns FALSE if it has not that form; a
 * point that is well formed but off the board gives TRUE and WZ_NO_POINT. */
gboolean wz_point_parse (const char *text, int size, WzPoint *point);

/* A symmetry is any sum of these: the mirrors act first, then the transposition. */
typedef enum
{
  WZ_SYMMETRY_NONE = 0,
  WZ_SYMMETRY_MIRROR_COLUMNS = 1,
  WZ_SYMMETRY_MIRROR_ROWS = 2,
  WZ_SYMMETRY_TRANSPOSE = 4,
  WZ_SYMMETRY_CLOCKWISE = WZ_SYMMETRY_MIRROR_COLUMNS | WZ_SYMMETRY_TRANSPOSE,
  WZ_SYMMETRY_ANTICLOCKWISE = WZ_SYMMETRY_MIRROR_ROWS | WZ_SYMMETRY_TRANSPOSE,
  WZ_N_SYMMETRIES = 8,
} WzSymmetry;

/* Turns an offset from the fixed point of the symmetry. */
void wz_symmetry_apply (WzSymmetry symmetry, int *dx, int *dy);
WzSymmetry wz_symmetry_inverse (WzSymmetry symmetry);

/* A pass and WZ_NO_POINT stay what they are. */
WzPoint wz_point_transform (WzPoint point, int size, WzSymmetry symmetry);
