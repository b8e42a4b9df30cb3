#include "workspace/meeting/wz-meeting.h"

#include "base/wz-settings.h"
#include "net/guest/wz-mirror.h"
#include "net/guest/wz-news.h"
#include "net/guest/wz-seats.h"
#include "workspace/features/wz-keeping.h"
#include "workspace/features/wz-new-game.h"
#include "workspace/meeting/wz-hosting.h"

#include <glib/gi18n.h>

struct _WzMeeting
{
  GObject parent_instance;

  WzWorkspace *workspace;
  WzGuest *guest;
  WzMirror *mirror;
  WzHosting *hosting;
  WzKeptSeat seat; /* it has no series before a new seat's first state */
  WzKeptSeat left; /* the one that was last given up */
  guint returning; /* the game of `seat` has just been loaded */
  guint lingering; /* the game is over and the friend has gone */
  char *presence;  /* as last announced */
  WzOffer declined;
  WzKey shown; /* the invitation that the person has been shown */
};

/* The values of the setting "colour", by WzBegins. */
static const char *const colours[] = { "black", "white", "lot" };

static GSList *meetings;

G_DEFINE_FINAL_TYPE (WzMeeting, wz_meeting, G_TYPE_OBJECT)

WzMeeting *
wz_workspace_get_meeting (WzWorkspace *workspace)
{
  return wz_workspace_get_state (workspace, WZ_TYPE_MEETING);
}

gboolean
wz_meeting_is_on (WzMeeting *self)
{
  return self->guest != NULL || self->returning != 0;
}

WzGuest *
wz_meeting_get_guest (WzMeeting *self)
{
  return self->guest;
}

const WzState *
wz_meeting_get_state (WzMeeting *self)
{
  return self->guest != NULL ? wz_guest_get_state (self->guest) : NULL;
}

gboolean
wz_meeting_is_hosted_here (WzMeeting *self)
{
  return self->hosting != NULL;
}

static WzKeptSeat
take_seat (WzKeptSeat *from)
{
  const WzKeptSeat seat = *from;

  *from = (WzKeptSeat){ 0 };
  return seat;
}

static void
report (WzMeeting *self, const GError *error)
{
  wz_workspace_add_notice (self->workspace, wz_notice_new_about_game (error->message));
}

/* Leaves what is kept of the seat as it is. */
static void
disconnect (WzMeeting *self)
{
  g_autoptr (WzGuest) guest = g_steal_pointer (&self->guest);

  g_clear_handle_id (&self->returning, g_source_remove);
  g_clear_handle_id (&self->lingering, g_source_remove);
  g_clear_pointer (&self->presence, g_free);
  wz_kept_seat_clear (&self->seat);
  self->seat = (WzKeptSeat){ 0 };
  if (self->hosting != NULL)
    g_signal_handlers_disconnect_by_data (self->hosting, self);
  g_clear_object (&self->hosting);
  if (guest == NULL)
    return;
  g_signal_handlers_disconnect_by_data (guest, self);
  g_clear_pointer (&self->mirror, wz_mirror_free);
  g_signal_emit_by_name (self, "ended");
}

static void
give_up_seat (WzMeeting *self)
{
  if (self->seat.series != NULL)
    wz_seats_forget (self->seat.series);
  disconnect (self);
  wz_workspace_update (self->workspace);
}

static gboolean
is_worth_returning_to (WzMeeting *self)
{
  const WzState *state = wz_meeting_get_state (self);

  return state == NULL || (!wz_position_is_over (&state->position) &&
                           (!wz_state_is_waiting (state) || state->actions->len > 0));
}

void
wz_meeting_adjourn (WzMeeting *self)
{
  self->seat.in_use = FALSE;
  if (self->seat.series != NULL && is_worth_returning_to (self))
    wz_seats_keep (&self->seat, NULL);
  else if (self->seat.series != NULL)
    wz_seats_forget (self->seat.series);
  disconnect (self);
}

static void
keep_seat (WzMeeting *self)
{
  const WzAddressee *addressee = wz_guest_get_addressee (self->guest);
  g_autoptr (GError) error = NULL;

  if (self->seat.in_use || addressee->role != WZ_ROLE_PLAYER)
    return;
  g_free (self->seat.series);
  self->seat.series = wz_mirror_name_series (addressee);
  self->seat.key = addressee->seat;
  self->seat.in_use = TRUE;
  if (!wz_seats_keep (&self->seat, &error))
    report (self, error);
}

