#include "game/players/wz-process.h"
#include "base/wz-language.h"
#include "rules/wz-gomocup.h"

#ifdef G_OS_UNIX
#include <signal.h>
#include <unistd.h>
#endif

#define READ_SIZE 4096

/* Below that of input and drawing, so that a flood cannot slow the window. The timer has the same,
 * so that it does not overtake lines which are waiting. */
#define READ_PRIORITY G_PRIORITY_DEFAULT_IDLE

/* A pipe that has any room takes this much without blocking. */
#define WRITE_SIZE 512

/* For the last lines of a process that has exited. */
#define LINGER_MS 300

/* The protocol gives an engine this long after END, in which it may save its files. */
#define END_PATIENCE_MS 1000

/* For the exit that usually follows the end of the output; on a busy machine it comes late. */
#define EXIT_PATIENCE_MS 3000

/* An engine that writes more in a second is not playing. */
#define FLOOD_LINES 60000
#define FLOOD_BYTES (8 << 20)

/* Nor is one that writes this much without ending a line. */
#define FLOOD_LINE_BYTES (1 << 20)

typedef struct
{
  WzProcess *process;
  GInputStream *stream;
  WzLineBuffer lines;
  gsize since_line;
  gboolean closed;
} Reader;

struct _WzProcess
{
  GObject parent;
  GSubprocess *engine;
  GSubprocess *guard;
  GCancellable *reading;
  GSource *linger;
  Reader readers[2]; /* standard output and standard error */
  gboolean exited;

  const WzProcessListener *listener; /* NULL once it has heard the last */
  gpointer user_data;

  gint64 second_began;
  int n_lines;
  gsize n_bytes;
};

static int n_processes;

G_DEFINE_FINAL_TYPE (WzProcess, wz_process, G_TYPE_OBJECT)

static void
kill_all (WzProcess *self)
{
  GSource *linger = g_steal_pointer (&self->linger);

  self->listener = NULL;
  g_cancellable_cancel (self->reading);
  if (self->engine != NULL)
    g_subprocess_force_exit (self->engine);
  if (self->guard != NULL)
    {
      g_output_stream_write (g_subprocess_get_stdin_pipe (self->guard), "\n", 1, NULL, NULL);
      g_output_stream_close (g_subprocess_get_stdin_pipe (self->guard), NULL, NULL);
    }
  if (linger != NULL)
    {
      g_source_destroy (linger);
      g_source_unref (linger);
    }
}

static void
end (WzProcess *self, WzProcessEnd how, int code)
{
  g_autoptr (WzProcess) alive = g_object_ref (self);
  const WzProcessListener *listener = self->listener;

  kill_all (alive);
  if (listener != NULL)
    listener->ended (self->user_data, how, code);
}

static gboolean
end_as_found (gpointer data)
{
  WzProcess *self = data;

  if (!self->exited)
    end (self, WZ_PROCESS_MUTE, 0);
  else if (g_subprocess_get_if_exited (self->engine))
    end (self, WZ_PROCESS_EXITED, g_subprocess_get_exit_status (self->engine));
  else
    end (self, WZ_PROCESS_CRASHED, g_subprocess_get_term_sig (self->engine));
  return G_SOURCE_REMOVE;
}

/* The exit and the end of the output come in either order, and a child can keep a pipe open. */
static void
wind_up (WzProcess *self)
{
  if (g_cancellable_is_cancelled (self->reading))
    return;
  if (self->exited && self->readers[0].closed && self->readers[1].closed)
    end_as_found (self);
  else if (self->linger == NULL)
    {
      const guint patience = self->exited ? LINGER_MS : EXIT_PATIENCE_MS;

      self->linger = g_timeout_source_new (self->listener == NULL ? END_PATIENCE_MS : patience);
      g_source_set_priority (self->linger, READ_PRIORITY);
      g_source_set_callback (self->linger, end_as_found, g_object_ref (self), g_object_unref);
      g_source_attach (self->linger, g_main_context_get_thread_default ());
    }
}

static void
on_exited (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (WzProcess) self = data;

  if (source != G_OBJECT (self->engine))
    return;
  self->exited = TRUE;
  wind_up (self);
}

static void
take_bytes (Reader *reader, const char *bytes, gsize length)
{
  WzProcess *self = reader->process;
  const gint64 now = g_get_monotonic_time ();

  if (now - self->second_began > G_USEC_PER_SEC)
    {
      self->second_began = now;
      self->n_lines = 0;
      self->n_bytes = 0;
    }
  self->n_bytes += length;
  reader->since_line += length;
  for (gsize i = 0; i < length && self->listener != NULL; i++)
    {
      const char *line = wz_line_buffer_add (&reader->lines, bytes[i]);

      if (line == NULL)
        continue;
      reader->since_line = 0;
      self->n_lines++;
      self->listener->line (self->user_data, line, reader != self->readers);
    }
  if (self->n_lines > FLOOD_LINES || self->n_bytes > FLOOD_BYTES ||
      reader->since_line > FLOOD_LINE_BYTES)
    end (self, WZ_PROCESS_FLOODED, 0);
}

