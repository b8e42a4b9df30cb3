/* The points, the hidden layers and the score. */
#include "train/wz-backprop-private.h"

#include "engine/wz-score.h"

/* How much of a position's target comes from the rest of the game rather than its own search. */
#define HINDSIGHT 0.6F

/* In a lost position the best move means little. */
#define LOST_TARGET 0.01F

/* The share of the doubt's loss beside the score's, and the logits beyond which it sees no more
 * difference. */
#define DOUBT_WEIGHT 0.02F
#define DECIDED 4.0F

/* A row for each feature of a role: its layout plus its shape. Rows come twice, the second time
 * with the halves swapped, for the side that is not to move. */
typedef WzRow FeatureRows[2][WZ_MAX_FEATURES];

struct WzBackprop
{
  FeatureRows rows[WZ_N_ROLES];
  FeatureRows row_gradients[WZ_N_ROLES];
  WzPass pass;
  WzParameters gradients[WZ_N_ROLES];
  const WzParameters *weights;
  WzRole roles[2]; /* of the side to move, and of the other */
};

WzBackprop *
wz_backprop_new (void)
{
  WzBackprop *self = g_aligned_alloc0 (1, sizeof (WzBackprop), WZ_CACHE_LINE);
  WzBoard board;

  wz_board_init (&board, WZ_DEFAULT_SIZE);
  self->pass.grid = wz_grid_new (&board, WZ_RULE_FREESTYLE, WZ_BLACK);
  return self;
}

void
wz_backprop_free (WzBackprop *self)
{
  wz_grid_free (self->pass.grid);
  g_aligned_free (self);
}

static const WzSideTables *
tables_of (WzRole role)
{
  static const WzRule rules[WZ_N_ROLES] = { WZ_RULE_FREESTYLE, WZ_RULE_STANDARD, WZ_RULE_RENJU,
                                            WZ_RULE_RENJU, WZ_RULE_CARO };

  return &wz_patterns_get (rules[role])->sides[role == WZ_ROLE_RENJU_WHITE];
}

static inline void
add_swapped (float *to, const float *from)
{
  wz_add_scaled (to, from + WZ_HALF_WIDTH, 1, WZ_HALF_WIDTH);
  wz_add_scaled (to + WZ_HALF_WIDTH, from, 1, WZ_HALF_WIDTH);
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

          memcpy (row, weights[role].named.layouts[tables->features[number].layout],
                  sizeof (WzRow));
          wz_add_scaled (row, weights[role].named.shapes[tables->features[number].shape], 1,
                         WZ_WIDTH);
          memset (self->rows[role][1][number], 0, sizeof (WzRow));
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
          wz_add_scaled (self->gradients[role].named.layouts[tables->features[number].layout], row,
                         1, WZ_WIDTH);
          wz_add_scaled (self->gradients[role].named.shapes[tables->features[number].shape], row, 1,
                         WZ_WIDTH);
          memset (row, 0, sizeof (WzRow));
          memset (self->row_gradients[role][1][number], 0, sizeof (WzRow));
        }
    }
  return self->gradients;
}

static void
set_sample (WzBackprop *self, const WzSample *sample, gboolean learn)
{
  const WzStone mover = WZ_BLACK + sample->n_moves % 2;
  WzPass *pass = &self->pass;
  WzBoard board;

  wz_board_init (&board, sample->size);
  for (int i = 0; i < sample->n_moves; i++)
    wz_board_set (&board, sample->moves[i], WZ_BLACK + i % 2);
  wz_grid_set (pass->grid, &board, sample->rule, mover);
  self->roles[0] = wz_role_of (sample->rule, mover);
  self->roles[1] = wz_role_of (sample->rule, wz_stone_other (mover));
  pass->sample = sample;
  pass->weights = &self->weights[self->roles[0]].named;
  pass->gradient = learn ? &self->gradients[self->roles[0]].named : NULL;
}

static void
find_features (const WzBackprop *self, WzPoint point, WzCell *cell)
{
  const WzGrid *grid = self->pass.grid;
  const int mover = (int) grid->to_move - WZ_BLACK;
  int n = 0;

  for (int view = 0; view < 2; view++)
    for (int direction = 0; direction < WZ_N_DIRECTIONS; direction++)
      {
        const int number =
            (guint16) (grid->patterns[point][direction] >> (16 * (view ^ mover))) >> WZ_SHAPE_BITS;

        cell->features[n] = (2 * (int) self->roles[view] + view) * WZ_MAX_FEATURES + number;
        n += number != 0;
      }
  cell->n_features = n;
}

/* Biases are never positive, so a point without features has no channels and is left out. */
static void
forward_points (WzBackprop *self)
{
  const WzRow *rows = (const WzRow *) self->rows;
  WzPass *pass = &self->pass;
  const int size = pass->sample->size;
  WzRow sum = { 0 };
  WzRow bias;
  WzCell *spare = &pass->cells[G_N_ELEMENTS (pass->cells) - 1];

  for (int i = 0; i < WZ_WIDTH; i++)
    bias[i] = self->weights[self->roles[i / WZ_HALF_WIDTH]].named.point_bias[i % WZ_HALF_WIDTH];
  pass->n_cells = 0;
  memset (spare->error, 0, sizeof (WzRow));
  for (int row = 0; row < size; row++)
    for (WzPoint point = wz_point (0, row); point < wz_point (size, row); point++)
      {
        WzCell *cell = &pass->cells[pass->n_cells];
        WzRow channels;

        find_features (self, point, cell);
        pass->cell_of[point] = cell->n_features > 0 ? cell : spare;
        if (cell->n_features == 0)
          continue;
        pass->n_cells++;
        memcpy (channels, bias, sizeof channels);
        for (int i = 0; i < cell->n_features; i++)
          wz_add_scaled (channels, rows[cell->features[i]], 1, WZ_WIDTH);
        for (int i = 0; i < WZ_WIDTH; i++)
          {
            cell->channels[i] = MAX (channels[i], 0);
            cell->error[i] = 0;
            sum[i] += cell->channels[i];
          }
      }
  for (int i = 0; i < WZ_WIDTH; i++)
    pass->inputs[i] = sum[i] / WZ_POOL_DIVISOR;
}

