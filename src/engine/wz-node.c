/* The moves of one position. The network's ratings decide which are tried and how deeply. */
#include "engine/wz-node.h"

#define SINGULAR_DEPTH (6 * WZ_PLY)

/* Replies to an open three are few and often look alike, so more of them are tried. */
#define DEFENCE_ALLOWANCE 2

/* How far below alpha an estimate still makes a difference to the moves. */
#define MOST_BEHIND 400

/* 16 × the logarithm to base 2, by straight lines between the powers. */
static inline int
logarithm (int value)
{
  const int whole = 31 - __builtin_clz ((guint) value | 1);

  return 16 * whole + ((value << 4) >> whole) % 16;
}

int
wz_worker_reduction (const WzWorker *self, int depth, int number, int gap)
{
  const WzTuning *tuning = &self->tuning;
  const int scale =
      logarithm (MAX (depth, 0) + WZ_PLY) - logarithm (WZ_PLY) + depth * tuning->reduce_deep / 64;

  return (scale * logarithm (number + 1) * tuning->reduce_count / 32 +
          (scale + 32) * gap * tuning->reduce_gap / 32) /
         1024;
}

static inline int
behind (const WzNode *node)
{
  return CLAMP (node->alpha - node->estimate, -MOST_BEHIND / 2, MOST_BEHIND);
}

static int
move_cost (const WzWorker *self, const WzNode *node, WzThreat threat)
{
  const WzTuning *tuning = &self->tuning;
  int cost = threat >= WZ_THREAT_THREE ? tuning->three_cost : WZ_PLY;

  if (threat >= WZ_THREAT_FOUR)
    cost = tuning->four_cost;
  else if (node->threatened)
    cost = tuning->defence_cost;
  cost -= (node->judgement.doubt - WZ_USUAL_DOUBT) * tuning->doubt_depth / 1024;
  return MAX (cost, 1);
}

static int
late_reduction (const WzWorker *self, const WzNode *node, WzThreat threat, int gap)
{
  const WzTuning *tuning = &self->tuning;

  return wz_worker_reduction (self, node->depth, node->n_tried, gap) +
         behind (node) * tuning->reduce_behind / 1024 + (node->cut ? tuning->reduce_cut : 0) -
         (node->pv ? tuning->reduce_pv : 0) +
         (node->best_move != WZ_NO_POINT ? tuning->reduce_raised : 0) +
         (node->threatened ? tuning->reduce_defence : 0) +
         (threat >= WZ_THREAT_FOUR ? tuning->reduce_four : 0);
}

/* The score of the move just played, first at less depth and with an empty window. */
static int
search_played (WzWorker *self, const WzNode *node, int depth, int reduction)
{
  const int alpha = node->alpha;
  int score = alpha + 1;

  if (reduction > 0)
    {
      score = -wz_worker_search (self, -alpha - 1, -alpha, depth - reduction, TRUE);
      if (score <= alpha)
        return score;
      if (score < alpha + self->tuning.narrow_margin)
        depth -= MIN (self->tuning.reduce_narrow, reduction - 1);
    }
  if (!node->pv || node->n_tried > 0)
    score = -wz_worker_search (self, -alpha - 1, -alpha, depth, !node->cut);
  if (node->pv && score > alpha)
    score = -wz_worker_search (self, -node->beta, -alpha, depth, FALSE);
  return score;
}

/* Searches @move, and returns whether that ends the node. */
static gboolean
try_move (WzWorker *self, WzNode *node, WzPoint move, int gap, int extension)
{
  const WzThreat threat = wz_grid_threat (self->grid, self->grid->to_move, move);
  const int depth = node->depth - move_cost (self, node, threat) + extension;
  int reduction = node->n_tried > 0 ? late_reduction (self, node, threat, gap) : 0;
  int score;

  reduction = CLAMP (reduction, 0, MAX (depth - 1, 0));
  __builtin_prefetch (wz_table_bucket (self->search->table, wz_grid_hash_after (self->grid, move)));
  wz_worker_play (self, move);
  score = search_played (self, node, depth, reduction);
  wz_worker_undo (self);

  node->tried[node->n_tried++] = move;
  node->best_score = MAX (node->best_score, score);
  if (score > node->alpha)
    {
      node->best_move = move;
      node->alpha = score;
      if (node->pv)
        wz_worker_extend_pv (self, move);
    }
  return score >= node->beta || self->stopped;
}

/* Whether the moves from here on may be left out. A window beyond all estimates asks for proof. */
static gboolean
is_hopeless (const WzWorker *self, const WzNode *node, int gap)
{
  const WzTuning *tuning = &self->tuning;
  const int count = (tuning->count_base + tuning->count_slope * node->depth / WZ_PLY) / WZ_PLY;

  if (node->n_tried == 0 || node->alpha < -WZ_SCORE_MAX_ESTIMATE)
    return FALSE;
  if (wz_score_is_loss (node->best_score))
    return !node->threatened && node->n_tried >= count + tuning->lost_count;
  return node->n_tried >= count + (node->threatened ? DEFENCE_ALLOWANCE : 0) ||
         gap + behind (node) * tuning->gap_behind / 64 >
             tuning->gap_base + tuning->gap_slope * node->depth / WZ_PLY;
}

