/* Piskvork's .psq, and its older .rec, which has the names first, no header, and counts from 0. */
#include "record/formats/wz-format-private.h"

#define HEADER "Piskvorky\\s*(\\d+)\\s*x\\s*(\\d+)"
#define SEATS "(?:\\s*,\\s*(\\d+:\\d+)\\s*,\\s*(\\d))?"
#define PEOPLE "0:0"
#define ENGINES "11:11"
#define REC_SIZE 20
#define END_UNKNOWN (-1)
#define END_TIMEOUT 15
#define NO_WINNER (-1)

typedef struct
{
  WzLine game;
  int origin;
  int n_fields; /* of the first move's line */
  char *names[2];
  guint names_line;
  gboolean ended;
  gint64 end_code;
  gint64 winner;      /* 0 for a draw, 1 for whoever moved first after the opening, or 2 */
  WzStone first_name; /* WZ_EMPTY where it is that of winner 1 */
} Parser;

/* The set opening is the moves that took no time. */
static WzStone
first_after_opening (const WzRecord *game)
{
  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE; node = wz_record_first_child (game, node))
    if (wz_record_stone (game, node) != WZ_EMPTY &&
        wz_record_get (game, node, WZ_PROPERTY_SPENT) != NULL)
      return wz_record_stone (game, node);
  return WZ_BLACK;
}

static WzOutcome
final_outcome (const WzRecord *game)
{
  WzPosition position;

  wz_record_position (game, wz_record_line_end (game, WZ_ROOT), &position);
  return position.outcome;
}

static void
finish_game (Parser *self)
{
  WzLine *game = &self->game;
  WzOutcome outcome = final_outcome (game->record);
  WzStone first = first_after_opening (game->record);
  const gboolean decided = self->winner == 1 || self->winner == 2;

  if (!self->ended && game->reader->n_damages == 0)
    wz_reader_note (game->reader, _ ("The record has no closing line, so it may be cut off"));
  if (decided && (outcome.result == WZ_RESULT_BLACK || outcome.result == WZ_RESULT_WHITE))
    first =
        self->winner == 1 ? (WzStone) outcome.result : wz_stone_other ((WzStone) outcome.result);
  else if (decided)
    outcome = (WzOutcome){ (WzResult) (self->winner == 1 ? first : wz_stone_other (first)),
                           self->end_code == END_TIMEOUT ? WZ_END_TIME : WZ_END_UNKNOWN };
  else
    outcome = (WzOutcome){ self->winner == 0 ? WZ_RESULT_DRAW : WZ_RESULT_NONE, WZ_END_UNKNOWN };
  if (self->first_name != WZ_EMPTY)
    first = self->first_name;
  wz_line_set (game, "PB", self->names[first != WZ_BLACK]);
  wz_line_set (game, "PW", self->names[first == WZ_BLACK]);
  wz_line_set (game, "RE", wz_outcome_format (outcome));
  g_clear_pointer (&self->names[0], g_free);
  g_clear_pointer (&self->names[1], g_free);
}

static gboolean
read_move (Parser *self, const gint64 *numbers, int count, const WzLines *lines)
{
  WzLine *game = &self->game;
  const int size = game->board.size;
  char spent[sizeof "-2147483647"];

  if (self->names_line != 0)
    return wz_reader_not_a_move (game->reader, WZ_LINE (self->names_line), game->n_moves + 1,
                                 self->names[0], strlen (self->names[0]));
  if (count < self->n_fields && *lines->rest == '\0')
    return wz_reader_cut_off (game->reader, WZ_LINE (lines->number));
  if (self->n_fields == 0)
    self->n_fields = count;
  if (!wz_line_play (game,
                     wz_point_checked (numbers[0] - self->origin,
                                       size - 1 - (numbers[1] - self->origin), size),
                     WZ_LINE (lines->number), lines->line->str, lines->line->len))
    return FALSE;
  if (count == 3 && numbers[2] > 0)
    {
      g_snprintf (spent, sizeof spent, "%d", (int) numbers[2]);
      wz_record_add (game->record, game->node, WZ_PROPERTY_SPENT, spent);
    }
  return TRUE;
}

/* "1,Renju": the winner, and the league, whose name is the only hint of the rule. */
static gboolean
read_league (Parser *self, const char *line)
{
  char *league;
  const gint64 winner = g_ascii_strtoll (line, &league, 10);
  WzRecord *record = self->game.record;

  if (league == line || winner < NO_WINNER || winner > 2 || *league != ',' ||
      !g_ascii_isalpha (league[1 + strspn (league + 1, " ")]))
    return FALSE;
  self->winner = winner;
  wz_record_set (record, WZ_ROOT, "RU", league + 1);
  wz_record_set_rule (record, wz_record_get_rule (record));
  return self->ended = TRUE;
}

