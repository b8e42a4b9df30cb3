#include "game/my-games/wz-standing.h"
#include "base/wz-store.h"
#include "game/my-games/wz-people.h"

#include <math.h>

#define NEW_RATING 700
#define SECONDS_PER_DAY 86400.0

/* An easier level is offered after each such run, so an offer that is turned down does not nag. */
#define RUN 3

#define OLD_LEVELS 10
#define MOST_OLD_GAMES 100000000

/* Old results have no dates or order. So many for each level stand in for them in the rating. */
#define OLD_GAMES_RATED 12

/* The steps are the ladder benchmark's scores, turned into rating differences; up to level 9 they
 * are those of 604cf6b, whose strength these levels keep. Level 10 depends on the machine and its
 * time, so it is put one more such step above 5d. */
double
wz_level_rating (int level)
{
  static const double ratings[WZ_MAX_LEVEL] = { 500,  730,  950,  1190, 1390, 1600, 1820, 1980,
                                                2240, 2520, 2800, 3100, 3420, 3710, 4000 };

  return ratings[level - WZ_MIN_LEVEL];
}

static gint64
now (void)
{
  return g_get_real_time () / G_USEC_PER_SEC;
}

static gboolean
read_rating (WzDatabase *database, gint64 person, WzRating *rating, GError **error)
{
  g_autoptr (WzStatement) row = wz_database_query (
      database,
      "SELECT value, deviation, volatility, time FROM ratings WHERE person = ? ORDER BY id DESC",
      WZ_VALUES (WZ_INT (person)));

  *rating = wz_rating_new (NEW_RATING);
  if (wz_statement_next (row))
    *rating =
        wz_rating_age ((WzRating){ wz_statement_get_real (row, 0), wz_statement_get_real (row, 1),
                                   wz_statement_get_real (row, 2) },
                       ((double) now () - wz_statement_get_real (row, 3)) / SECONDS_PER_DAY);
  return wz_statement_check (row, error);
}

static gboolean
write_rating (WzDatabase *database, gint64 person, WzRating rating, GError **error)
{
  return wz_database_run (
      database,
      "INSERT INTO ratings (person, time, value, deviation, volatility) VALUES (?, ?, ?, ?, ?)",
      WZ_VALUES (WZ_INT (person), WZ_INT (now ()), WZ_REAL (rating.value),
                 WZ_REAL (rating.deviation), WZ_REAL (rating.volatility)),
      error);
}

/* A streak goes on in the same direction, and otherwise starts anew. */
static gboolean
add_tally (WzDatabase *database, gint64 person, int level, WzTally tally, GError **error)
{
  return wz_database_run (
      database,
      "INSERT INTO results VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE SET wins = wins + ?3,"
      " losses = losses + ?4, draws = draws + ?5, streak = iif(streak * ?6 > 0, streak + ?6, ?6)",
      WZ_VALUES (WZ_INT (person), WZ_TEXT (wz_level_name (level)), WZ_INT (tally.wins),
                 WZ_INT (tally.losses), WZ_INT (tally.draws), WZ_INT (tally.streak)),
      error);
}

static WzRating
rate (WzRating rating, int level, double score)
{
  return wz_rating_update (rating,
                           &(WzRatedGame){ wz_rating_fixed (wz_level_rating (level)), score }, 1);
}

gboolean
wz_standing_load (WzStanding *self, WzDatabase *database, gint64 person, GError **error)
{
  g_autoptr (WzStatement) rows = NULL;

  *self = (WzStanding){ 0 };
  if (!read_rating (database, person, &self->rating, error))
    return FALSE;
  rows = wz_database_query (
      database, "SELECT level, wins, losses, draws, streak FROM results WHERE person = ?",
      WZ_VALUES (WZ_INT (person)));
  while (wz_statement_next (rows))
    {
      const WzTally tally = { (int) wz_statement_get_int (rows, 1),
                              (int) wz_statement_get_int (rows, 2),
                              (int) wz_statement_get_int (rows, 3),
                              (int) wz_statement_get_int (rows, 4) };

      self->levels[wz_level_parse (wz_statement_get_text (rows, 0))] = tally;
      self->total.wins += tally.wins;
      self->total.losses += tally.losses;
      self->total.draws += tally.draws;
    }
  return wz_statement_check (rows, error);
}

