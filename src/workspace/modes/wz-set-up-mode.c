/* Setting up a position. The stones are in the game from the first, as one edit that each further
 * stone replaces, so saving, copying and the autosave have them without being told. */
#include "game/wz-board-edits.h"
#include "game/wz-narrate.h"
#include "workspace/modes/wz-tool-mode.h"
#include "workspace/wz-feature.h"

#define WZ_TYPE_SET_UP_MODE (wz_set_up_mode_get_type ())
G_DECLARE_FINAL_TYPE (WzSetUpMode, wz_set_up_mode, WZ, SET_UP_MODE, WzToolMode)

struct _WzSetUpMode
{
  WzToolMode parent_instance;

  GArray *steps; /* of WzPosition, for the mode's own Undo; the first is where it began */
  guint shown;
  gboolean has_edit; /* the game's last edit is this set-up */
  gboolean writing;
};

G_DEFINE_FINAL_TYPE (WzSetUpMode, wz_set_up_mode, WZ_TYPE_TOOL_MODE)

static const WzPosition *
get_wanted (const WzSetUpMode *self)
{
  return &g_array_index (self->steps, WzPosition, self->shown);
}

static gboolean
differ (const WzPosition *a, const WzPosition *b)
{
  return a->to_move != b->to_move ||
         memcmp (a->board.cells, b->board.cells, sizeof a->board.cells) != 0;
}

static void
show_step (WzSetUpMode *self, guint index)
{
  WzGame *game = wz_mode_get_game (WZ_MODE (self));

  self->shown = index;
  self->writing = TRUE;
  (self->has_edit ? wz_game_begin_amendment : wz_game_begin_edit) (game);
  self->has_edit = differ (wz_game_get_position (game), get_wanted (self));
  wz_game_set_up (game, get_wanted (self));
  wz_game_end_edit (game);
  self->writing = FALSE;
}

static void
add_step (WzSetUpMode *self, const WzPosition *position)
{
  if (!differ (position, get_wanted (self)))
    return;
  g_array_append_vals (g_array_set_size (self->steps, self->shown + 1), position, 1);
  show_step (self, self->shown + 1);
}

static void
place (WzSetUpMode *self, WzPoint point, WzStone stone)
{
  WzPosition position = *get_wanted (self);
  g_autofree char *description = NULL;

  wz_board_set (&position.board, point,
                wz_board_get (&position.board, point) == stone ? WZ_EMPTY : stone);
  position.numbers[point] = 0;
  add_step (self, &position);
  description = wz_narrate_point (&position, point);
  wz_workspace_announce (wz_mode_get_workspace (WZ_MODE (self)), description);
}

static WzStone
get_ghost (WzMode *mode, WzPoint point)
{
  if (wz_tool_mode_holds (mode, "black"))
    return WZ_BLACK;
  return wz_tool_mode_holds (mode, "white") ? WZ_WHITE : WZ_EMPTY;
}

static void
choose (WzMode *mode, WzPoint point, gboolean scripted)
{
  place (WZ_SET_UP_MODE (mode), point, get_ghost (mode, point));
}

static gboolean
choose_other (WzMode *mode, WzPoint point)
{
  place (WZ_SET_UP_MODE (mode), point, wz_tool_mode_holds (mode, "white") ? WZ_BLACK : WZ_WHITE);
  return TRUE;
}

static gboolean
can_undo (WzMode *mode, int step)
{
  const WzSetUpMode *self = WZ_SET_UP_MODE (mode);

  return step < 0 ? self->shown > 0 : self->shown + 1 < self->steps->len;
}

static void
undo (WzMode *mode, int step)
{
  show_step (WZ_SET_UP_MODE (mode), WZ_SET_UP_MODE (mode)->shown + step);
}

static void
cancel (WzToolMode *mode)
{
  show_step (WZ_SET_UP_MODE (mode), 0);
}

static void
fill_prompt (WzMode *mode, WzPrompt *prompt)
{
  *prompt = (WzPrompt){ g_strdup (_ ("Set up a position")), WZ_TONE_ASKING, .controls = "set-up" };
  wz_prompt_add (prompt, _ ("_Cancel"), "tool-cancel");
  wz_prompt_suggest (prompt, _ ("_Done"), "tool-done");
}

/* After any other edit, such as a comment, the set-up could no longer replace its own. */
static void
end_unless_writing (WzMode *mode)
{
  WzSetUpMode *self = WZ_SET_UP_MODE (mode);

  if (self->writing)
    return;
  self->has_edit = FALSE;
  wz_workspace_leave_mode_here (wz_mode_get_workspace (mode));
}

