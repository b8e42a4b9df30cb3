#include "ui/widgets/wz-pane.h"

typedef struct
{
  WzWorkspace *workspace;
} WzPanePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (WzPane, wz_pane, GTK_TYPE_BOX)

WzWorkspace *
wz_pane_get_workspace (gpointer self)
{
  const WzPanePrivate *priv = wz_pane_get_instance_private (WZ_PANE (self));

  return priv->workspace;
}

static void
wz_pane_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  WzPane *self = WZ_PANE (object);
  WzPanePrivate *priv = wz_pane_get_instance_private (self);
  const WzPaneClass *klass = WZ_PANE_GET_CLASS (self);

  if (priv->workspace != NULL || g_value_get_object (value) == NULL)
    return;
  priv->workspace = g_value_dup_object (value);
  if (klass->attach != NULL)
    klass->attach (self, priv->workspace);
  if (klass->update == NULL)
    return;
  g_signal_connect_object (priv->workspace, "changed", G_CALLBACK (klass->update), self,
                           G_CONNECT_SWAPPED);
  klass->update (self, priv->workspace);
}

static void
wz_pane_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_object (value, wz_pane_get_workspace (object));
}

static void
wz_pane_finalize (GObject *object)
{
  WzPanePrivate *priv = wz_pane_get_instance_private (WZ_PANE (object));

  g_clear_object (&priv->workspace);
  G_OBJECT_CLASS (wz_pane_parent_class)->finalize (object);
}

static void
wz_pane_class_init (WzPaneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = wz_pane_set_property;
  object_class->get_property = wz_pane_get_property;
  object_class->finalize = wz_pane_finalize;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_object ("workspace", NULL, NULL, WZ_TYPE_WORKSPACE,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
wz_pane_init (WzPane *self)
{
}

GtkWidget *
wz_pane_new (GType type, WzWorkspace *workspace)
{
  return g_object_new (type, "workspace", workspace, NULL);
}
