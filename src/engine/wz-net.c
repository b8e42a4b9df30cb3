#include "engine/wz-net.h"

#include "engine/wz-score.h"

#define N_QUERY_BLOCKS (WZ_WIDTH / WZ_N_HIDDEN)
#define MAX_CHANGES (WZ_NET_MAX_PLY * WZ_MAX_CHANGES_PER_MOVE)

/* Hidden values count in WZ_POINT_UNIT, so a product with a weight of the head counts in this. */
#define PRODUCT_UNIT (WZ_POINT_UNIT * WZ_HEAD_UNIT)
#define MAX_HIDDEN 4095

/* A point less a move is unique once rows are twice as long, and this makes it positive. */
#define WIDE_STRIDE (2 * WZ_STRIDE)
#define OFFSET_ORIGIN (WZ_MAX_SIZE * WIDE_STRIDE)

/* For one side to move. */
typedef struct
{
  WzInputPair inputs[WZ_N_INPUTS / 2];
  WzInputPair policy[N_QUERY_BLOCKS][WZ_N_HIDDEN / 2];
  gint32 hidden_bias[WZ_N_HIDDEN];
  gint32 policy_bias[WZ_WIDTH];
  gint16 offset_bias[2][2 * OFFSET_ORIGIN];
  const WzRoleWeights *weights;
} Head;

struct WzModel
{
  WzChannels rows[2][WZ_MAX_FEATURES];
  WzChannels bias;
  Head heads[2];
  const WzKernels *kernels;
};

struct WzNet
{
  WzChannels slots[WZ_FIRST_CHANGE_SLOT + MAX_CHANGES];
  WzChannels sums[WZ_NET_MAX_PLY + 1];
  guint16 replaced[MAX_CHANGES];
  WzPointChannels points;
  const WzModel *model;
  const WzGrid *grid;
  int ply;
  int n_changes;
};

static inline int
widen (WzPoint point)
{
  return point + (point & -WZ_STRIDE);
}

/* Turns a channel counted from Black's half into one counted from @side's own. */
static int
own_channel (int side, int channel)
{
  return (channel + side * WZ_HALF_WIDTH) % WZ_WIDTH;
}

static void
arrange_head (Head *head, const WzRoleWeights *weights, int side)
{
  const WzPoint middle = wz_point (WZ_REACH, WZ_REACH);

  head->weights = weights;
  for (int out = 0; out < WZ_N_HIDDEN; out++)
    {
      head->hidden_bias[out] = weights->hidden_bias[out] * WZ_HEAD_UNIT;
      for (int i = 0; i < WZ_N_INPUTS; i++)
        head->inputs[i / 2].to[out][i % 2] =
            weights->inputs[i < WZ_WIDTH ? own_channel (side, i) : i][out];
    }
  for (int out = 0; out < WZ_WIDTH; out++)
    {
      head->policy_bias[out] = weights->policy_bias[own_channel (side, out)] * WZ_POINT_UNIT;
      for (int i = 0; i < WZ_N_HIDDEN; i++)
        head->policy[out / WZ_N_HIDDEN][i / 2].to[out % WZ_N_HIDDEN][i % 2] =
            weights->policy[i][own_channel (side, out)];
    }
  /* Far points are left at 0, since only the differences between ratings matter. */
  for (int back = 0; back < 2; back++)
    for (int row = 0; row <= 2 * WZ_REACH; row++)
      for (WzPoint point = wz_point (0, row); point <= wz_point (2 * WZ_REACH, row); point++)
        head->offset_bias[back][OFFSET_ORIGIN + widen (point) - widen (middle)] =
            weights->offset_bias[back][wz_net_offset (point, middle)] -
            weights->offset_bias[back][0];
}

WzModel *
wz_model_new (const WzWeights *weights, WzRule rule)
{
  WzModel *self = g_aligned_alloc0 (1, sizeof (WzModel), WZ_CACHE_LINE);

  for (int side = 0; side < 2; side++)
    {
      const WzRoleWeights *role = &weights->roles[wz_role_of (rule, WZ_BLACK + side)];
      const WzSideTables *tables = wz_patterns_get (rule)->sides[side];

      for (int number = 1; number < tables->n_features; number++)
        for (int i = 0; i < WZ_WIDTH; i++)
          self->rows[side][number].at[own_channel (side, i)] =
              role->layouts[tables->features[number].layout][i] +
              role->shapes[tables->features[number].shape][i];
      for (int i = 0; i < WZ_HALF_WIDTH; i++)
        self->bias.at[own_channel (side, i)] = role->point_bias[i];
      arrange_head (&self->heads[side], role, side);
    }
  self->kernels = g_getenv ("WUZI_PORTABLE") == NULL ? wz_kernels_avx2 () : NULL;
  if (self->kernels == NULL)
    self->kernels = &wz_kernels_portable;
  return self;
}

void
wz_model_free (WzModel *self)
{
  g_aligned_free (self);
}

WzNet *
wz_net_new (void)
{
  return g_aligned_alloc (1, sizeof (WzNet), WZ_CACHE_LINE);
}

void
wz_net_free (WzNet *self)
{
  g_aligned_free (self);
}

