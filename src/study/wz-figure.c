#include "study/wz-figure.h"

#define FIVE 5

/* One line through one stone, on a board where more can be tried. */
typedef struct
{
  WzBoard board;
  WzRule rule;
  WzStone stone;
  WzPoint anchor;
  int direction;
} Line;

static void
add_run (WzFigure *figure, const WzBoard *board, const WzRun *run, WzPoint except)
{
  for (int i = 0; i < run->length; i++)
    {
      const WzPoint point = wz_board_step (board, run->first, run->direction, i);

      if (point != except && !wz_points_contain (figure->stones, figure->n_stones, point))
        figure->stones[figure->n_stones++] = point;
    }
}

/* One of the two points where a stone joins the anchor's run, if it is free. */
static WzPoint
free_end (const Line *line, int side)
{
  const WzRun run = wz_board_run (&line->board, line->anchor, line->direction, line->stone);
  const WzPoint end = wz_board_step (&line->board, side == 0 ? run.first : run.last,
                                     line->direction, side == 0 ? -1 : 1);

  return wz_board_is_free (&line->board, end) ? end : WZ_NO_POINT;
}

/* The point at that end if it wins along this very line. */
static WzPoint
winning_end (const Line *line, int side)
{
  const WzPoint end = free_end (line, side);
  WzBoard alone;

  if (end == WZ_NO_POINT ||
      wz_board_run (&line->board, end, line->direction, line->stone).length < FIVE)
    return WZ_NO_POINT;
  wz_board_init (&alone, line->board.size);
  for (int steps = -WZ_MAX_SIZE; steps <= WZ_MAX_SIZE; steps++)
    {
      const WzPoint point = wz_board_step (&alone, end, line->direction, steps);

      if (point != WZ_NO_POINT)
        wz_board_set (&alone, point, wz_board_get (&line->board, point));
    }
  return wz_rule_judge (line->rule, &alone, end, line->stone, NULL) == WZ_LINE_WINS ? end
                                                                                    : WZ_NO_POINT;
}

/* Under Caro, blocking one end can spoil the other too. */
static gboolean
has_two_ways (const Line *line)
{
  for (int side = 0; side < 2; side++)
    {
      const WzPoint end = winning_end (line, side);
      Line blocked;

      if (end == WZ_NO_POINT)
        return FALSE;
      blocked = *line;
      wz_board_set (&blocked.board, end, wz_stone_other (line->stone));
      if (winning_end (&blocked, 1 - side) == WZ_NO_POINT)
        return FALSE;
    }
  return TRUE;
}

static WzPoint
add_four (const Line *line, WzFigure *figure)
{
  for (int side = 0; side < 2; side++)
    {
      const WzPoint end = winning_end (line, side);

      if (end != WZ_NO_POINT)
        {
          const WzRun run = wz_board_run (&line->board, end, line->direction, line->stone);

          add_run (figure, &line->board, &run, end);
          return end;
        }
    }
  return WZ_NO_POINT;
}

static gboolean
is_allowed (const WzBoard *board, WzRule rule, WzStone stone, WzPoint point)
{
  return wz_board_is_free (board, point) &&
         (rule != WZ_RULE_RENJU || stone != WZ_BLACK ||
          wz_renju_judge (board, point, NULL) == WZ_FORBIDDEN_NONE);
}

static gboolean
add_three (const Line *line, WzFigure *figure)
{
  for (int side = 0; side < 2; side++)
    {
      const WzPoint end = free_end (line, side);
      WzRun run;
      Line longer;

      if (end == WZ_NO_POINT)
        continue;
      run = wz_board_run (&line->board, end, line->direction, line->stone);
      if (run.length != FIVE - 1 || !is_allowed (&line->board, line->rule, line->stone, end))
        continue;
      longer = *line;
      wz_board_set (&longer.board, end, line->stone);
      if (has_two_ways (&longer))
        {
          add_run (figure, &line->board, &run, end);
          return TRUE;
        }
    }
  return FALSE;
}

