/* The engine's targets for time: start-up, stopping, threads, and speed beside a peer. The peer is
 * any Gomocup engine that obeys "INFO max_node", named by WUZI_PEER. */
#include "engine/wz-engine.h"
#include "support/wz-peer.h"
#include "support/wz-test.h"

#define MAX_START_MS 30
#define MAX_STOP_MS 20
#define MIN_TWO_THREAD_GAIN 1.8

/* A machine's speed drifts, so the things compared take many short turns. */
#define ROUNDS 30
#define NODES 400000
#define AMPLE_MS 60000

/* Even openings, which no search ends early by solving. */
static const char *const positions[] = { "j4 k7 l8", "n10 m11 n14 l14 k9", "g9 e13 f14",
                                         "d12 b10 g6", "l9 k3 l3 f5 g4 k7" };

static WzSearchRequest
request_for (WzRule rule, const char *moves)
{
  const WzPosition position = wz_test_position (rule, moves);
  WzSearchRequest request;

  wz_search_request_init (&request, &position);
  return request;
}

static void
bench_start (void)
{
  for (WzRule rule = 0; rule < WZ_N_RULES; rule++)
    {
      g_autoptr (WzEngine) engine = wz_engine_new (0);
      WzSearchRequest request = request_for (rule, positions[0]);
      WzSearchResult result;

      request.time_ms = 0;
      wz_engine_search (engine, &request, &result);
      g_test_message ("%s: tables and a first move in %.1f ms", wz_rule_id (rule),
                      (double) result.time_us / 1000);
      g_assert_cmpint (result.time_us / 1000, <, MAX_START_MS);
    }
}

typedef struct
{
  atomic_bool stop;
  gint64 stopped_us;
} Stopper;

static gpointer
stop_soon (gpointer data)
{
  Stopper *stopper = data;

  g_usleep (50 * G_TIME_SPAN_MILLISECOND);
  stopper->stopped_us = g_get_monotonic_time ();
  atomic_store (&stopper->stop, TRUE);
  return NULL;
}

static void
bench_stop (void)
{
  g_autoptr (WzEngine) engine = wz_engine_new (0);
  gint64 longest = 0;

  for (int round = 0; round < 20; round++)
    {
      WzSearchRequest request =
          request_for (round % WZ_N_RULES, positions[round % G_N_ELEMENTS (positions)]);
      Stopper stopper = { FALSE, 0 };
      GThread *thread = g_thread_new ("stopper", stop_soon, &stopper);
      WzSearchResult result;
      gint64 ended_us;

      request.stop = &stopper.stop;
      request.n_threads = 1 + round % 2;
      wz_engine_search (engine, &request, &result);
      ended_us = g_get_monotonic_time ();
      g_thread_join (thread);
      longest = MAX (longest, ended_us - stopper.stopped_us);
    }
  g_test_message ("the slowest of 20 stops took %.2f ms", (double) longest / 1000);
  g_assert_cmpint (longest / 1000, <, MAX_STOP_MS);
}

/* Seconds for NODES on each of @n_threads, in the position of @round. */
static double
own_seconds (int round, int n_threads)
{
  g_autoptr (WzEngine) engine = wz_engine_new (0);
  WzSearchRequest request =
      request_for (WZ_RULE_FREESTYLE, positions[round % G_N_ELEMENTS (positions)]);
  WzSearchResult result;

  request.max_nodes = (guint64) NODES * n_threads;
  request.n_threads = n_threads;
  wz_engine_search (engine, &request, &result);
  g_assert_cmpuint (result.nodes, >=, request.max_nodes);
  return (double) result.time_us / G_USEC_PER_SEC;
}

typedef struct
{
  int round;
  double seconds;
} Apart;

static gpointer
search_apart (gpointer data)
{
  Apart *apart = data;

  apart->seconds = own_seconds (apart->round, 1);
  return NULL;
}

/* Two searches at once that share nothing, which is the most that two threads can give here. */
static double
apart_seconds (int round)
{
  Apart other = { round, 0 };
  GThread *thread = g_thread_new ("apart", search_apart, &other);
  const double seconds = own_seconds (round, 1);

  g_thread_join (thread);
  return (seconds + other.seconds) / 2;
}

static void
bench_threads (void)
{
  double one = 0;
  double two = 0;
  double apart = 0;

  if (g_get_num_processors () < 2)
    {
      g_test_skip ("There is only one processor");
      return;
    }
  for (int round = 0; round < ROUNDS; round++)
    {
      one += own_seconds (round, 1);
      two += own_seconds (round, 2);
      apart += apart_seconds (round);
    }
  g_test_message (
      "%.0f nodes a second on one thread; %.2f times that on two, and %.2f times in two separate searches",
      ROUNDS * NODES / one, 2 * one / two, 2 * one / apart);
  g_assert_cmpfloat (2 * one / two, >=, MIN_TWO_THREAD_GAIN);
}

static void
bench_peer (void)
{
  double peer = 0;
  double own = 0;

  if (!wz_peer_is_named ())
    {
      g_test_skip ("WUZI_PEER names no engine");
      return;
    }
  for (int round = 0; round < ROUNDS; round++)
    {
      const WzPosition position =
          wz_test_position (WZ_RULE_FREESTYLE, positions[round % G_N_ELEMENTS (positions)]);

      peer += wz_peer_ask (&position, AMPLE_MS, NODES).seconds;
      own += own_seconds (round, 1);
    }
  g_test_message ("%.0f nodes a second, the peer %.0f: %.2f times", ROUNDS * NODES / own,
                  ROUNDS * NODES / peer, peer / own);
  g_assert_cmpfloat (own, <=, peer);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/engine/start", bench_start);
  g_test_add_func ("/engine/stop", bench_stop);
  g_test_add_func ("/engine/peer", bench_peer);
  g_test_add_func ("/engine/threads", bench_threads);
  return g_test_run ();
}
