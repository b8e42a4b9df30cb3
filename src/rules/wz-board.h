/* Stones on a grid. A board is a plain value: copy it by assignment. */
#pragma once

#include "rules/wz-point.h"

typedef enum
{
  WZ_EMPTY,
  WZ_BLACK,
  WZ_WHITE
} WzStone;

static inline WzStone
wz_stone_other (WzStone stone)
{
  return stone == WZ_BLACK ? WZ_WHITE : WZ_BLACK;
}

/* "black", "white" or NULL, for JSON and other output that is never translated. */
const char *wz_stone_id (WzStone stone);

/* The side's name for people: "Black" or "White". */
const char *wz_stone_label (WzStone stone);

typedef struct
{
  int size;
  int n_stones;
  guint8 cells[WZ_N_POINTS];
} WzBoard;

/* Directions are 0 to 3: along the row, the column, the rising and the falling diagonal. */
#define WZ_N_DIRECTIONS 4

/* An unbroken line of one colour. */
typedef struct
{
  WzPoint first;
  WzPoint last;
  int direction;
  int length;
} WzRun;

void wz_board_init (WzBoard *self, int size);

/* WZ_EMPTY for a point off the board. */
static inline WzStone
wz_board_get (const WzBoard *self, WzPoint point)
{
  return wz_point_is_inside (point, self->size) ? (WzStone) self->cells[point] : WZ_EMPTY;
}

/* Whether @point is on the board and holds no stone. */
static inline gboolean
wz_board_is_free (const WzBoard *self, WzPoint point)
{
  return wz_point_is_inside (point, self->size) && self->cells[point] == WZ_EMPTY;
}

/* Puts or, with WZ_EMPTY, removes a stone. No rule is consulted. */
void wz_board_set (WzBoard *self, WzPoint point, WzStone stone);
gboolean wz_board_is_full (const WzBoard *self);

/* The point @steps (which may be negative) along @direction, or WZ_NO_POINT off the board. */
WzPoint wz_board_step (const WzBoard *self, WzPoint point, int direction, int steps);

/* Walks the board: for (p = 0; p != WZ_NO_POINT; p = wz_board_next (board, p)). */
WzPoint wz_board_next (const WzBoard *self, WzPoint point);

/* The run through @point if @stone stood there, whatever does. */
WzRun wz_board_run (const WzBoard *self, WzPoint point, int direction, WzStone stone);
