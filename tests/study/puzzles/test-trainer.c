/* Progress in the puzzles, the sets that are chosen by it, and collections as sets. */
#include "base/wz-paths.h"
#include "study/puzzles/wz-trainer.h"
#include "study/wz-study-test.h"

#define DAY 740000

static WzTrainer *
trainer_for (gint64 person, guint32 day, const char *group)
{
  WzTrainer *trainer = wz_trainer_new ();

  wz_trainer_set_day (trainer, day);
  wz_trainer_resume (trainer, person, WZ_RULE_FREESTYLE);
  g_assert_true (group == NULL || wz_trainer_open (trainer, group));
  return trainer;
}

static guint
count (WzTrainer *trainer)
{
  return g_list_model_get_n_items (wz_trainer_get_items (trainer));
}

static const WzPuzzle *
puzzle_of (WzTrainer *trainer)
{
  return wz_attempt_get_puzzle (wz_trainer_get_attempt (trainer));
}

static WzAttemptState
play_point (WzTrainer *trainer, WzPoint point)
{
  WzAttempt *attempt = wz_trainer_get_attempt (trainer);

  wz_attempt_take_back (attempt);
  g_assert_true (wz_attempt_play (attempt, point, NULL));
  wz_test_wait_until (wz_attempt_get_state (attempt) != WZ_ATTEMPT_CHECKING);
  return wz_attempt_get_state (attempt);
}

static WzAttemptState
play (WzTrainer *trainer, const char *point)
{
  return play_point (trainer, wz_test_point (point));
}

static void
solve_at_once (WzTrainer *trainer)
{
  g_assert_cmpint (play_point (trainer, puzzle_of (trainer)->answers[0]), ==, WZ_ATTEMPT_SOLVED);
}

static void
show_the_move (WzTrainer *trainer)
{
  WzAttempt *attempt = wz_trainer_get_attempt (trainer);

  while (wz_attempt_get_hint (attempt)->step != WZ_HINT_MOVE)
    {
      wz_attempt_more_hint (attempt);
      wz_test_wait_until (wz_attempt_get_state (attempt) != WZ_ATTEMPT_CHECKING);
    }
}

static char *
plant (const char *name, const char *text, gssize length)
{
  char *path = wz_paths_user_data (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, length, NULL));
  return path;
}

static void
plant_sample (const char *sample, const char *name)
{
  g_autofree char *text = NULL;
  gsize length;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "study", "puzzles", "samples", sample, NULL), &text,
      &length, NULL));
  g_free (plant (name, text, (gssize) length));
}

static void
assert_sample_is_there (void)
{
  g_autoptr (WzTrainer) first = trainer_for (1, DAY, "course");
  g_autoptr (WzTrainer) second = trainer_for (2, DAY, "course");

  g_assert_cmpuint (wz_trainer_count_done (first), ==, 2);
  g_assert_cmpuint (wz_trainer_count_done (second), ==, 0);
  wz_trainer_open (first, "own");
  wz_trainer_open (second, "own");
  g_assert_cmpuint (count (first), ==, 1);
  g_assert_cmpuint (count (second), ==, 0);
  g_assert_cmpint (puzzle_of (first)->answers[0], ==, wz_test_point ("k8"));
}

static void
test_old_file (void)
{
  plant_sample ("puzzles-1.ini", "puzzles.ini");
  assert_sample_is_there ();
}

static void
test_sample (void)
{
  plant_sample ("puzzles-1.sqlite", "puzzles.sqlite");
  assert_sample_is_there ();
}

static void
test_two_windows (void)
{
  g_autoptr (WzTrainer) one = trainer_for (1, DAY, NULL);
  g_autoptr (WzTrainer) two = trainer_for (1, DAY, NULL);
  g_autoptr (WzTrainer) later = NULL;

  solve_at_once (one);
  wz_trainer_next (two);
  solve_at_once (two);
  later = trainer_for (1, DAY, NULL);
  g_assert_cmpuint (wz_trainer_count_done (later), ==, 2);
  g_assert_cmpuint (wz_trainer_get_item_index (later), ==, 2);
}

static void
test_damaged (void)
{
  static const char *const names[] = { "puzzles.ini", "puzzles.sqlite" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = plant (names[i], "\xff\xfe\x01 this is not what it should be", -1);
      g_autoptr (WzPuzzleProgress) progress = wz_puzzle_progress_open ();
      g_autofree char *notice = wz_puzzle_progress_take_notice (progress);
      g_autoptr (GHashTable) results = NULL;

      wz_assert_contains (notice, names[i]);
      wz_puzzle_progress_record (progress, 1,
                                 &(WzPuzzleOutcome){ "five", WZ_STATUS_SOLVED, .day = DAY });
      results = wz_puzzle_progress_dup_results (progress, 1);
      g_assert_true (g_hash_table_contains (results, "five"));
      g_assert_null (wz_puzzle_progress_take_notice (progress));
    }
}

