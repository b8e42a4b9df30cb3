#include "cli/wz-cli-game.h"
#include "cli/wz-commands.h"
#include "study/analysis/wz-appraisal.h"

#include <glib/gi18n.h>

#define DEFAULT_TIME_MS 3000
#define DEFAULT_COUNT 8

/* Enough to give every fifth move a value, however short the time. */
#define GLANCE_NODES 4000

typedef struct
{
  int count;
  gint64 time;
  gint64 nodes;
  int threads;
} Options;

static gboolean
prepare (const WzPosition *given, int count, WzPosition *position, GError **error)
{
  *position = *given;
  wz_position_finish_setup (position);
  if (position->board.n_stones != 4 || position->to_move != WZ_BLACK)
    {
      g_set_error (error, WZ_RULES_ERROR, WZ_RULES_ERROR_WRONG_STEP,
                   _ ("Fifth moves need four stones with Black to move, and this game has %d"),
                   position->board.n_stones);
      return FALSE;
    }
  wz_opening_assume_offers (position, count);
  return TRUE;
}

static void
search (const Options *options, const WzPosition *position, WzAppraisal *table)
{
  g_autoptr (WzAnalyst) analyst = wz_analyst_new ();
  g_autoptr (WzBook) book = wz_book_new_in_memory ();
  WzSearchMeans means = { analyst, book, { WZ_NO_TIME_LIMIT, GLANCE_NODES }, 1, NULL };
  WzSearchJob job;

  wz_search_job_init_fifths (&job, position, position->n_declared);
  wz_search_job_run (&job, &means);
  means.n_threads = options->threads;
  means.effort.nodes = MAX (options->nodes, 0);
  if (options->time != WZ_CLI_UNSET || options->nodes == WZ_CLI_UNSET)
    means.effort.time_ms = options->time != WZ_CLI_UNSET ? options->time : DEFAULT_TIME_MS;
  wz_cli_progress (_ ("Thinking…"));
  wz_search_job_run (&job, &means);
  wz_cli_progress (NULL);
  wz_appraise (book, position, &(WzSteering){ .n_lines = 1 }, table);
}

static int
most_even_count (const WzAppraisal *table)
{
  int best = 0;

  for (int i = 1; i < table->n_lines; i++)
    if (fabs (wz_book_value_chance (table->lines[i].line.value) - 0.5) <
        fabs (wz_book_value_chance (table->lines[best].line.value) - 0.5))
      best = i;
  return best + 1;
}

static void
print_text (const WzAppraisal *table)
{
  g_print ("%s\n", _ ("Black’s chances after each fifth move"));
  for (int i = 0; i < table->n_lines; i++)
    {
      const WzBookLine *line = &table->lines[i].line;
      g_autofree char *value = wz_book_value_describe (line->value);

      g_print ("%2d. %-4s %s  ", i + 1, wz_point_name (line->moves[0]), value);
      for (int j = 1; j < line->n_moves; j++)
        g_print (" %s", wz_point_name (line->moves[j]));
      g_print ("\n");
    }
  g_print (_ ("The most even number of offers is %d.\n"), most_even_count (table));
}

static void
print_json (const WzAppraisal *table)
{
  JsonBuilder *json = wz_cli_json_begin ();

  json_builder_begin_array (json_builder_set_member_name (json, "fifths"));
  for (int i = 0; i < table->n_lines; i++)
    {
      const WzBookLine *line = &table->lines[i].line;

      json_builder_begin_object (json);
      wz_cli_json_string (json, "move", wz_point_name (line->moves[0]));
      wz_cli_json_double (json, "win_chance", wz_book_value_chance (line->value));
      wz_cli_json_int (json, "depth", line->value.depth);
      json_builder_add_boolean_value (json_builder_set_member_name (json, "proved"),
                                      wz_book_value_is_proved (line->value));
      wz_cli_json_points (json, "line", line->moves, line->n_moves);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
  wz_cli_json_int (json, "declare", most_even_count (table));
  wz_cli_json_print (json);
}

static int
count_for (const Options *options, const WzPosition *position)
{
  const int by_rule = wz_opening_task (position).most_offers;

  if (options->count != WZ_CLI_UNSET)
    return options->count;
  return MAX (by_rule, DEFAULT_COUNT);
}

int
wz_command_fifths (int argc, char **argv)
{
  g_auto (WzCliGame) game = WZ_CLI_GAME_INIT;
  Options options = { WZ_CLI_UNSET, WZ_CLI_UNSET, WZ_CLI_UNSET, 1 };
  const GOptionEntry entries[] = {
    { "count", 0, 0, G_OPTION_ARG_INT, &options.count, N_ ("How many fifth moves to list"), "N" },
    { "time", 0, 0, G_OPTION_ARG_INT64, &options.time,
      N_ ("The most milliseconds to think; 3000 if there is no other limit"), "MS" },
    { "nodes", 0, 0, G_OPTION_ARG_INT64, &options.nodes, N_ ("The most nodes to search"), "N" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &options.threads, N_ ("How many threads search"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  WzAppraisal table;
  WzPosition position;

  if (!wz_cli_parse (&argc, &argv, _ ("GAME"), _ ("List the best fifth moves after four stones"),
                     entries, wz_cli_game_options (&game)))
    return WZ_EXIT_USAGE;
  if (!wz_cli_check_optional ("--count", options.count, 1, WZ_MAX_LINES, &error) ||
      !wz_cli_check_optional ("--time", options.time, 0, G_MAXINT32, &error) ||
      !wz_cli_check_optional ("--nodes", options.nodes, 1, G_MAXINT64, &error) ||
      !wz_cli_check_range ("--threads", options.threads, 1, WZ_ENGINE_MAX_THREADS, &error) ||
      !wz_cli_game_load (&game, &argc, argv, 0, &error) ||
      !prepare (&game.position, count_for (&options, &game.position), &position, &error))
    return wz_cli_refuse (error);
  search (&options, &position, &table);
  if (game.json)
    print_json (&table);
  else
    print_text (&table);
  return WZ_EXIT_OK;
}
