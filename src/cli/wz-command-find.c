#include "cli/wz-cli-game.h"
#include "cli/wz-commands.h"
#include "game/wz-narrate.h"
#include "rules/wz-named-openings.h"
#include "study/explorer/wz-opening-item.h"

#include <glib/gi18n.h>

#define DEFAULT_LIMIT 20

/* The filter as it was typed. */
typedef struct
{
  char *player;
  char *colour;
  char *since;
  char *until;
  char *rule;
} Wishes;

static void
wishes_clear (Wishes *self)
{
  g_free (self->player);
  g_free (self->colour);
  g_free (self->since);
  g_free (self->until);
  g_free (self->rule);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Wishes, wishes_clear)

static gboolean
parse_date (const char *text, WzDays *days, GError **error)
{
  if (text == NULL || wz_days_parse (text, days))
    return TRUE;
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("“%s” is no date: write it as 2019, 2019-05 or 2019-05-04"), text);
  return FALSE;
}

static gboolean
parse_filter (const Wishes *wishes, WzGameFilter *filter, GError **error)
{
  WzDays since = { 0 };
  WzDays until = { 0 };
  WzOpening opening;

  if (!parse_date (wishes->since, &since, error) || !parse_date (wishes->until, &until, error))
    return FALSE;
  *filter = (WzGameFilter){ wishes->player, WZ_EMPTY, since.first, until.last, wishes->rule };
  if (wishes->rule != NULL && wz_opening_from_id (wishes->rule, &opening))
    filter->rule = wz_opening_label (opening);
  for (WzStone stone = WZ_BLACK; stone <= WZ_WHITE && wishes->colour != NULL; stone++)
    if (g_ascii_strcasecmp (wishes->colour, wz_stone_id (stone)) == 0)
      filter->colour = stone;
  if (wishes->colour == NULL || (filter->colour != WZ_EMPTY && wishes->player != NULL))
    return TRUE;
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                       _ ("--colour is black or white, and says which side --player had"));
  return FALSE;
}

/* An empty or unexpectedly large answer should not leave the person guessing. */
static void
warn_of_filter (const WzIndex *index, const WzGameFilter *filter, const WzSelection *selection)
{
  g_autoptr (GPtrArray) players = g_ptr_array_copy (selection->players, NULL, NULL);
  g_auto (GStrv) rules = wz_index_list_rules (index);
  g_autofree char *list = NULL;
  g_autofree char *warning = NULL;

  g_ptr_array_set_size (players, (int) MIN (players->len, DEFAULT_LIMIT));
  g_ptr_array_add (players, NULL);
  if (filter->player != NULL && selection->players->len == 0)
    warning = g_strdup_printf (_ ("No player is called “%s”"), filter->player);
  else if (filter->rule != NULL && selection->n_games == 0)
    {
      list = g_strjoinv (C_ ("list separator", ", "), rules);
      warning =
          g_strdup_printf (_ ("No game passes the filter. The rules of these games are: %s"), list);
    }
  else if (selection->players->len > 1)
    {
      list = g_strjoinv (C_ ("list separator", "; "), (char **) players->pdata);
      warning = g_strdup_printf (_ ("Several players have that name: %s"), list);
    }
  if (warning != NULL)
    wz_cli_warn (warning);
}

static void
show_progress (double fraction, gpointer name)
{
  g_autofree char *plain = wz_cli_printable (name);
  g_autofree char *text = g_strdup_printf (_ ("Reading “%s”: %d%%"), plain, (int) (fraction * 100));

  wz_cli_progress (text);
}

/* A file that was named must be whole; one that merely lies in a folder is only reported. */
static gboolean
add_path (WzIndex *index, const WzCliGame *game, char *path, GError **error)
{
  const WzReadOptions options = { .encoding = game->encoding,
                                  .size = game->size != WZ_CLI_UNSET ? game->size : 0,
                                  .progress = show_progress,
                                  .user_data = path };
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (WzCollection) collection = NULL;

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    {
      if (!wz_index_add_folder (index, file, &options, problems, error))
        return FALSE;
      for (guint i = 0; i < problems->len; i++)
        wz_cli_warn (problems->pdata[i]);
      return TRUE;
    }
  collection = wz_formats_read_file (file, &options, error);
  if (collection == NULL || !wz_cli_game_accept (game, collection, error))
    return FALSE;
  wz_index_add (index, collection, file, NULL);
  return TRUE;
}

