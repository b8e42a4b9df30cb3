/* Depth-first proof-number search. Each position carries estimates of the work left to prove and
 * to refute it; the search stays in a branch only while that is the cheapest way on. */
#include "engine/solver/wz-solver-private.h"

#define NODES_PER_CHECK 256

/* First estimates, on the scale of wz_solver_guess_attack(). Most replies to a quiet move fall to
 * a proof that is known already. */
#define ATTACK_COST 4
#define REPLY_COST 4
#define QUIET_REPLY_COST 1

/* Estimates grow with each free move, or the search would lose itself in endless idle threats. They
 * shrink a little with a forced block, so that a four costs less than a three. All in SCALE_UNIT.
 */
#define SCALE_UNIT 64
#define FREE_GROWTH 80
#define FORCED_GROWTH 61
#define MOST_SCALE (SCALE_UNIT << 17)

/* Beating the pass is only the first part of proving a quiet move. */
#define PASS_FACTOR 2
#define PASS_EXTRA 16

/* Beside the hardest reply, the others count for one part in this many. */
#define OTHER_REPLIES_PARTS 4

typedef struct
{
  WzNumbers numbers;
  WzPoint move;
  gboolean tried;
} Child;

/* The search returns once a number has reached its bound. */
typedef struct
{
  guint32 prove;
  guint32 refute;
} Bounds;

/* The side to move minimises one number over its moves and must pay for all in the other. */
typedef struct
{
  Child *best;
  guint32 least;
  guint32 second;
  guint32 total;
} Choice;

static WzNumbers search (WzSolver *self, WzGoal goal, Bounds bounds);

void
wz_solver_check_clock (WzSolver *self)
{
  self->interrupted =
      g_get_monotonic_time () >= self->deadline || (self->stop != NULL && atomic_load (self->stop));
}

void
wz_solver_count_node (WzSolver *self)
{
  if (++self->nodes % NODES_PER_CHECK == 0)
    wz_solver_check_clock (self);
}

static guint32
capped (guint64 number)
{
  return MIN (number, WZ_UNREACHABLE - 1);
}

static guint32
scaled (const WzSolver *self, guint32 estimate)
{
  return capped ((guint64) estimate * self->scale / SCALE_UNIT);
}

/* Attacks transpose into each other all the time, and a sum over them would count the same work
 * many times, so only the hardest to refute counts. Once the hardest reply is beaten, its proof
 * does most of the work against the others. */
static Choice
choose (Child *children, int n, gboolean attacking)
{
  Choice choice = { NULL, WZ_UNREACHABLE, WZ_UNREACHABLE, 0 };
  guint64 sum = 0;
  guint32 hardest = 0;
  guint64 others;

  for (Child *child = children; child < children + n; child++)
    {
      const guint32 own = attacking ? child->numbers.prove : child->numbers.refute;
      const guint32 other = attacking ? child->numbers.refute : child->numbers.prove;

      sum += other;
      hardest = MAX (hardest, other);
      choice.second = MIN (choice.second, MAX (own, choice.least));
      if (own < choice.least || (own == 0 && child->numbers.plies < choice.best->numbers.plies))
        {
          choice.least = own;
          choice.best = child;
        }
    }
  others = attacking ? 0 : (sum - hardest) / OTHER_REPLIES_PARTS;
  choice.total = choice.least == 0 ? WZ_UNREACHABLE : capped (hardest + others);
  return choice;
}

/* Letting the best move run past its rival saves going back and forth between them. */
static guint32
bound_by_rival (guint32 bound, const Choice *choice)
{
  return MIN (bound, 2 * (guint64) choice->second + 1);
}

static gboolean
is_done (const WzSolver *self, WzNumbers numbers, Bounds bounds)
{
  return numbers.prove >= bounds.prove || numbers.refute >= bounds.refute ||
         wz_solver_must_stop (self);
}

