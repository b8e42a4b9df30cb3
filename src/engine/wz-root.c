/* The root of the search: which moves there are, iterative deepening and several lines. */
#include "engine/wz-worker.h"

#include <stdlib.h>

/* A forced result must stand for this many depths, in which a shorter win or a longer defence may
 * turn up. */
#define DEPTHS_AFTER_MATE 4

/* From here on a high score is seldom a mirage. */
#define TRUSTED_DEPTH 6

/* Each depth looks at this many moves more. */
#define FIRST_MOVES 6
#define MOVES_PER_DEPTH 3

#define MOST_WHIM (WZ_RATING_UNIT / 2 - 1)

/* Puts a five first, and a block when everything loses alike. */
#define BLOCK_BONUS (40 * WZ_RATING_UNIT)

typedef struct
{
  WzPoint point;
  int rating;
  gboolean loses; /* proved */
} RootMove;

typedef struct
{
  WzWorker *worker;
  int n_moves;
  int n_lines;
  int top_rating;
  gboolean whole_board; /* the threats did not narrow the list */
  RootMove moves[WZ_MAX_CELLS];
} Root;

static int
keep_legal (WzGrid *grid, const WzPoint *moves, int n, WzPoint *kept)
{
  guint8 seen[WZ_N_POINTS] = { 0 };
  int n_kept = 0;

  for (int i = 0; i < n; i++)
    if (wz_board_is_free (&grid->board, moves[i]) && !seen[moves[i]] &&
        !wz_grid_is_forbidden (grid, grid->to_move, moves[i]))
      {
        seen[moves[i]] = TRUE;
        kept[n_kept++] = moves[i];
      }
  return n_kept;
}

/* The moves that the threats on the board leave, or 0 for any. */
static int
list_forced (WzGrid *grid, WzPoint *moves)
{
  const int plies = wz_moves_quick_win (grid, moves);

  if (plies > 0)
    return plies <= 3;
  if (wz_grid_count (grid, wz_stone_other (grid->to_move), WZ_THREAT_FIVE) > 0)
    return wz_moves_stop_five (grid, moves);
  moves[0] = wz_point_centre (grid->board.size);
  return grid->board.n_stones == 0
             ? 1
             : keep_legal (grid, moves, wz_moves_stop_open_four (grid, moves), moves);
}

static int
drop_excluded (const WzSearchRequest *request, WzPoint *moves, int n)
{
  int n_kept = 0;

  for (int i = 0; i < n; i++)
    if (!wz_points_contain (request->excluded, request->n_excluded, moves[i]))
      moves[n_kept++] = moves[i];
  return n_kept;
}

static gboolean
has_symmetry (const WzBoard *board, WzSymmetry symmetry)
{
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
    if (board->cells[point] != board->cells[wz_point_transform (point, board->size, symmetry)])
      return FALSE;
  return TRUE;
}

/* Keeps the first of each set of mirror images. */
static int
drop_mirrors (const WzBoard *board, WzPoint *moves, int n)
{
  gboolean symmetric[WZ_N_SYMMETRIES];
  guint8 covered[WZ_N_POINTS] = { 0 };
  int n_kept = 0;

  for (WzSymmetry symmetry = 0; symmetry < WZ_N_SYMMETRIES; symmetry++)
    symmetric[symmetry] = has_symmetry (board, symmetry);
  for (int i = 0; i < n; i++)
    if (!covered[moves[i]])
      {
        for (WzSymmetry symmetry = 0; symmetry < WZ_N_SYMMETRIES; symmetry++)
          covered[wz_point_transform (moves[i], board->size, symmetry)] |= symmetric[symmetry];
        moves[n_kept++] = moves[i];
      }
  return n_kept;
}

static int
steer (const WzSearchRequest *request, WzPoint *moves, int n)
{
  n = drop_excluded (request, moves, n);
  return request->distinct ? drop_mirrors (&request->position.board, moves, n) : n;
}

/* Steering leaves @moves as they are if it keeps none of them. */
static int
steer_if_possible (const WzSearchRequest *request, WzPoint *moves, int n)
{
  const int n_kept = steer (request, moves, n);

  return n_kept > 0 ? n_kept : n;
}

static int
list_moves (WzGrid *grid, const WzSearchRequest *request, WzPoint *moves, gboolean *whole_board)
{
  int n =
      steer (request, moves, keep_legal (grid, request->root_moves, request->n_root_moves, moves));

  if (n > 0)
    return n;
  n = steer (request, moves, list_forced (grid, moves));
  if (n >= MAX (request->n_lines, 1))
    return n;

  *whole_board = TRUE;
  n = wz_moves_anywhere (grid, moves);
  return steer_if_possible (request, moves, keep_legal (grid, moves, n, moves));
}

static int
compare_ratings (const void *a, const void *b)
{
  const RootMove *first = a;
  const RootMove *second = b;

  return first->rating != second->rating ? second->rating - first->rating
                                         : first->point - second->point;
}

/* The network knows nothing of fives, which the search never asks it about, nor of far points. */
static int
root_bonus (const Root *self, WzPoint point, gboolean near)
{
  const WzGrid *grid = self->worker->grid;
  const WzThreat own = wz_grid_threat (grid, grid->to_move, point);
  const WzThreat other = wz_grid_threat (grid, wz_stone_other (grid->to_move), point);

  if (own == WZ_THREAT_FIVE)
    return 4 * BLOCK_BONUS;
  if (other == WZ_THREAT_FIVE)
    return 3 * BLOCK_BONUS;
  if (own == WZ_THREAT_OPEN_FOUR)
    return 2 * BLOCK_BONUS;
  if (other == WZ_THREAT_OPEN_FOUR && self->whole_board)
    return BLOCK_BONUS;
  return near ? 0
              : -4 * WZ_RATING_UNIT - wz_point_distance (point, wz_point_centre (grid->board.size));
}

