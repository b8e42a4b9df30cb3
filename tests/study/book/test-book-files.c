/* Import, export and merging, and the book's commands. */
#include "study/book/wz-book-test.h"
#include "study/book/wz-book-transfer.h"

/* Renju on 15×15, spelled as Rapfi does. After h8, with a label on g8: h9 loses in 10 plies, and
 * after i9 Black has 100 points at depth 11. */
#define UTF8_RECORD "\x03\0\0\0\0\x14\0\0\0\0\0\0charset=\"UTF-8\""
#define POSITIONS                                                                                  \
  "\x05\0\x02\x0f\x0f\x07\x07\x15\0\xff\0\0\0\0@BTXT@67A\b天元"                                  \
  "\x07\0\x02\x0f\x0f\x07\x07\x06\x06\x05\0\xff\x64\0\x2f\0"                                       \
  "\x07\0\x02\x0f\x0f\x07\x07\x06\x07\x05\0l\x27\x75\x27\0"
#define SAMPLE "\x04\0\0\0" UTF8_RECORD POSITIONS

static GFile *
put_bytes (const char *name, const char *bytes, gsize length)
{
  g_autofree char *path = wz_test_put (name, NULL);

  g_assert_true (g_file_set_contents (path, bytes, (gssize) length, NULL));
  return g_file_new_for_path (path);
}

#define PUT(literal) put_bytes ("in.db", literal, sizeof (literal) - 1)

static WzBook *
import_new (GFile *file)
{
  WzBook *book = wz_book_new_in_memory ();
  g_autoptr (GError) error = NULL;

  wz_book_import (book, file, &(WzBookTransfer){ 0 }, &error);
  g_assert_no_error (error);
  return book;
}

static GFile *
export_to (WzBook *book, const char *name, gboolean compress)
{
  g_autofree char *path = wz_test_put (name, NULL);
  GFile *file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  wz_book_export (book, file, &(WzBookTransfer){ .compress = compress }, &error);
  g_assert_no_error (error);
  return file;
}

static void
assert_holds_sample (WzBook *book)
{
  g_assert_cmpint (wz_book_count (book), ==, 3);
  wz_assert_book_move (book, "h8", "i9", "about 38%");
  g_assert_cmpint (wz_test_book_move (book, "h8", "i9").value.depth, ==, 12);
  wz_assert_book_move (book, "h8", "h9", "loses in 5, proved");
  g_assert_true (g_str_equal (wz_test_book_move (book, "h8", "i8").label, "A"));
  wz_assert_book_comment (book, "h8", "天元");
}

static void
test_round_trips (void)
{
  g_autoptr (GFile) sample = PUT (SAMPLE);
  g_autoptr (WzBook) book = import_new (sample);
  const char *const names[] = { "plain.db", "lz4.db", "copy.sqlite" };

  assert_holds_sample (book);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GFile) file = export_to (book, names[i], i == 1);
      g_autoptr (WzBook) again = import_new (file);

      assert_holds_sample (again);
    }
}

/* Rapfi finds a position only in its own orientation. The second one follows a pass. */
static void
test_written_bytes (void)
{
  static const char given[] = "\x02\0\0\0"
                              "\x09\0\x02\x0f\x0f\x08\x08\x07\x07\x07\x08\x05\0W\xd8\x8a\x23\0"
                              "\x07\0\0\x0f\x0f\x0e\x0d\xff\xff\x01\0!";
  static const char written[] =
      "\x03\0\0\0" UTF8_RECORD "\x07\0\0\x0f\x0f\0\x01\xff\xff\x05\0!\0\0\0\0"
      "\x09\0\x02\x0f\x0f\x06\x06\x07\x07\x06\x07\x05\0w\xd8\x8a\x23\0";
  g_autoptr (GFile) in = PUT (given);
  g_autoptr (WzBook) book = import_new (in);
  g_autoptr (GFile) out = export_to (book, "out.db", FALSE);
  g_autoptr (GBytes) bytes = g_file_load_bytes (out, NULL, NULL, NULL);

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), written,
                   sizeof written - 1);
}

static void
test_old_code_page (void)
{
  g_autoptr (GFile) file = PUT ("\x02\0\0\0\0\0\x05\0\x02\x0f\x0f\x07\x07\x0e\0\xff\0\0\0\0"
                                "\xba\xda\xc6\xe5\xb1\xd8\xca\xa4\0");
  g_autoptr (WzBook) book = import_new (file);

  wz_assert_book_comment (book, "h8", "黑棋必胜");
}

static void
test_merges (void)
{
  const WzPosition centre = wz_test_position (WZ_RULE_RENJU, "h8");
  g_autoptr (GFile) sample = PUT (SAMPLE);
  g_autoptr (WzBook) book = wz_book_new_in_memory ();

  wz_test_book_search (book, "h8", "i9 45 h9 40", 20);
  wz_book_set_comment (book, &centre, "Mine");
  for (int i = 0; i < 2; i++)
    g_assert_true (wz_book_import (book, sample, &(WzBookTransfer){ 0 }, NULL));
  wz_assert_book_move (book, "h8", "i9", "about 45%");
  wz_assert_book_move (book, "h8", "h9", "loses in 5, proved");
  wz_assert_book_comment (book, "h8", "Mine\n\n天元");
  g_assert_cmpint (wz_book_count (book), ==, 4);
}

