/* The engine and the solver at work together, on one thread. The engine estimates; only what the
 * solver has confirmed is called proved. Every call blocks. */
#pragma once

#include "engine/solver/wz-solver.h"

#include <gio/gio.h>

/* For one position. With @nodes instead of a time, results do not depend on the machine's load. */
typedef struct
{
  gint64 time_ms; /* or WZ_NO_TIME_LIMIT */
  guint64 nodes;  /* or 0 */
} WzEffort;

/* A move and what follows from it. */
typedef struct
{
  double chance; /* for the side that makes the move; 0 and 1 only if proved */
  int plies;     /* to the five if a win or a loss is proved, else 0 */
  WzMeans means;
  int n_line; /* 0 if the game is over */
  WzPoint line[WZ_PROOF_MAX_PLIES + 1];
} WzOutlook;

static inline gboolean
wz_outlook_is_win (const WzOutlook *self)
{
  return self->plies > 0 && self->chance > 0;
}

static inline gboolean
wz_outlook_is_loss (const WzOutlook *self)
{
  return self->plies > 0 && self->chance <= 0;
}

static inline WzPoint
wz_outlook_move (const WzOutlook *self)
{
  return self->n_line > 0 ? self->line[0] : WZ_NO_POINT;
}

/* How much of the line is worth showing: all of a proof, and the start of an estimate. */
int wz_outlook_length (const WzOutlook *self);

WzOutlook wz_outlook_from_proof (const WzProof *proof, gboolean won);
WzProof wz_outlook_to_proof (const WzOutlook *self);

/* An engine's line, which stays an estimate even if the engine sees a five. */
WzOutlook wz_outlook_from_search (const WzSearchLine *line);

typedef struct
{
  WzEngine *engine;
  WzSolver *solver;
  atomic_bool stop;
} WzAnalyst;

/* Reference counted, from any thread. */
WzAnalyst *wz_analyst_new (void);
WzAnalyst *wz_analyst_ref (WzAnalyst *self);
void wz_analyst_unref (WzAnalyst *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzAnalyst, wz_analyst_unref)

/* Runs @work on @task's data in a thread, then completes @task with TRUE, or as cancelled, which
 * stops the searches at once. The analyst does one task at a time; further ones wait. */
typedef void (*WzAnalystWork) (WzAnalyst *analyst, gpointer task_data);
void wz_analyst_run (WzAnalyst *self, GTask *task, WzAnalystWork work);

/* The solver's limits for @share of @effort. */
WzSolveLimits wz_analyst_limits (WzAnalyst *self, WzEffort effort, double share);

/* The engine's best @n_lines moves, among @moves unless @n_moves is 0. */
void wz_analyst_search (WzAnalyst *self,
                        const WzPosition *position,
                        WzEffort effort,
                        double share,
                        int n_lines,
                        const WzPoint *moves,
                        int n_moves,
                        WzSearchResult *result);

/* Replaces the estimate of a move that looks decisive with a proof, if there is one. */
void wz_analyst_confirm (WzAnalyst *self,
                         const WzPosition *position,
                         WzEffort effort,
                         double share,
                         WzOutlook *outlook);

/* The best move and the chances of the side to move. */
WzOutlook wz_analyst_assess (WzAnalyst *self, const WzPosition *position, WzEffort effort);
