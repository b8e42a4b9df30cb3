/* The moves of one position. The network's ratings decide which are tried and how deeply. */
#include "engine/wz-node.h"

#define SINGULAR_DEPTH (6 * WZ_PLY)

/* Replies to an open three are few and often look alike, so more of them are tried. */
#define DEFENCE_ALLOWANCE 2

/* The table is asked for the positions after this many moves before they are tried. */
#define LOOK_AHEAD 3

/* The spread of the ratings at which a move costs its plain depth. */
#define USUAL_SPREAD 20

/* How far below alpha an estimate still makes a difference to the moves. */
#define MOST_BEHIND 400

int
wz_worker_reduction (const WzWorker *self, int depth, int number, int gap)
{
  const WzTuning *tuning = &self->tuning;
  const int scale = wz_logarithm (MAX (depth, 0) + WZ_PLY) - wz_logarithm (WZ_PLY) +
                    depth * tuning->reduce_deep / 64;

  return (scale * wz_logarithm (number + 1) * tuning->reduce_count / 32 +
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
  else if (node->memo.threatened)
    cost = tuning->defence_cost;
  cost -= (node->memo.doubt - WZ_USUAL_DOUBT) * tuning->doubt_depth / 1024;
  if (!node->memo.threatened)
    cost += (node->memo.spread - USUAL_SPREAD) * tuning->spread_depth / 128;
  return MAX (cost, 1);
}

static int
late_reduction (const WzWorker *self, const WzNode *node, WzThreat threat, int gap)
{
  const WzTuning *tuning = &self->tuning;

  return wz_worker_reduction (self, node->depth, node->n_tried, gap) +
         (node->cut ? tuning->reduce_cut : 0) - (node->pv ? tuning->reduce_pv : 0) +
         (node->best_move != WZ_NO_POINT ? tuning->reduce_raised : 0) +
         (node->memo.threatened ? tuning->reduce_defence : 0) +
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
    }
  if (!node->pv || node->n_tried > 0)
    score = -wz_worker_search (self, -alpha - 1, -alpha, depth, !node->cut);
  if (node->pv && score > alpha)
    score = -wz_worker_search (self, -node->beta, -alpha, depth, FALSE);
  return score;
}

/* Searches @choice, and returns whether that ends the node. */
static gboolean
try_move (WzWorker *self, WzNode *node, WzChoice choice, int gap, int extension)
{
  const WzPoint move = choice.point;
  const WzThreat threat = choice.threat;
  const int depth = node->depth - move_cost (self, node, threat) + extension;
  int reduction = node->n_tried > 0 ? late_reduction (self, node, threat, gap) : 0;
  int score;

  reduction = CLAMP (reduction, 0, MAX (depth - 1, 0));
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
    return !node->memo.threatened && node->n_tried >= count + tuning->lost_count;
  return node->n_tried >= count + (node->memo.threatened ? DEFENCE_ALLOWANCE : 0) ||
         gap + behind (node) * tuning->gap_behind / 64 >
             tuning->gap_base + tuning->gap_slope * node->depth / WZ_PLY;
}

/* Adds what the search has learnt to the ratings of the memo's choices, and sorts them again. */
static void
order_choices (const WzWorker *self, const WzNode *node, WzChoice *choices)
{
  const WzContext context = wz_node_context (self, node);
  const gint16 *bonuses = self->history.bonuses[context.side][context.threatened];
  const WzPoint reply = self->history.replies[context.side][context.threatened][context.last_move];
  const WzPoint sequel = self->history.sequels[context.side][context.threatened][context.own_move];
  const int extra =
      context.threatened ? self->tuning.defence_reply_bonus : self->tuning.reply_bonus;

  for (int i = 0; i < node->memo.n_choices; i++)
    {
      WzChoice choice = node->memo.choices[i];
      int place = i;

      choice.rating =
          (gint16) (choice.rating + bonuses[choice.point] + (choice.point == reply ? extra : 0) +
                    (choice.point == sequel ? self->tuning.sequel_bonus : 0));
      for (; place > 0 && choices[place - 1].rating < choice.rating; place--)
        choices[place] = choices[place - 1];
      choices[place] = choice;
    }
}

static inline __attribute__ ((always_inline)) void
prefetch (const WzWorker *self, WzPoint move)
{
  wz_table_prefetch (self->search->table, wz_worker_hash_after (self, move));
}

