/* What other programs get from Wuzi, and what it makes of theirs. */
#include "wz-test-formats.h"

static WzRecord *
read_game (const char *text)
{
  g_autoptr (WzCollection) read = wz_test_read (text, strlen (text));

  return g_ptr_array_steal_index (read->games, 0);
}

static char *
rewrite (const char *text, const char *format)
{
  g_autoptr (WzRecord) game = read_game (text);
  g_autoptr (GBytes) bytes = wz_test_write (format, game);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
assert_players (const char *text, const char *black, const char *result)
{
  g_autoptr (WzRecord) game = read_game (text);

  g_assert_cmpstr (wz_record_get_player (game, WZ_BLACK), ==, black);
  g_assert_cmpstr (wz_record_get (game, WZ_ROOT, "RE"), ==, result);
}

#define ODD_OPENING "\n8,8,0\n9,9,0\n9,8,0\n7,7,50\n6,6,50\nfirst\nsecond\n-1\n1,Renju\n"

static void
test_piskvork_names (void)
{
  g_autofree char *written = rewrite ("Piskvorky 15x15, 0:0, 0" ODD_OPENING, "psq");

  assert_players ("Piskvorky 15x15, 11:11, 0" ODD_OPENING, "first", "W+");
  assert_players ("Piskvorky 15x15, 11:11, 1" ODD_OPENING, "second", "W+");
  /* As Wuzi 1.0.0 wrote it. */
  assert_players ("Piskvorky 15x15, 0:0, 0" ODD_OPENING, "second", "W+");
  wz_assert_contains (written, ", 0\r\n8,8,0\r\n");
  wz_assert_contains (written, "\r\nsecond\r\nfirst\r\n-1\r\n1,Renju");
  assert_players (written, "second", "W+");
}

static void
test_gomocup_names (void)
{
  static const char *const games[][2] = { { "2024-renju-0_0_12_2.psq", "XL.zip" },
                                          { "2015-fastgame-0x4-16-1.psq", "pbrain-XoXo15.zip" } };
  g_autofree char *folder = wz_test_shared_data ("records/psq");

  for (gsize i = 0; folder != NULL && i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (folder, games[i][0], NULL);
      g_autoptr (WzCollection) read = wz_formats_read_file (file, NULL, NULL);

      g_assert_cmpstr (wz_record_get_player (wz_collection_game (read, 0), WZ_BLACK), ==,
                       games[i][1]);
    }
}

static void
test_fifths_turn (void)
{
  g_autoptr (WzRecord) game = read_game ("(;GC[At h9.\n5A: h9,J10 a1b2\nh9]5A[hg][h9];B[hh])");
  g_autoptr (WzRecord) lettered = read_game (",=[,,,88,K7,,]");
  g_autofree char *before = wz_test_describe (game);
  g_autofree char *turned = NULL;
  g_autofree char *back = NULL;

  wz_record_transform (game, WZ_SYMMETRY_MIRROR_ROWS);
  turned = wz_test_describe (game);
  g_assert_cmpstr (turned, ==, "15 5A[h7] 5A[hi] GC[At h9.\n5A: h7,J6 a15b14\nh9] Bh8*)");
  wz_record_transform (game, WZ_SYMMETRY_MIRROR_ROWS);
  back = wz_test_describe (game);
  g_assert_cmpstr (back, ==, before);
  g_assert_cmpstr (wz_record_get (lettered, WZ_ROOT, "GC"), ==, "5A: J7");
}

static void
test_sgf_details (void)
{
  static const char *const cases[][2] = {
    { "(;WZT[600])", "TM[600]WZT" },
    { "(;WZT[300+5])", "TM[300]OT[5 fischer]WZT" },
    { "(;WZT[30/move])", "TM[0]OT[30 simple]WZT" },
    { "(;WZT[60]TM[900])", "WZV[1]WZT[60]TM[900])" },
    { "(;WZT[60]TM[60])", "WZV[1]TM[60]WZT[60])" },
    { "(;LB[hh:1\\:0]C[a:b:c])", "LB[hh:1\\:0]C[a:b:c]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *once = rewrite (cases[i][0], "sgf");
      g_autofree char *twice = rewrite (once, "sgf");

      wz_assert_contains (once, cases[i][1]);
      g_assert_cmpstr (twice, ==, once);
    }
}

static void
test_sgf_for_renlib (void)
{
  g_autofree char *written = rewrite (
      "(;PB[a;b\\]]AB[aa][bb];WZA[swap];W[hh]C[x;y](;B[];W[cc];WZE[W+R])(;B[dd]))", "sgf-renlib");

  g_assert_cmpstr (written, ==,
                   "(;FF[4]GM[4]CA[UTF-8]SZ[15]PB[a,b)]RE[W+R]\r\n"
                   ";B[aa];W[tt];B[bb];W[hh];B[tt];W[cc])\r\n");
}

static void
assert_not_written (const WzRecord *const *games, guint n_games, const char *limit)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (wz_format_write (wz_format_by_id ("sgf"), games, n_games, &error));
  g_assert_error (error, WZ_FORMAT_ERROR, WZ_FORMAT_ERROR_LIMIT);
  wz_assert_contains (error->message, limit);
}

static void
assert_reopens (const WzRecord *game)
{
  g_autoptr (GBytes) bytes = wz_test_write ("sgf", game);

  wz_collection_unref (wz_test_read (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)));
}

