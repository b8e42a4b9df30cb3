/* It also puts a recorded game's offers on the board. */
#include "workspace/features/wz-studied-position.h"

#include "study/analysis/wz-line-branches.h"
#include "study/analysis/wz-recorded-offers.h"
#include "workspace/wz-feature.h"

#define WZ_TYPE_STUDIED_POSITION (wz_studied_position_get_type ())
G_DECLARE_FINAL_TYPE (WzStudiedPosition, wz_studied_position, WZ, STUDIED_POSITION, GObject)

struct _WzStudiedPosition
{
  GObject parent_instance;

  WzOpening assumed;
};

G_DEFINE_FINAL_TYPE (WzStudiedPosition, wz_studied_position, G_TYPE_OBJECT)

static WzStudiedPosition *
state_of (WzWorkspace *workspace)
{
  return wz_workspace_get_state (workspace, WZ_TYPE_STUDIED_POSITION);
}

gboolean
wz_studied_position_is_in_game (WzWorkspace *workspace)
{
  return !WZ_MODE_GET_CLASS (wz_workspace_get_mode (workspace))->explores;
}

static int
list_recorded_offers (WzWorkspace *workspace, WzPoint offers[WZ_MAX_OFFERS])
{
  WzGame *game = wz_workspace_get_game (workspace);
  const int n_stones = wz_game_get_position (game)->board.n_stones;

  return (n_stones == 4 || n_stones == 5) && wz_studied_position_is_in_game (workspace)
             ? wz_recorded_offers (wz_game_get_record (game), wz_game_get_current (game), offers)
             : 0;
}

gboolean
wz_studied_position_get (WzWorkspace *workspace, WzPosition *position)
{
  const gboolean in_game = wz_studied_position_is_in_game (workspace);
  WzPoint offers[WZ_MAX_OFFERS];
  int n_offers;

  /* A library may turn the board, and turns the overlays with it. */
  *position = in_game ? *wz_game_get_position (wz_workspace_get_game (workspace))
                      : *wz_workspace_get_position (workspace);
  if ((in_game && !WZ_MODE_GET_CLASS (wz_workspace_get_mode (workspace))->shows_overlays) ||
      !wz_workspace_may_help (workspace) || position->broken)
    return FALSE;
  wz_position_reopen (position);
  if (wz_position_step (position)->kind != WZ_STEP_PLAY ||
      wz_opening_assume (position, state_of (workspace)->assumed) || position->board.n_stones != 4)
    return TRUE;
  n_offers = list_recorded_offers (workspace, offers);
  if (n_offers > 0)
    wz_opening_assume_offers (position, n_offers);
  for (int i = 0; i < n_offers; i++)
    wz_position_apply (position, wz_position_action_at (position, offers[i]));
  return TRUE;
}

gboolean
wz_studied_position_can_follow (WzWorkspace *workspace)
{
  return !wz_studied_position_is_in_game (workspace) ||
         wz_match_can_edit (wz_workspace_get_match (workspace));
}

void
wz_studied_position_follow (WzWorkspace *workspace, const WzBookLine *line, int n_offers)
{
  WzGame *game = wz_workspace_get_game (workspace);
  const WzPosition *position = wz_game_get_position (game);

  if (!wz_studied_position_is_in_game (workspace))
    wz_workspace_choose (workspace, line->moves[0], FALSE);
  else if (wz_position_step (position)->kind == WZ_STEP_OFFER)
    wz_workspace_play (workspace, wz_position_action_at (position, line->moves[0]));
  else
    {
      wz_game_go_to (game, wz_line_branches_add (game, line, n_offers));
      if (line->n_moves > 1)
        wz_workspace_report (workspace, _ ("The line has been added as a branch"), NULL);
    }
}

/* Not in a game that is being played, where the offers that White refused are gone. */
static void
overlay (WzWorkspace *workspace, WzScene *scene)
{
  WzPoint offers[WZ_MAX_OFFERS];
  const int n_offers = list_recorded_offers (workspace, offers);

  if (!wz_workspace_is_studying (workspace) &&
      wz_match_shows_live (wz_workspace_get_match (workspace)))
    return;
  for (int i = 0; i < n_offers; i++)
    if (wz_board_is_free (&scene->position.board, offers[i]))
      wz_scene_add (scene, WZ_MARK_OFFER, offers[i], WZ_BLACK, "5");
}

static void
wz_studied_position_class_init (WzStudiedPositionClass *klass)
{
}

static void
wz_studied_position_init (WzStudiedPosition *self)
{
  self->assumed = WZ_OPENING_FREE;
}

static gpointer
attach (WzWorkspace *workspace)
{
  return g_object_new (WZ_TYPE_STUDIED_POSITION, NULL);
}

static const char *
get_assumed (WzWorkspace *workspace)
{
  return wz_opening_id (state_of (workspace)->assumed);
}

static void
assume (WzWorkspace *workspace, GVariant *id)
{
  wz_opening_from_id (g_variant_get_string (id, NULL), &state_of (workspace)->assumed);
}

static const WzCommand commands[] = {
  { "assume-opening", 0, assume, .parameter = "s", .get_choice = get_assumed },
  { 0 },
};

const WzWorkspaceFeature wz_studied_position_feature = { .commands = commands,
                                                         .attach = attach,
                                                         .overlay = overlay };
