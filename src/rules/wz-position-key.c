#include "rules/wz-position-key.h"

#include <string.h>

#define HEAD 2
#define MAX_STONES (WZ_MAX_SIZE * WZ_MAX_SIZE)

static guint
list_stones (const WzBoard *board, WzPoint *points)
{
  guint count = 0;

  for (int row = 0; row < board->size; row++)
    for (int column = 0; column < board->size; column++)
      if (board->cells[wz_point (column, row)] != WZ_EMPTY)
        points[count++] = wz_point (column, row);
  return count;
}

/* Sorts by insertion, which is quickest for the few stones of an opening. */
static void
spell (const WzBoard *board, const WzPoint *points, guint count, WzSymmetry symmetry, guint8 *bytes)
{
  guint16 codes[MAX_STONES];

  for (guint i = 0; i < count; i++)
    {
      const guint16 code = 2 * wz_point_transform (points[i], board->size, symmetry) +
                           (board->cells[points[i]] == WZ_WHITE);
      guint at = i;

      for (; at > 0 && codes[at - 1] > code; at--)
        codes[at] = codes[at - 1];
      codes[at] = code;
    }
  for (guint i = 0; i < count; i++)
    {
      *bytes++ = codes[i] >> 8;
      *bytes++ = codes[i] & 0xff;
    }
}

void
wz_position_key_init (WzPositionKey *self, const WzBoard *board, WzStone to_move)
{
  WzPoint points[MAX_STONES];
  guint8 bytes[2 * MAX_STONES];
  const guint count = list_stones (board, points);

  self->length = HEAD + 2 * count;
  self->bytes[0] = board->size;
  self->bytes[1] = to_move;
  self->symmetries = 0;
  for (WzSymmetry symmetry = 0; symmetry < WZ_N_SYMMETRIES; symmetry++)
    {
      int order;

      spell (board, points, count, symmetry, bytes);
      order = symmetry == 0 ? -1 : memcmp (bytes, self->bytes + HEAD, self->length - HEAD);
      if (order < 0)
        {
          memcpy (self->bytes + HEAD, bytes, self->length - HEAD);
          self->symmetries = 0;
        }
      if (order <= 0)
        self->symmetries |= 1U << symmetry;
    }
}

gboolean
wz_position_key_equal (const WzPositionKey *a, const WzPositionKey *b)
{
  return a->length == b->length && memcmp (a->bytes, b->bytes, a->length) == 0;
}

WzPoint
wz_position_key_from_board (const WzPositionKey *self, WzPoint point)
{
  WzPoint lowest = G_MAXINT16;

  for (WzSymmetry symmetry = 0; symmetry < WZ_N_SYMMETRIES; symmetry++)
    if (self->symmetries & 1U << symmetry)
      lowest = MIN (lowest, wz_point_transform (point, self->bytes[0], symmetry));
  return lowest;
}

WzPoint
wz_position_key_to_board (const WzPositionKey *self, WzPoint point)
{
  return wz_point_transform (point, self->bytes[0],
                             wz_symmetry_inverse (g_bit_nth_lsf (self->symmetries, -1)));
}

gboolean
wz_position_key_decode (const guint8 *bytes, gsize length, WzBoard *board, WzStone *to_move)
{
  if (length < HEAD || length % 2 != 0 || bytes[0] < WZ_MIN_SIZE || bytes[0] > WZ_MAX_SIZE ||
      (bytes[1] != WZ_BLACK && bytes[1] != WZ_WHITE))
    return FALSE;
  wz_board_init (board, bytes[0]);
  *to_move = bytes[1];
  for (gsize i = HEAD; i < length; i += 2)
    {
      const guint code = (guint) bytes[i] << 8 | bytes[i + 1];

      if (!wz_board_is_free (board, (WzPoint) (code / 2)))
        return FALSE;
      wz_board_set (board, (WzPoint) (code / 2), code % 2 != 0 ? WZ_WHITE : WZ_BLACK);
    }
  return TRUE;
}
