#include "record/formats/wz-sgf.h"

#define MAX_ID_LENGTH 64

/* How far to look for what follows a bracket; it keeps a hostile file from taking square time. */
#define LOOK_AHEAD 256

static int
char_at (const WzSgfScanner *self, gsize *length)
{
  gunichar c = (guint8) *self->at;

  *length = 1;
  if (c < 0x80 || self->scheme != WZ_BYTES_SINGLE)
    return (int) c;
  c = g_utf8_get_char_validated (self->at, self->end - self->at);
  if (!g_unichar_validate (c))
    return (guint8) *self->at;
  *length = g_utf8_next_char (self->at) - self->at;
  return wz_text_fold_char (c) != 0 ? (int) wz_text_fold_char (c) : ' ';
}

int
wz_sgf_peek (WzSgfScanner *self)
{
  gsize length;

  for (; self->at < self->end; self->at += length)
    {
      const int c = char_at (self, &length);

      if (c >= 0x80 || !g_ascii_isspace (c))
        return c;
    }
  return -1;
}

void
wz_sgf_skip (WzSgfScanner *self)
{
  gsize length;

  char_at (self, &length);
  self->at += length;
}

/* Old files spell names out, as in "AddBlack"; only the capitals count there. */
static void
copy_id (const char *start, gsize length, GString *id)
{
  g_string_truncate (id, 0);
  for (gsize i = 0; i < length; i++)
    if (!g_ascii_islower (start[i]) || length <= 2 || g_ascii_islower (*start))
      g_string_append_c (id, g_ascii_toupper (start[i]));
}

gboolean
wz_sgf_scan_id (WzSgfScanner *self, GString *id)
{
  WzSgfScanner after;
  gsize length = 0;

  wz_sgf_peek (self);
  while (self->at + length < self->end && length < MAX_ID_LENGTH &&
         g_ascii_isalnum (self->at[length]))
    length++;
  after = (WzSgfScanner){ self->at + length, self->end, self->scheme };
  if (length == 0 || wz_sgf_peek (&after) != '[')
    return FALSE;
  if (id != NULL)
    copy_id (self->at, length, id);
  *self = after;
  return TRUE;
}

static WzSgfScanner
look_ahead (const WzSgfScanner *self, const char *at)
{
  return (WzSgfScanner){ at, at + MIN (self->end - at, LOOK_AHEAD), self->scheme };
}

static void
skip_punctuation (WzSgfScanner *self)
{
  for (int c = wz_sgf_peek (self); c == '(' || c == ')' || c == ';'; c = wz_sgf_peek (self))
    wz_sgf_skip (self);
}

/* Whether the record goes on at @at as it would after a value, and not as prose. */
static gboolean
structure_follows (const WzSgfScanner *self, const char *at)
{
  WzSgfScanner ahead = look_ahead (self, at);

  if (wz_sgf_peek (&ahead) == '[')
    return ahead.end - ahead.at > 3 && (ahead.at[3] == ':' || ahead.at[3] == ']');
  skip_punctuation (&ahead);
  return wz_sgf_peek (&ahead) == -1 ||
         (!g_ascii_islower (*ahead.at) && wz_sgf_scan_id (&ahead, NULL));
}

static void
append (GString *value, const char *bytes, gsize length)
{
  if (value != NULL && length == 1)
    g_string_append_c (value, *bytes);
  else if (value != NULL)
    g_string_append_len (value, bytes, (gssize) length);
}

/* A pair whose second byte looks like "]" or "\". Some writers escape that byte as if it were one,
 * and some cut a label off after a first byte. */
static void
scan_pair (WzSgfScanner *self, GString *value)
{
  const char *at = self->at;
  const char third = at + 2 < self->end ? at[2] : '\0';

  append (value, at, 1);
  if (at[1] == ']' && structure_follows (self, at + 2))
    self->at++;
  else if (at[1] == '\\' && third == ']' && !structure_follows (self, at + 3) &&
           at + 3 < self->end && at[3] != ')' && at[3] != '[' && at[3] != ';')
    {
      append (value, "]", 1);
      self->at += 3;
    }
  else
    {
      const gboolean doubled = at[1] == '\\' && third == '\\' && at + 3 < self->end &&
                               at[3] == ']' && structure_follows (self, at + 4);

      append (value, at + 1, 1);
      self->at += doubled ? 3 : 2;
    }
}

