#include "engine/wz-patterns.h"

#include <pthread.h>

#define UNKNOWN 0xff
#define LAYOUT_REACH 4
#define N_NEAR_HALVES 31

/* A half is a marker bit above one bit for each point before the obstacle, set for a stone of the
 * colour and with the nearest point lowest. Under Caro an opponent's stone differs from the edge,
 * and adds OPPONENT_END. */
#define OPPONENT_END 64

typedef struct
{
  gboolean overline_wins;
  gboolean ends_block;
  gboolean has_fouls;
  guint8 shapes[WZ_N_HALVES][WZ_N_HALVES];
} Builder;

static int
half_bits (int half)
{
  return half % OPPONENT_END;
}

static int
half_room (int half)
{
  return (int) g_bit_storage (half_bits (half)) - 1;
}

static int
half_run (int half)
{
  return MIN (__builtin_ctz (~(guint) half), half_room (half));
}

static gboolean
half_is_free (int half, int at)
{
  return at < half_room (half) && !(half >> at & 1);
}

/* The half after the opponent has played on its point @at. */
static int
half_cut (const Builder *builder, int half, int at)
{
  return (half & ((1 << at) - 1)) | 1 << at | (builder->ends_block ? OPPONENT_END : 0);
}

static gboolean
half_shuts_run (int half)
{
  return half >= OPPONENT_END && half_run (half) == half_room (half);
}

static gboolean
wins (const Builder *builder, int a, int b)
{
  const int length = 1 + half_run (a) + half_run (b);

  if (length == 5)
    return !half_shuts_run (a) || !half_shuts_run (b);
  return length > 5 && builder->overline_wins;
}

/* Only the point that ends the run can lengthen it. */
static gboolean
wins_on_side (const Builder *builder, int side, int other)
{
  const int end = half_run (side);

  return half_is_free (side, end) && wins (builder, side | 1 << end, other);
}

static gboolean
is_four (const Builder *builder, int a, int b)
{
  return wins_on_side (builder, a, b) || wins_on_side (builder, b, a);
}

static gboolean
stops_on_side (const Builder *builder, int side, int other)
{
  for (int at = 0; at < WZ_REACH; at++)
    if (half_is_free (side, at) && !is_four (builder, half_cut (builder, side, at), other))
      return TRUE;
  return FALSE;
}

static WzShape classify (Builder *builder, int a, int b);

static WzShape
judge_shape (Builder *builder, int a, int b)
{
  static const guint8 one_stone_less[WZ_N_SHAPES] = {
    [WZ_SHAPE_ONE] = WZ_SHAPE_ONE,
    [WZ_SHAPE_CLOSED_TWO] = WZ_SHAPE_ONE,
    [WZ_SHAPE_OPEN_TWO] = WZ_SHAPE_ONE,
    [WZ_SHAPE_CLOSED_THREE] = WZ_SHAPE_CLOSED_TWO,
    [WZ_SHAPE_OPEN_THREE] = WZ_SHAPE_OPEN_TWO,
    [WZ_SHAPE_FOUR] = WZ_SHAPE_CLOSED_THREE,
    [WZ_SHAPE_OPEN_FOUR] = WZ_SHAPE_OPEN_THREE,
  };
  const int length = 1 + half_run (a) + half_run (b);
  guint8 best = WZ_SHAPE_DEAD;

  if (wins (builder, a, b))
    return WZ_SHAPE_FIVE;
  if (length >= 5)
    return length > 5 ? WZ_SHAPE_OVERLINE : WZ_SHAPE_DEAD;
  if (is_four (builder, a, b))
    {
      if (stops_on_side (builder, a, b) || stops_on_side (builder, b, a))
        return WZ_SHAPE_FOUR;
      return builder->has_fouls && length < 4 ? WZ_SHAPE_TWO_FOURS : WZ_SHAPE_OPEN_FOUR;
    }
  for (int at = 0; at < LAYOUT_REACH; at++)
    {
      const WzShape with_a =
          half_is_free (a, at) ? classify (builder, a | 1 << at, b) : WZ_SHAPE_DEAD;
      const WzShape with_b =
          half_is_free (b, at) ? classify (builder, a, b | 1 << at) : WZ_SHAPE_DEAD;

      best = MAX (best, one_stone_less[with_a]);
      best = MAX (best, one_stone_less[with_b]);
    }
  return best;
}

static WzShape
classify (Builder *builder, int a, int b)
{
  if (builder->shapes[a][b] == UNKNOWN)
    builder->shapes[a][b] = builder->shapes[b][a] = judge_shape (builder, a, b);
  return builder->shapes[a][b];
}

