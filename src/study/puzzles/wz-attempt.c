#include "study/puzzles/wz-attempt.h"

#include "study/puzzles/wz-trial.h"

struct _WzAttempt
{
  GObject parent_instance;

  WzPuzzle puzzle;
  WzAnalyst *analyst;
  WzAttemptState state;
  WzPuzzleStep step;
  WzTrial trial; /* the last one */
  int n_picked;
  WzPoint picked[WZ_MAX_PUZZLE_ANSWERS];
  WzPuzzleHint hint;
  gboolean clean;
  gboolean hinted;

  guint reply_delay;
  GCancellable *cancellable;
  guint pause;   /* the source that ends the reply delay */
  GTask *answer; /* a judgement that came before the delay was over */
};

G_DEFINE_FINAL_TYPE (WzAttempt, wz_attempt, G_TYPE_OBJECT)

static guint changed_signal;

static void
stop_checking (WzAttempt *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->answer);
  g_clear_handle_id (&self->pause, g_source_remove);
}

static void
wz_attempt_finalize (GObject *object)
{
  WzAttempt *self = WZ_ATTEMPT (object);

  stop_checking (self);
  wz_analyst_unref (self->analyst);
  G_OBJECT_CLASS (wz_attempt_parent_class)->finalize (object);
}

static void
wz_attempt_class_init (WzAttemptClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_attempt_finalize;
  changed_signal = g_signal_new ("changed", WZ_TYPE_ATTEMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
wz_attempt_init (WzAttempt *self)
{
  self->clean = TRUE;
}

WzAttempt *
wz_attempt_new (const WzPuzzle *puzzle, WzAnalyst *analyst)
{
  WzAttempt *self = g_object_new (WZ_TYPE_ATTEMPT, NULL);

  self->puzzle = *puzzle;
  self->analyst = wz_analyst_ref (analyst);
  self->step = (WzPuzzleStep){ .position = wz_puzzle_get_position (puzzle),
                               .move = puzzle->n_answers > 0 ? puzzle->answers[0] : WZ_NO_POINT,
                               .plies = puzzle->plies };
  self->trial.shown = self->step.position;
  return self;
}

void
wz_attempt_set_reply_delay (WzAttempt *self, guint delay)
{
  self->reply_delay = delay;
}

const WzPuzzle *
wz_attempt_get_puzzle (WzAttempt *self)
{
  return &self->puzzle;
}

WzAttemptState
wz_attempt_get_state (WzAttempt *self)
{
  return self->state;
}

const WzPosition *
wz_attempt_get_position (WzAttempt *self)
{
  return &self->trial.shown;
}

const WzReason *
wz_attempt_get_reasons (WzAttempt *self, int *n_reasons)
{
  *n_reasons = self->trial.n_reasons;
  return self->trial.reasons;
}

int
wz_attempt_get_moves_left (WzAttempt *self)
{
  return (self->step.plies + 1) / 2;
}

gboolean
wz_attempt_is_clean (WzAttempt *self)
{
  return self->clean;
}

gboolean
wz_attempt_is_hinted (WzAttempt *self)
{
  return self->hinted;
}

gboolean
wz_attempt_was_slow (WzAttempt *self)
{
  return self->trial.result == WZ_TRIAL_SLOWER || self->trial.result == WZ_TRIAL_NO_PROGRESS;
}

const WzPoint *
wz_attempt_get_picked (WzAttempt *self, int *n_picked)
{
  *n_picked = self->n_picked;
  return self->picked;
}

const WzPuzzleHint *
wz_attempt_get_hint (WzAttempt *self)
{
  return &self->hint;
}

static void
conclude (WzAttempt *self)
{
  const WzTrialResult result = self->trial.result;
  const gboolean right = result == WZ_TRIAL_RIGHT || result == WZ_TRIAL_SOLVES;

  if (right)
    self->state = result == WZ_TRIAL_SOLVES ? WZ_ATTEMPT_SOLVED : WZ_ATTEMPT_PLAYING;
  else
    self->state = WZ_ATTEMPT_WRONG;
  self->clean &= right || result == WZ_TRIAL_NO_PROGRESS;
  self->step = self->trial.step;
  if (right)
    self->hint.step = WZ_HINT_NONE;
  g_signal_emit (self, changed_signal, 0);
}

static void give_hint (WzAttempt *self);

static void
show_answer_if_due (WzAttempt *self)
{
  if (self->answer == NULL || self->pause != 0)
    return;
  self->trial = *(const WzTrial *) g_task_get_task_data (self->answer);
  stop_checking (self);
  if (self->trial.move != WZ_NO_POINT)
    {
      conclude (self);
      return;
    }
  self->state = WZ_ATTEMPT_PLAYING;
  self->step = self->trial.step;
  give_hint (self);
}

/* The task holds no reference, so that dropping the attempt cancels it. */
static void
on_judged (GObject *source, GAsyncResult *result, gpointer user_data)
{
  WzAttempt *self = user_data;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  self->answer = g_object_ref (G_TASK (result));
  show_answer_if_due (self);
}

static void
on_pause_over (gpointer user_data)
{
  WzAttempt *self = user_data;

  self->pause = 0;
  show_answer_if_due (self);
}

static void
start_checking (WzAttempt *self, WzAnalystWork work)
{
  g_autoptr (GTask) task = NULL;

  self->state = WZ_ATTEMPT_CHECKING;
  self->cancellable = g_cancellable_new ();
  self->pause = g_timeout_add_once (self->reply_delay, on_pause_over, self);
  task = g_task_new (NULL, self->cancellable, on_judged, self);
  g_task_set_task_data (task, g_memdup2 (&self->trial, sizeof self->trial), g_free);
  wz_analyst_run (self->analyst, task, work);
  g_signal_emit (self, changed_signal, 0);
}

static void
begin_trial (WzAttempt *self, WzPoint move)
{
  self->trial = (WzTrial){
    .puzzle = self->puzzle, .step = self->step, .move = move, .shown = self->step.position
  };
  if (move != WZ_NO_POINT)
    self->trial.shown = wz_position_after (&self->step.position, move);
}

/* The puzzle goes on while there is an answer left, which is the next hint. */
static void
pick (WzAttempt *self, WzPoint point)
{
  if (!wz_points_contain (self->picked, self->n_picked, point))
    self->picked[self->n_picked++] = point;
  for (int i = self->puzzle.n_answers - 1; i >= 0; i--)
    if (!wz_points_contain (self->picked, self->n_picked, self->puzzle.answers[i]))
      {
        self->trial.result = WZ_TRIAL_RIGHT;
        self->trial.step.move = self->puzzle.answers[i];
      }
}

gboolean
wz_attempt_play (WzAttempt *self, WzPoint point, GError **error)
{
  const gboolean points_only =
      self->puzzle.kind == WZ_PUZZLE_FIND_FOUL || self->puzzle.kind == WZ_PUZZLE_PICK;
  g_autoptr (GError) refusal = NULL;

  g_return_val_if_fail (self->state == WZ_ATTEMPT_PLAYING && point != WZ_PASS, FALSE);
  if (!wz_position_check (&self->step.position, wz_action_move (point), &refusal) &&
      !(points_only && refusal->code == WZ_RULES_ERROR_FORBIDDEN))
    {
      g_propagate_error (error, g_steal_pointer (&refusal));
      return FALSE;
    }
  begin_trial (self, point);
  if (!wz_trial_judge_at_once (&self->trial))
    {
      start_checking (self, wz_trial_search);
      return TRUE;
    }
  if (self->puzzle.kind == WZ_PUZZLE_PICK && self->trial.result == WZ_TRIAL_SOLVES)
    pick (self, point);
  conclude (self);
  return TRUE;
}

void
wz_attempt_take_back (WzAttempt *self)
{
  if (self->state != WZ_ATTEMPT_WRONG && self->state != WZ_ATTEMPT_CHECKING)
    return;
  stop_checking (self);
  begin_trial (self, WZ_NO_POINT);
  self->state = WZ_ATTEMPT_PLAYING;
  g_signal_emit (self, changed_signal, 0);
}

/* A quiet move makes no figure: these are the stones of @side that it lines up with. */
static void
find_partners (const WzBoard *board, WzPoint move, WzStone side, WzFigure *figure)
{
  for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
    for (int sign = -1; sign <= 1; sign += 2)
      for (int steps = 1; steps < 5; steps++)
        {
          const WzPoint point = wz_board_step (board, move, direction, sign * steps);
          const WzStone stone = wz_board_get (board, point);

          if (stone == wz_stone_other (side))
            break;
          if (stone != WZ_EMPTY)
            figure->stones[figure->n_stones++] = point;
        }
}

/* Free points are left out of the figure, since they could give the move away. */
static void
find_hint (WzAttempt *self)
{
  const WzPosition *position = &self->step.position;
  const WzPurpose purpose = wz_purpose_find (position, self->step.move);
  const gboolean defending =
      self->puzzle.kind == WZ_PUZZLE_BLOCK || self->puzzle.kind == WZ_PUZZLE_DEFEND;
  const WzStone side = defending ? wz_stone_other (position->to_move) : position->to_move;
  WzPuzzleHint *hint = &self->hint;
  WzFigure stones;
  WzReason foul;

  hint->made = wz_figure_made (position, hint->move, &stones);
  if (wz_reason_for_foul (position, hint->move, &foul))
    stones = foul.figure;
  else if (defending || stones.n_stones == 0)
    stones = purpose.figure;
  hint->figure.n_stones = 0;
  for (int i = 0; i < stones.n_stones; i++)
    if (wz_board_get (&position->board, stones.stones[i]) == side)
      hint->figure.stones[hint->figure.n_stones++] = stones.stones[i];
  if (hint->figure.n_stones == 0)
    find_partners (&position->board, hint->move, side, &hint->figure);
}

static void
give_hint (WzAttempt *self)
{
  WzPuzzleHint *hint = &self->hint;

  hint->move = self->step.move;
  if (hint->move == WZ_NO_POINT)
    *hint = (WzPuzzleHint){ .step = WZ_HINT_MOVE, .move = WZ_NO_POINT };
  else
    {
      find_hint (self);
      /* The other tasks name the kind of move themselves. */
      hint->step += hint->step == WZ_HINT_NONE && (self->puzzle.kind != WZ_PUZZLE_WIN ||
                                                   self->puzzle.made != WZ_MADE_NOTHING)
                        ? 2
                        : 1;
      self->hinted = TRUE;
      self->clean &= hint->step != WZ_HINT_MOVE;
    }
  g_signal_emit (self, changed_signal, 0);
}

void
wz_attempt_more_hint (WzAttempt *self)
{
  wz_attempt_take_back (self);
  if (self->state != WZ_ATTEMPT_PLAYING || self->hint.step == WZ_HINT_MOVE)
    return;
  if (self->step.move != WZ_NO_POINT)
    {
      give_hint (self);
      return;
    }
  begin_trial (self, WZ_NO_POINT);
  start_checking (self, wz_trial_find_answer);
}
