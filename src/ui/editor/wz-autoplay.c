/* Replays the line shown, a move at a time, until it ends or the person does anything else. */
#include "ui/editor/wz-editor.h"
#include "ui/wz-settings.h"
#include "ui/wz-widgets.h"

#include <glib/gi18n.h>

#define WZ_TYPE_AUTOPLAY (wz_autoplay_get_type ())
G_DECLARE_FINAL_TYPE (WzAutoplay, wz_autoplay, WZ, AUTOPLAY, GObject)

struct _WzAutoplay
{
  GObject parent_instance;

  WzWindow *window;
  GSimpleAction *action;
  GtkWidget *button;
  guint timeout;
  gboolean stepping;
};

G_DEFINE_FINAL_TYPE (WzAutoplay, wz_autoplay, G_TYPE_OBJECT)

static void
step (WzAutoplay *self, int steps)
{
  self->stepping = TRUE;
  wz_game_step (wz_window_get_game (self->window), steps);
  self->stepping = FALSE;
}

static void on_timeout (gpointer data);

static void
set_running (WzAutoplay *self, gboolean running)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  if (running)
    self->timeout = g_timeout_add_once (
        g_settings_get_int (wz_settings_get ("editor"), "autoplay-interval"), on_timeout, self);
  g_simple_action_set_state (self->action, g_variant_new_boolean (running));
  gtk_button_set_icon_name (GTK_BUTTON (self->button), running ? "media-playback-pause-symbolic"
                                                               : "media-playback-start-symbolic");
}

static void
on_timeout (gpointer data)
{
  WzAutoplay *self = data;

  self->timeout = 0;
  step (self, 1);
  wz_board_view_animate (wz_window_get_board (self->window));
  set_running (self, !wz_game_is_at_end (wz_window_get_game (self->window)));
}

static void
on_change_state (WzAutoplay *self, GVariant *running)
{
  if (g_variant_get_boolean (running) && wz_game_is_at_end (wz_window_get_game (self->window)))
    step (self, G_MININT);
  set_running (self, g_variant_get_boolean (running));
}

static void
on_changed (WzAutoplay *self)
{
  if (!self->stepping)
    set_running (self, FALSE);
  g_simple_action_set_enabled (self->action,
                               wz_game_get_line (wz_window_get_game (self->window))->len > 1);
}

static void
wz_autoplay_dispose (GObject *object)
{
  g_clear_handle_id (&WZ_AUTOPLAY (object)->timeout, g_source_remove);
  g_clear_object (&WZ_AUTOPLAY (object)->action);
  G_OBJECT_CLASS (wz_autoplay_parent_class)->dispose (object);
}

static void
wz_autoplay_class_init (WzAutoplayClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_autoplay_dispose;
}

static void
wz_autoplay_init (WzAutoplay *self)
{
  self->action = g_simple_action_new_stateful ("autoplay", NULL, g_variant_new_boolean (FALSE));
  self->button =
      wz_icon_button_new ("media-playback-start-symbolic", _ ("Autoplay"), "win.autoplay");
}

void
wz_autoplay_attach (WzWindow *window)
{
  WzAutoplay *self = g_object_new (WZ_TYPE_AUTOPLAY, NULL);

  self->window = window;
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (self->action));
  g_signal_connect_object (self->action, "change-state", G_CALLBACK (on_change_state), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_window_get_game (window), "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  wz_window_add_step_button (window, self->button);
  wz_window_keep (window, self);
  on_changed (self);
}
