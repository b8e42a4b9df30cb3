#include "rules/wz-position.h"
#include "rules/wz-named-openings.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (wz_rules_error_quark, wz_rules_error)

#define MOVES_BEFORE_PASSING 3

const char *
wz_result_id (WzResult result)
{
  return result == WZ_RESULT_DRAW ? "draw" : wz_stone_id ((WzStone) result);
}

void
wz_position_init (WzPosition *self, int size, WzRule rule, WzOpening opening)
{
  *self = (WzPosition){
    .rule = rule,
    .to_move = WZ_BLACK,
    .last_move = WZ_NO_POINT,
    .opening = size >= wz_opening_min_size (opening) ? opening : WZ_OPENING_FREE,
  };
  wz_board_init (&self->board, size);
}

const WzStep *
wz_position_step (const WzPosition *self)
{
  return &wz_opening_steps (self->opening)[self->step];
}

WzStone
wz_position_actor (const WzPosition *self)
{
  const WzStep *step = wz_position_step (self);

  return step->kind == WZ_STEP_PLAY ? self->to_move : step->actor;
}

int
wz_position_offers_wanted (const WzPosition *self)
{
  const WzStep *step = wz_position_step (self);

  return step->count != 0 ? step->count : self->n_declared;
}

WzAction
wz_position_action_at (const WzPosition *self, WzPoint point)
{
  const gboolean offer = wz_position_step (self)->kind == WZ_STEP_OFFER && point != WZ_PASS;

  return (WzAction){ .kind = offer ? WZ_ACTION_OFFER : WZ_ACTION_MOVE, .point = point };
}

WzForbidden
wz_position_forbidden (const WzPosition *self, WzPoint point)
{
  return self->rule == WZ_RULE_RENJU ? wz_renju_judge (&self->board, point, NULL)
                                     : WZ_FORBIDDEN_NONE;
}

int
wz_position_named_opening (const WzPosition *self)
{
  WzPoint stones[3] = { WZ_NO_POINT, WZ_NO_POINT, WZ_NO_POINT };

  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&self->board, point))
    {
      const int number = self->numbers[point];
      const WzStone stone = wz_board_get (&self->board, point);

      if (stone == WZ_EMPTY || number > 3)
        continue;
      if (number == 0 || stone != (number == 2 ? WZ_WHITE : WZ_BLACK))
        return -1;
      stones[number - 1] = point;
    }
  return wz_named_opening_find (self->board.size, stones);
}

static gboolean
refuse (GError **error, WzRulesError code, const char *message)
{
  g_set_error_literal (error, WZ_RULES_ERROR, code, message);
  return FALSE;
}

static gboolean
refuse_step (const WzStep *step, GError **error)
{
  static const char *const messages[] = {
    [WZ_STEP_PLAY] = N_ ("There is no such choice now: place a stone"),
    [WZ_STEP_PLACE] = N_ ("There is no such choice now: place a stone"),
    [WZ_STEP_CHOOSE] = N_ ("First choose a colour"),
    [WZ_STEP_DECLARE] = N_ ("First say how many fifth moves will be offered"),
    [WZ_STEP_OFFER] = N_ ("First offer the fifth moves"),
    [WZ_STEP_PICK] = N_ ("Choose one of the offered fifth moves"),
  };

  return refuse (error, WZ_RULES_ERROR_WRONG_STEP, _ (messages[step->kind]));
}

static gboolean
is_offered (const WzPosition *self, WzPoint point)
{
  return wz_points_contain (self->offers, self->n_offers, point);
}

static gboolean
check_free (const WzPosition *self, WzPoint point, GError **error)
{
  if (!wz_point_is_inside (point, self->board.size))
    return refuse (error, WZ_RULES_ERROR_OUTSIDE, _ ("That move is outside the board"));
  if (!wz_board_is_free (&self->board, point))
    return refuse (error, WZ_RULES_ERROR_OCCUPIED, _ ("There is already a stone there"));
  return TRUE;
}

static gboolean
check_pass (const WzPosition *self, GError **error)
{
  if (self->rule != WZ_RULE_RENJU)
    return refuse (error, WZ_RULES_ERROR_NO_PASS, _ ("Passing is allowed only under Renju rules"));
  if (wz_position_step (self)->kind != WZ_STEP_PLAY || self->board.n_stones < MOVES_BEFORE_PASSING)
    return refuse (error, WZ_RULES_ERROR_NO_PASS, _ ("Passing is not allowed during the opening"));
  return TRUE;
}

