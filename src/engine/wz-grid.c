#include "engine/wz-grid.h"

#define SHAPES_OF_BOTH (WZ_SHAPE_MASK | WZ_SHAPE_MASK << 16)
#define LOW_BITS G_GUINT64_CONSTANT (0x5555555555555555)
#define EACH_BYTE G_GUINT64_CONSTANT (0x0101010101010101)

static const WzThreatCounts units[WZ_N_THREATS] = {
  [WZ_THREAT_THREE] = { 1 },
  [WZ_THREAT_THREE_PLUS] = { 0, 1 },
  [WZ_THREAT_DOUBLE_THREE] = { 0, 0, 1 },
  [WZ_THREAT_FOUR] = { 0, 0, 0, 1 },
  [WZ_THREAT_FOUR_PLUS] = { 0, 0, 0, 0, 1 },
  [WZ_THREAT_FOUR_THREE] = { 0, 0, 0, 0, 0, 1 },
  [WZ_THREAT_OPEN_FOUR] = { 0, 0, 0, 0, 0, 0, 1 },
  [WZ_THREAT_FIVE] = { 0, 0, 0, 0, 0, 0, 0, 1 },
};

static inline void
toggle_in_lines (WzGrid *self, WzPoint point, guint64 cell)
{
  for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
    self->lines[direction][wz_grid_line_index (point, direction)] ^=
        cell << (wz_grid_line_shift (point, direction) + 2 * WZ_REACH);
}

/* Bit 2 × (WZ_REACH + n) is set if the point n steps from the middle is free. */
static inline guint32
free_in_window (guint64 window, int reach)
{
  const guint32 span = ((1U << (4 * reach + 2)) - 1) << (2 * (WZ_REACH - reach));

  return ~(window | window >> 1) & LOW_BITS & span & ~(1U << (2 * WZ_REACH));
}

static inline void
store_threats (WzGrid *self, WzPoint point, guint32 shapes)
{
  self->threats[0][point] = self->tables->sides[0].threats[shapes & G_MAXUINT16];
  self->threats[1][point] = self->tables->sides[1].threats[shapes >> 16];
}

static inline guint32
shapes_from_lines (const WzGrid *self, WzPoint point, guint32 *patterns)
{
  guint32 shapes = 0;

  for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
    {
      patterns[direction] =
          wz_patterns_look_up (self->tables, wz_grid_window (self, point, direction));
      shapes |= (patterns[direction] & SHAPES_OF_BOTH) << (WZ_SHAPE_BITS * direction);
    }
  return shapes;
}

void
wz_grid_set (WzGrid *self, const WzBoard *board, WzRule rule, WzStone to_move)
{
  memset (self, 0, G_STRUCT_OFFSET (WzGrid, frames));
  memset (self->lines, 0xff, sizeof self->lines);
  self->board = *board;
  self->rule = rule;
  self->to_move = to_move;
  self->tables = wz_patterns_get (rule);
  self->hash = wz_hash_mix ((guint64) (board->size * WZ_N_RULES + rule) << 16) ^
               (to_move == WZ_WHITE ? WZ_HASH_OF_TURN : 0);

  for (int row = 0; row < board->size; row++)
    for (int column = 0; column < board->size; column++)
      {
        const WzPoint point = wz_point (column, row);

        toggle_in_lines (self, point, WZ_WALL ^ board->cells[point]);
        if (board->cells[point] != WZ_EMPTY)
          {
            self->hash ^= wz_hash_of_stone (point, board->cells[point]);
            self->occupied[row] |= 1U << column;
          }
      }
  for (int row = 0; row < board->size; row++)
    for (WzPoint point = wz_point (0, row); point < wz_point (board->size, row); point++)
      if (board->cells[point] == WZ_EMPTY)
        {
          self->shapes[point] = shapes_from_lines (self, point, self->patterns[point]);
          store_threats (self, point, self->shapes[point]);
          self->counts[0] += units[self->threats[0][point]];
          self->counts[1] += units[self->threats[1][point]];
        }
}

WzGrid *
wz_grid_new (const WzBoard *board, WzRule rule, WzStone to_move)
{
  WzGrid *self = g_aligned_alloc (1, sizeof (WzGrid), G_ALIGNOF (WzGrid));

  wz_grid_set (self, board, rule, to_move);
  return self;
}

void
wz_grid_free (WzGrid *self)
{
  g_aligned_free (self);
}

/* The hottest loop of the engine. Whether a point changes is hard to predict, so every point is
 * written to the log and only the log's length depends on it. */