static void
test_repetition (void)
{
  static const guint32 gaps[] = { 1, 3, 7, 21 };
  g_autoptr (WzTrainer) trainer = trainer_for (1, DAY, "defend");
  const WzPuzzle missed = *puzzle_of (trainer);
  guint32 day = DAY;

  show_the_move (trainer);
  wz_trainer_choose (trainer, 0);
  solve_at_once (trainer);
  for (gsize i = 0; i < G_N_ELEMENTS (gaps); i++)
    {
      day += gaps[i];
      wz_trainer_set_day (trainer, day - 1);
      wz_trainer_open (trainer, "due");
      g_assert_cmpuint (count (trainer), ==, 0);
      wz_trainer_set_day (trainer, day);
      wz_trainer_open (trainer, "due");
      g_assert_cmpuint (wz_trainer_count_due (trainer), ==, 1);
      g_assert_cmpstr (puzzle_of (trainer)->id, ==, missed.id);
      solve_at_once (trainer);
    }
  wz_trainer_set_day (trainer, day + 1000);
  wz_trainer_open (trainer, "due");
  g_assert_cmpuint (count (trainer), ==, 0);
}

static void
test_rating (void)
{
  g_autoptr (WzTrainer) trainer = trainer_for (1, DAY, "defend");
  g_autoptr (WzTrainer) other = NULL;
  const double at_first = wz_trainer_get_rating (trainer).value;

  solve_at_once (trainer);
  g_assert_cmpint (wz_trainer_get_rating_change (trainer), >, 0);
  wz_trainer_choose (trainer, 0);
  solve_at_once (trainer);
  g_assert_cmpint (wz_trainer_get_rating_change (trainer), ==, 0);
  wz_trainer_next (trainer);
  show_the_move (trainer);
  g_assert_cmpint (wz_trainer_get_rating_change (trainer), <, 0);
  wz_trainer_open (trainer, "matched");
  g_assert_cmpfloat_with_epsilon (wz_puzzle_estimate_rating (puzzle_of (trainer)),
                                  wz_trainer_get_rating (trainer).value, 50);
  other = trainer_for (2, DAY, NULL);
  g_assert_cmpfloat (wz_trainer_get_rating (other).value, ==, at_first);
}

static void
test_daily_and_filter (void)
{
  g_autoptr (WzTrainer) trainer = trainer_for (1, DAY, "daily");
  g_autoptr (WzTrainer) other = trainer_for (2, DAY, "daily");
  guint n_gomoku;

  g_assert_cmpuint (count (trainer), ==, 1);
  g_assert_cmpstr (puzzle_of (trainer)->id, ==, puzzle_of (other)->id);
  wz_trainer_set_day (other, DAY + 1);
  wz_trainer_open (other, "daily");
  g_assert_cmpstr (puzzle_of (trainer)->id, !=, puzzle_of (other)->id);

  wz_trainer_open (trainer, "fours");
  n_gomoku = count (trainer);
  wz_trainer_set_filter (trainer, WZ_FILTER_ALL);
  g_assert_cmpuint (count (trainer), >, n_gomoku);
  wz_trainer_set_filter (trainer, WZ_FILTER_RENJU);
  wz_trainer_resume (other, 1, WZ_RULE_FREESTYLE);
  g_assert_cmpstr (wz_puzzle_group_get_id (wz_trainer_get_group (other)), ==, "fours");
  g_assert_cmpint (puzzle_of (other)->rule, ==, WZ_RULE_RENJU);
}

static void
test_missed_wins_return (void)
{
  g_autoptr (WzGame) game = wz_test_game (WZ_RULE_FREESTYLE, "h8 g8 i8 g9 j8 i10 k8 a1 a2 l8");
  g_autoptr (WzReview) review = wz_test_review (game);
  g_autoptr (WzTrainer) trainer = trainer_for (2, DAY, NULL);

  g_assert_cmpint (wz_trainer_add_missed_wins (trainer, 2, review, WZ_BLACK), >, 0);
  g_assert_cmpint (wz_trainer_add_missed_wins (trainer, 2, review, WZ_BLACK), ==, 0);
  wz_trainer_open (trainer, "own");
  show_the_move (trainer);
  g_assert_cmpint (play (trainer, "l8"), ==, WZ_ATTEMPT_SOLVED);
  g_assert_cmpuint (wz_trainer_count_done (trainer), ==, 0);
  wz_trainer_open (trainer, "own");
  solve_at_once (trainer);
  g_assert_cmpuint (wz_trainer_count_done (trainer), ==, 1);
}

static WzPuzzleImport *
import_path (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return wz_puzzle_import_file (file, NULL, error);
}

#define SGF_HEAD "(;GM[4]FF[4]SZ[15]"

