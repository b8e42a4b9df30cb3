/* Playing, looking back, marks and set-up. */
#include "game/editing/wz-comment.h"
#include "workspace/wz-workspace-test.h"

#define BLACK_WINS "h8 a1 i8 a2 j8 a3 k8 a4 l8"

#define click wz_workspace_test_click
#define run wz_workspace_run
#define assert_moves(workspace, moves)                                                             \
  g_assert_cmpstr (wz_workspace_test_moves (workspace), ==, moves)

static const char *
value (WzWorkspace *workspace, const char *id)
{
  WzGame *game = wz_workspace_get_game (workspace);

  return wz_record_get (wz_game_get_record (game), wz_game_get_current (game), id);
}

static WzStone
stone_at (WzWorkspace *workspace, const char *point)
{
  return wz_board_get (&wz_workspace_get_position (workspace)->board, wz_test_point (point));
}

static guint
count_moves (WzWorkspace *workspace)
{
  return wz_record_count_moves (wz_game_get_record (wz_workspace_get_game (workspace)));
}

static void
test_looking_back_asks (WzWorkspace *workspace)
{
  click (workspace, "h8 i9 j10 k11");
  run (workspace, "go-back");
  run (workspace, "go-back");
  g_assert_true (wz_workspace_test_offers (workspace, "back-to-game"));
  click (workspace, "c3");
  g_assert_cmpuint (count_moves (workspace), ==, 4);
  wz_assert_contains (wz_workspace_test_prompt (workspace), "c3");

  /* Escape says no, and then goes back to the game. */
  wz_workspace_escape (workspace);
  g_assert_false (wz_workspace_can_run (workspace, "branch"));
  click (workspace, "j10");
  assert_moves (workspace, "h8 i9 j10");
  wz_workspace_escape (workspace);
  assert_moves (workspace, "h8 i9 j10 k11");
  g_assert_false (wz_workspace_test_offers (workspace, "back-to-game"));

  run (workspace, "go-back");
  click (workspace, "c3");
  run (workspace, "branch");
  assert_moves (workspace, "h8 i9 j10 c3");
  run (workspace, "go-first");
  run (workspace, "play::a1");
  assert_moves (workspace, "a1");
}

static void
test_study_branches_freely (WzWorkspace *workspace)
{
  click (workspace, "h8 i9");
  run (workspace, "arrangement::study");
  g_assert_true (wz_workspace_choose_other (workspace, 0));
  click (workspace, "c3");
  assert_moves (workspace, "h8 c3");
}

static void
test_computer_moves_meanwhile (WzWorkspace *workspace)
{
  wz_match_start (wz_workspace_get_match (workspace),
                  &(WzSetup){ .size = 15, .players = { NULL, "level:1" } });
  click (workspace, "h8");
  run (workspace, "go-back");
  wz_test_wait_until (count_moves (workspace) == 2);
  assert_moves (workspace, "");
  run (workspace, "go-forward");
  click (workspace, "a1");
  wz_assert_contains (wz_workspace_test_prompt (workspace), "for the computer");
  run (workspace, "back-to-game");
  g_assert_cmpint (wz_workspace_get_position (workspace)->n_moves, ==, 2);
}

static void
test_finished_game (WzWorkspace *workspace)
{
  g_autofree char *result = NULL;

  click (workspace, BLACK_WINS);
  result = g_strdup (wz_workspace_test_prompt (workspace));
  click (workspace, "c3");
  g_assert_cmpstr (wz_workspace_test_prompt (workspace), ==, result);
  run (workspace, "go-first");
  run (workspace, "arrangement::study");
  g_assert_true (wz_workspace_test_offers (workspace, "rematch"));
  g_assert_true (wz_workspace_can_run (workspace, "rematch"));
  g_assert_false (wz_workspace_can_run (workspace, "resign"));

  /* A line tried afterwards does not take the result away. */
  click (workspace, "c3");
  g_free (result);
  result = wz_match_describe_result (wz_workspace_get_match (workspace));
  wz_assert_contains (result, "Black wins");
  g_assert_true (wz_workspace_test_offers (workspace, "rematch"));
}

