/* A record for the autosave: about two bytes a node, quick at any size, and unlike SGF it keeps the
 * node numbers and the detached nodes that the undo history refers to. */
#pragma once

#include "record/wz-record.h"

/* The size; each node's parent and kind; each move's point; the property text; and the number,
 * first child and next sibling of each node whose links do not follow from the order of numbers. */
#define WZ_RECORD_DUMP_TYPE "(uayayaya(uuu))"

/* Version 1 of the autosave: the size, the nodes (20 little-endian bytes each) and the text. */
#define WZ_RECORD_DUMP_TYPE_1 "(uayay)"

/* Returns a floating reference. */
GVariant *wz_record_dump (const WzRecord *self);

/* Takes either type; NULL if @dump is no sound tree. */
WzRecord *wz_record_undump (GVariant *dump);

/* A number that tells records with other moves, branches or properties apart, whatever their node
 * numbers and the order of a node's properties. Never 0. */
guint64 wz_record_digest (const WzRecord *self);

/* Roughly the bytes of memory that it takes. */
gsize wz_record_get_footprint (const WzRecord *self);
