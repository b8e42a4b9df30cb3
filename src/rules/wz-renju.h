/* Black's forbidden points under Renju, by the RIF rules. */
#pragma once

#include "rules/wz-board.h"

typedef enum
{
  WZ_FORBIDDEN_NONE,
  WZ_FORBIDDEN_DOUBLE_THREE,
  WZ_FORBIDDEN_DOUBLE_FOUR,
  WZ_FORBIDDEN_OVERLINE,
} WzForbidden;

/* The black stones, besides the one tried, of the shapes that make a point forbidden. */
typedef struct
{
  int n_stones;
  WzPoint stones[WZ_N_DIRECTIONS * WZ_MAX_SIZE];
} WzForbiddenShapes;

/* Judges a black stone on the free @point. @shapes may be NULL. */
WzForbidden wz_renju_judge (const WzBoard *board, WzPoint point, WzForbiddenShapes *shapes);

/* "33", "44" or "6". */
const char *wz_forbidden_id (WzForbidden kind);

/* Translated: "Double three" and so on. */
const char *wz_forbidden_label (WzForbidden kind);
