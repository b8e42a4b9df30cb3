/* Files that are no Gomoku records, and what to call them. */
#pragma once

#include "record/formats/wz-reader.h"

/* Refuses a text in which a tolerant reader would find "moves" that are none. Returns whether it
 * did. */
gboolean wz_lookalikes_refuse_text (WzReader *reader, const char *head);

/* Refuses a file in which no game was found, with what it seems to be. */
void wz_lookalikes_refuse_unknown (WzReader *reader);
