#include "workspace/modes/wz-retry-mode.h"

#include "workspace/features/wz-reviewing.h"
#include "workspace/modes/wz-playing-mode.h"
#include "workspace/wz-feature.h"

#define WZ_TYPE_RETRY_MODE (wz_retry_mode_get_type ())
G_DECLARE_FINAL_TYPE (WzRetryMode, wz_retry_mode, WZ, RETRY_MODE, WzMode)

struct _WzRetryMode
{
  WzMode parent_instance;

  WzReview *review;
  int index;
  WzReviewedMove tried; /* its point is WZ_NO_POINT while there is none */
  WzPosition shown;
  gboolean revealed; /* the try came from Show Answer */
};

G_DEFINE_FINAL_TYPE (WzRetryMode, wz_retry_mode, WZ_TYPE_MODE)

static WzWorkspace *
workspace_of (WzRetryMode *self)
{
  return wz_mode_get_workspace (WZ_MODE (self));
}

static const WzReviewedMove *
played (const WzRetryMode *self)
{
  return wz_review_get_move (self->review, self->index);
}

static gboolean
has_passed (const WzRetryMode *self)
{
  return self->tried.judged && !wz_reviewed_move_is_error (&self->tried);
}

static char *
describe_question (const WzRetryMode *self)
{
  const char *side = wz_stone_label (self->tried.position.to_move);

  if (played (self)->judgement.verdict == WZ_VERDICT_MISSED_WIN)
    return g_strdup_printf (_ ("%s can force a win here. Find the first move."), side);
  return g_strdup_printf (_ ("Find a better move for %s than %s."), side,
                          wz_point_name (played (self)->point));
}

/* A try is called better exactly if its verdict is no error. */
static char *
describe_try (const WzRetryMode *self)
{
  const char *point = wz_point_name (self->tried.point);
  WzPoint blocks[2 * WZ_MAX_SIZE];

  if (!self->tried.judged)
    return g_strdup (_ ("Thinking…"));
  if (self->revealed)
    return g_strdup_printf (_ ("The answer is %s."), point);
  if (self->tried.point == played (self)->point)
    return g_strdup (_ ("That is the move that was played."));
  if (has_passed (self))
    return g_strdup_printf (_ ("Yes, %s is better."), point);
  if (self->tried.judgement.chance >= 1)
    return g_strdup_printf (_ ("%s still wins, but there is a much quicker way."), point);
  if (self->tried.judgement.verdict == WZ_VERDICT_MISSED_WIN)
    return g_strdup_printf (_ ("Not yet: no forced win was found after %s."), point);
  if (wz_points_contain (blocks, wz_figure_list_blocks (&self->tried.position, blocks),
                         self->tried.point))
    return g_strdup_printf (_ ("Not yet: blocking is right, but %s is the wrong place."), point);
  return g_strdup_printf (_ ("Not yet: %s is an error too."), point);
}

static void
fill_prompt (WzMode *mode, WzPrompt *prompt)
{
  WzRetryMode *self = WZ_RETRY_MODE (mode);
  const gboolean more =
      wz_reviewing_find_mistake (wz_reviewing_of (workspace_of (self)), 1) != WZ_NO_INDEX;

  prompt->text = self->tried.point == WZ_NO_POINT ? describe_question (self) : describe_try (self);
  if (has_passed (self))
    {
      prompt->tone = WZ_TONE_SUCCESS;
      wz_prompt_add (prompt, _ ("_Play On from Here"), "play-on");
      if (more)
        wz_prompt_suggest (prompt, _ ("_Next Mistake"), "next-mistake");
    }
  else
    {
      prompt->tone = self->tried.judged ? WZ_TONE_WARNING : WZ_TONE_ASKING;
      if (self->tried.judged)
        wz_prompt_suggest (prompt, _ ("_Try Again"), "undo");
      wz_prompt_add (prompt, _ ("Show _Answer"), "show-answer");
    }
  wz_prompt_add (prompt, _ ("_Close"), "end-retry");
}

