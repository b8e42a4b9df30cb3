/* A position that is being set up, with a history of its own. While it exists, the window's Undo
 * and Redo act on it and leave the game alone. */
#pragma once

#include "ui/wz-window.h"

typedef struct WzDraft WzDraft;

/* Starts from the position shown. */
WzDraft *wz_draft_new (WzWindow *window);
void wz_draft_free (WzDraft *self);

/* Valid until the next change. */
const WzPosition *wz_draft_get_position (const WzDraft *self);
gboolean wz_draft_is_changed (const WzDraft *self);

/* Each is one step of the history. A point that holds @stone already is emptied. */
void wz_draft_toggle (WzDraft *self, WzPoint point, WzStone stone);
void wz_draft_clear (WzDraft *self);
