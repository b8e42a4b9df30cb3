#include "study/puzzles/wz-attempt.h"

#define MAX_REASONS 3

/* Nodes, so that a move counts or not on every machine alike. The engine's opinion only decides
 * whether a move that the solver could not prove at first deserves a longer look. */
#define FIRST_LOOK_NODES 300000
#define LONG_LOOK_NODES 5000000
#define ENGINE_NODES 30000
#define POLISH_NODES 50000
#define PROMISING_CHANCE 0.9

/* The best move known in a position, and the length of its win. */
typedef struct
{
  WzPosition position;
  WzPoint move;
  int plies;
} Stand;

/* A try and what came of it. */
typedef struct
{
  Stand stand;
  WzPoint move;
  gboolean right;
  gboolean slow;
  WzPosition shown;
  int n_reasons;
  WzReason reasons[MAX_REASONS];
} Trial;

struct _WzAttempt
{
  GObject parent_instance;

  WzPuzzle puzzle;
  WzAnalyst *analyst;
  WzAttemptState state;
  Stand stand;
  Trial trial;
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
  self->stand = (Stand){ wz_puzzle_get_position (puzzle), puzzle->answers[0], puzzle->plies };
  self->trial.shown = self->stand.position;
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
  return (self->stand.plies + 1) / 2;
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
  return self->trial.slow;
}

const WzPuzzleHint *
wz_attempt_get_hint (WzAttempt *self)
{
  return &self->hint;
}

static void
say (Trial *trial, WzReason reason)
{
  trial->reasons[trial->n_reasons++] = reason;
}

static WzSolveLimits
limits_for (WzAnalyst *analyst, guint64 nodes)
{
  WzSolveLimits limits = wz_analyst_limits (analyst, (WzEffort){ WZ_NO_TIME_LIMIT, nodes }, 1);

  limits.polish_nodes = POLISH_NODES;
  return limits;
}

/* The reply is the proof's second move, and its third is the next hint. */
static void
defend (Trial *trial, const WzProof *proof)
{
  WzReason reason;

  trial->right = TRUE;
  trial->slow = proof->plies > trial->stand.plies;
  if (wz_reason_for_made (&trial->stand.position, trial->move, WZ_MADE_THREE, &reason))
    say (trial, reason);
  if (wz_reason_for_trap (&trial->shown, NULL, 0, &reason))
    say (trial, reason);
  trial->shown = wz_position_after (&trial->shown, proof->line[1]);
  trial->stand = (Stand){ trial->shown, proof->line[2], proof->plies - 2 };
}

static void
refute (WzAnalyst *analyst, Trial *trial, WzPoint reply)
{
  const WzSolveLimits limits = limits_for (analyst, ENGINE_NODES);
  const WzStone defender = trial->shown.to_move;
  WzReason reason;
  WzProof proof;

  if (wz_solver_find_win (analyst->solver, &trial->shown, &limits, &proof))
    {
      say (trial, wz_reason_for_win (WZ_REASON_HAS_WIN, defender, &proof));
      return;
    }
  if (!wz_reason_for_made (&trial->stand.position, trial->move, WZ_MADE_THREE, &reason))
    say (trial, reason);
  say (trial, (WzReason){ .kind = WZ_REASON_ESCAPES, .side = defender, .point = reply });
  trial->shown = wz_position_after (&trial->shown, reply);
}

static gboolean
check_move (WzAnalyst *analyst, const Trial *trial, guint64 nodes, int max_plies, WzProof *proof)
{
  WzSolveLimits limits = limits_for (analyst, nodes);

  limits.max_plies = max_plies;
  return wz_solver_check_move (analyst->solver, &trial->stand.position, trial->move, &limits,
                               proof) &&
         proof->n_line >= 3;
}

/* The engine's reply, unless the solver beats it: then the best one that it cannot. */
static WzPoint
find_escape (WzAnalyst *analyst, const Trial *trial, gboolean *promising)
{
  const WzEffort effort = { WZ_NO_TIME_LIMIT, ENGINE_NODES };
  WzSolveLimits limits = limits_for (analyst, FIRST_LOOK_NODES / 2);
  WzSearchResult found;

  limits.polish_nodes = 0;
  wz_analyst_search (analyst, &trial->shown, effort, 1, WZ_MAX_ANSWERS, NULL, 0, &found);
  *promising = 1 - wz_score_win_chance (found.score) >= PROMISING_CHANCE;
  for (int i = 0; i < found.n_lines; i++)
    {
      const WzPosition after = wz_position_after (&trial->shown, found.lines[i].move);
      WzProof proof;

      if (!wz_solver_find_win (analyst->solver, &after, &limits, &proof))
        return found.lines[i].move;
      *promising = TRUE;
    }
  return WZ_NO_POINT;
}

