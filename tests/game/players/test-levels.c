#include "engine/levels/wz-instinct.h"
#include "engine/levels/wz-opener.h"
#include "support/wz-test.h"

#define N_TRIES 400
#define NODES 1500

static WzEngine *engine;

static WzAction
choose (int level, const WzPosition *position, guint32 seed)
{
  g_autoptr (GError) error = NULL;
  WzSearchRequest request;
  WzAction action;

  wz_search_request_init (&request, position);
  request.max_nodes = NODES;
  request.seed = seed;
  action = wz_opener_choose (level, engine, &request);
  wz_position_check (position, action, &error);
  g_assert_no_error (error);
  return action;
}

/* How often a beginner's first idea is one of @answers. */
static double
share_seen (WzInstinct instinct, const char *moves, const char *answers)
{
  const WzPosition position = wz_test_position (WZ_RULE_FREESTYLE, moves);
  g_autoptr (GArray) points = wz_test_points (answers);
  WzSearchRequest request;
  int n_seen = 0;

  wz_search_request_init (&request, &position);
  for (request.seed = 1; request.seed <= N_TRIES; request.seed++)
    {
      WzPoint move;

      g_assert_cmpint (wz_instinct_suggest (&instinct, &request, &move, 1), ==, 1);
      for (guint i = 0; i < points->len; i++)
        n_seen += move == g_array_index (points, WzPoint, i);
    }
  return (double) n_seen / N_TRIES;
}

static void
test_what_is_overlooked (void)
{
  const WzInstinct careless = { 0.4, 0 };
  const double straight = share_seen (careless, "h8 a1 i8 a15 j8", "g8 k8");
  const double diagonal = share_seen (careless, "h8 a1 i9 a15 j10", "g7 k11");
  const double far_diagonal = share_seen (careless, "h8 a1 i9 a15 j10 o1 c5", "g7 k11");
  const char *fork = "g8 a1 h8 f8 i8 a15 j9 j13 j10 o1 c3";

  g_assert_cmpfloat (straight, >, diagonal + 0.08);
  g_assert_cmpfloat (diagonal, >, far_diagonal + 0.08);
  g_assert_cmpfloat (share_seen ((WzInstinct){ 0, 0 }, "h8 a1 i9 a15 j10 o1 c5", "g7 k11"), ==, 1);
  g_assert_cmpfloat (share_seen ((WzInstinct){ 0.4, 1 }, fork, "j8"), >,
                     share_seen (careless, fork, "j8"));
}

static void
test_plain_fours (void)
{
  const WzPosition own = wz_test_position (WZ_RULE_FREESTYLE, "a1 h8 b2 i8 c3 j8 d4 o1 o15 k8");
  const WzPosition theirs = wz_test_position (WZ_RULE_FREESTYLE, "h8 g8 i8 a1 j8 a15 k8");

  for (int level = WZ_MIN_LEVEL; level <= WZ_MAX_LEVEL; level++)
    for (guint32 seed = 1; seed <= 20; seed++)
      {
        g_assert_cmpint (choose (level, &own, seed).point, ==, wz_test_point ("e5"));
        g_assert_cmpint (choose (level, &theirs, seed).point, ==, wz_test_point ("l8"));
      }
}

/* A four with a gap, on a diagonal. The last move is elsewhere, or on the same line. */
static void
test_standing_four (void)
{
  const WzPosition four = wz_test_position (WZ_RULE_FREESTYLE, "c3 b2 d4 a15 f6 o1 g7 o15");
  const char *const last_moves[] = { "l3", "h8", "i9" };

  for (gsize i = 0; i < G_N_ELEMENTS (last_moves); i++)
    {
      const WzPosition position = wz_position_after (&four, wz_test_point (last_moves[i]));

      for (int level = WZ_MIN_LEVEL; level <= WZ_MAX_LEVEL; level++)
        for (guint32 seed = 1; seed <= 30; seed++)
          g_assert_cmpint (choose (level, &position, seed).point, ==, wz_test_point ("e5"));
    }
}

static void
test_names (void)
{
  for (int level = WZ_MIN_LEVEL; level <= WZ_MAX_LEVEL; level++)
    g_assert_cmpint (wz_level_parse (wz_level_name (level)), ==, level);
  g_assert_cmpint (wz_level_parse ("10"), ==, WZ_MAX_LEVEL);
  g_assert_cmpint (wz_level_parse ("1D"), ==, wz_level_parse ("9") + 1);
  g_assert_cmpint (wz_level_parse ("11") + wz_level_parse ("6d") + wz_level_parse (""), ==, 0);
}

