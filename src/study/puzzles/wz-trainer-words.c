/* What the trainer's page says. */
#include "study/puzzles/wz-trainer.h"

#include <glib/gi18n.h>

const char *
wz_trainer_get_title (WzTrainer *self)
{
  WzPuzzleGroup *group = wz_trainer_get_group (self);
  WzPuzzleItem *item = wz_trainer_get_item (self);

  return item == NULL || wz_puzzle_group_get_kind (group) == WZ_GROUP_DAILY
             ? wz_puzzle_group_get_title (group)
             : wz_puzzle_item_get_title (item);
}

const char *
wz_trainer_get_text (WzTrainer *self)
{
  const WzPuzzleGroupKind kind = wz_puzzle_group_get_kind (wz_trainer_get_group (self));

  if (wz_trainer_get_item (self) != NULL)
    return wz_puzzle_item_get_puzzle (wz_trainer_get_item (self))->lesson;
  if (kind == WZ_GROUP_OWN)
    return _ (
        "When the review of one of your games finds a win that you missed, it becomes a puzzle here. It returns until you solve it without help.");
  if (kind == WZ_GROUP_DUE)
    return _ (
        "Nothing to repeat today. A puzzle that you miss comes back here the next day, and then less and less often.");
  return NULL;
}

char *
wz_trainer_describe_score (WzTrainer *self)
{
  const guint n = g_list_model_get_n_items (wz_trainer_get_items (self));

  return n > 0 ? g_strdup_printf (_ ("%u of %u solved"), wz_trainer_count_done (self), n)
               : g_strdup ("");
}

char *
wz_trainer_describe_rating (WzTrainer *self)
{
  const WzRating rating = wz_trainer_get_rating (self);
  const int change = wz_trainer_get_rating_change (self);
  g_autofree char *value = g_strdup_printf ("%ld%s", lround (rating.value),
                                            wz_rating_is_provisional (rating) ? "?" : "");

  if (wz_trainer_get_item (self) == NULL || !wz_puzzle_item_is_rated (wz_trainer_get_item (self)))
    return NULL;
  /* Translators: %s is a rating such as 912, and the number after it how it has just changed */
  return change != 0 ? g_strdup_printf (_ ("Puzzle rating %s (%+d)"), value, change)
                     : g_strdup_printf (_ ("Puzzle rating %s"), value);
}
