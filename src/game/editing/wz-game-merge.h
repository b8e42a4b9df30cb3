/* Merging and pasting into a game. Each is one edit, or none if it brings nothing new. */
#pragma once

#include "game/wz-game.h"
#include "record/library/wz-merge.h"

/* Adds the lines of @from as they lie. They are not turned, since comments name points. */
gboolean wz_game_merge (WzGame *self, const WzRecord *from, WzMergeReport *report, GError **error);

/* Adds a line as a branch and shows its end. One that begins as the record does is a whole game,
 * and is turned to fit unless it has comments. Any other goes on from the position shown, if it is
 * bare moves on free points. */
gboolean
wz_game_paste_branch (WzGame *self, const WzRecord *from, WzMergeReport *report, GError **error);

/* What has happened, in a sentence. */
char *wz_merge_report_describe (const WzMergeReport *report);
