/* ShowRenju's .bdt: a game a line, "event=[black,white,result,moves,5A,swap,comment]". */
#include "record/formats/wz-format-private.h"

enum
{
  FIELD_BLACK,
  FIELD_WHITE,
  FIELD_RESULT,
  FIELD_MOVES,
  FIELD_OFFER,
  FIELD_SWAP,
  FIELD_COMMENT,
  N_FIELDS
};

static gboolean
read_moves (WzLine *game, const char *digits, WzPlace place)
{
  for (; *digits != '\0'; digits += 2)
    {
      const int column = g_ascii_xdigit_value (digits[0]);
      const int row = g_ascii_xdigit_value (digits[1]);

      if (column < 0 || row < 0)
        return wz_reader_not_a_move (game->reader, place, game->n_moves + 1, digits,
                                     strlen (digits));
      if (!wz_line_play (game,
                         column + row == 0
                             ? WZ_PASS
                             : wz_point_checked (column - 1, row - 1, game->board.size),
                         place, digits, 2))
        return FALSE;
    }
  return TRUE;
}

/* The rejected fifth move is lettered without I. */
static char *
describe_offer (char *point)
{
  for (char *c = point; *c != '\0'; c++)
    if (g_ascii_isalpha (*c) && g_ascii_tolower (*c) > 'i' && g_ascii_isdigit (c[1]))
      --*c;
  return g_strconcat (WZ_FIFTHS_PREFIX, point, NULL);
}

static void
read_details (WzLine *game, char *event, GStrv fields)
{
  static const char *const ids[N_FIELDS] = { "PB", "PW", [FIELD_OFFER] = "GC", "SW", "C" };
  const char result = *g_strstrip (fields[FIELD_RESULT]);

  wz_line_set (game, "EV", event[strspn (event, ", ")] != '\0' ? event : NULL);
  for (guint i = 0; fields[i] != NULL; i++)
    {
      g_autofree char *offer =
          i == FIELD_OFFER && *fields[i] != '\0' ? describe_offer (fields[i]) : NULL;

      if (ids[i] != NULL)
        wz_line_set (game, ids[i], offer != NULL ? offer : fields[i]);
    }
  if (result == '+' || result == '-')
    wz_line_set_result (game, result == '+' ? WZ_RESULT_BLACK : WZ_RESULT_WHITE);
  else if (result == '=')
    wz_line_set_result (game, WZ_RESULT_DRAW);
}

static void
read_game (WzReader *reader, char *line, WzPlace place)
{
  char *open = strstr (line, "=[");
  char *close = strrchr (open, ']');
  g_auto (GStrv) fields = NULL;
  WzLine game;

  *open = '\0';
  if (close != NULL)
    *close = '\0';
  else
    wz_reader_cut_off (reader, place);
  fields = g_strsplit (open + 2, ",", N_FIELDS);
  if (g_strv_length (fields) <= FIELD_MOVES)
    wz_reader_damage (reader, place, _ ("The game’s moves are missing"));
  else if (wz_line_start (&game, reader, WZ_DEFAULT_SIZE, WZ_DEFAULT_SIZE))
    {
      read_details (&game, line, fields);
      read_moves (&game, g_strstrip (fields[FIELD_MOVES]), place);
    }
}

static void
read_bdt (WzReader *reader)
{
  const char *text = wz_reader_text (reader);
  const gsize length = strlen (text);
  g_auto (WzLines) lines;

  for (wz_lines_init (&lines, text);
       wz_lines_next (&lines) && wz_reader_step (reader, lines.rest - text, length);)
    {
      g_autofree char *plain = wz_text_fold (lines.line->str);
      const char *written = strstr (lines.line->str, "=[");

      /* Names keep their full-width characters where the line's own punctuation is plain. */
      if (written != NULL && strchr (written, ',') != NULL && strchr (written, ']') != NULL)
        read_game (reader, lines.line->str, WZ_LINE (lines.number));
      else if (strstr (plain, "=[") != NULL)
        read_game (reader, plain, WZ_LINE (lines.number));
      else if (*lines.rest == '\0' && (*plain == ',' || g_str_has_suffix (plain, ",=")))
        wz_reader_cut_off (reader, WZ_LINE (lines.number));
      else if (strstr (plain, ",88") != NULL && g_str_has_suffix (plain, "]"))
        wz_reader_damage (reader, WZ_LINE (lines.number), _ ("The start of a game is missing"));
    }
}

static WzMatchStrength
match_bdt (const WzReader *reader)
{
  return wz_text_matches (reader->head,
                          "=\\[[^,\\n]{0,200},[^,\\n]{0,200}, *[-+=?]? *, *([0-9a-f]{2}|,)")
             ? WZ_MATCH_SURE
             : WZ_MATCH_NO;
}

const WzFormat wz_format_bdt = {
  .id = "bdt",
  .label = N_ ("ShowRenju games"),
  .extensions = { "bdt" },
  .needs_moves = TRUE,
  .match = match_bdt,
  .read = read_bdt,
};
