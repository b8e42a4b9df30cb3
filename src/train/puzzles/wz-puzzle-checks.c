#include "train/puzzles/wz-puzzle-checks.h"

#include "study/review/wz-reason.h"

#define GLANCE_NODES 1200
#define POLISH_NODES 12000
#define SHORTEST_NODES 60000

/* A new solver must prove a puzzle within this, so that the program answers at once. */
#define PROOF_NODES 12000

/* With more ways to begin than this, there is nothing to find. */
#define MOST_SOLUTIONS 2
#define MOST_PLIES 21
#define LONG_PLIES 13

/* A threat is one that people can see, and a defence survives both the solver and the engine. */
#define MOST_THREAT_PLIES 9
#define MOST_DEFENCES 3
#define SIFT_NODES 20000
#define HOLD_NODES 60000
#define HOLD_ENGINE_NODES 15000
#define HOLDING_CHANCE 0.2

static WzSolveLimits
limits_of (guint64 nodes, int max_plies)
{
  return (WzSolveLimits){
    .time_ms = WZ_NO_TIME_LIMIT, .max_nodes = nodes, .means = WZ_MEANS_ANY, .max_plies = max_plies
  };
}

static gboolean
faces_four (const WzPosition *position)
{
  WzFigure four;

  return wz_figure_find_four (position, wz_stone_other (position->to_move), &four) != WZ_NO_POINT;
}

/* The line must end in a forbidden block, and without forbidden points no win may be as quick. */
static gboolean
is_trap (WzSolver *solver, const WzPosition *position, const WzProof *proof)
{
  const WzSolveLimits limits = limits_of (PROOF_NODES, proof->plies + 2);
  WzPosition free_for_all = *position;
  WzReason reason;
  WzProof other;

  free_for_all.rule = WZ_RULE_FREESTYLE;
  return wz_reason_for_trap (position, proof->line, proof->n_line, &reason) &&
         !wz_solver_find_win (solver, &free_for_all, &limits, &other);
}

static WzPuzzleSet
set_for (WzSolver *solver, const WzPosition *position, const WzProof *proof)
{
  if (is_trap (solver, position, proof))
    return WZ_SET_TRAPS;
  if (proof->plies <= 5)
    return proof->plies == 3 ? WZ_SET_WIN_IN_TWO : WZ_SET_WIN_IN_THREE;
  if (proof->means == WZ_MEANS_FOURS)
    return WZ_SET_FOURS;
  return proof->plies < LONG_PLIES && proof->means == WZ_MEANS_THREES ? WZ_SET_THREES : WZ_SET_LONG;
}

static gboolean
find_win (WzSolver *solver, const WzPosition *position, guint64 polish_nodes, WzFind *find)
{
  WzSolveLimits limits = limits_of (GLANCE_NODES, MOST_PLIES);
  WzProof proof;

  limits.polish_nodes = polish_nodes;
  if (!wz_solver_find_win (solver, position, &limits, &proof) || proof.plies < 3 ||
      proof.n_line < proof.plies)
    return FALSE;
  find->set = set_for (solver, position, &proof);
  find->puzzle = wz_puzzle_from_win (position, proof.line[0], proof.plies);
  return TRUE;
}

gboolean
wz_glance_for_win (WzSolver *solver, const WzPosition *position, WzFind *find)
{
  return !faces_four (position) && find_win (solver, position, GLANCE_NODES, find);
}

gboolean
wz_shorten_win (WzSolver *solver, WzFind *find)
{
  const WzPosition position = wz_puzzle_get_position (&find->puzzle);

  return find_win (solver, &position, POLISH_NODES, find);
}

/* Only threes and fours are counted, besides the answer: other moves are dear to try and seldom
 * as quick. */
static int
count_solutions (WzSolver *solver, const WzPosition *position, const WzPuzzle *puzzle)
{
  const WzSolveLimits limits = limits_of (GLANCE_NODES, puzzle->plies);
  int n = 1;
  WzFigure figure;
  WzProof proof;

  for (WzPoint point = 0; point != WZ_NO_POINT && n <= MOST_SOLUTIONS;
       point = wz_board_next (&position->board, point))
    n += point != puzzle->answers[0] && wz_board_is_free (&position->board, point) &&
         wz_figure_made (position, point, &figure) != WZ_MADE_NOTHING &&
         wz_solver_check_move (solver, position, point, &limits, &proof);
  return n;
}

