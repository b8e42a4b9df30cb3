#include "net/protocol/wz-state.h"

#define MAX_TIME ((gint64) 1 << 40)
#define MAX_SCORE 1e6

static const char *const role_ids[] = { "watcher", "invited", "player" };
static const char *const step_ids[] = { "play", "place", "choose", "declare", "offer", "pick" };
static const char *const end_ids[] = { "unknown",     "five", "forbidden", "full-board", "passes",
                                       "resignation", "time", "agreement", "forfeit" };

G_STATIC_ASSERT (G_N_ELEMENTS (step_ids) == WZ_STEP_PICK + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (end_ids) == WZ_END_FORFEIT + 1);

void
wz_state_clear (WzState *self)
{
  g_clear_pointer (&self->actions, g_array_unref);
}

GArray *
wz_state_list_actions (const WzRecord *record, WzNode node)
{
  g_autoptr (GArray) path = wz_record_path (record, node);
  GArray *actions = g_array_sized_new (FALSE, FALSE, sizeof (WzAction), path->len);
  WzAction action;

  for (guint i = 1; i < path->len; i++)
    if (wz_record_get_action (record, g_array_index (path, WzNode, i), &action))
      g_array_append_val (actions, action);
  return actions;
}

int
wz_state_chair_of (const WzState *self, WzStone stone)
{
  return wz_position_seat (&self->position, stone) ^ self->first;
}

WzStone
wz_state_stone_of (const WzState *self, int chair)
{
  return wz_state_chair_of (self, WZ_BLACK) == chair ? WZ_BLACK : WZ_WHITE;
}

gboolean
wz_state_is_waiting (const WzState *self)
{
  return !self->chairs[WZ_CHAIR_INVITED].seated;
}

int
wz_state_turn (const WzState *self)
{
  if (wz_state_is_waiting (self) || wz_position_is_over (&self->position))
    return WZ_NO_CHAIR;
  return wz_state_chair_of (self, wz_position_actor (&self->position));
}

static void
write_chair_number (JsonObject *object, const char *name, int chair)
{
  if (chair != WZ_NO_CHAIR)
    json_object_set_int_member (object, name, chair);
  else
    json_object_set_null_member (object, name);
}

static JsonObject *
write_chair (const WzState *self, int index)
{
  const WzChair *chair = &self->chairs[index];
  JsonObject *object = json_object_new ();
  JsonArray *offers = wz_message_add_array (object, "can_offer");

  json_object_set_string_member (object, "name", chair->name);
  json_object_set_string_member (object, "colour", wz_stone_id (wz_state_stone_of (self, index)));
  json_object_set_boolean_member (object, "seated", chair->seated);
  json_object_set_boolean_member (object, "present", chair->present);
  json_object_set_boolean_member (object, "coach", chair->coach);
  json_object_set_double_member (object, "score", chair->score);
  json_object_set_int_member (object, "time", chair->time);
  for (WzOffer offer = WZ_OFFER_DRAW; offer <= WZ_OFFER_REMATCH; offer++)
    if ((chair->can_offer & (1U << offer)) != 0)
      json_array_add_string_element (offers, wz_offer_id (offer));
  return object;
}

static void
write_offer (JsonObject *message, const char *name, WzChairOffer offer)
{
  JsonObject *object = offer.kind != WZ_OFFER_NONE ? wz_message_add_object (message, name) : NULL;

  if (object == NULL)
    return;
  json_object_set_string_member (object, "kind", wz_offer_id (offer.kind));
  json_object_set_int_member (object, "by", offer.by);
}

/* As words in one text, which costs far less than a node for each. */
static void
write_actions (const WzState *self, JsonObject *message)
{
  g_autoptr (GString) actions = g_string_new (NULL);
  g_autoptr (GString) moves = g_string_new (NULL);

  for (guint i = 0; i < self->actions->len; i++)
    {
      const WzAction action = g_array_index (self->actions, WzAction, i);
      g_autofree char *word = wz_action_to_word (action);

      g_string_append (g_string_append (actions, i > 0 ? " " : ""), word);
      if (action.kind == WZ_ACTION_MOVE)
        g_string_append (g_string_append (moves, moves->len > 0 ? " " : ""), word);
    }
  json_object_set_string_member (message, "actions", actions->str);
  json_object_set_string_member (message, "moves", moves->str);
}

static void
write_choices (const WzPosition *position, JsonObject *step)
{
  JsonArray *choices = wz_message_add_array (step, "choices");
  const WzStep *rule = wz_position_step (position);
  const int n_numbers = rule->kind == WZ_STEP_DECLARE ? rule->count : 0;

  if (wz_position_check (position, wz_action_move (WZ_PASS), NULL))
    json_array_add_string_element (choices, "pass");
  for (int i = 1; i <= WZ_ACTION_EXTEND + n_numbers; i++)
    {
      const WzAction action = { .kind = MIN (i, WZ_ACTION_DECLARE), .count = i - WZ_ACTION_EXTEND };
      g_autofree char *word = wz_action_to_word (action);

      if (rule->kind != WZ_STEP_PLAY && wz_position_check (position, action, NULL))
        json_array_add_string_element (choices, word);
    }
}