static WzChannels
channels_of (const WzModel *model, const guint32 *patterns)
{
  WzChannels channels = model->bias;

  for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
    for (int side = 0; side < 2; side++)
      {
        const WzChannels *row =
            &model->rows[side][(guint16) (patterns[direction] >> (16 * side)) >> WZ_SHAPE_BITS];

        for (int i = 0; i < WZ_WIDTH; i++)
          channels.at[i] += row->at[i];
      }
  return channels;
}

void
wz_net_attach (WzNet *self, const WzModel *model, const WzGrid *grid)
{
  WzChannels sum = { { 0 } };

  g_return_if_fail (grid->ply == 0);
  self->points = (WzPointChannels){ .rows = { model->rows[0], model->rows[1] },
                                    .slots = self->slots,
                                    .replaced = self->replaced };
  self->model = model;
  self->grid = grid;
  self->ply = self->n_changes = 0;
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&grid->board, point))
    if (grid->board.cells[point] == WZ_EMPTY)
      {
        self->points.slot_of[point] = point;
        self->slots[point] = channels_of (model, grid->patterns[point]);
        for (int i = 0; i < WZ_WIDTH; i++)
          sum.at[i] += MAX (self->slots[point].at[i], 0);
      }
  self->sums[0] = sum;
}

void
wz_net_rewind (WzNet *self)
{
  const WzGrid *grid = self->grid;

  if (self->ply <= grid->ply)
    return;
  for (int index = self->n_changes - 1; index >= grid->n_changes; index--)
    self->points.slot_of[grid->changes[index].point] = self->replaced[index];
  self->ply = grid->ply;
  self->n_changes = grid->n_changes;
}

static void
catch_up (WzNet *self)
{
  const WzGrid *grid = self->grid;

  for (; self->ply < grid->ply; self->ply++)
    {
      const WzGridFrame *frame = &grid->frames[self->ply];

      self->n_changes = self->ply + 1 < grid->ply ? frame[1].first_change : grid->n_changes;
      self->model->kernels->apply (&self->points, grid->changes, frame->first_change,
                                   self->n_changes, frame->move, &self->sums[self->ply],
                                   &self->sums[self->ply + 1]);
    }
}

void
wz_net_judge (WzNet *self, WzJudgement *judgement)
{
  const Head *head = &self->model->heads[self->grid->to_move - WZ_BLACK];
  gint16 inputs[WZ_N_INPUTS];
  gint32 hidden[WZ_N_HIDDEN];
  guint32 value = head->weights->value_bias * WZ_POINT_UNIT;
  int score;

  catch_up (self);
  for (int i = 0; i < WZ_WIDTH; i++)
    inputs[i] =
        (guint16) self->sums[self->ply].at[i] / (WZ_POINT_UNIT * WZ_POOL_DIVISOR / WZ_HEAD_UNIT);
  wz_net_threat_inputs (self->grid, WZ_HEAD_UNIT, inputs + WZ_WIDTH);
  memcpy (hidden, head->hidden_bias, sizeof hidden);
  self->model->kernels->multiply (head->inputs, inputs, WZ_N_INPUTS, hidden);

  for (int i = 0; i < WZ_N_HIDDEN; i++)
    judgement->hidden[i] =
        MIN (MAX (hidden[i], 0) / (WZ_HEAD_UNIT * WZ_HEAD_UNIT / WZ_POINT_UNIT), MAX_HIDDEN);
  for (int i = 0; i < WZ_N_HIDDEN; i++)
    value += judgement->hidden[i] * head->weights->value[i];
  score = (int) ((gint64) (gint32) value * WZ_SCORE_PER_LOGIT / (gint64) PRODUCT_UNIT);
  judgement->score = CLAMP (score, -WZ_SCORE_MAX_ESTIMATE, WZ_SCORE_MAX_ESTIMATE);
}

void
wz_net_rate (const WzNet *self,
             const WzJudgement *judgement,
             const WzPoint *moves,
             int n,
             gint32 *ratings)
{
  const WzGrid *grid = self->grid;
  const int side = (int) grid->to_move - WZ_BLACK;
  const Head *head = &self->model->heads[side];
  static const gint16 no_bias[OFFSET_ORIGIN];
  const gint16 *offsets[2];
  gint32 sums[N_QUERY_BLOCKS][WZ_N_HIDDEN];
  WzChannels query;

  memcpy (sums, head->policy_bias, sizeof sums);
  for (int block = 0; block < N_QUERY_BLOCKS; block++)
    {
      self->model->kernels->multiply (head->policy[block], judgement->hidden, WZ_N_HIDDEN,
                                      sums[block]);
      for (int i = 0; i < WZ_N_HIDDEN; i++)
        query.at[block * WZ_N_HIDDEN + i] = (gint16) (sums[block][i] / WZ_POINT_UNIT);
    }
  self->model->kernels->rate (&self->points, &query, moves, n, ratings);

  for (int back = 0; back < 2; back++)
    {
      const WzPoint move = wz_grid_recent_move (grid, back + 1);

      offsets[back] = move < 0 ? no_bias : &head->offset_bias[back][OFFSET_ORIGIN - widen (move)];
    }
  for (int i = 0; i < n; i++)
    {
      const WzPoint move = moves[i];
      const int bias =
          head->weights->threat_bias[grid->threats[side][move]][grid->threats[!side][move]] +
          offsets[0][widen (move)] + offsets[1][widen (move)];

      ratings[i] = (ratings[i] / WZ_POINT_UNIT + bias) / (WZ_HEAD_UNIT / WZ_RATING_UNIT);
    }
}