static inline __attribute__ ((always_inline)) WzGridChange *
log_line (WzGrid *restrict self, WzPoint move, int direction, WzGridChange *change)
{
  const WzPatterns *restrict tables = self->tables;
  const guint64 line = self->lines[direction][wz_grid_line_index (move, direction)];
  const guint shift = wz_grid_line_shift (move, direction);
  const gssize step = wz_grid_step (direction);
  const gssize first = move - WZ_REACH * step;

  for (guint32 todo = free_in_window (line >> shift, tables->reach); todo != 0; todo &= todo - 1)
    {
      const guint bit = (guint) __builtin_ctz (todo);
      const gssize point = first + bit / 2 * step;
      const guint32 patterns = wz_patterns_look_up (tables, line >> (shift + bit - 2 * WZ_REACH));
      const guint32 old_patterns = self->patterns[point][direction];

      change->old_patterns = old_patterns;
      change->new_patterns = patterns;
      change->point = (WzPoint) point;
      change->direction = (guint8) direction;
      change += patterns != old_patterns;
    }
  return change;
}

static inline void
apply_changes (WzGrid *restrict self, WzGridChange *change, const WzGridChange *end)
{
  const WzPatterns *restrict tables = self->tables;
  WzThreatCounts black = self->counts[0];
  WzThreatCounts white = self->counts[1];

  for (; change < end; change++)
    {
      const gssize point = change->point;
      const guint32 old_shapes = self->shapes[point];
      const guint32 shapes =
          old_shapes ^ ((change->new_patterns ^ change->old_patterns) & SHAPES_OF_BOTH)
                           << (WZ_SHAPE_BITS * change->direction);
      const gsize new_black = tables->sides[0].threats[shapes & G_MAXUINT16];
      const gsize new_white = tables->sides[1].threats[shapes >> 16];

      black += units[new_black] - units[self->threats[0][point]];
      white += units[new_white] - units[self->threats[1][point]];
      change->old_shapes = old_shapes;
      self->patterns[point][change->direction] = change->new_patterns;
      self->shapes[point] = shapes;
      self->threats[0][point] = (guint8) new_black;
      self->threats[1][point] = (guint8) new_white;
    }
  self->counts[0] = black;
  self->counts[1] = white;
}

void
wz_grid_play (WzGrid *self, WzPoint point)
{
  const WzStone stone = self->to_move;
  WzGridChange *first = &self->changes[self->n_changes];
  WzGridChange *end;

  self->frames[self->ply++] =
      (WzGridFrame){ { self->counts[0], self->counts[1] }, point, self->n_changes };
  self->hash = wz_grid_hash_after (self, point);
  self->to_move = wz_stone_other (stone);
  if (point == WZ_PASS)
    return;

  self->board.cells[point] = stone;
  self->board.n_stones++;
  self->occupied[wz_point_row (point)] ^= 1U << wz_point_column (point);
  for (int side = 0; side < 2; side++)
    {
      self->counts[side] -= units[self->threats[side][point]];
      self->threats[side][point] = WZ_THREAT_NONE;
    }
  toggle_in_lines (self, point, stone);
  end = log_line (self, point, 0, first);
  end = log_line (self, point, 1, end);
  end = log_line (self, point, 2, end);
  end = log_line (self, point, 3, end);
  apply_changes (self, first, end);
  self->n_changes = (int) (end - self->changes);
}

void
wz_grid_undo (WzGrid *restrict self)
{
  const WzGridFrame *frame = &self->frames[--self->ply];
  const WzPoint point = frame->move;
  const WzGridChange *end = &self->changes[self->n_changes];

  self->to_move = wz_stone_other (self->to_move);
  self->hash = wz_grid_hash_after (self, point);
  if (point == WZ_PASS)
    return;

  for (const WzGridChange *each = &self->changes[frame->first_change]; each < end; each++)
    {
      const WzGridChange change = *each;

      self->patterns[change.point][change.direction] = change.old_patterns;
      self->shapes[change.point] = change.old_shapes;
      store_threats (self, change.point, change.old_shapes);
    }
  self->n_changes = frame->first_change;
  self->counts[0] = frame->counts[0];
  self->counts[1] = frame->counts[1];
  self->board.cells[point] = WZ_EMPTY;
  self->board.n_stones--;
  self->occupied[wz_point_row (point)] ^= 1U << wz_point_column (point);
  store_threats (self, point, self->shapes[point]);
  toggle_in_lines (self, point, self->to_move);
}

int
wz_grid_list_along (const WzGrid *self, WzPoint point, int direction, WzPoint *points)
{
  int n = 0;

  for (guint32 todo = free_in_window (wz_grid_window (self, point, direction), WZ_REACH); todo != 0;
       todo &= todo - 1)
    points[n++] = point + (__builtin_ctz (todo) / 2 - WZ_REACH) * wz_grid_step (direction);
  return n;
}

