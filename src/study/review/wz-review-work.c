/* The review's jobs. First every position is assessed, from the start of the game. Then the
 * position before each error is checked for better moves, from the end: if none holds, the error
 * lies further back, and the check moves there. A move is judged whenever what is known about the
 * positions on both sides of it has changed. Workers get copies; the review itself changes only in
 * its own thread. */
#include "study/review/wz-review-private.h"

#define MAX_THREADS 4

/* A side that never gets above these chances again has lost for good. */
#define COMEBACK_CHANCE 0.25

/* After a try that leaves the opponent these chances, the solver gets this many times the effort.
 */
#define HOPELESS_CHANCE 0.9
#define TRY_SHARE 5

/* For proving that a move which is not the known win keeps a win too. */
#define KEPT_WIN_SHARE 2

typedef enum
{
  JOB_ASSESS,
  JOB_CHECK,
  JOB_JUDGE
} JobKind;

typedef struct
{
  JobKind kind;
  WzAnalyst *analyst;
  guint index;   /* of the position; for JOB_JUDGE, of the move */
  guint version; /* of what the job rests on */
  WzPosition position;
  WzAlternativesQuestion question; /* its effort is that of every kind */
  WzMoveOutlooks alternatives;
  WzPoint move;
  gboolean opening;
  WzOutlook before;
  WzOutlook after;
  WzJudgement judgement;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->analyst, wz_analyst_unref);
  g_free (job);
}

static void
judge (WzAnalyst *analyst, Job *job)
{
  const WzSolveLimits limits = wz_analyst_limits (analyst, job->question.effort, KEPT_WIN_SHARE);
  const WzPosition next = wz_position_after (&job->position, job->move);
  WzProof proof;

  if (wz_outlook_is_win (&job->before) && job->after.plies == 0 &&
      wz_solver_prove_loss (analyst->solver, &next, &limits, &proof))
    job->after = wz_outlook_from_proof (&proof, FALSE);
  wz_judge (
      analyst,
      &(WzMoveFacts){ &job->position, job->move, &job->before, &job->after, &job->alternatives },
      job->question.effort, &job->judgement);
}

static void
do_job (WzAnalyst *analyst, gpointer data)
{
  Job *job = data;

  if (job->kind == JOB_ASSESS)
    job->before = wz_analyst_assess (analyst, &job->position, job->question.effort);
  else if (job->kind == JOB_CHECK)
    wz_alternatives_find (analyst, &job->position, &job->question, &job->alternatives);
  else if (job->opening)
    wz_judge_opening_stone (&job->before, &job->after, &job->judgement);
  else
    judge (analyst, job);
}

static guint
version_around (WzReview *self, const WzReviewEntry *entry)
{
  return wz_review_position (self, entry->before)->version +
         wz_review_position (self, entry->before + 1)->version;
}

static Job *
position_job_new (WzReview *self, JobKind kind, guint index)
{
  WzReviewPosition *here = wz_review_position (self, index);
  Job *job = g_new0 (Job, 1);

  here->busy = TRUE;
  job->kind = kind;
  job->index = index;
  job->version = here->version;
  job->position = here->position;
  job->question.effort = self->effort;
  return job;
}

static Job *
judge_job_new (WzReview *self, guint index)
{
  const WzReviewEntry *entry = wz_review_entry (self, index);
  Job *job = g_new0 (Job, 1);

  job->kind = JOB_JUDGE;
  job->index = index;
  job->version = version_around (self, entry);
  job->position = entry->move.position;
  job->question.effort = self->effort;
  job->alternatives = wz_review_position (self, entry->before)->alternatives;
  job->move = entry->move.point;
  job->opening = entry->move.opening;
  job->before = wz_review_position (self, entry->before)->outlook;
  job->after = wz_review_position (self, entry->before + 1)->outlook;
  return job;
}