static void
tell_news (WzMeeting *self, const WzState *state)
{
  g_autofree char *presence = wz_news_presence (self->guest);
  g_autofree char *offer = wz_news_offer (self->guest);
  const gboolean declined =
      state->declined.kind != self->declined && state->offer.kind == WZ_OFFER_NONE;

  if (g_strcmp0 (presence, self->presence) != 0)
    wz_workspace_announce (self->workspace,
                           presence != NULL ? presence : _ ("Both players are here"));
  if (declined && offer != NULL)
    wz_workspace_say (self->workspace, offer);
  else if (wz_news_needs_answer (self->guest))
    wz_workspace_announce (self->workspace, offer);
  self->declined = state->declined.kind;
  g_free (self->presence);
  self->presence = g_steal_pointer (&presence);
}

static void
show_new_invitation (WzMeeting *self, const WzState *state)
{
  const WzKey *invitation = &wz_guest_get_addressee (self->guest)->invitation;

  if (!wz_state_is_waiting (state) || invitation->text[0] == '\0' ||
      g_str_equal (invitation->text, self->shown.text))
    return;
  self->shown = *invitation;
  g_signal_emit_by_name (self, "invited");
  wz_workspace_run (self->workspace, "show-link");
}

static gboolean
on_lingered (gpointer data)
{
  WzMeeting *self = data;

  self->lingering = 0;
  give_up_seat (self);
  return G_SOURCE_REMOVE;
}

/* Not at once: a phone drops its connection whenever its screen goes dark. */
static void
stop_hosting_when_done (WzMeeting *self, const WzState *state)
{
  if (self->hosting == NULL || !wz_position_is_over (&state->position) ||
      state->chairs[WZ_CHAIR_INVITED].present)
    g_clear_handle_id (&self->lingering, g_source_remove);
  else if (self->lingering == 0)
    self->lingering = g_timeout_add_seconds (
        g_settings_get_int (wz_settings_get ("network"), "linger"), on_lingered, self);
}

static void
on_changed (WzMeeting *self)
{
  const WzState *state = wz_guest_get_state (self->guest);

  if (wz_guest_get_error (self->guest) != NULL)
    {
      report (self, wz_guest_get_error (self->guest));
      give_up_seat (self);
      return;
    }
  if (state == NULL)
    {
      wz_workspace_update (self->workspace);
      return;
    }
  keep_seat (self);
  wz_workspace_set_help_agreed (self->workspace,
                                (state->chairs[0].coach && state->chairs[1].coach) ||
                                    wz_guest_get_addressee (self->guest)->role != WZ_ROLE_PLAYER);
  tell_news (self, state);
  stop_hosting_when_done (self, state);
  show_new_invitation (self, state);
}

static void
on_said (WzMeeting *self, const WzChatLine *line)
{
  g_signal_emit_by_name (self, "said", line);
}

static void
on_refused (WzMeeting *self, const GError *error)
{
  wz_workspace_refuse (self->workspace, error->message);
}

static void
on_moved (WzMeeting *self)
{
  wz_guest_set_url (self->guest, wz_hosting_get_url (self->hosting));
}

