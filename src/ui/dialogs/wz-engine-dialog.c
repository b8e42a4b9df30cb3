#include "ui/dialogs/wz-engine-dialog.h"
#include "ui/widgets/wz-widgets.h"
#include "workspace/wz-computers.h"

struct _WzEngineDialog
{
  GtkWindow parent_instance;

  GtkWidget *problem;
  GtkEditable *name;
  GtkEditable *program;
  GtkEditable *arguments;
  GtkSpinButton *threads;
  GtkSpinButton *hash;
  char *old_name;
};

G_DEFINE_FINAL_TYPE (WzEngineDialog, wz_engine_dialog, GTK_TYPE_WINDOW)

/* A number that is still being typed counts too. */
static int
number_in (GtkSpinButton *button)
{
  gtk_spin_button_update (button);
  return gtk_spin_button_get_value_as_int (button);
}

static void
on_save (WzEngineDialog *self)
{
  g_autofree char *name = g_strstrip (wz_engine_text_decode (gtk_editable_get_text (self->name)));
  const WzEngineEntry entry = { name,
                                gtk_editable_get_text (self->program),
                                gtk_editable_get_text (self->arguments),
                                { number_in (self->threads), number_in (self->hash) } };
  g_autoptr (GError) error = NULL;

  if (wz_computers_change_engine (self->old_name, &entry, &error))
    gtk_window_close (GTK_WINDOW (self));
  else
    wz_label_show (self->problem, error->message);
}

static void
wz_engine_dialog_finalize (GObject *object)
{
  g_free (WZ_ENGINE_DIALOG (object)->old_name);
  G_OBJECT_CLASS (wz_engine_dialog_parent_class)->finalize (object);
}

static void
wz_engine_dialog_class_init (WzEngineDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wz_engine_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/dialogs/wz-engine-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, WzEngineDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, WzEngineDialog, name);
  gtk_widget_class_bind_template_child (widget_class, WzEngineDialog, program);
  gtk_widget_class_bind_template_child (widget_class, WzEngineDialog, arguments);
  gtk_widget_class_bind_template_child (widget_class, WzEngineDialog, threads);
  gtk_widget_class_bind_template_child (widget_class, WzEngineDialog, hash);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
wz_engine_dialog_init (WzEngineDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->threads, 0, WZ_EXTERNAL_MAX_THREADS);
  gtk_spin_button_set_range (self->hash, 0, WZ_EXTERNAL_MAX_HASH_MB);
}

GtkWindow *
wz_engine_dialog_new (const WzEngineEntry *entry)
{
  WzEngineDialog *self = g_object_new (WZ_TYPE_ENGINE_DIALOG, NULL);
  g_autofree char *path = g_filename_display_name (entry->path);

  self->old_name = g_strdup (entry->name);
  gtk_editable_set_text (self->name, entry->name);
  gtk_editable_set_text (self->program, path);
  gtk_editable_set_text (self->arguments, entry->arguments);
  gtk_spin_button_set_value (self->threads, entry->resources.n_threads);
  gtk_spin_button_set_value (self->hash, entry->resources.hash_mb);
  return GTK_WINDOW (self);
}
