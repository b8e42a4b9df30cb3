/* What wz-host.c, which keeps the rooms, shares with wz-visitor.c, which talks to the guests. */
#pragma once

#include "net/host/wz-host.h"
#include "net/host/wz-room-store.h"
#include "net/transport/wz-listener.h"

/* A room that is in memory, with who is in it. */
typedef struct
{
  GList link;
  WzHost *host;
  WzRoom *room;
  gint64 id; /* 0 until it is first stored */
  WzKey keys[WZ_N_KEYS];
  GQueue visitors;
  gint64 stored_at; /* on the host's count of seconds */
  gboolean queued;  /* for the next flush, which deals with these three: */
  gboolean unstored;
  gboolean new_keys;
  gboolean unannounced;
} WzOpenRoom;

struct _WzHost
{
  GObject parent_instance;

  WzHostOptions options;
  WzDatabase *store;
  WzListener *listener;
  GQueue rooms;
  GHashTable *by_key;
  GQueue visitors;
  GHashTable *created; /* how many games each address has started in this hour */

  GPtrArray *queue;
  guint flush_source;
  gboolean failing;
  guint timer;
  gint64 seconds;
};

WzRefusal wz_host_find_room (WzHost *self, const WzKey *key, WzOpenRoom **open);
WzRefusal wz_host_create_room (WzHost *self,
                               const WzTerms *terms,
                               const char *name,
                               const char *address,
                               WzOpenRoom **open);
void wz_open_room_renew_key (WzOpenRoom *open, WzKeyKind kind);

/* Everyone in the room is told soon; with @store, only after the room has been stored. */
void wz_open_room_announce (WzOpenRoom *open, gboolean store);

typedef struct WzVisitor WzVisitor;

/* A WzListenerAccept. */
void wz_visitor_accept (WzSocket *socket, gboolean surplus, gpointer host);
void wz_visitor_drop (WzVisitor *self);

/* Called each second. */
void wz_visitor_tick (WzVisitor *self);
void wz_visitors_send_state (WzOpenRoom *open);
void wz_visitors_warn (WzOpenRoom *open, WzRefusal refusal);

/* The front page: what can be chosen, and the games that are open to watchers. */
JsonObject *wz_lobby_describe (WzHost *host);
