/* RenjuNet's database: XML tables of rules, players, tournaments and games, joined by id. */
#include "record/formats/wz-xml.h"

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
} Parser;

static void
define (Parser *self, const char *table, WzAttributes attributes, const char *value)
{
  g_hash_table_insert (self->values,
                       g_strconcat (table, " ", wz_xml_attribute (attributes, "id"), NULL),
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
define_rule (Parser *self, WzAttributes attributes)
{
  g_autoptr (WzRecord) probe = wz_record_new (WZ_DEFAULT_SIZE);
  const char *name = wz_xml_attribute (attributes, "name");
  const char category = *wz_xml_attribute (attributes, "category");

  wz_record_set (probe, WZ_ROOT, "RU", name);
  if (category == '1' && wz_record_get_rule (probe) != WZ_RULE_RENJU)
    name = wz_rule_id (WZ_RULE_RENJU);
  else if (category == '2' && wz_record_get_rule (probe) != WZ_RULE_STANDARD &&
           !wz_text_matches (name, "free-?style"))
    name = wz_rule_id (WZ_RULE_STANDARD);
  define (self, "rule", attributes, name);
}

static void
start_game (Parser *self, WzAttributes attributes)
{
  const char *score = wz_xml_attribute (attributes, "bresult");
  const char *offers = wz_xml_attribute (attributes, "alt");
  g_autofree char *comment = *offers != '\0' ? g_strconcat (WZ_FIFTHS_PREFIX, offers, NULL) : NULL;

  self->in_game = wz_line_start (&self->game, self->reader, WZ_DEFAULT_SIZE, WZ_DEFAULT_SIZE);
  if (!self->in_game)
    return;
  refer (self, "PB", "player", wz_xml_attribute (attributes, "black"));
  refer (self, "PW", "player", wz_xml_attribute (attributes, "white"));
  refer (self, "EV", "tournament", wz_xml_attribute (attributes, "tournament"));
  refer (self, "DT", "date", wz_xml_attribute (attributes, "tournament"));
  refer (self, "RU", "rule", wz_xml_attribute (attributes, "rule"));
  wz_line_set (&self->game, "RO", wz_xml_attribute (attributes, "round"));
  wz_line_set (&self->game, "SW", wz_xml_attribute (attributes, "swap"));
  wz_line_set (&self->game, "GC", comment);
  if (strchr (score, '5') != NULL)
    wz_line_set_result (&self->game, WZ_RESULT_DRAW);
  else if (*score == '0' || *score == '1')
    wz_line_set_result (&self->game, *score == '1' ? WZ_RESULT_BLACK : WZ_RESULT_WHITE);
}

static void
on_start (gpointer data, const char *element, WzAttributes attributes)
{
  Parser *self = data;

  if (wz_xml_is (element, "game"))
    start_game (self, attributes);
  else if (wz_xml_is (element, "rule"))
    define_rule (self, attributes);
  else if (wz_xml_is (element, "player"))
    {
      g_autofree char *name = g_strconcat (wz_xml_attribute (attributes, "name"), " ",
                                           wz_xml_attribute (attributes, "surname"), NULL);

      define (self, "player", attributes, name);
    }
  else if (wz_xml_is (element, "tournament"))
    {
      define (self, "tournament", attributes, wz_xml_attribute (attributes, "name"));
      define (self, "date", attributes,
              wz_xml_attribute (
                  attributes, *wz_xml_attribute (attributes, "start") != '\0' ? "start" : "year"));
    }
}

static void
on_end (gpointer data, const char *element, const char *content, guint line)
{
  Parser *self = data;

  if (self->in_game && wz_xml_is (element, "move"))
    wz_xml_play_moves (&self->game, content, line);
  else if (self->in_game && wz_xml_is (element, "info"))
    wz_line_set (&self->game, "C", content);
  else if (wz_xml_is (element, "game"))
    self->in_game = FALSE;
}

static void
read_rif (WzReader *reader)
{
  g_autoptr (GHashTable) values = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GArray) references = g_array_new (FALSE, FALSE, sizeof (Reference));
  Parser parser = { .reader = reader, .values = values, .references = references };

  wz_xml_read (reader, "database", &(WzXmlHandlers){ on_start, on_end }, &parser);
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
  .needs_moves = TRUE,
  .match = match_rif,
  .read = read_rif,
};