static void
test_draw_offer (WzWorkspace *workspace)
{
  click (workspace, "h8");
  run (workspace, "draw");
  g_assert_cmpstr (wz_workspace_test_prompt (workspace), ==, "White offers a draw");
  run (workspace, "answer(false)");
  run (workspace, "draw");
  run (workspace, "answer(true)");
  g_assert_cmpint (wz_workspace_get_position (workspace)->outcome.end, ==, WZ_END_AGREEMENT);
}

static void
test_person_elsewhere (WzWorkspace *workspace)
{
  WzMatch *match = wz_workspace_get_match (workspace);
  g_autoptr (WzPerson) guest = wz_person_new (WZ_PLAYER_ELSEWHERE);

  wz_match_seat_person (match, 1, guest);
  click (workspace, "h8 i9");
  assert_moves (workspace, "h8");
  for (const char *const *name = (const char *const[]){ "set-up", "mark", "delete-branch", "turn",
                                                        "hint", "computer-white", NULL };
       *name != NULL; name++)
    g_assert_false (wz_workspace_can_run (workspace, *name));
  run (workspace, "undo");
  assert_moves (workspace, "h8");
  g_assert_true (wz_match_answer (match, WZ_PLAYER (guest), TRUE, NULL));
  assert_moves (workspace, "");
}

static void
test_marks (WzWorkspace *workspace)
{
  click (workspace, "h8");
  run (workspace, "mark");
  click (workspace, "a15 b15 a15");
  g_assert_cmpstr (value (workspace, "LB"), ==, "ba:B");
  run (workspace, "tool::TR");
  click (workspace, "b15");
  g_assert_null (value (workspace, "LB"));
  g_assert_cmpstr (value (workspace, "TR"), ==, "ba");
  run (workspace, "undo");
  run (workspace, "label-text::要点");
  click (workspace, "b15 b15");
  g_assert_cmpstr (value (workspace, "LB"), ==, "ba:要点");
  wz_workspace_escape (workspace);
  click (workspace, "c3");
  assert_moves (workspace, "h8 c3");
}

static void
test_set_up_owns_the_board (WzWorkspace *workspace)
{
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  wz_workspace_test_load (workspace, "h8 i9 j10");
  run (workspace, "go-back");
  before = wz_workspace_test_dump (workspace);
  run (workspace, "set-up");
  click (workspace, "a1");
  run (workspace, "resign");
  run (workspace, "go-first");
  g_assert_cmpint (stone_at (workspace, "a1"), ==, WZ_BLACK);
  run (workspace, "tool-cancel");
  after = wz_workspace_test_dump (workspace);
  g_assert_cmpstr (after, ==, before);
  assert_moves (workspace, "h8 i9");
  g_assert_false (wz_game_is_modified (wz_workspace_get_game (workspace)));
}

static void
test_set_up_history (WzWorkspace *workspace)
{
  click (workspace, "h8 i9");
  run (workspace, "set-up");
  g_assert_false (wz_workspace_can_run (workspace, "undo"));
  click (workspace, "a1 b1");
  run (workspace, "undo");
  g_assert_cmpint (stone_at (workspace, "b1"), ==, WZ_EMPTY);
  run (workspace, "redo");
  run (workspace, "clear-board");
  g_assert_cmpint (wz_workspace_get_position (workspace)->board.n_stones, ==, 0);
  run (workspace, "undo");
  wz_workspace_choose_other (workspace, wz_test_point ("c1"));
  run (workspace, "side-to-move::white");
  wz_workspace_escape (workspace);
  click (workspace, "d1");
  g_assert_cmpint (stone_at (workspace, "c1"), ==, WZ_WHITE);
  g_assert_cmpint (stone_at (workspace, "d1"), ==, WZ_WHITE);

  /* The whole set-up is one edit. */
  run (workspace, "undo");
  run (workspace, "undo");
  g_assert_cmpint (wz_workspace_get_position (workspace)->board.n_stones, ==, 2);
}

