#include "record/formats/wz-sgf.h"

#define LINE_LENGTH 72

typedef struct
{
  GString *out;
  const WzRecord *game;
  WzNode current; /* or WZ_NO_NODE where it goes without saying */
  gsize line_start;
} Writer;

static void
write_value (GString *out, const char *value)
{
  g_string_append_c (out, '[');
  for (const char *c = value; *c != '\0'; c++)
    {
      /* A bare ";B[" in a text is how a lost bracket is noticed on reading. */
      if (*c == ']' || *c == '\\' || (*c == '[' && c - value >= 2 && c[-2] == ';'))
        g_string_append_c (out, '\\');
      g_string_append_c (out, *c);
    }
  g_string_append_c (out, ']');
}

/* SGF allows a name once in a node, so its values are brought together. */
static void
write_properties (const Writer *self, WzNode node)
{
  g_autoptr (GPtrArray) written = g_ptr_array_new ();
  WzPropertyIter iter;

  for (wz_property_iter_init (&iter, self->game, node); wz_property_iter_next (&iter);)
    {
      if (g_ptr_array_find_with_equal_func (written, iter.id, g_str_equal, NULL))
        continue;
      g_ptr_array_add (written, (gpointer) iter.id);
      write_value (g_string_append (self->out, iter.id), iter.value);
      for (WzPropertyIter later = iter; wz_property_iter_next (&later);)
        if (g_str_equal (later.id, iter.id))
          write_value (self->out, later.value);
    }
}

static void
write_node (Writer *self, WzNode node)
{
  const WzPoint point = wz_record_point (self->game, node);
  const int size = wz_record_get_size (self->game);

  g_string_append_c (self->out, ';');
  if (node == WZ_ROOT)
    g_string_append_printf (self->out, "FF[4]GM[4]CA[UTF-8]AP[Wuzi:%s]SZ[%d]%s[%d]", WZ_VERSION,
                            size, WZ_PROPERTY_VERSION, WZ_SGF_VERSION);
  if (point != WZ_NO_POINT)
    {
      g_string_append_c (self->out, wz_record_stone (self->game, node) == WZ_BLACK ? 'B' : 'W');
      write_value (self->out, point == WZ_PASS ? "" : wz_sgf_point_format (point, size).text);
    }
  if (wz_record_has_properties (self->game, node))
    write_properties (self, node);
  if (node == self->current)
    g_string_append (self->out, WZ_PROPERTY_CURRENT "[]");
}

static gboolean
is_variation (const WzRecord *game, WzNode node)
{
  return node == WZ_ROOT ||
         wz_record_next_sibling (
             game, wz_record_first_child (game, wz_record_parent (game, node))) != WZ_NO_NODE;
}

gboolean
wz_sgf_write (GString *out, const WzRecord *game, gboolean one_of_many, GError **error)
{
  Writer writer = { out, game, wz_record_get_current (game), out->len };

  if (writer.current == wz_record_line_end (game, WZ_ROOT))
    writer.current = WZ_NO_NODE;
  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE;)
    {
      const WzNode next = wz_record_walk (game, node, WZ_ROOT);
      const WzNode stop = next != WZ_NO_NODE ? wz_record_parent (game, next) : WZ_NO_NODE;

      if (out->len - writer.line_start > LINE_LENGTH)
        writer.line_start = g_string_append_c (out, '\n')->len;
      if (is_variation (game, node))
        g_string_append_c (out, '(');
      write_node (&writer, node);
      for (; node != stop; node = wz_record_parent (game, node))
        if (is_variation (game, node))
          g_string_append_c (out, ')');
      node = next;
    }
  g_string_append_c (out, '\n');
  return TRUE;
}
