/* One connection to a host: what it may ask, and what it is told. Its key alone decides its role.
 */
#include "net/host/wz-host-private.h"

#define PING_SECONDS 10
#define MAX_PER_SEAT 4
#define MAX_WATCHERS 100

/* So many at once, and then so many a second. */
#define REQUEST_BURST 60
#define REQUEST_RATE 10
#define CHAT_BURST 5
#define CHAT_RATE 0.5

struct WzVisitor
{
  GList link;
  WzHost *host;
  WzSocket *socket;
  gboolean greeted;
  WzOpenRoom *open; /* NULL on the front page */
  WzKeyKind key;
  gint64 done;
  gboolean chat_unsent;
  double requests_left;
  double lines_left;
  int until_ping;
  gint64 pinged_at; /* 0 once answered */
};

static gboolean
is_player (const WzVisitor *self)
{
  return self->open != NULL && self->key <= WZ_KEY_INVITED;
}

static void
send_message (WzVisitor *self, JsonObject *message)
{
  g_autofree char *text = wz_message_format (message);

  wz_socket_send (self->socket, text);
}

static void
send_refusal (WzVisitor *self, WzRefusal refusal, gint64 id)
{
  g_autoptr (JsonObject) message = wz_message_new ("refusal");

  json_object_set_int_member (message, "id", id);
  json_object_set_string_member (message, "code", wz_refusal_id (refusal));
  json_object_set_string_member (message, "text", wz_refusal_sentence (refusal));
  json_object_set_boolean_member (message, "final", wz_refusal_is_final (refusal));
  send_message (self, message);
}

/* Also gives the one that has been there longest. */
static guint
count_with_key (const WzOpenRoom *open, WzKeyKind key, WzVisitor **oldest)
{
  guint count = 0;

  for (const GList *link = open->visitors.head; link != NULL; link = link->next)
    if (((WzVisitor *) link->data)->key == key && count++ == 0 && oldest != NULL)
      *oldest = link->data;
  return count;
}

static void
note_presence (WzOpenRoom *open)
{
  /* A clock that stops now must keep its time. */
  const gboolean was_running = wz_room_is_clock_running (open->room);

  for (int chair = 0; chair < 2; chair++)
    wz_room_set_present (open->room, chair, count_with_key (open, chair, NULL) > 0);
  wz_open_room_announce (open, was_running && !wz_room_is_clock_running (open->room));
}

static void
visitor_free (WzVisitor *self)
{
  if (self->open != NULL)
    {
      g_queue_remove (&self->open->visitors, self);
      note_presence (self->open);
    }
  g_queue_unlink (&self->host->visitors, &self->link);
  g_free (self);
}

void
wz_visitor_drop (WzVisitor *self)
{
  wz_socket_close (self->socket);
  visitor_free (self);
}

static void
turn_away (WzVisitor *self, WzRefusal refusal)
{
  send_refusal (self, refusal, 0);
  wz_visitor_drop (self);
}

static void
ping (WzVisitor *self)
{
  if (self->pinged_at == 0)
    self->pinged_at = g_get_monotonic_time ();
  wz_socket_send (self->socket, "{\"type\":\"ping\"}");
}

/* A seat's owner always gets in: their older connections are probably dead. */
static WzRefusal
enter (WzVisitor *self, WzOpenRoom *open, WzKeyKind key)
{
  WzVisitor *oldest = NULL;
  const guint count = count_with_key (open, key, &oldest);

  if (key > WZ_KEY_INVITED && count >= MAX_WATCHERS)
    return WZ_REFUSAL_FULL;
  if (key <= WZ_KEY_INVITED && count >= MAX_PER_SEAT)
    turn_away (oldest, WZ_REFUSAL_REPLACED);
  if (self->open == NULL)
    g_queue_push_tail (&open->visitors, self);
  self->open = open;
  self->key = key;
  self->chat_unsent = TRUE;
  note_presence (open);
  if (is_player (self))
    ping (self);
  return WZ_REFUSAL_NONE;
}

static WzRefusal
send_lobby (WzVisitor *self)
{
  g_autoptr (JsonObject) lobby = self->host->options.club ? wz_lobby_describe (self->host) : NULL;

  if (lobby == NULL)
    return WZ_REFUSAL_NO_CLUB;
  send_message (self, lobby);
  return WZ_REFUSAL_NONE;
}

