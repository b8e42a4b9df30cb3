/* A proof as a tree, and the file that wuzi-cli solve makes of it. */
#include "engine/solver/wz-proof-tree.h"
#include "record/formats/wz-formats.h"
#include "record/wz-replay.h"
#include "wz-checker.h"

#define NODES 200000

static WzProofTree *
prove (const WzPosition *position)
{
  g_autoptr (WzSolver) solver = wz_solver_new (1 << 20);
  const WzSolveLimits limits = wz_checker_limits (NODES);
  WzProof proof;

  return wz_solver_prove_tree (solver, position, &limits, &proof);
}

static char *
first_defences (const WzProofTree *tree)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < tree->steps->len; i++)
    if (g_array_index (tree->steps, WzProofStep, i).ply == 1)
      g_string_append_printf (text, "%s ",
                              wz_point_name (g_array_index (tree->steps, WzProofStep, i).move));
  return g_string_free (text, FALSE);
}

/* White's fours along the edge change nothing, and those next to Black's lines do. */
static void
test_fours_that_matter (void)
{
  const WzPosition far =
      wz_checker_setup (WZ_RULE_FREESTYLE, 15, "h8 i8 j9 j10", "a1 b1 c1", WZ_BLACK);
  const WzPosition near =
      wz_checker_setup (WZ_RULE_FREESTYLE, 15, "h8 i8 j9 j10 k3", "k4 k5 k6", WZ_BLACK);
  g_autoptr (WzProofTree) plain = prove (&far);
  g_autoptr (WzProofTree) hindered = prove (&near);
  g_autofree char *defences = first_defences (hindered);

  wz_checker_assert_tree (&far, plain);
  g_assert_cmpuint (plain->steps->len, ==, 5);
  wz_checker_assert_tree (&near, hindered);
  wz_assert_contains (defences, "k8 ");
}

static void
test_quiet_move (void)
{
  const WzPosition position = wz_checker_setup (WZ_RULE_FREESTYLE, 9, "e5 e6", "a1", WZ_BLACK);
  g_autoptr (WzProofTree) tree = prove (&position);
  int n_elsewhere = 0;

  g_assert_nonnull (tree);
  wz_checker_assert_tree (&position, tree);
  for (guint i = 0; i < tree->steps->len; i++)
    n_elsewhere += g_array_index (tree->steps, WzProofStep, i).kind == WZ_PROOF_STEP_ELSEWHERE;
  g_assert_cmpint (n_elsewhere, >, 0);
}

#define THREES_GAME "h8 a1 i8 a15 j9 o1 j10 o15"

static void
test_command (gconstpointer name)
{
  g_autofree char *out = wz_test_put (name, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (out);
  g_autoptr (WzTestRun) run = WZ_TEST_CLI (NULL, "solve", "--moves", THREES_GAME, "--time", "60000",
                                           "--tree", out, "--json");
  g_autoptr (JsonObject) json = wz_test_run_json (run);
  g_autoptr (WzCollection) games = wz_formats_read_file (file, NULL, NULL);
  const WzRecord *record = wz_collection_game (games, 0);
  g_autoptr (GArray) path = wz_record_path (record, wz_record_line_end (record, WZ_ROOT));
  const WzNode start = g_array_index (path, WzNode, 8);

  g_assert_true (json_object_get_boolean_member (json, "tree_complete"));
  g_assert_cmpint (wz_record_count_moves (record), ==,
                   8 + json_object_get_int_member (json, "tree_moves"));
  g_assert_cmpstr (wz_record_get (record, start, "LB"), ==, "jh:a");
  g_assert_true (
      g_str_has_suffix (wz_record_get (record, wz_record_first_child (record, start), "LB"), ":c"));
}

static void
assert_no_tree (WzTestRun *taken, int status, const char *reason)
{
  g_autoptr (WzTestRun) run = taken;

  g_assert_cmpint (run->status, ==, status);
  wz_assert_contains (run->err, reason);
}

static void
test_refusals (void)
{
  g_autofree char *game = wz_test_put ("game.sgf", "(;GM[4];B[hh])");
  g_autofree char *lib = wz_test_put ("tree.lib", NULL);

  assert_no_tree (WZ_TEST_CLI (NULL, "solve", game, "--tree", "tree.png"), 2, ".sgf or .lib");
  assert_no_tree (WZ_TEST_CLI (NULL, "solve", game, "--tree", game), 1, "another name");
  assert_no_tree (WZ_TEST_CLI (NULL, "solve", game, "--tree", "/no/such/tree.sgf"), 1, "tree.sgf");
  assert_no_tree (WZ_TEST_CLI (NULL, "solve", "--moves", "h8", "--size", "20", "--tree", lib), 1,
                  "15");
  assert_no_tree (WZ_TEST_CLI (NULL, "solve", "--moves", THREES_GAME, "--vcf", "--tree", lib), 0,
                  "no tree");
  g_assert_false (g_file_test (lib, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tree/fours-that-matter", test_fours_that_matter);
  g_test_add_func ("/tree/quiet-move", test_quiet_move);
  g_test_add_data_func ("/tree/command/sgf", "tree.sgf", test_command);
  g_test_add_data_func ("/tree/command/lib", "tree.lib", test_command);
  g_test_add_func ("/tree/refusals", test_refusals);
  return g_test_run ();
}
