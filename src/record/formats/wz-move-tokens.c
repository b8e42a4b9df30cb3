#include "record/formats/wz-move-tokens.h"

#define MAX_ASIDE_LENGTH 2000
#define FILLER ((WzTokenKind) (WZ_TOKEN_WORD + 1))

typedef struct
{
  GArray *tokens;
  guint first; /* the line's first token */
  const char *at;
  const char *end;
  guint line;
  int last_number;
} Scanner;

/* Longer spellings come before those that they begin with. */
static const struct
{
  const char *text;
  WzTokenKind kind;
  int value;
} phrases[] = {
  { "1-0", WZ_TOKEN_RESULT, WZ_RESULT_BLACK },
  { "0-1", WZ_TOKEN_RESULT, WZ_RESULT_WHITE },
  { "1:0", WZ_TOKEN_RESULT, WZ_RESULT_BLACK },
  { "0:1", WZ_TOKEN_RESULT, WZ_RESULT_WHITE },
  { "1/2-1/2", WZ_TOKEN_RESULT, WZ_RESULT_DRAW },
  { "½-½", WZ_TOKEN_RESULT, WZ_RESULT_DRAW },
  { "0.5-0.5", WZ_TOKEN_RESULT, WZ_RESULT_DRAW },
  { "黑胜", WZ_TOKEN_RESULT, WZ_RESULT_BLACK },
  { "黑勝", WZ_TOKEN_RESULT, WZ_RESULT_BLACK },
  { "白胜", WZ_TOKEN_RESULT, WZ_RESULT_WHITE },
  { "白勝", WZ_TOKEN_RESULT, WZ_RESULT_WHITE },
  { "和棋", WZ_TOKEN_RESULT, WZ_RESULT_DRAW },
  { "b+r", WZ_TOKEN_RESULT, WZ_RESULT_BLACK },
  { "w+r", WZ_TOKEN_RESULT, WZ_RESULT_WHITE },
  { "black wins", WZ_TOKEN_RESULT, WZ_RESULT_BLACK },
  { "white wins", WZ_TOKEN_RESULT, WZ_RESULT_WHITE },
  { "pass", WZ_TOKEN_MOVE, 0 },
  { "停一手", WZ_TOKEN_MOVE, 0 },
  { "虛手", WZ_TOKEN_MOVE, 0 },
  { "虚手", WZ_TOKEN_MOVE, 0 },
  { "black", WZ_TOKEN_COLOUR, WZ_BLACK },
  { "white", WZ_TOKEN_COLOUR, WZ_WHITE },
  { "黑方", WZ_TOKEN_COLOUR, WZ_BLACK },
  { "白方", WZ_TOKEN_COLOUR, WZ_WHITE },
  { "黑棋", WZ_TOKEN_COLOUR, WZ_BLACK },
  { "白棋", WZ_TOKEN_COLOUR, WZ_WHITE },
  { "黑", WZ_TOKEN_COLOUR, WZ_BLACK },
  { "白", WZ_TOKEN_COLOUR, WZ_WHITE },
  { "黒", WZ_TOKEN_COLOUR, WZ_BLACK },
  { "第", FILLER, 0 },
  { "手", FILLER, 0 },
  { "步", FILLER, 0 },
  { "move", FILLER, 0 },
  { "swap", FILLER, 0 },
  { "&nbsp;", FILLER, 0 },
  { "&gt;", FILLER, 0 },
};

static char
peek (const Scanner *self, const char *at)
{
  return at < self->end ? *at : '\0';
}

static WzToken *
emit (Scanner *self, WzTokenKind kind, const char *until, int value)
{
  const WzToken token = { self->at, until - self->at, self->line, kind, value, -1, FALSE };

  self->at = until;
  g_array_append_val (self->tokens, token);
  if (kind == WZ_TOKEN_NUMBER)
    self->last_number = value;
  return &g_array_index (self->tokens, WzToken, self->tokens->len - 1);
}

static gboolean
follows (const Scanner *self, WzTokenKind kind)
{
  return self->tokens->len > self->first &&
         g_array_index (self->tokens, WzToken, self->tokens->len - 1).kind == kind;
}

