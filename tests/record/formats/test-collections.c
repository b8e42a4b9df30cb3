/* Files of many things: problems, databases, opening lists and archives. */
#include "record/wz-problem.h"
#include "wz-test-formats.h"

#include <archive.h>
#include <archive_entry.h>

static void
assert_outline (const char *text, const char *expected)
{
  g_autofree char *outline = wz_test_outline (text, strlen (text), NULL);

  g_assert_cmpstr (outline, ==, expected);
}

static void
assert_game (const WzCollection *collection, guint index, const char *expected)
{
  g_autofree char *described = wz_test_describe (wz_collection_game (collection, index));

  g_assert_cmpstr (described, ==, expected);
}

static const char problems[] =
    "{\"defaultSettings\": {\"title\": \"Book\", \"level\": 3, \"rule\": 2}, \"puzzles\": ["
    "{\"comment\": \"By me<br>2020\", \"stones\": \"H8\"},"
    "{\"mode\": 67, \"side\": 2, \"stones\": \"H8A0I9J9\", \"//\": \"(;B[hh])\"},"
    "{\"mode\": 164, \"size\": 6, \"rule\": 0, \"level\": 1, \"blackStones\": \"A15F10\"},"
    "{\"mode\": 200, \"side\": 1, \"title\": \"Ban\", \"comment\": \"Which?\", \"whiteStones\": "
    "\"a1\", \"labels\": [\"E12,A\"], \"options\": \"E12B2\"}]}";

static void
test_problems (void)
{
  g_autoptr (WzCollection) read = wz_test_read (BYTES (problems));
  g_autoptr (GBytes) saved = wz_test_write ("sgf", wz_collection_game (read, 2));
  g_autoptr (WzCollection) back = wz_formats_read (saved, NULL, NULL);
  g_autoptr (GArray) answers = NULL;

  g_assert_cmpuint (read->games->len, ==, 3);
  assert_game (read, 0,
               "15 AB[hh] AB[ig] AW[jg] EV[Book] GC[By me\n2020] GN[Book 1] PL[W] RU[renju] "
               "WZD[3] WZK[attacks:3]*)");
  assert_game (read, 1, "6 AB[aa] AB[ff] EV[Book] GN[Book 2] RU[freestyle] WZD[1] WZK[stones:4]*)");
  assert_game (back, 0,
               "15 AW[ao] C[Which?] EV[Book] GN[Ban] LB[ed:A] PL[B] RU[renju] WZD[3] "
               "WZK[pick-double-threes] WZP[bn] WZP[ed]*)");
  g_assert_cmpint (wz_record_get_task (wz_collection_game (read, 1)).limit, ==, 4);
  g_assert_cmpint (wz_record_get_task (wz_collection_game (back, 0)).kind, ==,
                   WZ_TASK_PICK_DOUBLE_THREES);
  wz_record_transform (wz_collection_game (back, 0), WZ_SYMMETRY_MIRROR_COLUMNS);
  answers = wz_record_get_answers (wz_collection_game (back, 0));
  g_assert_cmpstr (wz_point_name (g_array_index (answers, WzPoint, 0)), ==, "k12");
}

static void
test_odd_problems (void)
{
  g_autoptr (WzCollection) old = wz_test_read (BYTES ("[[\"H8,1\",\"I9,2\"],[\"A1,2\"]]"));
  g_autofree char *brackets = g_strnfill (100000, '[');
  g_autofree char *deep = g_strconcat ("{\"puzzles\": ", brackets, NULL);

  assert_game (old, 0, "15 AB[hh] AW[ig] WZK[win]*)");
  assert_game (old, 1, "15 AW[ao] WZK[win]*)");
  assert_outline ("```json\n{\"puzzles\": [{\"mode\": 32.0, \"size\": \"9\"}]}\n```\n",
                  "problems 9: ");
  assert_outline (deep, "refused: The JSON is not well formed");
  assert_outline ("{\"puzzles\": [\n{\"mode\": 32,\n\"stones\": \"H8",
                  "refused: Line 3: The JSON is not well formed");
  assert_outline ("{\"puzzles\": [{\"mode\": 32, \"stones\": \"H8H8\"}]}",
                  "problems 15:  ! Problem 1: its “stones” is not understood");
  assert_outline ("{\"puzzles\": [{\"mode\": 32, \"size\": 6, \"stones\": \"A1\"}]}",
                  "refused: Problem 1: its “stones” is not understood");
}

static void
test_real_problems (void)
{
  static const struct
  {
    const char *name;
    guint count;
  } files[] = {
    { "三手胜五子棋题解_puzzle.json", 140 },
    { "五子棋发阳论残本1.4_puzzle.json", 53 },
    { "例题演示.json", 44 },
    { "六路连珠习题1_puzzle.json", 44 },
    { "天狗道场_puzzle.json", 124 },
    { "白先胜100题_puzzle.json", 100 },
    { "黑先胜100题_puzzle.json", 100 },
  };
  g_autofree char *folder = wz_test_shared_data ("problems");

  for (gsize i = 0; folder != NULL && i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (folder, files[i].name, NULL);
      g_autoptr (WzCollection) read = wz_formats_read_file (file, NULL, NULL);

      g_assert_no_error (read->damage);
      g_assert_cmpuint (read->notes->len, ==, 0);
      g_assert_cmpuint (read->games->len, ==, files[i].count);
    }
}

