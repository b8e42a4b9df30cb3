/* The search through its public interface: limits, forced results and the edges of the game. */
#include "engine/wz-engine.h"
#include "support/wz-test.h"

#define SMALL_MEMORY ((gsize) 1 << 20)
#define QUIET "h8 h9 j10 i9 g9 i7"

static WzSearchResult
run (const WzSearchRequest *request)
{
  g_autoptr (WzEngine) engine = wz_engine_new (SMALL_MEMORY);
  WzSearchResult result;

  wz_engine_search (engine, request, &result);
  return result;
}

static WzSearchRequest
request_for (WzRule rule, const char *moves, guint64 nodes)
{
  const WzPosition position = wz_test_position (rule, moves);
  WzSearchRequest request;

  wz_search_request_init (&request, &position);
  request.max_nodes = nodes;
  return request;
}

/* Every line must be playable, and a forced result must fit the board. */
static void
assert_sound (const WzPosition *position, const WzSearchResult *result)
{
  const int size = position->board.size;

  g_assert_cmpint (result->n_lines, >, 0);
  g_assert_cmpint (result->move, ==, result->lines[0].move);
  for (const WzSearchLine *line = result->lines; line < result->lines + result->n_lines; line++)
    {
      WzPosition after = *position;

      g_assert_cmpint (line->move, ==, line->pv[0]);
      g_assert_true (line == result->lines || line->score <= line[-1].score);
      if (wz_score_is_mate (line->score))
        g_assert_cmpint (wz_score_mate_plies (line->score), <=,
                         size * size - position->board.n_stones);
      for (int i = 0; i < line->n_pv; i++)
        {
          g_assert_true (line->pv[i] == WZ_PASS ||
                         wz_position_check (&after, wz_action_move (line->pv[i]), NULL));
          wz_position_apply (&after, wz_action_move (line->pv[i]));
        }
    }
}

static void
assert_answer (WzRule rule, const char *moves, const char *choices, int score)
{
  const WzSearchRequest request = request_for (rule, moves, 20000);
  const WzSearchResult result = run (&request);

  assert_sound (&request.position, &result);
  wz_assert_contains (choices, wz_point_name (result.move));
  if (score != 0)
    g_assert_cmpint (result.score, ==, score);
}

static void
test_tactics (void)
{
  assert_answer (WZ_RULE_FREESTYLE, "", "h8", 0);
  assert_answer (WZ_RULE_FREESTYLE, "h8 a1 i8 a2 j8 a3 k8 a4", "g8 l8", wz_score_win_in (1));
  assert_answer (WZ_RULE_FREESTYLE, "h8 a1 i8 a3 j8 a5", "g8 k8", wz_score_win_in (3));
  assert_answer (WZ_RULE_FREESTYLE, "h8 g8 i8 a1 j8 a3 k8", "l8", 0);
  assert_answer (WZ_RULE_FREESTYLE, "d8 a1 e8 a3 f8 a5 h8 a7 i8 a9", "g8", wz_score_win_in (1));
  /* A lost game still gets a block, not a random corner. */
  assert_answer (WZ_RULE_FREESTYLE, "h8 a1 i8 a3 j8 a5 k8", "g8 l8", wz_score_loss_in (2));
  /* Against two open threes, a four is the longest defence. */
  assert_answer (WZ_RULE_FREESTYLE, "h8 a1 i8 a2 j8 a3 h12 o15 i12 o1 j12", "a4 a5",
                 wz_score_loss_in (6));
  assert_answer (WZ_RULE_FREESTYLE, "h8 a1 i8 a3 j8 a9 h12 o15 i12 o1 j12", "g8 k8 g12 k12",
                 wz_score_loss_in (4));
  /* In Caro, shutting the far end stops the five too. */
  assert_answer (WZ_RULE_CARO, "h8 f8 i8 a1 j8 a3 k8", "l8", 0);
}

static void
test_overline (void)
{
  for (WzRule rule = WZ_RULE_STANDARD; rule <= WZ_RULE_CARO; rule++)
    {
      const WzSearchRequest request = request_for (rule, "d8 a1 e8 a3 f8 a5 h8 a7 i8 a9", 2000);
      const WzSearchResult result = run (&request);

      assert_sound (&request.position, &result);
      g_assert_cmpint (result.score, <, wz_score_win_in (1));
    }
}

static void
test_forbidden_block (void)
{
  const WzSearchRequest request = request_for (WZ_RULE_RENJU, "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1", 0);
  const WzSearchResult result = run (&request);

  assert_sound (&request.position, &result);
  g_assert_cmpint (result.score, ==, wz_score_loss_in (2));
}