static const char *
skip_digits (const Scanner *self, const char *at, int *value)
{
  for (*value = 0; g_ascii_isdigit (peek (self, at)); at++)
    *value = MIN (*value * 10 + (*at - '0'), 1000000);
  return at;
}

static gboolean
starts (const Scanner *self, const char *at, const char *text)
{
  return g_ascii_tolower (peek (self, at)) == *text && (gsize) (self->end - at) >= strlen (text) &&
         g_ascii_strncasecmp (at, text, strlen (text)) == 0;
}

static gboolean
scan_phrase (Scanner *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (phrases); i++)
    {
      const char *after;

      if (!starts (self, self->at, phrases[i].text))
        continue;
      after = self->at + strlen (phrases[i].text);
      if (g_ascii_isalnum (after[-1]) && g_ascii_isalnum (peek (self, after)))
        continue;
      if (phrases[i].kind == FILLER)
        self->at = after;
      else
        emit (self, phrases[i].kind, after, phrases[i].value);
      return TRUE;
    }
  return FALSE;
}

/* In "1.h82.i9" a row runs into the next move's number. */
static const char *
end_of_row (const Scanner *self, const char *digits, int *row)
{
  const char *end = skip_digits (self, digits, row);
  int scale = 1;

  if (self->last_number == 0 || peek (self, end) != '.' || !g_ascii_isalpha (peek (self, end + 1)))
    return end;
  for (const char *cut = end - 1; cut > digits && end - cut < 4; cut--)
    {
      scale *= 10;
      if (*row % scale == self->last_number + 1 && *cut != '0')
        {
          *row /= scale;
          return cut;
        }
    }
  return end;
}

static gboolean
scan_glued_move (Scanner *self)
{
  const char letter = g_ascii_tolower (*self->at);
  const char *after;
  int value;

  if (starts (self, self->at, "pass"))
    return emit (self, WZ_TOKEN_MOVE, self->at + strlen ("pass"), 0) != NULL;
  if (g_ascii_isdigit (letter))
    {
      after = skip_digits (self, self->at, &value);
      return emit (self, WZ_TOKEN_NUMBER, after, value) != NULL;
    }
  after = end_of_row (self, self->at + 1, &value);
  if (after == self->at + 1 || after > self->at + 3)
    return FALSE;
  emit (self, WZ_TOKEN_MOVE, after, value)->column = (gint8) (letter - 'a');
  return TRUE;
}

/* "H 8", "H-8" and "H,8", but not the colour in "B 1. h8". */
static gboolean
scan_spaced_move (Scanner *self)
{
  const char letter = g_ascii_tolower (*self->at);
  const char *digits = self->at + 1;
  const char *after;
  int row;

  if (peek (self, digits) == ',' || peek (self, digits) == '-')
    digits++;
  if (peek (self, digits) == ' ')
    digits++;
  after = skip_digits (self, digits, &row);
  if (after == digits || after > digits + 2 || g_ascii_isalpha (peek (self, after)) ||
      (strchr ("bw", letter) != NULL && peek (self, after) == '.' && after + 1 < self->end))
    return FALSE;
  emit (self, WZ_TOKEN_MOVE, after, row)->column = (gint8) (letter - 'a');
  return TRUE;
}

static void
scan_word (Scanner *self)
{
  const char *start = self->at;
  const guint mark = self->tokens->len;
  const char *end = start;
  const char letter = g_ascii_tolower (*start);
  guint n_read;

  while (g_ascii_isalnum (peek (self, end)))
    end++;
  if (end == start + 1 && g_ascii_isalpha (letter) && scan_spaced_move (self))
    return;
  if (end == start + 1 && (letter == 'b' || letter == 'w') && end < self->end)
    {
      emit (self, WZ_TOKEN_COLOUR, end, letter == 'b' ? WZ_BLACK : WZ_WHITE);
      return;
    }
  while (self->at < end && scan_glued_move (self))
    continue;
  if (self->at == end)
    return;
  /* A long run of moves with a slip in it is still a run of moves. */
  n_read = self->tokens->len - mark;
  if (n_read < 2 || (n_read == 2 && g_ascii_isdigit (letter)))
    {
      g_array_set_size (self->tokens, mark);
      self->at = start;
    }
  emit (self, WZ_TOKEN_WORD, end, 0)->doubtful =
      end == start + 1 || (n_read > 0 && !g_ascii_isdigit (letter)) || n_read > 2 ||
      (end - start <= 4 && g_ascii_isalpha (letter) && g_ascii_isdigit (end[-1]));
}

