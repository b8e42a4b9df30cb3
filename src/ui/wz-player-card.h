/* Whoever holds one colour: name, state, clock, and the score of the sitting. */
#pragma once

#include "game/match/wz-match.h"

#include <gtk/gtk.h>

#define WZ_TYPE_PLAYER_CARD (wz_player_card_get_type ())
G_DECLARE_FINAL_TYPE (WzPlayerCard, wz_player_card, WZ, PLAYER_CARD, GtkBox)

GtkWidget *wz_player_card_new (WzMatch *match, WzStone stone);

/* One line only, which leaves room for the study pages. */
void wz_player_card_set_folded (WzPlayerCard *self, gboolean folded);
