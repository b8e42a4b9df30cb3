/* The autosave on disk: one folder for each window, locked while that window lives. It holds
 *
 *   base-SUM   a gzipped checkpoint of the record, named after its checksum and written once
 *   state      the rest: small, rewritten after each edit, and naming its base
 *
 * A large file that has not been edited gets no base: the state refers to the file. Version 1
 * always had a base, not gzipped, in WZ_RECORD_DUMP_TYPE_1.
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

typedef struct
{
  guint serial;    /* of two writes, the one with the higher number stays */
  GVariant *state; /* a dictionary */
  GVariant *base;  /* NULL if it has not changed */
  gboolean alone;  /* the state needs no base */
} WzSlotWrite;

/* Fails with G_IO_ERROR_NOT_FOUND if the base that it counts on is no longer as it was written. */
gboolean wz_slot_write (WzSlot *self, const WzSlotWrite *write, GError **error);

/* Whether the game comes back in an instant: it refers to no file, and is not large itself. */
gboolean wz_slot_is_small (WzSlot *self);

/* Returns FALSE if the slot is damaged. @base is NULL for a state that needs none. */
gboolean wz_slot_read (WzSlot *self, GVariant **base, GVariant **state);

/* Empties the slot; it counts as a write with this @serial. */
void wz_slot_remove (WzSlot *self, guint serial);

/* Moves a damaged slot out of the way, and sets @error to say where to. */
void wz_slot_set_aside (WzSlot *self, GError **error);
