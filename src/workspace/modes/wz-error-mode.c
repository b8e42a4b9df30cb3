/* The resting mode while the review explains an error. The marks on the board are points for the
 * side that erred, so choosing a point tries it in place of the error. */
#include "game/wz-narrate.h"
#include "workspace/features/wz-reviewing.h"
#include "workspace/modes/wz-playing-mode.h"
#include "workspace/modes/wz-retry-mode.h"
#include "workspace/wz-feature.h"

#define WZ_TYPE_ERROR_MODE (wz_error_mode_get_type ())
G_DECLARE_FINAL_TYPE (WzErrorMode, wz_error_mode, WZ, ERROR_MODE, WzPlayingMode)

struct _WzErrorMode
{
  WzPlayingMode parent_instance;
};

G_DEFINE_FINAL_TYPE (WzErrorMode, wz_error_mode, WZ_TYPE_PLAYING_MODE)

#define PLAYING_CLASS WZ_MODE_CLASS (wz_error_mode_parent_class)

static const WzReviewedMove *
find_error (WzWorkspace *workspace)
{
  WzReviewing *reviewing = wz_reviewing_of (workspace);
  const int index = wz_reviewing_get_index (reviewing);
  const WzReviewedMove *move =
      index != WZ_NO_INDEX ? wz_review_get_move (wz_reviewing_get_review (reviewing), index) : NULL;

  return move != NULL && wz_reviewed_move_is_error (move) ? move : NULL;
}

/* At the end of a game that is still going, a point is the next move. */
static GType
get_resting_mode (WzWorkspace *workspace)
{
  WzGame *game = wz_workspace_get_game (workspace);
  const gboolean playing =
      wz_game_is_at_end (game) && !wz_position_is_over (wz_game_get_position (game));

  return !playing && wz_workspace_shows_page (workspace, WZ_PAGE_REVIEW) &&
                 find_error (workspace) != NULL
             ? WZ_TYPE_ERROR_MODE
             : G_TYPE_NONE;
}

/* The bar is in sight even where the page is not, so it has the first reason. */
static void
fill_prompt (WzMode *mode, WzPrompt *prompt)
{
  WzReviewing *reviewing = wz_reviewing_of (wz_mode_get_workspace (mode));
  const WzReviewedMove *error = find_error (wz_mode_get_workspace (mode));
  g_autofree char *reason = NULL;

  /* A passing message can ask for the prompt before the next mode has taken over. */
  if (error == NULL)
    {
      PLAYING_CLASS->prompt (mode, prompt);
      return;
    }
  if (error->judgement.n_reasons > 0)
    reason = wz_reason_to_text (&error->judgement.reasons[0], wz_reviewing_get_reader (reviewing));
  prompt->text = wz_narrate_join (wz_verdict_label (error->judgement.verdict), reason);
  prompt->tone = WZ_TONE_ASKING;
  wz_prompt_suggest (prompt, _ ("Tr_y Again"), "try-again");
  if (wz_game_get_main_outcome (wz_mode_get_game (mode)).result != WZ_RESULT_NONE)
    wz_prompt_add (prompt, _ ("Rema_tch"), "rematch");
}

static void
choose (WzMode *mode, WzPoint point, gboolean scripted)
{
  if (scripted)
    PLAYING_CLASS->choose (mode, point, scripted);
  else
    wz_retry_mode_begin (wz_mode_get_workspace (mode), point);
}

static WzStone
get_ghost (WzMode *mode, WzPoint point)
{
  const WzReviewedMove *error = find_error (wz_mode_get_workspace (mode));

  return error != NULL && wz_figure_may_play (&error->position, point) ? error->position.to_move
                                                                       : WZ_EMPTY;
}

static void
wz_error_mode_class_init (WzErrorModeClass *klass)
{
  WzModeClass *mode = WZ_MODE_CLASS (klass);

  mode->prompt = fill_prompt;
  mode->choose = choose;
  mode->get_ghost = get_ghost;
}

static void
wz_error_mode_init (WzErrorMode *self)
{
}

const WzWorkspaceFeature wz_error_feature = { .get_resting_mode = get_resting_mode };
