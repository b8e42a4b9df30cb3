#include "cli/wz-cli-game.h"
#include "cli/wz-commands.h"
#include "record/formats/wz-encoding.h"
#include "study/analysis/wz-grow.h"
#include "study/book/wz-book-transfer.h"

#include <glib/gi18n.h>
#include <signal.h>

/* A short growth divides its time among this many positions at least. */
#define LEAST_POSITIONS 8

typedef struct
{
  char *path;
  char *encoding;
  gboolean compress;
  gboolean json;
  gint64 time;
  gint64 each;
  int threads;
} Options;

static void
options_clear (Options *options)
{
  g_free (options->path);
  g_free (options->encoding);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

#define BOOK_OPTION(options)                                                                       \
  {                                                                                                \
    "book", 0, 0, G_OPTION_ARG_FILENAME, &(options).path, N_ ("Another book than your own"),       \
        N_ ("FILE")                                                                                \
  }

static WzBook *
open_book (const Options *options, GError **error)
{
  WzBook *book = wz_book_open (options->path, error);
  g_autofree char *notice = book != NULL ? wz_book_take_notice (book) : NULL;

  if (notice != NULL)
    wz_cli_warn (notice);
  return book;
}

static void
show_fraction (double fraction, gpointer user_data)
{
  g_autofree char *text = g_strdup_printf ("%.0f%%", 100 * fraction);

  wz_cli_progress (text);
}

static void
print_transfer (WzBook *book, const WzBookTransfer *transfer, gboolean exported, gboolean as_json)
{
  g_autofree char *doubts = wz_book_transfer_describe_doubts (transfer, exported);
  JsonBuilder *json;

  wz_cli_progress (NULL);
  if (doubts != NULL)
    wz_cli_warn (doubts);
  if (!as_json)
    {
      g_print (exported ? _ ("Positions exported: %lld\n") : _ ("Positions imported: %lld\n"),
               (long long) transfer->n_positions);
      return;
    }
  json = wz_cli_json_begin ();
  wz_cli_json_int (json, "positions", exported ? transfer->n_positions : wz_book_count (book));
  wz_cli_json_int (json, exported ? "exported" : "imported", transfer->n_positions);
  wz_cli_json_int (json, "left_out", transfer->n_left_out);
  wz_cli_json_print (json);
}

static int
run_transfer (int argc, char **argv, gboolean exported)
{
  g_auto (Options) options = { 0 };
  const GOptionEntry lz4 = {
    "lz4", 0, 0, G_OPTION_ARG_NONE, &options.compress, N_ ("Compress the file, as Rapfi does"), NULL
  };
  const GOptionEntry encoding = { "encoding",
                                  0,
                                  0,
                                  G_OPTION_ARG_STRING,
                                  &options.encoding,
                                  N_ ("The file’s text encoding, such as GB18030 or Big5"),
                                  N_ ("NAME") };
  const GOptionEntry entries[] = {
    BOOK_OPTION (options),
    exported ? lz4 : encoding,
    { "json", 0, 0, G_OPTION_ARG_NONE, &options.json, N_ ("Write JSON, for programs"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  WzBookTransfer transfer = { .progress = show_fraction };
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (WzBook) book = NULL;

  if (!wz_cli_parse (&argc, &argv, _ ("FILE"),
                     exported
                         ? _ ("Write the book as a Rapfi or Yixin database")
                         : _ ("Merge a Rapfi or Yixin database, or another book, into the book"),
                     entries, NULL))
    return WZ_EXIT_USAGE;
  if (argc != 2)
    return wz_cli_misuse ("%s", _ ("Name one file"));
  transfer.compress = options.compress || g_str_has_suffix (argv[1], ".lz4");
  transfer.encoding = options.encoding != NULL ? wz_encoding_lookup (options.encoding) : NULL;
  if (options.encoding != NULL && transfer.encoding == NULL)
    return wz_cli_misuse (_ ("There is no encoding “%s”"), options.encoding);
  file = g_file_new_for_path (argv[1]);
  book = open_book (&options, &error);
  if (book == NULL || !(exported ? wz_book_export : wz_book_import) (book, file, &transfer, &error))
    return wz_cli_refuse (error);
  print_transfer (book, &transfer, exported, options.json);
  return WZ_EXIT_OK;
}

static int
run_import (int argc, char **argv)
{
  return run_transfer (argc, argv, FALSE);
}

static int
run_export (int argc, char **argv)
{
  return run_transfer (argc, argv, TRUE);
}

static void
add_value (JsonBuilder *json, WzBookValue value)
{
  if (wz_book_value_is_known (value))
    wz_cli_json_double (json, "win_chance", wz_book_value_chance (value));
  else
    wz_cli_json_string (json, "win_chance", NULL);
  wz_cli_json_int (json, "depth", wz_book_value_is_known (value) ? value.depth : 0);
  json_builder_add_boolean_value (json_builder_set_member_name (json, "proved"),
                                  wz_book_value_is_proved (value));
}

static void
add_move (JsonBuilder *json, WzBook *book, const WzPosition *position, const WzBookMove *move)
{
  const WzPosition after = wz_position_after (position, move->point);
  g_auto (WzBookEntry) entry = { 0 };

  wz_book_look_up (book, &after, &entry);
  json_builder_begin_object (json);
  wz_cli_json_string (json, "move", wz_point_name (move->point));
  add_value (json, move->value);
  wz_cli_json_string (json, "engine", entry.engine);
  wz_cli_json_string (json, "label", *move->label != '\0' ? move->label : NULL);
  wz_cli_json_string (json, "comment", entry.comment);
  json_builder_add_boolean_value (json_builder_set_member_name (json, "mirror"), move->is_mirror);
  json_builder_end_object (json);
}

static void
print_moves (const GArray *moves, const WzBookEntry *entry, WzStone to_move)
{
  g_autofree char *comment = entry->comment != NULL ? wz_cli_printable (entry->comment) : NULL;

  if (comment != NULL)
    g_print ("%s\n\n", comment);
  if (moves->len == 0)
    g_print ("%s\n", _ ("The book has no moves here"));
  else
    g_print ("%s\n", to_move == WZ_BLACK ? _ ("Black’s chances after each move")
                                         : _ ("White’s chances after each move"));
  for (guint i = 0; i < moves->len; i++)
    {
      const WzBookMove *move = &g_array_index (moves, WzBookMove, i);
      g_autofree char *value = wz_book_value_describe (move->value);
      g_autofree char *label = wz_cli_printable (move->label);

      if (move->is_mirror)
        continue;
      g_print ("%-4s %s  ", wz_point_name (move->point), value);
      if (move->value.kind == WZ_BOOK_ESTIMATE && move->value.depth > 0)
        g_print (_ ("depth %d"), move->value.depth);
      g_print ("  %s\n", label);
    }
}

static int
print_position (WzBook *book, const WzCliGame *game)
{
  g_autoptr (GArray) moves = wz_book_list_moves (book, &game->position);
  const gint64 count = wz_book_count (book);
  g_auto (WzBookEntry) entry = { 0 };
  g_autoptr (GError) error = NULL;
  JsonBuilder *json;

  wz_book_look_up (book, &game->position, &entry);
  if (!wz_book_check (book, &error))
    return wz_cli_refuse (error);
  if (!game->json)
    {
      print_moves (moves, &entry, game->position.to_move);
      g_print (_ ("Positions in the book: %lld\n"), (long long) count);
      return WZ_EXIT_OK;
    }
  json = wz_cli_json_begin ();
  wz_cli_json_int (json, "positions", count);
  add_value (json, entry.best.value);
  wz_cli_json_string (json, "engine", entry.engine);
  wz_cli_json_string (json, "comment", entry.comment);
  wz_cli_json_points (json, "line", entry.best.moves, entry.best.n_moves);
  json_builder_begin_array (json_builder_set_member_name (json, "next"));
  for (guint i = 0; i < moves->len; i++)
    add_move (json, book, &game->position, &g_array_index (moves, WzBookMove, i));
  json_builder_end_array (json);
  wz_cli_json_print (json);
  return WZ_EXIT_OK;
}

static WzBook *
load (WzCliGame *game, int argc, char **argv, const Options *options, GError **error)
{
  if (!wz_cli_game_load (game, &argc, argv, 0, error))
    return NULL;
  wz_position_reopen (&game->position);
  return open_book (options, error);
}

static int
run_show (int argc, char **argv)
{
  g_auto (WzCliGame) game = WZ_CLI_GAME_INIT;
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = { BOOK_OPTION (options), G_OPTION_ENTRY_NULL };
  g_autoptr (GError) error = NULL;
  g_autoptr (WzBook) book = NULL;

  if (!wz_cli_parse (&argc, &argv, _ ("GAME"), _ ("List the book’s moves in a position"), entries,
                     wz_cli_game_options (&game)))
    return WZ_EXIT_USAGE;
  book = load (&game, argc, argv, &options, &error);
  return book != NULL ? print_position (book, &game) : wz_cli_refuse (error);
}

typedef struct
{
  WzSearchMeans means;
  gint64 deadline; /* in the monotonic clock's microseconds */
  GError *error;
} Growing;

static atomic_bool *stop_flag;

static void
on_interrupt (int number)
{
  atomic_store (stop_flag, TRUE);
}

static gboolean
before_search (const WzPoint *line, int n_line, gpointer data)
{
  Growing *growing = data;
  const gint64 left = (growing->deadline - g_get_monotonic_time ()) / G_TIME_SPAN_MILLISECOND;
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, _ ("Positions in the book: %lld\n"),
                   (long long) wz_book_count (growing->means.book));
  g_string_replace (text, "\n", " ", 0);
  for (int i = 0; i < MIN (n_line, 10); i++)
    g_string_append_printf (text, " %s", wz_point_name (line[i]));
  wz_cli_progress (text->str);

  /* A search that is cut much shorter than the others would spoil the book. */
  if (2 * left < growing->means.effort.time_ms)
    return FALSE;
  growing->means.effort.time_ms = MIN (growing->means.effort.time_ms, left);
  return wz_book_check (growing->means.book, &growing->error);
}

static gboolean
grow (WzBook *book, const WzPosition *position, const Options *options, GError **error)
{
  g_autoptr (WzAnalyst) analyst = wz_analyst_new ();
  Growing growing = { { analyst, book, { WZ_GROW_TIME_MS, 0 }, options->threads, NULL },
                      G_MAXINT64,
                      NULL };

  if (options->time != WZ_CLI_UNSET)
    {
      growing.deadline = g_get_monotonic_time () + options->time * G_TIME_SPAN_MILLISECOND;
      growing.means.effort.time_ms = CLAMP (options->time / LEAST_POSITIONS, 1, WZ_GROW_TIME_MS);
    }
  if (options->each != WZ_CLI_UNSET)
    growing.means.effort.time_ms = options->each;
  stop_flag = &analyst->stop;
  signal (SIGINT, on_interrupt);
  signal (SIGTERM, on_interrupt);
  wz_grow_book (position, &growing.means, before_search, &growing);
  signal (SIGINT, SIG_DFL);
  signal (SIGTERM, SIG_DFL);
  stop_flag = NULL;
  wz_cli_progress (NULL);
  if (growing.error == NULL)
    return TRUE;
  g_propagate_error (error, growing.error);
  return FALSE;
}

static int
run_grow (int argc, char **argv)
{
  g_auto (WzCliGame) game = WZ_CLI_GAME_INIT;
  g_auto (Options) options = { .time = WZ_CLI_UNSET, .each = WZ_CLI_UNSET, .threads = 1 };
  const GOptionEntry entries[] = {
    BOOK_OPTION (options),
    { "time", 0, 0, G_OPTION_ARG_INT64, &options.time,
      N_ ("The milliseconds to grow in all; without it, until Ctrl+C"), "MS" },
    { "position-time", 0, 0, G_OPTION_ARG_INT64, &options.each,
      N_ ("The milliseconds for each position"), "MS" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &options.threads, N_ ("How many threads search"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (WzBook) book = NULL;

  if (!wz_cli_parse (&argc, &argv, _ ("GAME"), _ ("Search the book’s most promising lines"),
                     entries, wz_cli_game_options (&game)))
    return WZ_EXIT_USAGE;
  if (!wz_cli_check_optional ("--time", options.time, 0, G_MAXINT32, &error) ||
      !wz_cli_check_optional ("--position-time", options.each, 1, G_MAXINT32, &error) ||
      !wz_cli_check_range ("--threads", options.threads, 1, WZ_ENGINE_MAX_THREADS, &error))
    return wz_cli_refuse (error);
  book = load (&game, argc, argv, &options, &error);
  if (book == NULL ||
      !wz_position_check (&game.position, (WzAction){ .kind = WZ_ACTION_RESIGN }, &error) ||
      !grow (book, &game.position, &options, &error))
    return wz_cli_refuse (error);
  return print_position (book, &game);
}

static const struct
{
  const char *name;
  int (*run) (int argc, char **argv);
  const char *summary;
} actions[] = {
  { "import", run_import, N_ ("Merge a Rapfi or Yixin database, or another book, into the book") },
  { "export", run_export, N_ ("Write the book as a Rapfi or Yixin database") },
  { "show", run_show, N_ ("List the book’s moves in a position") },
  { "grow", run_grow, N_ ("Search the book’s most promising lines") },
};

/* Options may come before the action too; only --book takes a value that could be mistaken. */
int
wz_command_book (int argc, char **argv)
{
  for (int place = 1; place < argc; place += g_str_equal (argv[place], "--book") ? 2 : 1)
    for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
      if (g_str_equal (argv[place], actions[i].name))
        {
          g_autofree char *program = g_strconcat (g_get_prgname (), " ", actions[i].name, NULL);

          g_set_prgname (program);
          memmove (argv + place, argv + place + 1, (argc - place) * sizeof *argv);
          return actions[i].run (argc - 1, argv);
        }
  if (argc != 2 || !g_strv_contains ((const char *const[]){ "--help", "-h", NULL }, argv[1]))
    return wz_cli_misuse ("%s", _ ("Say what to do with the book: import, export, show or grow"));
  g_print ("%s\n\n", _ ("Usage: wuzi-cli book ACTION [OPTION…]"));
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    g_print ("  %-9s%s\n", actions[i].name, _ (actions[i].summary));
  return WZ_EXIT_OK;
}
