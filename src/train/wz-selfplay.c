#include "train/wz-selfplay.h"

#include "engine/wz-moves.h"

#define MAX_OPENING_TRIES 200
#define EVEN_SCORE 130
#define GLANCE_NODES 60
#define CHECK_NODES 1500

/* How much of a position's target comes from the rest of the game rather than its own search. */
#define HINDSIGHT 0.6

/* The search meets many positions that good play never reaches, so side lines are sampled too. */
#define SIDE_LINE_CHANCE 0.6
#define SIDE_LINE_CHOICES 6

/* Games are drawn when they have stayed level for this long, or have filled this much of the board.
 */
#define LEVEL_SCORE 25
#define LEVEL_PLIES 14
#define LEVEL_FROM 50
#define DRAWN_FILL 0.7

static void
think (WzEngine *engine,
       const WzPosition *position,
       guint64 nodes,
       int n_lines,
       WzSearchResult *result)
{
  WzSearchRequest request;

  wz_search_request_init (&request, position);
  request.max_nodes = nodes;
  request.n_lines = n_lines;
  wz_engine_search (engine, &request, result);
}

static WzPosition
scatter (GRand *rand, WzRule rule, int size, int n_stones, int margin)
{
  const int radius = g_rand_int_range (rand, 2, 5);
  const int column = g_rand_int_range (rand, margin, size - margin);
  const int row = g_rand_int_range (rand, margin, size - margin);
  WzPosition position;

  wz_position_init (&position, size, rule, WZ_OPENING_FREE);
  while (position.n_moves < n_stones && !wz_position_is_over (&position))
    {
      const int dx = g_rand_int_range (rand, -radius, radius + 1);
      const WzPoint point =
          wz_point_checked (column + dx, row + g_rand_int_range (rand, -radius, radius + 1), size);

      if (wz_board_is_free (&position.board, point))
        wz_position_apply (&position, wz_action_move (point));
    }
  return position;
}

static gboolean
is_even (WzEngine *engine, const WzPosition *position, guint64 nodes)
{
  WzSearchResult result;

  think (engine, position, nodes, 1, &result);
  return ABS (result.score) <= EVEN_SCORE;
}

WzPosition
wz_selfplay_opening (WzEngine *engine, GRand *rand, WzRule rule, int size)
{
  for (int tries = 1;; tries++)
    {
      const WzPosition position = scatter (rand, rule, size, g_rand_int_range (rand, 2, 9), 1);

      if (tries == MAX_OPENING_TRIES ||
          (is_even (engine, &position, GLANCE_NODES) && is_even (engine, &position, CHECK_NODES)))
        return position;
    }
}

static gboolean
stays_level (const WzPosition *position, int score, int *level_plies)
{
  *level_plies =
      ABS (score) <= LEVEL_SCORE && position->n_moves >= LEVEL_FROM ? *level_plies + 1 : 0;
  return *level_plies >= LEVEL_PLIES;
}

/* The search never asks the network about a forced block or a quick win. */
static gboolean
is_judged (const WzPosition *position)
{
  g_autoptr (WzGrid) grid = wz_grid_new (&position->board, position->rule, position->to_move);
  WzPoint move;

  return wz_grid_count (grid, wz_stone_other (grid->to_move), WZ_THREAT_FIVE) == 0 &&
         wz_moves_quick_win (grid, &move) == 0;
}

static double
expectation (int score)
{
  return 1 / (1 + exp (-(double) score / WZ_SCORE_PER_LOGIT));
}

static void
sample_side_line (WzEngine *engine,
                  GRand *rand,
                  WzPosition position,
                  guint64 nodes,
                  GArray *samples)
{
  WzSearchResult result;

  for (int plies = g_rand_int_range (rand, 1, 5); plies > 0; plies--)
    {
      int choices;

      think (engine, &position, 1, SIDE_LINE_CHOICES, &result);
      for (choices = result.n_lines;
           choices > 1 && wz_score_is_loss (result.lines[choices - 1].score);)
        choices--;
      if (choices == 0 || result.move == WZ_PASS)
        return;
      wz_position_apply (&position,
                         wz_action_move (result.lines[g_rand_int_range (rand, 0, choices)].move));
    }
  if (wz_position_is_over (&position) || position.n_moves > WZ_SAMPLE_MAX_MOVES ||
      !is_judged (&position))
    return;
  think (engine, &position, nodes, 1, &result);
  if (result.move != WZ_PASS)
    {
      const WzSample sample = wz_sample_make (&position, result.move, expectation (result.score));

      g_array_append_val (samples, sample);
    }
}

