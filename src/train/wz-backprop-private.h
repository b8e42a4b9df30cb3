/* What the two halves of the backpropagation share: the sample in hand. */
#pragma once

#include "engine/wz-net.h"
#include "train/wz-backprop.h"

typedef float WzRow[WZ_WIDTH];

/* A free point, with its channels from the view of the side to move. */
typedef struct
{
  alignas (WZ_CACHE_LINE) WzRow channels;
  WzRow error; /* from the moves' loss */
  int n_features;
  int features[2 * WZ_N_DIRECTIONS]; /* indices into all rows */
} WzCell;

typedef struct
{
  /* The points with features come first. All others share the last cell, which stays empty. */
  WzCell cells[WZ_MAX_CELLS + 1];
  WzCell *cell_of[WZ_N_POINTS];
  int n_cells;

  const WzSample *sample;
  WzGrid *grid;
  const WzRoleFloats *weights; /* of the side to move */
  WzRoleFloats *gradient;      /* likewise; NULL if the sample is only measured */

  float inputs[WZ_N_INPUTS];
  float hidden[2 * WZ_N_HIDDEN];
  float hidden_error[2 * WZ_N_HIDDEN];
} WzPass;

/* wz-backprop-moves.c: adds the best move's loss to @loss, and its errors to the cells and the
 * first hidden layer. */
void wz_pass_learn_moves (WzPass *self, WzLoss *loss);

static inline void
wz_add_scaled (float *restrict to, const float *restrict from, float scale, int n)
{
  for (int i = 0; i < n; i++)
    to[i] += scale * from[i];
}

static inline float
wz_dot (const float *a, const float *b, int n)
{
  float sum = 0;

  for (int i = 0; i < n; i++)
    sum += a[i] * b[i];
  return sum;
}

/* Adds the @n_in @inputs, weighted by rows of @n_out @weights, to @outputs. */
static inline void
wz_layer_forward (const void *weights,
                  const float *inputs,
                  int n_in,
                  float *restrict outputs,
                  int n_out)
{
  const float *row = weights;

  for (int i = 0; i < n_in; i++, row += n_out)
    wz_add_scaled (outputs, row, inputs[i], n_out);
}

/* Adds to the @gradient of that layer, and to the errors of its inputs. */
static inline void
wz_layer_backward (const void *weights,
                   void *gradient,
                   const float *inputs,
                   float *input_errors,
                   int n_in,
                   const float *errors,
                   int n_out)
{
  const float *row = weights;
  float *gradient_row = gradient;

  for (int i = 0; i < n_in; i++, row += n_out, gradient_row += n_out)
    if (inputs[i] > 0)
      {
        wz_add_scaled (gradient_row, errors, inputs[i], n_out);
        input_errors[i] += wz_dot (errors, row, n_out);
      }
}
