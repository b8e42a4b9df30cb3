/* Asks what inviting a friend, or @joining one, needs to know. */
#pragma once

#include "workspace/wz-workspace.h"

#include <gtk/gtk.h>

#define WZ_TYPE_INVITE_DIALOG (wz_invite_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WzInviteDialog, wz_invite_dialog, WZ, INVITE_DIALOG, GtkWindow)

GtkWindow *wz_invite_dialog_new (WzWorkspace *workspace, gboolean joining);
