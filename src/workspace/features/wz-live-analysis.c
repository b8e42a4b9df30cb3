#include "workspace/features/wz-live-analysis.h"

#include "study/analysis/wz-line-branches.h"
#include "workspace/features/wz-studied-position.h"
#include "workspace/features/wz-user-book.h"
#include "workspace/wz-analysis-marks.h"
#include "workspace/wz-computers.h"
#include "workspace/wz-feature.h"

struct _WzLiveAnalysis
{
  GObject parent_instance;

  WzWorkspace *workspace;
  WzAnalysisSummary *summary;
  WzAnalysis *analysis;
  gboolean paused;
  char *engine; /* the id of an added one, or empty */
  guint previewed;
  gboolean telling; /* the book's other users of a change of our own */
};

G_DEFINE_FINAL_TYPE (WzLiveAnalysis, wz_live_analysis, G_TYPE_OBJECT)

WzLiveAnalysis *
wz_live_analysis_for (WzWorkspace *workspace)
{
  return wz_workspace_get_state (workspace, WZ_TYPE_LIVE_ANALYSIS);
}

WzAnalysis *
wz_live_analysis_get_analysis (WzLiveAnalysis *self)
{
  return self->analysis;
}

WzAnalysisSummary *
wz_live_analysis_get_summary (WzLiveAnalysis *self)
{
  return self->summary;
}

void
wz_live_analysis_preview (WzLiveAnalysis *self, guint index)
{
  self->previewed = index;
  if (self->analysis != NULL)
    wz_workspace_redraw (self->workspace);
}

static void
on_analysis_changed (WzLiveAnalysis *self)
{
  wz_analysis_summary_update (self->summary, self->analysis);
  self->telling = TRUE;
  wz_user_book_note_change (self->workspace);
  self->telling = FALSE;
  wz_workspace_redraw (self->workspace);
}

static void
on_book_changed (WzLiveAnalysis *self)
{
  if (self->analysis != NULL && !self->telling)
    wz_analysis_refresh (self->analysis);
}

static void
turn_off (WzLiveAnalysis *self)
{
  g_clear_object (&self->analysis);
  wz_analysis_summary_update (self->summary, NULL);
  wz_workspace_hide_page (self->workspace, WZ_PAGE_ANALYSIS);
  wz_workspace_update (self->workspace);
}

/* Growing the book needs the processors too, so meanwhile the analysis only shows what it finds. */
static void
follow (WzLiveAnalysis *self)
{
  g_autoptr (WzAnalysis) analysis = self->analysis != NULL ? g_object_ref (self->analysis) : NULL;
  WzWorkspace *workspace = self->workspace;
  WzPosition position;

  if (analysis == NULL)
    return;
  if (!wz_workspace_may_help (workspace) || !wz_workspace_is_studying (workspace))
    {
      turn_off (self);
      return;
    }
  wz_analysis_set_paused (analysis, self->paused || wz_user_book_is_busy (workspace, NULL) ||
                                        wz_user_book_get_growth (workspace) != NULL);
  wz_analysis_set_position (analysis,
                            wz_studied_position_get (workspace, &position) ? &position : NULL);
}

static void
apply_settings (WzLiveAnalysis *self)
{
  GSettings *settings = wz_settings_get ("analysis");
  WzSteering steering;

  if (self->analysis == NULL)
    return;
  steering = *wz_analysis_get_steering (self->analysis);
  steering.n_lines = g_settings_get_int (settings, "lines");
  steering.heat_map = g_settings_get_boolean (settings, "heat-map");
  wz_analysis_set_steering (self->analysis, &steering);
}

static void use_engine (WzLiveAnalysis *self, const char *id);

static void
on_failed (WzLiveAnalysis *self, const GError *error)
{
  wz_workspace_add_notice (self->workspace, wz_notice_new (error->message));
  use_engine (self, "");
  wz_workspace_update (self->workspace);
}

/* An engine's process lives only while the analysis is on. */
static void
use_engine (WzLiveAnalysis *self, const char *id)
{
  g_autofree char *before = self->engine;
  g_autoptr (WzPlayer) player = NULL;
  g_autoptr (GError) error = NULL;

  self->engine = g_strdup (id);
  if (self->analysis == NULL)
    return;
  if (*id != '\0')
    player = wz_players_make (id, wz_computers_get (), &error);
  wz_analysis_set_engine (self->analysis, WZ_IS_EXTERNAL (player) ? WZ_EXTERNAL (player) : NULL);
  if (error != NULL)
    on_failed (self, error);
}

