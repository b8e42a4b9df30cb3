/* `wuzi-cli serve`, `play --host` and `play --join`, directly and behind nginx with TLS. */
#include "wz-net-test.h"

#include <signal.h>

static void
play_whole_game (const char *url)
{
  g_autoptr (WzTestProgram) host =
      WZ_TEST_START_CLI ("play", "--host", url, "--name", "Ann\033[2J");
  g_autoptr (WzTestProgram) guest = NULL;
  g_autofree char *link = NULL;

  wz_test_program_type (host, "h8\r\ni8\nnonsense\nj8\na1\nk8\nl8\n");
  link = wz_test_program_first_line (host);
  g_assert_true (g_str_has_prefix (link, url));
  guest = WZ_TEST_START_CLI ("--language", "zh_CN", "play", "--join", link);
  wz_test_program_type (guest, "a1\na2\nsay 你好\na3\na4");
  g_assert_cmpint (wz_test_program_finish (guest), ==, 0);
  g_assert_cmpint (wz_test_program_finish (host), ==, 0);
  wz_assert_contains (host->output->str, "There is already a stone there");
  wz_assert_contains (host->output->str, "> White: 你好");
  wz_assert_contains (host->output->str, "Move 9: l8");
  wz_assert_contains (host->output->str, "Black wins");
  wz_assert_contains (guest->output->str, "黑方获胜");
  g_assert_null (strchr (guest->output->str, '\033'));
}

static void
test_game (void)
{
  g_autoptr (GUri) url = NULL;
  g_autoptr (WzTestProgram) server = wz_test_serve (&url);
  g_autofree char *address = wz_link_format (url, NULL);
  g_autofree char *only_line = g_strconcat (address, "\n", NULL);
  g_autoptr (WzTestProgram) history = NULL;

  play_whole_game (address);
  g_subprocess_send_signal (server->process, SIGTERM);
  g_assert_cmpint (wz_test_program_finish (server), ==, 0);
  g_assert_cmpstr (server->output->str, ==, only_line);

  history = WZ_TEST_START_CLI ("history", "--json");
  g_assert_cmpint (wz_test_program_finish (history), ==, 0);
  wz_assert_contains (history->output->str, "Ann");
}

static void
test_coming_back (void)
{
  g_autoptr (GUri) url = NULL;
  g_autoptr (WzTestProgram) server = wz_test_serve (&url);
  g_autofree char *address = wz_link_format (url, NULL);
  g_autoptr (WzTestProgram) host =
      WZ_TEST_START_CLI ("play", "--host", address, "--rule", "renju", "--size", "9");
  g_autofree char *link = wz_test_program_first_line (host);
  g_autoptr (WzTestProgram) guest = WZ_TEST_START_CLI ("play", "--join", link, "--name", "Bo");

  wz_test_program_type (host, "e5\n");
  wz_test_program_wait_for (guest, "Move 1: e5");
  g_clear_pointer (&guest, wz_test_program_free);
  wz_test_program_wait_for (host, "Bo is away");
  g_clear_pointer (&server, wz_test_program_free);
  server = wz_test_serve (&url);
  guest = WZ_TEST_START_CLI ("play", "--join", link);
  wz_test_program_type (guest, "d4\nundo\n");
  wz_test_program_wait_for (host, "Bo asks to take a move back");
  wz_test_program_type (host, "decline\n");
  wz_test_program_wait_for (guest, "Black declines the take-back");
  wz_test_program_type (guest, "resign\n");
  wz_test_program_wait_for (host, "White resigned");
  g_assert_cmpint (wz_test_program_finish (guest), ==, 0);
}

static void
assert_exit (WzTestProgram *program, int status, const char *message)
{
  g_assert_cmpint (wz_test_program_finish (program), ==, status);
  wz_assert_contains (program->output->str, message);
  wz_test_program_free (program);
}

