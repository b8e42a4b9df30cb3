/* The puzzles that ship, and how an attempt at one goes. */
#include "study/puzzles/wz-attempt.h"
#include "study/wz-study-test.h"
#include "wz-checker.h"

#define PROOF_NODES 1000000

static void
assert_proved (WzSolver *solver, WzPuzzleSet set, const WzPuzzle *puzzle)
{
  const WzPosition position = wz_puzzle_get_position (puzzle);
  WzSolveLimits limits = wz_checker_limits (PROOF_NODES);
  WzProof proof;

  limits.max_plies = puzzle->plies;
  limits.polish_nodes = 0;
  limits.means = set == WZ_SET_FOURS ? WZ_MEANS_FOURS : WZ_MEANS_ANY;
  g_assert_true (wz_solver_check_move (solver, &position, puzzle->answers[0], &limits, &proof));
  wz_checker_assert_line (&position, &proof, puzzle->to_move);
}

/* Every move but the answers and the fours loses. */
static void
assert_only_defences (WzSolver *solver, const WzPuzzle *puzzle)
{
  const WzPosition position = wz_puzzle_get_position (puzzle);
  WzSolveLimits limits = wz_checker_limits (PROOF_NODES);
  WzFigure figure;
  WzProof proof;

  limits.polish_nodes = 0;
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&position.board, point))
    if (wz_figure_may_play (&position, point) &&
        !wz_points_contain (puzzle->answers, puzzle->n_answers, point) &&
        wz_figure_made (&position, point, &figure) < WZ_MADE_FOUR)
      {
        const WzPosition after = wz_position_after (&position, point);

        g_assert_true (wz_solver_find_win (solver, &after, &limits, &proof));
      }
}

/* With -m slow every puzzle is proved again, and otherwise a sample. */
static void
test_shipped (void)
{
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (WzSolver) solver = wz_solver_new (0);
  guint n_renju = 0;

  for (WzPuzzleSet set = WZ_SET_WIN_IN_TWO; set <= WZ_SET_DEFEND; set++)
    {
      g_autoptr (GArray) puzzles = wz_puzzle_set_load (set);

      for (guint i = 0; i < puzzles->len; i++)
        {
          const WzPuzzle *puzzle = &g_array_index (puzzles, WzPuzzle, i);

          if (set == WZ_SET_DEFEND && (g_test_slow () || i % 32 == 0))
            assert_only_defences (solver, puzzle);
          else if (set != WZ_SET_DEFEND && (g_test_slow () || i % 6 == 0))
            assert_proved (solver, set, puzzle);
          g_assert_true (g_hash_table_add (ids, g_strdup (puzzle->id)));
          g_assert_true (i == 0 || puzzle[-1].plies <= puzzle->plies);
          n_renju += puzzle->rule == WZ_RULE_RENJU;
        }
    }
  g_assert_cmpuint (g_hash_table_size (ids), >=, 2000);
  g_assert_cmpuint ((guint64) 2 * n_renju, >=, g_hash_table_size (ids));
}

static WzPuzzle
first_of (WzPuzzleSet set)
{
  g_autoptr (GArray) puzzles = wz_puzzle_set_load (set);

  return g_array_index (puzzles, WzPuzzle, 0);
}

static WzPuzzle
puzzle_of (WzRule rule, const char *black, const char *white, const char *first, int plies)
{
  const WzPosition position = wz_checker_setup (rule, 15, black, white, WZ_BLACK);

  return wz_puzzle_from_win (&position, wz_test_point (first), plies);
}

