/* Drilling the open library. It has a board of its own, and its panel hides the tree. */
#pragma once

#include "study/library/wz-drill.h"
#include "workspace/wz-mode.h"

#define WZ_TYPE_DRILL_MODE (wz_drill_mode_get_type ())
G_DECLARE_FINAL_TYPE (WzDrillMode, wz_drill_mode, WZ, DRILL_MODE, WzMode)

const WzDrill *wz_drill_mode_get_drill (WzDrillMode *self);

/* For the panel: what is drilled, how it is going, and the comments that give nothing away. */
char *wz_drill_mode_describe (WzDrillMode *self);
char *wz_drill_mode_describe_score (WzDrillMode *self);
const char *wz_drill_mode_get_comment (WzDrillMode *self);
