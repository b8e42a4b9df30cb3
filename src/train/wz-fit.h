/* Fits the network's weights to samples. */
#pragma once

#include "train/wz-backprop.h"

typedef struct
{
  guint32 seed;
  double epochs;
  double rate; /* at the start; it falls to nothing */
} WzFitOptions;

/* Random weights that know only that threats are worth making and stopping. */
WzWeights *wz_fit_first_weights (guint32 seed);

void wz_fit (WzWeights *weights, const WzSample *samples, guint n, const WzFitOptions *options);
WzLoss wz_fit_measure (const WzWeights *weights, const WzSample *samples, guint n);

/* Makes @weights the mean of themselves and @other, which were fitted from the same start. */
void wz_fit_blend (WzWeights *weights, const WzWeights *other);

/* One WzParameters for each role. Free with g_free(). */
WzParameters *wz_fit_to_floats (const WzWeights *weights);
