/* Opening rules: Gomocup's SWAP2BOARD, and Yixin-Board's steps of Swap2 and Soosyrv-8. Each command
 * brings the whole position, so nothing is remembered between them. */
#include "brain/wz-brain-private.h"

/* Each part of an answer, such as a stone or a swap, gets this share of the time at most. */
#define PARTS_PER_ANSWER 3

/* An opening in progress, and the limits for the brain's choices in it. */
typedef struct
{
  WzBrain *brain;
  WzSearchRequest request;
} Opening;

static WzStepKind
step_of (const Opening *opening)
{
  return wz_position_step (&opening->request.position)->kind;
}

/* Passes over the choices that were made before the next step of @kind. */
static void
skip_to (Opening *opening, WzStepKind kind, int n_offers)
{
  WzPosition *position = &opening->request.position;

  while (step_of (opening) != kind &&
         (step_of (opening) == WZ_STEP_CHOOSE || step_of (opening) == WZ_STEP_DECLARE))
    if (step_of (opening) == WZ_STEP_DECLARE)
      wz_position_apply (position, (WzAction){ .kind = WZ_ACTION_DECLARE, .count = n_offers });
    else
      wz_position_apply (position, (WzAction){ .kind = wz_position_step (position)->extend != 0
                                                           ? WZ_ACTION_EXTEND
                                                           : WZ_ACTION_KEEP });
}

/* Starts the clock and plays @points, the stones and then any offers, under @rule. */
static Opening
begin (WzBrain *self, WzOpening rule, const WzPoint *points, int n_points, int n_offers)
{
  Opening opening = { .brain = self };
  WzPosition *position = &opening.request.position;

  wz_brain_clear_board (self, self->position.board.size);
  wz_brain_begin_search (self, &opening.request);
  wz_position_init (position, self->position.board.size, self->position.rule, rule);
  /* The longer time for a hard move is not for each of several searches. */
  if (opening.request.target_ms > 0)
    opening.request.time_ms = MIN (opening.request.time_ms, opening.request.target_ms);
  opening.request.target_ms = 0;
  if (opening.request.time_ms > 0)
    opening.request.time_ms /= PARTS_PER_ANSWER;
  for (int i = 0; i < n_points; i++)
    {
      skip_to (&opening, WZ_STEP_PLACE, n_offers);
      if (step_of (&opening) == WZ_STEP_PLACE)
        wz_brain_put (self, points[i]);
      wz_position_apply (position, wz_position_action_at (position, points[i]));
    }
  return opening;
}

static WzAction
choose (Opening *opening)
{
  WzBrain *self = opening->brain;
  WzAction action;

  opening->request.seed = g_random_int ();
  action = wz_opener_choose (wz_brain_level (self), self->engine, &opening->request);
  wz_position_apply (&opening->request.position, action);
  if (action.kind == WZ_ACTION_MOVE)
    wz_brain_put (self, action.point);
  return action;
}

/* Yixin-Board's form of a point has a space for the comma. */
static char *
format_point (const WzBrain *self, WzPoint point)
{
  GString *text = g_string_new (NULL);

  wz_gomocup_append_point (text, point, self->position.board.size);
  return g_strdelimit (g_string_free (text, FALSE), ",", ' ');
}

static void
announce (WzBrain *self, const char *words, WzPoint point)
{
  g_autofree char *text = format_point (self, point);

  wz_brain_say (self, "MESSAGE %s %s", words, text);
}

/* Places the stones up to the next choice, each announced with its number. */
static void
place_stones (Opening *opening, const char *rule_name)
{
  while (step_of (opening) == WZ_STEP_PLACE)
    {
      const WzPoint point = choose (opening).point;
      g_autofree char *words =
          g_strdup_printf ("%s MOVE%d", rule_name, opening->request.position.n_moves);

      announce (opening->brain, words, point);
    }
}

static int
acting_seat (const Opening *opening)
{
  const WzPosition *position = &opening->request.position;

  return wz_position_seat (position, wz_position_actor (position));
}

/* Plays until it is the opponent's turn. SWAP says that no stone was placed. */
void
wz_brain_swap2_board (WzBrain *self)
{
  const int n_stones = self->list.n_points;
  WzPoint placed[PARTS_PER_ANSWER];
  Opening opening;
  int n_placed = 0;

  if (n_stones != 0 && n_stones != 3 && n_stones != 5)
    {
      wz_brain_say (self, "ERROR SWAP2BOARD takes 0, 3 or 5 stones");
      return;
    }
  opening = begin (self, WZ_OPENING_SWAP2, self->list.points, n_stones, 0);
  for (const int seat = acting_seat (&opening); acting_seat (&opening) == seat;)
    {
      const WzAction action = choose (&opening);

      if (action.kind == WZ_ACTION_MOVE)
        placed[n_placed++] = action.point;
    }
  wz_brain_end_search (self);
  if (n_placed > 0)
    wz_brain_say_points (self, "", placed, n_placed);
  else
    wz_brain_say (self, "SWAP");
}

void
wz_brain_swap2_open (WzBrain *self, const char *text)
{
  Opening opening = begin (self, WZ_OPENING_SWAP2, NULL, 0, 0);

  place_stones (&opening, "SWAP2");
  wz_brain_end_search (self);
}

