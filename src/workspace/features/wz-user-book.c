#include "workspace/features/wz-user-book.h"

#include "game/wz-narrate.h"
#include "study/book/wz-book-transfer.h"
#include "workspace/wz-feature.h"

#define PROGRESS_MS 200
#define PROGRESS_STEPS 1000

/* The data of the task that imports or exports. */
typedef struct
{
  WzBook *book;
  GFile *file;
  gboolean exports;
  WzBookTransfer transfer;
  atomic_int progress;
} Transfer;

struct _WzUserBook
{
  GObject parent_instance;

  WzWorkspace *workspace; /* NULL once it is closed */
  WzBook *book;
  gboolean had_file;
  WzGrowth *growth;
  GTask *task;
  guint progress_timer;
};

G_DEFINE_FINAL_TYPE (WzUserBook, wz_user_book, G_TYPE_OBJECT)

static guint changed_signal;

WzUserBook *
wz_user_book_for (WzWorkspace *workspace)
{
  return wz_workspace_get_state (workspace, WZ_TYPE_USER_BOOK);
}

static void
warn_not_kept (WzWorkspace *workspace, const GError *error)
{
  g_autofree char *text = wz_narrate_join (_ ("Analysis is not being kept"), error->message);

  wz_workspace_add_notice (workspace, wz_notice_new (text));
}

WzBook *
wz_user_book_open (WzWorkspace *workspace)
{
  WzUserBook *self = wz_user_book_for (workspace);
  g_autoptr (GError) error = NULL;

  if (self->book == NULL)
    self->book = wz_book_open (NULL, &error);
  if (error != NULL)
    {
      self->book = wz_book_new_in_memory ();
      warn_not_kept (workspace, error);
    }
  return self->book;
}

gboolean
wz_user_book_exists (WzWorkspace *workspace)
{
  const WzUserBook *self = wz_user_book_for (workspace);

  return self->book != NULL || self->had_file;
}

void
wz_user_book_note_change (WzWorkspace *workspace)
{
  WzBook *book = wz_user_book_open (workspace);
  g_autofree char *mended = wz_book_take_notice (book);
  g_autoptr (GError) error = NULL;

  if (mended != NULL)
    wz_workspace_add_notice (workspace, wz_notice_new (mended));
  if (!wz_book_check (book, &error))
    warn_not_kept (workspace, error);
  g_signal_emit (wz_user_book_for (workspace), changed_signal, 0);
}

static void
on_grown (WzUserBook *self)
{
  if (!wz_growth_is_running (self->growth))
    {
      g_clear_object (&self->growth);
      wz_workspace_report (self->workspace, _ ("Nothing is left to search from there"), NULL);
      wz_workspace_update (self->workspace);
    }
  wz_user_book_note_change (self->workspace);
}

void
wz_user_book_grow (WzWorkspace *workspace, const WzPosition *start)
{
  WzUserBook *self = wz_user_book_for (workspace);

  g_clear_object (&self->growth);
  if (start == NULL)
    return;
  self->growth =
      wz_growth_new (wz_user_book_open (workspace), start, (WzEffort){ WZ_GROW_TIME_MS, 0 });
  g_signal_connect_object (self->growth, "changed", G_CALLBACK (on_grown), self, G_CONNECT_SWAPPED);
}

WzGrowth *
wz_user_book_get_growth (WzWorkspace *workspace)
{
  return wz_user_book_for (workspace)->growth;
}

static void
transfer_free (gpointer data)
{
  Transfer *transfer = data;

  wz_book_unref (transfer->book);
  g_object_unref (transfer->file);
  g_free (transfer);
}

static void
note_progress (double fraction, gpointer data)
{
  atomic_store (&((Transfer *) data)->progress, (int) (fraction * PROGRESS_STEPS));
}

