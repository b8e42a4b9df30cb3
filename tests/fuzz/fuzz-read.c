/* Every reader, chosen by the content as in the program, or the one whose id is in
 * WUZI_FUZZ_FORMAT. Whatever is read must be a sound record that SGF keeps, and the other writers
 * must take it or refuse it. */
#include "record/formats/wz-formats.h"
#include "record/wz-record-dump.h"
#include "record/wz-replay.h"
#include "wz-fuzz.h"

static void
check_sound (const WzRecord *game)
{
  g_autoptr (GVariant) dump = g_variant_ref_sink (wz_record_dump (game));
  g_autoptr (WzRecord) copy = wz_record_undump (dump);
  WzPosition position;

  g_assert_nonnull (copy);
  wz_record_position (game, wz_record_get_current (game), &position);
}

static void
check_writing (const WzRecord *game, const char *id)
{
  const WzFormat *format = wz_format_by_id (id);
  g_auto (GStrv) losses = wz_format_list_losses (format, &game, 1);
  g_autoptr (GBytes) bytes = wz_format_write (format, &game, 1, NULL);
  g_autofree char *name = g_strconcat ("written.", id, NULL);
  g_autoptr (WzCollection) back = NULL;

  if (bytes == NULL || *losses != NULL)
    return;
  back = wz_formats_read (bytes, &(WzReadOptions){ .name = name }, NULL);
  g_assert_nonnull (back);
  g_assert_cmpuint (back->games->len, ==, 1);
  g_assert_cmpuint (wz_record_count_moves (wz_collection_game (back, 0)), ==,
                    wz_record_count_moves (game));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  static const char *const names[] = { NULL, "a.pos", "a.lib" };
  static const char *const writers[] = { "sgf", "lib", "psq", "pos", "moves" };
  const char *only = g_getenv ("WUZI_FUZZ_FORMAT");
  const WzReadOptions options = { .name = names[size % G_N_ELEMENTS (names)],
                                  .format = only != NULL ? wz_format_by_id (only) : NULL };
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (WzCollection) collection = wz_formats_read (bytes, &options, &error);
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);
  g_autoptr (WzCollection) typed =
      only == NULL || g_str_equal (only, "moves") ? wz_formats_read_moves (text, 0, NULL) : NULL;

  g_assert_true (only == NULL || options.format != NULL);
  if (typed != NULL)
    check_sound (wz_collection_game (typed, 0));
  if (collection == NULL)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }
  g_assert_cmpuint (collection->games->len, >, 0);
  g_assert_true (collection->damage == NULL ||
                 g_utf8_validate (collection->damage->message, -1, NULL));
  for (guint i = 0; i < collection->games->len; i++)
    check_sound (wz_collection_game (collection, i));
  check_writing (wz_collection_game (collection, 0), writers[size % G_N_ELEMENTS (writers)]);
  return 0;
}
