#include "wz-ui-test.h"
#include "base/wz-language.h"
#include "base/wz-paths.h"
#include "base/wz-settings.h"
#include "ui/board/wz-prompt-bar.h"
#include "ui/wz-menus.h"

#include <glib/gi18n.h>

#define PATIENCE ((gint64) 60 * G_USEC_PER_SEC)

static WzApplication *application;
static int n_matches;
static gboolean used_gtk_dialog;
static char *toast;

WzWindow *
wz_ui_new_window (void)
{
  return wz_window_new (GTK_APPLICATION (application));
}

WzDocument *
wz_ui_document (WzWindow *window)
{
  return wz_workspace_get_document (wz_window_get_workspace (window));
}

WzMatch *
wz_ui_match (WzWindow *window)
{
  return wz_workspace_get_match (wz_window_get_workspace (window));
}

WzGame *
wz_ui_game (WzWindow *window)
{
  return wz_workspace_get_game (wz_window_get_workspace (window));
}

WzBoardView *
wz_ui_board (WzWindow *window)
{
  return WZ_BOARD_VIEW (wz_ui_find_widget (window, WZ_TYPE_BOARD_VIEW));
}

GtkWidget *
wz_ui_prompt_bar (WzWindow *window)
{
  return wz_ui_find_widget (window, WZ_TYPE_PROMPT_BAR);
}

void
wz_ui_spin (gint64 start, const char *condition, const char *place)
{
  if (g_get_monotonic_time () - start > PATIENCE)
    g_error ("%s: gave up waiting for %s", place, condition);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (2000);
}

void
wz_ui_pause (guint milliseconds)
{
  const gint64 end = g_get_monotonic_time () + (gint64) milliseconds * 1000;

  wz_ui_wait_until (g_get_monotonic_time () >= end);
}

void
wz_ui_activate (WzWindow *window, const char *action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_true (g_action_parse_detailed_name (action, &name, &target, NULL));
  g_assert_true (gtk_widget_activate_action_variant (GTK_WIDGET (window), name, target));
}

gboolean
wz_ui_is_enabled (WzWindow *window, const char *name)
{
  g_assert_true (g_action_group_has_action (G_ACTION_GROUP (window), name));
  return g_action_group_get_action_enabled (G_ACTION_GROUP (window), name);
}

const char *
wz_ui_status (WzWindow *window)
{
  return wz_workspace_get_prompt (wz_window_get_workspace (window))->text;
}

const char *
wz_ui_toast (void)
{
  return toast != NULL ? toast : "";
}

const char *
wz_ui_moves (WzWindow *window)
{
  return wz_workspace_test_moves (wz_window_get_workspace (window));
}

const char *
wz_ui_marks (WzWindow *window, WzMarkKind kind)
{
  return wz_workspace_test_marks (wz_window_get_workspace (window), kind);
}

char *
wz_ui_path (const char *name)
{
  return g_build_filename (g_get_home_dir (), name, NULL);
}

static gboolean
read_unless_empty (const char *path, char **data)
{
  gsize length;

  g_clear_pointer (data, g_free);
  return g_file_get_contents (path, data, &length, NULL) && length > 0;
}

void
wz_ui_wait_for_file (const char *path, const char *prefix)
{
  g_autofree char *data = NULL;

  wz_ui_wait_until (read_unless_empty (path, &data));
  g_assert_true (g_str_has_prefix (data, prefix));
}

static void
on_match_finalized (gpointer data, GObject *match)
{
  n_matches--;
}

static void
on_report (WzWorkspace *workspace, const char *text)
{
  g_free (toast);
  toast = g_strdup (text);
}

/* Whatever leaks a window or one of its features holds on to its match too. */
static void
on_window_added (GtkApplication *owner, WzWindow *window)
{
  n_matches++;
  g_signal_connect (wz_window_get_workspace (window), "report", G_CALLBACK (on_report), NULL);
  g_object_weak_ref (G_OBJECT (wz_ui_match (window)), on_match_finalized, NULL);
}

static gboolean
note_gtk_dialog (gpointer window)
{
  used_gtk_dialog |= GTK_IS_DIALOG (window);
  return G_SOURCE_REMOVE;
}

