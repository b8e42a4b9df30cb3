#include "ui/pages/wz-side-panel.h"

#include "ui/pages/wz-pages.h"
#include "ui/pages/wz-play-panel.h"
#include "ui/pages/wz-study-panel.h"
#include "workspace/wz-mode.h"

struct _WzSidePanel
{
  WzPane parent_instance;

  WzPanelPlace place;
  WzStudyPanel *study; /* built when first shown */

  GtkStack *panels;
  WzPlayPanel *play;
  GtkWidget *steps;
  GtkButton *autoplay;
};

G_DEFINE_FINAL_TYPE (WzSidePanel, wz_side_panel, WZ_TYPE_PANE)

void
wz_side_panel_set_place (WzSidePanel *self, WzPanelPlace place)
{
  if (place == self->place)
    return;
  self->place = place;
  wz_play_panel_set_narrow (self->play, place == WZ_PANEL_BELOW);
  if (self->study != NULL)
    wz_study_panel_set_wide (self->study, place == WZ_PANEL_BESIDE_WIDE);
}

void
wz_side_panel_focus_page (WzSidePanel *self)
{
  const GtkWidget *panel = gtk_stack_get_visible_child (self->panels);

  if (panel == GTK_WIDGET (self->play))
    wz_play_panel_focus_moves (self->play);
  else if (panel == GTK_WIDGET (self->study))
    wz_study_panel_focus_page (self->study);
  else
    wz_pages_focus (self->panels);
}

static void
update (WzPane *pane, WzWorkspace *workspace)
{
  WzSidePanel *self = WZ_SIDE_PANEL (pane);
  const WzModeClass *mode = WZ_MODE_GET_CLASS (wz_workspace_get_mode (workspace));
  const gboolean studying = wz_workspace_is_studying (workspace);
  g_autoptr (GVariant) replaying =
      g_action_group_get_action_state (wz_workspace_get_actions (workspace), "autoplay");

  if (studying && self->study == NULL)
    {
      self->study = g_object_new (WZ_TYPE_STUDY_PANEL, NULL);
      gtk_stack_add_named (self->panels, GTK_WIDGET (self->study), "study");
      g_object_set (self->study, "workspace", workspace, NULL);
      wz_study_panel_set_wide (self->study, self->place == WZ_PANEL_BESIDE_WIDE);
    }
  if (mode->panel != NULL)
    wz_pages_show (self->panels, mode->panel, workspace);
  else
    gtk_stack_set_visible_child_name (self->panels, studying ? "study" : "play");
  gtk_widget_set_visible (self->steps, mode->panel == NULL);
  gtk_button_set_icon_name (self->autoplay, g_variant_get_boolean (replaying)
                                                ? "media-playback-pause-symbolic"
                                                : "media-playback-start-symbolic");
}

static void
on_comment (WzSidePanel *self)
{
  wz_workspace_set_studying (wz_pane_get_workspace (self), TRUE);
  wz_study_panel_focus_comment (self->study);
}

static void
on_find_comment (WzSidePanel *self)
{
  wz_workspace_set_studying (wz_pane_get_workspace (self), TRUE);
  wz_study_panel_search_comments (self->study);
}

static void
attach (WzPane *self, WzWorkspace *workspace)
{
  g_signal_connect_object (workspace, "request::comment", G_CALLBACK (on_comment), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "request::find-comment", G_CALLBACK (on_find_comment), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "page-asked", G_CALLBACK (wz_side_panel_focus_page), self,
                           G_CONNECT_SWAPPED);
}

static void
wz_side_panel_class_init (WzSidePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  WZ_PANE_CLASS (klass)->attach = attach;
  WZ_PANE_CLASS (klass)->update = update;
  g_type_ensure (WZ_TYPE_PLAY_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/pages/wz-side-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, WzSidePanel, panels);
  gtk_widget_class_bind_template_child (widget_class, WzSidePanel, play);
  gtk_widget_class_bind_template_child (widget_class, WzSidePanel, steps);
  gtk_widget_class_bind_template_child (widget_class, WzSidePanel, autoplay);
}

static void
wz_side_panel_init (WzSidePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
