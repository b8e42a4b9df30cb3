#include "train/wz-backprop.h"

#include "engine/wz-moves.h"
#include "engine/wz-net.h"

#include <math.h>

#define N_CELLS (WZ_SAMPLE_SIZE * WZ_SAMPLE_SIZE)

/* The share of the move's loss beside the score's. */
#define POLICY_WEIGHT 0.15F

/* In a lost position the best move means little. */
#define LOST_TARGET 0.01F

typedef float Row[WZ_WIDTH];

/* A row for each feature of a role: its layout plus its shape. Rows come twice, the second time
 * with the halves swapped, for the side that is not to move. */
typedef Row FeatureRows[2][WZ_MAX_FEATURES];

/* A free point, with its channels from the view of the side to move. */
typedef struct
{
  Row channels;
  float move_error;
  int n_features;
  int features[2 * WZ_N_DIRECTIONS]; /* indices into all rows */
} Cell;

struct WzBackprop
{
  FeatureRows rows[WZ_N_ROLES];
  FeatureRows row_gradients[WZ_N_ROLES];
  WzParameters gradients[WZ_N_ROLES];
  const WzParameters *weights;
  WzGrid *grid;

  /* The sample in hand. Roles are those of the side to move and of the other. */
  WzRole roles[2];
  Cell cells[N_CELLS];
  int n_cells;
  int cell_of[WZ_N_POINTS];
  float inputs[WZ_N_INPUTS];
  float hidden[WZ_N_HIDDEN];
  Row query;
};

WzBackprop *
wz_backprop_new (void)
{
  WzBackprop *self = g_aligned_alloc0 (1, sizeof (WzBackprop), WZ_CACHE_LINE);
  WzBoard board;

  wz_board_init (&board, WZ_SAMPLE_SIZE);
  self->grid = wz_grid_new (&board, WZ_RULE_FREESTYLE, WZ_BLACK);
  return self;
}

void
wz_backprop_free (WzBackprop *self)
{
  wz_grid_free (self->grid);
  g_aligned_free (self);
}

static const WzSideTables *
tables_of (WzRole role)
{
  static const WzRule rules[WZ_N_ROLES] = { WZ_RULE_FREESTYLE, WZ_RULE_STANDARD, WZ_RULE_RENJU,
                                            WZ_RULE_RENJU, WZ_RULE_CARO };

  return wz_patterns_get (rules[role])->sides[role == WZ_ROLE_RENJU_WHITE];
}

static inline void
add_scaled (float *restrict to, const float *restrict from, float scale, int n)
{
  for (int i = 0; i < n; i++)
    to[i] += scale * from[i];
}

static inline float
dot (const float *a, const float *b, int n)
{
  float sum = 0;

  for (int i = 0; i < n; i++)
    sum += a[i] * b[i];
  return sum;
}

static inline void
add_swapped (float *to, const float *from)
{
  add_scaled (to, from + WZ_HALF_WIDTH, 1, WZ_HALF_WIDTH);
  add_scaled (to + WZ_HALF_WIDTH, from, 1, WZ_HALF_WIDTH);
}

void
wz_backprop_begin (WzBackprop *self, const WzParameters *weights)
{
  self->weights = weights;
  memset (self->gradients, 0, sizeof self->gradients);
  for (WzRole role = 0; role < WZ_N_ROLES; role++)
    {
      const WzSideTables *tables = tables_of (role);

      for (int number = 1; number < tables->n_features; number++)
        {
          float *row = self->rows[role][0][number];

          memcpy (row, weights[role].named.layouts[tables->features[number].layout], sizeof (Row));
          add_scaled (row, weights[role].named.shapes[tables->features[number].shape], 1, WZ_WIDTH);
          memset (self->rows[role][1][number], 0, sizeof (Row));
          add_swapped (self->rows[role][1][number], row);
        }
    }
}

const WzParameters *
wz_backprop_end (WzBackprop *self)
{
  for (WzRole role = 0; role < WZ_N_ROLES; role++)
    {
      const WzSideTables *tables = tables_of (role);

      for (int number = 1; number < tables->n_features; number++)
        {
          float *row = self->row_gradients[role][0][number];

          add_swapped (row, self->row_gradients[role][1][number]);
          add_scaled (self->gradients[role].named.layouts[tables->features[number].layout], row, 1,
                      WZ_WIDTH);
          add_scaled (self->gradients[role].named.shapes[tables->features[number].shape], row, 1,
                      WZ_WIDTH);
          memset (row, 0, sizeof (Row));
          memset (self->row_gradients[role][1][number], 0, sizeof (Row));
        }
    }
  return self->gradients;
}

