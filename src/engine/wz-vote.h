/* Which thread's result a search returns. Private to the engine. */
#pragma once

#include "engine/wz-engine.h"

/* One of the @n @results: the shortest proved win, or else the choice of those that are deepest. A
 * tie goes to the earlier one. */
const WzSearchResult *wz_vote (const WzSearchResult *const *results, int n);
