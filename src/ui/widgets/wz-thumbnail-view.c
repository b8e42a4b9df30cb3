#include "ui/widgets/wz-thumbnail-view.h"

#include "render/wz-renderer.h"
#include "render/wz-thumbnail.h"
#include "ui/widgets/wz-style.h"

struct _WzThumbnailView
{
  GtkDrawingArea parent_instance;

  WzPosition position;
  WzBoardStyle sample; /* WZ_N_STYLES for none */
};

G_DEFINE_FINAL_TYPE (WzThumbnailView, wz_thumbnail_view, GTK_TYPE_DRAWING_AREA)

static void
draw_sample (WzThumbnailView *self, cairo_t *cr, int side)
{
  static const int stones[][2] = { { 2, 2 }, { 3, 3 }, { 1, 3 }, { 3, 1 }, { 3, 2 }, { 1, 2 } };
  g_auto (WzScene) scene = { 0 };

  wz_scene_init (&scene, &self->position);
  for (gsize i = 0; i < G_N_ELEMENTS (stones); i++)
    wz_board_set (&scene.position.board, wz_point (stones[i][0], stones[i][1]),
                  i % 2 == 0 ? WZ_BLACK : WZ_WHITE);
  scene.theme = wz_style_get_theme () == WZ_THEME_DARK ? WZ_THEME_DARK : WZ_THEME_LIGHT;
  scene.style = self->sample;
  scene.coordinates = FALSE;
  wz_render_scene (cr, &scene, side);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  WzThumbnailView *self = WZ_THUMBNAIL_VIEW (area);

  if (self->sample != WZ_N_STYLES)
    draw_sample (self, cr, width);
  else
    wz_render_thumbnail (cr, &self->position, wz_style_get_theme (), wz_style_get_board (), width);
}

void
wz_thumbnail_view_set_position (WzThumbnailView *self, const WzPosition *position)
{
  self->position = *position;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
wz_thumbnail_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  WZ_THUMBNAIL_VIEW (object)->sample = (WzBoardStyle) g_value_get_int (value);
}

static void
wz_thumbnail_view_class_init (WzThumbnailViewClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = wz_thumbnail_view_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_int ("sample", NULL, NULL, 0, WZ_N_STYLES, WZ_N_STYLES,
                        G_PARAM_WRITABLE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "thumbnail");
}

static void
wz_thumbnail_view_init (WzThumbnailView *self)
{
  wz_position_init (&self->position, WZ_MIN_SIZE, WZ_RULE_FREESTYLE, WZ_OPENING_FREE);
  g_object_set (self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "overflow",
                GTK_OVERFLOW_HIDDEN, "content-width", 76, "content-height", 76, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  wz_style_watch (GTK_WIDGET (self));
}
