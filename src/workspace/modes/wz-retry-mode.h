/* Try Again: the position before an error, in which each chosen point is judged as the review
 * judges a move. The game changes only if the person plays on from a try. */
#pragma once

#include "workspace/wz-mode.h"

/* At the error that is shown. Unless @first is WZ_NO_POINT, it is the first try. */
void wz_retry_mode_begin (WzWorkspace *workspace, WzPoint first);
