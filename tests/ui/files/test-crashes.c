/* The real program is killed, logged out and restarted, and must not lose a game. */
#include "base/wz-paths.h"
#include "record/formats/wz-formats.h"
#include "ui/program.h"

#include <glib/gstdio.h>

#define NO_ARGUMENTS ((const char *const[]){ NULL })

static void
assert_moves (int window, const char *expected)
{
  g_autofree char *moves = program_moves (window);

  g_assert_cmpstr (moves, ==, expected);
}

static char *
moves_in_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (WzCollection) collection = wz_formats_read_file (file, NULL, &error);
  const WzRecord *record;

  g_assert_no_error (error);
  g_assert_no_error (collection->damage);
  record = wz_collection_game (collection, 0);
  return wz_test_moves (record, wz_record_line_end (record, WZ_ROOT));
}

static WzPoint
quiet_move (const WzPosition *position, GRand *random)
{
  for (;;)
    {
      const WzPoint point = wz_point (g_rand_int_range (random, 0, WZ_MAX_SIZE),
                                      g_rand_int_range (random, 0, WZ_MAX_SIZE));

      if (wz_board_is_free (&position->board, point) &&
          wz_rule_judge (position->rule, &position->board, point, position->to_move, NULL) ==
              WZ_LINE_NONE)
        return point;
    }
}

/* Plays and saves until the moment of the kill. Returns how much of @played is over a second old.
 */
static gsize
play_until_killed (GSubprocess *program, GRand *random, GString *played)
{
  const gint64 end = g_get_monotonic_time () + g_rand_int_range (random, 100000, 2000000);
  gsize safe = played->len;
  WzPosition position;

  wz_position_init (&position, WZ_MAX_SIZE, WZ_RULE_FREESTYLE, WZ_OPENING_FREE);
  wz_test_play (&position, played->str);
  while (g_get_monotonic_time () < end)
    {
      const WzPoint point = quiet_move (&position, random);

      wz_position_apply (&position, wz_action_move (point));
      program_activate (1, "play", wz_point_name (point));
      g_string_append_printf (played, " %s", wz_point_name (point));
      if (g_get_monotonic_time () < end - G_USEC_PER_SEC)
        safe = played->len;
      g_usleep (g_rand_int_range (random, 10000, 40000));
      if (g_rand_boolean (random))
        program_activate (1, "save", NULL);
      g_usleep (g_rand_int_range (random, 0, 3000));
    }
  program_stop (program, SIGKILL);
  return safe;
}

static void
test_kills (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);
  g_autofree char *path = g_build_filename (g_get_home_dir (), "killed.sgf", NULL);

  for (int round = 0; round < (g_test_thorough () ? 200 : 3); round++)
    {
      g_autoptr (GString) played = g_string_new ("a22");
      g_autofree char *saved = NULL;
      g_autofree char *recovered = NULL;
      GSubprocess *program;
      gsize safe;

      program_forget ();
      g_assert_true (g_file_set_contents (path, "(;GM[4]SZ[22];B[aa])", -1, NULL));
      program = program_start ((const char *const[]){ path, NULL });
      wait_until (program_has_title ("^killed"));
      safe = play_until_killed (program, random, played);
      saved = moves_in_file (path);
      g_assert_true (g_str_has_prefix (played->str, saved));

      program = program_start (NO_ARGUMENTS);
      if (safe > strlen ("a22"))
        {
          recovered = program_moves (1);
          g_assert_cmpmem (recovered, strlen (recovered), played->str,
                           MIN (played->len, strlen (recovered)));
          g_assert_cmpuint (strlen (recovered), >=, safe);
        }
      program_stop (program, SIGKILL);
    }
}

static void
test_logout_with_two_windows (void)
{
  GSubprocess *program;

  program_forget ();
  program = program_start (NO_ARGUMENTS);
  program_activate (0, "new-window", NULL);
  program_activate (1, "play", "a1");
  program_activate (2, "play", "b2");
  program_stop (program, SIGTERM);

  program = program_start (NO_ARGUMENTS);
  program_wait_for_window (2);
  assert_moves (1, "a1");
  assert_moves (2, "b2");
  program_stop (program, SIGTERM);
}

/* Each stone of a set-up is autosaved within a second, like a move. */
static void
test_unfinished_set_up (void)
{
  g_autofree char *recovered = NULL;
  GSubprocess *program;

  program_forget ();
  program = program_start (NO_ARGUMENTS);
  program_activate (1, "set-up", NULL);
  program_activate (1, "play", "a1");
  program_activate (1, "play", "b1");
  g_usleep (G_USEC_PER_SEC * 2);
  program_stop (program, SIGKILL);

  program = program_start (NO_ARGUMENTS);
  recovered = program_moves (1);
  wz_assert_contains (recovered, "AB[ao][bo]");
  program_stop (program, SIGKILL);
}

static void
test_damaged_autosave (void)
{
  g_autofree char *folder = wz_paths_user_state ("autosave/1");
  g_autofree char *state = g_build_filename (folder, "state", NULL);
  g_autofree char *base = g_build_filename (folder, "base-0", NULL);

  program_forget ();
  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (state, "?", -1, NULL) &&
                 g_file_set_contents (base, "?", -1, NULL));
  /* Starting waits for window 1. */
  program_stop (program_start (NO_ARGUMENTS), SIGTERM);
  g_assert_false (g_file_test (folder, G_FILE_TEST_EXISTS));
}

