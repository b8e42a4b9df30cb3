/* The commands for playing a friend elsewhere. Moves and offers need none of their own. */
#include "net/guest/wz-news.h"
#include "net/protocol/wz-phrases.h"
#include "workspace/meeting/wz-meeting-mode.h"
#include "workspace/meeting/wz-meeting.h"
#include "workspace/wz-feature.h"

static WzGuest *
guest_of (WzWorkspace *workspace)
{
  return wz_meeting_get_guest (wz_workspace_get_meeting (workspace));
}

static gboolean
is_meeting (WzWorkspace *workspace)
{
  return guest_of (workspace) != NULL;
}

static gboolean
has_state (WzWorkspace *workspace)
{
  return wz_meeting_get_state (wz_workspace_get_meeting (workspace)) != NULL;
}

static gboolean
is_player (WzWorkspace *workspace)
{
  return has_state (workspace) &&
         wz_guest_get_addressee (guest_of (workspace))->role == WZ_ROLE_PLAYER;
}

static void
invite_confirmed (WzWorkspace *workspace, gpointer data)
{
  wz_meeting_invite (wz_workspace_get_meeting (workspace));
}

static void
start_inviting (WzWorkspace *workspace, GVariant *value)
{
  wz_workspace_confirm_discard (workspace, invite_confirmed, NULL, NULL);
}

static void
join_confirmed (WzWorkspace *workspace, gpointer link)
{
  wz_meeting_join (wz_workspace_get_meeting (workspace), link);
}

static void
free_link (gpointer link, GClosure *closure)
{
  g_free (link);
}

static void
join_link (WzWorkspace *workspace, GVariant *link)
{
  wz_workspace_confirm_discard (workspace, join_confirmed, g_variant_dup_string (link, NULL),
                                free_link);
}

static void
leave (WzWorkspace *workspace, GVariant *value)
{
  WzMeeting *meeting = wz_workspace_get_meeting (workspace);

  wz_meeting_leave (meeting);
  if (wz_meeting_can_undo_leave (meeting))
    wz_workspace_report (workspace, _ ("You have left the game"), "return-to-friend");
}

static gboolean
can_return (WzWorkspace *workspace)
{
  return wz_meeting_can_undo_leave (wz_workspace_get_meeting (workspace));
}

static void
return_confirmed (WzWorkspace *workspace, gpointer data)
{
  if (can_return (workspace))
    wz_meeting_undo_leave (wz_workspace_get_meeting (workspace));
}

static void
return_to_friend (WzWorkspace *workspace, GVariant *value)
{
  wz_workspace_confirm_discard (workspace, return_confirmed, NULL, NULL);
}

static void
say (WzWorkspace *workspace, int phrase, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (!wz_guest_say (guest_of (workspace), phrase, text, &error))
    wz_workspace_refuse (workspace, error->message);
}

static void
say_text (WzWorkspace *workspace, GVariant *text)
{
  say (workspace, 0, g_variant_get_string (text, NULL));
}

static void
say_phrase (WzWorkspace *workspace, GVariant *id)
{
  say (workspace, wz_phrase_from_id (g_variant_get_string (id, NULL)), NULL);
}

static gboolean
agrees_to_coach (WzWorkspace *workspace)
{
  WzGuest *guest = guest_of (workspace);

  return is_player (workspace) &&
         wz_guest_get_state (guest)->chairs[wz_guest_get_addressee (guest)->chair].coach;
}

static void
answer_coach (WzWorkspace *workspace, GVariant *yes)
{
  wz_guest_agree_to_coach (guest_of (workspace), g_variant_get_boolean (yes), NULL);
}

static void
allow_coach (WzWorkspace *workspace, GVariant *yes)
{
  answer_coach (workspace, yes);
  if (g_variant_get_boolean (yes))
    wz_workspace_say (workspace, _ ("The coach helps in this game only if you both agree"));
}

static gboolean
can_free_seat (WzWorkspace *workspace)
{
  return has_state (workspace) &&
         wz_guest_get_addressee (guest_of (workspace))->invitation.text[0] != '\0' &&
         !wz_state_is_waiting (wz_guest_get_state (guest_of (workspace)));
}

static void
free_seat (WzWorkspace *workspace, GVariant *value)
{
  wz_guest_free_seat (guest_of (workspace), NULL);
}

static const WzCommand commands[] = {
  { "invite", .kind = 0 },
  { "start-inviting", .run = start_inviting },
  { "join", .kind = 0 },
  { "join-link", 0, join_link, .parameter = "s" },
  { "show-link", .can = has_state },
  { "leave-friend", 0, leave, .can = is_meeting },
  { "return-to-friend", 0, return_to_friend, .can = can_return },
  { "say", 0, say_text, is_player, .parameter = "s" },
  { "say-phrase", 0, say_phrase, is_player, .parameter = "s" },
  { "allow-coach", 0, allow_coach, is_player, .is_on = agrees_to_coach },
  { "answer-coach", 0, answer_coach, is_player, .parameter = "b" },
  { "ask-free-seat", .can = can_free_seat },
  { "free-seat", 0, free_seat, .can = can_free_seat },
  { 0 },
};

/* The chat is part of the Play arrangement. */
static void
on_said (WzWorkspace *workspace, const WzChatLine *line)
{
  WzGuest *guest = guest_of (workspace);
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;

  if (line->earlier || line->own)
    return;
  name = wz_news_name (wz_guest_get_state (guest), line->by);
  text = g_strdup_printf (C_ ("chat", "%s: %s"), name, line->text);
  if (wz_workspace_is_studying (workspace))
    wz_workspace_report (workspace, text, NULL);
  else
    wz_workspace_announce (workspace, text);
}

static gpointer
attach (WzWorkspace *workspace)
{
  WzMeeting *meeting = wz_meeting_new (workspace);

  g_signal_connect_object (meeting, "said", G_CALLBACK (on_said), workspace, G_CONNECT_SWAPPED);
  return meeting;
}

static GType
get_resting_mode (WzWorkspace *workspace)
{
  return is_meeting (workspace) ? WZ_TYPE_MEETING_MODE : G_TYPE_NONE;
}

const WzWorkspaceFeature wz_meeting_feature = { .commands = commands,
                                                .attach = attach,
                                                .get_resting_mode = get_resting_mode };
