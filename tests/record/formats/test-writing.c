/* Each written format reads back equal, and says exactly what it would drop. */
#include "wz-test-formats.h"

#include <string.h>

#define N_ROUNDS 300

/* What a random record may have. */
typedef struct
{
  const char *format;
  gboolean any_size;
  gboolean passes;
  gboolean names;
  gboolean tree; /* branches, comments, labels, taken points */
  gboolean anything;
} Profile;

static char *
random_text (GRand *random, gboolean one_line)
{
  static const char *const parts[] = { "a",      "Bo",  "]", "[", "\\", ":", " x", ";B[hh]", "黑",
                                       "許功蓋", "ход", "é", "😀", "%s", ")", "\n", "(;" };
  GString *text = g_string_new (one_line ? "N" : NULL);

  for (int i = g_rand_int_range (random, 1, 6); i > 0; i--)
    g_string_append (
        text, parts[g_rand_int_range (random, 0, (int) G_N_ELEMENTS (parts) - (one_line ? 2 : 0))]);
  return g_string_free (text, FALSE);
}

static gboolean
one_in (GRand *random, int count)
{
  return g_rand_int_range (random, 0, count) == 0;
}

static WzPoint
random_point (GRand *random, int size)
{
  const int column = g_rand_int_range (random, 0, size);

  return wz_point (column, g_rand_int_range (random, 0, size));
}

static void
annotate (GRand *random, const Profile *profile, WzRecord *game, WzNode node)
{
  static const char *const others[] = { "TR", "AB", "AE", "XY", "5A" };
  const int size = wz_record_get_size (game);
  const WzNode child = wz_record_first_child (game, node);
  const WzPoint next = child != WZ_NO_NODE ? wz_record_point (game, child) : WZ_NO_POINT;
  const WzSgfPoint point = wz_sgf_point_format (
      next >= 0 && one_in (random, 2) ? next : random_point (random, size), size);
  g_autofree char *comment = random_text (random, FALSE);
  g_autofree char *text = random_text (random, TRUE);
  g_autofree char *label = g_strconcat (point.text, ":", text, NULL);

  if (one_in (random, 6))
    wz_record_add (game, node, "C", comment);
  if (one_in (random, 6))
    wz_record_add (game, node, "LB", label);
  if (one_in (random, 30))
    wz_record_set_current (game, node);
  if (profile->anything && one_in (random, 4))
    wz_record_add (game, node, others[g_rand_int_range (random, 0, G_N_ELEMENTS (others))],
                   point.text);
}

static WzRecord *
random_record (GRand *random, const Profile *profile)
{
  const int size =
      profile->any_size ? g_rand_int_range (random, WZ_MIN_SIZE, WZ_MAX_SIZE + 1) : WZ_DEFAULT_SIZE;
  WzRecord *game = wz_record_new (size);
  WzPosition position;
  WzNode node = WZ_ROOT;

  if (profile->names)
    wz_record_set_rule (game, g_rand_int_range (random, WZ_RULE_STANDARD, WZ_N_RULES));
  else if (g_str_equal (profile->format, "lib"))
    wz_record_set_rule (game, WZ_RULE_RENJU);
  for (int i = g_rand_int_range (random, 1, 60); i > 0; i--)
    {
      const WzPoint point =
          profile->passes && one_in (random, 15) ? WZ_PASS : random_point (random, size);

      if (profile->tree && one_in (random, 5))
        node = g_rand_int_range (random, 0, (int) wz_record_get_n_nodes (game));
      wz_record_position (game, node, &position);
      if (profile->tree ||
          (!wz_position_is_over (&position) && wz_board_get (&position.board, point) == WZ_EMPTY))
        node = wz_record_append (
            game, node, profile->anything && one_in (random, 9) ? WZ_WHITE : position.to_move,
            point);
    }
  wz_record_position (game, wz_record_line_end (game, WZ_ROOT), &position);
  for (int i = 0; profile->names && i < 2; i++)
    {
      g_autofree char *name = random_text (random, !profile->anything);

      wz_record_set (game, WZ_ROOT, i == 0 ? "PB" : "PW", name);
    }
  if (!wz_position_is_over (&position))
    position.outcome.result = g_rand_int_range (random, WZ_RESULT_NONE, WZ_RESULT_DRAW + 1);
  if (profile->names)
    wz_record_set (game, WZ_ROOT, "RE", wz_outcome_format (position.outcome));
  for (node = WZ_ROOT; profile->tree && node < wz_record_get_n_nodes (game); node++)
    annotate (random, profile, game, node);
  return game;
}