static WzPosition
training_opening (WzEngine *engine, GRand *rand)
{
  static const WzRule rules[] = {
    WZ_RULE_FREESTYLE, WZ_RULE_FREESTYLE, WZ_RULE_FREESTYLE, WZ_RULE_FREESTYLE, WZ_RULE_STANDARD,
    WZ_RULE_STANDARD,  WZ_RULE_STANDARD,  WZ_RULE_RENJU,     WZ_RULE_RENJU,     WZ_RULE_RENJU,
    WZ_RULE_RENJU,     WZ_RULE_RENJU,     WZ_RULE_CARO,
  };
  const WzRule rule = rules[g_rand_int_range (rand, 0, G_N_ELEMENTS (rules))];

  /* People start in the middle, even or not. */
  if (g_rand_int_range (rand, 0, 6) == 0)
    return scatter (rand, rule, WZ_SAMPLE_SIZE, g_rand_int_range (rand, 1, 6), 6);
  return wz_selfplay_opening (engine, rand, rule, WZ_SAMPLE_SIZE);
}

void
wz_selfplay_sample_game (WzEngine *engine, GRand *rand, guint64 nodes, GArray *samples)
{
  WzPosition position = training_opening (engine, rand);
  WzSample game[WZ_SAMPLE_MAX_MOVES + 1];
  gboolean judged[WZ_SAMPLE_MAX_MOVES + 1];
  int scores[WZ_SAMPLE_MAX_MOVES + 1];
  int level_plies = 0;
  double target = 0;
  int n = 0;

  while (!wz_position_is_over (&position) && position.n_moves <= WZ_SAMPLE_MAX_MOVES)
    {
      WzSearchResult result;

      judged[n] = is_judged (&position);
      think (engine, &position, judged[n] ? nodes : nodes / 4 + 1, 1, &result);
      if (result.move == WZ_PASS)
        break;
      scores[n] = result.score;
      game[n++] = wz_sample_make (&position, result.move, 0);
      if (stays_level (&position, result.score, &level_plies))
        break;
      if (!wz_score_is_mate (result.score) && g_rand_double (rand) < SIDE_LINE_CHANCE)
        sample_side_line (engine, rand, position, nodes, samples);
      wz_position_apply (&position, wz_action_move (result.move));
    }

  for (int i = n - 1; i >= 0; i--)
    {
      const double hindsight = i == n - 1 || wz_score_is_mate (scores[i]) ? 0 : HINDSIGHT;

      target = (1 - hindsight) * expectation (scores[i]) + hindsight * (1 - target);
      game[i].target = (guint16) (target * G_MAXUINT16);
      if (judged[i])
        g_array_append_val (samples, game[i]);
    }
}

double
wz_selfplay_game (const WzPosition *opening,
                  const WzContestant *black,
                  const WzContestant *white,
                  GArray *scores)
{
  const int size = opening->board.size;
  WzPosition position = *opening;
  int level_plies = 0;

  wz_engine_clear (black->engine);
  wz_engine_clear (white->engine);
  while (position.n_moves < DRAWN_FILL * size * size)
    {
      const WzContestant *mover = position.to_move == WZ_BLACK ? black : white;
      WzSearchResult result;
      int score;

      think (mover->engine, &position, is_judged (&position) ? mover->nodes : 1, 1, &result);
      score = position.to_move == WZ_BLACK ? result.score : -result.score;
      if (wz_score_is_mate (score))
        return score > 0;
      if (result.n_lines == 0 || stays_level (&position, score, &level_plies))
        break;
      if (scores != NULL)
        g_array_append_val (scores, score);
      wz_position_apply (&position, wz_action_move (result.move));
    }
  return 0.5;
}

double
wz_selfplay_pair (const WzPosition *opening, const WzContestant *first, const WzContestant *second)
{
  const double as_black = wz_selfplay_game (opening, first, second, NULL);

  return as_black + 1 - wz_selfplay_game (opening, second, first, NULL);
}
