/* The coach in the real window. */
#include "base/wz-settings.h"
#include "study/puzzles/wz-progress.h"
#include "wz-ui-test.h"

#include <glib/gi18n.h>

#define LOST_GAME "h8 i9 i8 i7 j8 a1 k8 l8 g8"

/* Black has a four-three at k8. */
#define WON_POSITION "h8 g8 i8 a1 j8 o1 k9 a15 k10 o15"

static void
play (WzWindow *window, const char *moves)
{
  g_autoptr (GArray) points = wz_test_points (moves);

  for (guint i = 0; i < points->len; i++)
    wz_workspace_play (wz_window_get_workspace (window),
                       wz_action_move (g_array_index (points, WzPoint, i)));
}

static gboolean
says (WzWindow *window, const char *part)
{
  return strstr (wz_ui_status (window), part) != NULL;
}

static guint
count_moves (WzWindow *window)
{
  return wz_record_count_moves (wz_game_get_record (wz_ui_game (window)));
}

static gboolean
is_analysing (WzWindow *window)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (window), "analysis");

  return g_variant_get_boolean (state);
}

static void
review (WzWindow *window)
{
  wz_ui_activate (window, "win.review");
  wz_ui_wait_until (wz_ui_is_enabled (window, "save-review"));
}

static void
test_out_of_sight (WzWindow *window)
{
  play (window, "h8 i9 i8");
  g_assert_null (wz_ui_find_label (window, C_ ("page", "Review")));
  g_assert_null (wz_ui_find_label (window, _ ("Analysis")));
  g_assert_cmpstr (wz_ui_marks (window, WZ_MARK_BEST), ==, "");
}

static void
test_lost_game_to_try_again (WzWindow *window)
{
  g_autofree char *better = NULL;
  g_autofree char *praise = NULL;

  wz_ui_click_moves (window, LOST_GAME);
  wz_ui_click_label (window, _ ("_Review"));
  wz_ui_wait_until (wz_ui_is_enabled (window, "save-review"));
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 i9 i8 i7 j8 a1");
  g_assert_nonnull (wz_ui_find_label (window, "h8–j8"));
  g_assert_cmpstr (wz_ui_marks (window, WZ_MARK_HIGHLIGHT), ==, "h8 i8 j8");
  better = g_strdup (wz_ui_find_label (window, "；k8") != NULL ||
                             wz_ui_find_label (window, "; k8") != NULL
                         ? "k8"
                         : "g8");

  wz_ui_click_label (window, _ ("Tr_y Again"));
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 i9 i8 i7 j8");
  g_assert_cmpstr (wz_ui_marks (window, WZ_MARK_DEFENCE), ==, "");
  wz_ui_click_moves (window, "c3");
  wz_ui_wait_until (says (window, "c3"));
  g_assert_nonnull (wz_ui_find_label (window, "h8–j8"));
  g_assert_cmpstr (wz_ui_marks (window, WZ_MARK_DEFENCE), ==, "");

  wz_ui_click_moves (window, better);
  praise = g_strdup_printf (_ ("Yes, %s is better."), better);
  wz_ui_wait_until (says (window, praise));
  g_assert_cmpuint (count_moves (window), ==, 9);
  wz_ui_click_label (window, _ ("_Play On from Here"));
  g_assert_true (g_str_has_suffix (wz_ui_moves (window), better));
  g_assert_cmpuint (count_moves (window), ==, 10);
}

static void
test_click_is_a_try (WzWindow *window)
{
  g_autofree char *answer = g_strdup_printf (_ ("The answer is %s."), "*");

  play (window, LOST_GAME);
  review (window);
  g_assert_nonnull (wz_ui_find_label (window, C_ ("legend", "defence")));
  wz_ui_click_moves (window, "h8");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 i9 i8 i7 j8 a1");
  wz_ui_click_moves (window, "c3");
  wz_ui_wait_until (says (window, "c3"));
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 i9 i8 i7 j8");
  g_assert_cmpstr (wz_ui_marks (window, WZ_MARK_WARNING), ==, "c3");

  wz_ui_press ("ctrl+z");
  g_assert_cmpstr (wz_ui_marks (window, WZ_MARK_WARNING), ==, "a1");
  g_assert_false (wz_ui_is_enabled (window, "undo"));
  wz_ui_click_label (window, _ ("Show _Answer"));
  wz_ui_wait_until (g_pattern_match_simple (answer, wz_ui_status (window)));
  wz_ui_press ("Escape");
  g_assert_cmpuint (count_moves (window), ==, 9);
  wz_ui_press ("ctrl+z");
  g_assert_cmpuint (count_moves (window), ==, 8);
}

