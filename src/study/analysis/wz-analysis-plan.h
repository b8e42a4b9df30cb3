/* Which searches make up a round of analysis. */
#pragma once

#include "study/analysis/wz-appraisal.h"

/* Fills in the round's job number @index, from 0, or returns FALSE if the round is over. Ask for
 * each only when the one before has been done, as it may depend on what that put into the book. */
gboolean wz_analysis_plan (WzBook *book,
                           const WzPosition *position,
                           const WzSteering *steering,
                           int index,
                           WzSearchJob *job);
