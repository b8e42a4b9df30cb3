/* One move's verdict and reasons, and what they light up on the board. */
#pragma once

#include "study/review/wz-review.h"
#include "ui/wz-window.h"

#define WZ_TYPE_VERDICT_CARD (wz_verdict_card_get_type ())
G_DECLARE_FINAL_TYPE (WzVerdictCard, wz_verdict_card, WZ, VERDICT_CARD, GtkBox)

WzVerdictCard *wz_verdict_card_new (WzWindow *window);

/* Copies @move; with NULL the card is hidden. */
void wz_verdict_card_show (WzVerdictCard *self, const WzReviewedMove *move);

/* For a scene that shows the position after the move. */
void wz_verdict_card_decorate (WzVerdictCard *self, WzScene *scene);

/* "12. h8 · Blunder" */
char *wz_verdict_title (const WzReviewedMove *move);

/* The colour of the one person in a game against the computer; else WZ_EMPTY. */
WzStone wz_window_get_reader (WzWindow *window);
