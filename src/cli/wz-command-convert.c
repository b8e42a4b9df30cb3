#include "base/wz-save.h"
#include "cli/wz-cli-game.h"
#include "cli/wz-commands.h"
#include "render/picture/wz-picture.h"

#include <glib/gi18n.h>

typedef struct
{
  gboolean position;
  gboolean plain;
  gboolean for_renlib;
  int move;
  int width;
} Options;

static GBytes *
draw_picture (const WzCliGame *game, const Options *options, WzPictureFormat format, GError **error)
{
  g_autoptr (WzPicture) picture = NULL;
  WzNode node = wz_record_line_end (game->record, WZ_ROOT);

  if (!wz_cli_check_range ("--width", options->width, WZ_PICTURE_MIN_WIDTH, WZ_PICTURE_MAX_WIDTH,
                           error) ||
      !wz_cli_check_optional ("--move", options->move, 0, game->position.n_moves, error))
    return NULL;
  for (int n_moves = game->position.n_moves;
       options->move != WZ_CLI_UNSET && n_moves > options->move;
       node = wz_record_parent (game->record, node))
    n_moves -= wz_record_stone (game->record, node) != WZ_EMPTY;
  picture = wz_picture_new (game->record, node, !options->position,
                            options->plain ? WZ_THEME_CONTRAST : WZ_THEME_LIGHT);
  return wz_picture_export (picture, format, options->width, error);
}

static GBytes *
write_games (const WzCliGame *game, const WzFormat *format, GStrv *losses, GError **error)
{
  const WzRecord *picked = game->record;
  const gboolean all = game->number == WZ_CLI_UNSET;
  const WzRecord *const *games =
      all ? (const WzRecord *const *) game->collection->games->pdata : &picked;
  const guint n_games = all ? game->collection->games->len : 1;

  *losses = wz_format_list_losses (format, games, n_games);
  return wz_format_write (format, games, n_games, error);
}

static void
report (const WzCliGame *game, const char *out, GStrv losses)
{
  g_autofree char *name = g_filename_display_name (out);
  JsonBuilder *json;

  wz_cli_warn_of_losses (losses);
  if (!game->json)
    return;
  json = wz_cli_json_begin ();
  wz_cli_json_string (json, "file", name);
  json_builder_add_boolean_value (json_builder_set_member_name (json, "complete"), *losses == NULL);
  wz_cli_json_print (json);
}

static gboolean
convert (const WzCliGame *game,
         const Options *options,
         const char *in,
         const char *out,
         GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (out);
  g_autoptr (GBytes) bytes = NULL;
  g_auto (GStrv) losses = NULL;
  const WzFormat *format = wz_format_for_name (out);
  WzPictureFormat picture;

  if (options->for_renlib && format == wz_format_by_id ("sgf"))
    format = wz_format_by_id ("sgf-renlib");
  if (wz_picture_format_for_name (out, &picture))
    bytes = draw_picture (game, options, picture, error);
  else if (format != NULL && wz_format_can_write (format))
    bytes = write_games (game, format, &losses, error);
  else
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("OUT must end in .sgf, .psq, .pos, .lib, .txt, .png, .svg or .pdf"));
  if (bytes == NULL)
    return FALSE;
  if (in != NULL && wz_cli_is_same_file (in, out) &&
      (losses == NULL || *losses != NULL || game->collection->damage != NULL ||
       (game->number != WZ_CLI_UNSET && game->collection->games->len > 1)))
    {
      g_set_error_literal (
          error, G_IO_ERROR, G_IO_ERROR_EXISTS,
          _ ("That would replace the file with a part of itself; give OUT another name"));
      return FALSE;
    }
  if (!wz_save_bytes (file, bytes, error))
    return FALSE;
  report (game, out, losses != NULL ? losses : (char *[]){ NULL });
  return TRUE;
}

int
wz_command_convert (int argc, char **argv)
{
  g_auto (WzCliGame) game = WZ_CLI_GAME_INIT;
  g_autoptr (GError) error = NULL;
  Options options = { .move = WZ_CLI_UNSET, .width = WZ_PICTURE_DEFAULT_WIDTH };
  const GOptionEntry entries[] = {
    { "position", 0, 0, G_OPTION_ARG_NONE, &options.position,
      N_ ("Draw the position without move numbers and details"), NULL },
    { "move", 0, 0, G_OPTION_ARG_INT, &options.move, N_ ("Draw the game only up to this move"),
      "N" },
    { "width", 0, 0, G_OPTION_ARG_INT, &options.width, N_ ("The picture’s width in pixels"), "N" },
    { "plain", 0, 0, G_OPTION_ARG_NONE, &options.plain, N_ ("Draw in black and white, for paper"),
      NULL },
    { "for-renlib", 0, 0, G_OPTION_ARG_NONE, &options.for_renlib,
      N_ ("Write SGF in the plain form that RenLib reads to its end"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  const char *in;

  if (!wz_cli_parse (
          &argc, &argv, _ ("GAME OUT"),
          _ ("Write the format that OUT’s extension names: .sgf, .psq, .pos, .lib, .txt, .png, .svg or .pdf"),
          entries, wz_cli_game_options (&game)))
    return WZ_EXIT_USAGE;
  in = game.moves == NULL && argc > 1 ? argv[1] : NULL;
  if (!wz_cli_game_load (&game, &argc, argv, 1, &error) ||
      !convert (&game, &options, in, argv[1], &error))
    return wz_cli_refuse (error);
  return WZ_EXIT_OK;
}