static void
test_edit_ends_set_up (WzWorkspace *workspace)
{
  wz_workspace_test_load (workspace, "(;SZ[15];B[hh];W[aa])");
  run (workspace, "set-up");
  click (workspace, "b1");
  run (workspace, "turn::columns");
  g_assert_true (wz_workspace_is_resting (workspace));
  g_assert_cmpstr (value (workspace, "AB"), ==, "no");
  assert_moves (workspace, "h8 o15");
}

static void
test_set_up_holds_computer (WzWorkspace *workspace)
{
  WzMatch *match = wz_workspace_get_match (workspace);

  wz_match_start (match, &(WzSetup){ .size = 15, .players = { NULL, "level:1" } });
  run (workspace, "set-up");
  click (workspace, "h8");
  run (workspace, "side-to-move::white");
  g_assert_false (wz_match_is_thinking (match));
  run (workspace, "tool-done");
  wz_test_wait_until (count_moves (workspace) == 1);
}

static void
test_set_up_is_in_the_game (WzWorkspace *workspace)
{
  g_autofree char *saved = NULL;

  click (workspace, "h8");
  run (workspace, "set-up");
  click (workspace, "a1 b1");
  saved = wz_workspace_test_dump (workspace);
  wz_assert_contains (saved, "AB[ao][bo]");
}

static void
test_comment_keeps_proof (WzWorkspace *workspace)
{
  g_autoptr (WzComment) comment = wz_comment_new (wz_workspace_get_game (workspace));

  click (workspace, "h8 a1 i8 a3 j8 o15");
  run (workspace, "find-win");
  wz_test_wait_until (wz_workspace_can_run (workspace, "add-proof-line"));
  wz_comment_type (comment, "Black wins");
  g_assert_cmpstr (value (workspace, "C"), ==, "Black wins");
  g_assert_true (wz_workspace_can_run (workspace, "add-proof-line"));
}

static void
test_taken_point (WzWorkspace *workspace)
{
  wz_workspace_test_load (workspace, "(;B[hh];W[ig];B[ig])");
  wz_assert_contains (wz_workspace_test_marks (workspace, WZ_MARK_WARNING), "i9");
  click (workspace, "a1");
  wz_assert_contains (wz_workspace_test_prompt (workspace), "a move on a taken point");
  g_assert_cmpuint (count_moves (workspace), ==, 3);
  run (workspace, "go-back");
  wz_assert_contains (wz_workspace_test_marks (workspace, WZ_MARK_WARNING), "i9");
}

static void
test_autoplay (WzWorkspace *workspace)
{
  g_autoptr (GVariant) running = NULL;

  wz_workspace_test_load (workspace, "h8 i9 j10");
  g_settings_set_int (wz_settings_get ("editor"), "autoplay-interval", 50);
  run (workspace, "autoplay");
  assert_moves (workspace, "");
  wz_test_wait_until (g_str_equal (wz_workspace_test_moves (workspace), "h8 i9 j10"));
  running = g_action_group_get_action_state (wz_workspace_get_actions (workspace), "autoplay");
  g_assert_false (g_variant_get_boolean (running));
  g_assert_false (wz_game_is_modified (wz_workspace_get_game (workspace)));
}

