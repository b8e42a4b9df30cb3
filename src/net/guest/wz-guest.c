#include "net/guest/wz-guest.h"
#include "net/protocol/wz-phrases.h"
#include "net/transport/wz-socket.h"

#include <glib/gi18n.h>

#define MAX_MESSAGE_BYTES ((gsize) 128 * 1024)
#define FIRST_RETRY_MS 25
#define LAST_RETRY_MS 2000

struct _WzGuest
{
  GObject parent_instance;

  GUri *url;
  WzKey key;       /* empty until a game that we start exists */
  WzRequest entry; /* CREATE or JOIN */
  gboolean patient;

  WzSocket *socket;
  gboolean entry_sent;
  guint retry;
  guint retry_ms;
  WzGuestStatus status;
  GError *error;

  WzState state;
  WzAddressee addressee;
  gint64 state_at;
  JsonArray *chat;    /* it is told with the state that follows it, which says who is who */
  gint64 last_line;   /* the number of the latest line of chat */
  GArray *unanswered; /* WzRequests */
  gint64 last_id;
};

enum
{
  CHANGED,
  SAID,
  REFUSED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (WzGuest, wz_guest, G_TYPE_OBJECT)

static gboolean on_retry (gpointer data);

static gboolean
has_state (WzGuest *self)
{
  return self->state.actions != NULL;
}

static void
transmit (WzGuest *self, const WzRequest *request)
{
  g_autofree char *text = wz_request_format (request);

  wz_socket_send (self->socket, text);
}

static void
disconnect (WzGuest *self)
{
  g_clear_pointer (&self->socket, wz_socket_close);
  g_clear_handle_id (&self->retry, g_source_remove);
}

static void
fail (WzGuest *self, const GError *error)
{
  disconnect (self);
  self->status = WZ_GUEST_FAILED;
  self->error = g_error_copy (error);
  g_array_set_size (self->unanswered, 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
fail_with (WzGuest *self, WzRefusal refusal)
{
  g_autoptr (GError) error = NULL;

  wz_refusal_set (&error, refusal);
  fail (self, error);
}

static void
retry_later (WzGuest *self)
{
  const gboolean was_connected = self->status == WZ_GUEST_CONNECTED;

  disconnect (self);
  self->retry_ms = CLAMP (2 * self->retry_ms, FIRST_RETRY_MS, LAST_RETRY_MS);
  self->retry = g_timeout_add (self->retry_ms, on_retry, self);
  if (!was_connected)
    return;
  self->status = WZ_GUEST_RECONNECTING;
  g_signal_emit (self, signals[CHANGED], 0);
}

/* A request that names an earlier revision was carried out, or can no longer be. */
static void
repeat_unanswered (WzGuest *self)
{
  for (guint i = 0; i < self->unanswered->len;)
    {
      const WzRequest *request = &g_array_index (self->unanswered, WzRequest, i);
      const gboolean offered = request->kind == WZ_REQUEST_OFFER &&
                               self->state.offer.kind == request->offer &&
                               self->state.offer.by == self->addressee.chair;
      const gboolean lasting =
          request->kind >= WZ_REQUEST_SAY ||
          (request->kind == WZ_REQUEST_RESIGN && !wz_position_is_over (&self->state.position));

      if (!offered && (lasting || request->revision == self->state.revision))
        {
          transmit (self, request);
          i++;
        }
      else
        g_array_remove_index (self->unanswered, i);
    }
}

static void
send_entry (WzGuest *self)
{
  if (!self->entry_sent)
    transmit (self, &self->entry);
  self->entry_sent = TRUE;
}

static void
tell_chat (WzGuest *self, gboolean earlier)
{
  g_autoptr (JsonArray) lines = g_steal_pointer (&self->chat);
  JsonObject *object;

  /* A freed seat starts the chat anew. */
  if (lines != NULL && json_array_get_length (lines) == 0)
    self->last_line = 0;
  for (guint i = 0; i < WZ_MAX_CHAT_LINES && (object = wz_message_object_at (lines, i)) != NULL;
       i++)
    {
      const int by = wz_message_int (object, "by", 0) == 1;
      const int phrase = wz_phrase_from_id (wz_message_string (object, "phrase"));
      g_autofree char *text = wz_message_clean (wz_message_string (object, "text"));
      const WzChatLine line = { by, phrase > 0 ? wz_phrase_label (phrase) : text,
                                by == self->addressee.chair, earlier };

      if (wz_message_int (object, "number", 0) <= self->last_line)
        continue;
      self->last_line = wz_message_int (object, "number", 0);
      g_signal_emit (self, signals[SAID], 0, &line);
    }
}

static void
take_chat (WzGuest *self, JsonArray *lines)
{
  g_clear_pointer (&self->chat, json_array_unref);
  self->chat = lines != NULL ? json_array_ref (lines) : NULL;
}

static void
take_state (WzGuest *self, JsonObject *message)
{
  const gboolean is_first = !has_state (self);
  g_auto (WzState) state = { 0 };
  WzAddressee addressee;

  if (!wz_state_read (&state, &addressee, message))
    {
      fail_with (self, WZ_REFUSAL_VERSION);
      return;
    }
  if (addressee.role == WZ_ROLE_INVITED)
    {
      send_entry (self);
      return;
    }
  wz_state_clear (&self->state);
  self->state = state;
  state.actions = NULL;
  self->addressee = addressee;
  self->state_at = g_get_monotonic_time ();
  if (addressee.role == WZ_ROLE_PLAYER)
    self->key = addressee.seat;
  if (self->status != WZ_GUEST_CONNECTED)
    repeat_unanswered (self);
  while (self->unanswered->len > 0 &&
         g_array_index (self->unanswered, WzRequest, 0).id <= addressee.done)
    g_array_remove_index (self->unanswered, 0);
  self->status = WZ_GUEST_CONNECTED;
  self->retry_ms = 0;
  g_signal_emit (self, signals[CHANGED], 0);
  tell_chat (self, is_first);
}

static void
take_refusal (WzGuest *self, JsonObject *message)
{
  const WzRefusal refusal = wz_refusal_from_id (wz_message_string (message, "code"));
  const gint64 id = wz_message_int (message, "id", 0);
  const gboolean passing = refusal == WZ_REFUSAL_FULL || refusal == WZ_REFUSAL_TOO_FAST;
  g_autoptr (GError) error = NULL;

  if (passing && (has_state (self) || self->patient))
    {
      self->retry_ms = LAST_RETRY_MS;
      retry_later (self);
      return;
    }
  if (wz_message_boolean (message, "final") || id == self->entry.id)
    {
      fail_with (self, refusal);
      return;
    }
  for (guint i = 0; i < self->unanswered->len; i++)
    if (g_array_index (self->unanswered, WzRequest, i).id == id)
      g_array_remove_index (self->unanswered, i);
  wz_refusal_set (&error, refusal);
  g_signal_emit (self, signals[REFUSED], 0, error);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_received (WzSocket *socket, const char *text, gsize length, gpointer data)
{
  g_autoptr (WzGuest) self = g_object_ref (data);
  g_autoptr (JsonObject) message =
      length <= MAX_MESSAGE_BYTES ? wz_message_parse (text, length) : NULL;
  const char *type = wz_message_string (message, "type");

  if (type == NULL)
    fail_with (self, WZ_REFUSAL_MALFORMED);
  else if (g_str_equal (type, "state"))
    take_state (self, message);
  else if (g_str_equal (type, "chat"))
    take_chat (self, wz_message_array (message, "lines"));
  else if (g_str_equal (type, "refusal"))
    take_refusal (self, message);
  else if (g_str_equal (type, "lobby"))
    send_entry (self);
  else if (g_str_equal (type, "ping"))
    transmit (self, &(WzRequest){ .kind = WZ_REQUEST_PONG });
}

static void
on_opened (WzSocket *socket, gpointer data)
{
  WzGuest *self = data;

  self->entry_sent = FALSE;
  transmit (self, &(WzRequest){ .kind = WZ_REQUEST_HELLO, .key = self->key });
}

static void
on_closed (WzSocket *socket, const GError *error, gpointer data)
{
  g_autoptr (WzGuest) self = g_object_ref (data);

  self->socket = NULL;
  if (error != NULL && !has_state (self) && !self->patient)
    fail (self, error);
  else
    retry_later (self);
}

static gboolean
on_retry (gpointer data)
{
  static const WzSocketHandlers handlers = { on_opened, on_received, on_closed, MAX_MESSAGE_BYTES };
  WzGuest *self = data;

  self->retry = 0;
  self->socket = wz_socket_connect (self->url, &handlers, self);
  return G_SOURCE_REMOVE;
}

static WzGuest *
guest_new (GUri *url, WzRequestKind kind, const char *name)
{
  WzGuest *self = g_object_new (WZ_TYPE_GUEST, NULL);
  WzRefusal refusal;

  self->url = g_uri_ref (url);
  self->entry = (WzRequest){ .kind = kind, .id = ++self->last_id };
  refusal = wz_request_set_text (&self->entry, name);
  if (refusal != WZ_REFUSAL_NONE)
    fail_with (self, refusal);
  else
    on_retry (self);
  return self;
}

WzGuest *
wz_guest_new_joining (GUri *url, const WzKey *key, const char *name)
{
  WzGuest *self = guest_new (url, WZ_REQUEST_JOIN, name);

  self->key = *key;
  return self;
}

WzGuest *
wz_guest_new_inviting (GUri *url, const WzTerms *terms, const char *name)
{
  WzGuest *self = guest_new (url, WZ_REQUEST_CREATE, name);

  self->entry.terms = *terms;
  return self;
}

void
wz_guest_set_patient (WzGuest *self, gboolean patient)
{
  self->patient = patient;
}

void
wz_guest_set_url (WzGuest *self, GUri *url)
{
  g_uri_ref (url);
  g_uri_unref (self->url);
  self->url = url;
  g_signal_emit (self, signals[CHANGED], 0);
}

GUri *
wz_guest_get_url (WzGuest *self)
{
  return self->url;
}

WzGuestStatus
wz_guest_get_status (WzGuest *self)
{
  return self->status;
}

const GError *
wz_guest_get_error (WzGuest *self)
{
  return self->error;
}

const WzState *
wz_guest_get_state (WzGuest *self)
{
  return has_state (self) ? &self->state : NULL;
}

const WzAddressee *
wz_guest_get_addressee (WzGuest *self)
{
  return has_state (self) ? &self->addressee : NULL;
}

gint64
wz_guest_get_time_left (WzGuest *self, int chair)
{
  const gboolean running = self->state.running && wz_state_turn (&self->state) == chair;
  const gint64 passed = running ? (g_get_monotonic_time () - self->state_at) / 1000 : 0;

  return MAX (self->state.chairs[chair].time - passed, 0);
}

static gboolean
is_player (WzGuest *self)
{
  return has_state (self) && self->addressee.role == WZ_ROLE_PLAYER;
}

gboolean
wz_guest_is_my_turn (WzGuest *self)
{
  return is_player (self) && wz_state_turn (&self->state) == self->addressee.chair;
}

gboolean
wz_guest_is_busy (WzGuest *self)
{
  return self->unanswered->len > 0;
}

static gboolean
check_request (WzGuest *self, WzRequestKind kind, GError **error)
{
  if (self->error != NULL)
    {
      g_propagate_error (error, g_error_copy (self->error));
      return FALSE;
    }
  if (!is_player (self))
    return wz_refusal_set (error, has_state (self) ? WZ_REFUSAL_NOT_A_PLAYER : WZ_REFUSAL_NOT_NOW);
  if (kind < WZ_REQUEST_SAY && wz_state_is_waiting (&self->state))
    return wz_refusal_set (error, WZ_REFUSAL_WAITING);
  if (kind <= WZ_REQUEST_RESIGN && wz_position_is_over (&self->state.position))
    return wz_refusal_set (error, WZ_REFUSAL_GAME_OVER);
  return TRUE;
}

static gboolean
request (WzGuest *self, WzRequest *wanted, GError **error)
{
  if (!check_request (self, wanted->kind, error))
    return FALSE;
  wanted->id = ++self->last_id;
  wanted->revision = self->state.revision;
  g_array_append_vals (self->unanswered, wanted, 1);
  if (self->status == WZ_GUEST_CONNECTED)
    transmit (self, wanted);
  g_signal_emit (self, signals[CHANGED], 0);
  return TRUE;
}

gboolean
wz_guest_check (WzGuest *self, WzAction action, GError **error)
{
  g_autoptr (GError) refusal = NULL;

  if (!check_request (self, WZ_REQUEST_ACT, error))
    return FALSE;
  if (!wz_guest_is_my_turn (self))
    return wz_refusal_set (error, WZ_REFUSAL_NOT_YOUR_TURN);
  for (guint i = 0; i < self->unanswered->len; i++)
    if (g_array_index (self->unanswered, WzRequest, i).kind == WZ_REQUEST_ACT)
      {
        g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PENDING, _ ("Your move is on its way"));
        return FALSE;
      }
  if (wz_position_check (&self->state.position, action, &refusal) ||
      (self->state.terms.fouls_lose && refusal->code == WZ_RULES_ERROR_FORBIDDEN))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&refusal));
  return FALSE;
}

gboolean
wz_guest_act (WzGuest *self, WzAction action, GError **error)
{
  return wz_guest_check (self, action, error) &&
         request (self, &(WzRequest){ .kind = WZ_REQUEST_ACT, .action = action }, error);
}

gboolean
wz_guest_resign (WzGuest *self, GError **error)
{
  return request (self, &(WzRequest){ .kind = WZ_REQUEST_RESIGN }, error);
}

gboolean
wz_guest_offer (WzGuest *self, WzOffer offer, GError **error)
{
  return request (self, &(WzRequest){ .kind = WZ_REQUEST_OFFER, .offer = offer }, error);
}

gboolean
wz_guest_answer (WzGuest *self, gboolean yes, GError **error)
{
  if (self->state.offer.kind == WZ_OFFER_NONE || self->state.offer.by == self->addressee.chair)
    {
      g_set_error_literal (error, WZ_MATCH_ERROR, WZ_MATCH_ERROR_NO_OFFER,
                           _ ("There is no offer to answer"));
      return FALSE;
    }
  return request (
      self, &(WzRequest){ .kind = WZ_REQUEST_ANSWER, .offer = self->state.offer.kind, .yes = yes },
      error);
}

gboolean
wz_guest_agree_to_coach (WzGuest *self, gboolean yes, GError **error)
{
  return request (self, &(WzRequest){ .kind = WZ_REQUEST_COACH, .yes = yes }, error);
}

gboolean
wz_guest_free_seat (WzGuest *self, GError **error)
{
  return request (self, &(WzRequest){ .kind = WZ_REQUEST_FREE }, error);
}

gboolean
wz_guest_say (WzGuest *self, int phrase, const char *text, GError **error)
{
  WzRequest line = { .kind = WZ_REQUEST_SAY, .phrase = phrase };
  const WzRefusal refusal = wz_request_set_text (&line, text);

  return refusal == WZ_REFUSAL_NONE ? request (self, &line, error)
                                    : wz_refusal_set (error, refusal);
}

static void
wz_guest_finalize (GObject *object)
{
  WzGuest *self = WZ_GUEST (object);

  disconnect (self);
  wz_state_clear (&self->state);
  g_clear_error (&self->error);
  g_clear_pointer (&self->chat, json_array_unref);
  g_array_unref (self->unanswered);
  g_uri_unref (self->url);
  G_OBJECT_CLASS (wz_guest_parent_class)->finalize (object);
}

static void
wz_guest_class_init (WzGuestClass *klass)
{
  static const char *const names[N_SIGNALS] = { "changed", "said", "refused" };
  const GType parameters[N_SIGNALS] = { G_TYPE_NONE, G_TYPE_POINTER, G_TYPE_ERROR };

  G_OBJECT_CLASS (klass)->finalize = wz_guest_finalize;
  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], WZ_TYPE_GUEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, i != CHANGED, parameters[i]);
}

static void
wz_guest_init (WzGuest *self)
{
  self->unanswered = g_array_new (FALSE, FALSE, sizeof (WzRequest));
}
