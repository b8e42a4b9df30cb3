/* Checks on the solver's claims that use src/rules alone to judge a game. */
#pragma once

#include "engine/solver/wz-proof-tree.h"
#include "support/wz-test.h"

/* No time limit, so that results are the same on every machine. */
WzSolveLimits wz_checker_limits (guint64 nodes);

/* Set-up stones, such as "h8 i9". */
WzPosition
wz_checker_setup (WzRule rule, int size, const char *black, const char *white, WzStone to_move);

gboolean wz_checker_is_legal (const WzPosition *position, WzPoint move);

/* Asserts that the line is legal and ends with @winner's five, as soon as was promised. */
void wz_checker_assert_line (const WzPosition *position, const WzProof *proof, WzStone winner);

/* Tries every move of both sides, and a pass by the loser: whether @winner makes five in @plies. */
gboolean wz_checker_wins (const WzPosition *position, WzStone winner, int plies);

/* Asserts that every line of @tree is legal and ends with the winner's five, and that no block of a
 * four is missing. */
void wz_checker_assert_tree (const WzPosition *position, const WzProofTree *tree);
