/* One game's window. It only assembles: a workspace, the widgets that show it, and what carries out
 * its requests. Nothing inside the window refers to it. */
#pragma once

#include "game/storage/wz-autosave.h"
#include "workspace/wz-workspace.h"

#include <gtk/gtk.h>

#define WZ_TYPE_WINDOW (wz_window_get_type ())
G_DECLARE_FINAL_TYPE (WzWindow, wz_window, WZ, WINDOW, GtkApplicationWindow)

/* With a new game as the New Game dialog last set it up; not yet shown. */
WzWindow *wz_window_new (GtkApplication *application);

WzWorkspace *wz_window_get_workspace (WzWindow *self);
WzAutosave *wz_window_get_autosave (WzWindow *self);

/* No file, no move and nothing to redo. */
gboolean wz_window_is_blank (WzWindow *self);
void wz_window_open (WzWindow *self, GFile *file);
void wz_window_recover (WzWindow *self, WzSlot *slot);

/* Closes without asking, and forgets the autosave. */
void wz_window_close_now (WzWindow *self);
