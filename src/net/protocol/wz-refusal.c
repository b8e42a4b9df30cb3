#include "net/protocol/wz-refusal.h"
#include "rules/wz-position.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (wz_refusal_error_quark, wz_refusal_error)

static const struct
{
  const char *id;
  const char *sentence;
} refusals[WZ_N_REFUSALS] = {
  [WZ_REFUSAL_MALFORMED] = { "malformed", N_ ("A message could not be understood") },
  [WZ_REFUSAL_TOO_LARGE] = { "too-large", N_ ("A message was too large") },
  [WZ_REFUSAL_TOO_FAST] = { "too-fast", N_ ("Too many messages were sent at once") },
  [WZ_REFUSAL_VERSION] = { "version",
                           N_ ("The host has another version of Wuzi. Open the link in a browser") },
  [WZ_REFUSAL_FULL] = { "full", N_ ("The host is full. Try again later") },
  [WZ_REFUSAL_UNKNOWN_KEY] = { "unknown-key",
                               N_ ("This link leads to no game. Ask for a new one") },
  [WZ_REFUSAL_REPLACED] = { "replaced", N_ ("This game has been opened somewhere else") },
  [WZ_REFUSAL_NO_CLUB] = { "no-club",
                           N_ ("Games here are by invitation. Ask your friend for the whole link") },
  [WZ_REFUSAL_UNKNOWN_REQUEST] = { "unknown-request",
                                   N_ ("The host’s version of Wuzi cannot do that") },
  [WZ_REFUSAL_SETUP] = { "setup", N_ ("The host cannot start a game with these settings") },
  [WZ_REFUSAL_TOO_MANY_GAMES] = { "too-many-games",
                                  N_ ("The host has too many games. Try again later") },
  [WZ_REFUSAL_COMPUTER_BUSY] = { "computer-busy",
                                 N_ ("The computer is busy with other games. Try again later") },
  [WZ_REFUSAL_STORAGE] = { "storage",
                           N_ ("The host cannot store the game. Play goes on when it can") },
  [WZ_REFUSAL_NAME_TOO_LONG] = { "name-too-long", N_ ("A name can have 40 characters at most") },
  [WZ_REFUSAL_TEXT_TOO_LONG] = { "text-too-long",
                                 N_ ("A message can have 200 characters at most") },
  [WZ_REFUSAL_CHAT_TOO_FAST] = { "chat-too-fast", N_ ("Wait a moment before the next message") },
  [WZ_REFUSAL_SEAT_TAKEN] = { "seat-taken",
                              N_ ("Someone is playing with this invitation already") },
  [WZ_REFUSAL_NOT_A_PLAYER] = { "not-a-player", N_ ("Only the players can do that") },
  [WZ_REFUSAL_WAITING] = { "waiting", N_ ("Your friend has not joined yet") },
  [WZ_REFUSAL_STALE] = { "stale", N_ ("The position has just changed") },
  [WZ_REFUSAL_NOT_YOUR_TURN] = { "not-your-turn", N_ ("It is not your turn") },
  [WZ_REFUSAL_NOT_NOW] = { "not-now", N_ ("That is not possible now") },
  [WZ_REFUSAL_ASKED_ALREADY] = { "asked-already",
                                 N_ ("You have asked already. Try again after the next move") },
  [WZ_REFUSAL_GAME_OVER] = { "game-over", N_ ("The game is over") },
  [WZ_REFUSAL_OUTSIDE] = { "outside", N_ ("That move is outside the board") },
  [WZ_REFUSAL_OCCUPIED] = { "occupied", N_ ("There is already a stone there") },
  [WZ_REFUSAL_FORBIDDEN] = { "forbidden", N_ ("That move is forbidden") },
  [WZ_REFUSAL_AREA] = { "area", N_ ("The opening does not allow that point") },
  [WZ_REFUSAL_MIRROR] = { "mirror", N_ ("That would make the same shape as another offer") },
};

const char *
wz_refusal_id (WzRefusal refusal)
{
  return refusals[refusal].id;
}

WzRefusal
wz_refusal_from_id (const char *id)
{
  for (WzRefusal refusal = 1; refusal < WZ_N_REFUSALS; refusal++)
    if (g_strcmp0 (id, refusals[refusal].id) == 0)
      return refusal;
  return WZ_REFUSAL_NOT_NOW;
}

const char *
wz_refusal_sentence (WzRefusal refusal)
{
  return refusals[refusal].sentence;
}

gboolean
wz_refusal_is_final (WzRefusal refusal)
{
  return refusal >= WZ_REFUSAL_MALFORMED && refusal <= WZ_REFUSAL_NO_CLUB;
}

WzRefusal
wz_refusal_from_rules (const GError *error)
{
  switch (error->domain == WZ_RULES_ERROR ? error->code : -1)
    {
    case WZ_RULES_ERROR_OUTSIDE:
      return WZ_REFUSAL_OUTSIDE;
    case WZ_RULES_ERROR_OCCUPIED:
      return WZ_REFUSAL_OCCUPIED;
    case WZ_RULES_ERROR_GAME_OVER:
      return WZ_REFUSAL_GAME_OVER;
    case WZ_RULES_ERROR_FORBIDDEN:
      return WZ_REFUSAL_FORBIDDEN;
    case WZ_RULES_ERROR_AREA:
      return WZ_REFUSAL_AREA;
    case WZ_RULES_ERROR_MIRROR:
      return WZ_REFUSAL_MIRROR;
    default:
      return WZ_REFUSAL_NOT_NOW;
    }
}

gboolean
wz_refusal_set (GError **error, WzRefusal refusal)
{
  g_set_error_literal (error, WZ_REFUSAL_ERROR, refusal, _ (refusals[refusal].sentence));
  return FALSE;
}
