/* The side panel for playing: the players and the main buttons, which never move, and below them
 * what comes and goes. */
#pragma once

#include "ui/widgets/wz-pane.h"

#define WZ_TYPE_PLAY_PANEL (wz_play_panel_get_type ())
G_DECLARE_FINAL_TYPE (WzPlayPanel, wz_play_panel, WZ, PLAY_PANEL, WzPane)

/* Below the board, the players stand side by side. */
void wz_play_panel_set_narrow (WzPlayPanel *self, gboolean narrow);

void wz_play_panel_focus_moves (WzPlayPanel *self);
