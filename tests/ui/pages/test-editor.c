/* The record editor in the real window. */
#include "ui/files/wz-sharing.h"
#include "ui/pages/wz-tree-painter.h"
#include "ui/pages/wz-tree-view.h"
#include "wz-ui-test.h"

#include <glib/gi18n.h>

#define GAMES                                                                                                   \
  "(;SZ[15]PB[Cy]PW[Bo]RE[B+];B[hh];W[hg];B[jf];W[aa])(;SZ[15]PB[Ann]PW[<b>李]RE[W+];B[hh];W[hi];B[fj];W[oo])" \
  "(;SZ[15]PB[Di];B[cc])"

static char *
put (const char *name, const char *text)
{
  char *path = wz_ui_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

/* A message with a number, in the test's language. Valid until the next call. */
#define COUNTED(one, many, n, ...) printed (ngettext (one, many, n), __VA_ARGS__)

G_GNUC_PRINTF (1, 2)
static const char *
printed (const char *format, ...)
{
  static char text[200];
  va_list arguments;

  va_start (arguments, format);
  g_vsnprintf (text, sizeof text, format, arguments);
  va_end (arguments);
  return text;
}

static void
open_path (WzWindow *window, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  wz_window_open (window, file);
  wz_ui_wait_until (wz_document_get_file (wz_ui_document (window)) != NULL);
}

static void
open_text (WzWindow *window, const char *text)
{
  g_autofree char *path = put ("opened.sgf", text);

  open_path (window, path);
}

static const WzRecord *
record_of (WzWindow *window)
{
  return wz_game_get_record (wz_ui_game (window));
}

static const char *
value (WzWindow *window, const char *id)
{
  return wz_record_get (record_of (window), wz_game_get_current (wz_ui_game (window)), id);
}

static const WzPosition *
position_of (WzWindow *window)
{
  return wz_game_get_position (wz_ui_game (window));
}

static void
click_tree (WzWindow *window, int row, int column)
{
  g_autoptr (GListModel) controllers =
      gtk_widget_observe_controllers (wz_ui_find_widget (window, WZ_TYPE_TREE_VIEW));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE_CLICK (controller))
        g_signal_emit_by_name (controller, "released", 1,
                               WZ_TREE_GUTTER + (column + 0.5) * WZ_TREE_CELL_WIDTH,
                               (row + 0.5) * WZ_TREE_CELL_HEIGHT);
    }
}

static void
test_branches (WzWindow *window)
{
  g_assert_null (wz_ui_find_widget (window, WZ_TYPE_TREE_VIEW));
  wz_ui_click_moves (window, "h8 i9 j10");
  wz_ui_click_label (window, C_ ("arrangement", "Study"));
  wz_ui_press ("Prior Prior");
  wz_ui_click_moves (window, "h9");
  wz_ui_wait_until (wz_ui_find_widget (window, WZ_TYPE_TREE_VIEW) != NULL);
  click_tree (window, 1, 0);
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8");
  g_assert_cmpstr (wz_ui_marks (window, WZ_MARK_NEXT), ==, "h9 i9");
  wz_ui_press ("Down Left Down");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 i9 j10");
  wz_ui_press ("alt+Down");
  wz_ui_activate (window, "win.promote");
  g_assert_cmpint (
      wz_record_point (record_of (window), wz_record_line_end (record_of (window), WZ_ROOT)), ==,
      wz_test_point ("h9"));
  wz_ui_press ("Right Delete");
  g_assert_cmpstr (wz_ui_toast (), ==, "Deleted 2 moves");
  g_assert_cmpuint (wz_record_count_moves (record_of (window)), ==, 2);
  wz_ui_press ("ctrl+z");
  wz_ui_activate (window, "win.turn::clockwise");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 i7");
  wz_ui_press ("ctrl+z ctrl+z");
  g_assert_cmpint (
      wz_record_point (record_of (window), wz_record_line_end (record_of (window), WZ_ROOT)), ==,
      wz_test_point ("j10"));
}

static gboolean
has_tooltip_for_move_2 (GtkWidget *tree)
{
  g_autoptr (GtkTooltip) tooltip = g_object_new (GTK_TYPE_TOOLTIP, NULL);

  return GTK_WIDGET_GET_CLASS (tree)->query_tooltip (
      tree, WZ_TREE_GUTTER + 1, (int) (2.5 * WZ_TREE_CELL_HEIGHT), FALSE, tooltip);
}

