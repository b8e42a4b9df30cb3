#include "workspace/modes/wz-playing-mode.h"

#include "game/wz-narrate.h"
#include "workspace/wz-feature.h"

typedef struct
{
  WzPoint tried; /* the forbidden point that was last refused in this position */
} WzPlayingModePrivate;

G_DEFINE_TYPE_WITH_PRIVATE (WzPlayingMode, wz_playing_mode, WZ_TYPE_MODE)

static WzPlayingModePrivate *
private_of (WzMode *mode)
{
  return wz_playing_mode_get_instance_private (WZ_PLAYING_MODE (mode));
}

static void
refused (WzMode *mode, WzPoint forbidden)
{
  private_of (mode)->tried = forbidden;
}

WzNode
wz_playing_mode_find_known_move (WzPlayingMode *self, WzPoint point)
{
  WzGame *game = wz_mode_get_game (WZ_MODE (self));
  const WzPosition *position = wz_game_get_position (game);

  return wz_board_is_free (&position->board, point)
             ? wz_record_find_child (wz_game_get_record (game), wz_game_get_current (game),
                                     position->to_move, point)
             : WZ_NO_NODE;
}

static void
choose (WzMode *mode, WzPoint point, gboolean scripted)
{
  const WzPosition *position = wz_game_get_position (wz_mode_get_game (mode));
  const WzNode known = wz_playing_mode_find_known_move (WZ_PLAYING_MODE (mode), point);

  /* The rules refuse a forbidden move and a move after the end, but a library's lines hold both. */
  if (known != WZ_NO_NODE && !wz_position_check (position, wz_action_move (point), NULL))
    wz_game_go_to (wz_mode_get_game (mode), known);
  else
    wz_workspace_play (wz_mode_get_workspace (mode), wz_position_action_at (position, point));
}

static gboolean
choose_other (WzMode *mode, WzPoint point)
{
  if (!wz_workspace_is_studying (wz_mode_get_workspace (mode)))
    return FALSE;
  wz_game_step (wz_mode_get_game (mode), -1);
  return TRUE;
}

static WzStone
get_ghost (WzMode *mode, WzPoint point)
{
  const WzPosition *position = wz_game_get_position (wz_mode_get_game (mode));

  return wz_match_check (wz_mode_get_match (mode), wz_position_action_at (position, point), NULL)
             ? position->to_move
             : WZ_EMPTY;
}

static void
light_forbidden_shapes (WzScene *scene, WzPoint point)
{
  WzBoard before = scene->position.board;
  WzForbiddenShapes shapes;

  wz_board_set (&before, point, WZ_EMPTY);
  wz_renju_judge (&before, point, &shapes);
  for (int i = 0; i < shapes.n_stones; i++)
    wz_scene_add (scene, WZ_MARK_HIGHLIGHT, shapes.stones[i], WZ_BLACK, NULL);
}

static void
draw (WzMode *mode, WzScene *scene)
{
  const WzPosition *position = &scene->position;
  const WzPoint tried = private_of (mode)->tried;

  if (position->outcome.end == WZ_END_FORBIDDEN)
    light_forbidden_shapes (scene, position->last_move);
  if (wz_board_is_free (&position->board, tried))
    {
      light_forbidden_shapes (scene, tried);
      wz_scene_add (scene, WZ_MARK_GHOST, tried, WZ_BLACK, NULL);
      wz_scene_add (scene, WZ_MARK_FORBIDDEN, tried, WZ_BLACK, NULL);
    }
  for (int i = 0; wz_narrate_near_win (position) != NULL && i < position->line.length; i++)
    wz_scene_add (
        scene, WZ_MARK_HIGHLIGHT,
        wz_board_step (&position->board, position->line.first, position->line.direction, i),
        WZ_EMPTY, NULL);
}

static void
position_changed (WzMode *mode)
{
  private_of (mode)->tried = WZ_NO_POINT;
}

