/* Every real file gives its row of expected.tsv, and survives being saved. */
#include "wz-test-formats.h"

enum
{
  FILE_NAME,
  SIZE,
  GAMES,
  MOVE_NODES,
  MAIN_LENGTH,
  MAIN_LINE,
  RESULT,
  WINNER,
  N_COLUMNS
};

#define MAX_MOVES_TO_SAVE 50000

static void
check_saving (const WzRecord *game, const char *format)
{
  g_autoptr (GBytes) bytes = wz_test_write (format, game);
  g_autoptr (WzCollection) back =
      wz_test_read (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autofree char *before = wz_test_describe (game);
  g_autofree char *after = wz_test_describe (wz_collection_game (back, 0));

  g_assert_true (g_str_equal (before, after));
}

static void
check_row (const char *folder, GStrv row)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, row[FILE_NAME], NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (WzCollection) collection = wz_formats_read_file (file, NULL, &error);
  g_autofree char *line = NULL;
  const WzRecord *game;
  WzPosition position;
  guint n_moves = 0;

  g_test_message ("%s", row[FILE_NAME]);
  g_assert_no_error (error);
  g_assert_no_error (collection->damage);
  game = wz_collection_game (collection, 0);
  line = wz_test_main_line (game);
  for (guint i = 0; i < collection->games->len; i++)
    n_moves += wz_record_count_moves (wz_collection_game (collection, i));
  wz_record_position (game, wz_record_line_end (game, WZ_ROOT), &position);
  g_assert_cmpint (wz_record_get_size (game), ==, g_ascii_strtoll (row[SIZE], NULL, 10));
  g_assert_cmpuint (collection->games->len, ==, g_ascii_strtoull (row[GAMES], NULL, 10));
  g_assert_cmpuint (n_moves, ==, g_ascii_strtoull (row[MOVE_NODES], NULL, 10));
  g_assert_cmpstr (line, ==, row[MAIN_LINE]);
  if (!g_str_equal (row[WINNER], "-"))
    g_assert_cmpstr (wz_result_id (position.outcome.result), ==, row[WINNER]);
  if (n_moves <= MAX_MOVES_TO_SAVE)
    check_saving (game, "sgf");
  if (n_moves <= MAX_MOVES_TO_SAVE && collection->format == wz_format_by_id ("lib"))
    check_saving (game, "lib");
}

static void
test_expected (void)
{
  g_autofree char *path = wz_test_shared_data ("records/expected.tsv");
  g_autofree char *folder = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (path == NULL)
    return;
  folder = g_path_get_dirname (path);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (g_strchomp (text), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), >, 1);
  for (char **line = lines + 1; *line != NULL; line++)
    {
      g_auto (GStrv) row = g_strsplit (*line, "\t", -1);

      g_assert_cmpuint (g_strv_length (row), ==, N_COLUMNS);
      check_row (folder, row);
    }
}

/* The seats' results, once turned into colours, must agree with the fives on the board. */
static void
test_playok_winners (void)
{
  g_autofree char *path = wz_test_shared_data ("records/playok/archive-266-games.txt");
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;
  g_autoptr (WzCollection) collection =
      file != NULL ? wz_formats_read_file (file, NULL, NULL) : NULL;
  guint n_fives = 0;

  if (path == NULL)
    return;
  g_assert (collection != NULL);
  for (guint i = 0; i < collection->games->len; i++)
    {
      const WzRecord *game = wz_collection_game (collection, i);
      WzPosition position;

      wz_record_position (game, wz_record_line_end (game, WZ_ROOT), &position);
      n_fives += position.outcome.end == WZ_END_FIVE;
      g_assert_cmpint (position.outcome.result, ==,
                       wz_outcome_parse (wz_record_get (game, WZ_ROOT, "RE")).result);
    }
  g_assert_cmpuint (n_fives, >, 200);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/real-files/expected", test_expected);
  g_test_add_func ("/real-files/playok-winners", test_playok_winners);
  return g_test_run ();
}
