/* A workspace that plays a friend elsewhere: as the host, as a guest and as a watcher. */
#include "game/my-games/wz-kept-list.h"
#include "workspace/features/wz-keeping.h"
#include "workspace/meeting/wz-meeting.h"
#include "workspace/wz-workspace-test.h"
#include "wz-net-test.h"

static WzGuest *
guest_of (WzWorkspace *workspace)
{
  return wz_meeting_get_guest (wz_workspace_get_meeting (workspace));
}

static void
run_with (WzWorkspace *workspace, const char *command, const char *text)
{
  g_action_group_activate_action (wz_workspace_get_actions (workspace), command,
                                  g_variant_new_string (text));
}

/* The workspace has the inviting chair. */
static WzGuest *
invite (WzWorkspace *workspace)
{
  WzGuest *friend;

  wz_workspace_run (workspace, "start-inviting");
  wz_test_guest_wait (guest_of (workspace));
  friend = wz_guest_new_joining (wz_guest_get_url (guest_of (workspace)),
                                 &wz_guest_get_addressee (guest_of (workspace))->invitation, "Bo");
  wz_test_pair_settle (&(WzTestPair){ { guest_of (workspace), friend } });
  return friend;
}

static const WzState *
settle (WzWorkspace *workspace, WzGuest *friend)
{
  wz_test_wait_until (guest_of (workspace) != NULL);
  return wz_test_pair_settle (&(WzTestPair){ { guest_of (workspace), friend } });
}

static void
play (WzWorkspace *workspace, WzGuest *friend, const char *points)
{
  g_autoptr (GArray) all = wz_test_points (points);

  for (guint i = 0; i < all->len; i++)
    {
      const WzPoint point = g_array_index (all, WzPoint, i);

      settle (workspace, friend);
      if (wz_guest_is_my_turn (friend))
        g_assert_true (wz_guest_act (friend, wz_action_move (point), NULL));
      else
        wz_workspace_choose (workspace, point, FALSE);
    }
  settle (workspace, friend);
}

static GArray *
list_kept (WzWorkspace *workspace)
{
  g_autoptr (WzKeptList) list = wz_kept_list_new (wz_workspace_get_my_games (workspace));

  g_assert_true (wz_kept_list_search (list, &(WzKeptFilter){ 0 }, NULL));
  return wz_kept_list_dup_ids (list);
}

static guint
count_kept (WzWorkspace *workspace)
{
  g_autoptr (GArray) ids = list_kept (workspace);

  return ids->len;
}

static void
assert_newest_kept (WzWorkspace *workspace, const char *moves, WzResult result)
{
  g_autoptr (GArray) ids = list_kept (workspace);
  g_autoptr (WzGame) game = wz_game_new ();
  g_autofree char *kept = NULL;
  WzRecord *record = wz_my_games_load (wz_workspace_get_my_games (workspace),
                                       g_array_index (ids, gint64, 0), NULL, NULL);

  kept = wz_test_moves (record, wz_record_line_end (record, WZ_ROOT));
  g_assert_cmpstr (kept, ==, moves);
  wz_game_load (game, record, FALSE);
  g_assert_cmpint (wz_game_get_main_outcome (game).result, ==, result);
}

static void
assert_not_listening (GUri *url)
{
  g_autoptr (WzGuest) guest = wz_guest_new_inviting (url, WZ_TEST_TERMS (), NULL);

  wz_test_wait_until (wz_guest_get_status (guest) != WZ_GUEST_CONNECTING);
  g_assert_error (wz_guest_get_error (guest), G_IO_ERROR, G_IO_ERROR_HOST_UNREACHABLE);
}

static void
assert_notice (WzWorkspace *workspace, const char *part)
{
  GListModel *notices = wz_workspace_get_notices (workspace);
  g_autoptr (WzNotice) notice = NULL;

  wz_test_wait_until (guest_of (workspace) == NULL);
  notice = g_list_model_get_item (notices, g_list_model_get_n_items (notices) - 1);
  wz_assert_contains (notice->text, part);
}