static void
test_renjuoffline (void)
{
  g_autoptr (WzCollection) read = wz_test_read (BYTES (
      "<?xml version=\"1.0\"?>\n<database><games><game><id>1</id>"
      "<creation_time>86400</creation_time><black>A &amp; B</black><white>c</white>"
      "<board>h8 h9</board><moves>h8 h9</moves><alt5>j8</alt5><rule>classic</rule>"
      "<winner>white</winner><winby>resign</winby></game>"
      "<game><black/><board>h8</board><alt5/><winner>unknown</winner><winby>time</winby></game>"
      "</games></database>"));

  assert_game (
      read, 0,
      "15 DT[1970-01-02] GC[5A: j8] PB[A & B] PW[c] RE[W+R] RU[renju (classic)] Bh8 Wh9*)");
  assert_game (read, 1, "15 RU[renju] Bh8*)");
  g_assert_cmpint (wz_record_get_rule (wz_collection_game (read, 0)), ==, WZ_RULE_RENJU);
}

#define ASSUMED(size)                                                                              \
  " ? The openings are offsets from the centre and state no size, so " size " was assumed"
#define EACH_LINE " ? Each line was read as a game of its own"

static void
test_opening_lists (void)
{
  g_autoptr (WzCollection) large =
      wz_formats_read_text ("0,0, 1,-2", &(WzReadOptions){ .size = 20 }, NULL);

  assert_game (large, 0, "20 Bk10 Wl12*)");
  assert_outline ("# 2024\r\n0,0, 1,-1\r\n\r\n-7,7, 2,2, \r\n3,3",
                  "offsets 15: h8 i9 | 15: a1 j6 | 15: k5" ASSUMED ("15×15"));
  assert_outline ("-9,0, 0,0", "offsets 20: b10 k10" ASSUMED ("20×20"));
  assert_outline ("0,0, 1,-1\n1,-1, 2\n", "offsets 15: h8 i9 ! Line 2: An opening must be pairs of "
                                          "numbers, such as 0,0, 1,-1" ASSUMED ("15×15"));
  assert_outline ("h8i9j10\nc3d4e5\n", "moves 15: h8 i9 j10 | 15: c3 d4 e5" EACH_LINE);
  assert_outline ("a1 a2 a3\nb1 b2 b3 b4\nc1 c2 c3\nb1 d2 d3\n",
                  "moves 15: a1 a2 a3 | 15: b1 b2 b3 b4 | 15: c1 c2 c3 | 15: b1 d2 d3" EACH_LINE);
  assert_outline ("h8i9\nj10k11\n", "moves 15: h8 i9 j10 k11");
  assert_outline ("h8 i9 j10\nc3 d4 e5\n", "moves 15: h8 i9 j10 c3 d4 e5");
}

static void
test_links (void)
{
  assert_outline ("https://site.test/b?steps=h8_i9_g7&x=1", "link 15: h8 i9 g7");
  assert_outline ("See http://site.test/?size=19&m=J10%2CK11%2Cs19.", "link 19: j10 k11 s19");
  assert_outline ("http://site.test/?id=a1b2c3\nh8 i9 j10", "moves 15: h8 i9 j10");
}

static void
test_lookalikes (void)
{
  static const char *const cases[][2] = {
    { "(;FF[4]EV[hex.mc.1]SZ[13];W[mc];B[gg])", "record of Hex," },
    { "(;EV[dots.ch.1]SO[http://www.littlegolem.com];B[gg])", "record of dots," },
    { "(;GM[Blokus];B[gg])", "record of Blokus," },
    { "(;GM[511];B[gg])", "record of Connect6," },
    { "{[C6][a][b];B(J,10);W(I,9)}", "record of Connect6," },
    { "[Event \"1\"]\n[Result \"33-31\"]\n1. F5 D6 2. C3", "record of Reversi," },
    { "[Event \"1\"]\n[Black \"a\"]\n[Result \"0-1\"]\n0-1\n", "holds no moves" },
    { "<database><game id=\"1\"/></database>", "holds no moves" },
    { "<?xml version=\"1.0\"?><match><m>h8 i9 j10</m></match>", "XML of another program" },
    { "{\"black\": \"h8 h9 h10\", \"white\": \"a1 a2 a3\"}", "JSON of another program" },
    { "{\\rtf1\\f0 h8 i9 j10}", "RTF" },
    { "7,7 8,8 -1,-1 9,9 ", "Pairs of numbers" },
  };
  g_autofree char *sqlite = wz_test_outline (BYTES ("SQLite format 3\0\4\0\1\1\0"), "a.db");
  g_autofree char *rapfi = wz_test_outline (BYTES ("\1\0\0\0\3\0\2\17\17\0\0"), "a.db");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *outline = wz_test_outline (cases[i][0], strlen (cases[i][0]), NULL);

      wz_assert_contains (outline, "refused: ");
      wz_assert_contains (outline, cases[i][1]);
    }
  g_assert_null (strstr (sqlite, "Rapfi"));
  wz_assert_contains (rapfi, "Rapfi");
  assert_outline ("(;EV[gomoku.ch.1]SO[http://www.littlegolem.com];B[hh])", "sgf 15: h8");
}

