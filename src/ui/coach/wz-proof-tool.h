/* "win.find-win" shows a proof and lets the person try defences against it; "win.show-defences"
 * marks the points that stop the opponent's. */
#pragma once

#include "ui/coach/wz-detour.h"

void wz_proof_tool_attach (WzWindow *window, WzDetour *detour);
