/* A player's or watcher's end of a game on a host. It holds the latest state, connects again by
 * itself, and repeats what was not answered. It runs on the default main context.
 *
 * Signals:
 *   "changed"         the state, the status or what is unanswered
 *   "said" (line)     a WzChatLine that has not been heard before
 *   "refused" (error) the host would not do something; the game goes on */
#pragma once

#include "net/protocol/wz-state.h"

typedef enum
{
  WZ_GUEST_CONNECTING, /* there is no state yet */
  WZ_GUEST_CONNECTED,
  WZ_GUEST_RECONNECTING,
  WZ_GUEST_FAILED, /* for good: see wz_guest_get_error() */
} WzGuestStatus;

typedef struct
{
  int by; /* a chair */
  const char *text;
  gboolean own;
  gboolean earlier; /* said before this guest came */
} WzChatLine;

#define WZ_TYPE_GUEST (wz_guest_get_type ())
G_DECLARE_FINAL_TYPE (WzGuest, wz_guest, WZ, GUEST, GObject)

/* Opens a link of any kind. With an invitation it takes the seat, under @name, which may be NULL.
 */
WzGuest *wz_guest_new_joining (GUri *url, const WzKey *key, const char *name);

/* Starts a game on a club's server. */
WzGuest *wz_guest_new_inviting (GUri *url, const WzTerms *terms, const char *name);

/* By default a host that cannot be reached at first is a failure; a patient guest keeps trying. */
void wz_guest_set_patient (WzGuest *self, gboolean patient);

/* For when the same host has moved to another address. */
void wz_guest_set_url (WzGuest *self, GUri *url);
GUri *wz_guest_get_url (WzGuest *self);

WzGuestStatus wz_guest_get_status (WzGuest *self);
const GError *wz_guest_get_error (WzGuest *self);

/* Both are NULL until the first state has come. */
const WzState *wz_guest_get_state (WzGuest *self);
const WzAddressee *wz_guest_get_addressee (WzGuest *self);

/* The milliseconds that @chair has now. */
gint64 wz_guest_get_time_left (WzGuest *self, int chair);

gboolean wz_guest_is_my_turn (WzGuest *self);

/* Whether a request has not been answered yet. */
gboolean wz_guest_is_busy (WzGuest *self);

/* These refuse at once what the state shows to be impossible, and send the rest. The state
 * changes only when the host has confirmed. */
gboolean wz_guest_check (WzGuest *self, WzAction action, GError **error);
gboolean wz_guest_act (WzGuest *self, WzAction action, GError **error);
gboolean wz_guest_resign (WzGuest *self, GError **error);
gboolean wz_guest_offer (WzGuest *self, WzOffer offer, GError **error);
gboolean wz_guest_answer (WzGuest *self, gboolean yes, GError **error);
gboolean wz_guest_agree_to_coach (WzGuest *self, gboolean yes, GError **error);
gboolean wz_guest_free_seat (WzGuest *self, GError **error);

/* A set phrase, or with 0 the @text. */
gboolean wz_guest_say (WzGuest *self, int phrase, const char *text, GError **error);
