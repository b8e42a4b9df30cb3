/* Reviews of games with planted errors. */
#include "study/review/wz-review-summary.h"
#include "study/wz-study-test.h"

static const WzJudgement *
judgement_of (WzReview *review, int number)
{
  return &wz_review_get_move (review, number - 1)->judgement;
}

static void
assert_reason (const WzJudgement *judgement, int index, WzStone reader, const char *pattern)
{
  g_autofree char *text = NULL;

  g_assert_cmpint (index, <, judgement->n_reasons);
  text = wz_reason_to_text (&judgement->reasons[index], reader);
  if (!g_pattern_match_simple (pattern, text))
    g_assert_cmpstr (text, ==, pattern);
}

static void
test_blunder (void)
{
  g_autoptr (WzGame) game = wz_test_game (WZ_RULE_FREESTYLE, WZ_BLUNDER_GAME);
  g_autoptr (WzReview) review = wz_test_review (game);
  const WzJudgement *blunder = judgement_of (review, 6);
  g_autofree char *stones =
      wz_line_to_text (blunder->reasons[0].figure.stones, blunder->reasons[0].figure.n_stones);
  g_autofree char *loss = wz_review_describe_loss (review);
  const WzPoint best = wz_outlook_move (&blunder->best);

  g_assert_cmpint (blunder->verdict, ==, WZ_VERDICT_BLUNDER);
  assert_reason (blunder, 0, WZ_EMPTY, "This leaves the open three h8–j8 unanswered; *8 holds.");
  g_assert_cmpstr (stones, ==, "h8 i8 j8");
  g_assert_true (best == wz_test_point ("g8") || best == wz_test_point ("k8"));
  g_assert_true (blunder->proved);
  g_assert_cmpfloat (blunder->chance, ==, 0);
  g_assert_cmpstr (loss, ==, "White lost the game with move 6, a1.");
  g_assert_cmpint (wz_review_find_key_move (review, WZ_BLACK), ==, 5);
  g_assert_false (wz_review_has_missed_win (review, WZ_WHITE));

  g_assert_cmpint (judgement_of (review, 7)->verdict, ==, WZ_VERDICT_BEST);
  assert_reason (judgement_of (review, 7), 0, WZ_EMPTY, "This makes an open four*");
  g_assert_false (wz_verdict_is_error (judgement_of (review, 8)->verdict));
  assert_reason (judgement_of (review, 8), 0, WZ_EMPTY, "No move could save White any more.");
  assert_reason (judgement_of (review, 9), 0, WZ_EMPTY, "This makes five in a row.");
}

static void
test_missed_win (void)
{
  g_autoptr (WzGame) game = wz_test_game (WZ_RULE_FREESTYLE, WZ_MISSED_WIN_GAME);
  g_autoptr (WzReview) review = wz_test_review (game);
  const WzJudgement *missed = judgement_of (review, 11);

  g_assert_cmpint (missed->verdict, ==, WZ_VERDICT_MISSED_WIN);
  assert_reason (missed, 0, WZ_BLACK, "You had a win in 3 by continuous fours, from k8.");
  assert_reason (missed, 0, WZ_WHITE, "Black had a win in 3 by continuous fours, from k8.");
  g_assert_true (missed->reasons[0].before);
  g_assert_cmpint (missed->best.n_line, ==, 5);
  g_assert_true (wz_review_has_missed_win (review, WZ_BLACK));
  g_assert_cmpint (wz_review_get_losing_move (review), ==, WZ_NO_INDEX);
}

static void
test_fours (void)
{
  g_autoptr (WzGame) game = wz_test_game (WZ_RULE_FREESTYLE, "h8 g8 i8 g9 j8 i10 k8 a1 a2 l8");
  g_autoptr (WzReview) review = wz_test_review (game);

  g_assert_cmpint (judgement_of (review, 8)->verdict, ==, WZ_VERDICT_BLUNDER);
  assert_reason (judgement_of (review, 8), 0, WZ_EMPTY,
                 "This leaves the four h8–k8 unanswered; l8 blocks it.");
  g_assert_cmpint (judgement_of (review, 9)->verdict, ==, WZ_VERDICT_MISSED_WIN);
  assert_reason (judgement_of (review, 9), 0, WZ_EMPTY, "Black could have made five at l8.");
  g_assert_cmpint (judgement_of (review, 10)->verdict, ==, WZ_VERDICT_FORCED);
}

