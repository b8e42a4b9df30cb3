/* Live analysis, by the built-in engine and by an added one, and putting its lines into a game. */
#include "study/analysis/wz-analysis.h"
#include "study/analysis/wz-line-branches.h"
#include "study/analysis/wz-recorded-offers.h"
#include "study/book/wz-book-test.h"
#include "study/wz-study-test.h"
#include "wz-checker.h"

/* Rounds are timed, so how many it takes to find something depends on the machine. */
#define refine_until(analysis, condition)                                                          \
  wz_test_wait_until ((condition) || !wz_analysis_is_running (analysis))

static const WzAppraisal *
analyse (WzAnalysis *analysis, const WzPosition *position)
{
  wz_analysis_set_position (analysis, position);
  refine_until (analysis, wz_analysis_get_appraisal (analysis)->n_lines > 0);
  return wz_analysis_get_appraisal (analysis);
}

static const char *
first_move (const WzAppraisal *appraisal, int line)
{
  return wz_point_name (appraisal->lines[line].line.moves[0]);
}

static void
test_distinct_estimates (void)
{
  const WzPosition position = wz_test_position (WZ_RULE_RENJU, "h8 i9");
  g_autoptr (WzBook) book = wz_book_new_in_memory ();
  g_autoptr (WzAnalysis) analysis = wz_analysis_new (book);
  const WzAppraisal *found;

  wz_analysis_set_steering (analysis, &(WzSteering){ .n_lines = WZ_MAX_LINES, .heat_map = TRUE });
  found = analyse (analysis, &position);
  refine_until (analysis, found->n_lines == WZ_MAX_LINES);
  g_assert_cmpint (found->n_lines, ==, WZ_MAX_LINES);
  g_assert_cmpuint (wz_analysis_get_heat (analysis)->len, >, WZ_MAX_LINES);
  for (int i = 0; i < found->n_lines; i++)
    for (int j = 0; j < i; j++)
      {
        g_assert_cmpint (found->lines[i].line.value.score, <=, found->lines[j].line.value.score);
        g_assert_cmpint (wz_point_transform (found->lines[i].line.moves[0], WZ_DEFAULT_SIZE,
                                             WZ_SYMMETRY_TRANSPOSE),
                         !=, found->lines[j].line.moves[0]);
      }
}

static void
test_proofs (void)
{
  const WzPosition won = wz_checker_setup (WZ_RULE_FREESTYLE, 15, "h8 i8 j8", "a1", WZ_BLACK);
  const WzPosition lost =
      wz_checker_setup (WZ_RULE_FREESTYLE, 15, "h8 i8 j8 j9 j10", "a1", WZ_WHITE);
  const WzPosition over = wz_test_position (WZ_RULE_FREESTYLE, "h8 a1 i8 a3 j8 a5 k8 a7 l8");
  g_autoptr (WzBook) book = wz_book_new_in_memory ();
  g_autoptr (WzAnalysis) analysis = wz_analysis_new (book);
  const WzAppraisal *found = analyse (analysis, &won);

  refine_until (analysis, found->value.plies == 3);
  g_assert_cmpint (found->value.kind, ==, WZ_BOOK_WIN);
  analyse (analysis, &lost);
  refine_until (analysis, found->value.kind == WZ_BOOK_LOSS);
  g_assert_cmpint (found->value.kind, ==, WZ_BOOK_LOSS);
  g_assert_cmpint (analyse (analysis, &over)->n_lines, ==, 0);
  g_assert_false (wz_analysis_is_running (analysis));
}

static void
test_steering (void)
{
  const WzPosition position = wz_test_position (WZ_RULE_RENJU, "h8 h9");
  g_autoptr (WzBook) book = wz_book_new_in_memory ();
  g_autoptr (WzAnalysis) analysis = wz_analysis_new (book);
  const WzAppraisal *found = wz_analysis_get_appraisal (analysis);

  wz_test_book_search (book, "h8 h9", "i9 90 h10 80", 50);
  wz_analysis_set_position (analysis, &position);
  g_assert_cmpstr (first_move (found, 0), ==, "g9");
  wz_analysis_set_steering (
      analysis, &(WzSteering){ .n_lines = 2, .excluded = { 1, { wz_test_point ("i9") } } });
  g_assert_cmpstr (first_move (found, 0), ==, "h10");
  wz_analysis_set_steering (
      analysis, &(WzSteering){ .n_lines = 2, .forced = { 1, { wz_test_point ("b2") } } });
  refine_until (analysis, found->n_lines > 0);
  g_assert_cmpint (found->n_lines, ==, 1);
  g_assert_cmpstr (first_move (found, 0), ==, "b2");
  wz_analysis_set_paused (analysis, TRUE);
  g_assert_false (wz_analysis_is_running (analysis));
  g_assert_cmpint (found->n_lines, ==, 1);
}

