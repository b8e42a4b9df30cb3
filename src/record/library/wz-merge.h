/* Merging one tree into another. Lines that both hold become one, the rest are added as the last
 * branches of their forks, and nothing is taken away. */
#pragma once

#include "record/wz-record.h"

/* Where the changes go: straight to a record, or through a game's history. */
typedef struct
{
  const WzRecord *record;
  void (*graft) (gpointer owner, WzNode parent, WzNode after, const char *packed);
  void (*set_properties) (gpointer owner, WzNode node, const char *const *pairs);
  gpointer owner;
} WzMergeTarget;

typedef struct
{
  guint n_shared; /* moves that were there already */
  guint n_added;
  guint n_annotated; /* nodes that were there, and gained a comment, label or mark */
  WzNode end;        /* where the main line of what was merged now ends */
} WzMergeReport;

/* Whether @from can be merged at the root: it needs the same board, and the same set-up stones
 * unless @record starts without any. */
gboolean wz_merge_check (const WzRecord *record, const WzRecord *from, GError **error);

/* The root of @from stands for the node @at. */
WzMergeReport wz_merge (const WzMergeTarget *target, WzNode at, const WzRecord *from);

/* How to turn @from so that it shares the most moves with @record, and in @n_shared how many. */
WzSymmetry wz_merge_find_symmetry (const WzRecord *record, const WzRecord *from, guint *n_shared);

/* All of @games (WzRecord, at least one) as one library, each turned to fit if @turn is set. It has
 * the first one's rule, and those of its details that all the others share. */
WzRecord *wz_merge_games (const GPtrArray *games, gboolean turn, GError **error);
