#include "base/wz-paths.h"
#include "game/helpers.h"
#include "game/storage/wz-autosave.h"

#include <glib/gstdio.h>

/* What a window holds. Closing it without a discard is what a crash leaves behind. */
typedef struct
{
  WzMatch *match;
  WzDocument *document;
  WzAutosave *autosave;
} Window;

static Window
window_open (void)
{
  Window window = { wz_match_new (), NULL, NULL };

  window.document = wz_document_new (window.match);
  window.autosave = wz_autosave_new (window.document);
  return window;
}

static void
window_crash (Window *window)
{
  gpointer alive = window->autosave;

  if (alive == NULL)
    return;
  g_object_add_weak_pointer (alive, &alive);
  g_clear_object (&window->autosave);
  while (alive != NULL)
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (1000);
  g_clear_object (&window->document);
  g_clear_object (&window->match);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Window, window_crash)

static guint
count_orphans (void)
{
  g_autoptr (GPtrArray) slots = wz_slot_claim_orphans ();

  return slots->len;
}

/* The thread of the last write can keep the slot locked a moment longer than its window lives. */
static gboolean
recover_first (Window *window, GError **error)
{
  g_autoptr (GPtrArray) slots = NULL;

  while (count_orphans () == 0)
    g_usleep (G_TIME_SPAN_MILLISECOND);
  slots = wz_slot_claim_orphans ();
  *window = window_open ();
  return wz_autosave_recover (window->autosave, g_ptr_array_index (slots, 0), error);
}

static void
leave_game (const char *moves)
{
  g_auto (Window) window = window_open ();

  play (window.match, moves);
  g_assert_true (wz_autosave_flush (window.autosave, NULL));
}

/* The path of a file in the only slot, or NULL. */
static char *
find_file (const char *prefix)
{
  g_autofree char *root = wz_paths_user_state ("autosave");
  g_autoptr (GDir) slots = g_dir_open (root, 0, NULL);
  const char *slot = slots != NULL ? g_dir_read_name (slots) : NULL;
  g_autofree char *folder = g_build_filename (root, slot, NULL);
  g_autoptr (GDir) files = slot != NULL ? g_dir_open (folder, 0, NULL) : NULL;

  for (const char *name; files != NULL && (name = g_dir_read_name (files)) != NULL;)
    if (g_str_has_prefix (name, prefix) && strchr (name, '.') == NULL)
      return g_build_filename (folder, name, NULL);
  return NULL;
}

static void
wait_until_state_holds (const char *text)
{
  for (gboolean found = FALSE; !found;)
    {
      g_autofree char *path = find_file ("state");
      g_autofree char *contents = NULL;
      gsize length = 0;

      if (path != NULL)
        g_file_get_contents (path, &contents, &length, NULL);
      for (gsize i = 0; i < length; i++)
        found |= g_str_has_prefix (contents + i, text);
      if (!g_main_context_iteration (NULL, FALSE))
        g_usleep (5000);
    }
}

/* The second batch of edits reaches the disk as a journal on the first base. */
static void
test_history_survives (void)
{
  g_auto (Window) window = window_open ();
  WzGame *game = wz_match_get_game (window.match);
  g_autofree char *base = NULL;
  g_autofree char *later_base = NULL;

  play (window.match, "h8 i9 j10");
  wz_game_set_value (game, WZ_ROOT, "C", "first");
  wait_until_state_holds ("first");
  base = find_file ("base-");
  wz_game_undo (game);
  wz_game_undo (game);
  play (window.match, "a1");
  wz_game_transform (game, WZ_SYMMETRY_MIRROR_ROWS);
  wz_game_set_value (game, WZ_ROOT, "C", "second");
  wz_game_undo (game);
  wait_until_state_holds ("second");
  later_base = find_file ("base-");
  g_assert_cmpstr (base, ==, later_base);
  window_crash (&window);

  g_assert_true (recover_first (&window, NULL));
  game = wz_match_get_game (window.match);
  assert_moves (window.match, "h8 i7 a15");
  g_assert_true (wz_game_is_modified (game));
  wz_game_redo (game);
  g_assert_cmpstr (wz_record_get (wz_game_get_record (game), WZ_ROOT, "C"), ==, "second");
  for (int i = 0; i < 3; i++)
    wz_game_undo (game);
  assert_moves (window.match, "h8 i9");
}

static void
test_several_windows (void)
{
  g_auto (Window) living = window_open ();
  g_auto (Window) first = { 0 };
  g_auto (Window) second = { 0 };

  play (living.match, "c3");
  wz_autosave_flush (living.autosave, NULL);
  leave_game ("a1");
  leave_game ("");
  leave_game ("b2");
  g_assert_cmpuint (count_orphans (), ==, 2);
  recover_first (&first, NULL);
  recover_first (&second, NULL);
  assert_moves (first.match, "a1");
  assert_moves (second.match, "b2");
  wz_autosave_discard (first.autosave);
  window_crash (&first);
  g_assert_cmpuint (count_orphans (), ==, 0);
}

