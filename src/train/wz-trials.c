#include "train/wz-trials.h"

#define N_BINS 10

/* How far, in steps, a pair of games won 2–0 moves the numbers at the start of tuning. */
#define TUNING_RATE 0.06

#define DESCRIBE(name, value, step) { #name, G_STRUCT_OFFSET (WzTuning, name), step },
static const struct
{
  const char *name;
  glong offset;
  int step;
} fields[] = { WZ_TUNING_FIELDS (DESCRIBE) };

#define N_FIELDS G_N_ELEMENTS (fields)
#define FIELD(tuning, index) G_STRUCT_MEMBER (int, tuning, fields[index].offset)

gboolean
wz_tuning_parse (WzTuning *tuning, const char *text, GError **error)
{
  g_auto (GStrv) settings = g_strsplit (text, ",", -1);

  for (char **setting = settings; *setting != NULL; setting++)
    {
      g_auto (GStrv) parts = g_strsplit (*setting, "=", 2);
      gsize index = 0;
      gint64 value;

      while (index < N_FIELDS && g_strcmp0 (parts[0], fields[index].name) != 0)
        index++;
      if (index == N_FIELDS || parts[1] == NULL)
        {
          g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                       "“%s” sets no number of the search", *setting);
          return FALSE;
        }
      if (!g_ascii_string_to_signed (parts[1], 10, 0, 9999, &value, error))
        return FALSE;
      FIELD (tuning, index) = (int) value;
    }
  return TRUE;
}

char *
wz_tuning_to_string (const WzTuning *tuning)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < N_FIELDS; i++)
    g_string_append_printf (text, "%s%s=%d", i > 0 ? "," : "", fields[i].name, FIELD (tuning, i));
  return g_string_free (text, FALSE);
}

static WzPosition
opening_for (const WzTrial *trial, WzEngine *engine, GRand *rand, int number)
{
  wz_engine_clear (engine);
  return wz_selfplay_opening (engine, rand, (WzRule) (number % (WZ_RULE_RENJU + 1)), trial->size);
}

static double
elo_of (double score)
{
  score = CLAMP (score, 0.001, 0.999);
  return 400 * log10 (score / (1 - score));
}

WzTrialResult
wz_trial_match (const WzTrial *trial, const WzContestant *first, const WzContestant *second)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (trial->seed);
  const int n_pairs = MAX (trial->n_games / 2, 1);
  double mean = 0;
  double square = 0;
  double margin;

  for (int i = 0; i < n_pairs; i++)
    {
      const WzPosition opening = opening_for (trial, second->engine, rand, i);
      const double score = wz_selfplay_pair (&opening, first, second) / 2;

      mean += score / n_pairs;
      square += score * score / n_pairs;
    }
  margin = 1.96 * sqrt (MAX (square - mean * mean, 0) / n_pairs);
  return (WzTrialResult){ mean, elo_of (mean),
                          (elo_of (mean + margin) - elo_of (mean - margin)) / 2 };
}

static WzTuning
perturb (const double *values, const int *signs, int direction)
{
  WzTuning tuning;

  for (gsize i = 0; i < N_FIELDS; i++)
    FIELD (&tuning, i) = (int) lround (MAX (values[i] + direction * signs[i] * fields[i].step, 0));
  return tuning;
}

void
wz_trial_tune (const WzTrial *trial,
               const WzContestant *first,
               const WzContestant *second,
               WzTuning *tuning)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (trial->seed);
  const int n_pairs = trial->n_games / 2;
  double values[N_FIELDS];
  int signs[N_FIELDS] = { 0 };

  for (gsize i = 0; i < N_FIELDS; i++)
    values[i] = FIELD (tuning, i);
  for (int pair = 0; pair < n_pairs; pair++)
    {
      const WzPosition opening = opening_for (trial, first->engine, rand, pair);
      const double rate = TUNING_RATE * (1 - 0.5 * pair / n_pairs);
      double lead;

      for (gsize i = 0; i < N_FIELDS; i++)
        signs[i] = g_rand_boolean (rand) ? 1 : -1;
      *tuning = perturb (values, signs, 1);
      wz_engine_set_tuning (first->engine, tuning);
      *tuning = perturb (values, signs, -1);
      wz_engine_set_tuning (second->engine, tuning);
      lead = wz_selfplay_pair (&opening, first, second) - 1;
      for (gsize i = 0; i < N_FIELDS; i++)
        values[i] = MAX (values[i] + rate * lead * signs[i] * fields[i].step, 0);
    }
  *tuning = perturb (values, signs, 0);
}

static int
best_scale (const GArray *scores, const GArray *results)
{
  double least = G_MAXDOUBLE;
  int best = 0;

  for (int scale = 50; scale <= 600; scale += 5)
    {
      double error = 0;

      for (guint i = 0; i < scores->len; i++)
        error += pow (1 / (1 + exp (-(double) g_array_index (scores, int, i) / scale)) -
                          g_array_index (results, double, i),
                      2);
      best = error < least ? scale : best;
      least = MIN (least, error);
    }
  return best;
}

double
wz_trial_calibrate (const WzTrial *trial, const WzContestant *first, const WzContestant *second)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (trial->seed);
  g_autoptr (GArray) scores = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) results = g_array_new (FALSE, FALSE, sizeof (double));
  struct
  {
    int n;
    double chance;
    double result;
  } bins[N_BINS] = { { 0 } };
  double gap = 0;

  for (int game = 0; game < trial->n_games; game++)
    {
      const WzPosition opening = opening_for (trial, first->engine, rand, game);
      const double result = wz_selfplay_game (&opening, first, second, scores);

      while (results->len < scores->len)
        g_array_append_val (results, result);
    }
  for (guint i = 0; i < scores->len; i++)
    {
      const double chance = wz_score_win_chance (g_array_index (scores, int, i));
      const int bin = MIN ((int) (chance * N_BINS), N_BINS - 1);

      bins[bin].n++;
      bins[bin].chance += chance;
      bins[bin].result += g_array_index (results, double, i);
    }

  g_print ("positions  chance  result (for Black)\n");
  for (int bin = 0; bin < N_BINS; bin++)
    if (bins[bin].n > 0)
      {
        g_print ("%9d  %5.1f%%  %5.1f%%\n", bins[bin].n, 100 * bins[bin].chance / bins[bin].n,
                 100 * bins[bin].result / bins[bin].n);
        gap += fabs (bins[bin].chance - bins[bin].result) / scores->len;
      }
  g_print ("mean gap %.1f points; the best scale is %d\n", 100 * gap, best_scale (scores, results));
  return gap;
}
