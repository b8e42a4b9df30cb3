/* How many composed problems the solver proves in a second of processor time each. The limit in
 * milliseconds may be given as an argument. With WUZI_PEER, that engine tries them too. */
#include "record/formats/wz-formats.h"
#include "record/wz-problem.h"
#include "record/wz-replay.h"
#include "support/wz-peer.h"
#include "wz-checker.h"

#include <time.h>

#define POLL_US 5000

typedef struct
{
  const char *name;
  WzTaskKind task;
  int wanted_percent;
} Group;

static const Group groups[] = {
  { "fours", WZ_TASK_WIN_BY_FOURS, 100 },
  { "three-moves", WZ_TASK_WIN_IN_THREATS, 95 },
  { "threats", WZ_TASK_WIN_BY_THREATS, 95 },
  { "any-means", WZ_TASK_WIN, 0 },
};

static gint64 limit_ms = 1000;

static gint64
processor_ms (void)
{
  return (gint64) clock () * 1000 / CLOCKS_PER_SEC;
}

static gpointer
stop_in_time (gpointer stop)
{
  const gint64 end = processor_ms () + limit_ms;

  while (!atomic_load ((atomic_bool *) stop) && processor_ms () < end)
    g_usleep (POLL_US);
  atomic_store ((atomic_bool *) stop, TRUE);
  return NULL;
}

static gboolean
solve (WzSolver *solver, const WzPosition *position, const char *book, guint number)
{
  WzSolveLimits limits = wz_checker_limits (0);
  atomic_bool stop = FALSE;
  GThread *timer;
  WzProof proof;
  gint64 start;

  wz_solver_clear (solver);
  limits.stop = &stop;
  limits.polish_nodes = 0;
  start = processor_ms ();
  timer = g_thread_new ("timer", stop_in_time, &stop);
  wz_solver_find_win (solver, position, &limits, &proof);
  if (proof.plies > 0)
    wz_checker_assert_line (position, &proof, position->to_move);
  g_test_message ("%s %u: %d plies, %" G_GINT64_FORMAT " ms%s", book, number, proof.plies,
                  processor_ms () - start, proof.exhausted ? ", exhausted" : "");
  atomic_store (&stop, TRUE);
  g_thread_join (timer);
  return proof.plies > 0;
}

static void
bench_group (gconstpointer data)
{
  const Group *group = data;
  g_autofree char *folder = wz_test_shared_data ("problems");
  g_autoptr (GDir) files = folder != NULL ? g_dir_open (folder, 0, NULL) : NULL;
  g_autoptr (WzSolver) solver = wz_solver_new (0);
  const gboolean with_peer = wz_peer_is_named ();
  int n_proved = 0;
  int n_found = 0;
  int n = 0;

  if (files == NULL)
    return;
  for (const char *name; (name = g_dir_read_name (files)) != NULL;)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
      g_autoptr (WzCollection) problems = wz_formats_read_file (file, NULL, NULL);

      g_assert_nonnull (problems);
      for (guint i = 0; i < problems->games->len; i++)
        {
          const WzRecord *problem = wz_collection_game (problems, i);
          WzPosition position;

          if (wz_record_get_task (problem).kind != group->task)
            continue;
          wz_record_position (problem, WZ_ROOT, &position);
          n_proved += solve (solver, &position, wz_record_get (problem, WZ_ROOT, "EV"), i + 1);
          n_found += with_peer && wz_peer_ask (&position, limit_ms, 0).sees_win;
          n++;
        }
    }
  g_test_message ("%s: %d of %d proved", group->name, n_proved, n);
  if (with_peer)
    g_test_message ("%s: the peer finds %d", group->name, n_found);
  if (100 * n_proved < group->wanted_percent * n ||
      (group->wanted_percent > 0 && n_proved < n_found))
    g_test_fail ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  if (argc > 1)
    limit_ms = g_ascii_strtoll (argv[1], NULL, 10);
  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    {
      g_autofree char *path = g_strconcat ("/problems/", groups[i].name, NULL);

      g_test_add_data_func (path, &groups[i], bench_group);
    }
  return g_test_run ();
}
