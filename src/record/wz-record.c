#include "record/wz-record-private.h"

WzRecord *
wz_record_new (int size)
{
  const WzNodeData root = { WZ_NO_NODE, WZ_NO_NODE, WZ_NO_NODE, 0, WZ_NO_POINT, WZ_EMPTY };
  WzRecord *self;

  g_return_val_if_fail (size >= WZ_MIN_SIZE && size <= WZ_MAX_SIZE, NULL);

  self = g_new (WzRecord, 1);
  self->size = size;
  self->current = WZ_NO_NODE;
  self->last_listed = WZ_NO_NODE;
  self->nodes = g_array_new (FALSE, FALSE, sizeof (WzNodeData));
  self->text = g_byte_array_append (g_byte_array_new (), (const guint8 *) "", 1);
  g_array_append_val (self->nodes, root);
  return self;
}

WzRecord *
wz_record_copy (const WzRecord *self)
{
  WzRecord *copy = g_memdup2 (self, sizeof *self);

  copy->nodes = g_array_copy (self->nodes);
  copy->text = g_byte_array_append (g_byte_array_new (), self->text->data, self->text->len);
  return copy;
}

void
wz_record_free (WzRecord *self)
{
  if (self == NULL)
    return;
  g_array_unref (self->nodes);
  g_byte_array_unref (self->text);
  g_free (self);
}

int
wz_record_get_size (const WzRecord *self)
{
  return self->size;
}

guint
wz_record_get_n_nodes (const WzRecord *self)
{
  return self->nodes->len;
}

WzNode
wz_record_get_current (const WzRecord *self)
{
  return self->current != WZ_NO_NODE ? self->current : wz_record_line_end (self, WZ_ROOT);
}

void
wz_record_set_current (WzRecord *self, WzNode node)
{
  self->current = node;
}

WzNode
wz_record_parent (const WzRecord *self, WzNode node)
{
  return wz_record_node (self, node)->parent;
}

WzNode
wz_record_first_child (const WzRecord *self, WzNode node)
{
  return wz_record_node (self, node)->first_child;
}

WzNode
wz_record_next_sibling (const WzRecord *self, WzNode node)
{
  return wz_record_node (self, node)->next_sibling;
}

/* The child of @parent before @stop; the last one if @stop is none of them. */
static WzNode
child_before (const WzRecord *self, WzNode parent, WzNode stop)
{
  WzNode before = WZ_NO_NODE;

  for (WzNode child = wz_record_first_child (self, parent); child != WZ_NO_NODE && child != stop;
       child = wz_record_next_sibling (self, child))
    before = child;
  return before;
}

WzNode
wz_record_previous_sibling (const WzRecord *self, WzNode node)
{
  return node == WZ_ROOT ? WZ_NO_NODE : child_before (self, wz_record_parent (self, node), node);
}

WzNode
wz_record_last_child (const WzRecord *self, WzNode node)
{
  return child_before (self, node, WZ_NO_NODE);
}

WzStone
wz_record_stone (const WzRecord *self, WzNode node)
{
  return (WzStone) wz_record_node (self, node)->stone;
}

WzPoint
wz_record_point (const WzRecord *self, WzNode node)
{
  return wz_record_node (self, node)->point;
}

WzNode
wz_record_walk (const WzRecord *self, WzNode node, WzNode top)
{
  if (wz_record_first_child (self, node) != WZ_NO_NODE)
    return wz_record_first_child (self, node);
  for (; node != top; node = wz_record_parent (self, node))
    if (wz_record_next_sibling (self, node) != WZ_NO_NODE)
      return wz_record_next_sibling (self, node);
  return WZ_NO_NODE;
}

WzNode
wz_record_line_end (const WzRecord *self, WzNode node)
{
  while (wz_record_first_child (self, node) != WZ_NO_NODE)
    node = wz_record_first_child (self, node);
  return node;
}

GArray *
wz_record_path (const WzRecord *self, WzNode node)
{
  GArray *path = g_array_new (FALSE, FALSE, sizeof (WzNode));
  guint length = 0;

  for (WzNode each = node; each != WZ_NO_NODE; each = wz_record_parent (self, each))
    length++;
  g_array_set_size (path, length);
  for (; length > 0; node = wz_record_parent (self, node))
    g_array_index (path, WzNode, --length) = node;
  return path;
}

