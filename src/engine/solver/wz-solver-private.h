/* What the solver's files share. The attacker is the side whose win is sought. */
#pragma once

#include "engine/solver/wz-proof-table.h"
#include "engine/wz-engine.h"
#include "engine/wz-moves.h"
#include "engine/wz-net.h"

/* The points where one more stone of the defender could spoil a proof: a bit for each column. */
typedef struct
{
  guint32 rows[WZ_MAX_SIZE];
} WzZone;

typedef struct
{
  guint64 key;
  int plies;
  WzZone zone;
} WzKnownZone;

#define WZ_N_KNOWN_ZONES 8192

/* How attacks on one point have fared in the present question. */
typedef struct
{
  guint32 tries;
  guint32 wins;
} WzAttackHistory;

struct WzSolver
{
  WzProofTable table;
  WzKnownZone zones[WZ_N_KNOWN_ZONES];
  WzGrid *grid;
  WzStone attacker;
  WzAttackHistory history[WZ_N_POINTS];

  WzEngine *engine; /* made when it is first asked; it only proposes attacks */
  gboolean guided;  /* the engine and the network may be asked */
  int enough;       /* the score at which its move is followed */
  int hope;         /* its best score in the last wz_solver_follow_engine() */

  WzNet *net; /* follows the grid within a search that uses it */
  WzModel *model;

  guint32 scale; /* of the first estimates at the search's present depth */
  guint64 nodes;
  guint64 max_nodes;
  gint64 deadline;
  const atomic_bool *stop;
  gboolean interrupted; /* by the clock or the flag */
};

/* The same stones are another question when the other side attacks. */
static inline guint64
wz_solver_key (const WzSolver *self)
{
  return self->attacker == WZ_BLACK ? self->grid->hash : ~self->grid->hash;
}

/* What @move changes in a key. */
static inline guint64
wz_solver_key_change (const WzSolver *self, WzPoint move)
{
  return self->grid->hash ^ wz_grid_hash_after (self->grid, move);
}

static inline gboolean
wz_solver_must_stop (const WzSolver *self)
{
  return self->interrupted || self->nodes >= self->max_nodes;
}

static inline guint64
wz_solver_nodes_left (const WzSolver *self)
{
  return self->max_nodes - MIN (self->nodes, self->max_nodes);
}

/* wz-solver-rounds.c */

/* wz_solver_search() for at most @nodes. */
WzNumbers wz_solver_search_for (WzSolver *self, WzGoal goal, guint64 nodes);

/* The same in every way that @goal allows. Its means become those of the proof. */
WzNumbers wz_solver_prove (WzSolver *self, WzGoal *goal, guint64 nodes);

/* wz-solver-guide.c */

/* Before the first wz_solver_follow_engine() in a position. */
void wz_solver_trust_engine (WzSolver *self);

/* Verifies the wins that the engine sees with @effort nodes a position. @goal allows any means, and
 * gets those of the proof. */
gboolean wz_solver_follow_engine (WzSolver *self, WzGoal *goal, guint64 effort, WzNumbers *numbers);

/* wz-solver-search.c */

void wz_solver_check_clock (WzSolver *self);

/* Counts a node, and now and then looks at the clock and the flag. */
void wz_solver_count_node (WzSolver *self);

/* Searches the grid's position until @goal is proved or refuted, or the solver must stop. */
WzNumbers wz_solver_search (WzSolver *self, WzGoal goal);

/* wz-solver-moves.c */

/* What the defender, who is to move, is faced with. */
typedef enum
{
  WZ_DANGER_NONE, /* the attack has failed */
  WZ_DANGER_QUIET,
  WZ_DANGER_THREE,
  WZ_DANGER_FOUR,
} WzDanger;

typedef struct
{
  WzDanger danger;
  int plies; /* within which every move that is not listed loses */
  int n_moves;
  WzPoint moves[WZ_MAX_CELLS];
} WzReplies;

/* Decides an attacker's position that needs no search. */
gboolean wz_solver_settle (WzSolver *self, WzGoal goal, WzNumbers *numbers);

/* The legal moves that are worth trying for @goal. */
int wz_solver_list_attacks (WzSolver *self, WzGoal goal, WzPoint *moves);

/* The legal replies to a four or a three. Those to a quiet move come from
 * wz_solver_list_zone() once a pass is known to lose. */
void wz_solver_list_replies (WzSolver *self, WzGoal goal, WzReplies *replies);

/* How hard the attacker's @move looks to prove. */
guint32 wz_solver_guess_attack (const WzSolver *self, WzPoint move);

/* How likely the defender's @move looks to hold, below WZ_MAX_REPLY_GUESS. */
#define WZ_MAX_REPLY_GUESS (3 * WZ_N_THREATS)
int wz_solver_guess_reply (const WzSolver *self, WzPoint move);

/* The search's goal for the position after the defender's pass. Zones hold for one extra stone
 * only, so a proof that rests on a quiet move of its own leaves every reply to be beaten. */
static inline WzGoal
wz_goal_after_pass (WzGoal goal)
{
  return wz_goal (goal.plies - 1, goal.sharp ? WZ_MEANS_FOURS : MIN (goal.means, WZ_MEANS_THREES));
}

/* wz-solver-weigh.c */

static inline gboolean
wz_solver_uses_net (const WzSolver *self, WzGoal goal)
{
  return goal.sharp && self->guided && self->grid->ply <= WZ_NET_MAX_PLY;
}

/* At the start of a search that uses it. */
void wz_solver_attach_net (WzSolver *self);

/* Refines the @costs of wz_solver_guess_attack(). */
void wz_solver_weigh_attacks (WzSolver *self, const WzPoint *moves, int n, guint32 *costs);

/* wz-solver-history.c */

/* After each search of the attack @move. */
void wz_solver_note_attack (WzSolver *self, WzPoint move, gboolean won);

/* @cost, lowered if @move has often won and raised if it seldom has. */
guint64 wz_solver_weigh_by_history (const WzSolver *self, WzPoint move, guint32 cost);

/* wz-solver-zone.c */

/* The defender is to move, and a pass is proved to lose in @plies more: lists the legal moves that
 * this proof does not cover. */
void wz_solver_list_zone (WzSolver *self, int plies, WzReplies *replies);

/* wz-solver-imitate.c */

/* Tries to beat the defender's @move with proofs that are known already: that of the same move in
 * the position with the key @model, or that of the attacker's position with the key @spare. */
gboolean wz_solver_imitate (WzSolver *self,
                            WzPoint move,
                            WzGoal goal,
                            guint64 model,
                            guint64 spare,
                            WzNumbers *numbers);

/* wz-solver-line.c */

/* A proof as short as the nodes that are left can find, by @most; @means are those it has. */
WzNumbers wz_solver_shorten (WzSolver *self, WzNumbers proof, WzMeans *means, WzMeans most);
WzNumbers wz_solver_recover (WzSolver *self, WzGoal goal);
WzPoint wz_solver_token_defence (WzSolver *self);
int wz_solver_list_threatened_replies (WzSolver *self, WzGoal goal, WzReplies *replies);
void wz_solver_write_line (WzSolver *self, WzGoal goal, WzProof *proof);
