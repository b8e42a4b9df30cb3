/* The resting mode in the live position: a point is a move. Other modes in which the game goes on
 * derive from it. */
#pragma once

#include "workspace/wz-mode.h"

#define WZ_TYPE_PLAYING_MODE (wz_playing_mode_get_type ())
G_DECLARE_DERIVABLE_TYPE (WzPlayingMode, wz_playing_mode, WZ, PLAYING_MODE, WzMode)

struct _WzPlayingModeClass
{
  WzModeClass parent_class;
};

/* The child of the node shown that is this move, or WZ_NO_NODE. */
WzNode wz_playing_mode_find_known_move (WzPlayingMode *self, WzPoint point);