GArray *
wz_standing_list_ratings (WzDatabase *database, gint64 person, guint most)
{
  g_autoptr (WzStatement) rows = wz_database_query (
      database,
      "SELECT * FROM (SELECT id, time, value FROM ratings WHERE person = ? ORDER BY id DESC LIMIT ?) ORDER BY id",
      WZ_VALUES (WZ_INT (person), WZ_INT (most)));
  GArray *points = g_array_new (FALSE, FALSE, sizeof (WzRatingPoint));

  while (wz_statement_next (rows))
    {
      const WzRatingPoint point = { wz_statement_get_int (rows, 1),
                                    wz_statement_get_real (rows, 2) };

      g_array_append_val (points, point);
    }
  if (points->len > 0 && points->len < most)
    g_array_prepend_vals (
        points, &(WzRatingPoint){ g_array_index (points, WzRatingPoint, 0).time, NEW_RATING }, 1);
  return points;
}

gboolean
wz_standing_count (WzDatabase *database,
                   gint64 person,
                   int level,
                   double score,
                   double *change,
                   GError **error)
{
  const int sign = (score > 0.5) - (score < 0.5);
  WzRating before;
  WzRating after;

  if (!read_rating (database, person, &before, error))
    return FALSE;
  after = rate (before, level, score);
  *change = round (after.value) - round (before.value);
  return add_tally (database, person, level, (WzTally){ sign > 0, sign < 0, sign == 0, sign },
                    error) &&
         write_rating (database, person, after, error);
}

static gboolean
read_old_tally (GKeyFile *file, int number, WzTally *tally)
{
  g_autofree char *key = g_strdup_printf ("level-%d", number);
  gsize length = 0;
  g_autofree int *numbers = g_key_file_get_integer_list (file, "Results", key, &length, NULL);

  if (numbers == NULL || length != 4)
    return FALSE;
  for (gsize i = 0; i < length; i++)
    if (numbers[i] < (i == length - 1 ? -MOST_OLD_GAMES : 0) || numbers[i] > MOST_OLD_GAMES)
      return FALSE;
  *tally = (WzTally){ numbers[0], numbers[1], numbers[2], numbers[3] };
  return TRUE;
}

static gboolean
is_old_file (GKeyFile *file)
{
  WzTally tally;

  for (int number = 1; number <= OLD_LEVELS; number++)
    if (!read_old_tally (file, number, &tally))
      return FALSE;
  return TRUE;
}

static gboolean
take_old_results (WzDatabase *database, GKeyFile *file, GError **error)
{
  WzRating rating = wz_rating_new (NEW_RATING);
  gboolean any = FALSE;

  for (int number = 1; number <= OLD_LEVELS; number++)
    {
      const int level = wz_level_from_number (number);
      WzTally tally = { 0 };
      const int n_games =
          read_old_tally (file, number, &tally) ? tally.wins + tally.losses + tally.draws : 0;

      if (n_games > 0 && !add_tally (database, WZ_FIRST_PERSON, level, tally, error))
        return FALSE;
      for (int i = 0; i < MIN (n_games, OLD_GAMES_RATED); i++)
        rating = rate (rating, level, (tally.wins + tally.draws / 2.0) / n_games);
      any |= n_games > 0;
    }
  return !any || write_rating (database, WZ_FIRST_PERSON, rating, error);
}

static gboolean
is_migrated (WzDatabase *database)
{
  g_autoptr (WzStatement) row =
      wz_database_query (database, "SELECT 1 FROM counted WHERE key = 'results.ini'", NULL);

  return wz_statement_next (row);
}

/* The file stays, for anyone who goes back to version 1.0. */
gboolean
wz_standing_migrate (WzDatabase *database, GError **error)
{
  g_autoptr (GKeyFile) file = NULL;
  g_autoptr (WzTransaction) transaction = NULL;

  if (is_migrated (database))
    return TRUE;
  if (!wz_store_load ("results.ini", &file, is_old_file, error))
    return FALSE;
  if (!is_old_file (file))
    return TRUE;
  transaction = wz_database_begin (database, error);
  return transaction != NULL &&
         (is_migrated (database) ||
          (take_old_results (database, file, error) &&
           wz_database_run (database, "INSERT INTO counted VALUES ('results.ini')", NULL, error) &&
           wz_transaction_commit (transaction, error)));
}

int
wz_standing_get_matched_level (const WzStanding *self)
{
  int level = WZ_MIN_LEVEL;

  while (level < WZ_MAX_LEVEL &&
         2 * self->rating.value > wz_level_rating (level) + wz_level_rating (level + 1))
    level++;
  return level;
}

gboolean
wz_standing_is_struggling (const WzStanding *self, int level)
{
  const int streak = self->levels[level].streak;

  return level > WZ_MIN_LEVEL && streak < 0 && streak % RUN == 0;
}
