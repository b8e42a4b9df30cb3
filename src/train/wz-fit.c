/* A role's weights are a part that all roles share plus a small part of its own, so every game
 * teaches every rule. Batches see the weights rounded as the engine will store them. */
#include "train/wz-fit.h"

#include <math.h>

#define BATCH 1024
#define WARM_UP_STEPS 100
#define MOMENTUM 0.9F
#define SQUARE_MOMENTUM 0.995F
#define MAX_WEIGHT (WZ_WEIGHT_LIMIT - 1.0F / WZ_POINT_UNIT)

/* A role's own part learns slower and decays faster than the shared one. */
#define OWN_RATE 0.3F
#define OWN_DECAY 0.3F
#define SHARED_DECAY 0.02F

/* The layouts are most of the weights, and at the full rate they learn single games by heart. */
#define LAYOUT_RATE 0.4F

#define FIRST_SHAPE (G_STRUCT_OFFSET (WzRoleFloats, shapes) / sizeof (float))
#define FIRST_POINT_BIAS (G_STRUCT_OFFSET (WzRoleFloats, point_bias) / sizeof (float))
#define FIRST_OF_HEAD (G_STRUCT_OFFSET (WzRoleFloats, inputs) / sizeof (float))

/* Parameters with the running means that Adam keeps of their gradient and its square. */
typedef struct
{
  float values[WZ_N_ROLE_FLOATS];
  float means[WZ_N_ROLE_FLOATS];
  float squares[WZ_N_ROLE_FLOATS];
} Part;

typedef struct
{
  Part shared;
  Part own[WZ_N_ROLES];
  WzParameters rounded[WZ_N_ROLES];
  WzParameters total_gradient;
} Fit;

static inline float
unit_of (gsize index)
{
  return index < FIRST_OF_HEAD ? WZ_POINT_UNIT : WZ_HEAD_UNIT;
}

WzParameters *
wz_fit_to_floats (const WzWeights *weights)
{
  WzParameters *floats = g_new (WzParameters, WZ_N_ROLES);

  for (int role = 0; role < WZ_N_ROLES; role++)
    for (gsize i = 0; i < WZ_N_ROLE_FLOATS; i++)
      floats[role].all[i] = (float) ((const gint16 *) &weights->roles[role])[i] / unit_of (i);
  return floats;
}

static void
from_floats (WzRoleWeights *weights, const WzParameters *floats)
{
  for (gsize i = 0; i < WZ_N_ROLE_FLOATS; i++)
    ((gint16 *) weights)[i] = (gint16) lrintf (floats->all[i] * unit_of (i));
}

static void
randomise (GRand *rand, void *field, gsize size, double range)
{
  for (gsize i = 0; i < size / sizeof (float); i++)
    ((float *) field)[i] = (float) g_rand_double_range (rand, -range, range);
}

WzWeights *
wz_fit_first_weights (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autofree WzParameters *floats = g_new0 (WzParameters, 1);
  WzRoleFloats *named = &floats->named;
  WzWeights *weights = g_new (WzWeights, 1);

  randomise (rand, named->layouts, sizeof named->layouts, 0.02);
  randomise (rand, named->shapes, sizeof named->shapes, 0.2);
  randomise (rand, named->inputs, sizeof named->inputs, 0.12);
  randomise (rand, named->value, sizeof named->value, 0.1);
  randomise (rand, named->second, sizeof named->second, 0.3);
  randomise (rand, named->queries[0], sizeof named->queries[0], 0.05);
  randomise (rand, named->point_gates, sizeof named->point_gates, 0.7);
  randomise (rand, named->line_gates, sizeof named->line_gates, 0.25);
  for (int i = 0; i < WZ_HALF_WIDTH; i++)
    named->point_bias[i] = -0.05F;
  for (int i = 0; i < WZ_N_HIDDEN; i++)
    named->hidden_bias[i] = 0.2F;
  for (int own = 0; own < WZ_N_THREATS; own++)
    for (int other = 0; other < WZ_N_THREATS; other++)
      named->threat_bias[own][other] = 0.4F * (float) MIN (own, WZ_THREAT_DOUBLE_THREE) +
                                       0.3F * (float) MIN (other, WZ_THREAT_DOUBLE_THREE);
  for (int role = 0; role < WZ_N_ROLES; role++)
    from_floats (&weights->roles[role], floats);
  return weights;
}

static Fit *
fit_new (const WzWeights *weights)
{
  g_autofree WzParameters *floats = wz_fit_to_floats (weights);
  Fit *self = g_new0 (Fit, 1);

  for (gsize i = 0; i < WZ_N_ROLE_FLOATS; i++)
    {
      for (int role = 0; role < WZ_N_ROLES; role++)
        self->shared.values[i] += floats[role].all[i] / WZ_N_ROLES;
      for (int role = 0; role < WZ_N_ROLES; role++)
        self->own[role].values[i] = floats[role].all[i] - self->shared.values[i];
    }
  return self;
}

