/* The engine as an opponent: its levels, its share of a clock, and its answer to a draw offer. */
#pragma once

#include "engine/wz-engine.h"

/* Levels count up in order of strength. People know them by their names: 1 to 9, the grades 1d to
 * 5d, and 10, which is WZ_MAX_LEVEL. Show and store the name, never the number. */
#define WZ_MIN_LEVEL 1
#define WZ_FIRST_GRADE 10
#define WZ_MAX_LEVEL 15

/* Static and never translated: "3", "1d" or "10". */
const char *wz_level_name (int level);

/* Static and translated: the name as it goes into "Level %s" and the like. */
const char *wz_level_shown_name (int level);

/* Translated: "Computer (level 3)". */
char *wz_level_dup_player_name (int level);

/* The level with that name, in either case, or 0. */
int wz_level_parse (const char *name);

/* The level whose name is @number, which is clamped to 1 to 10. */
int wz_level_from_number (int number);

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

/* Gives @request that share as its target, and a time limit that leaves room for a hard move. A
 * lower limit that it has already stays. The first stones of a game get only a moment. */
void wz_level_plan_clock (WzSearchRequest *request, gint64 left, gint64 increment);

/* The part of a hard @limit that can be used with no risk of overstepping it. */
gint64 wz_level_safe_time (gint64 limit);

/* Whether the holder of @own should take a draw. It takes a few milliseconds. */
gboolean wz_level_accepts_draw (const WzPosition *position, WzStone own);