/* Stones in pairs never make five. */
static WzPosition
full_position (int size, WzRule rule)
{
  WzPosition position;

  wz_position_init (&position, size, rule, WZ_OPENING_FREE);
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&position.board, point))
    wz_board_set (&position.board, point,
                  WZ_BLACK + (wz_point_column (point) / 2 + wz_point_row (point)) % 2);
  return position;
}

static void
test_no_move (void)
{
  WzSearchRequest request = request_for (WZ_RULE_FREESTYLE, "h8 a1 i8 a2 j8 a3 k8 a4 l8", 0);
  WzSearchResult result = run (&request);

  g_assert_cmpint (result.move, ==, WZ_NO_POINT);
  g_assert_cmpint (result.score, ==, wz_score_loss_in (0));

  request.position = full_position (7, WZ_RULE_RENJU);
  result = run (&request);
  g_assert_cmpint (result.n_lines, ==, 0);
  g_assert_cmpint (result.score, ==, 0);

  /* The last point would make an overline. */
  for (int column = 0; column < 6; column++)
    wz_board_set (&request.position.board, wz_point (column, 0), column == 2 ? WZ_EMPTY : WZ_BLACK);
  result = run (&request);
  g_assert_cmpint (result.move, ==, WZ_PASS);
  g_assert_cmpint (result.score, ==, 0);
}

static void
stop_at_depth_3 (const WzSearchResult *result, gpointer stop)
{
  g_assert_cmpint (result->n_lines, ==, 1);
  atomic_store ((atomic_bool *) stop, result->depth >= 3);
}

static void
test_limits (void)
{
  WzSearchRequest request = request_for (WZ_RULE_RENJU, QUIET, 5000);
  WzSearchResult result = run (&request);
  atomic_bool stop = FALSE;

  g_assert_cmpuint (result.nodes, >=, 5000);
  g_assert_cmpuint (result.nodes, <, 5010);

  request.max_nodes = 0;
  request.max_depth = 4;
  g_assert_cmpint (run (&request).depth, ==, 4);

  request.max_depth = 0;
  request.time_ms = 0;
  result = run (&request);
  assert_sound (&request.position, &result);
  g_assert_cmpint (result.depth, ==, 1);

  request.time_ms = WZ_NO_TIME_LIMIT;
  request.stop = &stop;
  request.progress = stop_at_depth_3;
  request.user_data = &stop;
  g_assert_cmpint (run (&request).depth, ==, 3);
}

static void
assert_same (const WzSearchResult *a, const WzSearchResult *b)
{
  g_assert_cmpuint (a->nodes, ==, b->nodes);
  g_assert_cmpmem (a->lines, sizeof a->lines[0], b->lines, sizeof b->lines[0]);
}

static void
test_deterministic (void)
{
  g_autoptr (WzEngine) engine = wz_engine_new (SMALL_MEMORY);
  const WzSearchRequest other = request_for (WZ_RULE_CARO, "h8 i9", 3000);
  WzSearchRequest request = request_for (WZ_RULE_RENJU, QUIET, 0);
  WzSearchResult first;
  WzSearchResult again;

  request.max_depth = 9;
  request.seed = 7;
  first = run (&request);
  wz_engine_search (engine, &other, &again);
  wz_engine_clear (engine);
  wz_engine_search (engine, &request, &again);
  assert_same (&first, &again);

  g_setenv ("WUZI_PORTABLE", "1", TRUE);
  again = run (&request);
  g_unsetenv ("WUZI_PORTABLE");
  assert_same (&first, &again);

  request.seed = 8;
  g_assert_cmpuint (run (&request).nodes, !=, first.nodes);
}

static void
test_lines (void)
{
  const WzPoint allowed[] = { wz_test_point ("a1"), wz_test_point ("h8"), wz_test_point ("a1"),
                              WZ_NO_POINT, wz_test_point ("o15") };
  WzSearchRequest request = request_for (WZ_RULE_FREESTYLE, QUIET, 20000);
  WzSearchResult result;

  request.n_lines = 5;
  result = run (&request);
  assert_sound (&request.position, &result);
  g_assert_cmpint (result.n_lines, ==, 5);
  for (int i = 0; i < 5; i++)
    for (int j = 0; j < i; j++)
      g_assert_cmpint (result.lines[i].move, !=, result.lines[j].move);

  request.root_moves = allowed;
  request.n_root_moves = G_N_ELEMENTS (allowed);
  result = run (&request);
  g_assert_cmpint (result.n_lines, ==, 2);
  wz_assert_contains ("a1 o15", wz_point_name (result.move));
}

