/* SGF, as other programs write it. */
#include "record/formats/wz-sgf.h"

/* Where the next node goes. */
typedef struct
{
  WzNode node;
  WzNode last_child;
  guint depth;
  guint n_moves;
} Cursor;

/* Offsets into the parser's text, which holds one node. */
typedef struct
{
  gsize id;
  gsize value;
  const char *source;
} Property;

typedef struct
{
  WzReader *reader;
  WzSgfScanner scanner;
  const char *start;
  WzDecoder *decoder;
  const char *encoding;
  const char *legacy_encoding; /* the guess for games that declare none, made once for the file */
  GString *id;
  GString *raw;
  GString *text;
  GArray *properties;
  guint n_values;
  GArray *stack; /* of Cursor: where each open variation began */
  Cursor cursor;
  WzRecord *game;
  gboolean says_gomoku;
  gboolean says_size;
} Parser;

static WzPlace
place_of (const Parser *self, const char *at)
{
  WzPlace place = { .line = 1, .column = 1 };

  for (const char *c = self->start; c < at && self->reader->n_damages == 0; c++)
    if (*c == '\n' || (*c == '\r' && (c + 1 == self->scanner.end || c[1] != '\n')))
      place = (WzPlace){ .line = place.line + 1, .column = 1 };
    else
      place.column += (*c & 0xc0) != 0x80;
  return place;
}

static gboolean
is_one_of (const char *id, const char *pairs)
{
  for (; id[0] != '\0' && id[1] != '\0' && id[2] == '\0' && *pairs != '\0'; pairs += 3)
    if (pairs[0] == id[0] && pairs[1] == id[1])
      return TRUE;
  return FALSE;
}

static gboolean
describes_file (const char *id)
{
  return is_one_of (id, "FF GM SZ CA AP ") || g_str_equal (id, WZ_PROPERTY_VERSION);
}

/* What the writer adds to a node does not count against the limit, or a full node could be opened
 * and not saved. */
static gboolean
is_own_addition (const char *id)
{
  return id[1] != '\0' &&
         (describes_file (id) || is_one_of (id, "TM OT ") || g_str_equal (id, WZ_PROPERTY_CURRENT));
}

static gboolean
describes_game (const char *id)
{
  return is_one_of (id, "PB PW BR WR BT WT RE RU DT EV GN PC RO GC ON SO US AN CP TM OT KM HA ");
}

static const char *
id_at (const Parser *self, guint index)
{
  return self->text->str + g_array_index (self->properties, Property, index).id;
}

static char *
value_at (const Parser *self, guint index)
{
  return self->text->str + g_array_index (self->properties, Property, index).value;
}

static const char *
find_value (const Parser *self, const char *id)
{
  for (guint i = 0; i < self->properties->len; i++)
    if (g_str_equal (id_at (self, i), id))
      return value_at (self, i);
  return NULL;
}

static gboolean
scan_value (Parser *self)
{
  Property property = { .id = self->text->len, .source = self->scanner.at };

  if (!wz_sgf_scan_value (&self->scanner, g_string_truncate (self->raw, 0)))
    return wz_reader_cut_off (self->reader, place_of (self, property.source));
  if (self->scanner.at - property.source > 6 &&
      wz_sgf_find_move (self->scanner.at - 6, self->scanner.at) != NULL)
    return wz_reader_damage (self->reader, place_of (self, property.source),
                             _ ("This “[” is never closed"));
  self->n_values += !is_own_addition (self->id->str);
  if (self->n_values > WZ_MAX_VALUES || self->properties->len == 2 * WZ_MAX_VALUES)
    return wz_reader_exceed (self->reader, WZ_LIMIT_VALUES);
  property.value = g_string_append_len (self->text, self->id->str, (gssize) self->id->len + 1)->len;
  wz_decoder_append (self->decoder, self->raw->str, self->raw->len, self->text);
  g_string_append_c (self->text, '\0');
  g_array_append_val (self->properties, property);
  return TRUE;
}

