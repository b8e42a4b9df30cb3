/* A host's rooms in SQLite. What is committed here survives a kill and a power cut. */
#pragma once

#include "base/wz-database.h"
#include "net/host/wz-room.h"

/* A room is forgotten so many days after its last change. */
#define WZ_DAYS_KEPT 30
#define WZ_DAYS_KEPT_UNJOINED 7

/* Creates the folder and the file if need be, for their owner alone: they hold the keys. */
WzDatabase *wz_room_store_open (const char *folder, GError **error);

/* Within a transaction. With an @id of 0 it adds the room and gives its id; otherwise @keys may be
 * NULL, to leave them. Returns 0 on failure. */
gint64 wz_room_store_put (WzDatabase *store,
                          gint64 id,
                          WzRoom *room,
                          const WzKey keys[WZ_N_KEYS],
                          GError **error);

/* NULL, without an error, if no room has @key. */
WzRoom *wz_room_store_find (WzDatabase *store,
                            const WzKey *key,
                            gint64 *id,
                            WzKey keys[WZ_N_KEYS],
                            GError **error);

gint64 wz_room_store_count (WzDatabase *store);

/* Forgets the rooms whose time is up at @now, in seconds since 1970. */
void wz_room_store_expire (WzDatabase *store, gint64 now);
