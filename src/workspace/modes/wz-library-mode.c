#include "workspace/modes/wz-library-mode.h"

#include "game/wz-narrate.h"
#include "record/library/wz-library.h"
#include "rules/wz-turning.h"
#include "study/library/wz-next-moves.h"
#include "workspace/features/wz-merging.h"
#include "workspace/wz-feature.h"

struct _WzLibraryMode
{
  WzPlayingMode parent_instance;

  WzSymmetry symmetry; /* from the record to the board */
  WzPosition turned;
};

G_DEFINE_FINAL_TYPE (WzLibraryMode, wz_library_mode, WZ_TYPE_PLAYING_MODE)

#define PLAYING_CLASS WZ_MODE_CLASS (wz_library_mode_parent_class)

static const WzPosition *
get_position (WzMode *mode)
{
  WzLibraryMode *self = WZ_LIBRARY_MODE (mode);

  self->turned = wz_position_turned (PLAYING_CLASS->get_position (mode), self->symmetry);
  return &self->turned;
}

static WzPoint
to_record (WzLibraryMode *self, WzPoint point)
{
  const WzRecord *record = wz_game_get_record (wz_mode_get_game (WZ_MODE (self)));

  return wz_point_transform (point, wz_record_get_size (record),
                             wz_symmetry_inverse (self->symmetry));
}

/* Finds the node that has the position after @point, which is in the record's orientation. */
static gboolean
find_place (WzGame *game, WzPoint point, WzLibraryPlace *place)
{
  const WzRecord *record = wz_game_get_record (game);
  const WzPosition *position = wz_game_get_position (game);
  g_autoptr (GArray) moves = wz_next_moves_list (
      record, position, &(WzLibraryPlace){ .node = wz_game_get_current (game) });
  const WzPosition after = wz_position_after (position, point);

  return wz_next_moves_follow (moves, position, point, place) ||
         wz_next_moves_locate (record, &after, place);
}

static void
choose (WzMode *mode, WzPoint on_board, gboolean scripted)
{
  g_autoptr (WzLibraryMode) self = g_object_ref (WZ_LIBRARY_MODE (mode));
  WzWorkspace *workspace = wz_mode_get_workspace (mode);
  WzGame *game = wz_mode_get_game (mode);
  const WzRecord *record = wz_game_get_record (game);
  const WzPosition *position = wz_game_get_position (game);
  const WzPoint point = to_record (self, on_board);
  WzLibraryPlace place;

  if (!wz_board_is_free (&position->board, point) || position->broken ||
      wz_position_step (position)->kind != WZ_STEP_PLAY ||
      wz_playing_mode_find_known_move (WZ_PLAYING_MODE (mode), point) != WZ_NO_NODE ||
      !find_place (game, point, &place))
    {
      PLAYING_CLASS->choose (mode, point, scripted);
      return;
    }
  self->symmetry = wz_symmetry_compose (place.symmetry, self->symmetry);
  if (wz_record_parent (record, place.node) == wz_game_get_current (game))
    {
      PLAYING_CLASS->choose (mode, wz_record_point (record, place.node), scripted);
      return;
    }
  wz_game_go_to (game, place.node);
  wz_workspace_land_stone (workspace, TRUE);
  wz_workspace_say (workspace,
                    _ ("The library reaches this position in another branch, which is now shown"));
}

static WzStone
get_ghost (WzMode *mode, WzPoint point)
{
  return PLAYING_CLASS->get_ghost (mode, to_record (WZ_LIBRARY_MODE (mode), point));
}

/* The forbidden points come from the board as it is shown; all other marks come from the record. */
static void
draw (WzMode *mode, WzScene *scene)
{
  const WzSymmetry symmetry = WZ_LIBRARY_MODE (mode)->symmetry;

  if (symmetry == WZ_SYMMETRY_NONE)
    PLAYING_CLASS->draw (mode, scene);
  for (guint i = 0; i < scene->marks->len; i++)
    {
      WzMark *mark = &g_array_index (scene->marks, WzMark, i);

      if (mark->kind != WZ_MARK_FORBIDDEN || mark->stone != WZ_EMPTY)
        mark->point = wz_point_transform (mark->point, scene->position.board.size, symmetry);
    }
}

static void
position_changed (WzMode *mode)
{
  WzLibraryMode *self = WZ_LIBRARY_MODE (mode);

  if (wz_board_is_symmetric (&PLAYING_CLASS->get_position (mode)->board, self->symmetry))
    self->symmetry = WZ_SYMMETRY_NONE;
  PLAYING_CLASS->position_changed (mode);
}

static gboolean
escape (WzMode *mode)
{
  const gboolean turned = WZ_LIBRARY_MODE (mode)->symmetry != WZ_SYMMETRY_NONE;

  WZ_LIBRARY_MODE (mode)->symmetry = WZ_SYMMETRY_NONE;
  return turned;
}

static void
enter (WzMode *mode)
{
  g_signal_connect_object (wz_mode_get_game (mode), "loaded", G_CALLBACK (escape), mode,
                           G_CONNECT_SWAPPED);
}

static void
fill_prompt (WzMode *mode, WzPrompt *prompt)
{
  g_autofree char *turn = NULL;

  if (WZ_LIBRARY_MODE (mode)->symmetry == WZ_SYMMETRY_NONE)
    {
      PLAYING_CLASS->prompt (mode, prompt);
      return;
    }
  turn = wz_narrate_turn (get_position (mode), NULL);
  prompt->text = wz_narrate_join (
      turn, _ ("The board is turned; the side panel names points as the library does"));
  prompt->tone = WZ_TONE_ASKING;
  wz_prompt_add (prompt, _ ("Turn Bac_k"), "turn-back");
}

static void
wz_library_mode_class_init (WzLibraryModeClass *klass)
{
  WzModeClass *mode = WZ_MODE_CLASS (klass);

  mode->enter = enter;
  mode->position_changed = position_changed;
  mode->prompt = fill_prompt;
  mode->get_position = get_position;
  mode->draw = draw;
  mode->get_ghost = get_ghost;
  mode->choose = choose;
  mode->escape = escape;
}

static void
wz_library_mode_init (WzLibraryMode *self)
{
}

static void
turn_back (WzWorkspace *workspace, GVariant *value)
{
  escape (wz_workspace_get_mode (workspace));
}

static const WzCommand commands[] = {
  { "turn-back", 0, turn_back, .mode = wz_library_mode_get_type },
  { 0 },
};

static GType
get_resting_mode (WzWorkspace *workspace)
{
  return wz_workspace_is_studying (workspace) && wz_workspace_holds_library (workspace)
             ? WZ_TYPE_LIBRARY_MODE
             : G_TYPE_NONE;
}

const WzWorkspaceFeature wz_library_feature = { .commands = commands,
                                                .get_resting_mode = get_resting_mode };
