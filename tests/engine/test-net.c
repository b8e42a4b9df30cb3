/* The weights' file, the hash table, and the network's following of a grid. */
#include "engine/wz-moves.h"
#include "engine/wz-net.h"
#include "engine/wz-table.h"
#include "support/wz-test.h"

static void
test_file (void)
{
  const WzWeights *weights = wz_weights_get_default ();
  gsize size;
  g_autofree guint8 *data = g_bytes_unref_to_data (wz_weights_serialise (weights), &size);
  g_autofree WzWeights *copy = wz_weights_parse (data, size);
  const gsize damaged[] = { 0, 4, 8, size / 2, size - 1 };

  g_assert_cmpuint (size, <, 5 << 20);
  g_assert_cmpmem (data, 8, "WZNN\2\0\0\0", 8);
  g_assert_cmpmem (copy, sizeof *copy, weights, sizeof *weights);
  g_assert_null (wz_weights_parse (data, size - 1));
  for (gsize i = 0; i < G_N_ELEMENTS (damaged); i++)
    {
      data[damaged[i]] ^= 1;
      g_assert_null (wz_weights_parse (data, size));
      data[damaged[i]] ^= 1;
    }
}

static void
test_table (void)
{
  const WzPoint corner = wz_point (WZ_MAX_SIZE - 1, WZ_MAX_SIZE - 1);
  const guint64 hash = G_GUINT64_CONSTANT (0xfedcba9876543210);
  WzTable table;

  wz_table_init (&table, 100000);
  g_assert_cmpuint (table.n_buckets * sizeof (WzBucket), <=, 100000);
  wz_table_store (&table, hash, (WzEntry){ WZ_BOUND_LOWER, corner, -123, 200 });
  g_assert_cmpint (wz_table_probe (&table, hash + 1).bound, ==, WZ_BOUND_NONE);

  /* A shallow estimate does not replace a deep one, but a proof does, and keeps the move. */
  wz_table_store (&table, hash, (WzEntry){ WZ_BOUND_UPPER, WZ_NO_POINT, 7, 8 });
  g_assert_cmpint (wz_table_probe (&table, hash).score, ==, -123);
  wz_table_store (&table, hash, (WzEntry){ WZ_BOUND_UPPER, WZ_NO_POINT, wz_score_loss_in (6), 8 });
  g_assert_cmpint (wz_table_probe (&table, hash).score, ==, wz_score_loss_in (6));
  g_assert_cmpint (wz_table_probe (&table, hash).move, ==, corner);
  wz_table_clear (&table);
}

static WzJudgement
judge_afresh (const WzModel *model, const WzBoard *board, WzRule rule, WzStone to_move)
{
  g_autoptr (WzGrid) grid = wz_grid_new (board, rule, to_move);
  g_autoptr (WzNet) net = wz_net_new ();
  WzJudgement judgement;

  wz_net_attach (net, model, grid);
  wz_net_judge (net, &judgement);
  return judgement;
}

static void
test_incremental (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (WzNet) net = wz_net_new ();

  for (WzRule rule = 0; rule < WZ_N_RULES; rule++)
    {
      const WzPosition start = wz_test_position (rule, "h8 a1");
      g_autoptr (WzModel) model = wz_model_new (wz_weights_get_default (), rule);
      g_autoptr (WzGrid) grid = wz_grid_new (&start.board, rule, start.to_move);
      int first_ply = 0;

      wz_net_attach (net, model, grid);
      for (int step = 1; step <= 300; step++)
        {
          WzPoint moves[WZ_MAX_CELLS];
          const int n = wz_moves_near (grid, 1, moves);

          /* The solver attaches its network in the middle of a line. */
          if (step == 100)
            {
              first_ply = grid->ply;
              g_assert_cmpint (first_ply, >, 0);
              wz_net_attach (net, model, grid);
            }
          if (grid->ply == WZ_NET_MAX_PLY ||
              (grid->ply > first_ply && g_rand_int_range (rand, 0, 3) == 0))
            {
              wz_grid_undo (grid);
              wz_net_rewind (net, grid->ply);
            }
          else
            wz_grid_play (grid, step % 17 == 0 ? WZ_PASS : moves[g_rand_int_range (rand, 0, n)]);
          if (step % 5 == 0)
            {
              const WzJudgement fresh = judge_afresh (model, &grid->board, rule, grid->to_move);
              WzJudgement followed;

              wz_net_judge (net, &followed);
              g_assert_cmpmem (&followed, sizeof followed, &fresh, sizeof fresh);
            }
        }
    }
}

