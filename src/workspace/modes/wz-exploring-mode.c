#include "workspace/modes/wz-exploring-mode.h"

#include "game/wz-narrate.h"
#include "rules/wz-named-openings.h"
#include "study/explorer/wz-explorer.h"
#include "workspace/features/wz-book-browser.h"
#include "workspace/features/wz-live-analysis.h"
#include "workspace/wz-feature.h"

#define MAX_MARKS 8

struct _WzExploringMode
{
  WzMode parent_instance;

  GArray *moves; /* of WzPoint, after the game's position */
  guint n_shown; /* the rest are there for Forward */
  WzPosition position;
};

G_DEFINE_FINAL_TYPE (WzExploringMode, wz_exploring_mode, WZ_TYPE_MODE)

static WzExplorer *
explorer_of (WzWorkspace *workspace)
{
  return wz_workspace_get_state (workspace, WZ_TYPE_EXPLORER);
}

void
wz_workspace_mark_explored (WzWorkspace *workspace, WzScene *scene)
{
  const WzFindings *found = wz_explorer_get_findings (explorer_of (workspace));

  for (guint i = 0; found != NULL && i < MIN (found->next->len, MAX_MARKS); i++)
    {
      const WzNextMove *next = &g_array_index (found->next, WzNextMove, i);
      const guint games = next->tally.games;
      g_autofree char *text =
          games < 10000 ? g_strdup_printf ("%u", games) : g_strdup_printf ("%uk", games / 1000);

      wz_scene_add (scene, WZ_MARK_CANDIDATE, next->point, WZ_EMPTY, text);
    }
}

static void
replay (WzExploringMode *self)
{
  self->position = *wz_game_get_position (wz_mode_get_game (WZ_MODE (self)));
  wz_position_reopen (&self->position);
  for (guint i = 0; i < self->n_shown; i++)
    wz_position_replay (&self->position, self->position.to_move,
                        g_array_index (self->moves, WzPoint, i));
  wz_explorer_set_position (explorer_of (wz_mode_get_workspace (WZ_MODE (self))), &self->position);
}

static void
choose (WzMode *mode, WzPoint point, gboolean scripted)
{
  wz_workspace_explore (wz_mode_get_workspace (mode), point);
}

static void
add_move (WzExploringMode *self, WzPoint point)
{
  if (self->n_shown == self->moves->len ||
      g_array_index (self->moves, WzPoint, self->n_shown) != point)
    g_array_append_val (g_array_set_size (self->moves, self->n_shown), point);
  self->n_shown++;
}

/* Other people's games hold passes, fouls and other opening rules, so little is refused. */
static gboolean
check_move (WzWorkspace *workspace, WzPoint point)
{
  WzPosition position = *wz_workspace_get_position (workspace);
  g_autoptr (GError) error = NULL;

  wz_position_reopen (&position);
  if (wz_position_check (&position, wz_action_move (point), &error) ||
      (error->code != WZ_RULES_ERROR_OCCUPIED && error->code != WZ_RULES_ERROR_GAME_OVER &&
       error->code != WZ_RULES_ERROR_BROKEN &&
       (point == WZ_PASS || wz_board_is_free (&position.board, point))))
    return TRUE;
  wz_workspace_refuse (workspace, error->message);
  return FALSE;
}

void
wz_workspace_explore (WzWorkspace *workspace, WzPoint point)
{
  WzGame *game = wz_workspace_get_game (workspace);
  WzMode *mode = wz_workspace_get_mode (workspace);
  const WzNode known = wz_record_find_child (wz_game_get_record (game), wz_game_get_current (game),
                                             wz_game_get_position (game)->to_move, point);

  if (!WZ_IS_EXPLORING_MODE (mode) && known != WZ_NO_NODE)
    wz_game_go_to (game, known);
  else if (!check_move (workspace, point))
    return;
  else if (WZ_IS_EXPLORING_MODE (mode))
    {
      add_move (WZ_EXPLORING_MODE (mode), point);
      replay (WZ_EXPLORING_MODE (mode));
    }
  else
    {
      mode = g_object_new (WZ_TYPE_EXPLORING_MODE, NULL);
      add_move (WZ_EXPLORING_MODE (mode), point);
      wz_workspace_enter_mode (workspace, mode);
    }
  wz_workspace_land_stone (workspace, point != WZ_PASS);
}

void
wz_workspace_explore_opening (WzWorkspace *workspace, int opening)
{
  WzGame *game = wz_workspace_get_game (workspace);
  WzPoint stones[3];

  wz_named_opening_place (opening, wz_record_get_size (wz_game_get_record (game)), stones);
  wz_workspace_leave_mode_here (workspace);
  wz_game_go_to (game, WZ_ROOT);
  for (gsize i = 0; i < G_N_ELEMENTS (stones); i++)
    wz_workspace_explore (workspace, stones[i]);
}

