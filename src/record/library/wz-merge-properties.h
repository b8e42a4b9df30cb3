/* Joining what two records say about one node, so that no comment or label is lost. */
#pragma once

#include "record/wz-properties.h"

/* The properties of @ours with those of @theirs added, as wz_record_dup_properties() lists them;
 * NULL if that adds nothing. Comments follow one another, and two labels on a point become "A/B".
 * Of a root, only comments, labels and marks are taken. */
GStrv
wz_merge_properties (const WzRecord *record, WzNode ours, const WzRecord *from, WzNode theirs);
