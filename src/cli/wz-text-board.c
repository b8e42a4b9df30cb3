#include "cli/wz-text-board.h"

static int
row_label (int row, int size, WzLabels labels)
{
  return labels == WZ_LABELS_LETTERS ? row + 1 : size - 1 - row + labels;
}

static char
symbol (const WzPosition *position, WzPoint point)
{
  if (!wz_board_is_free (&position->board, point))
    return wz_board_get (&position->board, point) == WZ_BLACK ? 'X' : 'O';
  if (wz_points_contain (position->offers, position->n_offers, point))
    return '?';
  if (position->to_move == WZ_BLACK && !wz_position_is_over (position) &&
      wz_position_forbidden (position, point) != WZ_FORBIDDEN_NONE)
    return '#';
  return '.';
}

static void
append_columns (GString *text, int size, WzLabels labels)
{
  g_string_append (text, "  ");
  for (int column = 0; column < size; column++)
    if (labels == WZ_LABELS_LETTERS)
      g_string_append_printf (text, "%3c", 'a' + column);
    else
      g_string_append_printf (text, "%3d", column + labels);
  g_string_append_c (text, '\n');
}

char *
wz_text_board_draw (const WzPosition *position, WzLabels labels)
{
  const int size = position->board.size;
  GString *text = g_string_new (NULL);

  append_columns (text, size, labels);
  for (int row = size - 1; row >= 0; row--)
    {
      g_string_append_printf (text, "%2d ", row_label (row, size, labels));
      for (int column = 0; column < size; column++)
        g_string_append_printf (text,
                                wz_point (column, row) == position->last_move ? "[%c]" : " %c ",
                                symbol (position, wz_point (column, row)));
      g_string_append_printf (text, "%2d\n", row_label (row, size, labels));
    }
  append_columns (text, size, labels);
  return g_string_free (text, FALSE);
}

static gint64
fetch_number (const GMatchInfo *match, int group)
{
  g_autofree char *digits = g_match_info_fetch (match, group);
  const gint64 number = g_ascii_strtoll (digits, NULL, 10);

  return CLAMP (number, -1000, 1000);
}

gboolean
wz_text_board_parse (const char *text, int size, WzLabels labels, WzPoint *point)
{
  g_autoptr (GRegex) pair = g_regex_new (
      "^\\(?\\s*([-+]?[0-9]+)(?:\\s*[,、]\\s*|\\s+)([-+]?[0-9]+)\\s*\\)?$", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  gint64 row;
  gint64 column;

  if (!g_regex_match (pair, text, 0, &match))
    return wz_point_parse (text, size, point);
  row = fetch_number (match, 1);
  column = fetch_number (match, 2);
  if (labels == WZ_LABELS_LETTERS)
    *point = wz_point_checked (column - 1, row - 1, size);
  else
    *point = wz_point_checked (column - labels, size - 1 - (row - labels), size);
  return TRUE;
}

char *
wz_text_board_name (WzPoint point, int size, WzLabels labels)
{
  if (labels == WZ_LABELS_LETTERS || point < 0)
    return g_strdup (wz_point_name (point));
  return g_strdup_printf ("%d,%d", row_label (wz_point_row (point), size, labels),
                          wz_point_column (point) + labels);
}
