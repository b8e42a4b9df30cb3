/* Seeing one question through: starting the process, waiting for it, and naming its failures. */
#include "game/players/wz-external-private.h"

#include <errno.h>
#include <glib/gi18n.h>

/* Under a node limit alone, nothing says how long is too long. */
#define UNTIMED_TURN_MS 60000

/* An unsettled engine is sent ABOUT this often. */
#define PROBE_MS 20

/* An engine that does not heed YXSTOP in this time is started again. */
#define STOP_PATIENCE_MS 400

/* A silent engine that wrote this many other lines is reported as flooding. */
#define CHATTER_LINES 5000
#define QUOTE_LENGTH 200

/* Silence on SWAP2BOARD mostly means that it is not known, and the wait costs clock time. */
#define SWAP2_IMPATIENCE 5

static gboolean advance (gpointer data);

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

void
wz_external_end_process (WzExternal *self, gboolean at_once)
{
  if (self->process != NULL && !at_once)
    send_commands (self, "END\n");
  if (self->process != NULL)
    wz_process_close (g_steal_pointer (&self->process), at_once);
  g_clear_pointer (&self->timer, drop_source);
  self->dialogue = (WzDialogue){ 0 };
  self->stopping = self->stale = FALSE;
}

static void
answer (WzExternal *self, GError *error)
{
  g_clear_pointer (&self->cancel_watch, drop_source);
  wz_external_conclude (self, error);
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
  wz_external_end_process (self, TRUE);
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
  if (self->dialogue.owes_echo)
    {
      g_autoptr (GString) commands = g_string_new (NULL);

      wz_dialogue_confirm (&self->dialogue, commands);
      send_commands (self, commands->str);
    }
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
  if (heard == WZ_HEARD_LINES)
    {
      if (self->task != NULL && !self->stale &&
          !g_cancellable_is_cancelled (g_task_get_cancellable (self->task)))
        g_signal_emit_by_name (self, "reported");
      return;
    }
  g_clear_pointer (&self->timer, drop_source);
  if (heard == WZ_HEARD_OK)
    on_ok (self);
  else if (heard == WZ_HEARD_MOVE || heard == WZ_HEARD_SWAP2)
    on_move (self, line);
  /* Translators: an engine's name and its own words, which begin with ERROR */
  else
    fail (self, WZ_EXTERNAL_ERROR_REFUSED, _ ("%s answered: %s"), self->name, words);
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

/* How long the engine may stay silent on @question, or WZ_NO_TIME_LIMIT. */
static gint64
patience_for (const WzExternal *self, const WzQuestion *question)
{
  const gint64 time = question->limits.time_ms;

  if (self->dialogue.state == WZ_DIALOGUE_STARTING)
    return self->start_patience;
  if (question->kind == WZ_QUESTION_ANALYSIS && time == WZ_NO_TIME_LIMIT)
    return WZ_NO_TIME_LIMIT;
  return (time != WZ_NO_TIME_LIMIT ? time : UNTIMED_TURN_MS) +
         self->overrun_patience / (question->kind == WZ_QUESTION_SWAP2 ? SWAP2_IMPATIENCE : 1);
}

/* With a game clock and no other limit, the engine shares out its time itself. */
static gint64
turn_time (const WzQuestion *question)
{
  const WzTurn *turn = &question->turn;

  if (question->limits.time_ms == WZ_NO_TIME_LIMIT &&
      (turn->time.kind == WZ_CLOCK_SUDDEN_DEATH || turn->time.kind == WZ_CLOCK_INCREMENT) &&
      question->kind == WZ_QUESTION_MOVE)
    return turn->time_left;
  return wz_limits_time_for (&question->limits, turn);
}

static void
speak (WzExternal *self)
{
  g_autoptr (GString) commands = g_string_new (NULL);
  WzQuestion question = self->question;
  WzTurn *turn = &question.turn;
  gint64 patience;

  /* The clock has been running while the engine settled, stopped or began a new game. */
  turn->time_left = MAX (turn->time_left - ms_since (self->asked_at), 0);
  question.limits.time_ms = self->hurried ? 0 : turn_time (&question);
  if (!wz_dialogue_ask (&self->dialogue, &question, commands))
    {
      answer (self, g_error_new (WZ_EXTERNAL_ERROR, WZ_EXTERNAL_ERROR_UNABLE,
                                 _ ("%s cannot leave moves out of its search"), self->name));
      return;
    }
  g_clear_pointer (&self->last_words, g_free);
  self->n_chatter = 0;
  self->spoke_at = g_get_monotonic_time ();
  send_commands (self, commands->str);
  g_clear_pointer (&self->timer, drop_source);
  if ((patience = patience_for (self, &question)) != WZ_NO_TIME_LIMIT)
    set_timer (self, patience, on_silence);
}

/* Takes the next step towards answering the open question, unless the engine owes an answer. */
static gboolean
advance (gpointer data)
{
  WzExternal *self = data;

  if (self->task == NULL || self->dialogue.state != WZ_DIALOGUE_IDLE)
    return G_SOURCE_REMOVE;
  if ((self->dialogue.unsettled || self->dialogue.owes_echo) &&
      ms_since (self->answered_at) < self->settle_time)
    {
      if (self->dialogue.unsettled)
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
  wz_external_end_process (data, TRUE);
  return advance (data);
}

void
wz_external_stop_thinking (WzExternal *self)
{
  g_autoptr (GString) commands = g_string_new (NULL);

  if (self->dialogue.state != WZ_DIALOGUE_THINKING || self->stopping)
    return;
  self->stopping = TRUE;
  wz_dialogue_stop (&self->dialogue, commands);
  send_commands (self, commands->str);
  set_timer (self, STOP_PATIENCE_MS + self->start_ms, on_stop_ignored);
}

void
wz_external_withdraw (WzExternal *self)
{
  if (self->task == NULL)
    return;
  self->stale = self->dialogue.state == WZ_DIALOGUE_THINKING;
  wz_external_stop_thinking (self);
  answer (self, g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CANCELLED, g_strerror (ECANCELED)));
}

static gboolean
on_cancelled (GCancellable *cancellable, gpointer data)
{
  wz_external_withdraw (data);
  return G_SOURCE_REMOVE;
}

void
wz_external_put_question (WzExternal *self, GTask *task)
{
  GCancellable *cancellable = g_task_get_cancellable (task);

  self->task = task;
  self->asked_at = g_get_monotonic_time ();
  self->hurried = FALSE;
  if (cancellable != NULL)
    watch (self, &self->cancel_watch, g_cancellable_source_new (cancellable),
           G_SOURCE_FUNC (on_cancelled));
  advance (self);
  self->starting = self->process != NULL && self->start_ms < 0;
}
