#include "study/review/wz-judge.h"

#include <glib/gi18n.h>

/* The least loss of winning chances for each verdict. */
#define GOOD_LOSS 0.02
#define INACCURACY_LOSS 0.10
#define MISTAKE_LOSS 0.20
#define BLUNDER_LOSS 0.30

/* A long win is not called missed while the engine is this sure of another. */
#define STILL_WINNING_CHANCE 0.97
#define SHORT_WIN_PLIES 7

/* People follow fours more easily, so such a win is shown even if it is this much longer. */
#define FOURS_BONUS_PLIES 4

/* The open four and the five that follow an unanswered three. */
#define THREE_PLIES 3

typedef struct
{
  WzAnalyst *analyst;
  WzEffort effort;
  const WzPosition *position;
  WzPosition next;
  WzPoint move;
  WzStone side;
  const WzOutlook *after;
  const WzMoveOutlooks *alternatives;
  WzJudgement *result;
} Case;

const char *
wz_verdict_id (WzVerdict verdict)
{
  static const char *const ids[WZ_N_VERDICTS] = { "best",    "good",    "forced",    "inaccuracy",
                                                  "mistake", "blunder", "missed-win" };

  return ids[verdict];
}

const char *
wz_verdict_label (WzVerdict verdict)
{
  static const char *const labels[WZ_N_VERDICTS] = {
    NC_ ("verdict", "Best move"),  NC_ ("verdict", "Good move"), NC_ ("verdict", "Forced"),
    NC_ ("verdict", "Inaccuracy"), NC_ ("verdict", "Mistake"),   NC_ ("verdict", "Blunder"),
    NC_ ("verdict", "Missed win"),
  };

  return g_dpgettext2 (NULL, "verdict", labels[verdict]);
}

static void
say (Case *self, WzReason reason, gboolean before)
{
  reason.before = before;
  if (self->result->n_reasons < WZ_MAX_REASONS)
    self->result->reasons[self->result->n_reasons++] = reason;
}

static void
say_trap (Case *self, gboolean before, const WzProof *proof)
{
  WzReason reason;

  if (wz_reason_for_trap (before ? self->position : &self->next, proof->line, proof->n_line,
                          &reason))
    say (self, reason, before);
}

static gboolean
say_made (Case *self, WzMade least)
{
  WzReason reason;

  if (self->move == WZ_PASS || !wz_reason_for_made (self->position, self->move, least, &reason))
    return FALSE;
  say (self, reason, FALSE);
  return TRUE;
}

/* What @move is for, where the board shows it. */
static void
say_purpose (Case *self, WzPoint move)
{
  WzReason reason;

  if (wz_reason_for_purpose (self->position, move, &reason))
    say (self, reason, move != self->move);
}

/* The side to move is known to win by @known. With @polish, a shorter win is looked for first. */
static void
say_win (Case *self, WzReasonKind kind, gboolean before, const WzOutlook *known, gboolean polish)
{
  const WzPosition *position = before ? self->position : &self->next;
  WzSolveLimits limits = wz_analyst_limits (self->analyst, self->effort, 1);
  WzProof proof = wz_outlook_to_proof (known);
  WzProof by_fours;
  WzProof shorter;

  limits.max_plies = proof.plies;
  if (polish && wz_solver_find_win (self->analyst->solver, position, &limits, &shorter) &&
      shorter.n_line > 0)
    proof = shorter;

  limits.means = WZ_MEANS_FOURS;
  limits.max_plies = proof.plies + FOURS_BONUS_PLIES;
  if (proof.means != WZ_MEANS_FOURS &&
      wz_solver_find_win (self->analyst->solver, position, &limits, &by_fours))
    proof = by_fours;
  say (self, wz_reason_for_win (kind, position->to_move, &proof), before);
  say_trap (self, before, &proof);
  if (!before)
    return;
  self->result->best = wz_outlook_from_proof (&proof, TRUE);
  if (proof.plies > 1)
    say_purpose (self, proof.line[0]);
}

/* Names in @reason the checked moves that hold. */
static void
name_defences (const Case *self, WzReason *reason)
{
  for (int i = 0; i < self->alternatives->n_moves; i++)
    {
      const WzOutlook *defence = &self->alternatives->moves[i];

      if (defence->chance >= WZ_HOLDING_CHANCE && wz_outlook_move (defence) != self->move)
        reason->answers[reason->n_answers++] = wz_outlook_move (defence);
    }
  reason->holds = reason->n_answers > 0;
}

/* Where nothing holds, the block that lasts longest is still better than none. */
static void
name_longest_block (Case *self, const WzPoint *blocks, int n_blocks, WzReason *reason)
{
  WzOutlook *best = &self->result->best;
  WzSearchResult found;

  if (!wz_points_contain (blocks, n_blocks, wz_outlook_move (best)))
    {
      wz_analyst_search (self->analyst, self->position, self->effort, 0.5, 1, blocks, n_blocks,
                         &found);
      best->n_line = 1;
      best->line[0] = found.move;
    }
  reason->answers[reason->n_answers++] = wz_outlook_move (best);
}

