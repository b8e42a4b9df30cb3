/* The positions that the games of an engine match start from, as arrays of WzPoint. */
#pragma once

#include "rules/wz-position.h"

#include <gio/gio.h>

/* A text with one opening a line, such as "h8i9j6", or the main lines of a file of games, whose
 * set-up stones become moves. Each must be legal from @start, an empty board, and leave the game
 * open. */
GPtrArray *wz_openings_read (GFile *file, const WzPosition *start, GError **error);

/* Three stones that the engine finds even, in Renju the first in the centre. The same seed gives
 * the same ones. */
GArray *wz_openings_invent (int size, WzRule rule, guint32 seed);
