/* What the board tools do to a game. Each call is one edit. */
#pragma once

#include "game/wz-game.h"

/* Gives @point the mark @id (TR, SQ, CR, MA, or LB with @text) in the position shown, in place of
 * any other. If it has that kind already, or @id is NULL, it is left bare. */
void wz_game_toggle_mark (WzGame *game, WzPoint point, const char *id, const char *text);

/* The first letter or number that no label of the position shown uses. */
char *wz_game_next_label (WzGame *game, gboolean number);

/* Adds a node that changes the position shown into @wanted, and shows it. A game without moves
 * starts from @wanted instead. */
void wz_game_set_up (WzGame *game, const WzPosition *wanted);
