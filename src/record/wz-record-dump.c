#include "record/wz-record-dump.h"
#include "record/wz-properties.h"
#include "record/wz-record-private.h"

#include <string.h>

G_STATIC_ASSERT (sizeof (WzNodeData) == 20);

/* A node's byte holds its stone, this flag, and how many steps up from the node before it its
 * parent is. Where that is too far, or the parent is elsewhere, the parent's number follows. */
#define STONE_MASK 0x03
#define HAS_PROPERTIES 0x04
#define STEPS_SHIFT 3
#define PARENT_FOLLOWS 31

typedef struct
{
  WzNode node;
  WzNode first_child;
  WzNode next_sibling;
} Links;

typedef struct
{
  const guint8 *at;
  const guint8 *end;
} Span;

/* A point is its index on the board, and a pass the one after the last. */
static guint
point_width (int size)
{
  return size * size <= G_MAXUINT8 ? 1 : 2;
}

static guint8 *
put_number (guint8 *out, guint32 number, guint width)
{
  for (guint i = 0; i < width; i++)
    *out++ = (guint8) (number >> 8 * i);
  return out;
}

static gboolean
take_number (Span *span, guint width, guint32 *number)
{
  if (span->end - span->at < (gssize) width)
    return FALSE;
  *number = 0;
  for (guint i = 0; i < width; i++)
    *number |= (guint32) *span->at++ << 8 * i;
  return TRUE;
}

static GVariant *
bytes_new (guint8 *data, gsize length)
{
  return g_variant_new_from_data (G_VARIANT_TYPE_BYTESTRING, data, length, TRUE, g_free, data);
}

static GVariant *
dump_shapes (const WzNodeData *nodes, guint n_nodes)
{
  /* Pages that are never written cost nothing. */
  guint8 *start = g_malloc_n (n_nodes, 1 + sizeof (WzNode));
  guint8 *out = start;

  for (WzNode node = 0; node < n_nodes; node++)
    {
      WzNode above = node - 1;
      guint steps = 0;

      for (; above > nodes[node].parent && steps < PARENT_FOLLOWS; above = nodes[above].parent)
        steps++;
      if (above != nodes[node].parent)
        steps = PARENT_FOLLOWS;
      *out++ = (guint8) (nodes[node].stone | (nodes[node].properties != 0 ? HAS_PROPERTIES : 0) |
                         steps << STEPS_SHIFT);
      if (steps == PARENT_FOLLOWS)
        out = put_number (out, nodes[node].parent, sizeof (WzNode));
    }
  return bytes_new (start, out - start);
}

static GVariant *
dump_points (const WzNodeData *nodes, guint n_nodes, int size)
{
  guint8 *start = g_malloc_n (n_nodes, point_width (size));
  guint8 *out = start;

  for (const WzNodeData *node = nodes; node < nodes + n_nodes; node++)
    if (node->stone != WZ_EMPTY)
      out = put_number (out,
                        node->point == WZ_PASS
                            ? size * size
                            : wz_point_row (node->point) * size + wz_point_column (node->point),
                        point_width (size));
  return bytes_new (start, out - start);
}

static GVariant *
dump_text (const WzRecord *self)
{
  GString *text = g_string_new (NULL);
  gsize length;

  for (WzNode node = 0; node < self->nodes->len; node++)
    if (wz_record_node (self, node)->properties != 0)
      {
        WzPropertyIter iter;
        const char *start;

        wz_property_iter_init (&iter, self, node);
        for (start = iter.rest; wz_property_iter_next (&iter);)
          continue;
        g_string_append_len (text, start, iter.rest + 1 - start);
      }
  length = text->len;
  return bytes_new ((guint8 *) g_string_free (text, FALSE), length);
}

/* As a rule all children are attached, in the order of their numbers. */
static GVariant *
dump_links (const WzNodeData *nodes, guint n_nodes)
{
  g_autofree WzNode *first = memset (g_new (WzNode, n_nodes), 0xff, n_nodes * sizeof (WzNode));
  g_autoptr (GArray) odd = g_array_new (FALSE, FALSE, sizeof (Links));

  for (WzNode node = n_nodes; node-- > 0;)
    {
      const Links links = { node, nodes[node].first_child, nodes[node].next_sibling };

      if (links.first_child != first[node] ||
          (node != WZ_ROOT && links.next_sibling != first[nodes[node].parent]))
        g_array_append_val (odd, links);
      if (node != WZ_ROOT)
        first[nodes[node].parent] = node;
    }
  return g_variant_new_fixed_array (G_VARIANT_TYPE ("(uuu)"), odd->data, odd->len, sizeof (Links));
}

