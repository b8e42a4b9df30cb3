/* The terminal game: a dialogue on standard input and output about a document's match. */
#pragma once

#include "cli/wz-text-board.h"
#include "game/storage/wz-document.h"
#include "net/guest/wz-guest.h"

/* Returns on "quit" or at the end of the input. */
void wz_terminal_game_run (WzDocument *document, WzLabels labels);

/* The same for a game on a host, which the document's match mirrors. FALSE if the game cannot be
 * reached, at first or later. */
gboolean wz_terminal_game_run_on_host (WzDocument *document,
                                       WzGuest *guest,
                                       WzLabels labels,
                                       GError **error);
