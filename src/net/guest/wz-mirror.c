#include "net/guest/wz-mirror.h"
#include "net/guest/wz-news.h"

struct WzMirror
{
  WzGuest *guest;
  WzMatch *match;
  WzPerson *people[2]; /* by chair; NULL until the first state */
  gint64 game;
  char *names[2];
  gboolean holding;
  gboolean updating;
};

static WzGame *
game_of (const WzMirror *self)
{
  return wz_match_get_game (self->match);
}

static gboolean
actions_equal (WzAction a, WzAction b)
{
  if (a.kind == WZ_ACTION_MOVE || a.kind == WZ_ACTION_OFFER)
    return a.kind == b.kind && a.point == b.point;
  return a.kind == b.kind && (a.kind != WZ_ACTION_DECLARE || a.count == b.count);
}

static char *
name_for_record (const WzState *state, int chair)
{
  return chair == WZ_CHAIR_INVITED && state->terms.level > 0 ? wz_news_name (state, chair)
                                                             : g_strdup (state->chairs[chair].name);
}

char *
wz_mirror_name_series (const WzAddressee *addressee)
{
  g_autofree char *seat = g_strdup_printf ("%s %d", addressee->watching.text, addressee->chair);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA1, seat, -1);
}

char *
wz_mirror_find_series (const WzRecord *record)
{
  const char *key = wz_record_get (record, WZ_ROOT, WZ_PROPERTY_KEY);

  return key != NULL ? g_strndup (key, strcspn (key, "-")) : NULL;
}

static gboolean
check (gpointer guest, WzAction action, GError **error)
{
  return wz_guest_check (guest, action, error);
}

static gboolean
play (gpointer guest, WzAction action, GError **error)
{
  return wz_guest_act (guest, action, error);
}

static gboolean
resign (gpointer guest, GError **error)
{
  return wz_guest_resign (guest, error);
}

static gboolean
can_offer (gpointer guest, WzOffer kind)
{
  const int own = wz_guest_get_addressee (guest)->chair;

  return own != WZ_NO_CHAIR &&
         (wz_guest_get_state (guest)->chairs[own].can_offer & (1U << kind)) != 0;
}

static gboolean
offer (gpointer guest, WzOffer kind, GError **error)
{
  return wz_guest_offer (guest, kind, error);
}

static gboolean
answer (gpointer guest, gboolean accept, GError **error)
{
  return wz_guest_answer (guest, accept, error);
}

static const WzReferee referee = { check, play, resign, can_offer, offer, answer };

static void
start (WzMirror *self, const WzState *state)
{
  WzSetup setup = wz_terms_to_setup (&state->terms);
  const int own = wz_guest_get_addressee (self->guest)->chair;
  g_autofree char *series = wz_mirror_name_series (wz_guest_get_addressee (self->guest));
  g_autofree char *key = g_strdup_printf ("%s-%" G_GINT64_FORMAT, series, state->game);
  WzRecord *record;

  for (int chair = 0; chair < 2; chair++)
    {
      g_free (self->names[chair]);
      self->names[chair] = name_for_record (state, chair);
      setup.names[chair ^ state->first] = self->names[chair];
    }
  self->game = state->game;
  record = wz_setup_create_record (&setup);
  wz_record_set (record, WZ_ROOT, WZ_PROPERTY_KEY, key);
  wz_game_load (game_of (self), record, FALSE);
  wz_match_set_referee (self->match, &referee, self->guest);
  for (int chair = 0; chair < 2; chair++)
    {
      if (self->people[chair] == NULL)
        self->people[chair] = wz_person_new (chair == own ? WZ_PLAYER_HERE : WZ_PLAYER_ELSEWHERE);
      wz_match_seat_person (self->match, chair ^ state->first, self->people[chair]);
    }
}

static gboolean
is_same_game (const WzMirror *self, const WzState *state)
{
  g_autofree char *first = name_for_record (state, 0);
  g_autofree char *second = name_for_record (state, 1);
  const WzPosition *live = wz_match_get_live_position (self->match);

  return self->people[0] != NULL && self->game == state->game &&
         g_str_equal (self->names[0], first) && g_str_equal (self->names[1], second) &&
         live->board.size == state->terms.size && live->rule == state->terms.rule &&
         live->opening == state->terms.opening;
}

