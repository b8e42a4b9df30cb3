#include "ui/files/wz-worksheet-dialog.h"

#include "ui/dialogs/wz-dialogs.h"
#include "workspace/wz-worksheet-job.h"

#include <glib/gi18n.h>

struct _WzWorksheetDialog
{
  GtkWindow parent_instance;

  WzWorkspace *workspace;
  WzCollection *games;
  GFile *file; /* NULL for a printer */
  WzWorksheetJob *job;

  GtkWidget *form;
  GtkEditable *heading;
  GtkWidget *first_row;
  GtkWidget *last_row;
  GtkAdjustment *first;
  GtkAdjustment *last;
  GtkAdjustment *per_page;
  GtkSwitch *answers;
  GtkLabel *summary;
  GtkWidget *progress;
  GtkWidget *buttons;
};

G_DEFINE_FINAL_TYPE (WzWorksheetDialog, wz_worksheet_dialog, GTK_TYPE_WINDOW)

static guint
number_in (GtkAdjustment *adjustment)
{
  return (guint) gtk_adjustment_get_value (adjustment);
}

static void
update (WzWorksheetDialog *self)
{
  const guint count =
      MAX (number_in (self->last), number_in (self->first)) - number_in (self->first) + 1;
  const guint n_pages = wz_worksheet_count_pages_for (count, number_in (self->per_page),
                                                      gtk_switch_get_active (self->answers));
  g_autofree char *diagrams =
      g_strdup_printf (ngettext ("%u diagram", "%u diagrams", count), count);
  g_autofree char *pages = g_strdup_printf (ngettext ("%u page", "%u pages", n_pages), n_pages);
  g_autofree char *text = g_strjoin (" · ", diagrams, pages, NULL);

  gtk_adjustment_set_lower (self->last, number_in (self->first));
  gtk_adjustment_set_value (self->last, number_in (self->last));
  gtk_label_set_text (self->summary, text);
}

static void
set_busy (WzWorksheetDialog *self, gboolean busy)
{
  gtk_widget_set_sensitive (self->form, !busy);
  gtk_widget_set_sensitive (self->buttons, !busy);
  gtk_widget_set_visible (self->progress, busy);
}

static void
fail (WzWorksheetDialog *self, const GError *error)
{
  set_busy (self, FALSE);
  wz_dialog_error (GTK_WINDOW (self), _ ("The Worksheet Could Not Be Made"), error->message);
}

static void
finish (WzWorksheetDialog *self)
{
  g_autofree char *text = wz_worksheet_job_describe (self->job);

  if (text != NULL)
    wz_workspace_report (self->workspace, text, NULL);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
draw_page (WzWorksheetDialog *self, GtkPrintContext *context, int page)
{
  /* The page's margins are the least that the printer allows. */
  const double margin = 18;
  cairo_t *cr = gtk_print_context_get_cairo_context (context);

  cairo_translate (cr, margin, margin);
  wz_worksheet_draw_page (wz_worksheet_job_get_sheet (self->job), page, cr,
                          gtk_print_context_get_width (context) - 2 * margin,
                          gtk_print_context_get_height (context) - 2 * margin);
}

static void
on_printed (WzWorksheetDialog *self, GtkPrintOperationResult result, GtkPrintOperation *print)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (print, &error);
  if (error != NULL)
    fail (self, error);
  else if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    finish (self);
  else
    set_busy (self, FALSE);
}

