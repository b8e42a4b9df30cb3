/* Save and Save As, and the question before unsaved changes are dropped. */
#pragma once

#include "workspace/wz-workspace.h"

#include <gtk/gtk.h>

#define WZ_TYPE_SAVING (wz_saving_get_type ())
G_DECLARE_FINAL_TYPE (WzSaving, wz_saving, WZ, SAVING, GObject)

/* @window is the parent of its dialogs. Dispose of it when that closes. */
WzSaving *wz_saving_new (GtkWindow *window, WzWorkspace *workspace);
