/* Which question goes to the engine, and what becomes of its answer. */
#include "game/players/wz-external-private.h"

#include <glib/gi18n.h>

#define START_PATIENCE_MS 30000
#define OVERRUN_PATIENCE_MS 10000
#define SETTLE_MS 1000

static void player_init (WzPlayerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (WzExternal,
                               wz_external,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (WZ_TYPE_PLAYER, player_init))
G_DEFINE_QUARK (wz_external_error_quark, wz_external_error)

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

static void
return_action (GTask *task, WzAction action)
{
  g_task_return_pointer (task, g_memdup2 (&action, sizeof action), g_free);
}

static void
on_opener_answer (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  WzAction action;

  if (wz_player_ask_finish (WZ_PLAYER (source), result, &action, &error))
    return_action (task, action);
  else
    g_task_return_error (task, error);
}

static void
ask_opener (WzExternal *self, const WzTurn *turn, GTask *task)
{
  wz_player_ask (WZ_PLAYER (self->opener), turn, g_task_get_cancellable (task), on_opener_answer,
                 g_object_ref (task));
}

static gboolean
has_plan_for (const WzExternal *self, const WzPosition *position)
{
  return self->plan.n_actions > 0 && position->opening == self->planned.opening &&
         position->step == self->planned.step &&
         memcmp (&position->board, &self->planned.board, sizeof position->board) == 0;
}

/* The match judges the action; after one that it refuses, the engine is asked anew. */
static void
follow_plan (WzExternal *self, GTask *task)
{
  WzSwap2Answer *plan = &self->plan;
  const WzAction action = plan->actions[0];

  memmove (plan->actions, plan->actions + 1, --plan->n_actions * sizeof action);
  if (wz_position_check (&self->planned, action, NULL))
    wz_position_apply (&self->planned, action);
  else
    plan->n_actions = 0;
  return_action (task, action);
}

void
wz_external_conclude (WzExternal *self, GError *error)
{
  g_autoptr (GTask) task = g_steal_pointer (&self->task);
  const WzQuestion *question = &self->question;

  /* Whatever the engine makes of a command that it does not know, a new process is rid of it. */
  if (question->kind == WZ_QUESTION_SWAP2 && error != NULL && error->domain == WZ_EXTERNAL_ERROR)
    {
      g_error_free (error);
      self->lacks_swap2 = TRUE;
      ask_opener (self, &question->turn, task);
    }
  else if (error != NULL)
    g_task_return_error (task, error);
  else if (question->kind == WZ_QUESTION_ANALYSIS)
    g_task_return_boolean (task, TRUE);
  else if (question->kind == WZ_QUESTION_SWAP2)
    {
      self->plan = self->dialogue.swap2;
      self->planned = question->turn.position;
      follow_plan (self, task);
    }
  else
    return_action (task, wz_action_move (self->dialogue.report.line.move));
}

static void
put_question (WzExternal *self, GTask *task)
{
  self->question.hash_mb = self->resources.hash_mb;
  if (self->resources.n_threads > 0)
    self->question.limits.n_threads = self->resources.n_threads;
  wz_external_put_question (self, g_object_ref (task));
}

static void
ask (WzPlayer *player,
     const WzTurn *turn,
     GCancellable *cancellable,
     GAsyncReadyCallback callback,
     gpointer user_data)
{
  WzExternal *self = WZ_EXTERNAL (player);
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  wz_external_withdraw (self);
  self->starting = FALSE;
  if (has_plan_for (self, &turn->position))
    {
      follow_plan (self, task);
      return;
    }
  self->plan.n_actions = 0;
  if (wz_question_init (&self->question, turn, &self->limits) &&
      !(self->question.kind == WZ_QUESTION_SWAP2 && self->lacks_swap2))
    put_question (self, task);
  else
    ask_opener (self, turn, task);
}

void
wz_external_analyse (WzExternal *self,
                     const WzSearchRequest *request,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_return_if_fail (!wz_position_is_over (&request->position));

  wz_external_withdraw (self);
  wz_question_init_analysis (&self->question, request);
  put_question (self, task);
}

gboolean
wz_external_analyse_finish (WzExternal *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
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
  wz_external_stop_thinking (self);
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

  wz_external_end_process (self, FALSE);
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
  g_signal_new ("reported", WZ_TYPE_EXTERNAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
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
    {
      wz_external_end_process (self, FALSE);
      self->lacks_swap2 = FALSE;
    }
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
wz_external_set_resources (WzExternal *self, WzEngineResources resources)
{
  self->resources = resources;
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
