/* The threat solver. It proves forced wins: what it calls won is won against every defence, a pass
 * included. Finding no proof says only that it found none. */
#pragma once

#include "engine/wz-engine.h"

#define WZ_SOLVER_DEFAULT_MEMORY ((gsize) 24 << 20)
#define WZ_PROOF_MAX_PLIES 199

/* What the winner may use, in rising order. */
typedef enum
{
  WZ_MEANS_FOURS,  /* VCF */
  WZ_MEANS_THREES, /* VCT: threes and fours */
  WZ_MEANS_ANY,    /* also quiet moves that threaten a VCT */
} WzMeans;

typedef struct
{
  gint64 time_ms;    /* or WZ_NO_TIME_LIMIT */
  guint64 max_nodes; /* 0 for no limit */
  WzMeans means;
  int max_plies;           /* only wins of at most this length; 0 for any */
  guint64 polish_nodes;    /* spent after the proof on a shorter win and a tougher defence */
  const atomic_bool *stop; /* may be NULL; set it from any thread */
} WzSolveLimits;

/* Any means and length, with enough polish for a line that people will read. */
WzSolveLimits wz_solve_limits (gint64 time_ms);

/* A plain value. The line begins with the side to move and runs to the five; the loser plays the
 * longest defence known. Only a stop or a table that is far too small cuts it short. */
typedef struct
{
  int plies; /* the five comes within this many moves of both sides together; 0 for no proof */
  WzMeans means;
  int n_line;
  WzPoint line[WZ_PROOF_MAX_PLIES + 1];
  gboolean exhausted; /* there is no proof, and more time is unlikely to find one */
  guint64 nodes;
} WzProof;

/* The winner's own moves, the five included: the N of "a win in N". */
static inline int
wz_proof_moves (const WzProof *self)
{
  return (self->plies + 1) / 2;
}

typedef struct
{
  WzProof threat; /* what the opponent would do after a pass; without it there are no points */
  int n_points;
  WzPoint points[WZ_MAX_SIZE * WZ_MAX_SIZE]; /* the others lose, or miss a five */
} WzDefences;

/* A solver remembers its proofs, for any rule and size. It answers one question at a time, on any
 * thread. A new or cleared one with no time limit is deterministic. */
typedef struct WzSolver WzSolver;

/* @memory is the most bytes for the table, or 0 for the default. */
WzSolver *wz_solver_new (gsize memory);
void wz_solver_free (WzSolver *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzSolver, wz_solver_free)

/* The memory that pays for a question of @time_ms, or WZ_NO_TIME_LIMIT: up to 512 MB. */
gsize wz_solver_memory_for (gint64 time_ms);

void wz_solver_clear (WzSolver *self);

/* In all of these only the position's board, rule, side to move and outcome matter, and a finished
 * game has no proof. */

/* Whether the side to move wins by force. */
gboolean wz_solver_find_win (WzSolver *self,
                             const WzPosition *position,
                             const WzSolveLimits *limits,
                             WzProof *proof);

/* Whether @move, which may be any point, wins by force. The line begins with it. */
gboolean wz_solver_check_move (WzSolver *self,
                               const WzPosition *position,
                               WzPoint move,
                               const WzSolveLimits *limits,
                               WzProof *proof);

/* Whether the side to move loses by force. The line begins with its most stubborn defence. */
gboolean wz_solver_prove_loss (WzSolver *self,
                               const WzPosition *position,
                               const WzSolveLimits *limits,
                               WzProof *proof);

/* Whether the opponent threatens to win by threes and fours. If so, lists the moves after which no
 * win was found within the limits, which all of them share and which must not be endless. */
gboolean wz_solver_find_defences (WzSolver *self,
                                  const WzPosition *position,
                                  const WzSolveLimits *limits,
                                  WzDefences *defences);
