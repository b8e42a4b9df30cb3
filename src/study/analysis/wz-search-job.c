#include "study/analysis/wz-search-job.h"

#include "study/analysis/wz-opening-task.h"
#include "study/wz-figure.h"

/* The solver's shares of a job that proves; the engine has the rest. */
#define WIN_SHARE 0.1
#define CONFIRM_SHARE 0.2

/* The first depths come faster than anyone can read them. */
#define STORE_INTERVAL_US (100 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  const WzSearchJob *job;
  const WzSearchMeans *means;
  gint64 stored_us;
} Run;

void
wz_search_job_init (WzSearchJob *self, const WzPosition *position, int n_lines)
{
  *self = (WzSearchJob){ .position = *position,
                         .n_lines = n_lines,
                         .distinct = TRUE,
                         .of_all_moves = TRUE,
                         .proves = TRUE,
                         .share = 1 };
}

void
wz_search_job_init_fifths (WzSearchJob *self, const WzPosition *position, int count)
{
  wz_search_job_init (self, position, count);
  self->distinct = FALSE;
  self->only.n = wz_opening_list_distinct (position, self->only.points);
}

void
wz_search_job_get_request (const WzSearchJob *self, WzSearchRequest *request)
{
  wz_search_request_init (request, &self->position);
  request->position.opening = WZ_OPENING_FREE;
  request->position.step = 0;
  request->n_lines = MIN (self->n_lines, WZ_ENGINE_MAX_LINES);
  request->root_moves = self->only.points;
  request->n_root_moves = self->only.n;
  request->excluded = self->excluded.points;
  request->n_excluded = self->excluded.n;
  request->distinct = self->distinct;
}

WzBookLine
wz_book_line_from_outlook (const WzOutlook *outlook, int depth)
{
  WzBookLine line = { wz_book_value_estimate (outlook->chance, MAX (depth, 1)),
                      MIN (outlook->n_line, WZ_BOOK_MAX_LINE),
                      { 0 } };

  if (outlook->plies > 0)
    line.value = (WzBookValue){ wz_outlook_is_win (outlook) ? WZ_BOOK_WIN : WZ_BOOK_LOSS, 0,
                                outlook->plies, MAX (depth, outlook->plies) };
  memcpy (line.moves, outlook->line, line.n_moves * sizeof (WzPoint));
  return line;
}

void
wz_search_job_store (const WzSearchJob *self,
                     const WzSearchResult *result,
                     const char *engine,
                     WzBook *book)
{
  WzBookLine lines[WZ_ENGINE_MAX_LINES];
  const WzBookSearch search = { engine, self->of_all_moves, result->n_lines < self->n_lines,
                                result->n_lines, lines };

  /* A search that was stopped at once gives a legal move, but no value. */
  if (result->n_lines == 0 || result->depth == 0)
    return;
  for (int i = 0; i < result->n_lines; i++)
    {
      const WzOutlook outlook = wz_outlook_from_search (&result->lines[i]);

      lines[i] = wz_book_line_from_outlook (&outlook, MAX (result->depth, 2));
    }
  wz_book_add_search (book, &self->position, &search);
}

static void
store (const Run *run, const WzSearchResult *result)
{
  wz_search_job_store (run->job, result, WZ_ENGINE_NAME, run->means->book);
  if (run->means->depth != NULL)
    atomic_store (run->means->depth, result->depth);
}

static void
on_depth (const WzSearchResult *result, gpointer data)
{
  Run *run = data;

  if (result->time_us - run->stored_us < STORE_INTERVAL_US)
    return;
  run->stored_us = result->time_us;
  store (run, result);
}

static void
search (Run *run, double share, WzSearchResult *result)
{
  const WzPosition *position = &run->job->position;
  const WzSolveLimits limits = wz_analyst_limits (run->means->analyst, run->means->effort, share);
  WzPoint blocks[2 * WZ_MAX_SIZE];
  WzSearchRequest request;
  WzFigure four;

  wz_search_job_get_request (run->job, &request);
  request.time_ms = limits.time_ms;
  request.max_nodes = limits.max_nodes;
  request.stop = limits.stop;
  request.n_threads = run->means->n_threads;
  request.progress = on_depth;
  request.user_data = run;

  /* With a time limit the engine answers a lone move at once, unless it is asked about that move.
   */
  if (run->job->of_all_moves && request.n_root_moves == 0 &&
      wz_figure_find_four (position, position->to_move, &four) == WZ_NO_POINT &&
      wz_figure_find_four (position, wz_stone_other (position->to_move), &four) != WZ_NO_POINT)
    {
      request.root_moves = blocks;
      request.n_root_moves = wz_figure_list_blocks (position, blocks);
    }
  wz_engine_search (run->means->analyst->engine, &request, result);
  store (run, result);
}

static WzBookValue
known_value (WzBook *book, const WzPosition *position)
{
  g_auto (WzBookEntry) entry = { 0 };

  wz_book_look_up (book, position, &entry);
  return entry.best.value;
}

static void
prove_position (const Run *run, gboolean won)
{
  WzAnalyst *analyst = run->means->analyst;
  const WzPosition *position = &run->job->position;
  const WzSolveLimits limits =
      wz_analyst_limits (analyst, run->means->effort, WIN_SHARE * run->job->share);
  WzProof proof;

  if (won ? wz_solver_find_win (analyst->solver, position, &limits, &proof)
          : wz_solver_prove_loss (analyst->solver, position, &limits, &proof))
    {
      const WzOutlook outlook = wz_outlook_from_proof (&proof, won);
      const WzBookLine line = wz_book_line_from_outlook (&outlook, 0);

      wz_book_add_value (run->means->book, position, &line, WZ_ENGINE_NAME);
    }
}

/* Returns whether the move is proved to lose. */
static gboolean
prove_move (const Run *run, const WzSearchLine *found, double share)
{
  const WzPosition *position = &run->job->position;
  const WzPosition after = wz_position_after (position, found->move);
  const WzBookValue known = known_value (run->means->book, &after);
  WzOutlook outlook = wz_outlook_from_search (found);
  WzBookLine line;

  if (wz_book_value_is_proved (known))
    return known.kind == WZ_BOOK_WIN;
  wz_analyst_confirm (run->means->analyst, position, run->means->effort, share, &outlook);
  line = wz_book_line_from_outlook (&outlook, 0);
  if (outlook.plies > 0)
    wz_book_add_search (run->means->book, position,
                        &(WzBookSearch){ .engine = WZ_ENGINE_NAME, .n_lines = 1, .lines = &line });
  return wz_outlook_is_loss (&outlook);
}

void
wz_search_job_run (const WzSearchJob *self, const WzSearchMeans *means)
{
  Run run = { self, means, 0 };
  WzSearchResult result;
  gboolean all_lose = TRUE;

  if (self->proves && self->of_all_moves)
    prove_position (&run, TRUE);
  search (&run, self->share * (self->proves ? 1 - WIN_SHARE - CONFIRM_SHARE : 1), &result);
  if (!self->proves)
    return;
  for (int i = 0; i < result.n_lines && !atomic_load (&means->analyst->stop); i++)
    all_lose &= prove_move (&run, &result.lines[i], self->share * CONFIRM_SHARE / result.n_lines);
  if (all_lose && self->of_all_moves)
    prove_position (&run, FALSE);
}

int
wz_spare_threads (void)
{
  const int spare = (int) g_get_num_processors () - 1;

  return CLAMP (spare, 1, WZ_ENGINE_MAX_THREADS);
}
