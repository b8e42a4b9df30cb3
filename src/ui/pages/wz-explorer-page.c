#include "ui/pages/wz-explorer-page.h"
#include "rules/wz-named-openings.h"
#include "study/explorer/wz-explorer.h"
#include "study/explorer/wz-found-game.h"
#include "study/explorer/wz-game-item.h"
#include "study/explorer/wz-move-item.h"
#include "study/explorer/wz-node-item.h"
#include "study/explorer/wz-opening-item.h"
#include "ui/pages/wz-filter-bar.h"
#include "ui/widgets/wz-item-view.h"

struct _WzExplorerPage
{
  WzPane parent_instance;

  WzExplorer *explorer;
  char *opening_title; /* of the game that is being read, while one is */

  GtkLabel *branch_summary;
  GtkWidget *branches;
  GtkToggleButton *filter;
  GtkWidget *filter_bar;
  GtkLabel *problems;
  WzItemView *moves;
  GtkWidget *switcher;
  GtkStack *lists;
  WzItemView *games;
};

enum
{
  PROP_EXPLORER = 1
};

G_DEFINE_FINAL_TYPE (WzExplorerPage, wz_explorer_page, WZ_TYPE_PANE)

/* Whatever has nothing to say takes no room. */
static void
arrange (WzExplorerPage *self)
{
  g_autoptr (GListModel) branches = NULL;
  g_autoptr (GListModel) openings = NULL;
  g_autofree char *branch_summary = NULL;
  g_autofree char *problems = NULL;
  gboolean has_games;
  gboolean filtered;

  g_object_get (self->explorer, "branches", &branches, "openings", &openings, "branch-summary",
                &branch_summary, "problems", &problems, "has-games", &has_games, "filtered",
                &filtered, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->branch_summary), *branch_summary != '\0');
  gtk_widget_set_visible (self->branches, g_list_model_get_n_items (branches) > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->problems), *problems != '\0');
  gtk_label_set_text (self->problems, g_strdelimit (problems, "\n", ' '));
  gtk_widget_set_visible (self->filter_bar,
                          has_games && gtk_toggle_button_get_active (self->filter));
  (filtered ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self->filter),
                                                                       "accent");
  gtk_widget_set_visible (self->switcher, g_list_model_get_n_items (openings) > 0);
  if (g_list_model_get_n_items (openings) == 0)
    gtk_stack_set_visible_child (self->lists, GTK_WIDGET (self->games));
}

static void
on_results (WzExplorerPage *self)
{
  wz_item_view_rewind (self->moves);
  wz_item_view_rewind (self->games);
}

static void
on_move_chosen (WzExplorerPage *self, WzMoveItem *item)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.explore-move", "s",
                              wz_point_name (wz_move_item_get_point (item)));
}

static void
on_opening_chosen (WzExplorerPage *self, WzOpeningItem *item)
{
  if (wz_opening_item_get_opening (item) >= 0)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.explore-opening", "s",
                                wz_named_opening_code (wz_opening_item_get_opening (item)));
}

static void
on_branch_chosen (WzExplorerPage *self, WzNodeItem *item)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.go-to", "u", wz_node_item_get_node (item));
}

static void
on_game_read (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (WzExplorerPage) self = data;
  g_autofree char *title = g_steal_pointer (&self->opening_title);
  g_autoptr (GError) error = NULL;
  g_autoptr (WzRecord) record = wz_found_game_read_finish (result, &error);

  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  if (record != NULL)
    wz_explorer_hand_over (self->explorer, record, title);
  else
    wz_workspace_refuse (wz_pane_get_workspace (self), error->message);
}

static void
on_game_chosen (WzExplorerPage *self, WzGameItem *item)
{
  if (self->opening_title != NULL)
    return;
  self->opening_title = g_strdup (wz_list_item_get_title (WZ_LIST_ITEM (item)));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "progress");
  wz_found_game_read_async (wz_explorer_get_catalogue (self->explorer), wz_game_item_get_hit (item),
                            on_game_read, g_object_ref (self));
}

static void
attach (WzPane *pane, WzWorkspace *workspace)
{
  WzExplorerPage *self = WZ_EXPLORER_PAGE (pane);

  self->explorer = g_object_ref (wz_workspace_get_state (workspace, WZ_TYPE_EXPLORER));
  g_object_notify (G_OBJECT (self), "explorer");
  g_signal_connect_object (self->explorer, "notify::summary", G_CALLBACK (arrange), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->explorer, "changed", G_CALLBACK (on_results), self,
                           G_CONNECT_SWAPPED);
  arrange (self);
}

static void
wz_explorer_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_object (value, WZ_EXPLORER_PAGE (object)->explorer);
}

static void
wz_explorer_page_finalize (GObject *object)
{
  g_clear_object (&WZ_EXPLORER_PAGE (object)->explorer);
  G_OBJECT_CLASS (wz_explorer_page_parent_class)->finalize (object);
}

static void
wz_explorer_page_class_init (WzExplorerPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  WZ_PANE_CLASS (klass)->attach = attach;
  object_class->get_property = wz_explorer_page_get_property;
  object_class->finalize = wz_explorer_page_finalize;
  g_object_class_install_property (object_class, PROP_EXPLORER,
                                   g_param_spec_object ("explorer", NULL, NULL, WZ_TYPE_EXPLORER,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  g_type_ensure (WZ_TYPE_FILTER_BAR);
  g_type_ensure (WZ_TYPE_ITEM_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/pages/wz-explorer-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WzExplorerPage, branch_summary);
  gtk_widget_class_bind_template_child (widget_class, WzExplorerPage, branches);
  gtk_widget_class_bind_template_child (widget_class, WzExplorerPage, filter);
  gtk_widget_class_bind_template_child (widget_class, WzExplorerPage, filter_bar);
  gtk_widget_class_bind_template_child (widget_class, WzExplorerPage, problems);
  gtk_widget_class_bind_template_child (widget_class, WzExplorerPage, moves);
  gtk_widget_class_bind_template_child (widget_class, WzExplorerPage, switcher);
  gtk_widget_class_bind_template_child (widget_class, WzExplorerPage, lists);
  gtk_widget_class_bind_template_child (widget_class, WzExplorerPage, games);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
  gtk_widget_class_bind_template_callback (widget_class, on_move_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_opening_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_branch_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_game_chosen);
}

static void
wz_explorer_page_init (WzExplorerPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
