#include "base/wz-printable.h"
#include "cli/wz-cli-game.h"
#include "cli/wz-commands.h"
#include "cli/wz-text-board.h"
#include "game/wz-narrate.h"
#include "record/wz-problem.h"
#include "rules/wz-named-openings.h"
#include "study/review/wz-reason.h"

#include <glib/gi18n.h>

static GArray *
main_line (const WzRecord *record)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (WzPoint));

  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE; node = wz_record_first_child (record, node))
    {
      const WzPoint point = wz_record_point (record, node);

      if (point != WZ_NO_POINT)
        g_array_append_val (moves, point);
    }
  return moves;
}

static guint
count_moves (const WzCollection *collection)
{
  guint count = 0;

  for (guint i = 0; i < collection->games->len; i++)
    count += wz_record_count_moves (wz_collection_game (collection, i));
  return count;
}

static void
add_forbidden (JsonBuilder *json, const WzPosition *position)
{
  json_builder_begin_object (json_builder_set_member_name (json, "forbidden"));
  for (int column = 0; column < position->board.size; column++)
    for (int row = 0; row < position->board.size; row++)
      {
        const WzForbidden kind = wz_position_forbidden (position, wz_point (column, row));

        if (kind != WZ_FORBIDDEN_NONE)
          wz_cli_json_string (json, wz_point_name (wz_point (column, row)), wz_forbidden_id (kind));
      }
  json_builder_end_object (json);
}

static void
print_json (const WzCliGame *game)
{
  const WzPosition *position = &game->position;
  const int named = wz_position_named_opening (position);
  g_autoptr (GArray) moves = main_line (game->record);
  g_autoptr (GArray) answers = wz_record_get_answers (game->record);
  const char *title = wz_record_get (game->record, WZ_ROOT, "GN");
  g_autofree char *task = wz_task_format (wz_record_get_task (game->record));
  JsonBuilder *json = wz_cli_json_begin ();

  wz_cli_json_string (json, "format", wz_format_get_id (game->collection->format));
  wz_cli_json_int (json, "games", game->collection->games->len);
  wz_cli_json_int (json, "nodes", count_moves (game->collection));
  wz_cli_json_int (json, "size", position->board.size);
  wz_cli_json_string (json, "rule", wz_rule_id (position->rule));
  wz_cli_json_string (json, "opening_rule", wz_opening_id (position->opening));
  wz_cli_json_string (json, "opening", named >= 0 ? wz_named_opening_code (named) : NULL);
  wz_cli_json_points (json, "moves", (const WzPoint *) moves->data, moves->len);
  wz_cli_json_string (json, "black", wz_record_get_player (game->record, WZ_BLACK));
  wz_cli_json_string (json, "white", wz_record_get_player (game->record, WZ_WHITE));
  wz_cli_json_string (json, "result", wz_result_id (position->outcome.result));
  wz_cli_json_string (json, "to_move", wz_stone_id (position->to_move));
  add_forbidden (json, position);
  if (title != NULL)
    wz_cli_json_string (json, "title", title);
  if (task != NULL)
    {
      wz_cli_json_string (json, "task", task);
      wz_cli_json_points (json, "answers", (const WzPoint *) answers->data, answers->len);
    }
  wz_cli_json_print (json);
}

static void
print_field (const char *label, const char *value)
{
  g_autofree char *plain = value != NULL ? wz_printable_line (value) : NULL;

  /* Translators: a label and its value, such as "Event" and its name */
  if (plain != NULL && *plain != '\0')
    g_print (C_ ("field", "%s: %s\n"), label, plain);
}

static void
print_text (const WzCliGame *game)
{
  const WzCollection *collection = game->collection;
  const WzRecord *record = game->record;
  g_autoptr (GArray) moves = main_line (record);
  g_autofree char *line = wz_line_to_text ((const WzPoint *) moves->data, (int) moves->len);
  g_autofree char *games = g_strdup_printf ("%u", collection->games->len);
  g_autofree char *nodes = g_strdup_printf ("%u", count_moves (collection));
  g_autofree char *size =
      g_strdup_printf ("%d×%d", game->position.board.size, game->position.board.size);
  g_autofree char *rules = wz_narrate_rules (&game->position);
  g_autofree char *board = wz_text_board_draw (&game->position, WZ_LABELS_LETTERS);
  g_autofree char *turn = wz_narrate_turn (&game->position, NULL);
  g_autofree char *task = wz_task_describe (wz_record_get_task (record));

  print_field (_ ("Format"), wz_format_get_label (collection->format));
  print_field (_ ("Guessed encoding"), collection->encoding_guessed ? collection->encoding : NULL);
  print_field (_ ("Games"), games);
  print_field (_ ("Moves in all games and branches"), nodes);
  print_field (_ ("Board size"), size);
  print_field (_ ("Rules"), rules);
  print_field (wz_stone_label (WZ_BLACK), wz_record_get_player (record, WZ_BLACK));
  print_field (wz_stone_label (WZ_WHITE), wz_record_get_player (record, WZ_WHITE));
  print_field (_ ("Title"), wz_record_get (record, WZ_ROOT, "GN"));
  print_field (_ ("Task"), task);
  print_field (_ ("Event"), wz_record_get (record, WZ_ROOT, "EV"));
  print_field (_ ("Date"), wz_record_get (record, WZ_ROOT, "DT"));
  print_field (_ ("Comment"), wz_record_get (record, WZ_ROOT, "C"));
  print_field (_ ("Main line"), line);
  g_print ("\n%s\n%s\n", board, turn);
}

int
wz_command_info (int argc, char **argv)
{
  g_auto (WzCliGame) game = WZ_CLI_GAME_INIT;
  g_autoptr (GError) error = NULL;

  if (!wz_cli_parse (&argc, &argv, _ ("GAME"), _ ("Describe and draw a game"), NULL,
                     wz_cli_game_options (&game)))
    return WZ_EXIT_USAGE;
  if (!wz_cli_game_load (&game, &argc, argv, 0, &error))
    return wz_cli_refuse (error);
  if (game.json)
    print_json (&game);
  else
    print_text (&game);
  return WZ_EXIT_OK;
}