static void
scan_escape (WzSgfScanner *self, GString *value)
{
  const char *at = ++self->at;

  if (at == self->end || (guint8) *at >= 0x80)
    return;
  if (*at != '\n' && *at != '\r')
    append (value, at, 1);
  else if (at + 1 < self->end && at[1] == (*at == '\n' ? '\r' : '\n'))
    self->at++;
  self->at++;
}

/* People type "[1]" into a comment without the escape. */
static gboolean
closes_value (const WzSgfScanner *self, guint n_open)
{
  WzSgfScanner ahead = look_ahead (self, self->at + 1);
  const int next = n_open > 0 ? wz_sgf_peek (&ahead) : -1;

  return next == -1 || next == '[' || next == '(' || next == ')' || next == ';' ||
         (next >= '0' && next <= 'Z' && wz_sgf_scan_id (&ahead, NULL));
}

gboolean
wz_sgf_scan_value (WzSgfScanner *self, GString *value)
{
  const gboolean full_width = *self->at != '[';
  guint n_open = 0;
  gsize length;

  for (wz_sgf_skip (self); self->at < self->end;)
    {
      if ((*self->at == ']' && closes_value (self, n_open)) ||
          (full_width && char_at (self, &length) == ']'))
        {
          wz_sgf_skip (self);
          return TRUE;
        }
      length = (guint8) *self->at < 0x80
                   ? 1
                   : wz_encoding_char_length (self->scheme, self->at, self->end);
      if (*self->at == '\\')
        scan_escape (self, value);
      else if (length == 2 && (self->at[1] == ']' || self->at[1] == '\\'))
        scan_pair (self, value);
      else
        {
          n_open += (*self->at == '[') - (*self->at == ']');
          append (value, self->at, length);
          self->at += length;
        }
    }
  return FALSE;
}

gboolean
wz_sgf_find_game (WzSgfScanner *self, GString *id)
{
  for (int c = wz_sgf_peek (self); c != -1; wz_sgf_skip (self), c = wz_sgf_peek (self))
    {
      WzSgfScanner ahead = look_ahead (self, self->at);
      gboolean has_node;

      if (c != '(')
        continue;
      wz_sgf_skip (&ahead);
      has_node = wz_sgf_peek (&ahead) == ';';
      if (has_node)
        skip_punctuation (&ahead);
      if (wz_sgf_scan_id (&ahead, id) &&
          (has_node || (id->len == 2 && strstr ("GM FF SZ CA", id->str) != NULL)))
        return TRUE;
    }
  return FALSE;
}

gboolean
wz_sgf_skip_tree (WzSgfScanner *self)
{
  for (guint depth = 1; depth > 0;)
    {
      const int c = wz_sgf_peek (self);

      if (c == -1)
        return FALSE;
      if (c == '[')
        wz_sgf_scan_value (self, NULL);
      else
        wz_sgf_skip (self);
      depth += (c == '(') - (c == ')');
    }
  return TRUE;
}

const char *
wz_sgf_find_move (const char *at, const char *end)
{
  for (; end - at >= 6; at++)
    if (*at == ';' && (at[1] == 'B' || at[1] == 'W') && at[2] == '[' && g_ascii_isalpha (at[3]) &&
        g_ascii_isalpha (at[4]) && at[5] == ']')
      return at;
  return NULL;
}

const char *
wz_sgf_find_charset (const char *at, const char *end)
{
  for (; end - at > 3; at++)
    if (g_ascii_strncasecmp (at, "CA[", 3) == 0)
      {
        g_autofree char *name = g_strndup (at + 3, MIN (end - at - 3, 32));

        return wz_encoding_lookup (g_strdelimit (name, "]", '\0'));
      }
  return NULL;
}

gboolean
wz_sgf_has_game (const char *data, gsize length)
{
  WzSgfScanner scanner = { data, data + length, WZ_BYTES_SINGLE };
  g_autoptr (GString) id = g_string_new (NULL);

  return wz_sgf_find_game (&scanner, id);
}
