/* The resting mode during a game with a friend elsewhere: playing, with news of the connection. */
#pragma once

#include "workspace/modes/wz-playing-mode.h"

#define WZ_TYPE_MEETING_MODE (wz_meeting_mode_get_type ())
G_DECLARE_FINAL_TYPE (WzMeetingMode, wz_meeting_mode, WZ, MEETING_MODE, WzPlayingMode)
