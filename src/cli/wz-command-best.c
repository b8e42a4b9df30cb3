#include "cli/wz-cli-game.h"
#include "cli/wz-cli-level.h"
#include "cli/wz-commands.h"
#include "engine/levels/wz-opener.h"

#include <glib/gi18n.h>

#define DEFAULT_TIME_MS 1000
#define MOST_MEGABYTES 65536

typedef struct
{
  gint64 time;
  gint64 nodes;
  int depth;
  int threads;
  int level;
  int lines;
  int memory;
  gint64 seed;
  char *level_name;
  GStrv exclude;
  GStrv only;
  gboolean distinct;
} Options;

static void
options_clear (Options *options)
{
  g_free (options->level_name);
  g_strfreev (options->exclude);
  g_strfreev (options->only);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
check_options (Options *options, GError **error)
{
  return wz_cli_check_optional ("--time", options->time, 0, G_MAXINT32, error) &&
         wz_cli_check_optional ("--nodes", options->nodes, 1, G_MAXINT64, error) &&
         wz_cli_check_optional ("--depth", options->depth, 1, WZ_ENGINE_MAX_DEPTH, error) &&
         wz_cli_check_optional ("--memory", options->memory, 1, MOST_MEGABYTES, error) &&
         wz_cli_check_range ("--threads", options->threads, 1, WZ_ENGINE_MAX_THREADS, error) &&
         wz_cli_parse_level ("--level", options->level_name, &options->level, error) &&
         wz_cli_check_range ("--lines", options->lines, 1, WZ_ENGINE_MAX_LINES, error) &&
         wz_cli_check_optional ("--seed", options->seed, 0, G_MAXUINT32, error);
}

static gboolean
can_play (const WzPosition *position, WzPoint point, GError **error)
{
  return wz_position_check (position, wz_position_action_at (position, point), error);
}

/* Marks the points in @lists, as "h8,i9", "h8 i9" or "h8i9". */
static gboolean
mark_points (const char *option, GStrv lists, int size, gboolean *marks, GError **error)
{
  g_autofree char *joined = g_strjoinv (" ", lists);
  g_autofree char *valid = g_utf8_make_valid (joined, -1);
  g_autofree char *text = g_utf8_normalize (valid, -1, G_NORMALIZE_ALL);
  g_autoptr (GRegex) gaps = g_regex_new ("[\\s,;、]|([0-9])(?=[a-zA-Z])", 0, 0, NULL);
  g_autofree char *spaced = g_regex_replace (gaps, text, -1, 0, "\\1 ", 0, NULL);
  g_auto (GStrv) names = g_strsplit (spaced, " ", -1);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *shown = wz_cli_printable (*name);
      WzPoint point;

      if (**name == '\0')
        continue;
      if (!wz_point_parse (*name, size, &point) || point < 0)
        {
          g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                       _ ("%s: “%s” is no point of the board"), option, shown);
          return FALSE;
        }
      marks[point] = TRUE;
    }
  return TRUE;
}

/* Lists the points that --exclude names or --only does not. */
static gboolean
list_excluded (const Options *options,
               const WzPosition *position,
               WzPoint *points,
               int *n,
               GError **error)
{
  const WzBoard *board = &position->board;
  gboolean excluded[WZ_N_POINTS] = { FALSE };
  gboolean wanted[WZ_N_POINTS] = { FALSE };
  int n_left = 0;

  if ((options->exclude != NULL &&
       !mark_points ("--exclude", options->exclude, board->size, excluded, error)) ||
      (options->only != NULL && !mark_points ("--only", options->only, board->size, wanted, error)))
    return FALSE;
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (board, point))
    if (excluded[point] || (options->only != NULL && !wanted[point]))
      points[(*n)++] = point;
    else if (can_play (position, point, wanted[point] ? error : NULL))
      n_left++;
    else if (wanted[point])
      return FALSE;
  if (*n > 0 && n_left == 0)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                           _ ("--exclude and --only leave no move to play"));
      return FALSE;
    }
  return TRUE;
}

