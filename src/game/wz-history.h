/* Changes a record, and remembers how, so that each edit can be undone, redone and autosaved. */
#pragma once

#include "record/wz-record.h"

typedef enum
{
  WZ_EDIT_PLAY, /* a move, a choice in the opening, or the end of the game */
  WZ_EDIT_OTHER,
} WzEditKind;

typedef struct WzHistory WzHistory;

/* Borrows @record, which from now on must change only through the history. */
WzHistory *wz_history_new (WzRecord *record);
void wz_history_free (WzHistory *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzHistory, wz_history_free)

/* Changes take effect at once, and gather until one of the two commits makes them an edit. */
WzNode
wz_history_insert (WzHistory *self, WzNode parent, WzNode after, WzStone stone, WzPoint point);

/* Adds all the nodes of wz_branch_pack() as one change. */
void wz_history_graft (WzHistory *self, WzNode parent, WzNode after, const char *packed);
void wz_history_attach (WzHistory *self, WzNode node, WzNode after);
void wz_history_detach (WzHistory *self, WzNode node);
void wz_history_set_properties (WzHistory *self, WzNode node, const char *const *pairs);
void wz_history_set (WzHistory *self, WzNode node, const char *id, const char *value);
void wz_history_transform (WzHistory *self, WzSymmetry symmetry);
gboolean wz_history_has_pending (const WzHistory *self);

/* @from and @to are the nodes shown before and after the edit. */
void wz_history_commit (WzHistory *self, WzEditKind kind, WzNode from, WzNode to);

/* The changes took back a move older than the history: files them as an edit just undone. */
void wz_history_commit_take_back (WzHistory *self, WzNode from, WzNode to);

gboolean wz_history_can_undo (const WzHistory *self);
gboolean wz_history_can_redo (const WzHistory *self);

/* The kind of the edit that would be undone or redone next. */
WzEditKind wz_history_undo_kind (const WzHistory *self);
WzEditKind wz_history_redo_kind (const WzHistory *self);

/* Both return the node to show. */
WzNode wz_history_undo (WzHistory *self);
WzNode wz_history_redo (WzHistory *self);

/* An undo that cannot be redone. */
WzNode wz_history_drop_last (WzHistory *self);

/* A number, never 0, for the record's content: undo and redo bring the same number back. */
guint32 wz_history_get_state (const WzHistory *self);

/* The dump (floating) holds the edits, and a journal of the changes since the last checkpoint.
 * Restoring replays that journal on the record as it was then; NULL if the two do not fit. */
void wz_history_checkpoint (WzHistory *self);
GVariant *wz_history_dump (const WzHistory *self);
WzHistory *wz_history_restore (WzRecord *record, GVariant *dump);
