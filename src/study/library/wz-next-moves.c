#include "study/library/wz-next-moves.h"
#include "record/wz-replay.h"
#include "rules/wz-position-key.h"
#include "rules/wz-turning.h"
#include "study/explorer/wz-branch-search.h"

/* The first move that follows @top, behind any comments, swaps and offers, looking from @node on;
 * with @skip, from after the branch of @node. */
static WzNode
seek_move (const WzRecord *record, WzNode top, WzNode node, gboolean skip)
{
  while (node != WZ_NO_NODE)
    {
      const gboolean is_move = node != top && wz_record_stone (record, node) != WZ_EMPTY;

      if (is_move && !skip)
        return node;
      skip = FALSE;
      if (!is_move && (node == top || !wz_record_is_setup (record, node)))
        {
          node = wz_record_walk (record, node, top);
          continue;
        }
      while (node != top && wz_record_next_sibling (record, node) == WZ_NO_NODE)
        node = wz_record_parent (record, node);
      node = node != top ? wz_record_next_sibling (record, node) : WZ_NO_NODE;
    }
  return WZ_NO_NODE;
}

static gboolean
goes_on (const WzRecord *record, WzNode node)
{
  return seek_move (record, node, node, FALSE) != WZ_NO_NODE;
}

typedef struct
{
  const WzRecord *record;
  const WzPosition *position;
  WzPositionKey key;
  GArray *moves;
} Listing;

static void
add_move (Listing *self, const WzKnownMove *move, gboolean own)
{
  const WzPoint lowest = wz_position_key_from_board (&self->key, move->point);

  for (guint i = 0; i < self->moves->len; i++)
    {
      WzKnownMove *known = &g_array_index (self->moves, WzKnownMove, i);

      if (known->point == move->point ||
          (!own && wz_position_key_from_board (&self->key, known->point) == lowest))
        {
          known->continues |= move->continues;
          return;
        }
    }
  g_array_append_vals (self->moves, move, 1);
}

static void
add_moves (Listing *self, WzNode top, WzSymmetry symmetry, gboolean own)
{
  const WzRecord *record = self->record;
  const WzBoard *board = &self->position->board;

  for (WzNode node = seek_move (record, top, top, FALSE); node != WZ_NO_NODE;
       node = seek_move (record, top, node, TRUE))
    {
      const WzPoint point =
          wz_point_transform (wz_record_point (record, node), board->size, symmetry);

      if (wz_record_stone (record, node) == self->position->to_move &&
          (point == WZ_PASS || wz_board_is_free (board, point)))
        add_move (self, &(WzKnownMove){ point, node, symmetry, goes_on (record, node) }, own);
    }
}

GArray *
wz_next_moves_list (const WzRecord *record, const WzPosition *position, const WzLibraryPlace *place)
{
  g_autoptr (GArray) hits = wz_branch_search (record, position);
  Listing listing = { record, position, .moves = g_array_new (FALSE, FALSE, sizeof (WzKnownMove)) };

  wz_position_key_init (&listing.key, &position->board, position->to_move);
  if (place != NULL)
    add_moves (&listing, place->node, place->symmetry, TRUE);
  for (guint i = 0; i < hits->len; i++)
    add_moves (&listing, g_array_index (hits, WzBranchHit, i).node,
               g_array_index (hits, WzBranchHit, i).symmetry, FALSE);
  return listing.moves;
}

gboolean
wz_next_moves_follow (const GArray *moves,
                      const WzPosition *position,
                      WzPoint point,
                      WzLibraryPlace *place)
{
  const WzBoard *board = &position->board;

  for (WzSymmetry symmetry = 0; symmetry < WZ_N_SYMMETRIES; symmetry++)
    for (guint i = 0; i < moves->len; i++)
      {
        const WzKnownMove *move = &g_array_index (moves, WzKnownMove, i);

        if (wz_point_transform (move->point, board->size, symmetry) == point &&
            wz_board_is_symmetric (board, symmetry))
          {
            *place = (WzLibraryPlace){ move->node, wz_symmetry_compose (move->symmetry, symmetry) };
            return TRUE;
          }
      }
  return FALSE;
}

gboolean
wz_next_moves_locate (const WzRecord *record, const WzPosition *position, WzLibraryPlace *place)
{
  g_autoptr (GArray) hits = wz_branch_search (record, position);

  for (guint i = hits->len; i > 0; i--)
    {
      const WzBranchHit *hit = &g_array_index (hits, WzBranchHit, i - 1);

      if (i == hits->len || goes_on (record, hit->node))
        *place = (WzLibraryPlace){ hit->node, hit->symmetry };
    }
  return hits->len > 0;
}
