#include "study/explorer/wz-opening-item.h"
#include "rules/wz-named-openings.h"

#include <glib/gi18n.h>

struct _WzOpeningItem
{
  WzListItem parent_instance;

  int opening;
};

G_DEFINE_FINAL_TYPE (WzOpeningItem, wz_opening_item, WZ_TYPE_LIST_ITEM)

static void
wz_opening_item_class_init (WzOpeningItemClass *klass)
{
}

static void
wz_opening_item_init (WzOpeningItem *self)
{
}

WzOpeningItem *
wz_opening_item_new (const WzOpeningResult *result)
{
  WzOpeningItem *self = g_object_new (WZ_TYPE_OPENING_ITEM, NULL);
  const guint *results = result->tally.results;
  g_autofree char *details = g_strdup_printf (
      result->colour == WZ_BLACK ? _ ("As Black: won %u, lost %u, drawn %u")
                                 : _ ("As White: won %u, lost %u, drawn %u"),
      results[result->colour], results[wz_stone_other (result->colour)], results[WZ_RESULT_DRAW]);

  self->opening = result->opening;
  wz_list_item_describe_tally (WZ_LIST_ITEM (self),
                               result->opening >= 0 ? wz_named_opening_label (result->opening)
                                                    : _ ("Other openings"),
                               &result->tally, result->colour, details);
  return self;
}

int
wz_opening_item_get_opening (WzOpeningItem *self)
{
  return self->opening;
}
