#include "engine/wz-net.h"

#define MAX_CHANGES (WZ_NET_MAX_PLY * WZ_MAX_CHANGES_PER_MOVE)

struct WzModel
{
  WzChannels rows[2][WZ_MAX_FEATURES];
  WzChannels bias;
  WzHead heads[2];
  const WzKernels *kernels;
  WzRule rule;
};

struct WzNet
{
  WzChannels slots[WZ_FIRST_CHANGE_SLOT + MAX_CHANGES];
  WzChannels sums[WZ_NET_MAX_PLY + 1];
  guint16 replaced[MAX_CHANGES];
  WzPointChannels points;
  const WzModel *model;
  int ply;
  int n_changes;
};

int
wz_kernels_list (const WzKernels *kernels[WZ_MAX_KERNELS])
{
  int n = 0;

  kernels[n++] = &wz_kernels_plain;
#ifdef __x86_64__
  if (!__builtin_cpu_supports ("avx2") || !__builtin_cpu_supports ("bmi2"))
    return n;
  kernels[n++] = &wz_kernels_avx2;
  if (__builtin_cpu_supports ("avx512bw") && __builtin_cpu_supports ("avx512vl") &&
      __builtin_cpu_supports ("avx512vnni"))
    kernels[n++] = &wz_kernels_avx512;
#elif defined(__aarch64__)
  kernels[n++] = &wz_kernels_neon;
#endif
  return n;
}

/* Turns a channel counted from Black's half into one counted from @side's own. */
static int
own_channel (int side, int channel)
{
  return (channel + side * WZ_HALF_WIDTH) % WZ_WIDTH;
}

static void
arrange_layers (WzHead *head, const WzRoleWeights *weights, int side)
{
  for (int out = 0; out < WZ_N_HIDDEN; out++)
    {
      head->hidden_bias.at[out] = weights->hidden_bias[out] * WZ_HEAD_UNIT;
      head->second_bias.at[out] = weights->second_bias[out] * WZ_POINT_UNIT;
      for (int i = 0; i < WZ_N_INPUTS; i++)
        head->inputs[i / 2].to[out][i % 2] =
            weights->inputs[i < WZ_WIDTH ? own_channel (side, i) : i][out];
      for (int i = 0; i < WZ_N_HIDDEN; i++)
        head->second[i / 2].to[out][i % 2] = weights->second[i][out];
    }
  memcpy (head->value.at, weights->value, sizeof weights->value);
  memcpy (head->doubt.at, weights->doubt, sizeof weights->doubt);
  head->value_bias = weights->value_bias * WZ_POINT_UNIT;
  head->doubt_bias = weights->doubt_bias * WZ_POINT_UNIT;
}

static void
arrange_channel (WzHead *head, const WzRoleWeights *weights, int side, int channel)
{
  const int own = own_channel (side, channel);
  const int block = channel / WZ_N_HIDDEN;
  const int out = channel % WZ_N_HIDDEN;

  head->relation_bias.at[channel] =
      (gint16) (weights->relation_bias[own] / (WZ_HEAD_UNIT / WZ_RELATION_UNIT));
  for (int each = 0; each < 2; each++)
    {
      head->query_bias[each][block].at[out] = weights->query_bias[each][own] * WZ_POINT_UNIT;
      for (int i = 0; i < WZ_N_HIDDEN; i++)
        head->queries[each][block][i / 2].to[out][i % 2] = weights->queries[each][i][own];
      head->point_gates[each].at[channel] =
          (gint16) (WZ_GATE_FACTOR * weights->point_gates[each][own]);
      for (int shape = 0; shape < WZ_N_RELATING_SHAPES; shape++)
        head->line_gates[each][shape].at[channel] =
            (gint16) (WZ_GATE_FACTOR * weights->line_gates[each != side][shape][own]);
    }
}

static void
arrange_biases (WzHead *head, const WzRoleWeights *weights, int side)
{
  const WzPoint middle = wz_point (WZ_REACH, WZ_REACH);
  const int divisor = WZ_HEAD_UNIT / WZ_RATING_UNIT;

  for (int own = 0; own < WZ_N_THREATS; own++)
    for (int other = 0; other < WZ_N_THREATS; other++)
      head->threat_bias[side == 0 ? own : other][side == 0 ? other : own] =
          (gint16) (weights->threat_bias[own][other] / divisor);

  /* Far points are left at 0, since only the differences between ratings matter. */
  G_STATIC_ASSERT (WZ_MAX_SIZE + WZ_REACH <= WZ_STRIDE);
  for (int back = 0; back < 2; back++)
    for (int row = 0; row <= 2 * WZ_REACH; row++)
      for (WzPoint point = wz_point (0, row); point <= wz_point (2 * WZ_REACH, row); point++)
        head->offset_bias[back][WZ_N_POINTS + point - middle] =
            (gint16) ((weights->offset_bias[back][wz_net_offset (point, middle)] -
                       weights->offset_bias[back][0]) /
                      divisor);
}