/* A seed stirs the order of moves that look alike, such as mirror images. */
static int
whim (guint32 seed, WzPoint point)
{
  const guint32 mixed = seed * 2654435761U * (guint32) (2 * point + 1);

  return (int) ((mixed ^ mixed >> 15) * 2246822519U % MOST_WHIM);
}

static void
root_init (Root *self, WzWorker *worker, int *estimate)
{
  WzGrid *grid = worker->grid;
  const WzSearchRequest *request = worker->search->request;
  const WzPoint remembered = wz_table_probe (worker->search->table, grid->hash).move;
  guint8 is_near[WZ_N_POINTS] = { 0 };
  WzPoint moves[WZ_MAX_CELLS];
  gint32 ratings[WZ_MAX_CELLS];
  WzJudgement judgement;

  for (int i = wz_moves_near (grid, 3, moves) - 1; i >= 0; i--)
    is_near[moves[i]] = TRUE;
  self->worker = worker;
  self->whole_board = FALSE;
  self->n_moves = list_moves (grid, request, moves, &self->whole_board);
  wz_net_judge (worker->net, &judgement);
  wz_net_rate (worker->net, &judgement, moves, self->n_moves, ratings);
  *estimate = judgement.score;

  for (int i = 0; i < self->n_moves; i++)
    self->moves[i] = (RootMove){ moves[i],
                                 ratings[i] + root_bonus (self, moves[i], is_near[moves[i]]) +
                                     (moves[i] == remembered ? 2 * WZ_RATING_UNIT : 0) +
                                     whim (request->seed, moves[i]),
                                 FALSE };
  if (self->n_moves == 0)
    self->moves[self->n_moves++] = (RootMove){ .point = WZ_PASS };
  qsort (self->moves, self->n_moves, sizeof (RootMove), compare_ratings);
  self->top_rating = self->moves[0].rating;
  self->n_lines = CLAMP (request->n_lines, 1, MIN (self->n_moves, WZ_ENGINE_MAX_LINES));
}

/* Move @number of this line, counted from 0, to @depth. */
static int
search_move (Root *self, const RootMove *move, int number, int alpha, int beta, int depth)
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

static void
promote (Root *self, int from, int to)
{
  const RootMove move = self->moves[from];

  memmove (&self->moves[to + 1], &self->moves[to], (from - to) * sizeof move);
  self->moves[to] = move;
}

/* Finds the best of the moves from @first on and moves it there. @line gets each move that beats
 * @alpha, so it is of use even if the search is stopped. */
static int
search_window (Root *self, int first, int alpha, int beta, int depth, WzSearchLine *line)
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
          promote (self, i, first);
        }
      else if (i == first && wz_score_is_loss (score) && !wz_score_is_loss (line->score))
        break; /* an open window will find another move sooner */
    }
  return best;
}

/* Starts with a narrow window round the line's last score, and widens it as needed. */
static void
search_line (Root *self, int index, int depth, WzSearchLine *line)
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
publish (Root *self, const WzSearchLine *lines, int depth)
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
sort_line_in (Root *self, WzSearchLine *lines, int index)
{
  for (; index > 0 && lines[index].score > lines[index - 1].score; index--)
    {
      const WzSearchLine line = lines[index];

      lines[index] = lines[index - 1];
      lines[index - 1] = line;
      promote (self, index, index - 1);
    }
}

/* The search stopped within a depth. If its best move has just been refuted, any other is better.
 */
static void
publish_unfinished (Root *self, WzSearchLine *line)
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
is_settled (const Root *self, int depths_of_mate)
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

void
wz_worker_run (WzWorker *self)
{
  const WzSearchRequest *request = self->search->request;
  const int max_depth =
      request->max_depth > 0 ? MIN (request->max_depth, WZ_ENGINE_MAX_DEPTH) : WZ_ENGINE_MAX_DEPTH;
  WzSearchLine lines[WZ_ENGINE_MAX_LINES] = { { 0 } };
  int depths_of_mate = 0;
  int stable_depths = 0;
  int usual_score;
  int estimate;
  Root root;

  root_init (&root, self, &estimate);
  for (int i = 0; i < root.n_lines; i++)
    lines[i] = (WzSearchLine){ root.moves[i].point, estimate, 1, { root.moves[i].point } };
  publish (&root, lines, 0);
  usual_score = self->plies[0].judged = estimate;

  /* The first depth takes microseconds and sees the plain threats, so no limit cuts it short. */
  self->next_poll = G_MAXUINT64;
  for (int depth = 1; depth <= max_depth && !self->stopped && !is_settled (&root, depths_of_mate);
       depth++)
    {
      gboolean all_mates = TRUE;

      /* Every other helper looks a little further, so that the threads do different work. */
      self->root_depth = depth;
      for (int i = 0; i < root.n_lines && !self->stopped; i++)
        {
          search_line (&root, i, depth * WZ_PLY + self->index % 2 * WZ_PLY / 2, &lines[i]);
          all_mates &= wz_score_is_mate (lines[i].score);
          sort_line_in (&root, lines, i);
        }
      if (self->stopped)
        {
          if (root.n_lines == 1)
            publish_unfinished (&root, lines);
          break;
        }
      depths_of_mate = all_mates ? depths_of_mate + 1 : 0;
      stable_depths = lines[0].move == self->result.move ? stable_depths + 1 : 0;
      publish (&root, lines, depth);
      report (self);
      if (has_spent_target (self, stable_depths, usual_score - lines[0].score))
        break;
      usual_score += (lines[0].score - usual_score) / 3;
      wz_worker_poll (self);
    }
}
