/* Turns the table of commands into actions. Every command comes through run(), which is where the
 * mode and the match have their say before anything reaches the game. */
#include "workspace/wz-workspace-private.h"

static gboolean
is_action (const WzCommand *command)
{
  return command->name != NULL && !g_str_has_prefix (command->name, "app.");
}

static const WzCommand *
find_command (const char *name)
{
  const GPtrArray *commands = wz_features_list_commands ();

  for (guint i = 0; i < commands->len; i++)
    if (g_strcmp0 (((const WzCommand *) commands->pdata[i])->name, name) == 0)
      return commands->pdata[i];
  g_return_val_if_reached (NULL);
}

static gboolean
ends_mode (WzWorkspace *self, const WzCommand *command)
{
  return command->mode == NULL && (command->kind & WZ_MODE_GET_CLASS (self->mode)->ends_for) != 0;
}

static gboolean
applies (WzWorkspace *self, const WzCommand *command)
{
  const WzModeClass *klass = WZ_MODE_GET_CLASS (self->mode);
  const gboolean fits_mode = command->mode != NULL
                                 ? G_TYPE_CHECK_INSTANCE_TYPE (self->mode, command->mode ())
                                 : (command->kind & ~(klass->allows | klass->ends_for)) == 0;

  return self->running && fits_mode &&
         (!(command->kind & WZ_COMMAND_EDITS) || wz_match_can_edit (self->match)) &&
         (command->can == NULL || command->can (self));
}

static GVariant *
get_state (WzWorkspace *self, const WzCommand *command)
{
  if (command->is_on != NULL)
    return g_variant_new_boolean (command->is_on (self));
  return command->get_choice != NULL ? g_variant_new_string (command->get_choice (self)) : NULL;
}

static void
run (GAction *action, GVariant *value, WzWorkspace *workspace)
{
  g_autoptr (WzWorkspace) self = g_object_ref (workspace);
  g_autoptr (WzMode) mode = g_object_ref (self->mode);
  const WzCommand *command = find_command (g_action_get_name (action));
  const gboolean turning_off = command->is_on != NULL && !g_variant_get_boolean (value);

  /* GLib lets the state of a disabled action be changed. */
  if (!applies (self, command) ||
      ((command->kind & WZ_COMMAND_HELPS) && !turning_off && !wz_workspace_ask_help (self)))
    return;
  if (ends_mode (self, command))
    wz_workspace_leave_mode_here (self);
  if (!applies (self, command))
    return;
  if (command->run != NULL)
    command->run (self, value);
  else
    g_signal_emit (self, g_signal_lookup ("request", WZ_TYPE_WORKSPACE),
                   g_quark_from_static_string (command->name), value);
  wz_workspace_update (self);
}

void
wz_workspace_add_actions (WzWorkspace *self)
{
  const GPtrArray *commands = wz_features_list_commands ();

  for (guint i = 0; i < commands->len; i++)
    {
      const WzCommand *command = commands->pdata[i];
      const GVariantType *parameter =
          command->parameter != NULL ? G_VARIANT_TYPE (command->parameter) : NULL;
      g_autoptr (GSimpleAction) action = NULL;
      GVariant *state;

      if (!is_action (command))
        continue;
      state = get_state (self, command);
      action = state != NULL ? g_simple_action_new_stateful (command->name, parameter, state)
                             : g_simple_action_new (command->name, parameter);
      g_signal_connect_object (action, state != NULL ? "change-state" : "activate",
                               G_CALLBACK (run), self, 0);
      g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
    }
}

void
wz_workspace_update_actions (WzWorkspace *self)
{
  const GPtrArray *commands = wz_features_list_commands ();

  for (guint i = 0; i < commands->len; i++)
    {
      const WzCommand *command = commands->pdata[i];
      GAction *action =
          is_action (command)
              ? g_action_map_lookup_action (G_ACTION_MAP (self->actions), command->name)
              : NULL;

      if (action == NULL)
        continue;
      g_simple_action_set_enabled (G_SIMPLE_ACTION (action), applies (self, command));
      if (g_action_get_state_type (action) != NULL)
        g_simple_action_set_state (G_SIMPLE_ACTION (action), get_state (self, command));
    }
}

GActionGroup *
wz_workspace_get_actions (WzWorkspace *self)
{
  return G_ACTION_GROUP (self->actions);
}

void
wz_workspace_run (WzWorkspace *self, const char *command)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (!g_action_parse_detailed_name (command, &name, &target, NULL) || find_command (name) == NULL)
    g_return_if_reached ();
  g_action_group_activate_action (G_ACTION_GROUP (self->actions), name, target);
}

gboolean
wz_workspace_can_run (WzWorkspace *self, const char *name)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (self->actions), name);
}

gboolean
wz_workspace_undoes_move (WzWorkspace *self, int step)
{
  WzGame *game = wz_workspace_get_game (self);

  return self->resting &&
         (step < 0 ? wz_game_undo_kind (game) : wz_game_redo_kind (game)) == WZ_EDIT_PLAY;
}