static void
round_weights (Fit *self)
{
  for (gsize i = FIRST_POINT_BIAS; i < FIRST_OF_HEAD; i++)
    self->shared.values[i] = MIN (self->shared.values[i], 0);
  for (int role = 0; role < WZ_N_ROLES; role++)
    {
      float *rounded = self->rounded[role].all;

      for (int i = 0; i < (int) WZ_N_ROLE_FLOATS; i++)
        {
          const float value = self->shared.values[i] + self->own[role].values[i];
          const float unit = i < (int) FIRST_OF_HEAD ? WZ_POINT_UNIT : WZ_HEAD_UNIT;

          rounded[i] = rintf (fmaxf (fminf (value, MAX_WEIGHT), -MAX_WEIGHT) * unit) / unit;
        }
      for (gsize i = FIRST_POINT_BIAS; i < FIRST_OF_HEAD; i++)
        rounded[i] = MIN (rounded[i], 0);
    }
}

static void
descend (Part *restrict part, const float *restrict gradient, float rate, float decay)
{
  /* Keeps a feature that is hardly ever seen from taking full steps. */
  const float softening = 1e-2F;

  for (int i = 0; i < (int) WZ_N_ROLE_FLOATS; i++)
    {
      const float own_rate = i < (int) FIRST_SHAPE ? LAYOUT_RATE * rate : rate;

      part->means[i] += (1 - MOMENTUM) * (gradient[i] - part->means[i]);
      part->squares[i] += (1 - SQUARE_MOMENTUM) * (gradient[i] * gradient[i] - part->squares[i]);
      part->values[i] -= own_rate * (part->means[i] / (sqrtf (part->squares[i]) + softening) +
                                     decay * part->values[i]);
    }
}

static void
step (Fit *self, const WzParameters *gradients, float rate)
{
  memset (&self->total_gradient, 0, sizeof self->total_gradient);
  for (int role = 0; role < WZ_N_ROLES; role++)
    {
      descend (&self->own[role], gradients[role].all, rate * OWN_RATE, OWN_DECAY);
      for (gsize i = 0; i < WZ_N_ROLE_FLOATS; i++)
        self->total_gradient.all[i] += gradients[role].all[i];
    }
  descend (&self->shared, self->total_gradient.all, rate, SHARED_DECAY);
  round_weights (self);
}

static void
shuffle (GRand *rand, guint *order, guint n)
{
  for (guint i = 0; i < n; i++)
    {
      const guint other = g_rand_int_range (rand, 0, (gint32) i + 1);

      order[i] = order[other];
      order[other] = i;
    }
}

void
wz_fit (WzWeights *weights, const WzSample *samples, guint n, const WzFitOptions *options)
{
  const int n_steps = (int) (options->epochs * n / BATCH);
  g_autoptr (GRand) rand = g_rand_new_with_seed (options->seed);
  g_autoptr (WzBackprop) backprop = wz_backprop_new ();
  g_autofree Fit *self = fit_new (weights);
  g_autofree guint *order = g_new0 (guint, n);
  WzLoss loss = { 0 };
  guint next = 0;

  round_weights (self);
  for (int done = 0; n > 0 && done < n_steps; done++)
    {
      const double rate =
          options->rate * MIN (1, (done + 1.0) / WARM_UP_STEPS) * (n_steps - done) / n_steps;

      wz_backprop_begin (backprop, self->rounded);
      for (int i = 0; i < BATCH; i++, next = (next + 1) % n)
        {
          if (next == 0)
            shuffle (rand, order, n);
          __builtin_prefetch (&samples[order[(next + 1) % n]]);
          wz_backprop_add (backprop, &samples[order[next]], TRUE, &loss);
        }
      step (self, wz_backprop_end (backprop), (float) rate);
    }
  for (int role = 0; role < WZ_N_ROLES; role++)
    from_floats (&weights->roles[role], &self->rounded[role]);
}

void
wz_fit_blend (WzWeights *weights, const WzWeights *other)
{
  gint16 *values = (gint16 *) weights;

  for (gsize i = 0; i < sizeof (WzWeights) / sizeof (gint16); i++)
    values[i] = (gint16) lrint ((values[i] + ((const gint16 *) other)[i]) / 2.0);
}

WzLoss
wz_fit_measure (const WzWeights *weights, const WzSample *samples, guint n)
{
  g_autofree WzParameters *floats = wz_fit_to_floats (weights);
  g_autoptr (WzBackprop) backprop = wz_backprop_new ();
  WzLoss loss = { 0 };

  wz_backprop_begin (backprop, floats);
  for (guint i = 0; i < n; i++)
    wz_backprop_add (backprop, &samples[i], FALSE, &loss);
  return loss;
}