/* Whether the move ignored a four or an open three that could have been blocked. */
static gboolean
say_unanswered (Case *self)
{
  const WzStone other = wz_stone_other (self->side);
  WzReason reason = { .kind = WZ_REASON_LEAVES_FOUR, .side = self->side };
  WzPoint blocks[2 * WZ_MAX_SIZE];
  const int n_blocks = wz_figure_list_blocks (self->position, blocks);
  WzFigure had;

  if (n_blocks <= 0 || wz_points_contain (blocks, n_blocks, self->move) ||
      self->after->plies > THREE_PLIES)
    return FALSE;
  if (wz_figure_find_four (&self->next, other, &reason.figure) == WZ_NO_POINT)
    {
      reason.kind = WZ_REASON_LEAVES_THREE;
      if (wz_figure_find_four (self->position, other, &had) != WZ_NO_POINT ||
          wz_figure_find_four (&self->next, self->side, &had) != WZ_NO_POINT ||
          !wz_figure_find_three (&self->next, other, &reason.figure))
        return FALSE;
    }
  name_defences (self, &reason);
  if (!reason.holds && !wz_outlook_is_win (&self->result->best))
    name_longest_block (self, blocks, n_blocks, &reason);
  say (self, reason, FALSE);
  return TRUE;
}

WzVerdict
wz_verdict_for_loss (double loss)
{
  if (loss >= BLUNDER_LOSS)
    return WZ_VERDICT_BLUNDER;
  if (loss >= MISTAKE_LOSS)
    return WZ_VERDICT_MISTAKE;
  if (loss >= INACCURACY_LOSS)
    return WZ_VERDICT_INACCURACY;
  return loss >= GOOD_LOSS ? WZ_VERDICT_GOOD : WZ_VERDICT_BEST;
}

/* After the move the opponent is proved to win. */
static WzVerdict
judge_losing_move (Case *self)
{
  WzReason defence = { .kind = WZ_REASON_DEFENCE, .side = self->side };
  const WzOutlook *best = &self->result->best;
  const gboolean lost = wz_outlook_is_loss (best);
  WzReason trap;

  if (say_unanswered (self))
    return WZ_VERDICT_BLUNDER;
  name_defences (self, &defence);
  if (wz_reason_for_trap (self->position, NULL, 0, &trap))
    say (self, trap, TRUE);
  else if (lost)
    say (self, (WzReason){ .kind = WZ_REASON_ALREADY_LOST, .side = self->side }, FALSE);
  say_win (self, WZ_REASON_HAS_WIN, FALSE, self->after, !lost);
  if (lost)
    return self->after->plies + 1 >= best->plies ? WZ_VERDICT_BEST : WZ_VERDICT_GOOD;
  if (!defence.holds)
    return WZ_VERDICT_GOOD;
  say (self, defence, TRUE);
  say_purpose (self, defence.answers[0]);
  return best->chance >= MISTAKE_LOSS ? WZ_VERDICT_BLUNDER : WZ_VERDICT_MISTAKE;
}

/* A short win counts as missed even if a slower one remains. The exception is a move that makes a
 * threat, since its player was attacking and only chose a longer way. */
static gboolean
overlooked (Case *self, const WzOutlook *known, const WzProof *left)
{
  const WzMade pressing = known->plies <= THREE_PLIES ? WZ_MADE_FOUR : WZ_MADE_THREE;
  WzFigure figure;

  if (known->plies > SHORT_WIN_PLIES || left->plies < known->plies)
    return FALSE;
  return known->plies == 1 || self->move == WZ_PASS ||
         wz_figure_made (self->position, self->move, &figure) < pressing;
}

/* @left is the win that remains after the move. */
static WzVerdict
judge_kept_win (Case *self, const WzOutlook *known, const WzProof *left)
{
  const WzProof quicker = wz_outlook_to_proof (known);
  const gboolean missed = overlooked (self, known, left);

  self->result->chance = 1;
  self->result->proved = TRUE;
  if (missed)
    say_win (self, WZ_REASON_MISSED_WIN, TRUE, known, FALSE);
  else if (!say_made (self, WZ_MADE_THREE))
    say_purpose (self, self->move);
  say (self, wz_reason_for_win (WZ_REASON_KEEPS_WIN, self->side, left), FALSE);
  if (missed)
    return WZ_VERDICT_MISSED_WIN;
  say_trap (self, FALSE, left);
  if (left->plies < known->plies)
    return WZ_VERDICT_BEST;
  say (self, wz_reason_for_win (WZ_REASON_QUICKER_WIN, self->side, &quicker), TRUE);
  return WZ_VERDICT_GOOD;
}

/* Before the move, the side that made it was proved to win. */
static WzVerdict
judge_in_won_position (Case *self)
{
  const WzOutlook known = self->result->best;
  const gboolean same = self->move == wz_outlook_move (&known);
  const WzOutlook rest = same ? wz_outlook_after (&known) : *self->after;
  const WzProof left = wz_outlook_to_proof (&rest);

  if (wz_outlook_is_loss (&rest))
    return judge_kept_win (self, &known, &left);
  say_win (self, WZ_REASON_MISSED_WIN, TRUE, &known, TRUE);
  if (wz_outlook_is_win (self->after) && !say_unanswered (self))
    say_win (self, WZ_REASON_HAS_WIN, FALSE, self->after, TRUE);
  return known.plies > SHORT_WIN_PLIES && self->result->chance >= STILL_WINNING_CHANCE
             ? WZ_VERDICT_GOOD
             : WZ_VERDICT_MISSED_WIN;
}