static void
test_round_trip (gconstpointer data)
{
  const Profile *profile = data;
  const WzFormat *format = wz_format_by_id (profile->format);
  const gboolean holds_many = profile->anything || g_str_equal (profile->format, "moves");

  for (guint seed = 0; seed < N_ROUNDS; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (GPtrArray) games =
          g_ptr_array_new_with_free_func ((GDestroyNotify) wz_record_free);
      g_autoptr (WzCollection) back = NULL;
      g_autoptr (GBytes) bytes = NULL;
      g_auto (GStrv) losses = NULL;

      for (guint i = 0; i <= (holds_many ? seed % 3 : 0); i++)
        g_ptr_array_add (games, random_record (random, profile));
      losses = wz_format_list_losses (format, (const WzRecord *const *) games->pdata, games->len);
      g_assert_cmpstr (losses[0], ==, NULL);
      bytes = wz_format_write (format, (const WzRecord *const *) games->pdata, games->len, NULL);
      back = wz_test_read (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      g_assert_true (back->format == format);
      g_assert_cmpuint (back->games->len, ==, games->len);
      g_assert_cmpuint (back->notes->len, ==, 0);
      for (guint i = 0; i < games->len; i++)
        {
          g_autofree char *before = wz_test_describe (games->pdata[i]);
          g_autofree char *after = wz_test_describe (wz_collection_game (back, i));

          g_assert_cmpstr (after, ==, before);
        }
    }
}

static WzCollection *
read_text (const char *text)
{
  return wz_test_read (text, strlen (text));
}

static void
test_losses (void)
{
  static const char *const cases[][3] = {
    { "pos", "(;FF[4]RU[freestyle]PB[ ]ST[2]WZO[free];B[hh];W[])", "" },
    { "moves", "(;RE[B+];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])", "" },
    { "sgf", "(;XY[1]AB[aa](;B[hh])(;B[ii]))(;B[aa])", "" },
    { "pos", "(;B[hh])(;B[aa]C[x])", "all games but the first" },
    { "lib", "(;SZ[19];B[jj])", "the board’s size" },
    { "moves", "(;(;B[hh]C[x])(;B[aa]LB[bb:1]TR[cc]))",
      "branches; comments; board labels; board marks" },
    { "lib", "(;PB[ann]RU[freestyle]RE[W+R]DT[2001];B[hh]C[x]LB[aa:1])",
      "the players’ names; the result; the rule; game details such as the event and the date" },
    { "lib", "(;RU[renju];B[hh])", "" },
    { "lib", "(;B[dh];W[aa];B[eh];W[ac];B[fh];W[ae];B[hh];W[ag];B[ih];W[ai];B[gh])", "the rule" },
    { "pos", "(;RU[renju];B[hh])", "the rule" },
    { "lib", "(;B[hh];C[x];B[ii])",
      "comments and labels that belong to no move; turns out of order" },
    { "psq", "(;PB[ann]RU[renju]RE[W+T];B[hh]WZM[5])", "" },
    { "psq", "(;PB[1,2];B[hh];W[];WZE[W+R])",
      "passes and the moves after them; the players’ names; how the game ended" },
    { "pos", "(;AB[aa];W[hh];B[hh]XY[1])",
      "the set-up position (its stones become moves); moves on taken points and the moves after them; other programs’ properties" },
    { "pos", "(;WZO[swap2]WZW[level:1]WZT[60];B[hh]WZM[5])",
      "the opening rule and its choices; which side the computer plays; the clocks; thinking times" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (WzCollection) games = read_text (cases[i][1]);
      g_auto (GStrv) losses =
          wz_format_list_losses (wz_format_by_id (cases[i][0]),
                                 (const WzRecord *const *) games->games->pdata, games->games->len);
      g_autofree char *all = g_strjoinv ("; ", losses);

      g_assert_cmpstr (all, ==, cases[i][2]);
    }
}

static void
test_what_remains (void)
{
  static const char *const cases[][3] = {
    { "pos", "(;AB[aa][bb][cc]AW[dd];W[ee])", "pos 15: a15 d12 b14 pass c13 e11" },
    { "lib", "(;AB[aa];C[x](;WZA[swap];W[ee])(;W[ff]))", "lib 15: a15 e11" },
    { "moves", "(;B[hh];B[ii];W[hh];B[aa])", "moves 15: h8 pass i7" },
    { "psq", "(;B[hh];W[];B[aa])", "psq 15: h8" },
    { "psq", "(;B[hh];B[aa])", "*take turns" },
    { "lib", "(;B[hh];AE[hh])", "*taken off the board" },
    { "pos", "(;SZ[19];B[jj])", "*only 15×15*" },
    { "moves", "(;SZ[15])", "*without moves*" },
    { "rif", "(;B[hh])", "*does not write*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (WzCollection) games = read_text (cases[i][1]);
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) bytes = wz_format_write (
          wz_format_by_id (cases[i][0]), (const WzRecord *const *) games->games->pdata, 1, &error);
      g_autofree char *outline = bytes != NULL ? wz_test_outline (g_bytes_get_data (bytes, NULL),
                                                                  g_bytes_get_size (bytes), NULL)
                                               : g_strdup (error->message);

      if (!g_pattern_match_simple (cases[i][2], outline))
        g_assert_cmpstr (outline, ==, cases[i][2]);
    }
}

static void
check_bytes (const char *format, const char *source, const char *data, gsize length)
{
  g_autoptr (WzCollection) games = read_text (source);
  g_autoptr (GBytes) bytes = wz_test_write (format, wz_collection_game (games, 0));

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), data, length);
}

