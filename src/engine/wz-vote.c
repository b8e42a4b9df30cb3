#include "engine/wz-vote.h"

#define LEAST_VOTE 60

/* Each result votes for its move, by how far its score lies above the lowest. A shallower one has
 * no vote: the deeper searches began from it, and have outdated it. */
static int
count_votes (const WzSearchResult *const *results, int n, const WzSearchResult *candidate)
{
  int lowest = WZ_SCORE_MAX_ESTIMATE;
  int votes = 0;

  for (int i = 0; i < n; i++)
    if (results[i]->depth == candidate->depth)
      lowest = MIN (lowest, MAX (results[i]->score, -WZ_SCORE_MAX_ESTIMATE));
  for (int i = 0; i < n; i++)
    if (results[i]->move == candidate->move)
      {
        if (wz_score_is_loss (results[i]->score))
          return 0;
        if (results[i]->depth == candidate->depth)
          votes += results[i]->score - lowest + LEAST_VOTE;
      }
  return votes;
}

static gboolean
is_better (const WzSearchResult *const *results,
           int n,
           const WzSearchResult *result,
           const WzSearchResult *other)
{
  if (result->n_lines > 1)
    return result->depth > other->depth;
  if (wz_score_is_win (result->score) || wz_score_is_win (other->score))
    return result->score > other->score;
  if (result->depth != other->depth)
    return result->depth > other->depth;
  return count_votes (results, n, result) > count_votes (results, n, other);
}

const WzSearchResult *
wz_vote (const WzSearchResult *const *results, int n)
{
  const WzSearchResult *best = results[0];

  for (int i = 1; i < n; i++)
    if (is_better (results, n, results[i], best))
      best = results[i];
  return best;
}
