/* Lessons, puzzles and collections on the workspace's board. */
#include "workspace/features/wz-keeping.h"
#include "workspace/features/wz-training.h"
#include "workspace/wz-coach-test.h"

static WzTrainer *
trainer_of (WzWorkspace *workspace)
{
  WzTrainer *trainer = wz_training_get_trainer (wz_training_of (workspace));

  wz_trainer_set_reply_delay (trainer, 0);
  return trainer;
}

static void
answer (WzWorkspace *workspace, const char *point)
{
  click (workspace, point);
  wait_for_thinking (workspace);
}

static void
test_first_lesson (WzWorkspace *workspace)
{
  WzTrainer *trainer = trainer_of (workspace);

  click (workspace, "c3 d4");
  run (workspace, "puzzles");
  g_assert_cmpstr (wz_trainer_get_title (trainer), ==, "Five in a Row");
  answer (workspace, "a1");
  assert_says (workspace, "Not quite");
  answer (workspace, "j8");
  assert_says (workspace, "Solved, after trying again.");
  wz_workspace_escape (workspace);
  assert_moves (workspace, "c3 d4");
  g_assert_cmpint (wz_workspace_get_position (workspace)->board.n_stones, ==, 2);

  run (workspace, "puzzles");
  g_assert_cmpstr (wz_trainer_get_title (trainer), ==, "The Four");
}

static void
follow_the_hints (WzWorkspace *workspace)
{
  while (wz_workspace_get_prompt (workspace)->tone != WZ_TONE_SUCCESS)
    {
      g_autofree char *move = NULL;

      while (can_run (workspace, "hint"))
        run (workspace, "hint");
      move = g_strdup (marks (workspace, WZ_MARK_BEST));
      assert_says (workspace, move);
      answer (workspace, move);
    }
}

static void
test_whole_course (WzWorkspace *workspace)
{
  WzTrainer *trainer = trainer_of (workspace);

  run (workspace, "puzzles");
  for (guint i = 1; i < g_list_model_get_n_items (wz_trainer_get_items (trainer)); i++)
    {
      g_assert_cmpstr (marks (workspace, WZ_MARK_FORBIDDEN), ==, "");
      follow_the_hints (workspace);
      run (workspace, "next-puzzle");
    }
  answer (workspace, "g3");
  wz_assert_contains (join_remarks (wz_training_get_remarks (wz_training_of (workspace))),
                      "Black cannot block at g7");
  answer (workspace, "g7");
  assert_says (workspace, "you have finished all the lessons");
  run (workspace, "next-puzzle");
  g_assert_cmpstr (wz_puzzle_group_get_id (wz_trainer_get_group (trainer)), ==, "two");
}

static void
test_slower_win (WzWorkspace *workspace)
{
  WzTrainer *trainer = trainer_of (workspace);

  run (workspace, "puzzle-set::two");
  answer (workspace, "b14");
  assert_says (workspace, "not in 2");
  run (workspace, "undo");
  g_assert_cmpint (wz_workspace_get_position (workspace)->n_moves, ==, 0);
  follow_the_hints (workspace);
  g_assert_cmpuint (wz_trainer_count_done (trainer), ==, 1);
}

static void
test_own_progress (WzWorkspace *workspace)
{
  WzTrainer *trainer = trainer_of (workspace);
  WzPeople *people = wz_workspace_get_people (workspace);
  const gint64 ann = wz_people_add (people, "Ann", NULL);
  g_autoptr (WzPuzzleProgress) progress = wz_puzzle_progress_open ();
  g_autoptr (GHashTable) left = NULL;

  wz_people_set_current (people, ann, NULL);
  run (workspace, "puzzles");
  answer (workspace, "j8");
  wz_people_set_current (people, WZ_FIRST_PERSON, NULL);
  g_assert_cmpuint (wz_trainer_count_done (trainer), ==, 0);
  wz_people_set_current (people, ann, NULL);
  g_assert_cmpuint (wz_trainer_count_done (trainer), ==, 1);

  g_assert_true (wz_people_remove (people, ann, NULL));
  g_assert_cmpuint (wz_trainer_count_done (trainer), ==, 0);
  left = wz_puzzle_progress_dup_results (progress, ann);
  g_assert_cmpuint (g_hash_table_size (left), ==, 0);
}

static void
solve_uri (WzWorkspace *workspace, const char *uri)
{
  g_action_group_activate_action (wz_workspace_get_actions (workspace), "solve-uri",
                                  g_variant_new_string (uri));
  wz_test_wait_until (strstr (wz_workspace_test_prompt (workspace), "Reading") == NULL);
}

static void
test_collection (WzWorkspace *workspace)
{
  g_autofree char *path =
      wz_test_put ("class.sgf", "(;GM[4]SZ[15]AB[hh][ih][jh]AW[gh]PL[B]WZK[pick]WZP[kh][lh])"
                                "(;GM[4]SZ[15]AB[hh][ih][jh]AW[aa]PL[B]WZK[stones:2])");
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  WzTrainer *trainer = trainer_of (workspace);

  solve_uri (workspace, uri);
  answer (workspace, "l8");
  assert_says (workspace, "1 of 2");
  answer (workspace, "a1");
  wz_assert_contains (join_remarks (wz_training_get_remarks (wz_training_of (workspace))), "a1");
  answer (workspace, "k8");
  run (workspace, "next-puzzle");
  answer (workspace, "g8");
  follow_the_hints (workspace);
  assert_says (workspace, "the whole set");

  run (workspace, "end-puzzles");
  run (workspace, "puzzles");
  g_assert_cmpstr (wz_puzzle_group_get_title (wz_trainer_get_group (trainer)), ==, "class.sgf");
  g_assert_cmpuint (wz_trainer_count_done (trainer), ==, 2);
}

static void
test_no_such_collection (WzWorkspace *workspace)
{
  static const char *const uris[] = { "", "h8", "nothing:", "file:///no/such/file.sgf" };
  GListModel *notices = wz_workspace_get_notices (workspace);

  for (gsize i = 0; i < G_N_ELEMENTS (uris); i++)
    {
      g_autoptr (WzNotice) notice = NULL;

      solve_uri (workspace, uris[i]);
      g_assert_cmpuint (g_list_model_get_n_items (notices), ==, 1);
      notice = g_list_model_get_item (notices, 0);
      wz_workspace_remove_notice (workspace, notice);
    }
}

int
main (int argc, char **argv)
{
  wz_workspace_test_init (&argc, &argv);
  wz_workspace_test_add ("/puzzles/first-lesson", test_first_lesson);
  wz_workspace_test_add ("/puzzles/whole-course", test_whole_course);
  wz_workspace_test_add ("/puzzles/slower-win", test_slower_win);
  wz_workspace_test_add ("/puzzles/own-progress", test_own_progress);
  wz_workspace_test_add ("/puzzles/collection", test_collection);
  wz_workspace_test_add ("/puzzles/no-such-collection", test_no_such_collection);
  return g_test_run ();
}