static void
refute_tooltip (GtkWidget *tree)
{
  g_assert_false (has_tooltip_for_move_2 (tree));
}

static void
test_tooltip_during_load (WzWindow *window)
{
  GtkWidget *tree;

  wz_ui_type ("h8\ni9\n");
  wz_ui_press ("ctrl+b");
  wz_ui_wait_until ((tree = wz_ui_find_widget (window, WZ_TYPE_TREE_VIEW)) != NULL &&
                    has_tooltip_for_move_2 (tree));
  g_signal_connect_object (wz_ui_game (window), "loaded", G_CALLBACK (refute_tooltip), tree,
                           G_CONNECT_SWAPPED);
  wz_match_start (wz_ui_match (window), &(WzSetup){ .size = WZ_DEFAULT_SIZE });
}

static void
test_comment_and_marks (WzWindow *window)
{
  wz_ui_click_moves (window, "h8");
  wz_ui_press ("ctrl+k");
  wz_ui_type ("good h9]");
  g_assert_cmpstr (value (window, "C"), ==, "good h9]");
  wz_ui_press ("Escape ctrl+z");
  g_assert_null (value (window, "C"));
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8");

  wz_ui_press ("ctrl+l");
  wz_ui_click_moves (window, "a15 b15 a15");
  g_assert_cmpstr (value (window, "LB"), ==, "ba:B");
  wz_ui_click_label (window, "△");
  wz_ui_click_moves (window, "b15");
  g_assert_null (value (window, "LB"));
  g_assert_cmpstr (value (window, "TR"), ==, "ba");
  wz_ui_press ("ctrl+z Escape");
  g_assert_cmpstr (value (window, "LB"), ==, "ba:B");
  wz_ui_click_moves (window, "c3");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 c3");
}

static void
test_set_up (WzWindow *window)
{
  g_autofree char *path = wz_ui_path ("position.sgf");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (WzCollection) saved = NULL;
  WzPosition reopened;

  wz_ui_press ("ctrl+t");
  wz_ui_click_moves (window, "h8 i8 j8");
  wz_ui_activate (window, "win.tool::white");
  wz_ui_click_moves (window, "a1");
  wz_ui_click_label (wz_ui_prompt_bar (window), "White First");
  wz_ui_click_label (window, _ ("_Done"));
  wz_ui_press ("ctrl+s");
  wz_ui_choose_file (path);
  wz_ui_wait_until (!wz_game_is_modified (wz_ui_game (window)));
  saved = wz_formats_read_file (file, NULL, NULL);
  wz_record_position (wz_collection_game (saved, 0),
                      wz_record_get_current (wz_collection_game (saved, 0)), &reopened);
  g_assert_cmpint (reopened.board.n_stones, ==, 4);
  g_assert_cmpint (wz_board_get (&reopened.board, wz_test_point ("a1")), ==, WZ_WHITE);
  g_assert_cmpint (reopened.to_move, ==, WZ_WHITE);

  wz_ui_click_moves (window, "b2");
  wz_ui_press ("ctrl+t");
  wz_ui_click_moves (window, "h8");
  wz_ui_activate (window, "win.tool-done");
  g_assert_cmpstr (value (window, "AE"), ==, "hh");
  wz_ui_press ("ctrl+z ctrl+z ctrl+z");
  g_assert_cmpint (position_of (window)->board.n_stones, ==, 0);
}

static void
test_unfinished_set_up (WzWindow *window)
{
  g_autofree char *path = put ("opened.sgf", "(;SZ[15];B[hh])");
  g_autofree char *saved = NULL;

  open_path (window, path);
  wz_ui_press ("ctrl+t a 1 Return ctrl+s");
  wz_ui_wait_until (g_str_equal (wz_ui_toast (), _ ("The game has been saved")));
  g_assert_true (g_file_get_contents (path, &saved, NULL, NULL));
  wz_assert_contains (saved, "AB[ao]");

  wz_ui_press ("b 1 Return");
  wz_ui_activate (window, "win.copy-picture(false)");
  wz_ui_wait_until (g_str_equal (wz_ui_toast (), _ ("The picture has been copied")));

  wz_ui_press ("ctrl+z ctrl+z Escape ctrl+t c 1 Return");
  wz_ui_press ("ctrl+w");
  wz_ui_click_label (wz_ui_wait_for_dialog (), _ ("_Cancel"));
  g_assert_cmpstr (value (window, "AB"), ==, "co");
}

