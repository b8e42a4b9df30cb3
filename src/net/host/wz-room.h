/* Two chairs and their series of games on a WzMatch. It judges the players' requests, and knows
 * nothing of connections or storage. */
#pragma once

#include "net/protocol/wz-state.h"

/* The most that a slow connection is given back on each turn, in milliseconds. */
#define WZ_MAX_LAG 1000
#define WZ_COMPUTER_MS 1000

typedef enum
{
  WZ_KEY_INVITING = WZ_CHAIR_INVITING,
  WZ_KEY_INVITED = WZ_CHAIR_INVITED,
  WZ_KEY_INVITATION,
  WZ_KEY_WATCHING,
  WZ_N_KEYS,
} WzKeyKind;

typedef struct WzRoom WzRoom;

/* Called whenever the room has changed by itself: the computer has moved, or a flag has fallen. */
typedef void (*WzRoomChanged) (gpointer user_data);

WzRoom *wz_room_new (const WzTerms *terms, const char *name);
void wz_room_free (WzRoom *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzRoom, wz_room_free)

/* For storage: the game as SGF, and the rest as JSON. A restored clock stands until the player
 * whose turn it is has come back. NULL if the texts make no room. */
char *wz_room_dump_record (WzRoom *self);
char *wz_room_dump_details (WzRoom *self);
WzRoom *wz_room_restore (const char *details, const char *record);

void wz_room_set_callback (WzRoom *self, WzRoomChanged changed, gpointer user_data);

const WzTerms *wz_room_get_terms (const WzRoom *self);
gboolean wz_room_is_waiting (const WzRoom *self);
gboolean wz_room_is_clock_running (const WzRoom *self);

/* All but the number of watchers. */
void wz_room_get_state (WzRoom *self, WzState *state);

/* The latest lines of the chat, as the protocol has them. */
JsonArray *wz_room_get_chat (WzRoom *self);

/* Whether anyone is connected to @chair, and their round trip in milliseconds. */
void wz_room_set_present (WzRoom *self, int chair, gboolean present);
void wz_room_set_lag (WzRoom *self, int chair, gint64 lag);

/* Stops the clocks and the computer while the host cannot confirm moves. */
void wz_room_set_halted (WzRoom *self, gboolean halted);

WzRefusal wz_room_join (WzRoom *self, const char *name);

/* Carries out a request from WZ_REQUEST_ACT on. A refusal changes nothing. */
WzRefusal wz_room_obey (WzRoom *self, int chair, const WzRequest *request);
