/* What wz-match.c, wz-match-clocks.c and wz-match-sitting.c share. */
#pragma once

#include "game/wz-match.h"
#include "game/wz-person.h"

typedef struct WzQuestion WzQuestion;

typedef struct
{
  char *id;
  WzPlayer *computer;
} WzSeat;

struct _WzMatch
{
  GObject parent_instance;

  WzGame *game;
  GMainContext *context;
  WzPlayerFactory factory;
  gpointer factory_data;
  GDestroyNotify factory_destroy;
  gint64 (*now) (void);
  guint reply_delay;
  gboolean fouls_lose;

  WzPerson *person;
  WzSeat seats[2];
  WzQuestion *question;
  gboolean paused;
  guint holding; /* while Undo or Redo passes over several edits, no computer is asked */

  /* Where play is going on. It differs from the node shown while someone looks through the game. */
  WzNode live;
  int live_seat; /* who acts there; WZ_NO_SEAT once the game is over */

  WzClock clock;
  GSource *ticker;
  gboolean warned;

  double score[2]; /* by seat, from the earlier games of the sitting */
};

/* Cancels a source made by wz_match_add_timeout(), if there is one. */
void wz_match_clear_timeout (GSource **source);
GSource *wz_match_add_timeout (WzMatch *self, gint64 delay, GSourceFunc function);

/* The seat that holds @stone in @position. */
static inline int
wz_seat_of (const WzPosition *position, WzStone stone)
{
  return (stone == WZ_WHITE) != position->swapped;
}

/* Sets the clocks to what the record says of the node shown. */
void wz_match_read_clocks (WzMatch *self);

/* Within the edit that has just made the node shown: writes the clocks there. */
void wz_match_write_clocks (WzMatch *self, int mover);
void wz_match_run_clock (WzMatch *self, int seat);
void wz_match_finish (WzMatch *self, WzOutcome outcome);