static gboolean
read_line (Parser *self, const WzLines *lines, const char *plain)
{
  WzReader *reader = self->game.reader;
  gint64 numbers[3];
  const int count = wz_text_read_numbers (plain, numbers, 3);

  if (count == 0 || (count < 0 && read_league (self, plain)))
    return TRUE;
  if (count >= 2 && self->ended)
    return count == 2 || wz_reader_damage (reader, WZ_LINE (lines->number),
                                           _ ("There is more data after the end of the record"));
  if (count >= 2)
    return read_move (self, numbers, count, lines);
  if (self->ended)
    return TRUE;
  if (count == 1 && (self->names[1] != NULL || numbers[0] <= 0 ||
                     (numbers[0] == END_TIMEOUT && lines->rest[-1] == '\n')))
    {
      self->end_code = numbers[0];
      return self->ended = TRUE;
    }
  if (count == 1 && *lines->rest == '\0')
    return wz_reader_cut_off (reader, WZ_LINE (lines->number));
  if (g_ascii_isdigit (*plain) && strchr (plain, ',') != NULL)
    return wz_reader_not_a_move (reader, WZ_LINE (lines->number), self->game.n_moves + 1, plain,
                                 strlen (plain));
  if (self->names[1] == NULL)
    self->names[self->names[0] != NULL] = g_strdup (lines->line->str);
  if (self->names_line == 0)
    self->names_line = lines->number;
  return TRUE;
}

static gboolean
start_game (Parser *self, WzReader *reader, const GMatchInfo *header)
{
  g_autofree char *width = g_match_info_fetch (header, 1);
  g_autofree char *height = g_match_info_fetch (header, 2);
  g_autofree char *players = g_match_info_fetch (header, 3);
  g_autofree char *began = g_match_info_fetch (header, 4);

  if (self->game.record != NULL)
    finish_game (self);
  *self = (Parser){ .origin = 1, .winner = NO_WINNER, .first_name = WZ_BLACK };
  if (g_strcmp0 (began, "1") == 0)
    self->first_name = WZ_WHITE;
  /* Piskvork names only engines. Names for two people come from Wuzi, and its version 1.0.0 put
   * winner 1's first. */
  else if (g_strcmp0 (players, PEOPLE) == 0)
    self->first_name = WZ_EMPTY;
  return wz_line_start (&self->game, reader, g_ascii_strtoll (width, NULL, 10),
                        g_ascii_strtoll (height, NULL, 10));
}

static void
read_games (Parser *self, WzReader *reader, WzLines *lines)
{
  g_autoptr (GRegex) header = wz_text_regex (HEADER SEATS);
  const char *text = wz_reader_text (reader);
  const gsize length = strlen (text);
  gboolean reading = self->game.record != NULL;

  while (wz_lines_next (lines) && wz_reader_step (reader, lines->rest - text, length))
    {
      g_autofree char *plain = g_strstrip (wz_text_fold (lines->line->str));
      g_autoptr (GMatchInfo) match = NULL;

      if (!g_ascii_isdigit (*plain) && g_regex_match (header, plain, 0, &match))
        reading = start_game (self, reader, match);
      else if (reading)
        reading = read_line (self, lines, plain + strspn (plain, "> "));
    }
  if (self->game.record != NULL)
    finish_game (self);
}

static void
read_psq (WzReader *reader)
{
  g_auto (WzLines) lines;
  Parser parser = { 0 };

  wz_lines_init (&lines, wz_reader_text (reader));
  read_games (&parser, reader, &lines);
}

static void
read_rec (WzReader *reader)
{
  const int size = reader->options.size != 0 ? reader->options.size : REC_SIZE;
  g_auto (WzLines) lines;
  Parser parser = { .winner = NO_WINNER, .first_name = WZ_BLACK };

  wz_lines_init (&lines, wz_reader_text (reader));
  if (!wz_line_start (&parser.game, reader, size, size))
    return;
  while (parser.names[1] == NULL && wz_lines_next (&lines))
    if (lines.line->len > 0)
      parser.names[parser.names[0] != NULL] = g_strdup (lines.line->str);
  read_games (&parser, reader, &lines);
}

