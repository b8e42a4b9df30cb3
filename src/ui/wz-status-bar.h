/* The bar above the board: whose turn it is, what an opening asks for with the buttons for it, and
 * at the end the result. It keeps its height, so the board under the pointer never moves. */
#pragma once

#include "game/match/wz-match.h"

#include <gtk/gtk.h>

#define WZ_TYPE_STATUS_BAR (wz_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (WzStatusBar, wz_status_bar, WZ, STATUS_BAR, GtkBox)

WzStatusBar *wz_status_bar_new (WzMatch *match);

/* Shows @text in place of the turn for a few seconds, or until the game changes; NULL ends that. */
void wz_status_bar_say (WzStatusBar *self, const char *text, gboolean refusal);

/* A mode, such as a puzzle, replaces the turn and the buttons with its own @text and @controls
 * (may be NULL; the caller keeps a reference to use them again). A NULL @text ends it.
 * A mode that first adds the action "mode-undo" to the window gets Undo; Redo goes to "mode-redo",
 * or is off without it. */
void wz_status_bar_set_mode (WzStatusBar *self, const char *text, GtkWidget *controls);

/* It can change on the signal "mode-changed". */
gboolean wz_status_bar_has_mode (WzStatusBar *self);

/* One more button for the end of a game. */
void wz_status_bar_add_end_button (WzStatusBar *self, GtkWidget *button);

/* While an opening asks for a number, a digit typed elsewhere starts it. */
gboolean wz_status_bar_offer_key (WzStatusBar *self, guint keyval);

/* What the bar reads now. */
const char *wz_status_bar_get_text (WzStatusBar *self);
