#include "train/wz-trials.h"

#include "train/wz-labels.h"

#define N_BINS 10

/* The log-likelihood ratio at which a sequential match errs once in twenty, either way. */
#define DECISIVE_RATIO 2.94
#define FEWEST_PAIRS 20

/* How far, in steps, a pair of games won 2–0 moves the numbers at the start of tuning. */
#define TUNING_RATE 0.035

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
      if (!g_ascii_string_to_signed (parts[1], 10, -9999, 9999, &value, error))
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

static WzRule
rule_for (const WzTrial *trial, GRand *rand, int number)
{
  if (trial->rule != NULL)
    return *trial->rule;
  return trial->samples != NULL ? wz_selfplay_training_rule (rand)
                                : (WzRule) (number % (WZ_RULE_RENJU + 1));
}

static WzPosition
opening_for (const WzTrial *trial, WzEngine *engine, GRand *rand, int number)
{
  const WzRule rule = rule_for (trial, rand, number);

  wz_engine_clear (engine);
  if (trial->samples != NULL)
    return wz_selfplay_training_opening (engine, rand, rule);
  return wz_selfplay_opening (engine, rand, rule, trial->size);
}

static double
elo_of (double score)
{
  score = CLAMP (score, 0.001, 0.999);
  return 400 * log10 (score / (1 - score));
}

static double
play_game (const WzTrial *trial,
           GRand *rand,
           const WzPosition *opening,
           const WzContestant *black,
           const WzContestant *white)
{
  g_autoptr (GArray) turns = g_array_new (FALSE, FALSE, sizeof (WzSample));
  const double result = wz_selfplay_game (opening, black, white, turns);

  if (trial->samples != NULL)
    wz_labels_add_game (black, rand, turns, trial->samples);
  return result;
}

/* What @first scores, from 0 to 2, in two games from @opening. */
static double
play_pair (const WzTrial *trial,
           GRand *rand,
           const WzPosition *opening,
           const WzContestant *first,
           const WzContestant *second)
{
  const double as_black = play_game (trial, rand, opening, first, second);

  return as_black + 1 - play_game (trial, rand, opening, second, first);
}

void
wz_trial_sample (const WzTrial *trial, const WzContestant *player, guint n_samples)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (trial->seed);

  while (trial->samples->len < n_samples)
    {
      const WzPosition opening = opening_for (trial, player->engine, rand, 0);

      play_game (trial, rand, &opening, player, player);
    }
}

/* From the sums of the pairs' scores and of their squares. */
static WzTrialResult
summarise (double sum, double squares, int n_pairs, double gain)
{
  const double mean = sum / n_pairs;
  const double variance = MAX (squares / n_pairs - mean * mean, 1e-6) / n_pairs;
  const double margin = 1.96 * sqrt (variance);
  const double hoped = 1 / (1 + pow (10, -gain / 400));
  const double ratio = (hoped - 0.5) * (2 * mean - hoped - 0.5) / (2 * variance);

  return (WzTrialResult){
    mean, elo_of (mean), (elo_of (mean + margin) - elo_of (mean - margin)) / 2, 2 * n_pairs,
    n_pairs < FEWEST_PAIRS ? 0 : (ratio > DECISIVE_RATIO) - (ratio < -DECISIVE_RATIO)
  };
}

WzTrialResult
wz_trial_match (const WzTrial *trial, const WzContestant *first, const WzContestant *second)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (trial->seed);
  WzTrialResult result = { 0 };
  double squares = 0;
  double sum = 0;

  for (int i = 0; i < MAX (trial->n_games / 2, 1) && result.verdict == 0; i++)
    {
      const WzPosition opening = opening_for (trial, second->engine, rand, i);
      const double score = play_pair (trial, rand, &opening, first, second) / 2;

      sum += score;
      squares += score * score;
      result = summarise (sum, squares, i + 1, trial->gain);
    }
  return result;
}

static WzTuning
perturb (const double *values, const int *signs, int direction)
{
  WzTuning tuning;

  for (gsize i = 0; i < N_FIELDS; i++)
    FIELD (&tuning, i) = (int) lround (values[i] + direction * signs[i] * fields[i].step);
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
      lead = play_pair (trial, rand, &opening, first, second) - 1;
      for (gsize i = 0; i < N_FIELDS; i++)
        values[i] += rate * lead * signs[i] * fields[i].step;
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
      g_autoptr (GArray) turns = g_array_new (FALSE, FALSE, sizeof (WzSample));
      const double result = wz_selfplay_game (&opening, first, second, turns);

      for (guint i = 0; i < turns->len; i++)
        {
          const WzSample *turn = &g_array_index (turns, WzSample, i);
          const int score = turn->n_moves % 2 == 0 ? turn->score : -turn->score;

          if (wz_score_is_mate (score))
            continue;
          g_array_append_val (scores, score);
          g_array_append_val (results, result);
        }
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
