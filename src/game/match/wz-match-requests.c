/* What a person can ask of a match besides a move: to resign, to hand over, to undo and to redo. */
#include "game/match/wz-match-private.h"

gboolean
wz_match_resign_by (WzMatch *self, WzPlayer *player, GError **error)
{
  const WzPosition *live = &self->live_position;
  const int seat = wz_match_find_seat (self, player, error);

  if (self->referee != NULL && seat != WZ_NO_SEAT)
    return self->referee->resign (self->host, error);
  if (seat == WZ_NO_SEAT ||
      !wz_match_judge (self, live, (WzAction){ .kind = WZ_ACTION_RESIGN }, error))
    return FALSE;
  wz_match_finish (self, (WzOutcome){ wz_position_seat (live, WZ_BLACK) == seat ? WZ_RESULT_WHITE
                                                                                : WZ_RESULT_BLACK,
                                      WZ_END_RESIGNATION });
  return TRUE;
}

gboolean
wz_match_resign (WzMatch *self, GError **error)
{
  return wz_match_resign_by (self, wz_match_get_person (self), error);
}

void
wz_match_set_player_id (WzMatch *self, WzStone stone, const char *id)
{
  const gboolean black = wz_game_get_main_side (self->game, stone) == WZ_BLACK;
  const char *name = wz_game_get_side_value (self->game, stone, "PB", "PW");
  g_autofree char *played_by = g_strdup (name != NULL ? name : wz_match_get_name (self, stone));
  /* A save gives the record the computer's name, which leaves with it unless the game is over. */
  const gboolean named_after_it = wz_match_get_computer (self, stone) != NULL &&
                                  g_strcmp0 (name, wz_match_get_name (self, stone)) == 0;

  wz_game_begin_edit (self->game);
  if (id == NULL && wz_match_has_result (self))
    wz_game_set_value (self->game, WZ_ROOT, black ? "PB" : "PW", played_by);
  else if (named_after_it)
    wz_game_set_value (self->game, WZ_ROOT, black ? "PB" : "PW", NULL);
  wz_game_set_value (self->game, WZ_ROOT, black ? WZ_PROPERTY_BLACK : WZ_PROPERTY_WHITE, id);
  wz_game_end_edit (self->game);
  if (id != NULL)
    wz_match_play_from_here (self);
}

static gboolean
computer_is_next (WzMatch *self)
{
  return wz_match_seat_is (self, self->live_seat, WZ_PLAYER_COMPUTER);
}

gboolean
wz_match_has_acted (WzMatch *self, int seat, WzNode node)
{
  const WzRecord *record = wz_game_get_record (self->game);
  g_autoptr (GArray) line = wz_record_path (record, node);
  WzPosition position;

  wz_record_start (record, &position);
  for (guint i = 0; i + 1 < line->len; i++)
    {
      wz_record_advance (record, g_array_index (line, WzNode, i), &position);
      if (wz_position_seat (&position, wz_position_actor (&position)) == seat)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_against_computer (WzMatch *self)
{
  return wz_match_count_players (self, WZ_PLAYER_COMPUTER) == 1;
}

/* With only the computer's opening moves on the board, it would just play them again. */
static gboolean
person_has_acted (WzMatch *self)
{
  const GArray *line = wz_game_get_line (self->game);

  return wz_position_is_over (wz_match_shown (self)) ||
         wz_match_has_acted (self, wz_match_seat_is (self, 0, WZ_PLAYER_COMPUTER),
                             g_array_index (line, WzNode, line->len - 1));
}

gboolean
wz_match_can_undo (WzMatch *self)
{
  return wz_match_can_edit (self) && wz_game_can_undo (self->game) &&
         (!is_against_computer (self) || wz_game_undo_kind (self->game) != WZ_EDIT_PLAY ||
          !wz_game_is_only_played (self->game) || person_has_acted (self));
}

static void
travel (WzMatch *self,
        gboolean (*can) (WzGame *),
        WzEditKind (*kind) (WzGame *),
        void (*go) (WzGame *))
{
  const gboolean play = kind (self->game) == WZ_EDIT_PLAY;

  if (!can (self->game))
    return;
  self->offer = WZ_OFFER_NONE;
  self->holding++;
  do
    go (self->game);
  while (play && is_against_computer (self) && computer_is_next (self) && can (self->game) &&
         kind (self->game) == WZ_EDIT_PLAY);
  self->holding--;
  /* A computer that moved at once would wipe out what can still be redone. */
  if (play && computer_is_next (self) && wz_game_can_redo (self->game))
    self->paused = TRUE;
  else if (play && self->clock.control.kind == WZ_CLOCK_NONE)
    self->paused = FALSE;
  wz_match_update (self);
}

void
wz_match_undo (WzMatch *self)
{
  if (wz_match_can_undo (self))
    travel (self, wz_game_can_undo, wz_game_undo_kind, wz_game_undo);
}

void
wz_match_redo (WzMatch *self)
{
  if (wz_match_can_edit (self))
    travel (self, wz_game_can_redo, wz_game_redo_kind, wz_game_redo);
}
