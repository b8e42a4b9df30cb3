#include "cli/wz-cli-game.h"
#include "cli/wz-commands.h"
#include "study/review/wz-review-summary.h"

#include <glib/gi18n.h>

#define MAX_THREADS 64

typedef struct
{
  int time_ms;
  int n_threads;
  guint number; /* of the game in hand, from 1 */
  guint n_games;
} Options;

static WzReview *
review_game (const WzRecord *record, const Options *options)
{
  WzReview *review = wz_review_new (record, wz_record_line_end (record, WZ_ROOT),
                                    (WzEffort){ .time_ms = options->time_ms });

  wz_review_start (review, options->n_threads);
  while (wz_review_is_running (review))
    {
      g_autofree char *step = wz_review_summarise (review);
      g_autofree char *progress =
          options->n_games > 1
              ? g_strdup_printf (_ ("Game %u of %u: %s"), options->number, options->n_games, step)
              : g_strdup (step);

      wz_cli_progress (progress);
      g_main_context_iteration (NULL, TRUE);
    }
  wz_cli_progress (NULL);
  return review;
}

static void
add_reason (JsonBuilder *json, const WzReason *reason)
{
  json_builder_begin_object (json);
  wz_cli_json_string (json, "kind", wz_reason_id (reason->kind));
  wz_cli_json_points (json, "stones", reason->figure.stones, reason->figure.n_stones);
  wz_cli_json_points (json, "answers", reason->answers, reason->n_answers);
  wz_cli_json_points (json, "line", reason->line, reason->n_line);
  if (reason->moves > 0)
    wz_cli_json_int (json, "win_in", reason->moves);
  if (reason->foul != WZ_FORBIDDEN_NONE)
    {
      wz_cli_json_string (json, "point", wz_point_name (reason->point));
      wz_cli_json_string (json, "forbidden", wz_forbidden_id (reason->foul));
    }
  json_builder_end_object (json);
}

static void
add_move (JsonBuilder *json, const WzReviewedMove *move)
{
  const WzJudgement *judgement = &move->judgement;

  json_builder_begin_object (json);
  wz_cli_json_int (json, "number", move->position.n_moves + 1);
  wz_cli_json_string (json, "side", wz_stone_id (move->position.to_move));
  wz_cli_json_string (json, "move", wz_point_name (move->point));
  wz_cli_json_string (json, "verdict", wz_verdict_id (judgement->verdict));
  wz_cli_json_string (json, "best", wz_point_name (wz_outlook_move (&judgement->best)));
  wz_cli_json_double (json, "win_chance", judgement->chance);
  json_builder_add_boolean_value (json_builder_set_member_name (json, "proved"), judgement->proved);
  json_builder_begin_array (json_builder_set_member_name (json, "reasons"));
  for (int i = 0; i < judgement->n_reasons; i++)
    add_reason (json, &judgement->reasons[i]);
  json_builder_end_array (json);
  json_builder_end_object (json);
}

static void
add_review (JsonBuilder *json, WzReview *review, guint number)
{
  const int losing = wz_review_get_losing_move (review);

  wz_cli_json_int (json, "game", number);
  if (losing != WZ_NO_INDEX)
    wz_cli_json_int (json, "losing_move",
                     wz_review_get_move (review, losing)->position.n_moves + 1);
  else
    wz_cli_json_string (json, "losing_move", NULL);
  json_builder_begin_array (json_builder_set_member_name (json, "moves"));
  for (int i = 0; i < wz_review_get_n_moves (review); i++)
    add_move (json, wz_review_get_move (review, i));
  json_builder_end_array (json);
}

static void
print_move (const WzReviewedMove *move)
{
  const WzJudgement *judgement = &move->judgement;
  const double for_black = wz_reviewed_move_chance (move, WZ_BLACK);

  g_print ("%3d. %-4s %c%3d%%  %s\n", move->position.n_moves + 1, wz_point_name (move->point),
           judgement->proved ? ' ' : '~', wz_chance_percent (for_black),
           wz_verdict_label (judgement->verdict));
  for (int i = 0; wz_verdict_is_error (judgement->verdict) && i < judgement->n_reasons; i++)
    {
      g_autofree char *sentence = wz_reason_to_text (&judgement->reasons[i], WZ_EMPTY);

      g_print ("%17s%s\n", "", sentence);
    }
}

static void
print_review (WzReview *review, const Options *options)
{
  g_autofree char *loss = wz_review_describe_loss (review);

  if (options->n_games > 1)
    {
      g_print (_ ("Game %u of %u"), options->number, options->n_games);
      g_print ("\n");
    }
  g_print (
      "%s\n",
      wz_review_get_n_moves (review) > 0
          ? _ ("The chances are Black’s, after each move; ~ marks an estimate, and the rest is proved.")
          : _ ("There are no moves to review."));
  for (int i = 0; i < wz_review_get_n_moves (review); i++)
    print_move (wz_review_get_move (review, i));
  if (loss != NULL)
    g_print ("%s\n", loss);
  if (options->number < options->n_games)
    g_print ("\n");
}

/* In JSON the first game's members stand at the top too, so that one game and many read alike. */
static void
review_all (const WzCliGame *game, Options *options)
{
  JsonBuilder *json = game->json ? wz_cli_json_begin () : NULL;

  options->n_games = game->collection->games->len;
  for (options->number = 1; options->number <= options->n_games; options->number++)
    {
      g_autoptr (WzReview) review =
          review_game (wz_collection_game (game->collection, options->number - 1), options);

      if (json == NULL)
        {
          print_review (review, options);
          continue;
        }
      if (options->number == 1)
        {
          add_review (json, review, 1);
          json_builder_begin_array (json_builder_set_member_name (json, "games"));
        }
      add_review (json_builder_begin_object (json), review, options->number);
      json_builder_end_object (json);
    }
  if (json != NULL)
    wz_cli_json_print (json_builder_end_array (json));
}

static void
review_one (const WzCliGame *game, const Options *options)
{
  g_autoptr (WzReview) review = review_game (game->record, options);
  JsonBuilder *json;

  if (!game->json)
    {
      print_review (review, options);
      return;
    }
  json = wz_cli_json_begin ();
  add_review (json, review, MAX (game->number, 1));
  wz_cli_json_print (json);
}

int
wz_command_review (int argc, char **argv)
{
  g_auto (WzCliGame) game = WZ_CLI_GAME_INIT;
  g_autoptr (GError) error = NULL;
  Options options = { .time_ms = WZ_REVIEW_DEFAULT_TIME_MS };
  const GOptionEntry entries[] = {
    { "time", 0, 0, G_OPTION_ARG_INT, &options.time_ms, N_ ("Milliseconds for each position"),
      "MS" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &options.n_threads,
      N_ ("Positions to work on at once; 0 suits the machine"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!wz_cli_parse (&argc, &argv, _ ("GAME"),
                     _ ("Judge every move of a game, or of all games in a file"), entries,
                     wz_cli_game_options (&game)))
    return WZ_EXIT_USAGE;
  if (!wz_cli_check_range ("--time", options.time_ms, 0, G_MAXINT, &error) ||
      !wz_cli_check_range ("--threads", options.n_threads, 0, MAX_THREADS, &error) ||
      !wz_cli_game_load (&game, &argc, argv, 0, &error))
    return wz_cli_refuse (error);
  if (game.number == WZ_CLI_UNSET && game.collection->games->len > 1)
    review_all (&game, &options);
  else
    review_one (&game, &options);
  return WZ_EXIT_OK;
}
