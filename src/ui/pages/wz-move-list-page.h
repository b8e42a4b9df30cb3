/* The moves of the line shown; choosing one shows it. */
#pragma once

#include "ui/widgets/wz-pane.h"

#define WZ_TYPE_MOVE_LIST_PAGE (wz_move_list_page_get_type ())
G_DECLARE_FINAL_TYPE (WzMoveListPage, wz_move_list_page, WZ, MOVE_LIST_PAGE, WzPane)