gboolean
wz_record_has_child (const WzRecord *self, WzNode parent, WzNode node)
{
  WzNode child = wz_record_first_child (self, parent);

  while (child != node && child != WZ_NO_NODE)
    child = wz_record_next_sibling (self, child);
  return child != WZ_NO_NODE;
}

gboolean
wz_record_is_attached (const WzRecord *self, WzNode node)
{
  if (node >= self->nodes->len)
    return FALSE;
  for (; node != WZ_ROOT; node = wz_record_parent (self, node))
    if (!wz_record_has_child (self, wz_record_parent (self, node), node))
      return FALSE;
  return TRUE;
}

WzNode
wz_record_find_child (const WzRecord *self, WzNode parent, WzStone stone, WzPoint point)
{
  WzNode child = wz_record_first_child (self, parent);

  while (child != WZ_NO_NODE &&
         (wz_record_stone (self, child) != stone || wz_record_point (self, child) != point))
    child = wz_record_next_sibling (self, child);
  return child;
}

gboolean
wz_record_has_branches (const WzRecord *self)
{
  /* Whatever branches a tree has, one of them leaves its main line. */
  for (WzNode node = wz_record_first_child (self, WZ_ROOT); node != WZ_NO_NODE;
       node = wz_record_first_child (self, node))
    if (wz_record_next_sibling (self, node) != WZ_NO_NODE)
      return TRUE;
  return FALSE;
}

guint
wz_record_count_moves (const WzRecord *self)
{
  guint count = 0;

  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE; node = wz_record_walk (self, node, WZ_ROOT))
    count += wz_record_stone (self, node) != WZ_EMPTY;
  return count;
}

static WzNode *
link_after (const WzRecord *self, WzNode parent, WzNode after)
{
  return after == WZ_NO_NODE ? &wz_record_node (self, parent)->first_child
                             : &wz_record_node (self, after)->next_sibling;
}

void
wz_record_attach (WzRecord *self, WzNode node, WzNode after)
{
  WzNode *link = link_after (self, wz_record_parent (self, node), after);

  wz_record_node (self, node)->next_sibling = *link;
  *link = node;
}

void
wz_record_detach (WzRecord *self, WzNode node)
{
  WzNode *link;

  g_return_if_fail (node != WZ_ROOT);

  link = link_after (self, wz_record_parent (self, node), wz_record_previous_sibling (self, node));
  g_return_if_fail (*link == node);
  *link = wz_record_next_sibling (self, node);
  wz_record_node (self, node)->next_sibling = WZ_NO_NODE;
}

WzNode
wz_record_insert (WzRecord *self, WzNode parent, WzNode after, WzStone stone, WzPoint point)
{
  const WzNodeData data = { parent, WZ_NO_NODE, WZ_NO_NODE, 0, point, stone };
  const WzNode node = self->nodes->len;

  g_array_append_val (self->nodes, data);
  wz_record_attach (self, node, after);
  return node;
}

WzNode
wz_record_append (WzRecord *self, WzNode parent, WzStone stone, WzPoint point)
{
  return wz_record_insert (self, parent, wz_record_last_child (self, parent), stone, point);
}

void
wz_record_transform (WzRecord *self, WzSymmetry symmetry)
{
  for (WzNode node = 0; node < self->nodes->len; node++)
    {
      WzNodeData *data = wz_record_node (self, node);

      data->point = wz_point_transform (data->point, self->size, symmetry);
      if (data->properties != 0)
        wz_record_transform_properties (self, node, self->size, symmetry);
    }
}

WzPoint
wz_record_resize (WzRecord *self, int size)
{
  for (WzNode node = 0; node < self->nodes->len; node++)
    {
      const WzPoint outside = wz_record_find_outside (self, node, size);

      if (outside != WZ_NO_POINT)
        return outside;
    }
  for (WzNode node = 0; node < self->nodes->len; node++)
    wz_record_transform_properties (self, node, size, WZ_SYMMETRY_NONE);
  self->size = size;
  return WZ_NO_POINT;
}
