/* The resting mode while a library is studied. A move that the library has in another orientation
 * or by another order is followed there, not added again, and the board stays turned as it was
 * played. */
#pragma once

#include "workspace/modes/wz-playing-mode.h"

#define WZ_TYPE_LIBRARY_MODE (wz_library_mode_get_type ())
G_DECLARE_FINAL_TYPE (WzLibraryMode, wz_library_mode, WZ, LIBRARY_MODE, WzPlayingMode)