/* Returns FALSE if nobody here has an offer to answer. */
static gboolean
ask_about_offer (WzMatch *match, WzPrompt *prompt)
{
  WzPlayer *maker;

  if (wz_match_get_offer (match, &maker) == WZ_OFFER_NONE ||
      wz_player_get_kind (wz_match_get_opponent (match, maker)) != WZ_PLAYER_HERE)
    return FALSE;
  prompt->text = wz_match_describe_offer (match);
  prompt->tone = WZ_TONE_ASKING;
  wz_prompt_add (prompt, _ ("_Decline"), "answer(false)");
  wz_prompt_suggest (prompt, _ ("_Accept"), "answer(true)");
  return TRUE;
}

static void
ask_about_opening (const WzPosition *position, WzPrompt *prompt)
{
  const WzStep *step = wz_position_step (position);

  prompt->tone = WZ_TONE_ASKING;
  if (step->kind == WZ_STEP_DECLARE)
    prompt->controls = "declare";
  if (step->kind != WZ_STEP_CHOOSE)
    return;
  wz_prompt_add (prompt, _ ("Take _Black"), "take-colour::black");
  wz_prompt_add (prompt, _ ("Take _White"), "take-colour::white");
  if (step->extend != 0)
    wz_prompt_add (prompt,
                   position->opening == WZ_OPENING_TARAGUCHI ? _ ("_Offer Ten Moves")
                                                             : _ ("_Add Two Stones"),
                   "extend");
}

static void
fill_prompt (WzMode *mode, WzPrompt *prompt)
{
  WzMatch *match = wz_mode_get_match (mode);
  WzGame *game = wz_mode_get_game (mode);
  const WzPosition *position = wz_game_get_position (game);
  const gboolean live = wz_match_shows_live (match);
  const gboolean over = wz_position_is_over (position);
  const WzPlayerKind actor =
      wz_player_get_kind (wz_match_get_player (match, wz_position_actor (position)));
  const gboolean thinking = live && wz_match_is_thinking (match);
  g_autofree char *offer = NULL;
  g_autofree char *turn = NULL;

  if (ask_about_offer (match, prompt))
    return;
  offer = wz_match_describe_offer (match);
  turn = wz_match_describe (match);
  prompt->text = wz_narrate_join (offer, turn);
  if (!over && !thinking && actor != WZ_PLAYER_ELSEWHERE &&
      wz_position_step (position)->kind != WZ_STEP_PLAY &&
      (live || wz_workspace_is_studying (wz_mode_get_workspace (mode))))
    ask_about_opening (position, prompt);
  if (prompt->n_buttons > 0 || prompt->controls != NULL)
    return;
  if (!over && live && wz_match_is_paused (match))
    wz_prompt_suggest (prompt, _ ("_Resume"), "resume");
  else if (!over && !live && actor == WZ_PLAYER_COMPUTER && wz_game_is_at_end (game) &&
           !position->broken)
    wz_prompt_add (prompt, _ ("Let the Computer _Move"), "move-now");
  if (over)
    prompt->tone = WZ_TONE_FINISHED;
  /* In the Play arrangement the result card has this button. */
  if (wz_workspace_is_studying (wz_mode_get_workspace (mode)) && wz_match_find_end (match, NULL))
    wz_prompt_suggest (prompt, _ ("Rema_tch"), "rematch");
}

static void
wz_playing_mode_class_init (WzPlayingModeClass *klass)
{
  WzModeClass *mode = WZ_MODE_CLASS (klass);

  mode->allows = WZ_COMMAND_ANY;
  mode->shows_overlays = TRUE;
  mode->position_changed = position_changed;
  mode->prompt = fill_prompt;
  mode->draw = draw;
  mode->get_ghost = get_ghost;
  mode->choose = choose;
  mode->refused = refused;
  mode->choose_other = choose_other;
  mode->can_undo = wz_mode_can_undo_in_game;
  mode->undo = wz_mode_undo_in_game;
}

static void
wz_playing_mode_init (WzPlayingMode *self)
{
  private_of (WZ_MODE (self))->tried = WZ_NO_POINT;
}

static GType
get_resting_mode (WzWorkspace *workspace)
{
  return WZ_TYPE_PLAYING_MODE;
}

const WzWorkspaceFeature wz_playing_feature = { .get_resting_mode = get_resting_mode };
