/* Collections of problems in JSON, as lfz084's Renju site writes them: an object with "puzzles"
 * and "defaultSettings", or in its older files a list of positions. */
#include "record/formats/wz-move-tokens.h"
#include "record/wz-problem.h"

#include <json-glib/json-glib.h>

/* The site names points as on this board, and a smaller one is its top left corner. */
#define SITE_SIZE 15
#define MAX_NESTING 32

/* Remarks and a forum's fence before the JSON. */
#define PREAMBLE "\\A(?:\\s*+(?:```|//|#).*+)*+\\s*+"

/* A mode is a family, times 32, plus a number within it. */
#define MODES_PER_FAMILY 32
enum
{
  FAMILY_FOURS = 1,
  FAMILY_THREATS = 2,
  FAMILY_FREE = 3,
  FAMILY_STONES = 5,
  FAMILY_PICK = 6,
};

typedef struct
{
  WzReader *reader;
  JsonObject *defaults; /* may be NULL */
  JsonObject *entry;
  WzLine game;
  char *cover; /* a cover's text, for the problem that follows it */
} Parser;

static JsonNode *
find_member (JsonObject *object, const char *name)
{
  JsonNode *node = object != NULL ? json_object_get_member (object, name) : NULL;

  return node != NULL && !JSON_NODE_HOLDS_NULL (node) ? node : NULL;
}

static JsonNode *
setting (const Parser *self, const char *name)
{
  JsonNode *own = find_member (self->entry, name);

  return own != NULL ? own : find_member (self->defaults, name);
}

static const char *
text_of (JsonNode *node)
{
  return node != NULL && json_node_get_value_type (node) == G_TYPE_STRING
             ? json_node_get_string (node)
             : NULL;
}

static gboolean
report (const Parser *self, const char *name)
{
  return wz_reader_damage (self->reader, WZ_LINE (0), _ ("Problem %u: its “%s” is not understood"),
                           self->reader->collection->games->len + (self->game.record == NULL),
                           name);
}

/* Leaves @number as it is if the setting is missing. Hand-edited files put numbers in quotes. */
static gboolean
read_number (const Parser *self, const char *name, gint64 *number)
{
  JsonNode *node = setting (self, name);

  if (node == NULL)
    return TRUE;
  if (text_of (node) != NULL)
    return g_ascii_string_to_signed (text_of (node), 10, 0, G_MAXINT, number, NULL) ||
           report (self, name);
  if (!JSON_NODE_HOLDS_VALUE (node) || json_node_get_double (node) < 0 ||
      json_node_get_double (node) > G_MAXINT ||
      json_node_get_double (node) != (double) json_node_get_int (node))
    return report (self, name);
  *number = json_node_get_int (node);
  return TRUE;
}

/* The points of "H8I9", where "A0" is a pass; NULL if the text holds anything else. */
static GArray *
parse_points (const char *text, int size)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *plain = wz_text_fold (valid);
  g_autoptr (GArray) tokens = g_array_new (FALSE, FALSE, sizeof (WzToken));
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (WzPoint));

  wz_tokens_scan (tokens, plain, plain + strlen (plain), 0);
  for (guint i = 0; i < tokens->len; i++)
    {
      const WzToken *token = &g_array_index (tokens, WzToken, i);
      const WzPoint point =
          token->value == 0
              ? WZ_PASS
              : wz_point_checked (token->column, token->value - 1 - (SITE_SIZE - size), size);

      if (token->kind != WZ_TOKEN_MOVE || point == WZ_NO_POINT)
        return NULL;
      g_array_append_val (points, point);
    }
  return g_steal_pointer (&points);
}

/* Splits "E12,A" and returns what follows the comma; NULL unless it has that form. */
static const char *
parse_labelled (const char *text, int size, WzPoint *point)
{
  const char *comma = text != NULL ? strchr (text, ',') : NULL;
  g_autofree char *name = comma != NULL ? g_strndup (text, comma - text) : NULL;
  g_autoptr (GArray) points = name != NULL ? parse_points (name, size) : NULL;

  if (points == NULL || points->len != 1)
    return NULL;
  *point = g_array_index (points, WzPoint, 0);
  return *point != WZ_PASS ? comma + 1 : NULL;
}

