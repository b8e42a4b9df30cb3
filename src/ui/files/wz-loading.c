#include "ui/files/wz-loading.h"
#include "ui/dialogs/wz-dialogs.h"
#include "ui/files/wz-recent.h"

#include <glib/gi18n.h>

#define PROGRESS_DELAY_MS 500
#define RECOVERY_DELAY_MS 200
#define PROGRESS_INTERVAL_MS 100
#define PROGRESS_UNITS 1000

/* One file or autosaved game being read. It outlives the window if it must. */
typedef struct
{
  WzLoading *owner; /* NULL once abandoned */
  GFile *file;      /* NULL for an autosaved game */
  GCancellable *cancellable;
  int progress; /* atomic */
  guint timeout;
  GtkWindow *dialog;
  GtkWidget *bar;
} Reading;

struct _WzLoading
{
  GObject parent_instance;

  GtkWindow *window;
  WzWorkspace *workspace; /* NULL once the window has closed */
  WzSource *damaged;      /* what could be read, while the person is asked about it */
  GFile *guessed;         /* the last file whose encoding was a guess */
  WzAutosave *autosave;   /* that takes a recovered game */
  Reading *reading;
};

G_DEFINE_FINAL_TYPE (WzLoading, wz_loading, G_TYPE_OBJECT)

static void start_reading (WzLoading *self, GFile *file, const char *encoding);

static void
stop_reading (WzLoading *self)
{
  Reading *reading = g_steal_pointer (&self->reading);
  GtkWindow *dialog = reading != NULL ? reading->dialog : NULL;

  if (reading == NULL)
    return;
  reading->owner = NULL;
  g_clear_handle_id (&reading->timeout, g_source_remove);
  g_clear_weak_pointer (&reading->dialog);
  if (dialog != NULL)
    gtk_window_destroy (dialog);
  g_cancellable_cancel (reading->cancellable);
}

static void
on_reopen_as (WzLoading *self, GVariant *encoding)
{
  if (self->guessed != NULL)
    start_reading (self, self->guessed, g_variant_get_string (encoding, NULL));
}

static void
offer_encodings (WzLoading *self, const WzSource *source)
{
  WzNotice *notice = wz_notice_new_about_game (_ ("Guessed encoding"));

  notice->details = g_strdup (
      _ ("The text’s encoding is a guess. If names or comments look wrong, pick another."));
  notice->choices = g_strdupv ((GStrv) wz_formats_list_encodings ());
  notice->choice_command = "reopen-as";
  for (guint i = 0; notice->choices[i] != NULL; i++)
    if (g_ascii_strcasecmp (notice->choices[i], source->collection->encoding) == 0)
      notice->chosen = i;
  g_set_object (&self->guessed, source->file);
  wz_workspace_add_notice (self->workspace, notice);
}

typedef struct
{
  WzLoading *owner;
  WzSource *source;
} Arrival;

static void
arrival_free (gpointer data, GClosure *closure)
{
  wz_source_free (((Arrival *) data)->source);
  g_free (data);
}

static void
adopt (WzWorkspace *workspace, gpointer data)
{
  const Arrival *arrival = data;
  WzSource *source = arrival->source;
  const WzCollection *collection = source->collection;

  wz_document_open (wz_workspace_get_document (workspace), source);
  if (source->file != NULL)
    wz_recent_add (source->file);
  if (source->file != NULL && (collection->encoding_guessed || source->encoding_picked) &&
      collection->encoding != NULL)
    offer_encodings (arrival->owner, source);
  for (guint i = 0; i < collection->notes->len; i++)
    wz_workspace_add_notice (workspace,
                             wz_notice_new_about_game (g_ptr_array_index (collection->notes, i)));
}

static void
confirm (WzLoading *self, WzSource *source)
{
  const Arrival arrival = { self, source };

  wz_workspace_confirm_discard (self->workspace, adopt, g_memdup2 (&arrival, sizeof arrival),
                                arrival_free);
}

static void
on_take_part (GObject *dialog, const char *response, WzLoading *self)
{
  if (self->damaged != NULL)
    confirm (self, g_steal_pointer (&self->damaged));
}