/* Whether the move is one of the blocks of a figure of @kind. */
static gboolean
say_block (Case *self, WzReasonKind kind)
{
  const WzStone other = wz_stone_other (self->side);
  WzReason reason = { .kind = WZ_REASON_BLOCKS_FOUR, .side = self->side };
  WzFigure own;
  WzPoint blocks[2 * WZ_MAX_SIZE];

  if (wz_figure_find_four (self->position, self->side, &own) != WZ_NO_POINT ||
      !wz_points_contain (blocks, wz_figure_list_blocks (self->position, blocks), self->move))
    return FALSE;
  if (wz_figure_find_four (self->position, other, &reason.figure) == WZ_NO_POINT &&
      wz_figure_find_three (self->position, other, &reason.figure))
    reason.kind = WZ_REASON_BLOCKS_THREE;
  if (reason.kind == kind)
    say (self, reason, FALSE);
  return reason.kind == kind;
}

static WzVerdict
judge_by_estimate (Case *self)
{
  const WzOutlook *best = &self->result->best;
  const WzProof line = wz_outlook_to_proof (best);
  const WzVerdict verdict = self->move == wz_outlook_move (best)
                                ? WZ_VERDICT_BEST
                                : wz_verdict_for_loss (best->chance - self->result->chance);
  WzReason reason = wz_reason_for_win (WZ_REASON_ESTIMATE, self->side, &line);

  if (!wz_verdict_is_error (verdict))
    {
      say_block (self, WZ_REASON_BLOCKS_THREE);
      say_made (self, WZ_MADE_THREE);
      if (self->result->n_reasons == 0)
        say_purpose (self, self->move);
      return verdict;
    }
  reason.n_line = wz_outlook_length (best);
  reason.chances[0] = best->chance;
  reason.chances[1] = self->result->chance;
  say (self, reason, TRUE);
  say_purpose (self, reason.point);
  return verdict;
}

static WzVerdict
judge_foul (Case *self, const WzReason *foul)
{
  const WzOutlook known = self->result->best;
  WzReason trap;

  if (wz_reason_for_trap (self->position, NULL, 0, &trap) && trap.point == self->move)
    {
      say (self, trap, TRUE);
      return WZ_VERDICT_FORCED;
    }
  say (self, *foul, FALSE);
  if (wz_outlook_is_win (&known))
    say_win (self, WZ_REASON_MISSED_WIN, TRUE, &known, TRUE);
  return WZ_VERDICT_BLUNDER;
}

static WzVerdict
judge (Case *self)
{
  WzReason reason;

  if (self->next.outcome.end == WZ_END_FIVE)
    {
      say_made (self, WZ_MADE_FIVE);
      return WZ_VERDICT_BEST;
    }
  if (self->move != WZ_PASS && wz_reason_for_foul (self->position, self->move, &reason))
    return judge_foul (self, &reason);
  if (say_block (self, WZ_REASON_BLOCKS_FOUR))
    return WZ_VERDICT_FORCED;
  if (wz_outlook_is_win (&self->result->best))
    return judge_in_won_position (self);
  return wz_outlook_is_win (self->after) ? judge_losing_move (self) : judge_by_estimate (self);
}

void
wz_judge_opening_stone (const WzOutlook *before, const WzOutlook *after, WzJudgement *judgement)
{
  *judgement = (WzJudgement){ .verdict = WZ_VERDICT_GOOD,
                              .best = *before,
                              .chance = 1 - after->chance,
                              .proved = after->plies > 0,
                              .n_reasons = 1,
                              .reasons = { { .kind = WZ_REASON_OPENING } } };
}

void
wz_judge (WzAnalyst *analyst, const WzMoveFacts *facts, WzEffort effort, WzJudgement *judgement)
{
  const WzPoint move = facts->move;
  Case self = { .analyst = analyst,
                .effort = effort,
                .position = facts->position,
                .next = wz_position_after (facts->position, move),
                .move = move,
                .side = facts->position->to_move,
                .after = facts->after,
                .alternatives = facts->alternatives,
                .result = judgement };

  *judgement =
      (WzJudgement){ .best = *facts->before,
                     .chance = 1 - facts->after->chance,
                     .proved = facts->after->plies > 0 || wz_position_is_over (&self.next) };
  judgement->verdict = judge (&self);
  if ((judgement->verdict == WZ_VERDICT_BEST || judgement->verdict == WZ_VERDICT_FORCED) &&
      wz_outlook_move (&judgement->best) != move && self.next.outcome.end != WZ_END_FORBIDDEN)
    {
      judgement->best.n_line = 1;
      judgement->best.line[0] = move;
    }
}