/* Tries @choices, which are compared with the rating @top, and returns whether that ends the node.
 */
static gboolean
try_choices (WzWorker *self, WzNode *node, const WzChoice *choices, int n, int top)
{
  for (int i = 0; i < n; i++)
    {
      const int gap = MAX (top - choices[i].rating, 0);

      if (i + LOOK_AHEAD < n)
        prefetch (self, choices[i + LOOK_AHEAD].point);
      if (choices[i].point == node->entry.move)
        continue;
      if (is_hopeless (self, node, gap))
        {
          node->best_score = MAX (node->best_score, -WZ_SCORE_MAX_ESTIMATE);
          return TRUE;
        }
      if (try_move (self, node, choices[i], gap, 0))
        return TRUE;
    }
  return FALSE;
}

/* Tries those of @moves that have not been tried, likewise. */
static gboolean
try_others (WzWorker *self, WzNode *node, const WzPoint *moves, int n, int top)
{
  WzChoice choices[WZ_MAX_CELLS];
  int n_kept = 0;

  n = wz_node_rank (self, node, moves, n, n, choices);
  for (int i = 0; i < n; i++)
    if (!wz_points_contain (node->tried, node->n_tried, choices[i].point))
      choices[n_kept++] = choices[i];
  return try_choices (self, node, choices, n_kept, top);
}

/* The moves that the memo has no room for, and then, to prove a loss, the whole board. */
static void
try_the_rest (WzWorker *self, WzNode *node, int top)
{
  const WzMemo *memo = &node->memo;
  WzPoint moves[WZ_MAX_CELLS];
  int n;

  if (!memo->complete)
    {
      if (is_hopeless (self, node, top - memo->choices[MAX (memo->n_choices, 1) - 1].rating))
        {
          node->best_score = MAX (node->best_score, -WZ_SCORE_MAX_ESTIMATE);
          return;
        }
      n = memo->threatened ? wz_moves_stop_open_four (wz_worker_grid (self), moves)
                           : wz_moves_near (wz_worker_grid (self), WZ_SEARCH_RADIUS, moves);
      if (try_others (self, node, moves, n, top))
        return;
    }
  if (!memo->threatened && wz_score_is_loss (node->best_score))
    try_others (self, node, moves, wz_moves_anywhere (wz_worker_grid (self), moves), top);
}

/* Whether the table's move is a legal one, and what it makes. */
static gboolean
find_table_move (WzWorker *self, const WzNode *node, WzChoice *choice)
{
  const WzPoint move = node->entry.move;
  WzGrid *grid;

  if (move == node->excluded)
    return FALSE;
  prefetch (self, move);
  for (int i = 0; i < node->memo.n_choices; i++)
    if (node->memo.choices[i].point == move)
      {
        *choice = node->memo.choices[i];
        return TRUE;
      }
  grid = wz_worker_grid (self);
  if (!wz_board_is_free (&grid->board, move) || wz_grid_is_forbidden (grid, grid->to_move, move))
    return FALSE;
  *choice = (WzChoice){ move, wz_grid_threat (grid, grid->to_move, move), 0 };
  return TRUE;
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
      self->ply >= 2 * self->root_depth)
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
  WzChoice choices[WZ_MEMO_CHOICES] = { { 0 } };
  WzChoice first;

  wz_node_choose (self, node);
  for (int i = 0; i < LOOK_AHEAD; i++)
    prefetch (self, node->memo.choices[i].point);
  node->n_tried = 0;
  node->best_move = WZ_NO_POINT;
  node->best_score = node->memo.threatened ? wz_score_loss_in (self->ply + 4) : -WZ_SCORE_INFINITE;
  if (find_table_move (self, node, &first) &&
      try_move (self, node, first, 0, singular_extension (self, node)))
    return node->best_score;

  order_choices (self, node, choices);
  if (try_choices (self, node, choices, node->memo.n_choices, choices[0].rating))
    return node->best_score;
  try_the_rest (self, node, choices[0].rating);
  if (node->memo.threatened)
    return node->best_score;

  /* Black, with only forbidden points left, passes. Such a board is all but full. */
  return node->n_tried == 0 && node->excluded == WZ_NO_POINT ? 0 : node->best_score;
}