static void
test_limits_of_writing (void)
{
  g_autoptr (WzRecord) deep = wz_record_new (WZ_DEFAULT_SIZE);
  g_autoptr (WzRecord) full = wz_record_new (WZ_DEFAULT_SIZE);
  WzNode node = WZ_ROOT;

  for (guint i = 0; i < WZ_MAX_DEPTH; i++)
    node = wz_record_append (deep, node, WZ_BLACK, WZ_PASS);
  for (guint i = 0; i < WZ_MAX_VALUES; i++)
    wz_record_add (full, WZ_ROOT, "XY", "");
  assert_reopens (deep);
  assert_reopens (full);
  wz_record_append (deep, node, WZ_BLACK, WZ_PASS);
  wz_record_add (full, WZ_ROOT, "XY", "");
  assert_not_written ((const WzRecord *[]){ deep }, 1, "10000 moves");
  assert_not_written ((const WzRecord *[]){ full }, 1, "5000");
}

static void
test_size_of_writing (void)
{
  g_autoptr (WzRecord) game = wz_record_new (WZ_DEFAULT_SIZE);
  g_autofree char *comment = g_strnfill (WZ_MAX_FILE_SIZE / 100, 'a');
  const WzRecord *games[100];

  wz_record_set (game, WZ_ROOT, "C", comment);
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    games[i] = game;
  assert_not_written (games, G_N_ELEMENTS (games), "256 MB");
}

static void
test_pos_like_gzip (void)
{
  guint8 data[32] = { 31, 0x8b, 0x08 };
  g_autoptr (WzCollection) read = NULL;

  for (gsize i = 3; i < sizeof data; i++)
    data[i] = 20 + 3 * i;
  read = wz_test_read ((const char *) data, sizeof data);
  g_assert_cmpuint (wz_record_count_moves (wz_collection_game (read, 0)), ==, 31);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/exchange/piskvork-names", test_piskvork_names);
  g_test_add_func ("/exchange/gomocup-names", test_gomocup_names);
  g_test_add_func ("/exchange/fifths-turn", test_fifths_turn);
  g_test_add_func ("/exchange/sgf-details", test_sgf_details);
  g_test_add_func ("/exchange/sgf-for-renlib", test_sgf_for_renlib);
  g_test_add_func ("/exchange/limits-of-writing", test_limits_of_writing);
  g_test_add_func ("/exchange/size-of-writing", test_size_of_writing);
  g_test_add_func ("/exchange/pos-like-gzip", test_pos_like_gzip);
  return g_test_run ();
}