static gboolean
is_shortest (WzSolver *solver, const WzPosition *position, int plies)
{
  const gboolean certain = plies < LONG_PLIES;
  const WzSolveLimits limits = limits_of (certain ? SHORTEST_NODES : POLISH_NODES, plies - 2);
  WzProof proof;

  return !wz_solver_find_win (solver, position, &limits, &proof) && (proof.exhausted || !certain);
}

gboolean
wz_check_win (WzSolver *solver, WzFind *find)
{
  const WzPuzzle *puzzle = &find->puzzle;
  const WzPosition position = wz_puzzle_get_position (puzzle);
  const WzSolveLimits limits = limits_of (PROOF_NODES, puzzle->plies);
  WzProof proof;

  if (count_solutions (solver, &position, puzzle) > MOST_SOLUTIONS ||
      !is_shortest (solver, &position, puzzle->plies))
    return FALSE;
  wz_solver_clear (solver);
  if (!wz_solver_check_move (solver, &position, puzzle->answers[0], &limits, &proof))
    return FALSE;
  find->nodes = proof.nodes;
  return proof.plies == puzzle->plies;
}

static gboolean
holds (WzSolver *solver, WzEngine *engine, const WzPosition *position, WzPoint point)
{
  const WzSolveLimits limits = limits_of (HOLD_NODES, 0);
  const WzPosition after = wz_position_after (position, point);
  WzSearchRequest request;
  WzSearchResult result;
  WzProof proof;

  if (faces_four (&after))
    return FALSE;
  wz_search_request_init (&request, &after);
  request.max_nodes = HOLD_ENGINE_NODES;
  wz_engine_search (engine, &request, &result);
  return 1 - wz_score_win_chance (result.score) >= HOLDING_CHANCE &&
         !wz_solver_find_win (solver, &after, &limits, &proof);
}

static gboolean
is_threatened (WzSolver *solver, const WzPosition *position)
{
  const WzPosition passed = wz_position_after (position, WZ_PASS);
  WzSolveLimits limits = limits_of (GLANCE_NODES / 4, MOST_THREAT_PLIES);
  WzProof proof;

  limits.means = WZ_MEANS_THREES;
  return wz_solver_find_win (solver, &passed, &limits, &proof);
}

/* Drops the fours after whose block the threat is still there: they only put the question off. */
static void
drop_delays (WzSolver *solver, const WzPosition *position, WzDefences *defences)
{
  int kept = 0;

  for (int i = 0; i < defences->n_points; i++)
    {
      WzPosition next = wz_position_after (position, defences->points[i]);
      WzFigure four;
      const WzPoint block = wz_figure_find_four (&next, position->to_move, &four);

      if (block != WZ_NO_POINT)
        next = wz_position_after (&next, block);
      if (block == WZ_NO_POINT || !is_threatened (solver, &next))
        defences->points[kept++] = defences->points[i];
    }
  defences->n_points = kept;
}

gboolean
wz_check_defence (WzSolver *solver, WzEngine *engine, const WzPosition *position, WzFind *find)
{
  WzSolveLimits limits = limits_of (SIFT_NODES, 0);
  WzDefences defences;
  WzProof proof;

  limits.polish_nodes = GLANCE_NODES;
  if (faces_four (position) || !is_threatened (solver, position) ||
      !wz_solver_find_defences (solver, position, &limits, &defences) ||
      defences.threat.plies > MOST_THREAT_PLIES)
    return FALSE;
  drop_delays (solver, position, &defences);
  /* Against an open three there are few moves anyway: it is a puzzle only if one alone holds. */
  if (defences.n_points == 0 ||
      defences.n_points > (defences.threat.plies <= 3 ? 1 : MOST_DEFENCES) ||
      wz_solver_find_win (solver, position, &limits, &proof))
    return FALSE;
  for (int i = 0; i < defences.n_points; i++)
    if (!holds (solver, engine, position, defences.points[i]))
      return FALSE;
  *find = (WzFind){ wz_puzzle_from_threat (position, defences.points, defences.n_points,
                                           defences.threat.plies),
                    WZ_SET_DEFEND, defences.threat.nodes };
  return TRUE;
}