static WzNumbers
search_after (WzSolver *self, WzPoint move, WzGoal goal, Bounds bounds)
{
  const gboolean forced =
      wz_grid_count (self->grid, wz_stone_other (self->grid->to_move), WZ_THREAT_FIVE) > 0;
  const guint32 scale = self->scale;
  WzNumbers numbers;

  if (goal.means != WZ_MEANS_FOURS)
    self->scale =
        CLAMP (scale * (forced ? FORCED_GROWTH : FREE_GROWTH) / SCALE_UNIT, SCALE_UNIT, MOST_SCALE);
  wz_grid_play (self->grid, move);
  numbers = search (self, goal, bounds);
  wz_grid_undo (self->grid);
  if (wz_solver_uses_net (self, goal))
    wz_net_rewind (self->net, self->grid->ply);
  self->scale = scale;
  return numbers;
}

/* Replaces the guesses with what the table knows. */
static void
recall_children (const WzSolver *self, WzGoal goal, Child *children, int n)
{
  const guint64 key = wz_solver_key (self);
  guint64 keys[WZ_MAX_CELLS];

  for (int i = 0; i < n; i++)
    {
      keys[i] = key ^ wz_solver_key_change (self, children[i].move);
      wz_proof_table_prefetch (&self->table, keys[i]);
    }
  for (int i = 0; i < n; i++)
    children[i].tried =
        wz_proof_table_get (&self->table, keys[i], wz_goal_next (goal), &children[i].numbers);
}

/* A lone move leaves no choice, so it adds nothing to the work. */
static void
guess_attacks (WzSolver *self, WzGoal goal, const WzPoint *moves, int n, guint32 *costs)
{
  if (n <= 1)
    {
      costs[0] = 1;
      return;
    }
  for (int i = 0; i < n; i++)
    costs[i] = wz_solver_guess_attack (self, moves[i]);
  if (wz_solver_uses_net (self, goal))
    wz_solver_weigh_attacks (self, moves, n, costs);
  for (int i = 0; i < n; i++)
    costs[i] = capped (wz_solver_weigh_by_history (self, moves[i], scaled (self, costs[i])));
}

static WzNumbers
attack (WzSolver *self, WzGoal goal, Bounds bounds)
{
  WzPoint moves[WZ_MAX_CELLS];
  guint32 costs[WZ_MAX_CELLS];
  Child children[WZ_MAX_CELLS];
  WzNumbers numbers;
  int n;

  if (wz_solver_settle (self, goal, &numbers))
    return numbers;
  n = wz_solver_list_attacks (self, goal, moves);
  guess_attacks (self, goal, moves, n, costs);
  for (int i = 0; i < n; i++)
    children[i] =
        (Child){ .numbers = { .prove = costs[i], .refute = ATTACK_COST }, .move = moves[i] };
  recall_children (self, goal, children, n);

  for (;;)
    {
      const Choice choice = choose (children, n, TRUE);
      Child *best = choice.best;

      if (best == NULL)
        return wz_numbers_refuted ();
      if (choice.least == 0)
        return wz_numbers_proved (best->numbers.plies + 1, best->move);
      numbers = (WzNumbers){ choice.least, choice.total, 0, WZ_NO_POINT };
      if (is_done (self, numbers, bounds))
        return numbers;
      best->numbers =
          search_after (self, best->move, wz_goal_next (goal),
                        (Bounds){ bound_by_rival (bounds.prove, &choice), bounds.refute });
      if (n > 1)
        wz_solver_note_attack (self, best->move, best->numbers.prove == 0);
    }
}

static int
longest_defence (const Child *children, int n, int plies)
{
  for (int i = 0; i < n; i++)
    plies = MAX (plies, children[i].numbers.plies + 1);
  return plies;
}

