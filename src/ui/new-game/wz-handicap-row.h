/* The handicap of a new game, folded away under a one-line summary. Seat 0 is the person who sets
 * the game up. */
#pragma once

#include "game/match/wz-handicap.h"

#include <adwaita.h>

#define WZ_TYPE_HANDICAP_ROW (wz_handicap_row_get_type ())
G_DECLARE_FINAL_TYPE (WzHandicapRow, wz_handicap_row, WZ, HANDICAP_ROW, GtkBox)

void wz_handicap_row_show (WzHandicapRow *self, WzHandicap handicap);
WzHandicap wz_handicap_row_read (WzHandicapRow *self);

/* Against a computer there is no choice of whom to help. */
void wz_handicap_row_set_friend (WzHandicapRow *self, gboolean friend);
