#include "workspace/modes/wz-tool-mode.h"

#include "workspace/wz-feature.h"

typedef struct
{
  guint tool;
} WzToolModePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (WzToolMode, wz_tool_mode, WZ_TYPE_MODE)

static const char *
tool_in_hand (WzToolMode *self)
{
  const WzToolModePrivate *priv = wz_tool_mode_get_instance_private (self);

  return WZ_TOOL_MODE_GET_CLASS (self)->tools[priv->tool];
}

gboolean
wz_tool_mode_holds (gpointer self, const char *tool)
{
  return g_str_equal (tool_in_hand (self), tool);
}

void
wz_tool_mode_toggle (WzWorkspace *workspace, GType type)
{
  if (G_OBJECT_TYPE (wz_workspace_get_mode (workspace)) == type)
    wz_workspace_leave_mode_here (workspace);
  else
    wz_workspace_enter_mode (workspace, g_object_new (type, NULL));
}

/* What was done with a tool stays, and so does the position that it led to. */
static gboolean
escape (WzMode *mode)
{
  wz_workspace_leave_mode_here (wz_mode_get_workspace (mode));
  return TRUE;
}

static void
wz_tool_mode_class_init (WzToolModeClass *klass)
{
  WZ_MODE_CLASS (klass)->single_tap = TRUE;
  WZ_MODE_CLASS (klass)->escape = escape;
}

static void
wz_tool_mode_init (WzToolMode *self)
{
}

static const char *
get_tool (WzWorkspace *workspace)
{
  WzMode *mode = wz_workspace_get_mode (workspace);

  return WZ_IS_TOOL_MODE (mode) ? tool_in_hand (WZ_TOOL_MODE (mode)) : "";
}

static void
pick_tool (WzWorkspace *workspace, GVariant *name)
{
  WzToolMode *self = WZ_TOOL_MODE (wz_workspace_get_mode (workspace));
  WzToolModePrivate *priv = wz_tool_mode_get_instance_private (self);
  const char *const *tools = WZ_TOOL_MODE_GET_CLASS (self)->tools;

  for (guint i = 0; tools[i] != NULL; i++)
    if (g_str_equal (tools[i], g_variant_get_string (name, NULL)))
      priv->tool = i;
}

static void
finish (WzWorkspace *workspace, GVariant *value)
{
  wz_workspace_leave_mode_here (workspace);
}

static void
cancel (WzWorkspace *workspace, GVariant *value)
{
  WzToolMode *self = WZ_TOOL_MODE (wz_workspace_get_mode (workspace));

  if (WZ_TOOL_MODE_GET_CLASS (self)->cancel != NULL)
    WZ_TOOL_MODE_GET_CLASS (self)->cancel (self);
  wz_workspace_leave_mode (workspace);
}

static const WzCommand commands[] = {
  { "tool", 0, pick_tool, .mode = wz_tool_mode_get_type, .parameter = "s", .get_choice = get_tool },
  { "tool-done", 0, finish, .mode = wz_tool_mode_get_type },
  { "tool-cancel", 0, cancel, .mode = wz_tool_mode_get_type },
  { 0 },
};

const WzWorkspaceFeature wz_tools_feature = { .commands = commands };
