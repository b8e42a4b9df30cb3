#include "cli/wz-cli-game.h"
#include "cli/wz-cli-level.h"
#include "cli/wz-cli-setup.h"
#include "cli/wz-commands.h"
#include "cli/wz-terminal-game.h"
#include "game/my-games/wz-keeper.h"
#include "game/players/wz-players.h"

#include <glib/gi18n.h>

#define DEFAULT_LEVEL 3

typedef struct
{
  char *names[2];
  char *ids[2];
  char *opening;
  char *clock;
  char *computer;
  char *engine;
  char *level;
  char *host;
  char *join;
  char *name;
  gboolean listed;
  int labels;
  gboolean fouls_lose;
} Options;

static void
options_clear (Options *options)
{
  g_free (options->names[0]);
  g_free (options->names[1]);
  g_free (options->ids[0]);
  g_free (options->ids[1]);
  g_free (options->opening);
  g_free (options->clock);
  g_free (options->computer);
  g_free (options->engine);
  g_free (options->level);
  g_free (options->host);
  g_free (options->join);
  g_free (options->name);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

/* Fills @ids with the id of each seat that the computer takes. */
static gboolean
choose_computers (const Options *options, char *ids[2], GError **error)
{
  const gboolean wanted = options->level != NULL || options->engine != NULL;
  const char *side = options->computer != NULL ? options->computer : "white";
  int level = DEFAULT_LEVEL;

  if (options->computer == NULL && !wanted)
    return TRUE;
  if (!g_strv_contains ((const char *const[]){ "black", "white", "both", NULL }, side))
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                           _ ("--computer must be black, white or both"));
      return FALSE;
    }
  if (!wz_cli_parse_level ("--level", options->level, &level, error))
    return FALSE;
  for (int seat = 0; seat < 2; seat++)
    if (!g_str_equal (side, seat == 0 ? "white" : "black"))
      ids[seat] = options->engine != NULL ? wz_player_id_for_engine (options->engine)
                                          : wz_player_id_for_level (level);
  return TRUE;
}

static gboolean
read_setup (WzSetup *setup, const Options *options, const WzCliGame *game, GError **error)
{
  *setup = (WzSetup){ .size = game->size != WZ_CLI_UNSET ? game->size : WZ_DEFAULT_SIZE,
                      .names = { options->names[0], options->names[1] },
                      .players = { options->ids[0], options->ids[1] } };

  return wz_cli_check_range ("--size", setup->size, WZ_MIN_SIZE, WZ_MAX_SIZE, error) &&
         wz_cli_parse_rule (game->rule, &setup->rule, error) &&
         wz_cli_parse_opening (options->opening, &setup->opening, error) &&
         wz_cli_parse_clock (options->clock, &setup->time, error) && wz_setup_check (setup, error);
}

static gboolean
start_new_game (WzMatch *match, const Options *options, const WzCliGame *game, GError **error)
{
  WzSetup setup;

  if (!read_setup (&setup, options, game, error))
    return FALSE;
  wz_match_start (match, &setup);
  return TRUE;
}

static WzGuest *
misused (GError **error, const char *message)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, message);
  return NULL;
}

static WzGuest *
invite (const Options *options, const WzCliGame *game, GError **error)
{
  const int own_seat = options->ids[0] != NULL;
  const char *name = options->name != NULL ? options->name : options->names[own_seat];
  g_autoptr (GUri) url = NULL;
  WzSetup setup;

  if (options->engine != NULL || options->ids[own_seat] != NULL)
    return misused (error, _ ("On a server you play a friend or a level of the computer"));
  if (!read_setup (&setup, options, game, error) ||
      (url = wz_link_parse (options->host, NULL, error)) == NULL)
    return NULL;
  return wz_guest_new_inviting (
      url,
      &(WzTerms){ .size = setup.size,
                  .rule = setup.rule,
                  .opening = setup.opening,
                  .time = setup.time,
                  .fouls_lose = options->fouls_lose,
                  .begins = own_seat == 0 ? WZ_BEGINS_INVITING : WZ_BEGINS_INVITED,
                  .level = wz_player_id_get_level (options->ids[1 - own_seat]),
                  .listed = options->listed },
      name);
}

static WzGuest *
join (const Options *options, const WzCliGame *game, GError **error)
{
  const char *name =
      options->name != NULL ? options->name : options->names[options->names[1] != NULL];
  g_autoptr (GUri) url = NULL;
  WzKey key;

  if (options->host != NULL || game->rule != NULL || game->size != WZ_CLI_UNSET ||
      options->opening != NULL || options->clock != NULL || options->fouls_lose ||
      options->listed || options->ids[0] != NULL || options->ids[1] != NULL)
    return misused (error, _ ("With --join, whoever invited you has chosen the game"));
  url = wz_link_parse (options->join, &key, error);
  return url != NULL ? wz_guest_new_joining (url, &key, name) : NULL;
}

static gboolean
continue_game (WzDocument *document,
               const Options *options,
               WzCliGame *game,
               int argc,
               char **argv,
               GError **error)
{
  /* Another rule or size applies to all games of the file, so it is then not written back to. */
  const gboolean own = game->moves == NULL && !g_str_equal (argv[1], "-") && game->rule == NULL &&
                       game->size == WZ_CLI_UNSET;
  g_autoptr (GFile) file = own ? g_file_new_for_path (argv[1]) : NULL;
  g_autoptr (WzSource) source = NULL;

  if (options->opening != NULL || options->clock != NULL)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("--opening and --clock are for a new game"));
      return FALSE;
    }
  if (!wz_cli_game_load (game, &argc, argv, 0, error))
    return FALSE;
  for (int seat = 0; seat < 2; seat++)
    {
      if (options->names[seat] != NULL)
        wz_record_set (game->record, WZ_ROOT, seat == 0 ? "PB" : "PW", options->names[seat]);
      if (options->ids[seat] != NULL)
        wz_record_set (game->record, WZ_ROOT, seat == 0 ? WZ_PROPERTY_BLACK : WZ_PROPERTY_WHITE,
                       options->ids[seat]);
    }
  if (!own)
    {
      wz_game_load (wz_match_get_game (wz_document_get_match (document)),
                    wz_record_copy (game->record), FALSE);
      return TRUE;
    }
  source = wz_source_new (file, game->collection);
  wz_document_open (document, source);
  if (game->number > 1)
    wz_document_select (document, game->number - 1);
  return TRUE;
}

