#include "base/wz-save.h"
#include "cli/wz-cli-game.h"
#include "cli/wz-cli-level.h"
#include "cli/wz-cli-setup.h"
#include "cli/wz-commands.h"
#include "cli/wz-standings.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#ifdef G_OS_UNIX
#include <glib-unix.h>
#endif

#define DEFAULT_GAMES 100
#define DEFAULT_SPRT_GAMES 20000
#define DEFAULT_TIME_MS 100
#define DEFAULT_OVERRUN_MS 5000
#define MOST_GAMES 1000000
#define MOST_JOBS 128
#define SAVE_INTERVAL (10 * G_TIME_SPAN_SECOND)

typedef struct
{
  char *time;
  char *margin;
  char *nodes;
  char *threads;
  char *rule;
  char *opening;
  char *clock;
  char *sprt;
  char *openings;
  char *save;
  char *log;
  int games;
  int jobs;
  int size;
  int overrun;
  gint64 seed;
  gboolean json;
} Options;

typedef struct
{
  Options options;
  WzContest contest;
  GPtrArray *kept; /* the strings that the entrants point to */
  GStrv commands[2];
  GPtrArray *openings;
  GPtrArray *records;
  gint64 saved_at;
  GError *save_error;
  FILE *log;
  guint64 logged;
  GError *log_error;
} Session;

static void
session_clear (Session *self)
{
  char *const strings[] = { self->options.time,     self->options.margin, self->options.nodes,
                            self->options.threads,  self->options.rule,   self->options.sprt,
                            self->options.openings, self->options.save,   self->options.log,
                            self->options.opening,  self->options.clock };

  for (gsize i = 0; i < G_N_ELEMENTS (strings); i++)
    g_free (strings[i]);
  g_strfreev (self->commands[0]);
  g_strfreev (self->commands[1]);
  g_ptr_array_unref (self->kept);
  g_ptr_array_unref (self->records);
  g_clear_pointer (&self->openings, g_ptr_array_unref);
  g_clear_pointer (&self->log, fclose);
  g_clear_error (&self->save_error);
  g_clear_error (&self->log_error);
  g_clear_object (&self->contest.log);
  g_clear_object (&self->contest.cancellable);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Session, session_clear)

static const char *
keep (Session *self, char *string)
{
  g_ptr_array_add (self->kept, string);
  return string;
}

