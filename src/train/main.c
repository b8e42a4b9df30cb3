/* wuzi-train: the steps of the training loop, which train.sh puts together. */
#include "train/wz-fit.h"
#include "train/wz-trials.h"

#include <locale.h>
#include <stdlib.h>

#define EXIT_USAGE 2

/* The last samples are not learnt from, and tell how well the network generalises. */
#define HELD_OUT_SHARE 10
#define MAX_HELD_OUT 50000U

/* The calibration fails if chances and results lie further apart than this on average. */
#define MAX_CALIBRATION_GAP 0.05

/* Index 0 is the engine under test, and 1 its opponent. */
static struct
{
  char *weights[2];
  char *tuning[2];
  int nodes[2];
  char *out;
  char *rule;
  int seed;
  int count;
  int size;
  double epochs;
  double rate;
  double gain;
  char **files;
} options = { .nodes = { 4000 },
              .seed = 1,
              .count = 200,
              .size = WZ_DEFAULT_SIZE,
              .epochs = 4,
              .rate = 0.003 };

static const GOptionEntry entries[] = {
  { "weights", 'w', 0, G_OPTION_ARG_FILENAME, &options.weights[0],
    "Weights, instead of those compiled in", "FILE" },
  { "other-weights", 'W', 0, G_OPTION_ARG_FILENAME, &options.weights[1],
    "The opponent's, if they differ", "FILE" },
  { "tuning", 't', 0, G_OPTION_ARG_STRING, &options.tuning[0], "Numbers of the search",
    "NAME=N,..." },
  { "other-tuning", 'T', 0, G_OPTION_ARG_STRING, &options.tuning[1], "The opponent's",
    "NAME=N,..." },
  { "nodes", 'n', 0, G_OPTION_ARG_INT, &options.nodes[0], "Nodes a move", "N" },
  { "other-nodes", 'N', 0, G_OPTION_ARG_INT, &options.nodes[1], "The opponent's, if they differ",
    "N" },
  { "out", 'o', 0, G_OPTION_ARG_FILENAME, &options.out,
    "The file to write; for a match or tuning, samples of its games", "FILE" },
  { "seed", 's', 0, G_OPTION_ARG_INT, &options.seed, "Seed of all random choices", "N" },
  { "count", 'c', 0, G_OPTION_ARG_INT, &options.count, "How many samples, games or openings", "N" },
  { "rule", 0, 0, G_OPTION_ARG_STRING, &options.rule, "Play under this rule only", "RULE" },
  { "size", 0, 0, G_OPTION_ARG_INT, &options.size, "Board size, except for samples", "N" },
  { "epochs", 'e', 0, G_OPTION_ARG_DOUBLE, &options.epochs, "Passes over the samples", "X" },
  { "rate", 'r', 0, G_OPTION_ARG_DOUBLE, &options.rate, "Learning rate at the start", "X" },
  { "gain", 'g', 0, G_OPTION_ARG_DOUBLE, &options.gain,
    "End a match once it shows this gain, or none", "ELO" },
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.files, NULL,
    "COMMAND [SAMPLES...]" },
  G_OPTION_ENTRY_NULL,
};

typedef struct
{
  WzWeights *weights[2];
  WzTuning tuning[2];
  WzContestant sides[2];
  WzRule rule;
  WzTrial trial;
} Setup;

static WzWeights *
load_weights (const char *path, GError **error)
{
  g_autofree char *data = NULL;
  WzWeights *weights;
  gsize size;

  if (path == NULL)
    return g_memdup2 (wz_weights_get_default (), sizeof (WzWeights));
  if (!g_file_get_contents (path, &data, &size, error))
    return NULL;
  weights = wz_weights_parse ((const guint8 *) data, size);
  if (weights == NULL)
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                 "%s is damaged or holds no weights of this version", path);
  return weights;
}

