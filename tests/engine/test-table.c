#include "engine/wz-table.h"

#define BYTES ((gsize) 64 << 10)
#define HASH G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

static const WzMemo first = { .kind = WZ_MEMO_RANKED,
                              .score = -120,
                              .doubt = 200,
                              .n_choices = 2,
                              .choices = { { .point = 300, .rating = 90 }, { .point = 301 } } };
static const WzMemo second = { .kind = WZ_MEMO_WIN,
                               .score = 3,
                               .n_choices = 1,
                               .choices = { { .point = 77 } } };

static void
test_entries (void)
{
  WzTable table;

  wz_table_init (&table, BYTES);
  g_assert_cmpint (wz_table_probe (&table, HASH).bound, ==, WZ_BOUND_NONE);
  wz_table_store (&table, HASH, (WzEntry){ WZ_BOUND_LOWER, 300, -50, 80 });
  g_assert_cmpint (wz_table_probe (&table, HASH + 1).bound, ==, WZ_BOUND_NONE);

  /* A far shallower estimate does not replace it, but a proof does, and the move stays. */
  wz_table_store (&table, HASH, (WzEntry){ WZ_BOUND_UPPER, WZ_NO_POINT, 10, 8 });
  g_assert_cmpint (wz_table_probe (&table, HASH).score, ==, -50);
  wz_table_store (&table, HASH, (WzEntry){ WZ_BOUND_UPPER, WZ_NO_POINT, wz_score_loss_in (6), 8 });
  g_assert_cmpint (wz_table_probe (&table, HASH).score, ==, wz_score_loss_in (6));
  g_assert_cmpint (wz_table_probe (&table, HASH).move, ==, 300);
  wz_table_clear (&table);
}

static void
test_memos (void)
{
  WzTable table;
  WzMemo memo;

  wz_table_init (&table, BYTES);
  g_assert_false (wz_table_recall (&table, HASH, &memo));
  wz_table_memorise (&table, HASH, &first);
  g_assert_true (wz_table_recall (&table, HASH, &memo));
  g_assert_cmpmem (memo.words, sizeof memo.words, first.words, sizeof first.words);

  /* Another position in the same slot. */
  g_assert_true (wz_table_memo_slot (&table, HASH + 1) == wz_table_memo_slot (&table, HASH));
  g_assert_false (wz_table_recall (&table, HASH + 1, &memo));
  wz_table_memorise (&table, HASH + 1, &second);
  g_assert_false (wz_table_recall (&table, HASH, &memo));
  g_assert_true (wz_table_recall (&table, HASH + 1, &memo));
  g_assert_cmpint (memo.choices[0].point, ==, 77);
  wz_table_clear (&table);
}

/* Another thread has begun to write its memo over this one. */
static void
test_half_written_memo (void)
{
  WzTable table;
  WzMemo memo;

  wz_table_init (&table, BYTES);
  wz_table_memorise (&table, HASH, &first);
  for (int i = 0; i < WZ_MEMO_WORDS; i++)
    {
      atomic_store (&wz_table_memo_slot (&table, HASH)->words[i], second.words[i]);
      g_assert_false (wz_table_recall (&table, HASH, &memo));
      g_assert_false (wz_table_recall (&table, HASH + 1, &memo));
    }
  wz_table_clear (&table);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/table/entries", test_entries);
  g_test_add_func ("/table/memos", test_memos);
  g_test_add_func ("/table/half-written-memo", test_half_written_memo);
  return g_test_run ();
}
