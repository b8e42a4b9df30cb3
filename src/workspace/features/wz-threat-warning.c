/* The optional warning of the opponent's open threes and fours, when a person is to move. */
#include "engine/wz-grid.h"
#include "game/wz-narrate.h"
#include "workspace/wz-feature.h"

typedef struct
{
  WzShape next; /* what one more stone would make: a five, an open four, or WZ_SHAPE_DEAD */
  guint8 points[WZ_N_POINTS]; /* where that stone would go */
  guint8 stones[WZ_N_POINTS];
} Threats;

static void
find_lines (Threats *self, WzGrid *grid, WzShape next)
{
  const WzStone attacker = wz_stone_other (grid->to_move);

  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&grid->board, point))
    for (int direction = 0; wz_board_is_free (&grid->board, point) && direction < WZ_N_DIRECTIONS;
         direction++)
      {
        const WzRun run = wz_board_run (&grid->board, point, direction, attacker);

        /* Two fours on one line count as an open four too, but are no open three's doing. */
        if (wz_grid_shape (grid, attacker, point, direction) != next || run.length < 4 ||
            wz_grid_is_forbidden (grid, attacker, point))
          continue;
        self->next = next;
        self->points[point] = TRUE;
        for (int i = 0; i < run.length; i++)
          self->stones[wz_board_step (&grid->board, run.first, direction, i)] = TRUE;
        self->stones[point] = FALSE;
      }
}

/* Only for a person here who is to move in the live position. */
static gboolean
is_wanted (WzWorkspace *workspace)
{
  WzMatch *match = wz_workspace_get_match (workspace);
  WzPlayer *actor =
      wz_match_get_player (match, wz_position_actor (wz_match_get_live_position (match)));
  const WzHandicap help = wz_record_get_help (wz_game_get_record (wz_match_get_game (match)),
                                              wz_match_get_live_position (match));
  const gboolean chosen = g_settings_get_boolean (wz_settings_get ("opponent"), "warn-threats") &&
                          wz_workspace_may_help (workspace);

  return (chosen || help.warnings) && wz_workspace_is_resting (workspace) &&
         wz_match_shows_live (match) && wz_match_is_going (match) &&
         wz_player_get_kind (actor) == WZ_PLAYER_HERE;
}

/* A three can wait while there is a four, and everything can while one has a five to make. */
static void
find_threats (Threats *self, WzWorkspace *workspace)
{
  const WzPosition *position = wz_game_get_position (wz_workspace_get_game (workspace));
  g_autoptr (WzGrid) grid = NULL;

  *self = (Threats){ WZ_SHAPE_DEAD, { 0 }, { 0 } };
  if (!is_wanted (workspace))
    return;
  grid = wz_grid_new (&position->board, position->rule, position->to_move);
  if (wz_grid_count (grid, grid->to_move, WZ_THREAT_FIVE) > 0)
    return;
  find_lines (self, grid, WZ_SHAPE_FIVE);
  if (self->next == WZ_SHAPE_DEAD)
    find_lines (self, grid, WZ_SHAPE_OPEN_FOUR);
}

static void
overlay (WzWorkspace *workspace, WzScene *scene)
{
  const WzBoard *board = &scene->position.board;
  Threats threats;

  find_threats (&threats, workspace);
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
    if (threats.points[point] || threats.stones[point])
      wz_scene_add (scene, threats.points[point] ? WZ_MARK_WARNING : WZ_MARK_HIGHLIGHT, point,
                    WZ_EMPTY, NULL);
}

static void
on_played (WzWorkspace *workspace)
{
  const WzPosition *position = wz_game_get_position (wz_workspace_get_game (workspace));
  const gboolean black = position->to_move == WZ_WHITE;
  g_autoptr (GString) points = g_string_new (NULL);
  g_autofree char *move = wz_narrate_last_move (position);
  g_autofree char *text = NULL;
  g_autofree char *spoken = NULL;
  Threats threats;

  find_threats (&threats, workspace);
  if (threats.next == WZ_SHAPE_DEAD)
    return;
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&position->board, point))
    if (threats.points[point])
      g_string_append_printf (points, "%s%s", points->len > 0 ? C_ ("alternatives", " or ") : "",
                              wz_point_name (point));
  /* Translators: %s is a list of points such as h8 */
  if (threats.next == WZ_SHAPE_FIVE)
    text = g_strdup_printf (black ? _ ("Watch out: Black has a four, and would make five at %s")
                                  : _ ("Watch out: White has a four, and would make five at %s"),
                            points->str);
  else
    text = g_strdup_printf (
        black ? _ ("Watch out: Black has an open three, and would make an open four at %s")
              : _ ("Watch out: White has an open three, and would make an open four at %s"),
        points->str);
  spoken = wz_narrate_join (move, text);
  wz_workspace_show_message (workspace, text, TRUE);
  wz_workspace_announce (workspace, spoken);
}

static gpointer
attach (WzWorkspace *workspace)
{
  g_signal_connect_object (wz_workspace_get_match (workspace), "played", G_CALLBACK (on_played),
                           workspace, G_CONNECT_SWAPPED);
  return NULL;
}

const WzWorkspaceFeature wz_threat_warning_feature = { .attach = attach, .overlay = overlay };
