/* Merging, pasting and taking out branches. */
#include "game/editing/wz-game-merge.h"
#include "record/library/wz-library.h"
#include "record/library/wz-packed-branch.h"
#include "wz-library-test.h"

static WzGame *
game_of (const char *text)
{
  WzGame *game = wz_game_new ();

  wz_game_load (game, read_record (text), FALSE);
  return game;
}

static WzMergeReport
add (WzGame *game, const char *text, gboolean pasted)
{
  g_autoptr (WzRecord) from = read_record (text);
  WzMergeReport report;

  g_assert_true ((pasted ? wz_game_paste_branch : wz_game_merge) (game, from, &report, NULL));
  return report;
}

static void
test_keeps_everything (void)
{
  const char *theirs =
      "(;C[root]PB[Bo];B[hh]C[win]LB[ig:c][hg:b]TR[aa][bb]N[two](;W[hg]C[new];B[aa])(;W[ig]C[same\nmore]))";
  g_autoptr (WzGame) game = game_of ("(;PB[Ann];B[hh]C[no win]LB[ig:a]TR[aa]N[one];W[ig]C[same])");
  const WzRecord *record = wz_game_get_record (game);
  g_autofree char *before = wz_branch_pack (record, WZ_ROOT);
  const WzMergeReport report = add (game, theirs, FALSE);
  g_auto (GStrv) pairs = wz_record_dup_properties (record, 1);
  g_autofree char *first = g_strjoinv ("|", pairs);
  g_autofree char *after = NULL;

  g_assert_cmpstr (lines_of (record), ==, "h8 i9, h8 h9 a15");
  g_assert_cmpuint (report.n_added, ==, 2);
  g_assert_cmpstr (first, ==, "C|no win\n\nwin\n\ntwo|LB|ig:a/c|TR|aa|N|one|LB|hg:b|TR|bb");
  g_assert_cmpstr (wz_record_get (record, 2, "C"), ==, "same\nmore");
  g_assert_cmpstr (wz_record_get (record, 3, "C"), ==, "new");
  g_assert_cmpstr (wz_record_get (record, WZ_ROOT, "C"), ==, "root");
  g_assert_cmpstr (wz_record_get (record, WZ_ROOT, "PB"), ==, "Ann");

  /* A second time is no edit, so one Undo takes all back. */
  g_assert_cmpuint (add (game, theirs, FALSE).n_annotated, ==, 0);
  wz_game_undo (game);
  after = wz_branch_pack (record, WZ_ROOT);
  g_assert_cmpstr (after, ==, before);
  g_assert_false (wz_game_is_modified (game));
  wz_game_redo (game);
  g_assert_cmpstr (lines_of (record), ==, "h8 i9, h8 h9 a15");
}

static void
test_odd_nodes (void)
{
  g_autoptr (WzGame) game = game_of ("(;SZ[15];C[empty];B[hh];W[ig])");
  g_autoptr (WzGame) problem = game_of ("(;AB[aa];W[hh])");
  g_autoptr (WzRecord) small = read_record ("(;SZ[9];B[aa])");
  WzMergeReport report;

  add (game, "(;B[hh];C[note];W[ig];B[aa])", FALSE);
  g_assert_cmpstr (lines_of (wz_game_get_record (game)), ==, "h8 i9 a15");
  g_assert_cmpstr (wz_record_get (wz_game_get_record (game), 2, "C"), ==, "note");

  g_assert_cmpuint (add (game, "(;AB[aa];W[hh])", TRUE).n_added, ==, 1);
  g_assert_cmpint (wz_game_get_position (game)->board.n_stones, ==, 2);
  g_assert_cmpuint (add (game, "(;AB[aa];W[hh])", FALSE).n_added, ==, 0);

  g_assert_false (wz_game_merge (game, small, &report, NULL));
  g_assert_false (wz_game_merge (problem, wz_game_get_record (game), &report, NULL));
  g_assert_false (wz_game_is_modified (problem));
}

static void
test_paste (void)
{
  g_autoptr (WzGame) game = game_of ("h8 i9 g6");
  const WzRecord *record = wz_game_get_record (game);

  add (game, "h8 g9 i6 a1", TRUE);
  g_assert_cmpstr (lines_of (record), ==, "h8 i9 g6 o1");
  g_assert_cmpint (wz_game_get_position (game)->n_moves, ==, 4);
  wz_game_step (game, -1);
  add (game, "c3 d4", TRUE);
  g_assert_cmpstr (lines_of (record), ==, "h8 i9 g6 o1, h8 i9 g6 c3 d4");
  g_assert_cmpint (wz_board_get (&wz_game_get_position (game)->board, wz_test_point ("c3")), ==,
                   WZ_WHITE);
  add (game, "(;B[hh];W[gg]C[g9 is sound])", TRUE);
  g_assert_true (g_str_has_suffix (lines_of (record), ", h8 g9"));
}

