/* One person's way through the puzzles: which set is open, which puzzle is on the board, and what
 * comes next. It records the results.
 *
 * Signals:
 *   "changed"       anything here or in the attempt has changed
 *   "notice" (text) progress could not be read or kept */
#pragma once

#include "study/puzzles/wz-attempt.h"
#include "study/puzzles/wz-puzzle-group.h"
#include "study/puzzles/wz-puzzle-item.h"
#include "study/review/wz-review.h"

#define WZ_TYPE_TRAINER (wz_trainer_get_type ())
G_DECLARE_FINAL_TYPE (WzTrainer, wz_trainer, WZ, TRAINER, GObject)

/* On the user's own progress. No set is open yet. */
WzTrainer *wz_trainer_new (void);

/* The least time, in milliseconds, between a move and its answer. */
void wz_trainer_set_reply_delay (WzTrainer *self, guint delay);

/* Stands in for the calendar; 0 follows it again. */
void wz_trainer_set_day (WzTrainer *self, guint32 day);

/* Opens the set that @person had open last, or else the first that they have not finished. Until
 * they choose a rule for the puzzles, it follows @rule. */
void wz_trainer_resume (WzTrainer *self, gint64 person, WzRule rule);

/* Drops the attempt and the open set. */
void wz_trainer_close (WzTrainer *self);

/* Lists of WzPuzzleGroup, and of the open group's WzPuzzleItem. */
GListModel *wz_trainer_get_groups (WzTrainer *self);
GListModel *wz_trainer_get_items (WzTrainer *self);

/* NULL while there is none: the first while closed, the others in an empty set too. */
WzPuzzleGroup *wz_trainer_get_group (WzTrainer *self);
WzPuzzleItem *wz_trainer_get_item (WzTrainer *self);
WzAttempt *wz_trainer_get_attempt (WzTrainer *self);
guint wz_trainer_get_group_index (WzTrainer *self);
guint wz_trainer_get_item_index (WzTrainer *self);

/* Opens the group with this id, at its first puzzle that is not done. FALSE if there is none such.
 */
gboolean wz_trainer_open (WzTrainer *self, const char *id);

/* Starts on a puzzle of the open group, anew if it is the present one. */
void wz_trainer_choose (WzTrainer *self, guint index);

/* The next puzzle that is not done, going on to another group when this one has none. */
void wz_trainer_next (WzTrainer *self);

WzRuleFilter wz_trainer_get_filter (WzTrainer *self);
void wz_trainer_set_filter (WzTrainer *self, WzRuleFilter filter);

WzRating wz_trainer_get_rating (WzTrainer *self);

/* How much the attempt at the present puzzle has changed the rating. */
int wz_trainer_get_rating_change (WzTrainer *self);

guint wz_trainer_count_done (WzTrainer *self);
guint wz_trainer_count_due (WzTrainer *self);

/* Keeps a collection as a group, and opens it. */
void wz_trainer_add_collection (WzTrainer *self, const WzPuzzleImport *import);

/* Removes the open group, which must be a collection. Its results are kept. */
void wz_trainer_remove_collection (WzTrainer *self);

/* Makes a puzzle for @person of each win that @side, or with WZ_EMPTY either side, missed. Returns
 * how many are new. */
int wz_trainer_add_missed_wins (WzTrainer *self, gint64 person, WzReview *review, WzStone side);

/* Translated words about the open group. The title is the puzzle's where it has one worth showing,
 * and the text is its lesson or, in an empty group, what will be found there; it may be NULL. */
const char *wz_trainer_get_title (WzTrainer *self);
const char *wz_trainer_get_text (WzTrainer *self);

/* "3 of 160 solved"; empty for an empty group. */
char *wz_trainer_describe_score (WzTrainer *self);

/* "Puzzle rating 912 (+14)"; NULL unless the present puzzle counts for it. */
char *wz_trainer_describe_rating (WzTrainer *self);
