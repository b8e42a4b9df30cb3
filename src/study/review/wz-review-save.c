/* Writes a review into its record. */
#include "study/analysis/wz-branch.h"
#include "study/review/wz-review-summary.h"

/* The part of a node's comment that a review wrote. */
#define PROPERTY_REVIEW "WZR"

static char *
describe (const WzJudgement *judgement, const char *loss)
{
  GString *text = g_string_new (wz_verdict_label (judgement->verdict));

  if (loss != NULL)
    g_string_append_printf (text, "\n%s", loss);
  for (int i = 0; i < judgement->n_reasons; i++)
    {
      g_autofree char *sentence = wz_reason_to_text (&judgement->reasons[i], WZ_EMPTY);

      g_string_append_printf (text, "\n%s", sentence);
    }
  return g_string_free (text, FALSE);
}

static void
set_if_changed (WzGame *game, WzNode node, const char *id, const char *value)
{
  if (g_strcmp0 (wz_record_get (wz_game_get_record (game), node, id), value) != 0)
    wz_game_set_value (game, node, id, value);
}

/* @words may be NULL. */
static void
replace_words (WzGame *game, WzNode node, const char *words)
{
  const WzRecord *record = wz_game_get_record (game);
  const char *old_words = wz_record_get (record, node, PROPERTY_REVIEW);
  g_autoptr (GString) comment = g_string_new (wz_record_get (record, node, "C"));

  if (words == NULL && old_words == NULL)
    return;
  if (old_words != NULL && *old_words != '\0')
    g_string_replace (comment, old_words, "", 1);
  g_string_truncate (comment, strlen (g_strchomp (comment->str)));
  if (words != NULL)
    g_string_append_printf (comment, comment->len > 0 ? "\n\n%s" : "%s", words);
  set_if_changed (game, node, "C", comment->len > 0 ? comment->str : NULL);
  set_if_changed (game, node, PROPERTY_REVIEW, words);
}

void
wz_review_save (WzReview *self, WzGame *game)
{
  const int losing = wz_review_get_losing_move (self);
  g_autofree char *loss = wz_review_describe_loss (self);

  g_return_if_fail (wz_review_fits (self, wz_game_get_record (game)));
  wz_game_begin_edit (game);
  for (int i = 0; i < wz_review_get_n_moves (self); i++)
    {
      const WzReviewedMove *move = wz_review_get_move (self, i);
      const WzOutlook *best = &move->judgement.best;
      g_autofree char *words = NULL;

      if (!move->judged)
        continue;
      if (wz_verdict_is_error (move->judgement.verdict))
        {
          words = describe (&move->judgement, i == losing ? loss : NULL);
          if (wz_outlook_move (best) != move->point)
            wz_branch_add (game, move->parent, move->position.to_move, best->line,
                           wz_outlook_length (best));
        }
      replace_words (game, move->node, words);
    }
  wz_game_end_edit (game);
}
