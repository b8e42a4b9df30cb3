#include "ui/files/wz-saving.h"
#include "ui/dialogs/wz-dialogs.h"
#include "ui/files/wz-recent.h"
#include "workspace/features/wz-keeping.h"

#include <glib/gi18n.h>

struct _WzSaving
{
  GObject parent_instance;

  GtkWindow *window; /* NULL once it has closed */
  WzWorkspace *workspace;
  GClosure *waiting; /* for the game to be saved or discarded */
  GtkWindow *question;
  GFile *target;
  gboolean writing;
  gboolean again; /* asked to save while writing */
};

G_DEFINE_FINAL_TYPE (WzSaving, wz_saving, G_TYPE_OBJECT)

static void save (WzSaving *self);
static void save_as (WzSaving *self);
static void write_to (WzSaving *self, GFile *file, gboolean overwrite);

static void
end_waiting (WzSaving *self, gboolean run)
{
  g_autoptr (GClosure) waiting = g_steal_pointer (&self->waiting);

  /* This may close the window, and free self. */
  if (run && waiting != NULL)
    wz_workspace_go_ahead (self->workspace, waiting);
}

static void
on_response (WzSaving *self, const char *response)
{
  g_clear_weak_pointer (&self->question);
  if (g_str_equal (response, "save"))
    save (self);
  else if (g_str_equal (response, "save-as"))
    save_as (self);
  else if (g_str_equal (response, "overwrite"))
    write_to (self, self->target, TRUE);
  else
    end_waiting (self, g_str_equal (response, "discard"));
}

static void
drop_question (WzSaving *self)
{
  GtkWindow *question = self->question;

  if (question == NULL)
    return;
  g_clear_weak_pointer (&self->question);
  g_signal_handlers_disconnect_by_data (question, self);
  gtk_window_destroy (question);
}

/* Nobody should lose on time while choosing a name. */
static void
pause_clock (WzSaving *self)
{
  WzMatch *match = wz_workspace_get_match (self->workspace);

  if (wz_match_is_on_the_clock (match) && wz_match_can_edit (match) &&
      wz_game_get_line (wz_match_get_game (match))->len > 1)
    wz_match_set_paused (match, TRUE);
}

static void
await (WzSaving *self, GtkWindow *question)
{
  drop_question (self);
  pause_clock (self);
  g_set_weak_pointer (&self->question, question);
  g_signal_connect_object (question, "response", G_CALLBACK (on_response), self, G_CONNECT_SWAPPED);
}

static void
ask (WzSaving *self, const char *heading, const char *body, const WzButton *buttons)
{
  await (self, wz_dialog_ask (self->window, heading, body, buttons));
}

static void
go_on (WzSaving *self)
{
  WzDocument *document = wz_workspace_get_document (self->workspace);
  const gboolean has_file = wz_document_get_file (document) != NULL;
  g_autofree char *name = wz_document_dup_name (document);
  g_autofree char *body = has_file
                              ? g_strdup_printf (_ ("“%s” has changes that are not saved."), name)
                              : g_strdup (_ ("This game has not been saved."));

  if (self->waiting == NULL || self->writing)
    return;
  if (wz_keeper_secure (wz_workspace_get_keeper (self->workspace)))
    end_waiting (self, TRUE);
  else
    ask (self, has_file ? _ ("Save Changes?") : _ ("Save This Game?"), body,
         (const WzButton[]){ { "cancel", _ ("_Cancel"), WZ_BUTTON_PLAIN },
                             { "discard", _ ("_Discard"), WZ_BUTTON_DESTRUCTIVE },
                             { "save", _ ("_Save"), WZ_BUTTON_SUGGESTED },
                             { 0 } });
}

/* A second request takes the place of one that still waits. */
static gboolean
on_confirm_discard (WzSaving *self, GClosure *closure)
{
  drop_question (self);
  end_waiting (self, FALSE);
  self->waiting = g_closure_ref (closure);
  go_on (self);
  return TRUE;
}

