#include "engine/levels/wz-instinct.h"
#include "engine/wz-grid.h"

/* What makes a line harder to notice, beside 1 for any line. */
#define DIAGONAL 0.9
#define GAP 0.6
#define ELSEWHERE 1.2 /* neither the last move nor one's own before it is part of it */

/* Four stones in a line are this much harder to miss than fewer, and are missed only when
 * the last move has just made them. */
#define FOUR_STANDS_OUT 4.0

/* How far whim moves a point's appeal, as a share of it. */
#define WHIM 0.25

enum
{
  OWN,
  THEIRS
};

/* The appeal of making a shape, and of taking the point where the opponent would make it. */
static const double shape_appeal[2][WZ_N_SHAPES] = {
  [OWN] = { [WZ_SHAPE_ONE] = 1,
            [WZ_SHAPE_CLOSED_TWO] = 4,
            [WZ_SHAPE_OPEN_TWO] = 15,
            [WZ_SHAPE_CLOSED_THREE] = 15,
            [WZ_SHAPE_OPEN_THREE] = 50,
            [WZ_SHAPE_FOUR] = 35,
            [WZ_SHAPE_TWO_FOURS] = 1e4,
            [WZ_SHAPE_OPEN_FOUR] = 1e4,
            [WZ_SHAPE_FIVE] = 1e7 },
  [THEIRS] = { [WZ_SHAPE_ONE] = 1,
               [WZ_SHAPE_CLOSED_TWO] = 3,
               [WZ_SHAPE_OPEN_TWO] = 10,
               [WZ_SHAPE_CLOSED_THREE] = 10,
               [WZ_SHAPE_OPEN_THREE] = 38,
               [WZ_SHAPE_FOUR] = 25,
               [WZ_SHAPE_OPEN_FOUR] = 1500,
               [WZ_SHAPE_FIVE] = 1e5 },
};
static const double four_three_appeal[2] = { 5000, 700 };
static const double double_three_appeal[2] = { 400, 200 };

typedef struct
{
  const WzInstinct *instinct;
  const WzPosition *position;
  WzGrid *grid;
  WzPoint recent[2]; /* the last move of each side */
  gboolean foresees[2];

  /* One throw for a whole line, so that a three is seen or missed with both of its ends. */
  double luck[2][WZ_N_DIRECTIONS][2 * WZ_MAX_SIZE];
} Glance;

static int
line_number (WzPoint point, int direction)
{
  const int column = wz_point_column (point);
  const int row = wz_point_row (point);
  const int numbers[WZ_N_DIRECTIONS] = { row, column, column - row + WZ_MAX_SIZE, column + row };

  return numbers[direction];
}

static WzStone
stone_of (const Glance *self, int side)
{
  return side == OWN ? self->position->to_move : wz_stone_other (self->position->to_move);
}

/* Whether the opponent had a five on @point even before the move @recent. */
static gboolean
has_stood (const Glance *self, WzPoint point, WzPoint recent)
{
  WzBoard before = self->position->board;

  wz_board_set (&before, recent, WZ_EMPTY);
  return wz_rule_judge (self->position->rule, &before, point, stone_of (self, THEIRS), NULL) ==
         WZ_LINE_WINS;
}

static gboolean
notices (const Glance *self, int side, WzPoint point, int direction, WzShape shape)
{
  const WzRun run = wz_board_run (&self->position->board, point, direction, stone_of (self, side));
  const WzPoint recent = self->recent[side];
  const gboolean fresh = recent >= 0 &&
                         line_number (recent, direction) == line_number (point, direction) &&
                         wz_point_distance (recent, point) < WZ_REACH;
  double difficulty = (direction >= 2 ? DIAGONAL : 0) +
                      (run.first != point && run.last != point ? GAP : 0) + (fresh ? 0 : ELSEWHERE);

  if (shape == WZ_SHAPE_FIVE)
    difficulty = side == THEIRS && fresh && !has_stood (self, point, recent)
                     ? difficulty / FOUR_STANDS_OUT
                     : 0;
  else
    difficulty += 1;
  return self->luck[side][direction][line_number (point, direction)] <
         exp (-self->instinct->lapse * difficulty);
}

