/* Picking the games of an index by player, colour, dates and opening rule. */
#pragma once

#include "study/explorer/wz-index.h"

/* The first and last day that a date may mean, each as year * 10000 + month * 100 + day. */
typedef struct
{
  guint first;
  guint last;
} WzDays;

/* Reads a year, a month or a day, the year first: "2019", "2019-05", "2019/5/4", "20190504",
 * "2019年5月4日". FALSE for anything else, and for a day that the calendar lacks. */
gboolean wz_days_parse (const char *text, WzDays *days);

/* All zero lets every game through. */
typedef struct
{
  const char *player;
  WzStone colour; /* the player's; WZ_EMPTY for either */
  guint since;    /* days as in WzDays, both included */
  guint until;
  const char *rule; /* as a WzIndexedGame has it, in either case */
} WzGameFilter;

typedef struct
{
  GByteArray *sides; /* for each game, 0 if it is left out, or else bits 1 << WzStone: the colours
                        that the player had, or both if none was asked for */
  guint n_games;
  GPtrArray *players; /* the names that matched, owned by the index */
} WzSelection;

/* The player is whoever has exactly that name; failing that, all who have its words among theirs,
 * in any order; failing that, all whose names contain them. A game without a date fails a limit of
 * dates, and one with only a year or month passes if any of its days would. */
WzSelection *wz_selection_new (const WzIndex *index, const WzGameFilter *filter);
void wz_selection_free (WzSelection *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzSelection, wz_selection_free)

typedef struct
{
  int opening; /* for wz_named_opening_label(), or -1 for all others */
  WzStone colour;
  WzTally tally;
} WzOpeningResult;

/* The player's results as an array of WzOpeningResult: Black's first, each the most played first.
 */
GArray *wz_selection_list_openings (const WzSelection *self, const WzIndex *index);

/* The rules of the index's games, in alphabetical order. */
GStrv wz_index_list_rules (const WzIndex *self);
