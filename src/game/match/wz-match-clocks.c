/* The match's clocks. Each node that was played holds both times in BL and WL, which is how Undo
 * gives time back and how a saved game keeps it. */
#include "game/match/wz-match-private.h"

static gint64
now (WzMatch *self)
{
  return self->now () / 1000;
}

static int
seat_of (WzMatch *self, WzStone stone)
{
  return wz_position_seat (wz_game_get_position (self->game), stone);
}

static const char *
time_id (WzStone stone)
{
  return stone == WZ_BLACK ? "BL" : "WL";
}

void
wz_match_set_time_source (WzMatch *self, gint64 (*source) (void))
{
  self->now = source;
}

void
wz_match_read_clocks (WzMatch *self)
{
  const WzRecord *record = wz_game_get_record (self->game);

  wz_clock_init (&self->clock, self->clock.control);
  for (WzStone stone = WZ_BLACK; self->clock.control.kind != WZ_CLOCK_NONE && stone <= WZ_WHITE;
       stone++)
    {
      WzNode node = wz_game_get_current (self->game);

      while (node != WZ_ROOT && !wz_seconds_parse (wz_record_get (record, node, time_id (stone)),
                                                   &self->clock.left[seat_of (self, stone)]))
        node = wz_record_parent (record, node);
    }
}

void
wz_match_write_clocks (WzMatch *self, int mover)
{
  const WzPosition *position = wz_game_get_position (self->game);

  if (self->clock.control.kind == WZ_CLOCK_NONE)
    return;
  /* In an opening one player can act several times in a row, and that is one turn. */
  if (mover != WZ_NO_SEAT && mover != seat_of (self, wz_position_actor (position)))
    wz_clock_end_turn (&self->clock, mover);
  for (WzStone stone = WZ_BLACK; stone <= WZ_WHITE; stone++)
    {
      g_autofree char *seconds = wz_seconds_format (wz_match_get_time_left (self, stone));

      wz_game_set_value (self->game, wz_game_get_current (self->game), time_id (stone), seconds);
    }
}

static gboolean
on_ticker (gpointer data)
{
  g_autoptr (WzMatch) self = g_object_ref (data);

  wz_match_tick (self);
  return G_SOURCE_REMOVE;
}

/* Wakes up only when the display changes, and not at all while the clocks stand. */
static void
schedule_tick (WzMatch *self)
{
  wz_match_clear_timeout (&self->ticker);
  if (self->clock.running != WZ_NO_SEAT)
    self->ticker = wz_match_add_timeout (
        self, (wz_match_seat_time_left (self, self->clock.running) - 1) % 1000 + 1, on_ticker);
}

void
wz_match_run_clock (WzMatch *self, int seat)
{
  if (seat != self->clock.running)
    self->warned = FALSE;
  wz_clock_run (&self->clock, seat, now (self));
  schedule_tick (self);
}

void
wz_match_tick (WzMatch *self)
{
  const int seat = self->clock.running;

  if (seat == WZ_NO_SEAT)
    return;
  if (wz_clock_left (&self->clock, seat, now (self)) == 0)
    {
      wz_match_clear_timeout (&self->ticker);
      g_signal_emit_by_name (self, "tick");
      if (self->judges_time && wz_match_is_going (self))
        wz_match_finish (
            self, (WzOutcome){ (WzResult) wz_stone_other (wz_position_actor (&self->live_position)),
                               WZ_END_TIME });
      return;
    }
  schedule_tick (self);
  if (!self->warned && wz_clock_is_low (&self->clock, seat, now (self)))
    {
      self->warned = TRUE;
      g_signal_emit_by_name (self, "low-time",
                             seat == seat_of (self, WZ_BLACK) ? WZ_BLACK : WZ_WHITE);
    }
  g_signal_emit_by_name (self, "tick");
}

WzTimeControl
wz_match_get_time_control (WzMatch *self)
{
  return self->clock.control;
}

