/* The computer in the real window. */
#include "base/wz-settings.h"
#include "game/players/wz-process.h"
#include "workspace/wz-computers.h"
#include "wz-ui-test.h"

#include <glib/gstdio.h>

/* Longer than the window's pause before a reply. */
#define QUIET_MS 600

static WzMatch *
match_of (WzWindow *window)
{
  return wz_ui_match (window);
}

static const WzPosition *
position_of (WzWindow *window)
{
  return wz_game_get_position (wz_ui_game (window));
}

static void
wait_for_stones (WzWindow *window, int n_stones)
{
  wz_ui_wait_until (position_of (window)->board.n_stones == n_stones);
}

/* A game that has reached @moves. Level 10 takes ten minutes, unless it is stopped. */
static void
load (WzWindow *window, WzRule rule, const char *black, const char *white, const char *moves)
{
  WzRecord *record = wz_setup_create_record (
      &(WzSetup){ .size = WZ_DEFAULT_SIZE, .rule = rule, .players = { black, white } });
  g_autoptr (GArray) points = wz_test_points (moves);
  WzNode node = WZ_ROOT;

  g_settings_set_double (wz_settings_get ("opponent"), "thinking-time", 600);
  for (guint i = 0; i < points->len; i++)
    node = wz_record_append (record, node, i % 2 == 0 ? WZ_BLACK : WZ_WHITE,
                             g_array_index (points, WzPoint, i));
  wz_game_load (wz_ui_game (window), record, FALSE);
}

static void
test_first_game (WzWindow *window)
{
  g_autofree char *moves = NULL;

  wz_ui_click_label (window, "The Computer (Easy)");
  g_assert_null (wz_ui_find_label (window, "Welcome"));
  g_assert_nonnull (wz_ui_find_label (window, "Computer (level 2)"));
  wz_ui_click_moves (window, "h8");
  wait_for_stones (window, 2);
  moves = g_strdup (wz_ui_moves (window));
  wz_ui_press ("ctrl+z");
  g_assert_cmpstr (wz_ui_moves (window), ==, "");
  wz_ui_press ("ctrl+y");
  g_assert_cmpstr (wz_ui_moves (window), ==, moves);
  g_assert_null (wz_ui_find_label (wz_ui_new_window (), "Welcome"));
}

static void
test_offer_does_not_block (WzWindow *window)
{
  g_assert_nonnull (wz_ui_find_label (window, "A Friend"));
  wz_ui_click_moves (window, "h8");
  g_assert_nonnull (wz_ui_find_label (window, "Welcome"));
  wz_ui_click_moves (window, "i9");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 i9");
  g_assert_null (wz_ui_find_label (window, "Welcome"));
  g_assert_false (g_settings_get_boolean (wz_settings_get ("opponent"), "offer-first-game"));
}

static void
test_no_reply_after_five (WzWindow *window)
{
  load (window, WZ_RULE_FREESTYLE, NULL, "level:10", "h8 a1 i8 a2 j8 a3 k8 a4");
  wz_ui_click_moves (window, "l8");
  g_assert_cmpstr (wz_ui_status (window), ==, "Five in a row. You win!");
  wz_ui_pause (QUIET_MS);
  g_assert_cmpint (position_of (window)->outcome.result, ==, WZ_RESULT_BLACK);
  g_assert_cmpint (position_of (window)->board.n_stones, ==, 9);
  wz_ui_press ("Prior Prior");
  g_assert_null (wz_ui_find_label (window, "Let the Computer Move"));
  wz_ui_press ("End");
  wz_ui_press ("ctrl+z");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 a1 i8 a2 j8 a3 k8 a4");
}

