/* The review of a workspace's game: running it, and which of its verdicts is shown. */
#pragma once

#include "study/review/wz-review-summary.h"
#include "workspace/wz-remarks.h"
#include "workspace/wz-workspace.h"

#define WZ_PAGE_REVIEW "review"

#define WZ_TYPE_REVIEWING (wz_reviewing_get_type ())
G_DECLARE_FINAL_TYPE (WzReviewing, wz_reviewing, WZ, REVIEWING, GObject)

WzReviewing *wz_reviewing_of (WzWorkspace *workspace);

/* For each position, from the next review on. */
void wz_reviewing_set_effort (WzReviewing *self, WzEffort effort);

/* NULL while there is none. */
WzReview *wz_reviewing_get_review (WzReviewing *self);

/* The index of the move at the node that is shown, or WZ_NO_INDEX. */
int wz_reviewing_get_index (WzReviewing *self);

/* Shows that move, and ends Try Again. WZ_NO_INDEX does nothing. */
void wz_reviewing_go_to (WzReviewing *self, int index);

/* The next error of the reader in @direction (1 or -1), or WZ_NO_INDEX. */
int wz_reviewing_find_mistake (WzReviewing *self, int direction);

/* The side of the one person in a game against the computer; otherwise WZ_EMPTY. */
WzStone wz_reviewing_get_reader (WzReviewing *self);

/* The move whose verdict is shown, which may be a try; or NULL. */
const WzReviewedMove *wz_reviewing_get_verdict (WzReviewing *self);

/* While the move at @index is tried again, @tried is shown in its place. It is borrowed, and shown
 * only once it is judged. NULL ends that. */
void wz_reviewing_show_try (WzReviewing *self, int index, const WzReviewedMove *tried);

/* Lists of WzRemark: the reasons for that verdict, and a line for each error of the game. */
GListModel *wz_reviewing_get_remarks (WzReviewing *self);
GListModel *wz_reviewing_get_errors (WzReviewing *self);
void wz_reviewing_go_to_error (WzReviewing *self, guint row);

/* The remark whose line is shown on the board, or WZ_NO_REMARK. */
void wz_reviewing_point_at (WzReviewing *self, int remark);

/* Adds the marks of the verdict that is shown. */
void wz_reviewing_draw (WzReviewing *self, WzScene *scene);

/* Whether the reader missed a win, and whether such wins have been made puzzles. */
gboolean wz_reviewing_has_missed_wins (WzReviewing *self);
gboolean wz_reviewing_has_collected (WzReviewing *self);
