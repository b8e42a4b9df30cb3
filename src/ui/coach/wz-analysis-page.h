/* Live analysis in the window: the action "win.analysis", its page and its marks on the board. */
#pragma once

#include "ui/coach/wz-detour.h"

void wz_analysis_page_attach (WzWindow *window, WzDetour *detour);
