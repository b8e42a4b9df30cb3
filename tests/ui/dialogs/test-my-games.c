/* New Game, the result card and My Games, worked by mouse. */
#include "record/formats/wz-formats.h"
#include "wz-ui-test.h"

static GtkWidget *
find_tooltip (GtkWidget *widget, const char *tooltip)
{
  GtkWidget *found = g_strcmp0 (gtk_widget_get_tooltip_text (widget), tooltip) == 0 &&
                             gtk_widget_get_mapped (widget)
                         ? widget
                         : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); found == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_tooltip (child, tooltip);
  return found;
}

static void
click_tooltip (GtkWindow *dialog, const char *tooltip)
{
  wz_ui_wait_until (find_tooltip (GTK_WIDGET (dialog), tooltip) != NULL);
  wz_ui_click (find_tooltip (GTK_WIDGET (dialog), tooltip));
}

static GtkWindow *
open_dialog (WzWindow *window, const char *button)
{
  wz_ui_click_label (window, button);
  return wz_ui_wait_for_dialog ();
}

static void
test_new_game (WzWindow *window)
{
  GtkWindow *dialog = open_dialog (window, "New Game");

  g_assert_nonnull (wz_ui_find_label (dialog, "Matched to me (level 2)"));
  g_assert_nonnull (wz_ui_find_label (dialog, "Freestyle · 15×15 · No clock"));
  click_tooltip (dialog, "Add a Player");
  wz_ui_wait_until (wz_ui_dialog () != dialog);
  wz_ui_type ("<Ann>\n");
  wz_ui_wait_until (wz_ui_dialog () == dialog);
  wz_ui_click_label (dialog, "I Play _White");
  wz_ui_click_label (dialog, "_Start");
  g_assert_cmpstr (wz_match_get_name (wz_ui_match (window), WZ_WHITE), ==, "<Ann>");
  g_assert_cmpstr (wz_match_get_player_id (wz_ui_match (window), WZ_BLACK), ==, "level:2");

  wz_ui_activate (window, "win.resign");
  g_assert_nonnull (wz_ui_find_label (window, "<Ann>  0 : 1  Computer"));
  wz_ui_click_label (window, "Rema_tch");
  g_assert_null (wz_ui_dialog ());
  g_assert_cmpstr (wz_ui_status (window), ==, "Your turn");
  wz_ui_activate (window, "win.results");
  g_assert_nonnull (wz_ui_find_label (wz_ui_wait_for_dialog (), "Won 0, lost 1, drawn 0"));
}

static void
test_list (WzWindow *window)
{
  g_autofree char *path = wz_ui_path ("kept.sgf");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (WzCollection) exported = NULL;
  GtkWindow *dialog;

  wz_match_start (wz_ui_match (window), &(WzSetup){ .size = 15, .names = { "Cy", "Di" } });
  wz_ui_type ("h8\ni9\n");
  wz_ui_activate (window, "win.start-game");
  dialog = open_dialog (window, "My Games");
  wz_ui_type ("cy");
  wz_ui_wait_until (wz_ui_find_label (dialog, "1 game") != NULL);
  click_tooltip (dialog, "Delete the Game");
  g_assert_nonnull (wz_ui_find_label (dialog, "No Games Found"));
  gtk_widget_activate (gtk_widget_get_parent (wz_ui_find_label (dialog, "Undo")));
  click_tooltip (dialog, "Export as SGF");
  wz_ui_choose_file (path);
  wz_ui_wait_until (wz_ui_find_label (dialog, "Exported to") != NULL);
  exported = wz_formats_read_file (file, NULL, NULL);
  g_assert_cmpstr (wz_record_get_player (wz_collection_game (exported, 0), WZ_WHITE), ==, "Di");
  wz_ui_click_label (dialog, "Cy vs Di");
  g_assert_cmpstr (wz_ui_moves (window), ==, "h8 i9");
  g_assert_cmpstr (wz_ui_status (window), ==, "Cy to move");
}

int
main (int argc, char **argv)
{
  wz_ui_test_init (&argc, &argv);
  wz_ui_test_add ("/my-games/new-game", test_new_game);
  wz_ui_test_add ("/my-games/list", test_list);
  return wz_ui_test_run ();
}