/* Whole games, in which a side that has claimed a win must go on to win. */
static void
play_out (WzEngine *engine, WzRule rule, int size, int n_threads)
{
  WzResult claimed = WZ_RESULT_NONE;
  WzPosition position;

  wz_position_init (&position, size, rule, WZ_OPENING_FREE);
  while (!wz_position_is_over (&position) && (position.n_moves < 100 || claimed != WZ_RESULT_NONE))
    {
      WzSearchRequest request;
      WzSearchResult result;

      wz_search_request_init (&request, &position);
      request.max_nodes = claimed == (WzResult) position.to_move ? 200000 : 600;
      request.n_threads = n_threads;
      request.n_lines = claimed == WZ_RESULT_NONE ? 1 + position.n_moves % 2 : 1;
      request.seed = size;
      wz_engine_search (engine, &request, &result);
      assert_sound (&position, &result);
      if (wz_score_is_win (result.score) && claimed == WZ_RESULT_NONE)
        claimed = (WzResult) position.to_move;
      wz_position_apply (&position, wz_action_move (result.move));
    }
  if (claimed != WZ_RESULT_NONE)
    g_assert_cmpint (position.outcome.result, ==, claimed);
}

static void
test_games (void)
{
  static const int sizes[] = { WZ_MIN_SIZE, 6, 8, 11, 15, WZ_MAX_SIZE };
  g_autoptr (WzEngine) engine = wz_engine_new (SMALL_MEMORY);

  for (WzRule rule = 0; rule < WZ_N_RULES; rule++)
    for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
      play_out (engine, rule, sizes[i], 1);
}

/* Whether the side to move wins within @plies (if odd) or loses within them (if even), by trying
 * every move under the rules themselves. */
static gboolean
is_forced (const WzPosition *position, int plies)
{
  const gboolean attacks = plies % 2 == 1;

  if (wz_position_is_over (position) || plies == 0)
    return !attacks && position->outcome.end == WZ_END_FIVE;
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&position->board, point))
    if (wz_position_check (position, wz_action_move (point), NULL))
      {
        WzPosition after = *position;

        wz_position_apply (&after, wz_action_move (point));
        if (is_forced (&after, plies - 1) == attacks)
          return attacks;
      }
  return !attacks;
}

/* Crowded boards with few free points: each forced result is checked by exhaustive search. */
static void
test_claims (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (WzEngine) engine = wz_engine_new (SMALL_MEMORY);
  int n_long_claims = 0;

  for (int round = 0; round < 1500; round++)
    {
      WzSearchRequest request;
      WzSearchResult result;
      WzPosition position;

      wz_position_init (&position, 7, round % WZ_N_RULES, WZ_OPENING_FREE);
      for (int tries = 0; tries < 400 && position.n_moves < 38 + round % 2; tries++)
        {
          const int column = g_rand_int_range (rand, 0, 7);
          const WzAction action = wz_action_move (wz_point (column, g_rand_int_range (rand, 0, 7)));
          if (wz_position_check (&position, action, NULL) &&
              wz_rule_judge (position.rule, &position.board, action.point, position.to_move,
                             NULL) == WZ_LINE_NONE)
            wz_position_apply (&position, action);
        }
      wz_search_request_init (&request, &position);
      request.max_nodes = 1 + round % 7 * 100;
      wz_engine_search (engine, &request, &result);
      assert_sound (&position, &result);
      if (wz_score_is_mate (result.score))
        {
          g_assert_true (is_forced (&position, wz_score_mate_plies (result.score)));
          n_long_claims += wz_score_mate_plies (result.score) > 3;
        }
    }
  g_assert_cmpint (n_long_claims, >, 10);
}

static void
test_threads (void)
{
  WzSearchRequest request = request_for (WZ_RULE_RENJU, QUIET, 60000);
  WzSearchResult result;

  request.n_threads = 4;
  for (request.n_lines = 1; request.n_lines <= 2; request.n_lines++)
    {
      result = run (&request);
      assert_sound (&request.position, &result);
      g_assert_cmpint (result.n_lines, ==, request.n_lines);
      g_assert_cmpuint (result.nodes, <, 62000);
    }
}

typedef struct
{
  const WzPosition *position;
  int depth;
} Reports;

