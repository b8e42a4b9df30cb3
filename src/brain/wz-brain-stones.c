/* The commands that change the board. A bad one leaves it as it was. */
#include "brain/wz-brain-private.h"

void
wz_brain_clear_board (WzBrain *self, int size)
{
  wz_position_init (&self->position, size, wz_brain_rule (self), WZ_OPENING_FREE);
  memset (self->dead, 0, sizeof self->dead);
}

void
wz_brain_put (WzBrain *self, WzPoint point)
{
  wz_position_replay (&self->position, self->position.to_move, point);
  self->position.outcome = (WzOutcome){ WZ_RESULT_NONE, WZ_END_UNKNOWN };
}

/* Reads "x,y", or with @field "x,y,field". */
static gboolean
read_point (WzBrain *self, const char *text, WzPoint *point, gint64 *field)
{
  const int wanted = field != NULL ? 3 : 2;
  gint64 numbers[3];

  if (wz_gomocup_parse_numbers (text, numbers, wanted) != wanted ||
      (field != NULL && (numbers[2] < WZ_FIELD_OWN || numbers[2] > WZ_FIELD_DEAD)))
    {
      wz_brain_say (self, field != NULL ? "ERROR expected x,y,field with a field of 1, 2 or 3"
                                        : "ERROR expected x,y");
      return FALSE;
    }
  if (field != NULL)
    *field = numbers[2];
  *point = wz_gomocup_point (numbers[0], numbers[1], self->position.board.size);
  if (*point == WZ_NO_POINT)
    wz_brain_say (self, "ERROR that point is outside the board");
  return *point != WZ_NO_POINT;
}

gboolean
wz_brain_read_free_point (WzBrain *self, const char *text, WzPoint *point)
{
  if (!read_point (self, text, point, NULL))
    return FALSE;
  if (*point == WZ_PASS ||
      (wz_board_is_free (&self->position.board, *point) && !self->dead[*point]))
    return TRUE;
  wz_brain_say (self, "ERROR that point is taken");
  return FALSE;
}

void
wz_brain_take_back (WzBrain *self, const char *text)
{
  WzPosition *position = &self->position;
  WzPoint point;

  if (!read_point (self, text, &point, NULL))
    return;
  if (point != WZ_PASS && wz_board_is_free (&position->board, point))
    {
      wz_brain_say (self, "ERROR there is no stone on that point");
      return;
    }
  if (point != WZ_PASS)
    wz_board_set (&position->board, point, WZ_EMPTY);
  position->to_move = wz_stone_other (position->to_move);
  position->n_moves = MAX (position->n_moves - 1, 0);
  position->last_move = WZ_NO_POINT;
  wz_brain_say (self, "OK");
}

static gboolean
add_line (WzBrain *self, const char *line)
{
  WzStoneList *list = &self->list;
  const gboolean of_stones = list->kind == WZ_LIST_STONES;
  gint64 field = WZ_FIELD_OWN;
  gint64 numbers[3];
  WzPoint point;

  /* Some managers send a field where none is needed. */
  if (!read_point (self, line, &point,
                   of_stones || wz_gomocup_parse_numbers (line, numbers, 3) == 3 ? &field : NULL))
    return FALSE;
  if (point == WZ_PASS ? !of_stones : list->fields[point] != WZ_FIELD_FREE)
    {
      wz_brain_say (self, "ERROR each stone needs a point of its own");
      return FALSE;
    }
  list->counts[field]++;
  if (list->first == WZ_FIELD_FREE && field != WZ_FIELD_DEAD)
    list->first = (WzField) field;
  list->has_pass |= point == WZ_PASS;
  if (point != WZ_PASS)
    {
      list->fields[point] = (guint8) field;
      list->points[list->n_points++] = point;
    }
  return TRUE;
}

void
wz_brain_list_add (WzBrain *self, const char *line)
{
  if (!add_line (self, line))
    self->list.done = NULL;
}

/* The fields say whose a stone is, not its colour. A list with a pass is in move order and so
 * begins with Black; in any other the order is not promised, and the counts tell. */
static WzStone
own_colour (const WzStoneList *list)
{
  if (list->has_pass)
    return list->first == WZ_FIELD_OPPONENT ? WZ_WHITE : WZ_BLACK;
  return list->counts[WZ_FIELD_OWN] < list->counts[WZ_FIELD_OPPONENT] ? WZ_WHITE : WZ_BLACK;
}

void
wz_brain_set_board (WzBrain *self)
{
  const WzStoneList *list = &self->list;
  const WzStone own = own_colour (list);

  wz_brain_clear_board (self, self->position.board.size);
  for (int i = 0; i < list->n_points; i++)
    {
      const WzPoint point = list->points[i];

      self->position.to_move = list->fields[point] == WZ_FIELD_OWN ? own : wz_stone_other (own);
      if (list->fields[point] == WZ_FIELD_DEAD)
        self->dead[point] = TRUE;
      else
        wz_brain_put (self, point);
    }
  self->position.to_move = own;
}

void
wz_brain_block (WzBrain *self)
{
  for (int i = 0; i < self->list.n_points; i++)
    self->blocked[self->list.points[i]] = TRUE;
}

void
wz_brain_unblock (WzBrain *self)
{
  for (int i = 0; i < self->list.n_points; i++)
    self->blocked[self->list.points[i]] = FALSE;
}
