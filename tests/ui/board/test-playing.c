/* Whole games in the real window, by mouse and by keyboard. */
#include "base/wz-language.h"
#include "base/wz-settings.h"
#include "wz-ui-test.h"

#include <glib/gi18n.h>

#define BLACK_WINS "h8 a1 i8 a2 j8 a3 k8 a4 l8"

static gboolean
is_chinese (void)
{
  return g_str_equal (wz_language_get (), "zh_CN");
}

static const char *
title (WzWindow *window)
{
  return gtk_window_get_title (GTK_WINDOW (window));
}

static void
test_game_by_mouse (WzWindow *window)
{
  g_autofree char *path = wz_ui_path ("第一局.sgf");

  wz_assert_contains (title (window), is_chinese () ? "五子棋" : "Wuzi");
  g_assert_false (wz_ui_is_enabled (window, "undo"));
  g_assert_false (wz_ui_is_enabled (window, "redo"));
  wz_ui_click_moves (window, BLACK_WINS);
  g_assert_cmpstr (wz_ui_moves (window), ==, BLACK_WINS);
  wz_assert_contains (wz_ui_status (window), is_chinese () ? "黑方获胜" : "Black wins");
  g_assert_nonnull (wz_ui_find_label (window, is_chinese () ? "再来一局" : "Rematch"));

  wz_ui_click_moves (window, "c3");
  wz_assert_contains (wz_ui_status (window), is_chinese () ? "黑方获胜" : "Black wins");
  g_assert_null (wz_ui_dialog ());

  wz_ui_click_label (window, is_chinese () ? "悔棋" : "Undo");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 a1 i8 a2 j8 a3 k8 a4");
  wz_ui_press ("ctrl+shift+z");
  g_assert_cmpstr (wz_ui_moves (window), ==, BLACK_WINS);

  wz_ui_press ("ctrl+s");
  wz_ui_choose_file (path);
  wz_ui_wait_until (g_str_has_prefix (title (window), "第一局.sgf"));

  wz_ui_press ("ctrl+n");
  wz_ui_wait_for_dialog ();
  wz_ui_press ("Return");
  g_assert_cmpstr (wz_ui_moves (window), ==, "");

  wz_ui_press ("ctrl+o");
  wz_ui_choose_file (path);
  wz_ui_wait_until (g_str_equal (wz_ui_moves (window), BLACK_WINS));
  wz_ui_press ("ctrl+z ctrl+z ctrl+y");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 a1 i8 a2 j8 a3 k8 a4");
}

static void
test_game_by_keyboard (WzWindow *window)
{
  wz_ui_press ("Return Up Return Right Down space");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 h9 i8");
  wz_ui_type ("A15\nj8\nb11");
  wz_ui_press ("BackSpace 5 Return");
  wz_ui_type ("k8\nz9\n");
  g_assert_cmpstr (wz_ui_status (window), ==,
                   is_chinese () ? "落子位置超出棋盘范围" : "That move is outside the board");
  wz_ui_type ("h8\n");
  g_assert_cmpstr (wz_ui_status (window), ==,
                   is_chinese () ? "该位置已有棋子" : "There is already a stone there");
  wz_ui_type ("c15\nl8\n");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 h9 i8 a15 j8 b15 k8 c15 l8");
  wz_assert_contains (wz_ui_status (window), _ ("Black wins"));
  wz_ui_press ("Left Left Right");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 h9 i8 a15 j8 b15 k8 c15");
}

static void
test_double_click (WzWindow *window)
{
  wz_ui_click_moves (window, "a1");
  wz_ui_click_point (window, "h8", 2);
  g_assert_cmpstr (wz_ui_moves (window), ==, "a1 h8");
  wz_assert_contains (wz_ui_status (window), is_chinese () ? "黑" : "Black");
}

static void
test_tap_twice (WzWindow *window)
{
  g_settings_set_boolean (wz_settings_get (NULL), "tap-twice", TRUE);
  wz_ui_click_moves (window, "h8 i9");
  g_assert_cmpstr (wz_ui_moves (window), ==, "");
  wz_ui_click_moves (window, "i9");
  wz_ui_click_point (window, "c3", 2);
  g_assert_cmpstr (wz_ui_moves (window), ==, "i9 c3");
}