static gboolean
save_weights (const WzWeights *weights, GError **error)
{
  g_autoptr (GBytes) bytes = wz_weights_serialise (weights);

  return g_file_set_contents (options.out, g_bytes_get_data (bytes, NULL),
                              (gssize) g_bytes_get_size (bytes), error);
}

static gboolean
setup_init (Setup *self, GError **error)
{
  self->trial =
      (WzTrial){ options.seed,
                 options.count,
                 options.size,
                 options.gain,
                 options.out != NULL ? g_array_new (FALSE, FALSE, sizeof (WzSample)) : NULL,
                 options.rule != NULL ? &self->rule : NULL };
  if (!wz_rule_from_id (options.rule != NULL ? options.rule : "freestyle", &self->rule))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "“%s” is no rule",
                   options.rule);
      return FALSE;
    }
  for (int i = 0; i < 2; i++)
    {
      self->tuning[i] = wz_tuning_default;
      self->weights[i] = load_weights (options.weights[options.weights[i] != NULL ? i : 0], error);
      if (self->weights[i] == NULL ||
          (options.tuning[i] != NULL &&
           !wz_tuning_parse (&self->tuning[i], options.tuning[i], error)))
        return FALSE;
      self->sides[i] = (WzContestant){ wz_engine_new (WZ_SELFPLAY_MEMORY),
                                       options.nodes[options.nodes[i] > 0 ? i : 0] };
      wz_engine_set_weights (self->sides[i].engine, self->weights[i]);
      wz_engine_set_tuning (self->sides[i].engine, &self->tuning[i]);
    }
  return TRUE;
}

static void
setup_clear (Setup *self)
{
  g_clear_pointer (&self->trial.samples, g_array_unref);
  for (int i = 0; i < 2; i++)
    {
      wz_engine_free (self->sides[i].engine);
      g_free (self->weights[i]);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Setup, setup_clear)

static gboolean
run_init (Setup *setup, GError **error)
{
  g_autofree WzWeights *weights = wz_fit_first_weights (options.seed);

  return save_weights (weights, error);
}

static gboolean
save_samples (const Setup *setup, GError **error)
{
  return options.out == NULL || wz_samples_save (setup->trial.samples, options.out, error);
}

static gboolean
run_play (Setup *setup, GError **error)
{
  wz_trial_sample (&setup->trial, &setup->sides[0], options.count);
  return save_samples (setup, error);
}

static void
print_loss (const char *label, const WzWeights *weights, const WzSample *samples, guint n)
{
  const WzLoss loss = wz_fit_measure (weights, samples, n);

  g_print ("%s: score loss %.4f, move loss %.3f (%.3f at first look), best move first %.1f%%\n",
           label, loss.value / MAX (loss.n_values, 1), loss.policy / MAX (loss.n_policies, 1),
           loss.first_look / MAX (loss.n_policies, 1),
           100.0 * loss.n_hits / MAX (loss.n_policies, 1));
}

static gboolean
run_fit (Setup *setup, GError **error)
{
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (WzSample));
  const WzSample *all;
  guint n_held;
  guint n;

  for (char **path = options.files + 1; *path != NULL; path++)
    if (!wz_samples_load (samples, *path, error))
      return FALSE;
  if (samples->len == 0)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                   "There are no samples to learn from");
      return FALSE;
    }
  all = (const WzSample *) samples->data;
  n_held = MIN (samples->len / HELD_OUT_SHARE, MAX_HELD_OUT);
  n = samples->len - n_held;
  print_loss ("before, held out", setup->weights[0], all + n, n_held);
  wz_fit (setup->weights[0], all, n, &(WzFitOptions){ options.seed, options.epochs, options.rate });
  print_loss ("after, learnt   ", setup->weights[0], all + n - n_held, n_held);
  print_loss ("after, held out ", setup->weights[0], all + n, n_held);
  return save_weights (setup->weights[0], error);
}

static gboolean
run_blend (Setup *setup, GError **error)
{
  wz_fit_blend (setup->weights[0], setup->weights[1]);
  return save_weights (setup->weights[0], error);
}

