/* Move text: "h8 i9 j10" however people type it, with any other text around it. */
#include "record/formats/wz-move-lists.h"

#define COLUMN_I 8
#define COLUMN_P 15

/* Lines such as "Black: Li Ming" above a game. */
static const struct
{
  const char *id;
  const char *pattern;
} headings[] = {
  { "SZ", "size|board|board size|棋盘|棋盤|棋盘大小|棋盤大小" },
  { "RU", "rules?|规则|規則" },
  { "PB", "black|黑方|黑棋|执黑|持黑" },
  { "PW", "white|白方|白棋|执白|持白" },
  { "EV", "event|tournament|比赛|比賽|赛事|賽事" },
  { "DT", "date|日期" },
};

#define N_HEADINGS G_N_ELEMENTS (headings)

typedef struct
{
  WzReader *reader;
  GArray *tokens;
  GArray *lists;
  GRegex *heading;
  GRegex *size;  /* "19x19" or "19路" anywhere in a title */
  WzLines lines; /* of the text as it was written, up to the game that is being read */
  char *details[N_HEADINGS];
  int stated_size;
} Parser;

static GRegex *
new_heading_regex (void)
{
  g_autoptr (GString) pattern = g_string_new ("^(?:");

  for (gsize i = 0; i < N_HEADINGS; i++)
    g_string_append_printf (pattern, "%s(%s)", i > 0 ? "|" : "", headings[i].pattern);
  return wz_text_regex (g_string_append (pattern, ") *(?::|：)(.+)")->str);
}

static void
read_headings (Parser *self, guint from_line, guint to_line)
{
  while (self->lines.number + 1 < to_line && wz_lines_next (&self->lines))
    {
      g_autoptr (GMatchInfo) match = NULL;
      g_autoptr (GMatchInfo) size = NULL;
      int start;

      if (self->lines.number < from_line)
        continue;
      if (g_regex_match (self->size, self->lines.line->str, 0, &size) && self->details[0] == NULL)
        self->details[0] = g_match_info_fetch (size, 1);
      if (!g_regex_match (self->heading, self->lines.line->str, 0, &match))
        continue;
      for (gsize i = 0; i < N_HEADINGS; i++)
        if (g_match_info_fetch_pos (match, (int) i + 1, &start, NULL) && start >= 0 &&
            self->details[i] == NULL)
          self->details[i] = g_match_info_fetch (match, N_HEADINGS + 1);
    }
  self->stated_size = 0;
  if (self->details[0] != NULL)
    {
      g_autofree char *size = wz_text_fold (self->details[0]);
      const gint64 number = g_ascii_strtoll (size, NULL, 10);

      if (number >= WZ_MIN_SIZE && number <= WZ_MAX_SIZE)
        self->stated_size = (int) number;
    }
}

static WzToken *
token_at (const Parser *self, guint index)
{
  return &g_array_index (self->tokens, WzToken, index);
}

static GPtrArray *
gather (const Parser *self, guint from, guint to)
{
  GPtrArray *tokens = g_ptr_array_new ();

  for (guint i = from; i < to; i++)
    {
      const WzMoveList *list = &g_array_index (self->lists, WzMoveList, i);

      if (i > from && list->skipped != 0)
        wz_reader_note (self->reader,
                        _ ("The moves before and after line %u were read as one game"),
                        list->skipped);
      for (guint j = list->first; j < list->end; j++)
        g_ptr_array_add (tokens, token_at (self, j));
    }
  return tokens;
}

