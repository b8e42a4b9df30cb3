/* The real program under Wayland: Weston runs in a window of the test's X server, and passes on
 * what xdotool does there. The file dialog leaks, so the leak check is off. */
#include "record/formats/wz-formats.h"
#include "ui/program.h"

#define SOCKET "wayland-test"
#define XDOTOOL(...) g_assert_true (program_xdotool ((const char *const[]){ __VA_ARGS__, NULL }))

/* A point of the board, with Wuzi filling Weston's 1200×700. Weston learns where the pointer is
 * only as it enters, and can miss that while it starts, so the pointer comes from outside. */
#define CLICK_THE_BOARD "mousemove", "1300", "740", "mousemove", "250", "200", "click", "1"

static GSubprocess *
start_weston (void)
{
  g_autofree char *socket = g_build_filename (g_get_user_runtime_dir (), SOCKET, NULL);
  g_autoptr (GError) error = NULL;
  /* Weston would spin for ever if it outlived a failed test's X server. */
  GSubprocess *weston = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, &error, "setpriv",
      "--pdeathsig=KILL", "weston", "--no-config", "--backend=x11-backend.so", "--use-pixman",
      "--shell=kiosk-shell.so", "--width=1200", "--height=700", "--socket=" SOCKET, NULL);

  g_assert_no_error (error);
  wait_until (g_file_test (socket, G_FILE_TEST_EXISTS));
  wait_until (program_xdotool ((const char *const[]){ "search", "--onlyvisible", "--class",
                                                      "weston", "windowfocus", NULL }));
  g_setenv ("WAYLAND_DISPLAY", SOCKET, TRUE);
  g_setenv ("GDK_BACKEND", "wayland", TRUE);
  return weston;
}

/* NULL while there is no such file. */
static char *
read_moves (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (WzCollection) collection = wz_formats_read_file (file, NULL, NULL);
  const WzRecord *record = collection != NULL ? wz_collection_game (collection, 0) : NULL;

  return record != NULL ? wz_test_moves (record, wz_record_line_end (record, WZ_ROOT)) : NULL;
}

static gboolean
ends_with (const char *path, const char *moves)
{
  g_autofree char *saved = read_moves (path);

  return saved != NULL && g_str_has_suffix (saved, moves);
}

/* Nothing outside Weston can tell when a window has appeared, so input is repeated until it acts. A
 * second stone on the same point is refused. */
static gboolean
try_click (void)
{
  XDOTOOL (CLICK_THE_BOARD, "sleep", "0.5");
  return program_can (1, "undo");
}

/* The dialog opens in the current folder, and suggests a name. */
static char *
try_saving (void)
{
  g_autoptr (GDir) folder = NULL;

  XDOTOOL ("sleep", "0.5", "key", "Return", "sleep", "0.5");
  folder = g_dir_open (".", 0, NULL);
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    if (g_str_has_suffix (name, ".sgf"))
      return g_strdup (name);
  return NULL;
}

static gboolean
try_adding_a_move (const char *path)
{
  XDOTOOL ("key", "Escape", "i", "9", "Return", "ctrl+s", "sleep", "0.5");
  return ends_with (path, " i9");
}

static void
test_play_save_reopen (void)
{
  g_autoptr (GSubprocess) weston = start_weston ();
  g_autofree char *path = NULL;
  GSubprocess *program = program_spawn ((const char *const[]){ NULL });
  g_autofree char *first = NULL;
  g_autofree char *expected = NULL;
  g_autofree char *second = NULL;

  wait_until (try_click ());
  g_assert_false (program_has_title ("Wuzi"));
  XDOTOOL ("key", "h", "8", "Return", "ctrl+s");
  wait_until ((path = try_saving ()) != NULL);
  g_assert_true (ends_with (path, " h8"));
  first = read_moves (path);
  program_stop (program, SIGTERM);

  program_forget ();
  program = program_spawn ((const char *const[]){ path, NULL });
  wait_until (program_can (1, "go-back"));
  wait_until (try_adding_a_move (path));
  expected = g_strconcat (first, " i9", NULL);
  second = read_moves (path);
  g_assert_cmpstr (second, ==, expected);
  program_stop (program, SIGTERM);
  g_subprocess_send_signal (weston, SIGTERM);
  g_assert_true (g_subprocess_wait (weston, NULL, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_assert_no_errno (chdir (g_get_home_dir ()));
  g_test_add_func ("/wayland/play-save-reopen", test_play_save_reopen);
  return g_test_run ();
}