GVariant *
wz_record_dump (const WzRecord *self)
{
  const WzNodeData *nodes = wz_record_node (self, WZ_ROOT);

  return g_variant_new ("(u@ay@ay@ay@a(uuu))", self->size, dump_shapes (nodes, self->nodes->len),
                        dump_points (nodes, self->nodes->len, self->size), dump_text (self),
                        dump_links (nodes, self->nodes->len));
}

/* Nothing on a little-endian machine. */
static void
swap_little_endian (WzNodeData *nodes, guint n_nodes)
{
  for (guint i = 0; G_BYTE_ORDER != G_LITTLE_ENDIAN && i < n_nodes; i++)
    nodes[i] =
        (WzNodeData){ GUINT32_TO_LE (nodes[i].parent),       GUINT32_TO_LE (nodes[i].first_child),
                      GUINT32_TO_LE (nodes[i].next_sibling), GUINT32_TO_LE (nodes[i].properties),
                      GINT16_TO_LE (nodes[i].point),         GUINT16_TO_LE (nodes[i].stone) };
}

/* Where the next list would begin, or 0 if the one at @offset is not sound. */
static guint32
skip_properties (const GByteArray *text, guint32 offset)
{
  for (guint field = 0; offset < text->len; field++)
    {
      const char *string = (const char *) text->data + offset;

      if (field % 2 == 0 && *string == '\0')
        return offset + 1;
      if (!g_utf8_validate (string, -1, NULL))
        return 0;
      offset += strlen (string) + 1;
    }
  return 0;
}

static gboolean
node_is_sound (const WzRecord *self, WzNode node, guint *n_links)
{
  const WzNodeData *data = wz_record_node (self, node);

  if (node == WZ_ROOT ? data->parent != WZ_NO_NODE || data->next_sibling != WZ_NO_NODE
                      : data->parent >= node)
    return FALSE;
  if (data->stone > WZ_WHITE || skip_properties (self->text, data->properties) == 0)
    return FALSE;
  if (data->stone == WZ_EMPTY
          ? data->point != WZ_NO_POINT
          : data->point != WZ_PASS && !wz_point_is_inside (data->point, self->size))
    return FALSE;
  /* A tree has fewer links than nodes, so counting them finds a circle of siblings. */
  for (WzNode child = data->first_child; child != WZ_NO_NODE;
       child = wz_record_next_sibling (self, child))
    if (child >= self->nodes->len || wz_record_parent (self, child) != node ||
        ++*n_links >= self->nodes->len)
      return FALSE;
  return TRUE;
}

/* The span lasts as long as @dump does. */
static Span
span_of (GVariant *dump, gsize index)
{
  g_autoptr (GVariant) child = g_variant_get_child_value (dump, index);
  const guint8 *data = g_variant_get_size (child) > 0 ? g_variant_get_data (child) : NULL;

  return data != NULL ? (Span){ data, data + g_variant_get_size (child) } : (Span){ NULL, NULL };
}

static gboolean
read_version_1 (WzRecord *self, GVariant *dump)
{
  const Span nodes = span_of (dump, 1);
  const Span text = span_of (dump, 2);

  if (nodes.at == NULL || (nodes.end - nodes.at) % sizeof (WzNodeData) != 0 || text.at == NULL ||
      text.at[0] != '\0' || text.end[-1] != '\0')
    return FALSE;
  g_array_append_vals (self->nodes, nodes.at, (nodes.end - nodes.at) / sizeof (WzNodeData));
  g_byte_array_append (g_byte_array_set_size (self->text, 0), text.at, text.end - text.at);
  swap_little_endian (wz_record_node (self, WZ_ROOT), self->nodes->len);
  return TRUE;
}

static gboolean
read_parent (const WzRecord *self, Span *shapes, guint steps, WzNode *parent)
{
  *parent = self->nodes->len - 1;
  if (steps == PARENT_FOLLOWS && !take_number (shapes, sizeof (WzNode), parent))
    return FALSE;
  for (; steps > 0 && steps < PARENT_FOLLOWS && *parent != WZ_NO_NODE; steps--)
    *parent = wz_record_parent (self, *parent);
  return self->nodes->len == 0 ? *parent == WZ_NO_NODE : *parent < self->nodes->len;
}

