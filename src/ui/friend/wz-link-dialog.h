/* Shows a meeting's link and its QR code, with help for when nobody arrives. */
#pragma once

#include "workspace/wz-workspace.h"

#include <gtk/gtk.h>

#define WZ_TYPE_LINK_DIALOG (wz_link_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WzLinkDialog, wz_link_dialog, WZ, LINK_DIALOG, GtkWindow)

/* The meeting must have a state. The dialog closes when the friend joins or the meeting ends. */
GtkWindow *wz_link_dialog_new (WzWorkspace *workspace);
