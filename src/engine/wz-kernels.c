/* The build names each copy of these kernels by WZ_KERNELS. */
#include "engine/wz-kernels.h"

#include "engine/wz-score.h"
#include "engine/wz-vector.h"

#define N_VECTORS (WZ_WIDTH / WZ_N_SHORTS)
#define N_SUM_VECTORS (WZ_N_HIDDEN / WZ_N_INTS)

/* Wide vectors leave so few sums that each would wait for its last product. */
#define N_CHAINS (8 / N_SUM_VECTORS)

/* Hidden values count in WZ_POINT_UNIT, so a product with a weight of the head counts in this. */
#define PRODUCT_UNIT (WZ_POINT_UNIT * WZ_HEAD_UNIT)
#define MAX_HIDDEN 4095

G_STATIC_ASSERT (2 * WZ_N_HIDDEN == WZ_WIDTH);

static inline const WzShorts *
vectors (const WzChannels *channels)
{
  return (const WzShorts *) channels;
}

static inline const WzShorts *
channels_at (const WzPointChannels *points, int point)
{
  return vectors (&points->slots[points->slot_of[point]]);
}

static void
apply (WzPointChannels *restrict points, int first, int end, WzPoint move, WzChannels *sums)
{
  const WzGridChange *changes = points->grid->changes;
  const WzChannels *black = points->rows[0];
  const WzChannels *white = points->rows[1];
  WzChannels *slots = points->slots;
  guint16 *replaced = points->replaced;
  WzShorts total[N_VECTORS];

  for (int i = 0; i < N_VECTORS; i++)
    total[i] = vectors (sums)[i];
  if (move != WZ_PASS)
    for (int i = 0; i < N_VECTORS; i++)
      total[i] -= wz_vector_positive (channels_at (points, move)[i]);
  for (int index = first; index < end; index++)
    {
      const WzGridChange change = changes[index];
      const guint16 old_slot = points->slot_of[change.point];
      const WzShorts *old_black = vectors (&black[(guint16) change.old_patterns >> WZ_SHAPE_BITS]);
      const WzShorts *new_black = vectors (&black[(guint16) change.new_patterns >> WZ_SHAPE_BITS]);
      const WzShorts *old_white = vectors (&white[change.old_patterns >> (16 + WZ_SHAPE_BITS)]);
      const WzShorts *new_white = vectors (&white[change.new_patterns >> (16 + WZ_SHAPE_BITS)]);

      replaced[index] = old_slot;
      points->slot_of[change.point] = WZ_FIRST_CHANGE_SLOT + index;
      for (int i = 0; i < N_VECTORS; i++)
        {
          const WzShorts before = vectors (&slots[old_slot])[i];
          const WzShorts after = before + new_black[i] + new_white[i] - old_black[i] - old_white[i];

          ((WzShorts *) &slots[WZ_FIRST_CHANGE_SLOT + index])[i] = after;
          total[i] += wz_vector_positive (after) - wz_vector_positive (before);
        }
    }
  for (int i = 0; i < N_VECTORS; i++)
    ((WzShorts *) &sums[1])[i] = total[i];
}

/* Not inlined, so that the inputs are broadcast from memory, which costs least. */
static __attribute__ ((noinline)) void
multiply (const WzInputPair *weights,
          const WzSums *bias,
          const gint16 *inputs,
          int n_inputs,
          WzSums *outputs)
{
  WzInts chains[N_CHAINS][N_SUM_VECTORS] = { { { 0 } } };

  for (int i = 0; i < N_SUM_VECTORS; i++)
    chains[0][i] = ((const WzInts *) bias)[i];
  for (int first = 0; first < n_inputs; first += 2 * N_CHAINS)
    for (int chain = 0; chain < N_CHAINS; chain++, weights++, inputs += 2)
      {
        guint32 pair;

        memcpy (&pair, inputs, sizeof pair);
        for (int i = 0; i < N_SUM_VECTORS; i++)
          chains[chain][i] = wz_vector_add_products (
              chains[chain][i], (WzShorts) ((WzInts){ 0 } + pair), ((const WzShorts *) weights)[i]);
      }
  for (int chain = 1; chain < N_CHAINS; chain++)
    for (int i = 0; i < N_SUM_VECTORS; i++)
      chains[0][i] += chains[chain][i];
  for (int i = 0; i < N_SUM_VECTORS; i++)
    ((WzInts *) outputs)[i] = chains[0][i];
}