static gboolean
scan_node (Parser *self)
{
  g_string_truncate (self->text, 0);
  g_array_set_size (self->properties, 0);
  self->n_values = 0;
  while (wz_sgf_scan_id (&self->scanner, self->id))
    while (wz_sgf_peek (&self->scanner) == '[')
      if (!scan_value (self))
        return FALSE;
  return TRUE;
}

static gboolean
start_game (Parser *self)
{
  const char *kind = find_value (self, "GM");
  const char *size = find_value (self, "SZ");
  const char *version = find_value (self, WZ_PROPERTY_VERSION);
  g_autofree char *other =
      wz_sgf_other_game (kind, find_value (self, "EV"), find_value (self, "SO"));
  gint64 width = wz_reader_default_size (self->reader);
  gint64 height = width;

  if (other != NULL)
    return wz_reader_fail_other_game (self->reader, other);
  self->says_gomoku = kind != NULL && g_ascii_strtoll (kind, NULL, 10) > 1;
  self->says_size = size != NULL && size[strspn (size, " ")] != '\0';
  if (self->says_size)
    {
      g_autofree char *plain = wz_text_fold (size);
      char *end;

      width = g_ascii_strtoll (plain, &end, 10);
      height = *end == ':' ? g_ascii_strtoll (end + 1, NULL, 10) : width;
    }
  if (version != NULL && g_ascii_strtoll (version, NULL, 10) > WZ_SGF_VERSION)
    wz_reader_note (
        self->reader,
        _ ("A newer Wuzi saved this game; what this one does not understand is kept as it is"));
  self->game = wz_reader_add_game (self->reader, width, height);
  return self->game != NULL;
}

static gboolean
add_node (Parser *self, WzStone stone, WzPoint point)
{
  Cursor *cursor = &self->cursor;

  if (!wz_reader_count_node (self->reader, cursor->depth + 1))
    return FALSE;
  *cursor = (Cursor){ wz_record_insert (self->game, cursor->node, cursor->last_child, stone, point),
                      WZ_NO_NODE, cursor->depth + 1, cursor->n_moves + (stone != WZ_EMPTY) };
  return TRUE;
}

static gboolean
add_move (Parser *self, WzStone stone, char *value, const char *source)
{
  const int size = wz_record_get_size (self->game);
  const gboolean two_letters =
      g_ascii_isalpha (*g_strstrip (value)) && g_ascii_isalpha (value[1]) && value[2] == '\0';
  WzPoint point = WZ_NO_POINT;

  if (*value == '\0' || g_ascii_strcasecmp (value, "pass") == 0 ||
      (size < 20 && g_ascii_strcasecmp (value, "tt") == 0))
    point = WZ_PASS;
  else if (two_letters)
    point = wz_sgf_point_parse (value, size);
  else if (g_ascii_strcasecmp (value, "swap") == 0 || g_ascii_strcasecmp (value, "resign") == 0)
    {
      wz_reader_note (self->reader, _ ("“%s” stands among the moves and was passed over"), value);
      return TRUE;
    }
  else if (wz_point_parse (value, size, &point))
    wz_reader_note (
        self->reader,
        _ ("The moves are written like h8, which SGF does not define; rows were counted from the bottom"));
  else
    return wz_reader_not_a_move (self->reader, place_of (self, source), self->cursor.n_moves + 1,
                                 value, strlen (value));
  if (point != WZ_NO_POINT)
    return add_node (self, stone, point);
  if (!self->says_size && !self->says_gomoku && wz_sgf_has_go_details (self->game))
    return wz_reader_fail_other_game (self->reader, C_ ("game", "Go"));
  return wz_reader_damage (self->reader, place_of (self, source),
                           _ ("Move %u, “%s”, is outside the %d×%d board"),
                           self->cursor.n_moves + 1, value, size, size);
}