static WzRefusal
greet (WzVisitor *self, const WzKey *key)
{
  WzOpenRoom *open;
  WzRefusal refusal;

  self->greeted = TRUE;
  if (key->text[0] == '\0')
    return send_lobby (self);
  refusal = wz_host_find_room (self->host, key, &open);
  for (WzKeyKind kind = 0; refusal == WZ_REFUSAL_NONE && kind < WZ_N_KEYS; kind++)
    if (g_str_equal (open->keys[kind].text, key->text))
      return enter (self, open, kind);
  return refusal;
}

static WzRefusal
create (WzVisitor *self, const WzRequest *request)
{
  WzOpenRoom *open;
  const WzRefusal refusal = wz_host_create_room (self->host, &request->terms, request->text,
                                                 wz_socket_get_address (self->socket), &open);

  return refusal != WZ_REFUSAL_NONE ? refusal : enter (self, open, WZ_KEY_INVITING);
}

static WzRefusal
join (WzVisitor *self, const char *name)
{
  const WzRefusal refusal =
      self->key == WZ_KEY_INVITATION ? wz_room_join (self->open->room, name) : WZ_REFUSAL_NOT_NOW;

  if (refusal != WZ_REFUSAL_NONE)
    return refusal;
  wz_open_room_announce (self->open, TRUE);
  return enter (self, self->open, WZ_KEY_INVITED);
}

static WzRefusal
send_record (WzVisitor *self)
{
  g_autoptr (JsonObject) message = wz_message_new ("record");
  g_autofree char *sgf = wz_room_dump_record (self->open->room);

  json_object_set_string_member (message, "sgf", sgf);
  send_message (self, message);
  return WZ_REFUSAL_NONE;
}

/* A QR code costs about as much as ten other requests. */
static WzRefusal
send_code (WzVisitor *self, const char *link)
{
  g_autoptr (JsonObject) message = wz_message_new ("code");
  g_auto (GStrv) rows = is_player (self) ? wz_link_encode (link) : NULL;
  JsonArray *array = wz_message_add_array (message, "rows");

  if (rows == NULL)
    return WZ_REFUSAL_NOT_NOW;
  self->requests_left -= REQUEST_RATE;
  json_object_set_string_member (message, "text", link);
  for (char **row = rows; *row != NULL; row++)
    json_array_add_string_element (array, *row);
  send_message (self, message);
  return WZ_REFUSAL_NONE;
}

static void
withdraw_key (WzOpenRoom *open, WzKeyKind key)
{
  WzVisitor *holder = NULL;

  while (count_with_key (open, key, &holder) > 0)
    turn_away (holder, WZ_REFUSAL_UNKNOWN_KEY);
  wz_open_room_renew_key (open, key);
}

static WzRefusal
play (WzVisitor *self, const WzRequest *request)
{
  WzRefusal refusal;

  if (!is_player (self))
    return WZ_REFUSAL_NOT_A_PLAYER;
  if (request->kind == WZ_REQUEST_SAY && self->lines_left < 1)
    return WZ_REFUSAL_CHAT_TOO_FAST;
  refusal = wz_room_obey (self->open->room, (int) self->key, request);
  if (refusal != WZ_REFUSAL_NONE)
    return refusal;
  /* Taking turns limits moves well enough, and a program can make them fast. */
  self->requests_left += request->kind == WZ_REQUEST_ACT;
  self->lines_left -= request->kind == WZ_REQUEST_SAY;
  if (request->kind == WZ_REQUEST_FREE)
    {
      withdraw_key (self->open, WZ_KEY_INVITED);
      withdraw_key (self->open, WZ_KEY_INVITATION);
    }
  if (request->kind == WZ_REQUEST_SAY || request->kind == WZ_REQUEST_FREE)
    for (const GList *link = self->open->visitors.head; link != NULL; link = link->next)
      ((WzVisitor *) link->data)->chat_unsent = TRUE;
  wz_open_room_announce (self->open, TRUE);
  return WZ_REFUSAL_NONE;
}

static WzRefusal
take_pong (WzVisitor *self)
{
  if (is_player (self) && self->pinged_at != 0)
    wz_room_set_lag (self->open->room, (int) self->key,
                     (g_get_monotonic_time () - self->pinged_at) / 1000);
  self->pinged_at = 0;
  return WZ_REFUSAL_NONE;
}

static WzRefusal
obey (WzVisitor *self, const WzRequest *request)
{
  const gboolean for_front_page =
      request->kind == WZ_REQUEST_LIST || request->kind == WZ_REQUEST_CREATE;

  if (self->greeted == (request->kind == WZ_REQUEST_HELLO))
    return WZ_REFUSAL_MALFORMED;
  if (request->kind == WZ_REQUEST_HELLO)
    return greet (self, &request->key);
  if (request->kind == WZ_REQUEST_PONG)
    return take_pong (self);
  if (for_front_page != (self->open == NULL))
    return WZ_REFUSAL_NOT_NOW;
  switch (request->kind)
    {
    case WZ_REQUEST_LIST:
      return send_lobby (self);
    case WZ_REQUEST_CREATE:
      return create (self, request);
    case WZ_REQUEST_JOIN:
      return join (self, request->text);
    case WZ_REQUEST_RECORD:
      return send_record (self);
    case WZ_REQUEST_CODE:
      return send_code (self, request->text);
    default:
      return play (self, request);
    }
}

