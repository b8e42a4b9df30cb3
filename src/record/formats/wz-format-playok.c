/* PlayOK's text: tags as in chess's PGN, then numbered moves. Its "Black", "White" and "Result"
 * speak of the two seats, and Swap2 decides which seat has which colour. */
#include "record/formats/wz-move-tokens.h"

#define TAG "\\[\\s*(\\w+)\\s+\"([^\"\\n]*)\"\\s*\\]"

enum
{
  TAG_BLACK,
  TAG_WHITE,
  TAG_BLACK_ELO,
  TAG_WHITE_ELO,
  TAG_EVENT,
  TAG_SITE,
  TAG_DATE,
  TAG_ROUND,
  TAG_RESULT,
  TAG_GAME_TYPE,
  TAG_RULE,
  N_TAGS
};

static const struct
{
  const char *name;
  const char *id;
} tags[N_TAGS] = {
  { "Black", "PB" },  { "White", "PW" },    { "BlackElo", "BR" }, { "WhiteElo", "WR" },
  { "Event", "EV" },  { "Site", "PC" },     { "Date", "DT" },     { "Round", "RO" },
  { "Result", NULL }, { "GameType", NULL }, { "Rule", "RU" },
};

typedef struct
{
  WzReader *reader;
  char *values[N_TAGS];
  gboolean has_tags;
  GArray *tokens;
  gboolean closed; /* the moves are over, and other text may follow */
} Parser;

static gboolean
is_colour (const Parser *self, const WzToken *token, int step)
{
  const WzToken *first = (const WzToken *) self->tokens->data;

  for (gssize i = token - first + step; i >= 0 && i < (gssize) self->tokens->len; i += step)
    if (first[i].kind != WZ_TOKEN_NUMBER)
      return first[i].kind == WZ_TOKEN_COLOUR;
  return FALSE;
}

/* Returns whether the second seat has Black. */
static gboolean
play_tokens (const Parser *self, WzLine *game, WzResult *result)
{
  gboolean exchanged = FALSE;
  int n_turns = 0;

  for (guint i = 0; i < self->tokens->len; i++)
    {
      const WzToken *token = &g_array_index (self->tokens, WzToken, i);
      const gboolean filler = token->kind == WZ_TOKEN_MOVE && token->doubtful &&
                              (is_colour (self, token, -1) || is_colour (self, token, 1));

      if (token->kind == WZ_TOKEN_RESULT)
        {
          *result = token->value != WZ_RESULT_NONE ? (WzResult) token->value : *result;
          return exchanged;
        }
      if (token->kind == WZ_TOKEN_ASIDE ||
          (token->kind == WZ_TOKEN_NUMBER && token->value == n_turns / 2 + 1))
        continue;
      if (token->kind == WZ_TOKEN_NUMBER)
        {
          wz_reader_damage (
              self->reader, WZ_LINE (token->line),
              _ ("The number %d stands before move %d, so moves are missing or doubled"),
              token->value, (int) game->n_moves + 1);
          return exchanged;
        }
      if (token->kind == WZ_TOKEN_COLOUR)
        {
          exchanged = (n_turns % 2 == 1) == (token->value == WZ_BLACK);
          /* How many stones came before the choice of colour; a review does not judge them. */
          wz_line_set (game, "GC", game->n_moves > 3 ? "Swap2: 5" : "Swap2: 3");
        }
      else if (!filler && !wz_token_play (token, game))
        return exchanged;
      n_turns++;
    }
  if (self->has_tags)
    wz_reader_note (self->reader,
                    _ ("The moves of game %u do not end in a result, so they may be cut off"),
                    self->reader->collection->games->len);
  return exchanged;
}

/* GameType is "61,15": the kind of game, then the board's size. */
static gboolean
start_game (const Parser *self, WzLine *game)
{
  gint64 type[2] = { 0, wz_reader_default_size (self->reader) };

  if (self->values[TAG_GAME_TYPE] != NULL)
    wz_text_read_numbers (self->values[TAG_GAME_TYPE], type, 2);
  if (type[0] != 0 && type[0] / 10 != 6)
    return wz_reader_fail_other_game (self->reader, _ ("another game"));
  if (!wz_line_start (game, self->reader, type[1], type[1]))
    return FALSE;
  /* On PlayOK only exactly five wins. */
  if (type[0] != 0)
    wz_record_set_rule (game->record, WZ_RULE_STANDARD);
  return TRUE;
}

static void
finish_game (Parser *self)
{
  WzResult result = wz_outcome_parse (self->values[TAG_RESULT]).result;
  WzLine game;

  if ((self->has_tags || self->tokens->len > 0) && start_game (self, &game))
    {
      const gboolean exchanged = play_tokens (self, &game, &result);

      if (self->values[TAG_DATE] != NULL)
        g_strdelimit (self->values[TAG_DATE], ".", '-');
      for (guint i = 0; i < N_TAGS; i++)
        if (tags[i].id != NULL)
          wz_line_set (&game, tags[i].id,
                       self->values[exchanged && i <= TAG_WHITE_ELO ? i ^ 1 : i]);
      if (exchanged && (result == WZ_RESULT_BLACK || result == WZ_RESULT_WHITE))
        result = (WzResult) wz_stone_other ((WzStone) result);
      wz_line_set_result (&game, result);
    }
  for (guint i = 0; i < N_TAGS; i++)
    g_clear_pointer (&self->values[i], g_free);
  g_array_set_size (self->tokens, 0);
  self->has_tags = self->closed = FALSE;
}

