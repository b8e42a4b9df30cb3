#include "record/formats/wz-text.h"

#include <string.h>

#define EXCERPT_LENGTH 20

gunichar
wz_text_fold_char (gunichar c)
{
  static const struct
  {
    const char *from;
    char to;
  } likes[] = {
    { "。", '.' },  { "、", ',' }, { "【〔", '[' },  { "】〕", ']' },
    { "“”„", '"' }, { "×", 'x' },  { "‐‑–—−", '-' },
  };

  if (c < 0x80)
    return c;
  if (c >= 0xff01 && c <= 0xff5e)
    return c - 0xff01 + '!';
  if (g_unichar_isspace (c))
    return ' ';
  if (g_unichar_type (c) == G_UNICODE_FORMAT)
    return 0;
  for (gsize i = 0; i < G_N_ELEMENTS (likes); i++)
    if (g_utf8_strchr (likes[i].from, -1, c) != NULL)
      return likes[i].to;
  return c;
}

char *
wz_text_fold (const char *text)
{
  GString *plain = g_string_sized_new (strlen (text));

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      const gunichar c = (guint8) *text < 0x80 ? 0 : wz_text_fold_char (g_utf8_get_char (text));

      if ((guint8) *text < 0x80)
        g_string_append_c (plain, *text);
      else if (c != 0)
        g_string_append_unichar (plain, c);
    }
  return g_string_free (plain, FALSE);
}

/* Compiling a pattern takes longer than reading a game, and a folder can hold thousands. */
GRegex *
wz_text_regex (const char *pattern)
{
  static GMutex lock;
  static GHashTable *compiled;
  GRegex *regex;

  g_mutex_lock (&lock);
  if (compiled == NULL)
    compiled = g_hash_table_new (g_str_hash, g_str_equal);
  regex = g_hash_table_lookup (compiled, pattern);
  if (regex == NULL)
    {
      regex = g_regex_new (pattern, G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW,
                           G_REGEX_MATCH_NEWLINE_LF, NULL);
      g_hash_table_insert (compiled, (gpointer) g_regex_get_pattern (regex), regex);
    }
  g_mutex_unlock (&lock);
  return g_regex_ref (regex);
}

gboolean
wz_text_matches (const char *text, const char *pattern)
{
  g_autoptr (GRegex) regex = wz_text_regex (pattern);

  return g_regex_match (regex, text, 0, NULL);
}

char *
wz_text_find (const char *text, const char *pattern)
{
  g_autoptr (GRegex) regex = wz_text_regex (pattern);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, text, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
}

int
wz_text_read_numbers (const char *line, gint64 *numbers, int most)
{
  static const char separators[] = " \t,;";
  int count = 0;

  for (line += strspn (line, separators); *line != '\0'; line += strspn (line, separators))
    {
      char *end;

      if (count == most || !g_ascii_isdigit (line[*line == '-']))
        return -1;
      numbers[count] = g_ascii_strtoll (line, &end, 10);
      numbers[count] = CLAMP (numbers[count], -G_MAXINT, G_MAXINT);
      count++;
      if (*end != '\0' && strchr (separators, *end) == NULL)
        return -1;
      line = end;
    }
  return count;
}

char *
wz_text_excerpt (const char *text, gsize length)
{
  g_autofree char *valid =
      g_utf8_make_valid (text, (gssize) MIN (length, 5 * (gsize) EXCERPT_LENGTH));
  GString *excerpt = g_string_new (NULL);
  const char *at = valid;

  for (int i = 0; i < EXCERPT_LENGTH && *at != '\0'; i++, at = g_utf8_next_char (at))
    g_string_append_unichar (excerpt,
                             g_unichar_iscntrl (g_utf8_get_char (at)) ? ' ' : g_utf8_get_char (at));
  return g_string_free (g_string_append (excerpt, *at != '\0' ? "…" : ""), FALSE);
}

static gboolean
is_mostly_quoted (const char *data, gsize length)
{
  gssize lead = 0;

  /* SGF that begins unquoted can only have the quotations in its comments. */
  if (length == 0 || *data == '(')
    return FALSE;
  for (gsize i = 0; i < length; i++)
    if ((i == 0 || data[i - 1] == '\n') && !g_ascii_isspace (data[i]))
      lead += data[i] == '>' ? 2 : -1;
  return lead > 0;
}

GBytes *
wz_text_unquote (const char *data, gsize length)
{
  GString *text = is_mostly_quoted (data, length) ? g_string_sized_new (length) : NULL;
  gboolean at_start = TRUE;

  for (gsize i = 0; text != NULL && i < length; i++)
    if (!at_start || (data[i] != '>' && data[i] != ' '))
      {
        g_string_append_c (text, data[i]);
        at_start = data[i] == '\n';
      }
  return text != NULL ? g_string_free_to_bytes (text) : NULL;
}

void
wz_lines_init (WzLines *self, const char *text)
{
  *self = (WzLines){ .rest = text, .line = g_string_new (NULL) };
}

gboolean
wz_lines_next (WzLines *self)
{
  const char *start = self->rest + strspn (self->rest, " \t");
  const char *end = start + strcspn (start, "\n");

  if (*self->rest == '\0')
    return FALSE;
  self->rest = end + (*end != '\0');
  self->number++;
  while (end > start && g_ascii_isspace (end[-1]))
    end--;
  g_string_append_len (g_string_truncate (self->line, 0), start, end - start);
  return TRUE;
}

void
wz_lines_clear (WzLines *self)
{
  g_string_free (self->line, TRUE);
}
