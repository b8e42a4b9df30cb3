/* The review in the window: the action "win.review", its buttons and its page. */
#pragma once

#include "ui/coach/wz-detour.h"

void wz_review_page_attach (WzWindow *window, WzDetour *detour);