/* Takes @guest. */
static void
connect_guest (WzMeeting *self, WzGuest *guest)
{
  self->guest = guest;
  self->mirror = wz_mirror_new (guest, wz_workspace_get_match (self->workspace));
  g_signal_connect_swapped (guest, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (guest, "said", G_CALLBACK (on_said), self);
  g_signal_connect_swapped (guest, "refused", G_CALLBACK (on_refused), self);
  if (self->hosting != NULL)
    g_signal_connect_swapped (self->hosting, "moved", G_CALLBACK (on_moved), self);
  on_changed (self);
}

/* To `seat`, whose host may be away for now. */
static void
go_back (WzMeeting *self)
{
  g_autoptr (GError) error = NULL;
  WzGuest *guest;

  if (self->seat.url == NULL && (self->hosting = wz_hosting_acquire (&error)) == NULL)
    {
      report (self, error);
      wz_meeting_adjourn (self);
      return;
    }
  guest = wz_guest_new_joining (self->hosting != NULL ? wz_hosting_get_url (self->hosting)
                                                      : self->seat.url,
                                &self->seat.key, NULL);
  wz_guest_set_patient (guest, TRUE);
  self->seat.in_use = FALSE;
  connect_guest (self, guest);
}

WzTerms
wz_meeting_plan (void)
{
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  const WzSetup setup = wz_new_game_recall (strings);
  g_autofree char *colour = g_settings_get_string (wz_settings_get (NULL), "colour");
  WzTerms terms = { .size = MAX (setup.size, wz_opening_min_size (setup.opening)),
                    .rule = setup.rule,
                    .opening = setup.opening,
                    .time = setup.time,
                    .fouls_lose = g_settings_get_boolean (wz_settings_get (NULL), "fouls-lose") };

  for (WzBegins begins = 0; begins <= WZ_BEGINS_BY_LOT; begins++)
    if (g_str_equal (colour, colours[begins]))
      terms.begins = begins;
  return terms;
}

void
wz_meeting_set_plan (const WzSetup *rules, WzBegins begins)
{
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  WzSetup setup = wz_new_game_recall (strings);

  setup.size = rules->size;
  setup.rule = rules->rule;
  setup.opening = rules->opening;
  setup.time = rules->time;
  wz_new_game_remember (&setup);
  g_settings_set_string (wz_settings_get (NULL), "colour", colours[begins]);
}

char *
wz_meeting_dup_own_name (WzMeeting *self)
{
  const char *name =
      wz_profile_get_name (wz_people_get_current (wz_workspace_get_people (self->workspace)));

  return name != NULL ? g_strdup (name)
                      : g_settings_get_string (wz_settings_get ("network"), "name");
}

static WzGuest *
invite_here (WzMeeting *self, const WzTerms *terms, const char *name, GError **error)
{
  WzKey key;

  self->hosting = wz_hosting_acquire (error);
  if (self->hosting == NULL ||
      !wz_host_add_game (wz_hosting_get_host (self->hosting), terms, name, &key, error))
    return NULL;
  return wz_guest_new_joining (wz_hosting_get_url (self->hosting), &key, NULL);
}

static WzGuest *
invite_on_server (WzMeeting *self, const WzTerms *terms, const char *name, GError **error)
{
  g_autofree char *server = g_settings_get_string (wz_settings_get ("network"), "server");

  self->seat.url = wz_link_parse (server, NULL, error);
  return self->seat.url != NULL ? wz_guest_new_inviting (self->seat.url, terms, name) : NULL;
}

void
wz_meeting_invite (WzMeeting *self)
{
  const gboolean on_server = g_settings_get_boolean (wz_settings_get ("network"), "use-server");
  const WzTerms terms = wz_meeting_plan ();
  g_autofree char *name = wz_meeting_dup_own_name (self);
  g_autoptr (GError) error = NULL;
  WzGuest *guest;

  wz_meeting_adjourn (self);
  guest = (on_server ? invite_on_server : invite_here) (self, &terms, name, &error);
  if (guest != NULL)
    {
      connect_guest (self, guest);
      return;
    }
  report (self, error);
  give_up_seat (self);
}

static gboolean
opens (const WzKeptSeat *seat, const WzKey *key)
{
  return g_str_equal (seat->key.text, key->text) || g_str_equal (seat->invitation.text, key->text);
}

gboolean
wz_meeting_has_link (WzMeeting *self, const char *link)
{
  WzKey key;
  g_autoptr (GUri) url = wz_link_parse (link, &key, NULL);

  return url != NULL && opens (&self->seat, &key);
}

void
wz_meeting_join (WzMeeting *self, const char *link)
{
  g_autofree char *name = wz_meeting_dup_own_name (self);
  g_autoptr (GArray) seats = wz_seats_list ();
  g_autoptr (GError) error = NULL;
  WzKey key;
  GUri *url = wz_link_parse (link, &key, &error);

  if (url == NULL)
    {
      report (self, error);
      return;
    }
  wz_meeting_adjourn (self);
  self->seat = (WzKeptSeat){ .url = url, .invitation = key };
  for (guint i = 0; i < seats->len; i++)
    if (opens (&g_array_index (seats, WzKeptSeat, i), &self->seat.invitation))
      key = g_array_index (seats, WzKeptSeat, i).key;
  connect_guest (self, wz_guest_new_joining (url, &key, name));
}

void
wz_meeting_leave (WzMeeting *self)
{
  wz_kept_seat_clear (&self->left);
  self->left = take_seat (&self->seat);
  if (self->left.series != NULL)
    wz_seats_forget (self->left.series);
  give_up_seat (self);
}

gboolean
wz_meeting_can_undo_leave (WzMeeting *self)
{
  return self->left.series != NULL && self->guest == NULL;
}

void
wz_meeting_undo_leave (WzMeeting *self)
{
  wz_meeting_adjourn (self);
  self->seat = take_seat (&self->left);
  go_back (self);
}

static gboolean
is_taken (const char *series)
{
  for (const GSList *each = meetings; each != NULL; each = each->next)
    if (g_strcmp0 (((const WzMeeting *) each->data)->seat.series, series) == 0)
      return TRUE;
  return FALSE;
}

/* A kept seat that no workspace has: that of @series, or with NULL one that was in use. */
static WzKeptSeat
find_seat (const char *series)
{
  g_autoptr (GArray) seats = wz_seats_list ();

  for (guint i = 0; i < seats->len; i++)
    {
      WzKeptSeat *seat = &g_array_index (seats, WzKeptSeat, i);

      if ((series != NULL ? g_str_equal (seat->series, series) : seat->in_use) &&
          !is_taken (seat->series))
        return take_seat (seat);
    }
  return (WzKeptSeat){ 0 };
}

gboolean
wz_meeting_was_interrupted (void)
{
  WzKeptSeat seat = find_seat (NULL);
  const gboolean found = seat.series != NULL;

  wz_kept_seat_clear (&seat);
  return found;
}

void
wz_meeting_resume (WzMeeting *self)
{
  wz_meeting_adjourn (self);
  self->seat = find_seat (NULL);
  if (self->seat.series != NULL)
    go_back (self);
}

/* By now the document knows whether the game came from a file, which is opened to be studied. */
static gboolean
on_returning (gpointer data)
{
  WzMeeting *self = data;

  self->returning = 0;
  if (wz_document_get_file (wz_workspace_get_document (self->workspace)) != NULL ||
      (!self->seat.in_use && wz_match_has_result (wz_workspace_get_match (self->workspace))))
    disconnect (self);
  else
    go_back (self);
  return G_SOURCE_REMOVE;
}

static void
on_loaded (WzMeeting *self, WzGame *game)
{
  g_autofree char *series = wz_mirror_find_series (wz_game_get_record (game));

  if (self->mirror != NULL && wz_mirror_is_updating (self->mirror))
    return;
  if (wz_meeting_get_state (self) != NULL && is_worth_returning_to (self) &&
      self->seat.series != NULL && wz_meeting_get_state (self)->actions->len > 0)
    wz_workspace_report (self->workspace,
                         _ ("The game with your friend goes on when you open it from My Games"),
                         NULL);
  wz_meeting_adjourn (self);
  if (series != NULL)
    self->seat = find_seat (series);
  if (self->seat.series != NULL)
    self->returning = g_idle_add_full (G_PRIORITY_HIGH, on_returning, self, NULL);
}

static void
wz_meeting_dispose (GObject *object)
{
  WzMeeting *self = WZ_MEETING (object);

  meetings = g_slist_remove (meetings, self);
  disconnect (self);
  wz_kept_seat_clear (&self->left);
  G_OBJECT_CLASS (wz_meeting_parent_class)->dispose (object);
}

static void
wz_meeting_class_init (WzMeetingClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_meeting_dispose;

  g_signal_new ("said", WZ_TYPE_MEETING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
  g_signal_new ("invited", WZ_TYPE_MEETING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("ended", WZ_TYPE_MEETING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
wz_meeting_init (WzMeeting *self)
{
  meetings = g_slist_prepend (meetings, self);
}

WzMeeting *
wz_meeting_new (WzWorkspace *workspace)
{
  WzMeeting *self = g_object_new (WZ_TYPE_MEETING, NULL);

  self->workspace = workspace;
  g_signal_connect_object (wz_workspace_get_game (workspace), "loaded", G_CALLBACK (on_loaded),
                           self, G_CONNECT_SWAPPED);
  return self;
}
