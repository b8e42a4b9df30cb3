#include "ui/pages/wz-drill-page.h"

#include "workspace/modes/wz-drill-mode.h"

struct _WzDrillPage
{
  WzPane parent_instance;

  GtkLabel *subject;
  GtkLabel *score;
  GtkLabel *comment;
};

G_DEFINE_FINAL_TYPE (WzDrillPage, wz_drill_page, WZ_TYPE_PANE)

static void
update (WzPane *pane, WzWorkspace *workspace)
{
  WzDrillPage *self = WZ_DRILL_PAGE (pane);
  WzMode *mode = wz_workspace_get_mode (workspace);
  g_autofree char *subject = NULL;
  g_autofree char *score = NULL;

  if (!WZ_IS_DRILL_MODE (mode))
    return;
  subject = wz_drill_mode_describe (WZ_DRILL_MODE (mode));
  score = wz_drill_mode_describe_score (WZ_DRILL_MODE (mode));
  gtk_label_set_text (self->subject, subject);
  gtk_label_set_text (self->score, score);
  gtk_label_set_text (self->comment, wz_drill_mode_get_comment (WZ_DRILL_MODE (mode)));
}

static void
wz_drill_page_class_init (WzDrillPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  WZ_PANE_CLASS (klass)->update = update;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/pages/wz-drill-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WzDrillPage, subject);
  gtk_widget_class_bind_template_child (widget_class, WzDrillPage, score);
  gtk_widget_class_bind_template_child (widget_class, WzDrillPage, comment);
}

static void
wz_drill_page_init (WzDrillPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
