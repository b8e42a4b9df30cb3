#include "net/protocol/wz-request.h"
#include "engine/levels/wz-levels.h"
#include "net/protocol/wz-phrases.h"

static const char *const request_ids[WZ_N_REQUESTS + 1] = {
  "hello", "pong",   "list",  "create", "join", "record", "code",
  "act",   "resign", "offer", "answer", "say",  "coach",  "free",
};
static const char *const offer_ids[] = { "", "draw", "take-back", "rematch", NULL };
static const char *const begins_ids[] = { "me", "other", "lot", NULL };
static const char *const choice_ids[] = { "", "swap", "keep", "extend", NULL };

G_STATIC_ASSERT (WZ_ACTION_SWAP == 1 && WZ_ACTION_KEEP == 2 && WZ_ACTION_EXTEND == 3);
G_STATIC_ASSERT (WZ_OFFER_DRAW == 1 && WZ_OFFER_TAKE_BACK == 2 && WZ_OFFER_REMATCH == 3);

static int
index_of (const char *const *ids, const char *id)
{
  for (int i = 0; ids[i] != NULL; i++)
    if (g_strcmp0 (ids[i], id) == 0)
      return i;
  return -1;
}

const char *
wz_offer_id (WzOffer offer)
{
  return offer != WZ_OFFER_NONE ? offer_ids[offer] : NULL;
}

WzOffer
wz_offer_from_id (const char *id)
{
  return MAX (index_of (offer_ids, id), WZ_OFFER_NONE);
}

char *
wz_action_to_word (WzAction action)
{
  if (action.kind == WZ_ACTION_DECLARE)
    return g_strdup_printf ("%d", action.count);
  if (action.kind >= WZ_ACTION_SWAP && action.kind <= WZ_ACTION_EXTEND)
    return g_strdup (choice_ids[action.kind]);
  return g_strdup (wz_point_name (action.point));
}

gboolean
wz_action_from_word (const char *word, WzAction *action)
{
  const int choice = index_of (choice_ids, word);
  gint64 count;

  *action = wz_action_move (WZ_PASS);
  if (word == NULL)
    return FALSE;
  if (choice > 0)
    *action = (WzAction){ .kind = choice };
  else if (g_ascii_string_to_signed (word, 10, 0, G_MAXINT, &count, NULL))
    *action = (WzAction){ .kind = WZ_ACTION_DECLARE, .count = (int) count };
  else if (!g_str_equal (word, "pass"))
    return wz_point_parse (word, WZ_MAX_SIZE, &action->point);
  return TRUE;
}

WzAction
wz_action_in (WzAction action, const WzPosition *position)
{
  return action.kind == WZ_ACTION_MOVE && action.point != WZ_PASS
             ? wz_position_action_at (position, action.point)
             : action;
}

/* A member of the wrong type gives "", which nothing accepts. */
static const char *
string_or (JsonObject *message, const char *name, const char *fallback)
{
  const char *text = wz_message_string (message, name);

  if (text != NULL)
    return text;
  return json_object_has_member (message, name) ? "" : fallback;
}

gboolean
wz_terms_read (WzTerms *self, JsonObject *message)
{
  const gint64 size = wz_message_int (
      message, "size", json_object_has_member (message, "size") ? 0 : WZ_DEFAULT_SIZE);
  const char *level = string_or (message, "level", NULL);
  const int begins = index_of (begins_ids, string_or (message, "begins", "me"));

  *self = (WzTerms){
    .size = (int) CLAMP (size, 0, WZ_MAX_SIZE),
    .fouls_lose = wz_message_boolean (message, "fouls_lose"),
    .begins = MAX (begins, 0),
    .level = level != NULL ? wz_level_parse (level) : 0,
    .listed = wz_message_boolean (message, "listed"),
  };
  return wz_rule_from_id (string_or (message, "rule", "freestyle"), &self->rule) &&
         wz_opening_from_id (string_or (message, "opening", "free"), &self->opening) &&
         wz_time_control_parse (string_or (message, "clock", "none"), &self->time) &&
         size >= wz_opening_min_size (self->opening) && size <= WZ_MAX_SIZE && begins >= 0 &&
         (level == NULL || self->level > 0);
}

void
wz_terms_write (const WzTerms *self, JsonObject *message)
{
  g_autofree char *clock = wz_time_control_format (self->time);

  json_object_set_int_member (message, "size", self->size);
  json_object_set_string_member (message, "rule", wz_rule_id (self->rule));
  json_object_set_string_member (message, "opening", wz_opening_id (self->opening));
  json_object_set_string_member (message, "clock", clock);
  json_object_set_boolean_member (message, "fouls_lose", self->fouls_lose);
  json_object_set_string_member (message, "begins", begins_ids[self->begins]);
  json_object_set_boolean_member (message, "listed", self->listed);
  if (self->level > 0)
    json_object_set_string_member (message, "level", wz_level_name (self->level));
}

WzSetup
wz_terms_to_setup (const WzTerms *self)
{
  return (WzSetup){
    .size = self->size, .rule = self->rule, .opening = self->opening, .time = self->time
  };
}

