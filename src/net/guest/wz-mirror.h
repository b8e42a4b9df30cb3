/* Keeps a WzMatch equal to a guest's state, so that a game on a host is shown, browsed and saved
 * like any other. Nothing else may play in that match meanwhile. */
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
