/* Chooses the set, the rule and the puzzle, and shows the person's progress. */
#pragma once

#include "ui/widgets/wz-pane.h"

#define WZ_TYPE_PUZZLE_PICKER (wz_puzzle_picker_get_type ())
G_DECLARE_FINAL_TYPE (WzPuzzlePicker, wz_puzzle_picker, WZ, PUZZLE_PICKER, WzPane)
