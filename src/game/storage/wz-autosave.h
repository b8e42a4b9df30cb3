/* Keeps a document, with its undo history, on disk after every edit. Its property "error" holds
 * what is wrong while writing fails; it tries again with each edit and every few seconds. */
#pragma once

#include "game/storage/wz-document.h"
#include "game/storage/wz-recovery.h"

#define WZ_TYPE_AUTOSAVE (wz_autosave_get_type ())
G_DECLARE_FINAL_TYPE (WzAutosave, wz_autosave, WZ, AUTOSAVE, GObject)

WzAutosave *wz_autosave_new (WzDocument *document);

const GError *wz_autosave_get_error (WzAutosave *self);

/* Puts the recovered game into the document, and saves to its slot from now on. If its history does
 * not fit, the slot is set aside, and the error says where. */
gboolean wz_autosave_adopt (WzAutosave *self, WzRecovery *recovery, GError **error);

/* Reads @slot and adopts it. Blocks. */
gboolean wz_autosave_recover (WzAutosave *self, WzSlot *slot, GError **error);

/* Writes now, and returns when it is done. */
gboolean wz_autosave_flush (WzAutosave *self, GError **error);

/* The game was closed on purpose: removes what was saved, and saves no more. */
void wz_autosave_discard (WzAutosave *self);