static void
check_report (const WzSearchResult *result, gpointer user_data)
{
  Reports *reports = user_data;

  assert_sound (reports->position, result);
  g_assert_cmpint (result->depth, >, reports->depth);
  reports->depth = result->depth;
  for (int i = 1; i < result->n_lines; i++)
    for (int j = 0; j < i; j++)
      g_assert_cmpint (result->lines[i].move, !=, result->lines[j].move);
}

/* The first thread reports lines that it has taken over from others, and deepens them. */
static void
test_threads_report (void)
{
  for (int round = 0; round < 12; round++)
    {
      WzSearchRequest request = request_for (round % WZ_N_RULES, QUIET, 0);
      Reports reports = { &request.position, 0 };

      request.n_threads = 2 + round % 2;
      request.n_lines = 1 + round % 3 * 2;
      request.max_depth = 11;
      request.progress = check_report;
      request.user_data = &reports;
      g_assert_cmpint (run (&request).depth, ==, request.max_depth);
      g_assert_cmpint (reports.depth, ==, request.max_depth);
    }
}

static void
check_report_slowly (const WzSearchResult *result, gpointer reports)
{
  check_report (result, reports);
  g_usleep (100 * G_TIME_SPAN_MILLISECOND);
}

/* A helper uses up the nodes while the first thread is busy with a report. */
static void
test_threads_slow_listener (void)
{
  WzSearchRequest request = request_for (WZ_RULE_RENJU, QUIET, 2000);
  Reports reports = { &request.position, 0 };
  WzSearchResult result;

  request.n_threads = 2;
  request.n_lines = 3;
  request.progress = check_report_slowly;
  request.user_data = &reports;
  result = run (&request);
  g_assert_cmpint (reports.depth, ==, result.depth);
}

static void
test_win_chance (void)
{
  g_assert_cmpfloat (wz_score_win_chance (0), ==, 0.5);
  g_assert_cmpfloat (wz_score_win_chance (wz_score_win_in (9)), ==, 1);
  g_assert_cmpfloat (wz_score_win_chance (wz_score_loss_in (8)), ==, 0);
  g_assert_cmpfloat (wz_score_win_chance (WZ_SCORE_MAX_ESTIMATE), <, 1);
  g_assert_cmpfloat (wz_score_win_chance (100), >, wz_score_win_chance (50));
  g_assert_cmpfloat_with_epsilon (wz_score_win_chance (100) + wz_score_win_chance (-100), 1, 1e-9);
}

static void
test_steering (void)
{
  const WzPoint ends[] = { wz_test_point ("g8"), wz_test_point ("l8") };
  WzSearchRequest request = request_for (WZ_RULE_FREESTYLE, "h8 a1 i8 a3 j8 a5 k8 a7", 3000);
  WzSearchResult result;

  request.excluded = ends;
  request.n_excluded = 1;
  g_assert_cmpint (run (&request).move, ==, ends[1]);
  request.n_excluded = 2;
  g_assert_false (wz_points_contain (ends, 2, run (&request).move));

  request = request_for (WZ_RULE_RENJU, "h8 h9 h10 h7", 20000);
  request.distinct = TRUE;
  request.n_lines = 20;
  result = run (&request);
  assert_sound (&request.position, &result);
  g_assert_cmpint (result.n_lines, ==, 20);
  for (int i = 0; i < result.n_lines; i++)
    for (int earlier = 0; earlier < i; earlier++)
      g_assert_cmpint (
          result.lines[earlier].move, !=,
          wz_point_transform (result.lines[i].move, WZ_DEFAULT_SIZE, WZ_SYMMETRY_MIRROR_COLUMNS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/search/tactics", test_tactics);
  g_test_add_func ("/search/overline", test_overline);
  g_test_add_func ("/search/forbidden-block", test_forbidden_block);
  g_test_add_func ("/search/no-move", test_no_move);
  g_test_add_func ("/search/limits", test_limits);
  g_test_add_func ("/search/deterministic", test_deterministic);
  g_test_add_func ("/search/lines", test_lines);
  g_test_add_func ("/search/steering", test_steering);
  g_test_add_func ("/search/games", test_games);
  g_test_add_func ("/search/claims", test_claims);
  g_test_add_func ("/search/threads", test_threads);
  g_test_add_func ("/search/threads-report", test_threads_report);
  g_test_add_func ("/search/threads-slow-listener", test_threads_slow_listener);
  g_test_add_func ("/search/win-chance", test_win_chance);
  return g_test_run ();
}
