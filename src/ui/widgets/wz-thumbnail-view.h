/* A small picture of a position. It is decoration, which screen readers pass over. */
#pragma once

#include "rules/wz-position.h"

#include <gtk/gtk.h>

#define WZ_TYPE_THUMBNAIL_VIEW (wz_thumbnail_view_get_type ())
G_DECLARE_FINAL_TYPE (WzThumbnailView, wz_thumbnail_view, WZ, THUMBNAIL_VIEW, GtkDrawingArea)

/* Setting the property "sample" to a WzBoardStyle shows a few stones in that style instead. */
void wz_thumbnail_view_set_position (WzThumbnailView *self, const WzPosition *position);
