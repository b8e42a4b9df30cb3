#include "study/puzzles/wz-trial.h"

/* Nodes, so that a move counts or not on every machine alike. The engine's opinion only decides
 * whether a move that the solver could not prove at first deserves a longer look. */
#define FIRST_LOOK_NODES 300000
#define LONG_LOOK_NODES 5000000
#define ENGINE_NODES 30000
#define POLISH_NODES 50000
#define PROMISING_CHANCE 0.9

/* Where no length is stated, a win may be this much longer than the best one known. */
#define SPARE_PLIES 6

static void
say (WzTrial *self, WzReason reason)
{
  self->reasons[self->n_reasons++] = reason;
}

static WzSolveLimits
limits_for (WzAnalyst *analyst, guint64 nodes)
{
  WzSolveLimits limits = wz_analyst_limits (analyst, (WzEffort){ WZ_NO_TIME_LIMIT, nodes }, 1);

  limits.polish_nodes = POLISH_NODES;
  return limits;
}

/* The limits within which a win meets the task. */
static WzSolveLimits
limits_of_task (WzAnalyst *analyst, const WzTrial *self, guint64 nodes)
{
  const WzTask task = self->puzzle.task;
  WzSolveLimits limits = limits_for (analyst, nodes);

  if (task.kind == WZ_TASK_WIN_IN_STONES)
    limits.max_plies = MAX (2 * task.limit - 1 - self->step.position.n_moves, 1);
  else if (task.kind == WZ_TASK_WIN_BY_FOURS)
    limits.means = WZ_MEANS_FOURS;
  else if (self->puzzle.source == NULL)
    limits.max_plies = self->step.plies + SPARE_PLIES;
  return limits;
}

/* Plays the attacker's @move on @step, and then @reply. A forced block is no threat of its own,
 * and neither is the open four or the five at the end. */
static void
advance (WzPuzzleStep *step, WzPoint move, WzPoint reply)
{
  const WzStone defender = wz_stone_other (step->position.to_move);
  WzFigure figure;
  const WzMade made = wz_figure_made (&step->position, move, &figure);
  const gboolean forced = wz_figure_find_four (&step->position, defender, &figure) != WZ_NO_POINT;

  step->n_threats += !forced && made < WZ_MADE_OPEN_FOUR && !(step->in_run && made >= WZ_MADE_FOUR);
  step->in_run = made >= WZ_MADE_FOUR;
  step->position = wz_position_after (&step->position, move);
  step->position = wz_position_after (&step->position, reply);
}

static int
count_threats (const WzTrial *self, const WzProof *proof)
{
  WzPuzzleStep step = self->step;

  for (int i = 0; i + 1 < proof->n_line; i += 2)
    advance (&step, proof->line[i], proof->line[i + 1]);
  return step.n_threats;
}

/* The solver counts moves and not threats, so a win is refused only if it takes too many threats
 * and a shorter one is found that takes fewer. */
static gboolean
takes_too_many_threats (WzAnalyst *analyst, const WzTrial *self, const WzProof *proof)
{
  const int n_threats = count_threats (self, proof);
  WzSolveLimits limits = limits_for (analyst, FIRST_LOOK_NODES);
  WzProof shorter;

  limits.max_plies = proof->plies - 2;
  return self->puzzle.task.kind == WZ_TASK_WIN_IN_THREATS && n_threats > self->puzzle.task.limit &&
         wz_solver_find_win (analyst->solver, &self->step.position, &limits, &shorter) &&
         count_threats (self, &shorter) < n_threats;
}

/* The reply is the proof's second move, and its third is the next hint. */
static void
accept (WzTrial *self, const WzProof *proof)
{
  WzReason reason;

  self->result = WZ_TRIAL_RIGHT;
  if (wz_reason_for_made (&self->step.position, self->move, WZ_MADE_THREE, &reason) ||
      wz_reason_for_purpose (&self->step.position, self->move, &reason))
    say (self, reason);
  if (wz_reason_for_trap (&self->shown, NULL, 0, &reason))
    say (self, reason);
  advance (&self->step, self->move, proof->line[1]);
  self->step.move = proof->line[2];
  self->step.plies = proof->plies - 2;
  self->shown = self->step.position;
}

