/* What one thread has learnt in its search so far: which points were good moves, and which way the
 * network's scores were off. Private to the engine. */
#pragma once

#include "engine/wz-grid.h"
#include "engine/wz-tuning.h"

/* Errors are running means in sixteenths of a point. */
#define WZ_ERROR_UNIT 16

/* The circumstances of a position that the history goes by. */
typedef struct
{
  int side; /* to move: 0 for Black */
  gboolean threatened;
  int last_move; /* 0 for none */
  int own_move;  /* the one before; likewise */
} WzContext;

/* All by the side to move; the first four also by whether an open four threatens it. */
typedef struct
{
  gint16 merits[2][2][WZ_N_POINTS];
  gint16 bonuses[2][2][WZ_N_POINTS];  /* what the merits add to the ratings */
  WzPoint replies[2][2][WZ_N_POINTS]; /* to the last move */
  WzPoint sequels[2][2][WZ_N_POINTS]; /* to one's own move before it */
  gint16 errors[2][WZ_N_POINTS];      /* after the last move */
  gint16 own_errors[2][WZ_N_POINTS];  /* after one's own */
  guint thread;
} WzHistory;

/* Before each search: fades what the last one left. Threads other than 0 get small bonuses of
 * their own, which lead them into other trees. */
void wz_history_begin (WzHistory *self, const WzTuning *tuning, guint thread);

/* The last of the @n moves @tried has caused a cut-off. */
void wz_history_reward (WzHistory *self,
                        const WzTuning *tuning,
                        WzContext context,
                        const WzPoint *tried,
                        int n,
                        int depth);

/* A search to @depth ended @error above the network's score. */
void wz_history_note_error (WzHistory *self, WzContext context, int error, int depth);

/* What to add to the network's score. */
static inline int
wz_history_correction (const WzHistory *self, const WzTuning *tuning, WzContext context)
{
  return (self->errors[context.side][context.last_move] * tuning->correct_move +
          self->own_errors[context.side][context.own_move] * tuning->correct_own) /
         (64 * WZ_ERROR_UNIT);
}