static void
test_whole_game (WzWorkspace *workspace)
{
  const guint n_kept = count_kept (workspace);
  g_autoptr (WzGuest) friend = invite (workspace);
  g_autofree char *sgf = NULL;

  play (workspace, friend, "h8 a1 o15 a2");
  wz_workspace_run (workspace, "undo");
  settle (workspace, friend);
  g_assert_cmpstr (wz_workspace_test_moves (workspace), ==, "h8 a1 o15 a2");
  g_assert_true (wz_guest_answer (friend, TRUE, NULL));
  play (workspace, friend, "i8 a2");
  g_assert_true (wz_guest_offer (friend, WZ_OFFER_DRAW, NULL));
  settle (workspace, friend);
  g_assert_cmpstr (wz_workspace_test_prompt (workspace), ==, "Bo offers a draw");
  wz_workspace_run (workspace, "answer(false)");
  play (workspace, friend, "j8 a3 k8 a4 l8");
  assert_newest_kept (workspace, "h8 a1 i8 a2 j8 a3 k8 a4 l8", WZ_RESULT_BLACK);
  g_assert_true (wz_workspace_can_run (workspace, "review"));
  sgf = wz_workspace_test_dump (workspace);
  wz_assert_contains (sgf, "PW[Bo]");
  g_assert_null (strstr (sgf, wz_guest_get_addressee (guest_of (workspace))->seat.text));
  g_assert_null (strstr (sgf, wz_guest_get_addressee (friend)->watching.text));

  wz_workspace_run (workspace, "rematch");
  settle (workspace, friend);
  g_assert_true (wz_guest_answer (friend, TRUE, NULL));
  play (workspace, friend, "g7");
  wz_workspace_run (workspace, "resign");
  settle (workspace, friend);
  assert_newest_kept (workspace, "g7", WZ_RESULT_BLACK);
  g_assert_cmpuint (count_kept (workspace), ==, n_kept + 2);

  g_assert_true (wz_workspace_test_offers (workspace, "leave-friend"));
  wz_workspace_run (workspace, "leave-friend");
  assert_not_listening (wz_guest_get_url (friend));
}

static void
test_stops_listening (WzWorkspace *workspace)
{
  g_autoptr (WzGuest) friend = invite (workspace);
  g_autoptr (GUri) url = g_uri_ref (wz_guest_get_url (friend));

  g_settings_set_int (wz_settings_get ("network"), "linger", 0);
  play (workspace, friend, "h8");
  g_assert_true (wz_guest_resign (friend, NULL));
  settle (workspace, friend);
  g_clear_object (&friend);
  wz_test_wait_until (guest_of (workspace) == NULL);
  assert_not_listening (url);
  g_assert_true (wz_match_has_result (wz_workspace_get_match (workspace)));
}

static void
test_coach (WzWorkspace *workspace)
{
  g_autoptr (WzGuest) friend = invite (workspace);

  play (workspace, friend, "h8 a1");
  g_assert_false (wz_workspace_may_help (workspace) || wz_workspace_can_run (workspace, "hint"));
  wz_workspace_run (workspace, "allow-coach");
  settle (workspace, friend);
  g_assert_false (wz_workspace_may_help (workspace));
  wz_guest_agree_to_coach (friend, TRUE, NULL);
  wz_test_wait_until (wz_workspace_can_run (workspace, "hint"));
  wz_guest_agree_to_coach (friend, FALSE, NULL);
  wz_test_wait_until (!wz_workspace_may_help (workspace));
  wz_guest_agree_to_coach (friend, TRUE, NULL);
  wz_test_wait_until (wz_workspace_test_offers (workspace, "answer-coach(true)"));
  wz_workspace_run (workspace, "answer-coach(true)");
  wz_test_wait_until (wz_workspace_may_help (workspace));
  wz_workspace_run (workspace, "leave-friend");
}

static void
test_coming_back (WzWorkspace *workspace)
{
  const guint n_kept = count_kept (workspace);
  g_autoptr (WzGuest) friend = invite (workspace);
  gint64 id;

  play (workspace, friend, "h8 a1 i8");
  wz_workspace_run (workspace, "leave-friend");
  wz_workspace_run (workspace, "return-to-friend");
  play (workspace, friend, "a2 j8");

  id = wz_keeper_get_id (wz_workspace_get_keeper (workspace));
  wz_workspace_run (workspace, "start-game");
  assert_not_listening (wz_guest_get_url (friend));
  g_action_group_activate_action (wz_workspace_get_actions (workspace), "open-kept",
                                  g_variant_new_int64 (id));
  play (workspace, friend, "a3");
  g_assert_true (wz_guest_offer (friend, WZ_OFFER_TAKE_BACK, NULL));
  settle (workspace, friend);
  wz_workspace_run (workspace, "answer(true)");
  settle (workspace, friend);
  wz_workspace_run (workspace, "undo");
  settle (workspace, friend);
  g_assert_true (wz_guest_answer (friend, TRUE, NULL));
  play (workspace, friend, "g8");
  g_assert_cmpstr (wz_workspace_test_moves (workspace), ==, "h8 a1 i8 a2 g8");
  assert_newest_kept (workspace, "h8 a1 i8 a2 g8", WZ_RESULT_NONE);
  g_assert_cmpuint (count_kept (workspace), ==, n_kept + 1);
  wz_workspace_run (workspace, "leave-friend");
}

