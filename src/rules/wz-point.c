#include "rules/wz-point.h"

WzPoint
wz_point_checked (gint64 column, gint64 row, int size)
{
  if (column < 0 || row < 0 || column >= size || row >= size)
    return WZ_NO_POINT;
  return wz_point ((int) column, (int) row);
}

WzPoint
wz_point_centre (int size)
{
  return wz_point (size / 2, size / 2);
}

int
wz_point_distance (WzPoint a, WzPoint b)
{
  const int columns = ABS (wz_point_column (a) - wz_point_column (b));
  const int rows = ABS (wz_point_row (a) - wz_point_row (b));

  return MAX (columns, rows);
}

#define ROW(n)                                                                                     \
  {                                                                                                \
    "a" #n, "b" #n, "c" #n, "d" #n, "e" #n, "f" #n, "g" #n, "h" #n, "i" #n, "j" #n, "k" #n,        \
        "l" #n, "m" #n, "n" #n, "o" #n, "p" #n, "q" #n, "r" #n, "s" #n, "t" #n, "u" #n, "v" #n     \
  }

gboolean
wz_points_contain (const WzPoint *points, int n_points, WzPoint point)
{
  for (int i = 0; i < n_points; i++)
    if (points[i] == point)
      return TRUE;
  return FALSE;
}

const char *
wz_point_name (WzPoint point)
{
  static const char names[WZ_MAX_SIZE][WZ_MAX_SIZE][4] = {
    ROW (1),  ROW (2),  ROW (3),  ROW (4),  ROW (5),  ROW (6),  ROW (7),  ROW (8),
    ROW (9),  ROW (10), ROW (11), ROW (12), ROW (13), ROW (14), ROW (15), ROW (16),
    ROW (17), ROW (18), ROW (19), ROW (20), ROW (21), ROW (22)
  };

  if (point == WZ_PASS)
    return "pass";
  if (!wz_point_is_inside (point, WZ_MAX_SIZE))
    return "-";
  return names[wz_point_row (point)][wz_point_column (point)];
}

gboolean
wz_point_parse (const char *text, int size, WzPoint *point)
{
  /* The compatibility form turns full-width letters, digits and spaces into ASCII. */
  g_autofree char *plain =
      g_utf8_validate (text, -1, NULL) ? g_utf8_normalize (text, -1, G_NORMALIZE_NFKC) : NULL;
  const char *digits;
  char *end;
  gint64 row;

  if (plain == NULL || !g_ascii_isalpha (*g_strstrip (plain)))
    return FALSE;
  for (digits = plain + 1; *digits == ' ';)
    digits++;
  if (!g_ascii_isdigit (*digits))
    return FALSE;
  row = g_ascii_strtoll (digits, &end, 10);
  if (*end != '\0')
    return FALSE;
  *point = wz_point_checked (g_ascii_tolower (plain[0]) - 'a', row - 1, size);
  return TRUE;
}

void
wz_symmetry_apply (WzSymmetry symmetry, int *dx, int *dy)
{
  const int x = (symmetry & WZ_SYMMETRY_MIRROR_COLUMNS) ? -*dx : *dx;
  const int y = (symmetry & WZ_SYMMETRY_MIRROR_ROWS) ? -*dy : *dy;

  *dx = (symmetry & WZ_SYMMETRY_TRANSPOSE) ? y : x;
  *dy = (symmetry & WZ_SYMMETRY_TRANSPOSE) ? x : y;
}

WzSymmetry
wz_symmetry_inverse (WzSymmetry symmetry)
{
  if (symmetry == WZ_SYMMETRY_CLOCKWISE)
    return WZ_SYMMETRY_ANTICLOCKWISE;
  return symmetry == WZ_SYMMETRY_ANTICLOCKWISE ? WZ_SYMMETRY_CLOCKWISE : symmetry;
}

WzPoint
wz_point_transform (WzPoint point, int size, WzSymmetry symmetry)
{
  /* In half lines from the middle, which lies between points on an even board. */
  int dx = 2 * wz_point_column (point) - (size - 1);
  int dy = 2 * wz_point_row (point) - (size - 1);

  if (point < 0)
    return point;
  wz_symmetry_apply (symmetry, &dx, &dy);
  return wz_point ((dx + size - 1) / 2, (dy + size - 1) / 2);
}
