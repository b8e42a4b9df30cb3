#include "wz-ui-test.h"
#include "base/wz-language.h"
#include "base/wz-paths.h"
#include "base/wz-settings.h"
#include "ui/board/wz-prompt-bar.h"
#include "ui/wz-menus.h"

#include <gdk/x11/gdkx.h>
#include <glib/gi18n.h>

#define CLICK "click --delay 1 1"
#define PATIENCE ((gint64) 60 * G_USEC_PER_SEC)

static WzApplication *application;
static GtkWindow *focused;
static GtkWindow *chosen;
static int n_matches;
static gboolean used_chooser;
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

static gboolean
note_arrival (gboolean *arrived, GdkEvent *event)
{
  *arrived |= gdk_event_get_event_type (event) == GDK_DELETE;
  return TRUE;
}

static void
ask_for_a_pixel (GdkToplevel *surface, GdkToplevelSize *size)
{
  gdk_toplevel_size_set_size (size, 1, 1);
}

/* GDK holds events back until the next frame, so an idle main loop does not show that all have been
 * handled. A message that joins the end of their queue does. */
static void
drain (void)
{
  static GdkSurface *receiver;
  static gboolean arrived;
  GdkDisplay *display = gdk_display_get_default ();
  XEvent event = { .xclient = { .type = ClientMessage, .format = 32 } };

  if (receiver == NULL)
    {
      g_autoptr (GdkToplevelLayout) layout = gdk_toplevel_layout_new ();

      receiver = gdk_surface_new_toplevel (display);
      g_signal_connect (receiver, "compute-size", G_CALLBACK (ask_for_a_pixel), NULL);
      g_signal_connect_swapped (receiver, "event", G_CALLBACK (note_arrival), &arrived);
      gdk_toplevel_present (GDK_TOPLEVEL (receiver), layout);
      wz_ui_wait_until (gdk_surface_get_mapped (receiver));
    }
  event.xclient.window = gdk_x11_surface_get_xid (receiver);
  event.xclient.message_type = gdk_x11_get_xatom_by_name_for_display (display, "WM_PROTOCOLS");
  event.xclient.data.l[0] =
      (long) gdk_x11_get_xatom_by_name_for_display (display, "WM_DELETE_WINDOW");
  arrived = FALSE;
  XSendEvent (gdk_x11_display_get_xdisplay (display), event.xclient.window, False, NoEventMask,
              &event);
  gdk_display_sync (display);
  wz_ui_wait_until (arrived);
  for (int i = 0; i < 200 && g_main_context_iteration (NULL, FALSE);)
    i++;
}

static G_GNUC_PRINTF (1, 2) void xdotool (const char *format, ...)
{
  g_autofree char *arguments = NULL;
  g_autofree char *line = NULL;
  g_auto (GStrv) argv = NULL;
  g_autoptr (GSubprocess) process = NULL;

  va_list list;

  va_start (list, format);
  arguments = g_strdup_vprintf (format, list);
  va_end (list);
  line = g_strconcat ("xdotool ", arguments, NULL);
  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  process = g_subprocess_newv ((const char *const *) argv, G_SUBPROCESS_FLAGS_NONE, NULL);
  g_assert_nonnull (process);
  /* A process loses its identifier when it ends. */
  wz_ui_wait_until (g_subprocess_get_identifier (process) == NULL);
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
  drain ();
}

static unsigned long
xid_of (gpointer widget)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (gtk_widget_get_native (widget)));
}

static gboolean
is_gone (GtkWidget *widget)
{
  return gtk_widget_get_root (widget) == NULL ||
         !gtk_widget_get_visible (GTK_WIDGET (gtk_widget_get_root (widget)));
}

static void
note_painted (gboolean *painted)
{
  *painted = TRUE;
}

void
wz_ui_settle (gpointer widget)
{
  g_autoptr (GtkWidget) alive = g_object_ref (widget);
  g_autoptr (GdkFrameClock) clock = NULL;
  gboolean painted = FALSE;

  wz_ui_wait_until (
      is_gone (alive) ||
      (gtk_widget_get_mapped (alive) &&
       gdk_surface_get_mapped (gtk_native_get_surface (gtk_widget_get_native (alive)))));
  if (is_gone (alive))
    return;
  clock = g_object_ref (gtk_widget_get_frame_clock (widget));
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_painted), &painted);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  wz_ui_wait_until (painted || is_gone (alive));
  /* A window that has closed meanwhile has dropped the handler. */
  g_signal_handlers_disconnect_by_data (clock, &painted);
}