static void
set_position (WzBackprop *self, const WzSample *sample)
{
  const WzStone mover = WZ_BLACK + sample->n_moves % 2;
  WzBoard board;

  wz_board_init (&board, WZ_SAMPLE_SIZE);
  for (int i = 0; i < sample->n_moves; i++)
    wz_board_set (&board, wz_sample_point (sample->moves[i]), WZ_BLACK + i % 2);
  wz_grid_set (self->grid, &board, sample->rule, mover);
  self->roles[0] = wz_role_of (sample->rule, mover);
  self->roles[1] = wz_role_of (sample->rule, wz_stone_other (mover));
}

static void
find_features (const WzBackprop *self, WzPoint point, Cell *cell)
{
  const int mover = (int) self->grid->to_move - WZ_BLACK;
  int n = 0;

  for (int view = 0; view < 2; view++)
    for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
      {
        const int number =
            (guint16) (self->grid->patterns[point][direction] >> (16 * (view ^ mover))) >>
            WZ_SHAPE_BITS;

        cell->features[n] = (2 * (int) self->roles[view] + view) * WZ_MAX_FEATURES + number;
        n += number != 0;
      }
  cell->n_features = n;
  cell->move_error = 0;
}

/* Biases are never positive, so a point without features has no channels and is left out. */
static void
forward_points (WzBackprop *self)
{
  const Row *rows = (const Row *) self->rows;
  Row sum = { 0 };
  Row bias;

  for (int i = 0; i < WZ_WIDTH; i++)
    bias[i] = self->weights[self->roles[i / WZ_HALF_WIDTH]].named.point_bias[i % WZ_HALF_WIDTH];
  self->n_cells = 0;
  for (int stored = 0; stored < N_CELLS; stored++)
    {
      const WzPoint point = wz_sample_point (stored);
      Cell *cell = &self->cells[self->n_cells];
      Row channels;

      find_features (self, point, cell);
      self->cell_of[point] = cell->n_features > 0 ? self->n_cells++ : -1;
      if (cell->n_features == 0)
        continue;
      memcpy (channels, bias, sizeof channels);
      for (int i = 0; i < cell->n_features; i++)
        add_scaled (channels, rows[cell->features[i]], 1, WZ_WIDTH);
      for (int i = 0; i < WZ_WIDTH; i++)
        {
          cell->channels[i] = MAX (channels[i], 0);
          sum[i] += cell->channels[i];
        }
    }
  for (int i = 0; i < WZ_WIDTH; i++)
    self->inputs[i] = sum[i] / WZ_POOL_DIVISOR;
}

static float
forward_head (WzBackprop *self)
{
  const WzRoleFloats *weights = &self->weights[self->roles[0]].named;
  gint16 threats[WZ_N_THREAT_INPUTS];

  wz_net_threat_inputs (self->grid, 1, threats);
  for (int i = 0; i < WZ_N_THREAT_INPUTS; i++)
    self->inputs[WZ_WIDTH + i] = threats[i];
  memcpy (self->hidden, weights->hidden_bias, sizeof self->hidden);
  for (int i = 0; i < WZ_N_INPUTS; i++)
    add_scaled (self->hidden, weights->inputs[i], self->inputs[i], WZ_N_HIDDEN);
  memcpy (self->query, weights->policy_bias, sizeof self->query);
  for (int i = 0; i < WZ_N_HIDDEN; i++)
    {
      self->hidden[i] = MAX (self->hidden[i], 0);
      add_scaled (self->query, weights->policy[i], self->hidden[i], WZ_WIDTH);
    }
  return weights->value_bias + dot (self->hidden, weights->value, WZ_N_HIDDEN);
}

/* Where the three biases of @move lie among a role's parameters. */
static void
find_biases (const WzBackprop *self, const WzSample *sample, WzPoint move, gsize *indices)
{
  const WzParameters *any = self->weights;
  const WzStone mover = self->grid->to_move;

  indices[2] = &any->named.threat_bias[wz_grid_threat (self->grid, mover, move)]
                                      [wz_grid_threat (self->grid, wz_stone_other (mover), move)] -
               any->all;
  for (int back = 0; back < 2; back++)
    {
      const WzPoint earlier = sample->n_moves > back
                                  ? wz_sample_point (sample->moves[sample->n_moves - 1 - back])
                                  : WZ_NO_POINT;

      indices[back] = &any->named.offset_bias[back][wz_net_offset (move, earlier)] - any->all;
    }
}

/* A softmax over the moves that the search would list. Leaves the errors in the cells and in
 * @query_error, and adds the biases' gradient if @learn. */
