/* RenjuNet's database: XML tables of rules, players, tournaments and games, joined by id. */
#include "record/formats/wz-move-tokens.h"

#define CHUNK_SIZE 512

/* A detail of a game that another table holds. Tables may come in any order, so these wait. */
typedef struct
{
  WzRecord *game;
  const char *id;
  char *key;
} Reference;

typedef struct
{
  WzReader *reader;
  GHashTable *values; /* "player 12" to the name, and so on */
  GArray *references;
  WzLine game;
  gboolean in_game;
  GString *content;
  guint line;
} Parser;

typedef struct
{
  const char **names;
  const char **values;
} Attributes;

static const char *
attribute (Attributes attributes, const char *name)
{
  for (guint i = 0; attributes.names[i] != NULL; i++)
    if (g_ascii_strcasecmp (attributes.names[i], name) == 0)
      return attributes.values[i];
  return "";
}

static gboolean
is (const char *element, const char *name)
{
  return g_ascii_strcasecmp (element, name) == 0;
}

static void
define (Parser *self, const char *table, Attributes attributes, const char *value)
{
  g_hash_table_insert (self->values, g_strconcat (table, " ", attribute (attributes, "id"), NULL),
                       g_strdup (value));
}

static void
refer (Parser *self, const char *id, const char *table, const char *key)
{
  const Reference reference = { self->game.record, id, g_strconcat (table, " ", key, NULL) };

  g_array_append_val (self->references, reference);
}

/* The rule's own name, where Wuzi reads the right rule from it. */
static void
define_rule (Parser *self, Attributes attributes)
{
  g_autoptr (WzRecord) probe = wz_record_new (WZ_DEFAULT_SIZE);
  const char *name = attribute (attributes, "name");
  const char category = *attribute (attributes, "category");

  wz_record_set (probe, WZ_ROOT, "RU", name);
  if (category == '1' && wz_record_get_rule (probe) != WZ_RULE_RENJU)
    name = wz_rule_id (WZ_RULE_RENJU);
  else if (category == '2' && wz_record_get_rule (probe) != WZ_RULE_STANDARD &&
           !wz_text_matches (name, "free-?style"))
    name = wz_rule_id (WZ_RULE_STANDARD);
  define (self, "rule", attributes, name);
}

static void
start_game (Parser *self, Attributes attributes)
{
  const char *score = attribute (attributes, "bresult");
  const char *offers = attribute (attributes, "alt");
  g_autofree char *comment = *offers != '\0' ? g_strconcat ("5A: ", offers, NULL) : NULL;

  self->in_game = wz_line_start (&self->game, self->reader, WZ_DEFAULT_SIZE, WZ_DEFAULT_SIZE);
  if (!self->in_game)
    return;
  refer (self, "PB", "player", attribute (attributes, "black"));
  refer (self, "PW", "player", attribute (attributes, "white"));
  refer (self, "EV", "tournament", attribute (attributes, "tournament"));
  refer (self, "DT", "date", attribute (attributes, "tournament"));
  refer (self, "RU", "rule", attribute (attributes, "rule"));
  wz_line_set (&self->game, "RO", attribute (attributes, "round"));
  wz_line_set (&self->game, "SW", attribute (attributes, "swap"));
  wz_line_set (&self->game, "GC", comment);
  if (strchr (score, '5') != NULL)
    wz_line_set_result (&self->game, WZ_RESULT_DRAW);
  else if (*score == '0' || *score == '1')
    wz_line_set_result (&self->game, *score == '1' ? WZ_RESULT_BLACK : WZ_RESULT_WHITE);
}

static void
on_start (GMarkupParseContext *context,
          const char *element,
          const char **names,
          const char **values,
          gpointer data,
          GError **error)
{
  Parser *self = data;
  const Attributes attributes = { names, values };

  g_string_truncate (self->content, 0);
  if (is (element, "game"))
    start_game (self, attributes);
  else if (is (element, "rule"))
    define_rule (self, attributes);
  else if (is (element, "player"))
    {
      g_autofree char *name = g_strconcat (attribute (attributes, "name"), " ",
                                           attribute (attributes, "surname"), NULL);

      define (self, "player", attributes, name);
    }
  else if (is (element, "tournament"))
    {
      define (self, "tournament", attributes, attribute (attributes, "name"));
      define (self, "date", attributes,
              attribute (attributes, *attribute (attributes, "start") != '\0' ? "start" : "year"));
    }
}

static guint
line_of (const Parser *self, GMarkupParseContext *context)
{
  int line;

  g_markup_parse_context_get_position (context, &line, NULL);
  return self->line + line - 1;
}

/* The real database has a few mistyped games among a hundred thousand. The file itself is whole,
 * so they are pointed out and do not count as damage. */
