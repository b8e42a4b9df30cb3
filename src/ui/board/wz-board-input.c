/* Mouse, touch, wheel and keyboard on the board. */
#include "game/wz-narrate.h"
#include "ui/board/wz-board-view-private.h"
#include "workspace/wz-feature.h"

#include <math.h>

/* A touchpad reports pixels; this many make one step. */
#define PIXELS_PER_STEP 24

/* A hand moves this far within a double click, perhaps on to the next point. */
#define SHAKE_PIXELS 8

static void
redraw (WzBoardView *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
choose (WzBoardView *self, WzPoint point)
{
  self->armed = WZ_NO_POINT;
  wz_workspace_choose (self->workspace, point, FALSE);
}

static void
show_typing (WzBoardView *self)
{
  /* Translators: %s is what has been typed of a point such as h8 */
  g_autofree char *text =
      self->typed[0] != '\0'
          ? g_strdup_printf (self->typed[1] != '\0' ? _ ("%s: press Enter to play")
                                                    : _ ("%s: now type the row"),
                             self->typed)
          : NULL;

  wz_workspace_show_message (self->workspace, text, FALSE);
}

static void
set_hover (WzBoardView *self, WzPoint point)
{
  if (point == self->hover)
    return;
  self->hover = point;
  redraw (self);
}

static void
on_motion (GtkEventController *controller, double x, double y, WzBoardView *self)
{
  GdkDevice *device = gtk_event_controller_get_current_event_device (controller);
  const gboolean touch = device != NULL && gdk_device_get_source (device) == GDK_SOURCE_TOUCHSCREEN;
  const WzPoint point = touch ? WZ_NO_POINT : wz_board_view_point_at (self, x, y);

  if (point != self->hover && self->hover != WZ_NO_POINT && self->typed[0] == '\0')
    self->cursor_shown = FALSE;
  set_hover (self, point);
}

static void
on_leave (WzBoardView *self)
{
  set_hover (self, WZ_NO_POINT);
}

static void
stop_typing (WzBoardView *self)
{
  if (self->typed[0] == '\0')
    return;
  self->typed[0] = '\0';
  show_typing (self);
}

/* The last press in the whole application; and the one before, or 0 if that was in the same
 * surface. */
static struct
{
  gconstpointer surface;
  guint32 time;
  guint32 time_elsewhere;
} last_press;

static gboolean
note_press (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GdkEvent *event = g_value_peek_pointer (&values[1]);
  const GdkEventType type = gdk_event_get_event_type (event);

  if (type != GDK_BUTTON_PRESS && type != GDK_TOUCH_BEGIN)
    return TRUE;
  last_press.time_elsewhere =
      gdk_event_get_surface (event) != last_press.surface ? last_press.time : 0;
  last_press.surface = gdk_event_get_surface (event);
  last_press.time = gdk_event_get_time (event);
  return TRUE;
}

/* Whether this is the second click of a double click: on the board, or on a menu or a dialog that
 * the first has closed. By the events' own times, since a gesture's count of presses suffers when
 * the system is busy. */
static gboolean
repeats_click (WzBoardView *self, WzPoint point, double x, double y, guint32 time)
{
  const gboolean same_place =
      point == self->clicked || (self->clicked != WZ_NO_POINT &&
                                 hypot (x - self->clicked_x, y - self->clicked_y) <= SHAKE_PIXELS);
  int interval;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &interval,
                NULL);
  return (same_place && time - self->clicked_at < (guint32) interval) ||
         (last_press.time_elsewhere != 0 &&
          last_press.time - last_press.time_elsewhere < (guint32) interval);
}

static void
on_released (GtkEventController *gesture, int n_presses, double x, double y, WzBoardView *self)
{
  const guint32 time = gtk_event_controller_get_current_event_time (gesture);
  const WzPoint point = wz_board_view_point_at (self, x, y);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  stop_typing (self);
  self->cursor_shown = FALSE;
  if (point == WZ_NO_POINT || repeats_click (self, point, x, y, time))
    return;
  self->cursor = point;
  if (!WZ_MODE_GET_CLASS (wz_workspace_get_mode (self->workspace))->single_tap &&
      point != self->armed && g_settings_get_boolean (wz_settings_get (NULL), "tap-twice") &&
      wz_workspace_get_ghost (self->workspace, point) != WZ_EMPTY)
    {
      self->armed = point;
      redraw (self);
      return;
    }
  choose (self, point);
  self->clicked = point;
  self->clicked_at = time;
  self->clicked_x = x;
  self->clicked_y = y;
}

static void
on_right_click (WzBoardView *self, int n_presses, double x, double y)
{
  wz_workspace_choose_other (self->workspace, wz_board_view_point_at (self, x, y));
}

static void
step (WzBoardView *self, int direction)
{
  gtk_widget_activate_action (GTK_WIDGET (self), direction < 0 ? "win.go-back" : "win.go-forward",
                              NULL);
}

static gboolean
on_scroll (GtkEventControllerScroll *controller, double dx, double dy, WzBoardView *self)
{
  self->scrolled += gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL
                        ? dy
                        : dy / PIXELS_PER_STEP;
  while (fabs (self->scrolled) >= 1)
    {
      step (self, (int) self->scrolled);
      self->scrolled -= copysign (1, self->scrolled);
    }
  return GDK_EVENT_STOP;
}

