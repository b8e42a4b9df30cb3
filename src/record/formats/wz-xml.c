#include "record/formats/wz-xml.h"
#include "record/formats/wz-move-tokens.h"

#define CHUNK_SIZE 512

typedef struct
{
  WzReader *reader;
  const WzXmlHandlers *handlers;
  gpointer data;
  GString *content;
  guint line; /* of the root */
} Parser;

const char *
wz_xml_attribute (WzAttributes attributes, const char *name)
{
  for (guint i = 0; attributes.names[i] != NULL; i++)
    if (wz_xml_is (attributes.names[i], name))
      return attributes.values[i];
  return "";
}

gboolean
wz_xml_is (const char *element, const char *name)
{
  return g_ascii_strcasecmp (element, name) == 0;
}

void
wz_xml_play_moves (WzLine *game, const char *text, guint line)
{
  WzReader *reader = game->reader;
  g_autofree char *plain = wz_text_fold (text);
  g_auto (WzReader) trial = { .collection = wz_collection_new (), .n_nodes = reader->n_nodes };

  game->reader = &trial;
  wz_tokens_play_all (plain, game, line);
  game->reader = reader;
  reader->n_nodes = trial.n_nodes;
  if (trial.error != NULL && reader->error == NULL)
    reader->error = g_steal_pointer (&trial.error);
  if (trial.collection->damage != NULL)
    wz_reader_note (reader, _ ("Game %u was read only in part. %s"), reader->collection->games->len,
                    trial.collection->damage->message);
}

static guint
line_of (const Parser *self, GMarkupParseContext *context)
{
  int line;

  g_markup_parse_context_get_position (context, &line, NULL);
  return self->line + line - 1;
}

static void
on_start (GMarkupParseContext *context,
          const char *element,
          const char **names,
          const char **values,
          gpointer data,
          GError **error)
{
  const Parser *self = data;

  g_string_truncate (self->content, 0);
  self->handlers->start (self->data, element, (WzAttributes){ names, values });
}

static void
on_end (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  const Parser *self = data;

  self->handlers->end (self->data, element, self->content->str, line_of (self, context));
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
find_tag (const char *text, const char *opening, const char *name)
{
  g_autofree char *lower = g_strconcat (opening, name, NULL);
  g_autofree char *upper = g_ascii_strup (lower, -1);
  const char *found = strstr (text, lower);

  return found != NULL ? found : strstr (text, upper);
}

void
wz_xml_read (WzReader *reader, const char *root, const WzXmlHandlers *handlers, gpointer data)
{
  static const GMarkupParser callbacks = { on_start, on_end, on_text, NULL, NULL };
  const char *text = wz_reader_text (reader);
  const char *start = find_tag (text, "<", root);
  const char *end = find_tag (start != NULL ? start : text, "</", root);
  g_autoptr (GString) content = g_string_new (NULL);
  Parser parser = { reader, handlers, data, content, 1 };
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
}
