#include "game/players/wz-question.h"
#include "rules/wz-gomocup.h"

#define SWAP2_FIRST_STONES 3

gboolean
wz_question_init (WzQuestion *self, const WzTurn *turn, const WzLimits *limits)
{
  const WzPosition *position = &turn->position;
  const WzStep *step = wz_position_step (position);

  *self = (WzQuestion){ .kind = WZ_QUESTION_MOVE, .turn = *turn, .limits = *limits };
  if (position->opening == WZ_OPENING_SWAP2 &&
      (position->step == 0 || step->kind == WZ_STEP_CHOOSE))
    {
      self->kind = WZ_QUESTION_SWAP2;
      return TRUE;
    }
  /* A move is a stone that may go anywhere and that no swap follows. */
  return step->kind == WZ_STEP_PLAY || (step->kind == WZ_STEP_PLACE && step->within == 0 &&
                                        step->outside == 0 && step[1].kind == WZ_STEP_PLAY);
}

static gboolean
keeps_board (const WzBoard *board, WzSymmetry symmetry)
{
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
    if (wz_board_get (board, wz_point_transform (point, board->size, symmetry)) !=
        wz_board_get (board, point))
      return FALSE;
  return TRUE;
}

static void
block_mirror_images (WzQuestion *self)
{
  const WzBoard *board = &self->turn.position.board;

  for (WzSymmetry symmetry = 1; symmetry < WZ_N_SYMMETRIES; symmetry++)
    {
      if (!keeps_board (board, symmetry))
        continue;
      for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
        {
          const WzPoint image = wz_point_transform (point, board->size, symmetry);

          if (image < point && wz_board_is_free (board, point) && !self->blocked[image])
            self->blocked[point] = TRUE;
        }
    }
}

void
wz_question_init_analysis (WzQuestion *self, const WzSearchRequest *request)
{
  WzPosition *position = &self->turn.position;
  gboolean any_left = FALSE;

  *self = (WzQuestion){ .kind = WZ_QUESTION_ANALYSIS,
                        .turn.position = request->position,
                        .limits = { .time_ms = request->time_ms,
                                    .nodes = request->max_nodes,
                                    .n_threads = request->n_threads },
                        .n_lines = CLAMP (request->n_lines, 1, WZ_ENGINE_MAX_LINES) };
  position->opening = WZ_OPENING_FREE;
  position->step = 0;
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&position->board, point))
    {
      if (!wz_position_check (position, wz_action_move (point), NULL))
        continue;
      self->blocked[point] =
          wz_points_contain (request->excluded, request->n_excluded, point) ||
          (request->n_root_moves > 0 &&
           !wz_points_contain (request->root_moves, request->n_root_moves, point));
      self->steered |= self->blocked[point];
      any_left |= !self->blocked[point];
    }
  /* As the built-in engine does, a choice that leaves no move is ignored. */
  if (!any_left)
    {
      memset (self->blocked, 0, sizeof self->blocked);
      self->steered = FALSE;
    }
  if (request->distinct && self->n_lines > 1)
    block_mirror_images (self);
}

static void
add_action (WzSwap2Answer *self, WzAction action)
{
  self->actions[self->n_actions++] = action;
}

/* SWAP takes Black, and one stone takes White and plays the next move. */
gboolean
wz_swap2_answer_parse (WzSwap2Answer *self, const char *line, const WzPosition *position)
{
  const WzStep *step = wz_position_step (position);
  const gboolean choosing = step->kind == WZ_STEP_CHOOSE;
  WzPoint points[SWAP2_FIRST_STONES];
  const int n = wz_gomocup_parse_points (line, position->board.size, points, G_N_ELEMENTS (points));

  *self = (WzSwap2Answer){ 0 };
  if (n == 0 && g_ascii_strcasecmp (line, "SWAP") != 0)
    return FALSE;
  if (wz_points_contain (points, n, WZ_NO_POINT))
    return TRUE;
  if (choosing && n <= 1)
    add_action (self, (WzAction){ .kind = (n == 0) == (step->actor == WZ_BLACK) ? WZ_ACTION_KEEP
                                                                                : WZ_ACTION_SWAP });
  else if (choosing && n == 2 && step->extend != 0)
    add_action (self, (WzAction){ .kind = WZ_ACTION_EXTEND });
  else if (choosing || n != SWAP2_FIRST_STONES)
    return TRUE;
  for (int i = 0; i < n; i++)
    add_action (self, wz_action_move (points[i]));
  return TRUE;
}
