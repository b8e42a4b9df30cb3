/* A workspace's puzzles: the trainer, which is made when it is first needed, and who is using it.
 */
#pragma once

#include "study/puzzles/wz-trainer.h"
#include "workspace/wz-remarks.h"
#include "workspace/wz-workspace.h"

#define WZ_TYPE_TRAINING (wz_training_get_type ())
G_DECLARE_FINAL_TYPE (WzTraining, wz_training, WZ, TRAINING, GObject)

WzTraining *wz_training_of (WzWorkspace *workspace);
WzTrainer *wz_training_get_trainer (WzTraining *self);

/* Opens the set that the present person had open last. */
void wz_training_resume (WzTraining *self);

/* Makes puzzles of the wins that @side, or with WZ_EMPTY either side, missed. */
void wz_training_add_missed_wins (WzTraining *self, WzReview *review, WzStone side);

/* The reasons for the last move of the attempt, as a list of WzRemark. */
GListModel *wz_training_get_remarks (WzTraining *self);

/* The remark whose line is shown on the board, or WZ_NO_REMARK. */
int wz_training_get_pointed (WzTraining *self);
void wz_training_point_at (WzTraining *self, int remark);
