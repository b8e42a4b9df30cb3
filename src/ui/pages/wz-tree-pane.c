#include "ui/pages/wz-tree-pane.h"
#include "study/library/wz-comment-search.h"
#include "ui/pages/wz-tree-view.h"
#include "ui/widgets/wz-item-view.h"

struct _WzTreePane
{
  GtkBox parent_instance;

  WzGame *game;
  WzCommentSearch *search;

  GtkWidget *tree;
  GtkToggleButton *find;
  GtkEditable *entry;
  WzItemView *hits;
};

enum
{
  PROP_GAME = 1,
  PROP_SEARCH
};

static guint node_chosen_signal;

G_DEFINE_FINAL_TYPE (WzTreePane, wz_tree_pane, GTK_TYPE_BOX)

static void
on_node_chosen (WzTreePane *self, WzNode node)
{
  /* A search's hits follow an edit a moment later. */
  if (wz_record_is_attached (wz_game_get_record (self->game), node))
    g_signal_emit (self, node_chosen_signal, 0, node);
}

static void
on_hit_chosen (WzTreePane *self, WzNodeItem *item)
{
  on_node_chosen (self, wz_node_item_get_node (item));
}

static void
on_search_changed (WzTreePane *self)
{
  g_object_set (
      self->search, "text",
      gtk_toggle_button_get_active (self->find) ? gtk_editable_get_text (self->entry) : "", NULL);
  wz_item_view_rewind (self->hits);
}

static void
on_search_activated (WzTreePane *self)
{
  gtk_widget_child_focus (GTK_WIDGET (self->hits), GTK_DIR_TAB_FORWARD);
}

static void
on_stop_search (WzTreePane *self)
{
  gtk_toggle_button_set_active (self->find, FALSE);
}

static void
on_find_toggled (WzTreePane *self)
{
  gtk_widget_grab_focus (gtk_toggle_button_get_active (self->find) ? GTK_WIDGET (self->entry)
                                                                   : self->tree);
  on_search_changed (self);
}

void
wz_tree_pane_search (WzTreePane *self)
{
  gtk_toggle_button_set_active (self->find, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_select_region (self->entry, 0, -1);
}

static void
wz_tree_pane_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  WzTreePane *self = WZ_TREE_PANE (object);

  self->game = g_value_dup_object (value);
  self->search = wz_comment_search_new (self->game);
  g_object_notify (object, "search");
}

static void
wz_tree_pane_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  WzTreePane *self = WZ_TREE_PANE (object);

  g_value_set_object (value, id == PROP_GAME ? (gpointer) self->game : (gpointer) self->search);
}

static void
wz_tree_pane_finalize (GObject *object)
{
  g_clear_object (&WZ_TREE_PANE (object)->search);
  g_clear_object (&WZ_TREE_PANE (object)->game);
  G_OBJECT_CLASS (wz_tree_pane_parent_class)->finalize (object);
}

static void
wz_tree_pane_class_init (WzTreePaneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = wz_tree_pane_set_property;
  object_class->get_property = wz_tree_pane_get_property;
  object_class->finalize = wz_tree_pane_finalize;
  g_object_class_install_property (
      object_class, PROP_GAME,
      g_param_spec_object ("game", NULL, NULL, WZ_TYPE_GAME,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (object_class, PROP_SEARCH,
                                   g_param_spec_object ("search", NULL, NULL,
                                                        WZ_TYPE_COMMENT_SEARCH,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  node_chosen_signal = g_signal_new ("node-chosen", WZ_TYPE_TREE_PANE, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  g_type_ensure (WZ_TYPE_TREE_VIEW);
  g_type_ensure (WZ_TYPE_ITEM_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/pages/wz-tree-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, WzTreePane, tree);
  gtk_widget_class_bind_template_child (widget_class, WzTreePane, find);
  gtk_widget_class_bind_template_child (widget_class, WzTreePane, entry);
  gtk_widget_class_bind_template_child (widget_class, WzTreePane, hits);
  gtk_widget_class_bind_template_callback (widget_class, on_node_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_hit_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
  gtk_widget_class_bind_template_callback (widget_class, on_find_toggled);
}

static void
wz_tree_pane_init (WzTreePane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
wz_tree_pane_new (WzGame *game)
{
  return g_object_new (WZ_TYPE_TREE_PANE, "game", game, NULL);
}