static void
enter (WzMode *mode)
{
  WzGame *game = wz_mode_get_game (mode);

  g_array_append_vals (WZ_SET_UP_MODE (mode)->steps, wz_game_get_position (game), 1);
  g_signal_connect_object (game, "edited", G_CALLBACK (end_unless_writing), mode,
                           G_CONNECT_SWAPPED);
}

static void
leave (WzMode *mode)
{
  if (WZ_SET_UP_MODE (mode)->has_edit)
    wz_match_play_from_here (wz_mode_get_match (mode));
}

static gboolean
escape (WzMode *mode)
{
  if (WZ_SET_UP_MODE (mode)->has_edit)
    wz_workspace_report (wz_mode_get_workspace (mode), _ ("The position is set up"), "undo");
  return WZ_MODE_CLASS (wz_set_up_mode_parent_class)->escape (mode);
}

static void
wz_set_up_mode_finalize (GObject *object)
{
  g_array_unref (WZ_SET_UP_MODE (object)->steps);
  G_OBJECT_CLASS (wz_set_up_mode_parent_class)->finalize (object);
}

static void
wz_set_up_mode_class_init (WzSetUpModeClass *klass)
{
  static const char *const tools[] = { "black", "white", "erase", NULL };
  WzModeClass *mode = WZ_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wz_set_up_mode_finalize;
  WZ_TOOL_MODE_CLASS (klass)->tools = tools;
  WZ_TOOL_MODE_CLASS (klass)->cancel = cancel;
  mode->ends_for = WZ_COMMAND_EDITS | WZ_COMMAND_HELPS;
  mode->holds_match = TRUE;
  mode->enter = enter;
  mode->leave = leave;
  mode->position_changed = end_unless_writing;
  mode->prompt = fill_prompt;
  mode->get_ghost = get_ghost;
  mode->choose = choose;
  mode->choose_other = choose_other;
  mode->escape = escape;
  mode->can_undo = can_undo;
  mode->undo = undo;
}

static void
wz_set_up_mode_init (WzSetUpMode *self)
{
  self->steps = g_array_new (FALSE, FALSE, sizeof (WzPosition));
}

static WzSetUpMode *
mode_of (WzWorkspace *workspace)
{
  return WZ_SET_UP_MODE (wz_workspace_get_mode (workspace));
}

static gboolean
can_edit (WzWorkspace *workspace)
{
  return wz_match_can_edit (wz_workspace_get_match (workspace)) &&
         WZ_MODE_GET_CLASS (wz_workspace_get_mode (workspace))->panel == NULL;
}

static void
toggle (WzWorkspace *workspace, GVariant *value)
{
  wz_tool_mode_toggle (workspace, WZ_TYPE_SET_UP_MODE);
}

static void
clear_board (WzWorkspace *workspace, GVariant *value)
{
  WzPosition position = *get_wanted (mode_of (workspace));

  wz_board_init (&position.board, position.board.size);
  add_step (mode_of (workspace), &position);
}

static void
place_other (WzWorkspace *workspace, GVariant *point)
{
  wz_workspace_choose_other (workspace,
                             (WzPoint) CLAMP (g_variant_get_int32 (point), -1, WZ_N_POINTS));
}

static const char *
get_side (WzWorkspace *workspace)
{
  return wz_stone_id (wz_workspace_get_position (workspace)->to_move);
}

static void
set_side (WzWorkspace *workspace, GVariant *side)
{
  WzPosition position = *get_wanted (mode_of (workspace));

  position.to_move = g_str_equal (g_variant_get_string (side, NULL), "white") ? WZ_WHITE : WZ_BLACK;
  add_step (mode_of (workspace), &position);
}

static const WzCommand commands[] = {
  /* It has no kind, since as an edit it would end the mode that it is to turn off. */
  { "set-up", 0, toggle, .can = can_edit,
    .shortcut = { WZ_SHORTCUTS_STUDY, "<Control>t", N_ ("Set up a position"), NULL } },
  { "clear-board", WZ_COMMAND_EDITS, clear_board, .mode = wz_set_up_mode_get_type },
  { "place-other", WZ_COMMAND_EDITS, place_other, .mode = wz_set_up_mode_get_type,
    .parameter = "i" },
  { "side-to-move", WZ_COMMAND_EDITS, set_side, .mode = wz_set_up_mode_get_type, .parameter = "s",
    .get_choice = get_side },
  { 0 },
};

const WzWorkspaceFeature wz_set_up_feature = { .commands = commands };
