/* One diagram of a worksheet: a position, what is asked about it, and the answer. */
#pragma once

#include "record/wz-problem.h"

typedef struct
{
  WzRecord *record;
  WzNode node; /* that is drawn, with its labels and marks */
  WzPosition position;
  WzTask task;
  char *title;    /* may be NULL */
  GArray *answer; /* of WzPoint: points to pick, or else a line of play; empty if none is known */
} WzExercise;

/* Copies @record. The position is the one set up before its first move or, in a game, the one that
 * it opens at, short of the game's end. The answer is the stored points, or the moves that follow.
 */
WzExercise *wz_exercise_new (const WzRecord *record);
void wz_exercise_free (WzExercise *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzExercise, wz_exercise_free)

/* "Black to move" and the task, or the problem's own words where only they say what it is. */
char *wz_exercise_describe (const WzExercise *self);