WzThreat
wz_grid_threat_after_block (const WzGrid *self, WzStone stone, WzPoint point, WzPoint blocker)
{
  const int side = (int) stone - WZ_BLACK;
  const int dx = wz_point_column (blocker) - wz_point_column (point);
  const int dy = wz_point_row (blocker) - wz_point_row (point);
  const int steps = dx != 0 ? dx : dy;
  int direction = dx == dy ? 2 : 3;
  guint64 window;
  guint32 changed;

  if (blocker == point)
    return WZ_THREAT_NONE;
  if (dx == 0 || dy == 0)
    direction = dx == 0;
  if (ABS (steps) > WZ_REACH || steps * wz_grid_step (direction) != blocker - point)
    return wz_grid_threat (self, stone, point);

  window = wz_grid_window (self, point, direction) | (guint64) wz_stone_other (stone)
                                                         << (2 * (WZ_REACH + steps));
  changed = (wz_patterns_look_up (self->tables, window) ^ self->patterns[point][direction]) &
            SHAPES_OF_BOTH;
  return self->tables->sides[side].threats[(
      guint16) ((self->shapes[point] ^ changed << (WZ_SHAPE_BITS * direction)) >> (16 * side))];
}

int
wz_grid_list (const WzGrid *self, WzStone stone, WzThreat least, WzPoint *points)
{
  const guint8 *threats = self->threats[stone - WZ_BLACK];
  const int size = self->board.size;
  int n = 0;

  g_return_val_if_fail (least > WZ_THREAT_NONE, 0);
  /* Eight points at a time: the sum sets a byte's top bit if it holds @least or more. */
  for (int row = 0; row < size * WZ_STRIDE; row += WZ_STRIDE)
    for (int first = row; first < row + size; first += 8)
      {
        guint64 found;

        memcpy (&found, threats + first, sizeof found);
        found = (GUINT64_FROM_LE (found) + EACH_BYTE * (0x80 - least)) & EACH_BYTE * 0x80;
        for (; found != 0; found &= found - 1)
          points[n++] = first + __builtin_ctzll (found) / 8;
      }
  return n;
}

WzPoint
wz_grid_find (WzGrid *self, WzStone stone, WzThreat threat)
{
  const guint8 *threats = self->threats[stone - WZ_BLACK];
  const guint8 *end = threats + sizeof self->threats[0];

  g_return_val_if_fail (threat > WZ_THREAT_NONE, WZ_NO_POINT);
  if (threat >= WZ_THREAT_THREE && wz_grid_count (self, stone, threat) == 0)
    return WZ_NO_POINT;
  for (const guint8 *at = threats; (at = memchr (at, (int) threat, end - at)) != NULL; at++)
    if (!wz_grid_is_forbidden (self, stone, (WzPoint) (at - threats)))
      return (WzPoint) (at - threats);
  return WZ_NO_POINT;
}

/* Renju's recursion tries stones in the lines alone, which is far cheaper than playing them. */

static gboolean is_foul (WzGrid *self, WzPoint point, guint16 shapes);

static inline WzShape
shape_in (guint32 shapes, int direction)
{
  return shapes >> (WZ_SHAPE_BITS * direction) & WZ_SHAPE_MASK;
}

/* Whether the three through the stone on @point can become a straight four by a legal move that
 * makes no five. */
static gboolean
is_real_three (WzGrid *self, WzPoint point, int direction)
{
  const guint64 window = wz_grid_window (self, point, direction);

  for (int sign = -1; sign <= 1; sign += 2)
    {
      guint32 patterns[WZ_N_DIRECTIONS];
      int steps = sign;
      WzPoint end;
      guint16 shapes;

      while ((window >> (2 * (WZ_REACH + steps)) & WZ_WALL) == WZ_BLACK)
        steps += sign;
      if ((window >> (2 * (WZ_REACH + steps)) & WZ_WALL) != WZ_EMPTY)
        continue;
      end = point + steps * wz_grid_step (direction);
      shapes = shapes_from_lines (self, end, patterns);
      if (shape_in (shapes, direction) == WZ_SHAPE_OPEN_FOUR &&
          self->tables->sides[0].threats[shapes] != WZ_THREAT_FIVE && !is_foul (self, end, shapes))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_foul (WzGrid *self, WzPoint point, guint16 shapes)
{
  const WzThreat threat = self->tables->sides[0].threats[shapes];
  int threes = 0;

  if (threat < WZ_THREAT_DOUBLE_THREE || threat == WZ_THREAT_FIVE)
    return threat == WZ_THREAT_FOUL;
  for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
    threes += shape_in (shapes, direction) == WZ_SHAPE_OPEN_THREE;
  if (threes < 2)
    return FALSE;

  threes = 0;
  toggle_in_lines (self, point, WZ_BLACK);
  for (int direction = 0; direction < WZ_N_DIRECTIONS && threes < 2; direction++)
    threes += shape_in (shapes, direction) == WZ_SHAPE_OPEN_THREE &&
              is_real_three (self, point, direction);
  toggle_in_lines (self, point, WZ_BLACK);
  return threes >= 2;
}

gboolean
wz_grid_is_foul (WzGrid *self, WzPoint point)
{
  return self->rule == WZ_RULE_RENJU && is_foul (self, point, (guint16) self->shapes[point]);
}
