/* Labels and marks: a point gets the tool's mark, or loses it. Each is an edit of its own. */
#include "game/wz-board-edits.h"
#include "workspace/modes/wz-tool-mode.h"
#include "workspace/wz-feature.h"

#define WZ_TYPE_MARKS_MODE (wz_marks_mode_get_type ())
G_DECLARE_FINAL_TYPE (WzMarksMode, wz_marks_mode, WZ, MARKS_MODE, WzToolMode)

struct _WzMarksMode
{
  WzToolMode parent_instance;

  char *text; /* for the letter tool; NULL for the next free letter */
};

G_DEFINE_FINAL_TYPE (WzMarksMode, wz_marks_mode, WZ_TYPE_TOOL_MODE)

static void
choose (WzMode *mode, WzPoint point, gboolean scripted)
{
  const WzMarksMode *self = WZ_MARKS_MODE (mode);
  WzGame *game = wz_mode_get_game (mode);
  const gboolean letter = wz_tool_mode_holds (mode, "letter");
  g_autofree char *text = NULL;
  const char *id = NULL;

  for (const char *const *shape = (const char *const[]){ "TR", "SQ", "CR", "MA", NULL };
       *shape != NULL; shape++)
    if (wz_tool_mode_holds (mode, *shape))
      id = *shape;
  if (letter || wz_tool_mode_holds (mode, "number"))
    {
      id = "LB";
      text =
          letter && self->text != NULL ? g_strdup (self->text) : wz_game_next_label (game, !letter);
    }
  wz_game_toggle_mark (game, point, id, text);
}

static void
fill_prompt (WzMode *mode, WzPrompt *prompt)
{
  *prompt =
      (WzPrompt){ g_strdup (_ ("Choose a point to mark")), WZ_TONE_ASKING, .controls = "marks" };
  wz_prompt_suggest (prompt, _ ("_Done"), "tool-done");
}

/* Marking goes on at whichever move the person steps to. */
static void
position_changed (WzMode *mode)
{
}

static void
wz_marks_mode_finalize (GObject *object)
{
  g_free (WZ_MARKS_MODE (object)->text);
  G_OBJECT_CLASS (wz_marks_mode_parent_class)->finalize (object);
}

static void
wz_marks_mode_class_init (WzMarksModeClass *klass)
{
  static const char *const tools[] = { "letter", "number", "TR", "SQ", "CR", "MA", "erase", NULL };
  WzModeClass *mode = WZ_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wz_marks_mode_finalize;
  WZ_TOOL_MODE_CLASS (klass)->tools = tools;
  mode->allows = WZ_COMMAND_BROWSES | WZ_COMMAND_EDITS | WZ_COMMAND_HELPS;
  mode->shows_overlays = TRUE;
  mode->position_changed = position_changed;
  mode->prompt = fill_prompt;
  mode->choose = choose;
  mode->can_undo = wz_mode_can_undo_in_game;
  mode->undo = wz_mode_undo_in_game;
}

static void
wz_marks_mode_init (WzMarksMode *self)
{
}

static void
toggle (WzWorkspace *workspace, GVariant *value)
{
  wz_tool_mode_toggle (workspace, WZ_TYPE_MARKS_MODE);
}

static void
set_text (WzWorkspace *workspace, GVariant *value)
{
  WzMarksMode *self = WZ_MARKS_MODE (wz_workspace_get_mode (workspace));
  const char *text = g_variant_get_string (value, NULL);

  g_free (self->text);
  self->text = *text != '\0' ? g_strdup (text) : NULL;
  wz_workspace_run (workspace, "tool::letter");
}

static const WzCommand commands[] = {
  { "mark", WZ_COMMAND_EDITS, toggle,
    .shortcut = { WZ_SHORTCUTS_STUDY, "<Control>l", N_ ("Labels and marks"), NULL } },
  { "label-text", 0, set_text, .mode = wz_marks_mode_get_type, .parameter = "s" },
  { 0 },
};

const WzWorkspaceFeature wz_marks_feature = { .commands = commands };