/* The autosave only refers to such a file, and a thread reads it again. */
static void
test_large_file (void)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "large.sgf", NULL);
  g_autofree char *comment = g_strnfill (1000000, 'a');
  g_autoptr (GString) text = g_string_new (NULL);
  GSubprocess *program;

  g_string_append_printf (text, "(;GM[4];B[hh]C[%s]", comment);
  for (int i = 0; i < 10000; i++)
    g_string_append (text, "(;W[aa])");
  g_assert_true (g_file_set_contents (path, g_string_append (text, ")")->str, -1, NULL));
  program_forget ();
  program = program_start ((const char *const[]){ path, NULL });
  wait_until (program_has_title ("^large"));
  program_stop (program, SIGTERM);
  program = program_start (NO_ARGUMENTS);
  wait_until (program_has_title ("^large"));
  assert_moves (1, "h8 a15");
  program_stop (program, SIGTERM);
}

static void
test_language_restart (void)
{
  GSubprocess *program;

  program_forget ();
  program = program_start ((const char *const[]){ "--language", "en", NULL });
  program_activate (1, "play", "h8");
  program_activate (1, "play", "i9");
  program_activate (1, "undo", NULL);
  program_activate (0, "language", "zh_TW");
  wait_until (program_has_title ("^新對局 – 五子棋"));
  program_wait_for_window (1);
  assert_moves (1, "h8");
  program_activate (1, "redo", NULL);
  assert_moves (1, "h8 i9");
  program_stop (program, SIGTERM);

  program = program_start (NO_ARGUMENTS);
  g_assert_true (program_has_title ("新對局"));
  program_stop (program, SIGTERM);
}

static void
test_language_of_second_start (void)
{
  const char *argv[] = { g_test_get_filename (G_TEST_BUILT, "wuzi", NULL), "--language=en", NULL };
  g_autofree char *complaint = NULL;
  GSubprocess *program;

  program_forget ();
  program = program_start ((const char *const[]){ "--language", "zh_CN", NULL });
  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL,
                               &complaint, NULL, NULL));
  wz_assert_contains (complaint, "keeps its language");
  program_wait_for_window (2);
  program_stop (program, SIGTERM);
}

static char *
put_settings (const char *text)
{
  g_autofree char *folder = g_build_filename (g_get_user_config_dir (), "wuzi", NULL);
  char *path = g_build_filename (folder, "settings.ini", NULL);

  program_forget ();
  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

static void
test_settings_version_1 (void)
{
  GSubprocess *program;

  g_free (put_settings ("[general]\nlanguage='zh_CN'\nsize=9\nrule='renju'\nopening='pro'\n"));
  program = program_start (NO_ARGUMENTS);

  g_assert_true (program_has_title ("新对局"));
  program_activate (1, "play", "a1");
  program_activate (1, "play", "e5");
  assert_moves (1, "e5");
  program_stop (program, SIGTERM);
}

static void
test_damaged_settings (void)
{
  g_autofree char *path = put_settings ("[gen\xff\x01");
  g_autofree char *aside = g_strconcat (path, ".damaged", NULL);
  g_autofree char *kept = NULL;

  program_stop (program_start (NO_ARGUMENTS), SIGTERM);
  g_assert_true (g_file_get_contents (aside, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, "[gen\xff\x01");
}

static void
test_no_home (void)
{
  g_autofree char *home = g_strdup (g_get_home_dir ());
  g_autofree char *obstacle = g_build_filename (home, "a-file", NULL);
  GSubprocess *program;

  g_assert_true (g_file_set_contents (obstacle, "", 0, NULL));
  g_setenv ("HOME", obstacle, TRUE);
  program = program_start (NO_ARGUMENTS);
  g_setenv ("HOME", home, TRUE);
  program_activate (1, "play", "h8");
  /* Without an autosave, a restart would lose the game. */
  program_activate (0, "language", "zh_CN");
  wait_until (program_has_title ("The Language Cannot Be Changed"));
  assert_moves (1, "h8");
  program_stop (program, SIGTERM);
}

int
main (int argc, char **argv)
{
  g_unsetenv ("GSETTINGS_BACKEND");
  g_test_init (&argc, &argv, NULL);
  gtk_init ();
  g_test_add_func ("/crashes/kills", test_kills);
  g_test_add_func ("/crashes/logout", test_logout_with_two_windows);
  g_test_add_func ("/crashes/set-up", test_unfinished_set_up);
  g_test_add_func ("/crashes/damaged-autosave", test_damaged_autosave);
  g_test_add_func ("/crashes/large-file", test_large_file);
  g_test_add_func ("/crashes/language", test_language_restart);
  g_test_add_func ("/crashes/second-start", test_language_of_second_start);
  g_test_add_func ("/crashes/settings-version-1", test_settings_version_1);
  g_test_add_func ("/crashes/damaged-settings", test_damaged_settings);
  g_test_add_func ("/crashes/no-home", test_no_home);
  return g_test_run ();
}