/* The game goes on without My Games if that cannot be opened. */
static WzKeeper *
keep_games (WzDocument *document)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WzMyGames) games = wz_my_games_open (&error);

  if (games != NULL)
    return wz_keeper_new (games, document);
  wz_cli_warn (error->message);
  return NULL;
}

static int
play_on_host (WzDocument *document, const Options *options, const WzCliGame *game, WzLabels labels)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WzGuest) guest =
      options->join != NULL ? join (options, game, &error) : invite (options, game, &error);
  g_autoptr (WzKeeper) keeper = guest != NULL ? keep_games (document) : NULL;

  if (guest == NULL || !wz_terminal_game_run_on_host (document, guest, labels, &error))
    return wz_cli_refuse (error);
  return WZ_EXIT_OK;
}

static void
on_failed (WzMatch *match, const GError *error)
{
  wz_cli_warn (error->message);
}

int
wz_command_play (int argc, char **argv)
{
  g_auto (WzCliGame) game = WZ_CLI_GAME_INIT;
  g_auto (Options) options = { .labels = WZ_CLI_UNSET };
  const GOptionEntry entries[] = {
    { "black", 0, 0, G_OPTION_ARG_STRING, &options.names[0],
      N_ ("The name of the player who starts"), N_ ("NAME") },
    { "white", 0, 0, G_OPTION_ARG_STRING, &options.names[1], N_ ("The name of the other player"),
      N_ ("NAME") },
    { "computer", 0, 0, G_OPTION_ARG_STRING, &options.computer,
      N_ ("The colour that the computer plays"), "black|white|both" },
    { "level", 0, 0, G_OPTION_ARG_STRING, &options.level,
      N_ ("The computer’s level, from 1 to 10 or 1d to 5d"), "L" },
    { "engine", 0, 0, G_OPTION_ARG_STRING, &options.engine,
      N_ ("An engine that was added in Preferences, in place of a level"), N_ ("NAME") },
    { "opening", 0, 0, G_OPTION_ARG_STRING, &options.opening,
      N_ ("An opening rule, such as swap2 or soosyrv-8"), N_ ("NAME") },
    { "clock", 0, 0, G_OPTION_ARG_STRING, &options.clock,
      N_ ("Seconds for each player, as in 600, 300+5 or 30/move"), N_ ("TIME") },
    { "fouls-lose", 0, 0, G_OPTION_ARG_NONE, &options.fouls_lose,
      N_ ("A forbidden move loses, and is not refused"), NULL },
    { "labels", 0, 0, G_OPTION_ARG_INT, &options.labels,
      N_ ("Number rows and columns from 0 or 1 at the top left"), "0|1" },
    { "host", 0, 0, G_OPTION_ARG_STRING, &options.host,
      N_ ("Start the game on a server, and print a link for a friend"), "URL" },
    { "join", 0, 0, G_OPTION_ARG_STRING, &options.join,
      N_ ("Join or watch the game that a link leads to"), N_ ("LINK") },
    { "name", 0, 0, G_OPTION_ARG_STRING, &options.name, N_ ("Your name, with --host or --join"),
      N_ ("NAME") },
    { "listed", 0, 0, G_OPTION_ARG_NONE, &options.listed,
      N_ ("With --host: let anyone watch from the server’s front page"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (WzPlayers) players = wz_players_new ();
  g_autoptr (GError) warning = NULL;
  g_autoptr (WzMatch) match = wz_match_new ();
  g_autoptr (WzDocument) document = wz_document_new (match);
  g_autoptr (GError) error = NULL;
  WzLabels labels;

  if (!wz_cli_parse (&argc, &argv, _ ("[GAME]"), _ ("Play a game in the terminal"), entries,
                     wz_cli_game_options (&game)))
    return WZ_EXIT_USAGE;
  if (!wz_cli_check_optional ("--labels", options.labels, 0, 1, &error) ||
      !choose_computers (&options, options.ids, &error))
    return wz_cli_refuse (error);
  labels = options.labels != WZ_CLI_UNSET ? (WzLabels) options.labels : WZ_LABELS_LETTERS;
  if (options.host != NULL || options.join != NULL)
    return argc > 1 || game.moves != NULL
               ? wz_cli_misuse ("%s", _ ("A game on a server starts from the empty board"))
               : play_on_host (document, &options, &game, labels);
  if (options.name != NULL || options.listed)
    return wz_cli_misuse ("%s", _ ("--name and --listed are for a game on a server"));
  if (!wz_players_load (players, &warning))
    wz_cli_warn (warning->message);
  wz_match_set_factory (match, wz_players_make, g_object_ref (players), g_object_unref);
  wz_match_set_fouls_lose (match, options.fouls_lose);
  g_signal_connect (match, "failed", G_CALLBACK (on_failed), NULL);
  if (argc > 1 || game.moves != NULL
          ? !continue_game (document, &options, &game, argc, argv, &error)
          : !start_new_game (match, &options, &game, &error))
    return wz_cli_refuse (error);
  wz_terminal_game_run (document, labels);
  return WZ_EXIT_OK;
}