static gboolean
read_nodes (WzRecord *self, Span shapes, Span points)
{
  const guint32 size = self->size;
  guint32 offset = 1;

  for (guint32 shape; take_number (&shapes, 1, &shape);)
    {
      WzNodeData data = { 0, WZ_NO_NODE, WZ_NO_NODE, 0, WZ_NO_POINT, shape & STONE_MASK };
      guint32 index;

      if (!read_parent (self, &shapes, shape >> STEPS_SHIFT, &data.parent))
        return FALSE;
      if (data.stone != WZ_EMPTY && take_number (&points, point_width (self->size), &index))
        data.point = index == size * size
                         ? WZ_PASS
                         : wz_point_checked (index % size, index / size, self->size);
      if (shape & HAS_PROPERTIES)
        {
          data.properties = offset;
          offset = skip_properties (self->text, offset);
        }
      if (offset == 0)
        return FALSE;
      g_array_append_val (self->nodes, data);
    }
  return self->nodes->len > 0;
}

static gboolean
read_links (WzRecord *self, GVariant *dump)
{
  g_autoptr (GVariant) list = g_variant_get_child_value (dump, 4);
  gsize count;
  const Links *odd = g_variant_get_fixed_array (list, &count, sizeof (Links));

  for (WzNode node = self->nodes->len - 1; node > WZ_ROOT; node--)
    wz_record_attach (self, node, WZ_NO_NODE);
  for (gsize i = 0; i < count; i++)
    {
      if (odd[i].node >= self->nodes->len)
        return FALSE;
      wz_record_node (self, odd[i].node)->first_child = odd[i].first_child;
      wz_record_node (self, odd[i].node)->next_sibling = odd[i].next_sibling;
    }
  return TRUE;
}

static gboolean
read_version_2 (WzRecord *self, GVariant *dump)
{
  const Span text = span_of (dump, 3);

  if (text.at != NULL && text.end[-1] != '\0')
    return FALSE;
  if (text.at != NULL)
    g_byte_array_append (self->text, text.at, text.end - text.at);
  return read_nodes (self, span_of (dump, 1), span_of (dump, 2)) && read_links (self, dump);
}

WzRecord *
wz_record_undump (GVariant *dump)
{
  g_autoptr (WzRecord) self = NULL;
  guint32 size;
  guint n_links = 0;

  g_variant_get_child (dump, 0, "u", &size);
  if (size < WZ_MIN_SIZE || size > WZ_MAX_SIZE)
    return NULL;
  self = wz_record_new ((int) size);
  g_array_set_size (self->nodes, 0);
  if (!(g_variant_is_of_type (dump, G_VARIANT_TYPE (WZ_RECORD_DUMP_TYPE_1))
            ? read_version_1 (self, dump)
            : read_version_2 (self, dump)))
    return NULL;
  for (WzNode node = 0; node < self->nodes->len; node++)
    if (!node_is_sound (self, node, &n_links))
      return NULL;
  return g_steal_pointer (&self);
}

/* FNV-1a, a word at a time. */
static guint64
mix (guint64 sum, guint64 word)
{
  return (sum ^ word) * G_GUINT64_CONSTANT (0x100000001b3);
}

guint64
wz_record_digest (const WzRecord *self)
{
  guint64 sum = mix (G_GUINT64_CONSTANT (0xcbf29ce484222325), self->size);

  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE; node = wz_record_walk (self, node, WZ_ROOT))
    {
      const WzNodeData *data = wz_record_node (self, node);
      guint64 properties = 0;
      WzPropertyIter iter;

      sum = mix (mix (sum, (guint16) data->point), data->stone << 2 |
                                                       (data->first_child != WZ_NO_NODE) << 1 |
                                                       (data->next_sibling != WZ_NO_NODE));
      for (wz_property_iter_init (&iter, self, node); wz_property_iter_next (&iter);)
        {
          guint64 one = sum;

          for (const char *c = iter.id; c < iter.rest; c++)
            one = mix (one, (guint8) *c);
          properties += one ^ one >> 32;
        }
      sum = mix (sum, properties);
    }
  return MAX (sum, 1);
}

gsize
wz_record_get_footprint (const WzRecord *self)
{
  return self->nodes->len * sizeof (WzNodeData) + self->text->len;
}
