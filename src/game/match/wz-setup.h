/* What is decided before a game starts, and the record that it gives. */
#pragma once

#include "game/match/wz-clock.h"
#include "game/match/wz-handicap.h"

/* The strings are borrowed. Index 0 is the player who starts, with Black. */
typedef struct
{
  int size;
  WzRule rule;
  WzOpening opening;
  WzTimeControl time;
  const char *names[2];   /* NULL or empty for none */
  const char *players[2]; /* an id for the WzPlayerFactory; NULL or empty for a person */
  WzHandicap handicap;
} WzSetup;

/* Whether the board has room for the opening. */
gboolean wz_setup_check (const WzSetup *self, GError **error);

/* Lets the other player start. */
void wz_setup_change_sides (WzSetup *self);

WzRecord *wz_setup_create_record (const WzSetup *self);
