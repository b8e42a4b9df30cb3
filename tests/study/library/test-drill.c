/* Next moves in any orientation, the drill, and what is remembered about libraries. */
#include "study/library/wz-drill.h"
#include "wz-library-test.h"

#define NOW G_GINT64_CONSTANT (1800000000)
#define DAY G_GINT64_CONSTANT (86400)

/* Black answers i9 with g6 and then j8 with j7, and h9 with i9. */
#define LIBRARY "(;B[hh](;W[ig](;B[gj];W[jh];B[ji])(;B[aa]BM[1]))(;W[hg];B[ig])(;W[bb]))"

static void
test_next_moves (void)
{
  g_autoptr (WzRecord) record = read_record (LIBRARY);
  const WzPosition start = wz_test_position (WZ_RULE_FREESTYLE, "h8");
  const WzPosition turned = wz_test_position (WZ_RULE_FREESTYLE, "i6 g9 h8");
  g_autoptr (GArray) first = wz_next_moves_list (record, &start, &(WzLibraryPlace){ .node = 1 });
  g_autoptr (GArray) later = wz_next_moves_list (record, &turned, NULL);
  WzLibraryPlace place;

  g_assert_cmpuint (later->len, ==, 1);
  g_assert_cmpstr (wz_point_name (g_array_index (later, WzKnownMove, 0).point), ==, "f8");
  g_assert_cmpuint (first->len, ==, 3);
  g_assert_true (wz_next_moves_follow (first, &start, wz_test_point ("g7"), &place));
  g_assert_cmpuint (place.node, ==, 2);
  g_assert_cmpint (wz_point_transform (wz_test_point ("i9"), 15, place.symmetry), ==,
                   wz_test_point ("g7"));
  g_assert_false (wz_next_moves_follow (first, &start, wz_test_point ("h10"), &place));
  g_assert_true (wz_next_moves_locate (record, &turned, &place));
  g_assert_cmpuint (place.node, ==, 3);
}

static void
test_behind_swaps (void)
{
  g_autoptr (WzRecord) record =
      read_record ("(;B[hh](;WZA[swap](;W[ig];B[aa])(;C[x];W[hg]))(;AB[cc];W[dd])(;W[bb]))");
  const WzPosition position = wz_test_position (WZ_RULE_FREESTYLE, "h8");
  g_autoptr (GArray) moves = wz_next_moves_list (record, &position, NULL);

  g_assert_cmpuint (moves->len, ==, 3);
  g_assert_cmpstr (wz_point_name (g_array_index (moves, WzKnownMove, 1).point), ==, "h9");
  g_assert_cmpstr (wz_point_name (g_array_index (moves, WzKnownMove, 2).point), ==, "b14");
}

/* Gives @answer, which must be right, and returns the other side's reply, or "end". */
static const char *
answer (WzDrill *drill, const char *point, gint64 now)
{
  g_assert_true (wz_drill_answer (drill, wz_test_point (point), now));
  if (wz_drill_get_state (drill) == WZ_DRILL_LINE_ENDED)
    {
      wz_drill_start_line (drill, now);
      return "end";
    }
  wz_drill_reply (drill, now);
  return wz_point_name (wz_drill_get_position (drill)->last_move);
}

