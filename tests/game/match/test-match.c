#include "game/helpers.h"

#define SECOND ((gint64) 1000)

/* A computer that answers when the test tells it to. */
G_DECLARE_FINAL_TYPE (Puppet, puppet, TEST, PUPPET, GObject)

struct _Puppet
{
  GObject parent_instance;
};

static GQueue questions;
static gint64 fake_time;

static void
puppet_ask (WzPlayer *self,
            const WzTurn *turn,
            GCancellable *cancellable,
            GAsyncReadyCallback callback,
            gpointer user_data)
{
  GTask *task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_check_cancellable (task, FALSE);
  g_queue_push_tail (&questions, task);
}

static void
player_init (WzPlayerInterface *iface)
{
  iface->ask = puppet_ask;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (Puppet,
                               puppet,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (WZ_TYPE_PLAYER, player_init))

static void
puppet_class_init (PuppetClass *klass)
{
}

static void
puppet_init (Puppet *self)
{
}

static WzPlayer *
make_puppet (const char *id, gpointer data, GError **error)
{
  return g_object_new (puppet_get_type (), NULL);
}

/* Answers every question, the withdrawn ones too. */
static void
reply (const char *point)
{
  const WzAction action = wz_action_move (wz_test_point (point));

  for (GTask *task; (task = g_queue_pop_head (&questions)) != NULL; g_object_unref (task))
    g_task_return_pointer (task, g_memdup2 (&action, sizeof action), g_free);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static gint64
now (void)
{
  return fake_time;
}

static void
wait_seconds (WzMatch *match, int seconds)
{
  fake_time += (gint64) seconds * G_USEC_PER_SEC;
  wz_match_tick (match);
}

static WzMatch *
start (WzSetup setup, const char *clock)
{
  WzMatch *match = wz_match_new ();

  setup.size = WZ_DEFAULT_SIZE;
  g_assert_true (wz_time_control_parse (clock, &setup.time));
  wz_match_set_factory (match, make_puppet, NULL, NULL);
  wz_match_set_time_source (match, now);
  wz_match_start (match, &setup);
  return match;
}

static const WzPosition *
position_of (WzMatch *match)
{
  return wz_game_get_position (wz_match_get_game (match));
}

static void
assert_times (WzMatch *match, int black, int white)
{
  g_assert_cmpint (wz_match_get_time_left (match, WZ_BLACK), ==, black * SECOND);
  g_assert_cmpint (wz_match_get_time_left (match, WZ_WHITE), ==, white * SECOND);
}

static void
count_call (int *count)
{
  ++*count;
}

static void
test_undo_over_replies (void)
{
  g_autoptr (WzMatch) match = start ((WzSetup){ .players = { NULL, "puppet" } }, "none");

  play (match, "h8");
  g_assert_false (wz_match_play (match, wz_action_move (wz_test_point ("a1")), NULL));
  reply ("a1");
  play (match, "i8");
  wz_match_undo (match);
  g_assert_false (wz_match_is_thinking (match));
  reply ("o15");
  assert_moves (match, "h8 a1");
  wz_match_undo (match);
  assert_moves (match, "");
  wz_match_redo (match);
  assert_moves (match, "h8 a1");
  wz_match_redo (match);
  reply ("a2");
  play (match, "j8");
  reply ("a3");
  play (match, "k8");
  reply ("a4");
  play (match, "l8");
  g_assert_true (g_queue_is_empty (&questions));
  wz_match_undo (match);
  assert_moves (match, "h8 a1 i8 a2 j8 a3 k8 a4");
}

static void
test_set_up_for_computer (void)
{
  g_autoptr (WzMatch) match = start ((WzSetup){ .players = { NULL, "puppet" } }, "none");
  WzGame *game = wz_match_get_game (match);

  wz_game_set_value (game, WZ_ROOT, "PL", "W");
  reply ("a1");
  wz_match_undo (match);
  assert_moves (match, "");
  wz_match_undo (match);
  g_assert_cmpint (wz_game_get_position (game)->to_move, ==, WZ_BLACK);
}

static void
test_names_are_fit_to_show (void)
{
  g_autoptr (WzMatch) match = wz_match_new ();
  g_autofree char *endless = g_strnfill (1000000, 'x');

  wz_game_set_value (wz_match_get_game (match), WZ_ROOT, "PB", "Li\nMing\u2028Jr");
  wz_game_set_value (wz_match_get_game (match), WZ_ROOT, "PW", endless);
  g_assert_cmpstr (wz_match_get_name (match, WZ_BLACK), ==, "Li Ming Jr");
  g_assert_cmpint (g_utf8_strlen (wz_match_get_name (match, WZ_WHITE), -1), ==, 201);
  g_assert_cmpstr (wz_game_get_side_value (wz_match_get_game (match), WZ_WHITE, "PB", "PW"), ==,
                   endless);
}

static void
test_problem_is_untimed (void)
{
  g_autoptr (WzMatch) match = wz_match_new ();

  wz_match_start (match, &(WzSetup){ .size = 15, .time = { WZ_CLOCK_SUDDEN_DEATH, 60000, 0 } });
  g_assert_true (wz_match_is_on_the_clock (match));
  wz_game_set_value (wz_match_get_game (match), WZ_ROOT, "AB", "aa");
  g_assert_false (wz_match_is_on_the_clock (match));
  play (match, "h8");
  g_assert_true (wz_match_is_on_the_clock (match));
}

static void
test_won_after_stepping_back (void)
{
  g_autoptr (WzMatch) match = start ((WzSetup){ 0 }, "none");
  WzGame *game = wz_match_get_game (match);

  play (match, "h8 a1");
  wz_game_step (game, -1);
  play (match, "h9 i8 i9 j8 j9 k8 k9 l8");
  g_assert_cmpfloat (wz_match_get_score (match, WZ_BLACK), ==, 1);

  /* A variation of the finished game changes nothing. */
  wz_game_step (game, -1);
  play (match, "a2 l9");
  g_assert_cmpint (position_of (match)->outcome.result, ==, WZ_RESULT_WHITE);
  g_assert_cmpfloat (wz_match_get_score (match, WZ_BLACK), ==, 1);
}

static void
test_late_and_illegal_answers (void)
{
  g_autoptr (WzMatch) match = start ((WzSetup){ .players = { "puppet" } }, "none");
  int n_failures = 0;

  g_signal_connect_swapped (match, "failed", G_CALLBACK (count_call), &n_failures);
  reply ("h8");
  g_assert_false (wz_match_can_undo (match));
  play (match, "h9");
  reply ("h8");
  g_assert_cmpint (n_failures, ==, 1);
  g_assert_true (wz_match_is_paused (match));
  assert_moves (match, "h8 h9");

  wz_match_move_now (match);
  g_assert_true (wz_match_is_thinking (match));
  wz_match_start (match, &(WzSetup){ .size = 15 });
  reply ("c3");
  assert_moves (match, "");
}

static void
test_fouls (void)
{
  g_autoptr (WzMatch) match = start ((WzSetup){ .rule = WZ_RULE_RENJU }, "none");
  g_autoptr (GError) error = NULL;

  play (match, "g8 a1 i8 a3 h7 a5 h9 a7");
  wz_match_play (match, wz_action_move (wz_test_point ("h8")), &error);
  g_assert_error (error, WZ_RULES_ERROR, WZ_RULES_ERROR_FORBIDDEN);
  wz_match_set_fouls_lose (match, TRUE);
  play (match, "h8");
  reopen (match);
  g_assert_cmpint (position_of (match)->outcome.result, ==, WZ_RESULT_WHITE);
  g_assert_cmpint (position_of (match)->outcome.end, ==, WZ_END_FORBIDDEN);
}

static void
test_increment (void)
{
  g_autoptr (WzMatch) match = start ((WzSetup){ 0 }, "100+5");
  int n_warnings = 0;

  g_signal_connect_swapped (match, "low-time", G_CALLBACK (count_call), &n_warnings);
  wait_seconds (match, 500);
  play (match, "h8");
  wait_seconds (match, 20);
  play (match, "h9");
  wait_seconds (match, 7);
  assert_times (match, 98, 85);
  wz_match_set_paused (match, TRUE);
  wait_seconds (match, 500);
  reopen (match);
  wait_seconds (match, 500);
  assert_times (match, 98, 85);
  wz_match_undo (match);
  assert_times (match, 105, 100);
  wz_match_set_paused (match, FALSE);

  /* Looking back does not stop the clock. */
  wz_game_step (wz_match_get_game (match), -1);
  wait_seconds (match, 80);
  wait_seconds (match, 19);
  g_assert_cmpint (n_warnings, ==, 1);
  wait_seconds (match, 1);
  assert_moves (match, "h8");
  g_assert_cmpint (position_of (match)->outcome.result, ==, WZ_RESULT_BLACK);
  g_assert_cmpint (position_of (match)->outcome.end, ==, WZ_END_TIME);
  wz_match_undo (match);
  assert_times (match, 105, 100);
}

static void
test_other_clocks (void)
{
  g_autoptr (WzMatch) per_move = start ((WzSetup){ 0 }, "30/move");
  g_autoptr (WzMatch) sudden = NULL;

  play (per_move, "h8");
  wait_seconds (per_move, 29);
  play (per_move, "h9");
  assert_times (per_move, 30, 30);
  fake_time += (gint64) 30 * G_USEC_PER_SEC;
  g_assert_false (wz_match_play (per_move, wz_action_move (0), NULL));
  g_assert_cmpint (position_of (per_move)->outcome.result, ==, WZ_RESULT_WHITE);

  sudden = start ((WzSetup){ 0 }, "60");
  play (sudden, "h8");
  wait_seconds (sudden, 29);
  play (sudden, "h9");
  assert_times (sudden, 60, 31);
}

static void
test_swap_follows_people (void)
{
  g_autoptr (WzMatch) match =
      start ((WzSetup){ .opening = WZ_OPENING_SWAP2, .names = { "Ann", "Bo" } }, "100+5");
  g_autofree char *text = NULL;

  play (match, "h8");
  wait_seconds (match, 10);
  play (match, "h9 j8");
  wait_seconds (match, 30);
  g_assert_true (wz_match_play (match, (WzAction){ .kind = WZ_ACTION_SWAP }, NULL));
  g_assert_cmpstr (wz_match_get_name (match, WZ_BLACK), ==, "Bo");
  assert_times (match, 75, 95);
  text = to_sgf (match);
  wz_assert_contains (text, "PB[Bo]");

  /* Before the swap, and in a branch without it, Ann has Black. */
  wz_game_step (wz_match_get_game (match), -1);
  g_assert_cmpstr (wz_match_get_name (match, WZ_BLACK), ==, "Ann");
  g_assert_true (wz_match_play (match, (WzAction){ .kind = WZ_ACTION_KEEP }, NULL));
  g_assert_cmpstr (wz_match_get_name (match, WZ_BLACK), ==, "Ann");

  load_sgf (match, text);
  assert_times (match, 75, 95);
  wz_match_undo (match);
  g_assert_cmpstr (wz_record_get_player (wz_game_get_record (wz_match_get_game (match)), WZ_BLACK),
                   ==, "Ann");
  assert_times (match, 95, 100);
}

static void
assert_same_step (const WzPosition *a, const WzPosition *b)
{
  g_assert_cmpmem (&a->board, sizeof a->board, &b->board, sizeof b->board);
  g_assert_cmpmem (a->offers, a->n_offers * sizeof *a->offers, b->offers,
                   b->n_offers * sizeof *b->offers);
  g_assert_cmpint (a->step, ==, b->step);
  g_assert_cmpint (a->swapped, ==, b->swapped);
  g_assert_cmpint (a->n_declared, ==, b->n_declared);
}

static void
test_every_step_is_kept (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int round = 0; round < 8 * WZ_N_OPENINGS; round++)
    {
      g_autoptr (WzMatch) match =
          start ((WzSetup){ .rule = WZ_RULE_RENJU, .opening = round % WZ_N_OPENINGS }, "none");

      while (wz_position_step (position_of (match))->kind != WZ_STEP_PLAY)
        {
          const WzAction action = { g_rand_int_range (random, 0, WZ_ACTION_RESIGN),
                                    wz_point (g_rand_int_range (random, 3, 12),
                                              g_rand_int_range (random, 3, 12)),
                                    g_rand_int_range (random, 1, 9) };
          const WzPosition before = *position_of (match);
          WzPosition after;

          if (!wz_match_play (match, action, NULL))
            continue;
          after = *position_of (match);
          reopen (match);
          assert_same_step (position_of (match), &after);
          wz_match_undo (match);
          assert_same_step (position_of (match), &before);
          wz_match_redo (match);
          assert_same_step (position_of (match), &after);
        }
    }
}

static void
test_series (void)
{
  g_autoptr (WzMatch) match = start ((WzSetup){ .names = { "Ann", "Bo" } }, "none");

  play (match, "h8");
  wz_match_resign (match, NULL);
  wz_match_rematch (match);
  g_assert_cmpstr (wz_match_get_name (match, WZ_WHITE), ==, "Ann");
  g_assert_true (wz_match_agree_draw (match, NULL));
  g_assert_cmpfloat (wz_match_get_score (match, WZ_WHITE), ==, 1.5);
  g_assert_cmpfloat (wz_match_get_score (match, WZ_BLACK), ==, 0.5);
  wz_match_undo (match);
  g_assert_cmpfloat (wz_match_get_score (match, WZ_WHITE), ==, 1);
  wz_match_start (match, &(WzSetup){ .size = 15, .players = { NULL, "puppet" } });
  g_assert_false (wz_match_has_score (match));
  g_assert_false (wz_match_agree_draw (match, NULL));
}

static void
test_looking_back (void)
{
  g_autoptr (WzMatch) match = start ((WzSetup){ .players = { NULL, "puppet" } }, "100");

  play (match, "h8");
  wz_game_step (wz_match_get_game (match), -1);
  wait_seconds (match, 10);
  reply ("a1");
  wait_seconds (match, 5);
  assert_moves (match, "");
  assert_times (match, 95, 90);
  g_assert_cmpint (wz_match_get_live_position (match)->n_moves, ==, 2);
  wz_match_show_live (match);
  assert_moves (match, "h8 a1");
  wz_match_undo (match);
  assert_moves (match, "");
  g_assert_true (wz_match_shows_live (match));
}

static WzAction
move_at (const char *point)
{
  return wz_action_move (wz_test_point (point));
}

static void
test_person_elsewhere (void)
{
  g_autoptr (WzMatch) match = start ((WzSetup){ 0 }, "none");
  g_autoptr (WzPerson) person = wz_person_new (WZ_PLAYER_ELSEWHERE);
  WzPlayer *guest = WZ_PLAYER (person);

  wz_match_seat_person (match, 1, person);
  g_assert_false (wz_match_play_by (match, guest, move_at ("a1"), NULL));
  play (match, "h8");
  g_assert_false (wz_match_play (match, move_at ("a1"), NULL));
  g_assert_false (wz_match_can_undo (match));
  wz_game_step (wz_match_get_game (match), -1);
  g_assert_true (wz_match_play_by (match, guest, move_at ("a1"), NULL));
  g_assert_false (wz_match_play (match, move_at ("c3"), NULL));
  g_assert_true (wz_match_resign_by (match, guest, NULL));
  assert_moves (match, "h8 a1");
  g_assert_cmpint (position_of (match)->outcome.result, ==, WZ_RESULT_BLACK);

  g_assert_true (wz_match_offer (match, guest, WZ_OFFER_REMATCH, NULL));
  g_assert_true (wz_match_offer (match, wz_match_get_person (match), WZ_OFFER_REMATCH, NULL));
  g_assert_true (wz_match_get_player (match, WZ_BLACK) == guest);
  g_assert_cmpfloat (wz_match_get_score (match, WZ_WHITE), ==, 1);
}

static void
test_offers (void)
{
  g_autoptr (WzMatch) match = start ((WzSetup){ 0 }, "none");
  WzPlayer *black = wz_match_get_player (match, WZ_BLACK);
  WzPlayer *white = wz_match_get_player (match, WZ_WHITE);

  g_assert_false (wz_match_offer (match, black, WZ_OFFER_TAKE_BACK, NULL));
  g_assert_false (wz_match_offer (match, black, WZ_OFFER_REMATCH, NULL));
  play (match, "h8 a1 i8 a2");
  g_assert_true (wz_match_offer (match, black, WZ_OFFER_TAKE_BACK, NULL));
  g_assert_false (wz_match_answer (match, black, TRUE, NULL));
  g_assert_true (wz_match_answer (match, white, TRUE, NULL));
  assert_moves (match, "h8 a1");

  g_assert_true (wz_match_offer (match, black, WZ_OFFER_DRAW, NULL));
  play (match, "i8");
  g_assert_cmpint (wz_match_get_offer (match, NULL), ==, WZ_OFFER_DRAW);
  play (match, "a2");
  g_assert_false (wz_match_answer (match, white, TRUE, NULL));
  g_assert_true (wz_match_offer (match, white, WZ_OFFER_DRAW, NULL));
  g_assert_true (wz_match_answer (match, black, TRUE, NULL));
  g_assert_cmpint (position_of (match)->outcome.end, ==, WZ_END_AGREEMENT);
}

static void
test_clock_from_outside (void)
{
  g_autoptr (WzMatch) match = start ((WzSetup){ 0 }, "100");

  wz_match_set_judges_time (match, FALSE);
  play (match, "h8");
  wait_seconds (match, 30);
  wz_match_set_time_left_of (match, wz_match_get_player (match, WZ_WHITE), 20 * SECOND);
  wait_seconds (match, 5);
  assert_times (match, 100, 15);
  wait_seconds (match, 50);
  assert_times (match, 100, 0);
  g_assert_true (wz_match_is_going (match));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match/undo-over-replies", test_undo_over_replies);
  g_test_add_func ("/match/set-up-for-computer", test_set_up_for_computer);
  g_test_add_func ("/match/names-are-fit-to-show", test_names_are_fit_to_show);
  g_test_add_func ("/match/problem-is-untimed", test_problem_is_untimed);
  g_test_add_func ("/match/won-after-stepping-back", test_won_after_stepping_back);
  g_test_add_func ("/match/late-and-illegal-answers", test_late_and_illegal_answers);
  g_test_add_func ("/match/fouls", test_fouls);
  g_test_add_func ("/match/increment", test_increment);
  g_test_add_func ("/match/other-clocks", test_other_clocks);
  g_test_add_func ("/match/swap", test_swap_follows_people);
  g_test_add_func ("/match/every-step", test_every_step_is_kept);
  g_test_add_func ("/match/series", test_series);
  g_test_add_func ("/match/looking-back", test_looking_back);
  g_test_add_func ("/match/elsewhere", test_person_elsewhere);
  g_test_add_func ("/match/offers", test_offers);
  g_test_add_func ("/match/clock-from-outside", test_clock_from_outside);
  return run_tests ();
}