static void
check_damage (const char *name, gssize length, int flipped)
{
  g_auto (Window) window = { 0 };
  g_autoptr (GError) error = NULL;
  g_autofree char *path = NULL;
  g_autofree char *contents = NULL;
  g_autofree char *folder = NULL;
  g_autofree char *aside = NULL;
  g_autofree char *away =
      g_strdup_printf ("%s/%s%d%d", g_get_user_state_dir (), name, (int) length, flipped);
  gsize whole;

  leave_game ("h8 i9");
  path = find_file (name);
  g_assert_true (g_file_get_contents (path, &contents, &whole, NULL));
  contents[whole / 2] ^= (char) flipped;
  g_assert_true (g_file_set_contents (path, contents, length >= 0 ? length : (gssize) whole, NULL));
  g_assert_false (recover_first (&window, &error));
  folder = g_path_get_dirname (path);
  aside = g_strconcat (folder, ".damaged", NULL);
  wz_assert_contains (error->message, aside);
  g_assert_cmpuint (count_orphans (), ==, 0);
  g_assert_cmpint (g_rename (aside, away), ==, 0);
}

static void
test_damage (void)
{
  for (const char *const *name = (const char *const[]){ "state", "base-", NULL }; *name != NULL;
       name++)
    {
      check_damage (*name, 0, 0);
      check_damage (*name, 30, 0);
      check_damage (*name, -1, 1);
    }
}

static void
test_score_and_collection (void)
{
  g_autofree char *path = wz_test_put ("games.sgf", "(;GM[4];B[aa])(;GM[4];B[bb])");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (WzCollection) collection = NULL;
  g_autoptr (WzSource) source = NULL;
  g_auto (Window) window = window_open ();

  collection = wz_formats_read_file (file, NULL, NULL);
  source = wz_source_new (file, collection);
  wz_document_open (window.document, source);
  wz_match_restore_score (window.match, 2, 0.5);
  g_assert_true (wz_autosave_flush (window.autosave, NULL));
  window_crash (&window);

  g_assert_true (recover_first (&window, NULL));
  g_assert_cmpfloat (wz_match_get_score (window.match, WZ_WHITE), ==, 0.5);
  wz_test_wait_until (wz_document_get_collection (window.document) != NULL);
  g_assert_cmpuint (wz_document_get_collection (window.document)->games->len, ==, 2);
}

static void
test_no_home (void)
{
  g_auto (Window) window = window_open ();
  g_autofree char *obstacle = g_build_filename (g_get_user_state_dir (), "wuzi", NULL);

  g_mkdir_with_parents (g_get_user_state_dir (), 0700);
  g_assert_true (g_file_set_contents (obstacle, "", 0, NULL));
  play (window.match, "h8");
  wz_test_wait_until (wz_autosave_get_error (window.autosave) != NULL);
  wz_assert_contains (wz_autosave_get_error (window.autosave)->message, "Could not create");

  g_unlink (obstacle);
  wz_game_set_value (wz_match_get_game (window.match), WZ_ROOT, "C", "again");
  wz_test_wait_until (wz_autosave_get_error (window.autosave) == NULL);
  window_crash (&window);
  g_assert_true (recover_first (&window, NULL));
  assert_moves (window.match, "h8");
}

static void
remove_folder (const char *base)
{
  g_autofree char *folder = g_path_get_dirname (base);

  wz_test_remove_tree (folder);
}

static void
empty_file (const char *base)
{
  g_assert_true (g_file_set_contents (base, "", 0, NULL));
}

static void
test_base_lost (void)
{
  void (*const losses[]) (const char *) = { wz_test_remove_tree, remove_folder, empty_file };

  for (gsize i = 0; i < G_N_ELEMENTS (losses); i++)
    {
      g_auto (Window) window = window_open ();
      g_autofree char *base = NULL;

      play (window.match, "h8");
      wz_game_set_value (wz_match_get_game (window.match), WZ_ROOT, "C", "before");
      wait_until_state_holds ("before");
      base = find_file ("base-");
      losses[i](base);
      play (window.match, "i9");
      wz_game_set_value (wz_match_get_game (window.match), WZ_ROOT, "C", "after");
      wait_until_state_holds ("after");
      g_assert_cmpuint (count_orphans (), ==, 0);
      window_crash (&window);
      g_assert_true (recover_first (&window, NULL));
      assert_moves (window.match, "h8 i9");
      wz_autosave_discard (window.autosave);
    }
}

