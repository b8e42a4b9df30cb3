/* Who has won and why, the series score, and what to do next. It is hidden until play has ended. */
#pragma once

#include "ui/widgets/wz-pane.h"

#define WZ_TYPE_RESULT_CARD (wz_result_card_get_type ())
G_DECLARE_FINAL_TYPE (WzResultCard, wz_result_card, WZ, RESULT_CARD, WzPane)

/* A compact card leaves it to the bar above the board to say who has won. */
void wz_result_card_set_compact (WzResultCard *self, gboolean compact);
