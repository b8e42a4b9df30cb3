/* The position that analysis and the book are about. */
#pragma once

#include "study/book/wz-book.h"
#include "workspace/wz-workspace.h"

/* The one on the board, whoever has resigned since. In a record that has no opening rule, it is
 * taken under the rule that the person has picked, or with the offers that the record names.
 * FALSE if the mode neither shows overlays nor explores, or help is not allowed. */
gboolean wz_studied_position_get (WzWorkspace *workspace, WzPosition *position);

/* Whether that is the game's own position, so that lines can be added below it. */
gboolean wz_studied_position_is_in_game (WzWorkspace *workspace);

/* Follows a line from it: adds the line and shows its first move, or makes that an offer where the
 * opening asks for one. @n_offers is what to declare on the way. */
void wz_studied_position_follow (WzWorkspace *workspace, const WzBookLine *line, int n_offers);

/* The `can` of a command that does that. */
gboolean wz_studied_position_can_follow (WzWorkspace *workspace);
