#include "train/puzzles/wz-miner.h"

#include "study/review/wz-reason.h"
#include "train/wz-selfplay.h"

/* Players this hasty walk into combinations that people can see through. */
#define LEAST_NODES 60
#define MOST_NODES 1000
#define MOST_STONES 50

/* A new solver must prove a puzzle within this, so that the program answers at once. */
#define PROOF_NODES 12000
#define POLISH_NODES 30000
#define SCAN_NODES 3000

/* With more ways to begin than this, there is nothing to find. */
#define MOST_SOLUTIONS 2
#define MOST_PLIES 21
#define LONG_PLIES 13

/* Each length takes at most this part of a set that has several. */
#define PARTS_BY_LENGTH 4

typedef struct
{
  WzPuzzle puzzle;
  guint64 nodes;
} Find;

struct WzMiner
{
  GRand *rand;
  WzEngine *engine;
  WzSolver *solver;
  guint per_set;
  GArray *finds[WZ_N_SETS];
  GHashTable *ids;
};

WzMiner *
wz_miner_new (guint32 seed, guint per_set)
{
  WzMiner *self = g_new0 (WzMiner, 1);

  self->rand = g_rand_new_with_seed (seed);
  self->engine = wz_engine_new (WZ_SELFPLAY_MEMORY);
  self->solver = wz_solver_new (WZ_SELFPLAY_MEMORY);
  self->per_set = per_set;
  self->ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (WzPuzzleSet set = 0; set < WZ_N_SETS; set++)
    self->finds[set] = g_array_new (FALSE, FALSE, sizeof (Find));
  return self;
}

void
wz_miner_free (WzMiner *self)
{
  for (WzPuzzleSet set = 0; set < WZ_N_SETS; set++)
    g_array_unref (self->finds[set]);
  g_hash_table_unref (self->ids);
  wz_solver_free (self->solver);
  wz_engine_free (self->engine);
  g_rand_free (self->rand);
  g_free (self);
}

guint
wz_miner_count (const WzMiner *self, WzPuzzleSet set)
{
  return self->finds[set]->len;
}

gboolean
wz_miner_is_full (const WzMiner *self)
{
  for (WzPuzzleSet set = WZ_SET_WIN_IN_TWO; set <= WZ_SET_TRAPS; set++)
    if (wz_miner_count (self, set) < self->per_set)
      return FALSE;
  return TRUE;
}

static WzSolveLimits
limits_of (guint64 nodes, int max_plies)
{
  return (WzSolveLimits){
    .time_ms = WZ_NO_TIME_LIMIT, .max_nodes = nodes, .means = WZ_MEANS_ANY, .max_plies = max_plies
  };
}

/* The line must end in a forbidden block, and without forbidden points no win may be as quick. */
static gboolean
is_trap (WzMiner *self, const WzPosition *position, const WzProof *proof)
{
  const WzSolveLimits limits = limits_of (PROOF_NODES, proof->plies + 2);
  WzPosition free_for_all = *position;
  WzReason reason;
  WzProof other;

  free_for_all.rule = WZ_RULE_FREESTYLE;
  return wz_reason_for_trap (position, proof->line, proof->n_line, &reason) &&
         !wz_solver_find_win (self->solver, &free_for_all, &limits, &other);
}

static WzPuzzleSet
grade (WzMiner *self, const WzPosition *position, const WzProof *proof)
{
  if (is_trap (self, position, proof))
    return WZ_SET_TRAPS;
  if (proof->plies <= 5)
    return proof->plies == 3 ? WZ_SET_WIN_IN_TWO : WZ_SET_WIN_IN_THREE;
  if (proof->means == WZ_MEANS_FOURS)
    return WZ_SET_FOURS;
  return proof->plies < LONG_PLIES && proof->means == WZ_MEANS_THREES ? WZ_SET_THREES : WZ_SET_LONG;
}

static gboolean
has_room (const WzMiner *self, WzPuzzleSet set, int plies)
{
  const GArray *finds = self->finds[set];
  const guint parts = set <= WZ_SET_WIN_IN_THREE ? 1 : PARTS_BY_LENGTH - (set != WZ_SET_TRAPS);
  guint alike = 0;

  for (guint i = 0; i < finds->len; i++)
    alike += g_array_index (finds, Find, i).puzzle.plies == plies;
  return finds->len < self->per_set && alike * parts < self->per_set;
}

static int
count_solutions (WzMiner *self, const WzPosition *position, int plies)
{
  const WzSolveLimits limits = limits_of (SCAN_NODES, plies);
  int n = 0;
  WzProof proof;

  for (WzPoint point = 0; point != WZ_NO_POINT && n <= MOST_SOLUTIONS;
       point = wz_board_next (&position->board, point))
    n += wz_solver_check_move (self->solver, position, point, &limits, &proof);
  return n;
}

/* The stated length must be the solver's last word, not just the best that it came across. */
static gboolean
is_shortest (WzMiner *self, const WzPosition *position, int plies)
{
  const WzSolveLimits limits = limits_of (5 * (guint64) POLISH_NODES, plies - 2);
  WzProof proof;

  return !wz_solver_find_win (self->solver, position, &limits, &proof) &&
         (proof.exhausted || plies >= LONG_PLIES);
}

