#include "record/wz-record-dump.h"
#include "record/wz-replay.h"
#include "support/wz-test.h"

static void
test_properties (void)
{
  g_autoptr (WzRecord) record = wz_record_new (15);
  const WzNode node = wz_record_append (record, WZ_ROOT, WZ_BLACK, wz_point (7, 7));
  g_auto (GStrv) pairs = NULL;

  wz_record_add (record, WZ_ROOT, "AB", "aa");
  wz_record_set (record, node, "C", "黑先");
  wz_record_add (record, WZ_ROOT, "XX", "");
  wz_record_add (record, WZ_ROOT, "AB", "bb:cc");
  wz_record_set (record, WZ_ROOT, "XX", wz_record_get (record, node, "C"));
  pairs = wz_record_dup_properties (record, WZ_ROOT);
  g_assert_cmpstrv (pairs, ((const char *[]){ "AB", "aa", "XX", "黑先", "AB", "bb:cc", NULL }));
  wz_record_set (record, node, "C", NULL);
  g_assert_false (wz_record_has_properties (record, node));
  g_assert_cmpstr (wz_record_get (record, WZ_ROOT, "XX"), ==, "黑先");
}

static void
test_transform (void)
{
  g_autoptr (WzRecord) record = wz_record_new (15);
  const WzNode node = wz_record_append (record, WZ_ROOT, WZ_BLACK, wz_test_point ("a1"));

  wz_record_add (record, node, "LB", "ab:cd");
  wz_record_add (record, node, "TR", "aa:bb");
  wz_record_add (record, node, "C", "aa");
  wz_record_transform (record, WZ_SYMMETRY_MIRROR_COLUMNS);
  g_assert_cmpstr (wz_point_name (wz_record_point (record, node)), ==, "o1");
  g_assert_cmpstr (wz_record_get (record, node, "LB"), ==, "ob:cd");
  g_assert_cmpstr (wz_record_get (record, node, "TR"), ==, "oa:nb");
  g_assert_cmpstr (wz_record_get (record, node, "C"), ==, "aa");

  g_assert_cmpstr (wz_point_name (wz_record_resize (record, 9)), ==, "o1");
  g_assert_cmpint (wz_record_resize (record, 16), ==, WZ_NO_POINT);
  g_assert_cmpstr (wz_record_get (record, node, "LB"), ==, "oc:cd");
}

static void
test_resize_minds_every_mark (void)
{
  static const char *const marks[][2] = { { "AR", "oa:aa" }, { "LN", "aa:oa" }, { "SL", "oa" },
                                          { "DD", "oa" },    { "VW", "oa" },    { "5A", "oa" } };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      g_autoptr (WzRecord) record = wz_record_new (15);

      wz_record_add (record, WZ_ROOT, marks[i][0], marks[i][1]);
      g_assert_cmpint (wz_record_resize (record, 9), !=, WZ_NO_POINT);
      g_assert_cmpstr (wz_record_get (record, WZ_ROOT, marks[i][0]), ==, marks[i][1]);
    }
}

static void
test_set_up (void)
{
  g_autoptr (WzRecord) record = wz_record_new (15);
  WzPosition position;

  wz_record_add (record, WZ_ROOT, "AB", "aa:ca");
  wz_record_add (record, WZ_ROOT, "AW", "hh");
  wz_record_position (record, WZ_ROOT, &position);
  g_assert_cmpint (position.board.n_stones, ==, 4);
  g_assert_cmpint (position.to_move, ==, WZ_WHITE);
  wz_record_add (record, WZ_ROOT, "PL", "B");
  wz_record_position (record, WZ_ROOT, &position);
  g_assert_cmpint (position.to_move, ==, WZ_BLACK);
  wz_record_add (record, WZ_ROOT, "AB", "da:ea");
  wz_record_position (record, WZ_ROOT, &position);
  g_assert_cmpint (position.outcome.result, ==, WZ_RESULT_BLACK);
}

