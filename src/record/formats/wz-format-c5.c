/* The records of China's university contests: {[C5][team][team][result][date][event];B(H,8);…}.
 * Every team writes its own exporter, so little can be relied on. */
#include "record/formats/wz-format-private.h"

#define START "\\{\\s*\\[?\\s*C5\\b"

static void
read_field (WzLine *game, const char *field, guint index)
{
  const WzResult result = wz_outcome_parse (field).result;

  if (result != WZ_RESULT_NONE && (guint8) *field >= 0x80)
    wz_line_set_result (game, result);
  else if (wz_text_matches (field, "^\\s*\\d{4}[-./年]"))
    wz_line_set (game, "DT", field);
  else if (index < 2)
    wz_line_set (game, index == 0 ? "PB" : "PW", field);
  else if (index > 2)
    wz_line_set (game, "EV", field);
}

static void
read_fields (WzLine *game, const char *text)
{
  g_autoptr (GRegex) regex = wz_text_regex ("\\[([^][]*)\\]");
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *result = wz_text_find (text, "(先手胜|后手胜|和棋|平局)");
  guint index = 0;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *field = g_match_info_fetch (match, 1);

      read_field (game, field, index++);
    }
  wz_line_set_result (game, wz_outcome_parse (result).result);
}

static void
read_moves (WzLine *game, const char *text, guint line)
{
  g_autoptr (GRegex) regex =
      wz_text_regex ("\\G([BW])\\s*\\(\\s*([a-z])[\\s,]*(\\d+)\\s*\\)\\s*(MARK\\s*\\[[^]]*\\])?");
  const gssize length = (gssize) strlen (text);

  for (int at = 0;;)
    {
      g_autoptr (GMatchInfo) match = NULL;
      const int start = at + (int) strspn (text + at, " \t\n;,");
      int letter;
      int digits;

      for (; at < start; at++)
        line += text[at] == '\n';
      if (text[at] == '\0')
        return;
      if (!g_regex_match_full (regex, text, length, at, 0, &match, NULL))
        {
          wz_reader_not_a_move (game->reader, WZ_LINE (line), game->n_moves + 1, text + at,
                                strcspn (text + at, ";"));
          return;
        }
      g_match_info_fetch_pos (match, 0, NULL, &at);
      g_match_info_fetch_pos (match, 2, &letter, NULL);
      g_match_info_fetch_pos (match, 3, &digits, NULL);
      game->to_move = g_ascii_toupper (text[start]) == 'B' ? WZ_BLACK : WZ_WHITE;
      if (!wz_line_play (game,
                         wz_point_checked (g_ascii_tolower (text[letter]) - 'a',
                                           g_ascii_strtoll (text + digits, NULL, 10) - 1,
                                           game->board.size),
                         WZ_LINE (line), text + start, at - start))
        return;
    }
}

static guint
count_lines (const char *at, const char *end)
{
  guint count = 0;

  for (; at < end; at++)
    count += *at == '\n';
  return count;
}

static void
read_game (WzReader *reader, const char *start, guint line)
{
  const gsize length = strcspn (start, "{}");
  g_autofree char *text = g_strndup (start, length);
  g_autoptr (GRegex) regex = wz_text_regex ("\\b[BW]\\s*\\(\\s*[a-z][\\s,]*\\d");
  g_autoptr (GMatchInfo) match = NULL;
  int moves = (int) length;
  WzLine game;

  if (!wz_line_start (&game, reader, wz_reader_default_size (reader),
                      wz_reader_default_size (reader)))
    return;
  if (start[length] != '}')
    wz_reader_cut_off (reader, WZ_LINE (line + count_lines (text, text + length)));
  if (g_regex_match (regex, text, 0, &match))
    g_match_info_fetch_pos (match, 0, &moves, NULL);
  read_moves (&game, text + moves, line + count_lines (text, text + moves));
  text[moves] = '\0';
  read_fields (&game, text);
}

static void
read_c5 (WzReader *reader)
{
  g_autofree char *text = wz_text_fold (wz_reader_text (reader));
  g_autoptr (GRegex) regex = wz_text_regex (START);
  g_autoptr (GMatchInfo) match = NULL;
  const gsize length = strlen (text);
  guint line = 1;
  int last = 0;
  int end;

  for (g_regex_match (regex, text, 0, &match);
       g_match_info_matches (match) && wz_reader_step (reader, last, length);
       g_match_info_next (match, NULL))
    {
      g_match_info_fetch_pos (match, 0, NULL, &end);
      line += count_lines (text + last, text + end);
      last = end;
      read_game (reader, text + end, line);
    }
}

static WzMatchStrength
match_c5 (const WzReader *reader)
{
  return wz_text_matches (reader->head, START "\\s*([];[]|\\z)") ? WZ_MATCH_SURE : WZ_MATCH_NO;
}

const WzFormat wz_format_c5 = {
  .id = "c5",
  .label = N_ ("University contest record (C5)"),
  .needs_moves = TRUE,
  .match = match_c5,
  .read = read_c5,
};
