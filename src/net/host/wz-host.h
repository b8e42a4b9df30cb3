/* Serves the page and referees games, for a window that has invited a friend or for a whole club.
 * It runs on the default main context.
 *
 * Signals: "trouble" (sentence), for whoever runs it, when games cannot be stored. */
#pragma once

#include "net/protocol/wz-request.h"

#define WZ_CLUB_PORT 7355

typedef struct
{
  gboolean club; /* anyone may start a game; otherwise there is only wz_host_add_game() */
  guint max_games;
  guint max_computers; /* games against the computer at one time */
  guint max_connections;
  guint max_per_address; /* connections, and also new games in an hour */
} WzHostOptions;

#define WZ_CLUB_OPTIONS ((WzHostOptions){ TRUE, 10000, 8, 4000, 200 })
#define WZ_WINDOW_OPTIONS ((WzHostOptions){ FALSE, 10000, 0, 100, 30 })

#define WZ_TYPE_HOST (wz_host_get_type ())
G_DECLARE_FINAL_TYPE (WzHost, wz_host, WZ, HOST, GObject)

/* With the games that are kept in @folder. Dropping it stores the clocks and closes everything. */
WzHost *wz_host_new (const char *folder, WzHostOptions options, GError **error);

/* Listens there, and no longer where it did; connections stay. Returns the port, or 0. */
guint16 wz_host_listen (WzHost *self, const char *address, guint16 port, GError **error);

/* Gives the key to the inviting chair of a new game. */
gboolean
wz_host_add_game (WzHost *self, const WzTerms *terms, const char *name, WzKey *key, GError **error);
