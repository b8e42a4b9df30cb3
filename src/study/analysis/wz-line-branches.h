/* Puts lines of analysis into a game, below the node that is shown. Each call is one edit. */
#pragma once

#include "game/wz-game.h"
#include "study/analysis/wz-appraisal.h"

/* Adds as much of the line as the opening rule allows. Choices that come before a fourth stone or
 * an earlier one are made on the way: as the record has them, or else without a swap and with
 * @n_offers declared. Returns the node of the first move. */
WzNode wz_line_branches_add (WzGame *game, const WzBookLine *line, int n_offers);

/* Adds every line. Its first move is labelled with its rank, and has its value as a comment unless
 * the person has written one there. */
void wz_line_branches_add_all (WzGame *game, const WzAppraisal *appraisal);
