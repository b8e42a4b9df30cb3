#include "game/players/wz-process.h"
#include "game/players/wz-test-match.h"

#include <glib/gstdio.h>

#define SHORT_PATIENCE_MS 200

static char *fake_engine;

static void
add_engine (WzTestMatch *f, const char *path, const char *arguments)
{
  g_autoptr (GError) error = NULL;

  wz_players_set_engine (f->players, "Fake", &(WzEngineEntry){ "Fake", path, arguments, { 0 } },
                         &error);
  g_assert_no_error (error);
}

static WzExternal *
start (WzTestMatch *f, const char *path, const char *arguments)
{
  WzExternal *engine;

  add_engine (f, path, arguments);
  wz_match_start (f->match,
                  &(WzSetup){ .size = WZ_DEFAULT_SIZE, .players = { NULL, "engine:Fake" } });
  engine = WZ_EXTERNAL (wz_match_get_computer (f->match, WZ_WHITE));
  wz_external_set_patience (engine, WZ_TEST_FOREVER_MS, WZ_TEST_FOREVER_MS);
  wz_external_set_settle_time (engine, WZ_TEST_FOREVER_MS);
  return engine;
}

static void
assert_reply (WzTestMatch *f, int n_stones)
{
  wz_test_match_wait (f);
  g_assert_no_error (f->failure);
  g_assert_cmpint (wz_test_match_position (f)->board.n_stones, ==, n_stones);
}

static char *
read_log (WzTestMatch *f)
{
  guint64 next = 0;

  return wz_engine_log_read (wz_players_get_log (f->players), &next);
}

static void
wait_for_log (WzTestMatch *f, const char *part)
{
  for (;; g_main_context_iteration (NULL, TRUE))
    {
      g_autofree char *log = read_log (f);

      if (strstr (log, part) != NULL)
        return;
    }
}

/* Never returns if the process whose number follows @word in @text stays. A zombie counts as gone,
 * since a container may have nobody to reap orphans. */
static void
wait_until_gone (const char *text, const char *word)
{
  g_autofree char *path = g_strdup_printf (
      "/proc/%d/stat", (int) g_ascii_strtoll (strstr (text, word) + strlen (word), NULL, 10));

  for (;; g_usleep (10 * G_TIME_SPAN_MILLISECOND))
    {
      g_autofree char *status = NULL;

      if (!g_file_get_contents (path, &status, NULL, NULL) || strstr (status, ") Z") != NULL)
        return;
    }
}

static void
test_plays (WzTestMatch *f, gconstpointer data)
{
  g_autofree char *brain = g_test_build_filename (G_TEST_BUILT, "pbrain-wuzi", NULL);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "五子棋 引擎", NULL);
  g_autofree char *path = g_build_filename (folder, "it's $HOME; true", NULL);
  g_autoptr (GFile) link = g_file_new_for_path (path);
  g_autofree char *log = NULL;

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_make_symbolic_link (link, brain, NULL, NULL));
  wz_players_set_limits (f->players, (WzLimits){ .time_ms = 20, .n_threads = 1 });
  start (f, path, "");
  wz_test_match_play (f, "a1");
  assert_reply (f, 2);
  wz_test_match_play (f, "o15");
  assert_reply (f, 4);
  wz_match_undo (f->match);
  wz_test_match_play (f, "o15");
  assert_reply (f, 4);
  log = read_log (f);
  wz_assert_contains (log, "Fake ← 0,14,2\n");
  wz_assert_contains (log, "Fake ← TURN 14,0\n");
  wz_assert_contains (log, "Fake → OK\n");
}

static void
test_openings (WzTestMatch *f, gconstpointer data)
{
  add_engine (f, fake_engine, "");
  wz_players_set_limits (f->players, (WzLimits){ .time_ms = 5, .n_threads = 1 });
  for (WzOpening opening = WZ_OPENING_PRO; opening < WZ_N_OPENINGS; opening++)
    {
      wz_match_start (
          f->match,
          &(WzSetup){ .size = 11, .opening = opening, .players = { "engine:Fake", "level:4" } });
      wz_test_match_wait (f);
      g_assert_no_error (f->failure);
      g_assert_true (wz_position_is_over (wz_test_match_position (f)));
    }
}

