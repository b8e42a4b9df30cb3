/* What a review comes to. A @side of WZ_EMPTY stands for either. */
#pragma once

#include "study/review/wz-review.h"

gboolean wz_review_has_missed_win (WzReview *self, WzStone side);

/* The move to look at first: the one that lost the game, or else the error of @side that is easiest
 * to learn from. WZ_NO_INDEX if there is neither. */
int wz_review_find_key_move (WzReview *self, WzStone side);

/* A sentence that names the losing move, or NULL. */
char *wz_review_describe_loss (WzReview *self);

/* That sentence, or how far the work has come. */
char *wz_review_summarise (WzReview *self);

/* "6. White a1: Blunder" */
char *wz_reviewed_move_describe (const WzReviewedMove *self);

/* Both sides' chances after the judged move, or who is proved to win. */
char *wz_reviewed_move_describe_chances (const WzReviewedMove *self);
