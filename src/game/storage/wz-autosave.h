/* Keeps a document, with its undo history, on disk after every edit. It emits "failed" (error)
 * when writing first goes wrong, and tries again with each further edit. */
#pragma once

#include "game/storage/wz-autosave-slot.h"
#include "game/storage/wz-document.h"

#define WZ_TYPE_AUTOSAVE (wz_autosave_get_type ())
G_DECLARE_FINAL_TYPE (WzAutosave, wz_autosave, WZ, AUTOSAVE, GObject)

WzAutosave *wz_autosave_new (WzDocument *document);

/* Puts the game in @slot into the document, and saves there from now on. A damaged slot is set
 * aside, and the error says where. */
gboolean wz_autosave_recover (WzAutosave *self, WzSlot *slot, GError **error);

/* Writes now, and returns when it is done. */
gboolean wz_autosave_flush (WzAutosave *self, GError **error);

/* The game was closed on purpose: removes what was saved, and saves no more. */
void wz_autosave_discard (WzAutosave *self);