static gboolean
check_area (const WzStep *step, int size, WzPoint point, GError **error)
{
  if (wz_step_allows (step, size, point))
    return TRUE;
  if (step->within == 1)
    return refuse (error, WZ_RULES_ERROR_AREA, _ ("The first stone goes on the centre point"));
  if (step->within > 0)
    g_set_error (error, WZ_RULES_ERROR, WZ_RULES_ERROR_AREA,
                 _ ("This stone must be inside the central %d×%d square"), step->within,
                 step->within);
  else
    g_set_error (error, WZ_RULES_ERROR, WZ_RULES_ERROR_AREA,
                 _ ("This stone must be outside the central %d×%d square"), step->outside,
                 step->outside);
  return FALSE;
}

static gboolean
check_move (const WzPosition *self, WzPoint point, GError **error)
{
  const WzStep *step = wz_position_step (self);
  WzForbidden foul;

  if (point == WZ_PASS)
    return check_pass (self, error);
  if (!check_free (self, point, error))
    return FALSE;
  if (step->kind == WZ_STEP_PICK && is_offered (self, point))
    return TRUE;
  if (step->kind != WZ_STEP_PLAY && step->kind != WZ_STEP_PLACE)
    return refuse_step (step, error);
  if (!check_area (step, self->board.size, point, error))
    return FALSE;

  foul = self->to_move == WZ_BLACK ? wz_position_forbidden (self, point) : WZ_FORBIDDEN_NONE;
  if (foul == WZ_FORBIDDEN_NONE)
    return TRUE;
  /* Translators: %s is "Double three", "Double four" or "Overline" */
  g_set_error (error, WZ_RULES_ERROR, WZ_RULES_ERROR_FORBIDDEN, _ ("That move is forbidden: %s"),
               wz_forbidden_label (foul));
  return FALSE;
}

static gboolean
check_offer (const WzPosition *self, WzPoint point, GError **error)
{
  if (!check_free (self, point, error))
    return FALSE;
  if (is_offered (self, point))
    return refuse (error, WZ_RULES_ERROR_OCCUPIED, _ ("That point has already been offered"));
  for (int i = 0; i < self->n_offers; i++)
    if (wz_opening_offers_mirror (&self->board, self->offers[i], point))
      {
        /* Translators: both %s are board points such as h8 */
        g_set_error (error, WZ_RULES_ERROR, WZ_RULES_ERROR_MIRROR,
                     _ ("%s mirrors the offer at %s: it would make the same shape"),
                     wz_point_name (point), wz_point_name (self->offers[i]));
        return FALSE;
      }
  return TRUE;
}

static gboolean
check_count (const WzStep *step, int count, GError **error)
{
  if (count >= 1 && count <= step->count)
    return TRUE;
  g_set_error (error, WZ_RULES_ERROR, WZ_RULES_ERROR_WRONG_STEP,
               _ ("The number of fifth moves must be from 1 to %d"), step->count);
  return FALSE;
}

gboolean
wz_position_check (const WzPosition *self, WzAction action, GError **error)
{
  const WzStep *step = wz_position_step (self);

  if (self->broken)
    return refuse (
        error, WZ_RULES_ERROR_BROKEN,
        _ ("This line holds a move on a taken point, so nothing can be played on from it"));
  if (wz_position_is_over (self))
    return refuse (error, WZ_RULES_ERROR_GAME_OVER, _ ("The game is over"));

  switch (action.kind)
    {
    case WZ_ACTION_MOVE:
      return check_move (self, action.point, error);
    case WZ_ACTION_SWAP:
    case WZ_ACTION_KEEP:
      return step->kind == WZ_STEP_CHOOSE || refuse_step (step, error);
    case WZ_ACTION_EXTEND:
      return step->extend != 0 || refuse_step (step, error);
    case WZ_ACTION_DECLARE:
      return step->kind == WZ_STEP_DECLARE ? check_count (step, action.count, error)
                                           : refuse_step (step, error);
    case WZ_ACTION_OFFER:
      return step->kind == WZ_STEP_OFFER ? check_offer (self, action.point, error)
                                         : refuse_step (step, error);
    case WZ_ACTION_RESIGN:
      return TRUE;
    }
  g_return_val_if_reached (FALSE);
}

static void
leave_opening (WzPosition *self)
{
  while (wz_position_step (self)->kind != WZ_STEP_PLAY)
    self->step++;
  self->n_offers = 0;
}

