/* The win is proved before this begins. What is decided here is only which defences to show. */
#include "engine/solver/wz-solver-strategy.h"

/* For each attack: to prove it again where the table has dropped it, and to find a shorter one. */
#define REPAIR_NODES 3000000
#define POLISH_NODES 3000

/* The fours that only delay can be played in very many orders. A defence for which this many nodes
 * show no difference is left out. */
#define COMPARE_NODES 20000

/* Past either of these, defences get no answer. */
#define MOST_ATTACKS 100000
#define MOST_NODES 200000000

typedef struct
{
  WzSolver *solver;
  GPtrArray *owner;
  GHashTable *attacks; /* by their keys */
  GHashTable *covered; /* keys of pairs of a position and an attack that beats it */
  guint64 last_node;   /* of the comparison under way */
} Builder;

static gboolean covers_defences (Builder *self, const WzAttack *attack);
static WzAttack *build_answer (Builder *self, WzGoal goal);

static const WzDefence *
find_defence (const WzAttack *attack, WzPoint move)
{
  for (guint i = 0; i < attack->defences->len; i++)
    if (g_array_index (attack->defences, WzDefence, i).move == move)
      return &g_array_index (attack->defences, WzDefence, i);
  return NULL;
}

static gboolean
is_four (const WzGrid *grid, WzPoint move)
{
  return move != WZ_PASS && wz_grid_threat (grid, grid->to_move, move) >= WZ_THREAT_FOUR;
}

static gboolean
wins_at_once (WzSolver *solver)
{
  WzNumbers numbers;

  return wz_solver_settle (solver, wz_goal (WZ_PROOF_MAX_PLIES, WZ_MEANS_FOURS), &numbers) &&
         numbers.prove == 0;
}

/* Whether the defender's @move loses to @answer and its lines, unchanged. */
static gboolean
loses_to (Builder *self, WzPoint move, const WzAttack *answer)
{
  WzGrid *grid = self->solver->grid;
  gboolean loses;

  wz_grid_play (grid, move);
  loses = wins_at_once (self->solver);
  if (!loses && answer != NULL && wz_board_is_free (&grid->board, answer->move) &&
      !wz_grid_is_forbidden (grid, grid->to_move, answer->move))
    {
      wz_grid_play (grid, answer->move);
      loses = covers_defences (self, answer);
      wz_grid_undo (grid);
    }
  wz_grid_undo (grid);
  return loses;
}

/* Whether @attack's lines go on unchanged once the defender's @four has been blocked. */
static gboolean
only_delays (Builder *self, WzPoint four, const WzAttack *attack)
{
  WzGrid *grid = self->solver->grid;
  WzPoint blocks[WZ_MAX_CELLS];
  gboolean delays;

  wz_grid_play (grid, four);
  delays = wins_at_once (self->solver);
  for (int i = wz_moves_stop_five (grid, blocks) - 1; i >= 0 && !delays; i--)
    {
      wz_grid_play (grid, blocks[i]);
      delays = covers_defences (self, attack);
      wz_grid_undo (grid);
    }
  wz_grid_undo (grid);
  return delays;
}

static gboolean
covers_defence (Builder *self, WzPoint move, const WzAttack *attack)
{
  const WzDefence *known = find_defence (attack, move);

  if (known != NULL)
    return loses_to (self, move, known->answer);
  if (is_four (self->solver->grid, move))
    return only_delays (self, move, attack);
  return loses_to (self, move, attack->threat);
}

