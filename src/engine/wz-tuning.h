/* The numbers that shape the search, and the engine's controls for "wuzi-train". */
#pragma once

#include "engine/wz-engine.h"
#include "engine/wz-weights.h"

/* Depths count in eighths of a ply. */
#define WZ_PLY 8

/* Each is a name, its value and a step that makes a difference to play. A move's gap is how far
 * its rating lies below the best one's. */
#define WZ_TUNING_FIELDS(X)                                                                        \
  X (aspiration, 22, 15)     /* half the first window */                                           \
  X (futility_base, 5, 15)   /* a score this far above beta stands */                              \
  X (futility_slope, 35, 12) /* and this much more for each ply */                                 \
  X (razor_base, 45, 40)     /* this far below alpha, only fours are tried */                      \
  X (razor_slope, 68, 25)                                                                          \
  X (count_base, 20, 10) /* eighths of a move that are always tried */                             \
  X (count_slope, 12, 5)                                                                           \
  X (gap_base, 114, 40) /* the largest gap that is tried */                                        \
  X (gap_slope, 35, 12)                                                                            \
  X (lost_count, 9, 5)     /* further moves to try while all lose */                               \
  X (reduce_count, 60, 15) /* by the logarithms of depth and move number */                        \
  X (reduce_gap, 28, 12)                                                                           \
  X (reduce_cut, 9, 4)     /* where a cut-off is expected */                                       \
  X (reduce_pv, 4, 4)      /* less, on the principal variation */                                  \
  X (reduce_unknown, 6, 4) /* where the table has no move */                                       \
  X (defence_cost, 3, 3)   /* the depth that a reply to an open three takes */                     \
  X (four_cost, 5, 3)      /* likewise a four with its reply */                                    \
  X (killer_bonus, 54, 32)                                                                         \
  X (history_weight, 76, 32)                                                                       \
  X (singular_margin, 14, 5) /* for each ply */                                                    \
  X (singular_extension, 6, 4)

typedef struct
{
#define WZ_TUNING_FIELD(name, value, step) int name;
  WZ_TUNING_FIELDS (WZ_TUNING_FIELD)
#undef WZ_TUNING_FIELD
} WzTuning;

extern const WzTuning wz_tuning_default;

/* @weights must outlive the engine. */
void wz_engine_set_weights (WzEngine *self, const WzWeights *weights);
void wz_engine_set_tuning (WzEngine *self, const WzTuning *tuning);