/* There is no window manager to do this. */
static void
give_focus (GtkWindow *window)
{
  if (window == focused && gtk_window_is_active (window))
    return;
  wz_ui_settle (window);
  xdotool ("windowraise %lu windowfocus %lu", xid_of (window), xid_of (window));
  g_set_weak_pointer (&focused, window);
}

void
wz_ui_focus (GtkWindow *window)
{
  g_set_weak_pointer (&chosen, window);
  give_focus (window);
}

GtkWindow *
wz_ui_dialog (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i > 0; i--)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i - 1);

      if (!WZ_IS_WINDOW (window) && gtk_widget_get_visible (GTK_WIDGET (window)) &&
          gtk_window_get_modal (window))
        return window;
    }
  return NULL;
}

GtkWindow *
wz_ui_wait_for_dialog (void)
{
  wz_ui_wait_until (wz_ui_dialog () != NULL);
  give_focus (wz_ui_dialog ());
  return wz_ui_dialog ();
}

static void
focus_top (void)
{
  GtkWindow *window = wz_ui_dialog () != NULL ? wz_ui_dialog () : chosen;

  /* GTK takes the focus from a hidden widget only with the next frame. */
  wz_ui_settle (window);
  give_focus (window);
}

void
wz_ui_press (const char *keys)
{
  focus_top ();
  xdotool ("key --delay 0 %s", keys);
}

void
wz_ui_type (const char *text)
{
  /* For xdotool, a newline is the Linefeed key. */
  g_autofree char *quoted = g_strdelimit (g_shell_quote (text), "\n", '\r');

  focus_top ();
  xdotool ("type --delay 1 -- %s", quoted);
}

static void
point_at (GtkWidget *widget, graphene_point_t inside, const char *then)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t outside;
  double x;
  double y;

  g_assert_true (gtk_widget_compute_point (widget, GTK_WIDGET (native), &inside, &outside));
  gtk_native_get_surface_transform (native, &x, &y);
  xdotool ("mousemove --window %lu %d %d %s", xid_of (widget), (int) (outside.x + x),
           (int) (outside.y + y), then);
}

static void
bring_forward (GtkWidget *widget)
{
  if (GTK_IS_WINDOW (gtk_widget_get_native (widget)))
    give_focus (GTK_WINDOW (gtk_widget_get_native (widget)));
  wz_ui_settle (widget);
}

static void
point_at_middle (GtkWidget *widget, const char *then)
{
  point_at (widget,
            GRAPHENE_POINT_INIT (gtk_widget_get_width (widget) / 2.0F,
                                 gtk_widget_get_height (widget) / 2.0F),
            then);
}

void
wz_ui_click (GtkWidget *widget)
{
  bring_forward (widget);
  point_at_middle (widget, CLICK);
}

void
wz_ui_wheel (GtkWidget *widget, int steps)
{
  g_autofree char *then =
      g_strdup_printf ("click --delay 1 --repeat %d %d", ABS (steps), steps < 0 ? 4 : 5);

  bring_forward (widget);
  point_at_middle (widget, then);
}

static void
point_at_board (WzWindow *window, const char *point, const char *then)
{
  WzBoardView *board = wz_ui_board (window);

  wz_ui_focus (GTK_WINDOW (window));
  wz_ui_settle (board);
  point_at (GTK_WIDGET (board), wz_board_view_locate (board, wz_test_point (point)), then);
}

void
wz_ui_set_double_click_time (int milliseconds)
{
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", milliseconds, NULL);
}

void
wz_ui_hover_point (WzWindow *window, const char *point)
{
  point_at_board (window, point, "");
}

void
wz_ui_click_point (WzWindow *window, const char *point, int n_clicks)
{
  g_autofree char *then = g_strdup_printf ("click --delay 1 --repeat %d 1", n_clicks);

  /* On a busy machine the clicks can lie far apart. */
  if (n_clicks > 1)
    wz_ui_set_double_click_time (60000);
  point_at_board (window, point, then);
  wz_ui_set_double_click_time (0);
}

