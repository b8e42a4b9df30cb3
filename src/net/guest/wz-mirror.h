/* Keeps a WzMatch equal to a guest's state, so that a game on a host is shown, browsed, played and
 * saved like any other. The host is the match's referee. */
#pragma once

#include "net/guest/wz-guest.h"

typedef struct WzMirror WzMirror;

/* The match keeps its game until the guest has a state. */
WzMirror *wz_mirror_new (WzGuest *guest, WzMatch *match);

/* Leaves the game in the match, paused if it has a clock, with both seats given to people here. */
void wz_mirror_free (WzMirror *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzMirror, wz_mirror_free)

/* Whether the match is being changed by the mirror at this moment. */
gboolean wz_mirror_is_updating (const WzMirror *self);

/* A name for a guest's series of games, from which no link can be made. The mirror's records begin
 * their keys with it, so that a game is kept once however often the guest comes back. */
char *wz_mirror_name_series (const WzAddressee *addressee);

/* That part of any record's key; NULL if it has no key. */
char *wz_mirror_find_series (const WzRecord *record);
