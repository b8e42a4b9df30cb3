#include "base/wz-save.h"
#include "cli/wz-cli-game.h"
#include "cli/wz-commands.h"
#include "record/library/wz-merge.h"

#include <glib/gi18n.h>

typedef struct
{
  const WzCliGame *options;
  const char *out;
  GPtrArray *games;
  gboolean replaces_input;
  gboolean incomplete; /* some part of an input is not among the games */
} Inputs;

static gboolean
check_sizes (const GPtrArray *games, guint first_new, const char *path, GError **error)
{
  g_autoptr (WzRecord) board = wz_record_new (wz_record_get_size (games->pdata[0]));
  g_autofree char *name = g_filename_display_name (path);

  for (guint i = first_new; i < games->len; i++)
    if (!wz_merge_check (board, games->pdata[i], error))
      {
        g_prefix_error (error, "%s: ", name);
        return FALSE;
      }
  return TRUE;
}

/* A NULL @path stands for --moves. */
static gboolean
read_input (Inputs *inputs, char *path, GError **error)
{
  WzCliGame game = *inputs->options;
  char *arguments[] = { NULL, path, NULL };
  int n_arguments = path != NULL ? 2 : 1;
  const guint first_new = inputs->games->len;
  g_autoptr (WzCollection) collection = NULL;
  gboolean loaded;

  if (path != NULL)
    game.moves = NULL;
  loaded = wz_cli_game_load (&game, &n_arguments, arguments, 0, error);
  collection = game.collection;
  if (!loaded)
    return FALSE;
  inputs->replaces_input |= path != NULL && wz_cli_is_same_file (path, inputs->out);
  inputs->incomplete |=
      collection->damage != NULL || (game.number != WZ_CLI_UNSET && collection->games->len > 1);
  if (game.number != WZ_CLI_UNSET)
    g_ptr_array_add (inputs->games, g_ptr_array_steal_index (collection->games, game.number - 1));
  else
    {
      g_ptr_array_extend (inputs->games, collection->games, NULL, NULL);
      g_ptr_array_set_free_func (collection->games, NULL);
    }
  return check_sizes (inputs->games, first_new, path != NULL ? path : "--moves", error);
}

static gboolean
write_library (const Inputs *inputs, const WzRecord *library, GError **error)
{
  const WzFormat *format = wz_format_for_name (inputs->out);
  g_autoptr (GFile) file = g_file_new_for_path (inputs->out);
  g_auto (GStrv) losses = wz_format_list_losses (format, &library, 1);
  g_autoptr (GBytes) bytes = wz_format_write (format, &library, 1, error);

  if (bytes == NULL)
    return FALSE;
  if (inputs->replaces_input && inputs->incomplete)
    {
      g_set_error_literal (
          error, G_IO_ERROR, G_IO_ERROR_EXISTS,
          _ ("That would replace the file with a part of itself; give OUT another name"));
      return FALSE;
    }
  if (!wz_save_bytes (file, bytes, error))
    return FALSE;
  wz_cli_warn_of_losses (losses);
  return TRUE;
}

static void
report (const Inputs *inputs, const WzRecord *library)
{
  const guint n_moves = wz_record_count_moves (library);
  JsonBuilder *json;

  if (!inputs->options->json)
    {
      g_print (ngettext ("The merged library holds %u move\n",
                         "The merged library holds %u moves\n", n_moves),
               n_moves);
      return;
    }
  json = wz_cli_json_begin ();
  wz_cli_json_int (json, "nodes", n_moves);
  wz_cli_json_int (json, "games", inputs->games->len);
  wz_cli_json_print (json);
}

int
wz_command_merge (int argc, char **argv)
{
  g_auto (WzCliGame) options = WZ_CLI_GAME_INIT;
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) wz_record_free);
  g_autoptr (WzRecord) library = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *out = NULL;
  gboolean turn = FALSE;
  Inputs inputs = { .options = &options, .games = games };
  const GOptionEntry entries[] = {
    { "out", 0, 0, G_OPTION_ARG_FILENAME, &out, N_ ("The library to write, as .sgf or .lib"),
      N_ ("OUT") },
    { "turn", 0, 0, G_OPTION_ARG_NONE, &turn,
      N_ ("Turn or mirror each game to fit those before it"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!wz_cli_parse (&argc, &argv, _ ("FILE… --out OUT"),
                     _ ("Merge libraries and games into one library"), entries,
                     wz_cli_game_options (&options)))
    return WZ_EXIT_USAGE;
  if (argc < 2 || out == NULL)
    return wz_cli_misuse ("%s", _ ("Name the files to merge, and with --out the library to write"));
  if (wz_format_for_name (out) != wz_format_by_id ("sgf") &&
      wz_format_for_name (out) != wz_format_by_id ("lib"))
    return wz_cli_misuse ("%s", _ ("OUT must end in .sgf or .lib, the formats that hold branches"));
  inputs.out = out;
  for (int i = 1; i < argc + (options.moves != NULL); i++)
    if (!read_input (&inputs, i < argc ? argv[i] : NULL, &error))
      return wz_cli_refuse (error);
  library = wz_merge_games (games, turn, &error);
  if (library == NULL || !write_library (&inputs, library, &error))
    return wz_cli_refuse (error);
  report (&inputs, library);
  return WZ_EXIT_OK;
}
