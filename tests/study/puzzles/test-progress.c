/* Progress in the puzzles, and the person's own. */
#include "base/wz-paths.h"
#include "study/puzzles/wz-progress.h"
#include "study/wz-study-test.h"

static WzPuzzle
lesson (guint index)
{
  g_autoptr (GArray) lessons = wz_puzzle_set_load (WZ_SET_COURSE);

  return g_array_index (lessons, WzPuzzle, index);
}

static WzProgress *
load (void)
{
  WzProgress *progress = wz_progress_new ();

  g_assert_true (wz_progress_load (progress, NULL));
  return progress;
}

static char *
plant (const char *text, gssize length)
{
  char *path = wz_paths_user_data ("puzzles.ini");
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, length, NULL));
  return path;
}

static void
test_sample (void)
{
  g_autofree char *text = NULL;
  g_autoptr (WzProgress) progress = NULL;
  g_autoptr (GArray) own = NULL;
  const WzPuzzle second = lesson (1);

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "study", "puzzles", "samples", "puzzles-1.ini", NULL),
      &text, NULL, NULL));
  g_free (plant (text, -1));
  progress = load ();
  own = wz_progress_dup_set (progress, WZ_SET_OWN);
  g_assert_cmpint (wz_progress_get_standing (progress, &second), ==, WZ_STANDING_HELPED);
  g_assert_cmpuint (own->len, ==, 1);
  g_assert_cmpint (g_array_index (own, WzPuzzle, 0).answers[0], ==, wz_test_point ("k8"));
}

static void
test_two_windows (void)
{
  g_autoptr (WzProgress) one = load ();
  g_autoptr (WzProgress) two = load ();
  g_autoptr (WzProgress) later = NULL;
  const WzPuzzle first = lesson (0);
  const WzPuzzle second = lesson (1);

  g_assert_true (wz_progress_set_standing (one, &first, WZ_STANDING_SOLVED, NULL));
  g_assert_true (wz_progress_set_standing (two, &second, WZ_STANDING_SOLVED, NULL));
  g_assert_true (wz_progress_set_standing (one, &second, WZ_STANDING_HELPED, NULL));
  later = load ();
  g_assert_cmpint (wz_progress_get_standing (later, &first), ==, WZ_STANDING_SOLVED);
  g_assert_cmpint (wz_progress_get_standing (later, &second), ==, WZ_STANDING_SOLVED);
}

static void
test_damaged (void)
{
  static const char *const damaged[] = { "", "\xff\xfe\x01", "[Standings]\nfive=sol",
                                         "[Wuzi]\nversion=1\n[Own]\nmine=renju\t15" };
  const WzPuzzle first = lesson (0);

  for (gsize i = 0; i < G_N_ELEMENTS (damaged); i++)
    {
      g_autofree char *path = plant (damaged[i], -1);
      g_autoptr (WzProgress) progress = wz_progress_new ();
      g_autoptr (GError) error = NULL;

      g_assert_false (wz_progress_load (progress, &error));
      wz_assert_contains (error->message, "set aside");
      g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
      g_assert_true (wz_progress_set_standing (progress, &first, WZ_STANDING_SOLVED, NULL));
    }
}

static void
test_newer (void)
{
  const char *newer = "[Wuzi]\nversion=99\n";
  g_autofree char *path = plant (newer, -1);
  g_autoptr (WzProgress) progress = wz_progress_new ();
  g_autofree char *kept = NULL;
  const WzPuzzle first = lesson (0);

  g_assert_false (wz_progress_set_standing (progress, &first, WZ_STANDING_SOLVED, NULL));
  g_assert_cmpint (wz_progress_get_standing (progress, &first), ==, WZ_STANDING_SOLVED);
  g_assert_true (g_file_get_contents (path, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, newer);
}

static void
test_missed_wins_return (void)
{
  g_autoptr (WzGame) game = wz_test_game (WZ_RULE_FREESTYLE, WZ_MISSED_WIN_GAME);
  g_autoptr (WzReview) review = wz_test_review (game);
  g_autoptr (WzProgress) progress = load ();
  g_autoptr (WzProgress) later = NULL;
  g_autoptr (GArray) own = NULL;
  const WzPuzzle *puzzle;

  g_assert_cmpint (wz_progress_add_missed_wins (progress, review, WZ_WHITE, NULL), ==, 0);
  g_assert_cmpint (wz_progress_add_missed_wins (progress, review, WZ_BLACK, NULL), >, 0);
  g_assert_cmpint (wz_progress_add_missed_wins (progress, review, WZ_BLACK, NULL), ==, 0);
  later = load ();
  own = wz_progress_dup_set (later, WZ_SET_OWN);
  puzzle = &g_array_index (own, WzPuzzle, 0);
  g_assert_cmpint (puzzle->answers[0], ==, wz_test_point ("k8"));
  wz_progress_set_standing (later, puzzle, WZ_STANDING_HELPED, NULL);
  g_assert_true (wz_progress_is_due (later, WZ_SET_OWN, puzzle));
  wz_progress_set_standing (later, puzzle, WZ_STANDING_SOLVED, NULL);
  g_assert_false (wz_progress_is_due (later, WZ_SET_OWN, puzzle));
}

typedef struct
{
  void (*test) (void);
} Case;

/* Leaves the data folder empty for the next test. */
static void
run (gconstpointer data)
{
  g_autofree char *folder = wz_paths_user_data (NULL);

  ((const Case *) data)->test ();
  wz_test_remove_tree (folder);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/progress/sample", &(const Case){ test_sample }, run);
  g_test_add_data_func ("/progress/two-windows", &(const Case){ test_two_windows }, run);
  g_test_add_data_func ("/progress/damaged", &(const Case){ test_damaged }, run);
  g_test_add_data_func ("/progress/newer", &(const Case){ test_newer }, run);
  g_test_add_data_func ("/progress/missed-wins-return", &(const Case){ test_missed_wins_return },
                        run);
  return wz_test_run_with_data_folder ();
}