/* The colour of the first move that a property holds. Gomoku Quest has two of its own. */
static WzStone
mover_of (const char *id)
{
  if (g_str_equal (id, "B") || g_str_equal (id, "QPR"))
    return WZ_BLACK;
  return g_str_equal (id, "W") || g_str_equal (id, "QSLW") ? WZ_WHITE : WZ_EMPTY;
}

static gboolean
add_moves (Parser *self, guint index)
{
  const char *source = g_array_index (self->properties, Property, index).source;
  WzStone stone = mover_of (id_at (self, index));
  char *value = value_at (self, index);

  for (char *comma; *id_at (self, index) == 'Q' && (comma = strchr (value, ',')) != NULL;
       value = comma + 1)
    {
      *comma = '\0';
      if (!add_move (self, stone, value, source))
        return FALSE;
      stone = wz_stone_other (stone);
    }
  return add_move (self, stone, value, source);
}

static void
check_setup (Parser *self, guint index)
{
  const int size = wz_record_get_size (self->game);
  const char *value = g_strstrip (value_at (self, index));
  g_autofree char *excerpt = NULL;

  if (*value == '\0' ||
      (wz_sgf_point_parse (value, size) != WZ_NO_POINT &&
       (value[2] == '\0' ||
        (value[2] == ':' && wz_sgf_point_parse (value + 3, size) != WZ_NO_POINT))))
    return;
  excerpt = wz_text_excerpt (value, strlen (value));
  wz_reader_damage (self->reader,
                    place_of (self, g_array_index (self->properties, Property, index).source),
                    _ ("The set-up stone “%s” is not on the %d×%d board"), excerpt, size, size);
}

static void
add_property (Parser *self, guint index, gboolean in_root)
{
  const char *id = id_at (self, index);
  const char *value = value_at (self, index);
  const gboolean setup = is_one_of (id, "AB AW AE ");
  WzNode node = self->cursor.node;
  const char *comment = g_str_equal (id, "C") ? wz_record_get (self->game, node, "C") : NULL;

  if (setup)
    check_setup (self, index);
  if ((setup && in_root) || (node != WZ_ROOT && self->stack->len == 1 && describes_game (id) &&
                             wz_record_get (self->game, WZ_ROOT, id) == NULL))
    node = WZ_ROOT;
  if (g_str_equal (id, WZ_PROPERTY_CURRENT))
    wz_record_set_current (self->game, node);
  else if (comment != NULL)
    {
      g_autofree char *both = g_strconcat (comment, "\n", value, NULL);

      wz_record_set (self->game, node, id, both);
    }
  else if (!describes_file (id))
    wz_record_add (self->game, node, id, value);
}

/* Some programs put a whole game's moves in one node; each becomes a node of its own. */
static gboolean
build_node (Parser *self, gboolean is_root, gboolean starts_variation)
{
  const guint count = self->properties->len;
  guint first_move = 0;

  while (first_move < count && mover_of (id_at (self, first_move)) == WZ_EMPTY)
    first_move++;
  /* An empty node matters only where it stands for a whole variation. */
  if (!is_root && first_move == count && (count > 0 || starts_variation) &&
      !add_node (self, WZ_EMPTY, WZ_NO_POINT))
    return FALSE;
  if (!is_root && first_move < count && !add_moves (self, first_move))
    return FALSE;
  for (guint i = 0; i < count; i++)
    if (mover_of (id_at (self, i)) == WZ_EMPTY)
      add_property (self, i, is_root);
    else if ((is_root || i != first_move) && !add_moves (self, i))
      return FALSE;
  return TRUE;
}

static void
close_variation (Parser *self)
{
  Cursor *cursor = &self->cursor;

  *cursor = g_array_index (self->stack, Cursor, self->stack->len - 1);
  g_array_set_size (self->stack, self->stack->len - 1);
  for (WzNode child = cursor->last_child != WZ_NO_NODE
                          ? cursor->last_child
                          : wz_record_first_child (self->game, cursor->node);
       child != WZ_NO_NODE; child = wz_record_next_sibling (self->game, child))
    cursor->last_child = child;
}

