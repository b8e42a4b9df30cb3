/* The whole state of a game, as a host sends it to one guest after every change. */
#pragma once

#include "net/protocol/wz-request.h"

typedef enum
{
  WZ_ROLE_WATCHER,
  WZ_ROLE_INVITED, /* has opened the invitation, and can join */
  WZ_ROLE_PLAYER,
} WzRole;

typedef struct
{
  char name[4 * WZ_MAX_PLAYER_NAME + 1]; /* may be empty */
  gboolean seated;                       /* someone has joined */
  gboolean present;                      /* and is connected now */
  gboolean coach;                        /* agrees to the coach */
  double score;                          /* of the series, this game included */
  gint64 time;                           /* milliseconds left */
  guint can_offer;                       /* a bit for each WzOffer */
} WzChair;

typedef struct
{
  WzOffer kind;
  int by;
} WzChairOffer;

typedef struct
{
  gint64 revision; /* rises whenever the position changes */
  gint64 game;     /* counts the games of the series */
  WzTerms terms;
  int first; /* the chair that began this game */
  WzChair chairs[2];
  GArray *actions;     /* WzActions, from the start */
  WzPosition position; /* where they lead, with any result that came about off the board */
  gboolean running;    /* the clock of whoever is to act */
  WzChairOffer offer;
  WzChairOffer declined; /* until the next change of position or offer */
  int n_watchers;
} WzState;

/* The part that differs from guest to guest. Keys that are not this guest's to know are empty. */
typedef struct
{
  WzRole role;
  int chair;
  gint64 done; /* the id of the last request that the state answers */
  WzKey seat;
  WzKey invitation;
  WzKey watching;
} WzAddressee;

void wz_state_clear (WzState *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WzState, wz_state_clear)

/* The actions that lead to @node. */
GArray *wz_state_list_actions (const WzRecord *record, WzNode node);

int wz_state_chair_of (const WzState *self, WzStone stone);
WzStone wz_state_stone_of (const WzState *self, int chair);
gboolean wz_state_is_waiting (const WzState *self);

/* The chair that is to act; WZ_NO_CHAIR while a seat is free and after the end. */
int wz_state_turn (const WzState *self);

/* The message, with all that a page needs to know of the rules; and then for whom it is. */
JsonObject *wz_state_write (const WzState *self);
void wz_state_address (JsonObject *message, const WzAddressee *addressee);

/* Judges each action anew, so a host cannot bring about a position that the rules do not allow.
 * @self must be cleared afterwards in either case. */
gboolean wz_state_read (WzState *self, WzAddressee *addressee, JsonObject *message);