static GFile *
open_library (const Window *window, gsize *length)
{
  g_autofree char *path = wz_test_put ("large.lib", NULL);
  g_autoptr (WzRecord) library = wz_record_new (WZ_DEFAULT_SIZE);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (WzSource) source = NULL;
  GFile *file = g_file_new_for_path (path);

  for (int i = 0; i < 20000; i++)
    {
      const WzNode parent = g_rand_int_range (random, 0, i + 1);
      const WzStone stone = wz_record_stone (library, parent) == WZ_BLACK ? WZ_WHITE : WZ_BLACK;

      wz_record_append (library, parent, stone, wz_point (i % 15, i / 15 % 15));
    }
  bytes = wz_format_write (wz_format_by_id ("lib"), (const WzRecord *[]){ library }, 1, NULL);
  *length = g_bytes_get_size (bytes);
  g_assert_true (
      g_file_set_contents (path, g_bytes_get_data (bytes, NULL), (gssize) *length, NULL));
  source = wz_source_read (file, &(WzReadOptions){ 0 }, NULL);
  wz_document_open (window->document, source);
  return file;
}

static void
test_large_file (void)
{
  g_auto (Window) window = window_open ();
  gsize length;
  g_autoptr (GFile) file = open_library (&window, &length);
  g_autofree char *base = NULL;
  GStatBuf status;

  wz_game_go_to (wz_match_get_game (window.match), 1234);
  g_assert_true (wz_autosave_flush (window.autosave, NULL));
  g_assert_null (find_file ("base-"));
  window_crash (&window);
  g_assert_true (recover_first (&window, NULL));
  g_assert_cmpuint (wz_game_get_current (wz_match_get_game (window.match)), ==, 1234);

  wz_game_set_value (wz_match_get_game (window.match), 1234, "C", "edited");
  wait_until_state_holds ("edited");
  base = find_file ("base-");
  g_assert_cmpint (g_stat (base, &status), ==, 0);
  g_assert_cmpint (status.st_size, <=, length);
  window_crash (&window);
  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_true (recover_first (&window, NULL));
  g_assert_cmpstr (wz_record_get (wz_game_get_record (wz_match_get_game (window.match)), 1234, "C"),
                   ==, "edited");
  g_assert_cmpuint (wz_record_count_moves (wz_game_get_record (wz_match_get_game (window.match))),
                    ==, 20000);
}

static void
test_referred_file_gone (void)
{
  g_auto (Window) window = window_open ();
  gsize length;
  g_autoptr (GFile) file = open_library (&window, &length);
  g_autoptr (GError) error = NULL;

  g_assert_true (wz_autosave_flush (window.autosave, NULL));
  window_crash (&window);
  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_false (recover_first (&window, &error));
  wz_assert_contains (error->message, "large.lib");
  g_assert_cmpuint (count_orphans (), ==, 0);
}

/* One game, written by each version of the format, and never to be rewritten. */
static void
test_sample (gconstpointer version)
{
  g_autofree char *sample = g_test_build_filename (G_TEST_DIST, "game", "storage", version, NULL);
  g_autofree char *folder = wz_paths_user_state ("autosave/sample");
  g_autoptr (GDir) files = g_dir_open (sample, 0, NULL);
  g_auto (Window) window = { 0 };

  g_mkdir_with_parents (folder, 0700);
  for (const char *name; (name = g_dir_read_name (files)) != NULL;)
    {
      g_autoptr (GFile) from = g_file_new_build_filename (sample, name, NULL);
      g_autoptr (GFile) to = g_file_new_build_filename (folder, name, NULL);

      g_assert_true (
          g_file_copy (from, to, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, NULL));
    }
  g_assert_true (recover_first (&window, NULL));
  assert_moves (window.match, "h8 i9 j8");
  g_assert_cmpstr (wz_match_get_name (window.match, WZ_BLACK), ==, "黑方");
  g_assert_cmpint (wz_game_get_position (wz_match_get_game (window.match))->rule, ==,
                   WZ_RULE_RENJU);
  g_assert_cmpint (wz_match_get_time_left (window.match, WZ_WHITE), >, 500000);
  wz_match_redo (window.match);
  assert_moves (window.match, "h8 i9 j8 k8");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/autosave/history", test_history_survives);
  g_test_add_func ("/autosave/several-windows", test_several_windows);
  g_test_add_func ("/autosave/damage", test_damage);
  g_test_add_func ("/autosave/score-and-collection", test_score_and_collection);
  g_test_add_func ("/autosave/no-home", test_no_home);
  g_test_add_func ("/autosave/base-lost", test_base_lost);
  g_test_add_func ("/autosave/large-file", test_large_file);
  g_test_add_func ("/autosave/referred-file-gone", test_referred_file_gone);
  g_test_add_data_func ("/autosave/version-1", "autosave-v1", test_sample);
  g_test_add_data_func ("/autosave/version-2", "autosave-v2", test_sample);
  return run_tests ();
}
