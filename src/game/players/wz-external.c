#include "game/players/wz-external.h"
#include "game/players/wz-dialogue.h"
#include "game/players/wz-process.h"

#include <errno.h>
#include <glib/gi18n.h>

#define START_PATIENCE_MS 30000
#define OVERRUN_PATIENCE_MS 10000

/* Under a node limit alone, nothing says how long is too long. */
#define UNTIMED_TURN_MS 60000

/* An unsettled engine is sent ABOUT this often, until this long after its move. */
#define PROBE_MS 20
#define SETTLE_MS 1000

/* An engine that does not heed YXSTOP in this time is started again. */
#define STOP_PATIENCE_MS 400

/* A silent engine that wrote this many other lines is reported as flooding. */
#define CHATTER_LINES 5000
#define QUOTE_LENGTH 200

struct _WzExternal
{
  GObject parent;
  char *name;
  GStrv argv;
  char *folder;
  WzLimits limits;
  guint start_patience;
  guint overrun_patience;
  guint settle_time;
  WzEngineLog *log;
  WzComputer *opener;

  WzProcess *process;
  WzDialogue dialogue;
  GSource *timer;
  gint64 spoke_at; /* when it was last told something that it must answer */
  gint64 answered_at;
  gint64 start_ms;   /* how long its process took to say OK; -1 before that */
  gboolean stopping; /* it has been sent YXSTOP */
  gboolean stale;    /* the move that it thinks about is no longer wanted */
  guint n_chatter;
  char *last_words;

  GTask *task; /* the open question */
  GSource *cancel_watch;
  WzTurn turn;
  gint64 asked_at;
  gboolean hurried;
  gboolean starting; /* it came before the process had said OK, and no clock runs until then */
};

static void player_init (WzPlayerInterface *iface);
static gboolean advance (gpointer data);

G_DEFINE_FINAL_TYPE_WITH_CODE (WzExternal,
                               wz_external,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (WZ_TYPE_PLAYER, player_init))
G_DEFINE_QUARK (wz_external_error_quark, wz_external_error)

static gint64
ms_since (gint64 time)
{
  return (g_get_monotonic_time () - time) / G_TIME_SPAN_MILLISECOND;
}

static void
drop_source (GSource *source)
{
  g_source_destroy (source);
  g_source_unref (source);
}

static void
watch (WzExternal *self, GSource **slot, GSource *source, GSourceFunc function)
{
  g_clear_pointer (slot, drop_source);
  *slot = source;
  g_source_set_callback (source, function, self, NULL);
  g_source_attach (source, g_main_context_get_thread_default ());
}

/* At the priority of the reading, so that an answer which is waiting gets its turn first. */
static void
set_timer (WzExternal *self, gint64 delay, GSourceFunc function)
{
  GSource *source = g_timeout_source_new ((guint) MIN (delay, G_MAXINT32));

  g_source_set_priority (source, G_PRIORITY_DEFAULT_IDLE);
  watch (self, &self->timer, source, function);
}

static void
note (WzExternal *self, WzLogKind kind, const char *text)
{
  if (self->log != NULL)
    wz_engine_log_add (self->log, self->name, kind, text);
}

static void
send_commands (WzExternal *self, const char *commands)
{
  g_auto (GStrv) lines = g_strsplit (commands, "\n", -1);

  wz_process_write (self->process, commands);
  for (char **line = lines; **line != '\0'; line++)
    note (self, WZ_LOG_SENT, *line);
}

static void
end_process (WzExternal *self, gboolean at_once)
{
  if (self->process != NULL && !at_once)
    send_commands (self, "END\n");
  if (self->process != NULL)
    wz_process_close (g_steal_pointer (&self->process), at_once);
  g_clear_pointer (&self->timer, drop_source);
  self->dialogue = (WzDialogue){ 0 };
  self->stopping = self->stale = FALSE;
}

/* Takes @error, or answers with the engine's move. The callback may ask again or drop @self. */
static void
answer (WzExternal *self, GError *error)
{
  g_autoptr (GTask) task = g_steal_pointer (&self->task);
  const WzAction action = wz_action_move (self->dialogue.report.line.move);

  g_clear_pointer (&self->cancel_watch, drop_source);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, g_memdup2 (&action, sizeof action), g_free);
}

static char *
quote (const char *line)
{
  g_autofree char *text = wz_engine_text_decode (line);

  return g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), QUOTE_LENGTH));
}

