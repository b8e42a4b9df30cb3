/* Level 10 has an hour a move here, so a test ends only if the search is really stopped. */
#include "game/players/wz-test-match.h"

static void
start (WzTestMatch *f, const char *white)
{
  wz_match_start (f->match, &(WzSetup){ .size = WZ_DEFAULT_SIZE, .players = { NULL, white } });
}

static void
test_move_now (WzTestMatch *f, gconstpointer data)
{
  start (f, "level:10");
  g_assert_cmpstr (wz_match_get_name (f->match, WZ_WHITE), ==, "Computer (level 10)");
  wz_test_match_play (f, "a1");
  wz_match_move_now (f->match);
  wz_test_match_wait (f);
  g_assert_cmpint (wz_test_match_position (f)->board.n_stones, ==, 2);
}

static void
test_undo_in_mid_thought (WzTestMatch *f, gconstpointer data)
{
  start (f, "level:10");
  for (int i = 0; i < 20; i++)
    {
      wz_test_match_play (f, "a1");
      wz_match_undo (f->match);
      g_assert_false (wz_match_is_thinking (f->match));
    }
  wz_test_match_play (f, "o15");
  wz_match_move_now (f->match);
  wz_test_match_wait (f);
  g_assert_cmpint (wz_test_match_position (f)->board.n_stones, ==, 2);
  wz_test_match_play (f, "a2");
}

/* The flag cannot fall, however long the machine takes. */
static gint64
standing_time (void)
{
  return 0;
}

static void
test_minds_its_clock (WzTestMatch *f, gconstpointer data)
{
  const WzLimits limits = { .time_ms = 2000, .n_threads = 1 };
  WzTurn turn = { wz_test_position (WZ_RULE_FREESTYLE, "h8"), { WZ_CLOCK_NONE, 0, 0 }, 0 };

  g_assert_cmpint (wz_limits_time_for (&limits, &turn), ==, 2000);
  for (turn.time.kind = WZ_CLOCK_PER_MOVE; turn.time.kind <= WZ_CLOCK_INCREMENT; turn.time.kind++)
    {
      turn.time.increment = turn.time.kind == WZ_CLOCK_INCREMENT ? 5000 : 0;
      turn.time_left = 600000;
      g_assert_cmpint (wz_limits_time_for (&limits, &turn), ==, 2000);
      turn.time_left = 1000;
      g_assert_cmpint (wz_limits_time_for (&limits, &turn), <, 800);
      turn.time_left = 100;
      g_assert_cmpint (wz_limits_time_for (&limits, &turn), ==, 0);
    }

  turn.time = (WzTimeControl){ WZ_CLOCK_INCREMENT, 600000, 5000 };
  turn.time_left = 600000;
  g_assert_cmpint (wz_limits_time_for (&WZ_DEFAULT_LIMITS, &turn), >, 20000);

  wz_match_set_time_source (f->match, standing_time);
  wz_match_start (f->match, &(WzSetup){ .size = WZ_DEFAULT_SIZE,
                                        .time = { WZ_CLOCK_SUDDEN_DEATH, 8000, 0 },
                                        .players = { NULL, "level:10" } });
  wz_test_match_play (f, "a1");
  wz_test_match_wait (f);
  g_assert_cmpint (wz_test_match_position (f)->board.n_stones, ==, 2);
}

static void
store_result (GObject *player, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

/* The second answer comes only if the pondering gives way, and the work goes on between the two. */
static void
test_pondering (void)
{
  WzComputer *computer = wz_computer_new (WZ_MAX_LEVEL, 1);
  WzTurn turn = { .position = wz_test_position (WZ_RULE_FREESTYLE, "c3 f4 e6") };

  wz_computer_set_limits (
      computer,
      (WzLimits){ .time_ms = WZ_NO_TIME_LIMIT, .nodes = 100, .n_threads = 1, .ponders = TRUE });
  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GAsyncResult) result = NULL;
      WzAction action;
      clock_t answered;

      wz_player_ask (WZ_PLAYER (computer), &turn, NULL, store_result, &result);
      while (result == NULL)
        g_main_context_iteration (NULL, TRUE);
      g_assert_true (wz_player_ask_finish (WZ_PLAYER (computer), result, &action, NULL));
      g_assert_true (wz_position_check (&turn.position, action, NULL));
      answered = clock ();
      for (int naps = 0; clock () - answered < CLOCKS_PER_SEC / 20; naps++)
        {
          g_assert_cmpint (naps, <, 200);
          g_usleep (G_USEC_PER_SEC / 20);
        }
    }
  g_object_unref (computer);
}

static void
test_whole_games (WzTestMatch *f, gconstpointer data)
{
  for (WzOpening opening = 0; opening < WZ_N_OPENINGS; opening++)
    {
      wz_match_start (
          f->match,
          &(WzSetup){ .size = 11,
                      .rule = opening >= WZ_OPENING_RIF ? WZ_RULE_RENJU : opening % WZ_N_RULES,
                      .opening = opening,
                      .players = { "level:1", "level:3" } });
      wz_test_match_wait (f);
      g_assert_no_error (f->failure);
      g_assert_true (wz_position_is_over (wz_test_match_position (f)));
    }
}

static void
test_unknown_ids (WzTestMatch *f, gconstpointer data)
{
  g_autofree char *program = g_test_build_filename (G_TEST_BUILT, "pbrain-wuzi", NULL);
  g_autofree char *by_path = wz_player_id_for_engine (program);
  const char *const ids[] = { "level:0", "level:11", "level:", "level:3x",
                              "engine:", program,    by_path };

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_clear_error (&f->failure);
      start (f, ids[i]);
      g_assert_error (f->failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
      g_assert_null (wz_match_get_computer (f->match, WZ_WHITE));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_random_set_seed (1);
  WZ_TEST_ADD_MATCH ("/computer/move-now", NULL, test_move_now);
  WZ_TEST_ADD_MATCH ("/computer/undo-in-mid-thought", NULL, test_undo_in_mid_thought);
  WZ_TEST_ADD_MATCH ("/computer/minds-its-clock", NULL, test_minds_its_clock);
  WZ_TEST_ADD_MATCH ("/computer/whole-games", NULL, test_whole_games);
  WZ_TEST_ADD_MATCH ("/computer/unknown-ids", NULL, test_unknown_ids);
  g_test_add_func ("/computer/pondering", test_pondering);
  return g_test_run ();
}
