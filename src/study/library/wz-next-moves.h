/* The moves that a record knows in a position, in any orientation and by any move order. */
#pragma once

#include "record/wz-record.h"

typedef struct
{
  WzPoint point; /* on the position's board; may be WZ_PASS */
  WzNode node;
  WzSymmetry symmetry; /* turns the node's branch to fit the position */
  gboolean continues;  /* the record has a move after it */
} WzKnownMove;

typedef struct
{
  WzNode node;
  WzSymmetry symmetry; /* turns the node's branch to fit the position */
} WzLibraryPlace;

/* An array of WzKnownMove. @place (may be NULL) is a node that is known to have the position. Its
 * own moves come first; of those from other branches, the ones that equal an earlier one by the
 * position's symmetry are left out. */
GArray *wz_next_moves_list (const WzRecord *record,
                            const WzPosition *position,
                            const WzLibraryPlace *place);

/* Finds @point among @moves, or else a move that the position's symmetry makes equal to it. Then
 * @place is where the record has the position after @point. */
gboolean wz_next_moves_follow (const GArray *moves,
                               const WzPosition *position,
                               WzPoint point,
                               WzLibraryPlace *place);

/* Where the record has @position: of several branches, one that goes on. */
gboolean
wz_next_moves_locate (const WzRecord *record, const WzPosition *position, WzLibraryPlace *place);
