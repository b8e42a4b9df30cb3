/* All that stands beside or below the board: the panel for Play, for Study, or of a mode. */
#pragma once

#include "ui/widgets/wz-pane.h"

#define WZ_TYPE_SIDE_PANEL (wz_side_panel_get_type ())
G_DECLARE_FINAL_TYPE (WzSidePanel, wz_side_panel, WZ, SIDE_PANEL, WzPane)

typedef enum
{
  WZ_PANEL_BESIDE,
  WZ_PANEL_BESIDE_WIDE, /* with room for two columns */
  WZ_PANEL_BELOW,
} WzPanelPlace;

void wz_side_panel_set_place (WzSidePanel *self, WzPanelPlace place);
void wz_side_panel_focus_page (WzSidePanel *self);