/* Addresses, clock times, dates and decimals: their digits are neither rows nor move numbers. */
static gboolean
scan_lookalike (Scanner *self)
{
  const char *at = self->at;
  int value;

  if (starts (self, at, "http:") || starts (self, at, "https:") || starts (self, at, "www."))
    {
      while (g_ascii_isgraph (peek (self, at)))
        at++;
      return emit (self, WZ_TOKEN_WORD, at, 0) != NULL;
    }
  if (!g_ascii_isdigit (*at))
    return FALSE;
  at = skip_digits (self, at, &value);
  if (peek (self, at) == '\0' || strchr (":.x/", g_ascii_tolower (*at)) == NULL ||
      !g_ascii_isdigit (peek (self, at + 1)))
    return FALSE;
  while (g_ascii_isdigit (peek (self, at)) ||
         (peek (self, at) != '\0' && strchr (":.xX/s", *at) != NULL))
    at++;
  self->at = at;
  return TRUE;
}

/* Brackets may hold the moves themselves, as in "[h8, i9]" or "1 (H,8)". They hold a remark when
 * they come after a bare move, and mark-up when they hold a tag. */
static gboolean
scan_brackets (Scanner *self)
{
  static const char pairs[] = "(){}[]<>";
  const char *open = *self->at != '\0' ? strchr (pairs, *self->at) : NULL;
  const char *close = open != NULL && (open - pairs) % 2 == 0
                          ? memchr (self->at, open[1], MIN (self->end - self->at, MAX_ASIDE_LENGTH))
                          : NULL;
  const WzToken *last = follows (self, WZ_TOKEN_MOVE)
                            ? &g_array_index (self->tokens, WzToken, self->tokens->len - 1)
                            : NULL;
  const char *inside = self->at + 1;

  if (close == NULL)
    return FALSE;
  if ((*open == '<' || *open == '[') &&
      (*inside == '/' ||
       (g_ascii_isalpha (*inside) && !starts (self, inside, "pass") &&
        (inside + 1 == close || g_ascii_isalpha (inside[1]) ||
         (*open == '<' && g_ascii_tolower (*inside) == 'h' && inside[1] <= '6')))))
    {
      self->at = close + 1;
      return TRUE;
    }
  if (last == NULL || memchr (last->text, open[1], self->at - last->text) != NULL)
    return FALSE;
  emit (self, WZ_TOKEN_ASIDE, close + 1, 0);
  return TRUE;
}

static void
scan_symbol (Scanner *self)
{
  const char *at = self->at;
  const char *after = g_utf8_next_char (at);

  if (*at == '-')
    {
      while (peek (self, after) == '-')
        after++;
      if (after - at == 2 && peek (self, after) != '>')
        emit (self, WZ_TOKEN_MOVE, after, 0)->doubtful = TRUE;
    }
  else if (*at == ':' && follows (self, WZ_TOKEN_MOVE) && !g_ascii_isalnum (peek (self, after)) &&
           (self->tokens->len - self->first < 2 ||
            g_array_index (self->tokens, WzToken, self->tokens->len - 2).kind != WZ_TOKEN_MOVE))
    g_array_index (self->tokens, WzToken, self->tokens->len - 1).kind = WZ_TOKEN_WORD;
  else if (*at == '*' && after == self->end && self->tokens->len > self->first && at[-1] == ' ')
    emit (self, WZ_TOKEN_RESULT, after, WZ_RESULT_NONE);
  else if (g_unichar_isalpha (g_utf8_get_char (at)) || g_utf8_get_char (at) == 0xfffd)
    {
      const gboolean one_letter =
          !g_unichar_iswide (g_utf8_get_char (at)) && g_ascii_isdigit (peek (self, after));

      while ((guint8) peek (self, after) >= 0x80 ||
             (one_letter && g_ascii_isdigit (peek (self, after))))
        after = g_utf8_next_char (after);
      emit (self, WZ_TOKEN_WORD, after, 0)->doubtful = one_letter || g_utf8_get_char (at) == 0xfffd;
    }
  self->at = after;
}

