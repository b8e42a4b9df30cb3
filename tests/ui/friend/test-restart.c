/* The real program hosts a game, is killed, and is started again. */
#include "../program.h"
#include "wz-net-test.h"
#include "wz-screen.h"

#include <signal.h>

static const char *const no_arguments[] = { NULL };

/* In a file, where the port that the program picks outlives it. */
static void
write_settings (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_config_dir (), "wuzi", NULL);
  g_autofree char *path = g_build_filename (folder, "settings.ini", NULL);

  g_unsetenv ("GSETTINGS_BACKEND");
  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (
      path, "[general]\nclock='600'\n[network]\naddress='127.0.0.1'\nport=0\n", -1, NULL));
}

static void
exchange_moves (WzGuest *friend, const char *own, const char *reply)
{
  const WzState *state = wz_test_guest_wait (friend);

  /* The window takes a move only once it has the latest state itself. */
  while (!wz_guest_is_my_turn (friend))
    {
      program_activate (1, "play", own);
      wz_test_let_pass (100);
    }
  g_assert_true (wz_guest_act (friend, wz_action_move (wz_test_point (reply)), NULL));
  wz_test_guest_wait (friend);
  g_assert_cmpint (state->position.last_move, ==, wz_test_point (reply));
}

static void
test_restart (void)
{
  GSubprocess *program = (write_settings (), program_start (no_arguments));
  g_autofree char *link = (program_activate (1, "start-inviting", NULL), wz_screen_scan ());
  WzKey key;
  g_autoptr (GUri) url = wz_link_parse (link, &key, NULL);
  g_autoptr (WzGuest) friend = wz_guest_new_joining (url, &key, "Bo");
  const WzState *state = wz_test_guest_wait (friend);
  g_autofree char *words = NULL;
  gint64 left;

  exchange_moves (friend, "h8", "a1");
  left = state->chairs[WZ_CHAIR_INVITED].time;
  program_stop (program, SIGKILL);
  wait_until (wz_guest_get_status (friend) == WZ_GUEST_RECONNECTING);
  program = program_start (no_arguments);
  g_assert_cmpint (wz_test_guest_wait (friend)->chairs[WZ_CHAIR_INVITED].time, ==, left);
  exchange_moves (friend, "i8", "a2");

  program_activate (0, "quit", NULL);
  g_subprocess_wait (program, NULL, NULL);
  g_object_unref (program);
  wait_until (wz_guest_get_status (friend) == WZ_GUEST_RECONNECTING);
  program = program_start (no_arguments);
  exchange_moves (friend, "j8", "a3");
  words = wz_test_state_words (state);
  g_assert_cmpstr (words, ==, "h8 a1 i8 a2 j8 a3");
  program_stop (program, SIGTERM);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/restart", test_restart);
  return g_test_run ();
}
