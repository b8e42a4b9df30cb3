/* Principal-variation search below the root. Pruning only ever yields estimates: a loss is returned
 * once every move has been refuted, so a forced result is a true one. */
#include "engine/wz-node.h"

/* Beyond this, a score differs from its parent's because the move was bad, not by noise. */
#define MOST_DISAGREEMENT 300

static int
remember (WzWorker *self, WzBound bound, WzPoint move, int score, int depth)
{
  if (!self->stopped)
    wz_table_store (self->search->table, wz_worker_hash (self),
                    (WzEntry){ bound, move, wz_shift_mate (score, self->ply), depth });
  return score;
}

/* Against a four the reply is forced, so it costs no depth. */
static int
search_blocks (WzWorker *self, const WzMemo *memo, int alpha, int beta, int depth, gboolean cut)
{
  int best = wz_score_loss_in (self->ply + 2);

  self->plies[self->ply].judged = -self->plies[self->ply - 1].judged;
  for (int i = 0; i < memo->n_choices && best < beta; i++)
    {
      const WzPoint block = memo->choices[i].point;
      int score;

      wz_worker_play (self, block);
      wz_table_prefetch (self->search->table, wz_worker_hash (self));
      score = -wz_worker_search (self, -beta, -MAX (alpha, best), depth, !cut);
      wz_worker_undo (self);
      if (score > best)
        wz_worker_extend_pv (self, block);
      best = MAX (best, score);
    }
  return best;
}

/* The network's score, corrected, and with a little noise in a helper or if the request has a seed.
 * Leaning towards the parent's score evens out the network's errors. */
static int
judge (const WzWorker *self, const WzNode *node)
{
  const WzTuning *tuning = &self->tuning;
  const int noise =
      ((int) ((wz_worker_hash (self) * self->noise_key) >> 60) - 8) * self->noise_step;
  const int penalty = (node->memo.in_danger ? tuning->danger_penalty : 0) +
                      (node->memo.doubt - WZ_USUAL_DOUBT) * tuning->doubt_penalty / 64;
  const int score = node->memo.score + noise - penalty +
                    wz_history_correction (&self->history, tuning, wz_node_context (self, node));
  const int disagreement =
      CLAMP (-self->plies[self->ply - 1].judged - score, -MOST_DISAGREEMENT, MOST_DISAGREEMENT);

  return CLAMP (score + disagreement * tuning->blend_parent / 64, -WZ_SCORE_MAX_ESTIMATE,
                WZ_SCORE_MAX_ESTIMATE);
}

/* Widens or narrows @margin by how unsure the network is. */
static inline int
with_doubt (const WzNode *node, int margin, int weight)
{
  return margin * MAX (256 + (node->memo.doubt - WZ_USUAL_DOUBT) * weight / 64, 32) / 256;
}

/* Whether the estimate lies so far above beta that it stands. */
static gboolean
is_far_ahead (const WzWorker *self, const WzNode *node, int depth)
{
  const WzTuning *tuning = &self->tuning;
  const int margin = tuning->futility_base + tuning->futility_slope * depth / WZ_PLY +
                     tuning->futility_curve * depth * depth / (WZ_PLY * WZ_PLY * 8);

  return !node->memo.in_danger &&
         node->estimate - with_doubt (node, MAX (margin, 0), tuning->futility_doubt) >= node->beta;
}

/* Whether it lies so far below alpha that only fours are worth trying. */
static gboolean
is_far_behind (const WzWorker *self, const WzNode *node, int depth)
{
  const WzTuning *tuning = &self->tuning;
  const int margin = tuning->razor_base + tuning->razor_slope * depth / WZ_PLY;

  return node->estimate + with_doubt (node, MAX (margin, 0), tuning->razor_doubt) <= node->alpha;
}

static void
learn (WzWorker *self, const WzNode *node, WzBound bound, int score, int judged)
{
  if (self->stopped)
    return;
  if (bound == WZ_BOUND_LOWER && node->best_move != WZ_NO_POINT)
    wz_history_reward (&self->history, &self->tuning, wz_node_context (self, node), node->tried,
                       node->n_tried, node->depth);
  if (bound & (score > judged ? WZ_BOUND_LOWER : WZ_BOUND_UPPER))
    wz_history_note_error (&self->history, wz_node_context (self, node), score - node->memo.score,
                           MAX (node->depth, 0));
}