/* "N" for both engines or "N,M" for each. Without @text, @values stay as they are. */
static gboolean
parse_pair (const char *option,
            const char *text,
            gint64 least,
            gint64 most,
            gint64 values[2],
            GError **error)
{
  g_auto (GStrv) parts = text != NULL ? g_strsplit (text, ",", 2) : NULL;

  for (int side = 0; parts != NULL && side < 2; side++)
    {
      if (parts[0] == NULL ||
          !g_ascii_string_to_signed (parts[parts[1] != NULL ? side : 0], 10, G_MININT64, G_MAXINT64,
                                     &values[side], NULL))
        {
          g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                       _ ("%s takes a whole number, or two with a comma between them"), option);
          return FALSE;
        }
      if (!wz_cli_check_range (option, values[side], least, most, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
set_limits (Session *self, GError **error)
{
  const Options *options = &self->options;
  gint64 time[2] = { DEFAULT_TIME_MS, DEFAULT_TIME_MS };
  gint64 margin[2] = { 0, 0 };
  gint64 nodes[2] = { 0, 0 };
  gint64 threads[2] = { 1, 1 };

  if (!parse_pair ("--time", options->time, 0, G_MAXINT32 / 2, time, error) ||
      !parse_pair ("--margin", options->margin, 0, G_MAXINT32 / 2, margin, error) ||
      !parse_pair ("--nodes", options->nodes, 0, G_MAXINT64, nodes, error) ||
      !parse_pair ("--threads", options->threads, 1, WZ_ENGINE_MAX_THREADS, threads, error))
    return FALSE;
  for (int side = 0; side < 2; side++)
    {
      WzEntrant *entrant = &self->contest.entrants[side];
      const gboolean limited = self->contest.clock.kind != WZ_CLOCK_NONE || nodes[side] > 0 ||
                               (entrant->level > 0 && entrant->level < WZ_MAX_LEVEL);

      entrant->limits =
          (WzLimits){ .time_ms = limited && options->time == NULL ? WZ_NO_TIME_LIMIT
                                                                  : time[side] + margin[side],
                      .nodes = nodes[side],
                      .n_threads = (int) threads[side] };
    }
  self->contest.n_jobs =
      options->jobs != WZ_CLI_UNSET
          ? (guint) options->jobs
          : CLAMP (g_get_num_processors () / MAX (threads[0], threads[1]), 1, MOST_JOBS);
  return TRUE;
}

static gboolean
set_sprt (Session *self, GError **error)
{
  gint64 bounds[2] = { 0, 1 };

  if (!parse_pair ("--sprt", self->options.sprt, -1000, 1000, bounds, error))
    return FALSE;
  self->contest.sprt = self->options.sprt != NULL;
  self->contest.elo0 = (double) bounds[0];
  self->contest.elo1 = (double) bounds[1];
  if (bounds[0] >= bounds[1])
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("--sprt takes two Elo differences, the smaller first, as in 0,10"));
  return bounds[0] < bounds[1];
}

static gboolean
set_program (Session *self, int side, const char *text, GError **error)
{
  WzEntrant *entrant = &self->contest.entrants[side];
  GStrv *command = &self->commands[side];
  char *path;

  /* A path with spaces needs no second layer of quotes. */
  if (g_file_test (text, G_FILE_TEST_EXISTS) || !g_shell_parse_argv (text, NULL, command, NULL))
    *command = g_strdupv ((char *[]){ (char *) text, NULL });
  path = wz_external_find_program (**command, error);
  if (path == NULL)
    return FALSE;
  g_free (**command);
  **command = path;
  entrant->argv = (const char *const *) *command;
  entrant->name = keep (self, g_filename_display_basename (path));

  /* Engines look for their files in the current folder; arguments are relative to the person's. */
  if ((*command)[1] == NULL)
    entrant->folder = keep (self, g_path_get_dirname (path));
  return TRUE;
}

static gboolean
set_entrant (Session *self, int side, const char *text, GError **error)
{
  WzEntrant *entrant = &self->contest.entrants[side];
  const char *number = g_str_has_prefix (text, "level")
                           ? text + strlen ("level") + strspn (text + strlen ("level"), ":= ")
                           : text;

  if (!g_regex_match_simple ("^[-+]?[0-9]+[dD]?$", number, 0, 0))
    return set_program (self, side, text, error);
  if (!wz_cli_parse_level (_ ("A level"), number, &entrant->level, error))
    return FALSE;
  entrant->name = keep (self, g_strdup_printf ("Wuzi %s", wz_level_name (entrant->level)));
  return TRUE;
}

static void
set_log_error (Session *self, GError **error)
{
  const int code = errno;
  g_autofree char *name = g_filename_display_name (self->options.log);

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), _ ("Could not write “%s”: %s"),
               name, g_strerror (code));
}

/* A log that fails is reported at once. The games are worth more, so they go on. */
static void
write_log (WzEngineLog *log, Session *self)
{
  g_autofree char *lines = wz_engine_log_read (log, &self->logged);

  if (self->log_error != NULL || (fputs (lines, self->log) >= 0 && fflush (self->log) == 0))
    return;
  set_log_error (self, &self->log_error);
  wz_cli_warn (self->log_error->message);
}

static gboolean
open_log (Session *self, GError **error)
{
  self->log = g_fopen (self->options.log, "w");
  if (self->log == NULL)
    {
      set_log_error (self, error);
      return FALSE;
    }
  self->contest.log = wz_engine_log_new ();
  g_signal_connect (self->contest.log, "changed", G_CALLBACK (write_log), self);
  return TRUE;
}

