#include "ui/my-games/wz-kept-row.h"

#include "game/my-games/wz-kept-game.h"
#include "ui/widgets/wz-thumbnail-view.h"
#include "ui/widgets/wz-widgets.h"

struct _WzKeptRow
{
  GtkBox parent_instance;

  WzThumbnailView *thumbnail;
  GtkLabel *title;
  GtkLabel *outcome;
  GtkLabel *details;
  GtkActionable *review;
  GtkActionable *export;
  GtkActionable *remove;
};

G_DEFINE_FINAL_TYPE (WzKeptRow, wz_kept_row, GTK_TYPE_BOX)

static void
wz_kept_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  WzKeptRow *self = WZ_KEPT_ROW (object);
  WzKeptGame *game = g_value_get_object (value);
  g_autofree char *title = NULL;
  g_autofree char *outcome = NULL;
  g_autofree char *details = NULL;
  WzPosition end;

  if (game == NULL)
    return;
  g_object_get (game, "title", &title, "outcome", &outcome, "details", &details, NULL);
  wz_kept_game_get_position (game, &end);
  wz_thumbnail_view_set_position (self->thumbnail, &end);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->outcome, outcome);
  gtk_label_set_text (self->details, details);
  wz_widget_set_class (GTK_WIDGET (self->outcome), "accent", !wz_position_is_over (&end));
  gtk_actionable_set_action_target (self->review, "x", wz_kept_game_get_id (game));
  gtk_actionable_set_action_target (self->export, "x", wz_kept_game_get_id (game));
  gtk_actionable_set_action_target (self->remove, "x", wz_kept_game_get_id (game));
}

static void
wz_kept_row_class_init (WzKeptRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = wz_kept_row_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   g_param_spec_object ("game", NULL, NULL, WZ_TYPE_KEPT_GAME,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_type_ensure (WZ_TYPE_THUMBNAIL_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/my-games/wz-kept-row.ui");
  gtk_widget_class_bind_template_child (widget_class, WzKeptRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, WzKeptRow, title);
  gtk_widget_class_bind_template_child (widget_class, WzKeptRow, outcome);
  gtk_widget_class_bind_template_child (widget_class, WzKeptRow, details);
  gtk_widget_class_bind_template_child (widget_class, WzKeptRow, review);
  gtk_widget_class_bind_template_child (widget_class, WzKeptRow, export);
  gtk_widget_class_bind_template_child (widget_class, WzKeptRow, remove);
}

static void
wz_kept_row_init (WzKeptRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