static double
side_appeal (const Glance *self, int side, WzPoint point)
{
  double appeal = 0;
  int n_threes = 0;
  int n_fours = 0;

  if (wz_grid_is_forbidden (self->grid, stone_of (self, side), point))
    return 0;
  for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
    {
      WzShape shape = wz_grid_shape (self->grid, stone_of (self, side), point, direction);

      /* A line that is missed still looks like some stones, so play stays where the game is. */
      if (shape > WZ_SHAPE_CLOSED_TWO && !notices (self, side, point, direction, shape))
        shape = WZ_SHAPE_CLOSED_TWO;
      appeal += shape_appeal[side][shape];
      n_threes += shape == WZ_SHAPE_OPEN_THREE;
      n_fours += shape == WZ_SHAPE_FOUR;
    }
  if (self->foresees[side] && n_threes + n_fours >= 2)
    appeal += n_fours > 0 ? four_three_appeal[side] : double_three_appeal[side];
  return appeal;
}

/* People play next to stones, and near the move that was just made. */
static double
place_appeal (const Glance *self, WzPoint point)
{
  const WzBoard *board = &self->position->board;
  const WzPoint focus =
      self->recent[THEIRS] >= 0 ? self->recent[THEIRS] : wz_point_centre (board->size);
  double appeal = (board->n_stones > 0 ? 8.0 : 100.0) / (1 + wz_point_distance (point, focus));

  for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
    for (int step = -1; step <= 1; step += 2)
      appeal += wz_board_get (board, wz_board_step (board, point, direction, step)) != WZ_EMPTY;
  return appeal;
}

static void
glance_init (Glance *self, GRand *rand)
{
  const WzPosition *position = self->position;

  self->recent[THEIRS] = position->last_move;
  self->recent[OWN] = WZ_NO_POINT;
  for (WzPoint point = 0; position->n_moves > 1 && point != WZ_NO_POINT;
       point = wz_board_next (&position->board, point))
    if (position->numbers[point] == position->n_moves - 1)
      self->recent[OWN] = point;
  for (int side = OWN; side <= THEIRS; side++)
    {
      self->foresees[side] = g_rand_double (rand) < self->instinct->foresight;
      for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
        for (int line = 0; line < 2 * WZ_MAX_SIZE; line++)
          self->luck[side][direction][line] = g_rand_double (rand);
    }
}

static gboolean
is_root_move (const WzSearchRequest *request, WzPoint point)
{
  return (request->n_root_moves == 0 ||
          wz_points_contain (request->root_moves, request->n_root_moves, point)) &&
         !wz_points_contain (request->excluded, request->n_excluded, point);
}

int
wz_instinct_suggest (const WzInstinct *self,
                     const WzSearchRequest *request,
                     WzPoint *moves,
                     int most)
{
  const WzPosition *position = &request->position;
  g_autoptr (WzGrid) grid = wz_grid_new (&position->board, position->rule, position->to_move);
  g_autoptr (GRand) rand = g_rand_new_with_seed (request->seed);
  Glance glance = { .instinct = self, .position = position, .grid = grid };
  double appeals[WZ_N_POINTS] = { 0 };
  int n = 0;

  glance_init (&glance, rand);
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&position->board, point))
    if (wz_board_is_free (&position->board, point) && is_root_move (request, point) &&
        !wz_grid_is_forbidden (grid, position->to_move, point))
      appeals[point] = (side_appeal (&glance, OWN, point) + side_appeal (&glance, THEIRS, point) +
                        place_appeal (&glance, point)) *
                       g_rand_double_range (rand, 1 - WHIM, 1 + WHIM);
  while (n < most)
    {
      WzPoint best = 0;

      for (WzPoint point = 1; point < WZ_N_POINTS; point++)
        best = appeals[point] > appeals[best] ? point : best;
      if (appeals[best] == 0)
        break;
      appeals[best] = 0;
      moves[n++] = best;
    }
  return n;
}