static void
test_browsing (WzWindow *window)
{
  wz_ui_type ("h8\ni9\nj10\nk11\n");
  wz_ui_click_label (window, "i9");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 i9");
  wz_ui_press ("Down");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 i9 j10");
  wz_ui_press ("Home");
  g_assert_cmpstr (wz_ui_moves (window), ==, "");
  wz_ui_wheel (GTK_WIDGET (wz_ui_board (window)), 2);
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 i9");
  wz_ui_click_moves (window, "c3");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 i9");
  wz_ui_click_label (window, _ ("Bac_k to the Game"));
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 i9 j10 k11");
  wz_ui_wheel (GTK_WIDGET (wz_ui_board (window)), -2);
  wz_ui_type ("c3\n");
  wz_ui_click_label (window, _ ("_Play On from Here"));
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 i9 c3");
  g_assert_cmpuint (wz_record_count_moves (wz_game_get_record (wz_ui_game (window))), ==, 5);
}

static gboolean
shows_its_end (GtkWidget *list)
{
  GtkAdjustment *range = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list));

  return gtk_adjustment_get_value (range) > 0 &&
         gtk_adjustment_get_value (range) + gtk_adjustment_get_page_size (range) >=
             gtk_adjustment_get_upper (range);
}

static void
test_long_move_list (WzWindow *window)
{
  GtkWidget *list = wz_ui_find_widget (window, GTK_TYPE_LIST_VIEW);

  for (int i = 0; i < 30; i++)
    {
      wz_workspace_play (wz_window_get_workspace (window),
                         wz_action_move (wz_point (i % 15, i / 15)));
      wz_ui_settle (list);
    }
  wz_ui_wait_until (shows_its_end (list));
  wz_ui_press ("F6 Up");
  wz_assert_contains (wz_ui_status (window),
                      is_chinese () ? "第 29 手（共 30 手）" : "move 29 of 30");
  wz_ui_press ("F6");
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (wz_ui_board (window))));
}

static void
test_menu_by_keyboard (WzWindow *window)
{
  wz_ui_type ("h8\n");
  wz_ui_press ("alt+g");
  wz_ui_wait_until (wz_ui_find_label (window, is_chinese () ? "本局" : "This Game") != NULL);
  wz_ui_press ("g");
  wz_ui_wait_until (
      wz_ui_find_label (window, is_chinese () ? "电脑执黑" : "Computer Plays Black") != NULL);
  wz_ui_press ("i");
  wz_ui_click_label (wz_ui_wait_for_dialog (), _ ("Res_ign"));
  wz_ui_wait_until (wz_game_get_position (wz_ui_game (window))->outcome.end == WZ_END_RESIGNATION);
}

/* The button lies over the board, which gets the second click once the dialog is gone. */
static void
test_double_click_on_dialog (WzWindow *window)
{
  wz_ui_type ("h8\n");
  wz_ui_click_label (window, _ ("Resign"));
  wz_ui_click_label (wz_ui_wait_for_dialog (), _ ("_Keep Playing"));
  wz_ui_wait_until (wz_ui_dialog () == NULL);
  wz_ui_set_double_click_time (60000);
  wz_ui_click_moves (window, "c3");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8");
  wz_ui_click_moves (window, "c3");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 c3");
}

static void
test_text_keeps_its_keys (WzWindow *window)
{
  GtkWidget *entry;

  wz_ui_type ("h8\n");
  wz_ui_press ("ctrl+l");
  entry = wz_ui_find_widget (wz_ui_prompt_bar (window), GTK_TYPE_ENTRY);
  wz_ui_click (entry);
  wz_ui_type ("a1");
  wz_ui_press ("Home b");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (entry)), ==, "ba1");
  wz_ui_press ("ctrl+z");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (entry)), ==, "a1");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8");
}

