#include "ui/editor/wz-sharing.h"
#include "base/wz-save.h"
#include "render/picture/wz-picture.h"
#include "ui/editor/wz-editor.h"
#include "ui/wz-dialogs.h"

#include <glib/gi18n.h>

/* A picture or a record on its way to a file or, without one, to the clipboard. */
typedef struct
{
  GWeakRef window;
  GFile *file;
  WzPicture *picture;
  WzPictureFormat picture_format;
  WzRecord *record;
  const WzFormat *format;
  GBytes *bytes;
  GStrv losses; /* NULL until they are known; nothing is written in the run that finds some */
  gboolean done;
} Export;

static void start (Export *export);

static Export *
export_new (WzWindow *window, GFile *file)
{
  Export *export = g_new0 (Export, 1);

  g_weak_ref_init (&export->window, window);
  g_set_object (&export->file, file);
  return export;
}

static void
export_free (Export *export)
{
  g_weak_ref_clear (&export->window);
  g_clear_object (&export->file);
  g_clear_pointer (&export->picture, wz_picture_free);
  g_clear_pointer (&export->bytes, g_bytes_unref);
  wz_record_free (export->record);
  g_strfreev (export->losses);
  g_free (export);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Export, export_free)

static gboolean
run (Export *export, GError **error)
{
  const WzRecord *record = export->record;

  if (export->bytes == NULL)
    export->bytes = record != NULL ? wz_format_write (export->format, &record, 1, error)
                                   : wz_picture_export (export->picture, export->picture_format,
                                                        WZ_PICTURE_DEFAULT_WIDTH, error);
  if (export->bytes == NULL)
    return FALSE;
  if (record != NULL && export->losses == NULL)
    {
      export->losses = wz_format_list_losses (export->format, &record, 1);
      if (*export->losses != NULL)
        return TRUE;
    }
  export->done = TRUE;
  return export->file == NULL || wz_save_bytes (export->file, export->bytes, error);
}

static void
run_in_thread (GTask *task, gpointer object, gpointer export, GCancellable *cancellable)
{
  GError *error = NULL;

  if (run (export, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_agreed (GObject *dialog)
{
  start (g_object_steal_data (dialog, "wz-export"));
}

static void
start_if_agreed (Export *export, GtkWindow *question, const char *agreement)
{
  g_object_set_data_full (G_OBJECT (question), "wz-export", export, (GDestroyNotify) export_free);
  g_signal_connect (question, agreement, G_CALLBACK (on_agreed), NULL);
}

static void
ask_about_losses (WzWindow *window, Export *export)
{
  g_autofree char *list = g_strjoinv (C_ ("list separator", "; "), export->losses);
  g_autofree char *body = g_strdup_printf (
      _ ("The exported file will not hold: %s. The game in this window stays as it is."), list);
  const WzButton buttons[] = { { "cancel", _ ("_Cancel"), WZ_BUTTON_PLAIN },
                               { "export", _ ("_Export"), WZ_BUTTON_SUGGESTED },
                               { 0 } };

  start_if_agreed (
      export, wz_dialog_ask (GTK_WINDOW (window), _ ("Export Part of the Game?"), body, buttons),
      "response::export");
}

static void
copy_picture (WzWindow *window, GBytes *png)
{
  g_autoptr (GdkTexture) texture = gdk_texture_new_from_bytes (png, NULL);

  gdk_clipboard_set_texture (gtk_widget_get_clipboard (GTK_WIDGET (window)), texture);
  wz_window_say (window, _ ("The picture has been copied"));
}

static void
complain (WzWindow *window, const char *cause)
{
  wz_dialog_error (GTK_WINDOW (window), _ ("The Game Could Not Be Exported"), cause);
}

static void
on_finished (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (Export) export = data;
  g_autoptr (WzWindow) window = g_weak_ref_get (&export->window);
  g_autoptr (GError) error = NULL;
  g_autofree char *name = export->file != NULL ? g_file_get_parse_name (export->file) : NULL;
  g_autofree char *text = name != NULL ? g_strdup_printf (_ ("Exported to “%s”"), name) : NULL;

  g_application_release (g_application_get_default ());
  if (window == NULL || gtk_window_get_application (GTK_WINDOW (window)) == NULL)
    return;
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    complain (window, error->message);
  else if (!export->done)
    ask_about_losses (window, g_steal_pointer (&export));
  else if (export->file == NULL)
    copy_picture (window, export->bytes);
  else
    {
      if (export->record != NULL)
        wz_document_note_export (wz_window_get_document (window), export->file, export->format);
      wz_window_say (window, text);
    }
}

static void
start (Export *export)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_finished, export);

  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, export, NULL);
  g_task_run_in_thread (task, run_in_thread);
}

static void
add_extension (Export *export, const char *extension)
{
  g_autoptr (GFile) chosen = export->file;

  export->file = wz_file_add_extension (chosen, extension);
}

static void
start_unless_taken (WzWindow *window, Export *export, GFile *chosen)
{
  if (wz_file_is_taken (export->file, chosen))
    start_if_agreed (export, wz_dialog_ask_replace (GTK_WINDOW (window), export->file),
                     "response::overwrite");
  else
    start (export);
}

/* With the computers' names, as a save has them. */
static WzRecord *
take_snapshot (WzWindow *window)
{
  wz_window_flush (window);
  return wz_match_snapshot (wz_window_get_match (window));
}

/* At the start there is nothing to number, so the whole line is meant. */
static WzPicture *
new_picture (WzWindow *window, gboolean numbered, WzTheme theme)
{
  g_autoptr (WzRecord) record = take_snapshot (window);
  WzGame *game = wz_window_get_game (window);
  const GArray *line = wz_game_get_line (game);
  const WzNode node = wz_game_get_current (game);

  return wz_picture_new (
      record, numbered && node == WZ_ROOT ? g_array_index (line, WzNode, line->len - 1) : node,
      numbered, theme);
}

