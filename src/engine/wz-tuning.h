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
  X (futility_base, 8, 20)   /* a score this far above beta stands */                              \
  X (futility_slope, 25, 14) /* and this much more for each ply */                                 \
  X (futility_curve, 12, 12) /* or in eighths for its square */                                    \
  X (futility_doubt, 108, 48)                                                                      \
  X (razor_base, 43, 45) /* this far below alpha, only fours are tried */                          \
  X (razor_slope, 100, 28)                                                                         \
  X (razor_doubt, 90, 48)                                                                          \
  X (count_base, 17, 10) /* eighths of a move that are always tried */                             \
  X (count_slope, 16, 6)                                                                           \
  X (gap_base, 144, 45) /* the largest gap that is tried */                                        \
  X (gap_slope, 42, 15)                                                                            \
  X (gap_behind, 28, 20)   /* less, the further below alpha */                                     \
  X (lost_count, 23, 5)    /* further moves to try while all lose */                               \
  X (reduce_count, 27, 30) /* by the logarithms of depth and move number */                        \
  X (reduce_gap, 31, 14)                                                                           \
  X (reduce_deep, 2, 16)   /* and by depth itself */                                               \
  X (reduce_cut, 10, 6)    /* where a cut-off is expected */                                       \
  X (reduce_pv, 2, 6)      /* less, on the principal variation */                                  \
  X (reduce_unknown, 9, 5) /* where the table has no move */                                       \
  X (reduce_raised, 4, 6)  /* once a move has beaten alpha */                                      \
  X (reduce_defence, 4, 6) /* for a late reply to an open three */                                 \
  X (reduce_four, 12, 6)   /* for a late four */                                                   \
  X (defence_cost, 4, 2)   /* the depth that a reply to an open three takes */                     \
  X (three_cost, 10, 3)    /* likewise an open three */                                            \
  X (four_cost, 2, 3)      /* and a four with its reply */                                         \
  X (doubt_depth, 18, 24)  /* less, where the network is unsure */                                 \
  X (spread_depth, 20, 24) /* more, where several moves are rated alike */                         \
  X (reply_bonus, 64, 40)  /* for what last refuted the same move */                               \
  X (defence_reply_bonus, 76, 40)                                                                  \
  X (sequel_bonus, 18, 40) /* for what last followed up one's own move */                          \
  X (history_weight, 144, 60)                                                                      \
  X (defence_weight, 80, 60)                                                                       \
  X (correct_move, 42, 20)   /* sixty-fourths of the mean error after this move */                 \
  X (correct_own, 7, 20)     /* and after one's own move before it */                              \
  X (blend_parent, 14, 12)   /* sixty-fourths of the score are the parent's */                     \
  X (danger_penalty, 42, 30) /* off the score, when facing an open three */                        \
  X (doubt_penalty, 14, 16)  /* and sixty-fourths of the doubt */                                  \
  X (singular_margin, 18, 6) /* for each ply */                                                    \
  X (singular_extension, 4, 4)                                                                     \
  X (double_margin, 66, 60) /* if the other moves fall this much further short */                  \
  X (double_extension, 1, 4)                                                                       \
  X (reduce_multiple, 16, 8)    /* if another move reaches beta too */                             \
  X (reduce_replaceable, -4, 5) /* if another comes near */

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