static void
announce (WzRetryMode *self)
{
  wz_workspace_update (workspace_of (self));
  wz_workspace_announce (workspace_of (self), wz_workspace_get_prompt (workspace_of (self))->text);
}

/* After a wrong try the person is told what goes wrong, but not what would have been right. */
static void
hide_the_answer (WzJudgement *judgement)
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
take_verdict (WzRetryMode *self, const WzJudgement *judgement)
{
  self->tried.judgement = *judgement;
  self->tried.judged = TRUE;
  if (wz_verdict_is_error (judgement->verdict))
    hide_the_answer (&self->tried.judgement);
  announce (self);
}

/* A cancelled try fails, so @data is touched only while it lives. */
static void
on_judged (GObject *review, GAsyncResult *result, gpointer data)
{
  g_autofree WzJudgement *judgement = wz_review_try_finish (WZ_REVIEW (review), result, NULL);

  if (judgement != NULL)
    take_verdict (data, judgement);
}

/* With WZ_NO_POINT, takes the try back. */
static void
try_move (WzRetryMode *self, WzPoint point, gboolean revealed)
{
  GCancellable *cancellable = wz_mode_renew_work (WZ_MODE (self));

  self->tried.point = point;
  self->tried.judged = FALSE;
  self->revealed = revealed;
  self->shown = point != WZ_NO_POINT ? wz_position_after (&self->tried.position, point)
                                     : self->tried.position;
  wz_workspace_show_message (workspace_of (self), NULL, FALSE);
  if (point == WZ_NO_POINT)
    return;
  wz_workspace_land_stone (workspace_of (self), TRUE);
  if (point == played (self)->point)
    take_verdict (self, &played (self)->judgement);
  else
    wz_review_try_async (self->review, self->index, point, cancellable, on_judged, self);
}

static gboolean
is_allowed (WzWorkspace *workspace, const WzPosition *position, WzPoint point)
{
  g_autoptr (GError) error = NULL;

  if (!wz_position_check (position, wz_action_move (point), &error))
    wz_workspace_refuse (workspace, error->message);
  return error == NULL;
}

/* While a try is shown, another point is the next try. */
static void
choose (WzMode *mode, WzPoint point, gboolean scripted)
{
  WzRetryMode *self = WZ_RETRY_MODE (mode);

  if (point != self->tried.point && is_allowed (workspace_of (self), &self->tried.position, point))
    try_move (self, point, FALSE);
}

static WzStone
get_ghost (WzMode *mode, WzPoint point)
{
  const WzPosition *position = &WZ_RETRY_MODE (mode)->tried.position;

  return wz_figure_may_play (position, point) ? position->to_move : WZ_EMPTY;
}

static const WzPosition *
get_position (WzMode *mode)
{
  return &WZ_RETRY_MODE (mode)->shown;
}

static void
draw (WzMode *mode, WzScene *scene)
{
  WzRetryMode *self = WZ_RETRY_MODE (mode);

  if (self->tried.point == WZ_NO_POINT)
    wz_scene_add (scene, WZ_MARK_WARNING, played (self)->point, WZ_EMPTY, "?");
  wz_reviewing_draw (wz_reviewing_of (workspace_of (self)), scene);
}

static gboolean
can_undo (WzMode *mode, int step)
{
  return step < 0 && WZ_RETRY_MODE (mode)->tried.point != WZ_NO_POINT;
}

static void
undo (WzMode *mode, int step)
{
  try_move (WZ_RETRY_MODE (mode), WZ_NO_POINT, FALSE);
}

static gboolean
can_show_answer (WzMode *mode)
{
  return !has_passed (WZ_RETRY_MODE (mode));
}

static void
show_answer (WzMode *mode)
{
  WzRetryMode *self = WZ_RETRY_MODE (mode);

  try_move (self, wz_outlook_move (&played (self)->judgement.best), TRUE);
}

static void
enter (WzMode *mode)
{
  WzRetryMode *self = WZ_RETRY_MODE (mode);

  wz_reviewing_show_try (wz_reviewing_of (workspace_of (self)), self->index, &self->tried);
  wz_game_go_to (wz_mode_get_game (mode), self->tried.parent);
}