static void
test_lost (void)
{
  const WzPosition forbidden_block =
      wz_test_position (WZ_RULE_RENJU, "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
  const WzPosition open_four = wz_test_position (WZ_RULE_FREESTYLE, "h8 a1 i8 a15 j8 o1 k8");

  for (int level = WZ_MIN_LEVEL; level <= WZ_MAX_LEVEL; level++)
    {
      const WzPoint block = choose (level, &open_four, level).point;

      g_assert_cmpint (choose (level, &forbidden_block, level).point, !=, wz_test_point ("g7"));
      g_assert_true (block == wz_test_point ("g8") || block == wz_test_point ("l8"));
    }
}

static void
test_games_vary (void)
{
  for (int level = WZ_MIN_LEVEL; level <= WZ_MAX_LEVEL; level++)
    {
      g_autoptr (GHashTable) games =
          g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

      for (guint32 game = 0; game < 8; game++)
        {
          WzPosition position = wz_test_position (WZ_RULE_FREESTYLE, "h8");

          wz_engine_clear (engine);
          while (position.n_moves < 6)
            wz_position_apply (&position, choose (level, &position, 10 * game + position.n_moves));
          g_hash_table_add (games, g_bytes_new (&position.board, sizeof position.board));
        }
      g_assert_cmpuint (g_hash_table_size (games), >=, 4);
    }
}

/* choose() checks that each action is legal. */
static void
test_every_opening (void)
{
  for (WzOpening opening = WZ_OPENING_PRO; opening < WZ_N_OPENINGS; opening++)
    for (guint32 game = 0; game < 6; game++)
      {
        const int sizes[] = { wz_opening_min_size (opening), WZ_DEFAULT_SIZE, WZ_MAX_SIZE };
        WzPosition position;

        wz_position_init (&position, sizes[game % 3],
                          opening >= WZ_OPENING_RIF ? WZ_RULE_RENJU : game % WZ_N_RULES, opening);
        for (guint32 n = 1; wz_position_step (&position)->kind != WZ_STEP_PLAY; n++)
          {
            g_assert_cmpuint (n, <, 40);
            wz_position_apply (&position, choose (game < 3 ? WZ_MIN_LEVEL : WZ_MAX_LEVEL, &position,
                                                  100 * game + n));
          }
      }
}

static WzPosition
opening_after (WzOpening opening, WzRule rule, const char *moves)
{
  WzPosition position;

  wz_position_init (&position, WZ_DEFAULT_SIZE, rule, opening);
  wz_test_play (&position, moves);
  return position;
}

static void
test_sensible_choices (void)
{
  const WzPosition good_for_black = opening_after (WZ_OPENING_SWAP2, WZ_RULE_STANDARD, "h8 a1 i8");
  const WzPosition good_for_white = opening_after (WZ_OPENING_SWAP2, WZ_RULE_STANDARD, "a1 h8 o15");
  const WzPosition empty = opening_after (WZ_OPENING_SWAP_FIRST, WZ_RULE_FREESTYLE, "");
  WzPosition offered = opening_after (WZ_OPENING_RIF, WZ_RULE_RENJU, "h8 h9 i9");

  wz_position_apply (&offered, (WzAction){ .kind = WZ_ACTION_KEEP });
  wz_test_play (&offered, "g7 i7 a15");
  for (guint32 seed = 1; seed <= 5; seed++)
    {
      g_assert_cmpint (choose (WZ_MAX_LEVEL, &good_for_black, seed).kind, ==, WZ_ACTION_SWAP);
      g_assert_cmpint (choose (WZ_MAX_LEVEL, &good_for_white, seed).kind, ==, WZ_ACTION_KEEP);
      g_assert_cmpint (choose (WZ_MAX_LEVEL, &offered, seed).point, ==, wz_test_point ("a15"));

      /* A first stone near the centre would only be taken over. */
      g_assert_cmpint (
          wz_point_distance (choose (WZ_MAX_LEVEL, &empty, seed).point, wz_test_point ("h8")), >=,
          4);
    }
}

/* With a few milliseconds lost on every move, to the very end of the board. */
static void
test_clock_lasts (void)
{
  for (gint64 start = 1000; start <= 1000000; start *= 10)
    {
      WzPosition position = wz_test_position (WZ_RULE_FREESTYLE, "");
      gint64 left = start;

      g_assert_cmpint (wz_level_share_of_clock (&position, left, 0), >, start / 50);
      for (; position.board.n_stones < WZ_DEFAULT_SIZE * WZ_DEFAULT_SIZE;
           position.board.n_stones += 2)
        left -= wz_level_share_of_clock (&position, left, 0) + 2;
      g_assert_cmpint (left, >, 0);
      g_assert_cmpint (wz_level_share_of_clock (&position, start, 100 * start), <, start);
    }
}

static void
test_first_stones_are_quick (void)
{
  const WzPosition first = wz_test_position (WZ_RULE_FREESTYLE, "h8");
  const WzPosition later = wz_test_position (WZ_RULE_FREESTYLE, "h8 h9 i9");
  WzSearchRequest request;

  wz_search_request_init (&request, &first);
  wz_level_plan_clock (&request, 600000, 5000);
  g_assert_cmpint (request.time_ms, <=, 3000);
  wz_search_request_init (&request, &later);
  wz_level_plan_clock (&request, 600000, 5000);
  g_assert_cmpint (request.target_ms, >, 20000);
}

static void
test_draws (void)
{
  const WzPosition early = wz_test_position (WZ_RULE_FREESTYLE, "h8 a1");
  const WzPosition black_wins = wz_test_position (WZ_RULE_FREESTYLE, "h8 a1 i8 a15 j8 o1 c3 o15");

  g_assert_false (wz_level_accepts_draw (&early, WZ_WHITE));
  g_assert_false (wz_level_accepts_draw (&black_wins, WZ_BLACK));
  g_assert_true (wz_level_accepts_draw (&black_wins, WZ_WHITE));
}

int
main (int argc, char **argv)
{
  int status;

  engine = wz_engine_new (wz_level_memory (WZ_MIN_LEVEL));

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/levels/names", test_names);
  g_test_add_func ("/levels/standing-four", test_standing_four);
  g_test_add_func ("/levels/what-is-overlooked", test_what_is_overlooked);
  g_test_add_func ("/levels/plain-fours", test_plain_fours);
  g_test_add_func ("/levels/lost", test_lost);
  g_test_add_func ("/levels/games-vary", test_games_vary);
  g_test_add_func ("/levels/every-opening", test_every_opening);
  g_test_add_func ("/levels/sensible-choices", test_sensible_choices);
  g_test_add_func ("/levels/clock-lasts", test_clock_lasts);
  g_test_add_func ("/levels/first-stones-are-quick", test_first_stones_are_quick);
  g_test_add_func ("/levels/draws", test_draws);
  status = g_test_run ();
  wz_engine_free (engine);
  return status;
}
