#include "base/wz-paths.h"
#include "game/my-games/wz-test-home.h"

#include <glib/gstdio.h>

Home *
home_new (void)
{
  g_autoptr (GError) error = NULL;
  Home *self = g_new (Home, 1);

  self->games = wz_my_games_open (&error);
  g_assert_no_error (error);
  self->people = wz_my_games_get_people (self->games);
  self->match = wz_match_new ();
  self->document = wz_document_new (self->match);
  self->keeper = wz_keeper_new (self->games, self->document);
  return self;
}

void
home_free (Home *self)
{
  g_assert_finalize_object (self->keeper);
  g_object_unref (self->document);
  g_object_unref (self->match);
  g_assert_finalize_object (self->games);
  g_free (self);
}

void
home_play (Home *self, const char *black, const char *white, const char *moves)
{
  WzSetup setup = { .size = WZ_DEFAULT_SIZE, .names = { black } };

  (strchr (white, ':') != NULL ? setup.players : setup.names)[1] = white;
  wz_match_start (self->match, &setup);
  play (self->match, moves);
}

void
home_assert_games (Home *self, WzKeptFilter filter, const char *expected)
{
  g_autoptr (WzKeptList) list = wz_kept_list_new (self->games);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  wz_kept_list_search (list, &filter, &error);
  g_assert_no_error (error);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (list)); i++)
    {
      g_autoptr (WzKeptGame) game = g_list_model_get_item (G_LIST_MODEL (list), i);
      g_autofree char *title = wz_kept_game_dup_title (game);
      g_autofree char *outcome = wz_kept_game_dup_outcome (game);

      g_string_append_printf (text, "%s%s: %s", i > 0 ? "; " : "", title, outcome);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

WzStanding
home_standing (Home *self, gint64 person)
{
  WzStanding standing;

  g_assert_true (
      wz_standing_load (&standing, wz_my_games_get_database (self->games), person, NULL));
  return standing;
}

#define LOST "Me vs Computer (level 2): The computer won"
#define WON "小明 vs Ann: 小明 won"
#define OPEN "100% O'Neil vs Ann: Unfinished"

static Home *
home_with_three_games (void)
{
  Home *home = home_new ();

  wz_people_add (home->people, "小明", NULL);
  home_play (home, NULL, "level:2", WHITE_WINS);
  home_play (home, "小明", "Ann", BLACK_WINS);
  wz_match_start (
      home->match,
      &(WzSetup){ .size = 15, .rule = WZ_RULE_RENJU, .names = { "100% O'Neil", "Ann" } });
  play (home->match, "h8");
  return home;
}

static void
test_search (void)
{
  static const struct
  {
    WzKeptFilter filter;
    const char *expected;
  } cases[] = {
    { { 0 }, OPEN "; " WON "; " LOST },
    { { .text = " ＡＮＮ　明" }, WON },
    { { .text = "%" }, OPEN },
    { { .text = "o'n" }, OPEN },
    { { .text = "_" }, "" },
    { { .text = "#" }, "" },
    { { .text = "renju" }, OPEN },
    { { .text = "easy" }, LOST },
    { { .text = "computer" }, LOST },
    { { .player = "ann" }, OPEN "; " WON },
    { { .player = "an" }, "" },
    { { .player = "" }, "" },
    { { .rule = "freestyle" }, WON "; " LOST },
    { { .person = WZ_FIRST_PERSON }, LOST },
    { { .show = WZ_RESULTS_WON }, WON },
    { { .show = WZ_RESULTS_WON, .person = WZ_FIRST_PERSON }, "" },
    { { .show = WZ_RESULTS_LOST }, LOST },
    { { .show = WZ_RESULTS_DRAWN }, "" },
    { { .show = WZ_RESULTS_UNFINISHED }, OPEN },
  };
  g_autoptr (Home) home = home_with_three_games ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    home_assert_games (home, cases[i].filter, cases[i].expected);
}

static void
test_delete (void)
{
  g_autoptr (Home) home = home_with_three_games ();
  g_autoptr (GError) error = NULL;

  g_assert_true (wz_my_games_delete (home->games, 1, NULL));
  g_assert_true (wz_my_games_delete (home->games, 2, NULL));
  home_assert_games (home, (WzKeptFilter){ 0 }, OPEN);
  g_assert_false (wz_keeper_open (home->keeper, 2, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_assert_cmpint (home_standing (home, WZ_FIRST_PERSON).total.losses, ==, 1);
  g_assert_true (wz_my_games_restore (home->games, 1, NULL));
  home_assert_games (home, (WzKeptFilter){ 0 }, OPEN "; " LOST);
}

static WzTestRun *
run_history (const char *option, const char *value)
{
  g_autofree char *folder = g_strconcat ("XDG_DATA_HOME=", g_get_user_data_dir (), NULL);

  return wz_test_run ((const char *const[]){ "wuzi-cli", "history", "--json", option, value, NULL },
                      (const char *const[]){ folder, NULL }, NULL);
}

static void
test_command (void)
{
  g_autoptr (Home) home = home_with_three_games ();
  g_autofree char *path = wz_test_put ("all.sgf", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (WzTestRun) listing = run_history ("--player", "小明");
  g_autoptr (WzTestRun) exporting = run_history ("--export", path);
  g_autoptr (WzTestRun) misuse = run_history ("--export", "all.psq");
  g_autoptr (JsonObject) json = wz_test_run_json (listing);
  g_autoptr (WzCollection) exported = wz_formats_read_file (file, NULL, NULL);
  JsonArray *games = json_object_get_array_member (json, "games");
  JsonObject *game = json_array_get_object_element (games, 0);

  g_assert_cmpuint (json_array_get_length (games), ==, 1);
  g_assert_cmpint (json_object_get_int_member (game, "id"), ==, 2);
  g_assert_cmpstr (json_object_get_string_member (game, "black"), ==, "小明");
  g_assert_cmpstr (json_object_get_string_member (game, "white"), ==, "Ann");
  g_assert_cmpstr (json_object_get_string_member (game, "result"), ==, "black");
  g_assert_true (g_regex_match_simple ("^\\d{4}-\\d\\d-\\d\\d$",
                                       json_object_get_string_member (game, "date"), 0, 0));
  g_assert_cmpstr (json_array_get_string_element (json_object_get_array_member (game, "moves"), 8),
                   ==, "l8");
  g_assert_cmpint (exporting->status, ==, 0);
  g_assert_cmpuint (exported->games->len, ==, 3);
  g_assert_cmpint (misuse->status, ==, 2);
}

static void
test_version_1 (void)
{
  g_autofree char *path = wz_paths_user_data ("games.db");
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GFile) sample = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "game/my-games/samples/games-1.db", NULL));
  g_autoptr (GFile) copy = g_file_new_for_path (path);
  g_autoptr (Home) home = NULL;

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (
      g_file_copy (sample, copy, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, NULL));
  home = home_new ();
  home_assert_games (home, (WzKeptFilter){ 0 }, OPEN "; " WON "; " LOST);
  g_assert_nonnull (wz_people_find (home->people, "小明"));
  g_assert_cmpint (home_standing (home, WZ_FIRST_PERSON).levels[2].losses, ==, 1);
}

static void
test_damaged (void)
{
  g_autofree char *path = wz_paths_user_data ("games.db");
  g_autofree char *notice = NULL;
  g_autoptr (Home) home = NULL;
  FILE *file;

  home_free (home_with_three_games ());
  file = g_fopen (path, "r+");
  g_assert_nonnull (file);
  fprintf (file, "%2000s", "damage");
  fclose (file);
  home = home_new ();
  notice = wz_my_games_take_notice (home->games);
  wz_assert_contains (notice, "games.db.damaged");
  home_assert_games (home, (WzKeptFilter){ 0 }, OPEN "; " WON "; " LOST);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (home->people)), ==, 2);
  g_assert_cmpint (home_standing (home, WZ_FIRST_PERSON).total.losses, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/my-games/search", test_search);
  g_test_add_func ("/my-games/delete", test_delete);
  g_test_add_func ("/my-games/command", test_command);
  g_test_add_func ("/my-games/damaged", test_damaged);
  g_test_add_func ("/my-games/version-1", test_version_1);
  add_keeper_tests ();
  add_people_tests ();
  return run_tests ();
}
