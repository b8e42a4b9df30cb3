/* Iterative deepening: searches the moves of the root ever deeper, for one line or several. */
#include "engine/wz-root.h"

/* A forced result must stand for this many depths, in which a shorter win or a longer defence may
 * turn up. */
#define DEPTHS_AFTER_MATE 4

/* From here on a high score is seldom a mirage. */
#define TRUSTED_DEPTH 6

/* Each depth looks at this many moves more. */
#define FIRST_MOVES 6
#define MOVES_PER_DEPTH 3

/* Move @number of this line, counted from 0, to @depth. */
static int
search_move (WzRoot *self, const WzRootMove *move, int number, int alpha, int beta, int depth)
{
  WzWorker *worker = self->worker;
  int score = alpha + 1;

  if (move->point != WZ_PASS &&
      wz_grid_threat (worker->grid, worker->grid->to_move, move->point) == WZ_THREAT_FIVE)
    {
      worker->plies[1].n_pv = 0;
      return wz_score_win_in (1);
    }
  wz_worker_play (worker, move->point);
  if (number > 0)
    {
      const int gap = MIN (self->top_rating - move->rating, 8 * WZ_RATING_UNIT);
      const int reduction =
          wz_worker_reduction (worker, depth, number, gap) - worker->tuning.reduce_pv;

      if (reduction > 0 && depth > WZ_PLY)
        score = -wz_worker_search (worker, -alpha - 1, -alpha, MAX (depth - WZ_PLY - reduction, 1),
                                   TRUE);
      if (score > alpha)
        score = -wz_worker_search (worker, -alpha - 1, -alpha, depth - WZ_PLY, TRUE);
    }
  if (score > alpha)
    score = -wz_worker_search (worker, -beta, -alpha, depth - WZ_PLY, FALSE);
  wz_worker_undo (worker);
  return score;
}

/* Finds the best of the moves from @first on and moves it there. @line gets each move that beats
 * @alpha, so it is of use even if the search is stopped. */
static int
search_window (WzRoot *self, int first, int alpha, int beta, int depth, WzSearchLine *line)
{
  WzWorker *worker = self->worker;
  const int enough = first + FIRST_MOVES + MOVES_PER_DEPTH * depth / WZ_PLY;
  int best = -WZ_SCORE_INFINITE;

  for (int i = first; i < self->n_moves && best < beta && (i < enough || wz_score_is_loss (best));
       i++)
    {
      const int score = search_move (self, &self->moves[i], i - first, alpha, beta, depth);

      if (worker->stopped)
        break;
      best = MAX (best, score);
      self->moves[i].loses |= wz_score_is_loss (score) && score < beta;
      if (score > alpha)
        {
          alpha = score;
          wz_worker_extend_pv (worker, self->moves[i].point);
          *line = (WzSearchLine){ self->moves[i].point, score, worker->plies[0].n_pv, { 0 } };
          memcpy (line->pv, worker->plies[0].pv, line->n_pv * sizeof (WzPoint));
          wz_root_promote (self, i, first);
        }
      else if (i == first && wz_score_is_loss (score) && !wz_score_is_loss (line->score))
        break; /* an open window will find another move sooner */
    }
  return best;
}

/* Starts with a narrow window round the line's last score, and widens it as needed. */
static void
search_line (WzRoot *self, int index, int depth, WzSearchLine *line)
{
  const gboolean narrow = depth > 3 * WZ_PLY && !wz_score_is_mate (line->score);
  int margin = MAX (self->worker->tuning.aspiration, 1) + ABS (line->score) / 16;
  int alpha = narrow ? line->score - margin : -WZ_SCORE_INFINITE;
  int beta = narrow ? line->score + margin : WZ_SCORE_INFINITE;

  for (;; margin *= 2)
    {
      const int score = search_window (self, index, alpha, beta, depth, line);

      if (self->worker->stopped || (score > alpha && score < beta))
        return;
      if (score <= alpha)
        alpha = score - margin < -WZ_SCORE_MAX_ESTIMATE ? -WZ_SCORE_INFINITE : score - margin;
      else
        beta = score + margin > WZ_SCORE_MAX_ESTIMATE ? WZ_SCORE_INFINITE : score + margin;
    }
}

static void
publish (WzRoot *self, const WzSearchLine *lines, int depth)
{
  WzSearchResult *result = &self->worker->result;

  memcpy (result->lines, lines, self->n_lines * sizeof *lines);
  result->n_lines = self->n_lines;
  result->move = lines[0].move;
  result->score = lines[0].score;
  result->depth = depth;
}

/* A later line can come out better than an earlier one. */
static void
sort_line_in (WzRoot *self, WzSearchLine *lines, int index)
{
  for (; index > 0 && lines[index].score > lines[index - 1].score; index--)
    {
      const WzSearchLine line = lines[index];

      lines[index] = lines[index - 1];
      lines[index - 1] = line;
      wz_root_promote (self, index, index - 1);
    }
}

/* The search stopped within a depth. If its best move has just been refuted, any other is better.
 */
