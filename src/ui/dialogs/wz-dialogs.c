#include "ui/dialogs/wz-dialogs.h"
#include "base/wz-settings.h"
#include "ui/widgets/wz-widgets.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define CHOOSER_LINGER_MS 5000

typedef struct
{
  GtkWindow *parent;
  GtkFileChooserNative *native;
  WzFileFunc callback;
  gpointer user_data;
} Chooser;

/* Those that are open, one at most for a window. */
static GSList *choosers;

static void
leave_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

/* An answer can close the parent while the dialog is still referenced, and GTK 4.8 would then
 * keep a pointer to a freed window. */
static void
tie_to_parent (GtkWindow *dialog)
{
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  g_signal_connect_after (dialog, "unrealize", G_CALLBACK (leave_parent), NULL);
}

/* A small window may stand for a small screen. */
static void
fit_parent (GtkWindow *dialog, GtkWidget *parent)
{
  int width;
  int height;

  gtk_window_get_default_size (dialog, &width, &height);
  if (parent != NULL && gtk_widget_get_width (parent) > 0)
    gtk_window_set_default_size (dialog, MIN (width, gtk_widget_get_width (parent)),
                                 MIN (height, gtk_widget_get_height (parent)));
}

void
wz_dialog_present (GtkWindow *dialog, GtkWindow *parent)
{
  wz_widget_add_shortcut (GTK_WIDGET (dialog), GTK_PHASE_BUBBLE, "Escape",
                          gtk_named_action_new ("window.close"));
  fit_parent (dialog, GTK_WIDGET (parent));
  gtk_window_set_transient_for (dialog, parent);
  tie_to_parent (dialog);
  gtk_window_set_modal (dialog, TRUE);
  gtk_window_present (dialog);
}

GtkWindow *
wz_dialog_new_to_read (const char *title, GtkBox **column)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/wuzi/Wuzi/dialogs/wz-reading-window.ui");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  *column = GTK_BOX (gtk_builder_get_object (builder, "column"));
  gtk_window_set_title (window, title);
  return window;
}

GtkWindow *
wz_dialog_ask (GtkWindow *parent, const char *heading, const char *body, const WzButton *buttons)
{
  static const AdwResponseAppearance looks[] = { ADW_RESPONSE_DEFAULT, ADW_RESPONSE_SUGGESTED,
                                                 ADW_RESPONSE_DESTRUCTIVE };
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));
  const char *by_default = buttons[0].response;

  for (const WzButton *button = buttons; button->response != NULL; button++)
    {
      adw_message_dialog_add_response (dialog, button->response, button->label);
      adw_message_dialog_set_response_appearance (dialog, button->response, looks[button->look]);
      if (button->look == WZ_BUTTON_SUGGESTED)
        by_default = button->response;
    }
  adw_message_dialog_set_default_response (dialog, by_default);
  adw_message_dialog_set_close_response (dialog, buttons[0].response);
  gtk_window_set_title (GTK_WINDOW (dialog), heading);
  tie_to_parent (GTK_WINDOW (dialog));
  gtk_window_present (GTK_WINDOW (dialog));
  return GTK_WINDOW (dialog);
}

void
wz_dialog_set_child (GtkWindow *question, GtkWidget *child)
{
  adw_message_dialog_set_extra_child (ADW_MESSAGE_DIALOG (question), child);
}

void
wz_dialog_error (GtkWindow *parent, const char *heading, const char *body)
{
  wz_dialog_ask (parent, heading, body,
                 (const WzButton[]){ { "ok", _ ("_OK"), WZ_BUTTON_PLAIN }, { 0 } });
}

GtkWindow *
wz_dialog_ask_replace (GtkWindow *parent, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);
  g_autofree char *body = g_strdup_printf (_ ("“%s” already exists."), name);

  return wz_dialog_ask (parent, _ ("Replace the File?"), body,
                        (const WzButton[]){ { "cancel", _ ("_Cancel"), WZ_BUTTON_PLAIN },
                                            { "overwrite", _ ("_Replace"), WZ_BUTTON_DESTRUCTIVE },
                                            { 0 } });
}

/* GTK's file dialog fails if it is destroyed while it still reads a folder, so it is only hidden at
 * first. */
static void
chooser_free (Chooser *chooser)
{
  GtkNativeDialog *native = GTK_NATIVE_DIALOG (chooser->native);

  choosers = g_slist_remove (choosers, chooser);
  g_signal_handlers_disconnect_by_data (chooser->parent, chooser);
  g_signal_handlers_disconnect_by_data (native, chooser);
  gtk_native_dialog_hide (native);
  gtk_native_dialog_set_transient_for (native, NULL);
  g_timeout_add_once (CHOOSER_LINGER_MS, g_object_unref, native);
  g_free (chooser);
}

