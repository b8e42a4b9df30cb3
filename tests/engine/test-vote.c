/* The vote, on results that real threads give only by the luck of their timing. */
#include "engine/wz-vote.h"

#define ONE 300
#define OTHER 301

typedef struct
{
  WzPoint move;
  int score;
  int depth;
} Ballot;

/* The index of the winner among three. */
static int
winner (int n_lines, Ballot first, Ballot second, Ballot third)
{
  const Ballot ballots[] = { first, second, third };
  WzSearchResult results[G_N_ELEMENTS (ballots)];
  const WzSearchResult *const voters[] = { &results[0], &results[1], &results[2] };

  for (gsize i = 0; i < G_N_ELEMENTS (ballots); i++)
    results[i] = (WzSearchResult){ .move = ballots[i].move,
                                   .score = ballots[i].score,
                                   .depth = ballots[i].depth,
                                   .n_lines = n_lines };
  return (int) (wz_vote (voters, G_N_ELEMENTS (voters)) - results);
}

static void
test_majority (void)
{
  const Ballot alone = { ONE, 40, 10 };
  const Ballot pair = { OTHER, 30, 10 };

  g_assert_cmpint (winner (1, alone, pair, pair), ==, 1);
  g_assert_cmpint (winner (1, pair, pair, (Ballot){ ONE, 400, 10 }), ==, 2);
  g_assert_cmpint (winner (1, pair, pair, pair), ==, 0);
}

/* A search often ends as one thread finishes a depth, while the others still hold the last. */
static void
test_outdated (void)
{
  const Ballot old = { ONE, 200, 10 };
  const Ballot deeper = { OTHER, -50, 11 };

  for (int n_lines = 1; n_lines <= 2; n_lines++)
    {
      g_assert_cmpint (winner (n_lines, deeper, old, old), ==, 0);
      g_assert_cmpint (winner (n_lines, old, old, deeper), ==, 2);
    }
  g_assert_cmpint (winner (1, deeper, (Ballot){ ONE, -60, 11 }, old), ==, 0);
}

static void
test_proofs (void)
{
  const Ballot estimate = { ONE, 200, 11 };
  const Ballot win = { OTHER, wz_score_win_in (9), 10 };
  const Ballot loss = { ONE, wz_score_loss_in (8), 10 };

  g_assert_cmpint (winner (1, estimate, estimate, win), ==, 2);
  g_assert_cmpint (winner (1, win, (Ballot){ ONE, wz_score_win_in (7), 9 }, estimate), ==, 1);
  g_assert_cmpint (winner (1, estimate, loss, (Ballot){ OTHER, -100, 11 }), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/vote/majority", test_majority);
  g_test_add_func ("/vote/outdated", test_outdated);
  g_test_add_func ("/vote/proofs", test_proofs);
  return g_test_run ();
}
