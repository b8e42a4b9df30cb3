/* Starting games, rematches, and the score of the series. */
#include "game/match/wz-match-private.h"

void
wz_match_start (WzMatch *self, const WzSetup *setup)
{
  wz_game_load (self->game, wz_setup_create_record (setup), FALSE);
  self->started_here = TRUE;
}

/* The present game counts by its main line, so taking its end back takes the point back. */
static double
seat_score (WzMatch *self, int seat)
{
  const WzRecord *record = wz_game_get_record (self->game);
  WzPosition end;

  wz_record_position (record, wz_record_line_end (record, WZ_ROOT), &end);
  if (end.outcome.result == WZ_RESULT_NONE)
    return self->score[seat];
  if (end.outcome.result == WZ_RESULT_DRAW)
    return self->score[seat] + 0.5;
  return self->score[seat] + (wz_position_seat (&end, (WzStone) end.outcome.result) == seat);
}

double
wz_match_get_score (WzMatch *self, WzStone stone)
{
  return seat_score (self, wz_position_seat (wz_game_get_position (self->game), stone));
}

gboolean
wz_match_has_score (WzMatch *self)
{
  return self->score[0] + self->score[1] > 0;
}

WzSetup
wz_match_get_setup (WzMatch *self)
{
  const WzPosition *position = wz_game_get_position (self->game);
  WzSetup setup = { .size = position->board.size,
                    .rule = position->rule,
                    .opening = position->opening,
                    .time = self->clock.control,
                    .handicap = wz_record_get_handicap (wz_game_get_record (self->game)) };

  for (WzStone stone = WZ_BLACK; stone <= WZ_WHITE; stone++)
    {
      const int seat = wz_position_seat (position, stone);

      setup.names[seat] = wz_game_get_side_value (self->game, stone, "PB", "PW");
      setup.players[seat] = wz_match_get_player_id (self, stone);
    }
  return setup;
}

void
wz_match_rematch (WzMatch *self)
{
  const double score[2] = { seat_score (self, 1), seat_score (self, 0) };
  WzSetup setup = wz_match_get_setup (self);
  g_autoptr (WzPlayer) first = g_object_ref (self->seats[1].player);
  g_autoptr (WzPlayer) second = g_object_ref (self->seats[0].player);

  wz_setup_change_sides (&setup);
  wz_match_start (self, &setup);
  if (self->seats[0].id == NULL && WZ_IS_PERSON (first))
    wz_match_seat_person (self, 0, WZ_PERSON (first));
  if (self->seats[1].id == NULL && WZ_IS_PERSON (second))
    wz_match_seat_person (self, 1, WZ_PERSON (second));
  wz_match_restore_score (self, score[0], score[1]);
}

GVariant *
wz_match_dump_score (WzMatch *self)
{
  return g_variant_new ("(dd)", self->score[0], self->score[1]);
}

void
wz_match_restore_score (WzMatch *self, double first, double second)
{
  self->score[0] = first;
  self->score[1] = second;
  g_signal_emit_by_name (self, "changed");
}
