/* Growing the book in the background.
 *
 * Signals: "changed", when another position is being searched and when the growth ends. */
#pragma once

#include "study/analysis/wz-grow.h"

#define WZ_TYPE_GROWTH (wz_growth_get_type ())
G_DECLARE_FINAL_TYPE (WzGrowth, wz_growth, WZ, GROWTH, GObject)

/* Starts at once, with @effort for each position. Dropping it stops it. */
WzGrowth *wz_growth_new (WzBook *book, const WzPosition *start, WzEffort effort);

/* FALSE once nothing is left to search. */
gboolean wz_growth_is_running (WzGrowth *self);

/* How far it has come, for people. */
char *wz_growth_describe (WzGrowth *self);
