/* Works the windows with real X events, and finds the widgets to aim at. */
#include "wz-ui-test.h"

#include <gdk/x11/gdkx.h>

#define CLICK "click --delay 1 1"

static GtkWindow *focused;
static GtkWindow *chosen;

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
void
wz_ui_drain (void)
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
  wz_ui_drain ();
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
  wz_ui_drain ();
}
