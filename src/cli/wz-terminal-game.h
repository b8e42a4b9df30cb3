/* The terminal game: a dialogue on standard input and output about a document's match. */
#pragma once

#include "cli/wz-text-board.h"
#include "game/storage/wz-document.h"

/* Returns on "quit" or at the end of the input. */
void wz_terminal_game_run (WzDocument *document, WzLabels labels);