static void
keep_positive (float *values, int n)
{
  for (int i = 0; i < n; i++)
    values[i] = MAX (values[i], 0);
}

static void
forward_layers (WzPass *pass)
{
  const WzRoleFloats *weights = pass->weights;
  float *second = pass->hidden + WZ_N_HIDDEN;
  gint16 threats[WZ_N_THREAT_INPUTS];

  wz_threat_inputs (pass->grid, 1, threats);
  for (int i = 0; i < WZ_N_THREAT_INPUTS; i++)
    pass->inputs[WZ_WIDTH + i] = threats[i];
  memcpy (pass->hidden, weights->hidden_bias, sizeof weights->hidden_bias);
  wz_layer_forward (weights->inputs, pass->inputs, WZ_N_INPUTS, pass->hidden, WZ_N_HIDDEN);
  keep_positive (pass->hidden, WZ_N_HIDDEN);
  memcpy (second, weights->second_bias, sizeof weights->second_bias);
  wz_layer_forward (weights->second, pass->hidden, WZ_N_HIDDEN, second, WZ_N_HIDDEN);
  keep_positive (second, WZ_N_HIDDEN);
  memset (pass->hidden_error, 0, sizeof pass->hidden_error);
}

static void
backward_layers (WzPass *pass, float value_error, float doubt_error, float *input_errors)
{
  const WzRoleFloats *weights = pass->weights;
  WzRoleFloats *gradient = pass->gradient;
  float *errors = pass->hidden_error;

  gradient->value_bias += value_error;
  gradient->doubt_bias += doubt_error;
  wz_add_scaled (gradient->value, pass->hidden, value_error, 2 * WZ_N_HIDDEN);
  wz_add_scaled (gradient->doubt, pass->hidden, doubt_error, 2 * WZ_N_HIDDEN);
  for (int i = 0; i < 2 * WZ_N_HIDDEN; i++)
    errors[i] +=
        pass->hidden[i] > 0 ? value_error * weights->value[i] + doubt_error * weights->doubt[i] : 0;
  wz_add_scaled (gradient->second_bias, errors + WZ_N_HIDDEN, 1, WZ_N_HIDDEN);
  wz_layer_backward (weights->second, gradient->second, pass->hidden, errors, WZ_N_HIDDEN,
                     errors + WZ_N_HIDDEN, WZ_N_HIDDEN);
  wz_add_scaled (gradient->hidden_bias, errors, 1, WZ_N_HIDDEN);
  wz_layer_backward (weights->inputs, gradient->inputs, pass->inputs, input_errors, WZ_N_INPUTS,
                     errors, WZ_N_HIDDEN);
}

static void
backward_points (WzBackprop *self, const float *input_errors)
{
  WzRow *gradients = (WzRow *) self->row_gradients;
  WzRow bias_error = { 0 };

  for (const WzCell *cell = self->pass.cells; cell < self->pass.cells + self->pass.n_cells; cell++)
    {
      WzRow error;

      for (int i = 0; i < WZ_WIDTH; i++)
        {
          const float unmasked = input_errors[i] / WZ_POOL_DIVISOR + cell->error[i];

          error[i] = cell->channels[i] > 0 ? unmasked : 0;
        }
      wz_add_scaled (bias_error, error, 1, WZ_WIDTH);
      for (int i = 0; i < cell->n_features; i++)
        wz_add_scaled (gradients[cell->features[i]], error, 1, WZ_WIDTH);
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

/* By how much the doubt exceeds the distance from @logit to the search's score. */
static float
excess_doubt (const WzPass *pass, float logit)
{
  const float searched = (float) pass->sample->score / WZ_SCORE_PER_LOGIT;

  return pass->weights->doubt_bias + wz_dot (pass->hidden, pass->weights->doubt, 2 * WZ_N_HIDDEN) -
         fabsf (CLAMP (searched, -DECIDED, DECIDED) - CLAMP (logit, -DECIDED, DECIDED));
}

float
wz_backprop_add (WzBackprop *self, const WzSample *sample, gboolean learn, WzLoss *loss)
{
  const float target = (1 - HINDSIGHT) * (float) wz_sample_expectation (sample->score) +
                       HINDSIGHT * (float) sample->outlook / G_MAXUINT16;
  WzPass *pass = &self->pass;
  float input_errors[WZ_N_INPUTS] = { 0 };
  float logit;
  float guess;

  set_sample (self, sample, learn);
  forward_points (self);
  forward_layers (pass);
  logit = pass->weights->value_bias + wz_dot (pass->hidden, pass->weights->value, 2 * WZ_N_HIDDEN);
  guess = 1 / (1 + expf (-CLAMP (logit, -12, 12)));
  loss->value += divergence (target, guess);
  loss->n_values++;
  if (target > LOST_TARGET)
    wz_pass_learn_moves (pass, loss);
  if (learn)
    {
      backward_layers (pass, guess - target, DOUBT_WEIGHT * excess_doubt (pass, logit),
                       input_errors);
      backward_points (self, input_errors);
    }
  return logit;
}
