/* What a review knows about its positions, and how new knowledge corrects it. */
#include "study/review/wz-review-private.h"

#define DEEPENING_FACTOR 5
#define MAX_DEEPENINGS 3

/* The engine reaches a depth of about 16 in a review's default time, and 4 more in five times that.
 * Estimates from the book count only if they are deeper. */
#define LEAST_BOOK_DEPTH 18
#define DEPTH_PER_DEEPENING 4

/* Another estimate is worth new verdicts only if it differs by this much. */
#define NOTABLE_CHANGE 0.05

/* The move that is played from the position at @index, or NULL. */
static WzReviewEntry *
find_move_from (WzReview *self, guint index)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (wz_review_entry (self, i)->before == index)
      return wz_review_entry (self, i);
  return NULL;
}

static void
unsettle (WzReview *self, guint index)
{
  wz_review_position (self, index)->version++;
  for (guint i = 0; i < self->entries->len; i++)
    {
      WzReviewEntry *entry = wz_review_entry (self, i);

      entry->settled &= entry->before != index && entry->before + 1 != index;
    }
}

static void
forget_alternatives (WzReview *self, guint index)
{
  wz_review_position (self, index)->alternatives.n_moves = 0;
  unsettle (self, index);
}

/* Passes what is known about a position on to its neighbours. If it is lost or hopeless, the move
 * that led here wins. If it is won, that move was the error, and better ones must be looked for;
 * and if the first move of the win was played, the next position is lost. */
static void
carry (WzReview *self, guint index)
{
  const WzReviewPosition *here = wz_review_position (self, index);
  const WzReviewEntry *to_here = index > 0 ? find_move_from (self, index - 1) : NULL;
  const WzReviewEntry *from_here = find_move_from (self, index);
  const gboolean hopeless =
      here->alternatives.n_moves > 0 && here->outlook.chance < WZ_HOLDING_CHANCE;

  if (to_here != NULL && (wz_outlook_is_loss (&here->outlook) || hopeless))
    {
      const WzReviewPosition *previous = wz_review_position (self, index - 1);
      const WzOutlook outlook =
          wz_outlook_before (&previous->position, to_here->move.point, &here->outlook);

      if (outlook.plies > 0 || outlook.chance > previous->outlook.chance)
        wz_review_set_outlook (self, index - 1, &outlook);
    }
  if (to_here != NULL && here->outlook.chance > 1 - WZ_HOLDING_CHANCE &&
      wz_review_position (self, index - 1)->outlook.plies == 0)
    forget_alternatives (self, index - 1);
  if (from_here != NULL && wz_outlook_is_win (&here->outlook) && here->outlook.n_line > 1 &&
      wz_outlook_move (&here->outlook) == from_here->move.point)
    {
      const WzOutlook outlook = wz_outlook_after (&here->outlook);

      wz_review_set_outlook (self, index + 1, &outlook);
    }
}

void
wz_review_set_outlook (WzReview *self, guint index, const WzOutlook *outlook)
{
  WzReviewPosition *here = wz_review_position (self, index);

  if (here->outlook.plies > 0)
    return;
  here->outlook = *outlook;
  here->assessed |= outlook->plies > 0;
  forget_alternatives (self, index);
  carry (self, index);
}

void
wz_review_set_alternatives (WzReview *self, guint index, const WzMoveOutlooks *alternatives)
{
  WzReviewPosition *here = wz_review_position (self, index);

  here->outlook = alternatives->moves[0];
  here->alternatives = *alternatives;
  unsettle (self, index);
  carry (self, index);
}

static gboolean
is_news (const WzOutlook *old, const WzOutlook *outlook)
{
  return old->plies == 0 &&
         (outlook->plies > 0 || ABS (old->chance - outlook->chance) >= NOTABLE_CHANGE);
}

/* Returns FALSE if the review was told as much before. */
static gboolean
note_move (WzReviewPosition *here, const WzOutlook *outlook)
{
  const WzOutlook *noted = wz_move_outlooks_find (&here->learnt, wz_outlook_move (outlook));

  return (noted == NULL || is_news (noted, outlook)) &&
         wz_move_outlooks_put (&here->learnt, outlook);
}

/* @outlook is that of one move in the position at @index. A move that the review suggests there
 * must be looked for anew if it turns out worse, and also if this one turns out better. */
static gboolean
learn_move (WzReview *self, guint index, const WzOutlook *outlook)
{
  WzReviewPosition *here = wz_review_position (self, index);
  const WzOutlook *suggested =
      wz_move_outlooks_find (&here->alternatives, wz_outlook_move (outlook));

  if (here->outlook.plies > 0)
    return FALSE;
  if (wz_outlook_is_win (outlook))
    {
      wz_review_set_outlook (self, index, outlook);
      return TRUE;
    }
  if (!note_move (here, outlook) ||
      (suggested != NULL ? !is_news (suggested, outlook)
                         : outlook->chance < here->outlook.chance + NOTABLE_CHANGE))
    return FALSE;
  forget_alternatives (self, index);
  return TRUE;
}

