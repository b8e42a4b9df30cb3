#include "record/formats/wz-lib.h"

#define HEADER WZ_LIB_MAGIC "\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"

/* A written node whose children are still to come. Whether a node has a child or a sibling shows
 * only later, so its flags are mended then. */
typedef struct
{
  WzNode node;
  gsize flags;      /* where its flags are in the output */
  gsize last_child; /* the same for its latest child, or 0 */
  WzStone to_move;
  gboolean labelled[WZ_DEFAULT_SIZE * WZ_DEFAULT_SIZE]; /* the labels that children have carried */
} Parent;

typedef struct
{
  GString *out;
  const WzRecord *game;
  const char *encoding;
  GArray *parents;
  WzNode current;
} Writer;

static gboolean *
labelled (Parent *parent, WzPoint point)
{
  return &parent->labelled[wz_point_row (point) * WZ_DEFAULT_SIZE + wz_point_column (point)];
}

static const char *
choose_encoding (const WzRecord *game)
{
  g_autoptr (GString) all = g_string_new (NULL);
  WzPropertyIter iter;

  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE; node = wz_record_walk (game, node, WZ_ROOT))
    for (wz_property_iter_init (&iter, game, node); wz_property_iter_next (&iter);)
      {
        const char *text = g_str_equal (iter.id, "C") ? iter.value : NULL;

        if (g_str_equal (iter.id, "LB") && strchr (iter.value, ':') != NULL)
          text = strchr (iter.value, ':') + 1;
        if (text != NULL && !wz_bytes_are_ascii (text, strlen (text)))
          g_string_append_c (g_string_append (all, text), '\n');
      }
  return wz_encoding_choose (all->str);
}

static void
write_text (Writer *self, const char *text)
{
  g_autofree char *encoded =
      wz_bytes_are_ascii (text, strlen (text)) ? NULL : wz_encoding_encode (self->encoding, text);
  const char *bytes = encoded != NULL ? encoded : text;

  g_string_append_len (g_string_append (self->out, bytes), "\0", 2 - (gssize) (strlen (bytes) % 2));
}

/* The first line becomes the title, where the reader can tell it from the rest again. */
static void
write_comment (Writer *self, const char *comment)
{
  g_autoptr (GString) text = g_string_new (comment);
  char *line_end = strchr (text->str, '\n');

  if (line_end != NULL && line_end > text->str && line_end[1] != '\0')
    *line_end = WZ_LIB_TITLE_END;
  else if (line_end != NULL)
    g_string_prepend_c (text, WZ_LIB_TITLE_END);
  g_string_replace (text, "\n", "\r\n", 0);
  write_text (self, text->str);
}

static WzPoint
label_point (const WzPropertyIter *iter)
{
  const WzPoint point = g_str_equal (iter->id, "LB")
                            ? wz_sgf_point_parse (iter->value, WZ_DEFAULT_SIZE)
                            : WZ_NO_POINT;

  return point != WZ_NO_POINT && iter->value[2] == ':' ? point : WZ_NO_POINT;
}

static const char *
take_label (const Writer *self, Parent *parent, WzPoint point)
{
  WzPropertyIter iter;

  if (point < 0 || parent->node == WZ_NO_NODE || *labelled (parent, point))
    return NULL;
  for (wz_property_iter_init (&iter, self->game, parent->node); wz_property_iter_next (&iter);)
    if (label_point (&iter) == point)
      {
        *labelled (parent, point) = TRUE;
        return iter.value + 3;
      }
  return NULL;
}