/* Undoes edits until the host has all the actions that are left, and returns their number. */
static guint
take_back (WzMirror *self, const WzState *state)
{
  for (;; wz_game_undo (game_of (self)))
    {
      g_autoptr (GArray) own = wz_state_list_actions (wz_game_get_record (game_of (self)),
                                                      wz_match_get_live (self->match));
      guint n_common = 0;

      while (n_common < MIN (own->len, state->actions->len) &&
             actions_equal (g_array_index (own, WzAction, n_common),
                            g_array_index (state->actions, WzAction, n_common)))
        n_common++;
      if (n_common == own->len)
        return n_common;
      wz_match_show_live (self->match);
    }
}

/* In one edit, so that My Games knows the game for one that it has, and does not add its start. */
static void
replay (WzMirror *self, const WzState *state, guint n_known)
{
  wz_match_show_live (self->match);
  wz_game_begin_edit (game_of (self));
  for (guint i = n_known; i < state->actions->len; i++)
    wz_game_play (game_of (self), g_array_index (state->actions, WzAction, i));
  wz_game_end_edit (game_of (self));
}

static gboolean
play_news (WzMirror *self, const WzState *state)
{
  const WzPosition *live = wz_match_get_live_position (self->match);
  WzPerson *actor = self->people[wz_position_seat (live, wz_position_actor (live)) ^ state->first];

  return wz_match_play_by (self->match, WZ_PLAYER (actor),
                           g_array_index (state->actions, WzAction, state->actions->len - 1), NULL);
}

/* Only a move that has just been made is played with all its signals. */
static void
catch_up (WzMirror *self, const WzState *state, guint n_known, gboolean is_news)
{
  if (n_known < state->actions->len &&
      !(is_news && n_known + 1 == state->actions->len && play_news (self, state)))
    replay (self, state, n_known);
  if (wz_position_is_over (&state->position) && wz_match_is_going (self->match))
    wz_match_finish (self->match, state->position.outcome);
}

static double
earlier_score (const WzState *state, int chair)
{
  const WzResult result = state->position.outcome.result;
  const double own =
      result == WZ_RESULT_DRAW ? 0.5 : result == (WzResult) wz_state_stone_of (state, chair);

  return MAX (state->chairs[chair].score - own, 0);
}

static void
set_holding (WzMirror *self, gboolean holding)
{
  if (holding && !self->holding)
    wz_match_hold (self->match);
  else if (!holding && self->holding)
    wz_match_release (self->match);
  self->holding = holding;
}

static void
update (WzMirror *self)
{
  const WzState *state = wz_guest_get_state (self->guest);
  gboolean same;

  if (state == NULL || self->updating)
    return;
  self->updating = TRUE;
  same = is_same_game (self, state) &&
         (wz_match_is_going (self->match) || wz_position_is_over (&state->position));
  wz_match_set_judges_time (self->match, FALSE);
  if (!same)
    start (self, state);
  catch_up (self, state, take_back (self, state), same);
  set_holding (self, !state->running || wz_guest_get_status (self->guest) == WZ_GUEST_FAILED);
  for (int chair = 0; chair < 2; chair++)
    wz_match_set_time_left_of (self->match, WZ_PLAYER (self->people[chair]),
                               wz_guest_get_time_left (self->guest, chair));
  wz_match_restore_score (self->match, earlier_score (state, state->first),
                          earlier_score (state, 1 - state->first));
  wz_match_set_offer (self->match, WZ_PLAYER (self->people[state->offer.by]), state->offer.kind);
  self->updating = FALSE;
}

WzMirror *
wz_mirror_new (WzGuest *guest, WzMatch *match)
{
  WzMirror *self = g_new0 (WzMirror, 1);

  self->guest = g_object_ref (guest);
  self->match = g_object_ref (match);
  g_signal_connect_swapped (guest, "changed", G_CALLBACK (update), self);
  update (self);
  return self;
}

gboolean
wz_mirror_is_updating (const WzMirror *self)
{
  return self->updating;
}

void
wz_mirror_free (WzMirror *self)
{
  const gboolean seated = !wz_match_can_edit (self->match);

  g_signal_handlers_disconnect_by_data (self->guest, self);
  wz_match_set_referee (self->match, NULL, NULL);
  if (seated)
    wz_match_set_offer (self->match, NULL, WZ_OFFER_NONE);
  if (seated && wz_match_is_on_the_clock (self->match))
    wz_match_set_paused (self->match, TRUE);
  for (int seat = 0; seat < 2; seat++)
    {
      g_autoptr (WzPerson) person = wz_person_new (WZ_PLAYER_HERE);

      if (seated)
        wz_match_seat_person (self->match, seat, person);
      g_clear_object (&self->people[seat]);
      g_free (self->names[seat]);
    }
  set_holding (self, FALSE);
  wz_match_set_judges_time (self->match, TRUE);
  g_object_unref (self->match);
  g_object_unref (self->guest);
  g_free (self);
}