static void
on_received (WzSocket *socket, const char *text, gsize length, gpointer data)
{
  WzVisitor *self = data;
  WzRequest request;
  WzRefusal refusal = wz_request_parse (&request, text, length);

  if (--self->requests_left < 0)
    refusal = WZ_REFUSAL_TOO_FAST;
  if (refusal == WZ_REFUSAL_NONE)
    refusal = obey (self, &request);
  if (wz_refusal_is_final (refusal) || !self->greeted)
    turn_away (self, wz_refusal_is_final (refusal) ? refusal : WZ_REFUSAL_MALFORMED);
  else if (refusal != WZ_REFUSAL_NONE)
    send_refusal (self, refusal, request.id);
  else if (request.id != 0)
    self->done = request.id;
}

static void
on_closed (WzSocket *socket, const GError *error, gpointer data)
{
  visitor_free (data);
}

void
wz_visitor_accept (WzSocket *socket, gboolean surplus, gpointer host)
{
  static const WzSocketHandlers handlers = { NULL, on_received, on_closed, WZ_MAX_REQUEST_BYTES };
  WzVisitor *self = g_new (WzVisitor, 1);

  /* By chance, so that guests who all came back at once are not all pinged at once. */
  *self = (WzVisitor){ .link.data = self,
                       .host = host,
                       .socket = socket,
                       .requests_left = REQUEST_BURST,
                       .lines_left = CHAT_BURST,
                       .until_ping = g_random_int_range (1, PING_SECONDS + 1) };
  g_queue_push_tail_link (&self->host->visitors, &self->link);
  wz_socket_set_handlers (socket, &handlers, self);
  if (surplus)
    turn_away (self, WZ_REFUSAL_FULL);
}

void
wz_visitor_tick (WzVisitor *self)
{
  self->requests_left = MIN (self->requests_left + REQUEST_RATE, REQUEST_BURST);
  self->lines_left = MIN (self->lines_left + CHAT_RATE, CHAT_BURST);
  if (self->greeted && --self->until_ping <= 0)
    {
      self->until_ping = PING_SECONDS;
      ping (self);
    }
}

static WzAddressee
address (const WzVisitor *self)
{
  const WzOpenRoom *open = self->open;
  WzAddressee addressee = { .chair = WZ_NO_CHAIR,
                            .done = self->done,
                            .watching = open->keys[WZ_KEY_WATCHING] };

  if (self->key == WZ_KEY_INVITATION)
    addressee.role = WZ_ROLE_INVITED;
  if (is_player (self))
    {
      addressee.role = WZ_ROLE_PLAYER;
      addressee.chair = (int) self->key;
      addressee.seat = open->keys[self->key];
    }
  if (self->key == WZ_KEY_INVITING && wz_room_get_terms (open->room)->level == 0)
    addressee.invitation = open->keys[WZ_KEY_INVITATION];
  return addressee;
}

static void
send_chat (WzVisitor *self)
{
  g_autoptr (JsonObject) message = wz_message_new ("chat");

  json_object_set_array_member (message, "lines",
                                json_array_ref (wz_room_get_chat (self->open->room)));
  send_message (self, message);
  self->chat_unsent = FALSE;
}

void
wz_visitors_send_state (WzOpenRoom *open)
{
  g_auto (WzState) state = { 0 };
  g_autoptr (JsonObject) message = NULL;

  if (open->visitors.length == 0)
    return;
  wz_room_get_state (open->room, &state);
  state.n_watchers = (int) count_with_key (open, WZ_KEY_WATCHING, NULL);
  message = wz_state_write (&state);
  for (const GList *link = open->visitors.head; link != NULL; link = link->next)
    {
      WzVisitor *self = link->data;
      const WzAddressee addressee = address (self);

      if (self->chat_unsent && is_player (self))
        send_chat (self);
      wz_state_address (message, &addressee);
      send_message (self, message);
    }
}

void
wz_visitors_warn (WzOpenRoom *open, WzRefusal refusal)
{
  for (const GList *link = open->visitors.head; link != NULL; link = link->next)
    send_refusal (link->data, refusal, 0);
}
