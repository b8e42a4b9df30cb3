#include "ui/pages/wz-study-panel.h"

#include "game/wz-narrate.h"
#include "ui/pages/wz-comment-pane.h"
#include "ui/pages/wz-pages.h"
#include "ui/pages/wz-player-card.h"
#include "ui/pages/wz-tree-pane.h"
#include "ui/widgets/wz-notice-list.h"
#include "ui/widgets/wz-widgets.h"
#include "workspace/wz-feature.h"

struct _WzStudyPanel
{
  WzPane parent_instance;

  gboolean wide;
  GtkWidget *tree;
  GtkWidget *comment;

  GtkOrientable *players;
  GtkWidget *summary;
  GtkWidget *shared_tabs; /* above the one column */
  GtkWidget *own_tabs;    /* above the second of two */
  GtkPaned *columns;
  GtkPaned *record;
  GtkWidget *tools;
  GtkStack *pages;
};

G_DEFINE_FINAL_TYPE (WzStudyPanel, wz_study_panel, WZ_TYPE_PANE)

static void
add_tabs (GtkWidget *tabs)
{
  for (const WzWorkspaceFeature *const *feature = wz_features_list (); *feature != NULL; feature++)
    {
      const WzPage *page = &(*feature)->page;

      if (page->name != NULL)
        wz_box_add (tabs, g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label",
                                        g_dpgettext2 (NULL, "page", page->title), "has-frame",
                                        FALSE, "focus-on-click", FALSE, "hexpand", TRUE,
                                        "action-target", g_variant_new_string (page->name),
                                        "action-name", "win.page", NULL));
    }
}

static void
update_tabs (GtkWidget *tabs, WzWorkspace *workspace)
{
  GtkWidget *tab = gtk_widget_get_first_child (tabs);

  for (const WzWorkspaceFeature *const *feature = wz_features_list (); *feature != NULL; feature++)
    {
      const WzPage *page = &(*feature)->page;

      if (page->name == NULL)
        continue;
      gtk_widget_set_visible (tab, page->is_offered == NULL || page->is_offered (workspace));
      tab = gtk_widget_get_next_sibling (tab);
    }
}

static void
update (WzPane *pane, WzWorkspace *workspace)
{
  WzStudyPanel *self = WZ_STUDY_PANEL (pane);
  const char *page = wz_workspace_get_page (workspace);
  const gboolean record_in_front = g_str_equal (page, WZ_PAGE_RECORD);
  g_autofree char *rules =
      wz_narrate_rules (wz_game_get_position (wz_workspace_get_game (workspace)));
  g_autofree char *result = wz_match_describe_result (wz_workspace_get_match (workspace));
  g_autofree char *summary = g_strjoin (" · ", rules, result, NULL);

  wz_label_show (self->summary, summary);
  gtk_widget_set_sensitive (self->tree, wz_workspace_can_run (workspace, "go-to"));
  g_object_set (self->comment, "editable", wz_workspace_can_run (workspace, "comment"), NULL);
  gtk_orientable_set_orientation (self->players, self->wide ? GTK_ORIENTATION_HORIZONTAL
                                                            : GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_visible (self->shared_tabs, !self->wide);
  gtk_widget_set_visible (self->own_tabs, self->wide);
  update_tabs (self->wide ? self->own_tabs : self->shared_tabs, workspace);
  gtk_widget_set_visible (GTK_WIDGET (self->record), self->wide || record_in_front);
  gtk_widget_set_visible (self->tools, self->wide || !record_in_front);
  if (gtk_widget_get_visible (self->tools))
    wz_pages_show (self->pages, page, workspace);
}

void
wz_study_panel_set_wide (WzStudyPanel *self, gboolean wide)
{
  self->wide = wide;
  update (WZ_PANE (self), wz_pane_get_workspace (self));
}

void
wz_study_panel_focus_page (WzStudyPanel *self)
{
  if (g_str_equal (wz_workspace_get_page (wz_pane_get_workspace (self)), WZ_PAGE_RECORD))
    gtk_widget_child_focus (self->tree, GTK_DIR_TAB_FORWARD);
  else
    wz_pages_focus (self->pages);
}

void
wz_study_panel_focus_comment (WzStudyPanel *self)
{
  if (!self->wide)
    wz_workspace_show_page (wz_pane_get_workspace (self), WZ_PAGE_RECORD);
  gtk_widget_grab_focus (self->comment);
}

void
wz_study_panel_search_comments (WzStudyPanel *self)
{
  if (!self->wide)
    wz_workspace_show_page (wz_pane_get_workspace (self), WZ_PAGE_RECORD);
  wz_tree_pane_search (WZ_TREE_PANE (self->tree));
}

static void
on_node_chosen (GtkWidget *tree, WzNode node)
{
  gtk_widget_activate_action (tree, "win.go-to", "u", node);
}

static void
attach (WzPane *pane, WzWorkspace *workspace)
{
  WzStudyPanel *self = WZ_STUDY_PANEL (pane);

  self->tree = wz_tree_pane_new (wz_workspace_get_game (workspace));
  self->comment = wz_comment_pane_new (wz_workspace_get_game (workspace));
  g_object_set (self->record, "start-child", self->tree, "end-child", self->comment, NULL);
  g_signal_connect (self->tree, "node-chosen", G_CALLBACK (on_node_chosen), NULL);
  wz_paned_remember (self->columns, "tree-width");
  wz_paned_remember (self->record, "tree-height");
  add_tabs (self->shared_tabs);
  add_tabs (self->own_tabs);
}

static void
wz_study_panel_class_init (WzStudyPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  WZ_PANE_CLASS (klass)->attach = attach;
  WZ_PANE_CLASS (klass)->update = update;
  g_type_ensure (WZ_TYPE_PLAYER_CARD);
  g_type_ensure (WZ_TYPE_NOTICE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/pages/wz-study-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, WzStudyPanel, players);
  gtk_widget_class_bind_template_child (widget_class, WzStudyPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, WzStudyPanel, shared_tabs);
  gtk_widget_class_bind_template_child (widget_class, WzStudyPanel, own_tabs);
  gtk_widget_class_bind_template_child (widget_class, WzStudyPanel, columns);
  gtk_widget_class_bind_template_child (widget_class, WzStudyPanel, record);
  gtk_widget_class_bind_template_child (widget_class, WzStudyPanel, tools);
  gtk_widget_class_bind_template_child (widget_class, WzStudyPanel, pages);
}

static void
wz_study_panel_init (WzStudyPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
