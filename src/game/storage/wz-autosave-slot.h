/* The autosave on disk: one folder for each window, locked while that window lives. It holds
 *
 *   base-SUM   a checkpoint of the record, named after its checksum and written once for a game
 *   state      the rest: small, rewritten after each edit, and naming its base
 *
 * Each file is replaced atomically and the base comes first, so the pair is always whole. All
 * calls block; writing and removing may happen in any thread. */
#pragma once

#include <gio/gio.h>

typedef struct WzSlot WzSlot;

/* Nothing is created before the first write. Slots are reference counted. */
WzSlot *wz_slot_new (void);
WzSlot *wz_slot_ref (WzSlot *self);
void wz_slot_unref (WzSlot *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzSlot, wz_slot_unref)

/* Locks and returns the slots that no running window holds, oldest first. */
GPtrArray *wz_slot_claim_orphans (void);

/* @base is NULL if it has not changed. Of two writes, the one with the higher @serial stays. */
gboolean
wz_slot_write (WzSlot *self, guint serial, GVariant *base, GVariant *state, GError **error);

/* @state is a dictionary. Returns FALSE if the slot is damaged. */
gboolean wz_slot_read (WzSlot *self, GVariant **base, GVariant **state);

/* Empties the slot; it counts as a write with this @serial. */
void wz_slot_remove (WzSlot *self, guint serial);

/* Moves a damaged slot out of the way, and returns where to. */
char *wz_slot_set_aside (WzSlot *self, GError **error);