/* A workspace that is disposed of without adjourning leaves what a killed program does. */
static void
test_interrupted (WzWorkspace *workspace)
{
  const guint n_kept = count_kept (workspace);
  WzWorkspace *first = wz_workspace_new ();
  g_autoptr (WzGuest) friend = NULL;
  gint64 left;

  g_settings_set_string (wz_settings_get (NULL), "clock", "600");
  friend = invite (first);
  play (first, friend, "h8 a1 i8");
  left = settle (first, friend)->chairs[0].time;
  g_assert_false (wz_meeting_was_interrupted ());
  g_object_run_dispose (G_OBJECT (first));
  g_object_unref (first);
  g_assert_true (wz_meeting_was_interrupted ());
  wz_meeting_resume (wz_workspace_get_meeting (workspace));
  settle (workspace, friend);
  g_assert_cmpint (wz_match_get_time_left (wz_workspace_get_match (workspace), WZ_BLACK), ==, left);
  play (workspace, friend, "a2");
  g_assert_cmpstr (wz_workspace_test_moves (workspace), ==, "h8 a1 i8 a2");
  g_assert_cmpuint (count_kept (workspace), ==, n_kept + 1);
  wz_workspace_run (workspace, "leave-friend");
}

/* The game ends while the workspace is away, and the link is then opened twice more. */
static void
test_joining (WzWorkspace *workspace)
{
  const guint n_kept = count_kept (workspace);
  g_auto (WzTestHost) club = { 0 };
  g_autoptr (WzGuest) friend = NULL;
  g_autofree char *link = NULL;

  wz_test_host_start (&club, WZ_CLUB_OPTIONS);
  friend = wz_guest_new_inviting (club.url, WZ_TEST_TERMS (), "Ann");
  wz_test_guest_wait (friend);
  link = wz_link_format (club.url, &wz_guest_get_addressee (friend)->invitation);
  run_with (workspace, "join-link", link);
  play (workspace, friend, "h8 a1 i8 a2 j8 a3 k8 a4");
  wz_workspace_run (workspace, "start-game");
  g_assert_true (wz_guest_act (friend, wz_action_move (wz_test_point ("l8")), NULL));
  wz_test_guest_wait (friend);
  for (int i = 0; i < 2; i++)
    {
      wz_test_wait_until (!wz_guest_get_state (friend)->chairs[WZ_CHAIR_INVITED].present);
      run_with (workspace, "join-link", link);
      settle (workspace, friend);
      assert_newest_kept (workspace, "h8 a1 i8 a2 j8 a3 k8 a4 l8", WZ_RESULT_BLACK);
      g_assert_cmpuint (count_kept (workspace), ==, n_kept + 1);
      wz_workspace_run (workspace, "start-game");
    }
}

static void
test_watching (WzWorkspace *workspace)
{
  const guint n_kept = count_kept (workspace);
  g_auto (WzTestHost) club = { 0 };
  g_auto (WzTestPair) pair = { 0 };
  g_autofree char *link = NULL;

  wz_test_host_start (&club, WZ_CLUB_OPTIONS);
  pair = wz_test_pair (club.url, WZ_TEST_TERMS ());
  wz_test_pair_play (&pair, "h8 a1");
  link = wz_link_format (club.url, &wz_guest_get_addressee (pair.guests[0])->watching);
  run_with (workspace, "join-link", link);
  wz_test_guest_wait (guest_of (workspace));
  wz_assert_contains (wz_workspace_test_prompt (workspace), "You are watching");
  wz_workspace_test_click (workspace, "g7");
  for (const char *const *command =
           (const char *const[]){ "undo", "resign", "draw", "rematch", "say", NULL };
       *command != NULL; command++)
    g_assert_false (wz_workspace_can_run (workspace, *command));
  wz_test_pair_play (&pair, "i8");
  wz_test_wait_until (g_str_equal (wz_workspace_test_moves (workspace), "h8 a1 i8"));
  g_assert_cmpuint (count_kept (workspace), ==, n_kept);
}

static void
test_on_a_server (WzWorkspace *workspace)
{
  g_auto (WzTestHost) club = { 0 };
  g_autoptr (WzGuest) friend = NULL;
  g_autofree char *address = NULL;

  wz_test_host_start (&club, WZ_CLUB_OPTIONS);
  address = g_strdup_printf (" 127.0.0.1:%d", g_uri_get_port (club.url));
  g_settings_set_boolean (wz_settings_get ("network"), "use-server", TRUE);
  g_settings_set_string (wz_settings_get ("network"), "server", address);
  g_settings_set_string (wz_settings_get (NULL), "colour", "white");
  friend = invite (workspace);
  g_assert_false (wz_meeting_is_hosted_here (wz_workspace_get_meeting (workspace)));
  g_assert_true (wz_guest_is_my_turn (friend));
  play (workspace, friend, "h8 a1");

  g_clear_object (&club.host);
  wz_test_wait_until (strstr (wz_workspace_test_prompt (workspace), "connection was lost") != NULL);
  wz_test_host_start (&club, WZ_CLUB_OPTIONS);
  play (workspace, friend, "i8");

  /* What fails to start leaves the game on the board. */
  g_clear_object (&club.host);
  wz_workspace_run (workspace, "start-inviting");
  assert_notice (workspace, "No Wuzi answers at 127.0.0.1");
  run_with (workspace, "join-link", address);
  assert_notice (workspace, "The link is not complete");
  g_assert_cmpstr (wz_workspace_test_moves (workspace), ==, "h8 a1 i8");
}

