#include "workspace/features/wz-training.h"

#include "workspace/features/wz-keeping.h"
#include "workspace/wz-feature.h"

#define REPLY_DELAY_MS 450

struct _WzTraining
{
  GObject parent_instance;

  WzWorkspace *workspace;
  WzTrainer *trainer;
  gint64 person; /* whose set is open */
  GListStore *remarks;
  int pointed;
};

G_DEFINE_FINAL_TYPE (WzTraining, wz_training, G_TYPE_OBJECT)

WzTraining *
wz_training_of (WzWorkspace *workspace)
{
  return wz_workspace_get_state (workspace, WZ_TYPE_TRAINING);
}

static gint64
get_person (WzTraining *self)
{
  return wz_people_get_current_id (wz_workspace_get_people (self->workspace));
}

static void
on_trainer_changed (WzTraining *self)
{
  WzAttempt *attempt = wz_trainer_get_attempt (self->trainer);
  int n_reasons = 0;
  const WzReason *reasons = attempt != NULL ? wz_attempt_get_reasons (attempt, &n_reasons) : NULL;

  wz_remarks_set_reasons (self->remarks, reasons, n_reasons, WZ_EMPTY);
}

static void
on_notice (WzTraining *self, const char *text)
{
  wz_workspace_add_notice (self->workspace, wz_notice_new (text));
}

/* Whoever takes over at the board goes on with their own puzzles. */
static void
on_people_changed (WzTraining *self)
{
  if (wz_trainer_get_group (self->trainer) != NULL && self->person != get_person (self))
    wz_training_resume (self);
}

static void
on_person_removed (WzTraining *self, gint64 person)
{
  g_autoptr (WzPuzzleProgress) progress = wz_puzzle_progress_open ();

  wz_puzzle_progress_forget (progress, person);
}

WzTrainer *
wz_training_get_trainer (WzTraining *self)
{
  if (self->trainer == NULL)
    {
      self->trainer = wz_trainer_new ();
      wz_trainer_set_reply_delay (self->trainer, REPLY_DELAY_MS);
      g_signal_connect_object (self->trainer, "changed", G_CALLBACK (on_trainer_changed), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (wz_workspace_get_people (self->workspace), "changed",
                               G_CALLBACK (on_people_changed), self, G_CONNECT_SWAPPED);
      g_signal_connect_object (self->trainer, "notice", G_CALLBACK (on_notice), self,
                               G_CONNECT_SWAPPED);
    }
  return self->trainer;
}

void
wz_training_resume (WzTraining *self)
{
  self->person = get_person (self);
  wz_trainer_resume (wz_training_get_trainer (self), self->person,
                     wz_game_get_position (wz_workspace_get_game (self->workspace))->rule);
}

void
wz_training_add_missed_wins (WzTraining *self, WzReview *review, WzStone side)
{
  wz_trainer_add_missed_wins (wz_training_get_trainer (self), get_person (self), review, side);
}

GListModel *
wz_training_get_remarks (WzTraining *self)
{
  return G_LIST_MODEL (self->remarks);
}

int
wz_training_get_pointed (WzTraining *self)
{
  return self->pointed;
}

void
wz_training_point_at (WzTraining *self, int remark)
{
  self->pointed = remark;
  wz_workspace_redraw (self->workspace);
}

static void
wz_training_dispose (GObject *object)
{
  WzTraining *self = WZ_TRAINING (object);

  if (self->trainer != NULL)
    wz_trainer_close (self->trainer);
  G_OBJECT_CLASS (wz_training_parent_class)->dispose (object);
}

static void
wz_training_finalize (GObject *object)
{
  g_clear_object (&WZ_TRAINING (object)->trainer);
  g_object_unref (WZ_TRAINING (object)->remarks);
  G_OBJECT_CLASS (wz_training_parent_class)->finalize (object);
}

static void
wz_training_class_init (WzTrainingClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_training_dispose;
  G_OBJECT_CLASS (klass)->finalize = wz_training_finalize;
}

static void
wz_training_init (WzTraining *self)
{
  self->remarks = g_list_store_new (WZ_TYPE_REMARK);
  self->pointed = WZ_NO_REMARK;
}

/* A file of problems opens as records like any other, with the offer to solve them. */
static void
on_loaded (WzWorkspace *workspace)
{
  WzNotice *notice;

  if (wz_record_get_task (wz_game_get_record (wz_workspace_get_game (workspace))).kind ==
      WZ_TASK_NONE)
    return;
  notice = wz_notice_new_about_game (_ ("This file holds problems."));
  wz_notice_add_button (notice, _ ("Solve as Puzzles"), "solve-file");
  wz_workspace_add_notice (workspace, notice);
}

static gpointer
attach (WzWorkspace *workspace)
{
  WzTraining *self = g_object_new (WZ_TYPE_TRAINING, NULL);

  self->workspace = workspace;
  g_signal_connect_object (wz_workspace_get_game (workspace), "loaded", G_CALLBACK (on_loaded),
                           workspace, G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_workspace_get_people (workspace), "removed",
                           G_CALLBACK (on_person_removed), self, G_CONNECT_SWAPPED);
  return self;
}

const WzWorkspaceFeature wz_training_feature = { .attach = attach };