static void
test_identity (void)
{
  const WzPuzzle puzzle = puzzle_of (WZ_RULE_FREESTYLE, "b2 c2 d2", "e5", "e2", 3);
  const WzPuzzle turned = puzzle_of (WZ_RULE_FREESTYLE, "n2 n3 n4", "k5", "n5", 3);
  const WzPuzzle other = puzzle_of (WZ_RULE_FREESTYLE, "b2 c2 d2", "e6", "e2", 3);
  g_autofree char *text = wz_puzzle_to_text (&puzzle);
  WzPuzzle read;
  const WzPuzzle released = first_of (WZ_SET_WIN_IN_TWO);

  /* Progress is stored under these ids, so they must never change. */
  g_assert_cmpstr (released.id, ==, "fe3fe5c948be7698");
  g_assert_cmpstr (puzzle.id, ==, turned.id);
  g_assert_cmpstr (puzzle.id, !=, other.id);
  g_assert_true (wz_puzzle_parse (text, &read));
  g_assert_cmpstr (read.id, ==, puzzle.id);
  g_assert_false (wz_puzzle_parse ("freestyle\t15\tblack\th8\th8\ti8\t3", &read));
  g_assert_false (wz_puzzle_parse ("freestyle\t15\tblack\th8\tz99\ti8\t3", &read));
  g_assert_false (wz_puzzle_parse ("freestyle\t99\tblack\th8\th9\ti8\t3", &read));
  g_assert_false (wz_puzzle_parse ("freestyle\t15\tblack\th8\th9\th8\t3", &read));
}

static WzAttempt *
attempt_at (const WzPuzzle *puzzle)
{
  g_autoptr (WzAnalyst) analyst = wz_analyst_new ();

  return wz_attempt_new (puzzle, analyst);
}

static WzAttemptState
play (WzAttempt *attempt, WzPoint point)
{
  g_assert_true (wz_attempt_play (attempt, point, NULL));
  wz_test_wait_until (wz_attempt_get_state (attempt) != WZ_ATTEMPT_CHECKING);
  return wz_attempt_get_state (attempt);
}

static void
follow_the_hints (const WzPuzzle *puzzle)
{
  g_autoptr (WzAttempt) attempt = attempt_at (puzzle);

  for (int moves = 0; wz_attempt_get_state (attempt) != WZ_ATTEMPT_SOLVED; moves++)
    {
      g_assert_cmpint (moves, <, MAX (1, (puzzle->plies + 1) / 2));
      while (wz_attempt_get_hint (attempt)->step != WZ_HINT_MOVE)
        wz_attempt_more_hint (attempt);
      g_assert_cmpint (play (attempt, wz_attempt_get_hint (attempt)->move), !=, WZ_ATTEMPT_WRONG);
    }
  g_assert_false (wz_attempt_is_clean (attempt));
}

static void
test_course (void)
{
  g_autoptr (GArray) lessons = wz_puzzle_set_load (WZ_SET_COURSE);
  g_autoptr (WzSolver) solver = wz_solver_new (0);
  WzSolveLimits limits = wz_checker_limits (PROOF_NODES);

  limits.means = WZ_MEANS_FOURS;
  for (guint i = 0; i < lessons->len; i++)
    {
      const WzPuzzle *lesson = &g_array_index (lessons, WzPuzzle, i);
      const WzPosition position = wz_puzzle_get_position (lesson);
      g_autoptr (WzAttempt) attempt = attempt_at (lesson);
      WzProof proof;

      g_test_message ("%s", lesson->id);
      follow_the_hints (lesson);
      if (lesson->kind == WZ_PUZZLE_WIN)
        {
          g_assert_true (wz_solver_find_win (solver, &position, &limits, &proof));
          g_assert_cmpint (proof.plies, ==, lesson->plies);
        }
      else
        g_assert_cmpint (play (attempt, wz_test_point ("a15")), ==, WZ_ATTEMPT_WRONG);
    }
}

static void
assert_feedback (guint number, const char *point, const char *part)
{
  g_autoptr (GArray) lessons = wz_puzzle_set_load (WZ_SET_COURSE);
  g_autoptr (WzAttempt) attempt = attempt_at (&g_array_index (lessons, WzPuzzle, number - 1));
  g_autofree char *text = NULL;
  int n;

  g_assert_cmpint (play (attempt, wz_test_point (point)), ==, WZ_ATTEMPT_WRONG);
  g_assert_false (wz_attempt_is_hinted (attempt));
  text = wz_reason_to_text (wz_attempt_get_reasons (attempt, &n), WZ_EMPTY);
  wz_assert_contains (text, part);
}

static void
test_lesson_feedback (void)
{
  assert_feedback (1, "a1", "does not make five");
  assert_feedback (2, "a1", "not a four");
  assert_feedback (4, "a1", "both ends free");
  assert_feedback (4, "e5", "can be blocked");
  assert_feedback (5, "a1", "not an open three");
  assert_feedback (7, "h11", "only one open three");
  assert_feedback (9, "o1", "not a four");
  assert_feedback (10, "a1", "not forbidden");
}

