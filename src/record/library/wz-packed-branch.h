/* A node and all below it as one string, from which it can be grown in any record of that size. The
 * autosave's journal holds such strings, so their form must not change. */
#pragma once

#include "record/wz-record.h"

char *wz_branch_pack (const WzRecord *record, WzNode top);

/* Adds the branch as a child of @parent, after its child @after or first with WZ_NO_NODE. The new
 * nodes are numbered in pre-order. FALSE if @packed is damaged; a part may have been added then. */
gboolean wz_branch_unpack (WzRecord *record, WzNode parent, WzNode after, const char *packed);
