#include "engine/wz-root.h"

#include <stdlib.h>

#define MOST_WHIM (WZ_RATING_UNIT / 2 - 1)

/* Puts a five first, and a block when everything loses alike. */
#define BLOCK_BONUS (40 * WZ_RATING_UNIT)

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
  const WzRootMove *first = a;
  const WzRootMove *second = b;

  return first->rating != second->rating ? second->rating - first->rating
                                         : first->point - second->point;
}

/* The network knows nothing of fives, which the search never asks it about, nor of far points. */
static int
root_bonus (const WzRoot *self, WzPoint point, gboolean near)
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

void
wz_root_init (WzRoot *self, WzWorker *worker, int *estimate)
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
    self->moves[i] = (WzRootMove){ moves[i],
                                   ratings[i] + root_bonus (self, moves[i], is_near[moves[i]]) +
                                       (moves[i] == remembered ? 2 * WZ_RATING_UNIT : 0) +
                                       whim (request->seed, moves[i]),
                                   FALSE };
  if (self->n_moves == 0)
    self->moves[self->n_moves++] = (WzRootMove){ .point = WZ_PASS };
  qsort (self->moves, self->n_moves, sizeof (WzRootMove), compare_ratings);
  self->top_rating = self->moves[0].rating;
  self->n_lines = CLAMP (request->n_lines, 1, MIN (self->n_moves, WZ_ENGINE_MAX_LINES));
}

void
wz_root_promote (WzRoot *self, int from, int to)
{
  const WzRootMove move = self->moves[from];

  memmove (&self->moves[to + 1], &self->moves[to], (from - to) * sizeof move);
  self->moves[to] = move;
}

void
wz_root_follow (WzRoot *self, const WzSearchLine *lines)
{
  for (int line = 0; line < self->n_lines; line++)
    for (int i = line + 1; i < self->n_moves; i++)
      if (self->moves[i].point == lines[line].move)
        wz_root_promote (self, i, line);
}
