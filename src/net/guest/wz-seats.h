/* The seats that windows have taken, kept so that they outlive the program. They hold secrets, so
 * they are in a file of their own which only its owner can read, and in no record. */
#pragma once

#include "net/protocol/wz-link.h"

typedef struct
{
  char *series; /* wz_mirror_name_series() */
  GUri *url;    /* NULL if this computer is the host */
  WzKey key;
  WzKey invitation; /* with which it was taken, or empty */
  gboolean in_use;  /* a window had it when the program last ran */
} WzKeptSeat;

void wz_kept_seat_clear (WzKeptSeat *self);

/* An array of WzKeptSeat. What cannot be read is passed over: a link still leads to its seat. */
GArray *wz_seats_list (void);

/* Replaces the seat of the same series, and forgets those that no host keeps any longer. */
gboolean wz_seats_keep (const WzKeptSeat *seat, GError **error);
void wz_seats_forget (const char *series);
