#include "net/guest/wz-news.h"
#include "engine/levels/wz-levels.h"

#include <glib/gi18n.h>

char *
wz_news_name (const WzState *state, int chair)
{
  if (chair == WZ_CHAIR_INVITED && state->terms.level > 0)
    return wz_level_dup_player_name (state->terms.level);
  if (state->chairs[chair].name[0] != '\0')
    return g_strdup (state->chairs[chair].name);
  return g_strdup (wz_stone_label (wz_state_stone_of (state, chair)));
}

char *
wz_news_terms (const WzTerms *terms)
{
  const WzTimeControl time = terms->time;
  g_autofree char *base =
      time.kind == WZ_CLOCK_PER_MOVE ? wz_seconds_format (time.base) : wz_time_display (time.base);
  g_autofree char *increment = wz_seconds_format (time.increment);
  GString *text = g_string_new (wz_rule_label (terms->rule));

  if (terms->opening != WZ_OPENING_FREE)
    g_string_append_printf (text, " · %s", wz_opening_label (terms->opening));
  g_string_append_printf (text, " · %d×%d%s", terms->size, terms->size,
                          time.kind != WZ_CLOCK_NONE ? " · " : "");
  if (time.kind == WZ_CLOCK_PER_MOVE)
    g_string_append_printf (text, _ ("%s s a move"), base);
  else if (time.kind == WZ_CLOCK_SUDDEN_DEATH)
    g_string_append_printf (text, _ ("%s each"), base);
  else if (time.kind == WZ_CLOCK_INCREMENT)
    g_string_append_printf (text, _ ("%s each, +%s s a move"), base, increment);
  return g_string_free (text, FALSE);
}

char *
wz_news_presence (WzGuest *guest)
{
  const WzState *state = wz_guest_get_state (guest);

  switch (wz_guest_get_status (guest))
    {
    case WZ_GUEST_CONNECTING:
      return g_strdup (_ ("Connecting…"));
    case WZ_GUEST_RECONNECTING:
      return g_strdup (_ ("The connection was lost. Trying again…"));
    case WZ_GUEST_FAILED:
      return g_strdup (wz_guest_get_error (guest)->message);
    default:
      break;
    }
  if (wz_state_is_waiting (state))
    return g_strdup (_ ("Waiting for a friend to join"));
  for (int chair = 0; chair < 2; chair++)
    if (!state->chairs[chair].present)
      {
        g_autofree char *name = wz_news_name (state, chair);

        return g_strdup_printf (_ ("%s is away"), name);
      }
  return NULL;
}

gboolean
wz_news_needs_answer (WzGuest *guest)
{
  const WzState *state = wz_guest_get_state (guest);

  return state != NULL && state->offer.kind != WZ_OFFER_NONE &&
         wz_guest_get_addressee (guest)->chair == 1 - state->offer.by;
}

char *
wz_news_offer (WzGuest *guest)
{
  static const char *const sentences[][3] = {
    [WZ_OFFER_DRAW] = { N_ ("%s offers a draw"), N_ ("You have offered a draw"),
                        N_ ("%s declines the draw") },
    [WZ_OFFER_TAKE_BACK] = { N_ ("%s asks to take a move back"),
                             N_ ("You have asked to take back your move"),
                             N_ ("%s declines the take-back") },
    [WZ_OFFER_REMATCH] = { N_ ("%s would like a rematch"), N_ ("You have asked for a rematch"),
                           N_ ("%s declines the rematch") },
  };
  const WzState *state = wz_guest_get_state (guest);
  g_autofree char *name = NULL;
  int own;

  if (state == NULL)
    return NULL;
  own = wz_guest_get_addressee (guest)->chair;
  if (state->offer.kind != WZ_OFFER_NONE)
    {
      name = wz_news_name (state, state->offer.by);
      return g_strdup_printf (_ (sentences[state->offer.kind][state->offer.by == own]), name);
    }
  if (state->declined.kind == WZ_OFFER_NONE || state->declined.by != own)
    return NULL;
  name = wz_news_name (state, 1 - own);
  return g_strdup_printf (_ (sentences[state->declined.kind][2]), name);
}