void
wz_sharing_export_picture (WzWindow *window, GFile *file, gboolean numbered)
{
  g_autofree char *name = g_file_get_basename (file);
  Export *export = export_new (window, file);

  export->picture = new_picture (window, numbered, WZ_THEME_LIGHT);
  if (!wz_picture_format_for_name (name, &export->picture_format))
    {
      add_extension (export, ".png");
      export->picture_format = WZ_PICTURE_PNG;
    }
  start_unless_taken (window, export, file);
}

void
wz_sharing_export_record (WzWindow *window, GFile *file)
{
  WzDocument *document = wz_window_get_document (window);
  GFile *own = wz_document_get_file (document);
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (Export) export = export_new (window, file);

  export->format = wz_format_for_name (name);
  if (export->format == NULL)
    {
      add_extension (export, ".lib");
      export->format = wz_format_by_id ("lib");
    }
  if (!wz_format_can_write (export->format))
    complain (window, _ ("The name must end in .lib, .psq, .pos, .txt or .sgf."));
  else if (own != NULL && g_file_equal (own, export->file) && wz_document_is_one_of_many (document))
    complain (window, _ ("That file holds the other games too. Choose another name."));
  else
    {
      export->record = take_snapshot (window);
      start_unless_taken (window, g_steal_pointer (&export), file);
    }
}

static char *
suggest_name (WzWindow *window, const char *extension)
{
  WzDocument *document = wz_window_get_document (window);
  g_autofree char *name =
      wz_document_get_file (document) != NULL ? wz_document_dup_name (document) : NULL;
  char *dot = name != NULL ? strrchr (name, '.') : NULL;

  if (dot != NULL && dot != name)
    *dot = '\0';
  return g_strconcat (name != NULL ? name : _ ("Game"), extension, NULL);
}

static void
choose_file (WzWindow *window,
             const char *title,
             const char *const *suffixes,
             WzFileFunc callback,
             gpointer data)
{
  g_autofree char *extension = g_strconcat (".", *suffixes, NULL);
  g_autofree char *name = suggest_name (window, extension);
  g_autofree char *all = g_strjoinv (", .", (char **) suffixes);
  g_autofree char *label = g_strconcat (".", all, NULL);
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, label);
  for (; *suffixes != NULL; suffixes++)
    gtk_file_filter_add_suffix (filter, *suffixes);
  wz_dialog_choose_file (GTK_WINDOW (window), title, name, filter, callback, data);
}

static void
on_picture_file (GtkWindow *window, GFile *file, gpointer numbered)
{
  if (file != NULL)
    wz_sharing_export_picture (WZ_WINDOW (window), file, numbered != NULL);
}

static void
on_export_picture (GSimpleAction *action, GVariant *numbered, gpointer window)
{
  choose_file (window, _ ("Export as PNG, SVG or PDF"),
               (const char *[]){ "png", "svg", "pdf", NULL }, on_picture_file,
               g_variant_get_boolean (numbered) ? window : NULL);
}

static void
on_record_file (GtkWindow *window, GFile *file, gpointer data)
{
  if (file != NULL)
    wz_sharing_export_record (WZ_WINDOW (window), file);
}

static void
on_export_record (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  choose_file (window, _ ("Export as .lib, .psq, .pos or .txt"),
               (const char *[]){ "lib", "psq", "pos", "txt", NULL }, on_record_file, NULL);
}

static void
on_copy_picture (GSimpleAction *action, GVariant *numbered, gpointer window)
{
  Export *export = export_new (window, NULL);

  export->picture = new_picture (window, g_variant_get_boolean (numbered), WZ_THEME_LIGHT);
  start (export);
}

static void
draw_page (GtkPrintOperation *print, GtkPrintContext *context, int page, WzPicture *picture)
{
  wz_picture_draw_page (picture, gtk_print_context_get_cairo_context (context),
                        gtk_print_context_get_width (context),
                        gtk_print_context_get_height (context));
}

static void
on_printed (GtkPrintOperation *print, GtkPrintOperationResult result, GtkWindow *window)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (print, &error);
  if (error != NULL)
    wz_dialog_error (window, _ ("The Game Could Not Be Printed"), error->message);
}

GtkPrintOperation *
wz_sharing_new_print (WzWindow *window, gboolean numbered)
{
  g_autofree char *name = suggest_name (window, "");
  GtkPrintOperation *print =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "n-pages", 1, "unit", GTK_UNIT_POINTS, "allow-async",
                    TRUE, "embed-page-setup", TRUE, "job-name", name, NULL);
  WzPicture *picture = new_picture (window, numbered, WZ_THEME_CONTRAST);

  g_object_set_data_full (G_OBJECT (print), "wz-picture", picture,
                          (GDestroyNotify) wz_picture_free);
  g_signal_connect (print, "draw-page", G_CALLBACK (draw_page), picture);
  g_signal_connect_object (print, "done", G_CALLBACK (on_printed), window, 0);
  return print;
}

static void
on_print (GSimpleAction *action, GVariant *numbered, gpointer window)
{
  g_autoptr (GtkPrintOperation) print =
      wz_sharing_new_print (window, g_variant_get_boolean (numbered));

  gtk_print_operation_run (print, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, NULL);
}

void
wz_sharing_attach (WzWindow *window)
{
  static const GActionEntry actions[] = {
    { .name = "export-picture", .activate = on_export_picture, .parameter_type = "b" },
    { .name = "copy-picture", .activate = on_copy_picture, .parameter_type = "b" },
    { .name = "print", .activate = on_print, .parameter_type = "b" },
    { .name = "export-record", .activate = on_export_record },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
}