static void read_more (Reader *reader);

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  Reader *reader = data;
  g_autoptr (WzProcess) self = reader->process;
  g_autoptr (GBytes) bytes = g_input_stream_read_bytes_finish (reader->stream, result, NULL);

  if (bytes != NULL && g_bytes_get_size (bytes) > 0)
    {
      take_bytes (reader, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      read_more (reader);
      return;
    }
  take_bytes (reader, "\n", 1);
  reader->closed = TRUE;
  if (self->readers[0].closed || self->exited)
    wind_up (self);
}

static void
read_more (Reader *reader)
{
  g_object_ref (reader->process);
  g_input_stream_read_bytes_async (reader->stream, READ_SIZE, READ_PRIORITY,
                                   reader->process->reading, on_read, reader);
}

#ifdef G_OS_UNIX
static void
join_group (gpointer leader)
{
  setpgid (0, GPOINTER_TO_INT (leader));
}

/* The guard leads a process group, which the engine joins. It kills the group, and so also what a
 * wrapper script has started: at once when it is sent a line, and a second after Wuzi has gone. */
static void
post_guard (WzProcess *self, GSubprocessLauncher *for_engine)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE |
                                 G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  const char *pid;

  /* Writing to an engine that has died must be an error, not the end of Wuzi. */
  signal (SIGPIPE, SIG_IGN);
  g_subprocess_launcher_set_child_setup (launcher, join_group, NULL, NULL);
  self->guard = g_subprocess_launcher_spawn (launcher, NULL, "/bin/sh", "-c",
                                             "read -r line || sleep 1; kill -s KILL -- -$$", NULL);
  pid = self->guard != NULL ? g_subprocess_get_identifier (self->guard) : NULL;
  if (pid == NULL)
    return;
  g_subprocess_launcher_set_child_setup (
      for_engine, join_group, GINT_TO_POINTER ((int) g_ascii_strtoll (pid, NULL, 10)), NULL);
  g_subprocess_wait_async (self->guard, NULL, on_exited, g_object_ref (self));
}
#endif

WzProcess *
wz_process_start (const char *const *argv,
                  const char *folder,
                  const WzProcessListener *listener,
                  gpointer user_data,
                  GError **error)
{
  g_autoptr (WzProcess) self = g_object_new (WZ_TYPE_PROCESS, NULL);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                 G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_auto (GStrv) environment = wz_language_original_environment ();

  g_subprocess_launcher_set_environ (launcher, environment);
  if (folder != NULL)
    g_subprocess_launcher_set_cwd (launcher, folder);
#ifdef G_OS_UNIX
  post_guard (self, launcher);
#endif
  self->engine = g_subprocess_launcher_spawnv (launcher, argv, error);
  if (self->engine == NULL)
    {
      kill_all (self);
      return NULL;
    }
  self->listener = listener;
  self->user_data = user_data;
  self->readers[0] =
      (Reader){ .process = self, .stream = g_subprocess_get_stdout_pipe (self->engine) };
  self->readers[1] =
      (Reader){ .process = self, .stream = g_subprocess_get_stderr_pipe (self->engine) };
  read_more (&self->readers[0]);
  read_more (&self->readers[1]);
  g_subprocess_wait_async (self->engine, NULL, on_exited, g_object_ref (self));
  return g_steal_pointer (&self);
}

void
wz_process_write (WzProcess *self, const char *text)
{
  GOutputStream *stream = g_subprocess_get_stdin_pipe (self->engine);

  for (gsize left = strlen (text); left > 0;)
    {
      const gssize written = g_pollable_stream_write (
          stream, text, MIN (left, WRITE_SIZE), !G_IS_POLLABLE_OUTPUT_STREAM (stream), NULL, NULL);

      if (written <= 0)
        return;
      text += written;
      left -= written;
    }
}

void
wz_process_close (WzProcess *self, gboolean at_once)
{
  self->listener = NULL;
  g_output_stream_close (g_subprocess_get_stdin_pipe (self->engine), NULL, NULL);
  if (at_once)
    kill_all (self);
  else
    wind_up (self);
  g_object_unref (self);
}

void
wz_process_wait_for_all (void)
{
  while (g_atomic_int_get (&n_processes) > 0)
    g_main_context_iteration (g_main_context_get_thread_default (), TRUE);
}

static void
wz_process_finalize (GObject *object)
{
  WzProcess *self = WZ_PROCESS (object);

  g_clear_object (&self->engine);
  g_clear_object (&self->guard);
  g_object_unref (self->reading);
  g_atomic_int_add (&n_processes, -1);
  G_OBJECT_CLASS (wz_process_parent_class)->finalize (object);
}

static void
wz_process_class_init (WzProcessClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_process_finalize;
}

static void
wz_process_init (WzProcess *self)
{
  self->reading = g_cancellable_new ();
  g_atomic_int_inc (&n_processes);
}
