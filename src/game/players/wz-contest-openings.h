/* The positions that the games of an engine match start from, as arrays of WzPoint. */
#pragma once

#include "rules/wz-position.h"

#include <gio/gio.h>

/* A text with one opening a line, such as "h8i9j6", or the main lines of a file of games, whose
 * set-up stones become moves. Each must be legal and leave the game open. */
GPtrArray *wz_openings_read (GFile *file, int size, WzRule rule, GError **error);

/* Three stones that the engine finds even. The same seed gives the same ones. */
GArray *wz_openings_invent (int size, WzRule rule, guint32 seed);