void
wz_ui_click_moves (WzWindow *window, const char *moves)
{
  g_autoptr (GArray) points = wz_test_points (moves);

  for (guint i = 0; i < points->len; i++)
    wz_ui_click_point (window, wz_point_name (g_array_index (points, WzPoint, i)), 1);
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

static GtkWidget *
find_label (GtkWidget *widget, const char *text, gboolean whole)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (GTK_IS_LABEL (widget) &&
      (whole ? g_str_equal (gtk_label_get_label (GTK_LABEL (widget)), text)
             : strstr (gtk_label_get_text (GTK_LABEL (widget)), text) != NULL))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_label (child, text, whole);
  return found;
}

GtkWidget *
wz_ui_find_label (gpointer root, const char *part)
{
  return find_label (root, part, FALSE);
}

GtkWidget *
wz_ui_find_widget (gpointer root, GType type)
{
  GtkWidget *found =
      G_TYPE_CHECK_INSTANCE_TYPE (root, type) && gtk_widget_get_mapped (root) ? root : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = wz_ui_find_widget (child, type);
  return found;
}

void
wz_ui_click_label (gpointer root, const char *label)
{
  g_autoptr (GtkWidget) found = NULL;

  /* A list can replace its rows while the window takes the focus. */
  while (found == NULL || found != find_label (root, label, TRUE))
    {
      wz_ui_wait_until (find_label (root, label, TRUE) != NULL);
      g_set_object (&found, find_label (root, label, TRUE));
      bring_forward (found);
    }
  point_at_middle (found, CLICK);
}

static gboolean
is_chooser_open (void)
{
  return wz_ui_dialog () != NULL && GTK_IS_FILE_CHOOSER (wz_ui_dialog ());
}

void
wz_ui_choose_file (const char *path)
{
  wz_ui_wait_until (is_chooser_open ());
  wz_ui_press (gtk_file_chooser_get_action (GTK_FILE_CHOOSER (wz_ui_dialog ())) ==
                       GTK_FILE_CHOOSER_ACTION_SAVE
                   ? "ctrl+a"
                   : "ctrl+l");
  /* Typing would race with the dialog's completion, and xdotool's keyboard has no Chinese. */
  wz_ui_wait_until (GTK_IS_EDITABLE (gtk_window_get_focus (wz_ui_dialog ())));
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (wz_ui_dialog ())), path);
  /* The dialog ignores the answer while it is still looking at the name. */
  for (int tries = 0; is_chooser_open (); tries++)
    {
      g_assert_cmpint (tries, <, 300);
      wz_ui_pause (200);
      if (is_chooser_open () && tries % 10 == 0)
        gtk_dialog_response (GTK_DIALOG (wz_ui_dialog ()), GTK_RESPONSE_ACCEPT);
    }
  drain ();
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
note_chooser (gpointer window)
{
  used_chooser |= GTK_IS_FILE_CHOOSER (window);
  return G_SOURCE_REMOVE;
}

/* GTK's file dialog leaks in ways that no suppression can single out, so a program that has shown
 * one is left with the count of matches. LeakSanitizer looks this name up. */
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
int __lsan_is_turned_off (void);

int
__lsan_is_turned_off (void)
{
  return used_chooser;
}

static void
on_toplevels_changed (GListModel *windows, guint position, guint removed, guint added)
{
  g_autoptr (GObject) window = added > 0 ? g_list_model_get_item (windows, position) : NULL;

  /* A window joins the list before it has its final type. */
  if (window != NULL)
    g_idle_add_full (G_PRIORITY_HIGH, note_chooser, g_steal_pointer (&window), g_object_unref);
}

void
wz_ui_close_windows (void)
{
  while (gtk_application_get_windows (GTK_APPLICATION (application)) != NULL)
    wz_window_close_now (gtk_application_get_windows (GTK_APPLICATION (application))->data);
  drain ();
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
  g_test_add_data_func_full (path, g_memdup2 (&(Test){ test }, sizeof (Test)), run_test, g_free);
}

/* GTK warns about a bare test machine; what is fatal is a critical, or a warning of Wuzi's own. */
static void
forgive_warnings (void)
{
  g_log_set_always_fatal (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL);
  g_log_set_fatal_mask (NULL, G_LOG_LEVEL_WARNING);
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
