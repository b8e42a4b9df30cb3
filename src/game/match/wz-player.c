#include "game/match/wz-player.h"

G_DEFINE_INTERFACE (WzPlayer, wz_player, G_TYPE_OBJECT)

static void
wz_player_default_init (WzPlayerInterface *iface)
{
  g_signal_new ("started", WZ_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

WzPlayerKind
wz_player_get_kind (WzPlayer *self)
{
  const WzPlayerInterface *iface = WZ_PLAYER_GET_IFACE (self);

  return iface->get_kind != NULL ? iface->get_kind (self) : WZ_PLAYER_COMPUTER;
}

void
wz_player_ask (WzPlayer *self,
               const WzTurn *turn,
               GCancellable *cancellable,
               GAsyncReadyCallback callback,
               gpointer user_data)
{
  WZ_PLAYER_GET_IFACE (self)->ask (self, turn, cancellable, callback, user_data);
}

gboolean
wz_player_ask_finish (WzPlayer *self, GAsyncResult *result, WzAction *action, GError **error)
{
  g_autofree WzAction *answer = g_task_propagate_pointer (G_TASK (result), error);

  if (answer != NULL)
    *action = *answer;
  return answer != NULL;
}

gboolean
wz_player_is_starting (WzPlayer *self)
{
  const WzPlayerInterface *iface = WZ_PLAYER_GET_IFACE (self);

  return iface->is_starting != NULL && iface->is_starting (self);
}

void
wz_player_hurry (WzPlayer *self)
{
  const WzPlayerInterface *iface = WZ_PLAYER_GET_IFACE (self);

  if (iface->hurry != NULL)
    iface->hurry (self);
}

gboolean
wz_player_accepts_draw (WzPlayer *self, const WzPosition *position, WzStone own)
{
  const WzPlayerInterface *iface = WZ_PLAYER_GET_IFACE (self);

  return iface->accepts_draw != NULL && iface->accepts_draw (self, position, own);
}

const char *
wz_player_get_name (WzPlayer *self)
{
  const WzPlayerInterface *iface = WZ_PLAYER_GET_IFACE (self);

  return iface->get_name != NULL ? iface->get_name (self) : NULL;
}
