#include "game/match/wz-person.h"

struct _WzPerson
{
  GObject parent_instance;

  GCancellable *cancellable;
  GAsyncReadyCallback callback;
  gpointer user_data;
};

static void player_iface_init (WzPlayerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (WzPerson,
                               wz_person,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (WZ_TYPE_PLAYER, player_iface_init))

/* The task only carries the answer: left to itself, it would call back from an idle. */
static void
complete (WzPerson *self, const WzAction *action)
{
  const GAsyncReadyCallback callback = self->callback;
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  if (self->cancellable != NULL)
    g_signal_handlers_disconnect_by_data (self->cancellable, self);
  g_clear_object (&self->cancellable);
  self->callback = NULL;
  if (action != NULL)
    g_task_return_pointer (task, g_memdup2 (action, sizeof *action), g_free);
  else
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "%s", "");
  callback (G_OBJECT (self), G_ASYNC_RESULT (task), self->user_data);
}

static void
withdraw (WzPerson *self)
{
  if (self->callback != NULL)
    complete (self, NULL);
}

static void
ask (WzPlayer *player,
     const WzTurn *turn,
     GCancellable *cancellable,
     GAsyncReadyCallback callback,
     gpointer user_data)
{
  WzPerson *self = WZ_PERSON (player);

  withdraw (self);
  self->callback = callback;
  self->user_data = user_data;
  if (g_set_object (&self->cancellable, cancellable))
    g_signal_connect_swapped (cancellable, "cancelled", G_CALLBACK (withdraw), self);
}

void
wz_person_answer (WzPerson *self, WzAction action)
{
  g_return_if_fail (self->callback != NULL);

  complete (self, &action);
}

static void
player_iface_init (WzPlayerInterface *iface)
{
  iface->ask = ask;
}

static void
wz_person_dispose (GObject *object)
{
  withdraw (WZ_PERSON (object));
  G_OBJECT_CLASS (wz_person_parent_class)->dispose (object);
}

static void
wz_person_class_init (WzPersonClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_person_dispose;
}

static void
wz_person_init (WzPerson *self)
{
}

WzPerson *
wz_person_new (void)
{
  return g_object_new (WZ_TYPE_PERSON, NULL);
}
