#include "engine/wz-worker.h"

/* About a tenth of a millisecond. */
#define POLL_NODES 128

/* How helpers differ from the first thread. */
#define HELPER_NOISE_STEP 3
#define HELPER_WINDOW 20
#define HELPER_THREE_DISCOUNT 4
#define HELPER_WIDENING 14

WzWorker *
wz_worker_new (int index)
{
  WzWorker *self = g_new0 (WzWorker, 1);

  self->index = index;
  self->net = wz_net_new ();
  return self;
}

void
wz_worker_free (WzWorker *self)
{
  wz_grid_free (self->grid);
  wz_net_free (self->net);
  g_free (self);
}

/* A helper is of use only in a tree of its own. In turn, they follow threats further or reduce
 * less. */
static void
vary_helper (WzWorker *self)
{
  self->noise_key += 2 * wz_hash_mix ((guint64) self->index);
  self->noise_step = HELPER_NOISE_STEP;
  self->tuning.aspiration += HELPER_WINDOW;
  if (self->index % 2 == 1)
    {
      self->tuning.three_cost -= HELPER_THREE_DISCOUNT;
      self->tuning.defence_cost -= HELPER_THREE_DISCOUNT / 2;
    }
  else
    self->tuning.reduce_gap -= HELPER_WIDENING;
}

void
wz_worker_begin (WzWorker *self, WzSearch *search)
{
  const WzPosition *position = &search->request->position;

  if (self->grid == NULL)
    self->grid = wz_grid_new (&position->board, position->rule, position->to_move);
  else
    wz_grid_set (self->grid, &position->board, position->rule, position->to_move);
  wz_net_attach (self->net, search->model, self->grid);
  self->search = search;
  self->tuning = *search->tuning;
  self->noise_key = 2 * (guint64) search->request->seed + 1;
  self->noise_step = search->request->seed != 0;
  self->nodes = self->reported_nodes = self->next_poll = 0;
  self->stopped = FALSE;
  self->result = (WzSearchResult){ .move = WZ_NO_POINT };
  self->ply = 0;
  self->to_move = position->to_move;
  self->plies[0].hash = self->grid->hash;
  self->plies[0].last_move = WZ_NO_POINT;
  self->kernels = wz_model_get_kernels (search->model);
  wz_history_begin (&self->history, &self->tuning, self->index);
  if (self->index > 0)
    vary_helper (self);
}

void
wz_worker_poll (WzWorker *self)
{
  WzSearch *search = self->search;
  const WzSearchRequest *request = search->request;
  const guint64 fresh = self->nodes - self->reported_nodes;
  const guint64 total = atomic_fetch_add (&search->nodes, fresh) + fresh;
  guint64 allowance = POLL_NODES;

  if (request->max_nodes > 0)
    allowance = MIN (allowance, request->max_nodes - MIN (total, request->max_nodes));
  self->reported_nodes = self->nodes;
  self->next_poll = self->nodes + allowance;
  if (allowance == 0 || (request->stop != NULL && atomic_load (request->stop)) ||
      (request->time_ms >= 0 &&
       (g_get_monotonic_time () - search->start_us) / 1000 >= request->time_ms))
    atomic_store (&search->stop, TRUE);
  self->stopped =
      atomic_load (&search->stop) || atomic_load (&search->lead.depth) >= self->root_depth;
}

void
wz_worker_extend_pv (WzWorker *self, WzPoint move)
{
  WzPlyState *state = &self->plies[self->ply];
  const int n = MIN (state[1].n_pv, WZ_ENGINE_MAX_PV - 1);

  state->pv[0] = move;
  memcpy (state->pv + 1, state[1].pv, n * sizeof (WzPoint));
  state->n_pv = n + 1;
}
