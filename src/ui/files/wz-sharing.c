#include "ui/files/wz-sharing.h"
#include "base/wz-save.h"
#include "record/library/wz-library.h"
#include "render/picture/wz-picture.h"
#include "ui/dialogs/wz-dialogs.h"

#include <glib/gi18n.h>

struct _WzSharing
{
  GObject parent_instance;

  GtkWindow *window; /* NULL once it has closed */
  WzWorkspace *workspace;
  gboolean numbered; /* of the picture that a file is being chosen for */
};

G_DEFINE_FINAL_TYPE (WzSharing, wz_sharing, G_TYPE_OBJECT)

/* A picture or a record on its way to a file or, without one, to the clipboard. */
typedef struct
{
  WzSharing *owner;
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
export_new (WzSharing *self, GFile *file)
{
  Export *export = g_rc_box_new0 (Export);

  export->owner = g_object_ref (self);
  g_set_object (&export->file, file);
  return export;
}

static void
export_clear (gpointer data)
{
  Export *export = data;

  g_object_unref (export->owner);
  g_clear_object (&export->file);
  g_clear_pointer (&export->picture, wz_picture_free);
  g_clear_pointer (&export->bytes, g_bytes_unref);
  wz_record_free (export->record);
  g_strfreev (export->losses);
}

static void
export_unref (Export *export)
{
  g_rc_box_release_full (export, export_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Export, export_unref)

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
on_answered (GtkWindow *question, const char *response, Export *export)
{
  if (!g_str_equal (response, "cancel"))
    start (g_rc_box_acquire (export));
}

static void
on_question_gone (gpointer export, GClosure *closure)
{
  export_unref (export);
}

static void
start_if_agreed (Export *export, GtkWindow *question)
{
  g_signal_connect_data (question, "response", G_CALLBACK (on_answered), export, on_question_gone,
                         G_CONNECT_DEFAULT);
}

static void
ask_about_losses (WzSharing *self, Export *export)
{
  g_autofree char *list = g_strjoinv (C_ ("list separator", "; "), export->losses);
  g_autofree char *body = g_strdup_printf (
      _ ("The exported file will not hold: %s. The game in this window stays as it is."), list);
  const WzButton buttons[] = { { "cancel", _ ("_Cancel"), WZ_BUTTON_PLAIN },
                               { "export", _ ("_Export"), WZ_BUTTON_SUGGESTED },
                               { 0 } };

  start_if_agreed (export,
                   wz_dialog_ask (self->window, _ ("Export Part of the Game?"), body, buttons));
}

static void
copy_picture (WzSharing *self, GBytes *png)
{
  g_autoptr (GdkTexture) texture = gdk_texture_new_from_bytes (png, NULL);

  gdk_clipboard_set_texture (gtk_widget_get_clipboard (GTK_WIDGET (self->window)), texture);
  wz_workspace_report (self->workspace, _ ("The picture has been copied"), NULL);
}

static void
complain (WzSharing *self, const char *cause)
{
  wz_dialog_error (self->window, _ ("The Game Could Not Be Exported"), cause);
}

static void
on_finished (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (Export) export = data;
  WzSharing *self = export->owner;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = export->file != NULL ? g_file_get_parse_name (export->file) : NULL;
  g_autofree char *text = name != NULL ? g_strdup_printf (_ ("Exported to “%s”"), name) : NULL;

  g_application_release (g_application_get_default ());
  if (self->window == NULL)
    return;
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    complain (self, error->message);
  else if (!export->done)
    ask_about_losses (self, g_steal_pointer (&export));
  else if (export->file == NULL)
    copy_picture (self, export->bytes);
  else
    {
      if (export->record != NULL)
        wz_document_note_export (wz_workspace_get_document (self->workspace), export->file,
                                 export->format);
      wz_workspace_report (self->workspace, text, NULL);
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
start_unless_taken (WzSharing *self, Export *export, GFile *chosen)
{
  if (wz_file_is_taken (export->file, chosen))
    start_if_agreed (export, wz_dialog_ask_replace (self->window, export->file));
  else
    start (export);
}

/* With the computers' names, as a save has them. */
static WzRecord *
take_snapshot (WzSharing *self)
{
  return wz_match_snapshot (wz_workspace_get_match (self->workspace));
}

/* At the start there is nothing to number, so the whole line is meant. */
static WzPicture *
new_picture (WzSharing *self, gboolean numbered, WzTheme theme)
{
  g_autoptr (WzRecord) record = take_snapshot (self);
  WzGame *game = wz_workspace_get_game (self->workspace);
  const GArray *line = wz_game_get_line (game);
  const WzNode node = wz_game_get_current (game);

  return wz_picture_new (
      record, numbered && node == WZ_ROOT ? g_array_index (line, WzNode, line->len - 1) : node,
      numbered, theme);
}

void
wz_sharing_export_picture (WzSharing *self, GFile *file, gboolean numbered)
{
  g_autofree char *name = g_file_get_basename (file);
  Export *export = export_new (self, file);

  export->picture = new_picture (self, numbered, WZ_THEME_LIGHT);
  if (!wz_picture_format_for_name (name, &export->picture_format))
    {
      add_extension (export, ".png");
      export->picture_format = WZ_PICTURE_PNG;
    }
  start_unless_taken (self, export, file);
}

typedef enum
{
  WHOLE_RECORD,
  FOR_RENLIB,
  ONE_BRANCH
} RecordExport;

static void
export_record (WzSharing *self, GFile *file, RecordExport kind)
{
  const gboolean for_renlib = kind == FOR_RENLIB;
  WzGame *game = wz_workspace_get_game (self->workspace);
  WzDocument *document = wz_workspace_get_document (self->workspace);
  GFile *own = wz_document_get_file (document);
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (Export) export = export_new (self, file);

  export->format = wz_format_for_name (name);
  if (export->format == NULL)
    {
      add_extension (export, for_renlib ? ".sgf" : ".lib");
      export->format = wz_format_by_id (for_renlib ? "sgf" : "lib");
    }
  if (for_renlib && export->format == wz_format_by_id ("sgf"))
    export->format = wz_format_by_id ("sgf-renlib");
  if (!wz_format_can_write (export->format))
    complain (self, _ ("The name must end in .lib, .psq, .pos, .txt or .sgf."));
  else if (own != NULL && g_file_equal (own, export->file) && wz_document_is_one_of_many (document))
    complain (self, _ ("That file holds the other games too. Choose another name."));
  else if (own != NULL && g_file_equal (own, export->file) && kind == ONE_BRANCH)
    complain (self, _ ("That file holds the other branches too. Choose another name."));
  else
    {
      export->record = kind == ONE_BRANCH ? wz_record_extract_branch (wz_game_get_record (game),
                                                                      wz_game_get_current (game))
                                          : take_snapshot (self);
      start_unless_taken (self, g_steal_pointer (&export), file);
    }
}

void
wz_sharing_export_record (WzSharing *self, GFile *file)
{
  export_record (self, file, WHOLE_RECORD);
}

static char *
suggest_name (WzSharing *self, const char *extension)
{
  WzDocument *document = wz_workspace_get_document (self->workspace);
  g_autofree char *name =
      wz_document_get_file (document) != NULL ? wz_document_dup_name (document) : NULL;
  char *dot = name != NULL ? strrchr (name, '.') : NULL;

  if (dot != NULL && dot != name)
    *dot = '\0';
  return g_strconcat (name != NULL ? name : _ ("Game"), extension, NULL);
}

static void
choose_file (WzSharing *self, const char *title, const char *const *suffixes, WzFileFunc callback)
{
  /* The plain name is likely to be the game's own file. */
  g_autofree char *extension =
      g_strconcat (g_str_equal (*suffixes, "sgf") ? "-renlib." : ".", *suffixes, NULL);
  g_autofree char *name = suggest_name (self, extension);
  g_autofree char *all = g_strjoinv (", .", (char **) suffixes);
  g_autofree char *label = g_strconcat (".", all, NULL);
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, label);
  for (; *suffixes != NULL; suffixes++)
    gtk_file_filter_add_suffix (filter, *suffixes);
  wz_dialog_choose_file (self->window, title, name, filter, callback, self);
}

static void
on_picture_file (GtkWindow *window, GFile *file, gpointer self)
{
  if (file != NULL)
    wz_sharing_export_picture (self, file, WZ_SHARING (self)->numbered);
}

static void
on_export_picture (WzSharing *self, GVariant *numbered)
{
  self->numbered = g_variant_get_boolean (numbered);
  choose_file (self, _ ("Export as PNG, SVG or PDF"), (const char *[]){ "png", "svg", "pdf", NULL },
               on_picture_file);
}

static void
on_record_file (GtkWindow *window, GFile *file, gpointer self)
{
  if (file != NULL)
    wz_sharing_export_record (self, file);
}

static void
on_export_record (WzSharing *self)
{
  choose_file (self, _ ("Export as .lib, .psq, .pos or .txt"),
               (const char *[]){ "lib", "psq", "pos", "txt", NULL }, on_record_file);
}

static void
on_renlib_file (GtkWindow *window, GFile *file, gpointer self)
{
  if (file != NULL)
    export_record (self, file, FOR_RENLIB);
}

static void
on_export_for_renlib (WzSharing *self)
{
  choose_file (self, _ ("SGF for RenLib"), (const char *[]){ "sgf", NULL }, on_renlib_file);
}

static void
on_branch_file (GtkWindow *window, GFile *file, gpointer self)
{
  if (file != NULL)
    export_record (self, file, ONE_BRANCH);
}

/* RenLib has only the usual board. */
static void
on_export_branch (WzSharing *self)
{
  const gboolean suits_renlib =
      wz_workspace_get_position (self->workspace)->board.size == WZ_DEFAULT_SIZE;
  g_autofree char *ending =
      g_strconcat ("-", C_ ("file name", "branch"), suits_renlib ? ".lib" : ".sgf", NULL);
  g_autofree char *name = suggest_name (self, ending);

  wz_dialog_choose_file (self->window, _ ("Export This Branch as .lib or .sgf"), name, NULL,
                         on_branch_file, self);
}

static void
on_copy_picture (WzSharing *self, GVariant *numbered)
{
  Export *export = export_new (self, NULL);

  export->picture = new_picture (self, g_variant_get_boolean (numbered), WZ_THEME_LIGHT);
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

static void
free_picture (gpointer picture, GClosure *closure)
{
  wz_picture_free (picture);
}

GtkPrintOperation *
wz_sharing_new_print (WzSharing *self, gboolean numbered)
{
  g_autofree char *name = suggest_name (self, "");
  GtkPrintOperation *print = wz_dialog_new_print (name, 1);
  WzPicture *picture = new_picture (self, numbered, WZ_THEME_CONTRAST);

  g_signal_connect_data (print, "draw-page", G_CALLBACK (draw_page), picture, free_picture,
                         G_CONNECT_DEFAULT);
  g_signal_connect_object (print, "done", G_CALLBACK (on_printed), self->window, 0);
  return print;
}

static void
on_print (WzSharing *self, GVariant *numbered)
{
  g_autoptr (GtkPrintOperation) print =
      wz_sharing_new_print (self, g_variant_get_boolean (numbered));

  wz_dialog_print (self->window, print);
}

static void
wz_sharing_dispose (GObject *object)
{
  WZ_SHARING (object)->window = NULL;
  G_OBJECT_CLASS (wz_sharing_parent_class)->dispose (object);
}

static void
wz_sharing_class_init (WzSharingClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_sharing_dispose;
}

static void
wz_sharing_init (WzSharing *self)
{
}

WzSharing *
wz_sharing_new (GtkWindow *window, WzWorkspace *workspace)
{
  WzSharing *self = g_object_new (WZ_TYPE_SHARING, NULL);

  self->window = window;
  self->workspace = workspace;
  g_signal_connect_object (workspace, "request::export-picture", G_CALLBACK (on_export_picture),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "request::copy-picture", G_CALLBACK (on_copy_picture), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "request::print", G_CALLBACK (on_print), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "request::export-record", G_CALLBACK (on_export_record), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "request::export-for-renlib",
                           G_CALLBACK (on_export_for_renlib), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "request::export-branch", G_CALLBACK (on_export_branch), self,
                           G_CONNECT_SWAPPED);
  return self;
}
