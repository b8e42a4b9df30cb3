#include "rules/wz-gomocup.h"

const char *
wz_line_buffer_add (WzLineBuffer *self, char byte)
{
  if (byte != '\n' && byte != '\r')
    {
      if (self->length < WZ_GOMOCUP_MAX_LINE)
        self->text[self->length++] = byte != '\0' ? byte : '?';
      return NULL;
    }
  self->text[self->length] = '\0';
  self->length = 0;
  return *g_strstrip (self->text) != '\0' ? self->text : NULL;
}

static const char *
skip_space (const char *text)
{
  return text + strspn (text, " \t");
}

const char *
wz_gomocup_after_word (const char *line, const char *word)
{
  const gsize length = strlen (word);

  if (g_ascii_strncasecmp (line, word, length) != 0 || g_ascii_isalnum (line[length]) ||
      line[length] == '_')
    return NULL;
  return skip_space (line + length);
}

int
wz_gomocup_parse_numbers (const char *text, gint64 *numbers, int most)
{
  for (int n = 0; n < most; n++)
    {
      char *end = NULL;

      numbers[n] = g_ascii_strtoll (text, &end, 10);
      if (end == text)
        break;
      text = skip_space (end);
      if (*text == '\0')
        return n + 1;
      if (*text++ != ',')
        break;
    }
  return 0;
}

WzPoint
wz_gomocup_point (gint64 x, gint64 y, int size)
{
  if (x == -1 && y == -1)
    return WZ_PASS;
  return y >= 0 ? wz_point_checked (x, size - 1 - y, size) : WZ_NO_POINT;
}

void
wz_gomocup_append_point (GString *text, WzPoint point, int size)
{
  if (point == WZ_PASS)
    g_string_append (text, "-1,-1");
  else
    g_string_append_printf (text, "%d,%d", wz_point_column (point),
                            size - 1 - wz_point_row (point));
}

int
wz_gomocup_parse_points (const char *text, int size, WzPoint *points, int most)
{
  for (int n = 0; n < most; n++)
    {
      char *comma = NULL;
      char *end = NULL;
      const gint64 x = g_ascii_strtoll (text, &comma, 10);
      const gint64 y = comma != text && *comma == ',' ? g_ascii_strtoll (comma + 1, &end, 10) : 0;

      if (end == NULL || end == comma + 1)
        break;
      points[n] = wz_gomocup_point (x, y, size);
      text = skip_space (end);
      if (*text == '\0')
        return n + 1;
    }
  return 0;
}