WzMade
wz_figure_made (const WzPosition *position, WzPoint point, WzFigure *figure)
{
  Line line = { position->board, position->rule, position->to_move, point, 0 };
  int fours = 0;
  int threes = 0;
  WzRun run;

  figure->n_stones = 0;
  if (wz_rule_judge (line.rule, &line.board, point, line.stone, &run) == WZ_LINE_WINS)
    {
      add_run (figure, &line.board, &run, WZ_NO_POINT);
      return WZ_MADE_FIVE;
    }
  wz_board_set (&line.board, point, line.stone);
  for (line.direction = 0; line.direction < WZ_N_DIRECTIONS; line.direction++)
    {
      run = wz_board_run (&line.board, point, line.direction, line.stone);
      if (run.length == FIVE - 1 && has_two_ways (&line))
        {
          figure->n_stones = 0;
          add_run (figure, &line.board, &run, WZ_NO_POINT);
          return WZ_MADE_OPEN_FOUR;
        }
      if (add_four (&line, figure) != WZ_NO_POINT)
        fours += 1 + has_two_ways (&line);
      else
        threes += add_three (&line, figure);
    }
  if (fours > 1)
    return WZ_MADE_DOUBLE_FOUR;
  if (fours > 0)
    return threes > 0 ? WZ_MADE_FOUR_THREE : WZ_MADE_FOUR;
  if (threes > 1)
    return WZ_MADE_DOUBLE_THREE;
  return threes > 0 ? WZ_MADE_THREE : WZ_MADE_NOTHING;
}

/* Moves @line on to the next line through a stone of its colour; start with a direction of -1. */
static gboolean
next_line (Line *line)
{
  if (++line->direction == WZ_N_DIRECTIONS)
    {
      line->direction = 0;
      line->anchor = wz_board_next (&line->board, line->anchor);
    }
  while (line->anchor != WZ_NO_POINT && wz_board_get (&line->board, line->anchor) != line->stone)
    line->anchor = wz_board_next (&line->board, line->anchor);
  return line->anchor != WZ_NO_POINT;
}

WzPoint
wz_figure_find_four (const WzPosition *position, WzStone stone, WzFigure *figure)
{
  Line line = { position->board, position->rule, stone, 0, -1 };
  WzPoint five = WZ_NO_POINT;

  figure->n_stones = 0;
  while (five == WZ_NO_POINT && next_line (&line))
    five = add_four (&line, figure);
  return five;
}

gboolean
wz_figure_find_three (const WzPosition *position, WzStone stone, WzFigure *figure)
{
  Line line = { position->board, position->rule, stone, 0, -1 };

  figure->n_stones = 0;
  while (next_line (&line))
    if (add_three (&line, figure))
      return TRUE;
  return FALSE;
}

gboolean
wz_figure_may_play (const WzPosition *position, WzPoint point)
{
  return is_allowed (&position->board, position->rule, position->to_move, point);
}

static int
direction_of (const WzFigure *figure)
{
  const int dx = wz_point_column (figure->stones[1]) - wz_point_column (figure->stones[0]);
  const int dy = wz_point_row (figure->stones[1]) - wz_point_row (figure->stones[0]);

  if (dx == 0 || dy == 0)
    return dx == 0;
  return dy > 0 ? 2 : 3;
}

int
wz_figure_list_blocks (const WzPosition *position, WzPoint *points)
{
  const WzStone other = wz_stone_other (position->to_move);
  WzFigure figure = { 0 };
  WzFigure left;
  const gboolean four = wz_figure_find_four (position, other, &figure) != WZ_NO_POINT;
  int n = 0;

  if (!four && !wz_figure_find_three (position, other, &figure))
    return -1;
  for (int steps = -WZ_MAX_SIZE; steps <= WZ_MAX_SIZE; steps++)
    {
      const WzPoint point =
          wz_board_step (&position->board, figure.stones[0], direction_of (&figure), steps);
      WzPosition next;

      if (!wz_figure_may_play (position, point))
        continue;
      next = *position;
      wz_board_set (&next.board, point, position->to_move);
      if (four ? wz_figure_find_four (&next, other, &left) == WZ_NO_POINT
               : !wz_figure_find_three (&next, other, &left))
        points[n++] = point;
    }
  return n;
}