/* The defender is to move after @attack's move, in a position a little different from its own. */
static gboolean
covers_defences (Builder *self, const WzAttack *attack)
{
  WzSolver *solver = self->solver;
  const guint64 pair = wz_solver_key (solver) ^ (attack->key * 3);
  WzReplies replies;

  wz_solver_count_node (solver);
  if (solver->nodes >= self->last_node || g_hash_table_contains (self->covered, &pair))
    return TRUE;
  wz_solver_list_replies (solver, wz_goal (WZ_PROOF_MAX_PLIES, WZ_MEANS_ANY), &replies);
  if (replies.danger == WZ_DANGER_NONE)
    return FALSE;
  if (replies.danger == WZ_DANGER_QUIET)
    {
      if (attack->threat == NULL || !loses_to (self, WZ_PASS, attack->threat))
        return FALSE;
      for (guint i = 0; i < attack->defences->len; i++)
        {
          const WzPoint move = g_array_index (attack->defences, WzDefence, i).move;

          if (wz_board_is_free (&solver->grid->board, move) &&
              !wz_grid_is_forbidden (solver->grid, solver->grid->to_move, move))
            replies.moves[replies.n_moves++] = move;
        }
    }
  for (int i = 0; i < replies.n_moves; i++)
    if (!covers_defence (self, replies.moves[i], attack))
      return FALSE;
  g_hash_table_add (self->covered, g_memdup2 (&pair, sizeof pair));
  return TRUE;
}

static gboolean
matters (Builder *self, WzPoint move, const WzAttack *attack)
{
  if (attack->threat == NULL && !is_four (self->solver->grid, move))
    return TRUE;
  g_hash_table_remove_all (self->covered);
  self->last_node = self->solver->nodes + COMPARE_NODES;
  return !covers_defence (self, move, attack);
}

static void
add_defence (Builder *self, WzAttack *attack, WzPoint move, WzGoal goal, guint64 model)
{
  WzSolver *solver = self->solver;
  WzDefence defence = { .move = move };
  WzNumbers numbers;

  /* The solver has no proof of its own for a move that it knew to be useless. */
  solver->max_nodes = solver->nodes + COMPARE_NODES;
  wz_solver_imitate (solver, move, goal, wz_solver_key (solver), model, &numbers);
  wz_grid_play (solver->grid, move);
  defence.answer = build_answer (self, wz_goal_next (goal));
  wz_grid_undo (solver->grid);
  g_array_append_val (attack->defences, defence);
}

/* Libraries show a move that ignores the threat in a corner. */
static WzPoint
find_idle_move (Builder *self, const WzAttack *attack, const WzReplies *replies)
{
  WzGrid *grid = self->solver->grid;
  WzPoint best = WZ_PASS;
  int farthest = -1;

  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&grid->board, point))
    {
      const int distance =
          wz_point_distance (point, attack->move) +
          (wz_points_contain (replies->moves, replies->n_moves, point) ? 0 : WZ_MAX_SIZE);

      if (distance > farthest && wz_board_is_free (&grid->board, point) &&
          !wz_grid_is_forbidden (grid, grid->to_move, point) && !is_four (grid, point) &&
          find_defence (attack, point) == NULL)
        {
          best = point;
          farthest = distance;
        }
    }
  return best;
}

static void
add_defences (Builder *self, WzAttack *attack, WzGoal goal)
{
  WzSolver *solver = self->solver;
  const guint64 pass = wz_solver_key (solver) ^ wz_solver_key_change (solver, WZ_PASS);
  WzPoint idle = WZ_PASS;
  WzReplies replies;

  wz_solver_list_replies (solver, goal, &replies);
  if (replies.danger == WZ_DANGER_QUIET)
    {
      wz_grid_play (solver->grid, WZ_PASS);
      attack->threat = build_answer (self, wz_goal_next (goal));
      wz_grid_undo (solver->grid);
      if (attack->threat == NULL)
        {
          g_array_append_val (attack->defences, ((WzDefence){ .move = WZ_PASS }));
          return;
        }
      wz_solver_list_zone (solver, goal.plies - 1, &replies);
    }

  /* A four is compared with the answers to the other defences, so those come first. */
  for (int fours = FALSE; fours <= TRUE; fours++)
    for (int i = 0; i < replies.n_moves; i++)
      if (is_four (solver->grid, replies.moves[i]) == fours &&
          (replies.danger == WZ_DANGER_FOUR || matters (self, replies.moves[i], attack)))
        add_defence (self, attack, replies.moves[i], goal, pass);

  if (attack->threat != NULL)
    idle = find_idle_move (self, attack, &replies);
  if (idle != WZ_PASS)
    {
      add_defence (self, attack, idle, goal, pass);
      g_array_index (attack->defences, WzDefence, attack->defences->len - 1).elsewhere = TRUE;
    }
  if (attack->defences->len == 0)
    add_defence (self, attack, wz_solver_token_defence (solver), goal, pass);
}

