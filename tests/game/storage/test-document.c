#include "base/wz-exit-guard.h"
#include "game/helpers.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#define NOBODY 65534
#define ONE_GAME "(;GM[4]SZ[15];B[hh])"

static GFile *
put_file (const char *name, const char *text)
{
  g_autofree char *path = wz_test_put (name, text);

  return g_file_new_for_path (path);
}

static void
assert_holds (GFile *file, const char *part)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  wz_assert_contains (text, part);
}

static WzDocument *
open_file (GFile *file)
{
  g_autoptr (WzMatch) match = wz_match_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (WzSource) source = NULL;
  WzDocument *document = wz_document_new (match);

  wz_source_read_async (file, &(WzReadOptions){ 0 }, keep_result, &result);
  wz_test_wait_until (result != NULL);
  source = wz_source_read_finish (result, NULL);
  g_assert_nonnull (source);
  wz_document_open (document, source);
  return document;
}

static gboolean
is_modified (WzDocument *document)
{
  return wz_game_is_modified (wz_match_get_game (wz_document_get_match (document)));
}

static void
assert_save_fails (WzDocument *document, GFile *file, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (save (document, file, FALSE, &error));
  wz_assert_contains (error->message, cause);
  g_assert_true (is_modified (document));
}

static void
test_round_trip (void)
{
  g_autoptr (GFile) file = put_file ("五子 棋.sgf", "(;GM[4]PB[张三]XY[kept];B[hh])");
  g_autoptr (GFile) link = put_file ("link.sgf", NULL);
  g_autoptr (WzDocument) document = NULL;
  GStatBuf status;

  g_assert_true (g_file_make_symbolic_link (link, "五子 棋.sgf", NULL, NULL));
  g_chmod (g_file_peek_path (file), 0600);
  document = open_file (link);
  play (wz_document_get_match (document), "a1");
  g_assert_true (save (document, link, FALSE, NULL));
  g_assert_false (is_modified (document));
  assert_holds (file, "PB[张三]XY[kept]");
  assert_holds (file, "W[ao]");
  g_assert_cmpint (g_stat (g_file_peek_path (file), &status), ==, 0);
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
}

static void
test_failed_saves (void)
{
  g_autoptr (GFile) file = put_file ("game.sgf", ONE_GAME);
  g_autoptr (GFile) nowhere = put_file ("gone/game.sgf", NULL);
  g_autoptr (WzDocument) document = open_file (file);
  struct rlimit limit;
  struct rlimit full;

  play (wz_document_get_match (document), "a1");
  assert_save_fails (document, nowhere, "The folder does not exist");

  /* A limit on a file's size stands in for a disk that fills up in mid-write. */
  getrlimit (RLIMIT_FSIZE, &limit);
  full = (struct rlimit){ 10, limit.rlim_max };
  signal (SIGXFSZ, SIG_IGN);
  setrlimit (RLIMIT_FSIZE, &full);
  assert_save_fails (document, file, "Could not save");
  setrlimit (RLIMIT_FSIZE, &limit);

  g_chmod (g_file_peek_path (file), 0444);
  assert_save_fails (document, file, "The file is read-only");
  assert_holds (file, ONE_GAME);
  g_assert_true (g_file_equal (wz_document_get_file (document), file));
}

static void
test_read_only_folder (void)
{
  const char *folder = wz_test_folder ();
  g_autoptr (GFile) target = put_file ("other.sgf", NULL);
  g_autoptr (GFile) file = put_file ("game.sgf", ONE_GAME);
  g_autoptr (WzDocument) document = open_file (file);
  const uid_t user = geteuid ();

  play (wz_document_get_match (document), "a1");
  g_chmod (folder, 0555);
  /* Permissions do not hold root back. */
  if (user == 0)
    g_assert_cmpint (seteuid (NOBODY), ==, 0);
  assert_save_fails (document, target, "The folder is read-only");
  g_assert_cmpint (seteuid (user), ==, 0);
  g_assert_cmpint (g_chmod (folder, 0700), ==, 0);
}

static void
test_two_writers (void)
{
  g_autoptr (GFile) file = put_file ("game.sgf", ONE_GAME);
  g_autoptr (WzDocument) first = open_file (file);
  g_autoptr (WzDocument) second = open_file (file);

  play (wz_document_get_match (first), "a1");
  play (wz_document_get_match (second), "b1");
  g_assert_true (save (first, file, FALSE, NULL));
  assert_save_fails (second, file, "changed by another window or program");
  assert_holds (file, "W[ao]");
  g_assert_true (save (second, file, TRUE, NULL));
  assert_holds (file, "W[bo]");
}