/* @node is whose comment it carries, or WZ_NO_NODE. Returns where its flags are. */
static gsize
write_node (Writer *self, Parent *parent, WzPoint point, WzNode node, guint flags)
{
  GString *out = self->out;
  const char *label = parent != NULL ? take_label (self, parent, point) : NULL;
  const char *comment = node != WZ_NO_NODE ? wz_record_get (self->game, node, "C") : NULL;
  const gsize at = out->len + 1;

  if (parent != NULL)
    {
      out->str[parent->flags] &= (char) ~WZ_LIB_LEAF;
      if (parent->last_child != 0)
        out->str[parent->last_child] |= (char) WZ_LIB_SIBLING;
      parent->last_child = at;
    }
  flags |=
      WZ_LIB_LEAF | (label != NULL ? WZ_LIB_EXTENSION : 0) | (comment != NULL ? WZ_LIB_COMMENT : 0);
  if (node != WZ_NO_NODE)
    flags |= (node == self->current ? WZ_LIB_START : 0) |
             (wz_record_get (self->game, node, "HO") != NULL ? WZ_LIB_MARKED : 0);
  g_string_append_c (out, point < 0 ? 0
                                    : (char) (16 * (WZ_DEFAULT_SIZE - 1 - wz_point_row (point)) +
                                              wz_point_column (point) + 1));
  g_string_append_c (out, (char) flags);
  if (label != NULL)
    g_string_append_c (g_string_append_c (out, 0), WZ_LIB_BOARD_TEXT);
  if (comment != NULL)
    write_comment (self, comment);
  if (label != NULL)
    write_text (self, label);
  return at;
}

static Parent *
top (const Writer *self)
{
  return &g_array_index (self->parents, Parent, self->parents->len - 1);
}

static void
push (Writer *self, WzNode node, gsize flags, WzStone to_move)
{
  const Parent parent = { .node = node, .flags = flags, .to_move = to_move };

  g_array_append_val (self->parents, parent);
}

/* The labels that no child's move carried become children that are no moves. */
static void
pop (Writer *self)
{
  Parent *parent = top (self);
  WzPropertyIter iter;

  if (parent->node != WZ_NO_NODE)
    for (wz_property_iter_init (&iter, self->game, parent->node); wz_property_iter_next (&iter);)
      if (label_point (&iter) != WZ_NO_POINT && !*labelled (parent, label_point (&iter)))
        write_node (self, parent, label_point (&iter), WZ_NO_NODE, WZ_LIB_NO_MOVE);
  g_array_set_size (self->parents, self->parents->len - 1);
}

/* A record's node becomes any number of moves. The last of them carries its texts. */
static gboolean
write_moves (Writer *self, WzNode node, GArray *moves, GError **error)
{
  WzStone to_move = self->parents->len > 0 ? top (self)->to_move : WZ_BLACK;

  if (!wz_format_spell_node (self->game, node, &to_move, g_array_set_size (moves, 0), error))
    return FALSE;
  if (node == WZ_ROOT)
    {
      const WzNode owner = moves->len == 0 ? node : WZ_NO_NODE;

      push (self, owner, write_node (self, NULL, WZ_PASS, owner, 0), WZ_BLACK);
    }
  for (guint i = 0; i < moves->len; i++)
    {
      const WzNode owner = i + 1 == moves->len ? node : WZ_NO_NODE;

      push (self, owner, write_node (self, top (self), g_array_index (moves, WzPoint, i), owner, 0),
            to_move);
    }
  return TRUE;
}

gboolean
wz_lib_write (GString *out, const WzRecord *game, gboolean one_of_many, GError **error)
{
  g_autoptr (GArray) parents = g_array_new (FALSE, FALSE, sizeof (Parent));
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (WzPoint));
  g_autoptr (GArray) heights =
      g_array_new (FALSE, FALSE, sizeof (guint)); /* of parents, before each node of the path */
  Writer writer = { out, game, choose_encoding (game), parents, wz_record_get_current (game) };

  if (writer.current == wz_record_line_end (game, WZ_ROOT))
    writer.current = WZ_NO_NODE;
  g_string_append_len (out, HEADER, WZ_LIB_HEADER_SIZE);
  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE;)
    {
      const WzNode next = wz_record_walk (game, node, WZ_ROOT);
      const WzNode stop = next != WZ_NO_NODE ? wz_record_parent (game, next) : WZ_NO_NODE;

      g_array_append_val (heights, parents->len);
      if (!write_moves (&writer, node, moves, error))
        return FALSE;
      for (; node != stop; node = wz_record_parent (game, node))
        {
          while (parents->len > g_array_index (heights, guint, heights->len - 1))
            pop (&writer);
          g_array_set_size (heights, heights->len - 1);
        }
      node = next;
    }
  return TRUE;
}
