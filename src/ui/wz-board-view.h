/* The board of a match. It proposes points and makes no move itself.
 *
 * Signals:
 *   "decorate" (WzScene *)   before each redraw: add marks, or change what is shown. Call
 *                            gtk_widget_queue_draw() when yours change
 *   "point-chosen" (point)   by click, tap or key; a typed point off the board is WZ_NO_POINT. A
 *                            handler that returns TRUE keeps the window from playing it
 *   "hovered" (point)        the pointer or the cursor is now on this point, or on WZ_NO_POINT
 *   "typing" (text)          part of a point's name has been typed; NULL when that is over */
#pragma once

#include "game/match/wz-match.h"
#include "render/wz-scene.h"

#include <gtk/gtk.h>

#define WZ_TYPE_BOARD_VIEW (wz_board_view_get_type ())
G_DECLARE_FINAL_TYPE (WzBoardView, wz_board_view, WZ, BOARD_VIEW, GtkDrawingArea)

WzBoardView *wz_board_view_new (WzMatch *match);

/* While a tool takes the clicks, the ghost is a stone of @ghost, or none with WZ_EMPTY. */
void wz_board_view_set_tool (WzBoardView *self, gboolean active, WzStone ghost);

/* Left and Right step through the game while the cursor is hidden and either this is set, or the
 * game is over, or an earlier position is shown. Otherwise they move the cursor. */
void wz_board_view_set_browsing (WzBoardView *self, gboolean browsing);

/* Lets the last stone come down, if the system allows animations. */
void wz_board_view_animate (WzBoardView *self);

/* Tells a screen reader. */
void wz_board_view_announce (WzBoardView *self, const char *text);

/* For the window: a letter typed while the focus is elsewhere starts a point's name too. */
gboolean wz_board_view_offer_key (WzBoardView *self, guint keyval, GdkModifierType state);

/* The centre of @point in the widget's coordinates. */
graphene_point_t wz_board_view_locate (WzBoardView *self, WzPoint point);
