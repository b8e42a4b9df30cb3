#include "ui/coach/wz-retry.h"

#include "ui/coach/wz-coach-marks.h"
#include "ui/wz-sound.h"

#include <glib/gi18n.h>

/* The window owns it, since a detour is not told when its window closes. */
#define RETRY_KEY "wz-retry"

/* In winning chances, over the move that was played. */
#define CLEAR_GAIN 0.05

typedef struct
{
  WzWindow *window;
  WzDetour *detour;
  WzVerdictCard *card;
  WzReview *review;
  int index;
  WzReviewedMove try; /* its point is WZ_NO_POINT while there is none */
  gboolean revealed;  /* the try came from Show Answer */
} Retry;

static const WzReviewedMove *
played (const Retry *self)
{
  return wz_review_get_move (self->review, self->index);
}

static void
decorate (gpointer guide, WzScene *scene)
{
  const Retry *self = guide;
  const WzPosition shown = self->try.point != WZ_NO_POINT
                               ? wz_position_after (&self->try.position, self->try.point)
                               : self->try.position;

  wz_scene_replace (scene, &shown);
  if (self->try.point == WZ_NO_POINT)
    wz_scene_add (scene, WZ_MARK_WARNING, played (self)->point, WZ_EMPTY, "?");
  else
    wz_verdict_card_decorate (self->card, scene);
}

static void try_move (Retry *self, WzPoint point);

static void
show_answer (gpointer guide)
{
  Retry *self = guide;

  self->revealed = TRUE;
  try_move (self, wz_outlook_move (&played (self)->judgement.best));
}

static void
ask (gpointer guide)
{
  Retry *self = guide;
  const WzDetourButton answer = { _ ("Show _Answer"), show_answer };
  const gboolean missed = played (self)->judgement.verdict == WZ_VERDICT_MISSED_WIN;
  const char *side = wz_stone_label (self->try.position.to_move);
  g_autofree char *text =
      missed ? g_strdup_printf (_ ("%s can force a win here. Find the first move."), side)
             : g_strdup_printf (_ ("Find a better move for %s than %s."), side,
                                wz_point_name (played (self)->point));

  self->try.point = WZ_NO_POINT;
  wz_detour_renew (self->detour);
  wz_verdict_card_show (self->card, NULL);
  wz_detour_show (self->detour, text, self->try.position.to_move, &answer, 1);
}

static gboolean
has_try (gpointer guide)
{
  return ((Retry *) guide)->try.point != WZ_NO_POINT;
}

static void
play_on (gpointer guide)
{
  const Retry *self = guide;
  WzWindow *window = self->window;
  const WzAction move = wz_action_move (self->try.point);

  wz_detour_end (self->detour);
  wz_window_play (window, move);
}

static void
next_mistake (gpointer guide)
{
  const Retry *self = guide;
  WzWindow *window = self->window;

  wz_game_go_to (wz_window_get_game (window), played (self)->node);
  g_action_group_activate_action (G_ACTION_GROUP (window), "next-mistake", NULL);
}

static gboolean
was_said_to_hold (const Retry *self)
{
  const WzJudgement *judgement = &played (self)->judgement;

  for (const WzReason *each = judgement->reasons; each < judgement->reasons + judgement->n_reasons;
       each++)
    if (each->holds && wz_points_contain (each->answers, each->n_answers, self->try.point))
      return TRUE;
  return FALSE;
}

static char *
describe_try (const Retry *self)
{
  const char *point = wz_point_name (self->try.point);

  if (self->revealed)
    return g_strdup_printf (_ ("The answer is %s."), point);
  if (self->try.point == played (self)->point)
    return g_strdup (_ ("That is the move that was played."));
  if (!wz_reviewed_move_is_error (&self->try))
    return g_strdup_printf (_ ("Yes, %s is better."), point);
  if (self->try.judgement.chance >= 1)
    return g_strdup_printf (_ ("%s still wins, but there is a much quicker way."), point);
  if (self->try.judgement.chance <= 0 && was_said_to_hold (self))
    return g_strdup_printf (_ ("A longer look shows that %s does not hold after all."), point);
  if (self->try.judgement.verdict == WZ_VERDICT_MISSED_WIN)
    return g_strdup_printf (_ ("Not yet: no forced win was found after %s."), point);
  return g_strdup_printf (self->try.judgement.chance >= played (self)->judgement.chance + CLEAR_GAIN
                              ? _ ("%s is an improvement, but there is a stronger move.")
                              : _ ("Not yet: %s is an error too."),
                          point);
}