static GArray *
read_points (const Parser *self, const char *name)
{
  JsonNode *node = setting (self, name);
  const char *text = node != NULL ? text_of (node) : "";
  GArray *points = text != NULL ? parse_points (text, self->game.board.size) : NULL;

  if (points == NULL)
    report (self, name);
  return points;
}

static gboolean
place (WzLine *game, WzPoint point, WzStone stone)
{
  if (point == WZ_PASS || wz_board_get (&game->board, point) == stone)
    return TRUE;
  if (wz_board_get (&game->board, point) != WZ_EMPTY)
    return FALSE;
  wz_board_set (&game->board, point, stone);
  wz_record_add (game->record, WZ_ROOT, stone == WZ_BLACK ? "AB" : "AW",
                 wz_sgf_point_format (point, game->board.size).text);
  return TRUE;
}

/* With WZ_EMPTY for @stone, the colours alternate from Black. */
static gboolean
read_stones (Parser *self, const char *name, WzStone stone)
{
  g_autoptr (GArray) points = read_points (self, name);

  for (guint i = 0; points != NULL && i < points->len; i++)
    if (!place (&self->game, g_array_index (points, WzPoint, i),
                stone != WZ_EMPTY ? stone : (WzStone) (WZ_BLACK + i % 2)))
      return report (self, name);
  return points != NULL;
}

static void
read_answers (Parser *self)
{
  g_autoptr (GArray) points = read_points (self, "options");

  for (guint i = 0; points != NULL && i < points->len; i++)
    if (g_array_index (points, WzPoint, i) != WZ_PASS)
      wz_record_add (
          self->game.record, WZ_ROOT, WZ_PROPERTY_ANSWER,
          wz_sgf_point_format (g_array_index (points, WzPoint, i), self->game.board.size).text);
}

static gboolean
read_labels (Parser *self)
{
  const int size = self->game.board.size;
  JsonNode *node = setting (self, "labels");

  if (node == NULL || g_strcmp0 (text_of (node), "") == 0)
    return TRUE;
  if (!JSON_NODE_HOLDS_ARRAY (node))
    return report (self, "labels");
  for (guint i = 0; i < json_array_get_length (json_node_get_array (node)); i++)
    {
      WzPoint point;
      const char *text = parse_labelled (
          text_of (json_array_get_element (json_node_get_array (node), i)), size, &point);
      g_autofree char *valid = text != NULL ? g_utf8_make_valid (text, -1) : NULL;
      g_autofree char *label = NULL;

      if (valid == NULL)
        return report (self, "labels");
      label = g_strconcat (wz_sgf_point_format (point, size).text, ":", valid, NULL);
      wz_record_add (self->game.record, WZ_ROOT, "LB", label);
    }
  return TRUE;
}

/* The site shows its texts as HTML, and authors use that for line breaks and links. */
static char *
dup_plain_text (JsonNode *node)
{
  g_autofree char *valid = g_utf8_make_valid (text_of (node) != NULL ? text_of (node) : "", -1);
  g_autoptr (GRegex) breaks = wz_text_regex ("\\r\\n?|<br ?/?>");
  g_autoptr (GRegex) links = wz_text_regex ("</?a(?: [^<>]{0,500})?>");
  g_autofree char *lines = g_regex_replace_literal (breaks, valid, -1, 0, "\n", 0, NULL);

  return g_strstrip (g_regex_replace_literal (links, lines, -1, 0, "", 0, NULL));
}

static void
read_texts (Parser *self)
{
  g_autofree char *collection = dup_plain_text (find_member (self->defaults, "title"));
  g_autofree char *title = dup_plain_text (find_member (self->entry, "title"));
  g_autofree char *comment = dup_plain_text (setting (self, "comment"));
  g_autofree char *cover = g_steal_pointer (&self->cover);
  g_autofree char *numbered =
      g_strdup_printf ("%s %u", collection, self->reader->collection->games->len);

  wz_line_set (&self->game, "GN", *title != '\0' || *collection == '\0' ? title : numbered);
  wz_line_set (&self->game, "EV", collection);
  wz_line_set (&self->game, "GC", cover);
  wz_line_set (&self->game, "C", comment);
}

