#include "study/library/wz-tree-layout.h"

/* No two nodes share a place, none stands left of its parent, and the whole line is there. */
static guint
check_layout (const WzRecord *record, WzNode leaf)
{
  g_autoptr (GArray) line = wz_record_path (record, wz_record_line_end (record, leaf));
  g_auto (WzTreeLayout) layout = { 0 };

  wz_tree_layout_update (&layout, record, line);
  for (guint i = 1; i < layout.cells->len; i++)
    {
      const WzTreeCell *cell = &g_array_index (layout.cells, WzTreeCell, i);
      const WzTreeCell *parent =
          wz_tree_layout_find (&layout, wz_record_parent (record, cell->node));
      const WzNode child = wz_record_first_child (record, cell->node);

      g_assert_true (wz_tree_layout_at (&layout, cell->row, cell->column) == cell);
      g_assert_cmpuint (cell->row, ==, parent->row + 1);
      g_assert_cmpuint (cell->parent_column, ==, parent->column);
      g_assert_cmpuint (cell->column, >=, parent->column);
      g_assert_cmpuint (cell->column, <, layout.n_columns);
      g_assert_cmpint (cell->folded, ==,
                       child != WZ_NO_NODE && wz_tree_layout_find (&layout, child) == NULL);
    }
  for (guint i = 0; i < line->len; i++)
    g_assert_true (wz_tree_layout_find (&layout, g_array_index (line, WzNode, i))->on_line);
  return layout.cells->len;
}

static WzRecord *
random_tree (guint seed, guint n_nodes)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  WzRecord *record = wz_record_new (WZ_DEFAULT_SIZE);

  for (guint i = 1; i < n_nodes; i++)
    wz_record_append (
        record, g_rand_boolean (random) ? i - 1 : (WzNode) g_rand_int_range (random, 0, (int) i),
        WZ_BLACK, WZ_PASS);
  return record;
}

static void
test_small_tree_is_whole (void)
{
  for (guint seed = 0; seed < 50; seed++)
    {
      g_autoptr (WzRecord) record = random_tree (seed, 100);

      g_assert_cmpuint (check_layout (record, seed), ==, 100);
    }
}

static void
test_large_tree_is_folded (void)
{
  g_autoptr (WzRecord) record = random_tree (1, 500000);

  for (WzNode leaf = 0; leaf < 500000; leaf += 49999)
    g_assert_cmpuint (check_layout (record, leaf), <, 1000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tree-layout/small-tree-is-whole", test_small_tree_is_whole);
  g_test_add_func ("/tree-layout/large-tree-is-folded", test_large_tree_is_folded);
  return g_test_run ();
}
