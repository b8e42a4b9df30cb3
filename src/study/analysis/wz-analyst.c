#include "study/analysis/wz-analyst.h"

#include "study/wz-figure.h"

#define ENGINE_MEMORY ((gsize) 16 << 20)
#define SOLVER_MEMORY ((gsize) 16 << 20)

/* Estimates stay this far from certainty. */
#define LEAST_DOUBT 0.005

/* Further on, a line that is only estimated means little. */
#define ESTIMATED_PLIES 8

/* A proof is looked for beyond these chances. */
#define LOOKS_WON 0.75
#define LOOKS_LOST 0.25

typedef struct
{
  WzAnalyst analyst;
  GMutex busy;
} Shared;

typedef struct
{
  WzAnalyst *analyst;
  GTask *task;
  WzAnalystWork work;
} Job;

int
wz_outlook_length (const WzOutlook *self)
{
  return self->plies > 0 ? self->n_line : MIN (self->n_line, ESTIMATED_PLIES);
}

WzOutlook
wz_outlook_from_proof (const WzProof *proof, gboolean won)
{
  WzOutlook outlook = { won, proof->plies, proof->means, proof->n_line, { 0 } };

  memcpy (outlook.line, proof->line, sizeof outlook.line);
  return outlook;
}

WzProof
wz_outlook_to_proof (const WzOutlook *self)
{
  WzProof proof = { .plies = self->plies, .means = self->means, .n_line = self->n_line };

  memcpy (proof.line, self->line, sizeof proof.line);
  return proof;
}

WzOutlook
wz_outlook_from_search (const WzSearchLine *line)
{
  const double chance = wz_score_win_chance (line->score);
  WzOutlook outlook = { .chance = CLAMP (chance, LEAST_DOUBT, 1 - LEAST_DOUBT),
                        .n_line = line->n_pv };

  memcpy (outlook.line, line->pv, line->n_pv * sizeof (WzPoint));
  return outlook;
}

WzAnalyst *
wz_analyst_new (void)
{
  Shared *self = g_atomic_rc_box_new0 (Shared);

  self->analyst.engine = wz_engine_new (ENGINE_MEMORY);
  self->analyst.solver = wz_solver_new (SOLVER_MEMORY);
  g_mutex_init (&self->busy);
  return &self->analyst;
}

