#include "rules/wz-named-openings.h"
#include "support/wz-test.h"

static WzAction
action_of (const WzPosition *position, const char *word)
{
  if (g_str_equal (word, "swap"))
    return (WzAction){ .kind = WZ_ACTION_SWAP };
  if (g_str_equal (word, "keep"))
    return (WzAction){ .kind = WZ_ACTION_KEEP };
  if (g_str_equal (word, "more"))
    return (WzAction){ .kind = WZ_ACTION_EXTEND };
  if (g_ascii_isdigit (*word))
    return (WzAction){ .kind = WZ_ACTION_DECLARE, .count = (int) g_ascii_strtoll (word, NULL, 10) };
  return wz_position_action_at (position, wz_test_point (word));
}

/* "A:h8" is done by the player who began and "B:swap" by the other; "!h9" must be refused. At the
 * end the opening must be over, with @next to move and @n_stones on the board. */
static void
play (WzOpening opening, const char *script, const char *next, int n_stones)
{
  g_auto (GStrv) words = g_strsplit (script, " ", -1);
  WzPosition position;
  char seat;

  wz_position_init (&position, WZ_DEFAULT_SIZE, WZ_RULE_RENJU, opening);
  for (guint i = 0;; i++)
    {
      seat = (wz_position_actor (&position) == WZ_BLACK) != position.swapped ? 'A' : 'B';
      if (words[i] == NULL)
        break;
      g_assert_cmpint (wz_position_step (&position)->kind, !=, WZ_STEP_PLAY);
      if (words[i][0] == '!')
        g_assert_false (wz_position_check (&position, action_of (&position, words[i] + 1), NULL));
      else
        {
          g_assert_cmpint (words[i][0], ==, seat);
          g_assert_true (wz_position_check (&position, action_of (&position, words[i] + 2), NULL));
          wz_position_apply (&position, action_of (&position, words[i] + 2));
        }
    }
  g_assert_cmpint (wz_position_step (&position)->kind, ==, WZ_STEP_PLAY);
  g_assert_cmpint (next[0], ==, seat);
  g_assert_cmpstr (next + 2, ==, wz_stone_id (position.to_move));
  g_assert_cmpint (position.board.n_stones, ==, n_stones);
}

static void
test_pro (void)
{
  play (WZ_OPENING_PRO, "!h9 A:h8 !swap B:a1 !j10 !f8 A:k8", "B:white", 3);
  play (WZ_OPENING_LONG_PRO, "!a1 A:h8 B:h9 !k8 !e5 A:l12", "B:white", 3);
}

static void
test_swaps (void)
{
  play (WZ_OPENING_SWAP_FIRST, "!swap A:c3 !d4 !more B:swap", "A:white", 1);
  play (WZ_OPENING_SWAP_FIRST, "A:c3 B:keep", "B:white", 1);
  play (WZ_OPENING_SWAP, "A:a1 !a1 A:b2 !keep A:o15 !pass !h8 !more B:swap", "A:white", 3);
  play (WZ_OPENING_SWAP2, "A:a1 A:b2 A:c3 B:keep", "B:white", 3);
  play (WZ_OPENING_SWAP2, "A:a1 A:b2 A:c3 !h8 B:swap", "A:white", 3);
  play (WZ_OPENING_SWAP2, "A:a1 A:b2 A:c3 B:more !pass B:d4 !swap B:e5 !more !f6 A:keep", "B:white",
        5);
  play (WZ_OPENING_SWAP2, "A:a1 A:b2 A:c3 B:more B:d4 B:e5 A:swap", "A:white", 5);
}

static void
test_rif (void)
{
  play (
      WZ_OPENING_RIF,
      "!g8 A:h8 !h10 A:h9 !h11 A:h10 B:swap A:h11 !2 !h8 B:g9 !g9 !i9 B:i7 !a1 !pass A:i7 !i7 !pass A:g9",
      "B:black", 6);
}

static void
test_yamaguchi (void)
{
  play (WZ_OPENING_YAMAGUCHI,
        "A:h8 A:i9 A:j7 !swap !0 A:3 B:keep B:a1 A:g7 A:g8 A:g9 !g10 B:g8 B:c3", "A:black", 6);
  play (WZ_OPENING_YAMAGUCHI, "A:h8 A:i9 A:j7 A:1 B:swap A:a1 B:g7 A:g7 A:c3", "B:black", 6);
}

