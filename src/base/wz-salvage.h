/* Mends a damaged database for wz-database.c. */
#pragma once

#include "base/wz-database.h"

#include <sqlite3.h>

/* Reads all of the file. A failure that is not damage counts as sound. */
gboolean wz_salvage_is_needed (sqlite3 *connection);

/* Copies the file aside, then refills it with the rows that can be read, at the version that it
 * had. The file stays in place, as other running copies have it open. @aside is left NULL if one
 * of them has mended it meanwhile. Returns an SQLite result code. */
int wz_salvage (sqlite3 *connection, const WzSchema *schema, char **aside);