typedef struct
{
  const char *name;
  const char *message;
} Fault;

static const Fault faults[] = {
  { "crash", "Fake crashed (signal 9)" },
  { "exit", "Fake quit unexpectedly (exit status 3). It last wrote: weights are missing" },
  { "slow-exit", "Fake quit unexpectedly (exit status 3). It last wrote: weights are missing" },
  { "mute", "Fake closed its output" },
  { "hang", "Fake did not move in time" },
  { "silent", "Fake did not answer START" },
  { "flood", "Fake flooded its output" },
  { "endless-line", "Fake flooded its output" },
  { "error", "Fake answered: ERROR <b>out of %s ideas</b>" },
  { "outside", "Fake tried to play 40,2, which is outside the board" },
  { "taken", "Fake tried to play h8: There is already a stone there" },
};

/* The game is kept, and goes on once the engine has been put right. */
static void
test_fault (WzTestMatch *f, gconstpointer data)
{
  const Fault *fault = data;
  WzExternal *engine = start (f, fake_engine, fault->name);
  const guint overrun = g_str_equal (fault->name, "hang") ? SHORT_PATIENCE_MS : 30000;

  wz_external_set_limits (engine, (WzLimits){ .time_ms = 0, .n_threads = 1 });
  wz_external_set_patience (
      engine, g_str_equal (fault->name, "silent") ? SHORT_PATIENCE_MS : WZ_TEST_FOREVER_MS,
      overrun);
  wz_test_match_play (f, "h8");
  wz_test_match_wait (f);
  g_assert_nonnull (f->failure);
  wz_assert_contains (f->failure->message, fault->message);
  g_assert_cmpint (wz_test_match_position (f)->board.n_stones, ==, 1);
  g_assert_true (wz_match_is_paused (f->match));

  g_clear_error (&f->failure);
  add_engine (f, fake_engine, "none");
  wz_external_set_patience (engine, WZ_TEST_FOREVER_MS, WZ_TEST_FOREVER_MS);
  wz_match_move_now (f->match);
  assert_reply (f, 2);
}

static void
test_tolerated (WzTestMatch *f, gconstpointer fault)
{
  g_autofree char *log = NULL;
  guint n_lines = 0;

  start (f, fake_engine, fault);
  wz_test_match_play (f, "h8");
  assert_reply (f, 2);
  log = read_log (f);
  for (const char *each = log; *each != '\0'; each++)
    n_lines += *each == '\n';
  g_assert_cmpuint (n_lines, <=, WZ_ENGINE_LOG_LINES);
  wz_match_start (f->match, &(WzSetup){ .size = WZ_DEFAULT_SIZE });
  wz_process_wait_for_all ();
  wait_until_gone (log, "pid ");
}

static gint64 clock_time;

static gint64
read_clock (void)
{
  return clock_time;
}

static void
pass_time (WzTestMatch *f, int seconds)
{
  clock_time += seconds * G_TIME_SPAN_SECOND;
  wz_match_tick (f->match);
}

/* The engine cannot be heard before the main loop runs, so the first minute passes as it starts. */
static void
test_start_is_off_the_clock (WzTestMatch *f, gconstpointer paused)
{
  add_engine (f, fake_engine, "hang");
  wz_match_set_time_source (f->match, read_clock);
  wz_match_start (f->match, &(WzSetup){ .size = WZ_DEFAULT_SIZE,
                                        .time = { WZ_CLOCK_SUDDEN_DEATH, 10000, 0 },
                                        .players = { NULL, "engine:Fake" } });
  wz_test_match_play (f, "h8");
  if (paused != NULL)
    {
      wz_match_set_paused (f->match, TRUE);
      wz_match_set_paused (f->match, FALSE);
    }
  pass_time (f, 60);
  g_assert_cmpint (wz_match_get_time_left (f->match, WZ_WHITE), ==, 10000);

  wait_for_log (f, "DONE");
  pass_time (f, 4);
  g_assert_cmpint (wz_match_get_time_left (f->match, WZ_WHITE), ==, 6000);
  pass_time (f, 6);
  g_assert_cmpint (wz_test_match_position (f)->outcome.end, ==, WZ_END_TIME);
}

