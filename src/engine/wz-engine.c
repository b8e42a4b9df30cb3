#include "engine/wz-vote.h"
#include "engine/wz-worker.h"

#define WZ_TUNING_VALUE(name, value, step) .name = (value),
const WzTuning wz_tuning_default = { WZ_TUNING_FIELDS (WZ_TUNING_VALUE) };

struct WzEngine
{
  gsize memory;
  const WzWeights *weights; /* NULL for the default */
  WzTuning tuning;

  WzTable table;
  WzModel *model;
  WzWorker *workers[WZ_ENGINE_MAX_THREADS];
};

void
wz_search_request_init (WzSearchRequest *self, const WzPosition *position)
{
  *self = (WzSearchRequest){
    .position = *position, .time_ms = WZ_NO_TIME_LIMIT, .n_threads = 1, .n_lines = 1
  };
}

WzEngine *
wz_engine_new (gsize memory)
{
  WzEngine *self = g_new0 (WzEngine, 1);

  self->tuning = wz_tuning_default;
  wz_engine_set_memory (self, memory);
  return self;
}

void
wz_engine_free (WzEngine *self)
{
  if (self == NULL)
    return;
  wz_engine_clear (self);
  wz_model_free (self->model);
  g_free (self);
}

void
wz_engine_set_memory (WzEngine *self, gsize memory)
{
  if (memory == 0)
    memory = WZ_ENGINE_DEFAULT_MEMORY;
  if (memory != self->memory)
    wz_table_clear (&self->table);
  self->memory = memory;
}

void
wz_engine_set_weights (WzEngine *self, const WzWeights *weights)
{
  self->weights = weights;
  g_clear_pointer (&self->model, wz_model_free);
  wz_engine_clear (self);
}

void
wz_engine_set_tuning (WzEngine *self, const WzTuning *tuning)
{
  self->tuning = *tuning;
}

void
wz_engine_clear (WzEngine *self)
{
  wz_table_clear (&self->table);
  for (int i = 0; i < WZ_ENGINE_MAX_THREADS; i++)
    g_clear_pointer (&self->workers[i], wz_worker_free);
}

static void
prepare (WzEngine *self, WzRule rule, int n_threads)
{
  if (self->table.buckets == NULL)
    wz_table_init (&self->table, self->memory);
  wz_table_age (&self->table);
  wz_model_ensure (&self->model, self->weights != NULL ? self->weights : wz_weights_get_default (),
                   rule);
  for (int i = 0; i < n_threads; i++)
    if (self->workers[i] == NULL)
      self->workers[i] = wz_worker_new (i);
}

static gpointer
run_helper (gpointer worker)
{
  wz_worker_run (worker);
  return NULL;
}

static int
final_score (const WzPosition *position)
{
  const WzResult result = position->outcome.result;

  if (result != WZ_RESULT_BLACK && result != WZ_RESULT_WHITE)
    return 0;
  return (WzStone) result == position->to_move ? wz_score_win_in (0) : wz_score_loss_in (0);
}

void
wz_engine_search (WzEngine *self, const WzSearchRequest *request, WzSearchResult *result)
{
  const int n_threads = CLAMP (request->n_threads, 1, WZ_ENGINE_MAX_THREADS);
  WzSearch search = { .request = request,
                      .tuning = &self->tuning,
                      .table = &self->table,
                      .start_us = g_get_monotonic_time () };
  GThread *helpers[WZ_ENGINE_MAX_THREADS] = { NULL };
  const WzSearchResult *results[WZ_ENGINE_MAX_THREADS];
  int n_results = 0;

  if (wz_position_is_over (&request->position) || wz_board_is_full (&request->position.board))
    {
      *result = (WzSearchResult){ .move = WZ_NO_POINT, .score = final_score (&request->position) };
      return;
    }
  prepare (self, request->position.rule, n_threads);
  search.model = self->model;
  wz_lead_init (&search.lead);
  for (int i = 0; i < n_threads; i++)
    wz_worker_begin (self->workers[i], &search);

  /* If the system has no more threads to give, the search goes on with fewer. */
  for (int i = 1; i < n_threads; i++)
    helpers[i] = g_thread_try_new ("wz-search", run_helper, self->workers[i], NULL);
  wz_worker_run (self->workers[0]);
  atomic_store (&search.stop, TRUE);

  results[n_results++] = &self->workers[0]->result;
  for (int i = 1; i < n_threads; i++)
    if (helpers[i] != NULL)
      {
        g_thread_join (helpers[i]);
        results[n_results++] = &self->workers[i]->result;
      }
  wz_lead_clear (&search.lead);
  *result = *wz_vote (results, n_results);
  result->nodes = 0;
  for (int i = 0; i < n_threads; i++)
    result->nodes += self->workers[i]->nodes;
  result->time_us = g_get_monotonic_time () - search.start_us;

  /* Only the first thread reports, and a helper may have gone on without it. */
  if (request->progress != NULL && result->depth > self->workers[0]->result.depth)
    request->progress (result, request->user_data);
}