static void
act_as_friend (WzGuest *friend, GRand *random)
{
  const int dice = g_rand_int_range (random, 0, 20);

  if (dice == 0)
    wz_guest_offer (friend, g_rand_int_range (random, WZ_OFFER_DRAW, WZ_OFFER_REMATCH + 1), NULL);
  else if (dice == 1)
    wz_guest_agree_to_coach (friend, g_rand_boolean (random), NULL);
  else if (!wz_guest_answer (friend, dice > 8, NULL) && wz_guest_is_my_turn (friend))
    wz_guest_act (friend, wz_test_random_action (&wz_guest_get_state (friend)->position, random),
                  NULL);
}

static void
act_in_workspace (WzWorkspace *workspace, GRand *random)
{
  const GPtrArray *commands = wz_features_list_commands ();
  const WzCommand *command = commands->pdata[g_rand_int_range (random, 0, (int) commands->len)];
  const WzPrompt *prompt = wz_workspace_get_prompt (workspace);
  const int dice = g_rand_int_range (random, 0, 10);

  if (dice < 2)
    wz_workspace_choose (
        workspace, wz_point (g_rand_int_range (random, 4, 11), g_rand_int_range (random, 4, 11)),
        FALSE);
  else if (dice == 2 && prompt->n_buttons > 0)
    wz_workspace_run (workspace,
                      prompt->buttons[g_rand_int_range (random, 0, prompt->n_buttons)].command);
  else if (command->name != NULL && command->parameter == NULL &&
           !g_strv_contains ((const char *const[]){ "start-inviting", "free-seat", NULL },
                             command->name) &&
           g_action_group_has_action (wz_workspace_get_actions (workspace), command->name))
    wz_workspace_run (workspace, command->name);
}

/* Whatever is done on either side, the workspace has the host's game and no other. */
static void
test_random (WzWorkspace *workspace)
{
  const char *asked = g_getenv ("WUZI_RANDOM_ROUNDS");
  const int n_rounds = asked != NULL ? (int) g_ascii_strtoll (asked, NULL, 10) : WZ_N_OPENINGS;
  g_autoptr (GRand) random = g_rand_new_with_seed (17);
  WzMatch *match = wz_workspace_get_match (workspace);

  for (int round = 0; round < n_rounds; round++)
    {
      g_autoptr (WzGuest) friend = NULL;

      g_settings_set_string (wz_settings_get (NULL), "opening",
                             wz_opening_id (round % WZ_N_OPENINGS));
      friend = invite (workspace);
      for (int step = 0; step < 100 && guest_of (workspace) != NULL; step++)
        {
          const WzState *state = settle (workspace, friend);
          const WzRecord *record = wz_game_get_record (wz_workspace_get_game (workspace));
          const WzPosition *live = wz_match_get_live_position (match);

          g_assert_cmpmem (live->board.cells, WZ_N_POINTS, state->position.board.cells,
                           WZ_N_POINTS);
          g_assert_cmpint (live->step, ==, state->position.step);
          g_assert_cmpint (live->outcome.result, ==, state->position.outcome.result);
          g_assert_false (wz_record_has_branches (record));
          g_assert_true (!wz_workspace_may_help (workspace) || wz_position_is_over (live) ||
                         (state->chairs[0].coach && state->chairs[1].coach));
          act_as_friend (friend, random);
          act_in_workspace (workspace, random);
        }
    }
  wz_workspace_run (workspace, "leave-friend");
}

int
main (int argc, char **argv)
{
  wz_workspace_test_init (&argc, &argv);
  wz_workspace_test_add ("/meeting/whole-game", test_whole_game);
  wz_workspace_test_add ("/meeting/stops-listening", test_stops_listening);
  wz_workspace_test_add ("/meeting/coach", test_coach);
  wz_workspace_test_add ("/meeting/coming-back", test_coming_back);
  wz_workspace_test_add ("/meeting/interrupted", test_interrupted);
  wz_workspace_test_add ("/meeting/joining", test_joining);
  wz_workspace_test_add ("/meeting/watching", test_watching);
  wz_workspace_test_add ("/meeting/on-a-server", test_on_a_server);
  wz_workspace_test_add ("/meeting/random", test_random);
  return g_test_run ();
}