/* It is deaf for a moment after each move, and is sent nothing but ABOUT until that is over. */
static void
test_drops_commands (WzTestMatch *f, gconstpointer data)
{
  g_autofree char *log = NULL;

  start (f, fake_engine, "drops");
  wz_test_match_play (f, "h8");
  assert_reply (f, 2);
  wz_engine_log_clear (wz_players_get_log (f->players));
  wz_test_match_play (f, "h7");
  assert_reply (f, 4);
  log = read_log (f);
  g_assert_true (g_regex_match_simple ("\\A(.* ← ABOUT\n)+.* → name=", log, 0, 0));
}

static void
test_suggests (WzTestMatch *f, gconstpointer data)
{
  g_autofree char *log = NULL;

  start (f, fake_engine, "suggests");
  wz_test_match_play (f, "h8");
  assert_reply (f, 2);
  wz_test_match_play (f, "h7");
  assert_reply (f, 4);
  log = read_log (f);
  wz_assert_contains (log, "← PLAY 0,0\n");
  wz_assert_contains (log, "← TURN 7,8\n");
}

static void
test_saves_after_end (WzTestMatch *f, gconstpointer data)
{
  g_autofree char *saved = wz_test_put ("saved", NULL);

  wz_external_set_command (start (f, fake_engine, ""),
                           (const char *const[]){ fake_engine, "saves", NULL }, wz_test_folder ());
  wz_test_match_play (f, "h8");
  assert_reply (f, 2);
  wz_match_start (f->match, &(WzSetup){ .size = WZ_DEFAULT_SIZE });
  wz_process_wait_for_all ();
  g_assert_true (g_file_test (saved, G_FILE_TEST_EXISTS));
}

