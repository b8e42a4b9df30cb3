/* What one thread has learnt in its search so far: which points were good moves, and which way the
 * network's scores were off. Private to the engine. */
#pragma once

#include "engine/wz-grid.h"
#include "engine/wz-tuning.h"

#define WZ_N_THREAT_KEYS 1024

/* All by the side to move; the first three also by whether an open four threatens it. */
typedef struct
{
  gint16 merits[2][2][WZ_N_POINTS];
  gint16 bonuses[2][2][WZ_N_POINTS];  /* what the merits add to the ratings */
  WzPoint replies[2][2][WZ_N_POINTS]; /* to the last move */
  gint16 errors_by_threats[2][WZ_N_THREAT_KEYS];
  gint16 errors_by_move[2][WZ_N_POINTS];
  guint thread;
} WzHistory;

/* Before each search: fades what the last one left. Threads other than 0 get small bonuses of
 * their own, which lead them into other trees. */
void wz_history_begin (WzHistory *self, const WzTuning *tuning, guint thread);

/* The last of the @n moves @tried has caused a cut-off. */
void wz_history_reward (WzHistory *self,
                        const WzTuning *tuning,
                        const WzGrid *grid,
                        gboolean threatened,
                        const WzPoint *tried,
                        int n,
                        int depth);

/* A search to @depth ended @error above the network's score. */
void wz_history_note_error (WzHistory *self, const WzGrid *grid, int error, int depth);

/* What to add to the network's score. */
int wz_history_correction (const WzHistory *self, const WzTuning *tuning, const WzGrid *grid);
