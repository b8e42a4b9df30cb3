/* The search at the leaves: the attacker plays only fours, so each reply is forced. It follows
 * chains in which each four prepares the next; the main search finds the rest. */
#include "engine/wz-worker.h"

/* Long chains can be permuted in very many ways, and nothing is remembered here. */
#define MAX_NODES 120

static int attack (WzWorker *self, gboolean first, guint64 last_node);

/* Whether the four on @point can lead to anything. */
static gboolean
is_promising (const WzGrid *grid, WzPoint point)
{
  const WzStone attacker = grid->to_move;
  const WzThreat threat = wz_grid_threat (grid, attacker, point);

  if (threat >= WZ_THREAT_FOUR_THREE)
    return TRUE;
  if (threat == WZ_THREAT_FOUR_PLUS &&
      wz_grid_count_shapes (grid, attacker, point, WZ_SHAPE_CLOSED_THREE) > 0)
    return TRUE;
  if (!wz_grid_has_fouls (grid, wz_stone_other (attacker)))
    return FALSE;

  /* In Renju any four wins if its block is forbidden. */
  for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
    if (wz_grid_shape (grid, attacker, point, direction) == WZ_SHAPE_FOUR)
      {
        WzPoint along[2 * WZ_REACH];
        const int n = wz_grid_list_along (grid, point, direction, along);

        for (int i = 0; i < n; i++)
          if (wz_grid_threat (grid, attacker, along[i]) >= WZ_THREAT_FOUR &&
              (wz_grid_threat (grid, WZ_BLACK, along[i]) == WZ_THREAT_FOUL ||
               wz_grid_threat (grid, WZ_BLACK, along[i]) == WZ_THREAT_DOUBLE_THREE))
            return TRUE;
      }
  return FALSE;
}

/* The fours on the points that the attacker's last move changed. */
static int
list_sequels (const WzGrid *grid, WzPoint *moves)
{
  int n = 0;

  for (int i = grid->frames[grid->ply - 2].first_change;
       i < grid->frames[grid->ply - 1].first_change; i++)
    {
      if (wz_grid_threat (grid, grid->to_move, grid->changes[i].point) >= WZ_THREAT_FOUR)
        moves[n++] = grid->changes[i].point;
    }
  return n;
}

static int
try_four (WzWorker *self, WzPoint move, guint64 last_node)
{
  WzPoint replies[WZ_MAX_CHANGES_PER_MOVE + 1];
  int score = wz_score_win_in (self->ply + 3);
  int n;

  wz_worker_play (self, move);
  self->plies[self->ply].n_pv = 0;
  n = wz_moves_stop_five (wz_worker_grid (self), replies);
  for (int i = 0; i < n && score != 0; i++)
    {
      int after;

      wz_worker_play (self, replies[i]);
      after = attack (self, FALSE, last_node);
      wz_worker_undo (self);
      if (after != 0 && after < score)
        wz_worker_extend_pv (self, replies[i]);
      score = MIN (score, after);
    }
  wz_worker_undo (self);
  return score;
}

static int
attack (WzWorker *self, gboolean first, guint64 last_node)
{
  WzGrid *grid = wz_worker_grid (self);
  WzPlyState *state = &self->plies[grid->ply];
  const gboolean must_block =
      wz_grid_count (grid, wz_stone_other (grid->to_move), WZ_THREAT_FIVE) > 0;
  const int plies = first ? 0 : wz_moves_quick_win (grid, &state->pv[0]);
  WzPoint moves[WZ_MAX_CELLS];
  int n;

  state->n_pv = plies > 0;
  if (plies > 0)
    return wz_score_win_in (grid->ply + plies);
  if (wz_grid_count_fours (grid, grid->to_move) == 0 || grid->ply + 2 > WZ_MAX_PLY)
    return 0;

  if (must_block)
    n = wz_moves_stop_five (grid, moves);
  else
    n = first ? wz_grid_list (grid, grid->to_move, WZ_THREAT_FOUR, moves)
              : list_sequels (grid, moves);
  for (int i = 0; i < n && self->nodes < last_node && !self->stopped; i++)
    {
      int score;

      if (wz_grid_threat (grid, grid->to_move, moves[i]) < WZ_THREAT_FOUR ||
          !(must_block || is_promising (grid, moves[i])) ||
          wz_grid_is_forbidden (grid, grid->to_move, moves[i]))
        continue;
      score = try_four (self, moves[i], last_node);
      if (score != 0)
        {
          wz_worker_extend_pv (self, moves[i]);
          return score;
        }
    }
  return 0;
}

int
wz_worker_search_fours (WzWorker *self)
{
  return attack (self, TRUE, self->nodes + MAX_NODES);
}
