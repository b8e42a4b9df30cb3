/* The training loop, in miniature. */
#include "engine/wz-moves.h"
#include "engine/wz-net.h"
#include "support/wz-test.h"
#include "train/wz-fit.h"
#include "train/wz-trials.h"

#include <glib/gstdio.h>

static GArray *
play (guint32 seed, guint count)
{
  g_autoptr (WzEngine) engine = wz_engine_new (WZ_SELFPLAY_MEMORY);
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (WzSample));

  wz_trial_sample (&(WzTrial){ .seed = seed, .samples = samples }, &(WzContestant){ engine, 100 },
                   count);
  return samples;
}

static void
test_samples (void)
{
  g_autoptr (GArray) samples = play (1, 50);
  g_autoptr (GArray) again = play (1, 50);
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "samples", NULL);
  const gsize size = samples->len * sizeof (WzSample);
  g_autoptr (GError) error = NULL;

  g_assert_cmpmem (samples->data, size, again->data, again->len * sizeof (WzSample));
  g_array_set_size (again, 0);
  g_assert_true (wz_samples_save (samples, path, NULL));
  g_assert_true (wz_samples_load (again, path, NULL));
  g_assert_cmpmem (samples->data, size, again->data, again->len * sizeof (WzSample));

  g_array_index (samples, WzSample, 3).best = WZ_N_POINTS;
  g_assert_true (wz_samples_save (samples, path, NULL));
  g_assert_false (wz_samples_load (again, path, &error));
  wz_assert_contains (error->message, "damaged");
  g_assert_cmpuint (again->len, ==, samples->len);
  g_remove (path);
  g_rmdir (folder);
}

static void
test_one_rule (void)
{
  g_autoptr (WzEngine) engine = wz_engine_new (WZ_SELFPLAY_MEMORY);
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (WzSample));
  const WzRule rule = WZ_RULE_CARO;

  wz_trial_sample (&(WzTrial){ .seed = 1, .samples = samples, .rule = &rule },
                   &(WzContestant){ engine, 100 }, 200);
  g_assert_cmpuint (samples->len, >=, 200);
  for (guint i = 0; i < samples->len; i++)
    g_assert_cmpint (g_array_index (samples, WzSample, i).rule, ==, rule);
}

/* Returns the engine's score, and adds the cross-entropy of its ratings to @loss. */
static int
judge_by_engine (const WzSample *sample, double *loss)
{
  const WzPosition position = wz_sample_position (sample);
  g_autoptr (WzModel) model = wz_model_new (wz_weights_get_default (), position.rule);
  g_autoptr (WzGrid) grid = wz_grid_new (&position.board, position.rule, WZ_BLACK);
  g_autoptr (WzNet) net = wz_net_new ();
  WzPoint moves[WZ_MAX_CELLS];
  gint32 ratings[WZ_MAX_CELLS];
  WzJudgement judgement;
  WzBoard empty;
  double odds[2] = { 0 };
  int n;

  wz_board_init (&empty, sample->size);
  wz_grid_set (grid, &empty, position.rule, WZ_BLACK);
  wz_net_attach (net, model, grid);
  for (int i = 0; i < sample->n_moves; i++)
    wz_grid_play (grid, sample->moves[i]);
  n = wz_moves_stop_open_four (grid, moves);
  n = n < 0 ? wz_moves_near (grid, WZ_SEARCH_RADIUS, moves) : n;
  wz_net_judge (net, &judgement);
  wz_net_rate (net, &judgement, moves, n, ratings);
  for (int i = 0; i < n; i++)
    odds[moves[i] == sample->best] += exp ((double) ratings[i] / WZ_RATING_UNIT);
  *loss += odds[1] > 0 ? log (1 + odds[0] / odds[1]) : 0;
  return judgement.score;
}

/* The trainer must compute what the engine does, but for rounding. */
static void
test_same_network (void)
{
  g_autoptr (GArray) samples = play (2, 600);
  g_autofree WzParameters *floats = wz_fit_to_floats (wz_weights_get_default ());
  g_autoptr (WzBackprop) backprop = wz_backprop_new ();
  WzLoss loss = { 0 };
  double first_look_gap = 0;
  double gap = 0;

  wz_backprop_begin (backprop, floats);
  for (guint i = 0; i < samples->len; i += 7)
    {
      const WzSample *sample = &g_array_index (samples, WzSample, i);
      const WzLoss before = loss;
      double move_loss = 0;
      const float score = WZ_SCORE_PER_LOGIT * wz_backprop_add (backprop, sample, FALSE, &loss);

      g_assert_cmpfloat_with_epsilon (CLAMP (score, -WZ_SCORE_MAX_ESTIMATE, WZ_SCORE_MAX_ESTIMATE),
                                      judge_by_engine (sample, &move_loss), 12);
      if (loss.n_policies == before.n_policies)
        continue;
      /* Rounding can decide whether a move gets its second look, so a few gaps are large. */
      gap += MIN (fabs (loss.policy - before.policy - move_loss), 0.3);
      first_look_gap += MIN (fabs (loss.first_look - before.first_look - move_loss), 0.3);
    }
  g_test_message ("gaps %.3f and %.3f", gap / loss.n_policies, first_look_gap / loss.n_policies);
  /* About half of this comes from the second look, whose channels count in WZ_RELATION_UNIT. */
  g_assert_cmpfloat (gap / loss.n_policies, <, 0.07);
  g_assert_cmpfloat (gap, <, first_look_gap / 2);
}