/* Reading back cannot show a mistake that reader and writer share. */
static void
test_exact_bytes (void)
{
  check_bytes ("sgf", "(;LB[aa:1]C[\\]]LB[bb:2](;B[hh])(;B[]WZC[]))",
               BYTES ("(;FF[4]GM[4]CA[UTF-8]AP[Wuzi:" WZ_VERSION
                      "]SZ[15]WZV[1]LB[aa:1][bb:2]C[\\]](;B[hh])\n(;B[]WZC[]))\n"));
  check_bytes ("psq", "(;PB[ann]RE[B+];B[jh])",
               BYTES ("Piskvorky 15x15, 0:0, 0\r\n10,8,0\r\nann\r\n?\r\n-1\r\n1,Freestyle\r\n"));
  check_bytes ("pos", "h8 b15 pass", BYTES ("\x03\x70\x01\xf0"));
  check_bytes ("moves", "1. H8 I9", BYTES ("h8 i9\n"));
  check_bytes (
      "lib", "(;B[hh]C[黑胜](;W[ig])(;W[aa]))",
      BYTES (
          "\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\0\0\x78\x08\xba\xda\xca\xa4\0\0\x69\xc0\x01\x40"));
}

int
main (int argc, char **argv)
{
  static const Profile profiles[] = {
    { "sgf", .any_size = TRUE, .passes = TRUE, .names = TRUE, .tree = TRUE, .anything = TRUE },
    { "lib", .passes = TRUE, .tree = TRUE },
    { "psq", .any_size = TRUE, .names = TRUE },
    { "pos", .passes = TRUE },
    { "moves", .any_size = TRUE, .passes = TRUE },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (profiles); i++)
    {
      g_autofree char *path = g_strconcat ("/writing/round-trip/", profiles[i].format, NULL);

      g_test_add_data_func (path, &profiles[i], test_round_trip);
    }
  g_test_add_func ("/writing/losses", test_losses);
  g_test_add_func ("/writing/what-remains", test_what_remains);
  g_test_add_func ("/writing/exact-bytes", test_exact_bytes);
  return g_test_run ();
}