/* A quick look, before the far dearer work of grading. */
static gboolean
looks_like (WzMiner *self, const WzPosition *position, WzPuzzleSet set)
{
  static const int most_plies[WZ_N_SETS] = {
    [WZ_SET_WIN_IN_TWO] = 3, [WZ_SET_WIN_IN_THREE] = 5, [WZ_SET_THREES] = LONG_PLIES - 2
  };
  WzSolveLimits limits = limits_of (SCAN_NODES, most_plies[set] > 0 ? most_plies[set] : MOST_PLIES);
  WzReason reason;
  WzProof proof;

  if (set == WZ_SET_TRAPS && position->to_move != WZ_WHITE)
    return FALSE;
  limits.means = set == WZ_SET_FOURS ? WZ_MEANS_FOURS : WZ_MEANS_ANY;
  if (!wz_solver_find_win (self->solver, position, &limits, &proof))
    return FALSE;
  return set == WZ_SET_TRAPS ? wz_reason_for_trap (position, proof.line, proof.n_line, &reason)
                             : has_room (self, set, proof.plies);
}

static gboolean
consider (WzMiner *self, const WzPosition *position)
{
  WzSolveLimits limits = limits_of (SCAN_NODES, MOST_PLIES);
  WzFigure four;
  WzPuzzleSet set;
  WzProof proof;
  Find find;

  limits.polish_nodes = POLISH_NODES;
  if (wz_figure_find_four (position, wz_stone_other (position->to_move), &four) != WZ_NO_POINT ||
      !wz_solver_find_win (self->solver, position, &limits, &proof) || proof.plies < 3 ||
      proof.n_line < proof.plies)
    return FALSE;
  set = grade (self, position, &proof);
  find.puzzle = wz_puzzle_from_win (position, proof.line[0], proof.plies);
  if (!has_room (self, set, proof.plies) || g_hash_table_contains (self->ids, find.puzzle.id) ||
      count_solutions (self, position, proof.plies) > MOST_SOLUTIONS ||
      !is_shortest (self, position, proof.plies))
    return FALSE;

  limits = limits_of (PROOF_NODES, proof.plies);
  wz_solver_clear (self->solver);
  if (!wz_solver_check_move (self->solver, position, find.puzzle.first, &limits, &proof) ||
      proof.plies != find.puzzle.plies)
    return FALSE;
  find.nodes = proof.nodes;
  g_array_append_val (self->finds[set], find);
  g_hash_table_add (self->ids, g_strdup (find.puzzle.id));
  return TRUE;
}

static WzPuzzleSet
pick_set (WzMiner *self)
{
  WzPuzzleSet set;

  do
    set = g_rand_int_range (self->rand, WZ_SET_WIN_IN_TWO, WZ_SET_TRAPS + 1);
  while (wz_miner_count (self, set) >= self->per_set);
  return set;
}

static WzRule
pick_rule (WzMiner *self, WzPuzzleSet set)
{
  static const WzRule rules[] = { WZ_RULE_FREESTYLE, WZ_RULE_FREESTYLE, WZ_RULE_STANDARD,
                                  WZ_RULE_RENJU };

  /* Beginners need not know about forbidden points. */
  if (set <= WZ_SET_WIN_IN_THREE)
    return WZ_RULE_FREESTYLE;
  return set == WZ_SET_TRAPS ? WZ_RULE_RENJU
                             : rules[g_rand_int_range (self->rand, 0, G_N_ELEMENTS (rules))];
}

void
wz_miner_play (WzMiner *self)
{
  const WzPuzzleSet wanted = pick_set (self);
  const int nodes[] = { g_rand_int_range (self->rand, LEAST_NODES, MOST_NODES),
                        g_rand_int_range (self->rand, LEAST_NODES, MOST_NODES) };
  WzPosition position =
      wz_selfplay_opening (self->engine, self->rand, pick_rule (self, wanted), WZ_DEFAULT_SIZE);

  while (!wz_position_is_over (&position) && position.n_moves <= MOST_STONES)
    {
      WzSearchRequest request;
      WzSearchResult result;

      wz_search_request_init (&request, &position);
      request.max_nodes = nodes[position.to_move == WZ_WHITE];
      request.seed = g_rand_int (self->rand);
      wz_engine_search (self->engine, &request, &result);
      if (result.score > 0 && looks_like (self, &position, wanted) && consider (self, &position))
        return;
      position = wz_position_after (&position, result.move);
    }
}

/* By length, and then by how much there is to work out and to look at. */
static int
compare_finds (gconstpointer a, gconstpointer b)
{
  const Find *first = a;
  const Find *second = b;

  if (first->puzzle.plies != second->puzzle.plies)
    return first->puzzle.plies - second->puzzle.plies;
  return ((int) g_bit_storage (first->nodes) - (int) g_bit_storage (second->nodes)) * 5 +
         first->puzzle.board.n_stones - second->puzzle.board.n_stones;
}

char *
wz_miner_to_text (WzMiner *self)
{
  GString *text = g_string_new (
      "# Written by wuzi-mine: set, rule, size, side to move, black, white, first move, plies\n");

  for (WzPuzzleSet set = 0; set < WZ_N_SETS; set++)
    {
      g_array_sort (self->finds[set], compare_finds);
      for (guint i = 0; i < self->finds[set]->len; i++)
        {
          g_autofree char *line =
              wz_puzzle_to_text (&g_array_index (self->finds[set], Find, i).puzzle);

          g_string_append_printf (text, "%s\t%s\n", wz_puzzle_set_id (set), line);
        }
    }
  return g_string_free (text, FALSE);
}
