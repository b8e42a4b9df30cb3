/* Simultaneous games on `wuzi-cli serve`, a move a second in each: the time from sending a move to
 * the opponent's having it, and the server's memory and processor time. The server has one thread.
 */
#include "wz-net-test.h"

#include <sys/resource.h>
#include <unistd.h>

#define SECONDS 20
#define TICK_MS 5
#define MOST_MS 50
#define MOST_KB 100

typedef struct
{
  WzTestPair pair;
  gint64 sent_at; /* 0 while no move is on its way */
  gint64 revision;
  WzGuest *opponent;
  GArray *delays;
} Game;

typedef struct
{
  double kilobytes;
  double seconds;
} Usage;

static Usage
usage_of (WzTestProgram *server)
{
  g_autofree char *path =
      g_strdup_printf ("/proc/%s/stat", g_subprocess_get_identifier (server->process));
  g_autofree char *text = NULL;
  g_auto (GStrv) fields = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  fields = g_strsplit (text, " ", -1);
  return (Usage){ g_ascii_strtod (fields[23], NULL) * (double) sysconf (_SC_PAGESIZE) / 1000,
                  (g_ascii_strtod (fields[13], NULL) + g_ascii_strtod (fields[14], NULL)) /
                      (double) sysconf (_SC_CLK_TCK) };
}

static void
on_changed (WzGuest *guest, Game *game)
{
  const double delay = (double) (g_get_monotonic_time () - game->sent_at) / 1000;

  if (game->sent_at == 0 || guest != game->opponent ||
      wz_guest_get_state (guest)->revision <= game->revision)
    return;
  g_array_append_val (game->delays, delay);
  game->sent_at = 0;
}

static void
move (Game *game, GRand *rand)
{
  for (int chair = 0; chair < 2 && game->sent_at == 0; chair++)
    {
      WzGuest *guest = game->pair.guests[chair];
      const WzState *state = wz_guest_get_state (guest);

      if (!wz_guest_is_my_turn (guest) ||
          !wz_guest_act (guest, wz_test_random_action (&state->position, rand), NULL))
        continue;
      game->sent_at = g_get_monotonic_time ();
      game->revision = state->revision;
      game->opponent = game->pair.guests[1 - chair];
    }
}

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
bench_games (gconstpointer data)
{
  const int n_games = *(const int *) data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (17);
  g_autoptr (GArray) delays = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GUri) url = NULL;
  g_autoptr (WzTestProgram) server = wz_test_serve (&url);
  g_autofree Game *games = g_new0 (Game, n_games);
  const Usage empty = usage_of (server);
  Usage seated;
  Usage end;
  gint64 start;
  double slow;

  for (int i = 0; i < n_games; i++)
    {
      games[i] =
          (Game){ .pair = wz_test_pair (
                      url, WZ_TEST_TERMS (.rule = i % 2 == 0 ? WZ_RULE_RENJU : WZ_RULE_FREESTYLE,
                                          .time = { WZ_CLOCK_INCREMENT, 600000, 5000 })),
                  .delays = delays };
      for (int chair = 0; chair < 2; chair++)
        g_signal_connect (games[i].pair.guests[chair], "changed", G_CALLBACK (on_changed),
                          &games[i]);
    }
  seated = usage_of (server);
  start = g_get_monotonic_time ();
  for (gint64 n_due = 0; n_due < (gint64) SECONDS * n_games; wz_test_let_pass (TICK_MS))
    for (; n_due < (g_get_monotonic_time () - start) * n_games / G_USEC_PER_SEC; n_due++)
      move (&games[n_due % n_games], rand);
  for (int i = 0; i < n_games; i++)
    wz_test_wait_until (games[i].sent_at == 0);
  end = usage_of (server);
  for (int i = 0; i < n_games; i++)
    wz_test_pair_clear (&games[i].pair);

  g_array_sort (delays, compare);
  slow = g_array_index (delays, double, delays->len * 99 / 100);
  g_test_message (
      "%d games, %u moves: median %.1f ms, 99th percentile %.1f ms; %.0f KB a game; %.0f%% of a core, %.2f ms a move",
      n_games, delays->len, g_array_index (delays, double, delays->len / 2), slow,
      (end.kilobytes - empty.kilobytes) / n_games, 100 * (end.seconds - seated.seconds) / SECONDS,
      1000 * (end.seconds - seated.seconds) / delays->len);
  if (slow >= MOST_MS || (end.kilobytes - empty.kilobytes) / n_games >= MOST_KB)
    g_test_fail ();
}

int
main (int argc, char **argv)
{
  static const int counts[] = { 100, 1000 };
  struct rlimit limit;

  g_test_init (&argc, &argv, NULL);
  getrlimit (RLIMIT_NOFILE, &limit);
  limit.rlim_cur = MIN (limit.rlim_max, 8192);
  setrlimit (RLIMIT_NOFILE, &limit);
  g_test_add_data_func ("/load/100", &counts[0], bench_games);
  g_test_add_data_func ("/load/1000", &counts[1], bench_games);
  return g_test_run ();
}
