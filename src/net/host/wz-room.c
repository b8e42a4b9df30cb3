#include "game/players/wz-computer.h"
#include "game/players/wz-players.h"
#include "net/host/wz-room-private.h"
#include "net/protocol/wz-phrases.h"

#define REPLY_DELAY_MS 300

static const WzPosition *
live (const WzRoom *self)
{
  return wz_match_get_live_position (self->match);
}

static WzStone
stone_of (const WzRoom *self, int chair)
{
  return (wz_position_seat (live (self), WZ_BLACK) ^ self->first) == chair ? WZ_BLACK : WZ_WHITE;
}

static int
acting_chair (const WzRoom *self)
{
  return wz_position_seat (live (self), wz_position_actor (live (self))) ^ self->first;
}

WzPlayer *
wz_room_get_player (const WzRoom *self, int chair)
{
  return wz_match_get_player (self->match, stone_of (self, chair));
}

WzChairOffer
wz_room_get_offer (const WzRoom *self)
{
  WzPlayer *maker;
  const WzOffer offer = wz_match_get_offer (self->match, &maker);

  return (WzChairOffer){ offer, maker == wz_room_get_player (self, WZ_CHAIR_INVITED) };
}

static gboolean
is_present (const WzRoom *self, int chair)
{
  return self->chairs[chair].present || (chair == WZ_CHAIR_INVITED && self->terms.level > 0);
}

/* A computer waits for its opponent, so that a game which was left costs nothing. */
static gboolean
stands_still (const WzRoom *self)
{
  return !self->joined || self->halted || self->resuming ||
         (self->terms.level > 0 && !self->chairs[WZ_CHAIR_INVITING].present);
}

static void
update_hold (WzRoom *self)
{
  gboolean hold;

  self->resuming = self->resuming && !is_present (self, acting_chair (self));
  hold = stands_still (self) || self->lag_timer != 0;
  if (hold == self->holding)
    return;
  self->holding = hold;
  if (hold)
    wz_match_hold (self->match);
  else
    wz_match_release (self->match);
}

static gboolean
on_lag_over (gpointer data)
{
  WzRoom *self = data;

  self->lag_timer = 0;
  update_hold (self);
  return G_SOURCE_REMOVE;
}

/* The clock starts one round trip late: the time for the position to get there and the move to
 * come back. So a flag never falls while its owner still sees time. */
static void
on_played (WzRoom *self)
{
  const gint64 lag = self->chairs[acting_chair (self)].lag;

  g_clear_handle_id (&self->lag_timer, g_source_remove);
  if (lag > 0 && wz_match_is_on_the_clock (self->match))
    self->lag_timer = g_timeout_add ((guint) lag, on_lag_over, self);
  update_hold (self);
}

static void
on_edited (WzRoom *self)
{
  self->revision++;
  self->declined.kind = WZ_OFFER_NONE;
  self->chairs[0].asked = self->chairs[1].asked = 0;
  if (self->changed != NULL)
    self->changed (self->user_data);
}

static void
on_rematch (WzRoom *self)
{
  on_edited (self);
  self->first = 1 - self->first;
  self->game++;
  self->game_revision = self->revision;
}

static WzPlayer *
make_computer (const char *id, gpointer data, GError **error)
{
  WzComputer *computer = wz_computer_new (((const WzRoom *) data)->terms.level, g_random_int ());

  wz_computer_set_limits (computer, (WzLimits){ .time_ms = WZ_COMPUTER_MS, .n_threads = 1 });
  return WZ_PLAYER (computer);
}

WzRoom *
wz_room_alloc (const WzTerms *terms)
{
  WzRoom *self = g_new0 (WzRoom, 1);

  self->terms = *terms;
  self->match = wz_match_new ();
  self->chat = json_array_new ();
  self->joined = terms->level > 0;
  self->holding = TRUE;
  wz_match_hold (self->match);
  wz_match_set_fouls_lose (self->match, terms->fouls_lose);
  wz_match_set_reply_delay (self->match, REPLY_DELAY_MS);
  if (terms->level > 0)
    wz_match_set_factory (self->match, make_computer, self, NULL);
  return self;
}

void
wz_room_open (WzRoom *self)
{
  WzGame *game = wz_match_get_game (self->match);

  g_signal_connect_swapped (game, "edited", G_CALLBACK (on_edited), self);
  g_signal_connect_swapped (game, "loaded", G_CALLBACK (on_rematch), self);
  g_signal_connect_swapped (self->match, "played", G_CALLBACK (on_played), self);
  update_hold (self);
}

