/* Chooses among the sets and their puzzles, and shows which are solved.
 *
 * Signals: "chosen", when another puzzle, or none, is the current one. */
#pragma once

#include "study/puzzles/wz-progress.h"

#include <gtk/gtk.h>

#define WZ_TYPE_PUZZLE_PICKER (wz_puzzle_picker_get_type ())
G_DECLARE_FINAL_TYPE (WzPuzzlePicker, wz_puzzle_picker, WZ, PUZZLE_PICKER, GtkBox)

/* @progress must outlive it. */
WzPuzzlePicker *wz_puzzle_picker_new (WzProgress *progress);

/* Goes to the first puzzle of @set that is due. */
void wz_puzzle_picker_open (WzPuzzlePicker *self, WzPuzzleSet set);

/* Goes to where the person left off: their own puzzles if any is due, or else the set in hand. */
void wz_puzzle_picker_resume (WzPuzzlePicker *self);

/* Goes to the next puzzle that is due, in this set or a later one; or else just to the next. */
void wz_puzzle_picker_next (WzPuzzlePicker *self);

/* NULL in an empty set. */
const WzPuzzle *wz_puzzle_picker_get_puzzle (WzPuzzlePicker *self);

/* The current puzzle's title, or its set and number. */
char *wz_puzzle_picker_dup_title (WzPuzzlePicker *self);

/* Whether no puzzle of the current set is due. */
gboolean wz_puzzle_picker_is_finished (WzPuzzlePicker *self);

/* Call after the progress has changed. */
void wz_puzzle_picker_refresh (WzPuzzlePicker *self);