/* Judges and rates each position of a game, and lists all that comes out. */
static GArray *
follow_game (const WzKernels *kernels, WzRule rule)
{
  const WzPosition start = wz_test_position (rule, "h8 a1");
  g_autoptr (WzModel) model = wz_model_new (wz_weights_get_default (), rule);
  g_autoptr (WzGrid) grid = wz_grid_new (&start.board, rule, start.to_move);
  g_autoptr (GRand) rand = g_rand_new_with_seed (rule);
  g_autoptr (WzNet) net = wz_net_new ();
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (gint32));

  wz_model_set_kernels (model, kernels);
  wz_net_attach (net, model, grid);
  while (grid->ply < 60)
    {
      WzPoint moves[WZ_MAX_CELLS];
      gint32 ratings[WZ_MAX_CELLS];
      const int n = wz_moves_near (grid, 1, moves);
      WzJudgement judgement;

      wz_net_judge (net, &judgement);
      wz_net_rate (net, &judgement, moves, n, ratings);
      g_array_append_vals (numbers, ((gint32[]){ judgement.score, judgement.doubt }), 2);
      g_array_append_vals (numbers, ratings, n);
      wz_grid_play (grid, moves[g_rand_int_range (rand, 0, n)]);
    }
  return numbers;
}

static void
test_kernels_agree (void)
{
  const WzKernels *kernels[WZ_MAX_KERNELS];
  const int n = wz_kernels_list (kernels);

  if (n == 1)
    g_test_skip ("This processor runs only the plain kernels");
  for (WzRule rule = 0; rule < WZ_N_RULES; rule++)
    for (int i = 1; i < n; i++)
      {
        g_autoptr (GArray) plain = follow_game (kernels[0], rule);
        g_autoptr (GArray) fast = follow_game (kernels[i], rule);

        g_assert_cmpmem (fast->data, fast->len * sizeof (gint32), plain->data,
                         plain->len * sizeof (gint32));
      }
}

/* Black's flower moon is a known win, in any orientation. */
static void
test_invariance (void)
{
  const WzPosition position = wz_test_position (WZ_RULE_RENJU, "h8 h9 i9 g7 i8");
  g_autoptr (WzModel) model = wz_model_new (wz_weights_get_default (), WZ_RULE_RENJU);
  const int score = judge_afresh (model, &position.board, WZ_RULE_RENJU, WZ_WHITE).score;

  g_assert_cmpint (score, <, 0);
  for (WzSymmetry symmetry = 0; symmetry < WZ_N_SYMMETRIES; symmetry++)
    {
      WzBoard board;

      wz_board_init (&board, WZ_DEFAULT_SIZE);
      for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&board, point))
        wz_board_set (&board, wz_point_transform (point, board.size, symmetry),
                      wz_board_get (&position.board, point));
      g_assert_cmpint (judge_afresh (model, &board, WZ_RULE_RENJU, WZ_WHITE).score, ==, score);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/weights/file", test_file);
  g_test_add_func ("/table/replacement", test_table);
  g_test_add_func ("/net/incremental", test_incremental);
  g_test_add_func ("/net/kernels-agree", test_kernels_agree);
  g_test_add_func ("/net/invariance", test_invariance);
  return g_test_run ();
}
