#include "base/wz-save.h"
#include "cli/wz-cli.h"
#include "cli/wz-commands.h"
#include "game/my-games/wz-kept-list.h"
#include "record/formats/wz-formats.h"
#include "record/wz-properties.h"

#include <glib/gi18n.h>

static void
add_json (JsonBuilder *json, WzKeptGame *game)
{
  const WzRecord *record = wz_kept_game_get_record (game);
  g_autofree char *date = g_date_time_format (wz_kept_game_get_time (game), "%F");
  g_autofree char *time = g_date_time_format (wz_kept_game_get_time (game), "%FT%T%:z");
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (WzPoint));
  WzPosition end;

  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE; node = wz_record_first_child (record, node))
    if (wz_record_stone (record, node) != WZ_EMPTY)
      g_array_append_vals (moves, &(WzPoint){ wz_record_point (record, node) }, 1);
  wz_kept_game_get_position (game, &end);
  json_builder_begin_object (json);
  wz_cli_json_int (json, "id", wz_kept_game_get_id (game));
  wz_cli_json_string (json, "date", date);
  wz_cli_json_string (json, "time", time);
  wz_cli_json_string (json, "black", wz_record_get_player (record, WZ_BLACK));
  wz_cli_json_string (json, "white", wz_record_get_player (record, WZ_WHITE));
  wz_cli_json_string (json, "result", wz_result_id (end.outcome.result));
  wz_cli_json_string (json, "rule", wz_rule_id (end.rule));
  wz_cli_json_int (json, "size", end.board.size);
  wz_cli_json_points (json, "moves", (const WzPoint *) moves->data, moves->len);
  json_builder_end_object (json);
}

static void
print_line (WzKeptGame *game)
{
  g_autofree char *title = NULL;
  g_autofree char *outcome = NULL;
  g_autofree char *details = NULL;
  g_autofree char *line = NULL;
  g_autofree char *printable = NULL;

  g_object_get (game, "title", &title, "outcome", &outcome, "details", &details, NULL);
  line = g_strjoin (" · ", title, outcome, details, NULL);
  printable = wz_cli_printable (g_strdelimit (line, "\n", ' '));
  g_print ("%4" G_GINT64_FORMAT "  %s\n", wz_kept_game_get_id (game), printable);
}

static void
print_games (GListModel *list, gboolean as_json)
{
  JsonBuilder *json = as_json ? wz_cli_json_begin () : NULL;

  if (as_json)
    json_builder_begin_array (json_builder_set_member_name (json, "games"));
  else if (g_list_model_get_n_items (list) == 0)
    g_print ("%s\n", _ ("No games"));
  for (guint i = 0; i < g_list_model_get_n_items (list); i++)
    {
      g_autoptr (WzKeptGame) game = g_list_model_get_item (list, i);

      if (wz_kept_game_get_error (game) != NULL)
        wz_cli_warn (wz_kept_game_get_error (game)->message);
      else if (as_json)
        add_json (json, game);
      else
        print_line (game);
    }
  if (as_json)
    wz_cli_json_print (json_builder_end_array (json));
}

static gboolean
export_games (WzMyGames *games, WzKeptList *list, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GArray) ids = wz_kept_list_dup_ids (list);
  g_autoptr (GBytes) sgf = wz_my_games_export (games, ids, error);

  return sgf != NULL && wz_save_bytes (file, sgf, error);
}

/* Damage that a search meets is mended before the next one. */
static gboolean
search (WzMyGames *games, WzKeptList *list, const WzKeptFilter *filter, GError **error)
{
  const gboolean found =
      wz_kept_list_search (list, filter, NULL) || wz_kept_list_search (list, filter, error);

  for (char *notice; (notice = wz_my_games_take_notice (games)) != NULL; g_free (notice))
    wz_cli_warn (notice);
  return found;
}

int
wz_command_history (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WzMyGames) games = NULL;
  g_autoptr (WzKeptList) list = NULL;
  g_autofree char *player = NULL;
  g_autofree char *text = NULL;
  g_autofree char *path = NULL;
  gboolean as_json = FALSE;
  const GOptionEntry entries[] = {
    { "player", 0, 0, G_OPTION_ARG_FILENAME, &player, N_ ("Only the games of this player"),
      N_ ("NAME") },
    { "search", 0, 0, G_OPTION_ARG_FILENAME, &text,
      N_ ("Only games with these words in their players, rule, title or date"), N_ ("TEXT") },
    { "export", 0, 0, G_OPTION_ARG_FILENAME, &path, N_ ("Write the games to one SGF file"),
      N_ ("FILE") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Write JSON, for programs"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!wz_cli_parse (&argc, &argv, NULL, _ ("List or export My Games, newest first"), entries,
                     NULL))
    return WZ_EXIT_USAGE;
  if (argc > 1)
    return wz_cli_misuse (_ ("Unexpected argument “%s”"), argv[1]);
  if (path != NULL && wz_format_for_name (path) != NULL &&
      wz_format_for_name (path) != wz_format_by_id ("sgf"))
    return wz_cli_misuse ("%s",
                          _ ("Games are exported as SGF, so the file’s name should end in .sgf"));
  games = wz_my_games_open (&error);
  if (games == NULL)
    return wz_cli_refuse (error);
  list = wz_kept_list_new (games);
  if (!search (games, list, &(WzKeptFilter){ .player = player, .text = text }, &error) ||
      (path != NULL && !export_games (games, list, path, &error)))
    return wz_cli_refuse (error);
  if (path == NULL || as_json)
    print_games (G_LIST_MODEL (list), as_json);
  else
    g_print (ngettext ("Exported %u game\n", "Exported %u games\n",
                       g_list_model_get_n_items (G_LIST_MODEL (list))),
             g_list_model_get_n_items (G_LIST_MODEL (list)));
  return WZ_EXIT_OK;
}