static WzAnalysis *
analysis_by (WzBook *book, const char *program, const char *argument)
{
  g_autofree char *path = g_test_build_filename (G_TEST_BUILT, program, NULL);
  g_autoptr (WzExternal) engine =
      wz_external_new ("Guest", (const char *const[]){ path, argument, NULL }, NULL, NULL);
  WzAnalysis *analysis = wz_analysis_new (book);

  wz_analysis_set_engine (analysis, engine);
  return analysis;
}

static void
test_external (void)
{
  const WzPosition position = wz_test_position (WZ_RULE_RENJU, "h8 h9 i9");
  g_autoptr (WzBook) book = wz_book_new_in_memory ();
  g_autoptr (WzAnalysis) analysis = analysis_by (book, "pbrain-wuzi", NULL);
  const WzAppraisal *found = analyse (analysis, &position);
  g_auto (WzBookEntry) entry = { 0 };

  refine_until (analysis, found->n_lines == 4);
  g_assert_cmpint (found->n_lines, ==, 4);
  g_assert_cmpint (found->value.kind, ==, WZ_BOOK_ESTIMATE);
  g_assert_true (wz_book_look_up (book, &position, &entry));
  g_assert_cmpstr (entry.engine, ==, "Guest");
}

static void
on_failed (WzAnalysis *analysis, const GError *error, char **message)
{
  *message = g_strdup (error->message);
}

static void
test_external_failure (void)
{
  const WzPosition position = wz_test_position (WZ_RULE_FREESTYLE, "h8");
  g_autoptr (WzBook) book = wz_book_new_in_memory ();
  g_autoptr (WzAnalysis) analysis = analysis_by (book, "wuzi-cli", "--version");
  g_autofree char *message = NULL;

  g_signal_connect (analysis, "failed", G_CALLBACK (on_failed), &message);
  g_assert_cmpint (analyse (analysis, &position)->n_lines, ==, 0);
  wz_assert_contains (message, "Guest");
}

static void
test_table_as_branches (void)
{
  g_autoptr (WzBook) book = wz_book_new_in_memory ();
  g_autoptr (WzGame) game = wz_test_game (WZ_RULE_RENJU, "h8 h9 i9 j10");
  const WzRecord *record = wz_game_get_record (game);
  const WzNode fourth = wz_game_get_current (game);
  WzAppraisal appraisal;
  WzNode first;

  for (int depth = 10; depth <= 11; depth++)
    {
      wz_test_book_search (book, "h8 h9 i9 j10", depth == 10 ? "i8 80 g7 60" : "g7 90 i8 70",
                           depth);
      wz_appraise (book, wz_game_get_position (game), &(WzSteering){ .n_lines = 2 }, &appraisal);
      wz_line_branches_add_all (game, &appraisal);
    }
  first = wz_record_first_child (record, fourth);
  g_assert_cmpuint (wz_record_count_moves (record), ==, 6);
  g_assert_cmpstr (wz_record_get (record, fourth, "LB"), ==, "gi:1");
  wz_assert_contains (wz_record_get (record, first, "C"), "Black i8: about 70%");
  wz_game_undo (game);
  g_assert_cmpstr (wz_record_get (record, fourth, "LB"), ==, "ih:1");
}

static void
test_recorded_offers (void)
{
  g_autoptr (WzGame) game = wz_test_game (WZ_RULE_RENJU, "h8 h9 i9 j10 i8 a1");
  WzPoint offers[WZ_MAX_OFFERS];

  wz_game_set_value (game, WZ_ROOT, "GC", "Round 1\n" WZ_FIFTHS_PREFIX "G7,h8,z99, i8,j8\nk9");
  for (WzNode node = 1; node <= 6; node++)
    g_assert_cmpint (wz_recorded_offers (wz_game_get_record (game), node, offers), ==,
                     node == 4 || node == 5 ? 3 : 0);
  g_assert_cmpstr (wz_point_name (offers[2]), ==, "j8");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/analysis/external", test_external);
  g_test_add_func ("/analysis/external-failure", test_external_failure);
  g_test_add_func ("/analysis/distinct-estimates", test_distinct_estimates);
  g_test_add_func ("/analysis/proofs", test_proofs);
  g_test_add_func ("/analysis/steering", test_steering);
  g_test_add_func ("/analysis/table-as-branches", test_table_as_branches);
  g_test_add_func ("/analysis/recorded-offers", test_recorded_offers);
  return g_test_run ();
}
