#include "ui/widgets/wz-stone-icon.h"

#include "render/wz-renderer.h"
#include "ui/widgets/wz-style.h"

struct _WzStoneIcon
{
  GtkDrawingArea parent_instance;

  WzStone stone;
};

G_DEFINE_FINAL_TYPE (WzStoneIcon, wz_stone_icon, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const WzStone stone = WZ_STONE_ICON (area)->stone;

  if (stone != WZ_EMPTY)
    wz_render_stone (cr, wz_style_get_theme (), wz_style_get_board (), stone, width);
}

static void
wz_stone_icon_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  WZ_STONE_ICON (object)->stone = (WzStone) g_value_get_int (value);
  gtk_widget_queue_draw (GTK_WIDGET (object));
}

static void
wz_stone_icon_class_init (WzStoneIconClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = wz_stone_icon_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   g_param_spec_int ("stone", NULL, NULL, WZ_EMPTY, WZ_WHITE,
                                                     WZ_EMPTY,
                                                     G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
wz_stone_icon_init (WzStoneIcon *self)
{
  g_object_set (self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  wz_style_watch (GTK_WIDGET (self));
}
