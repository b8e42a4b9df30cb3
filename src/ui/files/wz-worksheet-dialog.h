/* Asks what a worksheet of the open file should hold, and saves or prints it. */
#pragma once

#include "workspace/wz-workspace.h"

#include <adwaita.h>

#define WZ_TYPE_WORKSHEET_DIALOG (wz_worksheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WzWorksheetDialog, wz_worksheet_dialog, WZ, WORKSHEET_DIALOG, GtkWindow)

GtkWindow *wz_worksheet_dialog_new (WzWorkspace *workspace);