static void
test_only_block_is_forbidden (WzWindow *window)
{
  load (window, WZ_RULE_RENJU, "level:10", NULL, "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
  wait_for_stones (window, 11);
  g_assert_false (wz_position_is_over (position_of (window)));
}

static void
test_interruptions (WzWindow *window)
{
  g_autofree char *path = wz_ui_path ("people.sgf");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  load (window, WZ_RULE_FREESTYLE, NULL, "level:10", "");
  wz_ui_click_moves (window, "a1");
  g_assert_true (wz_match_is_thinking (match_of (window)));
  wz_ui_press ("ctrl+z");
  g_assert_false (wz_match_is_thinking (match_of (window)));
  wz_ui_click_moves (window, "b2");
  wz_ui_press ("ctrl+m");
  wait_for_stones (window, 2);

  load (window, WZ_RULE_FREESTYLE, NULL, "level:10", "a1");
  g_assert_true (g_file_set_contents (path, "(;GM[4]SZ[15];B[hh])", -1, NULL));
  wz_window_open (window, file);
  wz_ui_wait_until (g_str_equal (wz_ui_moves (window), "h8"));
  load (window, WZ_RULE_FREESTYLE, NULL, "level:10", "a1");
  wz_ui_press ("ctrl+n");
  wz_ui_wait_for_dialog ();
  wz_ui_press ("Return");
  wait_for_stones (window, 0);
  wz_ui_pause (QUIET_MS);
  g_assert_cmpstr (wz_ui_moves (window), ==, "");
  g_assert_false (wz_match_is_thinking (match_of (window)));

  /* The window is closed in mid-thought. */
  load (window, WZ_RULE_FREESTYLE, NULL, "level:10", "a1");
}

static void
test_hand_over (WzWindow *window)
{
  load (window, WZ_RULE_FREESTYLE, NULL, NULL, "h8 g8 i8 a1 j8 a3 k8 a5");
  g_settings_set_string (wz_settings_get (NULL), "white-player", "level:9");
  wz_ui_press ("Prior");
  wz_ui_activate (window, "win.computer-white");
  wz_ui_wait_until (g_str_equal (wz_ui_moves (window), "h8 g8 i8 a1 j8 a3 k8 l8"));
  g_assert_cmpstr (wz_match_get_player_id (match_of (window), WZ_WHITE), ==, "level:9");
  g_assert_nonnull (wz_ui_find_label (window, "You"));
  wz_game_load (wz_ui_game (window), wz_match_snapshot (match_of (window)), FALSE);
  wz_ui_activate (window, "win.computer-white");
  g_assert_null (wz_match_get_name (match_of (window), WZ_WHITE));
  wz_ui_click_moves (window, "c3 c4");
  g_assert_true (g_str_has_suffix (wz_ui_moves (window), "c3 c4"));
}

static void
test_take_over_afterwards (WzWindow *window)
{
  g_autofree char *name = NULL;

  load (window, WZ_RULE_FREESTYLE, NULL, "level:3", "h8 a1");
  name = g_strdup (wz_match_get_name (match_of (window), WZ_WHITE));
  g_assert_nonnull (name);
  wz_ui_activate (window, "win.resign");
  wz_ui_activate (window, "win.computer-white");
  g_assert_null (wz_match_get_computer (match_of (window), WZ_WHITE));
  g_assert_cmpstr (wz_match_get_name (match_of (window), WZ_WHITE), ==, name);
}

static const char *
fake_engine (void)
{
  return g_test_get_filename (G_TEST_BUILT, "tests", "game", "players", "fake-engine", NULL);
}

static GtkWidget *
find_tooltip (GtkWidget *widget, const char *tooltip)
{
  GtkWidget *found = g_strcmp0 (gtk_widget_get_tooltip_text (widget), tooltip) == 0 ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_tooltip (child, tooltip);
  return found;
}

static void
test_add_engine (WzWindow *window)
{
  g_autofree char *folder = wz_ui_path ("五子棋 引擎");
  g_autofree char *path = g_build_filename (folder, "pbrain-a&b", NULL);
  g_autoptr (GFile) link = g_file_new_for_path (path);
  GtkWindow *preferences;

  g_assert_cmpint (g_mkdir (folder, 0700), ==, 0);
  g_assert_true (g_file_make_symbolic_link (link, fake_engine (), NULL, NULL));
  wz_ui_press ("ctrl+comma");
  preferences = wz_ui_wait_for_dialog ();
  wz_ui_click_label (preferences, "Engines");
  wz_ui_click_label (preferences, "_Add Engine…");
  wz_ui_choose_file (path);
  wz_ui_wait_until (wz_ui_find_label (preferences, "A&b") != NULL);

  load (window, WZ_RULE_FREESTYLE, NULL, "engine:A&b", "h8");
  wait_for_stones (window, 2);

  wz_ui_click (find_tooltip (GTK_WIDGET (preferences), "Edit A&b"));
  wz_ui_wait_until (wz_ui_dialog () != preferences);
  wz_ui_press ("alt+a");
  wz_ui_type ("taken");
  gtk_editable_set_text (
      GTK_EDITABLE (gtk_widget_get_template_child (GTK_WIDGET (wz_ui_dialog ()),
                                                   G_OBJECT_TYPE (wz_ui_dialog ()), "hash")),
      "128");
  wz_ui_press ("Return");
  wz_ui_wait_until (wz_ui_dialog () == preferences);
  g_assert_cmpint (wz_players_get_engine (wz_computers_get (), 0)->resources.hash_mb, ==, 128);
  wz_workspace_play (wz_window_get_workspace (window), wz_action_move (wz_test_point ("c3")));
  wz_ui_wait_until (wz_ui_find_label (window, "A&b tried to play c3") != NULL);
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 a15 c3");

  wz_ui_click (find_tooltip (GTK_WIDGET (preferences), "Remove A&b"));
  g_assert_cmpuint (wz_players_get_n_engines (wz_computers_get ()), ==, 0);
}

static gboolean
shows_end (GtkWidget *log_window)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (
      GTK_SCROLLABLE (wz_ui_find_widget (log_window, GTK_TYPE_LIST_VIEW)));

  return gtk_adjustment_get_value (scroll) > 0 &&
         gtk_adjustment_get_value (scroll) + gtk_adjustment_get_page_size (scroll) >=
             gtk_adjustment_get_upper (scroll) - 1;
}

