/* Principal-variation search below the root. The network's ratings decide which moves are tried
 * and how deeply. Pruning only ever yields estimates: a loss is returned once every move has been
 * refuted, so a forced result is a true one. */
#include "engine/wz-worker.h"

#define MAX_HISTORY 8192
#define SINGULAR_DEPTH (6 * WZ_PLY)
#define SHORTLIST_GAP (5 * WZ_RATING_UNIT)
#define POINT_BITS 10
#define POINT_MASK ((1 << POINT_BITS) - 1)

/* Replies to an open three are few and often look alike, so more of them are tried. */
#define DEFENCE_ALLOWANCE 2

typedef struct
{
  int alpha;
  int beta;
  int depth;
  gboolean pv;
  gboolean cut;
  gboolean threatened; /* by an open four */
  WzPoint excluded;    /* the search asks how good the other moves are */
  WzEntry entry;
  WzJudgement judgement;

  int n_tried;
  int best_score;
  WzPoint best_move;
  WzPoint tried[WZ_MAX_CELLS];
} Node;

static int search_moves (WzWorker *self, Node *node);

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
  const int scale = logarithm (depth + WZ_PLY) - logarithm (WZ_PLY);

  return (scale * logarithm (number + 1) * self->tuning.reduce_count / 32 +
          (scale + 32) * gap * self->tuning.reduce_gap / 32) /
         1024;
}

/* In the table, wins and losses count from the position and not from the root. */
static inline int
shift_mate (int score, int plies)
{
  if (!wz_score_is_mate (score))
    return score;
  return score > 0 ? score + plies : score - plies;
}

static inline gboolean
entry_settles (const WzEntry *entry, int beta)
{
  return (entry->bound & (entry->score >= beta ? WZ_BOUND_LOWER : WZ_BOUND_UPPER)) != 0;
}

static int
remember (WzWorker *self, WzBound bound, WzPoint move, int score, int depth)
{
  if (!self->stopped)
    wz_table_store (self->search->table, self->grid->hash,
                    (WzEntry){ bound, move, shift_mate (score, self->grid->ply), depth });
  return score;
}

static void
add_history (gint16 *history, int bonus)
{
  *history += bonus - *history * ABS (bonus) / MAX_HISTORY;
}

static void
reward_cut_off (WzWorker *self, const Node *node)
{
  gint16 *history = self->history[self->grid->to_move - WZ_BLACK];
  const int bonus = MIN (12 * node->depth, MAX_HISTORY / 8);

  if (node->threatened)
    return;
  self->plies[self->grid->ply].killer = node->best_move;
  add_history (&history[node->best_move], bonus);
  for (int i = 0; i < node->n_tried - 1; i++)
    add_history (&history[node->tried[i]], -bonus);
}

static int
move_cost (const WzWorker *self, const Node *node, WzPoint move)
{
  if (wz_grid_threat (self->grid, self->grid->to_move, move) >= WZ_THREAT_FOUR)
    return self->tuning.four_cost;
  return node->threatened ? self->tuning.defence_cost : WZ_PLY;
}

