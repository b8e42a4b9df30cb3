/* What an external engine says about its search. MESSAGE lines have no standard, so this is a best
 * effort that knows the common words. */
#pragma once

#include "engine/wz-engine.h"

typedef struct
{
  int depth; /* 0 if it did not say */
  gboolean has_score;

  /* The score is for the side to move: an estimate in the engine's own units, or a forced result
   * as in wz-score.h. The line holds at least the move that was played. */
  WzSearchLine line;
  gint64 time_us; /* from the question to the answer, measured here */

  /* The legal lines of its last whole depth, if it gives winning chances as Rapfi does; else there
   * are none. The scores are on Wuzi's scale: wz_score_win_chance() gives the engine's chance. */
  WzSearchResult rated;
} WzEngineReport;

/* Takes in one more line, without its MESSAGE. Zero the report before the first. */
void wz_engine_report_hear (WzEngineReport *self, const char *text, int size);

/* Engines number their rows from either edge: turns the line so that it begins with @move, and
 * cuts it to that move if there is any doubt. */
void wz_engine_report_finish (WzEngineReport *self, const WzPosition *position, WzPoint move);