static void
test_rematch_and_draw (WzWindow *window)
{
  WzMatch *match = wz_ui_match (window);

  wz_match_start (match, &(WzSetup){ .size = 15, .names = { "Ann", "Bo" } });
  wz_ui_type ("h8\n");
  wz_ui_activate (window, "win.draw");
  wz_ui_click_label (window, _ ("_Accept"));
  g_assert_cmpint (wz_game_get_position (wz_ui_game (window))->outcome.end, ==, WZ_END_AGREEMENT);
  wz_ui_click_label (window, _ ("Rema_tch"));
  wz_ui_wait_until (*wz_ui_moves (window) == '\0');
  g_assert_cmpstr (wz_match_get_name (match, WZ_BLACK), ==, "Bo");
  g_assert_nonnull (wz_ui_find_label (window, "0.5"));
}

static void
resize (WzWindow *window, int width, int height)
{
  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  wz_ui_wait_until (ABS (gtk_widget_get_width (GTK_WIDGET (window)) - width) < 20);
  wz_ui_settle (window);
}

static void
test_resizing (WzWindow *window)
{
  GtkWidget *board = GTK_WIDGET (wz_ui_board (window));
  int before;

  resize (window, 950, 650);
  before = gtk_widget_get_width (board);
  resize (window, 1340, 740);
  resize (window, 950, 650);
  g_assert_cmpint (gtk_widget_get_width (board), ==, before);
}

static graphene_rect_t
bounds_of (WzWindow *window, GtkWidget *widget)
{
  graphene_rect_t bounds;

  wz_ui_settle (window);
  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (window), &bounds));
  return bounds;
}

static void
assert_main_buttons_stay (WzWindow *window)
{
  GtkWidget *hint =
      gtk_widget_get_ancestor (wz_ui_find_label (window, _ ("Hint")), GTK_TYPE_BUTTON);
  graphene_rect_t before;
  graphene_rect_t after;

  wz_ui_type ("h8\n");
  before = bounds_of (window, hint);
  g_assert_cmpfloat (before.origin.y + before.size.height, <=,
                     (float) gtk_widget_get_height (GTK_WIDGET (window)));
  wz_ui_type ("a1\ni8\na2\nj8\na3\nk8\na4\nl8\n");
  wz_workspace_add_notice (wz_window_get_workspace (window), wz_notice_new ("A notice"));
  wz_ui_press ("Prior");
  after = bounds_of (window, hint);
  g_assert_true (graphene_rect_equal (&before, &after));
}

static void
test_narrow (WzWindow *window)
{
  graphene_rect_t board;

  resize (window, 360, 640);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), <=, 360);
  board = bounds_of (window, GTK_WIDGET (wz_ui_board (window)));
  g_assert_cmpfloat (MIN (board.size.width, board.size.height), >=, 320);
  g_assert_cmpfloat (bounds_of (window, wz_ui_find_label (window, _ ("Hint"))).origin.y, >,
                     board.origin.y + board.size.height);
  assert_main_buttons_stay (window);
}

int
main (int argc, char **argv)
{
  wz_ui_test_init (&argc, &argv);
  wz_ui_test_add ("/playing/mouse", test_game_by_mouse);
  wz_ui_test_add ("/playing/keyboard", test_game_by_keyboard);
  wz_ui_test_add ("/playing/double-click", test_double_click);
  wz_ui_test_add ("/playing/tap-twice", test_tap_twice);
  wz_ui_test_add ("/playing/browsing", test_browsing);
  wz_ui_test_add ("/playing/long-move-list", test_long_move_list);
  wz_ui_test_add ("/playing/menu", test_menu_by_keyboard);
  wz_ui_test_add ("/playing/text-keys", test_text_keeps_its_keys);
  wz_ui_test_add ("/playing/rematch", test_rematch_and_draw);
  wz_ui_test_add ("/playing/resizing", test_resizing);
  wz_ui_test_add ("/playing/double-click-on-dialog", test_double_click_on_dialog);
  wz_ui_test_add ("/playing/main-buttons", assert_main_buttons_stay);
  wz_ui_test_add ("/playing/narrow", test_narrow);
  return wz_ui_test_run ();
}
