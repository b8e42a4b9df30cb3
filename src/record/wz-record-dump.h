/* A record as it lies in memory, for the autosave: quick at any size, and unlike SGF it keeps the
 * node numbers and the detached nodes that the undo history refers to. */
#pragma once

#include "record/wz-record.h"

/* The size, the nodes (20 little-endian bytes each) and the property text. */
#define WZ_RECORD_DUMP_TYPE "(uayay)"

/* Returns a floating reference. */
GVariant *wz_record_dump (const WzRecord *self);

/* NULL if @dump is no sound tree. */
WzRecord *wz_record_undump (GVariant *dump);
