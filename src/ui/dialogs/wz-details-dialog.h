/* The dialog for the players, event, date, result and rule of a "game". It closes if another
 * record is loaded. */
#pragma once

#include "game/wz-game.h"

#include <adwaita.h>

#define WZ_TYPE_DETAILS_DIALOG (wz_details_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WzDetailsDialog, wz_details_dialog, WZ, DETAILS_DIALOG, GtkWindow)

GtkWindow *wz_details_dialog_new (WzGame *game);