static void
test_forbidden_block (void)
{
  g_autoptr (WzGame) game = wz_test_game (WZ_RULE_RENJU, "h8 g6 f6 g5 f7 g4 g2 a1 g8 a3 h7 g3 g7");
  g_autoptr (WzReview) review = wz_test_review (game);

  assert_reason (judgement_of (review, 12), 2, WZ_EMPTY, "Black cannot block at g7: double three.");
  g_assert_cmpint (judgement_of (review, 13)->verdict, ==, WZ_VERDICT_FORCED);
  g_assert_cmpint (judgement_of (review, 13)->reasons[0].figure.n_stones, ==, 4);
}

static void
test_foul (void)
{
  g_autoptr (WzGame) game = wz_test_game (WZ_RULE_RENJU, "f8 a1 g8 a3 h6 o1 h7 o3 h8");
  g_autoptr (WzReview) review = wz_test_review (game);

  g_assert_cmpint (judgement_of (review, 9)->verdict, ==, WZ_VERDICT_BLUNDER);
  assert_reason (judgement_of (review, 9), 0, WZ_EMPTY, "Black may not play h8: double three.");
  g_assert_cmpint (wz_review_get_losing_move (review), ==, 8);
}

static int
count_reviewed (WzRule rule, const char *moves)
{
  g_autoptr (WzGame) game = wz_test_game (rule, moves);
  g_autoptr (WzReview) review = wz_test_review (game);

  g_assert_cmpint (wz_review_get_n_judged (review), ==, wz_review_get_n_moves (review));
  return wz_review_get_n_moves (review);
}

static void
test_odd_records (void)
{
  g_assert_cmpint (count_reviewed (WZ_RULE_FREESTYLE, ""), ==, 0);
  g_assert_cmpint (count_reviewed (WZ_RULE_FREESTYLE, "h8 i9 h8 j9"), ==, 2);
  g_assert_cmpint (count_reviewed (WZ_RULE_FREESTYLE, WZ_BLUNDER_GAME " c3 c4"), ==, 9);
  g_assert_cmpint (count_reviewed (WZ_RULE_RENJU, "h8 i9 j9 pass pass i8"), ==, 6);
  g_assert_cmpint (count_reviewed (WZ_RULE_RENJU, "f8 a1 g8 a3 h6 o1 h7 o3 h8 c3"), ==, 10);
}

static void
test_opening (void)
{
  g_autoptr (WzGame) game = wz_test_game (WZ_RULE_FREESTYLE, "a1 h8 o15");
  g_autoptr (WzReview) review = NULL;

  wz_game_set_value (game, WZ_ROOT, WZ_PROPERTY_OPENING, wz_opening_id (WZ_OPENING_SWAP2));
  review = wz_test_review (game);
  g_assert_cmpint (wz_review_find_error (review, WZ_NO_INDEX, 1, WZ_EMPTY), ==, WZ_NO_INDEX);
}

