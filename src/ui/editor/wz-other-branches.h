/* The part of the Explorer that lists the record's other branches with the position shown. */
#pragma once

#include "game/wz-game.h"

#include <gtk/gtk.h>

#define WZ_TYPE_OTHER_BRANCHES (wz_other_branches_get_type ())
G_DECLARE_FINAL_TYPE (WzOtherBranches, wz_other_branches, WZ, OTHER_BRANCHES, GtkBox)

WzOtherBranches *wz_other_branches_new (WzGame *game);

/* Call it whenever the game changes. It hides unless it is @wanted and the record has branches. */
void wz_other_branches_update (WzOtherBranches *self, gboolean wanted);