WzRefusal
wz_request_set_text (WzRequest *self, const char *text)
{
  g_autofree char *clean = wz_message_clean (text);
  const gboolean is_name = self->kind == WZ_REQUEST_CREATE || self->kind == WZ_REQUEST_JOIN;

  if (g_utf8_strlen (clean, -1) > (is_name ? WZ_MAX_PLAYER_NAME : WZ_MAX_CHAT_LENGTH))
    return is_name ? WZ_REFUSAL_NAME_TOO_LONG : WZ_REFUSAL_TEXT_TOO_LONG;
  g_strlcpy (self->text, clean, sizeof self->text);
  return WZ_REFUSAL_NONE;
}

static WzRefusal
malformed_unless (gboolean sound)
{
  return sound ? WZ_REFUSAL_NONE : WZ_REFUSAL_MALFORMED;
}

static WzRefusal
read_members (WzRequest *self, JsonObject *message)
{
  const char *key = string_or (message, "key", NULL);

  switch (self->kind)
    {
    case WZ_REQUEST_HELLO:
      if (wz_message_int (message, "version", 0) != WZ_PROTOCOL_VERSION)
        return WZ_REFUSAL_VERSION;
      return key == NULL || wz_key_parse (key, &self->key) ? WZ_REFUSAL_NONE
                                                           : WZ_REFUSAL_UNKNOWN_KEY;
    case WZ_REQUEST_CREATE:
      if (!wz_terms_read (&self->terms, message))
        return WZ_REFUSAL_SETUP;
      return wz_request_set_text (self, wz_message_string (message, "name"));
    case WZ_REQUEST_JOIN:
      return wz_request_set_text (self, wz_message_string (message, "name"));
    case WZ_REQUEST_CODE:
      return wz_request_set_text (self, wz_message_string (message, "text"));
    case WZ_REQUEST_ACT:
      return malformed_unless (
          wz_action_from_word (wz_message_string (message, "action"), &self->action));
    case WZ_REQUEST_OFFER:
    case WZ_REQUEST_ANSWER:
      self->offer = wz_offer_from_id (wz_message_string (message, "offer"));
      return self->offer != WZ_OFFER_NONE ? WZ_REFUSAL_NONE : WZ_REFUSAL_UNKNOWN_REQUEST;
    case WZ_REQUEST_SAY:
      self->phrase = wz_phrase_from_id (wz_message_string (message, "phrase"));
      return wz_request_set_text (self, wz_message_string (message, "text"));
    default:
      return WZ_REFUSAL_NONE;
    }
}

WzRefusal
wz_request_parse (WzRequest *self, const char *text, gsize length)
{
  g_autoptr (JsonObject) message =
      length <= WZ_MAX_REQUEST_BYTES ? wz_message_parse (text, length) : NULL;
  const char *type = wz_message_string (message, "type");
  const int kind = index_of (request_ids, type);

  *self = (WzRequest){
    .kind = MAX (kind, 0),
    .id = wz_message_int (message, "id", 0),
    .revision = wz_message_int (message, "revision", -1),
    .yes = wz_message_boolean (message, "yes"),
  };
  if (type == NULL)
    return length > WZ_MAX_REQUEST_BYTES ? WZ_REFUSAL_TOO_LARGE : WZ_REFUSAL_MALFORMED;
  return kind >= 0 ? read_members (self, message) : WZ_REFUSAL_UNKNOWN_REQUEST;
}

char *
wz_request_format (const WzRequest *self)
{
  g_autoptr (JsonObject) message = wz_message_new (request_ids[self->kind]);
  g_autofree char *word = self->kind == WZ_REQUEST_ACT ? wz_action_to_word (self->action) : NULL;
  const gboolean named = self->kind == WZ_REQUEST_CREATE || self->kind == WZ_REQUEST_JOIN;

  if (self->id != 0)
    json_object_set_int_member (message, "id", self->id);
  if (self->kind >= WZ_REQUEST_ACT)
    json_object_set_int_member (message, "revision", self->revision);
  if (self->kind == WZ_REQUEST_HELLO)
    json_object_set_int_member (message, "version", WZ_PROTOCOL_VERSION);
  if (self->kind == WZ_REQUEST_CREATE)
    wz_terms_write (&self->terms, message);
  if (self->kind == WZ_REQUEST_ANSWER || self->kind == WZ_REQUEST_COACH)
    json_object_set_boolean_member (message, "yes", self->yes);
  if (self->key.text[0] != '\0')
    json_object_set_string_member (message, "key", self->key.text);
  if (word != NULL)
    json_object_set_string_member (message, "action", word);
  if (self->offer != WZ_OFFER_NONE)
    json_object_set_string_member (message, "offer", wz_offer_id (self->offer));
  if (self->phrase > 0)
    json_object_set_string_member (message, "phrase", wz_phrase_id (self->phrase));
  if (self->text[0] != '\0')
    json_object_set_string_member (message, named ? "name" : "text", self->text);
  return wz_message_format (message);
}
