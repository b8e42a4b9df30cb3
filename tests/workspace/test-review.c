/* The review as a person uses it: the key move, Try Again, and what becomes of the game. */
#include "workspace/features/wz-reviewing.h"
#include "workspace/wz-coach-test.h"

/* White ignores an open three with move 6. */
#define LOST_GAME "h8 i9 i8 i7 j8 a1 k8 l8 g8"

static void
review (WzWorkspace *workspace)
{
  wz_reviewing_set_effort (wz_reviewing_of (workspace), (WzEffort){ WZ_NO_TIME_LIMIT, 2000 });
  run (workspace, "review");
  wz_test_wait_until (can_run (workspace, "collect-puzzles"));
}

static const char *
remarks (WzWorkspace *workspace)
{
  return join_remarks (wz_reviewing_get_remarks (wz_reviewing_of (workspace)));
}

static void
try_point (WzWorkspace *workspace, const char *point)
{
  click (workspace, point);
  wait_for_thinking (workspace);
}

static void
test_try_again (WzWorkspace *workspace)
{
  g_autofree char *better = NULL;

  click (workspace, LOST_GAME);
  g_assert_false (wz_workspace_shows_page (workspace, WZ_PAGE_REVIEW));
  review (workspace);
  assert_moves (workspace, "h8 i9 i8 i7 j8 a1");
  assert_says (workspace, "h8–j8");
  g_assert_cmpstr (marks (workspace, WZ_MARK_HIGHLIGHT), ==, "h8 i8 j8");
  better = g_strndup (marks (workspace, WZ_MARK_DEFENCE), 2);

  run (workspace, "try-again");
  assert_moves (workspace, "h8 i9 i8 i7 j8");
  g_assert_cmpstr (marks (workspace, WZ_MARK_DEFENCE), ==, "");
  try_point (workspace, "c3");
  wz_assert_contains (remarks (workspace), "h8–j8");
  g_assert_null (strstr (remarks (workspace), "holds"));
  g_assert_cmpstr (marks (workspace, WZ_MARK_DEFENCE), ==, "");

  try_point (workspace, better);
  assert_says (workspace, "is better");
  g_assert_cmpuint (count_moves (workspace), ==, 9);
  run (workspace, "play-on");
  g_assert_true (g_str_has_suffix (wz_workspace_test_moves (workspace), better));
  g_assert_cmpuint (count_moves (workspace), ==, 10);
}

static void
test_click_is_a_try (WzWorkspace *workspace)
{
  click (workspace, LOST_GAME);
  review (workspace);
  click (workspace, "h8");
  assert_moves (workspace, "h8 i9 i8 i7 j8 a1");
  try_point (workspace, "c3");
  assert_moves (workspace, "h8 i9 i8 i7 j8");
  g_assert_cmpstr (marks (workspace, WZ_MARK_WARNING), ==, "c3");

  run (workspace, "undo");
  g_assert_cmpstr (marks (workspace, WZ_MARK_WARNING), ==, "a1");
  g_assert_false (can_run (workspace, "undo"));
  run (workspace, "show-answer");
  wait_until_it_says (workspace, "The answer is");
  wz_workspace_escape (workspace);
  g_assert_cmpuint (count_moves (workspace), ==, 9);
  run (workspace, "undo");
  g_assert_cmpuint (count_moves (workspace), ==, 8);
}

/* The prompt, the verdict and the marks tell one story. */
static void
assert_suggestion_passes (WzWorkspace *workspace, int index, const char *point)
{
  WzReviewing *reviewing = wz_reviewing_of (workspace);

  try_point (workspace, point);
  assert_says (workspace, "is better");
  g_assert_false (wz_reviewed_move_is_error (wz_reviewing_get_verdict (reviewing)));
  g_assert_cmpstr (marks (workspace, WZ_MARK_WARNING), ==, "");
  wz_reviewing_go_to (reviewing, index);
}

static int
try_every_suggestion (WzWorkspace *workspace)
{
  WzReviewing *reviewing = wz_reviewing_of (workspace);
  WzReview *done = wz_reviewing_get_review (reviewing);
  int n_tried = 0;

  for (int i = WZ_NO_INDEX; (i = wz_review_find_error (done, i, 1, WZ_EMPTY)) != WZ_NO_INDEX;)
    for (int kind = 0; kind < 2; kind++)
      {
        g_auto (GStrv) points = NULL;

        wz_reviewing_go_to (reviewing, i);
        points = g_strsplit (marks (workspace, kind == 0 ? WZ_MARK_DEFENCE : WZ_MARK_BEST), " ", 0);
        for (char **point = points; *point != NULL; point++, n_tried++)
          assert_suggestion_passes (workspace, i, *point);
      }
  return n_tried;
}

