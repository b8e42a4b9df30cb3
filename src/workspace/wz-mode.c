#include "workspace/wz-workspace-private.h"

typedef struct
{
  WzWorkspace *workspace;
  GCancellable *work;
} WzModePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (WzMode, wz_mode, G_TYPE_OBJECT)

void
wz_mode_set_workspace (WzMode *self, WzWorkspace *workspace)
{
  WzModePrivate *priv = wz_mode_get_instance_private (self);

  priv->workspace = workspace;
}

WzWorkspace *
wz_mode_get_workspace (WzMode *self)
{
  const WzModePrivate *priv = wz_mode_get_instance_private (self);

  return priv->workspace;
}

WzMatch *
wz_mode_get_match (WzMode *self)
{
  return wz_workspace_get_match (wz_mode_get_workspace (self));
}

WzGame *
wz_mode_get_game (WzMode *self)
{
  return wz_workspace_get_game (wz_mode_get_workspace (self));
}

static void
cancel_work (WzModePrivate *priv)
{
  g_cancellable_cancel (priv->work);
  g_clear_object (&priv->work);
}

GCancellable *
wz_mode_renew_work (WzMode *self)
{
  WzModePrivate *priv = wz_mode_get_instance_private (self);

  cancel_work (priv);
  priv->work = g_cancellable_new ();
  return priv->work;
}

gboolean
wz_mode_can_undo_in_game (WzMode *self, int step)
{
  WzMatch *match = wz_mode_get_match (self);

  if (!wz_match_can_edit (match))
    return step < 0 && wz_match_can_offer (match, wz_match_get_person (match), WZ_OFFER_TAKE_BACK);
  return step < 0 ? wz_match_can_undo (match) : wz_game_can_redo (wz_mode_get_game (self));
}

/* A person elsewhere has to agree. */
void
wz_mode_undo_in_game (WzMode *self, int step)
{
  WzMatch *match = wz_mode_get_match (self);

  if (!wz_match_can_edit (match))
    wz_match_offer (match, wz_match_get_person (match), WZ_OFFER_TAKE_BACK, NULL);
  else if (step < 0)
    wz_match_undo (match);
  else
    wz_match_redo (match);
}

static void
end_here (WzMode *self)
{
  wz_workspace_leave_mode_here (wz_mode_get_workspace (self));
}

static const WzPosition *
get_position (WzMode *self)
{
  return wz_game_get_position (wz_mode_get_game (self));
}

static gboolean
escape (WzMode *self)
{
  if (wz_workspace_is_resting (wz_mode_get_workspace (self)))
    return FALSE;
  wz_workspace_leave_mode (wz_mode_get_workspace (self));
  return TRUE;
}

static void
wz_mode_dispose (GObject *object)
{
  cancel_work (wz_mode_get_instance_private (WZ_MODE (object)));
  G_OBJECT_CLASS (wz_mode_parent_class)->dispose (object);
}

static void
wz_mode_class_init (WzModeClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_mode_dispose;
  klass->position_changed = end_here;
  klass->get_position = get_position;
  klass->escape = escape;
}

static void
wz_mode_init (WzMode *self)
{
}
