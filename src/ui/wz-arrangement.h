/* What fills a window: the prompt, the board and the side panel, placed to suit its size. */
#pragma once

#include "ui/board/wz-board-view.h"
#include "ui/widgets/wz-pane.h"

#define WZ_TYPE_ARRANGEMENT (wz_arrangement_get_type ())
G_DECLARE_FINAL_TYPE (WzArrangement, wz_arrangement, WZ, ARRANGEMENT, WzPane)

/* Call before it is allocated a new size. */
void wz_arrangement_fit (WzArrangement *self, int width, int height);

WzBoardView *wz_arrangement_get_board (WzArrangement *self);

/* For a key that the widget with the focus had no use for. */
gboolean wz_arrangement_offer_key (WzArrangement *self, guint keyval, GdkModifierType state);