WzModel *
wz_model_new (const WzWeights *weights, WzRule rule)
{
  WzModel *self = g_aligned_alloc0 (1, sizeof (WzModel), WZ_CACHE_LINE);
  const WzKernels *kernels[WZ_MAX_KERNELS];
  const int n_kernels = wz_kernels_list (kernels);

  for (int side = 0; side < 2; side++)
    {
      const WzRoleWeights *role = &weights->roles[wz_role_of (rule, WZ_BLACK + side)];
      const WzSideTables *tables = &wz_patterns_get (rule)->sides[side];

      for (int number = 1; number < tables->n_features; number++)
        for (int i = 0; i < WZ_WIDTH; i++)
          self->rows[side][number].at[own_channel (side, i)] =
              role->layouts[tables->features[number].layout][i] +
              role->shapes[tables->features[number].shape][i];
      for (int i = 0; i < WZ_HALF_WIDTH; i++)
        self->bias.at[own_channel (side, i)] = role->point_bias[i];
      arrange_layers (&self->heads[side], role, side);
      arrange_biases (&self->heads[side], role, side);
      for (int channel = 0; channel < WZ_WIDTH; channel++)
        arrange_channel (&self->heads[side], role, side, channel);
    }
  self->kernels = kernels[g_getenv ("WUZI_PORTABLE") == NULL ? n_kernels - 1 : 0];
  self->rule = rule;
  return self;
}

void
wz_model_ensure (WzModel **model, const WzWeights *weights, WzRule rule)
{
  if (*model != NULL && (*model)->rule == rule)
    return;
  wz_model_free (*model);
  *model = wz_model_new (weights, rule);
}

const WzKernels *
wz_model_get_kernels (const WzModel *self)
{
  return self->kernels;
}

void
wz_model_set_kernels (WzModel *self, const WzKernels *kernels)
{
  self->kernels = kernels;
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

  g_return_if_fail (grid->ply <= WZ_NET_MAX_PLY);
  self->points = (WzPointChannels){ .grid = grid,
                                    .rows = { model->rows[0], model->rows[1] },
                                    .slots = self->slots,
                                    .replaced = self->replaced };
  self->model = model;
  self->ply = grid->ply;
  self->n_changes = grid->n_changes;
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&grid->board, point))
    if (grid->board.cells[point] == WZ_EMPTY)
      {
        self->points.slot_of[point] = point;
        self->slots[point] = channels_of (model, grid->patterns[point]);
        for (int i = 0; i < WZ_WIDTH; i++)
          sum.at[i] += MAX (self->slots[point].at[i], 0);
      }
  self->sums[self->ply] = sum;
}

void
wz_net_rewind (WzNet *self, int ply)
{
  const WzGrid *grid = self->points.grid;

  if (self->ply <= ply)
    return;
  for (int index = self->n_changes - 1; index >= grid->frames[ply].first_change; index--)
    self->points.slot_of[grid->changes[index].point] = self->replaced[index];
  self->ply = ply;
  self->n_changes = grid->frames[ply].first_change;
}

static const WzHead *
head_to_move (const WzNet *self)
{
  return &self->model->heads[self->points.grid->to_move - WZ_BLACK];
}

void
wz_net_judge (WzNet *self, WzJudgement *judgement)
{
  const WzKernels *kernels = self->model->kernels;
  const WzGrid *grid = self->points.grid;

  for (; self->ply < grid->ply; self->ply++)
    {
      const WzGridFrame *frame = &grid->frames[self->ply];

      self->n_changes = self->ply + 1 < grid->ply ? frame[1].first_change : grid->n_changes;
      kernels->apply (&self->points, frame->first_change, self->n_changes, frame->move,
                      &self->sums[self->ply]);
    }
  kernels->judge (head_to_move (self), grid, &self->sums[self->ply], judgement);
}

void
wz_net_rank (const WzNet *self,
             const WzJudgement *judgement,
             const WzPoint *moves,
             int n,
             gint32 *keys)
{
  self->model->kernels->rank (head_to_move (self), &self->points, judgement, moves, n, keys);
}

void
wz_net_rate (const WzNet *self,
             const WzJudgement *judgement,
             const WzPoint *moves,
             int n,
             gint32 *ratings)
{
  gint32 keys[WZ_MAX_KEYS];

  wz_net_rank (self, judgement, moves, n, keys);
  for (int i = 0; i < n; i++)
    ratings[i] = wz_key_rating (keys[i]);
}
