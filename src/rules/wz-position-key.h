/* A name for a position that is the same in all eight orientations and by every move order. */
#pragma once

#include "rules/wz-board.h"

/* A set of symmetries has the bit 1 << WzSymmetry for each of them. */
#define WZ_ALL_SYMMETRIES 0xffU

/* The key is exact, not a hash: equal bytes mean the same position. Databases store it, so its
 * form must not change: the board's size, the side to move, then for each stone two bytes, the
 * high one first, of 2 * point + 1 for White, in rising order. The rule is no part of it. */
typedef struct
{
  guint length;
  guint8 bytes[2 + 2 * WZ_MAX_SIZE * WZ_MAX_SIZE];
  guint symmetries; /* those that turn the board into the key's orientation; never empty */
} WzPositionKey;

void wz_position_key_init (WzPositionKey *self, const WzBoard *board, WzStone to_move);
gboolean wz_position_key_equal (const WzPositionKey *a, const WzPositionKey *b);

/* A point of the board in the key's orientation. Points that the position's own symmetry makes
 * equal give the same one. */
WzPoint wz_position_key_from_board (const WzPositionKey *self, WzPoint point);

/* The way back, to one of those equal points. */
WzPoint wz_position_key_to_board (const WzPositionKey *self, WzPoint point);

/* The position that stored @bytes name, in the key's orientation; FALSE if they are no key. */
gboolean
wz_position_key_decode (const guint8 *bytes, gsize length, WzBoard *board, WzStone *to_move);