/* Searches @move, and returns whether that ends the node. */
static gboolean
try_move (WzWorker *self, Node *node, WzPoint move, int gap, int extension)
{
  const int depth = node->depth - move_cost (self, node, move) + extension;
  const int alpha = node->alpha;
  int reduction = 0;
  int score = 0;

  if (node->n_tried > 0)
    {
      reduction = wz_worker_reduction (self, node->depth, node->n_tried, gap);
      reduction += node->cut ? self->tuning.reduce_cut : 0;
      reduction -= node->pv ? self->tuning.reduce_pv : 0;
      reduction = CLAMP (reduction, 0, MAX (depth - 1, 0));
    }

  __builtin_prefetch (wz_table_bucket (self->search->table, wz_grid_hash_after (self->grid, move)));
  wz_worker_play (self, move);
  if (reduction > 0)
    score = -wz_worker_search (self, -alpha - 1, -alpha, depth - reduction, TRUE);
  if (reduction > 0 ? score > alpha : !node->pv || node->n_tried > 0)
    score = -wz_worker_search (self, -alpha - 1, -alpha, depth, !node->cut);
  if (node->pv && (node->n_tried == 0 || score > alpha))
    score = -wz_worker_search (self, -node->beta, -alpha, depth, FALSE);
  wz_worker_undo (self);

  node->tried[node->n_tried++] = move;
  node->best_score = MAX (node->best_score, score);
  if (score > alpha)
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
is_hopeless (const WzWorker *self, const Node *node, int gap)
{
  const WzTuning *tuning = &self->tuning;
  const int count = (tuning->count_base + tuning->count_slope * node->depth / WZ_PLY) / WZ_PLY;

  if (node->n_tried == 0 || node->alpha < -WZ_SCORE_MAX_ESTIMATE)
    return FALSE;
  if (wz_score_is_loss (node->best_score))
    return !node->threatened && node->n_tried >= count + tuning->lost_count;
  return node->n_tried >= count + (node->threatened ? DEFENCE_ALLOWANCE : 0) ||
         gap > tuning->gap_base + tuning->gap_slope * node->depth / WZ_PLY;
}

/* Turns @moves into keys that hold a rating above the point, and returns the largest. */
static gint32
rate_moves (WzWorker *self, const Node *node, const WzPoint *moves, int n, gint32 *keys)
{
  const gint16 *history = self->history[self->grid->to_move - WZ_BLACK];
  const WzPoint killer = self->plies[self->grid->ply].killer;
  const int weight = node->threatened ? 0 : self->tuning.history_weight;
  const int bonus = node->threatened ? 0 : self->tuning.killer_bonus;
  gint32 top = G_MININT32;

  wz_net_rate (self->net, &node->judgement, moves, n, keys);
  for (int i = 0; i < n; i++)
    {
      const int rating =
          keys[i] + history[moves[i]] * weight / MAX_HISTORY + (moves[i] == killer ? bonus : 0);

      keys[i] = rating * (1 << POINT_BITS) + moves[i];
      top = MAX (top, keys[i]);
    }
  return top;
}

/* The largest key below @limit. Few moves are tried as a rule, so this beats sorting. */
static inline gint32
next_key (const gint32 *keys, int n, gint32 limit)
{
  gint32 best = G_MININT32;

  for (int i = 0; i < n; i++)
    {
      const gint32 key = keys[i] < limit ? keys[i] : G_MININT32;

      best = MAX (best, key);
    }
  return best;
}

/* Copies the @keys that are within SHORTLIST_GAP of @top. */
static int
shortlist (const gint32 *keys, int n, gint32 top, gint32 *close)
{
  int n_close = 0;

  for (int i = 0; i < n; i++)
    {
      close[n_close] = keys[i];
      n_close += keys[i] >= top - (SHORTLIST_GAP << POINT_BITS);
    }
  return n_close;
}

/* Tries @moves, best first, and returns whether that ends the node. */
static gboolean
try_list (WzWorker *self, Node *node, const WzPoint *moves, int n)
{
  gint32 keys[WZ_MAX_CELLS];
  gint32 close[WZ_MAX_CELLS];
  const gint32 top = rate_moves (self, node, moves, n, keys);
  gint32 key = top;
  int n_close = 0;

  for (int i = 0; i < n; i++)
    {
      WzPoint move;
      int gap;

      if (i == 1)
        n_close = shortlist (keys, n, top, close);
      if (i > 0)
        key = i < n_close ? next_key (close, n_close, key) : next_key (keys, n, key);
      move = key & POINT_MASK;
      gap = (top - key) >> POINT_BITS;
      if (move == node->entry.move || wz_grid_is_forbidden (self->grid, self->grid->to_move, move))
        continue;
      if (is_hopeless (self, node, gap))
        {
          node->best_score = MAX (node->best_score, -WZ_SCORE_MAX_ESTIMATE);
          return TRUE;
        }
      if (try_move (self, node, move, gap, 0))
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

/* The table's move is searched deeper if no other comes near it. */
static int
singular_extension (WzWorker *self, const Node *node)
{
  const WzEntry *entry = &node->entry;
  Node others;

  if (node->depth < SINGULAR_DEPTH || self->tuning.singular_extension <= 0 ||
      !(entry->bound & WZ_BOUND_LOWER) || wz_score_is_mate (entry->score) ||
      entry->depth < node->depth - 3 * WZ_PLY || self->grid->ply >= 2 * self->root_depth)
    return 0;
  memcpy (&others, node, G_STRUCT_OFFSET (Node, tried));
  others.beta = entry->score - self->tuning.singular_margin * node->depth / WZ_PLY;
  others.alpha = others.beta - 1;
  others.depth = node->depth / 2;
  others.pv = FALSE;
  others.excluded = entry->move;
  return search_moves (self, &others) < others.beta ? self->tuning.singular_extension : 0;
}

static int
search_moves (WzWorker *self, Node *node)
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

/* Against a four the reply is forced, so it costs no depth. */
static int
search_blocks (WzWorker *self, int alpha, int beta, int depth, gboolean cut)
{
  WzPoint blocks[WZ_MAX_CHANGES_PER_MOVE + 1];
  const int n = wz_moves_stop_five (self->grid, blocks);
  int best = wz_score_loss_in (self->grid->ply + 2);

  for (int i = 0; i < n && best < beta; i++)
    {
      int score;

      __builtin_prefetch (
          wz_table_bucket (self->search->table, wz_grid_hash_after (self->grid, blocks[i])));
      wz_worker_play (self, blocks[i]);
      score = -wz_worker_search (self, -beta, -MAX (alpha, best), depth, !cut);
      wz_worker_undo (self);
      if (score > best)
        wz_worker_extend_pv (self, blocks[i]);
      best = MAX (best, score);
    }
  return best;
}

/* The network's score, with a little noise if the request has a seed. */
static int
judge (WzWorker *self, Node *node)
{
  const guint64 seed = self->search->request->seed;
  const int noise = seed == 0 ? 0 : (int) ((self->grid->hash * (2 * seed + 1)) >> 60) - 8;

  wz_net_judge (self->net, &node->judgement);
  return CLAMP (node->judgement.score + noise, -WZ_SCORE_MAX_ESTIMATE, WZ_SCORE_MAX_ESTIMATE);
}

static int
search_open (WzWorker *self, Node *node)
{
  const WzGrid *grid = self->grid;
  const WzTuning *tuning = &self->tuning;
  const int alpha = node->alpha;
  const int depth = MAX (node->depth, 0);
  const gboolean may_prune = !node->pv && ABS (node->beta) <= WZ_SCORE_MAX_ESTIMATE;
  int estimate = judge (self, node);
  int score;

  if (!wz_score_is_mate (node->entry.score) && entry_settles (&node->entry, estimate))
    estimate = node->entry.score;
  if (estimate >= node->beta && depth == 0)
    return estimate;
  if (may_prune &&
      estimate - tuning->futility_base - tuning->futility_slope * depth / WZ_PLY >= node->beta &&
      wz_grid_count (grid, wz_stone_other (grid->to_move), WZ_THREAT_OPEN_FOUR) == 0)
    return (estimate + node->beta) / 2;

  /* An entry means that the fours have been tried already. */
  score = node->entry.bound == WZ_BOUND_NONE || (node->pv && depth == 0)
              ? wz_worker_search_fours (self)
              : 0;
  if (score != 0 && (score >= node->beta || depth == 0))
    return remember (self, WZ_BOUND_LOWER, self->plies[grid->ply].pv[0], score, depth);
  if (depth == 0 ||
      (may_prune && estimate + tuning->razor_base + tuning->razor_slope * depth / WZ_PLY <= alpha))
    return node->entry.bound == WZ_BOUND_NONE
               ? remember (self, WZ_BOUND_EXACT, WZ_NO_POINT, estimate, 0)
               : estimate;

  if (score != 0)
    node->entry.move = self->plies[grid->ply].pv[0];
  if (node->entry.move == WZ_NO_POINT && depth >= 3 * WZ_PLY)
    node->depth -= tuning->reduce_unknown;
  score = search_moves (self, node);
  if (score >= node->beta && node->best_move != WZ_NO_POINT)
    reward_cut_off (self, node);
  if (score >= node->beta)
    return remember (self, WZ_BOUND_LOWER, node->best_move, score, depth);
  return remember (self, score > alpha ? WZ_BOUND_EXACT : WZ_BOUND_UPPER, node->best_move, score,
                   depth);
}

/* The table holds a win or a loss. It is searched again only for its line or a shorter way, and a
 * search too shallow to find it must not take it back. */
static int
search_proved (WzWorker *self, Node *node)
{
  const WzEntry proof = node->entry;
  WzPlyState *state = &self->plies[self->grid->ply];
  int score;

  if (proof.score > 0 ? proof.score >= node->beta : proof.score <= node->alpha)
    return proof.score;
  score = search_open (self, node);
  if (proof.score > 0 ? score >= proof.score : score <= proof.score)
    return score;
  state->n_pv = 0;
  return remember (self, proof.bound, proof.move, proof.score, proof.depth);
}

int
wz_worker_search (WzWorker *self, int alpha, int beta, int depth, gboolean cut)
{
  WzGrid *grid = self->grid;
  WzPlyState *state = &self->plies[grid->ply];
  const int plies = wz_moves_quick_win (grid, &state->pv[0]);
  Node node;

  state->n_pv = plies > 0;
  if (plies > 0)
    return wz_score_win_in (grid->ply + plies);
  if (self->stopped || wz_grid_n_empty (grid) == 0 || grid->ply >= WZ_MAX_PLY)
    return 0;
  if (wz_grid_count (grid, wz_stone_other (grid->to_move), WZ_THREAT_FIVE) > 0)
    return search_blocks (self, alpha, beta, depth, cut);

  /* A shorter result is known already. */
  if (alpha >= wz_score_win_in (grid->ply + 3))
    return alpha;
  if (beta <= wz_score_loss_in (grid->ply + 4))
    return beta;

  node.alpha = alpha;
  node.beta = beta;
  node.depth = depth;
  node.pv = beta - alpha > 1;
  node.cut = cut;
  node.excluded = WZ_NO_POINT;
  node.entry = wz_table_probe (self->search->table, grid->hash);
  node.entry.score = shift_mate (node.entry.score, -grid->ply);
  if (wz_entry_is_proof (&node.entry))
    return search_proved (self, &node);
  if (!node.pv && node.entry.depth >= depth && entry_settles (&node.entry, beta))
    return node.entry.score;
  return search_open (self, &node);
}