static gboolean
say_opponent_wins (WzAnalyst *analyst, WzTrial *self, guint64 nodes)
{
  const WzSolveLimits limits = limits_for (analyst, nodes);
  WzProof proof;

  if (!wz_solver_find_win (analyst->solver, &self->shown, &limits, &proof))
    return FALSE;
  say (self, wz_reason_for_win (WZ_REASON_HAS_WIN, self->shown.to_move, &proof));
  return TRUE;
}

static void
refute (WzAnalyst *analyst, WzTrial *self, WzPoint reply)
{
  WzReason reason;

  if (say_opponent_wins (analyst, self, ENGINE_NODES))
    return;
  if (!wz_reason_for_made (&self->step.position, self->move, WZ_MADE_THREE, &reason))
    say (self, reason);
  say (self, (WzReason){ .kind = WZ_REASON_ESCAPES, .side = self->shown.to_move, .point = reply });
  self->shown = wz_position_after (&self->shown, reply);
}

static gboolean
check_move (WzAnalyst *analyst, const WzTrial *self, WzSolveLimits limits, WzProof *proof)
{
  return wz_solver_check_move (analyst->solver, &self->step.position, self->move, &limits, proof) &&
         proof->n_line >= 3;
}

/* The engine's reply, unless the solver beats it: then the best one that it cannot. */
static WzPoint
find_escape (WzAnalyst *analyst, const WzTrial *self, gboolean *promising)
{
  const WzEffort effort = { WZ_NO_TIME_LIMIT, ENGINE_NODES };
  WzSolveLimits limits = limits_for (analyst, FIRST_LOOK_NODES / 2);
  WzSearchResult found;

  limits.polish_nodes = 0;
  wz_analyst_search (analyst, &self->shown, effort, 1, WZ_MAX_ANSWERS, NULL, 0, &found);
  *promising = 1 - wz_score_win_chance (found.score) >= PROMISING_CHANCE;
  for (int i = 0; i < found.n_lines; i++)
    {
      const WzPosition after = wz_position_after (&self->shown, found.lines[i].move);
      WzProof proof;

      if (!wz_solver_find_win (analyst->solver, &after, &limits, &proof))
        return found.lines[i].move;
      *promising = TRUE;
    }
  return WZ_NO_POINT;
}

static gboolean
meets_task (WzAnalyst *analyst, const WzTrial *self, WzProof *proof)
{
  WzSolveLimits known = limits_of_task (analyst, self, LONG_LOOK_NODES);

  known.max_plies = self->step.plies;
  return (self->move == self->step.move && check_move (analyst, self, known, proof)) ||
         check_move (analyst, self, limits_of_task (analyst, self, FIRST_LOOK_NODES), proof);
}

static void
judge_attack (WzAnalyst *analyst, WzTrial *self)
{
  const WzTaskKind task = self->puzzle.task.kind;
  const WzTrialResult if_slower = task == WZ_TASK_WIN ? WZ_TRIAL_NO_PROGRESS : WZ_TRIAL_SLOWER;
  gboolean promising = FALSE;
  WzPoint reply = WZ_NO_POINT;
  WzProof proof;
  gboolean meets = meets_task (analyst, self, &proof);

  if (!meets)
    {
      reply = find_escape (analyst, self, &promising);
      meets =
          promising && !proof.exhausted &&
          check_move (analyst, self,
                      limits_of_task (analyst, self,
                                      reply == WZ_NO_POINT ? LONG_LOOK_NODES : LONG_LOOK_NODES / 4),
                      &proof);
    }
  self->result = WZ_TRIAL_WRONG;
  if (meets && !takes_too_many_threats (analyst, self, &proof))
    accept (self, &proof);
  else if (meets || (promising &&
                     check_move (analyst, self, limits_for (analyst, FIRST_LOOK_NODES), &proof)))
    self->result = if_slower;
  else if (reply != WZ_NO_POINT)
    refute (analyst, self, reply);
  else
    say (self, (WzReason){ .kind = WZ_REASON_UNPROVED });
}

