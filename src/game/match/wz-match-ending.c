#include "game/match/wz-match-ending.h"
#include "game/wz-narrate.h"

#include <glib/gi18n.h>

/* The match knows its players by their colours in the position shown, which a swap can change. */
static WzStone
as_shown (WzMatch *self, const WzPosition *position, WzStone stone)
{
  return position->swapped == wz_game_get_position (wz_match_get_game (self))->swapped
             ? stone
             : wz_stone_other (stone);
}

gboolean
wz_match_is_you (WzMatch *self, const WzPosition *position, WzStone stone)
{
  return wz_match_count_players (self, WZ_PLAYER_HERE) == 1 &&
         wz_match_get_person_side (self) == as_shown (self, position, stone);
}

char *
wz_match_name_winner (WzMatch *self, const WzPosition *end)
{
  const WzStone winner = (WzStone) end->outcome.result;
  const char *name;

  if (end->outcome.result == WZ_RESULT_DRAW)
    return g_strdup (wz_narrate_result (end->outcome));
  if (wz_match_is_you (self, end, winner))
    return g_strdup (_ ("You win!"));
  if (wz_match_is_you (self, end, wz_stone_other (winner)) &&
      wz_match_get_computer (self, as_shown (self, end, winner)) != NULL)
    return g_strdup (_ ("The computer wins"));
  name = wz_match_get_name (self, as_shown (self, end, winner));
  /* Translators: %s is a player's name */
  return name != NULL ? g_strdup_printf (C_ ("player", "%s wins"), name)
                      : g_strdup (wz_narrate_result (end->outcome));
}

char *
wz_match_name_reason (WzMatch *self, const WzPosition *end)
{
  const gboolean resigned = end->outcome.end == WZ_END_RESIGNATION;
  const WzStone loser = end->outcome.result == WZ_RESULT_BLACK ? WZ_WHITE : WZ_BLACK;
  const char *name = wz_match_get_name (self, as_shown (self, end, loser));

  if (!resigned && end->outcome.end != WZ_END_TIME)
    return wz_narrate_end (end);
  if (wz_match_is_you (self, end, loser))
    return g_strdup (resigned ? _ ("You resigned") : _ ("Your time ran out"));
  if (name == NULL)
    return wz_narrate_end (end);
  return g_strdup_printf (
      resigned ? C_ ("player", "%s resigned") : C_ ("player", "%s ran out of time"), name);
}

char *
wz_match_describe_ending (WzMatch *self, const WzPosition *end)
{
  g_autofree char *winner = wz_match_name_winner (self, end);
  g_autofree char *reason = wz_match_name_reason (self, end);

  /* Translators: how a game ended, such as "Five in a row", and who won, such as "You win!" */
  return reason != NULL ? g_strdup_printf (C_ ("reason and winner", "%s. %s"), reason, winner)
                        : g_steal_pointer (&winner);
}
