/* The side panel of a drill. */
#pragma once

#include "ui/widgets/wz-pane.h"

#define WZ_TYPE_DRILL_PAGE (wz_drill_page_get_type ())
G_DECLARE_FINAL_TYPE (WzDrillPage, wz_drill_page, WZ, DRILL_PAGE, WzPane)
