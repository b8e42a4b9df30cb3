/* Which puzzles the person has solved, and their own puzzles: the wins that they missed. Every
 * change reads the file anew and replaces it whole, so that several windows can share it. */
#pragma once

#include "study/puzzles/wz-puzzle.h"
#include "study/review/wz-review.h"

typedef enum
{
  WZ_STANDING_UNSOLVED,
  WZ_STANDING_HELPED, /* solved after a wrong try, or with a move shown */
  WZ_STANDING_SOLVED,
} WzStanding;

typedef struct WzProgress WzProgress;

/* Empty until it is loaded. */
WzProgress *wz_progress_new (void);
void wz_progress_free (WzProgress *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzProgress, wz_progress_free)

/* After an error, which is a sentence for the person, it still works in memory. */
gboolean wz_progress_load (WzProgress *self, GError **error);

WzStanding wz_progress_get_standing (const WzProgress *self, const WzPuzzle *puzzle);

/* A standing never falls. */
gboolean wz_progress_set_standing (WzProgress *self,
                                   const WzPuzzle *puzzle,
                                   WzStanding standing,
                                   GError **error);

/* The puzzles of any set, easiest first, as an array of WzPuzzle. */
GArray *wz_progress_dup_set (const WzProgress *self, WzPuzzleSet set);

/* Makes a puzzle of each win that @side, or with WZ_EMPTY either side, missed. Returns how many are
 * new, also after an error. */
int wz_progress_add_missed_wins (WzProgress *self, WzReview *review, WzStone side, GError **error);

/* Whether @puzzle should come up again. One's own do until they are solved without help. */
gboolean wz_progress_is_due (const WzProgress *self, WzPuzzleSet set, const WzPuzzle *puzzle);
