/* How a game ended, said to the people who played it. @end is a finished position of the match's
 * game. */
#pragma once

#include "game/match/wz-match.h"

/* "You win!", "Ann wins", "Black wins" or "Draw". */
char *wz_match_name_winner (WzMatch *self, const WzPosition *end);

/* "Five in a row" or "Bo resigned"; NULL if the record does not say. */
char *wz_match_name_reason (WzMatch *self, const WzPosition *end);

/* Both as one text. */
char *wz_match_describe_ending (WzMatch *self, const WzPosition *end);

/* Whether the holder of @stone in @position is the only person here, and so can be called "you". */
gboolean wz_match_is_you (WzMatch *self, const WzPosition *position, WzStone stone);
