/* Live analysis of one position after another. It works in rounds that grow longer, remembers what
 * it has found, and comes to rest when there is little left to gain.
 *
 * Signals:
 *   "changed"         the report or the position has changed
 *   "failed" (error)  an external engine gave no answer; it is not asked about this position again
 */
#pragma once

#include "game/players/wz-external.h"
#include "study/analysis/wz-analyst.h"

#define WZ_ANALYSIS_LINES 4

typedef struct
{
  int n_lines;                        /* 0 before the first result, and if the game is over */
  WzOutlook lines[WZ_ANALYSIS_LINES]; /* best first */
  gboolean lost;                      /* every move is proved to lose, not only these */
  int depth;
  int n_rounds;
  gboolean finished;

  /* An external engine gives one line and no chances, but perhaps a score in units of its own. */
  gboolean external;
  gboolean has_score;
  int score;
} WzReport;

#define WZ_TYPE_ANALYSIS (wz_analysis_get_type ())
G_DECLARE_FINAL_TYPE (WzAnalysis, wz_analysis, WZ, ANALYSIS, GObject)

WzAnalysis *wz_analysis_new (void);

/* Lets @engine stand in, or with NULL the built-in one again. What was found is forgotten. */
void wz_analysis_set_engine (WzAnalysis *self, WzExternal *engine);

/* NULL stops all work. What is remembered about @position is in the report on return. */
void wz_analysis_set_position (WzAnalysis *self, const WzPosition *position);

/* NULL while there is no position. */
const WzReport *wz_analysis_get_report (WzAnalysis *self);
gboolean wz_analysis_is_running (WzAnalysis *self);
