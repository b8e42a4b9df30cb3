/* pbrain-wuzi within its limits, measured from outside. */
#include "game/players/wz-contest.h"
#include "support/wz-test.h"

#include <sys/resource.h>

#define TURN_MS 100
#define MEMORY_LIMIT (20 << 20)

/* The peak is that of all children so far, so this comes first. */
static void
test_memory (void)
{
  g_autofree char *input = g_strdup_printf (
      "START 20\nINFO max_memory %d\nINFO thread_num 4\nINFO timeout_turn 5000\nTURN 0,0\nTURN 19,19\n",
      MEMORY_LIMIT);
  g_autoptr (WzTestRun) run =
      wz_test_run ((const char *const[]){ "pbrain-wuzi", NULL }, NULL, input);
  struct rusage usage;

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpint (getrusage (RUSAGE_CHILDREN, &usage), ==, 0);
  g_test_message ("peak memory %ld KB of %d KB allowed", usage.ru_maxrss, MEMORY_LIMIT / 1024);
  g_assert_cmpint (usage.ru_maxrss, <=, MEMORY_LIMIT / 1024);
}

static void
test_time (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_BUILT, "pbrain-wuzi", NULL);
  const WzEntrant brain = { .name = "pbrain-wuzi",
                            .argv = (const char *const[]){ path, NULL },
                            .limits = { .time_ms = TURN_MS, .n_threads = 1 } };
  const WzContest contest = { .entrants = { brain, brain },
                              .size = WZ_DEFAULT_SIZE,
                              .n_games = 4,
                              .n_jobs = 1,
                              .overrun_ms = 5000 };
  const WzStandings standings = wz_contest_run (&contest);
  const gint64 longest = MAX (standings.longest_us[0], standings.longest_us[1]) / 1000;

  g_test_message ("the longest of %u moves took %d ms of %d allowed",
                  standings.n_moves[0] + standings.n_moves[1], (int) longest, TURN_MS);
  g_assert_cmpuint (standings.n_forfeits[0] + standings.n_forfeits[1], ==, 0);
  g_assert_cmpint (longest, <=, TURN_MS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/brain/memory", test_memory);
  g_test_add_func ("/brain/time", test_time);
  return g_test_run ();
}
