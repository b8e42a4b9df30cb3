/* Saving, opening, copying and closing in the real window. */
#include "base/wz-paths.h"
#include "ui/files/wz-recent.h"
#include "wz-ui-test.h"

#include <glib/gstdio.h>

static GFile *
put_file (const char *name, const char *text)
{
  g_autofree char *path = wz_ui_path (name);

  if (text != NULL)
    g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return g_file_new_for_path (path);
}

static void
open_and_wait (WzWindow *window, GFile *file)
{
  wz_window_open (window, file);
  wz_ui_wait_until (wz_document_get_file (wz_ui_document (window)) != NULL);
}

static gboolean
dialog_says (const char *part)
{
  return wz_ui_dialog () != NULL && wz_ui_find_label (wz_ui_dialog (), part) != NULL;
}

static void
answer (const char *part, const char *button)
{
  g_autoptr (GtkWindow) dialog = NULL;

  wz_ui_wait_until (dialog_says (part));
  dialog = g_object_ref (wz_ui_dialog ());
  wz_ui_click_label (dialog, button);
  wz_ui_wait_until (wz_ui_dialog () != dialog);
}

static guint
count_windows (void)
{
  return g_list_length (gtk_application_get_windows (GTK_APPLICATION (WZ_APPLICATION_DEFAULT)));
}

static void
open_and_change (WzWindow *window, const char *name)
{
  g_autoptr (GFile) file = put_file (name, "(;GM[4];B[hh])");

  open_and_wait (window, file);
  wz_ui_activate (window, "win.play::a1");
}

static char *
read_back (const char *name)
{
  g_autofree char *path = wz_ui_path (name);
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

static void
assert_holds (const char *name, const char *part)
{
  g_autofree char *text = read_back (name);

  wz_assert_contains (text, part);
}

static void
test_close_with_changes (WzWindow *window)
{
  open_and_change (window, "closing.sgf");
  wz_ui_press ("ctrl+w");
  answer ("Save Changes?", "_Cancel");
  g_assert_cmpuint (count_windows (), ==, 1);
  wz_ui_press ("ctrl+q");
  answer ("Save Changes?", "_Save");
  wz_ui_wait_until (count_windows () == 0);
  assert_holds ("closing.sgf", "W[ao]");
}

static void
test_close_and_discard (WzWindow *window)
{
  open_and_change (window, "discarded.sgf");
  wz_ui_press ("ctrl+w");
  answer ("Save Changes?", "_Discard");
  g_assert_cmpuint (count_windows (), ==, 0);
  assert_holds ("discarded.sgf", "B[hh])");
}

static void
test_save_and_export (WzWindow *window)
{
  g_autofree char *saved = wz_ui_path ("first");
  g_autofree char *exported = wz_ui_path ("plain");

  wz_ui_type ("h8\n");
  wz_game_play (wz_ui_game (window), wz_action_move (WZ_PASS));
  wz_ui_press ("ctrl+s");
  wz_ui_choose_file (saved);
  wz_ui_wait_until (wz_document_get_file (wz_ui_document (window)) != NULL);
  assert_holds ("first.sgf", "W[]");
  wz_ui_activate (window, "win.export-for-renlib");
  wz_ui_choose_file (exported);
  wz_ui_wait_until (g_str_has_prefix (wz_ui_toast (), "Exported"));
  assert_holds ("plain.sgf", ";B[hh];W[tt])");
}

static void
test_autosave_notice (WzWindow *window)
{
  g_autofree char *folder = wz_paths_user_state ("autosave");
  g_autofree char *parent = g_path_get_dirname (folder);

  wz_test_remove_tree (folder);
  g_mkdir_with_parents (parent, 0700);
  g_assert_true (g_file_set_contents (folder, "", 0, NULL));
  wz_ui_activate (window, "win.play::h8");
  wz_ui_wait_until (wz_ui_find_label (window, "Autosave is not working") != NULL);
  g_unlink (folder);
  wz_ui_activate (window, "win.play::i9");
  wz_ui_wait_until (wz_ui_find_label (window, "Autosave is not working") == NULL);
}

static void
test_failed_save (WzWindow *window)
{
  g_autoptr (GFile) file = put_file ("locked.sgf", "(;GM[4];B[hh])");

  open_and_wait (window, file);
  g_chmod (g_file_peek_path (file), 0444);
  wz_ui_type ("a1\n");
  wz_ui_press ("ctrl+w");
  answer ("Save Changes?", "_Save");
  answer ("The file is read-only", "_Cancel");
  g_assert_cmpuint (count_windows (), ==, 1);
  g_assert_true (wz_game_is_modified (wz_ui_game (window)));
}

static void
test_changed_on_disk (WzWindow *window)
{
  g_autoptr (GFile) file = put_file ("shared.sgf", "(;GM[4];B[hh])");

  open_and_wait (window, file);
  g_object_unref (put_file ("shared.sgf", "(;GM[4];B[hh];W[aa])"));
  wz_ui_type ("a1\n");
  wz_ui_press ("ctrl+s");
  answer ("changed by another window or program", "_Replace");
  wz_ui_wait_until (!wz_game_is_modified (wz_ui_game (window)));
}

static void
test_would_drop (WzWindow *window)
{
  g_autoptr (GFile) file = put_file ("old.psq", "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n-1\r\n");
  g_autofree char *path = wz_ui_path ("old.sgf");

  open_and_wait (window, file);
  wz_game_set_value (wz_ui_game (window), WZ_ROOT, "C", "note");
  wz_ui_press ("ctrl+s");
  answer ("would drop: comments", "_Save as SGF…");
  wz_ui_choose_file (path);
  wz_ui_wait_until (g_str_has_prefix (gtk_window_get_title (GTK_WINDOW (window)), "old.sgf"));
}

static void
test_failed_open (WzWindow *window)
{
  g_autoptr (GFile) missing = put_file ("gone/<b>_missing.sgf", NULL);
  g_autoptr (GFile) cut = put_file ("cut.sgf", "(;GM[4];B[aa]\n;W[b");
  g_autofree char *uri = g_file_get_uri (missing);
  g_autofree char *action = g_strdup_printf ("win.open-uri('%s')", uri);

  wz_ui_type ("h8\n");
  wz_recent_add (missing);
  wz_ui_press ("ctrl+o");
  wz_ui_click_label (wz_ui_wait_for_dialog (), "_Cancel");
  wz_ui_wait_until (wz_ui_dialog () == NULL);
  wz_ui_activate (window, action);
  answer ("<b>_missing.sgf", "_OK");

  wz_window_open (window, cut);
  answer ("ine 2", "_Cancel");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8");
  wz_window_open (window, cut);
  answer ("ine 2", "_Open That Part");
  wz_ui_wait_until (g_str_equal (wz_ui_moves (window), "a15"));
  g_assert_null (wz_document_get_file (wz_ui_document (window)));
}

static const char *
root_comment (WzWindow *window)
{
  return wz_record_get (wz_game_get_record (wz_ui_game (window)), WZ_ROOT, "C");
}

static void
test_guessed_encoding (WzWindow *window)
{
  g_autoptr (GFile) file = put_file ("gbk.sgf", "(;GM[4]C[\xba\xda\xcf\xc8\xca\xa4];B[hh])");
  GtkWidget *list;

  open_and_wait (window, file);
  g_assert_cmpstr (root_comment (window), ==, "黑先胜");
  wz_ui_wait_until (wz_ui_find_label (window, "GB18030") != NULL);
  list = gtk_widget_get_ancestor (wz_ui_find_label (window, "GB18030"), GTK_TYPE_DROP_DOWN);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (list),
                              gtk_drop_down_get_selected (GTK_DROP_DOWN (list)) + 1);
  wz_ui_wait_until (g_strcmp0 (root_comment (window), "黑先胜") != 0);
  /* The second guess may be wrong too. */
  wz_ui_wait_until (wz_ui_find_label (window, "Guessed encoding") != NULL);
}

