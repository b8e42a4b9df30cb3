/* Small stored files, and the list of engines on disk. */
#include "base/wz-paths.h"
#include "base/wz-store.h"
#include "game/players/wz-players.h"
#include "game/players/wz-test-match.h"

static void
put_file (const char *name, const char *content, gssize length)
{
  g_autofree char *path = wz_paths_user_data (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, content, length, NULL));
}

static void
assert_file (const char *name, const char *expected, gsize expected_length)
{
  g_autofree char *path = wz_paths_user_data (name);
  g_autofree char *content = NULL;
  gsize length;

  g_assert_true (g_file_get_contents (path, &content, &length, NULL));
  g_assert_cmpmem (content, length, expected, expected_length);
}

static char *
sample (const char *name)
{
  char *content = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "game", "players", "samples", name, NULL), &content, NULL,
      NULL));
  return content;
}

static gboolean
has_count (GKeyFile *file)
{
  return g_key_file_get_integer (file, "Notes", "count", NULL) > 0;
}

static void
test_damaged (void)
{
  static const struct
  {
    const char *content;
    gsize length;
    const char *aside;
  } cases[] = {
    { "", 0, "notes.ini.damaged" },
    { "\0\xff\x01", 3, "notes.ini.damaged-2" },
    { "[Notes]\ncount=5", 15, "notes.ini.damaged-3" },
    { "[Wuzi]\nversion=1\n[Notes]\ncount=-1", 33, "notes.ini.damaged-4" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GKeyFile) file = NULL;

      put_file ("notes.ini", cases[i].content, (gssize) cases[i].length);
      g_assert_false (wz_store_load ("notes.ini", &file, has_count, &error));
      wz_assert_contains (error->message, cases[i].aside);
      g_assert_false (g_key_file_has_group (file, "Notes"));
      g_assert_true (wz_store_save ("notes.ini", file, has_count, NULL));
      assert_file (cases[i].aside, cases[i].content, cases[i].length);
    }
}

static void
test_newer (void)
{
  const char *newer = "[Wuzi]\nversion=2\n";
  g_autoptr (GError) error = NULL;
  g_autoptr (GKeyFile) file = NULL;

  put_file ("notes.ini", newer, -1);
  g_assert_false (wz_store_load ("notes.ini", &file, has_count, NULL));
  g_assert_false (wz_store_save ("notes.ini", file, has_count, &error));
  wz_assert_contains (error->message, "newer version");
  assert_file ("notes.ini", newer, strlen (newer));
}

static void
assert_refused (WzPlayers *players, WzEngineEntry entry, const char *reason)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (wz_players_set_engine (players, NULL, &entry, &error));
  wz_assert_contains (error->message, reason);
}

static void
test_engines (void)
{
  const char *brain = g_test_get_filename (G_TEST_BUILT, "pbrain-wuzi", NULL);
  g_autoptr (WzPlayers) players = wz_players_new ();
  g_autoptr (WzPlayers) next_run = wz_players_new ();
  g_autofree char *content = sample ("engines.ini");
  g_autofree char *name = NULL;
  g_auto (GStrv) ids = NULL;

  put_file ("engines.ini", content, -1);
  g_assert_true (wz_players_load (players, NULL));
  g_assert_cmpstr (wz_players_find_engine (players, "弈心 [2]")->path, ==, "/opt/引擎 a/pbrain-x");
  g_assert_cmpstr (wz_players_get_engine (players, 0)->arguments, ==, "--config \"a b\"");

  g_assert_true (
      wz_players_set_engine (players, NULL, &(WzEngineEntry){ " Wuzi\n", brain, "", { 0 } }, NULL));
  assert_refused (players, (WzEngineEntry){ "Wuzi", brain, "", { 0 } }, "already");
  assert_refused (players, (WzEngineEntry){ " ", brain, "", { 0 } }, "needs a name");
  assert_refused (players, (WzEngineEntry){ "A", "/no/such", "", { 0 } }, "no program");
  assert_refused (players, (WzEngineEntry){ "A", "/", "", { 0 } }, "not a program");
  assert_refused (players, (WzEngineEntry){ "A", brain, "'open", { 0 } }, "quotation mark");
  name = wz_players_suggest_name (players, brain);
  g_assert_cmpstr (name, ==, "Wuzi 2");
  g_assert_true (
      wz_players_set_engine (players, NULL, &(WzEngineEntry){ name, brain, "", { 0 } }, NULL));
  g_assert_true (wz_players_set_engine (players, "Wuzi",
                                        &(WzEngineEntry){ "Renamed", brain, "-x", { 0 } }, NULL));
  g_assert_true (wz_players_set_engine (players, "弈心 [2]", NULL, NULL));

  g_assert_true (wz_players_load (next_run, NULL));
  ids = wz_players_list_ids (next_run);
  g_assert_cmpstrv (ids + WZ_MAX_LEVEL - 1,
                    ((const char *const[]){ "level:10", "engine:Renamed", "engine:Wuzi 2", NULL }));

  put_file ("engines.ini", "[Wuzi]\nversion=1\n[Engine 1]\nname=Half", -1);
  g_assert_false (wz_players_load (next_run, NULL));
  g_assert_cmpuint (wz_players_get_n_engines (next_run), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stored/damaged", test_damaged);
  g_test_add_func ("/stored/newer", test_newer);
  g_test_add_func ("/stored/engines", test_engines);
  return wz_test_run_with_data_folder ();
}
