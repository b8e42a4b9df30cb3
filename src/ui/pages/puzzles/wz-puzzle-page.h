/* The side panel of the puzzles: the task, what the coach says, and the picker. */
#pragma once

#include "ui/widgets/wz-pane.h"

#define WZ_TYPE_PUZZLE_PAGE (wz_puzzle_page_get_type ())
G_DECLARE_FINAL_TYPE (WzPuzzlePage, wz_puzzle_page, WZ, PUZZLE_PAGE, WzPane)
