/* Hint: what the full engine would do, marked on the board and said in words. */
#include "game/match/wz-handicap.h"
#include "game/players/wz-computer.h"
#include "game/wz-narrate.h"
#include "study/wz-purpose.h"
#include "workspace/wz-feature.h"

#define HINT_TIME_MS 600

#define WZ_TYPE_HINT (wz_hint_get_type ())
G_DECLARE_FINAL_TYPE (WzHint, wz_hint, WZ, HINT, GObject)

struct _WzHint
{
  GObject parent_instance;

  WzWorkspace *workspace;
  GCancellable *search; /* while it thinks */
  WzPoint point;
};

G_DEFINE_FINAL_TYPE (WzHint, wz_hint, G_TYPE_OBJECT)

static char *
describe (const WzPosition *position, WzAction action)
{
  const gboolean black =
      (wz_position_actor (position) == WZ_BLACK) == (action.kind == WZ_ACTION_KEEP);
  const WzStepKind step = wz_position_step (position)->kind;
  g_autofree char *advice = NULL;

  if (action.kind == WZ_ACTION_SWAP || action.kind == WZ_ACTION_KEEP)
    return g_strdup (black ? _ ("Hint: take Black, whose position looks better.")
                           : _ ("Hint: take White, whose position looks better."));
  if (action.kind == WZ_ACTION_DECLARE)
    return g_strdup_printf (
        ngettext ("Hint: ask for %d fifth move", "Hint: ask for %d fifth moves", action.count),
        action.count);
  if (action.kind == WZ_ACTION_MOVE && action.point == WZ_PASS)
    return g_strdup (_ ("Hint: pass, since every free point is forbidden."));
  if (action.kind == WZ_ACTION_EXTEND)
    advice = g_strdup (wz_narrate_extension (position));
  else if (step != WZ_STEP_PLAY)
    advice = g_strdup_printf (
        _ ("%s suits this step of the opening, where the opponent still has a choice."),
        wz_point_name (action.point));
  else
    advice = wz_hint_explain (position, action.point);
  /* Translators: %s is a sentence, or the label of a button */
  return g_strdup_printf (_ ("Hint: %s"), advice);
}

/* A cancelled search fails, so @data is touched only while it lives. */
static void
on_answer (GObject *source, GAsyncResult *result, gpointer data)
{
  WzHint *self = data;
  g_autofree char *text = NULL;
  WzAction action;

  if (!wz_player_ask_finish (WZ_PLAYER (source), result, &action, NULL))
    return;
  g_clear_object (&self->search);
  self->point =
      action.kind == WZ_ACTION_MOVE || action.kind == WZ_ACTION_OFFER ? action.point : WZ_NO_POINT;
  text = describe (wz_workspace_get_position (self->workspace), action);
  wz_workspace_say (self->workspace, text);
}

/* Where hints are a handicap, they are for that side alone, with a clock too. */
static gboolean
is_allowed (WzWorkspace *workspace)
{
  WzGame *game = wz_workspace_get_game (workspace);
  const WzRecord *record = wz_game_get_record (game);

  return wz_record_get_handicap (record).hints
             ? wz_record_get_help (record, wz_game_get_position (game)).hints
             : wz_workspace_may_help (workspace);
}

static gboolean
is_possible (WzWorkspace *workspace)
{
  WzMatch *match = wz_workspace_get_match (workspace);
  const WzPosition *position = wz_game_get_position (wz_match_get_game (match));

  return !wz_position_is_over (position) && !position->broken && is_allowed (workspace) &&
         wz_workspace_is_resting (workspace) &&
         !(wz_match_is_thinking (match) && wz_match_shows_live (match));
}

/* A mode with hints of its own gets the command. */
static gboolean
can_hint (WzWorkspace *workspace)
{
  WzMode *mode = wz_workspace_get_mode (workspace);

  return WZ_MODE_GET_CLASS (mode)->can_hint != NULL ? WZ_MODE_GET_CLASS (mode)->can_hint (mode)
                                                    : is_possible (workspace);
}

static void
hint (WzWorkspace *workspace, GVariant *value)
{
  WzHint *self = wz_workspace_get_state (workspace, WZ_TYPE_HINT);
  WzMode *mode = wz_workspace_get_mode (workspace);
  g_autoptr (WzComputer) computer = NULL;

  if (WZ_MODE_GET_CLASS (mode)->hint != NULL)
    {
      WZ_MODE_GET_CLASS (mode)->hint (mode);
      return;
    }
  if (self->search != NULL)
    return;
  computer = wz_computer_new (WZ_MAX_LEVEL, 0);
  self->search = g_cancellable_new ();
  wz_computer_set_limits (computer, (WzLimits){ .time_ms = HINT_TIME_MS, .n_threads = 1 });
  wz_workspace_say (workspace, _ ("Looking for a good move…"));
  wz_player_ask (WZ_PLAYER (computer),
                 &(WzTurn){ .position = *wz_workspace_get_position (workspace) }, self->search,
                 on_answer, self);
}

static void
forget (WzHint *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  self->point = WZ_NO_POINT;
}

static void
on_changed (WzHint *self)
{
  if (!is_possible (self->workspace))
    forget (self);
}

static void
overlay (WzWorkspace *workspace, WzScene *scene)
{
  const WzHint *self = wz_workspace_get_state (workspace, WZ_TYPE_HINT);

  if (wz_board_is_free (&scene->position.board, self->point))
    wz_scene_add (scene, WZ_MARK_BEST, self->point, scene->position.to_move, NULL);
}

static void
wz_hint_dispose (GObject *object)
{
  forget (WZ_HINT (object));
  G_OBJECT_CLASS (wz_hint_parent_class)->dispose (object);
}

static void
wz_hint_class_init (WzHintClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_hint_dispose;
}

static void
wz_hint_init (WzHint *self)
{
  self->point = WZ_NO_POINT;
}

static gpointer
attach (WzWorkspace *workspace)
{
  WzHint *self = g_object_new (WZ_TYPE_HINT, NULL);

  self->workspace = workspace;
  g_signal_connect_object (wz_workspace_get_game (workspace), "changed", G_CALLBACK (forget), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return self;
}

static const WzCommand commands[] = {
  { "hint", 0, hint, can_hint, .shortcut = { WZ_SHORTCUTS_GAME, "<Control>h", N_ ("Hint"), NULL } },
  { 0 },
};

const WzWorkspaceFeature wz_hint_feature = { .commands = commands,
                                             .attach = attach,
                                             .overlay = overlay };