/* The person, who has Black, errs with a15 and wins all the same. */
static void
test_winner_sees_the_losing_move (WzWindow *window)
{
  WzGame *game = wz_ui_game (window);

  play (window, "h8 g8 i8 g9 j8 i10 k8 a1 a15 a3 l8");
  wz_game_set_value (game, WZ_ROOT, WZ_PROPERTY_WHITE, "level:1");
  g_assert_cmpint (wz_window_get_reader (window), ==, WZ_BLACK);
  review (window);
  g_assert_cmpint (wz_game_get_position (game)->to_move, ==, WZ_BLACK);
  g_assert_false (wz_position_is_over (wz_game_get_position (game)));
}

static void
test_review_follows_the_game (WzWindow *window)
{
  play (window, LOST_GAME);
  review (window);
  wz_ui_activate (window, "win.save-review");
  g_assert_cmpuint (count_moves (window), >, 9);
  wz_ui_activate (window, "win.undo");
  g_assert_cmpuint (count_moves (window), ==, 9);
  g_assert_true (wz_ui_is_enabled (window, "close-review"));
  wz_game_transform (wz_ui_game (window), WZ_SYMMETRY_CLOCKWISE);
  g_assert_false (wz_ui_is_enabled (window, "close-review"));

  wz_ui_activate (window, "win.review");
  wz_ui_activate (window, "win.stop-review");
  g_assert_false (wz_ui_is_enabled (window, "collect-puzzles"));
  wz_ui_activate (window, "win.review");
  g_assert_true (wz_ui_is_enabled (window, "stop-review"));
}

static void
test_game_goes_on_after_review (WzWindow *window)
{
  play (window, "h8 i9 i8 i7 j8 a1");
  review (window);
  wz_ui_activate (window, "win.go-last");
  g_assert_true (wz_ui_is_enabled (window, "try-again"));
  wz_ui_click_moves (window, "k8");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 i9 i8 i7 j8 a1 k8");
}

static void
test_analysis (WzWindow *window)
{
  GtkWidget *line;

  play (window, WON_POSITION);
  wz_ui_press ("ctrl+shift+a");
  wz_ui_wait_until (g_str_equal (wz_ui_marks (window, WZ_MARK_BEST), "k8"));
  g_assert_nonnull (wz_ui_find_label (window, C_ ("chances", "proved")));

  wz_ui_wait_until ((line = wz_ui_find_label (window, "k8 l8")) != NULL &&
                    gtk_widget_get_width (line) > 0);
  gtk_widget_grab_focus (gtk_widget_get_ancestor (line, GTK_TYPE_BUTTON));
  wz_assert_contains (wz_ui_marks (window, WZ_MARK_GHOST), "k8 l8");
  wz_ui_click (line);
  g_assert_cmpuint (count_moves (window), ==, 15);
  wz_ui_hover_point (window, "a8");
  wz_ui_activate (window, "win.undo");
  g_assert_cmpuint (count_moves (window), ==, 10);
  wz_ui_wait_until (g_str_equal (wz_ui_marks (window, WZ_MARK_BEST), "k8"));

  gtk_widget_hide (GTK_WIDGET (window));
  g_assert_cmpstr (wz_ui_marks (window, WZ_MARK_BEST), ==, "");
  gtk_widget_show (GTK_WIDGET (window));
  wz_ui_wait_until (g_str_equal (wz_ui_marks (window, WZ_MARK_BEST), "k8"));
  wz_ui_activate (window, "win.analysis");
  g_assert_cmpstr (wz_ui_marks (window, WZ_MARK_BEST), ==, "");
}

static void
test_forced_win (WzWindow *window)
{
  play (window, WON_POSITION);
  wz_ui_press ("ctrl+f");
  wz_ui_wait_until (says (window, "k8"));
  g_assert_cmpstr (wz_ui_marks (window, WZ_MARK_LABEL), ==, "k8");
  wz_ui_click_moves (window, "c3");
  wz_ui_wait_until (says (window, "l8"));
  g_assert_cmpstr (wz_ui_marks (window, WZ_MARK_LABEL), ==, "c3 k8 l8");
  wz_ui_click_label (window, _ ("Ta_ke Back"));
  g_assert_cmpstr (wz_ui_marks (window, WZ_MARK_LABEL), ==, "k8");
  wz_ui_click_moves (window, "d3");
  wz_ui_press ("ctrl+z ctrl+z");
  g_assert_cmpstr (wz_ui_marks (window, WZ_MARK_LABEL), ==, "k8");
  wz_ui_press ("Escape");
  g_assert_cmpstr (wz_ui_marks (window, WZ_MARK_LABEL), ==, "");
  g_assert_cmpuint (count_moves (window), ==, 10);
}

