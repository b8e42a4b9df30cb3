/* Glicko-2 ratings, for people against the levels and for puzzles. */
#pragma once

#include <glib.h>

typedef struct
{
  double value;
  double deviation;
  double volatility;
} WzRating;

typedef struct
{
  WzRating opponent;
  double score; /* 1 for a win, 0.5 for a draw, 0 for a loss */
} WzRatedGame;

/* Someone of whom nothing is known, guessed to be of strength @value. */
WzRating wz_rating_new (double value);

/* An opponent whose strength has been measured, such as a level or a puzzle. */
WzRating wz_rating_fixed (double value);

/* The rating after one rating period with these games. */
WzRating wz_rating_update (WzRating self, const WzRatedGame *games, guint n_games);

/* A rating grows less certain while it is not used. */
WzRating wz_rating_age (WzRating self, double days);

/* Whether too few games have been played for it to mean much. */
gboolean wz_rating_is_provisional (WzRating self);