static void
test_learning (void)
{
  g_autoptr (GArray) samples = play (3, 400);
  g_autofree WzWeights *weights = wz_fit_first_weights (1);
  const WzSample *all = (const WzSample *) samples->data;
  const WzLoss before = wz_fit_measure (weights, all, samples->len);
  WzLoss after;

  wz_fit (weights, all, samples->len, &(WzFitOptions){ .seed = 1, .epochs = 60, .rate = 0.02 });
  after = wz_fit_measure (weights, all, samples->len);
  g_assert_cmpfloat (after.value, <, 0.8 * before.value);
  g_assert_cmpfloat (after.policy, <, 0.9 * before.policy);
}

static void
test_blend (void)
{
  g_autofree WzWeights *first = wz_fit_first_weights (1);
  g_autofree WzWeights *second = wz_fit_first_weights (1);
  const WzRoleWeights unchanged = first->roles[WZ_ROLE_STANDARD];

  first->roles[WZ_ROLE_FREESTYLE].layouts[0][0] = 100;
  second->roles[WZ_ROLE_FREESTYLE].layouts[0][0] = -20;
  first->roles[WZ_ROLE_CARO].doubt_bias = -8000;
  second->roles[WZ_ROLE_CARO].doubt_bias = -6000;
  wz_fit_blend (first, second);
  g_assert_cmpint (first->roles[WZ_ROLE_FREESTYLE].layouts[0][0], ==, 40);
  g_assert_cmpint (first->roles[WZ_ROLE_CARO].doubt_bias, ==, -7000);
  g_assert_cmpmem (&first->roles[WZ_ROLE_STANDARD], sizeof unchanged, &unchanged, sizeof unchanged);
}

static void
test_match (void)
{
  g_autofree WzWeights *untrained = wz_fit_first_weights (1);
  g_autoptr (WzEngine) strong = wz_engine_new (WZ_SELFPLAY_MEMORY);
  g_autoptr (WzEngine) weak = wz_engine_new (WZ_SELFPLAY_MEMORY);
  const WzContestant sides[] = { { strong, 200 }, { weak, 200 } };
  const WzTrial trial = { .seed = 1, .n_games = 12, .size = WZ_DEFAULT_SIZE };
  const WzTrial sequential = { .seed = 1, .n_games = 1000, .size = WZ_DEFAULT_SIZE, .gain = 100 };
  WzTrialResult result;

  g_assert_cmpfloat_with_epsilon (wz_trial_match (&trial, &sides[0], &sides[1]).score, 0.5, 1e-9);
  wz_engine_set_weights (weak, untrained);
  result = wz_trial_match (&sequential, &sides[0], &sides[1]);
  g_assert_cmpint (result.verdict, ==, 1);
  g_assert_cmpint (result.n_games, <, 100);
}

static void
assert_refused (const char *command, const char *argument, int status, const char *reason)
{
  const char *const argv[] = { "src/train/wuzi-train", command, argument, NULL };
  g_autoptr (WzTestRun) run = wz_test_run (argv, NULL, NULL);

  g_assert_cmpint (run->status, ==, status);
  wz_assert_contains (run->err, reason);
}

static void
test_usage (void)
{
  assert_refused ("dance", NULL, 2, "name a command");
  assert_refused ("play", NULL, 2, "--out");
  assert_refused ("match", "--size=4", 2, "out of range");
  assert_refused ("match", "--tuning=luck=1", 1, "luck");
  assert_refused ("match", "--rule=chess", 1, "chess");
  assert_refused ("match", "--weights=/dev/null", 1, "damaged");
  assert_refused ("fit", "--out=unwritten", 1, "no samples");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/train/samples", test_samples);
  g_test_add_func ("/train/one-rule", test_one_rule);
  g_test_add_func ("/train/same-network", test_same_network);
  g_test_add_func ("/train/learning", test_learning);
  g_test_add_func ("/train/blend", test_blend);
  g_test_add_func ("/train/match", test_match);
  g_test_add_func ("/train/usage", test_usage);
  return g_test_run ();
}