static gboolean
comes_back (WzReview *self, guint index)
{
  const WzStone side = wz_review_position (self, index)->position.to_move;

  for (guint i = index + 1; i < self->positions->len; i++)
    {
      const WzReviewPosition *later = wz_review_position (self, i);

      if ((later->position.to_move == side ? later->outlook.chance : 1 - later->outlook.chance) >
          COMEBACK_CHANCE)
        return TRUE;
    }
  return FALSE;
}

static Job *
check_job_new (WzReview *self, const WzReviewEntry *entry)
{
  Job *job = position_job_new (self, JOB_CHECK, entry->before);
  const WzOutlook played = wz_outlook_before (
      &job->position, entry->move.point, &wz_review_position (self, entry->before + 1)->outlook);

  job->question.known = wz_review_position (self, entry->before)->learnt;
  wz_move_outlooks_put (&job->question.known, &played);
  job->question.defending = played.chance < WZ_HOLDING_CHANCE;
  job->question.decisive = job->question.defending && !comes_back (self, entry->before);
  return job;
}

/* Whether the move looks like an error, and no better one has been checked yet. */
static gboolean
needs_check (WzReview *self, const WzReviewEntry *entry)
{
  const WzReviewPosition *before = wz_review_position (self, entry->before);
  const WzOutlook *after = &wz_review_position (self, entry->before + 1)->outlook;

  return !entry->move.opening && before->outlook.plies == 0 && before->alternatives.n_moves == 0 &&
         (wz_outlook_is_win (after) ||
          wz_verdict_is_error (wz_verdict_for_loss (before->outlook.chance - (1 - after->chance))));
}

static gboolean
is_ready (WzReview *self, const WzReviewEntry *entry)
{
  const WzReviewPosition *before = wz_review_position (self, entry->before);

  return !entry->settled && !entry->busy && before[0].assessed && before[1].assessed &&
         !before[0].busy && !before[1].busy;
}

static Job *
take_job (WzReview *self)
{
  gboolean assessing = FALSE;

  for (guint i = 0; i < self->entries->len; i++)
    if (is_ready (self, wz_review_entry (self, i)) &&
        !needs_check (self, wz_review_entry (self, i)))
      {
        wz_review_entry (self, i)->busy = TRUE;
        return judge_job_new (self, i);
      }
  for (guint i = 0; i < self->positions->len; i++)
    {
      const WzReviewPosition *here = wz_review_position (self, i);

      if (!here->assessed && !here->busy)
        return position_job_new (self, JOB_ASSESS, i);
      assessing |= !here->assessed;
    }
  for (guint i = self->entries->len; i > 0 && !assessing; i--)
    if (is_ready (self, wz_review_entry (self, i - 1)))
      return check_job_new (self, wz_review_entry (self, i - 1));
  return NULL;
}

static void on_job_done (GObject *source, GAsyncResult *result, gpointer user_data);

static void
hand_out_jobs (WzReview *self)
{
  Job *job;

  while (self->idle->len > 0 && (job = take_job (self)) != NULL)
    {
      g_autoptr (GTask) task = g_task_new (self, self->cancellable, on_job_done, NULL);

      job->analyst = g_ptr_array_steal_index_fast (self->idle, 0);
      g_task_set_task_data (task, job, job_free);
      wz_analyst_run (job->analyst, task, do_job);
    }
}

static void
take_position_result (WzReview *self, const Job *job)
{
  WzReviewPosition *here = wz_review_position (self, job->index);

  here->busy = FALSE;
  here->assessed = TRUE;
  if (job->kind == JOB_ASSESS)
    wz_review_set_outlook (self, job->index, &job->before);
  else if (here->outlook.plies == 0 &&
           (job->version == here->version || job->alternatives.moves[0].plies > 0))
    wz_review_set_alternatives (self, job->index, &job->alternatives);
}

static void
take_judgement (WzReview *self, const Job *job)
{
  WzReviewEntry *entry = wz_review_entry (self, job->index);
  const gboolean current = job->version == version_around (self, entry);

  entry->busy = FALSE;
  if (job->after.plies > 0)
    wz_review_set_outlook (self, entry->before + 1, &job->after);
  if (!current)
    return;
  entry->move.judgement = job->judgement;
  entry->move.judged = TRUE;
  entry->settled = TRUE;
}

