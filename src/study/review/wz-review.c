/* Each position is assessed once, and a move is judged as soon as the positions on both sides of it
 * are. Workers get copies; the review itself changes only in its own thread. */
#include "study/review/wz-review.h"

#include "study/review/wz-opening-stones.h"

#define MAX_THREADS 4

/* The loser was still in the game with these chances, and is out of it below the second. */
#define EVEN_CHANCE 0.4
#define LOST_CHANCE 0.25

/* With less than this before a move, there was little left to lose. */
#define HOLDING_CHANCE 0.03

/* After a try that leaves the opponent these chances, the solver gets this many times the effort.
 */
#define HOPELESS_CHANCE 0.9
#define TRY_SHARE 5

typedef enum
{
  WAITING,
  RUNNING,
  DONE
} Stage;

typedef struct
{
  WzPosition position;
  WzOutlook outlook;
  Stage stage;
} Station;

typedef struct
{
  WzReviewedMove move;
  guint station; /* the one before the move; the next is the one after it */
  gboolean running;
} Entry;

struct _WzReview
{
  GObject parent_instance;

  WzEffort effort;
  int n_opening_stones; /* of an opening rule that the positions know nothing of */
  GArray *stations;
  GArray *entries;
  int n_judged;
  WzResult result;

  GCancellable *cancellable; /* NULL unless it is running */
  GPtrArray *idle;           /* analysts with nothing to do */
  WzAnalyst *tutor;          /* judges other tries */
};

/* Either assesses a station, or judges a move. */
typedef struct
{
  WzAnalyst *analyst;
  WzEffort effort;
  guint index;
  WzPosition position;
  WzPoint move; /* WZ_NO_POINT for a station */
  gboolean opening;
  WzOutlook before;
  WzOutlook after;
  WzJudgement judgement;
} Job;

G_DEFINE_FINAL_TYPE (WzReview, wz_review, G_TYPE_OBJECT)

static guint changed_signal;

static Entry *
entry_at (WzReview *self, guint index)
{
  return &g_array_index (self->entries, Entry, index);
}

static Station *
station_at (WzReview *self, guint index)
{
  return &g_array_index (self->stations, Station, index);
}

static void
wz_review_finalize (GObject *object)
{
  WzReview *self = WZ_REVIEW (object);

  g_array_unref (self->stations);
  g_array_unref (self->entries);
  g_ptr_array_unref (self->idle);
  g_clear_pointer (&self->tutor, wz_analyst_unref);
  G_OBJECT_CLASS (wz_review_parent_class)->finalize (object);
}