/* It opens the book anew, so that the window can go on reading it. */
static void
run_transfer (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Transfer *work = data;
  GError *error = NULL;
  const char *path = wz_book_get_path (work->book);
  g_autoptr (WzBook) book = path != NULL ? wz_book_open (path, &error) : wz_book_ref (work->book);

  work->transfer.cancellable = cancellable;
  if (book != NULL &&
      (work->exports ? wz_book_export : wz_book_import) (book, work->file, &work->transfer, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
report_transfer (WzWorkspace *workspace, const Transfer *work)
{
  g_autofree char *doubts = wz_book_transfer_describe_doubts (&work->transfer, work->exports);
  g_autofree char *text = g_strdup_printf (work->exports ? _ ("Positions exported: %lld\n")
                                                         : _ ("Positions imported: %lld\n"),
                                           (long long) work->transfer.n_positions);

  wz_workspace_report (workspace, g_strchomp (text), NULL);
  if (doubts != NULL)
    wz_workspace_add_notice (workspace, wz_notice_new (doubts));
}

static void
on_transferred (GObject *source, GAsyncResult *result, gpointer user_data)
{
  WzUserBook *self = WZ_USER_BOOK (source);
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->progress_timer, g_source_remove);
  g_clear_object (&self->task);
  if (self->workspace == NULL)
    return;
  if (g_task_propagate_boolean (G_TASK (result), &error))
    report_transfer (self->workspace, g_task_get_task_data (G_TASK (result)));
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    wz_workspace_add_notice (self->workspace, wz_notice_new (error->message));
  wz_user_book_note_change (self->workspace);
  wz_workspace_update (self->workspace);
}

static gboolean
show_progress (gpointer workspace)
{
  wz_workspace_update (workspace);
  return G_SOURCE_CONTINUE;
}

static void
start_transfer (WzWorkspace *workspace, GFile *file, gboolean exports, gboolean compress)
{
  WzUserBook *self = wz_user_book_for (workspace);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Transfer *work;

  if (self->task != NULL)
    return;
  g_clear_object (&self->growth);
  work = g_new0 (Transfer, 1);
  work->book = wz_book_ref (wz_user_book_open (workspace));
  work->file = g_object_ref (file);
  work->exports = exports;
  work->transfer =
      (WzBookTransfer){ .compress = compress, .progress = note_progress, .user_data = work };
  self->task = g_task_new (self, cancellable, on_transferred, NULL);
  self->progress_timer = g_timeout_add (PROGRESS_MS, show_progress, workspace);
  g_task_set_task_data (self->task, work, transfer_free);
  wz_workspace_update (workspace);
  g_task_run_in_thread (self->task, run_transfer);
}

void
wz_user_book_import (WzWorkspace *workspace, GFile *file)
{
  start_transfer (workspace, file, FALSE, FALSE);
}

void
wz_user_book_export (WzWorkspace *workspace, GFile *file, gboolean compress)
{
  start_transfer (workspace, file, TRUE, compress);
}

gboolean
wz_user_book_is_busy (WzWorkspace *workspace, double *fraction)
{
  const WzUserBook *self = wz_user_book_for (workspace);
  Transfer *work = self->task != NULL ? g_task_get_task_data (self->task) : NULL;

  if (fraction != NULL)
    *fraction = work != NULL ? (double) atomic_load (&work->progress) / PROGRESS_STEPS : 0;
  return work != NULL;
}

static void
wz_user_book_dispose (GObject *object)
{
  WzUserBook *self = WZ_USER_BOOK (object);

  self->workspace = NULL;
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
  g_clear_handle_id (&self->progress_timer, g_source_remove);
  g_clear_object (&self->growth);
  g_clear_pointer (&self->book, wz_book_unref);
  G_OBJECT_CLASS (wz_user_book_parent_class)->dispose (object);
}

static void
wz_user_book_class_init (WzUserBookClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_user_book_dispose;
  changed_signal = g_signal_new ("changed", WZ_TYPE_USER_BOOK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
wz_user_book_init (WzUserBook *self)
{
  g_autofree char *path = wz_book_dup_own_path ();

  self->had_file = g_file_test (path, G_FILE_TEST_EXISTS);
}

static gpointer
attach (WzWorkspace *workspace)
{
  WzUserBook *self = g_object_new (WZ_TYPE_USER_BOOK, NULL);

  self->workspace = workspace;
  return self;
}

static gboolean
is_busy (WzWorkspace *workspace)
{
  return wz_user_book_is_busy (workspace, NULL);
}

static gboolean
is_idle (WzWorkspace *workspace)
{
  return !is_busy (workspace);
}

static void
cancel (WzWorkspace *workspace, GVariant *value)
{
  g_cancellable_cancel (g_task_get_cancellable (wz_user_book_for (workspace)->task));
}

/* The export's parameter is "plain", "lz4" or "book". */
static const WzCommand commands[] = {
  { "import-book", 0, NULL, .can = is_idle },
  { "export-book", 0, NULL, .can = is_idle, .parameter = "s" },
  { "cancel-book-transfer", 0, cancel, .can = is_busy },
  { 0 },
};

const WzWorkspaceFeature wz_user_book_feature = { .commands = commands, .attach = attach };
