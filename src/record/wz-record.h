/* One game as a tree. A node is a move or, with WZ_EMPTY for its stone, something else that its
 * properties describe: set-up stones, a choice in the opening, a resignation, a comment alone.
 *
 * Nodes are numbers, which stay valid for the record's life, even while a node is detached; that
 * is what makes every edit reversible. A node costs 20 bytes, so millions fit. */
#pragma once

#include "rules/wz-position.h"

typedef guint32 WzNode;

#define WZ_ROOT ((WzNode) 0)
#define WZ_NO_NODE ((WzNode) G_MAXUINT32)

typedef struct WzRecord WzRecord;

WzRecord *wz_record_new (int size);

/* The copy has the same node numbers. */
WzRecord *wz_record_copy (const WzRecord *self);
void wz_record_free (WzRecord *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzRecord, wz_record_free)

int wz_record_get_size (const WzRecord *self);

/* For arrays indexed by node: one more than the highest number in use, detached nodes included. */
guint wz_record_get_n_nodes (const WzRecord *self);

/* The node to show on opening: the one that was set, or else the end of the main line. */
WzNode wz_record_get_current (const WzRecord *self);
void wz_record_set_current (WzRecord *self, WzNode node);

WzNode wz_record_parent (const WzRecord *self, WzNode node);
WzNode wz_record_first_child (const WzRecord *self, WzNode node);
WzNode wz_record_next_sibling (const WzRecord *self, WzNode node);
WzNode wz_record_previous_sibling (const WzRecord *self, WzNode node);
WzNode wz_record_last_child (const WzRecord *self, WzNode node);
WzStone wz_record_stone (const WzRecord *self, WzNode node);

/* A point, WZ_PASS, or WZ_NO_POINT for a node that is no move. */
WzPoint wz_record_point (const WzRecord *self, WzNode node);

/* The node after @node in pre-order within the subtree of @top, or WZ_NO_NODE. */
WzNode wz_record_walk (const WzRecord *self, WzNode node, WzNode top);

/* The leaf that first children lead to; from WZ_ROOT, the end of the main line. */
WzNode wz_record_line_end (const WzRecord *self, WzNode node);

/* The nodes from the root to @node, both included, as an array of WzNode. */
GArray *wz_record_path (const WzRecord *self, WzNode node);

/* A detached node keeps its parent, but is not among its children. */
gboolean wz_record_has_child (const WzRecord *self, WzNode parent, WzNode node);

/* Whether @node exists and is reached from the root. */
gboolean wz_record_is_attached (const WzRecord *self, WzNode node);

/* The child of @parent that is this move, or WZ_NO_NODE. */
WzNode wz_record_find_child (const WzRecord *self, WzNode parent, WzStone stone, WzPoint point);

/* Takes time in proportion to the main line alone. */
gboolean wz_record_has_branches (const WzRecord *self);

/* The moves in all branches, passes included. */
guint wz_record_count_moves (const WzRecord *self);

/* A new child of @parent after its child @after, or first with WZ_NO_NODE. Constant time. */
WzNode wz_record_insert (WzRecord *self, WzNode parent, WzNode after, WzStone stone, WzPoint point);

/* A new last child; takes time in proportion to the number of children. */
WzNode wz_record_append (WzRecord *self, WzNode parent, WzStone stone, WzPoint point);

/* Takes a node, with its subtree, out of its parent's children, and puts it back there. */
void wz_record_detach (WzRecord *self, WzNode node);
void wz_record_attach (WzRecord *self, WzNode node, WzNode after);

/* Turns or mirrors every move, set-up stone, label and mark. */
void wz_record_transform (WzRecord *self, WzSymmetry symmetry);

/* Puts the game on another board; the points keep their names. If one would lie outside, nothing
 * changes and it is returned; else WZ_NO_POINT is. */
WzPoint wz_record_resize (WzRecord *self, int size);
