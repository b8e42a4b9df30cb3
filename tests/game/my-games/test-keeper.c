#include "game/my-games/wz-test-home.h"

#define ALL ((WzKeptFilter){ 0 })
#define ME "Me vs Computer (level 3): "

static void
assert_tally (Home *home, int wins, int losses)
{
  const WzTally total = home_standing (home, WZ_FIRST_PERSON).total;

  g_assert_cmpint (total.wins, ==, wins);
  g_assert_cmpint (total.losses, ==, losses);
}

static void
undo (Home *home, int n_moves)
{
  for (int i = 0; i < n_moves; i++)
    wz_game_undo (wz_match_get_game (home->match));
}

static void
open_file (Home *home, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (WzCollection) games = wz_formats_read_file (file, NULL, NULL);
  g_autoptr (WzSource) source = wz_source_new (file, games);

  wz_document_open (home->document, source);
}

static void
test_kept (void)
{
  g_autoptr (Home) home = home_new ();

  g_assert_true (wz_keeper_secure (home->keeper));
  home_assert_games (home, ALL, "");
  play (home->match, "h8 i9");
  home_assert_games (home, ALL, "Black vs White: Unfinished");
  g_assert_true (wz_keeper_secure (home->keeper));
  undo (home, 2);
  home_assert_games (home, ALL, "");
  play (home->match, BLACK_WINS);
  wz_match_rematch (home->match);
  home_assert_games (home, ALL, "Black vs White: Black won");
  assert_tally (home, 0, 0);
}