static void
test_drill (void)
{
  g_autoptr (WzRecord) record = read_record (LIBRARY);
  g_autoptr (WzLibraryStore) store = wz_library_store_open (NULL, NULL);
  g_autoptr (WzDrill) drill = wz_drill_new (record, WZ_ROOT, WZ_BLACK, store, 1, NOW);

  g_assert_cmpstr (answer (drill, "h8", NOW), ==, "i9");
  g_assert_false (wz_drill_answer (drill, wz_test_point ("a15"), NOW));
  g_assert_false (wz_drill_answer (drill, wz_test_point ("a1"), NOW));
  g_assert_cmpint (wz_drill_get_state (drill), ==, WZ_DRILL_CORRECTING);
  g_assert_cmpuint (wz_drill_get_score (drill).n_wrong, ==, 1);
  /* The mirror image of the library's move is as good, and the line follows it. */
  g_assert_cmpstr (answer (drill, "f7", NOW), ==, "h10");
  g_assert_cmpstr (answer (drill, "g10", NOW), ==, "end");

  /* The weak line comes back before the unseen one, and b14, which has no answer, never comes. */
  g_assert_cmpuint (wz_drill_get_score (drill).n_due, ==, 1);
  g_assert_cmpstr (answer (drill, "h8", NOW), ==, "i9");
  g_assert_cmpstr (answer (drill, "g6", NOW), ==, "j8");
  g_assert_cmpstr (answer (drill, "j7", NOW), ==, "end");
  g_assert_cmpstr (answer (drill, "h8", NOW), ==, "h9");
  g_assert_cmpstr (answer (drill, "g9", NOW), ==, "end");
  g_assert_cmpstr (answer (drill, "h8", NOW), ==, "i9");

  wz_drill_start_line (drill, NOW + DAY / 24);
  g_assert_cmpuint (wz_drill_get_score (drill).n_due, ==, 1);
  wz_drill_start_line (drill, NOW + 2 * DAY);
  g_assert_cmpuint (wz_drill_get_score (drill).n_due, ==, 3);
}

static void
test_store (void)
{
  g_autofree char *path = wz_test_put ("libraries.db", NULL);
  g_autoptr (GFile) file = g_file_new_for_path ("/a.lib");
  g_autoptr (WzRecord) record = read_record (LIBRARY);
  g_autoptr (WzRecord) changed = read_record ("(;B[hh](;W[aa])(;W[ig];B[oo]))");
  g_autoptr (WzLibraryStore) store = wz_library_store_open (path, NULL);
  g_autoptr (WzDrill) drill = wz_drill_new (record, 2, WZ_BLACK, store, 1, NOW);
  g_autofree char *place = wz_library_place_format (record, 4);

  wz_drill_give_up (drill, NOW);
  g_assert_cmpuint (wz_library_store_get_place (store, file, record), ==, WZ_NO_NODE);
  g_assert_true (wz_library_store_set_place (store, file, place, NULL));
  wz_library_store_free (store);
  store = wz_library_store_open (path, NULL);
  g_assert_cmpuint (wz_library_store_get_place (store, file, record), ==, 4);
  g_assert_cmpuint (wz_library_store_get_place (store, file, changed), ==, 3);
  for (gint64 person = 1; person <= 2; person++)
    {
      g_autoptr (WzDrill) again = wz_drill_new (record, WZ_ROOT, WZ_BLACK, store, person, NOW);

      g_assert_cmpuint (wz_drill_get_score (again).n_due, ==, person == 1);
    }
}

/* The sample holds, in the first version of the schema, what the test above stores. */
static void
test_stored_sample (void)
{
  g_autoptr (GFile) sample = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "study/library/samples/libraries-1.db", NULL));
  g_autofree char *path = wz_test_put ("libraries.db", NULL);
  g_autoptr (GFile) copy = g_file_new_for_path (path);
  g_autoptr (GFile) file = g_file_new_for_path ("/a.lib");
  g_autoptr (WzRecord) record = read_record (LIBRARY);
  g_autoptr (WzLibraryStore) store = NULL;
  g_autoptr (WzDrill) drill = NULL;

  g_assert_true (
      g_file_copy (sample, copy, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, NULL));
  store = wz_library_store_open (path, NULL);
  drill = wz_drill_new (record, WZ_ROOT, WZ_BLACK, store, 1, NOW);
  g_assert_cmpuint (wz_library_store_get_place (store, file, record), ==, 4);
  g_assert_cmpuint (wz_drill_get_score (drill).n_due, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/next-moves/any-orientation", test_next_moves);
  g_test_add_func ("/next-moves/behind-swaps", test_behind_swaps);
  g_test_add_func ("/drill/lines", test_drill);
  g_test_add_func ("/drill/store", test_store);
  g_test_add_func ("/drill/stored-sample", test_stored_sample);
  return g_test_run ();
}