static void
make_request (const Options *options, const WzPosition *position, WzSearchRequest *request)
{
  wz_search_request_init (request, position);
  if (options->time != WZ_CLI_UNSET)
    request->time_ms = options->time;
  else if (options->nodes == WZ_CLI_UNSET && options->depth == WZ_CLI_UNSET)
    request->time_ms = DEFAULT_TIME_MS;
  request->max_nodes = MAX (options->nodes, 0);
  request->max_depth = MAX (options->depth, 0);
  request->n_threads = options->threads;
  request->n_lines = options->lines;
  request->distinct = options->distinct;

  /* A level varies as it does in play, unless a repeatable answer is asked for. */
  if (options->seed != WZ_CLI_UNSET)
    request->seed = (guint32) options->seed;
  else if (options->level < WZ_MAX_LEVEL && request->time_ms != WZ_NO_TIME_LIMIT)
    request->seed = g_random_int ();
}

/* The moves of the side that wins, the five included. */
static int
moves_to_mate (int score)
{
  return (wz_score_mate_plies (score) + 1) / 2;
}

static char *
describe (const WzSearchLine *line, WzStone to_move)
{
  const gboolean black_wins = (line->score > 0) == (to_move == WZ_BLACK);
  const int n_moves = moves_to_mate (line->score);
  g_autofree char *verdict = NULL;
  GString *text = g_string_new (NULL);

  if (!wz_score_is_mate (line->score))
    verdict = g_strdup_printf (to_move == WZ_BLACK ? _ ("%+d, Black’s chances %.0f%%")
                                                   : _ ("%+d, White’s chances %.0f%%"),
                               line->score, 100 * wz_score_win_chance (line->score));
  else
    verdict = g_strdup_printf (
        black_wins ? ngettext ("Black wins in %d move", "Black wins in %d moves", n_moves)
                   : ngettext ("White wins in %d move", "White wins in %d moves", n_moves),
        n_moves);
  g_string_printf (text, "%-4s %s  ", wz_point_name (line->move), verdict);
  for (int i = 0; i < line->n_pv; i++)
    g_string_append_printf (text, " %s", wz_point_name (line->pv[i]));
  return g_string_free (text, FALSE);
}

static void
show_progress (const WzSearchResult *result, gpointer data)
{
  g_autofree char *text =
      g_strdup_printf (_ ("Depth %d: %s"), result->depth, wz_point_name (result->move));

  wz_cli_progress (text);
}

static void
print_text (const WzSearchResult *result, WzStone to_move)
{
  wz_cli_progress (NULL);
  for (int i = 0; i < result->n_lines; i++)
    {
      g_autofree char *text = describe (&result->lines[i], to_move);

      g_print ("%s\n", text);
    }
  g_print (_ ("Depth %d, %lld nodes, %lld ms\n"), result->depth, (long long) result->nodes,
           (long long) (result->time_us / G_TIME_SPAN_MILLISECOND));
}

static void
add_line (JsonBuilder *json, const WzSearchLine *line)
{
  wz_cli_json_string (json, "move", wz_point_name (line->move));
  wz_cli_json_int (json, "score", line->score);
  wz_cli_json_double (json, "win_chance", wz_score_win_chance (line->score));
  if (wz_score_is_mate (line->score))
    wz_cli_json_int (json, "mate",
                     line->score > 0 ? moves_to_mate (line->score) : -moves_to_mate (line->score));
  else
    wz_cli_json_string (json, "mate", NULL);
  wz_cli_json_points (json, "line", line->pv, line->n_pv);
}