/* A failure that concerns no open question is only logged. */
G_GNUC_PRINTF (3, 4)
static void
fail (WzExternal *self, WzExternalError code, const char *format, ...)
{
  const gboolean stale = self->stale;
  g_autoptr (GError) error = NULL;
  va_list arguments;

  va_start (arguments, format);
  error = g_error_new_valist (WZ_EXTERNAL_ERROR, code, format, arguments);
  va_end (arguments);
  note (self, WZ_LOG_NOTE, error->message);
  if (self->last_words != NULL &&
      (code == WZ_EXTERNAL_ERROR_ENDED || code == WZ_EXTERNAL_ERROR_HUNG))
    {
      g_autofree char *what = g_steal_pointer (&error->message);
      g_autofree char *words = quote (self->last_words);

      /* Translators: a sentence on how an engine failed, and the last line that it wrote */
      error->message = g_strdup_printf (_ ("%s. It last wrote: %s"), what, words);
    }
  end_process (self, TRUE);
  if (stale)
    advance (self);
  else if (self->task != NULL)
    answer (self, g_steal_pointer (&error));
}

static void
on_ended (gpointer data, WzProcessEnd end, int code)
{
  WzExternal *self = data;

  if (end == WZ_PROCESS_FLOODED)
    fail (self, WZ_EXTERNAL_ERROR_FLOOD, _ ("%s flooded its output and was stopped"), self->name);
  else if (end == WZ_PROCESS_CRASHED)
    fail (self, WZ_EXTERNAL_ERROR_ENDED, _ ("%s crashed (signal %d)"), self->name, code);
  else if (end == WZ_PROCESS_EXITED)
    fail (self, WZ_EXTERNAL_ERROR_ENDED, _ ("%s quit unexpectedly (exit status %d)"), self->name,
          code);
  else
    fail (self, WZ_EXTERNAL_ERROR_ENDED, _ ("%s closed its output and was stopped"), self->name);
}

static gboolean
on_silence (gpointer data)
{
  WzExternal *self = data;

  if (self->n_chatter >= CHATTER_LINES)
    on_ended (self, WZ_PROCESS_FLOODED, 0);
  else if (self->dialogue.state == WZ_DIALOGUE_STARTING)
    fail (self, WZ_EXTERNAL_ERROR_HUNG,
          _ ("%s did not answer START; it may not be a Gomocup engine"), self->name);
  else
    fail (self, WZ_EXTERNAL_ERROR_HUNG, _ ("%s did not move in time and was stopped"), self->name);
  return G_SOURCE_REMOVE;
}

static void
on_ok (WzExternal *self)
{
  const gboolean awaited = self->starting && self->task != NULL;

  self->starting = FALSE;
  if (self->start_ms < 0)
    self->start_ms = ms_since (self->spoke_at);
  if (awaited)
    self->asked_at = g_get_monotonic_time ();
  advance (self);
  if (awaited)
    g_signal_emit_by_name (self, "started");
}

static void
on_move (WzExternal *self, const char *line)
{
  const gboolean stale = self->stale;
  g_autofree char *words = quote (line);

  self->answered_at = g_get_monotonic_time ();
  self->dialogue.report.time_us = self->answered_at - self->spoke_at;
  self->stopping = self->stale = FALSE;
  if (stale)
    advance (self);
  /* Translators: an engine's name and its answer, such as 20,3 */
  else if (self->dialogue.report.line.move == WZ_NO_POINT)
    fail (self, WZ_EXTERNAL_ERROR_OUTSIDE, _ ("%s tried to play %s, which is outside the board"),
          self->name, words);
  else
    answer (self, NULL);
}

static void
on_line (gpointer data, const char *line, gboolean standard_error)
{
  WzExternal *self = data;
  const WzHeard heard =
      standard_error ? WZ_HEARD_NOTHING : wz_dialogue_hear (&self->dialogue, line);
  g_autofree char *words = heard == WZ_HEARD_ERROR ? quote (line) : NULL;

  note (self, standard_error ? WZ_LOG_NOTE : WZ_LOG_RECEIVED, line);
  if (heard == WZ_HEARD_NOTHING)
    {
      g_free (self->last_words);
      self->last_words = g_strdup (line);
      self->n_chatter++;
      return;
    }
  g_clear_pointer (&self->timer, drop_source);
  if (heard == WZ_HEARD_OK)
    on_ok (self);
  else if (heard == WZ_HEARD_MOVE)
    on_move (self, line);
  /* Translators: an engine's name and its own words, which begin with ERROR */
  else
    fail (self, WZ_EXTERNAL_ERROR_REFUSED, _ ("%s answered: %s"), self->name, words);
}

