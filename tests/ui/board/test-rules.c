/* Openings, forbidden moves and clocks in the real window. */
#include "base/wz-settings.h"
#include "wz-ui-test.h"

static gint64 fake_time;

static gint64
now (void)
{
  return fake_time;
}

static void
start (WzWindow *window, WzRule rule, WzOpening opening)
{
  wz_match_start (
      wz_ui_match (window),
      &(WzSetup){ .size = 15, .rule = rule, .opening = opening, .names = { "Ann", "Bo" } });
}

static void
test_swap2 (WzWindow *window)
{
  start (window, WZ_RULE_STANDARD, WZ_OPENING_SWAP2);
  wz_ui_click_moves (window, "h8 h9");
  wz_assert_contains (wz_ui_status (window), "Ann: place stone 3 (black)");
  wz_ui_click_moves (window, "j8 c3");
  wz_assert_contains (wz_ui_status (window), "First choose a colour");
  wz_ui_click_label (window, "_Add Two Stones");
  wz_ui_click_moves (window, "c3 d4");
  wz_assert_contains (wz_ui_status (window), "Ann: choose your colour");
  wz_ui_click_label (window, "Take _White");
  g_assert_cmpstr (wz_match_get_name (wz_ui_match (window), WZ_WHITE), ==, "Ann");
  g_assert_cmpstr (wz_ui_status (window), ==, "Colours swapped. Ann to move");
  wz_ui_press ("ctrl+z");
  g_assert_cmpstr (wz_match_get_name (wz_ui_match (window), WZ_WHITE), ==, "Bo");
  wz_ui_press ("alt+b");
  wz_ui_wait_until (g_str_equal (wz_ui_status (window), "Bo to move"));
}

static void
test_declare_by_keys (WzWindow *window)
{
  start (window, WZ_RULE_RENJU, WZ_OPENING_YAMAGUCHI);
  wz_ui_type ("h8\nh9\nh10\n12\n");
  g_assert_nonnull (wz_ui_find_label (window, "Fifth moves to offer: 12"));
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (wz_ui_board (window))));
}

static void
test_soosyrv (WzWindow *window)
{
  start (window, WZ_RULE_RENJU, WZ_OPENING_SOOSYRV);
  wz_ui_click_moves (window, "h8 h11");
  wz_assert_contains (wz_ui_status (window), "must be inside the central 3×3");
  wz_ui_click_moves (window, "h9 h10");
  g_assert_nonnull (wz_ui_find_label (window, "Renju · Soosyrv-8 · Kansei"));
  wz_ui_click_label (window, "Take _White");
  wz_ui_click_moves (window, "h7");
  wz_ui_click_label (window, "_OK");
  wz_ui_click_label (window, "Take _Black");
  wz_ui_click_moves (window, "g9 i9");
  wz_assert_contains (wz_ui_status (window), "i9 mirrors the offer at g9");
  /* The second click must not pick the offer for the other player. */
  wz_ui_click_point (window, "i8", 2);
  wz_assert_contains (wz_ui_status (window), "Bo: pick the offered");
  wz_ui_click_moves (window, "g9 c3");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 h9 h10 h7 g9 c3");
}

static void
test_forbidden (WzWindow *window)
{
  g_auto (WzScene) scene = { 0 };

  start (window, WZ_RULE_RENJU, WZ_OPENING_FREE);
  wz_ui_type ("g8\na1\ni8\na3\nh7\na5\nh9\n");
  /* White sees the crosses too, to lay a trap. */
  wz_scene_init (&scene, wz_game_get_position (wz_ui_game (window)));
  wz_scene_add_forbidden (&scene);
  g_assert_cmpuint (scene.marks->len, ==, 1);
  wz_ui_type ("a7\n");
  wz_ui_click_moves (window, "h8");
  wz_assert_contains (wz_ui_status (window), "Double three");
  g_assert_cmpstr (wz_ui_marks (window, WZ_MARK_HIGHLIGHT), ==, "h7 g8 i8 h9");
  g_settings_set_boolean (wz_settings_get (NULL), "fouls-lose", TRUE);
  wz_ui_type ("h8\n");
  wz_assert_contains (wz_ui_status (window), "forbidden move: Double three. Bo wins");
}

