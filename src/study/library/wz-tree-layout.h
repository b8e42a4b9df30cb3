/* Where a record's nodes go in a picture of its tree: time runs down, branches to the right.
 *
 * A small tree is shown whole. Of a large one only the line is, with the other moves at each of
 * its forks, so the work depends on the line's length and not on the tree's size. */
#pragma once

#include "record/wz-record.h"

typedef struct
{
  WzNode node;
  guint row;
  guint column;
  guint parent_column;
  gboolean on_line;
  gboolean folded; /* it has children that are not shown */
} WzTreeCell;

typedef struct
{
  GArray *cells; /* of WzTreeCell, in pre-order */
  guint n_rows;
  guint n_columns;
} WzTreeLayout;

/* @line holds the WzNodes from the root to a leaf. */
void wz_tree_layout_update (WzTreeLayout *self, const WzRecord *record, const GArray *line);
void wz_tree_layout_clear (WzTreeLayout *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WzTreeLayout, wz_tree_layout_clear)

/* NULL where there is none. */
const WzTreeCell *wz_tree_layout_find (const WzTreeLayout *self, WzNode node);
const WzTreeCell *wz_tree_layout_at (const WzTreeLayout *self, guint row, guint column);
