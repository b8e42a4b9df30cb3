#include "ui/dialogs/wz-engines-page.h"
#include "base/wz-settings.h"
#include "ui/dialogs/wz-dialogs.h"
#include "ui/dialogs/wz-engine-row.h"
#include "workspace/wz-computers.h"

#include <glib/gi18n.h>

struct _WzEnginesPage
{
  AdwBin parent_instance;

  GtkListBox *list;
  GtkSpinButton *seconds;
  GtkSpinButton *threads;
  GtkSwitch *use_clock;
  GtkSwitch *ponder;
  GtkStringList *names; /* owned by the list */
};

G_DEFINE_FINAL_TYPE (WzEnginesPage, wz_engines_page, ADW_TYPE_BIN)

static void
on_program_chosen (GtkWindow *parent, GFile *file, gpointer data)
{
  WzPlayers *players = wz_computers_get ();
  g_autofree char *path = NULL;
  g_autofree char *name = NULL;
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    return;
  path = g_file_is_native (file) ? g_file_get_path (file) : g_file_get_uri (file);
  name = wz_players_suggest_name (players, path);
  if (!wz_players_set_engine (players, NULL, &(WzEngineEntry){ name, path, "", { 0 } }, &error))
    wz_dialog_error (parent, _ ("Could Not Add the Engine"), error->message);
}

static void
on_add (GtkWidget *self)
{
  wz_dialog_choose_file (GTK_WINDOW (gtk_widget_get_root (self)), _ ("Choose an Engine"), NULL,
                         NULL, on_program_chosen, NULL);
}

static GtkWidget *
create_row (gpointer name, gpointer data)
{
  return wz_engine_row_new (
      wz_players_find_engine (wz_computers_get (), gtk_string_object_get_string (name)));
}

static void
list_engines (WzEnginesPage *self)
{
  WzPlayers *players = wz_computers_get ();
  const guint n_engines = wz_players_get_n_engines (players);
  g_autofree const char **names = g_new0 (const char *, n_engines + 1);

  for (guint i = 0; i < n_engines; i++)
    names[i] = wz_players_get_engine (players, i)->name;
  gtk_string_list_splice (self->names, 0, g_list_model_get_n_items (G_LIST_MODEL (self->names)),
                          names);
  gtk_widget_set_visible (GTK_WIDGET (self->list), n_engines > 0);
}

static void
wz_engines_page_class_init (WzEnginesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/dialogs/wz-engines-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WzEnginesPage, list);
  gtk_widget_class_bind_template_child (widget_class, WzEnginesPage, seconds);
  gtk_widget_class_bind_template_child (widget_class, WzEnginesPage, threads);
  gtk_widget_class_bind_template_child (widget_class, WzEnginesPage, use_clock);
  gtk_widget_class_bind_template_child (widget_class, WzEnginesPage, ponder);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
}

static void
wz_engines_page_init (WzEnginesPage *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  GSettings *settings = wz_settings_get ("opponent");

  gtk_widget_init_template (GTK_WIDGET (self));
  g_settings_bind (settings, "thinking-time", self->seconds, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "threads", self->threads, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "use-clock", self->use_clock, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "ponder", self->ponder, "active", G_SETTINGS_BIND_DEFAULT);
  self->names = names;
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (names), create_row, NULL, NULL);
  list_engines (self);
  g_signal_connect_object (wz_computers_get (), "changed", G_CALLBACK (list_engines), self,
                           G_CONNECT_SWAPPED);
}

WzEnginesPage *
wz_engines_page_new (void)
{
  return g_object_new (WZ_TYPE_ENGINES_PAGE, NULL);
}