static gboolean
run_match (Setup *setup, GError **error)
{
  static const char *const verdicts[] = { ": rejected", ": undecided", ": accepted" };
  const WzTrialResult result = wz_trial_match (&setup->trial, &setup->sides[0], &setup->sides[1]);

  g_print ("%.1f%% of %d games, %+.0f ± %.0f Elo", 100 * result.score, result.n_games, result.elo,
           result.error);
  g_print ("%s\n", options.gain != 0 ? verdicts[result.verdict + 1] : "");
  return save_samples (setup, error);
}

static gboolean
run_tune (Setup *setup, GError **error)
{
  g_autofree char *text = NULL;

  wz_trial_tune (&setup->trial, &setup->sides[0], &setup->sides[1], &setup->tuning[0]);
  text = wz_tuning_to_string (&setup->tuning[0]);
  g_print ("%s\n", text);
  return save_samples (setup, error);
}

static gboolean
run_calibrate (Setup *setup, GError **error)
{
  if (wz_trial_calibrate (&setup->trial, &setup->sides[0], &setup->sides[1]) <= MAX_CALIBRATION_GAP)
    return TRUE;
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
               "The winning chances do not fit the results");
  return FALSE;
}

static gboolean
run_openings (Setup *setup, GError **error)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (options.seed);

  for (int i = 0; i < options.count; i++)
    {
      const WzPosition position =
          wz_selfplay_opening (setup->sides[0].engine, rand, setup->rule, options.size);

      for (int number = 1; number <= position.n_moves; number++)
        for (WzPoint point = 0; point != WZ_NO_POINT;
             point = wz_board_next (&position.board, point))
          if (position.numbers[point] == number)
            g_print ("%s%s", wz_point_name (point), number == position.n_moves ? "\n" : "");
    }
  return TRUE;
}

static const struct
{
  const char *name;
  gboolean (*run) (Setup *setup, GError **error);
  gboolean writes;
  const char *summary;
} commands[] = {
  { "init", run_init, TRUE, "write untrained weights" },
  { "play", run_play, TRUE, "write samples from self-play" },
  { "fit", run_fit, TRUE, "write weights fitted to files of samples" },
  { "blend", run_blend, TRUE, "write the mean of two weights" },
  { "match", run_match, FALSE, "play two weights or tunings against each other" },
  { "tune", run_tune, FALSE, "tune the numbers of the search" },
  { "calibrate", run_calibrate, FALSE, "compare winning chances with results" },
  { "openings", run_openings, FALSE, "print even openings, for freestyle unless --rule is given" },
};

static int
refuse (const char *reason, int status)
{
  g_printerr ("wuzi-train: %s\n", reason);
  return status;
}

int
main (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GString) summary = g_string_new ("Commands:");
  g_autoptr (GError) error = NULL;
  g_auto (Setup) setup = { 0 };

  setlocale (LC_CTYPE, "");
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (summary, "\n  %-10s %s", commands[i].name, commands[i].summary);
  g_option_context_set_summary (context, summary->str);
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    return refuse (error->message, EXIT_USAGE);
  if (options.nodes[0] < 1 || options.count < 1 || options.size < WZ_MIN_SIZE ||
      options.size > WZ_MAX_SIZE)
    return refuse ("--nodes, --count or --size is out of range", EXIT_USAGE);

  for (gsize i = 0; options.files != NULL && i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (options.files[0], commands[i].name))
      {
        if (commands[i].writes && options.out == NULL)
          return refuse ("this command needs --out", EXIT_USAGE);
        /* New weights must be possible while those compiled in are of another version. */
        if ((commands[i].run != run_init && !setup_init (&setup, &error)) ||
            !commands[i].run (&setup, &error))
          return refuse (error->message, EXIT_FAILURE);
        return EXIT_SUCCESS;
      }
  return refuse ("name a command; --help lists them", EXIT_USAGE);
}
