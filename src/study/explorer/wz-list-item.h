/* What the items of the lists of games, moves and branches share: the words of their row.
 *
 * Properties, all to read: "title", "figure" (short, beside the title), "details" (a second line,
 * maybe empty), "tooltip" (the title and details together), "current". */
#pragma once

#include "study/explorer/wz-index.h"

#define WZ_TYPE_LIST_ITEM (wz_list_item_get_type ())
G_DECLARE_DERIVABLE_TYPE (WzListItem, wz_list_item, WZ, LIST_ITEM, GObject)

struct _WzListItemClass
{
  GObjectClass parent_class;
};

const char *wz_list_item_get_title (WzListItem *self);
const char *wz_list_item_get_details (WzListItem *self);

/* Marks the item as the one that is on the board. */
void wz_list_item_set_current (WzListItem *self, gboolean current);

/* For a subclass, once, as it makes an item. Each text is cut to one line of a bearable length. */
void wz_list_item_describe (WzListItem *self,
                            const char *title,
                            const char *figure,
                            const char *details);

/* The same with the number of games after @name, and @stone's score as the figure. */
void wz_list_item_describe_tally (WzListItem *self,
                                  const char *name,
                                  const WzTally *tally,
                                  WzStone stone,
                                  const char *details);