/* Move text seldom says how large its board is, so the moves must tell. */
static int
choose_size (const Parser *self, const GPtrArray *tokens)
{
  static const int larger[] = { 19, 20, WZ_MAX_SIZE };
  const WzToken *farthest = NULL;
  int reach = WZ_DEFAULT_SIZE;
  guint columns = 0;
  int top_row = 0;
  gsize size = 0;

  if (self->stated_size != 0 || self->reader->options.size != 0)
    return self->stated_size != 0 ? self->stated_size : self->reader->options.size;
  for (guint i = 0; i < tokens->len; i++)
    {
      const WzToken *token = tokens->pdata[i];

      if (token->kind != WZ_TOKEN_MOVE || wz_token_point (token, WZ_MAX_SIZE) < 0)
        continue;
      columns |= 1U << token->column;
      top_row = MAX (top_row, token->value);
      if (MAX (token->column + 1, token->value) > reach)
        farthest = token;
      reach = MAX (reach, MAX (token->column + 1, token->value));
    }
  if (farthest == NULL)
    return WZ_DEFAULT_SIZE;
  if (columns >> COLUMN_P == 1 && !(columns & 1U << COLUMN_I) && top_row <= WZ_DEFAULT_SIZE)
    {
      for (guint i = 0; i < tokens->len; i++)
        ((WzToken *) tokens->pdata[i])->column -= ((WzToken *) tokens->pdata[i])->column > COLUMN_I;
      wz_reader_note (
          self->reader,
          _ ("The moves use column p but not column i, so the letter i was taken to be skipped"));
      return WZ_DEFAULT_SIZE;
    }
  while (size + 1 < G_N_ELEMENTS (larger) && larger[size] < reach)
    size++;
  wz_reader_note (
      self->reader,
      _ ("The board’s size is not stated and %s lies outside 15×15, so %d×%d was assumed"),
      wz_point_name (wz_token_point (farthest, WZ_MAX_SIZE)), larger[size], larger[size]);
  return larger[size];
}

/* Numbers count moves or pairs of moves; one that does neither shows that something is missing. */
static gboolean
check_number (WzLine *game, const WzToken *token, const WzToken *next)
{
  const int move = (int) game->n_moves + 1;
  const gboolean dotted = token->text[token->length] == '.';

  if (token->value == move || token->value == (move + 1) / 2)
    return next != NULL || !dotted || wz_reader_cut_off (game->reader, WZ_LINE (token->line));
  if (!dotted)
    return wz_token_play (token, game);
  return wz_reader_damage (
      game->reader, WZ_LINE (token->line),
      _ ("The number %d stands before move %d, so moves are missing or doubled"), token->value,
      move);
}

static gboolean
read_token (WzLine *game, const WzToken *token, const WzToken *next)
{
  g_autofree char *remark = NULL;

  switch (token->kind)
    {
    case WZ_TOKEN_NUMBER:
      return check_number (game, token, next);
    case WZ_TOKEN_COLOUR:
      if (next == NULL || next->kind != WZ_TOKEN_MOVE || next->line != token->line ||
          token->value == (int) game->to_move)
        return TRUE;
      return wz_reader_damage (game->reader, WZ_LINE (token->line),
                               _ ("Move %u is given to the side whose turn it is not"),
                               game->n_moves + 1);
    case WZ_TOKEN_RESULT:
      wz_line_set_result (game, (WzResult) token->value);
      return TRUE;
    case WZ_TOKEN_ASIDE:
      remark = g_strndup (token->text + 1, token->length - 2);
      if (*g_strstrip (remark) != '\0' && wz_record_get (game->record, game->node, "C") == NULL)
        wz_record_add (game->record, game->node, "C", remark);
      return TRUE;
    default:
      return wz_token_play (token, game);
    }
}

/* Words before a move's number are a remark on the move before. */
static guint
skip_remark (const GPtrArray *tokens, guint from)
{
  for (guint i = from; i < tokens->len && !((const WzToken *) tokens->pdata[from])->doubtful; i++)
    {
      const WzToken *token = tokens->pdata[i];

      if (token->kind == WZ_TOKEN_NUMBER)
        return i;
      if (token->kind == WZ_TOKEN_MOVE)
        break;
    }
  return from;
}

static void
read_game (Parser *self, guint from, guint to)
{
  g_autoptr (GPtrArray) tokens = gather (self, from, to);
  const int size = choose_size (self, tokens);
  WzLine game;

  if (!wz_line_start (&game, self->reader, size, size))
    return;
  for (gsize i = 1; i < N_HEADINGS; i++)
    wz_line_set (&game, headings[i].id, self->details[i]);
  for (guint i = 0; i < tokens->len; i++)
    {
      if (((const WzToken *) tokens->pdata[i])->kind == WZ_TOKEN_WORD)
        i = skip_remark (tokens, i);
      if (!read_token (&game, tokens->pdata[i], i + 1 < tokens->len ? tokens->pdata[i + 1] : NULL))
        break;
    }
}

