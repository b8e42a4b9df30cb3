/* What the book keeps, and how values are carried back. */
#include "study/book/wz-book-test.h"

static void
test_any_orientation_and_order (void)
{
  g_autoptr (WzBook) book = wz_book_new_in_memory ();
  const WzPosition turned = wz_test_position (WZ_RULE_RENJU, "i7 i8 h8");
  const WzPosition other_rule = wz_test_position (WZ_RULE_FREESTYLE, "h8 h9 i9");
  g_auto (WzBookEntry) entry = { 0 };

  wz_test_book_search (book, "h8 h9 i9", "j10 40 g7 30", 10);
  wz_assert_book_move (book, "i7 i8 h8", "j6", "about 40%");
  wz_assert_book_move (book, "h8 h9 g9", "i7", "about 30%");
  g_assert_false (wz_book_look_up (book, &other_rule, &entry));
  g_assert_true (wz_book_look_up (book, &turned, &entry));
  g_assert_cmpstr (entry.engine, ==, "Test");
  g_assert_cmpstr (wz_point_name (entry.best.moves[0]), ==, "j6");

  /* The position, its two moves, and the three that led to it. */
  g_assert_cmpint (wz_book_count (book), ==, 6);
  g_assert_true (wz_test_book_move (book, "h8 h9", "i9").is_mirror);
}

static void
test_trust (void)
{
  g_autoptr (WzBook) book = wz_book_new_in_memory ();

  wz_test_book_search (book, "h8 h9 i9", "j10 40", 10);
  wz_test_book_search (book, "h8 h9 i9", "j10 45", 8);
  wz_assert_book_move (book, "h8 h9 i9", "j10", "about 40%");
  wz_test_book_search (book, "h8 h9 i9", "j10 20", 12);
  wz_assert_book_move (book, "h8 h9 i9", "j10", "about 20%");
  wz_test_book_prove (book, "h8 h9 i9 j10", WZ_TEST_WIN (9));
  wz_test_book_search (book, "h8 h9 i9", "j10 50", 40);
  wz_test_book_prove (book, "h8 h9 i9 j10", WZ_TEST_WIN (11));
  wz_assert_book_move (book, "h8 h9 i9", "j10", "loses in 5, proved");
  wz_test_book_prove (book, "h8 h9 i9 j10", WZ_TEST_WIN (7));
  wz_assert_book_move (book, "h8 h9 i9", "j10", "loses in 4, proved");
}

static void
test_passed_over (void)
{
  g_autoptr (WzBook) book = wz_book_new_in_memory ();

  wz_test_book_search (book, "h8 h9 i9", "j10 40 g7 30", 20);
  wz_test_book_search (book, "h8 h9 i9", "a1 70 j10 45 b2 10", 5);
  wz_assert_book_move (book, "h8 h9 i9", "a1", "about 30%");
  wz_assert_book_move (book, "h8 h9 i9", "b2", "about 10%");
  wz_assert_book_move (book, "h8 h9", "i9", "about 60%");
}

static void
test_carries_back (void)
{
  g_autoptr (WzBook) book = wz_book_new_in_memory ();

  wz_test_book_search (book, "h8 h9", "i9 60", 10);
  wz_test_book_search (book, "h8 h9 i9", "j10 40 g7 30 i8 25", 10);
  wz_test_book_search (book, "h8 h9 i9 j10", "i8 90", 10);
  wz_assert_book_move (book, "h8 h9", "i9", "about 70%");
  wz_assert_book_move (book, "h8", "h9", "about 30%");
  wz_assert_book_move (book, "", "h8", "perhaps 70%, unchecked");

  /* Every known move loses, which proves nothing about the others. */
  wz_test_book_prove (book, "h8 h9 i9 j10", WZ_TEST_WIN (9));
  wz_test_book_prove (book, "h8 h9 i9 g7", WZ_TEST_WIN (9));
  wz_test_book_prove (book, "h8 h9 i9 i8", WZ_TEST_WIN (9));
  wz_assert_book_move (book, "h8 h9", "i9", "about 75%");
  wz_test_book_prove (book, "h8 h9 i9", WZ_TEST_LOSS (10));
  wz_assert_book_move (book, "h8", "h9", "loses in 6, proved");
}