WzAnalyst *
wz_analyst_ref (WzAnalyst *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_shared (gpointer data)
{
  Shared *self = data;

  wz_engine_free (self->analyst.engine);
  wz_solver_free (self->analyst.solver);
  g_mutex_clear (&self->busy);
}

void
wz_analyst_unref (WzAnalyst *self)
{
  g_atomic_rc_box_release_full (self, clear_shared);
}

static void
raise_stop (GCancellable *cancellable, gpointer analyst)
{
  atomic_store (&((WzAnalyst *) analyst)->stop, TRUE);
}

static gpointer
run_job (gpointer data)
{
  g_autofree Job *job = data;
  g_autoptr (WzAnalyst) self = job->analyst;
  g_autoptr (GTask) task = job->task;
  GCancellable *cancellable = g_task_get_cancellable (task);
  GMutex *busy = &((Shared *) self)->busy;
  gulong handler = 0;

  g_mutex_lock (busy);
  atomic_store (&self->stop, FALSE);
  if (cancellable != NULL)
    handler = g_cancellable_connect (cancellable, G_CALLBACK (raise_stop), self, NULL);
  if (!atomic_load (&self->stop))
    job->work (self, g_task_get_task_data (task));
  g_cancellable_disconnect (cancellable, handler);
  g_mutex_unlock (busy);
  g_task_return_boolean (task, TRUE);
  return NULL;
}

/* A search may run for hours, so it takes none of the threads that GTask shares out. */
void
wz_analyst_run (WzAnalyst *self, GTask *task, WzAnalystWork work)
{
  const Job job = { wz_analyst_ref (self), g_object_ref (task), work };

  g_thread_unref (g_thread_new ("wz-analyst", run_job, g_memdup2 (&job, sizeof job)));
}

static WzEffort
part_of (WzEffort effort, double share)
{
  return (WzEffort){ effort.time_ms == WZ_NO_TIME_LIMIT
                         ? WZ_NO_TIME_LIMIT
                         : (gint64) ceil ((double) effort.time_ms * share),
                     (guint64) ceil ((double) effort.nodes * share) };
}

WzSolveLimits
wz_analyst_limits (WzAnalyst *self, WzEffort effort, double share)
{
  const WzEffort part = part_of (effort, share);
  WzSolveLimits limits = wz_solve_limits (part.time_ms);

  limits.max_nodes = part.nodes;
  if (part.nodes > 0)
    limits.polish_nodes = MIN (limits.polish_nodes, part.nodes);
  limits.stop = &self->stop;
  return limits;
}

void
wz_analyst_search (WzAnalyst *self,
                   const WzPosition *position,
                   WzEffort effort,
                   double share,
                   int n_lines,
                   const WzPoint *moves,
                   int n_moves,
                   WzSearchResult *result)
{
  const WzEffort part = part_of (effort, share);
  WzSearchRequest request;

  wz_search_request_init (&request, position);
  request.time_ms = part.time_ms;
  request.max_nodes = part.nodes;
  request.n_lines = n_lines;
  request.root_moves = moves;
  request.n_root_moves = n_moves;
  request.stop = &self->stop;
  wz_engine_search (self->engine, &request, result);
}

void
wz_analyst_confirm (WzAnalyst *self,
                    const WzPosition *position,
                    WzEffort effort,
                    double share,
                    WzOutlook *outlook)
{
  const WzSolveLimits limits = wz_analyst_limits (self, effort, share);
  const WzPoint move = wz_outlook_move (outlook);
  const WzPosition after = wz_position_after (position, move);
  WzProof proof;

  if (outlook->chance >= LOOKS_WON &&
      wz_solver_check_move (self->solver, position, move, &limits, &proof))
    *outlook = wz_outlook_from_proof (&proof, TRUE);
  else if (outlook->chance <= LOOKS_LOST &&
           wz_solver_find_win (self->solver, &after, &limits, &proof))
    {
      *outlook = (WzOutlook){ 0, proof.plies + 1, proof.means, proof.n_line + 1, { move } };
      memcpy (outlook->line + 1, proof.line, proof.n_line * sizeof (WzPoint));
    }
}

/* With a time limit the engine answers a lone move at once, unless it is asked about that move. */
static WzOutlook
estimate (WzAnalyst *self, const WzPosition *position, WzEffort effort)
{
  WzSearchResult result;
  WzPoint blocks[2 * WZ_MAX_SIZE];
  WzFigure four;
  const gboolean forced =
      wz_figure_find_four (position, wz_stone_other (position->to_move), &four) != WZ_NO_POINT;

  wz_analyst_search (self, position, effort, 0.6, 1, blocks,
                     forced ? wz_figure_list_blocks (position, blocks) : 0, &result);
  return wz_outlook_from_search (&result.lines[0]);
}

WzOutlook
wz_analyst_assess (WzAnalyst *self, const WzPosition *position, WzEffort effort)
{
  const WzSolveLimits limits = wz_analyst_limits (self, effort, 0.25);
  WzOutlook outlook;
  WzProof proof;

  if (wz_position_is_over (position))
    return (WzOutlook){ .chance = position->outcome.result == WZ_RESULT_DRAW
                                      ? 0.5
                                      : position->outcome.result == (WzResult) position->to_move };
  if (wz_solver_find_win (self->solver, position, &limits, &proof))
    return wz_outlook_from_proof (&proof, TRUE);
  outlook = estimate (self, position, effort);
  if (outlook.chance >= LOOKS_WON)
    wz_analyst_confirm (self, position, effort, 0.25, &outlook);
  else if (outlook.chance <= LOOKS_LOST &&
           wz_solver_prove_loss (self->solver, position, &limits, &proof))
    return wz_outlook_from_proof (&proof, FALSE);
  return outlook;
}