void
wz_loading_show (WzLoading *self, WzSource *source)
{
  const GError *damage = source->collection->damage;
  g_autofree char *body = NULL;
  GtkWindow *dialog;

  if (damage == NULL)
    {
      confirm (self, source);
      return;
    }
  body =
      g_strconcat (damage->message, "\n\n",
                   _ ("The part that could be read can be opened as a new, unsaved game."), NULL);
  dialog =
      wz_dialog_ask (self->window, _ ("The Record Is Damaged"), body,
                     (const WzButton[]){ { "cancel", _ ("_Cancel"), WZ_BUTTON_PLAIN },
                                         { "open", _ ("_Open That Part"), WZ_BUTTON_SUGGESTED },
                                         { 0 } });
  g_clear_pointer (&self->damaged, wz_source_free);
  self->damaged = source;
  g_signal_connect_object (dialog, "response::open", G_CALLBACK (on_take_part), self, 0);
}

/* Frees @reading. Returns its owner, unless it was abandoned. */
static WzLoading *
finish_reading (Reading *reading)
{
  WzLoading *self = reading->owner;

  if (self != NULL)
    stop_reading (self);
  g_object_unref (reading->cancellable);
  g_free (reading);
  return self;
}

static void
on_read (GObject *object, GAsyncResult *result, gpointer reading)
{
  g_autoptr (GFile) file = ((Reading *) reading)->file;
  g_autoptr (GError) error = NULL;
  g_autoptr (WzSource) source = wz_source_read_finish (result, &error);
  WzLoading *self = finish_reading (reading);

  if (self == NULL)
    return;
  if (source != NULL)
    {
      wz_loading_show (self, g_steal_pointer (&source));
      return;
    }
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    wz_recent_remove (file);
  wz_dialog_error (self->window, _ ("The File Could Not Be Opened"), error->message);
}

static void
note_progress (double fraction, gpointer data)
{
  g_atomic_int_set (&((Reading *) data)->progress, (int) (fraction * PROGRESS_UNITS));
}

static gboolean
update_progress (gpointer data)
{
  Reading *reading = data;

  if (reading->file == NULL)
    gtk_progress_bar_pulse (GTK_PROGRESS_BAR (reading->bar));
  else
    gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (reading->bar),
                                   (double) g_atomic_int_get (&reading->progress) / PROGRESS_UNITS);
  return G_SOURCE_CONTINUE;
}

static void
show_progress (gpointer data)
{
  Reading *reading = data;
  g_autofree char *name = reading->file != NULL
                              ? g_file_get_parse_name (reading->file)
                              : g_strdup (_ ("Your last game is being brought back"));

  reading->bar = gtk_progress_bar_new ();
  g_set_weak_pointer (
      &reading->dialog,
      wz_dialog_ask (reading->owner->window, _ ("Opening…"), name,
                     (const WzButton[]){ { "cancel", _ ("_Cancel"), WZ_BUTTON_PLAIN }, { 0 } }));
  wz_dialog_set_child (reading->dialog, reading->bar);
  g_signal_connect_object (reading->dialog, "response", G_CALLBACK (stop_reading), reading->owner,
                           G_CONNECT_SWAPPED);
  reading->timeout = g_timeout_add (PROGRESS_INTERVAL_MS, update_progress, reading);
}

static Reading *
begin_reading (WzLoading *self, guint delay)
{
  Reading *reading = g_new (Reading, 1);

  stop_reading (self);
  *reading = (Reading){ .owner = self,
                        .cancellable = g_cancellable_new (),
                        .timeout = g_timeout_add_once (delay, show_progress, reading) };
  return self->reading = reading;
}

static void
start_reading (WzLoading *self, GFile *file, const char *encoding)
{
  Reading *reading = begin_reading (self, PROGRESS_DELAY_MS);

  reading->file = g_object_ref (file);
  wz_source_read_async (file,
                        &(WzReadOptions){ .encoding = encoding,
                                          .cancellable = reading->cancellable,
                                          .progress = note_progress,
                                          .user_data = reading },
                        on_read, reading);
}