static void
test_hints_lead_to_five (void)
{
  for (WzPuzzleSet set = WZ_SET_WIN_IN_TWO; set <= WZ_SET_DEFEND; set++)
    {
      g_autoptr (GArray) puzzles = wz_puzzle_set_load (set);

      for (guint i = g_test_slow () ? 0 : puzzles->len - 1; i < puzzles->len; i++)
        follow_the_hints (&g_array_index (puzzles, WzPuzzle, i));
    }
}

static void
test_other_wins_count (void)
{
  const WzPuzzle puzzle = puzzle_of (WZ_RULE_FREESTYLE, "h8 i8 j8 c3 d3 e3", "b3", "k8", 3);
  g_autoptr (WzAttempt) attempt = attempt_at (&puzzle);

  /* A four elsewhere is a detour, but the win is still there. */
  g_assert_cmpint (play (attempt, wz_test_point ("f3")), ==, WZ_ATTEMPT_PLAYING);
  g_assert_cmpint (wz_attempt_get_position (attempt)->last_move, ==, wz_test_point ("g3"));
  g_assert_cmpint (play (attempt, wz_test_point ("g8")), ==, WZ_ATTEMPT_PLAYING);
  g_assert_cmpint (wz_attempt_get_moves_left (attempt), ==, 1);
  g_assert_cmpint (play (attempt, wz_test_point (wz_attempt_get_position (attempt)->last_move ==
                                                         wz_test_point ("f8")
                                                     ? "k8"
                                                     : "f8")),
                   ==, WZ_ATTEMPT_SOLVED);
  g_assert_true (wz_attempt_is_clean (attempt));
}

static void
assert_says (WzAttempt *attempt, const char *part)
{
  g_autofree char *text = wz_attempt_describe (attempt);

  wz_assert_contains (text, part);
}

static void
test_slower_win (void)
{
  WzPuzzle puzzle = puzzle_of (WZ_RULE_FREESTYLE, "h8 i8 j8 c3 d3 e3", "b3", "k8", 3);
  const WzPuzzle shipped = first_of (WZ_SET_WIN_IN_TWO);
  g_autoptr (WzAttempt) first = attempt_at (&shipped);
  g_autoptr (WzAttempt) attempt = NULL;

  g_assert_cmpint (play (first, wz_test_point ("b14")), ==, WZ_ATTEMPT_WRONG);

  puzzle.task = (WzTask){ WZ_TASK_WIN_IN_STONES, 2 };
  attempt = attempt_at (&puzzle);
  g_assert_cmpint (play (attempt, wz_test_point ("f3")), ==, WZ_ATTEMPT_WRONG);
  assert_says (attempt, "wins too, but not in 2");
  wz_attempt_take_back (attempt);
  g_assert_cmpint (play (attempt, wz_test_point ("g8")), ==, WZ_ATTEMPT_PLAYING);
  assert_says (attempt, "Now make five");
}

static void
test_defending (void)
{
  const WzPosition position =
      wz_checker_setup (WZ_RULE_FREESTYLE, 15, "b2 c2 d2", "a2 h8 i8 j8", WZ_BLACK);
  const WzPuzzle puzzle = wz_puzzle_from_threat (
      &position, (WzPoint[]){ wz_test_point ("g8"), wz_test_point ("k8") }, 2, 3);
  g_autoptr (WzAttempt) attempt = attempt_at (&puzzle);
  int n;

  g_assert_cmpint (play (attempt, wz_test_point ("o15")), ==, WZ_ATTEMPT_WRONG);
  g_assert_cmpint (wz_attempt_get_reasons (attempt, &n)[0].kind, ==, WZ_REASON_HAS_WIN);
  wz_attempt_take_back (attempt);
  g_assert_cmpint (play (attempt, wz_test_point ("e2")), ==, WZ_ATTEMPT_WRONG);
  wz_attempt_take_back (attempt);
  g_assert_cmpint (play (attempt, wz_test_point ("k8")), ==, WZ_ATTEMPT_SOLVED);
}