static void
print_json (const WzSearchResult *result)
{
  JsonBuilder *json = wz_cli_json_begin ();

  add_line (json, &result->lines[0]);
  wz_cli_json_int (json, "depth", result->depth);
  wz_cli_json_int (json, "nodes", (gint64) result->nodes);
  wz_cli_json_int (json, "time", result->time_us / G_TIME_SPAN_MILLISECOND);
  json_builder_begin_array (json_builder_set_member_name (json, "lines"));
  for (int i = 0; i < result->n_lines; i++)
    {
      add_line (json_builder_begin_object (json), &result->lines[i]);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
  wz_cli_json_print (json);
}

/* In an opening a move must be one that it allows, and some steps are no move at all. */
static gboolean
choose_in_opening (int level,
                   WzEngine *engine,
                   const WzSearchRequest *request,
                   WzPoint *move,
                   GError **error)
{
  const WzStepKind step = wz_position_step (&request->position)->kind;
  WzSearchRequest quiet = *request;

  if (step == WZ_STEP_CHOOSE || step == WZ_STEP_DECLARE)
    {
      g_set_error_literal (error, WZ_RULES_ERROR, WZ_RULES_ERROR_WRONG_STEP,
                           _ ("The opening rule asks for a choice here, not for a move"));
      return FALSE;
    }
  quiet.progress = NULL;
  quiet.n_lines = 1;
  *move = wz_opener_choose (level, engine, &quiet).point;
  return TRUE;
}

static gboolean
search (const Options *options, const WzPosition *position, WzSearchResult *result, GError **error)
{
  g_autoptr (WzEngine) engine =
      wz_engine_new (options->memory != WZ_CLI_UNSET ? (gsize) options->memory << 20
                                                     : wz_level_memory (options->level));
  WzSearchRequest request;
  WzPoint excluded[WZ_N_POINTS];
  WzPoint moves[WZ_N_POINTS];

  make_request (options, position, &request);
  if (!wz_position_check (position, (WzAction){ .kind = WZ_ACTION_RESIGN }, error) ||
      !list_excluded (options, position, excluded, &request.n_excluded, error))
    return FALSE;
  request.excluded = excluded;
  request.progress = show_progress;
  request.root_moves = moves;
  if (wz_position_step (position)->kind == WZ_STEP_OFFER)
    {
      for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&position->board, point))
        if (can_play (position, point, NULL))
          moves[request.n_root_moves++] = point;
    }
  else if (wz_position_step (position)->kind != WZ_STEP_PLAY)
    {
      request.time_ms -= request.time_ms / 2;
      if (!choose_in_opening (options->level, engine, &request, moves, error))
        return FALSE;
      request.n_root_moves = 1;
    }
  wz_level_search (options->level, engine, &request, result);
  return TRUE;
}

int
wz_command_best (int argc, char **argv)
{
  g_auto (WzCliGame) game = WZ_CLI_GAME_INIT;
  g_auto (Options) options = { .time = WZ_CLI_UNSET,
                               .nodes = WZ_CLI_UNSET,
                               .depth = WZ_CLI_UNSET,
                               .threads = 1,
                               .level = WZ_MAX_LEVEL,
                               .lines = 1,
                               .memory = WZ_CLI_UNSET,
                               .seed = WZ_CLI_UNSET };
  const GOptionEntry entries[] = {
    { "time", 0, 0, G_OPTION_ARG_INT64, &options.time,
      N_ ("The most milliseconds to think; 1000 if there is no other limit"), "MS" },
    { "nodes", 0, 0, G_OPTION_ARG_INT64, &options.nodes, N_ ("The most nodes to search"), "N" },
    { "depth", 0, 0, G_OPTION_ARG_INT, &options.depth, N_ ("The greatest depth to search"), "N" },
    { "memory", 0, 0, G_OPTION_ARG_INT, &options.memory, N_ ("Megabytes for the hash table"),
      "MB" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &options.threads, N_ ("How many threads search"), "N" },
    { "level", 0, 0, G_OPTION_ARG_STRING, &options.level_name,
      N_ ("Choose as this level would, from 1 to 10 or 1d to 5d"), "L" },
    { "lines", 0, 0, G_OPTION_ARG_INT, &options.lines, N_ ("How many of the best moves to show"),
      "N" },
    { "exclude", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.exclude,
      N_ ("Leave out these moves, as in h8,i9"), N_ ("POINTS") },
    { "only", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.only, N_ ("Try only these moves"),
      N_ ("POINTS") },
    { "distinct", 0, 0, G_OPTION_ARG_NONE, &options.distinct,
      N_ ("Count mirror images as one move"), NULL },
    { "seed", 0, 0, G_OPTION_ARG_INT64, &options.seed, N_ ("The seed for what is left to chance"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  WzSearchResult result;

  if (!wz_cli_parse (&argc, &argv, _ ("GAME"), _ ("Choose a move"), entries,
                     wz_cli_game_options (&game)))
    return WZ_EXIT_USAGE;
  if (!check_options (&options, &error) || !wz_cli_game_load (&game, &argc, argv, 0, &error) ||
      !search (&options, &game.position, &result, &error))
    return wz_cli_refuse (error);
  if (game.json)
    print_json (&result);
  else
    print_text (&result, game.position.to_move);
  return WZ_EXIT_OK;
}
