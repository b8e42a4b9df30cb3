/* The insides of a review, shared by wz-review.c and wz-review-work.c. */
#pragma once

#include "study/review/wz-review.h"

/* A position of the game, and what is known about it. */
typedef struct
{
  WzPosition position;
  WzOutlook outlook;           /* of the side to move */
  WzMoveOutlooks alternatives; /* none until it has been checked */
  WzMoveOutlooks learnt;       /* moves that later analysis has looked at */
  gboolean assessed;           /* with the present effort */
  gboolean busy;
  guint version; /* rises with each change, so that work on older knowledge can be told */
} WzReviewPosition;

typedef struct
{
  WzReviewedMove move;
  guint before;     /* the index of the position before it; the next is the one after it */
  gboolean settled; /* it is judged by all that is known now */
  gboolean busy;
} WzReviewEntry;

struct _WzReview
{
  GObject parent_instance;

  WzEffort effort;
  int n_deepenings;
  int n_opening_stones; /* of an opening rule that the positions know nothing of */
  GArray *positions;
  GArray *entries;
  WzResult result;

  GCancellable *cancellable; /* NULL unless it is running */
  int n_threads;
  GPtrArray *idle;  /* analysts with nothing to do */
  WzAnalyst *tutor; /* judges other tries */
};

static inline WzReviewEntry *
wz_review_entry (WzReview *self, guint index)
{
  return &g_array_index (self->entries, WzReviewEntry, index);
}

static inline WzReviewPosition *
wz_review_position (WzReview *self, guint index)
{
  return &g_array_index (self->positions, WzReviewPosition, index);
}

void wz_review_emit_changed (WzReview *self);

static inline gboolean
wz_review_same_position (const WzPosition *a, const WzPosition *b)
{
  return a->to_move == b->to_move && a->rule == b->rule && a->board.size == b->board.size &&
         memcmp (a->board.cells, b->board.cells, sizeof a->board.cells) == 0;
}

/* Takes @outlook for the position at @index, unless a proof is known. A proof is carried to the
 * neighbouring positions, and every move that is affected has to be judged again. */
void wz_review_set_outlook (WzReview *self, guint index, const WzOutlook *outlook);

/* The same with the result of a check, for a position that has no proof. */
void wz_review_set_alternatives (WzReview *self, guint index, const WzMoveOutlooks *alternatives);
