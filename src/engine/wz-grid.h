/* The engine's board. For every empty point it knows what a stone of either colour would make
 * there, and keeps that up to date as moves are played and taken back. It does not notice that a
 * game is over: callers see a five coming by its WZ_THREAT_FIVE point. */
#pragma once

#include "engine/wz-hash.h"
#include "engine/wz-patterns.h"

#define WZ_MAX_CELLS (WZ_MAX_SIZE * WZ_MAX_SIZE)

/* Moves and passes that can be taken back. */
#define WZ_GRID_MAX_PLY (2 * WZ_MAX_CELLS + 2)
#define WZ_MAX_CHANGES_PER_MOVE (WZ_N_DIRECTIONS * 2 * WZ_REACH)

/* Points are counted for each threat from WZ_THREAT_THREE up. */
typedef guint16 WzThreatCounts __attribute__ ((vector_size (16)));

/* One line of one empty point that a move changed. Pairs are packed as Black, then White. */
typedef struct
{
  guint32 old_patterns;
  WzPoint point;
  guint8 direction;
  guint32 new_patterns;
  guint32 old_shapes;
} WzGridChange;

typedef struct
{
  WzThreatCounts counts[2];
  WzPoint move;
  int first_change;
} WzGridFrame;

/* Read the fields freely; only the functions below write them. */
typedef struct
{
  WzBoard board;
  WzRule rule;
  WzStone to_move;
  int ply;      /* moves since wz_grid_set() */
  guint64 hash; /* of stones, side to move, rule and size */

  const WzPatterns *tables;
  WzThreatCounts counts[2];
  guint8 threats[2][WZ_N_POINTS];
  guint32 shapes[WZ_N_POINTS];                    /* stale under a stone */
  guint32 patterns[WZ_N_POINTS][WZ_N_DIRECTIONS]; /* likewise */
  guint64 lines[WZ_N_DIRECTIONS][2 * WZ_MAX_SIZE];
  guint32 occupied[WZ_MAX_SIZE]; /* a bit for each column */

  int n_changes;
  WzGridFrame frames[WZ_GRID_MAX_PLY];
  WzGridChange changes[WZ_MAX_CELLS * WZ_MAX_CHANGES_PER_MOVE];
} WzGrid;

/* A grid is too large for the stack. Any arrangement of stones is allowed. */
WzGrid *wz_grid_new (const WzBoard *board, WzRule rule, WzStone to_move);
void wz_grid_set (WzGrid *self, const WzBoard *board, WzRule rule, WzStone to_move);
void wz_grid_free (WzGrid *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzGrid, wz_grid_free)

/* The side to move plays on a free point, forbidden or not, or WZ_PASS. */
void wz_grid_play (WzGrid *self, WzPoint point);
void wz_grid_undo (WzGrid *self);

/* What the hash would be after @point. */
static inline guint64
wz_grid_hash_after (const WzGrid *self, WzPoint point)
{
  return self->hash ^ wz_hash_of_move (point, self->to_move);
}

/* What a stone of @stone on @point would make if the opponent first played on @blocker. */
WzThreat
wz_grid_threat_after_block (const WzGrid *self, WzStone stone, WzPoint point, WzPoint blocker);

/* Whether Renju forbids Black the free @point; exact. The grid is unchanged on return. */
gboolean wz_grid_is_foul (WzGrid *self, WzPoint point);

/* Fills @points (room for WZ_MAX_CELLS) with those where @stone makes @least or more, in rising
 * order of point, and returns how many. Forbidden points are among them. */
int wz_grid_list (const WzGrid *self, WzStone stone, WzThreat least, WzPoint *points);

/* The first point where @stone may play and makes exactly @threat, or WZ_NO_POINT. */
WzPoint wz_grid_find (WzGrid *self, WzStone stone, WzThreat threat);

/* What to add to a point for one step along @direction. */
static inline int
wz_grid_step (int direction)
{
  static const int steps[] = { 1, WZ_STRIDE, WZ_STRIDE + 1, 1 - WZ_STRIDE };

  return steps[direction];
}

static inline int
wz_grid_n_empty (const WzGrid *self)
{
  return self->board.size * self->board.size - self->board.n_stones;
}