/* The move is none of the answers. */
static void
judge_defence (WzAnalyst *analyst, WzTrial *self)
{
  WzFigure four;
  const WzPoint block = wz_figure_find_four (&self->shown, self->puzzle.to_move, &four);

  self->result = WZ_TRIAL_WRONG;
  if (say_opponent_wins (analyst, self, block == WZ_NO_POINT ? LONG_LOOK_NODES : ENGINE_NODES) ||
      block == WZ_NO_POINT)
    return;
  self->result = WZ_TRIAL_NO_PROGRESS;
  say (self,
       (WzReason){ .kind = WZ_REASON_ONLY_DELAYS, .side = self->shown.to_move, .point = block });
  self->shown = wz_position_after (&self->shown, block);
}

void
wz_trial_search (WzAnalyst *analyst, gpointer trial)
{
  WzTrial *self = trial;

  if (self->puzzle.kind == WZ_PUZZLE_DEFEND)
    judge_defence (analyst, self);
  else
    judge_attack (analyst, self);
}

void
wz_trial_find_answer (WzAnalyst *analyst, gpointer trial)
{
  WzTrial *self = trial;
  const WzSolveLimits limits = limits_of_task (analyst, self, LONG_LOOK_NODES);
  WzProof proof;

  if (!wz_solver_find_win (analyst->solver, &self->step.position, &limits, &proof) ||
      proof.n_line == 0)
    return;
  self->step.move = proof.line[0];
  self->step.plies = proof.plies;
}

static gboolean
judge_block (WzTrial *self)
{
  const WzPosition *position = &self->step.position;
  const WzStone other = wz_stone_other (position->to_move);
  WzReason reason = { .side = position->to_move };
  WzPoint blocks[2 * WZ_MAX_SIZE];
  const gboolean right =
      wz_points_contain (blocks, wz_figure_list_blocks (position, blocks), self->move);
  const gboolean four = wz_figure_find_four (position, other, &reason.figure) != WZ_NO_POINT;

  if (!four)
    wz_figure_find_three (position, other, &reason.figure);
  if (right)
    reason.kind = four ? WZ_REASON_BLOCKS_FOUR : WZ_REASON_BLOCKS_THREE;
  else
    reason.kind = four ? WZ_REASON_LEAVES_FOUR : WZ_REASON_LEAVES_THREE;
  say (self, reason);
  return right;
}

static gboolean
judge_foul (WzTrial *self)
{
  WzReason reason;
  const gboolean right = wz_reason_for_foul (&self->step.position, self->move, &reason);

  say (self, right ? reason : (WzReason){ .kind = WZ_REASON_ALLOWED });
  if (right)
    self->shown = self->step.position;
  return right;
}

static gboolean
judge_figure (WzTrial *self, WzMade wanted)
{
  WzReason reason;

  wz_reason_for_made (&self->step.position, self->move, WZ_MADE_NOTHING, &reason);
  reason.wanted = wanted;
  if (reason.made != wanted)
    reason.kind = WZ_REASON_FALLS_SHORT;
  say (self, reason);
  return reason.made == wanted;
}

gboolean
wz_trial_judge_at_once (WzTrial *self)
{
  const WzPuzzle *puzzle = &self->puzzle;
  const gboolean answer = wz_points_contain (puzzle->answers, puzzle->n_answers, self->move);
  gboolean right = answer;
  WzReason reason;

  switch (puzzle->kind)
    {
    case WZ_PUZZLE_WIN:
      if (!wz_position_is_over (&self->shown) &&
          wz_reason_for_made (&self->step.position, self->move, puzzle->made, &reason))
        return FALSE;
      right = judge_figure (self, wz_position_is_over (&self->shown) ? WZ_MADE_FIVE : puzzle->made);
      break;
    case WZ_PUZZLE_MAKE:
      right = judge_figure (self, puzzle->made);
      break;
    case WZ_PUZZLE_BLOCK:
      right = judge_block (self);
      break;
    case WZ_PUZZLE_FIND_FOUL:
      right = judge_foul (self);
      break;
    case WZ_PUZZLE_DEFEND:
      if (!answer)
        return FALSE;
      if (wz_reason_for_purpose (&self->step.position, self->move, &reason))
        say (self, reason);
      break;
    case WZ_PUZZLE_PICK:
      self->shown = self->step.position;
      if (!answer)
        say (self, (WzReason){ .kind = WZ_REASON_NOT_ASKED, .point = self->move });
      break;
    }
  self->result = right ? WZ_TRIAL_SOLVES : WZ_TRIAL_WRONG;
  return TRUE;
}