/* Where the opening does not allow every free point, those that it does. */
static void
write_points (const WzPosition *position, JsonObject *step)
{
  const WzStep *rule = wz_position_step (position);
  const WzBoard *board = &position->board;
  JsonArray *points;

  if (rule->kind == WZ_STEP_PLAY ||
      (rule->kind == WZ_STEP_PLACE && rule->within + rule->outside == 0))
    return;
  points = wz_message_add_array (step, "points");
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
    if (wz_position_check (position, wz_position_action_at (position, point), NULL))
      json_array_add_string_element (points, wz_point_name (point));
}

static void
write_step (const WzPosition *position, JsonObject *step)
{
  const WzStep *rule = wz_position_step (position);
  JsonArray *offers = wz_message_add_array (step, "offers");
  JsonObject *forbidden = wz_message_add_object (step, "forbidden");

  json_object_set_string_member (step, "kind", step_ids[rule->kind]);
  json_object_set_string_member (step, "stone", wz_stone_id (position->to_move));
  if (rule->within > 0)
    json_object_set_int_member (step, "within", rule->within);
  if (rule->outside > 0)
    json_object_set_int_member (step, "outside", rule->outside);
  if (rule->kind == WZ_STEP_OFFER)
    json_object_set_int_member (step, "wanted", wz_position_offers_wanted (position));
  if (rule->extend > 0)
    json_object_set_string_member (
        step, "extend", step_ids[wz_opening_steps (position->opening)[rule->extend].kind]);
  if (position->verdict == WZ_LINE_TOO_LONG || position->verdict == WZ_LINE_BLOCKED)
    json_object_set_string_member (step, "no_win",
                                   position->verdict == WZ_LINE_BLOCKED ? "blocked" : "too-long");
  for (int i = 0; i < position->n_offers; i++)
    json_array_add_string_element (offers, wz_point_name (position->offers[i]));
  for (WzPoint point = 0;
       position->to_move == WZ_BLACK && position->rule == WZ_RULE_RENJU && point != WZ_NO_POINT;
       point = wz_board_next (&position->board, point))
    {
      const WzForbidden kind = wz_position_forbidden (position, point);

      if (kind != WZ_FORBIDDEN_NONE)
        json_object_set_string_member (forbidden, wz_point_name (point), wz_forbidden_id (kind));
    }
  write_choices (position, step);
  write_points (position, step);
}

static void
write_result (const WzPosition *position, JsonObject *result)
{
  json_object_set_string_member (result, "winner", wz_result_id (position->outcome.result));
  json_object_set_string_member (result, "end", end_ids[position->outcome.end]);
  if (position->outcome.end == WZ_END_FORBIDDEN)
    json_object_set_string_member (result, "foul", wz_forbidden_id (position->foul));
  if (position->outcome.end == WZ_END_FIVE)
    {
      JsonArray *line = wz_message_add_array (result, "line");

      json_array_add_string_element (line, wz_point_name (position->line.first));
      json_array_add_string_element (line, wz_point_name (position->line.last));
    }
}

JsonObject *
wz_state_write (const WzState *self)
{
  JsonObject *message = wz_message_new ("state");
  JsonArray *chairs = wz_message_add_array (message, "chairs");

  json_object_set_int_member (message, "revision", self->revision);
  json_object_set_int_member (message, "game", self->game);
  json_object_set_int_member (message, "first", self->first);
  json_object_set_boolean_member (message, "running", self->running);
  json_object_set_int_member (message, "watchers", self->n_watchers);
  wz_terms_write (&self->terms, wz_message_add_object (message, "terms"));
  write_chair_number (message, "turn", wz_state_turn (self));
  for (int chair = 0; chair < 2; chair++)
    json_array_add_object_element (chairs, write_chair (self, chair));
  write_actions (self, message);
  write_offer (message, "offer", self->offer);
  write_offer (message, "declined", self->declined);
  if (wz_position_is_over (&self->position))
    write_result (&self->position, wz_message_add_object (message, "result"));
  else
    write_step (&self->position, wz_message_add_object (message, "step"));
  return message;
}

static void
write_key (JsonObject *object, const char *name, const WzKey *key)
{
  if (key->text[0] != '\0')
    json_object_set_string_member (object, name, key->text);
}

