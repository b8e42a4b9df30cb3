/* Replays the line shown, a move at a time, until it ends or the person does anything else. */
#include "workspace/wz-feature.h"

#define WZ_TYPE_AUTOPLAY (wz_autoplay_get_type ())
G_DECLARE_FINAL_TYPE (WzAutoplay, wz_autoplay, WZ, AUTOPLAY, GObject)

struct _WzAutoplay
{
  GObject parent_instance;

  WzWorkspace *workspace;
  guint timeout;
  gboolean stepping;
};

G_DEFINE_FINAL_TYPE (WzAutoplay, wz_autoplay, G_TYPE_OBJECT)

static void on_timeout (gpointer data);

static void
set_running (WzAutoplay *self, gboolean running)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  if (running)
    self->timeout = g_timeout_add_once (
        g_settings_get_int (wz_settings_get ("editor"), "autoplay-interval"), on_timeout, self);
  wz_workspace_update (self->workspace);
}

static void
step (WzAutoplay *self, int steps)
{
  self->stepping = TRUE;
  wz_game_step (wz_workspace_get_game (self->workspace), steps);
  self->stepping = FALSE;
}

static void
on_timeout (gpointer data)
{
  WzAutoplay *self = data;

  self->timeout = 0;
  step (self, 1);
  wz_workspace_land_stone (self->workspace, FALSE);
  set_running (self, !wz_game_is_at_end (wz_workspace_get_game (self->workspace)));
}

static void
interrupt (WzAutoplay *self)
{
  if (self->timeout != 0 && !self->stepping)
    set_running (self, FALSE);
}

static void
wz_autoplay_dispose (GObject *object)
{
  g_clear_handle_id (&WZ_AUTOPLAY (object)->timeout, g_source_remove);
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
}

static gpointer
attach (WzWorkspace *workspace)
{
  WzAutoplay *self = g_object_new (WZ_TYPE_AUTOPLAY, NULL);

  self->workspace = workspace;
  g_signal_connect_object (wz_workspace_get_game (workspace), "changed", G_CALLBACK (interrupt),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "mode-changed", G_CALLBACK (interrupt), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static gboolean
has_moves (WzWorkspace *workspace)
{
  return wz_game_get_line (wz_workspace_get_game (workspace))->len > 1;
}

static gboolean
is_running (WzWorkspace *workspace)
{
  return WZ_AUTOPLAY (wz_workspace_get_state (workspace, WZ_TYPE_AUTOPLAY))->timeout != 0;
}

static void
switch_autoplay (WzWorkspace *workspace, GVariant *on)
{
  WzAutoplay *self = wz_workspace_get_state (workspace, WZ_TYPE_AUTOPLAY);

  if (g_variant_get_boolean (on) && wz_game_is_at_end (wz_workspace_get_game (workspace)))
    step (self, G_MININT);
  set_running (self, g_variant_get_boolean (on));
}

static const WzCommand commands[] = {
  { "autoplay", WZ_COMMAND_BROWSES, switch_autoplay, has_moves, .is_on = is_running,
    .shortcut = { WZ_SHORTCUTS_BROWSING, "F5", N_ ("Autoplay"), NULL } },
  { 0 },
};

const WzWorkspaceFeature wz_autoplay_feature = { .commands = commands, .attach = attach };
