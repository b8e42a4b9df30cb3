/* How a match is put into words, which depends on who holds the colours. */
#include "game/match/wz-match-ending.h"
#include "game/match/wz-match-private.h"
#include "game/wz-narrate.h"

#include <glib/gi18n.h>

static gboolean
is_you (WzMatch *self, WzStone stone)
{
  return wz_match_is_you (self, wz_match_shown (self), stone);
}

const char *
wz_match_get_shown_name (WzMatch *self, WzStone stone)
{
  const char *name = wz_match_get_name (self, stone);

  return name == NULL && is_you (self, stone) ? _ ("You") : name;
}

static char *
describe_turn (WzMatch *self)
{
  const WzPosition *position = wz_match_shown (self);
  const WzStone actor = wz_position_actor (position);
  const char *name = wz_match_get_shown_name (self, actor);

  if (name == NULL || position->broken || wz_position_step (position)->kind != WZ_STEP_PLAY ||
      !wz_match_shows_live (self))
    return wz_narrate_turn (position, name);
  if (is_you (self, actor))
    return g_strdup (_ ("Your turn"));
  if (is_you (self, wz_stone_other (actor)) && wz_match_get_computer (self, actor) != NULL)
    return g_strdup (_ ("The computer’s turn"));
  /* Translators: %s is a player's name */
  return g_strdup_printf (C_ ("player", "%s to move"), name);
}

static char *
describe_swap (WzMatch *self)
{
  if (is_you (self, WZ_BLACK))
    return g_strdup (_ ("Colours swapped: you have Black now"));
  return g_strdup (is_you (self, WZ_WHITE) ? _ ("Colours swapped: you have White now")
                                           : _ ("Colours swapped"));
}

/* NULL unless moves of the line shown are still to come. */
static char *
describe_place_in_line (WzGame *game)
{
  const int shown = wz_game_get_position (game)->n_moves;
  const GArray *line = wz_game_get_line (game);
  int total = shown;

  for (guint i = wz_game_get_depth (game) + 1; i < line->len; i++)
    total +=
        wz_record_stone (wz_game_get_record (game), g_array_index (line, WzNode, i)) != WZ_EMPTY;
  if (shown == 0 && total > 0)
    return g_strdup (_ ("Showing the start"));
  return total > shown ? g_strdup_printf (_ ("Showing move %d of %d"), shown, total) : NULL;
}

/* What to say before whose turn it is, or NULL. */
static char *
describe_aside (WzMatch *self)
{
  const WzPosition *position = wz_match_shown (self);
  WzAction action;

  if (self->paused && wz_match_shows_live (self))
    return g_strdup (_ ("Paused"));
  if (wz_narrate_near_win (position) != NULL)
    return g_strdup (wz_narrate_near_win (position));
  if (position->last_move == WZ_PASS)
    return wz_narrate_last_move (position);
  if (wz_record_get_action (wz_game_get_record (self->game), wz_game_get_current (self->game),
                            &action) &&
      action.kind == WZ_ACTION_SWAP)
    return describe_swap (self);
  return describe_place_in_line (self->game);
}

char *
wz_match_describe (WzMatch *self)
{
  const WzPosition *position = wz_match_shown (self);
  g_autofree char *aside = NULL;
  g_autofree char *turn = NULL;

  if (wz_position_is_over (position))
    return wz_match_describe_ending (self, position);
  aside = describe_aside (self);
  turn = describe_turn (self);
  return wz_narrate_join (aside, turn);
}

char *
wz_match_describe_result (WzMatch *self)
{
  WzPosition end;

  return wz_match_find_end (self, &end) ? wz_match_describe_ending (self, &end) : NULL;
}

char *
wz_match_describe_offer (WzMatch *self)
{
  const WzStone stone = wz_position_seat (wz_match_shown (self), WZ_BLACK) == self->offering_seat
                            ? WZ_BLACK
                            : WZ_WHITE;
  const char *name = wz_match_get_name (self, stone) != NULL ? wz_match_get_name (self, stone)
                                                             : wz_stone_label (stone);

  if (self->offer == WZ_OFFER_NONE)
    return NULL;
  if (!wz_match_seat_is (self, 1 - self->offering_seat, WZ_PLAYER_HERE))
    return g_strdup (_ ("Waiting for an answer"));
  /* Translators: %s is a player's name, or Black or White */
  if (self->offer == WZ_OFFER_DRAW)
    return g_strdup_printf (_ ("%s offers a draw"), name);
  return g_strdup_printf (self->offer == WZ_OFFER_REMATCH ? _ ("%s would like a rematch")
                                                          : _ ("%s asks to take a move back"),
                          name);
}
