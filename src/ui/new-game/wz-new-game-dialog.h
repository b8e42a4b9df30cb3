/* The New Game dialog. What it is told stays in the settings, for itself and for new windows. */
#pragma once

#include "workspace/wz-workspace.h"

#include <gtk/gtk.h>

#define WZ_TYPE_NEW_GAME_DIALOG (wz_new_game_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WzNewGameDialog, wz_new_game_dialog, WZ, NEW_GAME_DIALOG, GtkWindow)

GtkWindow *wz_new_game_dialog_new (WzWorkspace *workspace);
