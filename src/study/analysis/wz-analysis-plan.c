#include "study/analysis/wz-analysis-plan.h"

/* However few lines are shown, this many compete for them in an opening. */
#define SHORTLIST 6

#define HEAT_SHARE 0.5
#define TABLE_SHARE 0.5

static void
keep_allowed (WzPointList *list, const WzSteering *steering, const WzPosition *position)
{
  const int n = list->n;

  list->n = 0;
  for (int i = 0; i < n; i++)
    if (wz_steering_allows (steering, position, list->points[i]))
      list->points[list->n++] = list->points[i];
}

static gboolean
limits_the_area (const WzPosition *position)
{
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&position->board, point))
    if (wz_board_is_free (&position->board, point) && !wz_opening_allows (position, point))
      return wz_position_step (position)->kind != WZ_STEP_PLAY;
  return FALSE;
}

/* The best @n_lines of the moves that the rule and the steering leave; FALSE if there is none. */
static gboolean
plan_best (const WzPosition *position, const WzSteering *steering, int n_lines, WzSearchJob *job)
{
  const gboolean fifths = wz_opening_task (position).kind == WZ_ANALYSE_FIFTHS;
  const gboolean confined = limits_the_area (position);

  if (fifths)
    wz_search_job_init_fifths (job, position, n_lines);
  else
    wz_search_job_init (job, position, n_lines);
  job->of_all_moves = !confined && steering->forced.n == 0 && steering->excluded.n == 0;
  if (steering->forced.n > 0)
    {
      job->only = steering->forced;
      job->n_lines = MAX (n_lines, steering->forced.n);
    }
  else if (confined)
    job->only.n = wz_opening_list_distinct (position, job->only.points);
  else if (!fifths)
    {
      for (WzPoint point = 0; steering->excluded.n > 0 && point != WZ_NO_POINT;
           point = wz_board_next (&position->board, point))
        if (wz_board_is_free (&position->board, point) &&
            !wz_steering_allows (steering, position, point))
          job->excluded.points[job->excluded.n++] = point;
      return TRUE;
    }
  keep_allowed (&job->only, steering, position);
  return job->only.n > 0;
}

static void
plan_chosen (const WzPosition *position, const WzPoint *points, int n_points, WzSearchJob *job)
{
  wz_search_job_init (job, position, n_points);
  job->of_all_moves = FALSE;
  job->distinct = FALSE;
  job->only.n = n_points;
  memcpy (job->only.points, points, n_points * sizeof *points);
}

static gboolean
plan_fifths (const WzPosition *position, const WzSteering *steering, int index, WzSearchJob *job)
{
  const int count = MAX (wz_opening_task (position).most_offers, steering->n_lines);

  if (index == 0 && position->n_offers > 0)
    {
      plan_chosen (position, position->offers, position->n_offers, job);
      return TRUE;
    }
  return index == (position->n_offers > 0) && wz_position_step (position)->kind != WZ_STEP_PICK &&
         plan_best (position, steering, count, job);
}

static gboolean
plan_fourths (WzBook *book,
              const WzPosition *position,
              const WzSteering *steering,
              int index,
              WzSearchJob *job)
{
  const int count = MAX (MAX (steering->n_lines, SHORTLIST), steering->forced.n);
  g_autoptr (GArray) fourths = NULL;
  WzPosition after;

  if (index == 0)
    return plan_best (position, steering, count, job);
  fourths = wz_steering_list_moves (steering, book, position);
  if (index > MIN (count, (int) fourths->len))
    return FALSE;
  after =
      wz_opening_position_after (position, g_array_index (fourths, WzBookMove, index - 1).point);
  wz_search_job_init_fifths (job, &after, wz_opening_task (position).most_offers);
  job->share = TABLE_SHARE;
  return TRUE;
}

static gboolean
has_value (const GArray *known, WzPoint point)
{
  for (guint i = 0; i < known->len; i++)
    if (g_array_index (known, WzBookMove, i).point == point)
      return g_array_index (known, WzBookMove, i).value.depth > 0;
  return FALSE;
}

/* Even moves can be anywhere. So a round first looks at some that have no value yet, and then more
 * closely at the most even so far. */
static gboolean
plan_even (WzBook *book,
           const WzPosition *position,
           const WzSteering *steering,
           int index,
           WzSearchJob *job)
{
  g_autoptr (GArray) known = wz_book_list_moves (book, position);
  g_autoptr (GArray) moves = wz_steering_list_moves (steering, book, position);
  WzPointList all = steering->forced;
  WzPoint points[WZ_ENGINE_MAX_LINES];
  int n = 0;

  if (all.n == 0)
    all.n = wz_opening_list_distinct (position, all.points);
  keep_allowed (&all, steering, position);
  for (int i = 0; index == 0 && i < all.n && n < WZ_ENGINE_MAX_LINES; i++)
    if (!has_value (known, all.points[i]))
      points[n++] = all.points[i];
  wz_sort_by_evenness (moves);
  if (n == 0 && index < 2)
    for (; n < MIN ((int) moves->len, steering->n_lines + SHORTLIST); n++)
      points[n] = g_array_index (moves, WzBookMove, n).point;
  plan_chosen (position, points, n, job);
  job->proves = FALSE;
  return n > 0;
}

static gboolean
plan_heat (const WzPosition *position, const WzSteering *steering, WzSearchJob *job)
{
  const gboolean planned = plan_best (position, steering, WZ_ENGINE_MAX_LINES, job);

  job->of_all_moves = FALSE;
  job->proves = FALSE;
  job->share = HEAT_SHARE;
  return planned;
}

gboolean
wz_analysis_plan (WzBook *book,
                  const WzPosition *position,
                  const WzSteering *steering,
                  int index,
                  WzSearchJob *job)
{
  const WzOpeningTaskKind kind = wz_opening_task (position).kind;

  if (wz_position_is_over (position))
    return FALSE;
  if (kind == WZ_ANALYSE_EVEN)
    return plan_even (book, position, steering, index, job);
  if (steering->heat_map && index-- == 0)
    return plan_heat (position, steering, job);
  if (kind == WZ_ANALYSE_FIFTHS)
    return plan_fifths (position, steering, index, job);
  if (kind == WZ_ANALYSE_FOURTHS)
    return plan_fourths (book, position, steering, index, job);
  return index == 0 && plan_best (position, steering, steering->n_lines, job);
}
