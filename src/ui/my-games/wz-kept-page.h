/* The list of My Games, with its search and filters. It closes its window when a game is chosen. */
#pragma once

#include "ui/widgets/wz-pane.h"

#define WZ_TYPE_KEPT_PAGE (wz_kept_page_get_type ())
G_DECLARE_FINAL_TYPE (WzKeptPage, wz_kept_page, WZ, KEPT_PAGE, WzPane)