static void
test_overline (WzWindow *window)
{
  start (window, WZ_RULE_STANDARD, WZ_OPENING_FREE);
  wz_ui_type ("d8\na1\ne8\na3\nf8\na5\nh8\na7\ni8\na9\ng8\n");
  wz_assert_contains (wz_ui_status (window), "it must be exactly five");
  g_assert_cmpstr (wz_ui_marks (window, WZ_MARK_HIGHLIGHT), ==, "d8 e8 f8 g8 h8 i8");
}

static void
test_clock_waits_for_saving (WzWindow *window)
{
  WzMatch *match = wz_ui_match (window);

  wz_match_start (match, &(WzSetup){ .size = 15, .time = { WZ_CLOCK_SUDDEN_DEATH, 600000, 0 } });
  wz_ui_type ("h8\n");
  g_assert_false (wz_match_is_paused (match));
  wz_ui_press ("ctrl+s");
  wz_ui_wait_for_dialog ();
  g_assert_true (wz_match_is_paused (match));
}

static void
test_declare_too_many (WzWindow *window)
{
  start (window, WZ_RULE_RENJU, WZ_OPENING_YAMAGUCHI);
  wz_ui_type ("h8\nh9\nh10\n21\n");
  g_assert_cmpint (wz_position_step (wz_game_get_position (wz_ui_game (window)))->kind, ==,
                   WZ_STEP_DECLARE);
  g_assert_true (gtk_widget_has_css_class (GTK_WIDGET (wz_ui_prompt_bar (window)), "refusing"));
}

static void
test_clock (WzWindow *window)
{
  WzMatch *match = wz_ui_match (window);

  wz_match_set_time_source (match, now);
  wz_match_start (match, &(WzSetup){ .size = 15, .time = { WZ_CLOCK_SUDDEN_DEATH, 60000, 0 } });
  wz_ui_type ("h8\n");
  g_assert_false (wz_workspace_may_help (wz_window_get_workspace (window)));
  fake_time += (gint64) 50 * G_USEC_PER_SEC;
  wz_ui_wait_until (wz_ui_find_label (window, "0:10") != NULL);
  wz_assert_contains (wz_ui_status (window), "running out");
  wz_ui_press ("ctrl+period");
  fake_time += (gint64) 50 * G_USEC_PER_SEC;
  wz_ui_click_label (window, "_Resume");
  g_assert_nonnull (wz_ui_find_label (window, "0:10"));
  fake_time += (gint64) 10 * G_USEC_PER_SEC;
  wz_ui_wait_until (strstr (wz_ui_status (window), "White ran out of time") != NULL);

  /* A variation of the finished game is untimed. */
  wz_ui_press ("Home");
  wz_ui_click_moves (window, "c3");
  fake_time += (gint64) 100 * G_USEC_PER_SEC;
  wz_match_tick (match);
  g_assert_cmpstr (wz_ui_status (window), ==, "White to move");
}

int
main (int argc, char **argv)
{
  wz_ui_test_init (&argc, &argv);
  wz_ui_test_add ("/rules/swap2", test_swap2);
  wz_ui_test_add ("/rules/declare-by-keys", test_declare_by_keys);
  wz_ui_test_add ("/rules/soosyrv", test_soosyrv);
  wz_ui_test_add ("/rules/forbidden", test_forbidden);
  wz_ui_test_add ("/rules/overline", test_overline);
  wz_ui_test_add ("/rules/clock-waits-for-saving", test_clock_waits_for_saving);
  wz_ui_test_add ("/rules/declare-too-many", test_declare_too_many);
  wz_ui_test_add ("/rules/clock", test_clock);
  return wz_ui_test_run ();
}