static void
test_collection (void)
{
  g_autoptr (GFile) file = put_file ("games.sgf", "(;GM[4];B[aa])(;GM[4];B[bb])(;GM[4];B[cc])");
  g_autoptr (WzDocument) first = open_file (file);
  g_autoptr (WzDocument) second = open_file (file);

  play (wz_document_get_match (first), "a1");
  g_assert_true (save (first, file, FALSE, NULL));
  wz_document_select (second, 1);
  play (wz_document_get_match (second), "b1");
  g_assert_true (save (second, file, TRUE, NULL));
  assert_holds (file, "B[aa];W[ao]");
  assert_holds (file, "B[bb];W[bo]");
  assert_holds (file, "B[cc]");
  g_assert_cmpuint (wz_document_get_collection (second)->games->len, ==, 3);
}

/* Opens @before, plays a1 in its first game, lets another program write @after, and replaces. */
static void
check_replacing (const char *before, const char *after, const char *expected)
{
  g_autoptr (GFile) file = put_file ("games.sgf", before);
  g_autoptr (WzDocument) document = open_file (file);
  g_autoptr (WzCollection) saved = NULL;
  g_autoptr (GString) games = g_string_new (NULL);

  play (wz_document_get_match (document), "a1");
  g_free (wz_test_put ("games.sgf", after));
  g_assert_true (save (document, file, TRUE, NULL));
  g_assert_true (save (document, file, FALSE, NULL));
  saved = wz_formats_read_file (file, NULL, NULL);
  for (guint i = 0; i < saved->games->len; i++)
    {
      const WzRecord *game = wz_collection_game (saved, i);
      g_autofree char *moves = wz_test_moves (game, wz_record_line_end (game, WZ_ROOT));

      g_string_append_printf (games, "(%s)", moves);
    }
  g_assert_cmpstr (games->str, ==, expected);
}

static void
test_known_by_content (void)
{
  const char *three = "(;PB[x]PW[y];B[aa])(;B[bb])(;B[cc])";

  check_replacing (three, "(;B[cc])(;B[bb])(;PW[y]PB[x];B[aa])\n", "(c13)(b14)(a15 a1)");
  check_replacing (three, "(;B[dd])(;B[bb])(;B[cc])", "(d12)(b14)(c13)(a15 a1)");
  check_replacing (three, "(;PB[x]PW[y];B[aa]C[new])(;B[bb])", "(a15)(b14)(a15 a1)");
  check_replacing (three, "(;B[cc])", "(c13)(a15 a1)");
  check_replacing ("(;B[aa])", "(;B[bb])(;B[aa])", "(b14)(a15 a1)");
}

static void
test_signal_waits (void)
{
  if (g_test_subprocess ())
    {
      wz_exit_guard_enter ();
      raise (SIGTERM);
      g_printerr ("finished");
      wz_exit_guard_leave ();
      g_printerr (" and went on");
      return;
    }
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_failed ();
  g_test_trap_assert_stderr ("finished");
}

static void
test_would_drop (void)
{
  g_autoptr (GFile) file = put_file ("game.psq", "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n-1\r\n");
  g_autoptr (WzDocument) document = open_file (file);

  wz_game_set_value (wz_match_get_game (wz_document_get_match (document)), WZ_ROOT, "C", "note");
  assert_save_fails (document, file, "comments");
  assert_holds (file, "Piskvorky 15x15, 0:0, 0");
}

static void
test_damaged_part (void)
{
  g_autoptr (GFile) file = put_file ("cut.sgf", "(;GM[4];B[hh];W[ig];B[i");
  g_autoptr (WzDocument) document = open_file (file);

  assert_moves (wz_document_get_match (document), "h8 i9");
  g_assert_null (wz_document_get_file (document));
  g_assert_true (is_modified (document));
}

static void
note_thread (gpointer thread, GObject *gone)
{
  g_atomic_pointer_set ((GThread **) thread, g_thread_self ());
}

static void
test_closed_while_writing (void)
{
  g_autoptr (GFile) file = put_file ("game.sgf", ONE_GAME);

  for (int i = 0; i < 50; i++)
    {
      WzDocument *document = open_file (file);
      GThread *thread = NULL;

      g_object_weak_ref (G_OBJECT (document), note_thread, (gpointer) &thread);
      wz_document_save_async (document, file, TRUE, NULL, NULL);
      g_object_unref (document);
      wz_test_wait_until (g_atomic_pointer_get (&thread) != NULL);
      g_assert_true (thread == g_thread_self ());
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/document/round-trip", test_round_trip);
  g_test_add_func ("/document/failed-saves", test_failed_saves);
  g_test_add_func ("/document/read-only-folder", test_read_only_folder);
  g_test_add_func ("/document/two-writers", test_two_writers);
  g_test_add_func ("/document/collection", test_collection);
  g_test_add_func ("/document/known-by-content", test_known_by_content);
  g_test_add_func ("/document/signal-waits", test_signal_waits);
  g_test_add_func ("/document/would-drop", test_would_drop);
  g_test_add_func ("/document/damaged-part", test_damaged_part);
  g_test_add_func ("/document/closed-while-writing", test_closed_while_writing);
  return run_tests ();
}