void
wz_state_address (JsonObject *message, const WzAddressee *addressee)
{
  JsonObject *you = wz_message_add_object (message, "you");

  json_object_set_string_member (you, "role", role_ids[addressee->role]);
  write_chair_number (you, "chair", addressee->chair);
  json_object_set_int_member (you, "done", addressee->done);
  write_key (you, "seat", &addressee->seat);
  write_key (you, "invitation", &addressee->invitation);
  write_key (you, "watching", &addressee->watching);
}

static void
read_chair (WzChair *chair, JsonObject *object)
{
  g_autofree char *name = wz_message_clean (wz_message_string (object, "name"));
  JsonArray *offers = wz_message_array (object, "can_offer");
  const double score = wz_message_double (object, "score");
  const gint64 time = wz_message_int (object, "time", 0);

  g_utf8_strncpy (chair->name, name, WZ_MAX_PLAYER_NAME);
  chair->seated = wz_message_boolean (object, "seated");
  chair->present = wz_message_boolean (object, "present");
  chair->coach = wz_message_boolean (object, "coach");
  chair->score = CLAMP (score, 0, MAX_SCORE);
  chair->time = CLAMP (time, 0, MAX_TIME);
  for (guint i = 0; wz_message_string_at (offers, i) != NULL; i++)
    chair->can_offer |= 1U << wz_offer_from_id (wz_message_string_at (offers, i));
}

static WzChairOffer
read_offer (JsonObject *object)
{
  return (WzChairOffer){ wz_offer_from_id (wz_message_string (object, "kind")),
                         wz_message_int (object, "by", 0) == 1 };
}

static gboolean
read_actions (WzState *self, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  wz_position_init (&self->position, self->terms.size, self->terms.rule, self->terms.opening);
  for (char **word = words; *word != NULL; word++)
    {
      g_autoptr (GError) error = NULL;
      WzAction action;

      if (!wz_action_from_word (*word, &action))
        return FALSE;
      action = wz_action_in (action, &self->position);
      if (!wz_position_check (&self->position, action, &error) &&
          !(self->terms.fouls_lose && error->code == WZ_RULES_ERROR_FORBIDDEN))
        return FALSE;
      wz_position_apply (&self->position, action);
      g_array_append_val (self->actions, action);
    }
  return TRUE;
}

static void
read_result (WzPosition *position, JsonObject *result)
{
  if (wz_position_is_over (position))
    return;
  for (WzResult winner = WZ_RESULT_BLACK; winner <= WZ_RESULT_DRAW; winner++)
    if (g_strcmp0 (wz_message_string (result, "winner"), wz_result_id (winner)) == 0)
      position->outcome.result = winner;
  for (WzEnd end = WZ_END_RESIGNATION; wz_position_is_over (position) && end <= WZ_END_FORFEIT;
       end++)
    if (g_strcmp0 (wz_message_string (result, "end"), end_ids[end]) == 0)
      position->outcome.end = end;
}

static void
read_addressee (WzAddressee *self, JsonObject *you)
{
  *self = (WzAddressee){ .chair = WZ_NO_CHAIR, .done = wz_message_int (you, "done", 0) };
  for (WzRole role = 0; role <= WZ_ROLE_PLAYER; role++)
    if (g_strcmp0 (wz_message_string (you, "role"), role_ids[role]) == 0)
      self->role = role;
  if (self->role == WZ_ROLE_PLAYER)
    self->chair = wz_message_int (you, "chair", 0) == 1;
  wz_key_parse (wz_message_string (you, "seat"), &self->seat);
  wz_key_parse (wz_message_string (you, "invitation"), &self->invitation);
  wz_key_parse (wz_message_string (you, "watching"), &self->watching);
}

gboolean
wz_state_read (WzState *self, WzAddressee *addressee, JsonObject *message)
{
  JsonObject *terms = wz_message_object (message, "terms");
  const char *actions = wz_message_string (message, "actions");
  const gint64 n_watchers = wz_message_int (message, "watchers", 0);

  *self = (WzState){
    .revision = wz_message_int (message, "revision", 0),
    .game = wz_message_int (message, "game", 0),
    .first = wz_message_int (message, "first", 0) == 1,
    .actions = g_array_new (FALSE, FALSE, sizeof (WzAction)),
    .running = wz_message_boolean (message, "running"),
    .offer = read_offer (wz_message_object (message, "offer")),
    .declined = read_offer (wz_message_object (message, "declined")),
    .n_watchers = (int) CLAMP (n_watchers, 0, G_MAXINT),
  };
  for (int chair = 0; chair < 2; chair++)
    read_chair (&self->chairs[chair],
                wz_message_object_at (wz_message_array (message, "chairs"), chair));
  read_addressee (addressee, wz_message_object (message, "you"));
  if (terms == NULL || actions == NULL || !wz_terms_read (&self->terms, terms) ||
      !read_actions (self, actions))
    return FALSE;
  read_result (&self->position, wz_message_object (message, "result"));
  return TRUE;
}
