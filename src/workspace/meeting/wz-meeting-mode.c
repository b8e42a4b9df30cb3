#include "workspace/meeting/wz-meeting-mode.h"

#include "game/wz-narrate.h"
#include "net/guest/wz-news.h"
#include "workspace/meeting/wz-meeting.h"

#include <glib/gi18n.h>

struct _WzMeetingMode
{
  WzPlayingMode parent_instance;
};

G_DEFINE_FINAL_TYPE (WzMeetingMode, wz_meeting_mode, WZ_TYPE_PLAYING_MODE)

static WzModeClass *
playing (void)
{
  return WZ_MODE_CLASS (wz_meeting_mode_parent_class);
}

static WzMeeting *
meeting_of (WzMode *mode)
{
  return wz_workspace_get_meeting (wz_mode_get_workspace (mode));
}

/* Until the first state has come, the board shows a game that is about to be replaced. */
static void
choose (WzMode *mode, WzPoint point, gboolean scripted)
{
  if (wz_meeting_get_state (meeting_of (mode)) != NULL)
    playing ()->choose (mode, point, scripted);
}

static WzStone
get_ghost (WzMode *mode, WzPoint point)
{
  return wz_meeting_get_state (meeting_of (mode)) != NULL ? playing ()->get_ghost (mode, point)
                                                          : WZ_EMPTY;
}

/* Returns FALSE unless the friend has asked. */
static gboolean
ask_about_coach (WzGuest *guest, WzPrompt *prompt)
{
  const WzState *state = wz_guest_get_state (guest);
  const int own = wz_guest_get_addressee (guest)->chair;
  g_autofree char *name = NULL;

  if (own == WZ_NO_CHAIR || state->chairs[own].coach || !state->chairs[1 - own].coach ||
      state->offer.kind != WZ_OFFER_NONE || wz_position_is_over (&state->position))
    return FALSE;
  name = wz_news_name (state, 1 - own);
  prompt->text = g_strdup_printf (_ ("%s would like to use hints and analysis in this game"), name);
  prompt->tone = WZ_TONE_ASKING;
  wz_prompt_add (prompt, _ ("_Decline"), "answer-coach(false)");
  wz_prompt_suggest (prompt, _ ("_Accept"), "answer-coach(true)");
  return TRUE;
}

static void
fill_prompt (WzMode *mode, WzPrompt *prompt)
{
  WzGuest *guest = wz_meeting_get_guest (meeting_of (mode));
  const WzState *state = wz_meeting_get_state (meeting_of (mode));
  g_autofree char *presence = guest != NULL ? wz_news_presence (guest) : NULL;
  g_autofree char *turn = NULL;
  gboolean watching;

  if (guest != NULL &&
      (wz_guest_get_status (guest) != WZ_GUEST_CONNECTED || wz_state_is_waiting (state)))
    {
      prompt->text = g_steal_pointer (&presence);
      prompt->tone =
          wz_guest_get_status (guest) == WZ_GUEST_RECONNECTING ? WZ_TONE_WARNING : WZ_TONE_ASKING;
      wz_prompt_add (prompt, _ ("_Leave"), "leave-friend");
      if (wz_guest_get_status (guest) == WZ_GUEST_CONNECTED)
        wz_prompt_suggest (prompt, _ ("Show the Lin_k"), "show-link");
      return;
    }
  if (guest != NULL && ask_about_coach (guest, prompt))
    return;
  playing ()->prompt (mode, prompt);
  if (guest == NULL)
    return;
  watching = wz_guest_get_addressee (guest)->role != WZ_ROLE_PLAYER;
  if (watching && presence == NULL)
    presence = g_strdup (_ ("You are watching"));
  if (watching || (wz_position_is_over (&state->position) && !wz_news_needs_answer (guest)))
    wz_prompt_add (prompt, _ ("_Leave"), "leave-friend");
  turn = prompt->text;
  prompt->text = wz_narrate_join (presence, turn);
}

static void
wz_meeting_mode_class_init (WzMeetingModeClass *klass)
{
  WzModeClass *mode = WZ_MODE_CLASS (klass);

  mode->prompt = fill_prompt;
  mode->choose = choose;
  mode->get_ghost = get_ghost;
}

static void
wz_meeting_mode_init (WzMeetingMode *self)
{
}