/* The move that leads from @from to @to, or WZ_NO_POINT. */
static WzPoint
find_step (const WzPosition *from, const WzPosition *to)
{
  if (to->board.n_stones != from->board.n_stones + 1 || wz_position_is_over (from))
    return WZ_NO_POINT;
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&from->board, point))
    if (wz_board_is_free (&from->board, point) && wz_board_get (&to->board, point) != WZ_EMPTY)
      {
        const WzPosition next = wz_position_after (from, point);

        return wz_review_same_position (&next, to) ? point : WZ_NO_POINT;
      }
  return WZ_NO_POINT;
}

static gboolean
learn_at (WzReview *self, guint index, const WzPosition *position, const WzOutlook *outlook)
{
  WzReviewPosition *here = wz_review_position (self, index);
  const WzReviewEntry *played = find_move_from (self, index);
  const WzPoint step = find_step (&here->position, position);
  WzOutlook of_step;

  if (wz_review_same_position (&here->position, position) && is_news (&here->outlook, outlook) &&
      (outlook->plies > 0 || note_move (here, outlook)))
    {
      here->assessed = TRUE;
      wz_review_set_outlook (self, index, outlook);
      return TRUE;
    }
  if (step == WZ_NO_POINT || played == NULL || played->move.point == step)
    return FALSE;
  of_step = wz_outlook_before (&here->position, step, outlook);
  return learn_move (self, index, &of_step);
}

gboolean
wz_review_learn (WzReview *self, const WzPosition *position, const WzOutlook *outlook)
{
  const gboolean at_work = wz_review_is_running (self) || wz_review_is_complete (self);
  gboolean news = FALSE;

  if (outlook->n_line == 0 || wz_position_is_over (position))
    return FALSE;
  for (guint i = 0; i < self->positions->len; i++)
    news |= learn_at (self, i, position, outlook);
  if (news && at_work)
    wz_review_start (self, self->n_threads);
  return news;
}

static gboolean
learn_position_from_book (WzReview *self, WzBook *book, const WzPosition *position)
{
  g_auto (WzBookEntry) entry = { 0 };
  const WzBookLine *best = &entry.best;
  WzOutlook outlook = { .means = WZ_MEANS_ANY };

  if (!wz_book_look_up (book, position, &entry) || !wz_book_value_is_known (best->value))
    return FALSE;
  if (wz_book_value_is_proved (best->value)
          ? best->value.plies == 0
          : best->value.depth < LEAST_BOOK_DEPTH + DEPTH_PER_DEEPENING * self->n_deepenings)
    return FALSE;
  outlook.chance = wz_book_value_chance (best->value);
  outlook.plies = MIN (best->value.plies, WZ_PROOF_MAX_PLIES);
  outlook.n_line = MIN (best->n_moves, WZ_PROOF_MAX_PLIES);
  memcpy (outlook.line, best->moves, outlook.n_line * sizeof (WzPoint));
  return wz_review_learn (self, position, &outlook);
}

gboolean
wz_review_learn_from_book (WzReview *self, WzBook *book)
{
  gboolean news = FALSE;

  for (guint i = 0; i < self->positions->len; i++)
    {
      const WzReviewPosition *here = wz_review_position (self, i);
      const WzMoveOutlooks suggested = here->alternatives;

      if (here->outlook.plies > 0)
        continue;
      news |= learn_position_from_book (self, book, &here->position);
      for (int j = 0; j < suggested.n_moves; j++)
        {
          const WzPosition next =
              wz_position_after (&here->position, wz_outlook_move (&suggested.moves[j]));

          news |= learn_position_from_book (self, book, &next);
        }
    }
  return news;
}

gboolean
wz_review_can_deepen (WzReview *self)
{
  return self->n_deepenings < MAX_DEEPENINGS && self->entries->len > 0;
}

void
wz_review_deepen (WzReview *self)
{
  g_return_if_fail (wz_review_can_deepen (self));
  wz_review_stop (self);
  self->n_deepenings++;
  self->effort.nodes *= DEEPENING_FACTOR;
  if (self->effort.time_ms != WZ_NO_TIME_LIMIT)
    self->effort.time_ms *= DEEPENING_FACTOR;
  for (guint i = 0; i < self->positions->len; i++)
    {
      WzReviewPosition *here = wz_review_position (self, i);

      if (here->outlook.plies > 0)
        continue;
      here->assessed = FALSE;
      forget_alternatives (self, i);
    }
  wz_review_start (self, self->n_threads);
}