static void
wz_review_class_init (WzReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_review_finalize;
  changed_signal = g_signal_new ("changed", WZ_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
wz_review_init (WzReview *self)
{
  self->stations = g_array_new (FALSE, FALSE, sizeof (Station));
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  self->idle = g_ptr_array_new_with_free_func ((GDestroyNotify) wz_analyst_unref);
}

static void
add_station (WzReview *self, const WzPosition *position)
{
  const Station station = { .position = *position };
  const WzPosition *last =
      self->stations->len > 0 ? &station_at (self, self->stations->len - 1)->position : NULL;

  /* Set-up stones, or a colour that moves twice, break the chain of positions. */
  if (last == NULL || last->to_move != position->to_move || wz_position_is_over (last) ||
      memcmp (last->board.cells, position->board.cells, sizeof last->board.cells) != 0)
    g_array_append_val (self->stations, station);
}

/* Returns FALSE if the game cannot go on with this move. */
static gboolean
add_move (WzReview *self, const WzRecord *record, WzNode node, const WzPosition *position)
{
  Entry entry = { .move = { .node = node,
                            .parent = wz_record_parent (record, node),
                            .point = wz_record_point (record, node),
                            .position = *position } };
  WzPosition *before = &entry.move.position;
  WzPosition after;

  if (before->outcome.end == WZ_END_FIVE && before->line.length == 5)
    return FALSE;
  if (entry.move.point != WZ_PASS && !wz_board_is_free (&before->board, entry.move.point))
    return FALSE;
  if (wz_board_is_full (&before->board))
    return FALSE;
  entry.move.opening = wz_position_step (before)->kind != WZ_STEP_PLAY ||
                       before->board.n_stones < self->n_opening_stones;
  before->outcome = (WzOutcome){ WZ_RESULT_NONE, WZ_END_UNKNOWN };
  before->to_move = wz_record_stone (record, node);
  after = wz_position_after (before, entry.move.point);
  add_station (self, before);
  entry.station = self->stations->len - 1;
  add_station (self, &after);
  g_array_append_val (self->entries, entry);
  return TRUE;
}

WzReview *
wz_review_new (const WzRecord *record, WzNode last, WzEffort effort)
{
  WzReview *self = g_object_new (WZ_TYPE_REVIEW, NULL);
  g_autoptr (GArray) path = wz_record_path (record, last);
  WzPosition position;

  self->effort = effort;
  self->n_opening_stones = wz_count_opening_stones (record);
  wz_record_position (record, last, &position);
  self->result = position.outcome.result;
  wz_record_start (record, &position);
  for (guint i = 0; i < path->len; i++)
    {
      const WzNode node = g_array_index (path, WzNode, i);

      if (wz_record_stone (record, node) != WZ_EMPTY && !wz_record_is_setup (record, node) &&
          !add_move (self, record, node, &position))
        break;
      wz_record_advance (record, node, &position);
    }
  return self;
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->analyst, wz_analyst_unref);
  g_free (job);
}

static void
do_job (WzAnalyst *analyst, gpointer data)
{
  Job *job = data;

  if (job->move == WZ_NO_POINT)
    job->before = wz_analyst_assess (analyst, &job->position, job->effort);
  else if (job->opening)
    wz_judge_opening_stone (&job->before, &job->after, &job->judgement);
  else
    wz_judge (analyst, &job->position, job->move, &job->before, &job->after, job->effort,
              &job->judgement);
}

static Job *
job_new (WzReview *self, guint index, const WzPosition *position, WzPoint move)
{
  Job *job = g_new (Job, 1);

  *job = (Job){ .effort = self->effort, .index = index, .position = *position, .move = move };
  return job;
}

static Job *
take_job (WzReview *self)
{
  for (guint i = 0; i < self->entries->len; i++)
    {
      Entry *entry = entry_at (self, i);
      Job *job;

      if (entry->move.judged || entry->running)
        continue;
      for (guint at = entry->station; at <= entry->station + 1; at++)
        if (station_at (self, at)->stage == WAITING)
          {
            station_at (self, at)->stage = RUNNING;
            return job_new (self, at, &station_at (self, at)->position, WZ_NO_POINT);
          }
      if (station_at (self, entry->station)->stage != DONE ||
          station_at (self, entry->station + 1)->stage != DONE)
        continue;
      entry->running = TRUE;
      job = job_new (self, i, &entry->move.position, entry->move.point);
      job->opening = entry->move.opening;
      job->before = station_at (self, entry->station)->outlook;
      job->after = station_at (self, entry->station + 1)->outlook;
      return job;
    }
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
on_job_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  WzReview *self = WZ_REVIEW (source);
  Job *job = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  if (job->move == WZ_NO_POINT)
    {
      station_at (self, job->index)->outlook = job->before;
      station_at (self, job->index)->stage = DONE;
    }
  else
    {
      entry_at (self, job->index)->move.judgement = job->judgement;
      entry_at (self, job->index)->move.judged = TRUE;
      self->n_judged++;
    }
  g_ptr_array_add (self->idle, g_steal_pointer (&job->analyst));
  hand_out_jobs (self);
  if (self->n_judged == wz_review_get_n_moves (self))
    wz_review_stop (self);
  else if (job->move != WZ_NO_POINT)
    g_signal_emit (self, changed_signal, 0);
}

void
wz_review_start (WzReview *self, int n_threads)
{
  const int n = n_threads > 0 ? n_threads : (int) MIN (g_get_num_processors (), MAX_THREADS);

  if (self->cancellable != NULL || self->n_judged == wz_review_get_n_moves (self))
    return;
  self->cancellable = g_cancellable_new ();
  for (int i = 0; i < n; i++)
    g_ptr_array_add (self->idle, wz_analyst_new ());
  hand_out_jobs (self);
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
    entry_at (self, i)->running = FALSE;
  for (guint i = 0; i < self->stations->len; i++)
    if (station_at (self, i)->stage == RUNNING)
      station_at (self, i)->stage = WAITING;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
wz_review_is_running (WzReview *self)
{
  return self->cancellable != NULL;
}

int
wz_review_get_n_moves (WzReview *self)
{
  return (int) self->entries->len;
}

int
wz_review_get_n_judged (WzReview *self)
{
  return self->n_judged;
}

const WzReviewedMove *
wz_review_get_move (WzReview *self, int index)
{
  return &entry_at (self, index)->move;
}

int
wz_review_find_node (WzReview *self, WzNode node)
{
  for (int i = 0; i < wz_review_get_n_moves (self); i++)
    if (entry_at (self, i)->move.node == node)
      return i;
  return WZ_NO_INDEX;
}

int
wz_review_find_error (WzReview *self, int index, int direction, WzStone side)
{
  for (int i = index + direction; i >= 0 && i < wz_review_get_n_moves (self); i += direction)
    {
      const WzReviewedMove *move = wz_review_get_move (self, i);

      if (wz_reviewed_move_is_error (move) && (side == WZ_EMPTY || move->position.to_move == side))
        return i;
    }
  return WZ_NO_INDEX;
}

/* Among the loser's errors since the game was last even: the last that turned a game which could
 * still be held into a proved loss, or else the one that gave away most. */
int
wz_review_get_losing_move (WzReview *self)
{
  const int n = wz_review_get_n_moves (self);
  const WzStone loser = wz_stone_other ((WzStone) self->result);
  double worst = -1;
  int found = WZ_NO_INDEX;

  if (self->n_judged < n || n == 0 ||
      (self->result != WZ_RESULT_BLACK && self->result != WZ_RESULT_WHITE) ||
      wz_reviewed_move_chance (wz_review_get_move (self, n - 1), loser) >= LOST_CHANCE)
    return WZ_NO_INDEX;
  for (int i = n - 1; i >= 0; i--)
    {
      const WzReviewedMove *move = wz_review_get_move (self, i);
      const double loss = move->judgement.best.chance - move->judgement.chance;

      if (found != WZ_NO_INDEX && wz_reviewed_move_chance (move, loser) >= EVEN_CHANCE)
        break;
      if (move->position.to_move != loser || !wz_verdict_is_error (move->judgement.verdict))
        continue;
      if (move->judgement.proved && loss >= HOLDING_CHANCE)
        return i;
      if (loss > worst)
        {
          worst = loss;
          found = i;
        }
    }
  return found;
}

gboolean
wz_review_fits (WzReview *self, const WzRecord *record)
{
  const int n = wz_review_get_n_moves (self);
  const WzReviewedMove *last = n > 0 ? wz_review_get_move (self, n - 1) : NULL;
  WzPosition position;

  if (last == NULL || !wz_record_is_attached (record, last->node))
    return FALSE;
  for (int i = 0; i < n; i++)
    if (wz_record_point (record, entry_at (self, i)->move.node) != entry_at (self, i)->move.point)
      return FALSE;
  wz_record_position (record, last->parent, &position);
  return position.rule == last->position.rule &&
         memcmp (position.board.cells, last->position.board.cells, sizeof position.board.cells) ==
             0;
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

static void
do_try (WzAnalyst *analyst, gpointer data)
{
  Job *job = data;
  const WzPosition after = wz_position_after (&job->position, job->move);
  const WzSolveLimits limits = wz_analyst_limits (analyst, job->effort, TRY_SHARE);
  WzProof proof;

  job->after = wz_analyst_assess (analyst, &after, job->effort);
  if (job->after.plies == 0 && job->after.chance >= HOPELESS_CHANCE &&
      !wz_position_is_over (&after) && job->move != wz_outlook_move (&job->before) &&
      wz_solver_find_win (analyst->solver, &after, &limits, &proof))
    job->after = wz_outlook_from_proof (&proof, TRUE);
  do_job (analyst, job);
  if (wz_verdict_is_error (job->judgement.verdict) && !job->judgement.proved)
    add_reply (&job->after, after.to_move, &job->judgement);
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
  const WzReviewedMove *move = wz_review_get_move (self, index);
  Job *job = job_new (self, index, &move->position, point);

  job->before = move->judgement.best;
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
