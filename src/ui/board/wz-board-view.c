#include "base/wz-settings.h"
#include "ui/board/wz-board-view-private.h"
#include "ui/board/wz-sound.h"
#include "ui/widgets/wz-style.h"
#include "ui/widgets/wz-widgets.h"

#include <glib/gi18n.h>

#define LANDING_MS 150
#define CELEBRATION_MS 1100
#define AT_REST (LANDING_MS + CELEBRATION_MS)
#define MIN_SIDE 200

/* The board is the largest square in the middle of the widget, in device pixels. */
typedef struct
{
  WzGeometry geometry;
  int scale;
  int left;
  int top;
} Frame;

G_DEFINE_FINAL_TYPE (WzBoardView, wz_board_view, GTK_TYPE_DRAWING_AREA)

static gboolean
setting (const char *key)
{
  return g_settings_get_boolean (wz_settings_get (NULL), key);
}

static Frame
get_frame (WzBoardView *self)
{
  const int width = gtk_widget_get_width (GTK_WIDGET (self));
  const int height = gtk_widget_get_height (GTK_WIDGET (self));
  const int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  const int side = MIN (width, height);

  return (Frame){ wz_geometry (wz_board_view_position (self)->board.size, side * scale,
                               setting ("show-coordinates")),
                  scale, (width - side) / 2, (height - side) / 2 };
}

WzPoint
wz_board_view_point_at (WzBoardView *self, double x, double y)
{
  const Frame frame = get_frame (self);

  return wz_geometry_point_at (&frame.geometry, (x - frame.left) * frame.scale,
                               (y - frame.top) * frame.scale);
}

graphene_point_t
wz_board_view_locate (WzBoardView *self, WzPoint point)
{
  const Frame frame = get_frame (self);

  return GRAPHENE_POINT_INIT (
      (float) (frame.left + wz_geometry_x (&frame.geometry, point) / frame.scale),
      (float) (frame.top + wz_geometry_y (&frame.geometry, point) / frame.scale));
}

static void
build_scene (WzBoardView *self, WzScene *scene)
{
  const gboolean cursor = self->cursor_shown && gtk_widget_is_focus (GTK_WIDGET (self));
  WzPoint aim = cursor ? self->cursor : self->hover;
  WzStone ghost;

  wz_workspace_build_scene (self->workspace, scene);
  scene->theme = wz_style_get_theme ();
  scene->style = wz_style_get_board ();
  scene->landing = adw_easing_ease (ADW_EASE_OUT_CUBIC, MIN (1, self->elapsed / LANDING_MS));
  scene->celebration = MAX (0, (self->elapsed - LANDING_MS) / CELEBRATION_MS);
  if (self->armed != WZ_NO_POINT)
    aim = self->armed;
  ghost = wz_workspace_get_ghost (self->workspace, aim);
  if (ghost != WZ_EMPTY)
    wz_scene_add (scene, WZ_MARK_GHOST, aim, ghost, NULL);
  if (cursor || self->armed != WZ_NO_POINT)
    wz_scene_add (scene, WZ_MARK_CURSOR, aim, WZ_EMPTY, NULL);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  WzBoardView *self = WZ_BOARD_VIEW (area);
  const Frame frame = get_frame (self);
  g_auto (WzScene) scene = { 0 };

  build_scene (self, &scene);
  cairo_translate (cr, frame.left, frame.top);
  cairo_scale (cr, 1.0 / frame.scale, 1.0 / frame.scale);
  wz_renderer_draw (self->renderer, cr, &scene, frame.geometry.side);
}

static void
on_landing (double value, gpointer data)
{
  WZ_BOARD_VIEW (data)->elapsed = value;
  gtk_widget_queue_draw (data);
}

/* The animation is skipped if the system's settings say so. */
static void
on_stone_landed (WzBoardView *self, gboolean audible)
{
  const gboolean won = wz_board_view_position (self)->outcome.end == WZ_END_FIVE;
  const guint duration = won ? AT_REST : LANDING_MS;

  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation), duration);
  adw_timed_animation_set_value_to (ADW_TIMED_ANIMATION (self->animation), duration);
  if (audible)
    wz_sound_play_stone ();
  adw_animation_play (self->animation);
}

static void
on_position_changed (WzBoardView *self)
{
  if (adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING)
    adw_animation_skip (self->animation);
  self->elapsed = AT_REST;
  self->armed = self->clicked = WZ_NO_POINT;
}

static void
on_changed (WzBoardView *self)
{
  const int size = wz_board_view_position (self)->board.size;

  if (!wz_point_is_inside (self->cursor, size))
    self->cursor = wz_point_centre (size);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_game_loaded (WzBoardView *self)
{
  self->cursor = wz_point_centre (wz_board_view_position (self)->board.size);
  self->cursor_shown = FALSE;
}

/* Before GTK 4.14 the only way to be heard is a new name for the widget that has the focus. */
static void
on_announce (WzBoardView *self, const char *text)
{
  wz_widget_set_accessible_label (GTK_WIDGET (self), text);
#if GTK_CHECK_VERSION(4, 14, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  if (!gtk_widget_has_focus (GTK_WIDGET (self)))
    gtk_accessible_announce (GTK_ACCESSIBLE (self), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif
}

static void
watch (WzBoardView *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

static void
wz_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  WzBoardView *self = WZ_BOARD_VIEW (object);
  WzWorkspace *workspace = g_value_get_object (value);

  if (workspace == NULL || self->workspace != NULL)
    return;
  self->workspace = g_object_ref (workspace);
  watch (self, wz_workspace_get_game (workspace), "loaded", G_CALLBACK (on_game_loaded));
  watch (self, wz_workspace_get_game (workspace), "changed", G_CALLBACK (on_position_changed));
  watch (self, workspace, "mode-changed", G_CALLBACK (on_position_changed));
  watch (self, workspace, "changed", G_CALLBACK (on_changed));
  watch (self, workspace, "redraw", G_CALLBACK (gtk_widget_queue_draw));
  watch (self, workspace, "stone-landed", G_CALLBACK (on_stone_landed));
  watch (self, workspace, "announce", G_CALLBACK (on_announce));
  on_changed (self);
}

static void
wz_board_view_dispose (GObject *object)
{
  WzBoardView *self = WZ_BOARD_VIEW (object);

  g_clear_object (&self->animation);
  G_OBJECT_CLASS (wz_board_view_parent_class)->dispose (object);
}

static void
wz_board_view_finalize (GObject *object)
{
  WzBoardView *self = WZ_BOARD_VIEW (object);

  g_clear_object (&self->workspace);
  wz_renderer_free (self->renderer);
  G_OBJECT_CLASS (wz_board_view_parent_class)->finalize (object);
}

static void
wz_board_view_class_init (WzBoardViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_board_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = wz_board_view_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  G_OBJECT_CLASS (klass)->set_property = wz_board_view_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   g_param_spec_object ("workspace", NULL, NULL, WZ_TYPE_WORKSPACE,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
wz_board_view_init (WzBoardView *self)
{
  self->renderer = wz_renderer_new ();
  self->elapsed = AT_REST;
  self->hover = self->cursor = self->armed = self->clicked = WZ_NO_POINT;
  g_object_set (self, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, "content-width",
                MIN_SIDE, "content-height", MIN_SIDE, NULL);
  self->animation =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, LANDING_MS,
                               adw_callback_animation_target_new (on_landing, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "board");
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      _ ("The arrow keys move the cursor and Enter places a stone. You can also type a point, such as h8."),
      -1);
  wz_style_watch (GTK_WIDGET (self));
  wz_board_input_attach (self);
}
