/* Which games reached the position on the board, and what was played next. */
#pragma once

#include "ui/widgets/wz-pane.h"

#define WZ_TYPE_EXPLORER_PAGE (wz_explorer_page_get_type ())
G_DECLARE_FINAL_TYPE (WzExplorerPage, wz_explorer_page, WZ, EXPLORER_PAGE, WzPane)
