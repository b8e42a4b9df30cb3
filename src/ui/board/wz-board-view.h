/* The board of a "workspace". It draws the scene, and passes on the points that are chosen. */
#pragma once

#include "workspace/wz-workspace.h"

#include <adwaita.h>

#define WZ_TYPE_BOARD_VIEW (wz_board_view_get_type ())
G_DECLARE_FINAL_TYPE (WzBoardView, wz_board_view, WZ, BOARD_VIEW, GtkDrawingArea)

/* For the window: a letter typed while the focus is elsewhere starts a point's name too. */
gboolean wz_board_view_offer_key (WzBoardView *self, guint keyval, GdkModifierType state);

/* The centre of @point in the widget's coordinates. */
graphene_point_t wz_board_view_locate (WzBoardView *self, WzPoint point);
