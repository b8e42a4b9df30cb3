/* A window with two pages: "games" and "people". */
#pragma once

#include "ui/widgets/wz-pane.h"

#define WZ_TYPE_MY_GAMES_DIALOG (wz_my_games_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WzMyGamesDialog, wz_my_games_dialog, WZ, MY_GAMES_DIALOG, GtkWindow)

GtkWindow *wz_my_games_dialog_new (WzWorkspace *workspace, const char *page);