static void
on_job_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  WzReview *self = WZ_REVIEW (source);
  Job *job = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  if (job->kind == JOB_JUDGE)
    take_judgement (self, job);
  else
    take_position_result (self, job);
  g_ptr_array_add (self->idle, g_steal_pointer (&job->analyst));
  hand_out_jobs (self);
  if (wz_review_is_complete (self))
    wz_review_stop (self);
  else
    wz_review_emit_changed (self);
}

void
wz_review_start (WzReview *self, int n_threads)
{
  if (wz_review_is_complete (self))
    return;
  if (self->cancellable == NULL)
    {
      self->n_threads =
          n_threads > 0 ? n_threads : (int) MIN (g_get_num_processors (), MAX_THREADS);
      self->cancellable = g_cancellable_new ();
      for (int i = 0; i < self->n_threads; i++)
        g_ptr_array_add (self->idle, wz_analyst_new ());
    }
  hand_out_jobs (self);
  wz_review_emit_changed (self);
}

void
wz_review_stop (WzReview *self)
{
  if (self->cancellable == NULL)
    return;
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_ptr_array_set_size (self->idle, 0);
  for (guint i = 0; i < self->entries->len; i++)
    wz_review_entry (self, i)->busy = FALSE;
  for (guint i = 0; i < self->positions->len; i++)
    wz_review_position (self, i)->busy = FALSE;
  wz_review_emit_changed (self);
}

static void
add_reply (const WzOutlook *after, WzStone opponent, WzJudgement *judgement)
{
  const WzProof line = wz_outlook_to_proof (after);
  WzReason reply = wz_reason_for_win (WZ_REASON_REPLY, opponent, &line);

  reply.n_line = wz_outlook_length (after);
  reply.chances[1] = judgement->chance;
  if (after->n_line > 0 && judgement->n_reasons < WZ_MAX_REASONS)
    judgement->reasons[judgement->n_reasons++] = reply;
}

/* A move that the review suggests is judged by what the review knows of it, and so always passes.
 */
static void
do_try (WzAnalyst *analyst, gpointer data)
{
  Job *job = data;
  const WzPosition next = wz_position_after (&job->position, job->move);
  const WzSolveLimits limits = wz_analyst_limits (analyst, job->question.effort, TRY_SHARE);
  const WzOutlook *suggested = job->move == wz_outlook_move (&job->before)
                                   ? &job->before
                                   : wz_move_outlooks_find (&job->alternatives, job->move);
  WzProof proof;

  if (suggested != NULL && (suggested->n_line > 1 || suggested->plies == 0))
    job->after = wz_outlook_after (suggested);
  else
    job->after = wz_analyst_assess (analyst, &next, job->question.effort);
  if (suggested == NULL && job->after.plies == 0 && job->after.chance >= HOPELESS_CHANCE &&
      wz_solver_find_win (analyst->solver, &next, &limits, &proof))
    job->after = wz_outlook_from_proof (&proof, TRUE);
  judge (analyst, job);
  if (wz_verdict_is_error (job->judgement.verdict) && !job->judgement.proved)
    add_reply (&job->after, next.to_move, &job->judgement);
}

void
wz_review_try_async (WzReview *self,
                     int index,
                     WzPoint point,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  Job *job = judge_job_new (self, index);

  job->move = point;
  job->before = wz_review_get_move (self, index)->judgement.best;
  if (self->tutor == NULL)
    self->tutor = wz_analyst_new ();
  g_task_set_task_data (task, job, job_free);
  wz_analyst_run (self->tutor, task, do_try);
}

WzJudgement *
wz_review_try_finish (WzReview *self, GAsyncResult *result, GError **error)
{
  const Job *job = g_task_get_task_data (G_TASK (result));

  return g_task_propagate_boolean (G_TASK (result), error)
             ? g_memdup2 (&job->judgement, sizeof job->judgement)
             : NULL;
}