static void
turn_on (WzLiveAnalysis *self)
{
  self->paused = FALSE;
  wz_workspace_show_page (self->workspace, WZ_PAGE_ANALYSIS);
  if (self->analysis != NULL)
    return;
  self->analysis = wz_analysis_new (wz_user_book_open (self->workspace));
  g_signal_connect_object (self->analysis, "changed", G_CALLBACK (on_analysis_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->analysis, "failed", G_CALLBACK (on_failed), self,
                           G_CONNECT_SWAPPED);
  apply_settings (self);
  use_engine (self, self->engine);
}

void
wz_live_analysis_mark (WzWorkspace *workspace, WzScene *scene)
{
  const WzLiveAnalysis *self = wz_live_analysis_for (workspace);
  const WzAppraisal *appraisal;

  if (self->analysis == NULL || wz_analysis_get_position (self->analysis) == NULL)
    return;
  appraisal = wz_analysis_get_appraisal (self->analysis);
  if (self->previewed < (guint) appraisal->n_lines)
    wz_scene_preview_line (scene, &appraisal->lines[self->previewed].line);
  else
    wz_scene_add_analysis (scene, self->analysis);
}

static void
wz_live_analysis_dispose (GObject *object)
{
  g_clear_object (&WZ_LIVE_ANALYSIS (object)->analysis);
  G_OBJECT_CLASS (wz_live_analysis_parent_class)->dispose (object);
}

static void
wz_live_analysis_finalize (GObject *object)
{
  g_object_unref (WZ_LIVE_ANALYSIS (object)->summary);
  g_free (WZ_LIVE_ANALYSIS (object)->engine);
  G_OBJECT_CLASS (wz_live_analysis_parent_class)->finalize (object);
}

static void
wz_live_analysis_class_init (WzLiveAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_live_analysis_dispose;
  G_OBJECT_CLASS (klass)->finalize = wz_live_analysis_finalize;
}

static void
wz_live_analysis_init (WzLiveAnalysis *self)
{
  self->summary = wz_analysis_summary_new ();
  self->engine = g_strdup ("");
  self->previewed = G_MAXUINT;
}

static gpointer
attach (WzWorkspace *workspace)
{
  WzLiveAnalysis *self = g_object_new (WZ_TYPE_LIVE_ANALYSIS, NULL);

  self->workspace = workspace;
  g_signal_connect_object (workspace, "changed", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_user_book_for (workspace), "changed", G_CALLBACK (on_book_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_settings_get ("analysis"), "changed", G_CALLBACK (apply_settings),
                           self, G_CONNECT_SWAPPED);
  return self;
}

static gboolean
is_on (WzWorkspace *workspace)
{
  return wz_live_analysis_for (workspace)->analysis != NULL;
}

static void
switch_analysis (WzWorkspace *workspace, GVariant *on)
{
  (g_variant_get_boolean (on) ? turn_on : turn_off) (wz_live_analysis_for (workspace));
}

static gboolean
is_paused (WzWorkspace *workspace)
{
  return wz_live_analysis_for (workspace)->paused;
}

static void
pause_analysis (WzWorkspace *workspace, GVariant *paused)
{
  wz_live_analysis_for (workspace)->paused = g_variant_get_boolean (paused);
}

static gboolean
shows_heat (WzWorkspace *workspace)
{
  return g_settings_get_boolean (wz_settings_get ("analysis"), "heat-map");
}

static void
show_heat (WzWorkspace *workspace, GVariant *on)
{
  g_settings_set_value (wz_settings_get ("analysis"), "heat-map", on);
}

static const char *
get_engine (WzWorkspace *workspace)
{
  return wz_live_analysis_for (workspace)->engine;
}

static void
choose_engine (WzWorkspace *workspace, GVariant *id)
{
  use_engine (wz_live_analysis_for (workspace), g_variant_get_string (id, NULL));
}

static void
add_line (WzWorkspace *workspace, GVariant *index)
{
  WzLiveAnalysis *self = wz_live_analysis_for (workspace);
  const WzAppraisal *appraisal = wz_analysis_get_appraisal (self->analysis);
  WzAppraisedLine line;

  if (g_variant_get_uint32 (index) >= (guint) appraisal->n_lines)
    return;
  line = appraisal->lines[g_variant_get_uint32 (index)];
  self->previewed = G_MAXUINT;
  wz_studied_position_follow (workspace, &line.line, line.n_offers);
}

static gboolean
can_add_line (WzWorkspace *workspace)
{
  return is_on (workspace) && wz_studied_position_can_follow (workspace);
}

static gboolean
can_add_lines (WzWorkspace *workspace)
{
  return is_on (workspace) && wz_studied_position_is_in_game (workspace);
}

static void
add_lines (WzWorkspace *workspace, GVariant *value)
{
  const WzAppraisal appraisal =
      *wz_analysis_get_appraisal (wz_live_analysis_for (workspace)->analysis);

  if (appraisal.n_lines == 0)
    return;
  wz_line_branches_add_all (wz_workspace_get_game (workspace), &appraisal);
  wz_workspace_report (workspace, _ ("The lines have been added as numbered branches"), NULL);
}

static void
open_page (WzWorkspace *workspace)
{
  if (is_on (workspace))
    wz_workspace_show_page (workspace, WZ_PAGE_ANALYSIS);
  else
    wz_workspace_run (workspace, "analysis");
}

static const WzCommand commands[] = {
  { "analysis", WZ_COMMAND_HELPS, switch_analysis, .is_on = is_on,
    .shortcut = { WZ_SHORTCUTS_STUDY, "<Control><Shift>a", N_ ("Live analysis"), NULL } },
  { "pause-analysis", 0, pause_analysis, .can = is_on, .is_on = is_paused },
  { "heat-map", 0, show_heat, .is_on = shows_heat },
  { "analysis-engine", 0, choose_engine, .parameter = "s", .get_choice = get_engine },
  { "add-line", WZ_COMMAND_BROWSES, add_line, .can = can_add_line, .parameter = "u" },
  { "add-lines", WZ_COMMAND_EDITS, add_lines, .can = can_add_lines },
  { 0 },
};

const WzWorkspaceFeature wz_live_analysis_feature = {
  .commands = commands,
  .attach = attach,
  .overlay = wz_live_analysis_mark,
  .page = { WZ_PAGE_ANALYSIS, NC_ ("page", "Analysis"), .open = open_page },
};