static void
enter (WzMode *mode)
{
  replay (WZ_EXPLORING_MODE (mode));
}

static void
leave (WzMode *mode)
{
  wz_explorer_set_position (explorer_of (wz_mode_get_workspace (mode)), NULL);
}

static gboolean
can_step (WzMode *mode, int steps)
{
  return steps < 0 || WZ_EXPLORING_MODE (mode)->n_shown < WZ_EXPLORING_MODE (mode)->moves->len;
}

static void
step (WzMode *mode, int steps)
{
  WzExploringMode *self = WZ_EXPLORING_MODE (mode);
  WzGame *game = wz_mode_get_game (mode);
  const gint64 wanted = (gint64) self->n_shown + steps;

  if (wanted > 0)
    {
      self->n_shown = MIN (wanted, self->moves->len);
      replay (self);
      return;
    }
  wz_workspace_leave_mode_here (wz_mode_get_workspace (mode));
  wz_game_step (game, (int) wanted);
}

static gboolean
choose_other (WzMode *mode, WzPoint point)
{
  step (mode, -1);
  return TRUE;
}

static const WzPosition *
get_position (WzMode *mode)
{
  return &WZ_EXPLORING_MODE (mode)->position;
}

static WzStone
get_ghost (WzMode *mode, WzPoint point)
{
  return wz_position_is_over (get_position (mode)) ? WZ_EMPTY : get_position (mode)->to_move;
}

static void
draw (WzMode *mode, WzScene *scene)
{
  WzWorkspace *workspace = wz_mode_get_workspace (mode);

  /* Of the overlays, these are about the stones and not about the record. */
  wz_live_analysis_mark (workspace, scene);
  wz_book_browser_mark (workspace, scene);
  wz_workspace_mark_explored (workspace, scene);
}

static void
fill_prompt (WzMode *mode, WzPrompt *prompt)
{
  const guint count = WZ_EXPLORING_MODE (mode)->n_shown;
  g_autofree char *turn = wz_narrate_turn (get_position (mode), NULL);
  g_autofree char *note =
      g_strdup_printf (ngettext ("Exploring: %u move is not in the record",
                                 "Exploring: %u moves are not in the record", count),
                       count);

  prompt->text = wz_narrate_join (note, turn);
  prompt->tone = WZ_TONE_ASKING;
  wz_prompt_add (prompt, _ ("_Add to Record"), "keep-explored");
  wz_prompt_add (prompt, _ ("Bac_k to the Record"), "stop-exploring");
}

static void
wz_exploring_mode_finalize (GObject *object)
{
  g_array_unref (WZ_EXPLORING_MODE (object)->moves);
  G_OBJECT_CLASS (wz_exploring_mode_parent_class)->finalize (object);
}

static void
wz_exploring_mode_class_init (WzExploringModeClass *klass)
{
  WzModeClass *mode = WZ_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wz_exploring_mode_finalize;
  mode->allows = WZ_COMMAND_BROWSES;
  mode->is_help = TRUE;
  mode->explores = TRUE;
  mode->holds_match = TRUE;
  mode->enter = enter;
  mode->leave = leave;
  mode->prompt = fill_prompt;
  mode->get_position = get_position;
  mode->draw = draw;
  mode->get_ghost = get_ghost;
  mode->choose = choose;
  mode->choose_other = choose_other;
  mode->can_undo = mode->can_step = can_step;
  mode->undo = mode->step = step;
}

static void
wz_exploring_mode_init (WzExploringMode *self)
{
  self->moves = g_array_new (FALSE, FALSE, sizeof (WzPoint));
}

static void
keep (WzWorkspace *workspace, GVariant *value)
{
  const WzExploringMode *self = WZ_EXPLORING_MODE (wz_workspace_get_mode (workspace));
  g_autoptr (GArray) moves = g_array_set_size (g_array_copy (self->moves), self->n_shown);
  WzGame *game = wz_workspace_get_game (workspace);

  wz_workspace_leave_mode_here (workspace);
  wz_game_begin_edit (game);
  for (guint i = 0; i < moves->len; i++)
    wz_game_go_to (game, wz_game_add_node (game, wz_game_get_current (game),
                                           wz_game_get_position (game)->to_move,
                                           g_array_index (moves, WzPoint, i)));
  wz_game_end_edit (game);
}

static void
stop (WzWorkspace *workspace, GVariant *value)
{
  wz_workspace_leave_mode (workspace);
}

static const WzCommand commands[] = {
  { "keep-explored", WZ_COMMAND_EDITS, keep, .mode = wz_exploring_mode_get_type },
  { "stop-exploring", 0, stop, .mode = wz_exploring_mode_get_type },
  { 0 },
};

const WzWorkspaceFeature wz_exploring_feature = { .commands = commands };
