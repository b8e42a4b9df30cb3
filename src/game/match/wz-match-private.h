/* What wz-match.c and the other wz-match-*.c files share. */
#pragma once

#include "game/match/wz-match.h"
#include "game/match/wz-person.h"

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
  gboolean started_here; /* the record is a game of this sitting, not an opened one */
  guint holding;         /* while Undo or Redo passes over several edits, no computer is asked */

  /* Where play is going on. It differs from the node shown while someone looks through the game. */
  WzNode live;
  int live_seat; /* who acts there; WZ_NO_SEAT once the game is over */

  WzClock clock;
  GSource *ticker;
  gboolean warned;

  double score[2]; /* by seat, from the earlier games of the sitting */
};

static inline const WzPosition *
wz_match_shown (WzMatch *self)
{
  return wz_game_get_position (self->game);
}

/* Whether @action may be done in the position shown, whoever's turn it is. */
gboolean wz_match_judge (WzMatch *self, WzAction action, GError **error);

/* Whether the main line is decided. */
gboolean wz_match_has_result (WzMatch *self);

/* Brings the players, the open question and the clocks in line with the game. */
void wz_match_update (WzMatch *self);

/* Cancels a source made by wz_match_add_timeout(), if there is one. */
void wz_match_clear_timeout (GSource **source);
GSource *wz_match_add_timeout (WzMatch *self, gint64 delay, GSourceFunc function);

/* Sets the clocks to what the record says of the node shown. */
void wz_match_read_clocks (WzMatch *self);

/* Within the edit that has just made the node shown: writes the clocks there. */
void wz_match_write_clocks (WzMatch *self, int mover);
void wz_match_run_clock (WzMatch *self, int seat);
void wz_match_finish (WzMatch *self, WzOutcome outcome);