gint64
wz_match_get_time_left (WzMatch *self, WzStone stone)
{
  return wz_clock_left (&self->clock, seat_of (self, stone), now (self));
}

gint64
wz_match_seat_time_left (WzMatch *self, int seat)
{
  return wz_clock_left (&self->clock, seat, now (self));
}

gint64
wz_match_get_time_left_of (WzMatch *self, WzPlayer *player)
{
  return wz_match_seat_time_left (self, self->seats[1].player == player);
}

void
wz_match_set_time_left_of (WzMatch *self, WzPlayer *player, gint64 time)
{
  const int running = self->clock.running;

  wz_clock_run (&self->clock, WZ_NO_SEAT, now (self));
  self->clock.left[self->seats[1].player == player] = MAX (time, 0);
  wz_clock_run (&self->clock, running, now (self));
  schedule_tick (self);
  g_signal_emit_by_name (self, "tick");
}

void
wz_match_set_judges_time (WzMatch *self, gboolean judges)
{
  self->judges_time = judges;
}

gboolean
wz_match_is_time_low (WzMatch *self, WzStone stone)
{
  return wz_clock_is_low (&self->clock, seat_of (self, stone), now (self));
}

gboolean
wz_match_has_result (WzMatch *self)
{
  const char *result = wz_record_get (wz_game_get_record (self->game), WZ_ROOT, "RE");

  return wz_outcome_parse (result).result != WZ_RESULT_NONE;
}

gboolean
wz_match_is_on_the_clock (WzMatch *self)
{
  const WzRecord *record = wz_game_get_record (self->game);
  const gboolean problem =
      wz_record_first_child (record, WZ_ROOT) == WZ_NO_NODE && wz_record_is_setup (record, WZ_ROOT);

  return self->clock.control.kind != WZ_CLOCK_NONE && self->live_seat != WZ_NO_SEAT && !problem &&
         !wz_match_has_result (self);
}

char *
wz_match_dump_clocks (WzMatch *self)
{
  g_autofree char *first = wz_seconds_format (wz_clock_left (&self->clock, 0, now (self)));
  g_autofree char *second = wz_seconds_format (wz_clock_left (&self->clock, 1, now (self)));

  return self->clock.control.kind != WZ_CLOCK_NONE ? g_strconcat (first, " ", second, NULL) : NULL;
}

void
wz_match_restore_clocks (WzMatch *self, const char *text)
{
  g_auto (GStrv) times = g_strsplit (text != NULL ? text : "", " ", 2);

  for (int seat = 0; seat < 2 && times[seat] != NULL; seat++)
    wz_seconds_parse (times[seat], &self->clock.left[seat]);
  g_signal_emit_by_name (self, "tick");
}

WzRecord *
wz_match_snapshot (WzMatch *self)
{
  WzRecord *copy = wz_record_copy (wz_game_get_record (self->game));
  const gboolean under_way =
      self->clock.control.kind != WZ_CLOCK_NONE && self->live_seat != WZ_NO_SEAT;
  g_autofree char *clocks = under_way ? wz_match_dump_clocks (self) : NULL;

  /* The clocks belong to the position where play goes on, so such a game reopens there. */
  wz_record_set_current (copy, under_way ? self->live : wz_game_get_current (self->game));
  wz_record_set (copy, WZ_ROOT, WZ_PROPERTY_LEFT, clocks);
  for (WzStone stone = WZ_BLACK; stone <= WZ_WHITE; stone++)
    {
      const gboolean black = wz_game_get_main_side (self->game, stone) == WZ_BLACK;

      /* Other programs know nothing of WZB and WZW, so a computer is named too. */
      if (wz_match_get_computer (self, stone) != NULL &&
          wz_record_get_player (copy, black ? WZ_BLACK : WZ_WHITE) == NULL)
        wz_record_set (copy, WZ_ROOT, black ? "PB" : "PW", wz_match_get_name (self, stone));
    }
  return copy;
}
