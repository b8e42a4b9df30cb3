#include "train/puzzles/wz-miner.h"

#include "train/puzzles/wz-puzzle-checks.h"

/* Small enough to stay in the processor's cache. */
#define TABLE_MEMORY ((gsize) 2 << 20)

/* Players this hasty walk into combinations that people can see through. */
#define LEAST_NODES 30
#define MOST_NODES 300
#define MOST_STONES 50

/* The positions of one game that get the full, dear checks. */
#define TRIES_PER_GAME 2

/* One length takes at most this part of a set that has several. */
#define LENGTH_SHARE 0.4
#define DEFENCE_LENGTH_SHARE 0.7
#define OPEN_THREE_PLIES 3

/* The scores of the side to move that make a look for a win, or for a defence, worth its time. */
#define WINNING_SCORE 200
#define LEAST_DEFENDING_SCORE (-300)

struct WzMiner
{
  GRand *rand;
  WzEngine *engine;
  WzSolver *solver;
  guint quota;
  GArray *finds[WZ_N_SETS];
  guint counts[WZ_N_SETS][2];                            /* Gomoku, Renju */
  guint by_length[WZ_N_SETS][2][WZ_PROOF_MAX_PLIES + 1]; /* likewise */
  GHashTable *ids;
};

static void
add (WzMiner *self, const WzFind *find)
{
  const gboolean renju = find->puzzle.rule == WZ_RULE_RENJU;

  g_array_append_val (self->finds[find->set], *find);
  g_hash_table_add (self->ids, g_strdup (find->puzzle.id));
  self->counts[find->set][renju]++;
  self->by_length[find->set][renju][find->puzzle.plies]++;
}

WzMiner *
wz_miner_new (guint32 seed, guint quota)
{
  WzMiner *self = g_new0 (WzMiner, 1);

  self->rand = g_rand_new_with_seed (seed);
  self->engine = wz_engine_new (TABLE_MEMORY);
  self->solver = wz_solver_new (TABLE_MEMORY);
  self->quota = quota;
  self->ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (WzPuzzleSet set = WZ_SET_WIN_IN_TWO; set <= WZ_SET_DEFEND; set++)
    {
      g_autoptr (GArray) kept = wz_puzzle_set_load (set);

      self->finds[set] = g_array_new (FALSE, FALSE, sizeof (WzFind));
      for (guint i = 0; i < kept->len; i++)
        add (self, &(WzFind){ g_array_index (kept, WzPuzzle, i), set, 0 });
    }
  return self;
}

void
wz_miner_free (WzMiner *self)
{
  for (WzPuzzleSet set = WZ_SET_WIN_IN_TWO; set <= WZ_SET_DEFEND; set++)
    g_array_unref (self->finds[set]);
  g_hash_table_unref (self->ids);
  wz_solver_free (self->solver);
  wz_engine_free (self->engine);
  g_rand_free (self->rand);
  g_free (self);
}

guint
wz_miner_count (const WzMiner *self, WzPuzzleSet set, gboolean renju)
{
  return self->counts[set][renju];
}

static guint
count_lacking (const WzMiner *self, WzPuzzleSet set, gboolean renju)
{
  return set == WZ_SET_TRAPS && !renju ? 0
                                       : self->quota - MIN (self->quota, self->counts[set][renju]);
}

static guint
count_all_lacking (const WzMiner *self, gboolean renju)
{
  guint n = 0;

  for (WzPuzzleSet set = WZ_SET_WIN_IN_TWO; set <= WZ_SET_DEFEND; set++)
    n += count_lacking (self, set, renju);
  return n;
}

gboolean
wz_miner_is_full (const WzMiner *self)
{
  return count_all_lacking (self, FALSE) + count_all_lacking (self, TRUE) == 0;
}

static gboolean
has_room (const WzMiner *self, WzPuzzleSet set, WzRule rule, int plies)
{
  const gboolean renju = rule == WZ_RULE_RENJU;
  const double share = set == WZ_SET_DEFEND ? DEFENCE_LENGTH_SHARE : LENGTH_SHARE;

  return count_lacking (self, set, renju) > 0 &&
         (set <= WZ_SET_WIN_IN_THREE || self->by_length[set][renju][plies] < share * self->quota);
}

static gboolean
is_wanted (const WzMiner *self, const WzFind *find)
{
  return has_room (self, find->set, find->puzzle.rule, find->puzzle.plies) &&
         !g_hash_table_contains (self->ids, find->puzzle.id);
}

/* A few random stones about the centre, under a rule that puzzles are lacking for. */
static WzPosition
make_opening (WzMiner *self)
{
  const guint renju = count_all_lacking (self, TRUE);
  const guint all = renju + count_all_lacking (self, FALSE);
  const gboolean for_renju = (guint) g_rand_int_range (self->rand, 0, (int) all) < renju;
  const int n_stones = g_rand_int_range (self->rand, 3, 9);
  const int centre = WZ_DEFAULT_SIZE / 2;
  WzPosition position;

  wz_position_init (&position, WZ_DEFAULT_SIZE, for_renju ? WZ_RULE_RENJU : WZ_RULE_FREESTYLE,
                    WZ_OPENING_FREE);
  while (position.n_moves < n_stones)
    {
      const int reach = MIN (position.n_moves, 3);
      const int column = centre + g_rand_int_range (self->rand, -reach, reach + 1);
      const WzPoint point =
          wz_point (column, centre + g_rand_int_range (self->rand, -reach, reach + 1));

      if (wz_board_is_free (&position.board, point))
        position = wz_position_after (&position, point);
    }
  return position;
}

