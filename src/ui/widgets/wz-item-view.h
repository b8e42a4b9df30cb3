/* A scrolling list view for a "model" of WzListItem, with a "label" for screen readers. A click or
 * Enter emits "chosen" (WzListItem *). */
#pragma once

#include "study/explorer/wz-list-item.h"

#include <adwaita.h>

#define WZ_TYPE_ITEM_VIEW (wz_item_view_get_type ())
G_DECLARE_FINAL_TYPE (WzItemView, wz_item_view, WZ, ITEM_VIEW, AdwBin)

/* Scrolls to the top. A change of the model alone leaves the list where it is. */
void wz_item_view_rewind (WzItemView *self);
