/* The network of wz-net.c in floating point, with the gradient of its loss. */
#pragma once

#include "engine/wz-weights.h"
#include "train/wz-samples.h"

typedef struct
{
  WZ_WEIGHT_FIELDS (float);
} WzRoleFloats;

#define WZ_N_ROLE_FLOATS (sizeof (WzRoleFloats) / sizeof (float))

/* The same numbers by name and in a row. */
typedef union
{
  WzRoleFloats named;
  float all[WZ_N_ROLE_FLOATS];
} WzParameters;

/* Sums over samples. */
typedef struct
{
  double value;      /* cross-entropy less the target's own entropy */
  double policy;     /* cross-entropy of the best move */
  double first_look; /* the same without the second look */
  int n_values;
  int n_policies;
  int n_hits; /* the best move was rated highest */
} WzLoss;

typedef struct WzBackprop WzBackprop;

WzBackprop *wz_backprop_new (void);
void wz_backprop_free (WzBackprop *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzBackprop, wz_backprop_free)

/* Starts a batch. @weights, one for each role, must stay as they are until it ends. */
void wz_backprop_begin (WzBackprop *self, const WzParameters *weights);

/* Adds @sample to @loss and, if @learn, to the gradient. Returns the score in logits. */
float wz_backprop_add (WzBackprop *self, const WzSample *sample, gboolean learn, WzLoss *loss);

/* The gradient of the batch, for each role. */
const WzParameters *wz_backprop_end (WzBackprop *self);