static inline void
activate (const WzSums *restrict sums, guint divisor, gint16 *restrict hidden)
{
  for (int i = 0; i < WZ_N_HIDDEN; i++)
    hidden[i] = (gint16) MIN ((guint) MAX (sums->at[i], 0) / divisor, MAX_HIDDEN);
}

/* The product of @query with the positive parts of @channels. */
static inline gint32
product (const WzShorts *channels, const WzChannels *query)
{
  WzInts sums = { 0 };

  for (int i = 0; i < N_VECTORS; i++)
    sums = wz_vector_add_products (sums, wz_vector_positive (channels[i]), vectors (query)[i]);
  return wz_vector_total (sums);
}

static inline int
read_out (const WzChannels *hidden, const WzChannels *weights, gint32 bias)
{
  return (int) (((gint64) product (vectors (hidden), weights) + bias) * WZ_SCORE_PER_LOGIT /
                (gint64) PRODUCT_UNIT);
}

static void
judge (const WzHead *head, const WzGrid *grid, const WzChannels *sum, WzJudgement *judgement)
{
  alignas (WZ_CACHE_LINE) gint16 inputs[WZ_N_INPUTS];
  WzChannels hidden;
  WzSums sums;
  int score;
  int doubt;

  for (int i = 0; i < N_VECTORS; i++)
    ((WzShorts *) inputs)[i] = vectors (sum)[i] / (WZ_POINT_UNIT * WZ_POOL_DIVISOR / WZ_HEAD_UNIT);
  wz_threat_inputs (grid, WZ_HEAD_UNIT, inputs + WZ_WIDTH);
  multiply (head->inputs, &head->hidden_bias, inputs, WZ_N_INPUTS, &sums);
  activate (&sums, WZ_HEAD_UNIT * WZ_HEAD_UNIT / WZ_POINT_UNIT, hidden.at);
  multiply (head->second, &head->second_bias, hidden.at, WZ_N_HIDDEN, &sums);
  activate (&sums, WZ_HEAD_UNIT, hidden.at + WZ_N_HIDDEN);
  memcpy (judgement->hidden, hidden.at, sizeof judgement->hidden);
  score = read_out (&hidden, &head->value, head->value_bias);
  doubt = read_out (&hidden, &head->doubt, head->doubt_bias);
  judgement->score = CLAMP (score, -WZ_SCORE_MAX_ESTIMATE, WZ_SCORE_MAX_ESTIMATE);
  judgement->doubt = CLAMP (doubt, 0, WZ_MAX_DOUBT);
}

static inline void
make_query (const WzHead *head, int look, const WzJudgement *judgement, WzChannels *query)
{
  for (int block = 0; block < WZ_N_QUERY_BLOCKS; block++)
    {
      WzSums sums;

      multiply (head->queries[look][block], &head->query_bias[look][block], judgement->hidden,
                WZ_N_HIDDEN, &sums);
      for (int i = 0; i < WZ_N_HIDDEN; i++)
        query->at[block * WZ_N_HIDDEN + i] = (gint16) ((guint) sums.at[i] / WZ_POINT_UNIT);
    }
}

/* Adds what the partners of @move along one line offer, gated by the shape that @move makes. */
static inline void
add_line (const WzHead *head,
          const WzPointChannels *points,
          WzPoint move,
          WzStone stone,
          int direction,
          WzShorts *relation)
{
  const WzShape shape = wz_grid_shape (points->grid, stone, move, direction);
  const WzShorts *gate = vectors (&head->line_gates[stone - WZ_BLACK][shape - WZ_SHAPE_OPEN_TWO]);
  const int step = wz_grid_step (direction);
  WzShorts line[N_VECTORS] = { { 0 } };

  for (guint32 todo = wz_grid_partners (points->grid, stone, move, direction); todo != 0;
       todo &= todo - 1)
    {
      const WzShorts *partner =
          channels_at (points, move + (__builtin_ctz (todo) / 2 - WZ_REACH) * step);

      for (int i = 0; i < N_VECTORS; i++)
        line[i] += wz_vector_positive (partner[i]);
    }
  for (int i = 0; i < N_VECTORS; i++)
    relation[i] += wz_vector_scale (line[i], gate[i]);
}

