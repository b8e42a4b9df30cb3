/* Entering and leaving modes, and handing the board to the present one. */
#include "game/wz-narrate.h"
#include "workspace/wz-workspace-private.h"

WzMode *
wz_workspace_get_mode (WzWorkspace *self)
{
  return self->mode;
}

gboolean
wz_workspace_is_resting (WzWorkspace *self)
{
  return self->resting;
}

/* Returns whether the node or the stones differ from those last noted. */
static gboolean
note_position (WzWorkspace *self)
{
  WzGame *game = wz_workspace_get_game (self);
  const WzPosition *position = wz_game_get_position (game);
  const gboolean same =
      self->shown_node == wz_game_get_current (game) &&
      self->shown_position.rule == position->rule &&
      self->shown_position.to_move == position->to_move &&
      memcmp (&self->shown_position.board, &position->board, sizeof (WzBoard)) == 0;

  self->shown_node = wz_game_get_current (game);
  self->shown_position = *position;
  return !same;
}

static GType
find_resting_mode (WzWorkspace *self)
{
  GType found = G_TYPE_NONE;

  for (const WzWorkspaceFeature *const *feature = wz_features_list (); *feature != NULL; feature++)
    {
      const GType type =
          (*feature)->get_resting_mode != NULL ? (*feature)->get_resting_mode (self) : G_TYPE_NONE;

      if (type != G_TYPE_NONE)
        found = type;
    }
  return found;
}

/* The mode stays the present one until the next is entered, so that there is always one. */
static void
leave (WzWorkspace *self, gboolean go_back)
{
  const WzModeClass *klass = WZ_MODE_GET_CLASS (self->mode);
  WzGame *game = wz_workspace_get_game (self);

  if (klass->leave != NULL)
    klass->leave (self->mode);
  if (go_back && !self->resting && wz_record_is_attached (wz_game_get_record (game), self->origin))
    wz_game_go_to (game, self->origin);
  if (klass->holds_match)
    wz_match_release (self->match);
}

static void
enter (WzWorkspace *self, WzMode *mode, gboolean resting)
{
  g_autoptr (WzMode) old = self->mode;
  const WzModeClass *klass = WZ_MODE_GET_CLASS (mode);

  if (!resting || !self->resting)
    wz_workspace_drop_message (self);
  self->mode = mode;
  self->resting = resting;
  self->origin = wz_game_get_current (wz_workspace_get_game (self));
  if (old != NULL)
    g_object_run_dispose (G_OBJECT (old));
  wz_mode_set_workspace (mode, self);
  if (klass->holds_match)
    wz_match_hold (self->match);
  if (klass->enter != NULL)
    klass->enter (mode);
}

/* Takes @mode; NULL stands for the resting mode that fits once the present one has been left. */
static void
switch_mode (WzWorkspace *self, WzMode *mode, gboolean go_back)
{
  self->frozen++;
  if (self->mode != NULL)
    leave (self, go_back);
  enter (self, mode != NULL ? mode : g_object_new (find_resting_mode (self), NULL), mode == NULL);
  if (mode != NULL)
    note_position (self);
  self->frozen--;
}

void
wz_workspace_enter_mode (WzWorkspace *self, WzMode *mode)
{
  switch_mode (self, mode, FALSE);
  wz_workspace_update (self);
  g_signal_emit_by_name (self, "mode-changed");
  wz_workspace_announce (self, self->prompt.text);
}

static void
rest (WzWorkspace *self, gboolean go_back)
{
  if (self->resting || !self->running)
    return;
  switch_mode (self, NULL, go_back);
  wz_workspace_update (self);
  g_signal_emit_by_name (self, "mode-changed");
}

void
wz_workspace_leave_mode (WzWorkspace *self)
{
  rest (self, TRUE);
}

void
wz_workspace_leave_mode_here (WzWorkspace *self)
{
  rest (self, FALSE);
}

void
wz_workspace_settle_mode (WzWorkspace *self)
{
  if (self->resting &&
      (self->mode == NULL || G_OBJECT_TYPE (self->mode) != find_resting_mode (self)))
    switch_mode (self, NULL, FALSE);
  else if (WZ_MODE_GET_CLASS (self->mode)->is_help && !wz_workspace_may_help (self))
    wz_workspace_leave_mode (self);
}

static void
announce_position (WzWorkspace *self)
{
  WzGame *game = wz_workspace_get_game (self);
  const WzRecord *record = wz_game_get_record (game);
  const WzNode node = wz_game_get_current (game);
  g_autofree char *event = NULL;
  g_autofree char *text = NULL;

  if (wz_record_stone (record, node) != WZ_EMPTY)
    event = wz_narrate_last_move (wz_game_get_position (game));
  else if (!wz_position_is_over (wz_game_get_position (game)))
    event = wz_narrate_marker (record, node);
  wz_workspace_settle_mode (self);
  wz_workspace_update_prompt (self);
  text = wz_narrate_join (event, self->prompt.text);
  wz_workspace_announce (self, text);
}

