/* RenjuOffline's games.xml: a "game" element for each game, with a child for each detail. */
#include "record/formats/wz-xml.h"

enum
{
  FIELD_BLACK,
  FIELD_WHITE,
  FIELD_CREATED,
  FIELD_BOARD,
  FIELD_MOVES,
  FIELD_OFFERS,
  FIELD_RULE,
  FIELD_WINNER,
  FIELD_WON_BY,
  N_FIELDS
};

static const char *const elements[N_FIELDS] = { "black", "white", "creation_time", "board", "moves",
                                                "alt5",  "rule",  "winner",        "winby" };

typedef struct
{
  WzReader *reader;
  char *fields[N_FIELDS];
  guint moves_line;
} Parser;

static const char *
field (const Parser *self, guint index)
{
  return self->fields[index] != NULL ? self->fields[index] : "";
}

static void
clear_fields (Parser *self)
{
  for (guint i = 0; i < N_FIELDS; i++)
    g_clear_pointer (&self->fields[i], g_free);
}

static WzOutcome
outcome_of (const Parser *self)
{
  const char *how = field (self, FIELD_WON_BY);
  WzOutcome outcome = wz_outcome_parse (field (self, FIELD_WINNER));

  if (wz_xml_is (how, "resign"))
    outcome.end = WZ_END_RESIGNATION;
  else if (wz_xml_is (how, "time"))
    outcome.end = WZ_END_TIME;
  else if (wz_xml_is (how, "draw"))
    outcome.result = WZ_RESULT_DRAW;
  return outcome;
}

/* The element names the opening rule, which goes beside the rule that Wuzi reads. */
static char *
describe_rule (const char *name)
{
  const gboolean gomoku = g_ascii_strncasecmp (name, "gomoku", strlen ("gomoku")) == 0;
  const char *rule = wz_rule_id (gomoku ? WZ_RULE_STANDARD : WZ_RULE_RENJU);

  return *name != '\0' ? g_strdup_printf ("%s (%s)", rule, name) : g_strdup (rule);
}

static char *
describe_date (const char *seconds)
{
  g_autoptr (GDateTime) time = NULL;
  guint64 number;

  if (g_ascii_string_to_unsigned (seconds, 10, 1, G_MAXUINT32, &number, NULL))
    time = g_date_time_new_from_unix_utc ((gint64) number);
  return time != NULL ? g_date_time_format (time, "%F") : NULL;
}

static void
add_game (const Parser *self)
{
  const char *moves = field (self, *field (self, FIELD_MOVES) != '\0' ? FIELD_MOVES : FIELD_BOARD);
  g_autofree char *offers = g_strconcat (WZ_FIFTHS_PREFIX, field (self, FIELD_OFFERS), NULL);
  g_autofree char *rule = describe_rule (field (self, FIELD_RULE));
  g_autofree char *date = describe_date (field (self, FIELD_CREATED));
  WzLine game;

  if (!wz_line_start (&game, self->reader, WZ_DEFAULT_SIZE, WZ_DEFAULT_SIZE))
    return;
  wz_line_set (&game, "PB", self->fields[FIELD_BLACK]);
  wz_line_set (&game, "PW", self->fields[FIELD_WHITE]);
  wz_line_set (&game, "DT", date);
  wz_line_set (&game, "RU", rule);
  wz_line_set (&game, "RE", wz_outcome_format (outcome_of (self)));
  wz_line_set (&game, "GC", wz_text_matches (field (self, FIELD_OFFERS), "\\w") ? offers : NULL);
  wz_xml_play_moves (&game, moves, self->moves_line);
}

static void
on_start (gpointer data, const char *element, WzAttributes attributes)
{
  if (wz_xml_is (element, "game"))
    clear_fields (data);
}

static void
on_end (gpointer data, const char *element, const char *content, guint line)
{
  Parser *self = data;

  if (wz_xml_is (element, "game"))
    add_game (self);
  for (guint i = 0; i < N_FIELDS; i++)
    if (wz_xml_is (element, elements[i]))
      {
        g_free (self->fields[i]);
        self->fields[i] = g_strstrip (g_strdup (content));
        self->moves_line = i == FIELD_MOVES || i == FIELD_BOARD ? line : self->moves_line;
      }
}

static void
read_renjuoffline (WzReader *reader)
{
  Parser parser = { .reader = reader };

  wz_xml_read (reader, "games", &(WzXmlHandlers){ on_start, on_end }, &parser);
  clear_fields (&parser);
}

static WzMatchStrength
match_renjuoffline (const WzReader *reader)
{
  return wz_text_matches (reader->head, "<games[\\s>]") &&
                 wz_text_matches (reader->head, "<game\\s*>") &&
                 wz_text_matches (reader->head, "<(creation_time|alt5|winby|board)\\s*/?>")
             ? WZ_MATCH_SURE
             : WZ_MATCH_NO;
}

const WzFormat wz_format_renjuoffline = {
  .id = "renjuoffline",
  .label = N_ ("RenjuOffline database"),
  .needs_moves = TRUE,
  .match = match_renjuoffline,
  .read = read_renjuoffline,
};