static void
print_sheet (WzWorksheetDialog *self)
{
  const WzWorksheet *sheet = wz_worksheet_job_get_sheet (self->job);
  g_autoptr (GtkPrintOperation) print =
      wz_dialog_new_print (sheet->title, (int) wz_worksheet_count_pages (sheet));

  g_signal_connect_object (print, "draw-page", G_CALLBACK (draw_page), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (print, "done", G_CALLBACK (on_printed), self, G_CONNECT_SWAPPED);
  wz_dialog_print (GTK_WINDOW (self), print);
}

static void
on_done (WzWorksheetDialog *self, const GError *error)
{
  gtk_widget_hide (self->progress);
  if (error != NULL)
    fail (self, error);
  else if (self->file != NULL)
    finish (self);
  else
    print_sheet (self);
}

static void
start (WzWorksheetDialog *self)
{
  g_autoptr (GError) error = NULL;
  WzWorksheet *sheet =
      wz_worksheet_new (self->games->games, number_in (self->first), number_in (self->last),
                        gtk_editable_get_text (self->heading), &error);

  if (sheet == NULL)
    {
      fail (self, error);
      return;
    }
  sheet->per_page = number_in (self->per_page);
  sheet->answers = gtk_switch_get_active (self->answers);
  set_busy (self, TRUE);
  g_clear_object (&self->job);
  self->job = wz_worksheet_job_new (sheet, self->file);
  g_object_bind_property (self->job, "progress", self->progress, "fraction", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (self->job, "done", G_CALLBACK (on_done), self, G_CONNECT_SWAPPED);
}

static void
on_print (WzWorksheetDialog *self)
{
  g_clear_object (&self->file);
  start (self);
}

static void
on_file (GtkWindow *window, GFile *chosen, gpointer data)
{
  WzWorksheetDialog *self = WZ_WORKSHEET_DIALOG (window);
  g_autofree char *name = chosen != NULL ? g_file_get_basename (chosen) : NULL;
  const char *extension = name != NULL ? strrchr (name, '.') : NULL;

  if (chosen == NULL)
    return;
  g_clear_object (&self->file);
  self->file = extension != NULL && g_ascii_strcasecmp (extension, ".pdf") == 0
                   ? g_object_ref (chosen)
                   : wz_file_add_extension (chosen, ".pdf");
  if (wz_file_is_taken (self->file, chosen))
    g_signal_connect_object (wz_dialog_ask_replace (window, self->file), "response::overwrite",
                             G_CALLBACK (start), self, G_CONNECT_SWAPPED);
  else
    start (self);
}

static void
on_save (WzWorksheetDialog *self)
{
  const char *heading = gtk_editable_get_text (self->heading);
  g_autofree char *name = g_strconcat (*heading != '\0' ? heading : _ ("Worksheet"), ".pdf", NULL);

  wz_dialog_choose_file (GTK_WINDOW (self), _ ("Save the Worksheet"), g_strdelimit (name, "/", '-'),
                         NULL, on_file, NULL);
}

/* Closing the dialog stops the work. */
static void
wz_worksheet_dialog_unrealize (GtkWidget *widget)
{
  if (WZ_WORKSHEET_DIALOG (widget)->job != NULL)
    g_object_run_dispose (G_OBJECT (WZ_WORKSHEET_DIALOG (widget)->job));
  GTK_WIDGET_CLASS (wz_worksheet_dialog_parent_class)->unrealize (widget);
}

static void
wz_worksheet_dialog_finalize (GObject *object)
{
  WzWorksheetDialog *self = WZ_WORKSHEET_DIALOG (object);

  g_clear_object (&self->job);
  g_clear_object (&self->file);
  g_object_unref (self->workspace);
  wz_collection_unref (self->games);
  G_OBJECT_CLASS (wz_worksheet_dialog_parent_class)->finalize (object);
}

static void
wz_worksheet_dialog_class_init (WzWorksheetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wz_worksheet_dialog_finalize;
  widget_class->unrealize = wz_worksheet_dialog_unrealize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/files/wz-worksheet-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, WzWorksheetDialog, form);
  gtk_widget_class_bind_template_child (widget_class, WzWorksheetDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, WzWorksheetDialog, first_row);
  gtk_widget_class_bind_template_child (widget_class, WzWorksheetDialog, last_row);
  gtk_widget_class_bind_template_child (widget_class, WzWorksheetDialog, first);
  gtk_widget_class_bind_template_child (widget_class, WzWorksheetDialog, last);
  gtk_widget_class_bind_template_child (widget_class, WzWorksheetDialog, per_page);
  gtk_widget_class_bind_template_child (widget_class, WzWorksheetDialog, answers);
  gtk_widget_class_bind_template_child (widget_class, WzWorksheetDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, WzWorksheetDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, WzWorksheetDialog, buttons);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
wz_worksheet_dialog_init (WzWorksheetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
wz_worksheet_dialog_new (WzWorkspace *workspace)
{
  WzWorksheetDialog *self = g_object_new (WZ_TYPE_WORKSHEET_DIALOG, NULL);
  guint n_games;

  self->workspace = g_object_ref (workspace);
  self->games = wz_worksheet_gather_games (wz_workspace_get_document (workspace));
  n_games = self->games->games->len;
  gtk_editable_set_text (self->heading,
                         wz_worksheet_suggest_title (wz_collection_game (self->games, 0)));
  gtk_adjustment_set_upper (self->first, n_games);
  gtk_adjustment_set_upper (self->last, n_games);
  gtk_adjustment_set_value (self->last, MIN (n_games, WZ_WORKSHEET_MAX_EXERCISES));
  gtk_widget_set_visible (self->first_row, n_games > 1);
  gtk_widget_set_visible (self->last_row, n_games > 1);
  update (self);
  return GTK_WINDOW (self);
}