static void
test_soosyrv (void)
{
  play (WZ_OPENING_SOOSYRV,
        "A:h8 A:h9 A:i9 B:swap A:g7 !9 !c3 A:2 !c3 B:swap A:j8 A:j10 B:j10 B:c3", "A:black", 6);
}

static void
test_taraguchi (void)
{
  play (WZ_OPENING_TARAGUCHI,
        "A:h8 B:swap !h10 A:h9 B:swap !k8 A:j8 B:keep !l8 B:k8 A:swap !m8 B:l9 !more A:keep A:a1",
        "B:black", 6);
  play (
      WZ_OPENING_TARAGUCHI,
      "A:h8 B:keep B:h9 !more A:keep A:j8 B:keep B:k8 A:more A:a1 A:a2 A:a3 A:a4 A:a5 A:a6 A:a7 A:a8 A:a9 A:a10 !swap !a11 B:a7 !swap B:b1",
      "A:black", 6);
}

static gboolean
mirror (const char *moves, const char *a, const char *b)
{
  const WzPosition position = wz_test_position (WZ_RULE_RENJU, moves);

  return wz_opening_offers_mirror (&position.board, wz_test_point (a), wz_test_point (b));
}

static void
test_mirrors (void)
{
  g_assert_true (mirror ("h8 i9 j10 g7", "h9", "i8"));
  g_assert_false (mirror ("h8 i9 j10 g7", "h9", "g8"));
  /* An axis between two columns. */
  g_assert_true (mirror ("h8 h9 i8 i9", "g8", "j8"));
  /* This mirror keeps the points but exchanges the colours. */
  g_assert_false (mirror ("h8 h9 i8 i9", "g8", "g9"));
  g_assert_false (mirror ("h8 h9 j8 k11", "g8", "i8"));
}

static void
test_names (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  WzPosition position;

  for (WzSymmetry symmetry = 0; symmetry < WZ_N_SYMMETRIES; symmetry++)
    {
      const WzPoint stones[] = { wz_test_point ("h8"),
                                 wz_point_transform (wz_test_point ("h9"), 15, symmetry),
                                 wz_point_transform (wz_test_point ("i9"), 15, symmetry) };

      g_assert_cmpstr (wz_named_opening_label (wz_named_opening_find (15, stones)), ==, "Kagetsu");
    }
  /* Every legal three stones have a name, and all 26 occur. */
  for (int second = 0; second < 9; second++)
    for (int third = 0; third < 25; third++)
      {
        const WzPoint stones[] = { wz_point (7, 7), wz_point (6 + second % 3, 6 + second / 3),
                                   wz_point (5 + third % 5, 5 + third / 5) };

        if (stones[1] == stones[0] || stones[2] == stones[0] || stones[2] == stones[1])
          continue;
        g_assert_cmpint (wz_named_opening_find (15, stones), >=, 0);
        g_hash_table_add (seen,
                          (gpointer) wz_named_opening_code (wz_named_opening_find (15, stones)));
      }
  g_assert_cmpuint (g_hash_table_size (seen), ==, WZ_N_NAMED_OPENINGS);
  position = wz_test_position (WZ_RULE_RENJU, "h8 i9 i7 a1 b2");
  g_assert_cmpstr (wz_named_opening_code (wz_position_named_opening (&position)), ==, "I7");
  position = wz_test_position (WZ_RULE_RENJU, "h8 i9");
  g_assert_cmpint (wz_position_named_opening (&position), ==, -1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/openings/pro", test_pro);
  g_test_add_func ("/openings/swaps", test_swaps);
  g_test_add_func ("/openings/rif", test_rif);
  g_test_add_func ("/openings/yamaguchi", test_yamaguchi);
  g_test_add_func ("/openings/soosyrv", test_soosyrv);
  g_test_add_func ("/openings/taraguchi", test_taraguchi);
  g_test_add_func ("/openings/mirrors", test_mirrors);
  g_test_add_func ("/openings/names", test_names);
  return g_test_run ();
}