static void
leave (WzMode *mode)
{
  wz_reviewing_show_try (wz_reviewing_of (wz_mode_get_workspace (mode)), WZ_NO_INDEX, NULL);
}

static void
wz_retry_mode_finalize (GObject *object)
{
  g_object_unref (WZ_RETRY_MODE (object)->review);
  G_OBJECT_CLASS (wz_retry_mode_parent_class)->finalize (object);
}

static void
wz_retry_mode_class_init (WzRetryModeClass *klass)
{
  WzModeClass *mode = WZ_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wz_retry_mode_finalize;
  mode->ends_for = WZ_COMMAND_BROWSES | WZ_COMMAND_EDITS | WZ_COMMAND_HELPS;
  mode->is_help = TRUE;
  mode->holds_match = TRUE;
  mode->enter = enter;
  mode->leave = leave;
  mode->prompt = fill_prompt;
  mode->get_position = get_position;
  mode->draw = draw;
  mode->get_ghost = get_ghost;
  mode->choose = choose;
  mode->can_undo = can_undo;
  mode->undo = undo;
  mode->can_hint = can_show_answer;
  mode->hint = show_answer;
}

static void
wz_retry_mode_init (WzRetryMode *self)
{
}

void
wz_retry_mode_begin (WzWorkspace *workspace, WzPoint first)
{
  WzReviewing *reviewing = wz_reviewing_of (workspace);
  const WzReviewedMove *error = wz_reviewing_get_verdict (reviewing);
  WzRetryMode *self;

  if (first != WZ_NO_POINT && !is_allowed (workspace, &error->position, first))
    return;
  self = g_object_new (WZ_TYPE_RETRY_MODE, NULL);
  self->review = g_object_ref (wz_reviewing_get_review (reviewing));
  self->index = wz_reviewing_get_index (reviewing);
  self->tried = *error;
  self->tried.point = WZ_NO_POINT;
  self->tried.judged = FALSE;
  self->shown = error->position;
  wz_workspace_show_page (workspace, WZ_PAGE_REVIEW);
  wz_workspace_enter_mode (workspace, WZ_MODE (self));
  try_move (self, first, FALSE);
}

static gboolean
is_at_error (WzWorkspace *workspace)
{
  const WzReviewedMove *move = wz_reviewing_get_verdict (wz_reviewing_of (workspace));

  return wz_workspace_is_resting (workspace) && move != NULL && wz_reviewed_move_is_error (move);
}

static void
run_try_again (WzWorkspace *workspace, GVariant *value)
{
  wz_retry_mode_begin (workspace, WZ_NO_POINT);
}

static void
run_show_answer (WzWorkspace *workspace, GVariant *value)
{
  show_answer (wz_workspace_get_mode (workspace));
}

static gboolean
can_play_on (WzWorkspace *workspace)
{
  return has_passed (WZ_RETRY_MODE (wz_workspace_get_mode (workspace)));
}

static void
play_on (WzWorkspace *workspace, GVariant *value)
{
  const WzAction move =
      wz_action_move (WZ_RETRY_MODE (wz_workspace_get_mode (workspace))->tried.point);

  wz_workspace_leave_mode_here (workspace);
  wz_workspace_play (workspace, move);
}

static void
end (WzWorkspace *workspace, GVariant *value)
{
  wz_workspace_leave_mode (workspace);
}

static const WzCommand commands[] = {
  { "try-again", WZ_COMMAND_HELPS, run_try_again, .can = is_at_error },
  { "show-answer", 0, run_show_answer, .mode = wz_retry_mode_get_type },
  { "play-on", WZ_COMMAND_EDITS, play_on, can_play_on, .mode = wz_retry_mode_get_type },
  { "end-retry", 0, end, .mode = wz_retry_mode_get_type },
  { 0 },
};

const WzWorkspaceFeature wz_retry_feature = { .commands = commands };
