/* Sending a game out of the window: to a picture, a printer, or another program's format. The
 * actions ask where; these do the rest. */
#pragma once

#include "workspace/wz-workspace.h"

#include <gtk/gtk.h>

#define WZ_TYPE_SHARING (wz_sharing_get_type ())
G_DECLARE_FINAL_TYPE (WzSharing, wz_sharing, WZ, SHARING, GObject)

/* @window is the parent of its dialogs. Dispose of it when that closes. */
WzSharing *wz_sharing_new (GtkWindow *window, WzWorkspace *workspace);

/* The position shown, or the numbered game up to it, in the format that the extension names. */
void wz_sharing_export_picture (WzSharing *self, GFile *file, gboolean numbered);

/* Unlike Save, it may drop what the format cannot hold, once the person has agreed. */
void wz_sharing_export_record (WzSharing *self, GFile *file);

GtkPrintOperation *wz_sharing_new_print (WzSharing *self, gboolean numbered);
