/* The resting mode while a game is going and another position is shown. The way back is always in
 * sight, and a click asks before it takes the game down another line. */
#include "game/wz-narrate.h"
#include "workspace/modes/wz-playing-mode.h"
#include "workspace/wz-feature.h"

#define WZ_TYPE_LOOKING_BACK_MODE (wz_looking_back_mode_get_type ())
G_DECLARE_FINAL_TYPE (WzLookingBackMode, wz_looking_back_mode, WZ, LOOKING_BACK_MODE, WzPlayingMode)

struct _WzLookingBackMode
{
  WzPlayingMode parent_instance;

  WzPoint asked; /* the move that waits for a yes */
};

G_DEFINE_FINAL_TYPE (WzLookingBackMode, wz_looking_back_mode, WZ_TYPE_PLAYING_MODE)

#define PLAYING_CLASS WZ_MODE_CLASS (wz_looking_back_mode_parent_class)

/* In Study, an untimed game between two people here is a record like any other. */
static GType
get_resting_mode (WzWorkspace *workspace)
{
  WzMatch *match = wz_workspace_get_match (workspace);
  const gboolean live =
      wz_match_is_going (match) &&
      wz_game_get_main_outcome (wz_match_get_game (match)).result == WZ_RESULT_NONE &&
      (!wz_workspace_is_studying (workspace) || wz_match_is_on_the_clock (match) ||
       wz_match_count_players (match, WZ_PLAYER_HERE) < 2);

  return live && !wz_match_shows_live (match) ? WZ_TYPE_LOOKING_BACK_MODE : G_TYPE_NONE;
}

static char *
word_question (WzLookingBackMode *self)
{
  WzMatch *match = wz_mode_get_match (WZ_MODE (self));
  const WzPosition *position = wz_game_get_position (wz_match_get_game (match));
  const char *point = wz_point_name (self->asked);

  /* Translators: %s is a point such as h8 */
  if (wz_match_get_computer (match, wz_position_actor (position)) != NULL)
    return g_strdup_printf (_ ("Play %s for the computer, and go on from here?"), point);
  return g_strdup_printf (_ ("Play %s, and go on from here? The later moves are kept."), point);
}

static void
fill_prompt (WzMode *mode, WzPrompt *prompt)
{
  WzLookingBackMode *self = WZ_LOOKING_BACK_MODE (mode);

  if (self->asked != WZ_NO_POINT)
    {
      prompt->text = word_question (self);
      wz_prompt_add (prompt, _ ("_Play On from Here"), "branch");
    }
  else
    PLAYING_CLASS->prompt (mode, prompt);
  prompt->tone = WZ_TONE_ASKING;
  wz_prompt_suggest (prompt, _ ("Bac_k to the Game"), "back-to-game");
}

static void
choose (WzMode *mode, WzPoint point, gboolean scripted)
{
  WzLookingBackMode *self = WZ_LOOKING_BACK_MODE (mode);
  const WzNode known = wz_playing_mode_find_known_move (WZ_PLAYING_MODE (mode), point);
  const gboolean sure = scripted || point == self->asked;

  self->asked = WZ_NO_POINT;
  if (!sure && known != WZ_NO_NODE)
    wz_game_go_to (wz_mode_get_game (mode), known);
  else if (sure || PLAYING_CLASS->get_ghost (mode, point) == WZ_EMPTY)
    PLAYING_CLASS->choose (mode, point, scripted);
  else
    {
      self->asked = point;
      wz_workspace_show_message (wz_mode_get_workspace (mode), NULL, FALSE);
      wz_workspace_announce (wz_mode_get_workspace (mode),
                             wz_workspace_get_prompt (wz_mode_get_workspace (mode))->text);
    }
}

static void
draw (WzMode *mode, WzScene *scene)
{
  const WzPoint asked = WZ_LOOKING_BACK_MODE (mode)->asked;

  PLAYING_CLASS->draw (mode, scene);
  wz_scene_add (scene, WZ_MARK_GHOST, asked, scene->position.to_move, "?");
}

static void
position_changed (WzMode *mode)
{
  WZ_LOOKING_BACK_MODE (mode)->asked = WZ_NO_POINT;
  PLAYING_CLASS->position_changed (mode);
}

static gboolean
escape (WzMode *mode)
{
  WzLookingBackMode *self = WZ_LOOKING_BACK_MODE (mode);

  if (self->asked == WZ_NO_POINT)
    wz_match_show_live (wz_mode_get_match (mode));
  self->asked = WZ_NO_POINT;
  return TRUE;
}

static void
wz_looking_back_mode_class_init (WzLookingBackModeClass *klass)
{
  WzModeClass *mode = WZ_MODE_CLASS (klass);

  mode->position_changed = position_changed;
  mode->prompt = fill_prompt;
  mode->draw = draw;
  mode->choose = choose;
  mode->escape = escape;
}

static void
wz_looking_back_mode_init (WzLookingBackMode *self)
{
  self->asked = WZ_NO_POINT;
}

static WzPoint
get_asked (WzWorkspace *workspace)
{
  return WZ_LOOKING_BACK_MODE (wz_workspace_get_mode (workspace))->asked;
}

static gboolean
is_asking (WzWorkspace *workspace)
{
  return get_asked (workspace) != WZ_NO_POINT;
}

static void
branch (WzWorkspace *workspace, GVariant *value)
{
  wz_workspace_choose (workspace, get_asked (workspace), TRUE);
}

static void
go_back_to_game (WzWorkspace *workspace, GVariant *value)
{
  wz_match_show_live (wz_workspace_get_match (workspace));
}

static const WzCommand commands[] = {
  { "branch", WZ_COMMAND_PLAYS, branch, .can = is_asking, .mode = wz_looking_back_mode_get_type },
  { "back-to-game", WZ_COMMAND_BROWSES, go_back_to_game, .mode = wz_looking_back_mode_get_type },
  { 0 },
};

const WzWorkspaceFeature wz_looking_back_feature = { .commands = commands,
                                                     .get_resting_mode = get_resting_mode };
