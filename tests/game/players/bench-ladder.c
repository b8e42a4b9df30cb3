/* The steps between the levels. Nothing here depends on time, so any machine gets the same. */
#include "game/players/wz-contest.h"
#include "support/wz-test.h"

#define N_GAMES 200
#define LEAST_STEP 0.65
#define GREATEST_STEP 0.90

static void
test_step (gconstpointer data)
{
  const int level = GPOINTER_TO_INT (data);
  const WzLimits limits = { .time_ms = WZ_NO_TIME_LIMIT, .n_threads = 1 };
  const WzContest contest = { .entrants = { { .level = level, .limits = limits },
                                            { .level = level - 1, .limits = limits } },
                              .size = WZ_DEFAULT_SIZE,
                              .n_games = N_GAMES,
                              .n_jobs = g_get_num_processors (),
                              .seed = 1 };
  const WzTotals totals = wz_contest_run (&contest).totals;

  g_test_message ("level %d against %d: %.1f%%, Elo %+.0f ± %.0f", level, level - 1,
                  100 * wz_totals_score (totals), wz_totals_elo (totals),
                  wz_totals_elo_error (totals));
  g_assert_cmpfloat (wz_totals_score (totals), >=, LEAST_STEP);
  g_assert_cmpfloat (wz_totals_score (totals), <=, GREATEST_STEP);
}

/* A model of a child who has just learnt the rules, and shares nothing with the levels: it makes
 * its own longest unbroken row longer, stops a row of four, and stops a row of three every other
 * time. It sees no gaps, no blocked ends and no double threats. */
static WzPoint
child_move (const WzPosition *position, GRand *rand)
{
  const int sees = g_rand_boolean (rand) ? 4 : 5;
  WzPoint best = WZ_NO_POINT;
  double most = 0;

  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&position->board, point))
    for (int direction = 0;
         wz_board_is_free (&position->board, point) && direction < WZ_N_DIRECTIONS; direction++)
      {
        const int own = wz_board_run (&position->board, point, direction, position->to_move).length;
        const int theirs =
            wz_board_run (&position->board, point, direction, wz_stone_other (position->to_move))
                .length;
        const double wish =
            MAX (2 * own + 1, theirs >= sees ? 2 * theirs : 0) + g_rand_double (rand) / 2 +
            0.5 / (1 + wz_point_distance (point, wz_point_centre (position->board.size)));

        best = wish > most ? point : best;
        most = MAX (most, wish);
      }
  return best;
}

static void
test_child (void)
{
  g_autoptr (WzEngine) engine = wz_engine_new (wz_level_memory (WZ_MIN_LEVEL));
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_won = 0;

  for (int game = 0; game < N_GAMES; game++)
    {
      const WzPosition empty = wz_test_position (WZ_RULE_FREESTYLE, "");
      WzSearchRequest request;
      WzSearchResult result;

      wz_search_request_init (&request, &empty);
      while (!wz_position_is_over (&request.position))
        {
          request.seed = g_rand_int (rand);
          if (request.position.to_move == WZ_BLACK)
            result.move = child_move (&request.position, rand);
          else
            wz_level_search (WZ_MIN_LEVEL, engine, &request, &result);
          wz_position_apply (&request.position, wz_action_move (result.move));
        }
      n_won += request.position.outcome.result == WZ_RESULT_BLACK;
    }
  g_test_message ("the model child, moving first, beats level 1 in %d of %d games", n_won, N_GAMES);
  g_assert_cmpint (n_won, >, N_GAMES / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/ladder/child", test_child);
  for (int level = WZ_MIN_LEVEL + 1; level < WZ_MAX_LEVEL; level++)
    {
      g_autofree char *path = g_strdup_printf ("/ladder/level-%d", level);

      g_test_add_data_func (path, GINT_TO_POINTER (level), test_step);
    }
  return g_test_run ();
}
