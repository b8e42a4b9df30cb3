/* The links that boards on the web share a game by. Nothing is fetched: the moves are in the link.
 */
#include "record/formats/wz-move-tokens.h"

#define MOVES "(?:[a-z]\\d\\d?|pass|--)"
#define REST "[^\\s\"'<>\\[\\]()\\x80-\\xff]"

/* A value of a query that is nothing but moves. One letter must be past "f", or it could as well be
 * a hexadecimal id. */
#define BETWEEN "(?:[-_,;+.|]|%(?:20|2C|3B|7C))"
#define QUERY_MOVES "(?=[^&#\\s]{0,40}[g-v]\\d)(?:" MOVES BETWEEN "?){3,}+(?![\\w%=])"

/* Reads the payload of one link. */
typedef void (*LinkReader) (WzReader *reader, const char *payload, guint line);

static gboolean
start_game (WzLine *game, WzReader *reader, const char *size)
{
  const gint64 lines = size != NULL && *size != '\0' ? g_ascii_strtoll (size, NULL, 10)
                                                     : wz_reader_default_size (reader);

  return wz_line_start (game, reader, lines, lines);
}

static void
show_move (WzLine *game, const char *number)
{
  WzNode node = game->node;

  if (number == NULL || !g_ascii_isdigit (*number))
    return;
  for (guint64 i = g_ascii_strtoull (number, NULL, 10); i < game->n_moves; i++)
    node = wz_record_parent (game->record, node);
  wz_record_set_current (game->record, node);
}

/* "h8i9", with "#2" for the move to show. */
static void
read_plain (WzReader *reader, const char *payload, guint line)
{
  g_auto (GStrv) parts = g_strsplit (payload, "#", 2);
  WzLine game;

  if (start_game (&game, reader, NULL) && wz_tokens_play_all (parts[0], &game, line))
    show_move (&game, parts[1]);
}

/* "moves&black&white&size&n"; old links have "%" for "&". */
static void
read_lfz (WzReader *reader, const char *payload, guint line)
{
  g_autoptr (GString) text = g_string_new (payload);
  g_auto (GStrv) parts = NULL;
  WzLine game;

  g_string_replace (text, "&amp;", "&", 0);
  g_string_replace (text, "%26", "&", 0);
  parts = g_strsplit_set (g_string_append (text, "&&&")->str, "&%", -1);
  if (start_game (&game, reader, parts[3]) && wz_tokens_set_up (parts[1], &game, WZ_BLACK, line) &&
      wz_tokens_set_up (parts[2], &game, WZ_WHITE, line))
    wz_tokens_play_all (parts[0], &game, line);
}

/* "g:h8i9,c:2,b:…,w:…,o:i" */
static void
read_note (WzReader *reader, const char *payload, guint line)
{
  g_autoptr (GHashTable) fields = g_hash_table_new (g_str_hash, g_str_equal);
  g_auto (GStrv) parts = g_strsplit (payload, ",", -1);
  const char *options;
  WzLine game;

  for (char **part = parts; *part != NULL; part++)
    if (strchr (*part, ':') != NULL)
      {
        char *value = strchr (*part, ':') + 1;

        value[-1] = '\0';
        g_hash_table_insert (fields, *part, value);
      }
  if (!start_game (&game, reader, NULL))
    return;
  options = g_hash_table_lookup (fields, "o");
  if (options != NULL && strchr (options, 'i') != NULL)
    game.to_move = WZ_WHITE;
  if (wz_tokens_set_up (g_hash_table_lookup (fields, "b"), &game, WZ_BLACK, line) &&
      wz_tokens_set_up (g_hash_table_lookup (fields, "w"), &game, WZ_WHITE, line) &&
      g_hash_table_contains (fields, "g") &&
      wz_tokens_play_all (g_hash_table_lookup (fields, "g"), &game, line))
    show_move (&game, g_hash_table_lookup (fields, "c"));
}

/* Two hexadecimal digits a move: the column, and the row from the top. */
static void
read_portal (WzReader *reader, const char *payload, guint line)
{
  WzLine game;

  if (!wz_line_start (&game, reader, WZ_DEFAULT_SIZE, WZ_DEFAULT_SIZE))
    return;
  for (const char *at = payload; *at != '\0'; at += 2)
    {
      const WzPoint point =
          wz_point_checked (g_ascii_xdigit_value (at[0]),
                            WZ_DEFAULT_SIZE - 1 - g_ascii_xdigit_value (at[1]), WZ_DEFAULT_SIZE);

      if (at[1] == '\0' ? !wz_reader_cut_off (reader, WZ_LINE (line))
                        : !wz_line_play (&game, point, WZ_LINE (line), at, 2))
        return;
    }
}

