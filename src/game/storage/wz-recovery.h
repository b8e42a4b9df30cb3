/* An autosaved game that has been read, and not yet shown. */
#pragma once

#include "game/storage/wz-autosave-slot.h"
#include "game/storage/wz-source.h"

typedef struct
{
  WzSlot *slot;
  GVariantDict *state;
  WzRecord *record; /* the checkpoint, or NULL if the slot only refers to a file */
  WzSource *source; /* that file as it is now */
} WzRecovery;

/* Blocks. A damaged slot is set aside, and one whose file can no longer be read is removed; the
 * error says so. */
WzRecovery *wz_recovery_read (WzSlot *slot, GError **error);
void wz_recovery_read_async (WzSlot *slot, GAsyncReadyCallback callback, gpointer user_data);
WzRecovery *wz_recovery_read_finish (GAsyncResult *result, GError **error);
void wz_recovery_free (WzRecovery *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzRecovery, wz_recovery_free)
