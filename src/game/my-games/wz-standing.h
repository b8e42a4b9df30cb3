/* How each person does against the levels: results, a rating, and the level that suits them. */
#pragma once

#include "base/wz-database.h"
#include "engine/levels/wz-levels.h"
#include "game/my-games/wz-rating.h"

typedef struct
{
  int wins;
  int losses;
  int draws;
  int streak; /* the latest wins in a row, or losses as a negative number */
} WzTally;

typedef struct
{
  WzTally levels[WZ_MAX_LEVEL + 1];
  WzTally total;
  WzRating rating;
} WzStanding;

typedef struct
{
  gint64 time; /* in seconds since 1970 */
  double value;
} WzRatingPoint;

/* @self is filled in either way: what cannot be read counts as no games. */
gboolean wz_standing_load (WzStanding *self, WzDatabase *database, gint64 person, GError **error);

/* The rating after each of the latest @most games, oldest first, as an array of
 * WzRatingPoint. If there are fewer, the rating before the first comes first. */
GArray *wz_standing_list_ratings (WzDatabase *database, gint64 person, guint most);

/* Within a transaction: counts a game with a @score of 1, 0.5 or 0, and gives the rating's change.
 */
gboolean wz_standing_count (WzDatabase *database,
                            gint64 person,
                            int level,
                            double score,
                            double *change,
                            GError **error);

/* Gives the first person the results that version 1.0 kept in results.ini, unless that is done. */
gboolean wz_standing_migrate (WzDatabase *database, GError **error);

/* The level against which the person should win about as often as they lose. */
int wz_standing_get_matched_level (const WzStanding *self);

/* Whether a run of losses against @level has just become long enough to offer an easier one. */
gboolean wz_standing_is_struggling (const WzStanding *self, int level);

double wz_level_rating (int level);