static int
length_of (const WzDefence *defence)
{
  return defence->answer != NULL ? defence->answer->plies : 0;
}

static int
compare_defences (gconstpointer a, gconstpointer b)
{
  const WzDefence *first = a;
  const WzDefence *second = b;

  if (first->elsewhere != second->elsewhere)
    return first->elsewhere - second->elsewhere;
  return length_of (second) - length_of (first);
}

static WzAttack *
build_attack (Builder *self, WzGoal goal, WzPoint move)
{
  WzGrid *grid = self->solver->grid;
  WzAttack *attack = g_new (WzAttack, 1);

  *attack = (WzAttack){ .key = wz_solver_key (self->solver),
                        .move = move,
                        .plies = 1,
                        .n_steps = 1,
                        .defences = g_array_new (FALSE, FALSE, sizeof (WzDefence)) };
  g_ptr_array_add (self->owner, attack);
  if (wz_grid_threat (grid, grid->to_move, move) != WZ_THREAT_FIVE)
    {
      wz_grid_play (grid, move);
      add_defences (self, attack, wz_goal_next (goal));
      wz_grid_undo (grid);
    }
  g_array_sort (attack->defences, compare_defences);
  for (guint i = 0; i < attack->defences->len; i++)
    {
      const WzDefence *defence = &g_array_index (attack->defences, WzDefence, i);
      const guint64 below = defence->answer != NULL ? defence->answer->n_steps : 0;

      attack->plies = MAX (attack->plies, length_of (defence) + 2);
      attack->n_steps = MIN (attack->n_steps + 1 + below, G_MAXUINT32);
    }
  g_hash_table_insert (self->attacks, &attack->key, attack);
  return attack;
}

static WzAttack *
build_answer (Builder *self, WzGoal goal)
{
  WzSolver *solver = self->solver;
  const guint64 key = wz_solver_key (solver);
  const WzMeans most = goal.means;
  WzAttack *known = g_hash_table_lookup (self->attacks, &key);
  WzNumbers proof;

  if (known != NULL || solver->interrupted || self->owner->len >= MOST_ATTACKS ||
      solver->nodes >= MOST_NODES)
    return known;
  solver->max_nodes = solver->nodes + REPAIR_NODES;
  proof = wz_solver_prove (solver, &goal, REPAIR_NODES);
  if (proof.prove != 0)
    return NULL;
  solver->max_nodes = solver->nodes + POLISH_NODES;
  proof = wz_solver_shorten (solver, proof, &goal.means, most);
  goal.plies = proof.plies;
  return build_attack (self, goal, proof.move);
}

static void
attack_free (gpointer data)
{
  WzAttack *attack = data;

  g_array_unref (attack->defences);
  g_free (attack);
}

WzAttack *
wz_solver_build_strategy (WzSolver *solver, WzGoal goal, WzPoint move, GPtrArray *owner)
{
  g_autoptr (GHashTable) attacks = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (GHashTable) covered =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Builder self = { solver, owner, attacks, covered, 0 };

  g_ptr_array_set_free_func (owner, attack_free);
  solver->nodes = 0;
  solver->deadline = G_MAXINT64;
  solver->interrupted = solver->stop != NULL && atomic_load (solver->stop);
  return build_attack (&self, goal, move);
}
