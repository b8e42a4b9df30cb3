/* How long the review of a 50-move game takes with the default effort and two threads. */
#include "study/wz-study-test.h"

#define N_MOVES 50
#define MOST_SECONDS 15
#define PLAYER_NODES 3000

/* A game that is still open at its end leaves the review the most to do. */
static WzRecord *
play_long_game (void)
{
  g_autoptr (WzEngine) engine = wz_engine_new (0);

  for (guint32 seed = 1;; seed++)
    {
      WzPosition position = wz_test_position (WZ_RULE_RENJU, "c3");
      g_autoptr (WzRecord) record = wz_record_new (WZ_DEFAULT_SIZE);
      WzNode node = wz_record_append (record, WZ_ROOT, WZ_BLACK, position.last_move);

      wz_record_set_rule (record, position.rule);
      while (!wz_position_is_over (&position))
        {
          WzSearchRequest request;
          WzSearchResult result;

          if (position.n_moves == N_MOVES)
            return g_steal_pointer (&record);
          wz_search_request_init (&request, &position);
          request.max_nodes = PLAYER_NODES;
          request.seed = seed;
          wz_engine_search (engine, &request, &result);
          node = wz_record_append (record, node, position.to_move, result.move);
          position = wz_position_after (&position, result.move);
        }
    }
}

static void
bench_review (void)
{
  g_autoptr (WzRecord) record = play_long_game ();
  g_autoptr (WzReview) review = wz_review_new (record, wz_record_line_end (record, WZ_ROOT),
                                               (WzEffort){ .time_ms = WZ_REVIEW_DEFAULT_TIME_MS });

  g_test_timer_start ();
  wz_review_start (review, 2);
  wz_test_wait_until (!wz_review_is_running (review));
  g_test_message ("%d moves reviewed in %.1f s", wz_review_get_n_judged (review),
                  g_test_timer_elapsed ());
  g_assert_cmpfloat (g_test_timer_last (), <, MOST_SECONDS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/fifty-moves", bench_review);
  return g_test_run ();
}