static void
explain_absence (WzReader *reader)
{
  if (wz_text_matches (reader->head, "(-?\\b\\d\\d?[, ] ?-?\\d\\d?\\b[\\s,;()]+){2}"))
    wz_reader_fail (
        reader, WZ_FORMAT_ERROR_UNKNOWN,
        _ ("Pairs of numbers do not say which is the row or where counting starts; write the points like h8"));
}

static void
read_moves (WzReader *reader)
{
  g_autofree char *text = wz_text_fold (wz_reader_text (reader));
  g_autoptr (GArray) tokens = g_array_new (FALSE, FALSE, sizeof (WzToken));
  g_autoptr (GArray) lists = wz_move_lists_find (reader, text, tokens);
  g_autoptr (GRegex) heading = new_heading_regex ();
  g_autoptr (GRegex) size = wz_text_regex ("(?<!\\d)(\\d\\d?) ?(?:(?:x|×|\\*) ?\\1(?!\\d)|路)");
  Parser parser = {
    .reader = reader, .tokens = tokens, .lists = lists, .heading = heading, .size = size
  };
  guint next_line = 1;

  if (wz_text_is_chess (reader->head))
    wz_reader_fail_other_game (reader, _ ("chess"));
  if (lists->len == 0)
    explain_absence (reader);
  wz_lines_init (&parser.lines, wz_reader_text (reader));
  for (guint from = 0, to = 1;
       from < lists->len && wz_reader_step (reader, lists->len + from, 2 * (gsize) lists->len);
       from = to++)
    {
      while (to < lists->len && g_array_index (lists, WzMoveList, to).gap == WZ_GAP_NONE)
        to++;
      read_headings (&parser, next_line,
                     token_at (&parser, g_array_index (lists, WzMoveList, from).first)->line);
      next_line = token_at (&parser, g_array_index (lists, WzMoveList, to - 1).first)->line + 1;
      read_game (&parser, from, to);
      for (gsize i = 0; i < N_HEADINGS; i++)
        g_clear_pointer (&parser.details[i], g_free);
    }
  wz_lines_clear (&parser.lines);
}

/* It takes any text, but no picture or program in which "h8" happens to occur. */
static WzMatchStrength
match_moves (const WzReader *reader)
{
  gsize n_controls = 0;

  for (gsize i = 0; i < reader->length; i++)
    n_controls += (guint8) reader->data[i] < ' ' && !g_ascii_isspace (reader->data[i]) &&
                  reader->data[i] != '\x1a';
  return n_controls * 100 <= reader->length ? WZ_MATCH_WEAK : WZ_MATCH_NO;
}

static gboolean
write_moves (GString *out, const WzRecord *game, gboolean one_of_many, GError **error)
{
  g_autoptr (GArray) line = wz_format_spell_main_line (game, error);

  if (line == NULL)
    return FALSE;
  if (line->len == 0)
    {
      g_set_error_literal (error, WZ_FORMAT_ERROR, WZ_FORMAT_ERROR_UNSUPPORTED,
                           _ ("A game without moves cannot be written as move text"));
      return FALSE;
    }
  if (wz_record_get_size (game) != WZ_DEFAULT_SIZE)
    g_string_append_printf (out, "Size: %d\n", wz_record_get_size (game));
  for (guint i = 0; i < line->len; i++)
    g_string_append_printf (out, "%s%s", i > 0 ? " " : "",
                            wz_point_name (g_array_index (line, WzSpeltMove, i).point));
  g_string_append (out, one_of_many ? " *\n" : "\n");
  return TRUE;
}

const WzFormat wz_format_moves = {
  .id = "moves",
  .label = N_ ("Move text"),
  .extensions = { "txt" },
  .match = match_moves,
  .read = read_moves,
  .keeps = WZ_HOLDS_GAMES | WZ_HOLDS_SIZE | WZ_HOLDS_PASSES,
  .write = write_moves,
};

WzCollection *
wz_formats_read_moves (const char *text, int size, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *plain = wz_text_fold (valid);
  g_auto (WzReader) reader = { .options.size = size, .collection = wz_collection_new () };
  WzLine game;

  reader.collection->format = &wz_format_moves;
  size = wz_reader_default_size (&reader);
  if (wz_line_start (&game, &reader, size, size) && wz_tokens_play_all (plain, &game, 0))
    return g_steal_pointer (&reader.collection);
  g_propagate_error (
      error, g_error_copy (reader.error != NULL ? reader.error : reader.collection->damage));
  return NULL;
}
