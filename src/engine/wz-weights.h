/* The network's weights and their file. The trainer keeps the same fields as floats. */
#pragma once

#include "engine/wz-patterns.h"

/* Each point has WZ_HALF_WIDTH channels for each colour. */
#define WZ_HALF_WIDTH 32
#define WZ_WIDTH (WZ_HALF_WIDTH + WZ_HALF_WIDTH)
#define WZ_N_THREAT_INPUTS 32
#define WZ_N_INPUTS (WZ_WIDTH + WZ_N_THREAT_INPUTS)
#define WZ_N_HIDDEN 32
#define WZ_N_OFFSETS 36

/* What stands for 1.0 in the fields before @inputs, and in the rest. */
#define WZ_POINT_UNIT 256
#define WZ_HEAD_UNIT 1024

/* No weight is as large as this many units. */
#define WZ_WEIGHT_LIMIT 8

/* The head reads the sum over all points divided by this. */
#define WZ_POOL_DIVISOR 8

/* The line shapes, from WZ_SHAPE_OPEN_TWO up, along which a move is related to other points. */
#define WZ_N_RELATING_SHAPES (WZ_N_SHAPES - WZ_SHAPE_OPEN_TWO)

/* Channels come as the colour's own half, then the opponent's. @value and @doubt read both hidden
 * layers. The fields from @line_gates on give the likely moves a second look. */
#define WZ_WEIGHT_FIELDS(type)                                                                     \
  type layouts[WZ_N_LAYOUTS][WZ_WIDTH];                                                            \
  type shapes[WZ_N_SHAPES][WZ_WIDTH];                                                              \
  type point_bias[WZ_HALF_WIDTH];                                                                  \
  type inputs[WZ_N_INPUTS][WZ_N_HIDDEN];                                                           \
  type hidden_bias[WZ_N_HIDDEN];                                                                   \
  type second[WZ_N_HIDDEN][WZ_N_HIDDEN];                                                           \
  type second_bias[WZ_N_HIDDEN];                                                                   \
  type value[2 * WZ_N_HIDDEN];                                                                     \
  type doubt[2 * WZ_N_HIDDEN];                                                                     \
  type queries[2][WZ_N_HIDDEN][WZ_WIDTH];                                                          \
  type query_bias[2][WZ_WIDTH];                                                                    \
  type threat_bias[WZ_N_THREATS][WZ_N_THREATS];                                                    \
  type offset_bias[2][WZ_N_OFFSETS];                                                               \
  type line_gates[2][WZ_N_RELATING_SHAPES][WZ_WIDTH];                                              \
  type point_gates[2][WZ_WIDTH];                                                                   \
  type relation_bias[WZ_WIDTH];                                                                    \
  type value_bias;                                                                                 \
  type doubt_bias

typedef struct
{
  WZ_WEIGHT_FIELDS (gint16);
} WzRoleWeights;

/* A colour under a rule. Only in Renju do the colours differ. */
typedef enum
{
  WZ_ROLE_FREESTYLE,
  WZ_ROLE_STANDARD,
  WZ_ROLE_RENJU_BLACK,
  WZ_ROLE_RENJU_WHITE,
  WZ_ROLE_CARO,
  WZ_N_ROLES,
} WzRole;

typedef struct
{
  WzRoleWeights roles[WZ_N_ROLES];
} WzWeights;

WzRole wz_role_of (WzRule rule, WzStone stone);

/* The weights that are compiled in. */
const WzWeights *wz_weights_get_default (void);

/* NULL unless @data has this version's size, mark and checksum. Free with g_free(). */
WzWeights *wz_weights_parse (const guint8 *data, gsize size);
GBytes *wz_weights_serialise (const WzWeights *self);
