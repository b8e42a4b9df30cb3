/* Makes samples of a game that has been played. */
#pragma once

#include "train/wz-selfplay.h"

/* Appends to @samples the @turns of one game that the network would be asked about, and side lines
 * from them. @teacher searches these, and searches again, deeper, where a score then collapsed. */
void
wz_labels_add_game (const WzContestant *teacher, GRand *rand, const GArray *turns, GArray *samples);