static void
add_tally (JsonBuilder *json, const WzTally *tally)
{
  wz_cli_json_int (json, "games", tally->games);
  for (WzResult result = WZ_RESULT_BLACK; result <= WZ_RESULT_DRAW; result++)
    wz_cli_json_int (json, wz_result_id (result), tally->results[result]);
}

static void
add_openings (JsonBuilder *json, const GArray *results)
{
  json_builder_begin_array (json_builder_set_member_name (json, "openings"));
  for (guint i = 0; i < results->len; i++)
    {
      const WzOpeningResult *result = &g_array_index (results, WzOpeningResult, i);

      wz_cli_json_string (json_builder_begin_object (json), "opening",
                          result->opening >= 0 ? wz_named_opening_code (result->opening) : NULL);
      wz_cli_json_string (json, "colour", wz_stone_id (result->colour));
      add_tally (json, &result->tally);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
}

static void
print_json (const WzIndex *index,
            const WzSelection *selection,
            const WzFindings *found,
            guint limit)
{
  g_autoptr (GArray) openings = wz_selection_list_openings (selection, index);
  JsonBuilder *json = wz_cli_json_begin ();

  wz_cli_json_int (json, "searched", selection->n_games);
  if (openings->len > 0)
    add_openings (json, openings);
  add_tally (json, &found->tally);
  json_builder_begin_array (json_builder_set_member_name (json, "next"));
  for (guint i = 0; i < found->next->len; i++)
    {
      const WzNextMove *next = &g_array_index (found->next, WzNextMove, i);

      wz_cli_json_string (json_builder_begin_object (json), "move", wz_point_name (next->point));
      add_tally (json, &next->tally);
      json_builder_end_object (json);
    }
  json_builder_begin_array (
      json_builder_set_member_name (json_builder_end_array (json), "matches"));
  for (guint i = 0; i < MIN (found->hits->len, limit); i++)
    {
      const WzHit *hit = &g_array_index (found->hits, WzHit, i);
      const WzIndexedGame *game = wz_index_get_game (index, hit->game);
      g_autofree char *name = g_file_get_parse_name (game->file);

      wz_cli_json_string (json_builder_begin_object (json), "file", name);
      wz_cli_json_int (json, "game", game->number + 1);
      wz_cli_json_int (json, "after", hit->n_moves);
      wz_cli_json_string (json, "black", *game->black != '\0' ? game->black : NULL);
      wz_cli_json_string (json, "white", *game->white != '\0' ? game->white : NULL);
      wz_cli_json_string (json, "result", wz_result_id (game->result));
      json_builder_end_object (json);
    }
  wz_cli_json_print (json_builder_end_array (json));
}

static void
print_game (const WzIndexedGame *game)
{
  const char *result = wz_narrate_result ((WzOutcome){ game->result, WZ_END_UNKNOWN });
  g_autofree char *name = g_file_get_basename (game->file);
  g_autofree char *line = g_strdup_printf (
      "%s #%u\t%s – %s\t%s", name, game->number + 1, *game->black != '\0' ? game->black : "?",
      *game->white != '\0' ? game->white : "?", result != NULL ? result : "");
  g_autofree char *plain = wz_cli_printable (g_strdelimit (line, "\n", ' '));

  g_print ("%s\n", g_strchomp (plain));
}

static void
print_openings (const WzIndex *index, const WzSelection *selection)
{
  g_autoptr (GArray) results = wz_selection_list_openings (selection, index);

  if (results->len > 0)
    g_print ("\n%s\n", _ ("The player’s results by opening"));
  for (guint i = 0; i < results->len; i++)
    {
      g_autoptr (WzListItem) item =
          WZ_LIST_ITEM (wz_opening_item_new (&g_array_index (results, WzOpeningResult, i)));

      g_print ("%s\t%s\n", wz_list_item_get_title (item), wz_list_item_get_details (item));
    }
}

static void
print_text (const WzIndex *index,
            const WzSelection *selection,
            const WzFindings *found,
            guint limit)
{
  const guint n_games = selection->n_games;

  g_print (ngettext ("%u of %u game reached this position\n",
                     "%u of %u games reached this position\n", n_games),
           found->tally.games, n_games);
  if (found->next->len > 0)
    /* Translators: a table's head; each column is eight letters wide, a Chinese character counting
     * as two */
    g_print ("\n%s\n", _ ("Next       Games   Black   White   Draws"));
  for (guint i = 0; i < found->next->len; i++)
    {
      const WzNextMove *next = &g_array_index (found->next, WzNextMove, i);

      g_print ("%-8s%8u%8u%8u%8u\n", wz_point_name (next->point), next->tally.games,
               next->tally.results[WZ_RESULT_BLACK], next->tally.results[WZ_RESULT_WHITE],
               next->tally.results[WZ_RESULT_DRAW]);
    }
  if (found->hits->len > 0 && limit > 0)
    g_print ("\n");
  for (guint i = 0; i < MIN (found->hits->len, limit); i++)
    print_game (wz_index_get_game (index, g_array_index (found->hits, WzHit, i).game));
  if (found->hits->len > limit && limit > 0)
    g_print (ngettext ("and %u more; --limit lists more\n", "and %u more; --limit lists more\n",
                       found->hits->len - limit),
             found->hits->len - limit);
  print_openings (index, selection);
}

int
wz_command_find (int argc, char **argv)
{
  g_auto (WzCliGame) game = WZ_CLI_GAME_INIT;
  g_autoptr (WzIndex) index = wz_index_new ();
  g_autoptr (WzSelection) selection = NULL;
  g_autoptr (WzFindings) found = NULL;
  g_auto (Wishes) wishes = { 0 };
  WzGameFilter filter;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) paths = NULL;
  int limit = DEFAULT_LIMIT;
  const GOptionEntry entries[] = {
    { "in", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths, N_ ("The files or folders to search"),
      N_ ("FILE…") },
    { "limit", 0, 0, G_OPTION_ARG_INT, &limit, N_ ("How many of the games to list"), "N" },
    { "player", 0, 0, G_OPTION_ARG_STRING, &wishes.player, N_ ("Only the games of this player"),
      N_ ("NAME") },
    { "colour", 0, 0, G_OPTION_ARG_STRING, &wishes.colour,
      N_ ("Only those in which the player had this colour"), "black|white" },
    { "since", 0, 0, G_OPTION_ARG_STRING, &wishes.since,
      N_ ("Only games from this year, month or day on"), N_ ("DATE") },
    { "until", 0, 0, G_OPTION_ARG_STRING, &wishes.until,
      N_ ("Only games up to this year, month or day"), N_ ("DATE") },
    { "opening-rule", 0, 0, G_OPTION_ARG_STRING, &wishes.rule,
      N_ ("Only games under this opening rule, such as soosyrv-8"), N_ ("RULE") },
    G_OPTION_ENTRY_NULL,
  };

  if (!wz_cli_parse (&argc, &argv, _ ("GAME --in FILE…"),
                     _ ("Find the games that reach this position, in any orientation"), entries,
                     wz_cli_game_options (&game)))
    return WZ_EXIT_USAGE;
  if (paths == NULL)
    return wz_cli_misuse ("%s", _ ("Name the files or folders to search with --in"));
  if (!wz_cli_check_range ("--limit", limit, 0, G_MAXINT, &error) ||
      !parse_filter (&wishes, &filter, &error) ||
      !wz_cli_game_load (&game, &argc, argv, -1, &error))
    return wz_cli_refuse (error);
  for (int i = 0, n_paths = (int) g_strv_length (paths); i < n_paths + argc - 1; i++)
    if (!add_path (index, &game, i < n_paths ? paths[i] : argv[1 + i - n_paths], &error))
      return wz_cli_refuse (error);
  wz_cli_progress (NULL);
  selection = wz_selection_new (index, &filter);
  warn_of_filter (index, &filter, selection);
  found = wz_index_find_among (index, &game.position, selection->sides->data);
  (game.json ? print_json : print_text) (index, selection, found, limit);
  return WZ_EXIT_OK;
}