/* The move @back plies ago (1 is the last), or WZ_NO_POINT if that was before wz_grid_set(). */
static inline WzPoint
wz_grid_recent_move (const WzGrid *self, int back)
{
  return self->ply >= back ? self->frames[self->ply - back].move : WZ_NO_POINT;
}

/* WZ_THREAT_NONE on a taken point. */
static inline WzThreat
wz_grid_threat (const WzGrid *self, WzStone stone, WzPoint point)
{
  return (WzThreat) self->threats[stone - WZ_BLACK][point];
}

/* @point must be free. */
static inline WzShape
wz_grid_shape (const WzGrid *self, WzStone stone, WzPoint point, int direction)
{
  return (WzShape) (self->shapes[point] >> (16 * (stone - WZ_BLACK) + WZ_SHAPE_BITS * direction) &
                    WZ_SHAPE_MASK);
}

/* On how many points @stone makes exactly @threat, which is WZ_THREAT_THREE or more. */
static inline int
wz_grid_count (const WzGrid *self, WzStone stone, WzThreat threat)
{
  return self->counts[stone - WZ_BLACK][threat - WZ_THREAT_THREE];
}

/* On how many points @stone makes a four of any kind. */
static inline int
wz_grid_count_fours (const WzGrid *self, WzStone stone)
{
  return wz_grid_count (self, stone, WZ_THREAT_FOUR) +
         wz_grid_count (self, stone, WZ_THREAT_FOUR_PLUS) +
         wz_grid_count (self, stone, WZ_THREAT_FOUR_THREE) +
         wz_grid_count (self, stone, WZ_THREAT_OPEN_FOUR);
}

static inline gboolean
wz_grid_has_fouls (const WzGrid *self, WzStone stone)
{
  return self->rule == WZ_RULE_RENJU && stone == WZ_BLACK;
}

/* Whether @stone may not play on the free @point. */
static inline gboolean
wz_grid_is_forbidden (WzGrid *self, WzStone stone, WzPoint point)
{
  return wz_grid_has_fouls (self, stone) && wz_grid_is_foul (self, point);
}

/* On how many lines @stone on the free @point makes @shape. */
static inline int
wz_grid_count_shapes (const WzGrid *self, WzStone stone, WzPoint point, WzShape shape)
{
  int n = 0;

  for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
    n += wz_grid_shape (self, stone, point, direction) == shape;
  return n;
}

/* Which line along @direction @point lies on. */
static inline guint
wz_grid_line_index (WzPoint point, int direction)
{
  const guint column = (guint) point % WZ_STRIDE;
  const guint row = (guint) point / WZ_STRIDE;
  const guint indices[] = { row, column, column + WZ_MAX_SIZE - row, column + row };

  return indices[direction];
}

/* A line begins with WZ_REACH walls, so this shift leaves the window round @point. */
static inline guint
wz_grid_line_shift (WzPoint point, int direction)
{
  return 2 * (direction == 1 ? (guint) point / WZ_STRIDE : (guint) point % WZ_STRIDE);
}

static inline guint64
wz_grid_window (const WzGrid *self, WzPoint point, int direction)
{
  return self->lines[direction][wz_grid_line_index (point, direction)] >>
         wz_grid_line_shift (point, direction);
}

/* The free points that could share a five of @stone with @point along @direction: bit
 * 2 × (WZ_REACH + n) stands for the point n steps away. */
static inline guint32
wz_grid_partners (const WzGrid *self, WzStone stone, WzPoint point, int direction)
{
  const guint32 before = 0x000154;
  const guint32 after = 0x055000;
  const guint32 window = (guint32) wz_grid_window (self, point, direction);
  const guint32 obstacles = stone == WZ_BLACK ? window >> 1 : window;
  const guint32 beyond = obstacles & after;
  const int nearest_before = 31 - __builtin_clz ((obstacles & before) | 1);

  return ~(window | window >> 1) &
         ((after & (beyond ^ (beyond - 1))) | (before & ~0U << nearest_before));
}

/* Fills @points with the free points within WZ_REACH of @point along @direction. */
int wz_grid_list_along (const WzGrid *self, WzPoint point, int direction, WzPoint *points);
