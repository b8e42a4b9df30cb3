#include "engine/wz-moves.h"

/* Keeps the @moves after which @attacker no longer makes @threat on @target. */
static int
keep_defences (const WzGrid *grid,
               WzStone attacker,
               WzPoint target,
               WzThreat threat,
               WzPoint *moves,
               int n)
{
  int kept = 0;

  for (int i = 0; i < n; i++)
    {
      moves[kept] = moves[i];
      kept += wz_grid_threat_after_block (grid, attacker, target, moves[i]) < threat;
    }
  return kept;
}

/* @target and the free points on its lines of @least or more: no other stone can change them. */
static int
list_suspects (const WzGrid *grid, WzStone attacker, WzPoint target, WzShape least, WzPoint *moves)
{
  int n = 0;

  moves[n++] = target;
  for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
    if (wz_grid_shape (grid, attacker, target, direction) >= least)
      n += wz_grid_list_along (grid, target, direction, moves + n);
  return n;
}

static int
stop_five_in_caro (const WzGrid *grid, WzStone attacker, WzPoint *moves)
{
  WzPoint fives[WZ_MAX_CELLS];
  const int n_fives = wz_grid_list (grid, attacker, WZ_THREAT_FIVE, fives);
  int n = n_fives > 0 ? list_suspects (grid, attacker, fives[0], WZ_SHAPE_FIVE, moves) : 0;

  for (int i = 0; i < n_fives; i++)
    n = keep_defences (grid, attacker, fives[i], WZ_THREAT_FIVE, moves, n);
  return n;
}

int
wz_moves_stop_five (WzGrid *grid, WzPoint *moves)
{
  const WzStone attacker = wz_stone_other (grid->to_move);

  if (grid->rule == WZ_RULE_CARO || grid->rule == WZ_RULE_CARO_OVERLINE)
    return stop_five_in_caro (grid, attacker, moves);
  if (wz_grid_count (grid, attacker, WZ_THREAT_FIVE) != 1)
    return 0;
  moves[0] = wz_grid_find (grid, attacker, WZ_THREAT_FIVE);
  return !wz_grid_is_forbidden (grid, grid->to_move, moves[0]);
}

int
wz_moves_stop_open_four (const WzGrid *grid, WzPoint *moves)
{
  const WzStone attacker = wz_stone_other (grid->to_move);
  WzPoint targets[WZ_MAX_CELLS];
  int n_targets;
  int n = -1;
  int kept = 0;

  if (wz_grid_count (grid, attacker, WZ_THREAT_OPEN_FOUR) == 0)
    return -1;
  n_targets = wz_grid_list (grid, attacker, WZ_THREAT_OPEN_FOUR, targets);
  for (int i = 0; i < n_targets; i++)
    {
      /* A stone far away can decide whether two threes are real, so such a point is no sure threat.
       */
      if (wz_grid_has_fouls (grid, attacker) &&
          wz_grid_count_shapes (grid, attacker, targets[i], WZ_SHAPE_OPEN_THREE) > 1)
        continue;
      if (n < 0)
        n = list_suspects (grid, attacker, targets[i], WZ_SHAPE_FOUR, moves);
      n = keep_defences (grid, attacker, targets[i], WZ_THREAT_OPEN_FOUR, moves, n);
    }
  if (n < 0 || wz_grid_count_fours (grid, grid->to_move) == 0)
    return n;

  for (int i = 0; i < n; i++)
    if (wz_grid_threat (grid, grid->to_move, moves[i]) < WZ_THREAT_FOUR)
      moves[kept++] = moves[i];
  return kept + wz_grid_list (grid, grid->to_move, WZ_THREAT_FOUR, moves + kept);
}

static inline __attribute__ ((always_inline)) int
list_near (const WzGrid *grid, int radius, WzPoint *moves)
{
  const int size = grid->board.size;
  const int far = radius + 1;
  guint32 padded[WZ_MAX_SIZE + 2 * WZ_REACH] = { 0 };
  guint32 *near = padded + WZ_REACH;
  int n = 0;

  for (int row = 0; row < size; row++)
    {
      const guint32 stones = grid->occupied[row];
      const guint32 tips = stones | stones << far | stones >> far;
      guint32 wide = stones;

      for (int i = 0; i < radius; i++)
        wide |= wide << 1 | wide >> 1;
      for (int i = -radius; i <= radius; i++)
        near[row + i] |= wide;
      near[row - far] |= tips;
      near[row] |= tips;
      near[row + far] |= tips;
    }
  for (int row = 0; row < size; row++)
    for (guint32 todo = near[row] & ~grid->occupied[row] & ((1U << size) - 1); todo != 0;
         todo &= todo - 1)
      moves[n++] = wz_point (__builtin_ctz (todo), row);
  return n;
}

int
wz_moves_near (const WzGrid *grid, int radius, WzPoint *moves)
{
  g_return_val_if_fail (radius < WZ_REACH, 0);
  /* The search's own radius gets a copy with its loops unrolled. */
  return radius == WZ_SEARCH_RADIUS ? list_near (grid, WZ_SEARCH_RADIUS, moves)
                                    : list_near (grid, radius, moves);
}

int
wz_moves_anywhere (const WzGrid *grid, WzPoint *moves)
{
  int n = 0;

  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&grid->board, point))
    if (grid->board.cells[point] == WZ_EMPTY)
      moves[n++] = point;
  return n;
}

static gboolean
can_make (WzGrid *grid, WzThreat threat, WzPoint *move)
{
  if (wz_grid_count (grid, grid->to_move, threat) == 0)
    return FALSE;
  *move = wz_grid_find (grid, grid->to_move, threat);
  return *move != WZ_NO_POINT;
}

int
wz_moves_quick_win (WzGrid *grid, WzPoint *move)
{
  const WzStone other = wz_stone_other (grid->to_move);

  if (can_make (grid, WZ_THREAT_FIVE, move))
    return 1;
  if (wz_grid_count (grid, other, WZ_THREAT_FIVE) > 0)
    return 0;
  if (can_make (grid, WZ_THREAT_OPEN_FOUR, move))
    return 3;
  /* Two threats win if the threes are real and the opponent has no four to gain time with. */
  if (wz_grid_has_fouls (grid, grid->to_move) || wz_grid_count_fours (grid, other) > 0)
    return 0;
  return can_make (grid, WZ_THREAT_FOUR_THREE, move) ||
                 can_make (grid, WZ_THREAT_DOUBLE_THREE, move)
             ? 5
             : 0;
}
