#include "ui/my-games/wz-my-games-dialog.h"

#include "ui/my-games/wz-kept-page.h"
#include "ui/my-games/wz-people-page.h"
#include "workspace/features/wz-keeping.h"

struct _WzMyGamesDialog
{
  GtkWindow parent_instance;

  GtkStack *pages;
  GtkWidget *games;
  GtkWidget *people;
};

G_DEFINE_FINAL_TYPE (WzMyGamesDialog, wz_my_games_dialog, GTK_TYPE_WINDOW)

static void
wz_my_games_dialog_class_init (WzMyGamesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (WZ_TYPE_KEPT_PAGE);
  g_type_ensure (WZ_TYPE_PEOPLE_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/my-games/wz-my-games-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, WzMyGamesDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, WzMyGamesDialog, games);
  gtk_widget_class_bind_template_child (widget_class, WzMyGamesDialog, people);
}

static void
wz_my_games_dialog_init (WzMyGamesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
wz_my_games_dialog_new (WzWorkspace *workspace, const char *page)
{
  WzMyGamesDialog *self = g_object_new (WZ_TYPE_MY_GAMES_DIALOG, NULL);

  /* The list should hold the present game, and people whom another running copy has added. */
  wz_keeper_secure (wz_workspace_get_keeper (workspace));
  wz_people_reload (wz_workspace_get_people (workspace), NULL);
  g_object_set (self->games, "workspace", workspace, NULL);
  g_object_set (self->people, "workspace", workspace, NULL);
  gtk_stack_set_visible_child_name (self->pages, page);
  return GTK_WINDOW (self);
}