static void
test_named_opening (void)
{
  static const struct
  {
    const char *id;
    const char *value;
    int n_stones;
  } cases[] = {
    { "RU", "Soosyrv-8", 5 }, { "RU", "RIF", 5 },      { "RU", "Gomoku - Swap 2", 5 },
    { "RU", "Long Pro", 3 },  { "RU", "一手交换", 1 }, { "GC", "5A: h6,j8", 5 },
    { "GC", "Swap2: 3", 3 },  { "SW", "-+", 5 },       { "RU", "renju", 0 },
    { "GC", "No swap", 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (WzGame) game = wz_test_game (WZ_RULE_FREESTYLE, "a1 h8 o15 i8 a15 j8");
      g_autoptr (WzReview) review = NULL;

      wz_game_set_value (game, WZ_ROOT, cases[i].id, cases[i].value);
      review = wz_test_review (game);
      for (int number = 1; number <= wz_review_get_n_moves (review); number++)
        {
          const WzJudgement *judgement = judgement_of (review, number);

          g_assert_cmpint (judgement->reasons[0].kind == WZ_REASON_OPENING, ==,
                           number <= cases[i].n_stones);
          g_assert_true (number > cases[i].n_stones || judgement->verdict == WZ_VERDICT_GOOD);
        }
    }
}

static void
test_stop_and_resume (void)
{
  g_autoptr (WzGame) game = wz_test_game (WZ_RULE_FREESTYLE, WZ_BLUNDER_GAME);
  WzReview *review =
      wz_review_new (wz_game_get_record (game), wz_game_get_current (game), WZ_TEST_EFFORT);

  wz_review_start (review, 2);
  wz_test_wait_until (wz_review_get_n_judged (review) > 0);
  wz_review_stop (review);
  g_assert_false (wz_review_is_running (review));
  g_assert_cmpint (wz_review_get_n_judged (review), <, 9);
  wz_review_start (review, 2);
  wz_test_wait_until (!wz_review_is_running (review));
  g_assert_cmpint (wz_review_get_n_judged (review), ==, 9);
  g_object_unref (review);
}

/* With an hour for each position, only the stop can end the work. */
static void
test_stop_frees (void)
{
  g_autoptr (WzGame) game = wz_test_game (WZ_RULE_FREESTYLE, WZ_BLUNDER_GAME);
  WzReview *review = wz_review_new (wz_game_get_record (game), wz_game_get_current (game),
                                    (WzEffort){ .time_ms = 3600000 });
  GWeakRef alive;
  GObject *left;

  g_weak_ref_init (&alive, review);
  wz_review_start (review, 2);
  g_usleep (20 * G_TIME_SPAN_MILLISECOND);
  wz_review_stop (review);
  g_assert_cmpint (wz_review_get_n_judged (review), ==, 0);
  g_object_unref (review);
  while ((left = g_weak_ref_get (&alive)) != NULL)
    {
      g_object_unref (left);
      g_main_context_iteration (NULL, FALSE);
      g_usleep (G_TIME_SPAN_MILLISECOND);
    }
  g_weak_ref_clear (&alive);
}

static void
on_tried (GObject *review, GAsyncResult *result, gpointer judgement)
{
  *(WzJudgement **) judgement = wz_review_try_finish (WZ_REVIEW (review), result, NULL);
}

static WzVerdict
try (WzReview *review, int number, const char *point)
{
  g_autofree WzJudgement *judgement = NULL;

  wz_review_try_async (review, number - 1, wz_test_point (point), NULL, on_tried, &judgement);
  wz_test_wait_until (judgement != NULL);
  return judgement->verdict;
}

static void
test_try (void)
{
  g_autoptr (WzGame) game = wz_test_game (WZ_RULE_FREESTYLE, WZ_BLUNDER_GAME);
  g_autoptr (WzReview) review = wz_test_review (game);

  g_assert_cmpint (try (review, 6, "l8"), ==, WZ_VERDICT_BLUNDER);
  g_assert_cmpint (
      try (review, 6, wz_point_name (wz_outlook_move (&judgement_of (review, 6)->best))), ==,
      WZ_VERDICT_BEST);
}

/* Whether the error is estimated or proved, something is said about what follows it. */
static void
test_wrong_try_has_a_reason (void)
{
  static const char *const points[] = { "a1", "c3", "o8" };
  g_autoptr (WzGame) game = wz_test_game (WZ_RULE_FREESTYLE, "h8 h7 a15");
  g_autoptr (WzReview) review = wz_test_review (game);

  for (gsize i = 0; i < G_N_ELEMENTS (points); i++)
    {
      g_autofree WzJudgement *judgement = NULL;
      int n_after = 0;

      wz_review_try_async (review, 2, wz_test_point (points[i]), NULL, on_tried, &judgement);
      wz_test_wait_until (judgement != NULL);
      g_assert_true (wz_verdict_is_error (judgement->verdict));
      for (int j = 0; j < judgement->n_reasons; j++)
        n_after += !judgement->reasons[j].before;
      g_assert_cmpint (n_after, >, 0);
    }
}

static void
assert_suggestions_pass (WzRule rule, const char *moves)
{
  g_autoptr (WzGame) game = wz_test_game (rule, moves);
  g_autoptr (WzReview) review = wz_test_review (game);
  int n_errors = 0;

  for (int i = WZ_NO_INDEX; (i = wz_review_find_error (review, i, 1, WZ_EMPTY)) != WZ_NO_INDEX;
       n_errors++)
    {
      const WzJudgement *error = judgement_of (review, i + 1);

      g_assert_cmpint (wz_outlook_move (&error->best), !=, wz_review_get_move (review, i)->point);
      g_assert_false (wz_verdict_is_error (
          try (review, i + 1, wz_point_name (wz_outlook_move (&error->best)))));
      for (const WzReason *reason = error->reasons; reason < error->reasons + error->n_reasons;
           reason++)
        for (int j = 0; j < reason->n_answers; j++)
          g_assert_false (
              wz_verdict_is_error (try (review, i + 1, wz_point_name (reason->answers[j]))));
    }
  g_assert_cmpint (n_errors, >, 0);
}

static void
test_suggestions_pass (void)
{
  assert_suggestions_pass (WZ_RULE_FREESTYLE, "h8 g9 i8 g8 h9 g10 h7 g7 j8 g6");
  assert_suggestions_pass (WZ_RULE_FREESTYLE, WZ_MISSED_WIN_GAME);
  assert_suggestions_pass (WZ_RULE_RENJU, "h8 g8 i8 g9 j8 i10 k8 a1 a2 l8");
}

static WzOutlook
win_from (const char *point)
{
  return (WzOutlook){
    .chance = 1, .plies = 31, .means = WZ_MEANS_ANY, .n_line = 1, .line = { wz_test_point (point) }
  };
}

/* The proofs here are made up: the review has to believe them. Once every defence at move 6 is
 * refuted, the game was lost before it. */
static void
test_learns_and_works_backwards (void)
{
  g_autoptr (WzGame) game = wz_test_game (WZ_RULE_FREESTYLE, WZ_BLUNDER_GAME);
  g_autoptr (WzReview) review = wz_test_review (game);
  const WzOutlook win = win_from ("o15");
  const WzJudgement *sixth = judgement_of (review, 6);
  const WzPosition before = wz_review_get_move (review, 5)->position;
  WzPosition after = wz_position_after (&before, sixth->reasons[0].answers[0]);
  const WzPoint refuted = after.last_move;

  g_assert_true (wz_review_learn (review, &after, &win));
  wz_test_wait_until (!wz_review_is_running (review));
  g_assert_false (
      sixth->reasons[0].holds &&
      wz_points_contain (sixth->reasons[0].answers, sixth->reasons[0].n_answers, refuted));
  after =
      wz_position_after (&before, wz_test_point (refuted == wz_test_point ("g8") ? "k8" : "g8"));
  wz_review_learn (review, &after, &win);
  wz_test_wait_until (!wz_review_is_running (review));
  g_assert_true (wz_review_is_complete (review));
  g_assert_false (sixth->reasons[0].holds);
  g_assert_true (judgement_of (review, 5)->proved);
  g_assert_true (judgement_of (review, 4)->proved);
  g_assert_cmpint (wz_review_get_losing_move (review), <, 5);
  g_assert_false (wz_review_learn (review, &after, &win));
}

static void
test_learns_from_the_book (void)
{
  g_autoptr (WzGame) game = wz_test_game (WZ_RULE_FREESTYLE, "h8 h9 i11 g8");
  g_autoptr (WzReview) review = wz_test_review (game);
  g_autoptr (WzBook) book = wz_book_new_in_memory ();
  WzBookLine line = { wz_book_value_estimate (0.97, 3), 1, { wz_test_point ("g7") } };

  wz_book_add_search (book, wz_game_get_position (game),
                      &(WzBookSearch){ .of_all_moves = TRUE, .n_lines = 1, .lines = &line });
  g_assert_false (wz_review_learn_from_book (review, book));
  line.value.depth = 40;
  wz_book_add_search (book, wz_game_get_position (game),
                      &(WzBookSearch){ .of_all_moves = TRUE, .n_lines = 1, .lines = &line });
  g_assert_true (wz_review_learn_from_book (review, book));
  wz_test_wait_until (!wz_review_is_running (review));
  g_assert_true (wz_verdict_is_error (judgement_of (review, 4)->verdict));
  g_assert_false (wz_review_learn_from_book (review, book));
}

static void
test_deepen (void)
{
  g_autoptr (WzGame) game = wz_test_game (WZ_RULE_FREESTYLE, WZ_BLUNDER_GAME);
  g_autoptr (WzReview) review = wz_review_new (
      wz_game_get_record (game), wz_game_get_current (game), (WzEffort){ WZ_NO_TIME_LIMIT, 40 });

  wz_review_start (review, 1);
  wz_test_wait_until (!wz_review_is_running (review));
  while (wz_review_can_deepen (review))
    {
      wz_review_deepen (review);
      g_assert_false (wz_review_is_complete (review));
      g_assert_true (wz_review_get_move (review, 0)->judged);
      wz_test_wait_until (!wz_review_is_running (review));
    }
  g_assert_true (wz_review_is_complete (review));
  g_assert_cmpint (judgement_of (review, 6)->verdict, ==, WZ_VERDICT_BLUNDER);
}

static void
test_save (void)
{
  g_autoptr (WzGame) game = wz_test_game (WZ_RULE_FREESTYLE, WZ_BLUNDER_GAME);
  g_autoptr (WzReview) review = wz_test_review (game);
  const WzRecord *record = wz_game_get_record (game);
  const WzReviewedMove *blunder = wz_review_get_move (review, 5);
  g_autofree char *comment = NULL;
  guint n_moves;

  wz_game_set_value (game, blunder->node, "C", "Oops");
  wz_review_save (review, game);
  comment = g_strdup (wz_record_get (record, blunder->node, "C"));
  n_moves = wz_record_count_moves (record);
  g_assert_true (g_str_has_prefix (comment, "Oops\n\nBlunder\n"));
  wz_assert_contains (comment, "open three h8–j8");
  g_assert_cmpuint (wz_record_first_child (record, blunder->parent), ==, blunder->node);
  g_assert_cmpint (wz_record_point (record, wz_record_next_sibling (record, blunder->node)), ==,
                   wz_outlook_move (&blunder->judgement.best));

  wz_review_save (review, game);
  g_assert_cmpstr (wz_record_get (record, blunder->node, "C"), ==, comment);
  g_assert_cmpuint (wz_record_count_moves (record), ==, n_moves);

  wz_game_undo (game);
  g_assert_cmpstr (wz_record_get (record, blunder->node, "C"), ==, "Oops");
  g_assert_cmpuint (wz_record_count_moves (record), ==, 9);

  g_assert_true (wz_review_fits (review, record));
  wz_game_transform (game, WZ_SYMMETRY_CLOCKWISE);
  g_assert_false (wz_review_fits (review, record));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/blunder", test_blunder);
  g_test_add_func ("/review/missed-win", test_missed_win);
  g_test_add_func ("/review/fours", test_fours);
  g_test_add_func ("/review/forbidden-block", test_forbidden_block);
  g_test_add_func ("/review/foul", test_foul);
  g_test_add_func ("/review/odd-records", test_odd_records);
  g_test_add_func ("/review/opening", test_opening);
  g_test_add_func ("/review/named-opening", test_named_opening);
  g_test_add_func ("/review/stop-and-resume", test_stop_and_resume);
  g_test_add_func ("/review/stop-frees", test_stop_frees);
  g_test_add_func ("/review/try", test_try);
  g_test_add_func ("/review/wrong-try-has-a-reason", test_wrong_try_has_a_reason);
  g_test_add_func ("/review/suggestions-pass", test_suggestions_pass);
  g_test_add_func ("/review/learns-and-works-backwards", test_learns_and_works_backwards);
  g_test_add_func ("/review/learns-from-the-book", test_learns_from_the_book);
  g_test_add_func ("/review/deepen", test_deepen);
  g_test_add_func ("/review/save", test_save);
  return g_test_run ();
}
