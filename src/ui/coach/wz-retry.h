/* "Try again": puts the person back before an error and judges what they play instead. The game
 * changes only if they choose to play on. */
#pragma once

#include "ui/coach/wz-detour.h"
#include "ui/coach/wz-verdict-card.h"

/* The verdicts appear on @card. @first is the first try, or WZ_NO_POINT. */
void wz_retry_begin (WzWindow *window,
                     WzDetour *detour,
                     WzVerdictCard *card,
                     WzReview *review,
                     int index,
                     WzPoint first);