static gboolean
read_node (Parser *self, gboolean starts_variation)
{
  const gboolean is_root = self->game == NULL;
  const gboolean whole = scan_node (self);

  if (is_root && !start_game (self))
    return FALSE;
  if (build_node (self, is_root, starts_variation) || !whole)
    return whole;
  /* A bad move spoils its own variation and no other. */
  if (self->reader->error != NULL || !wz_sgf_skip_tree (&self->scanner))
    return FALSE;
  close_variation (self);
  return TRUE;
}

static gboolean
report_stray_text (Parser *self)
{
  WzSgfScanner rest = self->scanner;
  g_autofree char *excerpt = wz_text_excerpt (rest.at, rest.end - rest.at);

  while (rest.at < rest.end && g_ascii_isalnum (*rest.at))
    rest.at++;
  if (wz_sgf_peek (&rest) == -1)
    return wz_reader_cut_off (self->reader, place_of (self, self->scanner.at));
  return wz_reader_damage (self->reader, place_of (self, self->scanner.at),
                           _ ("“%s” does not belong here"), excerpt);
}

static gboolean
read_tree (Parser *self)
{
  WzSgfScanner *scanner = &self->scanner;
  gboolean just_opened = FALSE;

  self->game = NULL;
  self->cursor = (Cursor){ WZ_ROOT, WZ_NO_NODE, 0, 0 };
  g_array_set_size (self->stack, 0);
  do
    {
      const int c = wz_sgf_peek (scanner);
      WzSgfScanner ahead = *scanner;

      if (!wz_reader_step (self->reader, scanner->at - self->start, scanner->end - self->start))
        return FALSE;
      if (c == '(' || c == ')' || c == ';')
        wz_sgf_skip (scanner);
      else if (!just_opened || !wz_sgf_scan_id (&ahead, NULL))
        return report_stray_text (self);
      if (c == '(' && self->stack->len > WZ_MAX_DEPTH)
        return wz_reader_count_node (self->reader, self->stack->len);
      if (c == '(')
        g_array_append_val (self->stack, self->cursor);
      else if (c == ')')
        close_variation (self);
      else if (!read_node (self, just_opened))
        return FALSE;
      just_opened = c == '(';
    }
  while (self->stack->len > 0);
  return TRUE;
}

static void
choose_encoding (Parser *self, gboolean all_ascii)
{
  WzSgfScanner extent = self->scanner;
  const char *start = extent.at;
  const char *encoding = WZ_UTF8;

  if (!all_ascii && !self->reader->decoded)
    {
      const char *declared;

      wz_sgf_skip (&extent);
      wz_sgf_skip_tree (&extent);
      declared = wz_sgf_find_charset (start, extent.at);
      if (g_utf8_validate_len (start, extent.at - start, NULL) ||
          (declared != NULL && !g_str_equal (declared, WZ_UTF8)))
        encoding = wz_reader_choose_encoding (self->reader, start, extent.at - start, declared);
      else if (self->legacy_encoding != NULL)
        encoding = self->legacy_encoding;
      else
        encoding = self->legacy_encoding =
            wz_reader_choose_encoding (self->reader, start, extent.at - start, NULL);
    }
  self->scanner.scheme = wz_encoding_scheme (encoding);
  if (g_strcmp0 (encoding, self->encoding) == 0)
    return;
  self->encoding = encoding;
  g_clear_pointer (&self->decoder, wz_decoder_free);
  self->decoder = wz_decoder_new (encoding);
}

