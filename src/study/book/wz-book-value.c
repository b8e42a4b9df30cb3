#include "study/book/wz-book-value.h"

#include <glib/gi18n.h>
#include <math.h>

#define SCORE_PER_LOGIT 200.0

/* Estimates stay this far from certainty. */
#define LEAST_DOUBT 0.001

/* Above every score, and far enough above for any number of plies. */
#define PROOF_RANK 100000
#define UNKNOWN_PLIES 1000

WzBookValue
wz_book_value_estimate (double chance, int depth)
{
  const double p = CLAMP (chance, LEAST_DOUBT, 1 - LEAST_DOUBT);

  return (WzBookValue){ .kind = WZ_BOOK_ESTIMATE,
                        .score = (int) lround (SCORE_PER_LOGIT * log (p / (1 - p))),
                        .depth = depth };
}

double
wz_book_value_chance (WzBookValue value)
{
  const double chance = 1 / (1 + exp (-value.score / SCORE_PER_LOGIT));

  if (value.kind == WZ_BOOK_WIN || value.kind == WZ_BOOK_LOSS)
    return value.kind == WZ_BOOK_WIN;
  return value.kind == WZ_BOOK_ESTIMATE ? CLAMP (chance, LEAST_DOUBT, 1 - LEAST_DOUBT) : 0.5;
}

static WzBookValue
for_other_side (WzBookValue value, int step)
{
  static const WzBookKind opposite[] = {
    [WZ_BOOK_UNKNOWN] = WZ_BOOK_UNKNOWN,  [WZ_BOOK_AT_MOST] = WZ_BOOK_AT_LEAST,
    [WZ_BOOK_AT_LEAST] = WZ_BOOK_AT_MOST, [WZ_BOOK_ESTIMATE] = WZ_BOOK_ESTIMATE,
    [WZ_BOOK_WIN] = WZ_BOOK_LOSS,         [WZ_BOOK_LOSS] = WZ_BOOK_WIN,
    [WZ_BOOK_DRAW] = WZ_BOOK_DRAW,
  };

  return (WzBookValue){ opposite[value.kind], -value.score,
                        value.plies > 0 ? value.plies + step : 0,
                        value.depth > 0 ? MAX (value.depth + step, 1) : 0 };
}

WzBookValue
wz_book_value_of_move (WzBookValue position)
{
  return for_other_side (position, 1);
}

WzBookValue
wz_book_value_after_move (WzBookValue move)
{
  return for_other_side (move, -1);
}

static int
plies_or_many (WzBookValue value)
{
  return value.plies > 0 ? value.plies : UNKNOWN_PLIES;
}

static int
rank (WzBookValue value)
{
  switch (value.kind)
    {
    case WZ_BOOK_WIN:
      return PROOF_RANK - plies_or_many (value);
    case WZ_BOOK_LOSS:
      return plies_or_many (value) - PROOF_RANK;
    case WZ_BOOK_DRAW:
      return 0;
    case WZ_BOOK_ESTIMATE:
      return value.score;
    default:
      return -2 * PROOF_RANK;
    }
}

int
wz_book_value_compare (WzBookValue a, WzBookValue b)
{
  return rank (a) - rank (b);
}

static int
grade (WzBookValue value)
{
  return (value.kind != WZ_BOOK_UNKNOWN) + wz_book_value_is_known (value) +
         wz_book_value_is_proved (value);
}

int
wz_book_value_compare_trust (WzBookValue a, WzBookValue b)
{
  if (grade (a) != grade (b))
    return grade (a) - grade (b);
  if (!wz_book_value_is_proved (a))
    return a.depth - b.depth;
  return a.kind == b.kind ? plies_or_many (b) - plies_or_many (a) : 0;
}

gboolean
wz_book_value_equal (WzBookValue a, WzBookValue b)
{
  return a.kind == b.kind && a.score == b.score && a.plies == b.plies && a.depth == b.depth;
}

static int
percent (WzBookValue value)
{
  const int rounded = (int) lround (100 * wz_book_value_chance (value));

  return CLAMP (rounded, 1, 99);
}

/* A loss is counted in the winner's moves too. */
static int
moves_to_five (WzBookValue value)
{
  return (value.plies + 1) / 2;
}

char *
wz_book_value_describe (WzBookValue move)
{
  switch (move.kind)
    {
    case WZ_BOOK_WIN:
      return move.plies > 0 ? g_strdup_printf (_ ("wins in %d, proved"), moves_to_five (move))
                            : g_strdup (_ ("wins, proved"));
    case WZ_BOOK_LOSS:
      return move.plies > 0 ? g_strdup_printf (_ ("loses in %d, proved"), moves_to_five (move))
                            : g_strdup (_ ("loses, proved"));
    case WZ_BOOK_DRAW:
      return g_strdup (_ ("draws, proved"));
    case WZ_BOOK_ESTIMATE:
      return g_strdup_printf (move.depth > 0 ? _ ("about %d%%") : _ ("perhaps %d%%, unchecked"),
                              percent (move));
    default:
      return g_strdup ("");
    }
}

char *
wz_book_value_abbreviate (WzBookValue move)
{
  switch (move.kind)
    {
    /* Translators: these must fit on a stone: a proved win, loss and draw */
    case WZ_BOOK_WIN:
      return g_strdup (C_ ("mark", "Win"));
    case WZ_BOOK_LOSS:
      return g_strdup (C_ ("mark", "Loss"));
    case WZ_BOOK_DRAW:
      return g_strdup (C_ ("mark", "Draw"));
    case WZ_BOOK_ESTIMATE:
      return g_strdup_printf (move.depth > 0 ? "%d%%" : "%d?", percent (move));
    default:
      return g_strdup ("");
    }
}
