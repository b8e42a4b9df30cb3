/* Open, Open Recent and dropped files. A file is read aside, so a failure leaves the game alone. */
#pragma once

#include "game/storage/wz-autosave.h"
#include "workspace/wz-workspace.h"

#include <gtk/gtk.h>

#define WZ_TYPE_LOADING (wz_loading_get_type ())
G_DECLARE_FINAL_TYPE (WzLoading, wz_loading, WZ, LOADING, GObject)

/* @window is the parent of its dialogs. Dispose of it when that closes; it then has no workspace.
 */
WzLoading *wz_loading_new (GtkWindow *window, WzWorkspace *workspace);
WzWorkspace *wz_loading_get_workspace (WzLoading *self);
gboolean wz_loading_is_busy (WzLoading *self);
void wz_loading_open (WzLoading *self, GFile *file);

/* Brings back a game that is slow to read. If that is cancelled, it stays for the next start. */
void wz_loading_recover (WzLoading *self, WzSlot *slot, WzAutosave *autosave);

/* Takes @source. */
void wz_loading_show (WzLoading *self, WzSource *source);

/* For a chooser of any record that can be read. */
GtkFileFilter *wz_loading_new_filter (void);
