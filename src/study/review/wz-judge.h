/* The verdict on one move, with its reasons. */
#pragma once

#include "study/analysis/wz-analyst.h"
#include "study/review/wz-reason.h"

#define WZ_MAX_REASONS 5

typedef enum
{
  WZ_VERDICT_BEST,
  WZ_VERDICT_GOOD,
  WZ_VERDICT_FORCED,
  WZ_VERDICT_INACCURACY,
  WZ_VERDICT_MISTAKE,
  WZ_VERDICT_BLUNDER,
  WZ_VERDICT_MISSED_WIN,
  WZ_N_VERDICTS,
} WzVerdict;

static inline gboolean
wz_verdict_is_error (WzVerdict verdict)
{
  return verdict >= WZ_VERDICT_INACCURACY;
}

/* "best", "missed-win" and so on; never translated. */
const char *wz_verdict_id (WzVerdict verdict);
const char *wz_verdict_label (WzVerdict verdict);

typedef struct
{
  WzVerdict verdict;
  WzOutlook best; /* the best move that was found instead, or this one */
  double chance;  /* of the side that moved, after the move */
  gboolean proved;
  int n_reasons;
  WzReason reasons[WZ_MAX_REASONS];
} WzJudgement;

/* @before and @after are the assessments of @position and of the one after @move. Blocks. */
void wz_judge (WzAnalyst *analyst,
               const WzPosition *position,
               WzPoint move,
               const WzOutlook *before,
               const WzOutlook *after,
               WzEffort effort,
               WzJudgement *judgement);

/* The same for a stone placed under an opening rule, which always passes. */
void
wz_judge_opening_stone (const WzOutlook *before, const WzOutlook *after, WzJudgement *judgement);