static void
test_defences (WzWindow *window)
{
  play (window, "h8 i9 i8 i7 j8");
  wz_ui_press ("ctrl+d");
  wz_ui_wait_until (g_str_equal (wz_ui_marks (window, WZ_MARK_DEFENCE), "g8 k8"));
  wz_ui_click_moves (window, "k8");
  g_assert_cmpuint (count_moves (window), ==, 6);
  g_assert_cmpstr (wz_ui_marks (window, WZ_MARK_DEFENCE), ==, "");
}

static void
test_no_threat_is_no_promise (WzWindow *window)
{
  g_autofree char *text = g_strdup_printf (
      _ ("No threat by %s to win with threes and fours was found. Slower attacks were not checked, so there may still be danger."),
      wz_stone_label (WZ_BLACK));

  play (window, "h8");
  wz_ui_press ("ctrl+d");
  wz_ui_wait_until (says (window, text));
}

static void
test_editor_takes_over (WzWindow *window)
{
  play (window, WON_POSITION);
  wz_ui_activate (window, "win.find-win");
  wz_ui_wait_until (says (window, "k8"));
  wz_ui_activate (window, "win.set-up");
  g_assert_cmpstr (wz_ui_status (window), ==, _ ("Set up a position"));
  g_assert_false (wz_ui_is_enabled (window, "undo"));
  wz_ui_activate (window, "win.play::c3");
  wz_ui_activate (window, "win.undo");
  g_assert_true (wz_ui_is_enabled (window, "redo"));
  g_assert_cmpuint (count_moves (window), ==, 10);
  g_assert_cmpstr (wz_ui_marks (window, WZ_MARK_LABEL), ==, "");
  wz_ui_activate (window, "win.find-win");
  wz_ui_wait_until (says (window, "k8"));
}

static void
test_no_help_on_the_clock (WzWindow *window)
{
  static const char *const actions[] = { "win.analysis", "win.review", "win.find-win",
                                         "win.show-defences" };
  WzSetup setup = { .size = WZ_DEFAULT_SIZE };

  g_assert_true (wz_time_control_parse ("600", &setup.time));
  wz_ui_activate (window, "win.analysis");
  wz_match_start (wz_ui_match (window), &setup);
  play (window, WON_POSITION);
  g_assert_false (is_analysing (window));
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      wz_window_say (window, "…");
      wz_ui_activate (window, actions[i]);
      g_assert_cmpstr (
          wz_ui_status (window), ==,
          _ ("The coach does not help in a game with a clock, unless you allow it in Preferences"));
    }
  g_settings_set_boolean (wz_settings_get (NULL), "help-on-clock", TRUE);
  wz_ui_activate (window, "win.find-win");
  wz_ui_wait_until (says (window, "k8"));
  g_settings_set_boolean (wz_settings_get (NULL), "help-on-clock", FALSE);
  wz_ui_wait_until (*wz_ui_marks (window, WZ_MARK_LABEL) == '\0');
}

static GtkWindow *
open_puzzles (WzWindow *window, const char *action)
{
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GtkWindow) puzzles = NULL;

  wz_ui_activate (window, action);
  puzzles = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
  g_assert_cmpstr (gtk_window_get_title (puzzles), ==, _ ("Puzzles and Lessons"));
  wz_ui_focus (puzzles);
  return puzzles;
}

static void
answer (const char *point)
{
  wz_ui_type (point);
  wz_ui_press ("Return");
}

static void
test_first_lesson (WzWindow *window)
{
  GtkWindow *puzzles = open_puzzles (window, "win.puzzles");

  g_assert_nonnull (wz_ui_find_label (puzzles, _ ("Five in a Row")));
  answer ("a1");
  g_assert_nonnull (wz_ui_find_label (puzzles, _ ("Not quite. Try another move.")));
  answer ("j8");
  g_assert_nonnull (wz_ui_find_label (puzzles, _ ("Solved, after trying again.")));
  wz_ui_press ("Return");
  g_assert_nonnull (wz_ui_find_label (puzzles, _ ("Block a Four")));
  wz_ui_press ("ctrl+w");
  g_assert_cmpuint (count_moves (window), ==, 0);

  puzzles = open_puzzles (window, "win.puzzles");
  g_assert_nonnull (wz_ui_find_label (puzzles, _ ("Block a Four")));
}