static void
read_tag (Parser *self, const GMatchInfo *match)
{
  g_autofree char *name = g_match_info_fetch (match, 1);

  if (self->tokens->len > 0)
    finish_game (self);
  for (guint i = 0; i < N_TAGS; i++)
    if (g_ascii_strcasecmp (name, tags[i].name) == 0)
      {
        if (self->values[i] != NULL)
          finish_game (self);
        self->values[i] = g_match_info_fetch (match, 2);
      }
  self->has_tags = TRUE;
}

static void
read_moves (Parser *self, const char *at, const char *end, guint line)
{
  g_autoptr (GArray) tokens = g_array_new (FALSE, FALSE, sizeof (WzToken));
  const WzToken *first;
  gboolean starts_game;
  guint n_moves = 0;
  guint n_words = 0;

  wz_tokens_scan (tokens, at, end, line);
  if (tokens->len == 0)
    return;
  first = (const WzToken *) tokens->data;
  for (guint i = 0; i < tokens->len; i++)
    {
      n_moves += first[i].kind == WZ_TOKEN_MOVE;
      n_words += first[i].kind == WZ_TOKEN_WORD && !first[i].doubtful;
    }
  starts_game = first->kind == WZ_TOKEN_NUMBER && first->value == 1 && tokens->len > 1 &&
                first[1].kind == WZ_TOKEN_MOVE;
  if (starts_game && self->tokens->len > 0)
    finish_game (self);
  if (self->tokens->len > 0 && n_words >= MAX (n_moves, 1) && first->kind != WZ_TOKEN_RESULT &&
      (first->kind != WZ_TOKEN_NUMBER || n_moves == 0))
    self->closed = TRUE;
  if (self->closed || (self->tokens->len == 0 && !starts_game && (!self->has_tags || n_words > 0)))
    return;
  g_array_append_vals (self->tokens, first, tokens->len);
  for (guint i = 0; i < tokens->len; i++)
    self->closed |= first[i].kind == WZ_TOKEN_RESULT;
}

void
wz_playok_read_text (WzReader *reader, const char *text)
{
  g_autofree char *plain = wz_text_fold (text);
  g_autoptr (GRegex) tag = wz_text_regex (TAG);
  g_autoptr (GArray) tokens = g_array_new (FALSE, FALSE, sizeof (WzToken));
  Parser parser = { .reader = reader, .tokens = tokens };
  const gsize length = strlen (plain);
  guint line = 1;

  for (const char *at = plain; *at != '\0' && wz_reader_step (reader, at - plain, length); line++)
    {
      const char *end = at + strcspn (at, "\n");
      g_autoptr (GMatchInfo) match = NULL;
      int used = 0;

      if (memchr (at, '"', end - at) != NULL)
        for (g_regex_match_full (tag, at, end - at, 0, 0, &match, NULL);
             g_match_info_matches (match); g_match_info_next (match, NULL))
          {
            read_tag (&parser, match);
            g_match_info_fetch_pos (match, 0, NULL, &used);
          }
      if (used == 0 && *at == '[' && g_ascii_isupper (at[1]) && memchr (at, ']', end - at) == NULL)
        wz_reader_cut_off (reader, WZ_LINE (line));
      else
        read_moves (&parser, at + used, end, line);
      at = end + (*end != '\0');
    }
  finish_game (&parser);
}

static void
read_playok (WzReader *reader)
{
  g_autofree char *named = wz_text_find (
      reader->head,
      "\\[(?:Game|Variant) \"(?![^\"\\n]*(?:gomoku|renju|swap|five|standard|freestyle|caro))([a-z][\\w ]{1,30})\"");

  if (named != NULL)
    wz_reader_fail_other_game (reader, named);
  else if (wz_text_is_chess (reader->head) ||
           wz_text_matches (reader->head, "\\[((FEN|ECO) \"|Site \"[^\"\\n]*chess)"))
    wz_reader_fail_other_game (reader, _ ("chess"));
  else if (wz_text_matches (reader->head, "\\[Result \"(\\d\\d-\\d+|\\d+-\\d\\d)\""))
    wz_reader_fail_other_game (reader, _ ("Reversi"));
  else
    wz_playok_read_text (reader, wz_reader_text (reader));
}

/* The moves are often pasted without their tags; Swap2's words then give them away. */
static WzMatchStrength
match_playok (const WzReader *reader)
{
  return wz_text_matches (
             reader->head,
             "\\[\\s*(Event|Site|Black|White|GameType)\\s+\"|"
             "\\b2\\.\\s*[a-z]\\d+\\s+(black|white)\\s+3\\.|\\s--\\s+4\\.\\s*(black|white)\\b")
             ? WZ_MATCH_SURE
             : WZ_MATCH_NO;
}

const WzFormat wz_format_playok = {
  .id = "playok",
  .label = N_ ("PlayOK games"),
  .extensions = { "pgn" },
  .needs_moves = TRUE,
  .match = match_playok,
  .read = read_playok,
};
