/* The position index against a naive search, and `wuzi-cli find`. */
#include "record/formats/wz-test-formats.h"
#include "study/explorer/wz-branch-search.h"
#include "study/explorer/wz-index.h"

#include <string.h>

static char *
summarise (const char *games, const WzPosition *position)
{
  g_autoptr (WzCollection) collection = wz_test_read (games, strlen (games));
  g_autoptr (WzIndex) index = wz_index_new ();
  g_autoptr (WzFindings) found = NULL;
  GString *text = g_string_new (NULL);

  wz_index_add (index, collection, NULL, NULL);
  found = wz_index_find (index, position);
  g_string_append_printf (text, "%u", found->tally.games);
  for (guint i = 0; i < found->next->len; i++)
    {
      const WzNextMove *next = &g_array_index (found->next, WzNextMove, i);

      g_string_append_printf (text, " %s:%u=%u+%u+%u", wz_point_name (next->point),
                              next->tally.games, next->tally.results[WZ_RESULT_BLACK],
                              next->tally.results[WZ_RESULT_WHITE],
                              next->tally.results[WZ_RESULT_DRAW]);
    }
  return g_string_free (text, FALSE);
}

static void
test_cases (void)
{
  static const char *const cases[][3] = {
    { "h8 h9 j10 a1 1-0\nj10 h9 h8 a1 0-1\nh8 h7 f6 o15 1/2-1/2\nh8 h9 j10 b2 *\nh8 h9 j10 *",
      "h8 h9 j10", "5 a1:3=1+1+1 b2:1=0+0+0" },
    { "h8 h9 *\nh8 g8 *\nh8 h9 *\nh8 i9 *", "h8", "4 h9:3=0+0+0 i9:1=0+0+0" },
    { "h8 h9 *\na1 *", "", "2 a1:1=0+0+0 h8:1=0+0+0" },
    { "h9 h8 a1 *", "h8 h9", "0" },
    { "h8 pass i9 *\nh8 a1 pass b2 *", "h8", "2 a1:1=0+0+0 pass:1=0+0+0" },
    { "h8 pass i9 a1 b2 *", "h8 a1 i9", "0" },
    { "(;SZ[19];B[hl])", "h8", "0" },
    { "(;AB[hh][aa]AW[hg];W[bb])", "h8 h9 a15", "1 b14:1=0+0+0" },
    { "(;AB[hh][ii]AW[hg])", "h8 h9", "0" },
    { "(;B[hh];W[hh];B[aa])", "h8", "1" },
    { "h8 a1 i8 a2 j8 a3 k8 a4 l8 0-1", "h8 a1", "1 i8:1=1+0+0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const WzPosition position = wz_test_position (WZ_RULE_FREESTYLE, cases[i][1]);
      g_autofree char *summary = summarise (cases[i][0], &position);

      g_assert_cmpstr (summary, ==, cases[i][2]);
    }
}

static gboolean
naively_reaches (const WzRecord *game, const WzPosition *wanted)
{
  g_autoptr (WzRecord) turned = NULL;
  WzPosition position;

  for (guint symmetry = 0; symmetry < WZ_N_SYMMETRIES; symmetry++)
    {
      wz_record_free (turned);
      turned = wz_record_copy (game);
      wz_record_transform (turned, symmetry);
      wz_record_start (turned, &position);
      for (WzNode node = WZ_ROOT; node != WZ_NO_NODE; node = wz_record_first_child (turned, node))
        {
          wz_record_advance (turned, node, &position);
          if (position.to_move == wanted->to_move &&
              memcmp (position.board.cells, wanted->board.cells, sizeof position.board.cells) == 0)
            return TRUE;
        }
    }
  return FALSE;
}

/* Few points, so that games often meet; an even board, whose middle lies between points. */
static void
test_against_naive (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (WzCollection) collection = wz_collection_new ();
  g_autoptr (WzIndex) index = wz_index_new ();
  WzPosition position;

  for (guint i = 0; i < 200; i++)
    {
      WzRecord *game = wz_record_new (6);
      WzNode node = WZ_ROOT;

      for (int tries = 0; tries < 6; tries++)
        {
          const int cell = g_rand_int_range (random, 0, 9);
          const WzPoint point = cell < 8 ? wz_point (1 + cell % 4, 2 + cell / 4) : WZ_PASS;

          wz_record_position (game, node, &position);
          if (wz_board_get (&position.board, point) == WZ_EMPTY)
            node = wz_record_append (game, node, position.to_move, point);
        }
      g_ptr_array_add (collection->games, game);
    }
  wz_index_add (index, collection, NULL, NULL);
  for (guint i = 0; i < 60; i++)
    {
      const WzRecord *game = wz_collection_game (collection, i);
      g_autoptr (WzFindings) found = NULL;
      guint n_hits = 0;

      wz_record_position (game, i % wz_record_get_n_nodes (game), &position);
      found = wz_index_find (index, &position);
      for (guint j = 0; j < collection->games->len; j++)
        if (naively_reaches (wz_collection_game (collection, j), &position))
          {
            g_assert_cmpuint (n_hits, <, found->hits->len);
            g_assert_cmpuint (g_array_index (found->hits, WzHit, n_hits).game, ==, j);
            n_hits++;
          }
      g_assert_cmpuint (found->hits->len, ==, n_hits);
    }
}

static void
test_search (void)
{
  static const struct
  {
    const char *text;
    WzOrder order;
    gboolean descending;
    const char *games;
  } cases[] = {
    { "", WZ_ORDER_FILE, TRUE, "3210" },       { "", WZ_ORDER_BLACK, FALSE, "1023" },
    { "", WZ_ORDER_BLACK, TRUE, "2013" },      { "", WZ_ORDER_EVENT, FALSE, "1023" },
    { "", WZ_ORDER_OPENING, FALSE, "1023" },   { "", WZ_ORDER_RESULT, FALSE, "1023" },
    { "SOOSORV", WZ_ORDER_FILE, FALSE, "12" }, { "cup ann", WZ_ORDER_FILE, FALSE, "1" },
    { "李", WZ_ORDER_FILE, FALSE, "0" },       { "kagetsu", WZ_ORDER_FILE, FALSE, "1" },
    { "i12", WZ_ORDER_FILE, FALSE, "0" },      { "i1", WZ_ORDER_FILE, FALSE, "" },
    { "0-1", WZ_ORDER_FILE, FALSE, "0" },      { "draw", WZ_ORDER_FILE, FALSE, "2" },
  };
  g_autoptr (WzCollection) collection = wz_test_read (BYTES (
      "(;PB[Bo]PW[李]EV[Cup 10]RE[W+];B[hh];W[ig];B[gj])(;PB[ann]PW[Soosõrv]EV[Cup 9]RE[B+];B[hh];W[hg];B[ig])"
      "(;PB[Soosõrv]RE[0])(;SZ[15])"));
  g_autoptr (WzIndex) index = wz_index_new ();

  wz_index_add (index, collection, NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) games =
          wz_index_search (index, cases[i].text, cases[i].order, cases[i].descending);
      g_autoptr (GString) digits = g_string_new (NULL);

      for (guint j = 0; j < games->len; j++)
        g_string_append_printf (digits, "%u", g_array_index (games, guint, j));
      g_assert_cmpstr (digits->str, ==, cases[i].games);
    }
}

