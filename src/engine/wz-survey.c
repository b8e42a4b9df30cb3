/* Fills in memos. Only this and the search of fours need the grid and the network below the root.
 */
#include "engine/wz-node.h"

/* A move rated this much lower is half as likely to be the best. */
#define HALVING_GAP (WZ_RATING_UNIT * 69 / 100)
#define BEST_SHARE 256

static void
judge (WzWorker *self, WzNode *node)
{
  wz_worker_grid (self);
  wz_net_judge (self->net, &node->judgement);
  node->is_judged = TRUE;
}

static void
survey (WzWorker *self, WzNode *node)
{
  WzGrid *grid = wz_worker_grid (self);
  const WzStone other = wz_stone_other (grid->to_move);
  WzPoint moves[WZ_MAX_CHANGES_PER_MOVE + 1];
  const int plies = wz_moves_quick_win (grid, moves);
  WzMemo *memo = &node->memo;

  if (plies > 0)
    *memo = (WzMemo){ .kind = WZ_MEMO_WIN, .score = (gint16) plies, .n_choices = 1 };
  else if (wz_grid_n_empty (grid) == 0)
    *memo = (WzMemo){ .kind = WZ_MEMO_FULL };
  else if (wz_grid_count (grid, other, WZ_THREAT_FIVE) > 0)
    *memo = (WzMemo){ .kind = WZ_MEMO_BLOCK, .n_choices = wz_moves_stop_five (grid, moves) };
  else
    {
      judge (self, node);
      *memo = (WzMemo){ .kind = WZ_MEMO_JUDGED,
                        .score = (gint16) node->judgement.score,
                        .doubt = (gint16) node->judgement.doubt,
                        .has_fours = wz_grid_count_fours (grid, grid->to_move) > 0,
                        .in_danger = wz_grid_count (grid, other, WZ_THREAT_OPEN_FOUR) > 0 };
    }
  for (int i = 0; i < memo->n_choices; i++)
    memo->choices[i].point = moves[i];
}

void
wz_node_recall (WzWorker *self, WzNode *node)
{
  node->is_judged = FALSE;
  if (wz_table_recall (self->search->table, wz_worker_hash (self), &node->memo))
    return;
  survey (self, node);
  wz_table_memorise (self->search->table, wz_worker_hash (self), &node->memo);
}

int
wz_node_rank (WzWorker *self,
              WzNode *node,
              const WzPoint *moves,
              int n,
              int most,
              WzChoice *choices)
{
  WzGrid *grid = wz_worker_grid (self);
  gint32 keys[WZ_MAX_KEYS];
  gint32 key = G_MAXINT32;
  int n_choices = 0;

  if (!node->is_judged)
    judge (self, node);
  wz_net_rank (self->net, &node->judgement, moves, n, keys);
  for (int i = 0; i < n && n_choices < most; i++)
    {
      WzPoint move;

      key = self->kernels->next_key (keys, n, key);
      move = wz_key_point (key);
      if (!wz_grid_is_forbidden (grid, grid->to_move, move))
        choices[n_choices++] =
            (WzChoice){ move, wz_grid_threat (grid, grid->to_move, move),
                        (gint16) CLAMP (wz_key_rating (key), G_MININT16 / 2, G_MAXINT16 / 2) };
    }
  return n_choices;
}

static int
measure_spread (const WzMemo *memo)
{
  int shares = BEST_SHARE;

  for (int i = 1; i < memo->n_choices; i++)
    {
      const int gap = memo->choices[0].rating - memo->choices[i].rating;

      shares += BEST_SHARE >> MIN ((gap + HALVING_GAP / 2) / HALVING_GAP, 31);
    }
  return wz_logarithm (shares) - wz_logarithm (BEST_SHARE);
}

void
wz_node_choose (WzWorker *self, WzNode *node)
{
  WzMemo *memo = &node->memo;
  WzPoint moves[WZ_MAX_CELLS];
  int n;

  if (memo->kind == WZ_MEMO_RANKED)
    return;
  n = wz_moves_stop_open_four (wz_worker_grid (self), moves);
  memo->threatened = n >= 0;
  if (n < 0)
    n = wz_moves_near (self->grid, WZ_SEARCH_RADIUS, moves);
  memo->kind = WZ_MEMO_RANKED;
  memo->n_choices = wz_node_rank (self, node, moves, n, WZ_MEMO_CHOICES, memo->choices);
  memo->spread = memo->threatened ? 0 : measure_spread (memo);
  memo->complete = n <= WZ_MEMO_CHOICES;
  wz_table_memorise (self->search->table, wz_worker_hash (self), memo);
}