static WzTask
task_of (gint64 mode)
{
  const int number = (int) (mode % MODES_PER_FAMILY);

  switch (mode / MODES_PER_FAMILY)
    {
    case FAMILY_FOURS:
      return (WzTask){ WZ_TASK_WIN_BY_FOURS, 0 };
    case FAMILY_THREATS:
      return (WzTask){ number > 0 ? WZ_TASK_WIN_IN_THREATS : WZ_TASK_WIN_BY_THREATS, number };
    case FAMILY_FREE:
      return (WzTask){ WZ_TASK_WIN, 0 };
    case FAMILY_STONES:
      return (WzTask){ number > 0 ? WZ_TASK_WIN_IN_STONES : WZ_TASK_WIN, number };
    case FAMILY_PICK:
      /* The kinds are in the site's order, where 0 and 1 both leave it to the text. */
      if (WZ_TASK_PICK + number <= WZ_N_TASKS)
        return (WzTask){ (WzTaskKind) (WZ_TASK_PICK + MAX (number - 1, 0)), 0 };
      return (WzTask){ WZ_TASK_PICK, 0 };
    default:
      return (WzTask){ WZ_TASK_NONE, 0 };
    }
}

static void
read_entry (Parser *self)
{
  gint64 mode = 0;
  gint64 size = SITE_SIZE;
  gint64 rule = 2;
  gint64 side = 0;
  gint64 level = 0;
  g_autofree char *grade = NULL;

  if (!read_number (self, "mode", &mode))
    return;
  if (mode == 0)
    {
      g_free (self->cover);
      self->cover = dup_plain_text (find_member (self->entry, "comment"));
      return;
    }
  if (!read_number (self, "size", &size) || !wz_line_start (&self->game, self->reader, size, size))
    return;
  if (size > SITE_SIZE)
    report (self, "size");
  if (read_number (self, "rule", &rule) && rule > 2)
    report (self, "rule");
  if (read_number (self, "side", &side) && side > 2)
    report (self, "side");
  if (rule == 0)
    wz_record_set_rule (self->game.record, WZ_RULE_FREESTYLE);
  else
    wz_record_set_rule (self->game.record, rule == 1 ? WZ_RULE_STANDARD : WZ_RULE_RENJU);
  wz_record_set_task (self->game.record, task_of (mode));
  if (task_of (mode).kind == WZ_TASK_NONE)
    wz_reader_note (self->reader, _ ("Problem %u: its “%s” is not understood"),
                    self->reader->collection->games->len, "mode");
  if (read_number (self, "level", &level) && level > 0)
    grade = g_strdup_printf ("%" G_GINT64_FORMAT, level);
  wz_line_set (&self->game, WZ_PROPERTY_LEVEL, grade);
  if (side != 0)
    wz_line_set (&self->game, "PL", side == 1 ? "B" : "W");
  read_texts (self);
  if (read_stones (self, "stones", WZ_EMPTY) && read_stones (self, "blackStones", WZ_BLACK) &&
      read_stones (self, "whiteStones", WZ_WHITE) && read_labels (self))
    read_answers (self);
}

/* ["H8,1", "I9,2"] */
static void
read_position (Parser *self, JsonArray *stones)
{
  if (!wz_line_start (&self->game, self->reader, SITE_SIZE, SITE_SIZE))
    return;
  wz_record_set_task (self->game.record, (WzTask){ WZ_TASK_WIN, 0 });
  for (guint i = 0; i < json_array_get_length (stones); i++)
    {
      WzPoint point;
      const char *colour =
          parse_labelled (text_of (json_array_get_element (stones, i)), SITE_SIZE, &point);

      if (colour == NULL || !wz_text_matches (colour, "\\A *[12] *\\z") ||
          !place (&self->game, point, strchr (colour, '1') != NULL ? WZ_BLACK : WZ_WHITE))
        {
          report (self, "stones");
          return;
        }
    }
}