static void
test_last_lesson (WzWindow *window)
{
  g_autoptr (GArray) lessons = wz_puzzle_set_load (WZ_SET_COURSE);
  g_autoptr (WzProgress) progress = wz_progress_new ();
  GtkWindow *puzzles;

  for (guint i = 0; i + 1 < lessons->len; i++)
    g_assert_true (wz_progress_set_standing (progress, &g_array_index (lessons, WzPuzzle, i),
                                             WZ_STANDING_SOLVED, NULL));
  puzzles = open_puzzles (window, "win.puzzles");
  answer ("g3");
  wz_ui_wait_until (wz_ui_find_label (puzzles, "g7") != NULL);
  g_assert_cmpstr (wz_ui_marks (puzzles, WZ_MARK_FORBIDDEN), ==, "g7");
  answer ("g7");
  g_assert_nonnull (
      wz_ui_find_label (puzzles, _ ("Congratulations, you have finished all the lessons!")));
}

static int
focused_tile (GtkWindow *puzzles)
{
  GtkWidget *focus = gtk_window_get_focus (puzzles);

  return GTK_IS_FLOW_BOX_CHILD (focus) ? gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (focus))
                                       : -1;
}

static void
test_tiles_are_one_tab_stop (WzWindow *window)
{
  GtkWindow *puzzles = open_puzzles (window, "win.puzzles");

  gtk_widget_grab_focus (wz_ui_find_widget (puzzles, GTK_TYPE_DROP_DOWN));
  wz_ui_press ("Tab Right Down");
  g_assert_cmpint (focused_tile (puzzles), ==, 7);
  wz_ui_press ("Tab");
  g_assert_cmpint (focused_tile (puzzles), ==, -1);
  wz_ui_press ("shift+Tab Right");
  g_assert_cmpint (focused_tile (puzzles), ==, 1);
  wz_ui_press ("shift+Tab");
  g_assert_cmpint (focused_tile (puzzles), ==, -1);
}

static void
test_missed_win_becomes_a_puzzle (WzWindow *window)
{
  GtkWindow *puzzles;

  play (window, "h8 g8 i8 g9 j8 i10 k8 a1 a2 l8");
  review (window);
  puzzles = open_puzzles (window, "win.own-puzzles");
  answer ("l8");
  g_assert_nonnull (
      wz_ui_find_label (puzzles, _ ("Congratulations, you have solved the whole set!")));
}

int
main (int argc, char **argv)
{
  wz_ui_test_init (&argc, &argv);
  wz_ui_test_add ("/coach/out-of-sight", test_out_of_sight);
  wz_ui_test_add ("/coach/first-lesson", test_first_lesson);
  wz_ui_test_add ("/coach/lost-game-to-try-again", test_lost_game_to_try_again);
  wz_ui_test_add ("/coach/review-follows-the-game", test_review_follows_the_game);
  wz_ui_test_add ("/coach/game-goes-on-after-review", test_game_goes_on_after_review);
  wz_ui_test_add ("/coach/analysis", test_analysis);
  wz_ui_test_add ("/coach/forced-win", test_forced_win);
  wz_ui_test_add ("/coach/defences", test_defences);
  wz_ui_test_add ("/coach/editor-takes-over", test_editor_takes_over);
  wz_ui_test_add ("/coach/no-help-on-the-clock", test_no_help_on_the_clock);
  wz_ui_test_add ("/coach/missed-win-becomes-a-puzzle", test_missed_win_becomes_a_puzzle);
  wz_ui_test_add ("/coach/click-is-a-try", test_click_is_a_try);
  wz_ui_test_add ("/coach/winner-sees-the-losing-move", test_winner_sees_the_losing_move);
  wz_ui_test_add ("/coach/no-threat-is-no-promise", test_no_threat_is_no_promise);
  wz_ui_test_add ("/coach/last-lesson", test_last_lesson);
  wz_ui_test_add ("/coach/tiles-are-one-tab-stop", test_tiles_are_one_tab_stop);
  return wz_ui_test_run ();
}