static void
show_cursor (WzBoardView *self, WzPoint point)
{
  g_autofree char *description = NULL;

  if (point != WZ_NO_POINT)
    self->cursor = point;
  self->cursor_shown = TRUE;
  self->armed = WZ_NO_POINT;
  description = wz_narrate_point (wz_board_view_position (self), self->cursor);
  wz_workspace_announce (self->workspace, description);
  redraw (self);
}

/* Left and Right step through the game while the cursor is hidden and nobody is about to play. */
static gboolean
is_stepping (WzBoardView *self)
{
  WzGame *game = wz_workspace_get_game (self->workspace);

  return !self->cursor_shown && wz_workspace_is_resting (self->workspace) &&
         (wz_workspace_is_studying (self->workspace) ||
          wz_position_is_over (wz_game_get_position (game)) || !wz_game_is_at_end (game));
}

static void
press_arrow (WzBoardView *self, int dx, int dy)
{
  stop_typing (self);
  if (dx != 0 && is_stepping (self))
    step (self, dx);
  else
    show_cursor (self, wz_point_checked (wz_point_column (self->cursor) + dx,
                                         wz_point_row (self->cursor) + dy,
                                         wz_board_view_position (self)->board.size));
}

static void
press_enter (WzBoardView *self, gboolean shifted)
{
  WzPoint point = self->armed != WZ_NO_POINT ? self->armed : self->cursor;
  const gboolean typed = self->typed[0] != '\0';

  if (typed && !wz_point_parse (self->typed, wz_board_view_position (self)->board.size, &point))
    return;
  stop_typing (self);
  if (!typed && is_stepping (self))
    show_cursor (self, point);
  else
    {
      self->cursor_shown = !typed;
      if (!shifted || !wz_workspace_choose_other (self->workspace, point))
        choose (self, point);
    }
}

static void
show_typed (WzBoardView *self)
{
  WzPoint point = WZ_NO_POINT;

  wz_point_parse (self->typed, wz_board_view_position (self)->board.size, &point);
  if (point != WZ_NO_POINT)
    show_cursor (self, point);
  show_typing (self);
}

static gboolean
type_character (WzBoardView *self, guint keyval)
{
  const gunichar character = gdk_keyval_to_unicode (keyval);
  const size_t length = character < 0x80 && g_ascii_isalpha (character) ? 0 : strlen (self->typed);

  if (character >= 0x80 || !g_ascii_isalnum (character) ||
      (g_ascii_isdigit (character) && length == 0))
    return FALSE;
  if (length + 1 < sizeof self->typed)
    {
      self->typed[length] = g_ascii_tolower ((char) character);
      self->typed[length + 1] = '\0';
    }
  show_typed (self);
  return TRUE;
}

/* A half-chosen point is dropped before Escape means anything to the mode. */
static gboolean
press_escape (WzBoardView *self)
{
  const gboolean was_choosing = self->typed[0] != '\0' || self->armed != WZ_NO_POINT;

  stop_typing (self);
  self->cursor_shown = FALSE;
  self->armed = WZ_NO_POINT;
  redraw (self);
  return was_choosing;
}

static gboolean
is_command (GdkModifierType state)
{
  return (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK)) != 0;
}

static gboolean
on_key (WzBoardView *self, guint keyval, guint keycode, GdkModifierType state)
{
  if (is_command (state))
    return GDK_EVENT_PROPAGATE;
  switch (keyval)
    {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      press_arrow (self, -1, 0);
      break;
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      press_arrow (self, 1, 0);
      break;
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      press_arrow (self, 0, 1);
      break;
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      press_arrow (self, 0, -1);
      break;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_ISO_Enter:
    case GDK_KEY_Linefeed:
    case GDK_KEY_space:
      press_enter (self, (state & GDK_SHIFT_MASK) != 0);
      break;
    case GDK_KEY_BackSpace:
      if (self->typed[0] != '\0')
        self->typed[strlen (self->typed) - 1] = '\0';
      show_typed (self);
      break;
    case GDK_KEY_Escape:
      return press_escape (self);
    default:
      return type_character (self, keyval);
    }
  return GDK_EVENT_STOP;
}

gboolean
wz_board_view_offer_key (WzBoardView *self, guint keyval, GdkModifierType state)
{
  if (is_command (state) || !type_character (self, keyval))
    return FALSE;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  return TRUE;
}

void
wz_board_input_attach (WzBoardView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *right_click =
      g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *keys = gtk_event_controller_key_new ();
  static gulong hook;

  if (hook == 0)
    hook = g_signal_add_emission_hook (
        g_signal_lookup ("event", G_TYPE_FROM_CLASS (g_type_class_ref (GDK_TYPE_SURFACE))), 0,
        note_press, NULL, NULL);
  g_signal_connect (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (right_click, "released", G_CALLBACK (on_right_click), self);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (redraw), NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
  gtk_widget_add_controller (GTK_WIDGET (self), right_click);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
