/* The autosave's record. The input is a list of changes to a sound dump, since chance would hardly
 * ever build one; whatever is accepted must be safe to use. */
#include "record/formats/wz-formats.h"
#include "record/wz-record-dump.h"
#include "record/wz-replay.h"
#include "wz-fuzz.h"

static GVariant *
changed_dump (const guint8 *data, size_t size)
{
  g_autoptr (WzCollection) games = wz_formats_read_text (
      "(;RU[renju]AB[aa:bc]C[黑];B[hh]LB[ii:A](;W[ig];WZF[gg])(;W[];WZE[B+R]))", NULL, NULL);
  g_autoptr (GVariant) dump = g_variant_ref_sink (wz_record_dump (wz_collection_game (games, 0)));
  const gsize length = g_variant_get_size (dump);
  guint8 *bytes = g_memdup2 (g_variant_get_data (dump), length);

  for (size_t i = 0; i + 1 < size; i += 2)
    bytes[data[i] % length] = data[i + 1];
  return g_variant_ref_sink (g_variant_new_from_data (G_VARIANT_TYPE (WZ_RECORD_DUMP_TYPE), bytes,
                                                      length, FALSE, g_free, bytes));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GVariant) dump = changed_dump (data, size);
  g_autoptr (WzRecord) record = wz_record_undump (dump);
  const WzRecord *game = record;
  g_autoptr (GBytes) sgf = NULL;
  WzPosition position;

  if (record == NULL)
    return 0;
  for (WzNode node = 0; node < wz_record_get_n_nodes (record); node++)
    {
      wz_record_position (record, node, &position);
      wz_record_add (record, node, "TR", "aa");
    }
  wz_record_transform (record, WZ_SYMMETRY_CLOCKWISE);
  sgf = wz_format_write (wz_format_by_id ("sgf"), &game, 1, NULL);
  g_assert_true (
      g_utf8_validate (g_bytes_get_data (sgf, NULL), (gssize) g_bytes_get_size (sgf), NULL));
  return 0;
}
