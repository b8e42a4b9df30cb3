/* What sets a library apart from a game, and taking a branch out of one. */
#pragma once

#include "record/wz-collection.h"

/* Whether @record is a tree of lines to look things up in, rather than one game with variations: a
 * RenLib file with branches, or a record of many lines that names no players. @format may be NULL.
 */
gboolean wz_record_is_library (const WzRecord *record, const WzFormat *format);

/* Whether both players have names. */
gboolean wz_record_names_players (const WzRecord *record);

/* The moves that lead to @node and all branches after it, with their comments and marks, as a
 * record of their own in which @node is current. */
WzRecord *wz_record_extract_branch (const WzRecord *record, WzNode node);