static void
read_packed_playok (WzReader *reader, const char *payload, guint line)
{
  g_autofree char *unescaped = g_uri_unescape_string (payload, NULL);
  g_autofree char *padded = g_strconcat (unescaped != NULL ? unescaped : payload, "==", NULL);
  g_autofree char *text = NULL;
  gsize length;

  g_base64_decode_inplace (g_strdelimit (g_strdelimit (padded, "-", '+'), "_", '/'), &length);
  text = g_utf8_make_valid (padded, (gssize) length);
  wz_playok_read_text (reader, g_strdelimit (text, "\r", ' '));
}

/* "size=19&steps=h8_i9_j10", from a site that is not known. */
static void
read_query (WzReader *reader, const char *payload, guint line)
{
  g_autoptr (GRegex) between = wz_text_regex (BETWEEN);
  g_autofree char *size = wz_text_find (payload, "(?:^|[&;])(?:board_?)?size=(\\d\\d?)\\b");
  g_autofree char *value = wz_text_find (payload, "=(" QUERY_MOVES ")");
  g_autoptr (GString) moves = g_string_new (value);
  g_autofree char *plain = NULL;
  WzLine game;

  g_string_replace (moves, "--", " pass ", 0);
  plain = g_regex_replace_literal (between, moves->str, -1, 0, " ", 0, NULL);
  if (start_game (&game, reader, size))
    wz_tokens_play_all (plain, &game, line);
}

/* Each pattern has one group, the payload. */
static const struct
{
  const char *pattern;
  LinkReader read;
} links[] = {
  { "gomocalc\\.com" REST "{0,80}?#/?(" MOVES "[a-z\\d-]*+)", read_plain },
  { "lfz084\\." REST "{0,80}?#((?:" MOVES "|[&%])[a-z\\d&%;]*+)", read_lfz },
  { "#((?:\\w++:\\w*+,){0,8}?[gbw]:" MOVES "[\\w:,]*+)", read_note },
  { "renjuportal\\.com" REST "{0,80}?[?&]mvs?=(\\w++)", read_portal },
  { "[?&]g=gm(?:\\+|%2B|%20)([a-z\\d#-]++)", read_plain },
  { "[?&]g=gm\\.([\\w+/=%-]++)", read_packed_playok },
  { "\\?(?=" REST "{0,200}?=" QUERY_MOVES ")(" REST "++)", read_query },
  { "https?://" REST "{0,200}?#/?(" MOVES "{3,}+)(?!\\w)", read_plain },
};

#define NUMBER_ONLY "([?&]g=gm\\d+|renju\\.net/\\S{0,80}\\d|[#,]gid:\\d+)"

static GRegex *
new_link_regex (void)
{
  g_autoptr (GString) pattern = g_string_new (NULL);

  /* The last pattern begins earlier in a link than the others, so it must not take theirs. */
  for (gsize i = 0; i < G_N_ELEMENTS (links); i++)
    g_string_append_printf (pattern, i + 1 < G_N_ELEMENTS (links) ? "%s|" : "(?!\\S{0,20}lfz084)%s",
                            links[i].pattern);
  return wz_text_regex (pattern->str);
}

static void
read_links (WzReader *reader)
{
  g_autofree char *text = wz_text_fold (wz_reader_text (reader));
  g_autoptr (GRegex) regex = new_link_regex ();
  g_autoptr (GMatchInfo) match = NULL;
  const gsize length = strlen (text);
  guint line = 1;
  int counted = 0;
  int start;

  if (!g_regex_match (regex, text, 0, &match))
    wz_reader_fail (
        reader, WZ_FORMAT_ERROR_UNSUPPORTED,
        _ ("The link holds only a game’s number, not its moves; open it in a browser and copy the moves"));
  for (; g_match_info_matches (match) && wz_reader_step (reader, counted, length);
       g_match_info_next (match, NULL))
    {
      const int group = g_match_info_get_match_count (match) - 1;
      g_autofree const char *payload = g_match_info_fetch (match, group);

      for (g_match_info_fetch_pos (match, 0, &start, NULL); counted < start; counted++)
        line += text[counted] == '\n';
      links[group - 1].read (reader, payload, line);
    }
}

static WzMatchStrength
match_link (const WzReader *reader)
{
  g_autoptr (GRegex) regex = NULL;

  if (strpbrk (reader->head, "#=/") == NULL)
    return WZ_MATCH_NO;
  regex = new_link_regex ();
  if (g_regex_match (regex, reader->head, 0, NULL))
    return WZ_MATCH_SURE;
  /* Beside a list of moves, such a link only says where they came from. */
  return wz_text_matches (reader->head, NUMBER_ONLY) &&
                 !wz_text_matches (reader->head, "\\b[a-z]\\d\\d?[\\s,.\\d]*[a-z]\\d")
             ? WZ_MATCH_WEAK
             : WZ_MATCH_NO;
}

const WzFormat wz_format_link = {
  .id = "link",
  .label = N_ ("Shared link"),
  .match = match_link,
  .read = read_links,
};
