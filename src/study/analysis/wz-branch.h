/* Puts a line that the engine or the solver has found into a game. */
#pragma once

#include "game/wz-game.h"

/* Adds the moves, which alternate from @stone, below @parent as one edit, following those that are
 * there already. Returns the node of the first. */
WzNode wz_branch_add (WzGame *game, WzNode parent, WzStone stone, const WzPoint *line, int n_line);