static void
test_stream_of_lines (WzWindow *window)
{
  GListModel *toplevels = gtk_window_get_toplevels ();
  g_autoptr (GtkWidget) log_window = NULL;
  GListModel *log;

  g_assert_true (wz_players_set_engine (wz_computers_get (), NULL,
                                        &(WzEngineEntry){ "Loud", fake_engine (), "stream", { 0 } },
                                        NULL));
  wz_ui_activate (window, "win.engine-log");
  wz_ui_activate (window, "win.engine-log");
  log_window = g_list_model_get_item (toplevels, g_list_model_get_n_items (toplevels) - 1);
  log = G_LIST_MODEL (
      gtk_list_view_get_model (GTK_LIST_VIEW (wz_ui_find_widget (log_window, GTK_TYPE_LIST_VIEW))));
  load (window, WZ_RULE_FREESTYLE, NULL, "engine:Loud", "");
  wz_ui_activate (window, "win.play::h8");
  wz_ui_wait_until (g_list_model_get_n_items (log) >= WZ_ENGINE_LOG_LINES);
  wz_ui_pause (QUIET_MS);
  g_assert_cmpint (g_list_model_get_n_items (log), ==, WZ_ENGINE_LOG_LINES);
  g_assert_true (wz_match_is_thinking (match_of (window)));

  wz_ui_press ("ctrl+z");
  wait_for_stones (window, 0);
  wz_ui_wait_until (shows_end (log_window));
  wz_window_close_now (window);
  wz_process_wait_for_all ();
}

int
main (int argc, char **argv)
{
  wz_ui_test_init (&argc, &argv);
  wz_ui_test_add ("/opponent/first-game", test_first_game);
  wz_ui_test_add ("/opponent/offer-does-not-block", test_offer_does_not_block);
  wz_ui_test_add ("/opponent/no-reply-after-five", test_no_reply_after_five);
  wz_ui_test_add ("/opponent/only-block-is-forbidden", test_only_block_is_forbidden);
  wz_ui_test_add ("/opponent/interruptions", test_interruptions);
  wz_ui_test_add ("/opponent/hand-over", test_hand_over);
  wz_ui_test_add ("/opponent/take-over-afterwards", test_take_over_afterwards);
  wz_ui_test_add ("/opponent/add-engine", test_add_engine);
  wz_ui_test_add ("/opponent/stream-of-lines", test_stream_of_lines);
  return wz_ui_test_run ();
}