/* What the second look adds to the rating of @move. */
static inline int
look_again (const WzHead *head,
            const WzPointChannels *points,
            const WzChannels *query,
            WzPoint move)
{
  const WzShorts *own = channels_at (points, move);
  const guint32 shapes = points->grid->shapes[move];
  WzShorts relation[N_VECTORS];

  for (int i = 0; i < N_VECTORS; i++)
    relation[i] =
        vectors (&head->relation_bias)[i] +
        wz_vector_scale (wz_vector_positive (own[i]), vectors (&head->point_gates[0])[i]) +
        wz_vector_scale (wz_vector_positive (own[(i + N_VECTORS / 2) % N_VECTORS]),
                         vectors (&head->point_gates[1])[i]);

  /* A bit for each of the eight shapes that is an open two or more. */
  G_STATIC_ASSERT (WZ_SHAPE_OPEN_TWO == 4);
  for (guint32 todo = (shapes >> 2 | shapes >> 3) & 0x11111111; todo != 0; todo &= todo - 1)
    {
      const int line = __builtin_ctz (todo) / WZ_SHAPE_BITS;

      add_line (head, points, move, WZ_BLACK + line / WZ_N_DIRECTIONS, line % WZ_N_DIRECTIONS,
                relation);
    }
  return product (relation, query) / (WZ_RELATION_UNIT * WZ_HEAD_UNIT / WZ_RATING_UNIT);
}

static gint32
next_key (const gint32 *keys, int n, gint32 limit)
{
  const guint n_padded = ((guint) n + WZ_KEY_BLOCK - 1) / WZ_KEY_BLOCK * WZ_KEY_BLOCK;
  const guint32 most = (guint32) limit - 1;
  guint32 distance = G_MAXUINT32;

  /* A key above @most wraps round to a distance greater than any other. */
  for (guint i = 0; i < n_padded; i++)
    distance = MIN (distance, most - (guint32) keys[i]);
  return (gint32) (most - distance);
}

static inline const gint16 *
offset_biases (const WzHead *head, const WzGrid *grid, int back)
{
  static const gint16 none[WZ_N_POINTS];
  const WzPoint move = wz_grid_recent_move (grid, back + 1);

  return move < 0 ? none : &head->offset_bias[back][WZ_N_POINTS - move];
}

static inline void
look_at_close_moves (const WzHead *head,
                     const WzPointChannels *points,
                     const WzJudgement *judgement,
                     const WzPoint *moves,
                     int n,
                     gint32 *keys)
{
  const gint32 least = next_key (keys, n, G_MAXINT32) - (WZ_CLOSE_GAP << WZ_KEY_POINT_BITS);
  int close[WZ_MAX_CELLS];
  int n_close = 0;
  WzChannels query;

  for (int i = 0; i < n; i++)
    {
      close[n_close] = i;
      n_close += keys[i] >= least;
    }
  if (n_close < 2)
    return;
  make_query (head, 1, judgement, &query);
  for (int i = 0; i < n_close; i++)
    keys[close[i]] += look_again (head, points, &query, moves[close[i]]) * (1 << WZ_KEY_POINT_BITS);
}

static void
rank (const WzHead *head,
      const WzPointChannels *points,
      const WzJudgement *judgement,
      const WzPoint *moves,
      int n,
      gint32 *restrict keys)
{
  const WzGrid *grid = points->grid;
  const gint16 *last = offset_biases (head, grid, 0);
  const gint16 *before_last = offset_biases (head, grid, 1);
  WzChannels query;

  make_query (head, 0, judgement, &query);
  for (int i = 0; i < n; i++)
    {
      const WzPoint move = moves[i];
      const int bias = head->threat_bias[grid->threats[0][move]][grid->threats[1][move]] +
                       last[move] + before_last[move];

      /* A shift rounds down, which costs less than a division and suits as well. */
      G_STATIC_ASSERT (PRODUCT_UNIT / WZ_RATING_UNIT == 1 << 12);
      keys[i] =
          ((product (channels_at (points, move), &query) >> 12) + bias) * (1 << WZ_KEY_POINT_BITS) +
          move;
    }
  for (int i = 0; i < WZ_KEY_BLOCK; i++)
    keys[n + i] = G_MININT32;
  if (n > 1)
    look_at_close_moves (head, points, judgement, moves, n, keys);
}

const WzKernels G_PASTE (wz_kernels_, WZ_KERNELS) = { G_STRINGIFY (WZ_KERNELS), apply, judge, rank,
                                                      next_key };