static void
test_comment_overtaken (WzWindow *window)
{
  WzGame *game = wz_ui_game (window);
  WzNode node;

  wz_ui_click_moves (window, "h8");
  node = wz_game_get_current (game);
  wz_ui_press ("ctrl+k o n");
  wz_workspace_play (wz_window_get_workspace (window), wz_action_move (wz_test_point ("i9")));
  wz_ui_press ("e Escape ctrl+k x");
  g_assert_cmpstr (wz_record_get (record_of (window), node, "C"), ==, "one");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 i9");
  g_assert_cmpstr (value (window, "C"), ==, "x");
}

static void
test_details (WzWindow *window)
{
  open_text (window, "(;RU[Soosyrv-8]RE[W+R]PW[Bo]SW[-]GC[5A: g9,i10])");
  wz_ui_press ("ctrl+i");
  g_assert_nonnull (wz_ui_find_label (wz_ui_wait_for_dialog (), "Soosyrv-8"));
  g_assert_nonnull (wz_ui_find_label (wz_ui_dialog (), C_ ("swap", "not swapped")));
  g_assert_nonnull (wz_ui_find_label (wz_ui_dialog (), "g9,i10"));
  wz_ui_type ("Ann");
  wz_ui_press ("Tab Tab");
  wz_ui_type ("Cup");
  wz_ui_press ("Return");
  wz_ui_wait_until (wz_ui_dialog () == NULL);
  g_assert_cmpstr (value (window, "PB"), ==, "Ann");
  g_assert_cmpstr (value (window, "EV"), ==, "Cup");
  g_assert_cmpstr (value (window, "RU"), ==, "Soosyrv-8");
  g_assert_cmpstr (value (window, "RE"), ==, "W+R");
  wz_ui_activate (window, "win.undo");
  g_assert_false (wz_game_is_modified (wz_ui_game (window)));
}

static void
test_games (WzWindow *window)
{
  open_text (window, GAMES);
  wz_ui_wait_until (wz_ui_find_label (window, COUNTED ("%d game", "%d games", 3, 3)) != NULL);
  wz_ui_settle (window);
  wz_ui_press ("ctrl+g Return Down Return");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 h7 f6 o1");
  wz_ui_press ("Tab");
  g_assert_null (
      gtk_widget_get_ancestor (gtk_window_get_focus (GTK_WINDOW (window)), GTK_TYPE_LIST_VIEW));
  wz_ui_press ("shift+Tab Down Return");
  g_assert_cmpstr (wz_ui_moves (window), ==, "c13");
  wz_ui_press ("Escape");
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (wz_ui_board (window))));
  wz_ui_press ("ctrl+g Return ctrl+b");
  wz_ui_settle (window);
  g_assert_true (gtk_widget_get_mapped (gtk_window_get_focus (GTK_WINDOW (window))));

  wz_ui_press ("ctrl+g");
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (GTK_WINDOW (window))), "ann");
  wz_ui_wait_until (
      wz_ui_find_label (window, COUNTED ("%u of %u game", "%u of %u games", 3, 1, 3)) != NULL);
  wz_ui_click_label (window, "Ann – <b>李");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 h7 f6 o1");
}

static void
test_read_only_games (WzWindow *window)
{
  g_autofree char *path = put ("games.bdt", ",=[Cy,Bo,,8887,,,]\n,=[Ann,Di,,8899,,,]\n");
  g_autofree char *copy = wz_ui_path ("copy.sgf");

  open_path (window, path);
  wz_game_set_value (wz_ui_game (window), WZ_ROOT, "C", "note");
  wz_ui_click_label (window, "Ann – Di");
  wz_ui_click_label (wz_ui_wait_for_dialog (), _ ("_Save"));
  wz_ui_wait_until (wz_ui_dialog () != NULL &&
                    wz_ui_find_label (wz_ui_dialog (), _ ("Save as SGF to Keep Everything?")) !=
                        NULL);
  wz_ui_click_label (wz_ui_dialog (), _ ("_Save as SGF…"));
  wz_ui_choose_file (copy);
  wz_ui_wait_until (g_str_equal (wz_ui_moves (window), "h8 i9"));
  g_assert_true (g_file_test (copy, G_FILE_TEST_EXISTS));
  g_assert_cmpstr (g_file_peek_path (wz_document_get_file (wz_ui_document (window))), ==, path);
  wz_ui_wait_until (wz_ui_find_label (window, "Cy – Bo") != NULL);
}