static void
test_marked_points_pass (WzWorkspace *workspace)
{
  static const char *const games[] = {
    "h8 g9 i8 g8 h9 g10 h7 g7 j8 g6",
    "h8 g8 i8 a1 j8 o1 k9 a15 k10 o15 c4 k8 c5 c6 d5 e6 a3 d6 a5 f6 b6 g6",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      wz_workspace_test_load (workspace, games[i]);
      review (workspace);
      g_assert_cmpint (try_every_suggestion (workspace), >, 1);
    }
}

/* The person, who has Black, errs with a15 and wins all the same. */
static void
test_winner_sees_the_losing_move (WzWorkspace *workspace)
{
  click (workspace, "h8 g8 i8 g9 j8 i10 k8 a1 a15 a3 l8");
  wz_game_set_value (wz_workspace_get_game (workspace), WZ_ROOT, WZ_PROPERTY_WHITE, "level:1");
  g_assert_cmpint (wz_reviewing_get_reader (wz_reviewing_of (workspace)), ==, WZ_BLACK);
  review (workspace);
  g_assert_cmpint (wz_workspace_get_position (workspace)->to_move, ==, WZ_BLACK);
  g_assert_false (wz_position_is_over (wz_workspace_get_position (workspace)));
}

static void
test_follows_the_game (WzWorkspace *workspace)
{
  click (workspace, LOST_GAME);
  review (workspace);
  run (workspace, "save-review");
  g_assert_cmpuint (count_moves (workspace), >, 9);
  run (workspace, "undo");
  g_assert_cmpuint (count_moves (workspace), ==, 9);
  g_assert_true (can_run (workspace, "close-review"));
  wz_game_transform (wz_workspace_get_game (workspace), WZ_SYMMETRY_CLOCKWISE);
  g_assert_false (can_run (workspace, "close-review"));

  run (workspace, "review");
  run (workspace, "stop-review");
  g_assert_false (can_run (workspace, "collect-puzzles"));
  run (workspace, "review");
  g_assert_true (can_run (workspace, "stop-review"));
}

static void
test_game_goes_on (WzWorkspace *workspace)
{
  click (workspace, "h8 i9 i8 i7 j8 a1");
  review (workspace);
  run (workspace, "go-last");
  g_assert_true (can_run (workspace, "try-again"));
  click (workspace, "k8");
  assert_moves (workspace, "h8 i9 i8 i7 j8 a1 k8");
}

static void
test_deeper (WzWorkspace *workspace)
{
  click (workspace, LOST_GAME);
  review (workspace);
  run (workspace, "deepen-review");
  g_assert_false (can_run (workspace, "deepen-review"));
  wz_test_wait_until (can_run (workspace, "deepen-review"));
  wz_assert_contains (join_remarks (wz_reviewing_get_errors (wz_reviewing_of (workspace))),
                      "6. White a1: Blunder");
}

static void
test_missed_win_becomes_a_puzzle (WzWorkspace *workspace)
{
  click (workspace, "h8 g8 i8 g9 j8 i10 k8 a1 a2 l8");
  review (workspace);
  run (workspace, "own-puzzles");
  click (workspace, "l8");
  assert_says (workspace, "Solved");
}

int
main (int argc, char **argv)
{
  wz_workspace_test_init (&argc, &argv);
  wz_workspace_test_add ("/review/try-again", test_try_again);
  wz_workspace_test_add ("/review/click-is-a-try", test_click_is_a_try);
  wz_workspace_test_add ("/review/marked-points-pass", test_marked_points_pass);
  wz_workspace_test_add ("/review/winner-sees-the-losing-move", test_winner_sees_the_losing_move);
  wz_workspace_test_add ("/review/follows-the-game", test_follows_the_game);
  wz_workspace_test_add ("/review/game-goes-on", test_game_goes_on);
  wz_workspace_test_add ("/review/deeper", test_deeper);
  wz_workspace_test_add ("/review/missed-win-becomes-a-puzzle", test_missed_win_becomes_a_puzzle);
  return g_test_run ();
}
