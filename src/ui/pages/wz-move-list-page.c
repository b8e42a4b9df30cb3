#include "ui/pages/wz-move-list-page.h"

#include "ui/widgets/wz-stone-icon.h"
#include "workspace/wz-move-list.h"

struct _WzMoveListPage
{
  WzPane parent_instance;

  guint scroll_tick;
  gboolean updating;

  GtkSingleSelection *selection;
  GtkWidget *view;
};

G_DEFINE_FINAL_TYPE (WzMoveListPage, wz_move_list_page, WZ_TYPE_PANE)

static WzGame *
game_of (WzMoveListPage *self)
{
  return wz_workspace_get_game (wz_pane_get_workspace (self));
}

/* In the next frame, when the view knows of the new rows and of its own height. */
static gboolean
scroll_to_current (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  WzMoveListPage *self = data;

  if (gtk_widget_get_height (view) == 0 && gtk_widget_get_mapped (view))
    return G_SOURCE_CONTINUE;
  self->scroll_tick = 0;
  gtk_widget_activate_action (view, "list.scroll-to-item", "u", wz_game_get_depth (game_of (self)));
  return G_SOURCE_REMOVE;
}

static void
queue_scroll (WzMoveListPage *self)
{
  if (self->scroll_tick == 0)
    self->scroll_tick = gtk_widget_add_tick_callback (self->view, scroll_to_current, self, NULL);
}

static void
follow_game (WzMoveListPage *self)
{
  self->updating = TRUE;
  wz_move_list_fill (G_LIST_STORE (gtk_single_selection_get_model (self->selection)),
                     game_of (self));
  gtk_single_selection_set_selected (self->selection, wz_game_get_depth (game_of (self)));
  self->updating = FALSE;
  queue_scroll (self);
}

static void
on_selected (WzMoveListPage *self)
{
  WzMoveRow *row = gtk_single_selection_get_selected_item (self->selection);

  if (!self->updating && row != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.go-to", "u", wz_move_row_get_node (row));
}

static void
attach (WzPane *pane, WzWorkspace *workspace)
{
  WzMoveListPage *self = WZ_MOVE_LIST_PAGE (pane);
  g_autoptr (GListStore) rows = g_list_store_new (WZ_TYPE_MOVE_ROW);

  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (rows));
  g_signal_connect_object (game_of (self), "changed", G_CALLBACK (follow_game), self,
                           G_CONNECT_SWAPPED);
  /* The new row has its place only once the list's length has changed. */
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), "changed",
                           G_CALLBACK (queue_scroll), self, G_CONNECT_SWAPPED);
  follow_game (self);
}

static void
update (WzPane *self, WzWorkspace *workspace)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self), wz_workspace_can_run (workspace, "go-to"));
}

static void
wz_move_list_page_class_init (WzMoveListPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  WZ_PANE_CLASS (klass)->attach = attach;
  WZ_PANE_CLASS (klass)->update = update;
  g_type_ensure (WZ_TYPE_STONE_ICON);
  g_type_ensure (WZ_TYPE_MOVE_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/pages/wz-move-list-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WzMoveListPage, selection);
  gtk_widget_class_bind_template_child (widget_class, WzMoveListPage, view);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, queue_scroll);
}

static void
wz_move_list_page_init (WzMoveListPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
