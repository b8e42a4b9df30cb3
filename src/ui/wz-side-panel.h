/* What stands beside the board: the tools, the players, the notices, the pages and the stepping
 * buttons. It belongs in a scrolled window. Features reach it through wz-window.h. */
#pragma once

#include "game/match/wz-match.h"
#include "ui/wz-notice.h"

#define WZ_TYPE_SIDE_PANEL (wz_side_panel_get_type ())
G_DECLARE_FINAL_TYPE (WzSidePanel, wz_side_panel, WZ, SIDE_PANEL, GtkBox)

WzSidePanel *wz_side_panel_new (WzMatch *match);

void wz_side_panel_add_notice (WzSidePanel *self, WzNotice *notice);
void wz_side_panel_add_page (WzSidePanel *self, GtkWidget *page, const char *title);
void wz_side_panel_show_page (WzSidePanel *self, GtkWidget *page, gboolean shown);
void wz_side_panel_focus_page (WzSidePanel *self);
void wz_side_panel_add_tool_button (WzSidePanel *self, GtkWidget *button);
void wz_side_panel_add_step_button (WzSidePanel *self, GtkWidget *button);

/* Chinese has one word for taking back a move, and another for any other edit. */
void wz_side_panel_name_history (WzSidePanel *self, gboolean undo_is_move, gboolean redo_is_move);
