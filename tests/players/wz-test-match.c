#include "players/wz-test-match.h"
#include "game/players/wz-process.h"

#include <glib/gstdio.h>

static void
on_failed (WzMatch *match, const GError *error, WzTestMatch *self)
{
  g_clear_error (&self->failure);
  self->failure = g_error_copy (error);
}

void
wz_test_match_set_up (WzTestMatch *self, gconstpointer data)
{
  self->players = wz_players_new ();
  self->match = wz_match_new ();
  wz_players_set_limits (self->players, (WzLimits){ WZ_TEST_FOREVER_MS, 0, 1 });
  wz_match_set_factory (self->match, wz_players_make, self->players, NULL);
  g_signal_connect (self->match, "failed", G_CALLBACK (on_failed), self);
}

/* Both waits never end if a search or a process is left running. */
void
wz_test_match_tear_down (WzTestMatch *self, gconstpointer data)
{
  WzPlayer *computer = wz_match_get_computer (self->match, WZ_WHITE);

  if (computer != NULL)
    g_object_add_weak_pointer (G_OBJECT (computer), (gpointer *) &computer);
  g_object_unref (self->match);
  while (g_atomic_pointer_get (&computer) != NULL)
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (G_TIME_SPAN_MILLISECOND);
  wz_process_wait_for_all ();
  g_object_unref (self->players);
  g_clear_error (&self->failure);
}

const WzPosition *
wz_test_match_position (WzTestMatch *self)
{
  return wz_game_get_position (wz_match_get_game (self->match));
}

void
wz_test_match_play (WzTestMatch *self, const char *point)
{
  g_autoptr (GError) error = NULL;

  wz_match_play (self->match, wz_action_move (wz_test_point (point)), &error);
  g_assert_no_error (error);
}

void
wz_test_match_wait (WzTestMatch *self)
{
  while (wz_match_is_thinking (self->match))
    g_main_context_iteration (NULL, TRUE);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_remove (path);
}

int
wz_test_run_with_data_folder (void)
{
  g_autofree char *folder = g_dir_make_tmp ("wuzi-test-XXXXXX", NULL);
  int status;

  g_setenv ("XDG_DATA_HOME", folder, TRUE);
  g_assert_cmpstr (g_get_user_data_dir (), ==, folder);
  status = g_test_run ();
  remove_tree (folder);
  return status;
}