WzRoom *
wz_room_new (const WzTerms *terms, const char *name)
{
  WzRoom *self = wz_room_alloc (terms);
  WzSetup setup = wz_terms_to_setup (terms);
  g_autofree char *computer = terms->level > 0 ? wz_player_id_for_level (terms->level) : NULL;

  self->first = terms->begins == WZ_BEGINS_BY_LOT ? g_random_int_range (0, 2) : (int) terms->begins;
  self->game = 1;
  self->chairs[WZ_CHAIR_INVITING].name = g_strdup (name);
  self->chairs[WZ_CHAIR_INVITED].name = g_strdup ("");
  setup.players[WZ_CHAIR_INVITED ^ self->first] = computer;
  wz_match_start (self->match, &setup);
  wz_room_open (self);
  return self;
}

void
wz_room_free (WzRoom *self)
{
  g_signal_handlers_disconnect_by_data (wz_match_get_game (self->match), self);
  g_signal_handlers_disconnect_by_data (self->match, self);
  g_clear_handle_id (&self->lag_timer, g_source_remove);
  g_object_unref (self->match);
  json_array_unref (self->chat);
  g_free (self->chairs[0].name);
  g_free (self->chairs[1].name);
  g_free (self);
}

void
wz_room_set_callback (WzRoom *self, WzRoomChanged changed, gpointer user_data)
{
  self->changed = changed;
  self->user_data = user_data;
}

const WzTerms *
wz_room_get_terms (const WzRoom *self)
{
  return &self->terms;
}

gboolean
wz_room_is_waiting (const WzRoom *self)
{
  return !self->joined;
}

gboolean
wz_room_is_clock_running (const WzRoom *self)
{
  return !stands_still (self) && wz_match_is_on_the_clock (self->match) &&
         wz_match_get_live (self->match) != WZ_ROOT;
}

JsonArray *
wz_room_get_chat (WzRoom *self)
{
  return self->chat;
}

static gboolean
has_asked (const WzRoom *self, int chair, WzOffer offer)
{
  return (self->chairs[chair].asked & (1U << offer)) != 0 && wz_room_get_offer (self).kind != offer;
}

static void
describe_chair (WzRoom *self, int index, WzChair *chair)
{
  WzPlayer *player = wz_room_get_player (self, index);

  g_strlcpy (chair->name, self->chairs[index].name, sizeof chair->name);
  chair->seated = self->joined || index == WZ_CHAIR_INVITING;
  chair->present = is_present (self, index);
  chair->coach = self->chairs[index].coach;
  chair->score = wz_match_get_score (self->match, stone_of (self, index));
  chair->time = wz_match_get_time_left_of (self->match, player);
  for (WzOffer offer = WZ_OFFER_DRAW; self->joined && offer <= WZ_OFFER_REMATCH; offer++)
    if (wz_match_can_offer (self->match, player, offer) && !has_asked (self, index, offer))
      chair->can_offer |= 1U << offer;
}

void
wz_room_get_state (WzRoom *self, WzState *state)
{
  *state = (WzState){
    .revision = self->revision,
    .game = self->game,
    .terms = self->terms,
    .first = self->first,
    .actions = wz_state_list_actions (wz_game_get_record (wz_match_get_game (self->match)),
                                      wz_match_get_live (self->match)),
    .position = *live (self),
    .running = wz_room_is_clock_running (self),
    .offer = wz_room_get_offer (self),
    .declined = self->declined,
  };
  for (int chair = 0; chair < 2; chair++)
    describe_chair (self, chair, &state->chairs[chair]);
}

void
wz_room_set_present (WzRoom *self, int chair, gboolean present)
{
  self->chairs[chair].present = present;
  update_hold (self);
}

void
wz_room_set_lag (WzRoom *self, int chair, gint64 lag)
{
  self->chairs[chair].lag = CLAMP (lag, 0, WZ_MAX_LAG);
}

void
wz_room_set_halted (WzRoom *self, gboolean halted)
{
  self->halted = halted;
  update_hold (self);
}

/* An invitation leads back to its seat, but never pushes out someone who is there. */
WzRefusal
wz_room_join (WzRoom *self, const char *name)
{
  WzRoomChair *chair = &self->chairs[WZ_CHAIR_INVITED];

  if (is_present (self, WZ_CHAIR_INVITED))
    return WZ_REFUSAL_SEAT_TAKEN;
  if (*chair->name == '\0')
    {
      g_free (chair->name);
      chair->name = g_strdup (name);
    }
  self->joined = TRUE;
  update_hold (self);
  return WZ_REFUSAL_NONE;
}

static WzRefusal
act (WzRoom *self, int chair, WzAction action)
{
  g_autoptr (GError) error = NULL;

  if (wz_match_play_by (self->match, wz_room_get_player (self, chair),
                        wz_action_in (action, live (self)), &error))
    return WZ_REFUSAL_NONE;
  return g_error_matches (error, WZ_MATCH_ERROR, WZ_MATCH_ERROR_NOT_YOUR_TURN)
             ? WZ_REFUSAL_NOT_YOUR_TURN
             : wz_refusal_from_rules (error);
}