static void
show_verdict (Retry *self)
{
  const WzDetourButton if_wrong[] = { { _ ("_Try Again"), ask },
                                      { _ ("Show _Answer"), show_answer } };
  const WzDetourButton if_right[] = { { _ ("_Play On from Here"), play_on },
                                      { _ ("_Next Mistake"), next_mistake } };
  const gboolean wrong = wz_verdict_is_error (self->try.judgement.verdict);
  const WzStone reader = wz_window_get_reader (self->window);
  g_autofree char *text = describe_try (self);
  wz_verdict_card_show (self->card, &self->try);
  if (wrong)
    wz_detour_show (self->detour, text, WZ_EMPTY, if_wrong, G_N_ELEMENTS (if_wrong));
  else
    wz_detour_show (self->detour, text, WZ_EMPTY, if_right,
                    wz_review_find_error (self->review, self->index, 1, reader) != WZ_NO_INDEX ? 2
                                                                                               : 1);
}

/* After a wrong try the person should not be told the answer, only what goes wrong. */
static void
keep_the_secret (WzJudgement *judgement)
{
  int kept = 0;

  for (int i = 0; i < judgement->n_reasons; i++)
    {
      judgement->reasons[kept] = judgement->reasons[i];
      judgement->reasons[kept].n_answers = 0;
      kept += !judgement->reasons[i].before;
    }
  judgement->n_reasons = kept;
}

static void
take_verdict (Retry *self, const WzJudgement *judgement)
{
  self->try.judgement = *judgement;
  self->try.judged = TRUE;
  if (wz_verdict_is_error (judgement->verdict))
    keep_the_secret (&self->try.judgement);
  show_verdict (self);
}

static void
on_judged (GObject *review, GAsyncResult *result, gpointer user_data)
{
  g_autofree WzJudgement *judgement = wz_review_try_finish (WZ_REVIEW (review), result, NULL);

  if (judgement != NULL)
    take_verdict (user_data, judgement);
}

static void
try_move (Retry *self, WzPoint point)
{
  GCancellable *cancellable = wz_detour_renew (self->detour);

  self->try.point = point;
  wz_sound_play_stone ();
  wz_verdict_card_show (self->card, NULL);
  wz_detour_show (self->detour, _ ("Thinking…"), WZ_EMPTY, NULL, 0);
  if (point == played (self)->point)
    take_verdict (self, &played (self)->judgement);
  else
    wz_review_try_async (self->review, self->index, point, cancellable, on_judged, self);
}

static gboolean
is_allowed (WzWindow *window, const WzPosition *position, WzPoint point)
{
  g_autoptr (GError) error = NULL;

  if (!wz_position_check (position, wz_action_move (point), &error))
    wz_window_refuse (window, error->message);
  return error == NULL;
}

/* A click on the board while a try is shown is the next try. */
static void
choose (gpointer guide, WzPoint point)
{
  Retry *self = guide;

  if (!is_allowed (self->window, &self->try.position, point) || point == self->try.point)
    return;
  self->revealed = FALSE;
  try_move (self, point);
}

static void
retry_free (gpointer data)
{
  Retry *self = data;

  g_object_unref (self->review);
  g_free (self);
}

static void
end (gpointer guide)
{
  g_object_set_data (G_OBJECT (((Retry *) guide)->window), RETRY_KEY, NULL);
}

void
wz_retry_begin (WzWindow *window,
                WzDetour *detour,
                WzVerdictCard *card,
                WzReview *review,
                int index,
                WzPoint first)
{
  static const WzDetourFuncs funcs = { decorate, choose, end, has_try, ask };
  Retry *self;

  if (first != WZ_NO_POINT &&
      !is_allowed (window, &wz_review_get_move (review, index)->position, first))
    return;
  self = g_new (Retry, 1);
  *self = (Retry){
    window, detour, card, g_object_ref (review), index, *wz_review_get_move (review, index), FALSE
  };
  wz_game_go_to (wz_window_get_game (window), self->try.parent);
  wz_detour_begin (detour, &funcs, self);
  g_object_set_data_full (G_OBJECT (window), RETRY_KEY, self, retry_free);
  if (first != WZ_NO_POINT)
    try_move (self, first);
  else
    ask (self);
}
