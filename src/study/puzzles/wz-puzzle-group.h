/* An entry in the list of puzzle sets: one that comes with the program, one that is chosen anew for
 * the person and the day, or a collection that was opened.
 *
 * Properties: "title", to read. */
#pragma once

#include "study/puzzles/wz-puzzle-progress.h"

typedef enum
{
  WZ_GROUP_BUILT_IN,
  WZ_GROUP_DAILY,
  WZ_GROUP_MATCHED, /* new puzzles near the person's rating */
  WZ_GROUP_DUE,     /* missed puzzles whose day has come */
  WZ_GROUP_OWN,     /* the wins that the person missed in games */
  WZ_GROUP_COLLECTION,
} WzPuzzleGroupKind;

#define WZ_TYPE_PUZZLE_GROUP (wz_puzzle_group_get_type ())
G_DECLARE_FINAL_TYPE (WzPuzzleGroup, wz_puzzle_group, WZ, PUZZLE_GROUP, GObject)

/* Every group, in the order in which they are offered, as a list of WzPuzzleGroup. */
GListStore *wz_puzzle_groups_new (WzPuzzleProgress *progress);
WzPuzzleGroup *wz_puzzle_group_new_collection (const char *id, const char *title);

WzPuzzleGroupKind wz_puzzle_group_get_kind (WzPuzzleGroup *self);

/* "course", "two", "daily", "own" and so on, or a collection's id. */
const char *wz_puzzle_group_get_id (WzPuzzleGroup *self);
const char *wz_puzzle_group_get_title (WzPuzzleGroup *self);

/* A number other than 0 is shown after the title. */
void wz_puzzle_group_set_count (WzPuzzleGroup *self, guint count);

/* Whether the choice of rule makes a difference to it. */
gboolean wz_puzzle_group_is_filtered (WzPuzzleGroup *self);

/* Who is asking for puzzles, and when. */
typedef struct
{
  WzPuzzleProgress *progress;
  GListModel *groups;
  gint64 person;
  GHashTable *results; /* from wz_puzzle_progress_dup_results() */
  double rating;
  WzRuleFilter filter;
  guint32 day;
} WzLearner;

/* The group's puzzles for @learner, as an array of WzPuzzleItem. */
GPtrArray *wz_puzzle_group_list (WzPuzzleGroup *self, const WzLearner *learner);

/* Whether there is nothing left to do today, in this group, about a puzzle with @result. */
gboolean wz_puzzle_group_is_done (WzPuzzleGroup *self, const WzPuzzleResult *result, guint32 day);

WzPuzzleResult wz_learner_get_result (const WzLearner *self, const WzPuzzle *puzzle);
