#include "base/wz-printable.h"

#define MAX_NAME 200
#define START_ISOLATE "\xe2\x81\xa8"
#define END_ISOLATE "\xe2\x81\xa9"

static gboolean
sets_direction (gunichar c)
{
  return (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069) || c == 0x200e ||
         c == 0x200f || c == 0x061c;
}

/* The blocks that Unicode keeps for such scripts. */
static gboolean
is_right_to_left (gunichar c)
{
  return (c >= 0x0590 && c <= 0x08ff) || (c >= 0xfb1d && c <= 0xfdff) ||
         (c >= 0xfe70 && c <= 0xfefc) || (c >= 0x10800 && c <= 0x10fff) ||
         (c >= 0x1e800 && c <= 0x1efff);
}

static gboolean
is_break (gunichar c)
{
  return g_unichar_iscntrl (c) || c == 0x2028 || c == 0x2029;
}

char *
wz_printable_lines (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *plain = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar c = g_utf8_get_char (at);

      if (!sets_direction (c))
        g_string_append_unichar (plain, is_break (c) && c != '\n' ? ' ' : c);
    }
  return g_string_free (plain, FALSE);
}

char *
wz_printable_line (const char *text)
{
  g_autofree char *line = g_strstrip (g_strdelimit (wz_printable_lines (text), "\n", ' '));

  for (const char *at = line; *at != '\0'; at = g_utf8_next_char (at))
    if (is_right_to_left (g_utf8_get_char (at)))
      // NOLINTNEXTLINE(misc-misleading-bidirectional): the two are a pair
      return g_strconcat (START_ISOLATE, line, END_ISOLATE, NULL);
  return g_steal_pointer (&line);
}

char *
wz_printable_name (const char *text)
{
  g_autofree char *start = NULL;
  const char *end = text;

  if (text == NULL)
    return NULL;
  for (int count = 0; *end != '\0' && count < MAX_NAME; count++)
    end = g_utf8_find_next_char (end, NULL);
  start = g_strdup_printf ("%.*s%s", (int) (end - text), text, *end != '\0' ? "…" : "");
  return wz_printable_line (start);
}
