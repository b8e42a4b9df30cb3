/* The engine's choices under the opening protocols. */
#pragma once

#include "engine/levels/wz-levels.h"

/* What @level does in an unfinished game, at any step of any opening or after it. The request's
 * limits hold for the whole choice, and its seed varies it. */
WzAction wz_opener_choose (int level, WzEngine *engine, const WzSearchRequest *request);