static void
test_collection (void)
{
  g_autofree char *path = wz_test_put (
      "class.sgf", SGF_HEAD
      "GN[<b>One</b>]AB[hh][ih][jh][cm][dm][em]AW[bm]PL[B]WZK[stones:2])\n" SGF_HEAD
      "AB[hh][ih][jh][cm][dm]AW[gh]PL[B]WZK[pick]WZP[aa][bb])\n" SGF_HEAD
      "AB[hh][ih][jh]AW[gh]PL[B]WZK[pick-closed-fours])\n" SGF_HEAD
      "AW[hh][ih][jh]AB[aa];W[kh])\n" SGF_HEAD "AB[hh][ih][jh]AW[aa]PL[B]WZK[fours])\n" SGF_HEAD
      "AB[hh]PL[B]WZK[pick])\n" SGF_HEAD "AB[hh][ih][jh][kh][lh])\n");
  g_autoptr (WzPuzzleImport) import = import_path (path, NULL);
  g_autoptr (WzTrainer) trainer = trainer_for (1, DAY, NULL);
  g_autoptr (WzTrainer) later = NULL;

  g_assert_cmpuint (g_strv_length (import->notes), ==, 2);
  wz_trainer_add_collection (trainer, import);
  g_assert_cmpuint (count (trainer), ==, 5);
  g_assert_cmpstr (wz_puzzle_item_get_title (wz_trainer_get_item (trainer)), ==, "<b>One</b>");
  g_assert_cmpint (play (trainer, "f3"), ==, WZ_ATTEMPT_WRONG);
  g_assert_true (wz_attempt_was_slow (wz_trainer_get_attempt (trainer)));

  wz_trainer_next (trainer);
  g_assert_cmpint (play (trainer, "a15"), ==, WZ_ATTEMPT_PLAYING);
  g_assert_cmpint (play (trainer, "c13"), ==, WZ_ATTEMPT_WRONG);
  g_assert_cmpint (play (trainer, "a15"), ==, WZ_ATTEMPT_PLAYING);
  g_assert_cmpint (play (trainer, "b14"), ==, WZ_ATTEMPT_SOLVED);
  wz_trainer_next (trainer);
  g_assert_cmpint (play (trainer, "l8"), ==, WZ_ATTEMPT_PLAYING);
  g_assert_cmpint (play (trainer, "k8"), ==, WZ_ATTEMPT_SOLVED);
  wz_trainer_next (trainer);
  g_assert_cmpint (puzzle_of (trainer)->to_move, ==, WZ_WHITE);
  show_the_move (trainer);
  g_assert_cmpint (wz_attempt_get_hint (wz_trainer_get_attempt (trainer))->made, ==,
                   WZ_MADE_OPEN_FOUR);
  wz_trainer_next (trainer);
  g_assert_cmpint (play (trainer, "h9"), ==, WZ_ATTEMPT_WRONG);

  later = trainer_for (1, DAY + 1, NULL);
  g_assert_cmpstr (wz_puzzle_group_get_title (wz_trainer_get_group (later)), ==, "class.sgf");
  g_assert_cmpuint (wz_trainer_count_done (later), ==, 2);
  g_assert_cmpuint (wz_trainer_count_due (later), ==, 4);
  wz_trainer_remove_collection (later);
  g_assert_false (wz_trainer_open (later, import->id));
  g_assert_cmpuint (wz_trainer_count_due (later), ==, 0);
  wz_trainer_add_collection (later, import);
  g_assert_cmpuint (wz_trainer_count_done (later), ==, 2);
}

static void
test_no_positions (void)
{
  g_autofree char *path = wz_test_put ("over.txt", WZ_BLUNDER_GAME);
  g_autoptr (GError) error = NULL;

  g_assert_null (import_path (path, &error));
  wz_assert_contains (error->message, "no position to solve");
}

static void
test_real_collections (void)
{
  static const struct
  {
    const char *name;
    guint n_puzzles;
  } files[] = {
    { "problems/三手胜五子棋题解_puzzle.json", 140 },
    { "problems/六路连珠习题1_puzzle.json", 44 },
  };
  g_autoptr (WzTrainer) trainer = trainer_for (1, DAY, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = wz_test_shared_data (files[i].name);
      g_autoptr (WzPuzzleImport) import = path != NULL ? import_path (path, NULL) : NULL;

      if (path == NULL)
        return;
      wz_trainer_add_collection (trainer, import);
      g_assert_cmpuint (count (trainer), ==, files[i].n_puzzles);
      while (wz_attempt_get_state (wz_trainer_get_attempt (trainer)) != WZ_ATTEMPT_SOLVED)
        {
          show_the_move (trainer);
          g_assert_cmpint (
              play_point (trainer, wz_attempt_get_hint (wz_trainer_get_attempt (trainer))->move),
              !=, WZ_ATTEMPT_WRONG);
        }
    }
}

typedef struct
{
  const char *path;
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
  static const Case cases[] = {
    { "/trainer/old-file", test_old_file },
    { "/trainer/sample", test_sample },
    { "/trainer/two-windows", test_two_windows },
    { "/trainer/damaged", test_damaged },
    { "/trainer/repetition", test_repetition },
    { "/trainer/rating", test_rating },
    { "/trainer/daily-and-filter", test_daily_and_filter },
    { "/trainer/missed-wins-return", test_missed_wins_return },
    { "/trainer/collection", test_collection },
    { "/trainer/no-positions", test_no_positions },
    { "/trainer/real-collections", test_real_collections },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], run);
  return wz_test_run_with_data_folder ();
}
