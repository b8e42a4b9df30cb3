/* What a club's front page is told. */
#include "engine/levels/wz-levels.h"
#include "net/host/wz-host-private.h"

#define MAX_LISTED 50

static void
list_game (JsonArray *games, const WzOpenRoom *open)
{
  g_auto (WzState) state = { 0 };
  JsonObject *game;
  JsonArray *names;

  wz_room_get_state (open->room, &state);
  if (wz_state_turn (&state) == WZ_NO_CHAIR)
    return;
  game = json_object_new ();
  names = wz_message_add_array (game, "names");
  for (int chair = 0; chair < 2; chair++)
    json_array_add_string_element (names, state.chairs[chair].name);
  json_object_set_string_member (game, "key", open->keys[WZ_KEY_WATCHING].text);
  json_object_set_int_member (game, "moves", state.position.n_moves);
  wz_terms_write (&state.terms, wz_message_add_object (game, "terms"));
  json_array_add_object_element (games, game);
}

JsonObject *
wz_lobby_describe (WzHost *host)
{
  JsonObject *message = wz_message_new ("lobby");
  JsonArray *rules = wz_message_add_array (message, "rules");
  JsonArray *levels = wz_message_add_array (message, "levels");
  JsonArray *games = wz_message_add_array (message, "games");
  JsonObject *openings = wz_message_add_object (message, "openings");

  json_object_set_int_member (message, "max_size", WZ_MAX_SIZE);
  for (WzRule rule = 0; rule < WZ_N_RULES; rule++)
    json_array_add_string_element (rules, wz_rule_id (rule));
  for (WzOpening opening = 0; opening < WZ_N_OPENINGS; opening++)
    json_object_set_int_member (openings, wz_opening_id (opening), wz_opening_min_size (opening));
  for (int level = WZ_MIN_LEVEL; host->options.max_computers > 0 && level <= WZ_MAX_LEVEL; level++)
    json_array_add_string_element (levels, wz_level_name (level));
  for (const GList *link = host->rooms.tail;
       link != NULL && json_array_get_length (games) < MAX_LISTED; link = link->prev)
    {
      const WzOpenRoom *open = link->data;

      if (wz_room_get_terms (open->room)->listed && open->visitors.length > 0)
        list_game (games, open);
    }
  return message;
}