static void
test_command (void)
{
  g_autofree char *first = wz_test_put ("a.txt", "h8 h9 j10 a1 1-0\nh8 i9 *");
  g_autofree char *second = wz_test_put ("棋谱/b.sgf", "(;PB[李]RE[W+];B[hh];W[hi];B[fj];W[oa])");
  g_autofree char *cut = wz_test_put ("棋谱/c.sgf", "(;B[hh];W[hg];B[jf];W[");
  g_autoptr (WzTestRun) files =
      WZ_TEST_CLI (NULL, "find", "--moves", "h8 h9 j10", "--json", "--in", first, second);
  g_autoptr (WzTestRun) folder = WZ_TEST_CLI ("h8 h9 j10", "find", "-", "--in", wz_test_folder ());
  g_autoptr (WzTestRun) damaged = WZ_TEST_CLI (NULL, "find", first, "--in", cut);
  g_autoptr (WzTestRun) nowhere = WZ_TEST_CLI (NULL, "find", first);
  g_autoptr (JsonObject) json = wz_test_run_json (files);
  JsonObject *next = json_array_get_object_element (json_object_get_array_member (json, "next"), 0);

  g_assert_cmpint (json_object_get_int_member (json, "games"), ==, 2);
  g_assert_cmpstr (json_object_get_string_member (next, "move"), ==, "a1");
  g_assert_cmpint (json_object_get_int_member (next, "black"), ==, 1);
  g_assert_cmpint (json_object_get_int_member (next, "white"), ==, 1);
  wz_assert_contains (folder->out, "3 of 4 games");
  wz_assert_contains (folder->out, "李");
  wz_assert_contains (folder->err, "c.sgf");
  g_assert_cmpint (damaged->status, ==, 1);
  g_assert_cmpint (nowhere->status, ==, 2);
}

static void
test_branches (void)
{
  /* A record, and the branches that reach the end of its main line. */
  static const char *const cases[][2] = {
    { "(;B[hh];W[ig](;B[ii])(;B[gg])(;B[aa]))", "h8 i9 i7|h8 i9 g9|" },
    { "(;(;B[hh];W[ig];B[ii])(;B[ii];W[ig];B[hh])(;B[hh];W[ii];B[aa]))", "h8 i9 i7|i7 i9 h8|" },
    { "(;B[hh];W[ig](;B[ii])(;B[hh]))", "h8 i9 i7|" },
    { "(;B[hh](;W[ig])(;W[gg];B[]))", "h8 i9|h8 g9|" },
    { "(;AB[aa](;W[ba])(;W[ab])(;W[no]))", "b15|a14|" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (WzCollection) games = wz_formats_read_text (cases[i][0], NULL, NULL);
      const WzRecord *record = wz_collection_game (games, 0);
      g_autoptr (GString) found = g_string_new (NULL);
      g_autoptr (GArray) hits = NULL;
      WzPosition position;

      wz_record_position (record, wz_record_line_end (record, WZ_ROOT), &position);
      hits = wz_branch_search (record, &position);
      for (guint hit = 0; hit < hits->len; hit++)
        {
          g_autofree char *moves =
              wz_test_moves (record, g_array_index (hits, WzBranchHit, hit).node);

          g_string_append_printf (found, "%s|", moves);
        }
      g_assert_cmpstr (found->str, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/index/cases", test_cases);
  g_test_add_func ("/index/against-naive", test_against_naive);
  g_test_add_func ("/index/search", test_search);
  g_test_add_func ("/index/command", test_command);
  g_test_add_func ("/index/branches", test_branches);
  return g_test_run ();
}
