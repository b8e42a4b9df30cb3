#include "study/explorer/wz-node-item.h"

#include <glib/gi18n.h>

struct _WzNodeItem
{
  WzListItem parent_instance;

  WzNode node;
};

G_DEFINE_FINAL_TYPE (WzNodeItem, wz_node_item, WZ_TYPE_LIST_ITEM)

static void
wz_node_item_class_init (WzNodeItemClass *klass)
{
}

static void
wz_node_item_init (WzNodeItem *self)
{
}

void
wz_node_item_append_move (GString *moves, WzPoint point)
{
  if (point != WZ_NO_POINT)
    g_string_append_printf (moves, "%s%s", moves->len > 0 ? " " : "",
                            point == WZ_PASS ? C_ ("move", "Pass") : wz_point_name (point));
}

WzNodeItem *
wz_node_item_new (const WzRecord *record, WzNode node, const char *details)
{
  WzNodeItem *self = g_object_new (WZ_TYPE_NODE_ITEM, NULL);
  g_autoptr (GArray) path = wz_record_path (record, node);
  g_autoptr (GString) moves = g_string_new (NULL);

  for (guint i = 0; i < path->len; i++)
    wz_node_item_append_move (moves, wz_record_point (record, g_array_index (path, WzNode, i)));
  self->node = node;
  wz_list_item_describe (WZ_LIST_ITEM (self), moves->len > 0 ? moves->str : _ ("Start"), "",
                         details);
  return self;
}

WzNode
wz_node_item_get_node (WzNodeItem *self)
{
  return self->node;
}
