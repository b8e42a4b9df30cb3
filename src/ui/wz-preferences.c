#include "ui/wz-preferences.h"
#include "ui/wz-settings.h"
#include "ui/wz-widgets.h"

#include <glib/gi18n.h>

static AdwPreferencesGroup *
add_group (AdwPreferencesPage *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (page, group);
  return group;
}

static void
add_switch (AdwPreferencesGroup *group, const char *key, const char *title, const char *subtitle)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle",
                    subtitle != NULL ? subtitle : "", "activatable-widget", toggle, NULL);

  wz_widget_set_accessible_label (toggle, title);
  g_settings_bind (wz_settings_get (NULL), key, toggle, "active", G_SETTINGS_BIND_DEFAULT);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), toggle);
  adw_preferences_group_add (group, row);
}

static AdwPreferencesPage *
playing_page_new (void)
{
  AdwPreferencesPage *page = g_object_new (ADW_TYPE_PREFERENCES_PAGE, "title", _ ("Playing"),
                                           "icon-name", "input-gaming-symbolic", NULL);
  AdwPreferencesGroup *board = add_group (page, _ ("Board"));
  AdwPreferencesGroup *rules = add_group (page, _ ("Rules"));

  add_switch (board, "tap-twice", _ ("Tap twice to place a stone"),
              _ ("The first tap or click only shows where it would go"));
  add_switch (board, "sound", _ ("Stone sound"), NULL);
  add_switch (rules, "show-forbidden", _ ("Mark forbidden points"),
              _ ("Crosses show where Black may not play under Renju rules"));
  add_switch (rules, "fouls-lose", _ ("A forbidden move loses"),
              _ ("As in tournaments. Otherwise it is refused and explained"));
  add_switch (rules, "help-on-clock", _ ("Allow help in games with a clock"),
              _ ("Hints, warnings and analysis"));
  return page;
}

/* Not AdwPreferencesWindow, which never frees its pages in libadwaita 1.2. */
GtkWindow *
wz_preferences_new (void)
{
  GtkWidget *pages = adw_view_stack_new ();
  GtkWidget *switcher = g_object_new (ADW_TYPE_VIEW_SWITCHER, "stack", pages, "policy",
                                      ADW_VIEW_SWITCHER_POLICY_WIDE, NULL);
  GtkWindow *window =
      g_object_new (GTK_TYPE_WINDOW, "title", _ ("Preferences"), "titlebar",
                    g_object_new (GTK_TYPE_HEADER_BAR, "title-widget", switcher, NULL),
                    "default-width", 620, "default-height", 560, "child", pages, NULL);

  wz_preferences_add_page (window, playing_page_new ());
  return window;
}

void
wz_preferences_add_page (GtkWindow *preferences, AdwPreferencesPage *page)
{
  adw_view_stack_add_titled_with_icon (
      ADW_VIEW_STACK (gtk_window_get_child (preferences)), GTK_WIDGET (page), NULL,
      adw_preferences_page_get_title (page), adw_preferences_page_get_icon_name (page));
}
