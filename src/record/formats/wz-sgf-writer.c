#include "record/formats/wz-sgf.h"

#define LINE_LENGTH 72

typedef struct
{
  GString *out;
  const WzRecord *game;
  WzNode current; /* or WZ_NO_NODE where it goes without saying */
  gsize line_start;
} Writer;

/* In a value of two parts, only the colon between them goes without an escape. */
static void
write_value (GString *out, const char *id, const char *value)
{
  const char *divide =
      g_str_equal (id, "LB") || g_str_equal (id, "FG") ? strchr (value, ':') : NULL;

  g_string_append_c (out, '[');
  for (const char *c = value; *c != '\0'; c++)
    {
      const gsize plain = strcspn (c, "[]\\:");

      g_string_append_len (out, c, (gssize) plain);
      c += plain;
      if (*c == '\0')
        break;
      /* A bare ";B[" in a text is how a lost bracket is noticed on reading. */
      if (*c == ']' || *c == '\\' || (*c == '[' && c - value >= 2 && c[-2] == ';') ||
          (*c == ':' && divide != NULL && c > divide))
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
      write_value (g_string_append (self->out, iter.id), iter.id, iter.value);
      for (WzPropertyIter later = iter; wz_property_iter_next (&later);)
        if (g_str_equal (later.id, iter.id))
          write_value (self->out, later.id, later.value);
    }
}

typedef struct
{
  char *main;
  char *overtime;
} Times;

static void
times_clear (Times *times)
{
  g_free (times->main);
  g_free (times->overtime);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Times, times_clear)

/* "600", "300+5" or "30/move", in the words that Go servers use. */
static Times
times_of (const WzRecord *game)
{
  const char *control = wz_record_get (game, WZ_ROOT, WZ_PROPERTY_CLOCK);
  g_autofree char *base = NULL;
  g_autofree char *increment = NULL;

  if (control == NULL ||
      (base = wz_text_find (control, "\\A([\\d.]+)(\\+[\\d.]+|/move)?\\z")) == NULL)
    return (Times){ NULL, NULL };
  if (g_str_has_suffix (control, "/move"))
    return (Times){ g_strdup ("0"), g_strconcat (base, " simple", NULL) };
  increment = wz_text_find (control, "\\+(.+)");
  return (Times){ g_steal_pointer (&base),
                  increment != NULL ? g_strconcat (increment, " fischer", NULL) : NULL };
}

void
wz_sgf_drop_own_times (WzRecord *game)
{
  g_auto (Times) times = times_of (game);

  if (times.main == NULL || g_strcmp0 (times.main, wz_record_get (game, WZ_ROOT, "TM")) != 0 ||
      g_strcmp0 (times.overtime, wz_record_get (game, WZ_ROOT, "OT")) != 0)
    return;
  wz_record_set (game, WZ_ROOT, "TM", NULL);
  wz_record_set (game, WZ_ROOT, "OT", NULL);
}

static void
write_header (const Writer *self)
{
  g_auto (Times) times = times_of (self->game);

  g_string_append_printf (self->out, "FF[4]GM[4]CA[UTF-8]AP[Wuzi:%s]SZ[%d]%s[%d]", WZ_VERSION,
                          wz_record_get_size (self->game), WZ_PROPERTY_VERSION, WZ_SGF_VERSION);
  if (times.main == NULL || wz_record_get (self->game, WZ_ROOT, "TM") != NULL ||
      wz_record_get (self->game, WZ_ROOT, "OT") != NULL)
    return;
  g_string_append_printf (self->out, "TM[%s]", times.main);
  if (times.overtime != NULL)
    g_string_append_printf (self->out, "OT[%s]", times.overtime);
}

static void
write_node (Writer *self, WzNode node)
{
  const WzPoint point = wz_record_point (self->game, node);
  const int size = wz_record_get_size (self->game);

  g_string_append_c (self->out, ';');
  if (node == WZ_ROOT)
    write_header (self);
  if (point != WZ_NO_POINT)
    {
      g_string_append_c (self->out, wz_record_stone (self->game, node) == WZ_BLACK ? 'B' : 'W');
      write_value (self->out, "", point == WZ_PASS ? "" : wz_sgf_point_format (point, size).text);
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
  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE && out->len <= WZ_MAX_FILE_SIZE;)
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
