/* Puts a proof's tree into a game. As in RenLib's libraries, each winning move is labelled "a" and
 * each defence that loses "c", on the position before it. */
#pragma once

#include "engine/solver/wz-proof-tree.h"
#include "game/wz-game.h"

/* Adds @tree below @parent, whose position it is about, as one edit. Moves that are there already
 * are followed, and their labels and comments stay. Returns the node of the first move. */
WzNode wz_proof_branches_add (WzGame *game, WzNode parent, const WzProofTree *tree);

/* A new record with the stones that lead to @node of @source and then @tree, unless that is NULL.
 * It opens at @node. */
WzRecord *
wz_proof_branches_new_record (const WzRecord *source, WzNode node, const WzProofTree *tree);