/* A look at what follows a blunder must not make the move before it seem good. */
static void
test_blunder_is_not_carried (void)
{
  g_autoptr (WzBook) book = wz_book_new_in_memory ();

  wz_test_book_search (book, "h8 h9", "i9 60", 10);
  wz_test_book_search (book, "h8 h9 i9 a1", "j10 99", 20);
  wz_test_book_search (book, "h8 h9 j6 a1", "i7 99", 20);
  wz_assert_book_move (book, "h8", "h9", "about 40%");
}

static void
test_transposition_is_carried (void)
{
  g_autoptr (WzBook) book = wz_book_new_in_memory ();

  wz_test_book_search (book, "h8 h9 i9 g7", "j7 50", 10);
  wz_test_book_search (book, "h8 h9 j7 g7", "i9 50", 10);
  wz_test_book_prove (book, "h8 h9 i9 g7 j7", WZ_TEST_LOSS (8));
  wz_assert_book_move (book, "h8 h9 j7", "g7", "loses in 5, proved");
}

static void
test_notes_last (void)
{
  const WzPosition position = wz_test_position (WZ_RULE_RENJU, "h8 h9");
  g_autofree char *path = wz_test_put ("book.sqlite", NULL);
  g_autoptr (WzBook) book = wz_book_open (path, NULL);
  g_autoptr (GArray) moves = NULL;

  wz_book_set_comment (book, &position, "直指'; --");
  wz_book_set_label (book, &position, wz_test_point ("i9"), "花月\nlong text");
  wz_book_set_label (book, &position, wz_test_point ("h10"), "A");
  wz_book_set_label (book, &position, wz_test_point ("h10"), "");
  wz_book_unref (book);
  book = wz_book_open (path, NULL);
  wz_assert_book_comment (book, "h8 g8", "直指'; --");
  g_assert_true (g_str_equal (wz_test_book_move (book, "h8 h7", "g7").label, "花月 lo"));
  moves = wz_book_list_moves (book, &position);
  g_assert_cmpuint (moves->len, ==, 2);
}

static void
test_first_version_opens (void)
{
  g_autofree char *sample =
      g_test_build_filename (G_TEST_DIST, "study", "book", "book-1.sqlite", NULL);
  g_autofree char *path = wz_test_put ("book.sqlite", NULL);
  g_autoptr (GFile) from = g_file_new_for_path (sample);
  g_autoptr (GFile) to = g_file_new_for_path (path);
  g_autoptr (WzBook) book = NULL;

  g_assert_true (g_file_copy (from, to, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, NULL));
  book = wz_book_open (path, NULL);
  wz_assert_book_move (book, "h8", "i9", "about 38%");
  wz_assert_book_move (book, "h8", "h9", "loses in 5, proved");
  g_assert_true (g_str_equal (wz_test_book_move (book, "h8", "h9").label, "A"));
  wz_assert_book_comment (book, "h8", "天元");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/book/any-orientation-and-order", test_any_orientation_and_order);
  g_test_add_func ("/book/trust", test_trust);
  g_test_add_func ("/book/passed-over", test_passed_over);
  g_test_add_func ("/book/carries-back", test_carries_back);
  g_test_add_func ("/book/blunder-is-not-carried", test_blunder_is_not_carried);
  g_test_add_func ("/book/transposition-is-carried", test_transposition_is_carried);
  g_test_add_func ("/book/notes-last", test_notes_last);
  g_test_add_func ("/book/first-version-opens", test_first_version_opens);
  return g_test_run ();
}
