#include "study/explorer/wz-game-filter.h"
#include "rules/wz-named-openings.h"
#include "study/explorer/wz-fold.h"

#include <string.h>

#define BOTH_SIDES (1U << WZ_BLACK | 1U << WZ_WHITE)

/* How well a name answers what was asked for. */
typedef enum
{
  FIT_NONE,
  FIT_PARTS,
  FIT_WORDS,
  FIT_EXACT
} Fit;

static guint
fetch_number (const GMatchInfo *match, int group)
{
  g_autofree char *digits = g_match_info_fetch (match, group);

  return digits != NULL ? (guint) g_ascii_strtoull (digits, NULL, 10) : 0;
}

/* Records add ranges, times and question marks to a date, so there any @ending will do. */
static GRegex *
date_pattern_new (const char *ending)
{
  g_autofree char *pattern = g_strconcat (
      "^\\s*([12]\\d{3})(?|(\\d\\d)(\\d\\d)|[-./年]\\s*(\\d\\d?)(?:[-./月]\\s*(\\d\\d?))?|)(?!\\d)",
      ending, NULL);

  return g_regex_new (pattern, 0, 0, NULL);
}

static gboolean
match_days (const GRegex *pattern, const char *text, WzDays *days)
{
  g_autofree char *plain = wz_fold (text, -1);
  g_autoptr (GMatchInfo) match = NULL;
  guint year;
  guint month;
  guint day;

  if (!g_regex_match (pattern, plain, 0, &match))
    return FALSE;
  year = fetch_number (match, 1);
  month = fetch_number (match, 2);
  day = fetch_number (match, 3);
  *days = (WzDays){ year * 10000 + MAX (month, 1) * 100 + MAX (day, 1),
                    year * 10000 + (month > 0 ? month : 12) * 100 + (day > 0 ? day : 31) };
  return g_date_valid_dmy (MAX (day, 1), MAX (month, 1), year);
}

gboolean
wz_days_parse (const char *text, WzDays *days)
{
  g_autoptr (GRegex) pattern = date_pattern_new ("[年月日]?\\s*$");

  return match_days (pattern, text, days);
}

static GStrv
split_words (const char *name)
{
  g_autofree char *folded = wz_fold (name, -1);

  return g_regex_split_simple ("[\\s,]+", g_strstrip (g_strdelimit (folded, ",", ' ')), 0, 0);
}

static Fit
fit_name (const char *name, const char *const *wanted)
{
  g_auto (GStrv) words = split_words (name);
  g_autofree char *joined = g_strjoinv ("", words);
  Fit fit = FIT_WORDS;

  if (g_strv_equal ((const char *const *) words, wanted))
    return FIT_EXACT;
  for (; *wanted != NULL; wanted++)
    if (strstr (joined, *wanted) == NULL)
      return FIT_NONE;
    else if (!g_strv_contains ((const char *const *) words, *wanted))
      fit = FIT_PARTS;
  return fit;
}

/* The index keeps each string once, so the sets here go by address. */
static void
find_players (const WzIndex *index, const char *const *wanted, GPtrArray *players)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  Fit best = FIT_PARTS;

  for (guint i = 0; i < 2 * wz_index_get_n_games (index); i++)
    {
      const WzIndexedGame *game = wz_index_get_game (index, i / 2);
      const char *name = i % 2 == 0 ? game->black : game->white;
      const Fit fit = g_hash_table_add (seen, (gpointer) name) ? fit_name (name, wanted) : FIT_NONE;

      if (fit > best)
        g_ptr_array_set_size (players, 0);
      best = MAX (best, fit);
      if (fit == best)
        g_ptr_array_add (players, (gpointer) name);
    }
}

typedef struct
{
  const WzGameFilter *filter;
  GRegex *date_pattern;
  GHashTable *players; /* NULL if none was asked for */
  GHashTable *dates;   /* each text to whether it passes */
} Sieve;

static gboolean
passes_dates (const Sieve *sieve, const char *date)
{
  const WzGameFilter *filter = sieve->filter;
  gpointer passes;
  WzDays days;

  if (filter->since == 0 && filter->until == 0)
    return TRUE;
  if (!g_hash_table_lookup_extended (sieve->dates, date, NULL, &passes))
    {
      passes = match_days (sieve->date_pattern, date, &days) && days.last >= filter->since &&
                       (filter->until == 0 || days.first <= filter->until)
                   ? (gpointer) date
                   : NULL;
      g_hash_table_insert (sieve->dates, (gpointer) date, passes);
    }
  return passes != NULL;
}

