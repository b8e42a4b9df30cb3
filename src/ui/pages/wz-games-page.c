#include "ui/pages/wz-games-page.h"
#include "study/explorer/wz-game-search.h"
#include "ui/widgets/wz-item-view.h"

struct _WzGamesPage
{
  WzPane parent_instance;

  WzGameSearch *search;

  GtkWidget *entry;
  GtkDropDown *order;
  GtkToggleButton *descending;
  WzItemView *list;
};

enum
{
  PROP_SEARCH = 1
};

G_DEFINE_FINAL_TYPE (WzGamesPage, wz_games_page, WZ_TYPE_PANE)

static void
open_chosen (WzWorkspace *workspace, gpointer data)
{
  wz_game_search_open_chosen (wz_workspace_get_state (workspace, WZ_TYPE_GAME_SEARCH));
}

static void
on_chosen (WzGamesPage *self, WzGameItem *item)
{
  if (wz_game_search_choose (self->search, item))
    wz_workspace_confirm_discard (wz_pane_get_workspace (self), open_chosen, NULL, NULL);
}

static void
on_search_activated (WzGamesPage *self)
{
  gtk_widget_child_focus (GTK_WIDGET (self->list), GTK_DIR_TAB_FORWARD);
}

static void
on_stop_search (WzGamesPage *self)
{
  wz_workspace_run (wz_pane_get_workspace (self), "switch-focus");
}

static gboolean
wz_games_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (WZ_GAMES_PAGE (widget)->entry);
}

static void
attach (WzPane *pane, WzWorkspace *workspace)
{
  WzGamesPage *self = WZ_GAMES_PAGE (pane);
  const GBindingFlags flags = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;

  self->search = g_object_ref (wz_workspace_get_state (workspace, WZ_TYPE_GAME_SEARCH));
  g_object_notify (G_OBJECT (self), "search");
  g_object_bind_property (self->search, "text", self->entry, "text", flags);
  g_object_bind_property (self->search, "order", self->order, "selected", flags);
  g_object_bind_property (self->search, "descending", self->descending, "active", flags);
  g_signal_connect_object (self->search, "rearranged", G_CALLBACK (wz_item_view_rewind), self->list,
                           G_CONNECT_SWAPPED);
}

static void
wz_games_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_object (value, WZ_GAMES_PAGE (object)->search);
}

static void
wz_games_page_finalize (GObject *object)
{
  g_clear_object (&WZ_GAMES_PAGE (object)->search);
  G_OBJECT_CLASS (wz_games_page_parent_class)->finalize (object);
}

static void
wz_games_page_class_init (WzGamesPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  WZ_PANE_CLASS (klass)->attach = attach;
  object_class->get_property = wz_games_page_get_property;
  object_class->finalize = wz_games_page_finalize;
  widget_class->grab_focus = wz_games_page_grab_focus;
  g_object_class_install_property (object_class, PROP_SEARCH,
                                   g_param_spec_object ("search", NULL, NULL, WZ_TYPE_GAME_SEARCH,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  g_type_ensure (WZ_TYPE_ITEM_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/pages/wz-games-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WzGamesPage, entry);
  gtk_widget_class_bind_template_child (widget_class, WzGamesPage, order);
  gtk_widget_class_bind_template_child (widget_class, WzGamesPage, descending);
  gtk_widget_class_bind_template_child (widget_class, WzGamesPage, list);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
}

static void
wz_games_page_init (WzGamesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
