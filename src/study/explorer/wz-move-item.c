#include "study/explorer/wz-move-item.h"

#include <glib/gi18n.h>

struct _WzMoveItem
{
  WzListItem parent_instance;

  WzPoint point;
};

G_DEFINE_FINAL_TYPE (WzMoveItem, wz_move_item, WZ_TYPE_LIST_ITEM)

static void
wz_move_item_class_init (WzMoveItemClass *klass)
{
}

static void
wz_move_item_init (WzMoveItem *self)
{
}

WzMoveItem *
wz_move_item_new (const WzNextMove *next, WzStone to_move)
{
  WzMoveItem *self = g_object_new (WZ_TYPE_MOVE_ITEM, NULL);
  const guint *results = next->tally.results;
  g_autofree char *details =
      g_strdup_printf (_ ("Black won %u, White won %u, drawn %u"), results[WZ_RESULT_BLACK],
                       results[WZ_RESULT_WHITE], results[WZ_RESULT_DRAW]);

  self->point = next->point;
  wz_list_item_describe_tally (WZ_LIST_ITEM (self),
                               next->point == WZ_PASS ? C_ ("move", "Pass")
                                                      : wz_point_name (next->point),
                               &next->tally, to_move, details);
  return self;
}

WzPoint
wz_move_item_get_point (WzMoveItem *self)
{
  return self->point;
}