static guint8
sides_in (const Sieve *sieve, const WzIndexedGame *game)
{
  const WzGameFilter *filter = sieve->filter;
  guint sides = 0;

  if ((filter->rule != NULL && g_ascii_strcasecmp (filter->rule, game->rule) != 0) ||
      !passes_dates (sieve, game->date))
    return 0;
  if (sieve->players == NULL)
    return BOTH_SIDES;
  if (filter->colour != WZ_WHITE && g_hash_table_contains (sieve->players, game->black))
    sides |= 1U << WZ_BLACK;
  if (filter->colour != WZ_BLACK && g_hash_table_contains (sieve->players, game->white))
    sides |= 1U << WZ_WHITE;
  return sides;
}

WzSelection *
wz_selection_new (const WzIndex *index, const WzGameFilter *filter)
{
  WzSelection *self = g_new0 (WzSelection, 1);
  g_auto (GStrv) wanted = split_words (filter->player != NULL ? filter->player : "");
  g_autoptr (GRegex) date_pattern = date_pattern_new ("");
  g_autoptr (GHashTable) players = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) dates = g_hash_table_new (NULL, NULL);
  const Sieve sieve = { filter, date_pattern, wanted[0] != NULL ? players : NULL, dates };

  self->sides = g_byte_array_set_size (g_byte_array_new (), wz_index_get_n_games (index));
  self->players = g_ptr_array_new ();
  if (sieve.players != NULL)
    find_players (index, (const char *const *) wanted, self->players);
  for (guint i = 0; i < self->players->len; i++)
    g_hash_table_add (players, self->players->pdata[i]);
  for (guint i = 0; i < self->sides->len; i++)
    {
      self->sides->data[i] = sides_in (&sieve, wz_index_get_game (index, i));
      self->n_games += self->sides->data[i] != 0;
    }
  return self;
}

void
wz_selection_free (WzSelection *self)
{
  g_byte_array_unref (self->sides);
  g_ptr_array_unref (self->players);
  g_free (self);
}

static int
compare_openings (gconstpointer a, gconstpointer b)
{
  const WzOpeningResult *first = a;
  const WzOpeningResult *second = b;

  if (first->colour != second->colour)
    return (int) first->colour - (int) second->colour;
  return (int) second->tally.games - (int) first->tally.games;
}

GArray *
wz_selection_list_openings (const WzSelection *self, const WzIndex *index)
{
  GArray *results = g_array_new (FALSE, FALSE, sizeof (WzOpeningResult));
  WzTally tallies[WZ_WHITE + 1][WZ_N_NAMED_OPENINGS + 1] = { 0 };

  for (WzStone colour = WZ_BLACK; colour <= WZ_WHITE && self->players->len > 0; colour++)
    {
      for (guint i = 0; i < self->sides->len; i++)
        if (self->sides->data[i] & 1U << colour)
          wz_tally_add (&tallies[colour][wz_index_get_game (index, i)->opening + 1],
                        wz_index_get_game (index, i)->result);
      for (int opening = WZ_N_NAMED_OPENINGS - 1; opening >= -1; opening--)
        if (tallies[colour][opening + 1].games > 0)
          g_array_append_vals (
              results, &(WzOpeningResult){ opening, colour, tallies[colour][opening + 1] }, 1);
    }
  g_array_sort (results, compare_openings);
  return results;
}

static int
compare_texts (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (*(const char *const *) a, *(const char *const *) b);
}

GStrv
wz_index_list_rules (const WzIndex *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GPtrArray *rules = g_ptr_array_new ();

  for (guint i = 0; i < wz_index_get_n_games (self); i++)
    if (g_hash_table_add (seen, (gpointer) wz_index_get_game (self, i)->rule))
      g_ptr_array_add (rules, g_strdup (wz_index_get_game (self, i)->rule));
  g_ptr_array_sort (rules, compare_texts);
  g_ptr_array_add (rules, NULL);
  return (GStrv) g_ptr_array_free (rules, FALSE);
}
