#include "record/wz-record-dump.h"
#include "record/wz-record-private.h"

#include <string.h>

G_STATIC_ASSERT (sizeof (WzNodeData) == 20);

/* Its own inverse, and nothing on a little-endian machine. */
static void
swap_little_endian (WzNodeData *nodes, guint n_nodes)
{
  for (guint i = 0; G_BYTE_ORDER != G_LITTLE_ENDIAN && i < n_nodes; i++)
    nodes[i] =
        (WzNodeData){ GUINT32_TO_LE (nodes[i].parent),       GUINT32_TO_LE (nodes[i].first_child),
                      GUINT32_TO_LE (nodes[i].next_sibling), GUINT32_TO_LE (nodes[i].properties),
                      GINT16_TO_LE (nodes[i].point),         GUINT16_TO_LE (nodes[i].stone) };
}

GVariant *
wz_record_dump (const WzRecord *self)
{
  const gsize length = self->nodes->len * sizeof (WzNodeData);
  WzNodeData *nodes = g_memdup2 (self->nodes->data, length);

  swap_little_endian (nodes, self->nodes->len);
  return g_variant_new (
      "(u@ay@ay)", self->size,
      g_variant_new_from_data (G_VARIANT_TYPE_BYTESTRING, nodes, length, TRUE, g_free, nodes),
      g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, self->text->data, self->text->len, 1));
}

static gboolean
properties_are_sound (const GByteArray *text, gsize offset)
{
  for (guint field = 0; offset < text->len; field++)
    {
      const char *string = (const char *) text->data + offset;

      if (field % 2 == 0 && *string == '\0')
        return TRUE;
      if (!g_utf8_validate (string, -1, NULL))
        return FALSE;
      offset += strlen (string) + 1;
    }
  return FALSE;
}

static gboolean
node_is_sound (const WzRecord *self, WzNode node, guint *n_links)
{
  const WzNodeData *data = wz_record_node (self, node);

  if (node == WZ_ROOT ? data->parent != WZ_NO_NODE || data->next_sibling != WZ_NO_NODE
                      : data->parent >= node)
    return FALSE;
  if (data->stone > WZ_WHITE || !properties_are_sound (self->text, data->properties))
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

WzRecord *
wz_record_undump (GVariant *dump)
{
  g_autoptr (GVariant) node_bytes = NULL;
  g_autoptr (GVariant) text_bytes = NULL;
  g_autoptr (WzRecord) self = NULL;
  const guint8 *nodes;
  const guint8 *text;
  gsize nodes_length;
  gsize text_length;
  guint32 size;
  guint n_links = 0;

  g_variant_get (dump, "(u@ay@ay)", &size, &node_bytes, &text_bytes);
  nodes = g_variant_get_fixed_array (node_bytes, &nodes_length, 1);
  text = g_variant_get_fixed_array (text_bytes, &text_length, 1);
  if (size < WZ_MIN_SIZE || size > WZ_MAX_SIZE || nodes_length == 0 ||
      nodes_length % sizeof (WzNodeData) != 0 || text_length == 0 || text[0] != '\0' ||
      text[text_length - 1] != '\0')
    return NULL;

  self = wz_record_new ((int) size);
  g_array_append_vals (g_array_set_size (self->nodes, 0), nodes,
                       nodes_length / sizeof (WzNodeData));
  g_byte_array_append (g_byte_array_set_size (self->text, 0), text, text_length);
  swap_little_endian (wz_record_node (self, WZ_ROOT), self->nodes->len);
  for (WzNode node = 0; node < self->nodes->len; node++)
    if (!node_is_sound (self, node, &n_links))
      return NULL;
  return g_steal_pointer (&self);
}
