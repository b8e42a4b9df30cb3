/* What a person can ask of a match besides a move: to resign, to draw, to hand over, to undo and to
 * redo. */
#include "game/match/wz-match-private.h"

#include <glib/gi18n.h>

static int
count_computers (WzMatch *self)
{
  return (self->seats[0].computer != NULL) + (self->seats[1].computer != NULL);
}

WzStone
wz_match_get_person_side (WzMatch *self)
{
  if (count_computers (self) != 1)
    return wz_position_actor (wz_match_shown (self));
  return wz_match_get_computer (self, WZ_BLACK) != NULL ? WZ_WHITE : WZ_BLACK;
}

/* A game is given up where it stands, not in the position that someone is looking back at. */
static gboolean
return_to_play (WzMatch *self, GError **error)
{
  wz_game_go_to (self->game, self->live);
  return wz_match_judge (self, (WzAction){ .kind = WZ_ACTION_RESIGN }, error);
}

gboolean
wz_match_resign (WzMatch *self, GError **error)
{
  if (!return_to_play (self, error))
    return FALSE;
  wz_match_finish (self, (WzOutcome){ (WzResult) wz_stone_other (wz_match_get_person_side (self)),
                                      WZ_END_RESIGNATION });
  return TRUE;
}

gboolean
wz_match_agree_draw (WzMatch *self, GError **error)
{
  WzPlayer *computer;
  WzStone other;

  if (!return_to_play (self, error))
    return FALSE;
  other = wz_stone_other (wz_match_get_person_side (self));
  computer = count_computers (self) == 1 ? wz_match_get_computer (self, other) : NULL;
  if (computer != NULL && !wz_player_accepts_draw (computer, wz_match_shown (self), other))
    {
      g_set_error_literal (error, WZ_MATCH_ERROR, WZ_MATCH_ERROR_DECLINED,
                           _ ("The computer declines the draw"));
      return FALSE;
    }
  wz_match_finish (self, (WzOutcome){ WZ_RESULT_DRAW, WZ_END_AGREEMENT });
  return TRUE;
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
  if (id != NULL && !wz_match_is_thinking (self))
    wz_match_move_now (self);
}

static gboolean
computer_is_next (WzMatch *self)
{
  return self->live_seat != WZ_NO_SEAT && self->seats[self->live_seat].computer != NULL;
}

/* With only the computer's opening moves on the board, it would just play them again. */
static gboolean
person_has_acted (WzMatch *self)
{
  const WzRecord *record = wz_game_get_record (self->game);
  const GArray *line = wz_game_get_line (self->game);
  WzPosition position;

  wz_record_start (record, &position);
  for (guint i = 0; i + 1 < line->len; i++)
    {
      wz_record_advance (record, g_array_index (line, WzNode, i), &position);
      if (self->seats[wz_position_seat (&position, wz_position_actor (&position))].computer == NULL)
        return TRUE;
    }
  return wz_position_is_over (wz_match_shown (self));
}

gboolean
wz_match_can_undo (WzMatch *self)
{
  return wz_game_can_undo (self->game) &&
         (count_computers (self) != 1 || wz_game_undo_kind (self->game) != WZ_EDIT_PLAY ||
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
  self->holding++;
  do
    go (self->game);
  while (play && count_computers (self) == 1 && computer_is_next (self) && can (self->game) &&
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
  travel (self, wz_game_can_redo, wz_game_redo_kind, wz_game_redo);
}