/* @spare is the key of a proved position that the replies lead close to, or 0. */
static WzNumbers
beat_replies (WzSolver *self, WzGoal goal, Bounds bounds, const WzReplies *replies, guint64 spare)
{
  const guint64 key = wz_solver_key (self);
  const int n = replies->n_moves;
  const guint32 cost =
      scaled (self, n == 1 || replies->danger == WZ_DANGER_QUIET ? QUIET_REPLY_COST : REPLY_COST);
  Child children[WZ_MAX_CELLS];

  for (int i = 0; i < n; i++)
    children[i] = (Child){ .numbers = { .prove = cost,
                                        .refute = WZ_MAX_REPLY_GUESS -
                                                  wz_solver_guess_reply (self, replies->moves[i]) },
                           .move = replies->moves[i] };
  recall_children (self, goal, children, n);

  for (;;)
    {
      const Choice choice = choose (children, n, FALSE);
      const WzNumbers numbers = { choice.total, choice.least, 0, WZ_NO_POINT };
      Child *best = choice.best;
      WzNumbers copied;

      if (best == NULL)
        return wz_numbers_proved (longest_defence (children, n, replies->plies), WZ_NO_POINT);
      if (is_done (self, numbers, bounds))
        return numbers;
      if (!best->tried && n > 1 && wz_solver_imitate (self, best->move, goal, key, spare, &copied))
        best->numbers = copied;
      else
        best->numbers = search_after (self, best->move, wz_goal_next (goal),
                                      (Bounds){ bounds.prove - choice.total + best->numbers.prove,
                                                bound_by_rival (bounds.refute, &choice) });
      best->tried = TRUE;
      if (best->numbers.prove == 0)
        spare = key ^ wz_solver_key_change (self, best->move);
    }
}

/* A quiet move must at least beat a pass. That proof then tells which replies matter. */
static WzNumbers
defend_quietly (WzSolver *self, WzGoal goal, Bounds bounds, WzReplies *replies)
{
  const guint32 share =
      (MAX (bounds.prove, PASS_EXTRA + 1) - PASS_EXTRA + PASS_FACTOR - 1) / PASS_FACTOR;
  WzNumbers pass =
      search_after (self, WZ_PASS, wz_goal_after_pass (goal), (Bounds){ share, bounds.refute });

  if (pass.prove != 0)
    {
      if (pass.refute != 0)
        pass.prove = capped ((guint64) pass.prove * PASS_FACTOR + PASS_EXTRA);
      return pass;
    }
  wz_solver_list_zone (self, pass.plies, replies);
  return beat_replies (self, goal, bounds, replies,
                       wz_solver_key (self) ^ wz_solver_key_change (self, WZ_PASS));
}

static WzNumbers
defend (WzSolver *self, WzGoal goal, Bounds bounds)
{
  WzReplies replies;

  wz_solver_list_replies (self, goal, &replies);
  if (replies.danger == WZ_DANGER_NONE)
    return wz_numbers_refuted ();
  if (replies.danger == WZ_DANGER_QUIET)
    return defend_quietly (self, goal, bounds, &replies);
  return beat_replies (self, goal, bounds, &replies, 0);
}

static WzNumbers
search (WzSolver *self, WzGoal goal, Bounds bounds)
{
  const guint64 key = wz_solver_key (self);
  const guint64 start = self->nodes;
  WzNumbers numbers;

  wz_solver_count_node (self);
  if (wz_proof_table_get (&self->table, key, goal, &numbers) &&
      (numbers.prove == 0 || numbers.refute == 0))
    return numbers;
  numbers = self->grid->to_move == self->attacker ? attack (self, goal, bounds)
                                                  : defend (self, goal, bounds);
  wz_proof_table_put (&self->table, key, goal, numbers, self->nodes - start);
  return numbers;
}

WzNumbers
wz_solver_search (WzSolver *self, WzGoal goal)
{
  if (wz_solver_uses_net (self, goal))
    wz_solver_attach_net (self);
  self->scale = SCALE_UNIT;
  return search (self, goal, (Bounds){ WZ_UNREACHABLE, WZ_UNREACHABLE });
}
