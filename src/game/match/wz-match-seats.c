/* Who plays. A seat stays with its player when the colours are swapped: seat 0 began the game. */
#include "base/wz-printable.h"
#include "game/match/wz-match-private.h"

#include <glib/gi18n.h>

static WzSeat *
seat_of (WzMatch *self, WzStone stone)
{
  return &self->seats[wz_position_seat (wz_match_shown (self), stone)];
}

/* Takes @player; NULL stands for a person here. */
static void
set_player (WzMatch *self, WzSeat *seat, WzPlayer *player)
{
  wz_match_withdraw_question (self);
  g_clear_object (&seat->player);
  seat->player = player != NULL ? player : WZ_PLAYER (wz_person_new (WZ_PLAYER_HERE));
  g_signal_connect_object (seat->player, "started", G_CALLBACK (wz_match_update), self,
                           G_CONNECT_SWAPPED);
}

/* The computers are made anew, since the factory may by now answer differently for the same id. */
void
wz_match_reset_seats (WzMatch *self)
{
  for (int seat = 0; seat < 2; seat++)
    {
      g_clear_pointer (&self->seats[seat].id, g_free);
      set_player (self, &self->seats[seat], NULL);
    }
}

void
wz_match_fill_seats (WzMatch *self, GError **error)
{
  for (WzStone stone = WZ_BLACK; stone <= WZ_WHITE; stone++)
    {
      WzSeat *seat = seat_of (self, stone);
      const char *id = self->factory != NULL ? wz_match_get_player_id (self, stone) : NULL;

      if (g_strcmp0 (id, seat->id) == 0)
        continue;
      g_free (seat->id);
      seat->id = g_strdup (id);
      set_player (self, seat,
                  id != NULL
                      ? self->factory (seat->id, self->factory_data, *error == NULL ? error : NULL)
                      : NULL);
    }
}

void
wz_match_set_factory (WzMatch *self,
                      WzPlayerFactory factory,
                      gpointer user_data,
                      GDestroyNotify destroy)
{
  g_return_if_fail (self->factory == NULL);

  self->factory = factory;
  self->factory_data = user_data;
  self->factory_destroy = destroy;
  wz_match_update (self);
}

void
wz_match_seat_person (WzMatch *self, int seat, WzPerson *person)
{
  g_return_if_fail ((seat == 0 || seat == 1) && self->seats[seat].id == NULL);

  set_player (self, &self->seats[seat], WZ_PLAYER (g_object_ref (person)));
  wz_match_update (self);
}

gboolean
wz_match_seat_is (WzMatch *self, int seat, WzPlayerKind kind)
{
  return seat != WZ_NO_SEAT && wz_player_get_kind (self->seats[seat].player) == kind;
}

int
wz_match_find_seat (WzMatch *self, WzPlayer *player, GError **error)
{
  for (int seat = 0; seat < 2; seat++)
    if (self->seats[seat].player == player)
      return seat;
  g_set_error_literal (error, WZ_MATCH_ERROR, WZ_MATCH_ERROR_NOT_YOUR_TURN,
                       _ ("You are not playing in this game"));
  return WZ_NO_SEAT;
}

int
wz_match_count_players (WzMatch *self, WzPlayerKind kind)
{
  return wz_match_seat_is (self, 0, kind) + wz_match_seat_is (self, 1, kind);
}

gboolean
wz_match_can_edit (WzMatch *self)
{
  return wz_match_count_players (self, WZ_PLAYER_ELSEWHERE) == 0;
}

WzPlayer *
wz_match_get_player (WzMatch *self, WzStone stone)
{
  return seat_of (self, stone)->player;
}

WzPlayer *
wz_match_get_opponent (WzMatch *self, WzPlayer *player)
{
  return self->seats[self->seats[0].player == player].player;
}

WzPlayer *
wz_match_get_computer (WzMatch *self, WzStone stone)
{
  WzPlayer *player = wz_match_get_player (self, stone);

  return wz_player_get_kind (player) == WZ_PLAYER_COMPUTER ? player : NULL;
}

WzPlayer *
wz_match_get_person (WzMatch *self)
{
  const WzPosition *live = &self->live_position;

  if (wz_match_count_players (self, WZ_PLAYER_HERE) == 1)
    return self->seats[wz_match_seat_is (self, 1, WZ_PLAYER_HERE)].player;
  return self->seats[wz_position_seat (live, wz_position_actor (live))].player;
}

WzStone
wz_match_get_person_side (WzMatch *self)
{
  return wz_match_get_player (self, WZ_BLACK) == wz_match_get_person (self) ? WZ_BLACK : WZ_WHITE;
}

const char *
wz_match_get_player_id (WzMatch *self, WzStone stone)
{
  const char *id = wz_game_get_side_value (self->game, stone, WZ_PROPERTY_BLACK, WZ_PROPERTY_WHITE);

  return id != NULL && *id != '\0' ? id : NULL;
}

const char *
wz_match_get_name (WzMatch *self, WzStone stone)
{
  const char *own = wz_player_get_name (wz_match_get_player (self, stone));
  char **shown = &self->shown_names[stone == WZ_WHITE];
  g_autofree char *name = NULL;

  if (own != NULL)
    return own;
  name = wz_printable_name (wz_record_get_player (wz_game_get_record (self->game),
                                                  wz_game_get_main_side (self->game, stone)));
  if (g_strcmp0 (name, *shown) != 0)
    {
      g_free (*shown);
      *shown = g_steal_pointer (&name);
    }
  return *shown;
}