static void
judge_stone (WzPosition *self, WzStone stone, WzPoint point)
{
  self->verdict = wz_rule_judge (self->rule, &self->board, point, stone, &self->line);
  self->foul = stone == WZ_BLACK ? wz_position_forbidden (self, point) : WZ_FORBIDDEN_NONE;
  if (self->verdict == WZ_LINE_WINS)
    self->outcome = (WzOutcome){ (WzResult) stone, WZ_END_FIVE };
  else if (self->foul != WZ_FORBIDDEN_NONE)
    self->outcome = (WzOutcome){ WZ_RESULT_WHITE, WZ_END_FORBIDDEN };
}

void
wz_position_replay (WzPosition *self, WzStone stone, WzPoint point)
{
  const WzStepKind kind = wz_position_step (self)->kind;
  /* A record that goes on after a foul or an overline shows that the players did not take it for
   * the end: the foul went unclaimed, or the file does not name its rule. A five always stands. */
  const gboolean settled = self->outcome.end == WZ_END_FIVE && self->line.length == 5;

  if ((kind == WZ_STEP_PLACE || kind == WZ_STEP_PICK) && stone == self->to_move && point != WZ_PASS)
    self->step++;
  else
    leave_opening (self);
  self->n_offers = 0;
  self->n_moves++;
  self->n_passes = point == WZ_PASS ? self->n_passes + 1 : 0;
  self->last_move = point;
  self->to_move = wz_stone_other (stone);
  if (!settled)
    {
      self->outcome = (WzOutcome){ WZ_RESULT_NONE, WZ_END_UNKNOWN };
      self->verdict = WZ_LINE_NONE;
    }

  if (wz_board_is_free (&self->board, point))
    {
      if (!settled)
        judge_stone (self, stone, point);
      wz_board_set (&self->board, point, stone);
      self->numbers[point] = MIN (self->n_moves, G_MAXUINT16);
    }
  else if (point != WZ_PASS)
    self->broken = TRUE;

  if (wz_position_is_over (self))
    return;
  if (wz_board_is_full (&self->board))
    self->outcome = (WzOutcome){ WZ_RESULT_DRAW, WZ_END_FULL_BOARD };
  else if (self->n_passes >= 2 && self->rule == WZ_RULE_RENJU)
    self->outcome = (WzOutcome){ WZ_RESULT_DRAW, WZ_END_PASSES };
}

void
wz_position_apply (WzPosition *self, WzAction action)
{
  switch (action.kind)
    {
    case WZ_ACTION_MOVE:
      wz_position_replay (self, self->to_move, action.point);
      break;
    case WZ_ACTION_SWAP:
      self->swapped = !self->swapped;
      self->step++;
      break;
    case WZ_ACTION_KEEP:
      self->step++;
      break;
    case WZ_ACTION_EXTEND:
      self->step = wz_position_step (self)->extend;
      break;
    case WZ_ACTION_DECLARE:
      self->n_declared = action.count;
      self->step++;
      break;
    case WZ_ACTION_OFFER:
      self->offers[self->n_offers++] = action.point;
      if (self->n_offers == wz_position_offers_wanted (self))
        self->step++;
      break;
    case WZ_ACTION_RESIGN:
      self->outcome =
          (WzOutcome){ (WzResult) wz_stone_other (wz_position_actor (self)), WZ_END_RESIGNATION };
      break;
    }
}

void
wz_position_finish_setup (WzPosition *self)
{
  leave_opening (self);
  self->last_move = WZ_NO_POINT;
  self->n_passes = 0;
  self->verdict = WZ_LINE_NONE;
  self->outcome = (WzOutcome){ WZ_RESULT_NONE, WZ_END_UNKNOWN };
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&self->board, point))
    {
      const WzStone stone = wz_board_get (&self->board, point);

      if (stone != WZ_EMPTY &&
          wz_rule_judge (self->rule, &self->board, point, stone, &self->line) == WZ_LINE_WINS)
        {
          self->verdict = WZ_LINE_WINS;
          self->outcome = (WzOutcome){ (WzResult) stone, WZ_END_FIVE };
          return;
        }
    }
  if (wz_board_is_full (&self->board))
    self->outcome = (WzOutcome){ WZ_RESULT_DRAW, WZ_END_FULL_BOARD };
}

void
wz_position_reopen (WzPosition *self)
{
  const WzEnd end = self->outcome.end;
  const gboolean five = end == WZ_END_FIVE && self->verdict == WZ_LINE_WINS;

  if (!five && end != WZ_END_FORBIDDEN && !wz_board_is_full (&self->board))
    self->outcome = (WzOutcome){ WZ_RESULT_NONE, WZ_END_UNKNOWN };
}

WzPosition
wz_position_after (const WzPosition *self, WzPoint point)
{
  WzPosition after = *self;

  wz_position_replay (&after, after.to_move, point);
  return after;
}