/* GTK's file and print dialogs leak in ways that no suppression can single out, so a program that
 * has shown one is left with the count of matches. LeakSanitizer looks this name up. */
// NOLINTNEXTLINE(bugprone-reserved-identifier,misc-use-internal-linkage)
int __lsan_is_turned_off (void);

int
__lsan_is_turned_off (void)
{
  return used_gtk_dialog;
}

static void
on_toplevels_changed (GListModel *windows, guint position, guint removed, guint added)
{
  g_autoptr (GObject) window = added > 0 ? g_list_model_get_item (windows, position) : NULL;

  /* A window joins the list before it has its final type. */
  if (window != NULL)
    g_idle_add_full (G_PRIORITY_HIGH, note_gtk_dialog, g_steal_pointer (&window), g_object_unref);
}

void
wz_ui_close_windows (void)
{
  while (gtk_application_get_windows (GTK_APPLICATION (application)) != NULL)
    wz_window_close_now (gtk_application_get_windows (GTK_APPLICATION (application))->data);
  wz_ui_drain ();
}

typedef struct
{
  void (*run) (WzWindow *window);
} Test;

static void
run_test (gconstpointer test)
{
  WzWindow *window;

  wz_workspace_test_reset_settings ();
  g_clear_pointer (&toast, g_free);
  wz_ui_set_double_click_time (0);
  window = wz_ui_new_window ();
  gtk_window_present (GTK_WINDOW (window));
  wz_ui_focus (GTK_WINDOW (window));
  ((const Test *) test)->run (window);
  wz_ui_close_windows ();
  wz_ui_wait_until (n_matches == 0);
}

void
wz_ui_test_add (const char *path, void (*test) (WzWindow *window))
{
  /* GTest would free only those that it runs. */
  static GPtrArray *tests;

  if (tests == NULL)
    tests = g_ptr_array_new ();
  g_ptr_array_add (tests, g_memdup2 (&(Test){ test }, sizeof (Test)));
  g_test_add_data_func (path, g_ptr_array_index (tests, tests->len - 1), run_test);
}

static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE") && strstr (fields[i].value, "allocat") != NULL &&
        (level & G_LOG_LEVEL_WARNING) && !GTK_IS_FILE_CHOOSER (wz_ui_dialog ()))
      level |= G_LOG_FLAG_FATAL;
  return g_log_writer_default (level, fields, n_fields, data);
}

/* GTK warns about a bare test machine; what is fatal is a critical, a warning of Wuzi's own, and
 * one about the room given to a widget, except in GTK's file dialog, whose path bar causes it. */
static void
forgive_warnings (void)
{
  g_log_set_always_fatal (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL);
  g_log_set_fatal_mask (NULL, G_LOG_LEVEL_WARNING);
  g_log_set_writer_func (write_log, NULL, NULL);
}

void
wz_ui_test_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  forgive_warnings ();
  wz_paths_set_build_dir (g_test_get_dir (G_TEST_BUILT));
  wz_language_init (g_getenv ("WUZI_TEST_LANGUAGE"));
  gtk_disable_setlocale ();
  application = wz_application_new (wz_language_get ());
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_toplevels_changed),
                    NULL);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
}

int
wz_ui_test_run (void)
{
  return g_test_run ();
}

static void
collect_actions (GMenuModel *menu, const char *const *left_out, GPtrArray *actions)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuLinkIter) links = g_menu_model_iterate_item_links (menu, i);
      g_autoptr (GVariant) target =
          g_menu_model_get_item_attribute_value (menu, i, G_MENU_ATTRIBUTE_TARGET, NULL);
      g_autofree char *action = NULL;

      if (g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &action) &&
          !g_strv_contains (left_out, action) && !g_str_equal (action, "win.no-such-action"))
        g_ptr_array_add (actions, g_action_print_detailed_name (action, target));
      for (GMenuModel *inner; g_menu_link_iter_get_next (links, NULL, &inner);
           g_object_unref (inner))
        collect_actions (inner, left_out, actions);
    }
}

GPtrArray *
wz_ui_list_menu_actions (const char *const *left_out)
{
  GPtrArray *actions = g_ptr_array_new_with_free_func (g_free);

  collect_actions (G_MENU_MODEL (wz_menus_get ("menubar")), left_out, actions);
  return actions;
}
