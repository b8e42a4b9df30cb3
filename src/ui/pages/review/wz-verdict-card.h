/* The verdict on the move or the try that is shown, with its reasons and a key to its marks. */
#pragma once

#include "ui/widgets/wz-pane.h"

#define WZ_TYPE_VERDICT_CARD (wz_verdict_card_get_type ())
G_DECLARE_FINAL_TYPE (WzVerdictCard, wz_verdict_card, WZ, VERDICT_CARD, WzPane)
