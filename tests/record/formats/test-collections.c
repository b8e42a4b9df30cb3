/* Files of many things: problems, databases, opening lists and archives. */
#include "record/wz-problem.h"
#include "wz-test-formats.h"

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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/collections/problems", test_problems);
  g_test_add_func ("/collections/odd-problems", test_odd_problems);
  g_test_add_func ("/collections/real-problems", test_real_problems);
  return g_test_run ();
}