static WzThreat
combine (guint packed, gboolean has_fouls)
{
  int n[WZ_SHAPE_MASK + 1] = { 0 };
  int twos;

  for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
    n[packed >> (direction * WZ_SHAPE_BITS) & WZ_SHAPE_MASK]++;
  twos = n[WZ_SHAPE_OPEN_TWO] + n[WZ_SHAPE_CLOSED_THREE];

  if (n[WZ_SHAPE_FIVE] > 0)
    return WZ_THREAT_FIVE;
  if (has_fouls && (n[WZ_SHAPE_OVERLINE] + n[WZ_SHAPE_TWO_FOURS] > 0 ||
                    n[WZ_SHAPE_FOUR] + n[WZ_SHAPE_OPEN_FOUR] > 1))
    return WZ_THREAT_FOUL;
  if (n[WZ_SHAPE_OPEN_FOUR] > 0 || n[WZ_SHAPE_FOUR] > 1)
    return WZ_THREAT_OPEN_FOUR;
  if (n[WZ_SHAPE_FOUR] > 0 && n[WZ_SHAPE_OPEN_THREE] > 0)
    return WZ_THREAT_FOUR_THREE;
  if (n[WZ_SHAPE_FOUR] > 0)
    return twos > 0 ? WZ_THREAT_FOUR_PLUS : WZ_THREAT_FOUR;
  if (n[WZ_SHAPE_OPEN_THREE] > 1)
    return WZ_THREAT_DOUBLE_THREE;
  if (n[WZ_SHAPE_OPEN_THREE] > 0)
    return twos > 0 ? WZ_THREAT_THREE_PLUS : WZ_THREAT_THREE;
  if (twos > 0)
    return twos > 1 ? WZ_THREAT_TWO_PLUS : WZ_THREAT_TWO;
  return WZ_THREAT_NONE;
}

/* The half within LAYOUT_REACH, from 1 to N_NEAR_HALVES. */
static int
near_half (int half)
{
  const int marker = 1 << LAYOUT_REACH;

  return half_room (half) > LAYOUT_REACH ? half % marker + marker : half_bits (half);
}

static gboolean
has_near_stone (int half)
{
  const int near = near_half (half);

  return (near & (near - 1)) != 0;
}

static int
layout_of (int a, int b)
{
  const int high = MAX (near_half (a), near_half (b)) - 1;
  const int low = MIN (near_half (a), near_half (b)) - 1;

  G_STATIC_ASSERT (WZ_N_LAYOUTS == N_NEAR_HALVES * (N_NEAR_HALVES + 1) / 2);
  return high * (high + 1) / 2 + low;
}

static void
build_side (WzSideTables *side, WzRule rule, WzStone stone)
{
  Builder builder = {
    .overline_wins = rule == WZ_RULE_FREESTYLE || rule == WZ_RULE_CARO_OVERLINE ||
                     (rule == WZ_RULE_RENJU && stone == WZ_WHITE),
    .ends_block = rule == WZ_RULE_CARO || rule == WZ_RULE_CARO_OVERLINE,
    .has_fouls = rule == WZ_RULE_RENJU && stone == WZ_BLACK,
  };
  const int n_halves = builder.ends_block ? WZ_N_HALVES : OPPONENT_END;
  guint16 numbers[WZ_N_LAYOUTS][WZ_N_SHAPES] = { { 0 } };

  memset (builder.shapes, UNKNOWN, sizeof builder.shapes);
  side->n_features = 1;
  for (int a = 0; a < n_halves; a++)
    for (int b = 0; b < n_halves; b++)
      if (half_bits (a) != 0 && half_bits (b) != 0)
        {
          const WzShape shape = classify (&builder, a, b);
          const int layout = layout_of (a, b);
          const gboolean matters =
              shape != WZ_SHAPE_DEAD && (has_near_stone (a) || has_near_stone (b));
          guint16 *number = &numbers[layout][shape];

          if (matters && *number == 0)
            {
              g_assert (side->n_features < WZ_MAX_FEATURES);
              *number = side->n_features++;
              side->features[*number] = (WzFeature){ layout, shape };
            }
          side->patterns[a * WZ_N_HALVES + b] = *number << WZ_SHAPE_BITS | shape;
        }
  for (guint packed = 0; packed < G_N_ELEMENTS (side->threats); packed++)
    side->threats[packed] = combine (packed, builder.has_fouls);
}

static guint32
read_half (guint cells, gboolean reversed, WzStone stone, gboolean ends_block)
{
  guint32 half = 0;

  for (int at = 0; at < WZ_REACH; at++)
    {
      const guint cell = cells >> (2 * (reversed ? WZ_REACH - 1 - at : at)) & WZ_WALL;

      if (cell == stone)
        half |= 1U << at;
      else if (cell != WZ_EMPTY)
        return half | 1U << at | (ends_block && cell != WZ_WALL ? OPPONENT_END : 0);
    }
  return half | 1U << WZ_REACH;
}

static void
build (WzPatterns *self, WzRule rule)
{
  const gboolean caro = rule == WZ_RULE_CARO || rule == WZ_RULE_CARO_OVERLINE;

  self->reach = rule == WZ_RULE_FREESTYLE ? LAYOUT_REACH : WZ_REACH;
  for (guint cells = 0; cells < WZ_N_HALF_WINDOWS; cells++)
    {
      self->before[cells] = WZ_N_HALVES * (read_half (cells, TRUE, WZ_BLACK, caro) |
                                           read_half (cells, TRUE, WZ_WHITE, caro) << 16);
      self->after[cells] =
          read_half (cells, FALSE, WZ_BLACK, caro) | read_half (cells, FALSE, WZ_WHITE, caro) << 16;
    }
  build_side (&self->sides[0], rule, WZ_BLACK);
  if (rule == WZ_RULE_RENJU)
    build_side (&self->sides[1], rule, WZ_WHITE);
  else
    self->sides[1] = self->sides[0];
}

const WzPatterns *
wz_patterns_get (WzRule rule)
{
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  static WzPatterns all[WZ_N_RULES];

  pthread_mutex_lock (&lock);
  if (all[rule].reach == 0)
    build (&all[rule], rule);
  pthread_mutex_unlock (&lock);
  return &all[rule];
}
