/* The numbers that shape the search, and the engine's controls for "wuzi-train". */
#pragma once

#include "engine/wz-engine.h"
#include "engine/wz-weights.h"

/* Depths count in eighths of a ply. */
#define WZ_PLY 8

/* The margins and depths below hold as they are where the network has this much doubt. */
#define WZ_USUAL_DOUBT 160

/* Each is a name, its value and a step that makes a difference to play. A move's gap is how far
 * its rating lies below the best one's. */
#define WZ_TUNING_FIELDS(X)                                                                        \
  X (aspiration, 22, 12)     /* half the first window */                                           \
  X (futility_base, 14, 20)  /* a score this far above beta stands */                              \
  X (futility_slope, 37, 14) /* and this much more for each ply */                                 \
  X (futility_curve, 6, 12)  /* or in eighths for its square */                                    \
  X (futility_doubt, 101, 48)                                                                      \
  X (razor_base, 36, 45) /* this far below alpha, only fours are tried */                          \
  X (razor_slope, 83, 28)                                                                          \
  X (razor_doubt, 89, 48)                                                                          \
  X (count_base, 20, 10) /* eighths of a move that are always tried */                             \
  X (count_slope, 11, 6)                                                                           \
  X (gap_base, 101, 45) /* the largest gap that is tried */                                        \
  X (gap_slope, 52, 15)                                                                            \
  X (gap_behind, 24, 20)   /* less, the further below alpha */                                     \
  X (lost_count, 20, 5)    /* further moves to try while all lose */                               \
  X (reduce_count, 52, 30) /* by the logarithms of depth and move number */                        \
  X (reduce_gap, 30, 14)                                                                           \
  X (reduce_deep, -2, 16)   /* and by depth itself */                                              \
  X (reduce_cut, 15, 6)     /* where a cut-off is expected */                                      \
  X (reduce_pv, 0, 6)       /* less, on the principal variation */                                 \
  X (reduce_unknown, 7, 5)  /* where the table has no move */                                      \
  X (reduce_behind, 15, 30) /* by how far the estimate lies below alpha */                         \
  X (reduce_ahead, 14, 30)  /* or above beta */                                                    \
  X (reduce_raised, 0, 6)   /* once a move has beaten alpha */                                     \
  X (reduce_defence, 3, 6)  /* for a late reply to an open three */                                \
  X (reduce_four, 10, 6)    /* for a late four */                                                  \
  X (reduce_narrow, 3, 6)   /* again, for a move that only just beat alpha */                      \
  X (narrow_margin, 20, 0)                                                                         \
  X (defence_cost, 3, 2)  /* the depth that a reply to an open three takes */                      \
  X (three_cost, 8, 3)    /* likewise an open three */                                             \
  X (four_cost, 3, 3)     /* and a four with its reply */                                          \
  X (doubt_depth, 26, 24) /* less, where the network is unsure */                                  \
  X (reply_bonus, 44, 40) /* for what last refuted the same move */                                \
  X (defence_reply_bonus, 27, 40)                                                                  \
  X (history_weight, 150, 60)                                                                      \
  X (defence_weight, 35, 60)                                                                       \
  X (correct_move, 39, 20)   /* sixty-fourths of the mean error after this move */                 \
  X (singular_margin, 16, 6) /* for each ply */                                                    \
  X (singular_extension, 4, 4)                                                                     \
  X (double_margin, 126, 60) /* if the other moves fall this much further short */                 \
  X (double_extension, 1, 4)                                                                       \
  X (reduce_multiple, 4, 8)     /* if another move reaches beta too */                             \
  X (reduce_replaceable, -3, 5) /* if another comes near */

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
