/* What takes both players' consent: a draw, a take-back and a rematch. */
#include "game/match/wz-match-private.h"

#include <glib/gi18n.h>

WzOffer
wz_match_get_offer (WzMatch *self, WzPlayer **maker)
{
  if (maker != NULL)
    *maker = self->offer != WZ_OFFER_NONE ? self->seats[self->offering_seat].player : NULL;
  return self->offer;
}

void
wz_match_set_referee (WzMatch *self, const WzReferee *referee, gpointer host)
{
  self->referee = referee;
  self->host = host;
}

void
wz_match_set_offer (WzMatch *self, WzPlayer *maker, WzOffer offer)
{
  self->offer = offer;
  self->offering_seat = self->seats[1].player == maker;
  wz_match_update (self);
}

gboolean
wz_match_can_offer (WzMatch *self, WzPlayer *player, WzOffer offer)
{
  const int seat = wz_match_find_seat (self, player, NULL);

  if (self->referee != NULL)
    return wz_match_seat_is (self, seat, WZ_PLAYER_HERE) &&
           self->referee->can_offer (self->host, offer);
  if (seat == WZ_NO_SEAT ||
      (self->offer != WZ_OFFER_NONE && (self->offer != offer || self->offering_seat == seat)))
    return FALSE;
  if (offer == WZ_OFFER_REMATCH)
    return !wz_match_is_going (self);
  return wz_match_is_going (self) &&
         (offer == WZ_OFFER_DRAW ||
          (offer == WZ_OFFER_TAKE_BACK && wz_match_has_acted (self, seat, self->live)));
}

/* Until it is @seat's turn again. */
static void
take_back (WzMatch *self, int seat)
{
  const WzNode from = self->live;

  wz_match_show_live (self);
  wz_match_hold (self);
  while (wz_game_can_undo (self->game) && (self->live == from || self->live_seat != seat))
    wz_game_undo (self->game);
  wz_match_release (self);
}

gboolean
wz_match_answer (WzMatch *self, WzPlayer *player, gboolean accept, GError **error)
{
  const int seat = wz_match_find_seat (self, player, error);
  const WzOffer offer = self->offer;

  if (seat == WZ_NO_SEAT)
    return FALSE;
  if (offer == WZ_OFFER_NONE || seat == self->offering_seat)
    {
      g_set_error_literal (error, WZ_MATCH_ERROR, WZ_MATCH_ERROR_NO_OFFER,
                           _ ("There is no offer to answer"));
      return FALSE;
    }
  if (self->referee != NULL)
    return self->referee->answer (self->host, accept, error);
  self->offer = WZ_OFFER_NONE;
  if (!accept)
    {
      wz_match_update (self);
      g_signal_emit_by_name (self, "declined", offer);
    }
  else if (offer == WZ_OFFER_TAKE_BACK)
    take_back (self, self->offering_seat);
  else if (offer == WZ_OFFER_REMATCH)
    wz_match_rematch (self);
  else if (wz_match_is_going (self))
    wz_match_finish (self, (WzOutcome){ WZ_RESULT_DRAW, WZ_END_AGREEMENT });
  return TRUE;
}

static gboolean
computer_accepts (WzMatch *self, int seat, WzOffer offer)
{
  const WzPosition *live = &self->live_position;

  return offer != WZ_OFFER_DRAW ||
         wz_player_accepts_draw (self->seats[seat].player, live,
                                 wz_position_seat (live, WZ_BLACK) == seat ? WZ_BLACK : WZ_WHITE);
}

gboolean
wz_match_offer (WzMatch *self, WzPlayer *player, WzOffer offer, GError **error)
{
  const int other = self->seats[0].player == player;
  const gboolean to_computer = wz_match_seat_is (self, other, WZ_PLAYER_COMPUTER);

  if (self->referee != NULL)
    return self->referee->offer (self->host, offer, error);
  if (!wz_match_can_offer (self, player, offer))
    {
      g_set_error_literal (error, WZ_MATCH_ERROR, WZ_MATCH_ERROR_NO_OFFER,
                           offer != WZ_OFFER_REMATCH && !wz_match_is_going (self)
                               ? _ ("The game is over")
                               : _ ("That cannot be offered now"));
      return FALSE;
    }
  if (self->offer == offer)
    return wz_match_answer (self, player, TRUE, error);
  if (to_computer && !computer_accepts (self, other, offer))
    {
      g_set_error_literal (error, WZ_MATCH_ERROR, WZ_MATCH_ERROR_DECLINED,
                           _ ("The computer declines the draw"));
      return FALSE;
    }
  self->offer = offer;
  self->offering_seat = 1 - other;
  if (to_computer)
    return wz_match_answer (self, self->seats[other].player, TRUE, error);
  wz_match_update (self);
  return TRUE;
}

gboolean
wz_match_agree_draw (WzMatch *self, GError **error)
{
  WzPlayer *person = wz_match_get_person (self);
  WzPlayer *other = wz_match_get_opponent (self, person);

  return wz_match_offer (self, person, WZ_OFFER_DRAW, error) &&
         (wz_player_get_kind (other) != WZ_PLAYER_HERE || self->offer == WZ_OFFER_NONE ||
          wz_match_answer (self, other, TRUE, error));
}
