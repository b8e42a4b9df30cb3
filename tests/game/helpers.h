/* Short ways to play, write and read a game in these tests. */
#pragma once

#include "game/storage/wz-document.h"
#include "support/wz-test.h"

static inline void
play (WzMatch *match, const char *moves)
{
  g_autoptr (GArray) points = wz_test_points (moves);

  for (guint i = 0; i < points->len; i++)
    {
      g_autoptr (GError) error = NULL;

      wz_match_play (match,
                     wz_position_action_at (wz_game_get_position (wz_match_get_game (match)),
                                            g_array_index (points, WzPoint, i)),
                     &error);
      g_assert_no_error (error);
    }
}

static inline void
assert_moves (WzMatch *match, const char *expected)
{
  WzGame *game = wz_match_get_game (match);
  g_autofree char *moves = wz_test_moves (wz_game_get_record (game), wz_game_get_current (game));

  g_assert_cmpstr (moves, ==, expected);
}

static inline char *
to_sgf (WzMatch *match)
{
  g_autoptr (WzRecord) record = wz_match_snapshot (match);
  g_autoptr (GBytes) bytes =
      wz_format_write (wz_format_by_id ("sgf"), (const WzRecord *const[]){ record }, 1, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static inline void
load_sgf (WzMatch *match, const char *text)
{
  g_autoptr (WzCollection) collection = wz_formats_read_text (text, NULL, NULL);

  g_assert_nonnull (collection);
  g_assert_no_error (collection->damage);
  wz_game_load (wz_match_get_game (match), g_ptr_array_steal_index (collection->games, 0), FALSE);
}

static inline void
reopen (WzMatch *match)
{
  g_autofree char *text = to_sgf (match);

  load_sgf (match, text);
}

static inline void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

static inline gboolean
save (WzDocument *document, GFile *file, gboolean overwrite, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  wz_document_save_async (document, file, overwrite, keep_result, &result);
  wz_test_wait_until (result != NULL);
  return wz_document_save_finish (document, result, error);
}

/* The last tasks still hold references. */
static inline int
run_tests (void)
{
  const int status = g_test_run ();

  while (g_main_context_iteration (NULL, FALSE))
    continue;
  return status;
}