static void
finish_game (Parser *self)
{
  const char *name = wz_record_get (self->game, WZ_ROOT, "GN");

  if (!self->says_gomoku && wz_sgf_is_go (self->game))
    wz_reader_fail_other_game (self->reader, C_ ("game", "Go"));
  /* Renju servers name the opening rule in the game's name. */
  if (name != NULL && wz_record_get (self->game, WZ_ROOT, "RU") == NULL &&
      wz_text_matches (name, "\\b(yamaguchi|soosyrv|taraguchi|tarannikov|sakata|rif)\\b"))
    wz_record_set_rule (self->game, WZ_RULE_RENJU);
  wz_sgf_drop_own_times (self->game);
}

/* Text around the games is welcome, but moves there mean that a bracket is missing or too many. */
static gboolean
next_game (Parser *self, gboolean after_damage)
{
  const char *from = self->scanner.at;
  const char *stray;
  gboolean found;

  self->scanner.scheme = WZ_BYTES_SINGLE;
  while ((found = wz_sgf_find_game (&self->scanner, self->id)) &&
         mover_of (self->id->str) != WZ_EMPTY &&
         (after_damage || (self->game != NULL && self->says_size)))
    wz_sgf_skip (&self->scanner);
  stray = after_damage ? NULL : wz_sgf_find_move (from, self->scanner.at);
  if (stray != NULL)
    wz_reader_damage (self->reader, place_of (self, stray),
                      _ ("There are moves outside the game’s brackets"));
  else if (!found && self->game != NULL && !after_damage)
    {
      WzSgfScanner rest = { from, self->scanner.end, WZ_BYTES_SINGLE };

      if (wz_sgf_peek (&rest) == '(' && (rest.end - rest.at == 1 || rest.at[1] == ';'))
        wz_reader_cut_off (self->reader, place_of (self, rest.at));
    }
  return found;
}

static void
read_sgf (WzReader *reader)
{
  Parser parser = { .reader = reader,
                    .start = reader->data,
                    .id = g_string_new (NULL),
                    .raw = g_string_new (NULL),
                    .text = g_string_new (NULL),
                    .properties = g_array_new (FALSE, FALSE, sizeof (Property)),
                    .stack = g_array_new (FALSE, FALSE, sizeof (Cursor)) };
  gsize length = reader->length;
  gboolean all_ascii = wz_bytes_are_ascii (reader->data, length);
  g_autofree char *folded = NULL;
  gboolean whole = TRUE;

  /* Then even its brackets and names are full-width. */
  if (!wz_sgf_has_game (reader->data, length))
    {
      parser.start = folded = wz_text_fold (wz_reader_text (reader));
      length = strlen (folded);
      reader->decoded = TRUE;
      if (!wz_sgf_has_game (folded, length))
        wz_reader_add_game (reader, wz_reader_default_size (reader),
                            wz_reader_default_size (reader));
    }
  parser.scanner = (WzSgfScanner){ parser.start, parser.start + length, WZ_BYTES_SINGLE };
  while (reader->error == NULL && next_game (&parser, !whole))
    {
      choose_encoding (&parser, all_ascii);
      whole = read_tree (&parser);
      if (parser.game != NULL && reader->error == NULL)
        finish_game (&parser);
    }
  g_clear_pointer (&parser.decoder, wz_decoder_free);
  g_string_free (parser.id, TRUE);
  g_string_free (parser.raw, TRUE);
  g_string_free (parser.text, TRUE);
  g_array_unref (parser.properties);
  g_array_unref (parser.stack);
}

static WzMatchStrength
match_sgf (const WzReader *reader)
{
  return wz_sgf_has_game (reader->head, strlen (reader->head)) ||
                 wz_text_matches (reader->head, "\\A\\s*\\(\\s*;\\s*\\)\\s*\\z")
             ? WZ_MATCH_SURE
             : WZ_MATCH_NO;
}

const WzFormat wz_format_sgf = {
  .id = "sgf",
  .label = N_ ("SGF game record"),
  .extensions = { "sgf" },
  .match = match_sgf,
  .read = read_sgf,
  .keeps = WZ_HOLDS_ALL,
  .write = wz_sgf_write,
};
