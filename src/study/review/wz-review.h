/* The review of one line of a game. It works in the background and fills in move by move.
 *
 * Signals: "changed", whenever the work starts, advances or stops. */
#pragma once

#include "game/wz-game.h"
#include "study/book/wz-book.h"
#include "study/review/wz-judge.h"

#define WZ_REVIEW_DEFAULT_TIME_MS 200
#define WZ_NO_INDEX (-1)

typedef struct
{
  WzNode node;
  WzNode parent;
  WzPoint point;
  WzPosition position; /* before the move, with its side to move */
  gboolean opening;    /* the stone was placed under an opening rule */
  gboolean judged;
  WzJudgement judgement;
} WzReviewedMove;

static inline gboolean
wz_reviewed_move_is_error (const WzReviewedMove *self)
{
  return self->judged && wz_verdict_is_error (self->judgement.verdict);
}

/* The chances of @side after the move. */
static inline double
wz_reviewed_move_chance (const WzReviewedMove *self, WzStone side)
{
  return self->position.to_move == side ? self->judgement.chance : 1 - self->judgement.chance;
}

#define WZ_TYPE_REVIEW (wz_review_get_type ())
G_DECLARE_FINAL_TYPE (WzReview, wz_review, WZ, REVIEW, GObject)

/* Of the moves that lead to @last, up to a five or a move on a taken point. */
WzReview *wz_review_new (const WzRecord *record, WzNode last, WzEffort effort);

/* Starts or resumes the work in the caller's thread-default main context; 0 threads picks a number
 * that suits the machine. Stopping keeps what has been found. A running review keeps itself alive.
 */
void wz_review_start (WzReview *self, int n_threads);
void wz_review_stop (WzReview *self);
gboolean wz_review_is_running (WzReview *self);

/* Goes over the game again with five times the effort, keeping the proofs. The verdicts stay until
 * they are replaced. */
gboolean wz_review_can_deepen (WzReview *self);
void wz_review_deepen (WzReview *self);

/* Tells the review what a longer analysis has found for the side to move in @position. Returns
 * whether that is news about a position of the game or about a move that could be played in one.
 * If so the verdicts are corrected, at once unless the review was stopped halfway. */
gboolean wz_review_learn (WzReview *self, const WzPosition *position, const WzOutlook *outlook);

/* The same with the proofs and the deeper estimates that @book has for the positions of the game
 * and for the moves that the review suggests. */
gboolean wz_review_learn_from_book (WzReview *self, WzBook *book);

int wz_review_get_n_moves (WzReview *self);

/* The moves whose verdict is up to date. The number falls when a verdict has to be corrected. */
int wz_review_get_n_judged (WzReview *self);
gboolean wz_review_is_complete (WzReview *self);

/* The move that better ones are being looked for in place of, or WZ_NO_INDEX. */
int wz_review_get_checked_move (WzReview *self);

const WzReviewedMove *wz_review_get_move (WzReview *self, int index);

/* The index of the move at @node, or WZ_NO_INDEX. */
int wz_review_find_node (WzReview *self, WzNode node);

/* The next error by @side, or with WZ_EMPTY by either, in @direction (1 or -1) from @index, which
 * may be WZ_NO_INDEX for the start. WZ_NO_INDEX if there is none. */
int wz_review_find_error (WzReview *self, int index, int direction, WzStone side);

/* The move that lost the game; WZ_NO_INDEX until all are judged, and if there is none. */
int wz_review_get_losing_move (WzReview *self);

/* Whether @record still holds the moves that were reviewed. */
gboolean wz_review_fits (WzReview *self, const WzRecord *record);

/* Judges the legal @point in place of the judged move @index. An error gets a reason that is about
 * the position after it. Free the result with g_free(). */
void wz_review_try_async (WzReview *self,
                          int index,
                          WzPoint point,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);
WzJudgement *wz_review_try_finish (WzReview *self, GAsyncResult *result, GError **error);

/* Writes each error into @game, which must fit, as a comment and a branch with the better line:
 * one edit. The words of an earlier review are replaced, and all others kept. */
void wz_review_save (WzReview *self, WzGame *game);
