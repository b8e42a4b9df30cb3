/* Every menu, page and dialog in one language: no mixed languages, no text cut off, no mnemonic
 * twice. All with large text, on the screen of a small laptop. */
#include "base/wz-language.h"
#include "ui/wz-menus.h"
#include "wz-ui-test.h"

#define LARGE_TEXT_DPI (120 * 1024)
#define SCREEN_WIDTH 1366
#define SCREEN_HEIGHT 768

static G_GNUC_PRINTF (1, 2) void complain (const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_test_message ("%s", message);
  g_test_fail ();
}

static void
check_language (const char *text)
{
  /* Names of keys, rules, formats and languages are the same everywhere. */
  g_autoptr (GRegex) names = g_regex_new (
      "Ctrl|Shift|Alt|Enter|Return|Space|Escape|Home|End|Pause|Page.(Up|Down)|Delete|Caro|Long Pro|Pro|Swap2|English|简体中文|繁體中文|Gomocup|Piskvork|pbrain|Rapfi",
      0, 0, NULL);
  g_autofree char *rest = g_regex_replace_literal (names, text, -1, 0, "", 0, NULL);

  if (g_regex_match_simple (g_str_equal (wz_language_get (), "en") ? "[一-龥]" : "[a-z]{3}", rest,
                            0, 0))
    complain ("mixed languages in “%s”", text);
}

static void
check_mnemonic (const char *label, GString *taken)
{
  const char *mark = strchr (label, '_');

  if (mark == NULL)
    return;
  if (strchr (taken->str, g_ascii_toupper (mark[1])) != NULL)
    complain ("the mnemonic of “%s” is taken", label);
  g_string_append_c (taken, g_ascii_toupper (mark[1]));
}

static void
check_menu (GMenuModel *menu, GString *taken)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);
      g_autoptr (GMenuModel) submenu = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SUBMENU);
      g_autoptr (GString) inner = g_string_new (NULL);
      g_autofree char *label = NULL;

      if (g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_LABEL, "s", &label))
        {
          check_language (label);
          check_mnemonic (label, taken);
        }
      if (section != NULL)
        check_menu (section, taken);
      if (submenu != NULL)
        check_menu (submenu, inner);
    }
}

static void
check_widgets (GtkWidget *widget, GString *taken)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  if (GTK_IS_LABEL (widget))
    {
      GtkLabel *label = GTK_LABEL (widget);

      check_language (gtk_label_get_text (label));
      if (gtk_label_get_use_underline (label))
        check_mnemonic (gtk_label_get_label (label), taken);
      /* A line of play can be any length. */
      if (pango_layout_is_ellipsized (gtk_label_get_layout (label)) &&
          !g_regex_match_simple ("^[a-v][0-9]+ ", gtk_label_get_text (label), 0, 0))
        complain ("“%s” is cut off", gtk_label_get_text (label));
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    check_widgets (child, taken);
}

static void
check_window (GtkWindow *window)
{
  g_autoptr (GString) taken = g_string_new (NULL);

  wz_ui_settle (window);
  check_widgets (GTK_WIDGET (window), taken);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), <=, SCREEN_WIDTH);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (window)), <=, SCREEN_HEIGHT);
}

static void
test_menus (WzWindow *window)
{
  g_autoptr (GString) taken = g_string_new (NULL);

  check_menu (G_MENU_MODEL (wz_menus_get ("menubar")), taken);
  g_assert_cmpstr (taken->str, ==, "GEVSH");
}

static void
test_every_menu_item (WzWindow *window)
{
  /* These end the test, or show a dialog that is GTK's own. */
  static const char *const left_out[] = { "app.quit",  "app.language",   "app.new-window",
                                          "win.close", "win.fullscreen", "win.print",
                                          NULL };
  g_autoptr (GPtrArray) actions = wz_ui_list_menu_actions (left_out);
  guint n_dialogs = 0;

  for (guint i = 0; i < actions->len; i++)
    {
      GtkWindow *dialog;

      wz_match_start (wz_ui_match (window), &(WzSetup){ .size = 15, .rule = WZ_RULE_RENJU });
      for (const char *const *move =
               (const char *const[]){ "win.play::h8", "win.play::h9", "win.play::i9", NULL };
           *move != NULL; move++)
        wz_ui_activate (window, *move);
      wz_ui_activate (window, g_ptr_array_index (actions, i));
      check_window (GTK_WINDOW (window));
      while ((dialog = wz_ui_dialog ()) != NULL)
        {
          if (!GTK_IS_FILE_CHOOSER (dialog))
            check_window (dialog);
          wz_ui_settle (dialog);
          gtk_window_close (dialog);
          n_dialogs++;
        }
    }
  g_assert_cmpuint (n_dialogs, >=, 8);
}

static void
test_smallest_window (WzWindow *window)
{
  int width;
  int height;

  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 96 * 1024, NULL);
  wz_match_start (wz_ui_match (window),
                  &(WzSetup){ .size = 15,
                              .opening = WZ_OPENING_SWAP2,
                              .time = { WZ_CLOCK_SUDDEN_DEATH, 7200000, 0 } });
  wz_ui_type ("a1\na2\na3\n");
  wz_ui_settle (window);
  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                      NULL);
  g_assert_cmpint (width, <=, 640);
  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_VERTICAL, 640, &height, NULL, NULL,
                      NULL);
  g_assert_cmpint (height, <=, 480);
}

int
main (int argc, char **argv)
{
  wz_ui_test_init (&argc, &argv);
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", LARGE_TEXT_DPI, NULL);
  wz_ui_test_add ("/dialogs/menus", test_menus);
  wz_ui_test_add ("/dialogs/every-menu-item", test_every_menu_item);
  wz_ui_test_add ("/dialogs/smallest-window", test_smallest_window);
  return wz_ui_test_run ();
}
