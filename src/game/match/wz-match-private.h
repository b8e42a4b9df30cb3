/* What wz-match.c and the other wz-match-*.c files share. */
#pragma once

#include "game/match/wz-match.h"
#include "game/match/wz-person.h"

typedef struct WzQuestion WzQuestion;

typedef struct
{
  char *id; /* of the computer, or NULL */
  WzPlayer *player;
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

  const WzReferee *referee; /* NULL if the match judges by itself */
  gpointer host;

  WzSeat seats[2];
  char *shown_names[2]; /* by colour, as wz_match_get_name() last gave them */
  WzQuestion *question;
  gboolean paused;
  gboolean started_here; /* the record was begun in this match, not opened */
  guint holding;         /* above 0, no computer is asked and no clock runs */

  /* Where play is going on. It differs from the node shown while someone looks through the game. */
  WzNode live;
  WzPosition live_position;
  int live_seat; /* who acts there; WZ_NO_SEAT once the game is over */

  WzOffer offer;
  int offering_seat;

  WzClock clock;
  gboolean judges_time;
  GSource *ticker;
  gboolean warned;

  double score[2]; /* by seat, from the earlier games of the series */
};

static inline const WzPosition *
wz_match_shown (WzMatch *self)
{
  return wz_game_get_position (self->game);
}

/* Whether @action may be done in @position, whoever's turn it is. */
gboolean
wz_match_judge (WzMatch *self, const WzPosition *position, WzAction action, GError **error);

void wz_match_withdraw_question (WzMatch *self);

/* Gives both seats to people here, and then those that the record says to computers. */
void wz_match_reset_seats (WzMatch *self);
void wz_match_fill_seats (WzMatch *self, GError **error);

/* FALSE for WZ_NO_SEAT. */
gboolean wz_match_seat_is (WzMatch *self, int seat, WzPlayerKind kind);

/* The seat of @player, or WZ_NO_SEAT with an error. */
int wz_match_find_seat (WzMatch *self, WzPlayer *player, GError **error);

/* Whether the holder of @seat has done anything on the way to @node. */
gboolean wz_match_has_acted (WzMatch *self, int seat, WzNode node);

gint64 wz_match_seat_time_left (WzMatch *self, int seat);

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