char *
wz_external_find_program (const char *program, GError **error)
{
  const gboolean exists = g_file_test (program, G_FILE_TEST_EXISTS);
  g_autofree char *path =
      exists ? g_canonicalize_filename (program, NULL) : g_find_program_in_path (program);
  g_autofree char *name = g_filename_display_name (program);

  if (path != NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR) &&
      g_file_test (path, G_FILE_TEST_IS_EXECUTABLE))
    return g_canonicalize_filename (path, NULL);
  g_set_error (
      error, WZ_EXTERNAL_ERROR, WZ_EXTERNAL_ERROR_START,
      exists ? _ ("“%s” is not a program that can be run") : _ ("There is no program “%s”"), name);
  return NULL;
}

static gboolean
start_process (WzExternal *self)
{
  static const WzProcessListener listener = { on_line, on_ended };
  g_autoptr (GError) error = NULL;
  g_autofree char *program = wz_external_find_program (self->argv[0], &error);

  self->start_ms = -1;
  if (program != NULL)
    self->process =
        wz_process_start ((const char *const *) self->argv, self->folder, &listener, self, &error);
  if (error == NULL)
    return TRUE;
  /* Translators: an engine's name and the reason */
  fail (self, WZ_EXTERNAL_ERROR_START, _ ("Could not start %s: %s"), self->name, error->message);
  return FALSE;
}

static void
speak (WzExternal *self)
{
  g_autoptr (GString) commands = g_string_new (NULL);
  WzLimits limits = self->limits;
  WzTurn turn = self->turn;

  /* The clock has been running while the engine settled, stopped or began a new game. */
  turn.time_left = MAX (turn.time_left - ms_since (self->asked_at), 0);
  limits.time_ms = self->hurried ? 0 : wz_limits_time_for (&limits, &turn);
  wz_dialogue_ask (&self->dialogue, &turn, &limits, commands);
  g_clear_pointer (&self->last_words, g_free);
  self->n_chatter = 0;
  self->spoke_at = g_get_monotonic_time ();
  send_commands (self, commands->str);
  if (self->dialogue.state == WZ_DIALOGUE_STARTING)
    set_timer (self, self->start_patience, on_silence);
  else
    set_timer (self,
               (limits.time_ms != WZ_NO_TIME_LIMIT ? limits.time_ms : UNTIMED_TURN_MS) +
                   self->overrun_patience,
               on_silence);
}

/* Takes the next step towards answering the open question, unless the engine owes an answer. */
static gboolean
advance (gpointer data)
{
  WzExternal *self = data;

  if (self->task == NULL || self->dialogue.state != WZ_DIALOGUE_IDLE)
    return G_SOURCE_REMOVE;
  if (self->dialogue.unsettled && ms_since (self->answered_at) < self->settle_time)
    {
      send_commands (self, "ABOUT\n");
      set_timer (self, PROBE_MS, advance);
    }
  else if (self->process != NULL || start_process (self))
    speak (self);
  return G_SOURCE_REMOVE;
}

static gboolean
on_stop_ignored (gpointer data)
{
  end_process (data, TRUE);
  return advance (data);
}

static void
stop_thinking (WzExternal *self)
{
  g_autoptr (GString) commands = g_string_new (NULL);

  if (self->dialogue.state != WZ_DIALOGUE_THINKING || self->stopping)
    return;
  self->stopping = TRUE;
  wz_dialogue_stop (&self->dialogue, commands);
  send_commands (self, commands->str);
  set_timer (self, STOP_PATIENCE_MS + self->start_ms, on_stop_ignored);
}

static void
withdraw (WzExternal *self)
{
  if (self->task == NULL)
    return;
  self->stale = self->dialogue.state == WZ_DIALOGUE_THINKING;
  stop_thinking (self);
  answer (self, g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CANCELLED, g_strerror (ECANCELED)));
}

static gboolean
on_cancelled (GCancellable *cancellable, gpointer data)
{
  withdraw (data);
  return G_SOURCE_REMOVE;
}

