/* What wz-room.c and wz-room-dump.c share. */
#pragma once

#include "net/host/wz-room.h"

typedef struct
{
  char *name;
  gboolean present;
  gboolean coach;
  gint64 lag;
  guint asked; /* a bit for each WzOffer made in this position */
} WzRoomChair;

struct WzRoom
{
  WzMatch *match;
  WzTerms terms;
  WzRoomChair chairs[2];
  gboolean joined;
  int first;
  gint64 game;
  gint64 revision;
  gint64 game_revision; /* at which this game began */
  WzChairOffer declined;
  JsonArray *chat;

  gboolean halted;
  gboolean resuming; /* restored, and the player to act has not come back yet */
  guint lag_timer;
  gboolean holding;

  WzRoomChanged changed;
  gpointer user_data;
};

/* A room is made in three steps: this, giving its match a game, and wz_room_open(). */
WzRoom *wz_room_alloc (const WzTerms *terms);
void wz_room_open (WzRoom *self);

WzPlayer *wz_room_get_player (const WzRoom *self, int chair);
WzChairOffer wz_room_get_offer (const WzRoom *self);
