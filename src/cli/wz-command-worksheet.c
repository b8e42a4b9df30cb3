#include "base/wz-save.h"
#include "cli/wz-cli-game.h"
#include "cli/wz-commands.h"
#include "render/picture/wz-picture.h"
#include "render/worksheet/wz-worksheet.h"
#include "study/library/wz-answers.h"

#include <glib/gi18n.h>

typedef struct
{
  int per_page;
  int first;
  int last;
  int time_ms;
  gboolean answers;
} Options;

static void
show_progress (guint n_done, guint n_exercises, gpointer data)
{
  g_autofree char *text =
      g_strdup_printf (_ ("Working out answer %u of %u…"), n_done + 1, n_exercises);

  wz_cli_progress (text);
}

static gboolean
check_options (const WzCliGame *game, Options *options, const char *out, GError **error)
{
  const guint n_games = game->collection->games->len;
  WzPictureFormat format;

  if (!wz_picture_format_for_name (out, &format) || format != WZ_PICTURE_PDF)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                           _ ("OUT must end in .pdf"));
      return FALSE;
    }
  if (game->number != WZ_CLI_UNSET)
    options->first = options->last = game->number;
  options->last = MIN (options->last, (int) n_games);
  return wz_cli_check_range ("--per-page", options->per_page, WZ_WORKSHEET_MIN_PER_PAGE,
                             WZ_WORKSHEET_MAX_PER_PAGE, error) &&
         wz_cli_check_range ("--time", options->time_ms, 1, G_MAXINT, error) &&
         wz_cli_check_range ("--from", options->first, 1, n_games, error) &&
         wz_cli_check_range ("--to", options->last, options->first, n_games, error);
}

static void
report (const WzCliGame *game, const WzWorksheet *sheet, guint n_missing)
{
  const guint n_pages = wz_worksheet_count_pages (sheet);
  g_autofree char *warning = g_strdup_printf (
      ngettext ("%u diagram has no answer; a longer --time may find one",
                "%u diagrams have no answer; a longer --time may find more", n_missing),
      n_missing);
  JsonBuilder *json;

  if (n_missing > 0)
    wz_cli_warn (warning);
  if (!game->json)
    {
      g_print (ngettext ("Wrote %u page\n", "Wrote %u pages\n", n_pages), n_pages);
      return;
    }
  json = wz_cli_json_begin ();
  wz_cli_json_int (json, "pages", n_pages);
  wz_cli_json_int (json, "diagrams", sheet->exercises->len);
  if (sheet->answers)
    wz_cli_json_int (json, "answers", sheet->exercises->len - n_missing);
  wz_cli_json_print (json);
}

static gboolean
write_sheet (const WzCliGame *game,
             WzWorksheet *sheet,
             const Options *options,
             const char *out,
             GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (out);
  g_autoptr (GBytes) bytes = NULL;
  guint n_missing = 0;

  sheet->per_page = options->per_page;
  sheet->answers = options->answers;
  if (sheet->answers)
    n_missing = wz_answers_find (sheet->exercises, &(WzAnswerOptions){ .time_ms = options->time_ms,
                                                                       .progress = show_progress });
  wz_cli_progress (NULL);
  bytes = wz_worksheet_export_pdf (sheet, error);
  if (bytes == NULL || !wz_save_bytes (file, bytes, error))
    return FALSE;
  report (game, sheet, n_missing);
  return TRUE;
}

int
wz_command_worksheet (int argc, char **argv)
{
  g_auto (WzCliGame) game = WZ_CLI_GAME_INIT;
  g_autoptr (WzWorksheet) sheet = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *title = NULL;
  Options options = { WZ_WORKSHEET_MIN_PER_PAGE, 1, G_MAXINT, WZ_ANSWERS_DEFAULT_TIME_MS, FALSE };
  const GOptionEntry entries[] = {
    { "per-page", 0, 0, G_OPTION_ARG_INT, &options.per_page,
      N_ ("Diagrams on a page, from 6 to 12"), "N" },
    { "answers", 0, 0, G_OPTION_ARG_NONE, &options.answers, N_ ("Add pages with the answers"),
      NULL },
    { "from", 0, 0, G_OPTION_ARG_INT, &options.first, N_ ("The first position of the file to draw"),
      "N" },
    { "to", 0, 0, G_OPTION_ARG_INT, &options.last, N_ ("The last position of the file to draw"),
      "N" },
    { "title", 0, 0, G_OPTION_ARG_STRING, &title, N_ ("The heading of each page"), N_ ("TEXT") },
    { "time", 0, 0, G_OPTION_ARG_INT, &options.time_ms,
      N_ ("Milliseconds for each answer that has to be worked out"), "MS" },
    G_OPTION_ENTRY_NULL,
  };

  if (!wz_cli_parse (&argc, &argv, _ ("FILE OUT.pdf"),
                     _ ("Draw a file’s positions as diagrams for pupils"), entries,
                     wz_cli_game_options (&game)))
    return WZ_EXIT_USAGE;
  if (!wz_cli_game_load (&game, &argc, argv, 1, &error) ||
      !check_options (&game, &options, argv[1], &error))
    return wz_cli_refuse (error);
  sheet =
      wz_worksheet_new (game.collection->games, options.first, options.last,
                        title != NULL ? title : wz_worksheet_suggest_title (game.record), &error);
  if (sheet == NULL || !write_sheet (&game, sheet, &options, argv[1], &error))
    return wz_cli_refuse (error);
  return WZ_EXIT_OK;
}
