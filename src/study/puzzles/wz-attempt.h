/* One person working on one puzzle: it judges each move, and replies with the longest defence.
 *
 * Signals: "changed", when the state, the position or the hint has changed. */
#pragma once

#include "study/analysis/wz-analyst.h"
#include "study/puzzles/wz-puzzle.h"
#include "study/review/wz-reason.h"

typedef enum
{
  WZ_ATTEMPT_PLAYING,
  WZ_ATTEMPT_CHECKING, /* the move on the board is being judged, or a hint looked for */
  WZ_ATTEMPT_WRONG,    /* the position shows the try, and the reasons why it fails */
  WZ_ATTEMPT_SOLVED,
} WzAttemptState;

/* Each step tells more. */
typedef enum
{
  WZ_HINT_NONE,
  WZ_HINT_IDEA,   /* what kind of move */
  WZ_HINT_STONES, /* which stones it works with */
  WZ_HINT_MOVE,
} WzHintStep;

typedef struct
{
  WzHintStep step;
  WzMade made;
  WzFigure figure; /* without the move */
  WzPoint move;    /* WZ_NO_POINT if the solver found no answer */
} WzPuzzleHint;

#define WZ_TYPE_ATTEMPT (wz_attempt_get_type ())
G_DECLARE_FINAL_TYPE (WzAttempt, wz_attempt, WZ, ATTEMPT, GObject)

/* @analyst may be shared with other attempts. */
WzAttempt *wz_attempt_new (const WzPuzzle *puzzle, WzAnalyst *analyst);

/* The least time, in milliseconds, between a move and its answer. */
void wz_attempt_set_reply_delay (WzAttempt *self, guint delay);

const WzPuzzle *wz_attempt_get_puzzle (WzAttempt *self);
WzAttemptState wz_attempt_get_state (WzAttempt *self);
const WzPosition *wz_attempt_get_position (WzAttempt *self);

/* What there is to say about the last move. Lines start from the position shown. */
const WzReason *wz_attempt_get_reasons (WzAttempt *self, int *n_reasons);

/* The moves that the win still takes at most, the five included; 0 for other tasks. */
int wz_attempt_get_moves_left (WzAttempt *self);

/* Whether it has gone without a wrong try and without being shown a move. */
gboolean wz_attempt_is_clean (WzAttempt *self);

/* Whether any hint has been given. */
gboolean wz_attempt_is_hinted (WzAttempt *self);

/* Whether the wrong try only loses time: a slower win, or a four that puts the danger off. */
gboolean wz_attempt_was_slow (WzAttempt *self);

/* The right points that have been picked so far. */
const WzPoint *wz_attempt_get_picked (WzAttempt *self, int *n_picked);

/* A translated sentence on where things stand: the hint, praise, or what to do next. */
char *wz_attempt_describe (WzAttempt *self);

/* While playing. A point that the rules refuse changes nothing. */
gboolean wz_attempt_play (WzAttempt *self, WzPoint point, GError **error);

/* Takes a wrong try back, or one that is being judged. */
void wz_attempt_take_back (WzAttempt *self);

const WzPuzzleHint *wz_attempt_get_hint (WzAttempt *self);
void wz_attempt_more_hint (WzAttempt *self);
