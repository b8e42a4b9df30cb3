/* Drilling a library for one colour. The drill plays the other side from the library and checks
 * each answer against it, in any orientation and by any move order. It changes no record.
 *
 * The other side heads for the positions that are due, the weakest first; then for lines not yet
 * seen, in the library's order; then for the one seen longest ago. */
#pragma once

#include "study/library/wz-library-store.h"
#include "study/library/wz-next-moves.h"

typedef enum
{
  WZ_DRILL_ASKING,
  WZ_DRILL_CORRECTING, /* the answer is shown, and waits to be played */
  WZ_DRILL_REPLYING,   /* waits for wz_drill_reply() */
  WZ_DRILL_LINE_ENDED,
} WzDrillState;

typedef struct
{
  guint n_lines; /* that have ended */
  guint n_right;
  guint n_wrong;
  guint n_wrong_in_line;
  guint n_due; /* positions that were due as this line began or ended, up to WZ_DRILL_MAX_DUE */
} WzDrillScore;

#define WZ_DRILL_MAX_DUE 50

typedef struct WzDrill WzDrill;

/* Every line starts at @start. Borrows @record, which must not change, and @store. All times are
 * seconds since 1970. */
WzDrill *wz_drill_new (const WzRecord *record,
                       WzNode start,
                       WzStone colour,
                       WzLibraryStore *store,
                       gint64 person,
                       gint64 now);
void wz_drill_free (WzDrill *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzDrill, wz_drill_free)

WzDrillState wz_drill_get_state (const WzDrill *self);
const WzPosition *wz_drill_get_position (const WzDrill *self);
WzDrillScore wz_drill_get_score (const WzDrill *self);

/* Where the library has the position. */
WzLibraryPlace wz_drill_get_place (const WzDrill *self);

/* The library's moves in the position, as WzKnownMove, without those that it marks as bad. */
const GArray *wz_drill_get_moves (const WzDrill *self);

/* Plays @point and returns TRUE if the library has it. Only the first try in a position counts. */
gboolean wz_drill_answer (WzDrill *self, WzPoint point, gint64 now);

/* Shows the answer, and counts as a wrong one. */
void wz_drill_give_up (WzDrill *self, gint64 now);
void wz_drill_reply (WzDrill *self, gint64 now);
void wz_drill_start_line (WzDrill *self, gint64 now);

/* Why the progress could not be stored, once; else NULL. */
GError *wz_drill_take_error (WzDrill *self);