static void
publish_unfinished (WzRoot *self, WzSearchLine *line)
{
  const WzSearchResult *last = &self->worker->result;

  for (int i = 1; i < self->n_moves && self->moves[0].loses; i++)
    if (!self->moves[i].loses)
      {
        *line = (WzSearchLine){
          self->moves[i].point, MIN (last->score, 0), 1, { self->moves[i].point }
        };
        break;
      }
  /* A move that rose above its window has no line yet. */
  if (line->move == last->move && line->n_pv < last->lines[0].n_pv &&
      !wz_score_is_mate (line->score))
    {
      line->n_pv = last->lines[0].n_pv;
      memcpy (line->pv, last->lines[0].pv, sizeof line->pv);
    }
  /* Among lost moves, the last whole depth knows the longest defence. */
  if (!wz_score_is_loss (line->score) || !wz_score_is_loss (last->score))
    publish (self, line, last->depth);
}

static void
report (WzWorker *self)
{
  const WzSearchRequest *request = self->search->request;

  if (self->index != 0 || request->progress == NULL)
    return;
  self->result.nodes = atomic_load (&self->search->nodes) + self->nodes - self->reported_nodes;
  self->result.time_us = g_get_monotonic_time () - self->search->start_us;
  request->progress (&self->result, request->user_data);
}

/* Whether a deeper search could not change the answer. */
static gboolean
is_settled (const WzRoot *self, int depths_of_mate)
{
  const WzWorker *worker = self->worker;
  const WzSearchRequest *request = worker->search->request;
  const WzSearchResult *result = &worker->result;

  if (depths_of_mate > 0 && self->n_lines == 1 && wz_score_mate_plies (result->score) <= 5)
    return TRUE;
  if (request->enough_score > 0 && result->score >= request->enough_score &&
      (depths_of_mate > 0 || result->depth >= TRUSTED_DEPTH))
    return TRUE;
  if (self->n_moves == 1 && request->time_ms >= 0 && request->n_root_moves == 0 &&
      request->n_excluded == 0)
    return result->depth >= 3;
  return depths_of_mate > DEPTHS_AFTER_MATE || result->depth > 2 * wz_grid_n_empty (worker->grid);
}

/* Whether the share of a clock is used up. It shrinks while the best move stays the same, and grows
 * when the score falls. */
static gboolean
has_spent_target (const WzWorker *worker, int stable_depths, int fall)
{
  const WzSearch *search = worker->search;
  const double doubt = MAX (1.3 - 0.1 * stable_depths, 0.55);
  const double worry = CLAMP (1 + fall / 100.0, 0.85, 2);

  return worker->index == 0 && search->request->target_ms > 0 &&
         (double) (g_get_monotonic_time () - search->start_us) >=
             G_TIME_SPAN_MILLISECOND * (double) search->request->target_ms * doubt * worry;
}

static gboolean
are_mates (const WzSearchLine *lines, int n_lines)
{
  for (int i = 0; i < n_lines; i++)
    if (!wz_score_is_mate (lines[i].score))
      return FALSE;
  return TRUE;
}

void
wz_worker_run (WzWorker *self)
{
  WzSearch *search = self->search;
  const WzSearchRequest *request = search->request;
  const int max_depth =
      request->max_depth > 0 ? MIN (request->max_depth, WZ_ENGINE_MAX_DEPTH) : WZ_ENGINE_MAX_DEPTH;
  WzSearchLine lines[WZ_ENGINE_MAX_LINES] = { { 0 } };
  int depths_of_mate = 0;
  int stable_depths = 0;
  int usual_score;
  int estimate;
  WzRoot root;

  wz_root_init (&root, self, &estimate);
  for (int i = 0; i < root.n_lines; i++)
    lines[i] = (WzSearchLine){ root.moves[i].point, estimate, 1, { root.moves[i].point } };
  publish (&root, lines, 0);
  usual_score = self->plies[0].judged = estimate;

  /* The first depth takes microseconds and sees the plain threats, so no limit cuts it short. */
  self->next_poll = G_MAXUINT64;
  self->root_depth = 1;
  while (self->root_depth <= max_depth && !is_settled (&root, depths_of_mate))
    {
      int depth;

      for (int i = 0; i < root.n_lines && !self->stopped; i++)
        {
          search_line (&root, i, self->root_depth * WZ_PLY, &lines[i]);
          sort_line_in (&root, lines, i);
        }
      if (self->stopped && atomic_load (&search->stop))
        {
          if (root.n_lines == 1)
            publish_unfinished (&root, lines);
          break;
        }

      /* This thread has finished the depth, or was stopped because another has. */
      depth = wz_lead_exchange (&search->lead, self->root_depth, lines, root.n_lines);
      wz_root_follow (&root, lines);
      depths_of_mate = are_mates (lines, root.n_lines) ? depths_of_mate + 1 : 0;
      stable_depths = lines[0].move == self->result.move ? stable_depths + 1 : 0;
      publish (&root, lines, depth);
      report (self);
      if (has_spent_target (self, stable_depths, usual_score - lines[0].score))
        break;
      usual_score += (lines[0].score - usual_score) / 3;
      self->root_depth = depth + 1;
      wz_worker_poll (self);
      if (atomic_load (&search->stop))
        break;
    }
}