/* The lesson that first uses a term is the one that explains it. */
static void
test_words_come_in_order (void)
{
  static const char *const terms[][2] = {
    { "a four", "four" },       { "open four", "open-four" }, { "open three", "open-three" },
    { "forbidden", "foul-33" }, { "overline", "foul-6" },
  };
  g_autoptr (GArray) lessons = wz_puzzle_set_load (WZ_SET_COURSE);

  for (gsize i = 0; i < G_N_ELEMENTS (terms); i++)
    {
      const WzPuzzle *lesson = &g_array_index (lessons, WzPuzzle, 0);

      while (strstr (lesson->lesson, terms[i][0]) == NULL)
        lesson++;
      g_assert_cmpstr (lesson->id, ==, terms[i][1]);
    }
}

static void
test_wrong_tries (void)
{
  const WzPuzzle race = puzzle_of (WZ_RULE_FREESTYLE, "h8 i8 j8", "h3 i3 j3", "k8", 3);
  const WzPuzzle lone = puzzle_of (WZ_RULE_FREESTYLE, "b1 c1 d1", "h8 i10", "e1", 3);
  g_autoptr (WzAttempt) attempt = attempt_at (&race);
  g_autoptr (GError) error = NULL;
  int n;

  g_assert_false (wz_attempt_play (attempt, wz_test_point ("h8"), &error));
  g_assert_error (error, WZ_RULES_ERROR, WZ_RULES_ERROR_OCCUPIED);
  g_assert_true (wz_attempt_is_clean (attempt));
  g_assert_cmpint (play (attempt, wz_test_point ("a15")), ==, WZ_ATTEMPT_WRONG);
  g_assert_cmpint (wz_attempt_get_reasons (attempt, &n)[0].kind, ==, WZ_REASON_HAS_WIN);
  g_assert_false (wz_attempt_is_clean (attempt));
  wz_attempt_take_back (attempt);
  g_assert_cmpint (wz_attempt_get_position (attempt)->n_moves, ==, 0);

  g_object_unref (attempt);
  attempt = attempt_at (&lone);
  g_assert_cmpint (play (attempt, wz_test_point ("a1")), ==, WZ_ATTEMPT_WRONG);
  g_assert_cmpint (wz_attempt_get_reasons (attempt, &n)[0].kind, ==, WZ_REASON_ESCAPES);
  g_assert_cmpint (wz_attempt_get_position (attempt)->last_move, ==, wz_test_point ("e1"));
}

static void
test_hint_steps (void)
{
  const WzPuzzle puzzle = puzzle_of (WZ_RULE_FREESTYLE, "h8 i8 j8", "a1", "k8", 3);
  g_autoptr (WzAttempt) attempt = attempt_at (&puzzle);
  const WzPuzzleHint *hint = wz_attempt_get_hint (attempt);

  wz_attempt_more_hint (attempt);
  g_assert_cmpint (hint->step, ==, WZ_HINT_IDEA);
  g_assert_cmpint (hint->made, ==, WZ_MADE_OPEN_FOUR);
  wz_attempt_more_hint (attempt);
  g_assert_cmpint (hint->figure.n_stones, ==, 3);
  g_assert_true (wz_attempt_is_hinted (attempt));
  g_assert_true (wz_attempt_is_clean (attempt));
  wz_attempt_more_hint (attempt);
  assert_says (attempt, "k8 makes an open four");
  g_assert_false (wz_attempt_is_clean (attempt));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzles/shipped", test_shipped);
  g_test_add_func ("/puzzles/identity", test_identity);
  g_test_add_func ("/puzzles/course", test_course);
  g_test_add_func ("/puzzles/lesson-feedback", test_lesson_feedback);
  g_test_add_func ("/puzzles/hints-lead-to-five", test_hints_lead_to_five);
  g_test_add_func ("/puzzles/other-wins-count", test_other_wins_count);
  g_test_add_func ("/puzzles/slower-win", test_slower_win);
  g_test_add_func ("/puzzles/defending", test_defending);
  g_test_add_func ("/puzzles/words-come-in-order", test_words_come_in_order);
  g_test_add_func ("/puzzles/wrong-tries", test_wrong_tries);
  g_test_add_func ("/puzzles/hint-steps", test_hint_steps);
  return g_test_run ();
}
