/* A branch is left at its first stone that the position lacks, so only a sliver of a large library
 * is visited, and no index is needed. */
#include "study/explorer/wz-branch-search.h"
#include "record/wz-replay.h"
#include "rules/wz-position-key.h"

/* A node, with the stones on the board there and the symmetries that take them onto the position.
 */
typedef struct
{
  WzNode node;
  int n_stones;
  guint symmetries;
} Visit;

static void
add_stone (Visit *visit, const WzBoard *wanted, WzPoint point, WzStone stone)
{
  visit->n_stones++;
  for (guint symmetry = 0; symmetry < WZ_N_SYMMETRIES; symmetry++)
    if (wz_board_get (wanted, wz_point_transform (point, wanted->size, symmetry)) != stone)
      visit->symmetries &= ~(1U << symmetry);
}

/* Slow, but it sees set-up stones and moves on taken points. */
static Visit
replay (const WzRecord *record, WzNode node, const WzBoard *wanted, WzStone *to_move)
{
  Visit visit = { node, 0, WZ_ALL_SYMMETRIES };
  WzPosition position;

  wz_record_position (record, node, &position);
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (wanted, point))
    if (wz_board_get (&position.board, point) != WZ_EMPTY)
      add_stone (&visit, wanted, point, wz_board_get (&position.board, point));
  if (position.broken)
    visit.symmetries = 0;
  *to_move = position.to_move;
  return visit;
}

GArray *
wz_branch_search (const WzRecord *record, const WzPosition *position)
{
  const WzBoard *wanted = &position->board;
  GArray *hits = g_array_new (FALSE, FALSE, sizeof (WzBranchHit));
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (Visit));

  g_array_append_vals (queue, &(Visit){ WZ_ROOT, 0, WZ_ALL_SYMMETRIES }, 1);
  for (guint i = 0; i < queue->len; i++)
    {
      Visit visit = g_array_index (queue, Visit, i);
      const WzPoint point = wz_record_point (record, visit.node);
      WzStone to_move = WZ_EMPTY;

      if (point >= 0)
        add_stone (&visit, wanted, point, wz_record_stone (record, visit.node));
      if (wz_record_is_setup (record, visit.node) ||
          (visit.symmetries != 0 && visit.n_stones == wanted->n_stones))
        visit = replay (record, visit.node, wanted, &to_move);
      if (visit.symmetries == 0 || visit.n_stones > wanted->n_stones)
        continue;
      if (point != WZ_NO_POINT && visit.n_stones == wanted->n_stones &&
          to_move == position->to_move)
        g_array_append_vals (
            hits,
            &(WzBranchHit){ visit.node, g_bit_nth_lsf (visit.symmetries, -1), visit.symmetries },
            1);
      for (visit.node = wz_record_first_child (record, visit.node); visit.node != WZ_NO_NODE;
           visit.node = wz_record_next_sibling (record, visit.node))
        g_array_append_val (queue, visit);
    }
  return hits;
}
