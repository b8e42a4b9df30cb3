/* From one game to the next: New Game's choices, handicaps, results and the games that are kept. */
#include "game/my-games/wz-kept-list.h"
#include "game/my-games/wz-standing.h"
#include "game/players/wz-players.h"
#include "workspace/features/wz-keeping.h"
#include "workspace/features/wz-new-game.h"
#include "workspace/wz-coach-test.h"

#define BLACK_WINS "h8 a1 i8 a2 j8 a3 k8 a4 l8"

static void
start (WzWorkspace *workspace, WzSetup setup)
{
  setup.size = WZ_DEFAULT_SIZE;
  wz_new_game_remember (&setup);
  run (workspace, "start-game");
}

static const char *
player_id (WzWorkspace *workspace, WzStone stone)
{
  return wz_match_get_player_id (wz_workspace_get_match (workspace), stone);
}

static guint
count_kept (WzWorkspace *workspace)
{
  g_autoptr (WzKeptList) list = wz_kept_list_new (wz_workspace_get_my_games (workspace));

  g_assert_true (wz_kept_list_search (list, &(WzKeptFilter){ 0 }, NULL));
  return g_list_model_get_n_items (G_LIST_MODEL (list));
}

static WzStanding
standing_of (WzWorkspace *workspace)
{
  WzStanding standing;

  g_assert_true (wz_standing_load (&standing,
                                   wz_my_games_get_database (wz_workspace_get_my_games (workspace)),
                                   WZ_FIRST_PERSON, NULL));
  return standing;
}

static void
beat_level_2 (WzWorkspace *workspace)
{
  wz_workspace_test_load (
      workspace, "(;GM[4]SZ[15]WZW[level:2];B[hh];W[aa];B[ih];W[ab];B[jh];W[ac];B[kh];W[ad])");
  click (workspace, "l8");
}

static void
test_nothing_is_asked (WzWorkspace *workspace)
{
  start (workspace, (WzSetup){ .names = { "Ann", "Bo" } });
  click (workspace, BLACK_WINS);
  assert_says (workspace, "Ann wins");
  run (workspace, "rematch");
  assert_says (workspace, "Bo to move");
  click (workspace, "h8 i9");
  run (workspace, "start-game");
  assert_moves (workspace, "");
  g_assert_cmpuint (count_kept (workspace), ==, 2);

  run (workspace, "open-kept(int64 2)");
  assert_moves (workspace, "h8 i9");
  run (workspace, "review-kept(int64 1)");
  g_assert_true (can_run (workspace, "close-review"));
  g_assert_cmpuint (count_kept (workspace), ==, 2);
}

static void
test_lot (WzWorkspace *workspace)
{
  gboolean drew[2] = { FALSE, FALSE };

  g_random_set_seed (1);
  g_settings_set_string (wz_settings_get (NULL), "colour", "lot");
  for (int i = 0; i < 12; i++)
    {
      gboolean ann;

      start (workspace, (WzSetup){ .names = { "Ann", "Bo" } });
      ann = g_str_equal (wz_match_get_name (wz_workspace_get_match (workspace), WZ_BLACK), "Ann");
      assert_says (workspace, ann ? "Ann drew Black" : "Bo drew Black");
      drew[ann] = TRUE;
    }
  g_assert_true (drew[0] && drew[1]);
}

static void
test_next_level (WzWorkspace *workspace)
{
  beat_level_2 (workspace);
  assert_says (workspace, "You win!");
  run (workspace, "undo");
  click (workspace, "g8");
  run (workspace, "next-level");
  g_assert_cmpstr (player_id (workspace, WZ_WHITE), ==, "level:3");
  run (workspace, "resign");
  g_assert_cmpint (standing_of (workspace).levels[2].wins, ==, 1);
  g_assert_cmpint (standing_of (workspace).levels[3].losses, ==, 1);
  run (workspace, "easier-level");
  g_assert_cmpstr (player_id (workspace, WZ_WHITE), ==, "level:2");
}

static void
test_matched_to_me (WzWorkspace *workspace)
{
  g_settings_set_boolean (wz_settings_get (NULL), "matched", TRUE);
  start (workspace, (WzSetup){ .players = { NULL, "level:9" } });
  g_assert_cmpstr (player_id (workspace, WZ_WHITE), ==, "level:2");
  for (int i = 0; i < 3; i++)
    beat_level_2 (workspace);
  run (workspace, "start-game");
  g_assert_cmpint (wz_player_id_get_level (player_id (workspace, WZ_WHITE)), >, 2);
}

static void
test_help_for_one_side (WzWorkspace *workspace)
{
  start (workspace, (WzSetup){ .handicap = { .seat = 1, .warnings = TRUE, .hints = TRUE } });
  g_assert_false (can_run (workspace, "hint"));
  click (workspace, "h8 c3 i8 d3 j8");
  g_assert_true (can_run (workspace, "hint"));
  g_assert_cmpstr (marks (workspace, WZ_MARK_WARNING), ==, "g8 k8");
  click (workspace, "e3");
  g_assert_cmpstr (marks (workspace, WZ_MARK_WARNING), ==, "");
  run (workspace, "resign");
  run (workspace, "rematch");
  g_assert_true (can_run (workspace, "hint"));
}

int
main (int argc, char **argv)
{
  wz_workspace_test_init (&argc, &argv);
  wz_workspace_test_add ("/everyday/nothing-is-asked", test_nothing_is_asked);
  wz_workspace_test_add ("/everyday/lot", test_lot);
  wz_workspace_test_add ("/everyday/next-level", test_next_level);
  wz_workspace_test_add ("/everyday/matched-to-me", test_matched_to_me);
  wz_workspace_test_add ("/everyday/help-for-one-side", test_help_for_one_side);
  return g_test_run ();
}
