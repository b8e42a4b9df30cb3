/* Judges one move in a puzzle. Private to WzAttempt. */
#pragma once

#include "study/analysis/wz-analyst.h"
#include "study/puzzles/wz-puzzle.h"
#include "study/review/wz-reason.h"

#define WZ_MAX_TRIAL_REASONS 3

/* How far a puzzle has got. */
typedef struct
{
  WzPosition position;
  WzPoint move;    /* the best one known, or WZ_NO_POINT */
  int plies;       /* of its win */
  int n_threats;   /* played so far, a run of fours counted as one */
  gboolean in_run; /* the last move was a four */
} WzPuzzleStep;

typedef enum
{
  WZ_TRIAL_NONE,
  WZ_TRIAL_RIGHT, /* and the puzzle goes on */
  WZ_TRIAL_SOLVES,
  WZ_TRIAL_WRONG,
  WZ_TRIAL_SLOWER,      /* it wins, but not as quickly as the task says */
  WZ_TRIAL_NO_PROGRESS, /* it spoils nothing and leads nowhere: try again, with nothing held against
                         * it
                         */
} WzTrialResult;

/* A plain value, so that a worker can have a copy. */
typedef struct
{
  WzPuzzle puzzle;
  WzPuzzleStep step; /* before the move; after a right one, after the reply */
  WzPoint move;
  WzTrialResult result;
  WzPosition shown;
  int n_reasons;
  WzReason reasons[WZ_MAX_TRIAL_REASONS];
} WzTrial;

/* Returns FALSE if the move needs wz_trial_search(). */
gboolean wz_trial_judge_at_once (WzTrial *self);

/* Both are WzAnalystWork on a WzTrial. The second fills in the step's move, if it finds a win. */
void wz_trial_search (WzAnalyst *analyst, gpointer trial);
void wz_trial_find_answer (WzAnalyst *analyst, gpointer trial);