/* @members holds a name, its text, a name and so on. */
static GBytes *
pack (int format, const char *const *members)
{
  struct archive *archive = archive_write_new ();
  char data[16384];
  size_t length;

  archive_write_set_format (archive, format);
  archive_write_set_bytes_in_last_block (archive, 1);
  archive_write_open_memory (archive, data, sizeof data, &length);
  for (; *members != NULL; members += 2)
    {
      struct archive_entry *entry = archive_entry_new ();

      archive_entry_set_pathname (entry, members[0]);
      archive_entry_set_filetype (entry, AE_IFREG);
      archive_entry_set_size (entry, (la_int64_t) strlen (members[1]));
      g_assert_cmpint (archive_write_header (archive, entry), ==, ARCHIVE_OK);
      archive_write_data (archive, members[1], strlen (members[1]));
      archive_entry_free (entry);
    }
  archive_write_free (archive);
  return g_bytes_new (data, length);
}

static char *
outline_archive (int format, const char *const *members, gsize cut)
{
  g_autoptr (GBytes) bytes = pack (format, members);

  return wz_test_outline (g_bytes_get_data (bytes, NULL), MIN (g_bytes_get_size (bytes), cut),
                          NULL);
}

static void
test_archives (void)
{
  static const int formats[] = { ARCHIVE_FORMAT_ZIP, ARCHIVE_FORMAT_7ZIP,
                                 ARCHIVE_FORMAT_TAR_USTAR };
  static const char *const members[] = { "a/1.sgf", "(;B[hh])(;B[aa])", "read.me", "Hello",
                                         "2.txt",   "i9 j10 k11",       "go.sgf",  "(;GM[3])",
                                         NULL };
  g_autofree char *empty = outline_archive (ARCHIVE_FORMAT_ZIP, members + 6, G_MAXSIZE);
  g_autofree char *cut = outline_archive (ARCHIVE_FORMAT_TAR_USTAR, members, 1200);
  g_autofree char *damaged = outline_archive (
      ARCHIVE_FORMAT_ZIP, (const char *const[]){ "1.sgf", "(;B[hh];W[", NULL }, G_MAXSIZE);

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autofree char *outline = outline_archive (formats[i], members, G_MAXSIZE);

      g_assert_cmpstr (outline, ==,
                       "archive 15: h8 | 15: a15 | 15: i9 j10 k11 ? 2 files in the "
                       "archive are no Gomoku records and were passed over");
    }
  wz_assert_contains (empty, "refused: This is an archive, and no file");
  wz_assert_contains (cut, "archive 15: h8 | 15: a15 ! The archive is damaged");
  g_assert_cmpstr (damaged, ==, "archive 15: h8 ! 1.sgf: Line 1, column 10: The record is cut off");
}

static void
check_reported (JsonObject *all, const char *name, JsonNode *node, gpointer folder)
{
  JsonObject *expected = json_node_get_object (node);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (WzCollection) read = wz_formats_read_file (file, NULL, &error);
  guint n_moves = 0;

  if (json_object_has_member (expected, "refused"))
    {
      g_assert_null (read);
      wz_assert_contains (error->message, json_object_get_string_member (expected, "refused"));
      return;
    }
  g_assert_no_error (error);
  g_assert_no_error (read->damage);
  for (guint i = 0; i < read->games->len; i++)
    n_moves += wz_record_count_moves (wz_collection_game (read, i));
  g_assert_cmpint (read->games->len, ==, json_object_get_int_member (expected, "games"));
  g_assert_cmpint (n_moves, ==, json_object_get_int_member (expected, "nodes"));
}

static void
test_reported (void)
{
  g_autofree char *path = wz_test_shared_data ("reported/expected.json");
  g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;
  g_autoptr (JsonParser) json = json_parser_new ();

  if (path == NULL)
    return;
  g_assert_true (json_parser_load_from_file (json, path, NULL));
  json_object_foreach_member (json_node_get_object (json_parser_get_root (json)), check_reported,
                              folder);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/collections/problems", test_problems);
  g_test_add_func ("/collections/odd-problems", test_odd_problems);
  g_test_add_func ("/collections/real-problems", test_real_problems);
  g_test_add_func ("/collections/renjuoffline", test_renjuoffline);
  g_test_add_func ("/collections/opening-lists", test_opening_lists);
  g_test_add_func ("/collections/links", test_links);
  g_test_add_func ("/collections/lookalikes", test_lookalikes);
  g_test_add_func ("/collections/archives", test_archives);
  g_test_add_func ("/collections/reported", test_reported);
  return g_test_run ();
}