/* One opens along the top edge, and the other adds two stones there. */
static void
test_own_swap2 (WzTestMatch *f, gconstpointer data)
{
  static const char *const stones[] = { "a7", "b7", "c7", "d7", "e7" };

  add_engine (f, fake_engine, "swap2");
  wz_players_set_limits (f->players,
                         (WzLimits){ .time_ms = WZ_NO_TIME_LIMIT, .nodes = 100, .n_threads = 1 });
  wz_match_start (f->match, &(WzSetup){ .size = 7,
                                        .opening = WZ_OPENING_SWAP2,
                                        .players = { "engine:Fake", "engine:Fake" } });
  wz_test_match_wait (f);
  g_assert_no_error (f->failure);
  for (gsize i = 0; i < G_N_ELEMENTS (stones); i++)
    g_assert_cmpint (wz_test_match_position (f)->numbers[wz_test_point (stones[i])], ==, i + 1);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static gboolean
analyse (WzExternal *engine,
         const WzSearchRequest *request,
         GCancellable *cancellable,
         GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  wz_external_analyse (engine, request, cancellable, keep_result, &result);
  wz_test_wait_until (result != NULL);
  return wz_external_analyse_finish (engine, result, error);
}

static void
test_analyst (WzTestMatch *f, gconstpointer data)
{
  g_autofree char *brain = g_test_build_filename (G_TEST_BUILT, "pbrain-wuzi", NULL);
  const WzPosition position = wz_test_position (WZ_RULE_RENJU, "h8");
  g_autoptr (GArray) only = wz_test_points ("h9 g8 i9 a1");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (WzPlayer) player = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *log = NULL;
  const WzSearchResult *rated;
  WzSearchRequest request;

  g_assert_true (wz_players_set_engine (f->players, NULL,
                                        &(WzEngineEntry){ "Own", brain, "", { 2, 8 } }, NULL));
  player = wz_players_make ("engine:Own", f->players, NULL);
  rated = &wz_external_get_report (WZ_EXTERNAL (player))->rated;

  /* With no limit, it reports until it is cancelled. */
  wz_search_request_init (&request, &position);
  request.n_lines = 4;
  g_signal_connect_swapped (player, "reported", G_CALLBACK (g_cancellable_cancel), cancellable);
  g_assert_false (analyse (WZ_EXTERNAL (player), &request, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (rated->n_lines, ==, 4);

  request.max_nodes = 2000;
  request.root_moves = (const WzPoint *) only->data;
  request.n_root_moves = (int) only->len;
  request.distinct = TRUE;
  g_assert_true (analyse (WZ_EXTERNAL (player), &request, NULL, NULL));
  g_assert_cmpint (rated->n_lines, ==, 3);
  g_assert_cmpint (rated->lines[2].move, ==, wz_test_point ("a1"));
  log = read_log (f);
  wz_assert_contains (log, "← INFO thread_num 2\n");
  wz_assert_contains (log, "← INFO hash_size 8192\n");
}

/* WUZI_TEST_ENGINE may name another engine with Yixin's extensions, such as Rapfi. */
static void
test_analyst_answers (WzTestMatch *f, gconstpointer data)
{
  const char *peer = g_getenv ("WUZI_TEST_ENGINE");
  WzExternal *engine =
      start (f, peer != NULL ? peer : g_test_get_filename (G_TEST_BUILT, "pbrain-wuzi", NULL), "");
  const WzPosition passed = wz_test_position (WZ_RULE_RENJU, "h8 a1 i8 b1 j8 g8 a15 c1 k8 d1 pass");
  const WzPosition flower = wz_test_position (WZ_RULE_RENJU, "h8 h9 i9 g7");
  const WzSearchResult *rated = &wz_external_get_report (engine)->rated;
  WzSearchRequest request;
  WzPoint best;

  wz_search_request_init (&request, &passed);
  request.max_nodes = 20000;
  g_assert_true (analyse (engine, &request, NULL, NULL));
  g_assert_cmpint (rated->move, ==, wz_test_point ("e1"));
  g_assert_cmpint (rated->score, ==, wz_score_win_in (1));

  request.position = flower;
  request.n_lines = 5;
  g_assert_true (analyse (engine, &request, NULL, NULL));
  g_assert_cmpint (rated->n_lines, ==, 5);
  g_assert_cmpfloat (wz_score_win_chance (rated->score), >, 0.5);
  best = rated->move;
  request.excluded = &best;
  request.n_excluded = 1;
  g_assert_true (analyse (engine, &request, NULL, NULL));
  g_assert_cmpint (rated->n_lines, ==, 5);
  for (int i = 0; i < rated->n_lines; i++)
    g_assert_cmpint (rated->lines[i].move, !=, best);
}

static void
test_plain_analyst (WzTestMatch *f, gconstpointer data)
{
  WzExternal *engine = start (f, fake_engine, "");
  const WzPosition position = wz_test_position (WZ_RULE_RENJU, "h8");
  const WzPoint corner = wz_test_point ("a15");
  g_autoptr (GError) error = NULL;
  WzSearchRequest request;

  wz_search_request_init (&request, &position);
  request.n_lines = 3;
  request.distinct = TRUE;
  g_assert_true (analyse (engine, &request, NULL, NULL));
  g_assert_cmpint (wz_external_get_report (engine)->line.move, ==, corner);
  g_assert_cmpint (wz_external_get_report (engine)->rated.n_lines, ==, 0);
  request.excluded = &corner;
  request.n_excluded = 1;
  g_assert_false (analyse (engine, &request, NULL, &error));
  g_assert_error (error, WZ_EXTERNAL_ERROR, WZ_EXTERNAL_ERROR_UNABLE);
}

static void
test_missing (WzTestMatch *f, gconstpointer data)
{
  wz_external_set_command (start (f, fake_engine, ""),
                           (const char *const[]){ "/no/such/engine", NULL }, "/no/such");
  wz_test_match_play (f, "h8");
  wz_test_match_wait (f);
  g_assert_error (f->failure, WZ_EXTERNAL_ERROR, WZ_EXTERNAL_ERROR_START);
  wz_assert_contains (f->failure->message, "/no/such/engine");
}

/* One engine heeds YXSTOP, and the other has to be started again. */
static void
test_stopping (WzTestMatch *f, gconstpointer deaf)
{
  g_autofree char *brain = g_test_build_filename (G_TEST_BUILT, "pbrain-wuzi", NULL);

  start (f, deaf != NULL ? fake_engine : brain, "deaf");
  wz_test_match_play (f, "a1");
  wait_for_log (f, "DONE");
  wz_match_undo (f->match);
  wz_engine_log_clear (wz_players_get_log (f->players));
  wz_test_match_play (f, "o15");
  wait_for_log (f, "DONE");
  g_assert_cmpint (wz_test_match_position (f)->board.n_stones, ==, 1);
  wz_match_move_now (f->match);
  assert_reply (f, 2);
}

static void
test_child_is_ended (WzTestMatch *f, gconstpointer data)
{
  g_autofree char *log = NULL;

  start (f, fake_engine, "fork");
  wz_test_match_play (f, "h8");
  wait_for_log (f, "child ");
  log = read_log (f);
  wz_match_start (f->match, &(WzSetup){ .size = WZ_DEFAULT_SIZE });
  wz_process_wait_for_all ();
  wait_until_gone (log, "child ");
}

static void
test_killed (void)
{
  g_autofree char *cli = g_test_build_filename (G_TEST_BUILT, "wuzi-cli", NULL);
  g_autofree char *quoted = g_shell_quote (fake_engine);
  g_autofree char *engine = g_strconcat (quoted, " fork", NULL);
  g_autoptr (GSubprocess) wuzi =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, cli, "match", "1", engine, "--games",
                        "1", "--time", "3600000", "--log", "/dev/stdout", NULL);
  g_autoptr (GDataInputStream) log = g_data_input_stream_new (g_subprocess_get_stdout_pipe (wuzi));
  g_autofree char *line = NULL;

  do
    {
      g_free (line);
      line = g_data_input_stream_read_line (log, NULL, NULL, NULL);
      g_assert_nonnull (line);
    }
  while (strstr (line, "child ") == NULL);
  g_subprocess_force_exit (wuzi);
  wait_until_gone (line, "child ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_random_set_seed (1);
  fake_engine =
      g_test_build_filename (G_TEST_BUILT, "tests", "game", "players", "fake-engine", NULL);
  WZ_TEST_ADD_MATCH ("/external/plays", NULL, test_plays);
  WZ_TEST_ADD_MATCH ("/external/openings", NULL, test_openings);
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *path = g_strconcat ("/external/fault/", faults[i].name, NULL);

      WZ_TEST_ADD_MATCH (path, &faults[i], test_fault);
    }
  WZ_TEST_ADD_MATCH ("/external/slow-start", "slow", test_tolerated);
  WZ_TEST_ADD_MATCH ("/external/start-is-off-the-clock", NULL, test_start_is_off_the_clock);
  WZ_TEST_ADD_MATCH ("/external/start-is-off-the-clock-after-pause", "paused",
                     test_start_is_off_the_clock);
  WZ_TEST_ADD_MATCH ("/external/chatter", "chatter", test_tolerated);
  WZ_TEST_ADD_MATCH ("/external/ignores-end", "stay", test_tolerated);
  WZ_TEST_ADD_MATCH ("/external/drops-commands", NULL, test_drops_commands);
  WZ_TEST_ADD_MATCH ("/external/suggests", NULL, test_suggests);
  WZ_TEST_ADD_MATCH ("/external/saves-after-end", NULL, test_saves_after_end);
  WZ_TEST_ADD_MATCH ("/external/own-swap2", NULL, test_own_swap2);
  WZ_TEST_ADD_MATCH ("/external/analyst", NULL, test_analyst);
  WZ_TEST_ADD_MATCH ("/external/analyst-answers", NULL, test_analyst_answers);
  WZ_TEST_ADD_MATCH ("/external/plain-analyst", NULL, test_plain_analyst);
  WZ_TEST_ADD_MATCH ("/external/missing", NULL, test_missing);
  WZ_TEST_ADD_MATCH ("/external/stopping", NULL, test_stopping);
  WZ_TEST_ADD_MATCH ("/external/stopping-deaf", "deaf", test_stopping);
  WZ_TEST_ADD_MATCH ("/external/child-is-ended", NULL, test_child_is_ended);
  g_test_add_func ("/external/killed", test_killed);
  return wz_test_run_with_data_folder ();
}