static void
report_failure (WzSaving *self, const GError *error)
{
  const WzButton cancel = { "cancel", _ ("_Cancel"), WZ_BUTTON_PLAIN };
  const WzButton elsewhere = { "save-as", _ ("Save _As…"), WZ_BUTTON_SUGGESTED };

  if (g_error_matches (error, WZ_DOCUMENT_ERROR, WZ_DOCUMENT_ERROR_WOULD_DROP))
    ask (self, _ ("Save as SGF to Keep Everything?"), error->message,
         (const WzButton[]){
             cancel, { "save-as", _ ("_Save as SGF…"), WZ_BUTTON_SUGGESTED }, { 0 } });
  else if (g_error_matches (error, WZ_DOCUMENT_ERROR, WZ_DOCUMENT_ERROR_CHANGED))
    ask (self, _ ("The File Has Changed"), error->message,
         (const WzButton[]){
             cancel, { "overwrite", _ ("_Replace"), WZ_BUTTON_DESTRUCTIVE }, elsewhere, { 0 } });
  else
    ask (self, _ ("The Game Was Not Saved"), error->message,
         (const WzButton[]){ cancel, elsewhere, { 0 } });
}

static void
on_written (GObject *document, GAsyncResult *result, gpointer data)
{
  g_autoptr (WzSaving) self = data;
  g_autoptr (GError) error = NULL;
  const gboolean saved = wz_document_save_finish (WZ_DOCUMENT (document), result, &error);
  const gboolean again = self->again;

  self->writing = self->again = FALSE;
  if (self->window == NULL)
    return;
  if (!saved)
    {
      report_failure (self, error);
      return;
    }
  wz_recent_add (self->target);
  wz_workspace_report (self->workspace, _ ("The game has been saved"), NULL);
  if (again)
    save (self);
  else
    go_on (self);
}

static void
write_to (WzSaving *self, GFile *file, gboolean overwrite)
{
  if (self->writing)
    return;
  self->writing = TRUE;
  g_set_object (&self->target, file);
  wz_document_save_async (wz_workspace_get_document (self->workspace), file, overwrite, on_written,
                          g_object_ref (self));
}

/* Gives a name without a known extension ".sgf", and one that has it twice, only one. */
static GFile *
complete_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *uri = g_file_get_uri (file);

  if (wz_format_for_name (name) == NULL)
    return wz_file_add_extension (file, ".sgf");
  if (g_str_has_suffix (uri, ".sgf.sgf"))
    uri[strlen (uri) - strlen (".sgf")] = '\0';
  return g_file_new_for_uri (uri);
}

static void
on_chosen (GtkWindow *window, GFile *chosen, gpointer data)
{
  WzSaving *self = data;
  g_autoptr (GFile) file = chosen != NULL ? complete_name (chosen) : NULL;

  if (file == NULL)
    end_waiting (self, FALSE);
  else if (!wz_file_is_taken (file, chosen))
    write_to (self, file, TRUE);
  else
    {
      g_set_object (&self->target, file);
      await (self, wz_dialog_ask_replace (window, file));
    }
}

static char *
suggest_name (WzSaving *self)
{
  WzDocument *document = wz_workspace_get_document (self->workspace);
  g_autofree char *name = wz_document_dup_name (document);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  char *dot = name != NULL ? strrchr (name, '.') : NULL;

  if (wz_document_get_file (document) == NULL)
    return g_date_time_format (now, "%F %H.%M.sgf");
  if (dot != NULL)
    *dot = '\0';
  if (wz_document_get_collection (document) != NULL)
    return g_strdup_printf ("%s-%u.sgf", name, wz_document_get_index (document) + 1);
  return g_strconcat (name, ".sgf", NULL);
}

static void
save_as (WzSaving *self)
{
  g_autofree char *name = suggest_name (self);

  pause_clock (self);
  wz_dialog_choose_file (self->window, _ ("Save As"), name, NULL, on_chosen, self);
}

static void
save (WzSaving *self)
{
  GFile *file = wz_document_get_file (wz_workspace_get_document (self->workspace));

  if (self->writing)
    self->again = TRUE;
  else if (file != NULL)
    write_to (self, file, FALSE);
  else
    save_as (self);
}

static void
wz_saving_dispose (GObject *object)
{
  WzSaving *self = WZ_SAVING (object);

  drop_question (self);
  end_waiting (self, FALSE);
  g_clear_object (&self->target);
  self->window = NULL;
  G_OBJECT_CLASS (wz_saving_parent_class)->dispose (object);
}

static void
wz_saving_class_init (WzSavingClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_saving_dispose;
}

static void
wz_saving_init (WzSaving *self)
{
}

WzSaving *
wz_saving_new (GtkWindow *window, WzWorkspace *workspace)
{
  WzSaving *self = g_object_new (WZ_TYPE_SAVING, NULL);

  self->window = window;
  self->workspace = workspace;
  g_signal_connect_object (workspace, "request::save", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "request::save-as", G_CALLBACK (save_as), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "confirm-discard", G_CALLBACK (on_confirm_discard), self,
                           G_CONNECT_SWAPPED);
  return self;
}
