#include "ui/coach/wz-retry.h"

#include "ui/coach/wz-coach-marks.h"
#include "ui/wz-sound.h"

#include <glib/gi18n.h>

/* The window owns it, since a detour is not told when its window closes. */
#define RETRY_KEY "wz-retry"

typedef struct
{
  WzWindow *window;
  WzDetour *detour;
  WzVerdictCard *card;
  WzReview *review;
  int index;
  WzReviewedMove try; /* its point is WZ_NO_POINT while there is none */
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

static void choose (gpointer guide, WzPoint point);

static void
show_answer (gpointer guide)
{
  Retry *self = guide;

  self->try.point = WZ_NO_POINT;
  choose (self, wz_outlook_move (&played (self)->judgement.best));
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
  wz_verdict_card_show (self->card, NULL);
  wz_detour_show (self->detour, text, self->try.position.to_move, &answer, 1);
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

static char *
describe_try (const Retry *self)
{
  const char *point = wz_point_name (self->try.point);

  if (self->try.point == played (self)->point)
    return g_strdup (_ ("That is the move that was played."));
  if (!wz_reviewed_move_is_error (&self->try))
    return g_strdup_printf (_ ("Yes, %s is better."), point);
  return g_strdup_printf (self->try.judgement.chance >= 1
                              ? _ ("%s still wins, but there is a much quicker way.")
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

/* A click on the board while a try is shown is the next try. */
static void
choose (gpointer guide, WzPoint point)
{
  Retry *self = guide;
  g_autoptr (GError) error = NULL;
  GCancellable *cancellable;

  if (point == self->try.point && point != WZ_NO_POINT)
    return;
  if (!wz_position_check (&self->try.position, wz_action_move (point), &error))
    {
      wz_window_refuse (self->window, error->message);
      return;
    }
  self->try.point = point;
  cancellable = wz_detour_renew (self->detour);
  wz_sound_play_stone ();
  wz_verdict_card_show (self->card, NULL);
  wz_detour_show (self->detour, _ ("Thinking…"), WZ_EMPTY, NULL, 0);
  if (point == played (self)->point)
    take_verdict (self, &played (self)->judgement);
  else
    wz_review_try_async (self->review, self->index, point, cancellable, on_judged, self);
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
                int index)
{
  static const WzDetourFuncs funcs = { decorate, choose, end };
  Retry *self = g_new (Retry, 1);

  *self = (Retry){ window, detour,
                   card,   g_object_ref (review),
                   index,  *wz_review_get_move (review, index) };
  wz_game_go_to (wz_window_get_game (window), self->try.parent);
  wz_detour_begin (detour, &funcs, self);
  g_object_set_data_full (G_OBJECT (window), RETRY_KEY, self, retry_free);
  ask (self);
}