static void
test_results_and_rules (void)
{
  static const struct
  {
    const char *text;
    WzResult result;
  } results[] = { { "B+R", WZ_RESULT_BLACK },      { "w+1", WZ_RESULT_WHITE },
                  { "B+Draw", WZ_RESULT_DRAW },    { "0", WZ_RESULT_DRAW },
                  { "白中盘胜", WZ_RESULT_WHITE }, { "?", WZ_RESULT_NONE },
                  { "Void", WZ_RESULT_NONE } };
  static const struct
  {
    const char *text;
    WzRule rule;
  } rules[] = { { "Soosyrv-8", WZ_RULE_RENJU },  { "4", WZ_RULE_RENJU },
                { "1", WZ_RULE_STANDARD },       { "Caro", WZ_RULE_CARO },
                { "无禁手", WZ_RULE_FREESTYLE }, { "Japanese", WZ_RULE_FREESTYLE } };
  g_autoptr (WzRecord) record = wz_record_new (15);

  for (gsize i = 0; i < G_N_ELEMENTS (results); i++)
    g_assert_cmpint (wz_outcome_parse (results[i].text).result, ==, results[i].result);
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      wz_record_set (record, WZ_ROOT, "RU", rules[i].text);
      g_assert_cmpint (wz_record_get_rule (record), ==, rules[i].rule);
    }
}

/* Whatever byte of a dump is wrong, it is refused or can be walked to its end. */
static void
test_dump (void)
{
  g_autoptr (WzRecord) record = wz_record_new (15);
  g_autoptr (GVariant) dump = NULL;
  guint n_refused = 0;

  for (int i = 0; i < 6; i++)
    wz_record_set (record, wz_record_append (record, i / 2, WZ_BLACK, wz_point (i, i)), "C", "x");
  dump = g_variant_ref_sink (wz_record_dump (record));
  for (gsize i = 0; i < 8 * g_variant_get_size (dump); i++)
    {
      guint8 *bytes = g_memdup2 (g_variant_get_data (dump), g_variant_get_size (dump));
      g_autoptr (GVariant) damaged = NULL;
      g_autoptr (WzRecord) read = NULL;

      bytes[i / 8] ^= 1 << (i % 8);
      damaged = g_variant_ref_sink (g_variant_new_from_data (G_VARIANT_TYPE (WZ_RECORD_DUMP_TYPE),
                                                             bytes, g_variant_get_size (dump),
                                                             FALSE, g_free, bytes));
      read = wz_record_undump (damaged);
      if (read == NULL)
        n_refused++;
      else
        g_assert_cmpuint (wz_record_count_moves (read), <=, 6);
    }
  g_assert_cmpuint (n_refused, >, 0);
}

/* Deep, reordered and partly detached trees keep every node's number and links. */
static void
test_dump_round_trip (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int size = 15; size <= 16; size++)
    {
      g_autoptr (WzRecord) record = wz_record_new (size);
      g_autoptr (GVariant) dump = NULL;
      g_autoptr (WzRecord) back = NULL;

      for (int i = 0; i < 2000; i++)
        {
          const WzNode parent = i % 50 < 40 ? i : g_rand_int_range (random, 0, i);
          const WzPoint point = i % 7 == 0 ? WZ_PASS : wz_point (i % size, i / size % size);
          const WzNode node = wz_record_insert (record, parent, WZ_NO_NODE, (WzStone) (i % 3),
                                                i % 3 != 0 ? point : WZ_NO_POINT);

          if (i % 11 == 0)
            wz_record_add (record, parent, "C", i % 2 == 0 ? "" : wz_point_name (point));
          if (i % 97 == 96)
            wz_record_detach (record, node);
        }
      dump = g_variant_ref_sink (wz_record_dump (record));
      back = wz_record_undump (dump);
      g_assert_cmpuint (wz_record_get_n_nodes (back), ==, wz_record_get_n_nodes (record));
      for (WzNode node = 0; node < wz_record_get_n_nodes (record); node++)
        {
          g_assert_cmpuint (wz_record_parent (back, node), ==, wz_record_parent (record, node));
          g_assert_cmpuint (wz_record_first_child (back, node), ==,
                            wz_record_first_child (record, node));
          g_assert_cmpuint (wz_record_next_sibling (back, node), ==,
                            wz_record_next_sibling (record, node));
          g_assert_cmpint (wz_record_point (back, node), ==, wz_record_point (record, node));
          g_assert_cmpstr (wz_record_get (back, node, "C"), ==, wz_record_get (record, node, "C"));
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/record/properties", test_properties);
  g_test_add_func ("/record/transform", test_transform);
  g_test_add_func ("/record/resize-minds-every-mark", test_resize_minds_every_mark);
  g_test_add_func ("/record/set-up", test_set_up);
  g_test_add_func ("/record/results-and-rules", test_results_and_rules);
  g_test_add_func ("/record/dump", test_dump);
  g_test_add_func ("/record/dump-round-trip", test_dump_round_trip);
  return g_test_run ();
}