static void
judge_attack (WzAnalyst *analyst, gpointer data)
{
  Trial *trial = data;
  const gboolean known = trial->move == trial->stand.move;
  gboolean promising = FALSE;
  WzPoint reply = WZ_NO_POINT;
  WzProof proof;

  if (!(known && check_move (analyst, trial, LONG_LOOK_NODES, trial->stand.plies, &proof)) &&
      !check_move (analyst, trial, FIRST_LOOK_NODES, 0, &proof))
    {
      reply = find_escape (analyst, trial, &promising);
      if (!promising ||
          !check_move (analyst, trial, reply == WZ_NO_POINT ? LONG_LOOK_NODES : LONG_LOOK_NODES / 4,
                       0, &proof))
        proof.plies = 0;
    }
  if (proof.plies > 0)
    defend (trial, &proof);
  else if (reply != WZ_NO_POINT)
    refute (analyst, trial, reply);
  else
    say (trial, (WzReason){ .kind = WZ_REASON_UNPROVED });
}

static void
conclude (WzAttempt *self, gboolean finished)
{
  const WzAttemptState if_right = finished ? WZ_ATTEMPT_SOLVED : WZ_ATTEMPT_PLAYING;

  self->state = self->trial.right ? if_right : WZ_ATTEMPT_WRONG;
  self->clean &= self->trial.right;
  self->stand = self->trial.stand;
  if (self->trial.right)
    self->hint.step = WZ_HINT_NONE;
  g_signal_emit (self, changed_signal, 0);
}