void
wz_workspace_follow_game (WzWorkspace *self)
{
  g_autoptr (WzMode) mode = g_object_ref (self->mode);

  if (!note_position (self))
    return;
  wz_workspace_drop_message (self);
  WZ_MODE_GET_CLASS (mode)->position_changed (mode);
  if (self->resting)
    announce_position (self);
}

const WzPosition *
wz_workspace_get_position (WzWorkspace *self)
{
  return WZ_MODE_GET_CLASS (self->mode)->get_position (self->mode);
}

void
wz_workspace_build_scene (WzWorkspace *self, WzScene *scene)
{
  const WzModeClass *klass = WZ_MODE_GET_CLASS (self->mode);
  WzGame *game = wz_workspace_get_game (self);
  GSettings *settings = wz_settings_get (NULL);

  wz_scene_init (scene, wz_workspace_get_position (self));
  scene->coordinates = g_settings_get_boolean (settings, "show-coordinates");
  scene->numbers = g_settings_get_boolean (settings, "show-numbers");
  if (klass->shows_overlays)
    wz_scene_add_markup (scene, wz_game_get_record (game), wz_game_get_current (game));
  if (g_settings_get_boolean (settings, "show-forbidden"))
    wz_scene_add_forbidden (scene);
  for (const WzWorkspaceFeature *const *feature = wz_features_list (); *feature != NULL; feature++)
    if (klass->shows_overlays && (*feature)->overlay != NULL)
      (*feature)->overlay (self, scene);
  if (klass->draw != NULL)
    klass->draw (self->mode, scene);
}

WzStone
wz_workspace_get_ghost (WzWorkspace *self, WzPoint point)
{
  const WzModeClass *klass = WZ_MODE_GET_CLASS (self->mode);

  return klass->get_ghost != NULL &&
                 wz_board_is_free (&wz_workspace_get_position (self)->board, point)
             ? klass->get_ghost (self->mode, point)
             : WZ_EMPTY;
}

static gboolean
is_on_board (WzWorkspace *self, WzPoint point)
{
  return wz_point_is_inside (point, wz_workspace_get_position (self)->board.size);
}

/* In these, the mode may leave itself, so it is kept until it has returned. */
void
wz_workspace_choose (WzWorkspace *self, WzPoint point, gboolean scripted)
{
  g_autoptr (WzMode) mode = g_object_ref (self->mode);

  if (!is_on_board (self, point))
    wz_workspace_refuse (self, _ ("That move is outside the board"));
  else if (WZ_MODE_GET_CLASS (mode)->choose != NULL)
    WZ_MODE_GET_CLASS (mode)->choose (mode, point, scripted);
  wz_workspace_update (self);
}

gboolean
wz_workspace_choose_other (WzWorkspace *self, WzPoint point)
{
  g_autoptr (WzMode) mode = g_object_ref (self->mode);
  const WzModeClass *klass = WZ_MODE_GET_CLASS (mode);
  const gboolean used =
      is_on_board (self, point) && klass->choose_other != NULL && klass->choose_other (mode, point);

  wz_workspace_update (self);
  return used;
}

gboolean
wz_workspace_escape (WzWorkspace *self)
{
  g_autoptr (WzMode) mode = g_object_ref (self->mode);
  const gboolean used = WZ_MODE_GET_CLASS (mode)->escape (mode);

  wz_workspace_update (self);
  return used;
}

void
wz_workspace_land_stone (WzWorkspace *self, gboolean audible)
{
  g_signal_emit_by_name (self, "stone-landed", audible);
}

void
wz_workspace_play (WzWorkspace *self, WzAction action)
{
  const WzPosition *position = wz_game_get_position (wz_workspace_get_game (self));
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  gboolean forbidden;

  if (wz_match_play (wz_workspace_get_match (self), action, &error))
    return;
  /* The prompt says so already, and with the result. */
  if (g_error_matches (error, WZ_RULES_ERROR, WZ_RULES_ERROR_GAME_OVER))
    {
      wz_workspace_announce (self, error->message);
      return;
    }
  forbidden = g_error_matches (error, WZ_RULES_ERROR, WZ_RULES_ERROR_FORBIDDEN);
  if (WZ_MODE_GET_CLASS (self->mode)->refused != NULL)
    WZ_MODE_GET_CLASS (self->mode)->refused (self->mode, forbidden ? action.point : WZ_NO_POINT);
  text = wz_narrate_join (
      error->message,
      forbidden ? wz_narrate_forbidden (wz_position_forbidden (position, action.point)) : NULL);
  wz_workspace_refuse (self, text);
}
