/* What a stone would make along one line, and on all four together: lookup tables for each rule,
 * built when first asked for. */
#pragma once

#include "rules/wz-rule.h"

/* What a stone on an empty point would make along one line, in rising order. */
typedef enum
{
  WZ_SHAPE_DEAD,     /* no winning five fits */
  WZ_SHAPE_OVERLINE, /* six or more that do not win */
  WZ_SHAPE_ONE,
  WZ_SHAPE_CLOSED_TWO,
  WZ_SHAPE_OPEN_TWO,
  WZ_SHAPE_CLOSED_THREE, /* one more stone makes a four */
  WZ_SHAPE_OPEN_THREE,   /* one more stone makes an open four */
  WZ_SHAPE_FOUR,         /* one more stone wins, but a reply can stop it */
  WZ_SHAPE_TWO_FOURS,    /* as in X.X*X.X; only for Black in Renju, otherwise an open four */
  WZ_SHAPE_OPEN_FOUR,    /* no single reply stops the five */
  WZ_SHAPE_FIVE,
  WZ_N_SHAPES,
} WzShape;

/* The four lines together, in rising order. "Plus" is a further open two or closed three. For
 * Black in Renju, a point from DOUBLE_THREE to OPEN_FOUR may be forbidden and a three may be false:
 * ask wz_grid_is_forbidden(). */
typedef enum
{
  WZ_THREAT_NONE,
  WZ_THREAT_FOUL, /* Black in Renju: an overline or a double four */
  WZ_THREAT_TWO,  /* an open two or a closed three */
  WZ_THREAT_TWO_PLUS,
  WZ_THREAT_THREE,
  WZ_THREAT_THREE_PLUS,
  WZ_THREAT_DOUBLE_THREE,
  WZ_THREAT_FOUR,
  WZ_THREAT_FOUR_PLUS,
  WZ_THREAT_FOUR_THREE,
  WZ_THREAT_OPEN_FOUR, /* or a double four */
  WZ_THREAT_FIVE,
  WZ_N_THREATS,
} WzThreat;

/* A window is 11 points of a line, two bits each: a WzStone, or WZ_WALL beyond the edge. */
#define WZ_WALL 3U
#define WZ_REACH 5
#define WZ_N_HALF_WINDOWS (1 << (2 * WZ_REACH))

/* One side of a window as one colour sees it: its stones up to the first obstacle. */
#define WZ_N_HALVES 96

/* A layout is where a colour's stones and obstacles lie within four points, either way round. */
#define WZ_N_LAYOUTS 496

/* A pattern is a feature number times 16, plus a WzShape. A feature stands for a layout with a
 * shape; feature 0 is any line that is dead or holds no stone of the colour. */
#define WZ_SHAPE_BITS 4
#define WZ_SHAPE_MASK 15U
#define WZ_MAX_FEATURES 1536

typedef struct
{
  guint16 layout;
  guint16 shape;
} WzFeature;

typedef struct
{
  guint16 patterns[WZ_N_HALVES * WZ_N_HALVES];
  guint8 threats[1 << (WZ_N_DIRECTIONS * WZ_SHAPE_BITS)]; /* by the four shapes, packed */
  WzFeature features[WZ_MAX_FEATURES];
  int n_features;
} WzSideTables;

typedef struct
{
  int reach; /* how far a stone changes patterns */
  /* By half a window; the two add up to Black's index in the low 16 bits and White's above. */
  guint32 before[WZ_N_HALF_WINDOWS];
  guint32 after[WZ_N_HALF_WINDOWS];
  WzSideTables sides[2]; /* Black, White */
} WzPatterns;

/* Safe from any thread; the tables last as long as the process. */
const WzPatterns *wz_patterns_get (WzRule rule);

/* The patterns at the middle of @window: Black's in the low 16 bits and White's above. */
static inline guint32
wz_patterns_look_up (const WzPatterns *self, guint64 window)
{
  const guint32 index = self->before[window % WZ_N_HALF_WINDOWS] +
                        self->after[(window >> (2 * WZ_REACH + 2)) % WZ_N_HALF_WINDOWS];

  return self->sides[0].patterns[index & G_MAXUINT16] |
         (guint32) self->sides[1].patterns[index >> 16] << 16;
}
