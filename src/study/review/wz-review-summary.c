#include "study/review/wz-review-summary.h"

#include <glib/gi18n.h>

gboolean
wz_review_has_missed_win (WzReview *self, WzStone side)
{
  for (int i = WZ_NO_INDEX; (i = wz_review_find_error (self, i, 1, side)) != WZ_NO_INDEX;)
    if (wz_review_get_move (self, i)->judgement.verdict == WZ_VERDICT_MISSED_WIN)
      return TRUE;
  return FALSE;
}

/* The error whose punishment, or missed win, is shortest; among equals, the costliest. */
static int
find_plainest_error (WzReview *self, WzStone side)
{
  int fewest = G_MAXINT;
  double most = 0;
  int found = WZ_NO_INDEX;

  for (int i = WZ_NO_INDEX; (i = wz_review_find_error (self, i, 1, side)) != WZ_NO_INDEX;)
    {
      const WzJudgement *judgement = &wz_review_get_move (self, i)->judgement;
      const WzReason *reason = &judgement->reasons[0];
      const double loss = judgement->best.chance - judgement->chance;
      const int moves = reason->kind == WZ_REASON_ESTIMATE ? WZ_PROOF_MAX_PLIES : reason->moves;

      if (moves < fewest || (moves == fewest && loss > most))
        {
          fewest = moves;
          most = loss;
          found = i;
        }
    }
  return found;
}

int
wz_review_find_key_move (WzReview *self, WzStone side)
{
  const int losing = wz_review_get_losing_move (self);

  return losing != WZ_NO_INDEX ? losing : find_plainest_error (self, side);
}

char *
wz_review_describe_loss (WzReview *self)
{
  const int losing = wz_review_get_losing_move (self);
  const WzReviewedMove *move = losing != WZ_NO_INDEX ? wz_review_get_move (self, losing) : NULL;

  if (move == NULL)
    return NULL;
  /* Translators: a side, a move's number and its point */
  return g_strdup_printf (move->judgement.proved
                              ? _ ("%s lost the game with move %d, %s.")
                              : _ ("%s probably lost the game with move %d, %s."),
                          wz_stone_label (move->position.to_move), move->position.n_moves + 1,
                          wz_point_name (move->point));
}

char *
wz_review_summarise (WzReview *self)
{
  g_autofree char *loss = wz_review_describe_loss (self);
  const int n_judged = wz_review_get_n_judged (self);
  const int n_moves = wz_review_get_n_moves (self);
  const int checked = wz_review_get_checked_move (self);

  if (checked != WZ_NO_INDEX)
    return g_strdup_printf (_ ("Checking what else could be played at move %d…"),
                            wz_review_get_move (self, checked)->position.n_moves + 1);
  if (wz_review_is_running (self))
    return g_strdup_printf (_ ("Reviewing move %d of %d…"), n_judged + 1, n_moves);
  if (!wz_review_is_complete (self))
    return g_strdup_printf (_ ("Stopped after %d of %d moves"), n_judged, n_moves);
  if (loss != NULL)
    return g_steal_pointer (&loss);
  return g_strdup (wz_review_find_error (self, WZ_NO_INDEX, 1, WZ_EMPTY) != WZ_NO_INDEX
                       ? _ ("Every move has been judged.")
                       : _ ("No errors were found."));
}

char *
wz_reviewed_move_describe (const WzReviewedMove *self)
{
  const char *verdict =
      self->opening ? C_ ("verdict", "Opening") : wz_verdict_label (self->judgement.verdict);

  /* Translators: a move's number, its side, its point and its verdict */
  return g_strdup_printf (C_ ("reviewed move", "%d. %s %s: %s"), self->position.n_moves + 1,
                          wz_stone_label (self->position.to_move),
                          self->point == WZ_PASS ? C_ ("reviewed move", "pass")
                                                 : wz_point_name (self->point),
                          self->judged ? verdict : _ ("Not judged yet"));
}

char *
wz_reviewed_move_describe_chances (const WzReviewedMove *self)
{
  const int percent = wz_chance_percent (wz_reviewed_move_chance (self, WZ_BLACK));

  if (!self->judgement.proved)
    return g_strdup_printf (_ ("Black %d%% · White %d%%, estimated"), percent, 100 - percent);
  if (percent == 50)
    return g_strdup (_ ("The game is drawn"));
  return g_strdup (percent > 50 ? _ ("A proved win for Black") : _ ("A proved win for White"));
}