static WzRecord *
random_tree (GRand *random)
{
  WzRecord *record = wz_record_new (WZ_DEFAULT_SIZE);

  for (int i = 1; i < 60; i++)
    {
      const WzNode node = wz_record_append (record, g_rand_int_range (random, 0, i), WZ_BLACK,
                                            g_rand_int_range (random, 0, 3));
      g_autofree char *comment = g_strdup_printf ("注 %u:", g_rand_int (random));

      if (g_rand_boolean (random))
        wz_record_set (record, node, "C", comment);
    }
  return record;
}

/* Whether some node that the same moves lead to holds the comment. */
static gboolean
holds_node (const WzRecord *record, const WzRecord *from, WzNode wanted)
{
  g_autofree char *moves = wz_test_moves (from, wanted);
  const char *comment = wz_record_get (from, wanted, "C");

  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE; node = wz_record_walk (record, node, WZ_ROOT))
    {
      g_autofree char *own = wz_test_moves (record, node);
      const char *text = wz_record_get (record, node, "C");

      if (g_str_equal (own, moves) &&
          (comment == NULL || (text != NULL && strstr (text, comment) != NULL)))
        return TRUE;
    }
  return FALSE;
}

static void
test_random_trees (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 10; round++)
    {
      g_autoptr (WzRecord) first = random_tree (random);
      g_autoptr (WzRecord) second = random_tree (random);
      g_autoptr (WzGame) game = wz_game_new ();
      WzMergeReport report;

      wz_game_load (game, wz_record_copy (first), FALSE);
      wz_game_merge (game, first, &report, NULL);
      g_assert_false (wz_game_is_modified (game));
      wz_game_merge (game, second, &report, NULL);
      for (WzNode node = WZ_ROOT; node < wz_record_get_n_nodes (first); node++)
        g_assert_true (holds_node (wz_game_get_record (game), first, node) &&
                       holds_node (wz_game_get_record (game), second, node));
    }
}

static void
test_journal (void)
{
  g_autoptr (WzRecord) record = read_record ("h8");
  g_autoptr (WzRecord) recovered = wz_record_copy (record);
  g_autoptr (WzHistory) history = wz_history_new (record);
  g_autoptr (WzHistory) restored = NULL;
  g_autoptr (GVariant) dump = NULL;

  wz_history_graft (history, 1, WZ_NO_NODE, "Gig1:C3:注JaaBbb");
  wz_history_commit (history, WZ_EDIT_OTHER, 1, 1);
  wz_history_undo (history);
  dump = g_variant_ref_sink (wz_history_dump (history));
  restored = wz_history_restore (recovered, dump);
  g_assert_cmpstr (lines_of (recovered), ==, "h8");
  wz_history_redo (restored);
  g_assert_cmpstr (lines_of (recovered), ==, "h8 i9 a15, h8 i9 b14");
  g_assert_cmpstr (wz_record_get (recovered, 2, "C"), ==, "注");

  g_assert_false (wz_branch_unpack (recovered, 1, WZ_NO_NODE, "Gig"));
  g_assert_false (wz_branch_unpack (recovered, 1, WZ_NO_NODE, "Cig1:C9:x"));
  g_assert_false (wz_branch_unpack (recovered, 1, WZ_NO_NODE, "Czz"));
}

static void
test_extract (void)
{
  g_autoptr (WzRecord) record =
      read_record ("(;RE[B+]RU[renju];B[hh]C[a](;W[ig])(;W[hg](;B[aa])(;B[bb]C[b])))");
  g_autoptr (WzRecord) branch = wz_record_extract_branch (record, 3);

  g_assert_cmpstr (lines_of (branch), ==, "h8 h9 a15, h8 h9 b14");
  g_assert_cmpuint (wz_record_get_current (branch), ==, 2);
  g_assert_cmpstr (wz_record_get (branch, 1, "C"), ==, "a");
  g_assert_cmpstr (wz_record_get (branch, 4, "C"), ==, "b");
  g_assert_cmpint (wz_record_get_rule (branch), ==, WZ_RULE_RENJU);
  g_assert_null (wz_record_get (branch, WZ_ROOT, "RE"));
  g_assert_true (wz_record_is_library (record, wz_format_by_id ("lib")));
  g_assert_false (wz_record_is_library (record, wz_format_by_id ("sgf")));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/merge/keeps-everything", test_keeps_everything);
  g_test_add_func ("/merge/odd-nodes", test_odd_nodes);
  g_test_add_func ("/merge/paste", test_paste);
  g_test_add_func ("/merge/random-trees", test_random_trees);
  g_test_add_func ("/merge/journal", test_journal);
  g_test_add_func ("/merge/extract", test_extract);
  return g_test_run ();
}
