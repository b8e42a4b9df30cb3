/* Each person's puzzle results, rating and missed wins, and the collections that were opened as
 * puzzles. It is an SQLite database, which several running copies may share.
 *
 * Calls do not report a failure themselves: wz_puzzle_progress_take_notice() does. */
#pragma once

#include "game/my-games/wz-rating.h"
#include "study/puzzles/wz-puzzle-import.h"

typedef enum
{
  WZ_STATUS_NEW,
  WZ_STATUS_MISSED, /* tried, and not solved */
  WZ_STATUS_HELPED, /* solved after a wrong try, or with a move shown */
  WZ_STATUS_SOLVED,
} WzPuzzleStatus;

/* Days are numbered as by g_date_get_julian(), and 0 is none. */
typedef struct
{
  WzPuzzleStatus status; /* it never falls */
  int n_repeats;         /* without a miss, since the last miss */
  guint32 due;           /* the day on which it should be repeated */
  guint32 solved_on;     /* the last time */
} WzPuzzleResult;

typedef enum
{
  WZ_FILTER_UNCHOSEN = -1,
  WZ_FILTER_ALL,
  WZ_FILTER_GOMOKU,
  WZ_FILTER_RENJU,
} WzRuleFilter;

typedef struct
{
  WzRating rating;
  WzRuleFilter filter;
  char last_set[80]; /* the id of the set that was open last, or empty */
} WzPuzzlePerson;

typedef struct WzPuzzleProgress WzPuzzleProgress;

/* Opens the user's own and takes in puzzles.ini, as the first person's. If that database cannot be
 * used, progress is kept in memory, and a notice says so. */
WzPuzzleProgress *wz_puzzle_progress_open (void);
void wz_puzzle_progress_free (WzPuzzleProgress *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzPuzzleProgress, wz_puzzle_progress_free)

/* A translated sentence on what has gone wrong since the last call, or NULL. */
char *wz_puzzle_progress_take_notice (WzPuzzleProgress *self);

WzPuzzlePerson wz_puzzle_progress_get_person (WzPuzzleProgress *self, gint64 person);
void wz_puzzle_progress_set_choices (WzPuzzleProgress *self,
                                     gint64 person,
                                     WzRuleFilter filter,
                                     const char *last_set);

/* Removes the person's results, rating and missed wins. */
void wz_puzzle_progress_forget (WzPuzzleProgress *self, gint64 person);

/* Maps a puzzle's id to its WzPuzzleResult. A new puzzle has no entry. */
GHashTable *wz_puzzle_progress_dup_results (WzPuzzleProgress *self, gint64 person);

typedef struct
{
  const char *id;
  WzPuzzleStatus status; /* that this attempt has reached */
  gboolean hinted;
  gboolean repeats; /* whether the puzzle should come back if it was missed */
  int rating;       /* of the puzzle, or 0 if it has none */
  guint32 day;
} WzPuzzleOutcome;

/* A missed puzzle is due the next day, and then after 3, 7 and 21 days for as long as it is solved
 * without a miss. Only the first attempt at a puzzle changes the person's rating. */
void
wz_puzzle_progress_record (WzPuzzleProgress *self, gint64 person, const WzPuzzleOutcome *outcome);

/* The wins that the person missed in games, shortest first. Adding returns whether it is new. */
GArray *wz_puzzle_progress_dup_own (WzPuzzleProgress *self, gint64 person);
gboolean wz_puzzle_progress_add_own (WzPuzzleProgress *self, gint64 person, const WzPuzzle *puzzle);

/* The collections are everybody's. The list holds an id and then a title for each. */
GStrv wz_puzzle_progress_list_collections (WzPuzzleProgress *self);
gboolean wz_puzzle_progress_add_collection (WzPuzzleProgress *self, const WzPuzzleImport *import);
WzCollection *wz_puzzle_progress_load_collection (WzPuzzleProgress *self, const char *id);

/* Its puzzles are no longer repeated, but the results are there if its file is opened again. */
void wz_puzzle_progress_remove_collection (WzPuzzleProgress *self, const char *id);
