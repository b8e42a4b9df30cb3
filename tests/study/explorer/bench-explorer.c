/* Indexes 100,000 generated Renju games; looking a position up must take under 50 ms. */
#include "record/wz-replay.h"
#include "study/explorer/wz-index.h"

#define N_GAMES 100000
#define N_MOVES 40
#define N_QUERIES 200
#define TARGET_MS 50

/* Each stone lands near an earlier one, so that openings repeat as they do in real play. */
static WzRecord *
generate (GRand *random)
{
  WzRecord *game = wz_record_new (WZ_DEFAULT_SIZE);
  WzPoint moves[N_MOVES] = { wz_point_centre (WZ_DEFAULT_SIZE) };
  gboolean taken[WZ_N_POINTS] = { FALSE };
  WzNode node = WZ_ROOT;

  wz_record_set_rule (game, WZ_RULE_RENJU);
  for (int i = 0; i < N_MOVES; i++)
    {
      while (i > 0 && (moves[i] <= 0 || taken[moves[i]]))
        {
          const WzPoint near = moves[g_rand_int_range (random, 0, i)];
          const int step = g_rand_int_range (random, 0, 9);

          moves[i] = wz_point_checked (wz_point_column (near) + step % 3 - 1,
                                       wz_point_row (near) + step / 3 - 1, WZ_DEFAULT_SIZE);
        }
      taken[moves[i]] = TRUE;
      node = wz_record_append (game, node, i % 2 == 0 ? WZ_BLACK : WZ_WHITE, moves[i]);
    }
  return game;
}

int
main (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (WzCollection) collection = wz_collection_new ();
  g_autoptr (WzIndex) index = wz_index_new ();
  g_autoptr (GTimer) timer = g_timer_new ();
  double slowest = 0;
  double total = 0;

  for (guint i = 0; i < N_GAMES; i++)
    g_ptr_array_add (collection->games, generate (random));
  g_timer_start (timer);
  wz_index_add (index, collection, NULL, NULL);
  g_print ("Indexed %d games of %d moves in %.2f s\n", N_GAMES, N_MOVES,
           g_timer_elapsed (timer, NULL));
  for (guint i = 0; i < N_QUERIES; i++)
    {
      g_autoptr (WzFindings) found = NULL;
      WzPosition position;
      double ms;

      wz_record_position (wz_collection_game (collection, i), i % N_MOVES, &position);
      g_timer_start (timer);
      found = wz_index_find (index, &position);
      ms = 1000 * g_timer_elapsed (timer, NULL);
      g_assert_cmpuint (found->tally.games, >, 0);
      slowest = MAX (slowest, ms);
      total += ms;
    }
  g_print ("A position: %.1f ms on average, %.1f ms at the most\n", total / N_QUERIES, slowest);
  return slowest < TARGET_MS ? 0 : 1;
}