static void
on_opener_answer (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  WzAction action;

  if (wz_player_ask_finish (WZ_PLAYER (source), result, &action, &error))
    g_task_return_pointer (task, g_memdup2 (&action, sizeof action), g_free);
  else
    g_task_return_error (task, error);
}

static void
ask (WzPlayer *player,
     const WzTurn *turn,
     GCancellable *cancellable,
     GAsyncReadyCallback callback,
     gpointer user_data)
{
  WzExternal *self = WZ_EXTERNAL (player);
  GTask *task = g_task_new (self, cancellable, callback, user_data);
  const WzStep *step = wz_position_step (&turn->position);

  withdraw (self);
  self->starting = FALSE;
  /* The protocol can express only a stone that may go anywhere and that no swap follows. */
  if (step->kind != WZ_STEP_PLAY && (step->kind != WZ_STEP_PLACE || step->within > 0 ||
                                     step->outside > 0 || step[1].kind != WZ_STEP_PLAY))
    {
      wz_player_ask (WZ_PLAYER (self->opener), turn, cancellable, on_opener_answer, task);
      return;
    }
  self->task = task;
  self->turn = *turn;
  self->asked_at = g_get_monotonic_time ();
  self->hurried = FALSE;
  if (cancellable != NULL)
    watch (self, &self->cancel_watch, g_cancellable_source_new (cancellable),
           G_SOURCE_FUNC (on_cancelled));
  advance (self);
  self->starting = self->process != NULL && self->start_ms < 0;
}

static gboolean
is_starting (WzPlayer *player)
{
  return WZ_EXTERNAL (player)->starting;
}

static void
hurry (WzPlayer *player)
{
  WzExternal *self = WZ_EXTERNAL (player);

  wz_player_hurry (WZ_PLAYER (self->opener));
  self->hurried = TRUE;
  stop_thinking (self);
}

static gboolean
accepts_draw (WzPlayer *player, const WzPosition *position, WzStone own)
{
  return wz_level_accepts_draw (position, own);
}

static const char *
get_name (WzPlayer *player)
{
  return WZ_EXTERNAL (player)->name;
}

static void
player_init (WzPlayerInterface *iface)
{
  *iface = (WzPlayerInterface){ iface->parent_iface, ask, hurry, accepts_draw, get_name,
                                is_starting,         NULL };
}

static void
wz_external_finalize (GObject *object)
{
  WzExternal *self = WZ_EXTERNAL (object);

  end_process (self, FALSE);
  g_free (self->name);
  g_strfreev (self->argv);
  g_free (self->folder);
  g_free (self->last_words);
  g_clear_object (&self->log);
  g_object_unref (self->opener);
  G_OBJECT_CLASS (wz_external_parent_class)->finalize (object);
}

static void
wz_external_class_init (WzExternalClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_external_finalize;
}

static void
wz_external_init (WzExternal *self)
{
  self->limits = WZ_DEFAULT_LIMITS;
  self->settle_time = SETTLE_MS;
  self->opener = wz_computer_new (WZ_MAX_LEVEL, g_random_int ());
  wz_external_set_patience (self, START_PATIENCE_MS, OVERRUN_PATIENCE_MS);
}

WzExternal *
wz_external_new (const char *name, const char *const *argv, const char *folder, WzEngineLog *log)
{
  WzExternal *self = g_object_new (WZ_TYPE_EXTERNAL, NULL);

  self->name = g_strdup (name);
  g_set_object (&self->log, log);
  wz_external_set_command (self, argv, folder);
  return self;
}

void
wz_external_set_command (WzExternal *self, const char *const *argv, const char *folder)
{
  if (self->task == NULL && self->argv != NULL &&
      !g_strv_equal (argv, (const char *const *) self->argv))
    end_process (self, FALSE);
  g_strfreev (self->argv);
  g_free (self->folder);
  self->argv = g_strdupv ((GStrv) argv);
  self->folder = g_strdup (folder);
}

void
wz_external_set_limits (WzExternal *self, WzLimits limits)
{
  self->limits = limits;
  wz_computer_set_limits (self->opener, limits);
}

void
wz_external_set_patience (WzExternal *self, guint start, guint overrun)
{
  self->start_patience = start;
  self->overrun_patience = overrun;
}

void
wz_external_set_settle_time (WzExternal *self, guint time)
{
  self->settle_time = time;
}

const WzEngineReport *
wz_external_get_report (WzExternal *self)
{
  return &self->dialogue.report;
}