static void
read_entries (Parser *self, JsonArray *entries)
{
  const guint count = json_array_get_length (entries);

  for (guint i = 0; i < count && wz_reader_step (self->reader, i, count); i++)
    {
      JsonNode *entry = json_array_get_element (entries, i);

      self->game.record = NULL;
      self->entry = JSON_NODE_HOLDS_OBJECT (entry) ? json_node_get_object (entry) : NULL;
      if (self->entry != NULL)
        read_entry (self);
      else if (JSON_NODE_HOLDS_ARRAY (entry))
        read_position (self, json_node_get_array (entry));
      else
        report (self, "puzzles");
    }
  g_free (self->cover);
}

/* The JSON parser recurses without a limit of its own. It also takes single quotes and comments,
 * which JSON has not, and which would hide brackets from this count. */
static gboolean
is_shallow_json (const char *text)
{
  gboolean quoted = FALSE;
  int depth = 0;

  for (const char *c = text; *c != '\0' && depth >= 0 && depth <= MAX_NESTING; c++)
    if (*c == '\\' && c[1] != '\0')
      c++;
    else if (*c == '"')
      quoted = !quoted;
    else if (!quoted && strchr ("'/#", *c) != NULL)
      return FALSE;
    else if (!quoted)
      depth += (*c == '[' || *c == '{') - (*c == ']' || *c == '}');
  return depth >= 0 && depth <= MAX_NESTING;
}

/* The preamble becomes blanks, so that lines keep their numbers. */
static char *
dup_json (const char *text)
{
  g_autofree char *preamble = wz_text_find (text, "(" PREAMBLE ")");
  char *json = g_strchomp (g_strdup (text));

  for (gsize i = 0; preamble != NULL && preamble[i] != '\0' && json[i] != '\0'; i++)
    json[i] = json[i] == '\n' ? '\n' : ' ';
  if (g_str_has_suffix (json, "```"))
    json[strlen (json) - strlen ("```")] = '\0';
  return json;
}

static void
on_error (JsonParser *json, const GError *error, WzReader *reader)
{
  wz_reader_damage (reader, WZ_LINE (json_parser_get_current_line (json)),
                    _ ("The JSON is not well formed"));
}

static void
read_problems (WzReader *reader)
{
  g_autofree char *text = dup_json (wz_reader_text (reader));
  g_autoptr (JsonParser) json = json_parser_new ();
  Parser parser = { .reader = reader };
  JsonNode *entries;

  g_signal_connect (json, "error", G_CALLBACK (on_error), reader);
  if (!is_shallow_json (text) || !json_parser_load_from_data (json, text, -1, NULL))
    {
      wz_reader_damage (reader, WZ_LINE (0), _ ("The JSON is not well formed"));
      return;
    }
  entries = json_parser_get_root (json);
  if (entries != NULL && JSON_NODE_HOLDS_OBJECT (entries))
    {
      JsonNode *defaults = find_member (json_node_get_object (entries), "defaultSettings");

      if (defaults != NULL && JSON_NODE_HOLDS_OBJECT (defaults))
        parser.defaults = json_node_get_object (defaults);
      entries = find_member (json_node_get_object (entries), "puzzles");
    }
  if (entries != NULL && JSON_NODE_HOLDS_ARRAY (entries))
    read_entries (&parser, json_node_get_array (entries));
}

static WzMatchStrength
match_problems (const WzReader *reader)
{
  return wz_text_matches (reader->head,
                          PREAMBLE "(\\{(?s:.*?)\"(puzzles\"\\s*:\\s*\\[|defaultSettings\"\\s*:)|"
                                   "\\[\\s*+\\[\\s*+\"[a-o]\\d\\d?, ?[12]\")")
             ? WZ_MATCH_SURE
             : WZ_MATCH_NO;
}

const WzFormat wz_format_problems = {
  .id = "problems",
  .label = N_ ("Collection of problems"),
  .extensions = { "json" },
  .match = match_problems,
  .read = read_problems,
};
