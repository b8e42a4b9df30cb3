/* Choosing the moves that live analysis leaves out, or the only ones that it looks at. */
#include "workspace/features/wz-live-analysis.h"
#include "workspace/wz-feature.h"

#define WZ_TYPE_STEERING_MODE (wz_steering_mode_get_type ())
G_DECLARE_FINAL_TYPE (WzSteeringMode, wz_steering_mode, WZ, STEERING_MODE, WzMode)

struct _WzSteeringMode
{
  WzMode parent_instance;

  gboolean forces;
};

G_DEFINE_FINAL_TYPE (WzSteeringMode, wz_steering_mode, WZ_TYPE_MODE)

/* NULL unless it is at work on a position. */
static WzAnalysis *
analysis_of (WzWorkspace *workspace)
{
  WzAnalysis *analysis = wz_live_analysis_get_analysis (wz_live_analysis_for (workspace));

  return analysis != NULL && wz_analysis_get_position (analysis) != NULL ? analysis : NULL;
}

static void
toggle_point (WzPointList *list, WzPoint point)
{
  for (int i = 0; i < list->n; i++)
    if (list->points[i] == point)
      {
        list->n--;
        memmove (list->points + i, list->points + i + 1, (list->n - i) * sizeof point);
        return;
      }
  list->points[list->n++] = point;
}

static void
choose (WzMode *mode, WzPoint point, gboolean scripted)
{
  WzWorkspace *workspace = wz_mode_get_workspace (mode);
  WzAnalysis *analysis = analysis_of (workspace);
  const gboolean forces = WZ_STEERING_MODE (mode)->forces;
  WzSteering steering;

  if (analysis == NULL)
    return;
  steering = *wz_analysis_get_steering (analysis);
  toggle_point (forces ? &steering.forced : &steering.excluded, point);
  (forces ? &steering.excluded : &steering.forced)->n = 0;
  if (!wz_opening_allows (wz_analysis_get_position (analysis), point))
    wz_workspace_refuse (workspace, _ ("The next stone cannot go there"));
  else if (steering.forced.n > WZ_MAX_LINES)
    wz_workspace_refuse (workspace, _ ("At most 20 moves can be analysed side by side"));
  else
    wz_analysis_set_steering (analysis, &steering);
}

static void
draw (WzMode *mode, WzScene *scene)
{
  WzAnalysis *analysis = analysis_of (wz_mode_get_workspace (mode));
  const WzPointList *forced =
      analysis != NULL ? &wz_analysis_get_steering (analysis)->forced : NULL;

  for (int i = 0; forced != NULL && i < forced->n; i++)
    wz_scene_add (scene, WZ_MARK_HIGHLIGHT, forced->points[i], WZ_EMPTY, NULL);
}

static void
fill_prompt (WzMode *mode, WzPrompt *prompt)
{
  prompt->text = g_strdup (WZ_STEERING_MODE (mode)->forces ? _ ("Choose the moves to analyse")
                                                           : _ ("Choose the moves to leave out"));
  prompt->tone = WZ_TONE_ASKING;
  wz_prompt_suggest (prompt, _ ("_Done"), "steering-done");
}

static void
end_without_analysis (WzMode *mode)
{
  WzWorkspace *workspace = wz_mode_get_workspace (mode);

  if (wz_live_analysis_get_analysis (wz_live_analysis_for (workspace)) == NULL &&
      wz_workspace_get_mode (workspace) == mode)
    wz_workspace_leave_mode (workspace);
}

static void
enter (WzMode *mode)
{
  g_signal_connect_object (wz_mode_get_workspace (mode), "changed",
                           G_CALLBACK (end_without_analysis), mode, G_CONNECT_SWAPPED);
}

static void
wz_steering_mode_class_init (WzSteeringModeClass *klass)
{
  WzModeClass *mode = WZ_MODE_CLASS (klass);

  mode->ends_for = WZ_COMMAND_ANY;
  mode->is_help = TRUE;
  mode->holds_match = TRUE;
  mode->shows_overlays = TRUE;
  mode->single_tap = TRUE;
  mode->enter = enter;
  mode->prompt = fill_prompt;
  mode->draw = draw;
  mode->choose = choose;
}

static void
wz_steering_mode_init (WzSteeringMode *self)
{
}

static gboolean
can_steer (WzWorkspace *workspace)
{
  return wz_live_analysis_get_analysis (wz_live_analysis_for (workspace)) != NULL;
}

static void
begin (WzWorkspace *workspace, gboolean forces)
{
  WzSteeringMode *self = g_object_new (WZ_TYPE_STEERING_MODE, NULL);

  self->forces = forces;
  wz_workspace_enter_mode (workspace, WZ_MODE (self));
}

static void
exclude_moves (WzWorkspace *workspace, GVariant *value)
{
  begin (workspace, FALSE);
}

static void
force_moves (WzWorkspace *workspace, GVariant *value)
{
  begin (workspace, TRUE);
}

static void
finish (WzWorkspace *workspace, GVariant *value)
{
  wz_workspace_leave_mode (workspace);
}

static void
allow_all_moves (WzWorkspace *workspace, GVariant *value)
{
  WzAnalysis *analysis = wz_live_analysis_get_analysis (wz_live_analysis_for (workspace));
  WzSteering steering = *wz_analysis_get_steering (analysis);

  steering.forced.n = steering.excluded.n = 0;
  wz_analysis_set_steering (analysis, &steering);
}

static const WzCommand commands[] = {
  { "exclude-moves", WZ_COMMAND_HELPS, exclude_moves, .can = can_steer },
  { "force-moves", WZ_COMMAND_HELPS, force_moves, .can = can_steer },
  { "allow-all-moves", 0, allow_all_moves, .can = can_steer },
  { "steering-done", 0, finish, .mode = wz_steering_mode_get_type },
  { 0 },
};

const WzWorkspaceFeature wz_steering_feature = { .commands = commands };