static gboolean
set_up (Session *self, char **engines, GError **error)
{
  Options *options = &self->options;
  WzContest *contest = &self->contest;
  g_autoptr (GFile) openings =
      options->openings != NULL ? g_file_new_for_path (options->openings) : NULL;

  if (options->games == WZ_CLI_UNSET)
    options->games = options->sprt != NULL ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES;
  if (!wz_cli_check_range ("--games", options->games, 1, MOST_GAMES, error) ||
      !wz_cli_check_range ("--size", options->size, WZ_MIN_SIZE, WZ_MAX_SIZE, error) ||
      !wz_cli_check_range ("--overrun", options->overrun, 0, G_MAXINT, error) ||
      !wz_cli_check_range ("--seed", options->seed, 0, G_MAXUINT32, error) ||
      !wz_cli_check_optional ("--jobs", options->jobs, 1, MOST_JOBS, error) ||
      !wz_cli_parse_rule (options->rule, &contest->rule, error) ||
      !wz_cli_parse_opening (options->opening, &contest->opening, error) ||
      !wz_cli_parse_clock (options->clock, &contest->clock, error) ||
      !wz_setup_check (&(WzSetup){ .size = options->size, .opening = contest->opening }, error) ||
      !set_sprt (self, error) || !set_entrant (self, 0, engines[0], error) ||
      !set_entrant (self, 1, engines[1], error) || !set_limits (self, error))
    return FALSE;
  if (g_str_equal (contest->entrants[0].name, contest->entrants[1].name))
    for (int side = 0; side < 2; side++)
      contest->entrants[side].name =
          keep (self, g_strdup_printf ("%s (%d)", contest->entrants[side].name, side + 1));
  contest->size = options->size;
  contest->n_games = options->games;
  contest->overrun_ms = options->overrun;
  contest->seed = (guint32) options->seed;
  if (openings != NULL)
    {
      WzPosition start;

      wz_position_init (&start, contest->size, contest->rule, contest->opening);
      contest->openings = self->openings = wz_openings_read (openings, &start, error);
      if (self->openings == NULL)
        return FALSE;
    }
  return options->log == NULL || open_log (self, error);
}

/* The records stand at their games' places, with gaps for those that have not ended. */
static gboolean
save_games (Session *self)
{
  g_autoptr (GPtrArray) ended = g_ptr_array_new ();
  g_autoptr (GFile) file = NULL;
  g_autoptr (GBytes) bytes = NULL;

  for (guint i = 0; i < self->records->len; i++)
    if (self->records->pdata[i] != NULL)
      g_ptr_array_add (ended, self->records->pdata[i]);
  if (ended->len == 0)
    return TRUE;
  g_clear_error (&self->save_error);
  file = g_file_new_for_path (self->options.save);
  bytes = wz_format_write (wz_format_by_id ("sgf"), (const WzRecord *const *) ended->pdata,
                           ended->len, &self->save_error);
  self->saved_at = g_get_monotonic_time ();
  return bytes != NULL && wz_save_bytes (file, bytes, &self->save_error);
}

static void
on_finished (const WzContestGame *game, const WzStandings *standings, gpointer data)
{
  Session *self = data;
  g_autofree char *totals = wz_cli_describe_totals (standings->totals);
  g_autofree char *progress = g_strdup_printf ("%u/%u  %s", wz_totals_games (standings->totals),
                                               self->contest.n_games, totals);

  if (game->failure != NULL)
    {
      /* Translators: a game's number and the reason */
      g_autofree char *message =
          g_strdup_printf (_ ("Game %u was forfeited: %s"), game->number, game->failure);

      wz_cli_warn (message);
    }
  if (self->options.save != NULL)
    {
      g_ptr_array_set_size (self->records, (int) MAX (self->records->len, game->number));
      self->records->pdata[game->number - 1] = wz_record_copy (game->record);
      if (g_get_monotonic_time () - self->saved_at > SAVE_INTERVAL && !save_games (self))
        g_cancellable_cancel (self->contest.cancellable);
    }
  wz_cli_progress (progress);
}

static gboolean
on_interrupt (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return G_SOURCE_CONTINUE;
}

/* Ctrl+C, or a terminal that closes, still gives the games and the result so far. */
static WzStandings
play (Session *self)
{
  self->contest.cancellable = g_cancellable_new ();
  self->contest.finished = on_finished;
  self->contest.user_data = self;
#ifdef G_OS_UNIX
  g_unix_signal_add (SIGINT, on_interrupt, self->contest.cancellable);
  g_unix_signal_add (SIGHUP, on_interrupt, self->contest.cancellable);
  g_unix_signal_add (SIGTERM, on_interrupt, self->contest.cancellable);
#endif
  return wz_contest_run (&self->contest);
}

