#include "ui/dialogs/wz-engine-row.h"
#include "ui/dialogs/wz-dialogs.h"
#include "ui/dialogs/wz-engine-dialog.h"
#include "ui/widgets/wz-widgets.h"
#include "workspace/wz-computers.h"

#include <glib/gi18n.h>

/* Its title is the engine's name. */
struct _WzEngineRow
{
  AdwActionRow parent_instance;

  GtkWidget *edit;
  GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE (WzEngineRow, wz_engine_row, ADW_TYPE_ACTION_ROW)

static void
on_edit (AdwPreferencesRow *self)
{
  const WzEngineEntry *entry =
      wz_players_find_engine (wz_computers_get (), adw_preferences_row_get_title (self));

  wz_dialog_present (wz_engine_dialog_new (entry),
                     GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
}

/* The row goes with the engine. */
static void
on_remove (AdwPreferencesRow *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  g_autofree char *name = g_strdup (adw_preferences_row_get_title (self));
  g_autoptr (GError) error = NULL;

  if (!wz_computers_change_engine (name, NULL, &error))
    wz_dialog_error (window, _ ("Could Not Remove the Engine"), error->message);
}

static void
wz_engine_row_class_init (WzEngineRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/dialogs/wz-engine-row.ui");
  gtk_widget_class_bind_template_child (widget_class, WzEngineRow, edit);
  gtk_widget_class_bind_template_child (widget_class, WzEngineRow, remove);
  gtk_widget_class_bind_template_callback (widget_class, on_edit);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
wz_engine_row_init (WzEngineRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
describe_button (GtkWidget *button, const char *format, const char *name)
{
  g_autofree char *text = g_strdup_printf (format, name);

  gtk_widget_set_tooltip_text (button, text);
  wz_widget_set_accessible_label (button, text);
}

GtkWidget *
wz_engine_row_new (const WzEngineEntry *entry)
{
  WzEngineRow *self = g_object_new (WZ_TYPE_ENGINE_ROW, NULL);
  g_autofree char *path = g_filename_display_name (entry->path);
  g_autofree char *command = g_strjoin (" ", path, entry->arguments, NULL);

  g_object_set (self, "title", entry->name, "subtitle", g_strchomp (command), NULL);
  /* Translators: %s is an engine's name */
  describe_button (self->edit, _ ("Edit %s"), entry->name);
  describe_button (self->remove, _ ("Remove %s"), entry->name);
  return GTK_WIDGET (self);
}
