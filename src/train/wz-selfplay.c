#include "train/wz-selfplay.h"

#include "engine/wz-moves.h"

#define MAX_OPENING_TRIES 200
#define EVEN_SCORE 130
#define GLANCE_NODES 60
#define CHECK_NODES 1500
#define LARGE_SIZE 20

/* Games are drawn when they have stayed level for this long, or have filled this much of the board.
 */
#define LEVEL_SCORE 25
#define LEVEL_PLIES 14
#define LEVEL_FROM 50
#define DRAWN_FILL 0.7

void
wz_selfplay_think (WzEngine *engine,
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

  wz_selfplay_think (engine, position, nodes, 1, &result);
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

gboolean
wz_selfplay_is_judged (const WzPosition *position)
{
  g_autoptr (WzGrid) grid = wz_grid_new (&position->board, position->rule, position->to_move);
  WzPoint move;

  return wz_grid_count (grid, wz_stone_other (grid->to_move), WZ_THREAT_FIVE) == 0 &&
         wz_moves_quick_win (grid, &move) == 0;
}

/* As tournaments begin: the centre, and then each stone within one line more of it. */
static WzPosition
central_opening (GRand *rand, WzRule rule, int n_stones)
{
  const int middle = WZ_DEFAULT_SIZE / 2;
  WzPosition position;

  wz_position_init (&position, WZ_DEFAULT_SIZE, rule, WZ_OPENING_FREE);
  while (position.n_moves < n_stones)
    {
      const int reach = MIN (position.n_moves, 3);
      const int column = g_rand_int_range (rand, middle - reach, middle + reach + 1);
      const WzPoint point =
          wz_point (column, g_rand_int_range (rand, middle - reach, middle + reach + 1));

      if (wz_board_is_free (&position.board, point))
        wz_position_apply (&position, wz_action_move (point));
    }
  return position;
}

WzRule
wz_selfplay_training_rule (GRand *rand)
{
  static const WzRule rules[] = {
    WZ_RULE_FREESTYLE, WZ_RULE_FREESTYLE, WZ_RULE_FREESTYLE, WZ_RULE_FREESTYLE, WZ_RULE_STANDARD,
    WZ_RULE_STANDARD,  WZ_RULE_STANDARD,  WZ_RULE_RENJU,     WZ_RULE_RENJU,     WZ_RULE_RENJU,
    WZ_RULE_RENJU,     WZ_RULE_RENJU,     WZ_RULE_CARO,
  };

  return rules[g_rand_int_range (rand, 0, G_N_ELEMENTS (rules))];
}

WzPosition
wz_selfplay_training_opening (WzEngine *engine, GRand *rand, WzRule rule)
{
  switch (g_rand_int_range (rand, 0, 8))
    {
    case 0:
      return central_opening (rand, rule, g_rand_int_range (rand, 3, 6));
    case 1:
      return wz_selfplay_opening (engine, rand, rule,
                                  rule == WZ_RULE_RENJU ? WZ_DEFAULT_SIZE : LARGE_SIZE);
    default:
      return wz_selfplay_opening (engine, rand, rule, WZ_DEFAULT_SIZE);
    }
}

double
wz_selfplay_game (const WzPosition *opening,
                  const WzContestant *black,
                  const WzContestant *white,
                  GArray *turns)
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

      wz_selfplay_think (mover->engine, &position,
                         wz_selfplay_is_judged (&position) ? mover->nodes : 1, 1, &result);
      score = position.to_move == WZ_BLACK ? result.score : -result.score;
      if (turns != NULL && result.move >= 0 && position.n_moves <= WZ_SAMPLE_MAX_MOVES)
        {
          const WzSample turn = wz_sample_make (&position, result.move, result.score);

          g_array_append_val (turns, turn);
        }
      if (wz_score_is_mate (score))
        return score > 0;
      if (result.move < 0 || stays_level (&position, score, &level_plies))
        break;
      wz_position_apply (&position, wz_action_move (result.move));
    }
  return 0.5;
}
