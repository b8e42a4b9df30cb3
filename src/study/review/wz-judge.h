/* The verdict on one move, with its reasons. */
#pragma once

#include "study/review/wz-alternatives.h"

#define WZ_MAX_REASONS 6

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

/* The verdict on a move that is estimated to lose this much of the winning chances. */
WzVerdict wz_verdict_for_loss (double loss);

/* All that a verdict rests on. */
typedef struct
{
  const WzPosition *position;
  WzPoint move;
  const WzOutlook *before;            /* of the side that moves */
  const WzOutlook *after;             /* of its opponent, after the move */
  const WzMoveOutlooks *alternatives; /* the only moves that may be said to hold */
} WzMoveFacts;

/* Blocks: @effort goes into making the lines short enough to follow. */
void
wz_judge (WzAnalyst *analyst, const WzMoveFacts *facts, WzEffort effort, WzJudgement *judgement);

/* The same for a stone placed under an opening rule, which always passes. */
void
wz_judge_opening_stone (const WzOutlook *before, const WzOutlook *after, WzJudgement *judgement);