static void
show_answer_if_due (WzAttempt *self)
{
  if (self->answer == NULL || self->pause != 0)
    return;
  self->trial = *(const Trial *) g_task_get_task_data (self->answer);
  stop_checking (self);
  conclude (self, FALSE);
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
start_checking (WzAttempt *self)
{
  g_autoptr (GTask) task = NULL;

  self->state = WZ_ATTEMPT_CHECKING;
  self->cancellable = g_cancellable_new ();
  self->pause = g_timeout_add_once (self->reply_delay, on_pause_over, self);
  task = g_task_new (NULL, self->cancellable, on_judged, self);
  g_task_set_task_data (task, g_memdup2 (&self->trial, sizeof self->trial), g_free);
  wz_analyst_run (self->analyst, task, judge_attack);
  g_signal_emit (self, changed_signal, 0);
}

static void
judge_block (Trial *trial)
{
  const WzPosition *position = &trial->stand.position;
  const WzStone other = wz_stone_other (position->to_move);
  WzReason reason = { .side = position->to_move };
  WzPoint blocks[2 * WZ_MAX_SIZE];
  const int n_blocks = wz_figure_list_blocks (position, blocks);
  const gboolean four = wz_figure_find_four (position, other, &reason.figure) != WZ_NO_POINT;

  if (!four)
    wz_figure_find_three (position, other, &reason.figure);
  trial->right = wz_points_contain (blocks, n_blocks, trial->move);
  if (trial->right)
    reason.kind = four ? WZ_REASON_BLOCKS_FOUR : WZ_REASON_BLOCKS_THREE;
  else
    reason.kind = four ? WZ_REASON_LEAVES_FOUR : WZ_REASON_LEAVES_THREE;
  say (trial, reason);
}

/* The tasks of a single move, the five that ends any other, and a move that makes too little. */
static void
judge_at_once (Trial *trial, const WzPuzzle *puzzle)
{
  WzReason reason;

  if (puzzle->task == WZ_TASK_BLOCK)
    {
      judge_block (trial);
      return;
    }
  if (puzzle->task == WZ_TASK_FIND_FOUL)
    {
      trial->right = wz_reason_for_foul (&trial->stand.position, trial->move, &reason);
      if (trial->right)
        trial->shown = trial->stand.position;
      else
        reason = (WzReason){ .kind = WZ_REASON_ALLOWED };
    }
  else
    {
      wz_reason_for_made (&trial->stand.position, trial->move, WZ_MADE_NOTHING, &reason);
      reason.wanted = wz_position_is_over (&trial->shown) && puzzle->task == WZ_TASK_WIN
                          ? WZ_MADE_FIVE
                          : puzzle->made;
      trial->right = reason.made == reason.wanted;
      if (!trial->right)
        reason.kind = WZ_REASON_FALLS_SHORT;
    }
  say (trial, reason);
}

gboolean
wz_attempt_play (WzAttempt *self, WzPoint point, GError **error)
{
  const WzPosition *position = &self->stand.position;
  g_autoptr (GError) refusal = NULL;
  WzFigure figure;

  g_return_val_if_fail (self->state == WZ_ATTEMPT_PLAYING && point != WZ_PASS, FALSE);
  if (!wz_position_check (position, wz_action_move (point), &refusal) &&
      !(self->puzzle.task == WZ_TASK_FIND_FOUL && refusal->code == WZ_RULES_ERROR_FORBIDDEN))
    {
      g_propagate_error (error, g_steal_pointer (&refusal));
      return FALSE;
    }
  self->trial =
      (Trial){ .stand = self->stand, .move = point, .shown = wz_position_after (position, point) };
  if (self->puzzle.task == WZ_TASK_WIN && !wz_position_is_over (&self->trial.shown) &&
      wz_figure_made (position, point, &figure) >= self->puzzle.made)
    start_checking (self);
  else
    {
      judge_at_once (&self->trial, &self->puzzle);
      conclude (self, TRUE);
    }
  return TRUE;
}

void
wz_attempt_take_back (WzAttempt *self)
{
  if (self->state != WZ_ATTEMPT_WRONG && self->state != WZ_ATTEMPT_CHECKING)
    return;
  stop_checking (self);
  self->trial = (Trial){ .shown = self->stand.position };
  self->state = WZ_ATTEMPT_PLAYING;
  g_signal_emit (self, changed_signal, 0);
}

/* A quiet move makes no figure: these are the stones that it lines up with. */
static void
find_partners (const WzPosition *position, WzPoint move, WzFigure *figure)
{
  for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
    for (int sign = -1; sign <= 1; sign += 2)
      for (int steps = 1; steps < 5; steps++)
        {
          const WzPoint point = wz_board_step (&position->board, move, direction, sign * steps);
          const WzStone stone = wz_board_get (&position->board, point);

          if (stone == wz_stone_other (position->to_move))
            break;
          if (stone != WZ_EMPTY)
            figure->stones[figure->n_stones++] = point;
        }
}

static void
find_hint (WzAttempt *self)
{
  const WzPosition *position = &self->stand.position;
  const WzStone other = wz_stone_other (position->to_move);
  WzPuzzleHint *hint = &self->hint;
  WzFigure *figure = &hint->figure;
  WzReason foul;
  int kept = 0;

  hint->move = self->stand.move;
  hint->made = wz_figure_made (position, hint->move, figure);
  if (wz_reason_for_foul (position, hint->move, &foul))
    *figure = foul.figure;
  else if (self->puzzle.task == WZ_TASK_BLOCK &&
           wz_figure_find_four (position, other, figure) == WZ_NO_POINT)
    wz_figure_find_three (position, other, figure);
  else if (figure->n_stones == 0 && wz_figure_find_four (position, other, figure) == WZ_NO_POINT)
    find_partners (position, hint->move, figure);
  for (int i = 0; i < figure->n_stones; i++)
    if (figure->stones[i] != hint->move)
      figure->stones[kept++] = figure->stones[i];
  figure->n_stones = kept;
}

void
wz_attempt_more_hint (WzAttempt *self)
{
  WzPuzzleHint *hint = &self->hint;

  wz_attempt_take_back (self);
  if (self->state != WZ_ATTEMPT_PLAYING || hint->step == WZ_HINT_MOVE)
    return;
  find_hint (self);
  /* The other tasks name the kind of move themselves. */
  hint->step += hint->step == WZ_HINT_NONE && self->puzzle.task != WZ_TASK_WIN ? 2 : 1;
  self->hinted = TRUE;
  self->clean &= hint->step != WZ_HINT_MOVE;
  g_signal_emit (self, changed_signal, 0);
}
