#include "train/wz-labels.h"

/* How much of the outlook comes from beyond the next move. */
#define FORESIGHT 0.6

/* A fall in the expected result that shows the move before to have been a mistake. */
#define COLLAPSE 0.35
#define COLLAPSE_EFFORT 4

/* The search meets many positions that good play never reaches, so side lines are sampled too. They
 * are also less alike than the positions of one game. */
#define SIDE_LINE_CHOICES 6
#define SIDE_LINE_NODES 1500

static void
add_searched (WzEngine *engine, const WzPosition *position, guint64 nodes, GArray *samples)
{
  WzSearchResult result;

  wz_selfplay_think (engine, position, nodes, 1, &result);
  if (result.move != WZ_PASS)
    {
      const WzSample sample = wz_sample_make (position, result.move, result.score);

      g_array_append_val (samples, sample);
    }
}

static void
add_side_line (const WzContestant *teacher, GRand *rand, WzPosition position, GArray *samples)
{
  WzEngine *engine = teacher->engine;
  WzSearchResult result;

  for (int plies = g_rand_int_range (rand, 1, 5); plies > 0; plies--)
    {
      int choices;

      wz_selfplay_think (engine, &position, 1, SIDE_LINE_CHOICES, &result);
      for (choices = result.n_lines;
           choices > 1 && wz_score_is_loss (result.lines[choices - 1].score);)
        choices--;
      if (choices == 0 || result.move == WZ_PASS)
        return;
      wz_position_apply (&position,
                         wz_action_move (result.lines[g_rand_int_range (rand, 0, choices)].move));
    }
  if (wz_position_is_over (&position) || position.n_moves > WZ_SAMPLE_MAX_MOVES ||
      !wz_selfplay_is_judged (&position))
    return;
  add_searched (engine, &position, MIN (teacher->nodes, SIDE_LINE_NODES), samples);
}

void
wz_labels_add_game (const WzContestant *teacher, GRand *rand, const GArray *turns, GArray *samples)
{
  double later = 0; /* the outlook for the other side, one move on */

  /* From the end, so that a search finds in the table what became of its lines. */
  for (int i = (int) turns->len - 1; i >= 0; i--)
    {
      WzSample turn = g_array_index (turns, WzSample, i);
      const WzPosition position = wz_sample_position (&turn);
      const double expected = wz_sample_expectation (turn.score);
      const double outlook = i == (int) turns->len - 1 ? expected : 1 - later;

      later = outlook;
      if (!wz_selfplay_is_judged (&position))
        continue;
      later = (1 - FORESIGHT) * expected + FORESIGHT * outlook;
      turn.outlook = (guint16) (outlook * G_MAXUINT16);
      if (expected - outlook > COLLAPSE)
        add_searched (teacher->engine, &position, COLLAPSE_EFFORT * teacher->nodes, samples);
      else
        g_array_append_val (samples, turn);
      add_side_line (teacher, rand, position, samples);
    }
}