static WzRefusal
make_offer (WzRoom *self, int chair, WzOffer offer)
{
  WzPlayer *player = wz_room_get_player (self, chair);

  if (has_asked (self, chair, offer))
    return WZ_REFUSAL_ASKED_ALREADY;
  if (!wz_match_can_offer (self->match, player, offer))
    return WZ_REFUSAL_NOT_NOW;
  self->chairs[chair].asked |= 1U << offer;
  self->declined.kind = WZ_OFFER_NONE;
  if (!wz_match_offer (self->match, player, offer, NULL))
    self->declined = (WzChairOffer){ offer, chair };
  return WZ_REFUSAL_NONE;
}

static WzRefusal
answer (WzRoom *self, int chair, const WzRequest *request)
{
  const WzChairOffer offer = wz_room_get_offer (self);

  if (offer.kind != request->offer ||
      !wz_match_answer (self->match, wz_room_get_player (self, chair), request->yes, NULL))
    return WZ_REFUSAL_NOT_NOW;
  if (!request->yes)
    self->declined = offer;
  return WZ_REFUSAL_NONE;
}

static WzRefusal
say (WzRoom *self, int chair, const WzRequest *request)
{
  const guint n_lines = json_array_get_length (self->chat);
  JsonObject *line;

  if (request->phrase == 0 && request->text[0] == '\0')
    return WZ_REFUSAL_NOT_NOW;
  line = json_object_new ();
  json_object_set_int_member (
      line, "number",
      wz_message_int (wz_message_object_at (self->chat, n_lines - 1), "number", 0) + 1);
  json_object_set_int_member (line, "by", chair);
  json_object_set_string_member (
      line, "text", request->phrase > 0 ? wz_phrase_sentence (request->phrase) : request->text);
  if (request->phrase > 0)
    json_object_set_string_member (line, "phrase", wz_phrase_id (request->phrase));
  json_array_add_object_element (self->chat, line);
  if (n_lines >= WZ_MAX_CHAT_LINES)
    json_array_remove_element (self->chat, 0);
  return WZ_REFUSAL_NONE;
}

/* One no ends it for both. The computer does not mind. */
static WzRefusal
agree_to_coach (WzRoom *self, int chair, gboolean yes)
{
  self->chairs[chair].coach = yes;
  if (!yes || self->terms.level > 0)
    self->chairs[1 - chair].coach = yes;
  return WZ_REFUSAL_NONE;
}

static WzRefusal
free_seat (WzRoom *self, int chair)
{
  const WzChairOffer offer = wz_room_get_offer (self);

  if (chair != WZ_CHAIR_INVITING || self->terms.level > 0)
    return WZ_REFUSAL_NOT_NOW;
  if (offer.kind != WZ_OFFER_NONE)
    wz_match_answer (self->match, wz_room_get_player (self, 1 - offer.by), FALSE, NULL);
  self->joined = FALSE;
  self->chairs[WZ_CHAIR_INVITED].name[0] = '\0';
  while (json_array_get_length (self->chat) > 0)
    json_array_remove_element (self->chat, 0);
  update_hold (self);
  return agree_to_coach (self, chair, FALSE);
}

static WzRefusal
play (WzRoom *self, int chair, const WzRequest *request)
{
  /* A resignation holds even if it crossed a move on its way. */
  const gint64 oldest = request->kind == WZ_REQUEST_RESIGN ? self->game_revision : self->revision;

  if (!self->joined)
    return WZ_REFUSAL_WAITING;
  if (self->halted)
    return WZ_REFUSAL_STORAGE;
  if (request->revision < oldest || request->revision > self->revision)
    return WZ_REFUSAL_STALE;
  switch (request->kind)
    {
    case WZ_REQUEST_ACT:
      return act (self, chair, request->action);
    case WZ_REQUEST_OFFER:
      return make_offer (self, chair, request->offer);
    case WZ_REQUEST_ANSWER:
      return answer (self, chair, request);
    default:
      return wz_match_resign_by (self->match, wz_room_get_player (self, chair), NULL)
                 ? WZ_REFUSAL_NONE
                 : WZ_REFUSAL_GAME_OVER;
    }
}

WzRefusal
wz_room_obey (WzRoom *self, int chair, const WzRequest *request)
{
  wz_match_tick (self->match);
  switch (request->kind)
    {
    case WZ_REQUEST_SAY:
      return say (self, chair, request);
    case WZ_REQUEST_COACH:
      return agree_to_coach (self, chair, request->yes);
    case WZ_REQUEST_FREE:
      return free_seat (self, chair);
    default:
      return play (self, chair, request);
    }
}