static void
test_counts_once (void)
{
  g_autoptr (Home) home = home_new ();
  g_autofree char *path = wz_test_put ("game.sgf", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  home_play (home, NULL, "level:3", "h8 a1 i8 a2 j8 a3 k8 a4");
  g_assert_true (save (home->document, file, FALSE, NULL));
  play (home->match, "l8");
  g_assert_cmpfloat (wz_keeper_get_counted (home->keeper).change, >, 0);
  undo (home, 1);
  play (home->match, "o1 a5");
  home_assert_games (home, ALL, ME "The computer won");
  undo (home, 2);
  g_assert_true (wz_keeper_open (home->keeper, 1, NULL));
  play (home->match, "l8");
  g_assert_cmpint (wz_keeper_get_counted (home->keeper).person, ==, WZ_NOBODY);
  open_file (home, path);
  play (home->match, "l8");
  home_assert_games (home, ALL, ME "I won");
  assert_tally (home, 1, 0);
}

static void
test_files (void)
{
  g_autoptr (Home) home = home_new ();
  g_autofree char *path =
      wz_test_put ("old.sgf", "(;GM[4]SZ[15]WZW[level:3];B[hh];W[aa];B[ih];W[ab];B[jh];W[ac])");

  for (int i = 0; i < 2; i++)
    {
      open_file (home, path);
      g_assert_true (wz_keeper_secure (home->keeper));
      play (home->match, "k8 o1");
      g_assert_false (wz_keeper_secure (home->keeper));
      home_assert_games (home, ALL, i == 0 ? "" : ME "I won");
      play (home->match, "l8");
      g_assert_null (wz_record_get (wz_game_get_record (wz_match_get_game (home->match)), WZ_ROOT,
                                    WZ_PROPERTY_KEY));
    }
  assert_tally (home, 1, 0);
}

static void
test_pasted (void)
{
  g_autoptr (Home) home = home_new ();
  g_autoptr (WzCollection) games = wz_formats_read_text ("h8 i9 j10", NULL, NULL);

  wz_document_open (home->document, &(WzSource){ .collection = games });
  g_assert_true (wz_keeper_secure (home->keeper));
  g_assert_true (wz_keeper_secure (home->keeper));
  home_assert_games (home, ALL, "Black vs White: Unfinished");
}

static void
test_old_game_survives_undo (void)
{
  g_autoptr (Home) home = home_new ();

  home_play (home, "Ann", "Bo", BLACK_WINS);
  g_assert_true (wz_keeper_open (home->keeper, 1, NULL));
  undo (home, 9);
  home_assert_games (home, ALL, "Ann vs Bo: Ann won");
  play (home->match, "h8 i9");
  home_assert_games (home, ALL, "Ann vs Bo: Unfinished; Ann vs Bo: Ann won");
}

static void
test_uncounted (void)
{
  g_autoptr (Home) home = home_new ();

  home_play (home, NULL, "level:3", "h8 a1 i8 a2 j8 a3");
  wz_match_set_player_id (home->match, WZ_WHITE, NULL);
  wz_match_set_player_id (home->match, WZ_WHITE, "level:3");
  g_assert_true (wz_keeper_open (home->keeper, 1, NULL));
  play (home->match, "k8 a4 l8");

  wz_match_start (home->match,
                  &(WzSetup){ .size = 15, .players = { NULL, "level:3" }, .handicap.stones = 2 });
  play (home->match, BLACK_WINS);
  home_assert_games (home, ALL, ME "I won; " ME "I won");
  assert_tally (home, 0, 0);
}

static void
test_handicap (void)
{
  g_autoptr (Home) home = home_new ();
  WzGame *game = wz_match_get_game (home->match);

  wz_match_start (home->match, &(WzSetup){ .size = 15, .handicap = { 1, TRUE, FALSE, 2 } });
  for (int seat = 1; seat >= 0; seat--)
    {
      const WzHandicap handicap = wz_record_get_handicap (wz_game_get_record (game));

      g_assert_cmpint (handicap.seat, ==, seat);
      g_assert_true (handicap.warnings && !handicap.hints && handicap.stones == 2);
      g_assert_cmpint (wz_board_get (&wz_game_get_position (game)->board, wz_test_point ("g10")),
                       ==, WZ_BLACK + seat);
      g_assert_cmpint (wz_game_get_position (game)->to_move, ==, WZ_BLACK);
      reopen (home->match);
      wz_match_rematch (home->match);
    }
}

static void
test_next_start (void)
{
  g_autoptr (Home) home = home_new ();
  g_autoptr (Home) second = NULL;

  home_play (home, "Ann", "Bo", BLACK_WINS);
  wz_match_rematch (home->match);
  for (int start = 0; start < 2; start++)
    {
      g_assert_true (wz_keeper_suspend (home->keeper, NULL));
      home_free (home);
      home = home_new ();
      g_assert_true (wz_keeper_resume (home->keeper, NULL));
      g_assert_cmpstr (wz_match_get_name (home->match, WZ_WHITE), ==, "Ann");
      g_assert_cmpfloat (wz_match_get_score (home->match, WZ_WHITE), ==, 1);
      play (home->match, start == 0 ? "h8" : "i9");
    }
  assert_moves (home->match, "h8 i9");
  home_assert_games (home, ALL, "Bo vs Ann: Unfinished; Ann vs Bo: Ann won");
  second = home_new ();
  g_assert_true (wz_keeper_resume (second->keeper, NULL));
  assert_moves (second->match, "");
}

static void
test_two_copies (void)
{
  g_autoptr (Home) home = home_new ();
  g_autoptr (Home) second = home_new ();

  home_play (home, NULL, "level:3", "h8 a1 i8 a2 j8 a3 k8 a4");
  g_assert_true (wz_keeper_open (second->keeper, 1, NULL));
  play (home->match, "l8");
  play (second->match, "o1 a5");
  home_assert_games (home, ALL, ME "The computer won; " ME "I won");
  assert_tally (home, 1, 0);
}

static void
count_failure (int *n_failures, const GError *error)
{
  g_assert_error (error, WZ_DATABASE_ERROR, WZ_DATABASE_ERROR_FULL);
  (*n_failures)++;
}

static void
test_full_disk (void)
{
  g_autoptr (Home) home = home_new ();
  WzDatabase *database = wz_my_games_get_database (home->games);
  g_autofree char *comment = g_strnfill (20000, 'x');
  int n_failures = 0;

  g_signal_connect_swapped (home->keeper, "failed", G_CALLBACK (count_failure), &n_failures);
  home_play (home, NULL, "level:3", "h8 a1");
  g_assert_true (wz_database_run (database, "PRAGMA max_page_count = 1", NULL, NULL));
  wz_game_set_value (wz_match_get_game (home->match), WZ_ROOT, "C", comment);
  play (home->match, "i8 a2 j8 a3 k8 a4 l8");
  g_assert_cmpint (n_failures, ==, 1);
  g_assert_false (wz_keeper_secure (home->keeper));
  home_assert_games (home, ALL, ME "Unfinished");
  g_assert_true (wz_database_run (database, "PRAGMA max_page_count = 10000", NULL, NULL));
  g_assert_true (wz_keeper_secure (home->keeper));
  home_assert_games (home, ALL, ME "I won");
  assert_tally (home, 1, 0);
}

void
add_keeper_tests (void)
{
  g_test_add_func ("/keeper/kept", test_kept);
  g_test_add_func ("/keeper/counts-once", test_counts_once);
  g_test_add_func ("/keeper/files", test_files);
  g_test_add_func ("/keeper/pasted", test_pasted);
  g_test_add_func ("/keeper/old-game-survives-undo", test_old_game_survives_undo);
  g_test_add_func ("/keeper/uncounted", test_uncounted);
  g_test_add_func ("/keeper/handicap", test_handicap);
  g_test_add_func ("/keeper/next-start", test_next_start);
  g_test_add_func ("/keeper/two-copies", test_two_copies);
  g_test_add_func ("/keeper/full-disk", test_full_disk);
}