static void
test_mistakes (void)
{
  g_auto (WzTestHost) club = { 0 };
  g_autofree char *address =
      (wz_test_host_start (&club, WZ_CLUB_OPTIONS), wz_link_format (club.url, NULL));
  const WzKey key = wz_key_generate ();
  g_autofree char *link = wz_link_format (club.url, &key);
  g_autofree char *port = g_strdup_printf ("%d", g_uri_get_port (club.url));
  g_autofree char *file = wz_test_put ("file", "");

  assert_exit (WZ_TEST_START_CLI ("play", "--join", link), 1, "leads to no game");
  assert_exit (WZ_TEST_START_CLI ("play", "--join", address), 1, "not complete");
  assert_exit (WZ_TEST_START_CLI ("play", "--join", link, "--rule", "renju"), 2,
               "has chosen the game");
  assert_exit (WZ_TEST_START_CLI ("play", "--host", address, "--moves", "h8"), 2, "empty board");
  assert_exit (WZ_TEST_START_CLI ("serve", "--port", port), 1, port);
  assert_exit (WZ_TEST_START_CLI ("serve", "--port", "65536"), 2, "--port");
  assert_exit (WZ_TEST_START_CLI ("serve", "--listen", "home"), 1, "not an IP address");
  assert_exit (WZ_TEST_START_CLI ("serve", "--port", "0", "--state", file), 1, "cannot be kept");
  g_clear_object (&club.host);
  assert_exit (WZ_TEST_START_CLI ("play", "--host", address), 1, "No Wuzi answers");
}

/* The shipped recipe, with the ports and the certificate of this test. */
static char *
write_nginx_configuration (int port, int server_port)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "..", "data", "server", "wuzi-nginx.conf", NULL);
  g_autofree char *listen = g_strdup_printf ("listen 127.0.0.1:%d ssl", port);
  g_autofree char *server = g_strdup_printf (":%d", server_port);
  g_autofree char *recipe = NULL;
  g_autoptr (GString) text =
      g_string_new ("daemon off; master_process off; pid pid; events {} http { access_log off;");

  for (const char *const *kind =
           (const char *const[]){ "client_body", "proxy", "fastcgi", "uwsgi", "scgi", NULL };
       *kind != NULL; kind++)
    g_string_append_printf (text, "%s_temp_path %s;\n", *kind, *kind);
  g_assert_true (g_file_get_contents (path, &recipe, NULL, NULL));
  g_string_append_printf (text, "%s}", recipe);
  g_assert_cmpuint (g_string_replace (text, ":7355", server, 0), ==, 1);
  g_assert_cmpuint (g_string_replace (text, "listen 443 ssl", listen, 0), ==, 1);
  g_assert_cmpuint (g_string_replace (text, "/etc/letsencrypt/live/club.example/", "", 0), ==, 2);
  return wz_test_put ("nginx.conf", text->str);
}

/* The system's, or the one that ./run has unpacked. */
static char *
find_nginx (void)
{
  char *installed = g_find_program_in_path ("nginx");

  return installed != NULL
             ? installed
             : g_test_build_filename (G_TEST_BUILT, "nginx", "usr", "sbin", "nginx", NULL);
}

static void
test_behind_nginx (void)
{
  g_autofree char *program = find_nginx ();
  g_auto (WzTestHost) club = { 0 };
  g_autofree char *certificate = wz_test_put ("fullchain.pem", NULL);
  g_autofree char *key = wz_test_put ("privkey.pem", NULL);
  g_autofree char *started = wz_test_put ("pid", NULL);
  g_autofree char *configuration = NULL;
  g_autofree char *address = NULL;
  g_autoptr (WzTestProgram) nginx = NULL;
  int port;

  if (!g_file_test (program, G_FILE_TEST_IS_EXECUTABLE))
    {
      g_test_skip ("There is no nginx; ./run test gets it");
      return;
    }
  assert_exit (wz_test_program_start ((const char *const[]){
                   "/usr/bin/env", "openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                   "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=127.0.0.1", "-addext",
                   "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate, NULL }),
               0, "");
  /* The host moves on, which leaves a free port for nginx. */
  wz_test_host_start (&club, WZ_CLUB_OPTIONS);
  port = g_uri_get_port (club.url);
  configuration =
      write_nginx_configuration (port, wz_host_listen (club.host, "127.0.0.1", 0, NULL));
  nginx = wz_test_program_start ((const char *const[]){
      program, "-e", "stderr", "-p", wz_test_folder (), "-c", configuration, NULL });
  while (!g_file_test (started, G_FILE_TEST_EXISTS) && !nginx->ended)
    wz_test_let_pass (10);
  g_assert_cmpstr (nginx->output->str, ==, "");

  address = g_strdup_printf ("https://127.0.0.1:%d/wuzi/", port);
  assert_exit (WZ_TEST_START_CLI ("play", "--host", address), 1, "cannot be trusted");
  g_setenv ("SSL_CERT_FILE", certificate, TRUE);
  play_whole_game (address);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/commands/game", test_game);
  g_test_add_func ("/commands/coming-back", test_coming_back);
  g_test_add_func ("/commands/mistakes", test_mistakes);
  g_test_add_func ("/commands/behind-nginx", test_behind_nginx);
  return g_test_run ();
}