static int
search_deeper (WzWorker *self, WzNode *node, int judged)
{
  const WzTuning *tuning = &self->tuning;
  const int alpha = node->alpha;
  const int depth = node->depth;
  WzBound bound = WZ_BOUND_LOWER;
  int score;

  if (node->entry.move == WZ_NO_POINT && depth >= 3 * WZ_PLY)
    node->depth -= tuning->reduce_unknown;
  score = wz_node_search_moves (self, node);
  if (score < node->beta)
    bound = score > alpha ? WZ_BOUND_EXACT : WZ_BOUND_UPPER;
  learn (self, node, bound, score, judged);
  return remember (self, bound, node->best_move, score, depth);
}

static int
search_open (WzWorker *self, WzNode *node)
{
  const WzPoint *line = self->plies[self->ply].pv;
  const int depth = MAX (node->depth, 0);
  const gboolean may_prune = !node->pv && ABS (node->beta) <= WZ_SCORE_MAX_ESTIMATE;
  const int judged = judge (self, node);
  int score;

  self->plies[self->ply].judged = judged;
  node->estimate = !wz_score_is_mate (node->entry.score) && wz_entry_settles (&node->entry, judged)
                       ? node->entry.score
                       : judged;
  if (node->estimate >= node->beta && depth == 0)
    return node->estimate;
  if (may_prune && node->estimate >= node->beta && is_far_ahead (self, node, depth))
    return (node->estimate + node->beta) / 2;

  /* An entry means that the fours have been tried already. */
  score = node->memo.has_fours && (node->entry.bound == WZ_BOUND_NONE || (node->pv && depth == 0))
              ? wz_worker_search_fours (self)
              : 0;
  if (score != 0 && (score >= node->beta || depth == 0))
    return remember (self, WZ_BOUND_LOWER, line[0], score, depth);
  if (depth == 0 || (may_prune && is_far_behind (self, node, depth)))
    return node->entry.bound == WZ_BOUND_NONE
               ? remember (self, WZ_BOUND_EXACT, WZ_NO_POINT, node->estimate, 0)
               : node->estimate;
  if (score != 0)
    node->entry.move = line[0];
  return search_deeper (self, node, judged);
}

/* The table holds a win or a loss. It is searched again only for its line or a shorter way, and a
 * search too shallow to find it must not take it back. */
static int
search_proved (WzWorker *self, WzNode *node)
{
  const WzEntry proof = node->entry;
  WzPlyState *state = &self->plies[self->ply];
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
  WzPlyState *state = &self->plies[self->ply];
  WzNode node;

  state->n_pv = 0;
  if (self->stopped || self->ply >= WZ_MAX_PLY)
    return 0;
  wz_node_recall (self, &node);
  if (node.memo.kind == WZ_MEMO_WIN)
    {
      state->pv[state->n_pv++] = node.memo.choices[0].point;
      return wz_score_win_in (self->ply + node.memo.score);
    }
  if (node.memo.kind == WZ_MEMO_FULL)
    return 0;
  if (node.memo.kind == WZ_MEMO_BLOCK)
    return search_blocks (self, &node.memo, alpha, beta, depth, cut);

  /* A shorter result is known already. */
  if (alpha >= wz_score_win_in (self->ply + 3))
    return alpha;
  if (beta <= wz_score_loss_in (self->ply + 4))
    return beta;

  node.alpha = alpha;
  node.beta = beta;
  node.depth = depth;
  node.pv = beta - alpha > 1;
  node.cut = cut;
  node.excluded = WZ_NO_POINT;
  node.entry = wz_table_probe (self->search->table, wz_worker_hash (self));
  node.entry.score = wz_shift_mate (node.entry.score, -self->ply);
  if (wz_entry_is_proof (&node.entry))
    return search_proved (self, &node);
  if (!node.pv && node.entry.depth >= depth && wz_entry_settles (&node.entry, beta))
    return node.entry.score;
  return search_open (self, &node);
}