void
wz_tokens_scan (GArray *tokens, const char *at, const char *end, guint line)
{
  Scanner self = { tokens, tokens->len, at, end, line, 0 };

  while (self.end > at && g_ascii_isspace (self.end[-1]))
    self.end--;
  while (self.at < self.end)
    {
      const gboolean plain_move =
          g_ascii_isalpha (*self.at) && g_ascii_isdigit (peek (&self, self.at + 1));

      if (*self.at == ' ')
        self.at++;
      else if (!plain_move &&
               (scan_phrase (&self) || scan_lookalike (&self) || scan_brackets (&self)))
        continue;
      else if (g_ascii_isalnum (*self.at))
        scan_word (&self);
      else
        scan_symbol (&self);
    }
}

WzPoint
wz_token_point (const WzToken *token, int size)
{
  return token->column < 0 ? WZ_PASS : wz_point_checked (token->column, token->value - 1, size);
}

gboolean
wz_token_play (const WzToken *token, WzLine *game)
{
  if (token->kind != WZ_TOKEN_MOVE)
    return wz_reader_not_a_move (game->reader, WZ_LINE (token->line), game->n_moves + 1,
                                 token->text, token->length);
  return wz_line_play (game, wz_token_point (token, game->board.size), WZ_LINE (token->line),
                       token->text, token->length);
}

gboolean
wz_tokens_play_all (const char *text, WzLine *game, guint line)
{
  g_autoptr (GArray) tokens = g_array_new (FALSE, FALSE, sizeof (WzToken));

  wz_tokens_scan (tokens, text, text + strlen (text), line);
  for (guint i = 0; i < tokens->len; i++)
    {
      const WzToken *token = &g_array_index (tokens, WzToken, i);
      const gboolean last = i + 1 == tokens->len;

      if (token->kind == WZ_TOKEN_NUMBER &&
          (token->text[token->length] == '.' ||
           (!last && token[1].kind == WZ_TOKEN_MOVE && token->value == (int) game->n_moves + 1)))
        continue;
      if (token->kind == WZ_TOKEN_RESULT && last)
        wz_line_set_result (game, (WzResult) token->value);
      else if (!wz_token_play (token, game))
        return FALSE;
    }
  return TRUE;
}

gboolean
wz_tokens_set_up (const char *text, WzLine *game, WzStone stone, guint line)
{
  g_autoptr (GArray) tokens = g_array_new (FALSE, FALSE, sizeof (WzToken));

  if (text != NULL)
    wz_tokens_scan (tokens, text, text + strlen (text), line);
  for (guint i = 0; i < tokens->len; i++)
    {
      const WzToken *token = &g_array_index (tokens, WzToken, i);
      const WzPoint point =
          token->kind == WZ_TOKEN_MOVE ? wz_token_point (token, game->board.size) : WZ_NO_POINT;
      g_autofree char *excerpt = wz_text_excerpt (token->text, token->length);

      if (point < 0)
        return wz_reader_damage (game->reader, WZ_LINE (line),
                                 _ ("The set-up stone “%s” is not on the %d×%d board"), excerpt,
                                 game->board.size, game->board.size);
      if (wz_board_get (&game->board, point) == wz_stone_other (stone))
        return wz_reader_damage (game->reader, WZ_LINE (line),
                                 _ ("The set-up stone “%s” is given for both colours"), excerpt);
      if (wz_board_get (&game->board, point) == stone)
        continue;
      wz_board_set (&game->board, point, stone);
      wz_record_add (game->record, WZ_ROOT, stone == WZ_BLACK ? "AB" : "AW",
                     wz_sgf_point_format (point, game->board.size).text);
    }
  return TRUE;
}

gboolean
wz_text_is_chess (const char *text)
{
  return wz_text_matches (text,
                          "(?-i)\\d\\. ?(\\S+ )?([KQRBN]x?[a-h][1-8]|[a-h]x[a-h][1-8]|O-O)\\b") &&
         !wz_text_matches (text, "\\d\\. ?(\\S+ )?([i-o]\\d|[a-h](9|1\\d))");
}
