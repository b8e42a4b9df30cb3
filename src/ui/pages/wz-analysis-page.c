#include "ui/pages/wz-analysis-page.h"

#include "base/wz-settings.h"
#include "ui/widgets/wz-line-list.h"
#include "workspace/features/wz-live-analysis.h"
#include "workspace/wz-computers.h"

#include <glib/gi18n.h>

struct _WzAnalysisPage
{
  WzPane parent_instance;

  GtkWidget *n_lines;
  GMenu *engines;
};

enum
{
  PROP_SUMMARY = 1
};

G_DEFINE_FINAL_TYPE (WzAnalysisPage, wz_analysis_page, WZ_TYPE_PANE)

static gboolean
is_filled (WzAnalysisPage *self, const char *text)
{
  return text != NULL && *text != '\0';
}

static void
on_pointed (WzAnalysisPage *self, guint index)
{
  wz_live_analysis_preview (wz_live_analysis_for (wz_pane_get_workspace (self)), index);
}

static void
add_engine (GMenu *menu, const char *name, const char *id)
{
  g_autoptr (GString) label = g_string_new (name);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "win.analysis-engine", "s", id);
  g_menu_append_item (menu, item);
}

/* With no engine added there is nothing to choose. */
static void
list_engines (WzAnalysisPage *self)
{
  WzPlayers *players = wz_computers_get ();

  g_menu_remove_all (self->engines);
  if (wz_players_get_n_engines (players) > 0)
    add_engine (self->engines, _ ("Built-in engine"), "");
  for (guint i = 0; i < wz_players_get_n_engines (players); i++)
    {
      const char *name = wz_players_get_engine (players, i)->name;
      g_autofree char *id = wz_player_id_for_engine (name);

      add_engine (self->engines, name, id);
    }
}

static void
attach (WzPane *pane, WzWorkspace *workspace)
{
  WzAnalysisPage *self = WZ_ANALYSIS_PAGE (pane);

  g_settings_bind (wz_settings_get ("analysis"), "lines", self->n_lines, "value",
                   G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (wz_computers_get (), "changed", G_CALLBACK (list_engines), self,
                           G_CONNECT_SWAPPED);
  list_engines (self);
  g_object_notify (G_OBJECT (self), "summary");
}

static void
wz_analysis_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  WzWorkspace *workspace = wz_pane_get_workspace (object);

  g_value_set_object (value, workspace != NULL
                                 ? wz_live_analysis_get_summary (wz_live_analysis_for (workspace))
                                 : NULL);
}

static void
wz_analysis_page_class_init (WzAnalysisPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  WZ_PANE_CLASS (klass)->attach = attach;
  G_OBJECT_CLASS (klass)->get_property = wz_analysis_page_get_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_SUMMARY,
                                   g_param_spec_object ("summary", NULL, NULL,
                                                        WZ_TYPE_ANALYSIS_SUMMARY,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  g_type_ensure (WZ_TYPE_LINE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/pages/wz-analysis-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WzAnalysisPage, n_lines);
  gtk_widget_class_bind_template_child (widget_class, WzAnalysisPage, engines);
  gtk_widget_class_bind_template_callback (widget_class, is_filled);
  gtk_widget_class_bind_template_callback (widget_class, on_pointed);
}

static void
wz_analysis_page_init (WzAnalysisPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