/* The killer and the last good reply get their bonuses only for this ranking. */
static void
rank_moves (WzWorker *self, const WzNode *node, const WzPoint *moves, int n, gint32 *keys)
{
  const WzGrid *grid = self->grid;
  const WzTuning *tuning = &self->tuning;
  const int side = (int) grid->to_move - WZ_BLACK;
  gint16 *bonuses = self->history.bonuses[side][node->threatened];
  const WzPoint favourites[] = {
    node->threatened ? WZ_NO_POINT : self->plies[grid->ply].killer,
    self->history.replies[side][node->threatened][MAX (wz_grid_recent_move (grid, 1), 0)]
  };
  const int extras[] = { tuning->killer_bonus,
                         node->threatened ? tuning->defence_reply_bonus : tuning->reply_bonus };

  for (gsize i = 0; i < G_N_ELEMENTS (favourites); i++)
    if (favourites[i] >= 0)
      bonuses[favourites[i]] += extras[i];
  wz_net_rank (self->net, &node->judgement, &(WzRanking){ moves, n, bonuses, WZ_CLOSE_GAP }, keys);
  for (gsize i = 0; i < G_N_ELEMENTS (favourites); i++)
    if (favourites[i] >= 0)
      bonuses[favourites[i]] -= extras[i];
}

/* Tries @moves, best first, and returns whether that ends the node. */
static gboolean
try_list (WzWorker *self, WzNode *node, const WzPoint *moves, int n)
{
  gint32 keys[WZ_MAX_KEYS];
  gint32 key = G_MAXINT32;
  int top = 0;

  rank_moves (self, node, moves, n, keys);
  for (int i = 0; i < n; i++)
    {
      WzPoint move;

      key = self->kernels->next_key (keys, n, key);
      move = wz_key_point (key);
      top = i == 0 ? wz_key_rating (key) : top;
      if (move == node->entry.move || wz_grid_is_forbidden (self->grid, self->grid->to_move, move))
        continue;
      if (is_hopeless (self, node, top - wz_key_rating (key)))
        {
          node->best_score = MAX (node->best_score, -WZ_SCORE_MAX_ESTIMATE);
          return TRUE;
        }
      if (try_move (self, node, move, top - wz_key_rating (key), 0))
        return TRUE;
    }
  return FALSE;
}

/* The free points that are not among the @n in @moves, which are in rising order. */
static int
list_far_moves (const WzGrid *grid, const WzPoint *moves, int n, WzPoint *far)
{
  int n_far = 0;
  int next = 0;

  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&grid->board, point))
    if (next < n && moves[next] == point)
      next++;
    else if (grid->board.cells[point] == WZ_EMPTY)
      far[n_far++] = point;
  return n_far;
}

/* The table's move is searched deeper if no other comes near it, and less deep if another would do
 * as well. */
static int
singular_extension (WzWorker *self, const WzNode *node)
{
  const WzTuning *tuning = &self->tuning;
  const WzEntry *entry = &node->entry;
  WzNode others;
  int score;

  if (node->depth < SINGULAR_DEPTH || !(entry->bound & WZ_BOUND_LOWER) ||
      wz_score_is_mate (entry->score) || entry->depth < node->depth - 3 * WZ_PLY ||
      self->grid->ply >= 2 * self->root_depth)
    return 0;
  memcpy (&others, node, G_STRUCT_OFFSET (WzNode, tried));
  others.beta = entry->score - MAX (tuning->singular_margin, 0) * node->depth / WZ_PLY;
  others.alpha = others.beta - 1;
  others.depth = node->depth / 2;
  others.pv = FALSE;
  others.excluded = entry->move;
  score = wz_node_search_moves (self, &others);
  if (score < others.beta)
    return tuning->singular_extension +
           (score < others.beta - tuning->double_margin ? tuning->double_extension : 0);
  if (score >= node->beta)
    return -tuning->reduce_multiple;
  return entry->score >= node->beta ? -tuning->reduce_replaceable : 0;
}

int
wz_node_search_moves (WzWorker *self, WzNode *node)
{
  WzGrid *grid = self->grid;
  const WzPoint first = node->entry.move;
  WzPoint moves[WZ_MAX_CELLS];
  WzPoint far[WZ_MAX_CELLS];
  int n = wz_moves_stop_open_four (grid, moves);

  node->threatened = n >= 0;
  node->n_tried = 0;
  node->best_move = WZ_NO_POINT;
  node->best_score = node->threatened ? wz_score_loss_in (grid->ply + 4) : -WZ_SCORE_INFINITE;
  if (first != node->excluded && wz_board_is_free (&grid->board, first) &&
      !wz_grid_is_forbidden (grid, grid->to_move, first) &&
      try_move (self, node, first, 0, singular_extension (self, node)))
    return node->best_score;

  if (!node->threatened)
    n = wz_moves_near (grid, WZ_SEARCH_RADIUS, moves);
  if (try_list (self, node, moves, n) || node->threatened || !wz_score_is_loss (node->best_score))
    return node->best_score;
  try_list (self, node, far, list_far_moves (grid, moves, n, far));

  /* Black, with only forbidden points left, passes. Such a board is all but full. */
  return node->n_tried == 0 && node->excluded == WZ_NO_POINT ? 0 : node->best_score;
}
