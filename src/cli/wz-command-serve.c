#include "base/wz-paths.h"
#include "cli/wz-cli.h"
#include "cli/wz-commands.h"
#include "net/host/wz-host.h"
#include "net/transport/wz-addresses.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <sys/resource.h>

/* For the database, and for telling the connections past the limit so. */
#define SPARE_DESCRIPTORS 64
#define MOST 1000000

/* Raises the limit on open files as far as needed and allowed; returns the connections that fit. */
static guint
make_room_for (guint n_connections)
{
  struct rlimit limit;

  getrlimit (RLIMIT_NOFILE, &limit);
  limit.rlim_cur = MIN (limit.rlim_max, (rlim_t) n_connections + SPARE_DESCRIPTORS);
  setrlimit (RLIMIT_NOFILE, &limit);
  return MAX (limit.rlim_cur, SPARE_DESCRIPTORS + 2) - SPARE_DESCRIPTORS;
}

/* Nobody can open 0.0.0.0, so that stands for the machine's likeliest address. */
static char *
describe_url (const char *address, guint16 port)
{
  g_autoptr (GInetAddress) parsed = g_inet_address_new_from_string (address);
  g_auto (GStrv) own =
      parsed != NULL && g_inet_address_get_is_any (parsed) ? wz_addresses_list () : NULL;
  g_autoptr (GUri) url = wz_link_url_for (own != NULL ? own[0] : address, port);

  return wz_link_format (url, NULL);
}

static gboolean
on_stop (gpointer data)
{
  g_main_loop_quit (data);
  return G_SOURCE_CONTINUE;
}

static void
on_trouble (WzHost *host, const char *sentence)
{
  wz_cli_warn (sentence);
}

static int
serve (const char *address, guint16 port, const char *folder, WzHostOptions options)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  g_autoptr (GError) error = NULL;
  g_autoptr (WzHost) host = wz_host_new (folder, options, &error);
  g_autofree char *url = NULL;

  if (host == NULL || (port = wz_host_listen (host, address, port, &error)) == 0)
    return wz_cli_refuse (error);
  g_signal_connect (host, "trouble", G_CALLBACK (on_trouble), NULL);
  g_unix_signal_add (SIGINT, on_stop, loop);
  g_unix_signal_add (SIGTERM, on_stop, loop);
  url = describe_url (address, port);
  g_print ("%s\n", url);
  if (isatty (STDOUT_FILENO))
    g_print ("%s\n",
             _ ("Open that address in a browser to start a game. Ctrl+C stops the server."));
  g_main_loop_run (loop);
  return WZ_EXIT_OK;
}

int
wz_command_serve (int argc, char **argv)
{
  WzHostOptions options = WZ_CLUB_OPTIONS;
  g_autofree char *address = NULL;
  g_autofree char *folder = NULL;
  int port = WZ_CLUB_PORT;
  int games = (int) options.max_games;
  int computers = (int) options.max_computers;
  int connections = (int) options.max_connections;
  const GOptionEntry entries[] = {
    { "listen", 0, 0, G_OPTION_ARG_STRING, &address,
      N_ ("The address to listen on; 0.0.0.0 for all. By default only this computer can connect"),
      N_ ("ADDRESS") },
    { "port", 0, 0, G_OPTION_ARG_INT, &port, N_ ("The port, by default 7355; 0 picks a free one"),
      "N" },
    { "state", 0, 0, G_OPTION_ARG_FILENAME, &folder, N_ ("Where the games are kept"),
      N_ ("FOLDER") },
    { "max-games", 0, 0, G_OPTION_ARG_INT, &games, N_ ("The most games that are kept"), "N" },
    { "max-computers", 0, 0, G_OPTION_ARG_INT, &computers,
      N_ ("The most games against the computer at one time"), "N" },
    { "max-connections", 0, 0, G_OPTION_ARG_INT, &connections,
      N_ ("The most connections at one time"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;

  if (!wz_cli_parse (&argc, &argv, NULL, _ ("Run a server on which people play in their browsers"),
                     entries, NULL))
    return WZ_EXIT_USAGE;
  if (argc > 1)
    return wz_cli_misuse (_ ("Unexpected argument “%s”"), argv[1]);
  if (!wz_cli_check_range ("--port", port, 0, G_MAXUINT16, &error) ||
      !wz_cli_check_range ("--max-games", games, 1, MOST, &error) ||
      !wz_cli_check_range ("--max-computers", computers, 0, MOST, &error) ||
      !wz_cli_check_range ("--max-connections", connections, 2, MOST, &error))
    return wz_cli_refuse (error);
  options.max_games = games;
  options.max_computers = computers;
  options.max_connections = make_room_for (connections);
  if (folder == NULL)
    folder = wz_paths_user_state ("server");
  return serve (address == NULL || g_str_equal (address, "localhost") ? "127.0.0.1" : address, port,
                folder, options);
}
