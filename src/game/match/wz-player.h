/* Whoever holds a colour: a person here or elsewhere, the built-in engine or an external one. The
 * match asks a computer what it does; a person tells the match, in their own time.
 *
 * Signals: "started", when wz_player_is_starting() ceases to hold and the thinking begins. */
#pragma once

#include "game/match/wz-clock.h"
#include "rules/wz-position.h"

#include <gio/gio.h>

typedef struct
{
  WzPosition position; /* its `numbers` give the order of the moves */
  WzTimeControl time;
  gint64 time_left; /* in milliseconds; 0 without a clock */
} WzTurn;

typedef enum
{
  WZ_PLAYER_COMPUTER,
  WZ_PLAYER_HERE,      /* a person at this window or terminal */
  WZ_PLAYER_ELSEWHERE, /* a person across a network */
} WzPlayerKind;

#define WZ_TYPE_PLAYER (wz_player_get_type ())
G_DECLARE_INTERFACE (WzPlayer, wz_player, WZ, PLAYER, GObject)

struct _WzPlayerInterface
{
  GTypeInterface parent_iface;

  /* For a computer. Completes a GTask with an allocated WzAction, or with an error; always, also
   * when cancelled. A new question can come before a cancelled one has completed. */
  void (*ask) (WzPlayer *self,
               const WzTurn *turn,
               GCancellable *cancellable,
               GAsyncReadyCallback callback,
               gpointer user_data);

  /* The rest are optional. */
  void (*hurry) (WzPlayer *self);
  gboolean (*accepts_draw) (WzPlayer *self, const WzPosition *position, WzStone own);
  const char *(*get_name) (WzPlayer *self);
  gboolean (*is_starting) (WzPlayer *self);
  WzPlayerKind (*get_kind) (WzPlayer *self); /* a computer without it */
};

WzPlayerKind wz_player_get_kind (WzPlayer *self);

/* What do you do in this position? @turn is valid only during the call. */
void wz_player_ask (WzPlayer *self,
                    const WzTurn *turn,
                    GCancellable *cancellable,
                    GAsyncReadyCallback callback,
                    gpointer user_data);
gboolean
wz_player_ask_finish (WzPlayer *self, GAsyncResult *result, WzAction *action, GError **error);

/* Whether the question just asked has to wait for a program to start, which costs no clock time. */
gboolean wz_player_is_starting (WzPlayer *self);

/* Answer now, with the best found so far. */
void wz_player_hurry (WzPlayer *self);

/* Must not take noticeable time. */
gboolean wz_player_accepts_draw (WzPlayer *self, const WzPosition *position, WzStone own);

/* For people to read; NULL if the player has no name of its own. */
const char *wz_player_get_name (WzPlayer *self);

/* Makes the player that a record names, such as "level:3". The id comes from a file, so it may
 * select an engine that the person has added, but must never be run as a command. */
typedef WzPlayer *(*WzPlayerFactory) (const char *id, gpointer user_data, GError **error);