static void
test_warnings (WzWorkspace *workspace)
{
  wz_workspace_test_load (workspace, "h8 a1 i9 a3 k11");
  g_assert_cmpstr (wz_workspace_test_marks (workspace, WZ_MARK_WARNING), ==, "");
  g_settings_set_boolean (wz_settings_get ("opponent"), "warn-threats", TRUE);
  g_assert_cmpstr (wz_workspace_test_marks (workspace, WZ_MARK_WARNING), ==, "j10");
  g_assert_cmpstr (wz_workspace_test_marks (workspace, WZ_MARK_HIGHLIGHT), ==, "h8 i9 k11");
  click (workspace, "g7");
  g_assert_cmpstr (wz_workspace_test_marks (workspace, WZ_MARK_WARNING), ==, "");
  click (workspace, "j10");
  g_assert_cmpstr (wz_workspace_test_prompt (workspace), ==,
                   "Watch out: Black has a four, and would make five at l12");

  /* Blocking would throw away a win. */
  wz_workspace_test_load (workspace, "h8 h3 i8 i3 j8 g8 k8 j3");
  g_assert_cmpstr (wz_workspace_test_marks (workspace, WZ_MARK_WARNING), ==, "");

  /* Six in a row is no threat where it does not win. */
  wz_workspace_test_load (workspace,
                          "(;RU[standard];B[dh];W[ch];B[eh];W[jh];B[fh];W[ak];B[hh];W[ai];B[ih])");
  g_assert_cmpstr (wz_workspace_test_marks (workspace, WZ_MARK_WARNING), ==, "");
}

static void
test_hand_over (WzWorkspace *workspace)
{
  WzMatch *match = wz_workspace_get_match (workspace);
  g_autofree char *name = NULL;

  wz_workspace_test_load (workspace, "h8 g8 i8 a1 j8 a3 k8 a5");
  g_settings_set_string (wz_settings_get (NULL), "white-player", "level:9");
  run (workspace, "go-back");
  run (workspace, "computer-white");
  wz_test_wait_until (g_str_equal (wz_workspace_test_moves (workspace), "h8 g8 i8 a1 j8 a3 k8 l8"));
  g_assert_cmpstr (wz_match_get_player_id (match, WZ_WHITE), ==, "level:9");

  /* A saved game names the computer, and the name leaves with it. */
  wz_game_load (wz_workspace_get_game (workspace), wz_match_snapshot (match), FALSE);
  run (workspace, "computer-white");
  g_assert_null (wz_match_get_name (match, WZ_WHITE));

  /* Unless the game is over. */
  wz_workspace_test_load (workspace, "(;WZW[level:3];B[hh];W[aa])");
  name = g_strdup (wz_match_get_name (match, WZ_WHITE));
  g_assert_nonnull (name);
  run (workspace, "resign");
  run (workspace, "computer-white");
  g_assert_null (wz_match_get_computer (match, WZ_WHITE));
  g_assert_cmpstr (wz_match_get_name (match, WZ_WHITE), ==, name);
}

int
main (int argc, char **argv)
{
  wz_workspace_test_init (&argc, &argv);
  wz_workspace_test_add ("/looking-back/asks", test_looking_back_asks);
  wz_workspace_test_add ("/looking-back/study", test_study_branches_freely);
  wz_workspace_test_add ("/looking-back/computer", test_computer_moves_meanwhile);
  wz_workspace_test_add ("/playing/finished", test_finished_game);
  wz_workspace_test_add ("/playing/draw", test_draw_offer);
  wz_workspace_test_add ("/playing/elsewhere", test_person_elsewhere);
  wz_workspace_test_add ("/playing/taken-point", test_taken_point);
  wz_workspace_test_add ("/playing/autoplay", test_autoplay);
  wz_workspace_test_add ("/playing/warnings", test_warnings);
  wz_workspace_test_add ("/playing/hand-over", test_hand_over);
  wz_workspace_test_add ("/marks", test_marks);
  wz_workspace_test_add ("/proof/comment-keeps-it", test_comment_keeps_proof);
  wz_workspace_test_add ("/set-up/owns-the-board", test_set_up_owns_the_board);
  wz_workspace_test_add ("/set-up/history", test_set_up_history);
  wz_workspace_test_add ("/set-up/edit-ends-it", test_edit_ends_set_up);
  wz_workspace_test_add ("/set-up/holds-the-computer", test_set_up_holds_computer);
  wz_workspace_test_add ("/set-up/is-in-the-game", test_set_up_is_in_the_game);
  return g_test_run ();
}