static void
learn_policy (WzBackprop *self,
              const WzSample *sample,
              gboolean learn,
              float *query_error,
              WzLoss *loss)
{
  const float *weights = self->weights[self->roles[0]].all;
  WzPoint moves[WZ_MAX_CELLS];
  gsize biases[N_CELLS][3];
  float odds[N_CELLS];
  float top = -G_MAXFLOAT;
  float total = 0;
  int best = -1;
  int n = wz_moves_stop_open_four (self->grid, moves);

  n = n < 0 ? wz_moves_near (self->grid, WZ_SEARCH_RADIUS, moves) : n;
  for (int i = 0; i < n; i++)
    {
      const int cell = self->cell_of[moves[i]];

      find_biases (self, sample, moves[i], biases[i]);
      odds[i] = weights[biases[i][0]] + weights[biases[i][1]] + weights[biases[i][2]];
      odds[i] += cell >= 0 ? dot (self->cells[cell].channels, self->query, WZ_WIDTH) : 0;
      top = MAX (top, odds[i]);
      best = moves[i] == wz_sample_point (sample->best) ? i : best;
    }
  if (best < 0 || n < 2)
    return;

  loss->n_policies++;
  loss->n_hits += odds[best] >= top;
  loss->policy += top - odds[best];
  for (int i = 0; i < n; i++)
    {
      odds[i] = expf (odds[i] - top);
      total += odds[i];
    }
  loss->policy += logf (total);
  for (int i = 0; learn && i < n; i++)
    {
      const float error = POLICY_WEIGHT * (odds[i] / total - (float) (i == best));
      const int cell = self->cell_of[moves[i]];

      for (int bias = 0; bias < 3; bias++)
        self->gradients[self->roles[0]].all[biases[i][bias]] += error;
      if (cell >= 0)
        {
          self->cells[cell].move_error = error;
          add_scaled (query_error, self->cells[cell].channels, error, WZ_WIDTH);
        }
    }
}

static void
backward_head (WzBackprop *self, float value_error, const float *query_error, float *sum_error)
{
  const WzRoleFloats *weights = &self->weights[self->roles[0]].named;
  WzRoleFloats *gradient = &self->gradients[self->roles[0]].named;
  float hidden_error[WZ_N_HIDDEN];

  gradient->value_bias += value_error;
  add_scaled (gradient->value, self->hidden, value_error, WZ_N_HIDDEN);
  add_scaled (gradient->policy_bias, query_error, 1, WZ_WIDTH);
  for (int i = 0; i < WZ_N_HIDDEN; i++)
    {
      add_scaled (gradient->policy[i], query_error, self->hidden[i], WZ_WIDTH);
      hidden_error[i] = self->hidden[i] > 0 ? value_error * weights->value[i] +
                                                  dot (query_error, weights->policy[i], WZ_WIDTH)
                                            : 0;
    }
  add_scaled (gradient->hidden_bias, hidden_error, 1, WZ_N_HIDDEN);
  for (int i = 0; i < WZ_N_INPUTS; i++)
    add_scaled (gradient->inputs[i], hidden_error, self->inputs[i], WZ_N_HIDDEN);
  for (int i = 0; i < WZ_WIDTH; i++)
    sum_error[i] = dot (hidden_error, weights->inputs[i], WZ_N_HIDDEN) / WZ_POOL_DIVISOR;
}

static void
backward_points (WzBackprop *self, const float *sum_error)
{
  Row *gradients = (Row *) self->row_gradients;
  Row bias_error = { 0 };

  for (const Cell *cell = self->cells; cell < self->cells + self->n_cells; cell++)
    {
      Row error;

      for (int i = 0; i < WZ_WIDTH; i++)
        {
          const float unmasked = sum_error[i] + cell->move_error * self->query[i];

          error[i] = cell->channels[i] > 0 ? unmasked : 0;
        }
      add_scaled (bias_error, error, 1, WZ_WIDTH);
      for (int i = 0; i < cell->n_features; i++)
        add_scaled (gradients[cell->features[i]], error, 1, WZ_WIDTH);
    }
  for (int i = 0; i < WZ_WIDTH; i++)
    self->gradients[self->roles[i / WZ_HALF_WIDTH]].named.point_bias[i % WZ_HALF_WIDTH] +=
        bias_error[i];
}

static float
divergence (float target, float guess)
{
  const float tiny = 1e-6F;

  return target * logf ((target + tiny) / (guess + tiny)) +
         (1 - target) * logf ((1 - target + tiny) / (1 - guess + tiny));
}

float
wz_backprop_add (WzBackprop *self, const WzSample *sample, gboolean learn, WzLoss *loss)
{
  const float target = (float) sample->target / G_MAXUINT16;
  Row query_error = { 0 };
  Row sum_error;
  float logit;
  float guess;

  set_position (self, sample);
  forward_points (self);
  logit = forward_head (self);
  guess = 1 / (1 + expf (-CLAMP (logit, -12, 12)));
  loss->value += divergence (target, guess);
  loss->n_values++;
  if (target > LOST_TARGET)
    learn_policy (self, sample, learn, query_error, loss);
  if (learn)
    {
      backward_head (self, guess - target, query_error, sum_error);
      backward_points (self, sum_error);
    }
  return logit;
}
