#include "ui/wz-menus.h"

#include <glib/gi18n.h>

GMenu *
wz_menus_get (const char *id)
{
  static GtkBuilder *builder;

  if (builder == NULL)
    builder = gtk_builder_new_from_resource ("/org/wuzi/Wuzi/menus.ui");
  return G_MENU (gtk_builder_get_object (builder, id));
}

static void
name_item (int index, const char *label, const char *action)
{
  GMenu *section = wz_menus_get ("edit-history");
  g_autofree char *present = NULL;

  if (index < g_menu_model_get_n_items (G_MENU_MODEL (section)))
    {
      g_menu_model_get_item_attribute (G_MENU_MODEL (section), index, G_MENU_ATTRIBUTE_LABEL, "s",
                                       &present);
      if (g_strcmp0 (present, label) == 0)
        return;
      g_menu_remove (section, index);
    }
  g_menu_insert (section, index, label, action);
}

void
wz_menus_name_history (gboolean undo_is_move, gboolean redo_is_move)
{
  name_item (0, undo_is_move ? C_ ("move", "_Undo") : C_ ("edit", "_Undo"), "win.undo");
  name_item (1, redo_is_move ? C_ ("move", "_Redo") : C_ ("edit", "_Redo"), "win.redo");
}

/* GTK builds the widgets of every menu along with the bar, so it gets the titles alone at first. */
void
wz_menus_install (GtkApplication *application)
{
  GMenuModel *whole = G_MENU_MODEL (wz_menus_get ("menubar"));
  g_autoptr (GMenu) bar = g_menu_new ();

  wz_menus_name_history (TRUE, TRUE);
  for (int i = 0; i < g_menu_model_get_n_items (whole); i++)
    {
      g_autoptr (GMenuItem) title = g_menu_item_new_from_model (whole, i);
      g_autoptr (GMenu) empty = g_menu_new ();

      g_menu_item_set_submenu (title, G_MENU_MODEL (empty));
      g_menu_append_item (bar, title);
    }
  gtk_application_set_menubar (application, G_MENU_MODEL (bar));
}

void
wz_menus_fill (GtkApplication *application)
{
  GMenuModel *whole = G_MENU_MODEL (wz_menus_get ("menubar"));

  for (int i = 0; i < g_menu_model_get_n_items (whole); i++)
    {
      g_autoptr (GMenuModel) items = g_menu_model_get_item_link (whole, i, G_MENU_LINK_SUBMENU);
      g_autoptr (GMenuModel) shown = g_menu_model_get_item_link (
          gtk_application_get_menubar (application), i, G_MENU_LINK_SUBMENU);

      for (int k = g_menu_model_get_n_items (shown); k < g_menu_model_get_n_items (items); k++)
        {
          g_autoptr (GMenuItem) item = g_menu_item_new_from_model (items, k);

          g_menu_append_item (G_MENU (shown), item);
        }
    }
}

static void
ignore_crossings_in_menu (GtkWidget *title)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (title);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) each = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_MOTION (each))
        gtk_event_controller_set_propagation_limit (each, GTK_LIMIT_SAME_NATIVE);
    }
}

void
wz_menus_steady (GtkWidget *window)
{
  for (GtkWidget *bar = gtk_widget_get_first_child (window); bar != NULL;
       bar = gtk_widget_get_next_sibling (bar))
    if (GTK_IS_POPOVER_MENU_BAR (bar))
      for (GtkWidget *title = gtk_widget_get_first_child (bar); title != NULL;
           title = gtk_widget_get_next_sibling (title))
        ignore_crossings_in_menu (title);
}