static void
read_moves (Parser *self, guint line)
{
  WzReader *reader = self->reader;
  g_autofree char *plain = wz_text_fold (self->content->str);
  g_auto (WzReader) trial = { .collection = wz_collection_new (), .n_nodes = reader->n_nodes };

  self->game.reader = &trial;
  wz_tokens_play_all (plain, &self->game, line);
  self->game.reader = reader;
  reader->n_nodes = trial.n_nodes;
  if (trial.error != NULL && reader->error == NULL)
    reader->error = g_steal_pointer (&trial.error);
  if (trial.collection->damage != NULL)
    wz_reader_note (reader, _ ("Game %u was read only in part. %s"), reader->collection->games->len,
                    trial.collection->damage->message);
}

static void
on_end (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  Parser *self = data;

  if (self->in_game && is (element, "move"))
    read_moves (self, line_of (self, context));
  else if (self->in_game && is (element, "info"))
    wz_line_set (&self->game, "C", self->content->str);
  else if (is (element, "game"))
    self->in_game = FALSE;
}

static void
on_text (GMarkupParseContext *context,
         const char *text,
         gsize length,
         gpointer data,
         GError **error)
{
  g_string_append_len (((Parser *) data)->content, text, (gssize) length);
}

static gboolean
starts_entity (const char *text)
{
  static const char *const entities[] = { "&amp;", "&lt;", "&gt;", "&quot;", "&apos;", "&#" };

  for (gsize i = 0; i < G_N_ELEMENTS (entities); i++)
    if (strncmp (text, entities[i], strlen (entities[i])) == 0)
      return TRUE;
  return FALSE;
}

/* An ampersand that XML would refuse is taken for itself. */
static gboolean
feed (Parser *self, GMarkupParseContext *context, const char *text, const char *end)
{
  for (const char *at = text; at < end && wz_reader_step (self->reader, at - text, end - text);)
    {
      gsize length = MIN (end - at, CHUNK_SIZE);
      const char *ampersand = memchr (at, '&', length);

      if (ampersand != NULL)
        length = ampersand + 1 - at;
      if (!g_markup_parse_context_parse (context, at, (gssize) length, NULL) ||
          (ampersand != NULL && !starts_entity (ampersand) &&
           !g_markup_parse_context_parse (context, "amp;", -1, NULL)))
        return wz_reader_damage (self->reader, WZ_LINE (line_of (self, context)),
                                 _ ("The XML is not well formed"));
      if (g_slist_nth ((GSList *) g_markup_parse_context_get_element_stack (context), CHUNK_SIZE) !=
          NULL)
        return wz_reader_count_node (self->reader, WZ_MAX_DEPTH + 1);
      at += length;
    }
  return TRUE;
}

static const char *
find_text (const char *text, const char *lower, const char *upper)
{
  const char *found = strstr (text, lower);

  return found != NULL ? found : strstr (text, upper);
}

static void
read_rif (WzReader *reader)
{
  static const GMarkupParser callbacks = { on_start, on_end, on_text, NULL, NULL };
  const char *text = wz_reader_text (reader);
  const char *start = find_text (text, "<database", "<DATABASE");
  const char *end = find_text (start != NULL ? start : text, "</database", "</DATABASE");
  g_autoptr (GHashTable) values = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GArray) references = g_array_new (FALSE, FALSE, sizeof (Reference));
  g_autoptr (GString) content = g_string_new (NULL);
  Parser parser = {
    .reader = reader, .values = values, .references = references, .content = content, .line = 1
  };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&callbacks, G_MARKUP_TREAT_CDATA_AS_TEXT, &parser, NULL);

  if (start == NULL)
    return;
  for (const char *c = text; c < start; c++)
    parser.line += *c == '\n';
  end = end != NULL ? strchr (end, '>') : NULL;
  if (feed (&parser, context, start, end != NULL ? end + 1 : start + strlen (start)) &&
      !g_markup_parse_context_end_parse (context, NULL))
    wz_reader_cut_off (reader, WZ_LINE (line_of (&parser, context)));
  for (guint i = 0; i < references->len; i++)
    {
      Reference *reference = &g_array_index (references, Reference, i);

      parser.game.record = reference->game;
      wz_line_set (&parser.game, reference->id, g_hash_table_lookup (values, reference->key));
      g_free (reference->key);
    }
  if (parser.in_game && parser.game.n_moves == 0)
    g_ptr_array_remove_index (reader->collection->games, reader->collection->games->len - 1);
}

static WzMatchStrength
match_rif (const WzReader *reader)
{
  return wz_text_matches (reader->head, "<database[\\s>]") ? WZ_MATCH_SURE : WZ_MATCH_NO;
}

const WzFormat wz_format_rif = {
  .id = "rif",
  .label = N_ ("RenjuNet database"),
  .extensions = { "rif", "xml", "gz" },
  .match = match_rif,
  .read = read_rif,
};
