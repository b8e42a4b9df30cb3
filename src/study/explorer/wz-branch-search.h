/* Finds a position among the branches of one record. */
#pragma once

#include "record/wz-record.h"

typedef struct
{
  WzNode node;
  WzSymmetry symmetry; /* turns the branch to fit the position */
  guint symmetries;    /* all that do, as bits */
} WzBranchHit;

/* The moves after which these stones stand with this side to move, in any orientation and by any
 * move order, as an array of WzBranchHit. */
GArray *wz_branch_search (const WzRecord *record, const WzPosition *position);