static void
assert_refused (GFile *file)
{
  g_autoptr (WzBook) book = wz_book_new_in_memory ();
  g_autoptr (GError) error = NULL;

  g_assert_false (wz_book_import (book, file, &(WzBookTransfer){ 0 }, &error));
  wz_assert_contains (error->message, "in.db");
  g_assert_cmpint (wz_book_count (book), ==, 0);
  g_object_unref (file);
}

static void
test_damage_changes_nothing (void)
{
  g_autoptr (GFile) sample = PUT (SAMPLE);
  g_autoptr (WzBook) book = import_new (sample);
  g_autoptr (GFile) packed = export_to (book, "lz4.db", TRUE);
  g_autoptr (GBytes) bytes = g_file_load_bytes (packed, NULL, NULL, NULL);

  for (gsize length = 0; length < sizeof SAMPLE - 1; length += 7)
    assert_refused (put_bytes ("in.db", SAMPLE, length));
  for (gsize length = g_bytes_get_size (bytes) - 1; length > 11; length -= 11)
    assert_refused (put_bytes ("in.db", g_bytes_get_data (bytes, NULL), length));
  assert_refused (PUT ("\x03\0\0\0" UTF8_RECORD POSITIONS));
  assert_refused (PUT ("\x05\0\0\0" UTF8_RECORD POSITIONS "\x05\0\x02\x0f\x0f\x0f\x07\0\0"));
  assert_refused (
      PUT ("\x05\0\0\0" UTF8_RECORD POSITIONS "\x07\0\x02\x0f\x0f\x07\x07\x07\x07\0\0"));
  assert_refused (PUT ("(;GM[4]SZ[15];B[hh])"));
}

static void
test_files_of_rapfi (void)
{
  const char *const names[] = { "records/made/I7-plain.db", "records/made/I7-lz4.db" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = wz_test_shared_data (names[i]);
      g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;
      g_autoptr (WzBook) book = file != NULL ? import_new (file) : NULL;

      if (book == NULL)
        return;
      g_assert_cmpint (wz_book_count (book), ==, 2044);
      wz_assert_book_comment (book, "h8 i9 i7", "Sure win for black");
    }
}

static JsonObject *
json_of (WzTestRun *given)
{
  g_autoptr (WzTestRun) run = given;

  return wz_test_run_json (run);
}

static void
test_commands (void)
{
  g_autoptr (GFile) sample = PUT (SAMPLE);
  g_autofree char *book = wz_test_put ("book.sqlite", NULL);
  g_autofree char *out = wz_test_put ("out.db", NULL);
  g_autoptr (JsonObject) imported = json_of (
      WZ_TEST_CLI (NULL, "book", "import", g_file_peek_path (sample), "--book", book, "--json"));
  g_autoptr (JsonObject) shown = json_of (WZ_TEST_CLI (
      NULL, "book", "--book", book, "show", "--rule", "renju", "--moves", "h8", "--json"));
  g_autoptr (JsonObject) grown =
      json_of (WZ_TEST_CLI (NULL, "book", "grow", "--book", book, "--rule", "caro", "--moves",
                            "h8 a1 i8 a3 j8 a5", "--position-time", "20", "--json"));
  g_autoptr (WzTestRun) exported = WZ_TEST_CLI (NULL, "book", "export", out, "--book", book);
  g_autoptr (WzTestRun) onto_itself = WZ_TEST_CLI (NULL, "book", "export", book, "--book", book);
  g_autoptr (WzTestRun) no_action = WZ_TEST_CLI (NULL, "book");
  JsonObject *best =
      json_array_get_object_element (json_object_get_array_member (shown, "next"), 0);

  g_assert_cmpint (json_object_get_int_member (imported, "positions"), ==, 3);
  g_assert_cmpstr (json_object_get_string_member (best, "move"), ==, "g7");
  g_assert_cmpfloat_with_epsilon (json_object_get_double_member (best, "win_chance"), 0.378, 0.001);
  g_assert_cmpint (json_object_get_int_member (best, "depth"), ==, 12);
  g_assert_false (json_object_get_boolean_member (best, "proved"));
  g_assert_true (json_object_get_boolean_member (grown, "proved"));
  g_assert_cmpstr (exported->out, ==, "Positions exported: 3\n");
  wz_assert_contains (exported->err, "Caro");
  g_assert_cmpint (onto_itself->status, ==, 1);
  g_assert_cmpint (no_action->status, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/book-files/round-trips", test_round_trips);
  g_test_add_func ("/book-files/written-bytes", test_written_bytes);
  g_test_add_func ("/book-files/old-code-page", test_old_code_page);
  g_test_add_func ("/book-files/merges", test_merges);
  g_test_add_func ("/book-files/damage-changes-nothing", test_damage_changes_nothing);
  g_test_add_func ("/book-files/files-of-rapfi", test_files_of_rapfi);
  g_test_add_func ("/book-files/commands", test_commands);
  return g_test_run ();
}
