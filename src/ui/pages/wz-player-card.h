/* The name, state and clock of whoever holds a "stone". A "compact" card has one line. */
#pragma once

#include "ui/widgets/wz-pane.h"

#define WZ_TYPE_PLAYER_CARD (wz_player_card_get_type ())
G_DECLARE_FINAL_TYPE (WzPlayerCard, wz_player_card, WZ, PLAYER_CARD, WzPane)
