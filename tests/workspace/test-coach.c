/* Help during a game: hints, warnings, analysis, forced wins and defences, and when it is refused.
 */
#include "workspace/wz-coach-test.h"

/* Black has a four-three at k8. */
#define WON_POSITION "h8 g8 i8 a1 j8 o1 k9 a15 k10 o15"

static void
ask_for_hint (WzWorkspace *workspace)
{
  run (workspace, "hint");
  wait_until_it_says (workspace, "Hint:");
}

static void
test_hint_reasons (WzWorkspace *workspace)
{
  static const char *const cases[][2] = {
    { "h8 a1 i8 a3 j8 g8 k8 a5", "l8 makes five in a row" },
    { "h8 g8 i8 a1 j8 a3 k8", "l8 stops the opponent from making five" },
    { "h8 a1 i8 a3 k8 a5", "j8 makes an open four" },
    { WON_POSITION, "k8 makes a four and an open three" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      wz_workspace_test_load (workspace, cases[i][0]);
      g_assert_cmpstr (marks (workspace, WZ_MARK_BEST), ==, "");
      ask_for_hint (workspace);
      assert_says (workspace, cases[i][1]);
      g_assert_true (g_str_has_prefix (cases[i][1], marks (workspace, WZ_MARK_BEST)));
      g_assert_cmpstr (marks (workspace, WZ_MARK_BEST), !=, "");
    }
}

static void
test_hint_in_an_opening (WzWorkspace *workspace)
{
  wz_match_start (wz_workspace_get_match (workspace),
                  &(WzSetup){ .size = WZ_DEFAULT_SIZE, .opening = WZ_OPENING_SWAP_FIRST });
  click (workspace, "h8");
  ask_for_hint (workspace);
  assert_says (workspace, "take Black");
}

static void
test_warnings (WzWorkspace *workspace)
{
  g_settings_set_boolean (wz_settings_get ("opponent"), "warn-threats", TRUE);
  click (workspace, "h8 a1 i9 a3 k11");
  g_assert_cmpstr (marks (workspace, WZ_MARK_WARNING), ==, "j10");
  g_assert_cmpstr (marks (workspace, WZ_MARK_HIGHLIGHT), ==, "h8 i9 k11");
  click (workspace, "g7 j10");
  assert_says (workspace, "Black has a four, and would make five at l12");

  /* Blocking would throw away a win. */
  wz_workspace_test_load (workspace, "h8 h3 i8 i3 j8 g8 k8 j3");
  g_assert_cmpstr (marks (workspace, WZ_MARK_WARNING), ==, "");

  /* Six in a row is no threat where it does not win. */
  wz_match_start (wz_workspace_get_match (workspace),
                  &(WzSetup){ .size = WZ_DEFAULT_SIZE, .rule = WZ_RULE_STANDARD });
  click (workspace, "d8 c8 e8 j8 f8 a5 h8 a7 i8");
  g_assert_cmpstr (marks (workspace, WZ_MARK_WARNING), ==, "");
}

static void
test_analysis (WzWorkspace *workspace)
{
  click (workspace, WON_POSITION);
  run (workspace, "analysis");
  wz_test_wait_until (g_str_equal (marks (workspace, WZ_MARK_BEST), "k8"));
  run (workspace, "add-line(uint32 0)");
  g_assert_cmpuint (count_moves (workspace), >, 10);
  run (workspace, "undo");
  g_assert_cmpuint (count_moves (workspace), ==, 10);
  run (workspace, "analysis");
  g_assert_false (can_run (workspace, "pause-analysis"));
}

static void
test_forced_win (WzWorkspace *workspace)
{
  click (workspace, WON_POSITION);
  run (workspace, "find-win");
  wait_until_it_says (workspace, "k8");
  g_assert_cmpstr (marks (workspace, WZ_MARK_LABEL), ==, "k8");
  click (workspace, "c3");
  wait_until_it_says (workspace, "l8");
  g_assert_cmpstr (marks (workspace, WZ_MARK_LABEL), ==, "c3 k8 l8");
  run (workspace, "undo");
  g_assert_cmpstr (marks (workspace, WZ_MARK_LABEL), ==, "k8");

  /* Another tool takes the board over, with a history of its own. */
  run (workspace, "set-up");
  g_assert_cmpstr (marks (workspace, WZ_MARK_LABEL), ==, "");
  g_assert_false (can_run (workspace, "undo"));
  g_assert_cmpuint (count_moves (workspace), ==, 10);
}

static void
test_defences (WzWorkspace *workspace)
{
  g_autofree char *marked = NULL;

  click (workspace, "h8");
  run (workspace, "show-defences");
  wait_until_it_says (workspace, "there may still be danger");
  click (workspace, "i9 i8 i7 j8");
  run (workspace, "show-defences");
  wait_until_it_says (workspace, "The best defence");
  marked = g_strdup (marks (workspace, WZ_MARK_BEST));
  g_assert_true (g_str_equal (marked, "g8") || g_str_equal (marked, "k8"));
  click (workspace, marked);
  g_assert_cmpuint (count_moves (workspace), ==, 6);
  g_assert_cmpstr (marks (workspace, WZ_MARK_DEFENCE), ==, "");
}

static void
test_no_help_on_the_clock (WzWorkspace *workspace)
{
  static const char *const commands[] = { "analysis", "review", "find-win", "show-defences" };
  WzSetup setup = { .size = WZ_DEFAULT_SIZE };

  g_assert_true (wz_time_control_parse ("600", &setup.time));
  wz_match_start (wz_workspace_get_match (workspace), &setup);
  click (workspace, WON_POSITION);
  g_assert_false (can_run (workspace, "hint"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      wz_workspace_say (workspace, NULL);
      run (workspace, commands[i]);
      assert_says (workspace, "unless you allow it in Preferences");
    }
  g_settings_set_boolean (wz_settings_get (NULL), "help-on-clock", TRUE);
  run (workspace, "find-win");
  wait_until_it_says (workspace, "k8");
  g_settings_set_boolean (wz_settings_get (NULL), "help-on-clock", FALSE);
  wz_test_wait_until (*marks (workspace, WZ_MARK_LABEL) == '\0');
}

int
main (int argc, char **argv)
{
  wz_workspace_test_init (&argc, &argv);
  wz_workspace_test_add ("/coach/hint-reasons", test_hint_reasons);
  wz_workspace_test_add ("/coach/hint-in-an-opening", test_hint_in_an_opening);
  wz_workspace_test_add ("/coach/warnings", test_warnings);
  wz_workspace_test_add ("/coach/analysis", test_analysis);
  wz_workspace_test_add ("/coach/forced-win", test_forced_win);
  wz_workspace_test_add ("/coach/defences", test_defences);
  wz_workspace_test_add ("/coach/no-help-on-the-clock", test_no_help_on_the_clock);
  return g_test_run ();
}