static WzMatchStrength
match_psq (const WzReader *reader)
{
  return wz_text_matches (reader->head, HEADER) ? WZ_MATCH_SURE : WZ_MATCH_NO;
}

static WzMatchStrength
match_rec (const WzReader *reader)
{
  return wz_text_matches (reader->head, "\\A\\s*+([^\\d\\s].*+\\s++){2}\\d\\d?,\\d\\d?,\\d+ *$")
             ? WZ_MATCH_WEAK
             : WZ_MATCH_NO;
}

/* A name has a line to itself, where it must not look like anything else. */
static gboolean
name_fits (const char *name)
{
  g_autofree char *plain = wz_text_fold (name);

  return strchr (name, '\n') == NULL &&
         !wz_text_matches (plain, "^[\\s>]*(-?\\d.*,|[-\\d\\s,;]*$)|" HEADER);
}

static guint
psq_also_drops (const WzRecord *game)
{
  for (WzStone stone = WZ_BLACK; stone <= WZ_WHITE; stone++)
    if (wz_record_get_player (game, stone) != NULL &&
        !name_fits (wz_record_get_player (game, stone)))
      return WZ_HOLDS_PLAYERS;
  return 0;
}

static void
write_ending (GString *out, const WzRecord *game)
{
  const WzStone first = first_after_opening (game);
  const WzOutcome outcome = final_outcome (game);
  const char *rule = wz_rule_id (wz_record_get_rule (game));
  int winner = outcome.result == WZ_RESULT_DRAW ? 0 : NO_WINNER;

  if (outcome.result == WZ_RESULT_BLACK || outcome.result == WZ_RESULT_WHITE)
    winner = (WzStone) outcome.result == first ? 1 : 2;
  for (WzStone stone = WZ_BLACK; stone <= WZ_WHITE; stone++)
    {
      const char *name = wz_record_get_player (game, stone);

      g_string_append_printf (out, "%s\r\n", name != NULL && name_fits (name) ? name : "?");
    }
  g_string_append_printf (out, "%d\r\n", outcome.end == WZ_END_TIME ? END_TIMEOUT : END_UNKNOWN);
  if (winner != NO_WINNER || wz_record_get_rule (game) != WZ_RULE_FREESTYLE)
    g_string_append_printf (out, "%d,%c%s\r\n", winner, g_ascii_toupper (*rule), rule + 1);
}

static gboolean
write_psq (GString *out, const WzRecord *game, gboolean one_of_many, GError **error)
{
  g_autoptr (GArray) line = wz_format_spell_main_line (game, error);
  const int size = wz_record_get_size (game);

  if (line == NULL)
    return FALSE;
  /* Under PEOPLE the first name is read as winner 1's, so that must be Black. */
  g_string_append_printf (out, "Piskvorky %dx%d, %s, 0\r\n", size, size,
                          first_after_opening (game) == WZ_BLACK ? PEOPLE : ENGINES);
  for (guint i = 0; i < line->len; i++)
    {
      const WzSpeltMove *move = &g_array_index (line, WzSpeltMove, i);
      const char *spent = wz_record_get (game, move->node, WZ_PROPERTY_SPENT);

      if (move->point == WZ_PASS && wz_record_point (game, move->node) != WZ_PASS)
        {
          g_set_error_literal (
              error, WZ_FORMAT_ERROR, WZ_FORMAT_ERROR_UNSUPPORTED,
              _ ("A .psq file holds only games in which Black and White take turns"));
          return FALSE;
        }
      if (move->point == WZ_PASS)
        break;
      g_string_append_printf (out, "%d,%d,%u\r\n", wz_point_column (move->point) + 1,
                              size - wz_point_row (move->point),
                              spent != NULL ? (guint) g_ascii_strtoull (spent, NULL, 10) : 0);
    }
  write_ending (out, game);
  return TRUE;
}

const WzFormat wz_format_psq = {
  .id = "psq",
  .label = N_ ("Piskvork game"),
  .extensions = { "psq" },
  .magic = "Piskvorky",
  .match = match_psq,
  .read = read_psq,
  .keeps = WZ_HOLDS_SIZE | WZ_HOLDS_PLAYERS | WZ_HOLDS_RESULT | WZ_HOLDS_RULE | WZ_HOLDS_TIMES |
           WZ_HOLDS_TIMEOUT,
  .write = write_psq,
  .also_drops = psq_also_drops,
};

const WzFormat wz_format_rec = {
  .id = "rec",
  .label = N_ ("Old Piskvork game"),
  .extensions = { "rec" },
  .match = match_rec,
  .read = read_rec,
};