static WzWindow *
other_window (WzWindow *window)
{
  for (const GList *each =
           gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (window)));
       each != NULL; each = each->next)
    if (each->data != window && WZ_IS_WINDOW (each->data))
      return each->data;
  return NULL;
}

static void
test_explorer (WzWindow *window)
{
  g_autofree char *path = put ("records/games.sgf", GAMES);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *action = g_strconcat ("win.explore-folder::file://", folder, NULL);
  g_autofree char *next = g_strconcat ("a15 · ", COUNTED ("%u game", "%u games", 2, 2), NULL);

  wz_ui_click_moves (window, "j10 h9 h8");
  wz_ui_press ("ctrl+e");
  wz_ui_activate (window, action);
  wz_ui_click_label (window, next);
  /* Browsing shows the move, and adds nothing to the game. */
  g_assert_cmpint (wz_workspace_get_position (wz_window_get_workspace (window))->n_moves, ==, 4);
  g_assert_cmpstr (wz_ui_moves (window), ==, "j10 h9 h8");
  wz_ui_press ("Prior");
  wz_assert_contains (wz_ui_marks (window, WZ_MARK_CANDIDATE), "a15");
  g_assert_nonnull (
      wz_ui_find_label (window, printed (_ ("Black won %u, White won %u, drawn %u"), 1, 1, 0)));
  wz_ui_click_label (window, "Ann – <b>李");
  wz_ui_wait_until (other_window (window) != NULL);
  g_assert_cmpstr (wz_ui_moves (other_window (window)), ==, "h8 h9 j10");
  wz_assert_contains (gtk_window_get_title (GTK_WINDOW (other_window (window))), "Ann – <b>李");
  g_settings_reset (wz_settings_get ("editor"), "explorer-folder");
}

static void
test_other_branches (WzWindow *window)
{
  open_text (window, "(;B[hh];W[ig](;B[gg])(;B[ii];W[jj]))");
  wz_ui_press ("ctrl+e");
  wz_ui_wait_until (wz_ui_find_label (window, printed (_ ("Next, on this board: %s"), "f10")) !=
                    NULL);
  wz_ui_click_label (window, "h8 i9 i7");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 i9 i7");
}

/* Another than the window's own, which answers its requests, so that a test can pass the file. */
static WzSharing *
sharing_of (WzWindow *window)
{
  WzSharing *sharing = wz_sharing_new (GTK_WINDOW (window), wz_window_get_workspace (window));

  g_signal_connect_object (window, "unrealize", G_CALLBACK (g_object_run_dispose), sharing,
                           G_CONNECT_SWAPPED);
  return sharing;
}

static void
test_sharing (WzWindow *window)
{
  g_autoptr (WzSharing) sharing = sharing_of (window);
  g_autofree char *png = wz_ui_path ("game.png");
  g_autofree char *pdf = wz_ui_path ("printed.pdf");
  g_autofree char *pos = wz_ui_path ("game.pos");
  g_autoptr (GFile) pos_file = g_file_new_for_path (pos);
  g_autoptr (GtkPrintOperation) print = NULL;

  open_text (window, "(;PB[Ann];B[hh])");
  wz_ui_activate (window, "win.export-picture(true)");
  wz_ui_choose_file (png);
  wz_ui_wait_for_file (png, "\x89PNG");

  wz_ui_activate (window, "win.copy-picture(false)");
  wz_ui_wait_until (gdk_content_formats_contain_mime_type (
      gdk_clipboard_get_formats (gtk_widget_get_clipboard (GTK_WIDGET (window))), "image/png"));

  print = wz_sharing_new_print (sharing, TRUE);
  g_object_set (print, "export-filename", pdf, "allow-async", FALSE, NULL);
  g_assert_cmpint (gtk_print_operation_run (print, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, NULL),
                   ==, GTK_PRINT_OPERATION_RESULT_APPLY);
  wz_ui_wait_for_file (pdf, "%PDF");

  wz_sharing_export_record (sharing, pos_file);
  g_assert_nonnull (wz_ui_find_label (wz_ui_wait_for_dialog (), _ ("the players’ names")));
  g_assert_false (g_file_query_exists (pos_file, NULL));
  wz_ui_press ("Return");
  wz_ui_wait_for_file (pos, "\x01\x70");
}