/* Plays a game, and keeps the positions in which the side to move may win, or may have to defend.
 */
static void
play_game (WzMiner *self, GArray *winning, GArray *defending)
{
  const int black_nodes = g_rand_int_range (self->rand, LEAST_NODES, MOST_NODES);
  const int white_nodes = g_rand_int_range (self->rand, LEAST_NODES, MOST_NODES);
  WzPosition position = make_opening (self);

  while (!wz_position_is_over (&position) && position.n_moves <= MOST_STONES)
    {
      WzSearchRequest request;
      WzSearchResult result;

      wz_search_request_init (&request, &position);
      request.max_nodes = position.to_move == WZ_BLACK ? black_nodes : white_nodes;
      request.seed = g_rand_int (self->rand);
      wz_engine_search (self->engine, &request, &result);
      if (result.score >= WINNING_SCORE)
        g_array_append_val (winning, position);
      else if (result.score >= LEAST_DEFENDING_SCORE)
        g_array_append_val (defending, position);
      position = wz_position_after (&position, result.move);
    }
}

static int
compare_need (gconstpointer a, gconstpointer b, gpointer miner)
{
  const WzFind *first = a;
  const WzFind *second = b;
  const gboolean renju = first->puzzle.rule == WZ_RULE_RENJU;

  return (int) count_lacking (miner, second->set, renju) -
         (int) count_lacking (miner, first->set, renju);
}

/* The wins of one game are mostly the same attack, so one is taken: for the emptiest set. */
static void
take_win (WzMiner *self, const GArray *positions)
{
  g_autoptr (GArray) finds = g_array_new (FALSE, FALSE, sizeof (WzFind));
  WzFind find;

  for (guint i = 0; i < positions->len; i++)
    if (wz_glance_for_win (self->solver, &g_array_index (positions, WzPosition, i), &find) &&
        is_wanted (self, &find))
      g_array_append_val (finds, find);
  g_array_sort_with_data (finds, compare_need, self);
  for (guint i = 0; i < MIN (finds->len, TRIES_PER_GAME); i++)
    {
      find = g_array_index (finds, WzFind, i);
      if (wz_shorten_win (self->solver, &find) && is_wanted (self, &find) &&
          wz_check_win (self->solver, &find))
        {
          add (self, &find);
          return;
        }
    }
}

static void
take_defence (WzMiner *self, const GArray *positions)
{
  for (guint i = 0; i < positions->len; i++)
    {
      const WzPosition *position = &g_array_index (positions, WzPosition, i);
      WzFigure figure;
      const gboolean three =
          wz_figure_find_three (position, wz_stone_other (position->to_move), &figure);
      WzFind find;

      if (has_room (self, WZ_SET_DEFEND, position->rule, three ? OPEN_THREE_PLIES : 0) &&
          wz_check_defence (self->solver, self->engine, position, &find) && is_wanted (self, &find))
        {
          add (self, &find);
          return;
        }
    }
}

void
wz_miner_play (WzMiner *self)
{
  g_autoptr (GArray) winning = g_array_new (FALSE, FALSE, sizeof (WzPosition));
  g_autoptr (GArray) defending = g_array_new (FALSE, FALSE, sizeof (WzPosition));

  play_game (self, winning, defending);
  take_win (self, winning);
  take_defence (self, defending);
}

/* How much there is to work out and to look at. The puzzles that were kept have 0, and so stay in
 * their order. */
static int
weigh (const WzFind *find)
{
  return find->nodes > 0 ? (int) g_bit_storage (find->nodes) * 5 + find->puzzle.board.n_stones : 0;
}

static int
compare_finds (gconstpointer a, gconstpointer b)
{
  const WzFind *first = a;
  const WzFind *second = b;

  if (first->puzzle.plies != second->puzzle.plies)
    return first->puzzle.plies - second->puzzle.plies;
  return weigh (first) - weigh (second);
}

char *
wz_miner_to_text (WzMiner *self)
{
  GString *text = g_string_new (
      "# Written by wuzi-mine: set, rule, size, side to move, black, white, answers, plies\n");

  for (WzPuzzleSet set = WZ_SET_WIN_IN_TWO; set <= WZ_SET_DEFEND; set++)
    {
      g_array_sort (self->finds[set], compare_finds);
      for (guint i = 0; i < self->finds[set]->len; i++)
        {
          g_autofree char *line =
              wz_puzzle_to_text (&g_array_index (self->finds[set], WzFind, i).puzzle);

          g_string_append_printf (text, "%s\t%s\n", wz_puzzle_set_id (set), line);
        }
    }
  return g_string_free (text, FALSE);
}
