/* What is known about who wins a position: nothing, an estimate or a proof. */
#pragma once

#include <glib.h>

/* These numbers are stored in the book. */
typedef enum
{
  WZ_BOOK_UNKNOWN,
  WZ_BOOK_AT_MOST, /* this and the next are kept from Rapfi's files, but never shown */
  WZ_BOOK_AT_LEAST,
  WZ_BOOK_ESTIMATE,
  WZ_BOOK_WIN,
  WZ_BOOK_LOSS,
  WZ_BOOK_DRAW,
} WzBookKind;

typedef struct
{
  WzBookKind kind;
  int score; /* 200 points multiply the odds of winning by e, as in Rapfi */
  int plies; /* of a win or a loss, to the five; 0 if that is not known */
  int depth; /* 0 if the position was never searched and the value is only that of known moves */
} WzBookValue;

WzBookValue wz_book_value_estimate (double chance, int depth);

static inline gboolean
wz_book_value_is_known (WzBookValue value)
{
  return value.kind >= WZ_BOOK_ESTIMATE;
}

static inline gboolean
wz_book_value_is_proved (WzBookValue value)
{
  return value.kind > WZ_BOOK_ESTIMATE;
}

/* From 0 to 1, which only proofs reach. A value that is not known gives 0.5. */
double wz_book_value_chance (WzBookValue value);

/* Turn the value of a position into that of the move that led to it, and back. */
WzBookValue wz_book_value_of_move (WzBookValue position);
WzBookValue wz_book_value_after_move (WzBookValue move);

/* Positive if a player would rather have @a: quick wins first, then chances, then slow losses,
 * then what is not known. */
int wz_book_value_compare (WzBookValue a, WzBookValue b);

/* Positive if @a deserves more trust: a proof before an estimate, then the shorter proof or the
 * deeper search. Proofs that contradict each other give 0. */
int wz_book_value_compare_trust (WzBookValue a, WzBookValue b);

gboolean wz_book_value_equal (WzBookValue a, WzBookValue b);

/* For people, about a move: "about 62%", "wins in 4, proved". Empty if nothing is known. */
char *wz_book_value_describe (WzBookValue move);

/* The same in the few letters that fit on a point: "62%", "Win". */
char *wz_book_value_abbreviate (WzBookValue move);