static void
test_export_without_extension (WzWindow *window)
{
  g_autoptr (WzSharing) sharing = sharing_of (window);
  g_autofree char *path = wz_ui_path ("bare");
  g_autofree char *png = put ("bare.png", "old");
  g_autofree char *lib = wz_ui_path ("bare.lib");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  open_text (window, "(;B[hh])");
  wz_sharing_export_record (sharing, file);
  wz_ui_wait_until (strstr (wz_ui_toast (), "bare.lib") != NULL);
  wz_ui_wait_for_file (lib, "\xffRenLib");
  wz_sharing_export_picture (sharing, file, FALSE);
  wz_ui_wait_for_dialog ();
  wz_ui_wait_for_file (png, "old");
  wz_ui_click_label (wz_ui_dialog (), _ ("_Replace"));
  wz_ui_wait_until (strstr (wz_ui_toast (), "bare.png") != NULL);
  wz_ui_wait_for_file (png, "\x89PNG");
}

static void
test_library_rule (WzWindow *window)
{
  g_autoptr (WzCollection) foul = wz_formats_read_moves ("g8 a1 i8 a3 h7 a5 h9 a7 h8 a9", 0, NULL);
  g_autoptr (GBytes) bytes = wz_format_write (
      wz_format_by_id ("lib"), (const WzRecord *const *) foul->games->pdata, 1, NULL);
  g_autofree char *path = wz_ui_path ("foul.lib");

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
  open_path (window, path);
  g_assert_cmpint (position_of (window)->rule, ==, WZ_RULE_RENJU);
  wz_ui_press ("Prior Prior");
  wz_ui_click_moves (window, "h8 a9 b1");
  g_assert_cmpuint (position_of (window)->n_moves, ==, 11);
  wz_ui_press ("ctrl+s");
  wz_ui_wait_until (!wz_game_is_modified (wz_ui_game (window)));
}

static void
test_export_to_own_file (WzWindow *window)
{
  g_autoptr (WzSharing) sharing = sharing_of (window);
  g_autofree char *path = put ("own.pos", "\x01\x70");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  open_path (window, path);
  wz_ui_click_moves (window, "a1");
  wz_game_set_value (wz_ui_game (window), WZ_ROOT, "RU", "renju");
  wz_sharing_export_record (sharing, file);
  wz_ui_click_label (wz_ui_wait_for_dialog (), _ ("_Export"));
  wz_ui_wait_until (strstr (wz_ui_toast (), "own.pos") != NULL);
  wz_ui_wait_for_file (path, "\x02\x70");
  wz_ui_activate (window, "win.undo");
  wz_ui_activate (window, "win.undo");
  g_assert_true (wz_game_is_modified (wz_ui_game (window)));
  wz_ui_activate (window, "win.save");
  wz_ui_wait_until (!wz_game_is_modified (wz_ui_game (window)));
}

int
main (int argc, char **argv)
{
  wz_ui_test_init (&argc, &argv);
  wz_ui_test_add ("/editor/branches", test_branches);
  wz_ui_test_add ("/editor/tooltip-during-load", test_tooltip_during_load);
  wz_ui_test_add ("/editor/comment-and-marks", test_comment_and_marks);
  wz_ui_test_add ("/editor/set-up", test_set_up);
  wz_ui_test_add ("/editor/unfinished-set-up", test_unfinished_set_up);
  wz_ui_test_add ("/editor/comment-overtaken", test_comment_overtaken);
  wz_ui_test_add ("/editor/details", test_details);
  wz_ui_test_add ("/editor/games", test_games);
  wz_ui_test_add ("/editor/read-only-games", test_read_only_games);
  wz_ui_test_add ("/editor/explorer", test_explorer);
  wz_ui_test_add ("/editor/other-branches", test_other_branches);
  wz_ui_test_add ("/editor/sharing", test_sharing);
  wz_ui_test_add ("/editor/export-without-extension", test_export_without_extension);
  wz_ui_test_add ("/editor/library-rule", test_library_rule);
  wz_ui_test_add ("/editor/export-to-own-file", test_export_to_own_file);
  return wz_ui_test_run ();
}