typedef struct
{
  WzAutosave *autosave;
  WzRecovery *recovery;
} Return;

static void
return_free (gpointer data, GClosure *closure)
{
  wz_recovery_free (((Return *) data)->recovery);
  g_free (data);
}

static void
adopt_recovered (WzWorkspace *workspace, gpointer data)
{
  const Return *back = data;
  g_autoptr (GError) error = NULL;

  if (wz_autosave_adopt (back->autosave, back->recovery, &error))
    wz_workspace_say (workspace, _ ("Your last game has been brought back"));
  else
    wz_workspace_add_notice (workspace, wz_notice_new (error->message));
}

static void
on_recovered (GObject *object, GAsyncResult *result, gpointer reading)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WzRecovery) recovery = wz_recovery_read_finish (result, &error);
  WzLoading *self = finish_reading (reading);

  if (self != NULL && recovery == NULL)
    wz_workspace_add_notice (self->workspace, wz_notice_new (error->message));
  else if (self != NULL)
    {
      const Return back = { self->autosave, g_steal_pointer (&recovery) };

      wz_workspace_confirm_discard (self->workspace, adopt_recovered,
                                    g_memdup2 (&back, sizeof back), return_free);
    }
}

void
wz_loading_recover (WzLoading *self, WzSlot *slot, WzAutosave *autosave)
{
  g_set_object (&self->autosave, autosave);
  wz_recovery_read_async (slot, on_recovered, begin_reading (self, RECOVERY_DELAY_MS));
}

gboolean
wz_loading_is_busy (WzLoading *self)
{
  return self->reading != NULL;
}

void
wz_loading_open (WzLoading *self, GFile *file)
{
  start_reading (self, file, NULL);
}

static void
on_chosen (GtkWindow *window, GFile *file, gpointer self)
{
  if (file != NULL)
    wz_loading_open (self, file);
}

GtkFileFilter *
wz_loading_new_filter (void)
{
  g_auto (GStrv) extensions = wz_formats_list_extensions ();
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Game records"));
  for (guint i = 0; extensions[i] != NULL; i++)
    gtk_file_filter_add_suffix (filter, extensions[i]);
  return filter;
}

static void
on_open (WzLoading *self)
{
  wz_dialog_choose_file (self->window, _ ("Open"), NULL, wz_loading_new_filter (), on_chosen, self);
}

static void
on_open_uri (WzLoading *self, GVariant *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  wz_loading_open (self, file);
}

/* The first file opens here, and any others in windows of their own. */
static gboolean
on_drop (WzLoading *self, const GValue *value)
{
  const GSList *files = g_value_get_boxed (value);

  if (files == NULL)
    return FALSE;
  wz_loading_open (self, files->data);
  while ((files = files->next) != NULL)
    g_application_open (g_application_get_default (), (GFile *[]){ files->data }, 1, "");
  return TRUE;
}

static void
wz_loading_dispose (GObject *object)
{
  WzLoading *self = WZ_LOADING (object);

  stop_reading (self);
  g_clear_pointer (&self->damaged, wz_source_free);
  g_clear_object (&self->guessed);
  g_clear_object (&self->autosave);
  self->workspace = NULL;
  G_OBJECT_CLASS (wz_loading_parent_class)->dispose (object);
}

static void
wz_loading_class_init (WzLoadingClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_loading_dispose;
}

static void
wz_loading_init (WzLoading *self)
{
}

WzWorkspace *
wz_loading_get_workspace (WzLoading *self)
{
  return self->workspace;
}

WzLoading *
wz_loading_new (GtkWindow *window, WzWorkspace *workspace)
{
  WzLoading *self = g_object_new (WZ_TYPE_LOADING, NULL);
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  self->window = window;
  self->workspace = workspace;
  g_signal_connect_object (workspace, "request::open", G_CALLBACK (on_open), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "request::open-uri", G_CALLBACK (on_open_uri), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "request::reopen-as", G_CALLBACK (on_reopen_as), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (drop, "drop", G_CALLBACK (on_drop), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (drop));
  return self;
}
