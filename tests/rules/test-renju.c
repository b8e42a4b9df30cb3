#include "support/wz-test.h"

static WzBoard
board_of (const char *black, const char *white, WzSymmetry symmetry)
{
  WzBoard board;

  wz_board_init (&board, WZ_DEFAULT_SIZE);
  for (WzStone stone = WZ_BLACK; stone <= WZ_WHITE; stone++)
    {
      g_autoptr (GArray) points = wz_test_points (stone == WZ_BLACK ? black : white);

      for (guint i = 0; i < points->len; i++)
        wz_board_set (&board,
                      wz_point_transform (g_array_index (points, WzPoint, i), board.size, symmetry),
                      stone);
    }
  return board;
}

/* Black tries h8, in all eight orientations. */
static void
assert_centre (const char *black, const char *white, const char *kind)
{
  for (WzSymmetry symmetry = 0; symmetry < WZ_N_SYMMETRIES; symmetry++)
    {
      const WzBoard board = board_of (black, white, symmetry);

      g_assert_cmpstr (
          wz_forbidden_id (wz_renju_judge (&board, wz_point_centre (board.size), NULL)), ==, kind);
    }
}

static void
test_threes (void)
{
  assert_centre ("g8 i8 h7 h9", "", "33");
  assert_centre ("e8 f8 h10 h11", "", "33");
  assert_centre ("g8 i8 h7 h9", "j8", NULL);
  assert_centre ("g8 i8 h7 h9", "e8 k8", NULL);
  assert_centre ("g8 i8 h7 h9 d8 l8", "", NULL);
  assert_centre ("g8 i8 h7 h9 d8", "k8", NULL);
  assert_centre ("g8 i8 j8 h7 h9", "", NULL);
  assert_centre ("g8 i8 j8 h7 h9 g7 i9", "", "33");
}

static void
test_fours (void)
{
  assert_centre ("e8 f8 g8 h9 h10 h11", "d8 h12", "44");
  assert_centre ("e8 g8 i8 k8", "", "44");
  assert_centre ("e8 f8 i8 k8 l8", "", "44");
  assert_centre ("d8 e8 f8 j8 k8 l8", "", "44");
  assert_centre ("f8 g8 i8", "", NULL);
  assert_centre ("e8 f8 i8 j8 h9 h10 h11", "", NULL);
}

static void
test_five_and_overline (void)
{
  assert_centre ("e8 f8 g8 i8 j8", "", "6");
  assert_centre ("e8 f8 g8 i8 j8 h4 h5 h6 h7", "", NULL);
  assert_centre ("e8 f8 g8 i8 h7 h9 g7 i9", "", NULL);
}

/* The row's three can become a straight four only at j8. */
static void
test_recursion (void)
{
  assert_centre ("g8 i8 h7 h9", "e8", "33");
  /* j8 would be a double four, an overline, or a five. */
  assert_centre ("g8 i8 h7 h9 j10 j11 j12", "e8", NULL);
  assert_centre ("g8 i8 h7 h9 j9 j10 j11 j7 j6", "e8", NULL);
  assert_centre ("g8 i8 h7 h9 j9 j10 j11 j12", "e8", NULL);
  /* j8 would be a double three itself; unless one of those threes is false in turn. */
  assert_centre ("g8 i8 h7 h9 j10 j11 l10 m11", "e8", NULL);
  assert_centre ("g8 i8 h7 h9 j10 j11 l10 m11 l9 m9 n9", "e8 i9", "33");
}

static void
test_shapes (void)
{
  const WzBoard board = board_of ("g8 i8 h10 h11 a1 g7", "", WZ_SYMMETRY_NONE);
  WzForbiddenShapes shapes;

  wz_renju_judge (&board, wz_test_point ("h8"), &shapes);
  g_assert_cmpmem (
      shapes.stones, shapes.n_stones * sizeof (WzPoint),
      ((WzPoint[]){ wz_point (6, 7), wz_point (8, 7), wz_point (7, 9), wz_point (7, 10) }),
      4 * sizeof (WzPoint));
}

static void
check_row (char **fields, WzSymmetry symmetry)
{
  const WzBoard board = board_of (fields[0], fields[1], symmetry);
  g_autoptr (GString) found = g_string_new (NULL);

  for (int column = 0; column < board.size; column++)
    for (int row = 0; row < board.size; row++)
      {
        const WzForbidden kind = wz_renju_judge (
            &board, wz_point_transform (wz_point (column, row), board.size, symmetry), NULL);

        if (kind != WZ_FORBIDDEN_NONE)
          g_string_append_printf (found, "%s%s:%s", found->len > 0 ? " " : "",
                                  wz_point_name (wz_point (column, row)), wz_forbidden_id (kind));
      }
  g_assert_cmpstr (found->len > 0 ? found->str : "-", ==, fields[2]);
}

static void
test_reference_table (void)
{
  g_autofree char *path = wz_test_shared_data ("forbidden.tsv");
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (path == NULL)
    return;
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (g_strchomp (text), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), >, 1);
  for (guint i = 1; lines[i] != NULL; i++)
    {
      g_auto (GStrv) fields = g_strsplit (g_strchomp (lines[i]), "\t", 3);

      for (WzSymmetry symmetry = 0; symmetry < WZ_N_SYMMETRIES; symmetry++)
        check_row (fields, symmetry);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/renju/threes", test_threes);
  g_test_add_func ("/renju/fours", test_fours);
  g_test_add_func ("/renju/five-and-overline", test_five_and_overline);
  g_test_add_func ("/renju/recursion", test_recursion);
  g_test_add_func ("/renju/shapes", test_shapes);
  g_test_add_func ("/renju/reference-table", test_reference_table);
  return g_test_run ();
}