/* Puts the stones on the board in an order of play, if there are three or five. */
static int
list_swap2_stones (const WzBoard *board, WzPoint points[5])
{
  int next[] = { [WZ_BLACK] = 0, [WZ_WHITE] = 1 };

  if (board->n_stones != 3 && board->n_stones != 5)
    return 0;
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
    {
      const WzStone stone = wz_board_get (board, point);

      if (stone == WZ_EMPTY)
        continue;
      if (next[stone] >= board->n_stones)
        return 0;
      points[next[stone]] = point;
      next[stone] += 2;
    }
  return board->n_stones;
}

/* The stones have come with YXBOARD. At either choice, YES takes Black. */
void
wz_brain_swap2_choose (WzBrain *self, const char *text)
{
  WzPoint stones[5];
  const int n_stones = list_swap2_stones (&self->position.board, stones);
  Opening opening;
  int seat;

  if (n_stones == 0)
    {
      wz_brain_say (self, "ERROR Swap2 has a choice after 3 or 5 stones");
      return;
    }
  opening = begin (self, WZ_OPENING_SWAP2, stones, n_stones, 0);
  seat = acting_seat (&opening);
  if (choose (&opening).kind == WZ_ACTION_EXTEND)
    place_stones (&opening, "SWAP2");
  else
    wz_brain_say (self, "MESSAGE SWAP2 SWAP%d %s", n_stones == 3 ? 1 : 2,
                  wz_position_seat (&opening.request.position, WZ_BLACK) == seat ? "YES" : "NO");
  wz_brain_end_search (self);
}

/* Begins with the list's points and goes on to the step of @kind, or answers with an ERROR. */
static gboolean
begin_soosyrv (WzBrain *self, int n_stones, gint64 n_offers, WzStepKind kind, Opening *opening)
{
  const WzStoneList *list = &self->list;

  if (self->position.board.size < wz_opening_min_size (WZ_OPENING_SOOSYRV))
    wz_brain_say (self, "ERROR the board is too small for this opening rule");
  else if (n_offers < 1 || n_offers > WZ_MAX_OFFERS)
    wz_brain_say (self, "ERROR expected from 1 to %d fifth moves", WZ_MAX_OFFERS);
  else if (list->n_points != n_stones + (kind == WZ_STEP_PICK ? n_offers : 0))
    wz_brain_say (self, "ERROR this step takes %d stones", n_stones);
  else
    {
      *opening = begin (self, WZ_OPENING_SOOSYRV, list->points, list->n_points, (int) n_offers);
      skip_to (opening, kind, (int) n_offers);
      return TRUE;
    }
  return FALSE;
}

void
wz_brain_soosyrv_open (WzBrain *self, const char *text)
{
  Opening opening;

  if (!begin_soosyrv (self, 0, 1, WZ_STEP_PLACE, &opening))
    return;
  place_stones (&opening, "SOOSORV");
  wz_brain_end_search (self);
}

static void
answer_swap (WzBrain *self, int n_stones, gint64 n_offers, const char *word)
{
  Opening opening;

  if (!begin_soosyrv (self, n_stones, n_offers, WZ_STEP_CHOOSE, &opening))
    return;
  wz_brain_say (self, "MESSAGE SOOSORV %s %s", word,
                choose (&opening).kind == WZ_ACTION_SWAP ? "YES" : "NO");
  wz_brain_end_search (self);
}

void
wz_brain_soosyrv_first_swap (WzBrain *self)
{
  answer_swap (self, 3, 1, "SWAP1");
}

void
wz_brain_soosyrv_second_swap (WzBrain *self)
{
  answer_swap (self, 4, self->list.argument, "SWAP2");
}

void
wz_brain_soosyrv_fourth (WzBrain *self)
{
  g_autofree char *point = NULL;
  Opening opening;

  if (!begin_soosyrv (self, 3, 1, WZ_STEP_PLACE, &opening))
    return;
  point = format_point (self, choose (&opening).point);
  wz_brain_say (self, "MESSAGE SOOSORV MOVE4 %s %d", point, choose (&opening).count);
  wz_brain_end_search (self);
}

/* REFRESH makes Yixin-Board draw what follows as offers. */
void
wz_brain_soosyrv_offer (WzBrain *self)
{
  const gint64 n_offers = self->list.argument;
  Opening opening;

  if (!begin_soosyrv (self, 4, n_offers, WZ_STEP_OFFER, &opening))
    return;
  if (opening.request.time_ms > 0)
    opening.request.time_ms = opening.request.time_ms * PARTS_PER_ANSWER / n_offers;
  wz_brain_say (self, "MESSAGE SOOSORV MOVE5 REFRESH");
  for (int i = 0; i < n_offers; i++)
    announce (self, "SOOSORV MOVE5", choose (&opening).point);
  wz_brain_say (self, "MESSAGE SOOSORV MOVE5 DONE");
  wz_brain_end_search (self);
}

void
wz_brain_soosyrv_pick (WzBrain *self)
{
  Opening opening;

  if (!begin_soosyrv (self, 4, self->list.n_points - 4, WZ_STEP_PICK, &opening))
    return;
  announce (self, "SOOSORV MOVE5C", choose (&opening).point);
  wz_brain_end_search (self);
}