static gboolean
has_chooser (const GtkWindow *parent)
{
  for (const GSList *each = choosers; each != NULL; each = each->next)
    if (((const Chooser *) each->data)->parent == parent)
      return TRUE;
  return FALSE;
}

/* NULL if there is none, or if it is gone. */
static GFile *
dup_last_folder (void)
{
  g_autofree char *uri = g_settings_get_string (wz_settings_get (NULL), "last-folder");
  g_autoptr (GFile) folder = g_file_new_for_uri (uri);

  return g_file_is_native (folder) && g_file_query_exists (folder, NULL) ? g_steal_pointer (&folder)
                                                                         : NULL;
}

static void
on_chosen (GtkFileChooser *native, int response, Chooser *open)
{
  const Chooser chooser = *open;
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (native) : NULL;

  chooser_free (open);
  chooser.callback (chooser.parent, file, chooser.user_data);
}

static GtkFileChooser *
begin_chooser (GtkWindow *parent,
               const char *title,
               GtkFileChooserAction action,
               WzFileFunc callback,
               gpointer user_data)
{
  g_autoptr (GFile) folder = dup_last_folder ();
  Chooser chooser = { .parent = parent, .callback = callback, .user_data = user_data };

  if (has_chooser (parent))
    {
      callback (parent, NULL, user_data);
      return NULL;
    }
  chooser.native = gtk_file_chooser_native_new (
      title, parent, action, action == GTK_FILE_CHOOSER_ACTION_SAVE ? _ ("_Save") : _ ("_Open"),
      _ ("_Cancel"));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser.native), TRUE);
  if (folder != NULL)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser.native), folder, NULL);
  choosers = g_slist_prepend (choosers, g_memdup2 (&chooser, sizeof chooser));
  g_signal_connect (chooser.native, "response", G_CALLBACK (on_chosen), choosers->data);
  g_signal_connect_swapped (parent, "unrealize", G_CALLBACK (chooser_free), choosers->data);
  return GTK_FILE_CHOOSER (chooser.native);
}

void
wz_dialog_choose_file (GtkWindow *parent,
                       const char *title,
                       const char *save_name,
                       GtkFileFilter *filter,
                       WzFileFunc callback,
                       gpointer user_data)
{
  GtkFileChooser *chooser = begin_chooser (parent, title,
                                           save_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE
                                                             : GTK_FILE_CHOOSER_ACTION_OPEN,
                                           callback, user_data);
  g_autoptr (GtkFileFilter) own_filter = filter;
  g_autoptr (GtkFileFilter) everything = gtk_file_filter_new ();

  if (chooser == NULL)
    return;
  if (own_filter != NULL)
    {
      gtk_file_filter_set_name (everything, _ ("All files"));
      gtk_file_filter_add_pattern (everything, "*");
      gtk_file_chooser_add_filter (chooser, own_filter);
      gtk_file_chooser_add_filter (chooser, everything);
    }
  if (save_name != NULL)
    gtk_file_chooser_set_current_name (chooser, save_name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
wz_dialog_choose_folder (GtkWindow *parent,
                         const char *title,
                         WzFileFunc callback,
                         gpointer user_data)
{
  GtkFileChooser *chooser =
      begin_chooser (parent, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, callback, user_data);

  if (chooser != NULL)
    gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

GtkPrintOperation *
wz_dialog_new_print (const char *job_name, int n_pages)
{
  return g_object_new (GTK_TYPE_PRINT_OPERATION, "n-pages", n_pages, "unit", GTK_UNIT_POINTS,
                       "allow-async", TRUE, "embed-page-setup", TRUE, "job-name", job_name, NULL);
}

static void
release_parent (gpointer parent, GObject *print)
{
  g_object_unref (parent);
}

void
wz_dialog_print (GtkWindow *parent, GtkPrintOperation *print)
{
  /* GTK uses the parent until the last page is drawn, but holds no reference to it. */
  g_object_weak_ref (G_OBJECT (print), release_parent, g_object_ref (parent));
  gtk_print_operation_run (print, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}

GFile *
wz_file_add_extension (GFile *file, const char *extension)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *longer = g_strconcat (uri, extension, NULL);

  return g_file_new_for_uri (longer);
}

gboolean
wz_file_is_taken (GFile *file, GFile *chosen)
{
  return !g_file_equal (file, chosen) && g_file_query_exists (file, NULL);
}
