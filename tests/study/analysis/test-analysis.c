/* Live analysis, by the built-in engine and by an external one. */
#include "study/analysis/wz-analysis.h"
#include "study/wz-study-test.h"
#include "wz-checker.h"

/* Rounds are timed, so how many it takes to find something depends on the machine. */
#define refine_until(analysis, condition)                                                          \
  wz_test_wait_until ((condition) || !wz_analysis_is_running (analysis))

static const WzReport *
analyse (WzAnalysis *analysis, const WzPosition *position)
{
  wz_analysis_set_position (analysis, position);
  refine_until (analysis, wz_analysis_get_report (analysis)->n_lines > 0);
  return wz_analysis_get_report (analysis);
}

static void
test_estimates (void)
{
  const WzPosition position = wz_test_position (WZ_RULE_RENJU, "h8 i9");
  g_autoptr (WzAnalysis) analysis = wz_analysis_new ();
  const WzReport *report = analyse (analysis, &position);

  refine_until (analysis, report->n_lines == WZ_ANALYSIS_LINES);
  g_assert_cmpint (report->n_lines, ==, WZ_ANALYSIS_LINES);
  for (int i = 0; i < report->n_lines; i++)
    {
      g_assert_cmpint (report->lines[i].plies, ==, 0);
      g_assert_cmpfloat (report->lines[i].chance, >, 0);
      g_assert_cmpfloat (report->lines[i].chance, <=, report->lines[MAX (i - 1, 0)].chance);
      g_assert_cmpfloat (report->lines[i].chance, <, 1);
      g_assert_true (wz_checker_is_legal (&position, wz_outlook_move (&report->lines[i])));
    }
}

static void
test_proofs (void)
{
  const WzPosition won = wz_checker_setup (WZ_RULE_FREESTYLE, 15, "h8 i8 j8", "a1", WZ_BLACK);
  const WzPosition lost =
      wz_checker_setup (WZ_RULE_FREESTYLE, 15, "h8 i8 j8 j9 j10", "a1", WZ_WHITE);
  const WzPosition over = wz_test_position (WZ_RULE_FREESTYLE, WZ_BLUNDER_GAME);
  g_autoptr (WzAnalysis) analysis = wz_analysis_new ();
  const WzReport *report = analyse (analysis, &won);

  refine_until (analysis, report->lines[0].plies == 3);
  g_assert_true (wz_outlook_is_win (&report->lines[0]));
  g_assert_cmpint (report->lines[0].plies, ==, 3);
  report = analyse (analysis, &lost);
  refine_until (analysis, report->lost && report->lines[0].plies == 4);
  g_assert_true (report->lost);
  g_assert_cmpint (report->lines[0].plies, ==, 4);
  g_assert_cmpint (analyse (analysis, &over)->n_lines, ==, 0);
  g_assert_false (wz_analysis_is_running (analysis));
}

static void
test_remembers (void)
{
  const WzPosition first = wz_test_position (WZ_RULE_FREESTYLE, "h8 i9 j8 g7");
  const WzPosition transposed = wz_test_position (WZ_RULE_FREESTYLE, "j8 g7 h8 i9");
  const WzPosition other_rule = wz_test_position (WZ_RULE_RENJU, "h8 i9 j8 g7");
  g_autoptr (WzAnalysis) analysis = wz_analysis_new ();
  const WzPoint best = wz_outlook_move (&analyse (analysis, &first)->lines[0]);

  wz_analysis_set_position (analysis, &other_rule);
  g_assert_cmpint (wz_analysis_get_report (analysis)->n_lines, ==, 0);
  wz_analysis_set_position (analysis, NULL);
  g_assert_null (wz_analysis_get_report (analysis));
  g_assert_false (wz_analysis_is_running (analysis));
  wz_analysis_set_position (analysis, &transposed);
  g_assert_cmpint (wz_outlook_move (&wz_analysis_get_report (analysis)->lines[0]), ==, best);
}

static WzAnalysis *
analysis_by (const char *program, const char *argument)
{
  g_autofree char *path = g_test_build_filename (G_TEST_BUILT, program, NULL);
  g_autoptr (WzExternal) engine =
      wz_external_new ("Guest", (const char *const[]){ path, argument, NULL }, NULL, NULL);
  WzAnalysis *analysis = wz_analysis_new ();

  wz_analysis_set_engine (analysis, engine);
  return analysis;
}

static void
test_external (void)
{
  const WzPosition position = wz_test_position (WZ_RULE_FREESTYLE, "h8 g8 i8 a1 j8 a3 k8");
  g_autoptr (WzAnalysis) analysis = analysis_by ("pbrain-wuzi", NULL);
  const WzReport *report = analyse (analysis, &position);

  g_assert_true (report->external);
  g_assert_cmpint (report->n_lines, ==, 1);
  g_assert_cmpint (wz_outlook_move (&report->lines[0]), ==, wz_test_point ("l8"));
  g_assert_cmpint (report->lines[0].plies, ==, 0);
  wz_analysis_set_engine (analysis, NULL);
  g_assert_false (analyse (analysis, &position)->external);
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
  g_autoptr (WzAnalysis) analysis = analysis_by ("wuzi-cli", "--version");
  g_autofree char *message = NULL;

  g_signal_connect (analysis, "failed", G_CALLBACK (on_failed), &message);
  g_assert_cmpint (analyse (analysis, &position)->n_lines, ==, 0);
  wz_assert_contains (message, "Guest");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/analysis/external", test_external);
  g_test_add_func ("/analysis/external-failure", test_external_failure);
  g_test_add_func ("/analysis/estimates", test_estimates);
  g_test_add_func ("/analysis/proofs", test_proofs);
  g_test_add_func ("/analysis/remembers", test_remembers);
  return g_test_run ();
}
