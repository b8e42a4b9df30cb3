/* Printing through GTK's own dialog. with-display makes its preview a file in the home folder. */
#include "wz-ui-test.h"

#include <glib/gstdio.h>

static GtkWindow *
wait_for_printers (void)
{
  wz_ui_wait_until (GTK_IS_DIALOG (wz_ui_dialog ()));
  wz_ui_settle (wz_ui_dialog ());
  return wz_ui_dialog ();
}

static GtkWindow *
print_worksheet (WzWindow *window)
{
  GtkWindow *worksheet;

  wz_ui_click_moves (window, "h8 i9");
  wz_ui_activate (window, "win.worksheet");
  worksheet = wz_ui_wait_for_dialog ();
  wz_ui_click_label (worksheet, "_Print…");
  return worksheet;
}

/* Asks for the preview, and closes @closed (may be NULL) before any page is drawn. */
static void
check_preview (GtkWindow *closed)
{
  g_autofree char *path = wz_ui_path ("preview.pdf");

  gtk_dialog_response (GTK_DIALOG (wait_for_printers ()), GTK_RESPONSE_APPLY);
  if (closed != NULL)
    gtk_window_destroy (closed);
  wz_ui_wait_for_file (path, "%PDF");
  g_assert_cmpint (g_remove (path), ==, 0);
  wz_ui_wait_until (wz_ui_dialog () == NULL);
}

static void
test_game (WzWindow *window)
{
  wz_ui_click_moves (window, "h8 i9");
  wz_ui_activate (window, "win.print(true)");
  check_preview (NULL);
}

static void
test_game_closed (WzWindow *window)
{
  wz_ui_activate (window, "win.print(true)");
  check_preview (GTK_WINDOW (window));
}

static void
test_worksheet (WzWindow *window)
{
  print_worksheet (window);
  check_preview (NULL);
}

static void
test_worksheet_closed (WzWindow *window)
{
  check_preview (print_worksheet (window));
}

/* The print dialog is modal, but a script can close the window behind it. */
static void
test_closed_before_answer (WzWindow *window)
{
  print_worksheet (window);
  wait_for_printers ();
  wz_window_close_now (window);
  check_preview (NULL);
}

static void
test_cancel (WzWindow *window)
{
  GtkWindow *worksheet = print_worksheet (window);

  gtk_window_close (wait_for_printers ());
  wz_ui_wait_until (wz_ui_dialog () == worksheet);
  g_assert_true (gtk_widget_is_sensitive (wz_ui_find_label (worksheet, "Print…")));
}

int
main (int argc, char **argv)
{
  wz_ui_test_init (&argc, &argv);
  wz_ui_test_add ("/printing/game", test_game);
  wz_ui_test_add ("/printing/game-closed", test_game_closed);
  wz_ui_test_add ("/printing/worksheet", test_worksheet);
  wz_ui_test_add ("/printing/worksheet-closed", test_worksheet_closed);
  wz_ui_test_add ("/printing/closed-before-answer", test_closed_before_answer);
  wz_ui_test_add ("/printing/cancel", test_cancel);
  return wz_ui_test_run ();
}
