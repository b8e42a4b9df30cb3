/* The engine as an opponent: ten levels, its share of a clock, and its answer to a draw offer. */
#pragma once

#include "engine/wz-engine.h"

#define WZ_MIN_LEVEL 1
#define WZ_MAX_LEVEL 10

/* wz_engine_search() at @level, which below WZ_MAX_LEVEL adds limits of its own to the request's.
 * They count nodes, so a level plays alike on every machine. The seed decides what is overlooked:
 * give each move another. */
void wz_level_search (int level,
                      WzEngine *engine,
                      const WzSearchRequest *request,
                      WzSearchResult *result);

/* The hash table that @level can make use of, for wz_engine_new(). */
gsize wz_level_memory (int level);

/* Translated: a word or two, such as "Easy". */
const char *wz_level_label (int level);

/* The milliseconds to spend on a move when @left have to last for the game. */
gint64 wz_level_share_of_clock (const WzPosition *position, gint64 left, gint64 increment);

/* The part of a hard @limit that can be used with no risk of overstepping it. */
gint64 wz_level_safe_time (gint64 limit);

/* Whether the holder of @own should take a draw. It takes a few milliseconds. */
gboolean wz_level_accepts_draw (const WzPosition *position, WzStone own);