static void
test_copy_and_paste (WzWindow *window)
{
  WzWindow *other = wz_ui_new_window ();

  wz_ui_type ("h8\ni9\n");
  wz_ui_press ("Home ctrl+c");
  wz_match_start (wz_ui_match (other), &(WzSetup){ .size = 15, .rule = WZ_RULE_RENJU });
  gtk_window_present (GTK_WINDOW (other));
  wz_ui_focus (GTK_WINDOW (other));
  wz_ui_press ("ctrl+v");
  wz_ui_wait_until (g_str_equal (wz_ui_moves (other), "h8 i9"));
  g_assert_cmpint (wz_game_get_position (wz_ui_game (other))->rule, ==, WZ_RULE_RENJU);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (other)),
                          "(;GM[4]CA[GB2312]SZ[15]C[黑先胜])");
  wz_ui_press ("ctrl+v");
  wz_ui_wait_until (g_strcmp0 (root_comment (other), "黑先胜") == 0);
}

static void
test_drop (WzWindow *window)
{
  g_autoptr (GFile) file = put_file ("dropped.sgf", "(;GM[4];B[aa])");
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (window));
  g_auto (GValue) files = G_VALUE_INIT;
  gboolean taken = FALSE;

  g_value_take_boxed (g_value_init (&files, GDK_TYPE_FILE_LIST),
                      gdk_file_list_new_from_array (&file, 1));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &files, 0.0, 0.0, &taken);
    }
  g_assert_true (taken);
  wz_ui_wait_until (g_str_equal (wz_ui_moves (window), "a15"));
}

static void
test_cancelled_quit (WzWindow *window)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  WzWindow *blank = wz_window_new (application);

  open_and_change (window, "quitting.sgf");
  gtk_window_present (GTK_WINDOW (blank));
  wz_ui_focus (GTK_WINDOW (blank));
  wz_ui_activate (blank, "app.quit");
  g_assert_true (gtk_window_get_transient_for (wz_ui_wait_for_dialog ()) == GTK_WINDOW (window));
  g_assert_false (gtk_window_get_group (wz_ui_dialog ()) ==
                  gtk_window_get_group (GTK_WINDOW (blank)));
  wz_ui_click_label (wz_ui_dialog (), "_Cancel");
  g_assert_cmpuint (g_list_length (gtk_application_get_windows (application)), ==, 2);
}

int
main (int argc, char **argv)
{
  wz_ui_test_init (&argc, &argv);
  wz_ui_test_add ("/files/close-with-changes", test_close_with_changes);
  wz_ui_test_add ("/files/close-and-discard", test_close_and_discard);
  wz_ui_test_add ("/files/save-and-export", test_save_and_export);
  wz_ui_test_add ("/files/autosave-notice", test_autosave_notice);
  wz_ui_test_add ("/files/failed-save", test_failed_save);
  wz_ui_test_add ("/files/changed-on-disk", test_changed_on_disk);
  wz_ui_test_add ("/files/would-drop", test_would_drop);
  wz_ui_test_add ("/files/failed-open", test_failed_open);
  wz_ui_test_add ("/files/guessed-encoding", test_guessed_encoding);
  wz_ui_test_add ("/files/copy-and-paste", test_copy_and_paste);
  wz_ui_test_add ("/files/drop", test_drop);
  wz_ui_test_add ("/files/cancelled-quit", test_cancelled_quit);
  return wz_ui_test_run ();
}