int
wz_command_match (int argc, char **argv)
{
  g_auto (Session)
      session = { .options = { .games = WZ_CLI_UNSET,
                               .jobs = WZ_CLI_UNSET,
                               .size = WZ_DEFAULT_SIZE,
                               .overrun = DEFAULT_OVERRUN_MS,
                               .seed = g_random_int () },
                  .kept = g_ptr_array_new_with_free_func (g_free),
                  .records = g_ptr_array_new_with_free_func ((GDestroyNotify) wz_record_free),
                  .saved_at = -SAVE_INTERVAL };
  Options *options = &session.options;
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &options->games,
      N_ ("How many games to play; 100 unless --sprt is given"), "N" },
    { "time", 0, 0, G_OPTION_ARG_STRING, &options->time,
      N_ ("Milliseconds a move; 100 if there is no other limit"), "MS[,MS]" },
    { "margin", 0, 0, G_OPTION_ARG_STRING, &options->margin,
      N_ ("Milliseconds to add for an engine that keeps some in reserve"), "MS,MS" },
    { "nodes", 0, 0, G_OPTION_ARG_STRING, &options->nodes, N_ ("The most nodes to search"),
      "N[,N]" },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &options->threads, N_ ("How many threads search"),
      "N[,N]" },
    { "openings", 0, 0, G_OPTION_ARG_FILENAME, &options->openings,
      N_ ("A file with one opening a line, such as h8i9j6"), N_ ("FILE") },
    { "rule", 0, 0, G_OPTION_ARG_STRING, &options->rule,
      N_ ("freestyle, standard, renju, caro or caro-overline"), N_ ("RULE") },
    { "opening", 0, 0, G_OPTION_ARG_STRING, &options->opening,
      N_ ("An opening rule, such as swap2 or soosyrv-8"), N_ ("NAME") },
    { "clock", 0, 0, G_OPTION_ARG_STRING, &options->clock,
      N_ ("Seconds for each player, as in 600, 300+5 or 30/move"), N_ ("TIME") },
    { "size", 0, 0, G_OPTION_ARG_INT, &options->size, N_ ("The board’s lines, from 5 to 22"), "N" },
    { "jobs", 0, 0, G_OPTION_ARG_INT, &options->jobs,
      N_ ("How many games at a time; by default one for each processor"), "N" },
    { "sprt", 0, 0, G_OPTION_ARG_STRING, &options->sprt,
      N_ ("Stop once a sequential test can tell two Elo differences apart"), "ELO0,ELO1" },
    { "overrun", 0, 0, G_OPTION_ARG_INT, &options->overrun,
      N_ ("Milliseconds by which a program may overstep its time"), "MS" },
    { "seed", 0, 0, G_OPTION_ARG_INT64, &options->seed, N_ ("The seed for what is left to chance"),
      "N" },
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &options->save, N_ ("Save the games in one SGF file"),
      N_ ("FILE") },
    { "log", 0, 0, G_OPTION_ARG_FILENAME, &options->log,
      N_ ("Write the exchange with the programs to a file"), N_ ("FILE") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &options->json, N_ ("Write JSON, for programs"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  WzStandings standings;
  gboolean saved;

  if (!wz_cli_parse (
          &argc, &argv, _ ("ENGINE ENGINE"),
          _ ("Play engines against each other. An ENGINE is a level from 1 to 10 or 1d to 5d, or the path of a Gomocup program with any arguments."),
          entries, NULL))
    return WZ_EXIT_USAGE;
  if (argc != 3)
    return wz_cli_misuse (_ ("Name two engines: levels from 1 to 10, or programs"));
  if (!set_up (&session, argv + 1, &error))
    return wz_cli_refuse (error);
  standings = play (&session);
  /* Before anything is printed, since writing to a closed pipe ends the program. */
  saved = save_games (&session);
  if (options->json)
    wz_cli_print_standings_json (&session.contest, &standings);
  else
    wz_cli_print_standings (&session.contest, &standings);
  if (!saved)
    return wz_cli_refuse (session.save_error);
  return session.log_error != NULL ? WZ_EXIT_REFUSED : WZ_EXIT_OK;
}
